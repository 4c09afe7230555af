# Lays out a board's three tallest columns as the rows that the sweep's kernel works on.

from libc.stdint cimport uint8_t
from libc.string cimport memcpy, memset

from golfcore.model.bits cimport lowest_bit
from golfcore.model.board cimport Board
from golfcore.model.columns cimport Columns, find_columns
from golfcore.model.ranks cimport RANKS
from golfcore.model.turn_table cimport TurnTable, full_value, tabulate_turns
from golfcore.perfect.column_sweep.kernel cimport (
    BATCH,
    INNER,
    PAGE,
    InnerState,
    Lattice,
    scratch_size,
)
from golfcore.runtime.budget cimport Budget, take_aligned


cdef struct Rows:
    # The tables that the kernel reads, which are the same for every block of a board.
    const Board* board
    Columns columns  # padded with empty ones up to INNER
    Lattice lattice
    uint8_t* taken  # by inner state, the cards gone from the inner columns


cdef inline void lay_out_rows(Rows* rows, const Board* board, Budget* budget) noexcept nogil:
    cdef Lattice* lattice = &rows.lattice
    cdef int column
    rows.board = board
    find_columns(board, &rows.columns)
    while rows.columns.count < INNER:
        rows.columns.height[rows.columns.count] = 0
        rows.columns.count += 1
    memset(lattice, 0, sizeof(Lattice))
    memcpy(lattice.takes, board.rules.takes, sizeof(lattice.takes))
    lattice.state_count = 1
    for column in range(INNER):
        lattice.stride[column] = lattice.state_count
        lattice.state_count *= rows.columns.height[column] + 1
    lattice.row_size = padded(lattice.state_count)

    cdef int size = lattice.row_size, masks = RANKS * INNER * size
    cdef size_t total = scratch_size(size) + 2 * masks + size * (1 + sizeof(InnerState))
    lattice.scratch = <uint8_t*>memset(take_aligned(budget, total), 0, total)
    lattice.fits_on = lattice.scratch + scratch_size(size)
    lattice.fits_under = lattice.fits_on + masks
    rows.taken = lattice.fits_under + masks
    lattice.states = <InnerState*>(rows.taken + size)
    tabulate_stock(lattice, board)
    tabulate_states(rows)


cdef inline int padded(int states) noexcept nogil:
    return (states + BATCH - 1) // BATCH * BATCH


cdef inline int rank_at(const Rows* rows, int column, int taken) noexcept nogil:
    """The rank that is free once so many cards are taken, or 0 beyond either end of the column."""
    if 0 <= taken < rows.columns.height[column]:
        return rows.board.ranks[rows.columns.slot[column][taken]]
    return 0


cdef inline void tabulate_stock(Lattice* lattice, const Board* board) noexcept nogil:
    """Lays the turn table out by rank, in pages that one vector lookup can read."""
    cdef TurnTable turns
    cdef int full = full_value(board), rank, index
    tabulate_turns(&turns, board)
    lattice.pages = max(1, (board.stock_size + PAGE - 1) // PAGE)
    for rank in range(1, RANKS):
        for index in range(lattice.pages * PAGE):
            lattice.after_turning[rank][index] = turns.after[min(index + 2, full)][rank]


cdef inline void tabulate_states(Rows* rows) noexcept nogil:
    cdef Lattice* lattice = &rows.lattice
    cdef int size = lattice.row_size, index, column, other, rank, at
    cdef int taken[INNER]
    cdef unsigned accepted[INNER]  # the ranks that fit on the last card from each column
    cdef InnerState* state
    memset(taken, 0, sizeof(taken))
    for index in range(lattice.state_count):
        state = &lattice.states[index]
        for column in range(INNER):
            rank = rank_at(rows, column, taken[column] - 1)
            accepted[column] = lattice.takes[rank] if rank else 0
            rows.taken[index] += taken[column]
        for column in range(INNER):
            rank = state.free_rank[column] = rank_at(rows, column, taken[column])
            for other in range(INNER):
                state.follows[column] |= (accepted[other] >> rank & 1) << other
            at = column * size + index
            mark(lattice.fits_on + at, INNER * size, rows.board.rules.hosts[rank])
            mark(lattice.fits_under + at, INNER * size, accepted[column])
        for column in range(INNER):  # counts up, as an odometer does
            taken[column] += 1
            if taken[column] <= rows.columns.height[column]:
                break
            taken[column] = 0


cdef inline void mark(uint8_t* masks, int stride, unsigned ranks) noexcept nogil:
    while ranks:
        masks[lowest_bit(ranks) * stride] = 0xFF
        ranks &= ranks - 1
