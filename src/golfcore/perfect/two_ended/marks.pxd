# A tableau is known by a number, its *place*. The cards are split into chains, in each of which one
# lies on the next, and the numbers gone from the chains are the place's digits:
#
#     cards in each chain     2   3   1
#     stride                  1   3  12        one more than the digits before can make
#     cards gone              1   2   0        place 1 * 1 + 2 * 3 + 0 * 12 = 7

cimport cython
from libc.stdint cimport uint32_t

from golfcore.model.board cimport MAX_SLOTS
from golfcore.runtime.budget cimport Buffer


cdef struct Digit:
    # The part of a place that one card belongs to.
    uint32_t stride
    uint32_t base  # one more than the cards in its chain
    uint32_t above  # how many of them lie on this one


cdef struct Cell:
    uint32_t key  # the place plus one, or 0 in an unused cell
    uint32_t marks


@cython.final
@cython.no_gc
cdef class Marks:
    # By place, a bit for each way in which either side has reached that tableau.
    cdef Digit digits[MAX_SLOTS]  # by slot
    cdef uint32_t places

    # Where there are few places, each has a word. Clearing them all would take longer than most
    # searches, so the grid is kept for the next one, and whoever marks a word must wipe it again.
    cdef uint32_t* grid
    cdef bytearray grid_memory

    # Otherwise they are hashed.
    cdef Cell* cells
    cdef int bits  # there are 2 to this power
    cdef size_t count  # of those in use
    cdef Buffer memory, spare

    cdef int make_room(self, size_t more) except -1 nogil


cdef inline size_t first_cell(uint32_t key, int bits) noexcept nogil:
    return <uint32_t>(key * 0x9E3779B1u) >> (32 - bits)


cdef inline Cell* cell_for(Cell* cells, int bits, uint32_t key) noexcept nogil:
    # "Is it in use, and by another?" is asked as one question, whose answer is seldom yes.
    cdef size_t index = first_cell(key, bits)
    while min(cells[index].key, cells[index].key ^ key):
        index = (index + 1) & ((<size_t>1 << bits) - 1)
    return &cells[index]


cdef inline uint32_t* marks_at(Marks marks, uint32_t place) noexcept nogil:
    # For a place that has been marked.
    return &marks.grid[place] if marks.grid else &cell_for(marks.cells, marks.bits, place + 1).marks
