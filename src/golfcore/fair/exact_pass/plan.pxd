# The way in to the exact pass: best play against an unseen stock, for a tableau that lies face up.
#
# One pass makes a *plan*, which values a position and many that can follow it.
#
#     tableau_graph ---> rough_values ---> likely_tableaux      these two only for an estimate
#           |                                     |
#           '---------> backward_pass <-----------'             the expectimax itself
#     stock_rows ------------^    '---> values                  what is kept of it

from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.string cimport memset

from golfcore.fair.exact_pass.backward_pass cimport fill_values
from golfcore.fair.exact_pass.likely_tableaux cimport Flow, add_start, choose_likeliest, open_flow
from golfcore.fair.exact_pass.rough_values cimport RoughValues, find_rough_values
from golfcore.fair.exact_pass.tableau_graph cimport TableauGraph, index_of, list_tableaux, slot_of
from golfcore.fair.exact_pass.values cimport (
    Stocks,
    Values,
    cost_of,
    worth_of_play,
    worth_of_turning,
)
from golfcore.model.bits cimport bit, first_bits, lowest_bit
from golfcore.model.board cimport TURN, Board, index_board
from golfcore.model.rules cimport MAX_SLOTS, Rules, set_covers
from golfcore.model.score cimport final_cost
from golfcore.model.view cimport Costs, View
from golfcore.runtime.budget cimport Budget, Checkpoint, free_since, give_back, take
from golfcore.runtime.hash_table cimport HashTable, open_table


cdef struct Plan:
    # The cards that were left, on a layout of their own.
    uint8_t slots[MAX_SLOTS]  # by slot of that layout, the caller's
    int slot_count
    Rules rules
    Board board

    TableauGraph graph
    RoughValues rough
    Values values


cdef inline void make_plan(
    Plan* plan,
    const View* starts,
    size_t start_count,
    Stocks stocks,
    size_t most_kept,
    bint for_clear,
    Budget* budget,
) noexcept nogil:
    """Values tableaux for each of the stocks. Its memory stays taken.

    It keeps those likeliest to follow the starts, or all if `most_kept` is 0. The first start must
    lead to the others.
    """
    cdef Values* values = &plan.values
    cdef size_t index
    lay_out_pile_by_pile(plan, &starts.board)
    list_tableaux(&plan.graph, &plan.rules, budget)
    values.graph, values.board, values.rough = &plan.graph, &plan.board, &plan.rough
    values.stocks, values.for_clear, values.kept_count = stocks, for_clear, 0
    values.worst = final_cost(plan.slot_count, 0, for_clear)

    cdef int32_t* kept = <int32_t*>take(budget, 4.0 * plan.graph.count)
    if most_kept:
        flag_likeliest(plan, starts, start_count, most_kept, kept, budget)
    for index in range(plan.graph.count):
        kept[index] = <int32_t>values.kept_count if not most_kept or kept[index] else -1
        values.kept_count += kept[index] >= 0
    values.kept_index = kept
    values.orders = <double*>take(budget, 8.0 * stocks.count)
    values.turning = <float*>take(budget, 4.0 * values.kept_count * stocks.count)
    fill_values(values, budget)


cdef inline bint read_plan(
    const Plan* plan, const View* view, Costs* costs, Budget* budget
) noexcept nogil:
    """Sets the cost of each legal move of a later view, unless the plan does not reach that."""
    cdef const Values* values = &plan.values
    cdef const TableauGraph* graph = &plan.graph
    cdef size_t tableau = index_of(graph, own_slots(plan, view.board.left)), stock = 0, at
    cdef HashTable seen
    cdef float worth
    cdef int slot
    while stock < values.stocks.count and values.stocks.items[stock] != view.unseen:
        stock += 1
    if stock == values.stocks.count or values.kept_index[tableau] < 0:
        return False
    open_table(&seen, budget)
    for at in range(graph.first_play[tableau], graph.first_play[tableau + 1]):
        slot = slot_of(graph.plays[at])
        if plan.board.fitting[view.board.waste] & bit(slot):
            worth = worth_of_play(values, graph.plays[at], stock, &seen)
            costs.of_move[plan.slots[slot]] = cost_of(values, worth, stock)
    give_back(budget, seen.entries)
    costs.of_move[TURN] = cost_of(values, worth_of_turning(values, tableau, stock), stock)
    return True


cdef inline void flag_likeliest(
    Plan* plan, const View* starts, size_t count, size_t most, int32_t* is_kept, Budget* budget
) noexcept nogil:
    cdef bint for_clear = plan.values.for_clear
    cdef const Board* board
    cdef size_t index
    cdef Flow flow
    find_rough_values(&plan.rough, &plan.graph, &plan.board, starts.unseen, for_clear, budget)
    cdef Checkpoint start = budget.now
    open_flow(&flow, &plan.rough, budget)
    for index in range(count):
        board = &starts[index].board
        add_start(&flow, own_slots(plan, board.left), board.waste, board.stock_size)
    cdef double outside = choose_likeliest(&flow, most, is_kept)
    free_since(budget, start)
    # Fitted to exact values. Where good play seldom leaves the kept tableaux, a rough value that
    # tempts it out is likely a false escape. Where it often does, they are needed as they are.
    plan.rough.markdown = <float>(0.4 if for_clear else max(0.0, 1.4 - 14 * outside))


cdef inline uint64_t own_slots(const Plan* plan, uint64_t slots) noexcept nogil:
    """The caller's slots, as the plan numbers them."""
    cdef uint64_t own = 0
    cdef int slot
    for slot in range(plan.slot_count):
        own |= (slots >> plan.slots[slot] & 1) << slot
    return own


cdef inline void lay_out_pile_by_pile(Plan* plan, const Board* board) noexcept nogil:
    """Numbers the slots so that one pile is finished before the next starts, the tallest last.

    The pass goes by this order, and holds a row for each way of leaving all piles but the last.
    """
    cdef const Rules* rules = board.rules
    cdef uint64_t covered_by[MAX_SLOTS]
    cdef int height[MAX_SLOTS]
    cdef uint64_t added = 0
    cdef int slot, beneath, tall
    for slot in range(rules.slot_count):
        height[slot] = 1
        for beneath in range(slot):
            if rules.covers[slot] & bit(beneath):
                height[slot] = max(height[slot], 1 + height[beneath])
    plan.slot_count = 0
    for tall in range(1, rules.slot_count + 1):
        for slot in range(rules.slot_count):
            if board.free & bit(slot) and height[slot] == tall:
                added = add_pile(plan, rules, slot, added)

    plan.rules, plan.board = rules[0], board[0]
    memset(covered_by, 0, sizeof(covered_by))
    for slot in range(plan.slot_count):
        covered_by[slot] = own_slots(plan, rules.covered_by[plan.slots[slot]])
        plan.board.ranks[slot] = board.ranks[plan.slots[slot]]
    set_covers(&plan.rules, covered_by, plan.slot_count)
    plan.board.rules, plan.board.left = &plan.rules, first_bits(plan.slot_count)
    index_board(&plan.board)


cdef inline uint64_t add_pile(
    Plan* plan, const Rules* rules, int top, uint64_t added
) noexcept nogil:
    """Adds a slot, after those under it. Gives all that have been added."""
    while rules.covers[top] & ~added:
        added = add_pile(plan, rules, lowest_bit(rules.covers[top] & ~added), added)
    plan.slots[plan.slot_count] = top
    plan.slot_count += 1
    return added | bit(top)
