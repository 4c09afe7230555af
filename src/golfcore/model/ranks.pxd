# Ranks run from 1 to 13, and a joker is 14. Rank 0 is a card that is not known or, on the waste,
# no card at all. A set of ranks is a mask, in which rank r is bit r.

from libc.stdint cimport uint64_t

from golfcore.model.bits cimport bit


cdef enum:
    KING = 13
    JOKER = 14
    RANKS = 15
    MAX_COPIES = 15  # of one rank in a tableau or among the unseen cards, so a count fits four bits

# Some cards, in no order: four bits for how many there are of each rank.
#
#     | JK | K | Q | ... | 2 | A | 0 |
ctypedef uint64_t RankCounts


cdef inline int rank_above(int rank) noexcept nogil:
    return 1 if rank == KING else rank + 1


cdef inline int rank_below(int rank) noexcept nogil:
    return KING if rank == 1 else rank - 1


cdef inline RankCounts one_card(int rank) noexcept nogil:
    return bit(4 * rank)


cdef inline int copies_of(RankCounts cards, int rank) noexcept nogil:
    return cards >> 4 * rank & 15


cdef inline int count_cards(RankCounts cards) noexcept nogil:
    cdef int total = 0, rank
    for rank in range(1, RANKS):
        total += copies_of(cards, rank)
    return total


cdef inline bint is_among(RankCounts some, RankCounts cards) noexcept nogil:
    cdef int rank
    for rank in range(1, RANKS):
        if copies_of(some, rank) > copies_of(cards, rank):
            return False
    return True
