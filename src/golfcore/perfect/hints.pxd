# Best play as a person likes to see it: it turns the stock only where every play is worse.

from libc.stdint cimport uint64_t

from golfcore.model.bits cimport lowest_bit
from golfcore.model.board cimport TURN, Board, make_move, playable_slots
from golfcore.model.line cimport Line, add_move
from golfcore.perfect.solver cimport best_strokes, reaches
from golfcore.runtime.budget cimport Budget


cdef struct Hint:
    int move
    int strokes  # the best score, which that move keeps


cdef inline Hint find_hint(const Board* board, Budget* budget) noexcept nogil:
    """For a board that has a legal move."""
    cdef Line line
    cdef int strokes = best_strokes(board, &line, budget)
    if line.length and line.moves[0] != TURN:
        return Hint(line.moves[0], strokes)
    return Hint(move_that_keeps(board, strokes, budget), strokes)


cdef inline int best_preferring_plays(
    const Board* start, Line* line, Budget* budget
) noexcept nogil:
    """As `best_strokes`."""
    cdef Board board = start[0]
    cdef Line ahead
    cdef int strokes = best_strokes(&board, &ahead, budget), done = 0, move
    line.length = 0
    while done < ahead.length:
        move = ahead.moves[done]
        if move == TURN:
            move = move_that_keeps(&board, strokes, budget)
        add_move(line, move)
        make_move(&board, move)
        if move == ahead.moves[done]:
            done += 1
        else:
            best_strokes(&board, &ahead, budget)
            done = 0
    return strokes


cdef inline int move_that_keeps(const Board* board, int strokes, Budget* budget) noexcept nogil:
    """The first play after which that score can still be reached, or else the turn."""
    cdef uint64_t slots = playable_slots(board)
    cdef Board after
    while slots:
        after = board[0]
        make_move(&after, lowest_bit(slots))
        if reaches(&after, strokes, budget):
            return lowest_bit(slots)
        slots &= slots - 1
    return TURN
