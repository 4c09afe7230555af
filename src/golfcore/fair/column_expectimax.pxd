# Expectimax for face-up columns and an unseen stock, in one pass from the empty tableau up.
#
# Unlike exact_pass/, it allows that the stock is only some of the unseen cards, and that some
# of it is known.
#
# For each tableau it works out a row of costs, one for each state of the stock (see
# stock_states.pxd): first of playing on each rank, then of turning, then of having just taken each
# column's last card.

from libc.math cimport INFINITY

from golfcore.fair.stock_states cimport Draw, StockStates, list_stock_states
from golfcore.model.bits cimport lowest_bit
from golfcore.model.board cimport TURN, Board
from golfcore.model.columns cimport Columns, find_columns
from golfcore.model.ranks cimport RANKS
from golfcore.model.rules cimport MAX_SLOTS
from golfcore.model.score cimport final_cost
from golfcore.model.view cimport Costs, View
from golfcore.runtime.budget cimport Budget, spend, take


cdef struct Ring:
    # By tableau, the costs of having just taken a card from one column. A row is read once,
    # when the pass gets to the tableau that still has that card, and then reused.
    double* first
    double* last
    double* next


cdef struct ColumnPass:
    const Board* board
    bint for_clear
    StockStates stock
    size_t width  # of a row
    Columns columns
    Ring rings[MAX_SLOTS]
    double* no_play
    double* spare  # a row for each rank
    # For the tableau that it has come to:
    int taken[MAX_SLOTS]
    double* turning
    double* playing_on[RANKS]


cdef inline void cost_by_columns(
    const View* view, bint for_clear, Costs* costs, Budget* budget
) noexcept nogil:
    cdef ColumnPass work
    cdef int column
    work.board, work.for_clear = &view.board, for_clear
    list_stock_states(&work.stock, view, budget)
    work.width = work.stock.state_count
    find_columns(work.board, &work.columns)
    lay_out_rings(&work, budget)
    visit_tableaux(&work, budget)
    for column in range(work.columns.count):
        costs.of_move[work.columns.slot[column][0]] = after_taking(&work, column)[work.width - 1]
    costs.of_move[TURN] = work.turning[work.width - 1]


cdef inline void lay_out_rings(ColumnPass* work, Budget* budget) noexcept nogil:
    cdef int column
    cdef size_t state, stride = 1
    cdef double rows = 2 + RANKS, tableaux = 1
    for column in range(work.columns.count - 1, -1, -1):
        rows += tableaux + 1
        tableaux *= work.columns.height[column] + 1
    work.turning = <double*>take(budget, rows * work.width * sizeof(double))
    work.no_play = work.turning + work.width
    work.spare = work.no_play + work.width
    for state in range(work.width):
        work.no_play[state] = INFINITY

    # The tallest column changes most slowly, which keeps the largest ring smallest.
    cdef double* row = work.spare + RANKS * work.width
    for column in range(work.columns.count - 1, -1, -1):
        work.rings[column] = Ring(row, row + stride * work.width, row)
        row += (stride + 1) * work.width
        stride *= work.columns.height[column] + 1
        work.taken[column] = work.columns.height[column]


cdef inline void visit_tableaux(ColumnPass* work, Budget* budget) noexcept nogil:
    """Counts the cards taken down to none, as an odometer would."""
    cdef int cards = 0, column
    while True:
        cost_plays(work)
        cost_turns(work, cards)
        column = work.columns.count - 1
        while column >= 0 and not work.taken[column]:
            column -= 1
        if column < 0:
            return
        cost_arrivals(work)
        spend(budget, work.stock.draw_count + 50)
        work.taken[column] -= 1
        cards += 1
        for column in range(column + 1, work.columns.count):
            work.taken[column] = work.columns.height[column]
            cards -= work.columns.height[column]


cdef inline double* after_taking(ColumnPass* work, int column) noexcept nogil:
    """The oldest row of the column's ring."""
    cdef Ring* ring = &work.rings[column]
    return ring.first if ring.next == ring.last else ring.next + work.width


cdef inline int rank_at(ColumnPass* work, int column, int taken) noexcept nogil:
    return work.board.ranks[work.columns.slot[column][taken]]


cdef inline void cost_plays(ColumnPass* work) noexcept nogil:
    cdef int rank, column
    cdef unsigned hosts
    cdef double* row
    for rank in range(RANKS):
        work.playing_on[rank] = work.no_play
    for column in range(work.columns.count):
        if work.taken[column] == work.columns.height[column]:
            continue
        hosts = work.board.rules.hosts[rank_at(work, column, work.taken[column])]
        while hosts:
            rank = lowest_bit(hosts)
            hosts &= hosts - 1
            row = after_taking(work, column)
            if work.playing_on[rank] != work.no_play:
                row = cheaper(
                    work.spare + rank * work.width, work.playing_on[rank], row, work.width
                )
            work.playing_on[rank] = row


cdef inline void cost_turns(ColumnPass* work, int cards) noexcept nogil:
    """With no stock, or no tableau, turning stands for stopping."""
    cdef const Draw* draw = work.stock.draws
    cdef const Draw* end
    cdef size_t state
    cdef double even, odd  # two sums, so that neither waits for the other
    for state in range(work.width):
        end = work.stock.draws + work.stock.states[state].end
        if not cards or draw == end:
            work.turning[state] = final_cost(
                cards, work.stock.states[state].stock_size, work.for_clear
            )
            continue
        even = share(work, draw) if (end - draw) & 1 else 0
        odd = 0
        draw += (end - draw) & 1
        while draw != end:
            even += share(work, draw)
            odd += share(work, draw + 1)
            draw += 2
        work.turning[state] = even + odd


cdef inline double share(ColumnPass* work, const Draw* draw) noexcept nogil:
    return draw.chance * min(work.turning[draw.state], work.playing_on[draw.rank][draw.state])


cdef inline void cost_arrivals(ColumnPass* work) noexcept nogil:
    cdef int column, rank
    for column in range(work.columns.count):
        if work.taken[column]:
            rank = rank_at(work, column, work.taken[column] - 1)
            cheaper(work.rings[column].next, work.turning, work.playing_on[rank], work.width)
        work.rings[column].next = after_taking(work, column)


cdef inline double* cheaper(
    double* out, const double* one, const double* other, size_t size
) noexcept nogil:
    cdef size_t index
    for index in range(size):
        out[index] = min(<double>one[index], <double>other[index])
    return out
