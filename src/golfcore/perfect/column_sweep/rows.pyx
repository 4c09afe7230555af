"""Lays out a board's three tallest columns as the rows that the sweep's kernel works on."""

cimport cython
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from golfcore.model.bits cimport lowest_bit
from golfcore.model.board cimport RANKS, Board, find_columns
from golfcore.perfect.column_sweep.kernel cimport INNER, PAGE, InnerState, scratch_size
from golfcore.perfect.turn_table cimport TurnTable, full_value, tabulate_turns
from golfcore.runtime.budget cimport Budget, Buffer, cache_aligned


@cython.final
cdef class Rows:
    def __cinit__(self, Board board not None, Budget budget not None):
        cdef int column, count = 1
        board.require_known()
        self.board = board
        find_columns(board, &self.columns)
        self.columns.count = max(self.columns.count, <int>INNER)
        for column in range(INNER):
            self.lattice.stride[column] = count
            count *= self.columns.height[column] + 1
        cdef int size = padded(count)
        self.lattice.state_count = count
        self.lattice.row_size = size
        self.lattice.takes = board.rules.takes

        cdef int masks = RANKS * INNER * size
        cdef size_t total = scratch_size(size) + 2 * masks + size * (1 + sizeof(InnerState))
        self.memory = Buffer(budget)
        self.lattice.scratch = cache_aligned(self.memory.resize(total + 64))
        self.lattice.fits_on = self.lattice.scratch + scratch_size(size)
        self.lattice.fits_under = self.lattice.fits_on + masks
        self.taken = self.lattice.fits_under + masks
        self.lattice.states = <InnerState*>(self.taken + size)
        self.table_bytes = total

    cdef void tabulate(self) noexcept nogil:
        memset(self.lattice.scratch, 0, self.table_bytes)
        self.tabulate_stock()
        self.tabulate_states()

    cdef void tabulate_stock(self) noexcept nogil:
        """Lays the turn table out by rank, in pages that one vector lookup can read."""
        cdef TurnTable turns
        cdef int full = full_value(self.board), rank, index
        tabulate_turns(&turns, self.board)
        self.lattice.pages = max(1, (self.board.stock_size + PAGE - 1) // PAGE)
        for rank in range(1, RANKS):
            for index in range(self.lattice.pages * PAGE):
                self.lattice.after_turning[rank][index] = turns.after[min(index + 2, full)][rank]

    cdef void tabulate_states(self) noexcept nogil:
        cdef int size = self.lattice.row_size, index, column, other, rank
        cdef int taken[INNER]
        cdef unsigned accepted[INNER]  # the ranks that fit on the last card from each column
        cdef const uint16_t* hosts = self.board.rules.hosts
        cdef unsigned ranks
        cdef InnerState* state
        memset(taken, 0, sizeof(taken))
        for index in range(self.lattice.state_count):
            state = &self.lattice.states[index]
            for column in range(INNER):
                rank = rank_at(self, column, taken[column] - 1)
                accepted[column] = self.lattice.takes[rank] if rank else 0
                self.taken[index] += taken[column]
            for column in range(INNER):
                rank = state.free_rank[column] = rank_at(self, column, taken[column])
                for other in range(INNER):
                    state.follows[column] |= (accepted[other] >> rank & 1) << other
                mark(self.lattice.fits_on + column * size + index, INNER * size, hosts[rank])
                ranks = accepted[column]
                mark(self.lattice.fits_under + column * size + index, INNER * size, ranks)
            for column in range(INNER):
                taken[column] += 1
                if taken[column] <= self.columns.height[column]:
                    break
                taken[column] = 0


cdef inline void mark(uint8_t* masks, int stride, unsigned ranks) noexcept nogil:
    while ranks:
        masks[lowest_bit(ranks) * stride] = 0xFF
        ranks &= ranks - 1
