# A line is a sequence of moves.

from libc.stdint cimport uint8_t

from golfcore.model.bits cimport count_bits
from golfcore.model.board cimport MAX_STOCK, TURN, Board
from golfcore.model.rules cimport MAX_SLOTS
from golfcore.model.score cimport strokes_for


cdef enum:
    MAX_LINE = MAX_SLOTS + MAX_STOCK


cdef struct Line:
    int length
    uint8_t moves[MAX_LINE]


cdef inline void add_move(Line* line, int move) noexcept nogil:
    line.moves[line.length] = move
    line.length += 1


cdef inline void add_turns(Line* line, int count) noexcept nogil:
    for _ in range(count):
        add_move(line, TURN)


cdef inline void reverse_line(Line* line) noexcept nogil:
    cdef int first, last
    for first in range(line.length // 2):
        last = line.length - 1 - first
        line.moves[first], line.moves[last] = line.moves[last], line.moves[first]


cdef inline int strokes_after(const Board* board, const Line* line) noexcept nogil:
    """The score at the end of a legal line."""
    cdef int turns = 0, index
    for index in range(line.length):
        turns += line.moves[index] == TURN
    return strokes_for(count_bits(board.left) - (line.length - turns), board.stock_size - turns)
