"""Which states a beam keeps. No answer depends on this, only how soon a line is found."""

cimport cython
from libc.stdint cimport int16_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport count_bits, lowest_bit
from golfcore.model.board cimport MAX_SLOTS, Board
from golfcore.perfect.two_ended.ends cimport Forward
from golfcore.perfect.two_ended.kernel cimport OVERRUN, Fork, Supply
from golfcore.perfect.two_ended.side cimport ForkList


cdef enum:
    # What a state costs, tuned for the work to a verdict on classic and wrap deals.
    CARD = 4  # for each card left,
    DEPTH = 5  # and for each card under it;
    CHAINED = 16  # less this if the next of those fits on it,
    TWIN = 10  # or this if it has the same rank
    RUN = 16  # for each run that the cards left would need at the least
    TIGHT = 8  # for each card that would stay if every rank had one host fewer
    CHOICE = 15  # less this for each choice still to be tried

    SPREAD = 256  # states that cost this much more than the cheapest all count as alike


@cython.final
cdef class Beam:
    def __cinit__(self, Board board not None):
        cdef int depth[MAX_SLOTS]
        cdef int slot, index, weight
        cdef uint64_t beneath
        cdef int16_t* sums
        self.bytes_used = (board.rules.slot_count + 7) // 8
        for slot in range(board.rules.slot_count):
            beneath = board.rules.covers[slot]
            depth[slot] = depth[lowest_bit(beneath)] + 1 if beneath else 0
            weight = CARD + DEPTH * depth[slot]
            weight -= CHAINED if beneath & board.fitting[board.ranks[slot]] else 0
            weight -= TWIN if beneath & board.of_rank[board.ranks[slot]] else 0
            sums = self.burden[slot // 8]
            for index in range(1 << slot % 8):
                sums[index + (1 << slot % 8)] = sums[index] + weight

    cdef int trim(self, Forward side, ForkList forks, size_t width) except -1 nogil:
        cdef size_t count = forks.count
        if count <= width:
            return 0
        cdef uint8_t* tight = <uint8_t*>side.scratch.reserve(4.0 * (count + OVERRUN))
        cdef uint8_t* runs = tight + count + OVERRUN
        cdef int16_t* costs = <int16_t*>(runs + count + OVERRUN)
        cdef Supply supply = side.supply
        supply.held_back = 1
        side.kernel(&supply, forks.items, count, tight)
        supply.held_back = 0
        memset(supply.hosts, 0, sizeof(supply.hosts))
        side.kernel(&supply, forks.items, count, runs)
        side.budget.spend(200 + 10 * count)

        cdef int least = 1 << 30, cost, byte
        cdef uint64_t todo
        cdef size_t index
        for index in range(count):
            todo = forks.items[index].state.todo
            cost = RUN * runs[index] + TIGHT * tight[index]
            cost -= CHOICE * count_bits(forks.items[index].choices)
            for byte in range(self.bytes_used):
                cost += self.burden[byte][todo >> 8 * byte & 255]
            costs[index] = cost
            least = min(least, cost)
        forks.count = keep_cheapest(forks.items, count, costs, least, width)
        return 0


cdef inline size_t keep_cheapest(
    Fork* items, size_t count, const int16_t* costs, int least, size_t room
) noexcept nogil:
    cdef uint32_t tally[SPREAD]
    cdef int cutoff = 0, excess
    cdef size_t kept = 0, index
    cdef bint is_tie_kept
    memset(tally, 0, sizeof(tally))
    for index in range(count):
        tally[min(costs[index] - least, SPREAD - 1)] += 1
    while tally[cutoff] < room:
        room -= tally[cutoff]
        cutoff += 1
    for index in range(count):
        excess = min(costs[index] - least, SPREAD - 1)
        is_tie_kept = (excess == cutoff) & (room != 0)
        room -= is_tie_kept
        items[kept] = items[index]
        kept += (excess < cutoff) | is_tie_kept
    return kept
