"""The exact best score of a board of columns, in one pass over every tableau it can reach.

Having turned fewer cards is never worse, so the stock is a cost rather than part of the state.
Blocks (see kernel.h) are taken level by level, a level being the number of outer cards
gone. The kernel takes many at once, as long as none of them leads to another.
"""

cimport cython
from libc.stdint cimport int32_t, uint8_t
from libc.string cimport memset

from golfcore.model.bits cimport count_bits
from golfcore.model.board cimport MAX_SLOTS, Board, Columns, find_columns
from golfcore.model.score cimport strokes_for
from golfcore.perfect.column_sweep.kernel cimport (
    BATCH,
    INNER,
    MAX_OUTER,
    Block,
    Play,
    golf_sweep_kernel,
)
from golfcore.perfect.column_sweep.rows cimport Rows, padded, rank_at
from golfcore.perfect.turn_table cimport full_value
from golfcore.runtime.budget cimport Budget, Buffer, cache_aligned
from golfcore.runtime.code_paths cimport path_in_use

cdef double MOST_BYTES = 900e6  # leaves room within the default limit of 1 GiB


cdef struct Extent:
    double seats  # the most blocks that can be waiting or in a batch
    double total_bytes


cdef Extent measure(const Columns* columns) noexcept nogil:
    cdef double level_size[MAX_SLOTS + 1]
    cdef double states = 1, blocks = 1, widest = 1
    cdef Extent extent = Extent(0, 0)
    cdef int levels = 0, column, level, taken
    memset(level_size, 0, sizeof(level_size))
    level_size[0] = 1
    for column in range(columns.count):
        if column < INNER:
            states *= columns.height[column] + 1
            continue
        blocks *= columns.height[column] + 1
        levels += columns.height[column]
        for level in range(levels, 0, -1):
            for taken in range(1, min(columns.height[column], level) + 1):
                level_size[level] += level_size[level - taken]
            widest = max(widest, level_size[level])
    cdef int size = padded(<int>states)
    extent.seats = 2 * widest + BATCH
    extent.total_bytes = (
        blocks * (size + sizeof(Site) + sizeof(int32_t) + 1)
        + extent.seats * (max(columns.count - INNER, 1) * size + sizeof(Visit) + sizeof(int32_t))
    )
    return extent


def can_sweep(Board board not None):
    """Whether a board is in columns, and few and short enough ones."""
    cdef Columns columns
    if not board.rules.is_columns:
        return False
    find_columns(board, &columns)
    return columns.count <= INNER + MAX_OUTER and measure(&columns).total_bytes <= MOST_BYTES


def sweep_bytes(Board board not None):
    """The memory that sweeping a board of columns takes."""
    cdef Columns columns
    find_columns(board, &columns)
    return int(measure(&columns).total_bytes)


@cython.final
cdef class Sweep:
    """Sweeps a board, and keeps the best value of each tableau so that a line can be retraced."""

    def __cinit__(self, Board board not None, Budget budget not None):
        if not can_sweep(board):
            raise ValueError("the board cannot be swept")
        self.rows = Rows(board, budget)
        self.budget = budget
        self.kernel = golf_sweep_kernel(path_in_use())
        self.outer = self.rows.columns.count - INNER
        self.allocate()
        with nogil:
            self.rows.tabulate()
            self.run()
            self.find_end()

    cdef int allocate(self) except -1:
        cdef Extent extent = measure(&self.rows.columns)
        cdef size_t blocks = 1, size = self.rows.lattice.row_size
        cdef size_t seats = <size_t>extent.seats, seat
        cdef int column, taken
        for column in range(self.outer):
            self.stride[column] = <int>blocks
            blocks *= self.rows.columns.height[INNER + column] + 1
            for taken in range(self.rows.columns.height[INNER + column]):
                self.ranks[column][taken + 1] = rank_at(self.rows, INNER + column, taken)

        # One piece of memory, which the allocator can hand back whole for the next solve.
        self.memory = Buffer(self.budget)
        self.best = cache_aligned(self.memory.resize(64 + extent.total_bytes))
        self.arrivals = self.best + blocks * size
        self.queue = <Visit*>(self.arrivals + seats * max(self.outer, 1) * size)
        self.free_berths = <int32_t*>(self.queue + seats)
        for seat in range(seats):
            self.free_berths[seat] = <int32_t>(seats - 1 - seat)
        self.queue_size, self.free_count = <int>seats, <int>seats
        self.sites = <Site*>(self.free_berths + seats)
        self.block_of_row = <int32_t*>(self.sites + blocks)
        self.level_of_row = <uint8_t*>(self.block_of_row + blocks)
        memset(self.sites, 0, blocks * sizeof(Site))
        return 0

    cdef int run(self) except -1 nogil:
        cdef Block blocks[BATCH]
        cdef int32_t berths[BATCH]
        cdef int seat = 0, batch = 0, count, index
        cdef Visit visit
        # The waste card is the one arrival at the first block.
        memset(self.queue, 0, sizeof(Visit))
        memset(self.arrivals, 0, self.rows.lattice.row_size)
        self.arrivals[0] = full_value(self.rows.board)
        self.queue.arrivals = self.queue_end = self.queued = 1
        self.free_count -= 1
        while self.queued:
            batch += 1
            count = 0
            while count < BATCH and self.queued and self.queue[seat].batch < batch:
                visit = self.queue[seat]
                seat = seat + 1 if seat + 1 < self.queue_size else 0
                self.queued -= 1
                if visit.arrivals:
                    self.describe(&visit, batch, &blocks[count])
                    berths[count] = visit.berth
                    count += 1
                else:
                    self.free_berths[self.free_count] = visit.berth
                    self.free_count += 1
            self.kernel(&self.rows.lattice, blocks, count)
            for index in range(count):
                self.free_berths[self.free_count + index] = berths[index]
            self.free_count += count
            self.budget.spend(count * self.outer * (100 + self.rows.lattice.row_size // 2))
        return 0

    cdef void describe(self, const Visit* visit, int batch, Block* block) noexcept nogil:
        """Gives a block its rows, and queues the blocks that it leads to."""
        cdef size_t size = self.rows.lattice.row_size, outer = self.outer, column
        cdef uint8_t* rows = self.arrivals
        cdef Play* arrival = block.arrivals
        cdef Play* exit = block.exits
        cdef const uint8_t* ranks
        cdef Site* site
        cdef Visit* onward

        block.best = self.best + self.row_count * size
        self.block_of_row[self.row_count] = visit.block
        self.level_of_row[self.row_count] = visit.level
        self.row_count += 1
        self.sites[visit.block].row = self.row_count

        for column in range(outer):
            ranks = &self.ranks[column][visit.taken[column]]
            # Written whether or not it counts, since a branch here could not be predicted.
            arrival.row = rows + (visit.berth * outer + column) * size
            arrival.rank = ranks[0]
            arrival += visit.arrivals >> column & 1
            if not ranks[1]:
                continue
            site = &self.sites[visit.block + self.stride[column]]
            if not site.seat:
                site.seat = self.enqueue(visit, <int>column) + 1
            onward = &self.queue[site.seat - 1]
            onward.batch = batch
            exit.row = rows + (onward.berth * outer + column) * size
            exit.rank, exit.flag, exit.flags = ranks[1], 1 << column, &onward.arrivals
            exit += 1
        if not visit.level:
            block.arrivals[0] = Play(rows, self.rows.board.waste, 0, NULL)
            arrival = block.arrivals + 1
        block.arrival_count = <int>(arrival - block.arrivals)
        block.exit_count = <int>(exit - block.exits)

    cdef inline int enqueue(self, const Visit* before, int column) noexcept nogil:
        """Seats the block that taking a card from an outer column leads to."""
        cdef int seat = self.queue_end
        cdef Visit* visit = &self.queue[seat]
        self.queue_end = seat + 1 if seat + 1 < self.queue_size else 0
        self.queued += 1
        self.free_count -= 1
        visit[0] = before[0]
        visit.block += self.stride[column]
        visit.berth = self.free_berths[self.free_count]
        visit.level += 1
        visit.arrivals = 0
        visit.taken[column] += 1
        return seat

    cdef void find_end(self) noexcept nogil:
        """Finds the reachable tableau with the most cards gone."""
        cdef int states = self.rows.lattice.state_count, most = -1, row, state, level
        cdef const uint8_t* taken = self.rows.taken
        cdef const uint8_t* values
        for row in range(self.row_count - 1, -1, -1):
            level = self.level_of_row[row]
            if level + taken[states - 1] <= most:
                break
            values = self.best + <size_t>row * self.rows.lattice.row_size
            for state in range(states - 1, -1, -1):
                if level + taken[state] > most and values[state]:
                    most = level + taken[state]
                    self.end_block = self.block_of_row[row]
                    self.end_state = state
        self.strokes = strokes_for(
            count_bits(self.rows.board.left) - most,
            value_at(self, self.end_block, self.end_state) - 1,
        )
