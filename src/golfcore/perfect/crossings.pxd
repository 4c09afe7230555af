# What counting tells about a clear with no turns.
#
# Such a clear is one walk round the circle of ranks, and every step crosses the gap between two
# neighbours. A card in the middle of the walk is stepped on to and off again, so it uses the gaps
# on its two sides twice in all; the first card and the last use them once. With a 5 on the waste,
# the cards 4 5 6 6 7 to play, and the walk ending on a 6:
#
#     rank        3     4     5     6     7     8
#     uses        0     2     3     3     2     0
#     crossings      0     2     1     2     0        each rank's two gaps add up to its uses
#
# The circle is odd, so for each ending these 13 equations have just one solution. An ending is
# ruled out when the gaps still to cross are not connected. Nor is there a way back over a gap that
# is crossed once, as 5 to 6 is here: so no 6 or 7 may lie on a 4 or a 5.
#
# Gap r lies between rank r and the one above, and is bit r - 1 of a set of gaps.

from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from golfcore.model.bits cimport count_bits, highest_bit, lowest_bit
from golfcore.model.board cimport Board
from golfcore.model.ranks cimport KING, RANKS, rank_above


cdef enum:
    GAPS = 13
    ALL_GAPS = 0x1FFF
    ALL_RANKS = 0x3FFE


cdef struct Crossings:
    int to_go[RANKS]  # by gap; some endings need one more
    unsigned extra_for[RANKS]  # by gap, those endings
    unsigned extra_at[RANKS]  # by ending, those gaps
    # By the lowest rank of an arc, less one, and its length: its cards that lie on one outside it.
    uint64_t blockers[2 * GAPS][GAPS]


cdef struct Scarce:
    # The gaps whose `to_go` is at most -1, 0 and 1.
    unsigned below_none, none, one


cdef inline void find_blockers(Crossings* crossings, const Board* board) noexcept nogil:
    cdef uint64_t lying_on[GAPS]
    cdef uint64_t slots, arc, outside
    cdef int first, length
    for first in range(GAPS):
        slots, lying_on[first] = board.left & board.of_rank[first + 1], 0
        while slots:
            lying_on[first] |= board.rules.covered_by[lowest_bit(slots)]
            slots &= slots - 1
    for first in range(GAPS):
        arc = outside = 0
        for length in range(1, GAPS):
            arc |= board.of_rank[(first + length - 1) % GAPS + 1]
            crossings.blockers[first][length] = arc
        for length in range(GAPS - 1, 0, -1):
            outside |= lying_on[(first + length) % GAPS]
            crossings.blockers[first][length] &= outside
        memcpy(crossings.blockers[first + GAPS], crossings.blockers[first], 8 * GAPS)


cdef inline unsigned count_crossings(
    Crossings* crossings, Scarce* scarce, const Board* board, uint64_t left, int waste
) noexcept nogil:
    # Gives the endings for which the counts make sense.
    #
    # Going once round from a gap, adding and subtracting each rank's uses in turn, cancels every
    # other gap and leaves twice this one. The ending's own card has one use fewer than is counted
    # here, which takes 1 off that sum or, where it was subtracted, puts 1 on.
    cdef int uses[RANKS]
    cdef unsigned endings = ALL_RANKS
    cdef int gap, rank, step, total
    scarce[0] = Scarce(0, 0, 0)
    for rank in range(1, KING + 1):
        uses[rank] = 2 * count_bits(left & board.of_rank[rank]) + (rank == waste)
        crossings.extra_at[rank] = 0
    for gap in range(1, KING + 1):
        rank = gap
        total = crossings.extra_for[gap] = 0
        for step in range(GAPS):
            rank = rank_above(rank)
            total += -uses[rank] if step & 1 else uses[rank]
            crossings.extra_for[gap] |= (step & 1) << rank
            crossings.extra_at[rank] |= (step & 1) << (gap - 1)
        crossings.to_go[gap] = (total - 1) // 2
        scarce[0] = noting(scarce[0], gap, crossings.to_go[gap])
        if crossings.to_go[gap] < 0:
            endings &= crossings.extra_for[gap] if crossings.to_go[gap] == -1 else 0
    if not (board.rules.takes[1] | board.rules.hosts[1]) >> KING & 1:
        endings &= ~open_for(crossings, KING)
    return endings


cdef inline Scarce noting(Scarce scarce, int gap, int to_go) noexcept nogil:
    return Scarce(
        scarce.below_none | (to_go < 0) << (gap - 1),
        scarce.none | (to_go < 1) << (gap - 1),
        scarce.one | (to_go < 2) << (gap - 1),
    )


cdef inline unsigned open_for(const Crossings* crossings, int gap) noexcept nogil:
    # The endings for which a gap is still to be crossed.
    if crossings.to_go[gap] > 0:
        return ALL_RANKS
    return crossings.extra_for[gap] if crossings.to_go[gap] == 0 else 0


cdef inline unsigned still_possible(
    const Crossings* crossings, Scarce scarce, uint64_t left, int waste, unsigned endings
) noexcept nogil:
    # The gaps are turned so that the first is the one just above the waste's rank:
    #
    #     bit      12 11 10  9  8  7  6  5  4  3  2  1  0
    #     closed    .  .  .  x  x  x  x  x  x  .  .  .  .     from `high` to `low`, with no hole
    #               going down |              | going up
    cdef unsigned untested = endings if scarce.none else 0, extra, closed, once
    cdef int ending, low, high, gap
    cdef uint64_t blockers
    while untested:
        ending = lowest_bit(untested)
        untested &= untested - 1
        extra = crossings.extra_at[ending]
        closed = from_rank(waste, scarce.below_none | scarce.none & ~extra)
        if not closed:
            continue
        once = from_rank(waste, scarce.none | scarce.one & ~extra) ^ closed
        low, high = lowest_bit(closed), highest_bit(closed)
        blockers = 0
        if closed != (2u << high) - (1u << low):
            blockers, once = left, 0
        while once:
            gap = lowest_bit(once)
            once &= once - 1
            if gap < low:
                blockers |= crossings.blockers[waste + gap][low - gap]
            else:
                blockers |= crossings.blockers[waste + high][gap - high]
        endings ^= (left & blockers != 0) << ending
    return endings


cdef inline unsigned from_rank(int rank, unsigned gaps) noexcept nogil:
    return (gaps | gaps << GAPS) >> (rank - 1) & ALL_GAPS
