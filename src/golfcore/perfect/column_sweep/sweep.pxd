cimport cython
from libc.stdint cimport int32_t, uint8_t, uint16_t

from golfcore.model.board cimport MAX_SLOTS
from golfcore.perfect.column_sweep.kernel cimport MAX_OUTER, Block, Kernel
from golfcore.perfect.column_sweep.rows cimport Rows
from golfcore.runtime.budget cimport Budget, Buffer


cdef struct Site:
    # What is known of one block.
    int32_t seat  # 1 + its place in the queue, or 0 while nothing leads to it
    int32_t row  # 1 + the index of its best row, or 0 if it cannot be reached


cdef struct Visit:
    # A block waiting in the queue.
    int32_t block
    int32_t berth  # which of `arrivals` is its own
    int32_t batch  # the latest that leads to it, and so one that it cannot be part of
    uint8_t level
    uint16_t arrivals  # the outer columns by which it is reached
    uint8_t taken[MAX_OUTER]  # by outer column, the cards gone


@cython.final
cdef class Sweep:
    cdef Rows rows
    cdef Budget budget
    cdef Buffer memory
    cdef Kernel kernel
    cdef int outer  # how many outer columns there are
    cdef int row_count  # the blocks reached so far, each of which has a row in `best`
    cdef int stride[MAX_OUTER]  # taking a card from an outer column adds this to the block
    # By outer column and cards taken: the rank taken last, which the free one follows, or 0.
    cdef uint8_t ranks[MAX_OUTER][MAX_SLOTS + 2]
    cdef Site* sites  # by block
    cdef uint8_t* best  # by row and inner state: the best value, whichever card came last
    cdef int32_t* block_of_row
    cdef uint8_t* level_of_row

    cdef Visit* queue  # a ring, with room for two levels
    cdef int queue_size, queue_end, queued
    # A berth has a row for each way of arriving at a block. The one freed last is used first,
    # since it is still in the cache.
    cdef uint8_t* arrivals
    cdef int32_t* free_berths
    cdef int free_count

    cdef readonly int strokes
    cdef int end_block, end_state  # the tableau on which a best line ends

    cdef int allocate(self) except -1
    cdef int run(self) except -1 nogil
    cdef void describe(self, const Visit* visit, int batch, Block* block) noexcept nogil
    cdef int enqueue(self, const Visit* before, int column) noexcept nogil
    cdef void find_end(self) noexcept nogil


cdef inline int value_at(Sweep sweep, int block, int state) noexcept nogil:
    # The most stock cards left on reaching a tableau, plus one; or 0 if it cannot be reached.
    cdef size_t row = sweep.sites[block].row
    return sweep.best[(row - 1) * sweep.rows.lattice.row_size + state] if row else 0
