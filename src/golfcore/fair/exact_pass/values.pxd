# What the exact pass keeps: the worth of turning on each kept tableau, for some of the stocks.
#
# That is enough to value any move there, since a play is followed by more plays or by a turn.

from libc.stdint cimport int32_t, uint32_t, uint64_t

from golfcore.fair.exact_pass.rough_values cimport RoughValues, row_after, trusted_worth
from golfcore.fair.exact_pass.tableau_graph cimport Edge, TableauGraph, slot_of, target_of
from golfcore.model.bits cimport bit
from golfcore.model.board cimport Board
from golfcore.model.ranks cimport RankCounts, count_cards
from golfcore.runtime.hash_table cimport HashTable, find


cdef struct Stocks:
    RankCounts* items  # the first is the whole stock, and the others are parts of it
    size_t count


cdef struct Values:
    const TableauGraph* graph
    const Board* board
    const RoughValues* rough  # for the tableaux that are not kept, if there are any
    bint for_clear
    double worst  # the cost whose worth is 0
    Stocks stocks
    double* orders  # by stock: in how many orders its ranks can come
    int32_t* kept_index  # by tableau; -1 if it is not kept
    size_t kept_count
    float* turning  # by kept tableau and stock, times that stock's orders


cdef union Worth:
    float number
    uint32_t bits


cdef inline float worth_of_turning(
    const Values* values, size_t tableau, size_t stock
) noexcept nogil:
    return values.turning[values.kept_index[tableau] * values.stocks.count + stock]


cdef inline float worth_of_play(
    const Values* values, Edge play, size_t stock, HashTable* seen
) noexcept nogil:
    """The better of turning after it and carrying on the run. `seen` remembers that, as bits."""
    cdef const TableauGraph* graph = values.graph
    cdef size_t tableau = target_of(play), at
    cdef uint64_t fitting = values.board.fitting[values.board.ranks[slot_of(play)]]
    cdef int size
    cdef Worth best
    if values.kept_index[tableau] < 0:
        size = count_cards(values.stocks.items[stock])
        best.number = trusted_worth(values.rough, row_after(values.rough, play)[size])
        return <float>(best.number * values.orders[stock])
    best.bits = find(seen, <uint64_t>play + 1, 0).value
    if best.bits:
        best.bits -= 1
        return best.number
    best.number = worth_of_turning(values, tableau, stock)
    for at in range(graph.first_play[tableau], graph.first_play[tableau + 1]):
        if fitting & bit(slot_of(graph.plays[at])):
            best.number = max(best.number, worth_of_play(values, graph.plays[at], stock, seen))
    find(seen, <uint64_t>play + 1, 0).value = best.bits + 1
    return best.number


cdef inline double cost_of(const Values* values, float worth, size_t stock) noexcept nogil:
    return values.worst - worth / values.orders[stock]
