# Counts the tableaux that can follow from one, if every card fitted on every other.

from libc.stdint cimport uint64_t

from golfcore.model.bits cimport bit, highest_bit
from golfcore.model.rules cimport Rules
from golfcore.runtime.budget cimport Budget, spend


cdef struct TableauCount:
    size_t tableaux
    size_t plays  # the free cards of them all


cdef inline TableauCount count_tableaux(
    const Rules* rules, uint64_t left, size_t most, Budget* budget
) noexcept nogil:
    """It gives up once there are more than `most`."""
    cdef TableauCount count = TableauCount(0, 0)
    count_on(rules, left, 0, most, &count, budget)
    return count


cdef inline void count_on(
    const Rules* rules,
    uint64_t undecided,
    int free_cards,
    size_t most,
    TableauCount* count,
    Budget* budget,
) noexcept nogil:
    # The highest undecided card is either gone, or it is free and all under it are there too.
    cdef int slot
    while undecided and count.tableaux <= most:
        slot = highest_bit(undecided)
        undecided ^= bit(slot)
        count_on(rules, undecided & ~rules.under[slot], free_cards + 1, most, count, budget)
    spend(budget, 20)
    count.tableaux += 1
    count.plays += free_cards
