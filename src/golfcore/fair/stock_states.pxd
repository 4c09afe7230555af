# What a player can know of the stock as it runs down. There is a *state* for each set of ranks that
# can have been drawn from the unseen cards, and *draws* lead from one state to another.

from libc.math cimport INFINITY
from libc.stdint cimport int32_t
from libc.string cimport memcpy, memset

from golfcore.model.board cimport MAX_STOCK
from golfcore.model.ranks cimport RANKS, RankCounts, copies_of, count_cards, one_card
from golfcore.runtime.budget cimport Budget, give_back, spend, take
from golfcore.runtime.hash_table cimport HashTable, find, open_table


cdef struct Draw:
    double chance
    int32_t rank
    int32_t state  # the one that the draw leads to


cdef struct StockState:
    int32_t stock_size
    int32_t end  # its draws follow the previous state's, up to this index


cdef struct StockStates:
    # Each state's draws lead to earlier states, and the last state is the present.
    StockState* states
    Draw* draws
    int state_count, draw_count


cdef inline double count_stock_states(RankCounts unseen, int stock_size) noexcept nogil:
    cdef double ways[MAX_STOCK + 1]  # by the number of cards drawn
    cdef double total = 0
    cdef int rank, size, copies
    memset(ways, 0, sizeof(ways))
    ways[0] = 1
    for rank in range(1, RANKS):
        for size in range(stock_size, 0, -1):
            for copies in range(1, min(copies_of(unseen, rank), size) + 1):
                ways[size] += ways[size - copies]
    for size in range(stock_size + 1):
        total += ways[size]
    return total


cdef inline void list_stock_states(
    StockStates* stock, RankCounts unseen, int stock_size, Budget* budget
) noexcept nogil:
    cdef double count = count_stock_states(unseen, stock_size)
    cdef HashTable index_of  # by the cards still unseen, a state's index plus one
    if count >= 1e8:  # a draw's index must fit in 31 bits, however large the budget
        count = INFINITY
    stock.draws = <Draw*>take(budget, count * <int>RANKS * sizeof(Draw))
    stock.states = <StockState*>take(budget, count * sizeof(StockState))
    stock.state_count = stock.draw_count = 0
    open_table(&index_of, budget)
    add_state(stock, unseen, stock_size, &index_of)
    give_back(budget, index_of.entries)


cdef inline int add_state(
    StockStates* stock, RankCounts unseen, int stock_size, HashTable* index_of
) noexcept nogil:
    """A state's index, adding it if it is new."""
    cdef Draw draws[RANKS]
    cdef int count = 0, known = find(index_of, unseen + 1, 0).value, rank, onward
    if known:
        return known - 1
    cdef double total = count_cards(unseen)
    spend(index_of.budget, 300)
    for rank in range(1, RANKS if stock_size else 0):
        if copies_of(unseen, rank):
            onward = add_state(stock, unseen - one_card(rank), stock_size - 1, index_of)
            draws[count] = Draw(copies_of(unseen, rank) / total, rank, onward)
            count += 1
    memcpy(stock.draws + stock.draw_count, draws, count * sizeof(Draw))
    stock.draw_count += count
    stock.states[stock.state_count] = StockState(stock_size, stock.draw_count)
    stock.state_count += 1
    find(index_of, unseen + 1, 0).value = stock.state_count
    return stock.state_count - 1
