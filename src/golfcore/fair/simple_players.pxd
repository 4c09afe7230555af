# The player who looks only at the runs in sight, and never slips.

from golfcore.frozen.casual_player cimport RunPlayer, Style, choose_move, start_player
from golfcore.model.board cimport Board
from golfcore.model.rules cimport MAX_SLOTS


cdef inline int start_of_longest_run(const Board* board) noexcept nogil:
    """The first move of the longest run in sight, or the turn when nothing fits."""
    cdef RunPlayer player
    start_player(&player, board, Style(lookahead=MAX_SLOTS, patience=200_000, slip_percent=0))
    return choose_move(&player, board.left, board.free, board.waste)
