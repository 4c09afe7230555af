# How a beam picks its cheapest entries without sorting them: it counts how many have each cost.

from libc.stdint cimport int32_t, uint32_t
from libc.string cimport memset


cdef enum:
    MOST_EXCESS = 255  # entries that cost this much more than the cheapest all count as alike


cdef struct Cutoff:
    int least  # the cost of the cheapest entry
    int excess  # all are kept that exceed that by less than this,
    size_t ties  # and so many of those that exceed it by just this


cdef inline Cutoff find_cutoff(const int32_t* costs, size_t count, size_t room) noexcept nogil:
    cdef uint32_t tally[MOST_EXCESS + 1]
    cdef int least = 1 << 30, excess = 0
    cdef size_t index
    memset(tally, 0, sizeof(tally))
    for index in range(count):
        least = min(least, <int>costs[index])
    for index in range(count):
        tally[min(costs[index] - least, <int>MOST_EXCESS)] += 1
    while excess < MOST_EXCESS and tally[excess] < room:
        room -= tally[excess]
        excess += 1
    return Cutoff(least, excess, room)
