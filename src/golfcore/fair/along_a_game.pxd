# Costs in strokes for many views of one game. One exact pass serves as many of them as it can.

from golfcore.fair.adviser cimport cost_by_method, most_kept_by
from golfcore.fair.choice cimport (
    EXACT_IF_QUICK,
    EXACT_PASS,
    LIKELY_PASS,
    QUICK_TABLEAUX,
    FairMethod,
    choose_fair_method,
    quick_tableaux,
    tableaux_up_to,
)
from golfcore.fair.exact_pass.plan cimport Plan, make_plan, read_plan
from golfcore.fair.exact_pass.values cimport Stocks
from golfcore.model.bits cimport lowest_bit
from golfcore.model.columns cimport column_tableaux
from golfcore.model.ranks cimport RANKS, RankCounts, copies_of, count_cards, is_among, one_card
from golfcore.model.view cimport Costs, View
from golfcore.runtime.budget cimport Budget, Checkpoint, free_since, reserve


cdef enum:
    TURNS_PER_ESTIMATE = 7  # how far along a game an estimate is trusted
    THRIFT = 6  # an exact pass takes over from one only at so small a part of what is quick
    TURNS_PER_PLAN = 2  # fewer for a planner, which knows only the first of its views
    MOST_STORED = 4_000_000  # values that a planner keeps from one pass


cdef struct Planner:
    # For a game that is still being played. It needs a budget of its own, which holds its plan.
    bint has_plan
    View start
    Plan plan


cdef inline void cost_game(
    const View* views, size_t count, Costs* costs, Budget* budget
) noexcept nogil:
    """For a game that has been played, so that it is known which views are wanted."""
    cdef size_t done = 0
    cdef FairMethod method
    while done < count:
        method = choose_fair_method(views + done, EXACT_IF_QUICK, budget)
        if method == EXACT_PASS or method == LIKELY_PASS:
            done += cost_by_one_pass(views + done, count - done, method, costs + done, budget)
        else:
            cost_by_method(views + done, method, False, costs + done, budget)
            done += 1


cdef inline size_t cost_by_one_pass(
    const View* views, size_t count, FairMethod method, Costs* costs, Budget* budget
) noexcept nogil:
    """Gives the number of views that it has served."""
    cdef Checkpoint start = budget.now
    cdef Stocks stocks = Stocks(NULL, 0)
    cdef size_t served = 1, index
    cdef Plan plan
    add_stock(&stocks, views.unseen, budget)
    while served < count and is_served_too(views, views + served, method):
        if views[served].unseen != stocks.items[stocks.count - 1]:
            add_stock(&stocks, views[served].unseen, budget)
        served += 1
    make_plan(&plan, views, served, stocks, most_kept_by(method, views), False, budget)
    for index in range(served):
        read_plan(&plan, views + index, costs + index, budget)
        costs[index].is_exact = method == EXACT_PASS
    free_since(budget, start)
    return served


cdef inline bint is_served_too(
    const View* start, const View* later, FairMethod method
) noexcept nogil:
    """An estimate serves for a few turns, and only until an exact pass would cost little."""
    return can_follow(start, later) and (
        method == EXACT_PASS
        or start.board.stock_size - later.board.stock_size <= TURNS_PER_ESTIMATE
        and column_tableaux(&later.board) * <int>THRIFT > quick_tableaux(later.unseen)
    )


cdef inline bint can_follow(const View* start, const View* later) noexcept nogil:
    return (
        not later.board.left & ~start.board.left
        and is_among(later.unseen, start.unseen)
        and later.board.stock_size == count_cards(later.unseen)
    )


cdef inline void cost_next_view(
    Planner* planner, const View* view, Costs* costs, Budget* budget
) noexcept nogil:
    """It plans again only when the game has left its plan."""
    if planner.has_plan and can_follow(&planner.start, view):
        if read_plan(&planner.plan, view, costs, budget):
            return
    planner.has_plan = False
    free_since(budget, 0)
    cdef FairMethod method = choose_fair_method(view, EXACT_IF_QUICK, budget)
    if method != EXACT_PASS and method != LIKELY_PASS:
        cost_by_method(view, method, False, costs, budget)
        return
    cdef size_t most_kept = most_kept_by(method, view)
    cdef double kept = most_kept or tableaux_up_to(&view.board, QUICK_TABLEAUX, budget)
    cdef int turns = TURNS_PER_PLAN if most_kept else view.board.stock_size
    cdef Stocks stocks = stocks_after(view.unseen, turns, <int>MOST_STORED / kept, budget)
    make_plan(&planner.plan, view, 1, stocks, most_kept, False, budget)
    read_plan(&planner.plan, view, costs, budget)
    planner.start, planner.has_plan = view[0], True


cdef inline Stocks stocks_after(
    RankCounts whole, int turns, double most, Budget* budget
) noexcept nogil:
    """What a stock can run down to in so many turns, or in fewer if there would be too many."""
    cdef Stocks stocks = Stocks(NULL, 0)
    cdef size_t first = 0, end, index
    cdef RankCounts stock
    cdef int rank
    add_stock(&stocks, whole, budget)
    for _ in range(turns):
        end = stocks.count
        for index in range(first, end):
            stock = stocks.items[index]
            # Ranks go highest first, so that each stock is listed only once.
            for rank in range(1, lowest_bit(whole - stock) // 4 + 1 if index else RANKS):
                if copies_of(stock, rank):
                    add_stock(&stocks, stock - one_card(rank), budget)
        if stocks.count > most:
            return Stocks(stocks.items, end)
        first = end
    return stocks


cdef inline void add_stock(Stocks* stocks, RankCounts stock, Budget* budget) noexcept nogil:
    stocks.items = <RankCounts*>reserve(budget, stocks.items, 8.0 * (stocks.count + 1))
    stocks.items[stocks.count] = stock
    stocks.count += 1
