# Players who look only at the runs in sight.

from libc.stdint cimport uint64_t

from golfcore.frozen.casual_player cimport RunPlayer, Style, casual_games, choose_move, start_player
from golfcore.model.board cimport Board
from golfcore.model.rules cimport MAX_SLOTS
from golfcore.runtime.budget cimport Budget


cdef enum:
    GAMES_PER_RATE = 400  # for a standard error of at most 0.025


cdef inline int start_of_longest_run(const Board* board) noexcept nogil:
    """The first move of the longest run in sight, or the turn when nothing fits."""
    cdef RunPlayer player
    start_player(&player, board, Style(lookahead=MAX_SLOTS, patience=200_000, slip_percent=0))
    return choose_move(&player, board.left, board.free, board.waste)


cdef inline double win_rate(const Board* board, uint64_t face_down, Budget* budget) noexcept nogil:
    """How often a human-like player clears a board, never seeing a card that is face down."""
    cdef double clears = casual_games(board, face_down, GAMES_PER_RATE, 0, budget).clears
    return clears / <int>GAMES_PER_RATE
