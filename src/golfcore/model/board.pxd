# A tableau is up to 64 slots, numbered in dealing order, and a set of slots is a mask.
#
#      0  1  2  3  4  5  6          0     1     2
#      7  8  9 10 11 12 13         3 4   5 6   7 8
#     14 15 16 17 18 19 20        9 10 11 12 13 14 15 16 17
#     ...     Golf                ...     TriPeaks
#
# A slot is covered only by higher ones, so the highest bit is the card in the tallest pile.
# Ranks run from 1 to 13, a joker is 14, and a set of ranks is a mask too. Rank 0 is a card that
# is not known or, on the waste, no card at all. A card's "hosts" are the ranks that it fits on.

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from golfcore.model.bits cimport bit, lowest_bit


cdef enum:
    KING = 13
    JOKER = 14
    RANKS = 15
    MAX_COPIES = 15  # of one rank among the unseen cards, so that a count fits four bits
    MAX_SLOTS = 64
    MAX_STOCK = 111
    MAX_LINE = 175  # every card played or turned
    TURN = 64  # in a line, the move that turns the stock; every other move is a slot


@cython.final
cdef class Rules:
    cdef int slot_count
    cdef uint64_t covered_by[MAX_SLOTS]  # by slot, the slots that lie directly on it
    cdef uint64_t covers[MAX_SLOTS]  # by slot, the slots that it lies directly on
    cdef readonly tuple shape  # `covered_by` again, as a key for whatever depends on it alone
    cdef readonly uint64_t bottoms  # the slots that cover nothing
    cdef readonly bint is_columns  # whether the slots lie in separate piles
    cdef uint16_t takes[RANKS]  # by waste rank, the ranks that may be played on it
    cdef uint16_t hosts[RANKS]  # by rank, its hosts


@cython.final
cdef class Board:
    cdef readonly Rules rules
    cdef readonly uint64_t left  # the slots that still hold a card; none is gone from under another
    cdef readonly uint64_t free  # those of them that nothing covers
    cdef readonly int waste  # the rank of its top card
    cdef readonly int stock_size
    cdef uint8_t ranks[MAX_SLOTS]  # by slot, whether or not its card is gone
    cdef uint8_t stock[MAX_STOCK]  # the next card to turn comes first
    cdef uint64_t of_rank[RANKS]  # the slots that hold each rank
    cdef uint64_t fitting[RANKS]  # by waste rank, the slots whose card may be played on it

    cdef void index_ranks(self) noexcept nogil
    cdef Board copy(self)
    # The tableau played backwards: the last slot first, what covered now covered, and no waste.
    cdef Board reversed(self)
    cdef int require_known(self) except -1


cdef struct Columns:
    # The piles that still have cards, tallest first.
    int count
    int height[MAX_SLOTS]
    uint8_t slot[MAX_SLOTS][MAX_SLOTS]  # by pile and by cards already taken from it


cdef int find_columns(Board board, Columns* columns) except -1


cdef inline int rank_above(int rank) noexcept nogil:
    return 1 if rank == KING else rank + 1


cdef inline int rank_below(int rank) noexcept nogil:
    return KING if rank == 1 else rank - 1


cdef inline uint64_t free_after(
    Rules rules, uint64_t left, uint64_t free, int slot
) noexcept nogil:
    # The free slots once this one is played.
    cdef uint64_t beneath = rules.covers[slot]
    left &= ~bit(slot)
    while beneath:
        if not rules.covered_by[lowest_bit(beneath)] & left:
            free |= bit(lowest_bit(beneath))
        beneath &= beneath - 1
    return free & left


cdef inline uint64_t worth_trying(Board board, uint64_t free, int rank) noexcept nogil:
    # A card that covers nothing can wait: any line that takes it before a free twin of the same
    # rank still works with the two swapped. That holds for two jokers as for any two twins.
    cdef uint64_t twins = free & board.of_rank[rank]
    cdef uint64_t covering = twins & ~board.rules.bottoms
    return covering if covering else twins & (~twins + 1)


cdef inline uint64_t key_after(Board board, uint64_t key, int slot) noexcept nogil:
    # A key starts as the mask of slots left. Free bottom cards of one rank are interchangeable,
    # so it records how many have gone rather than which. Equal keys are then equal games.
    if not board.rules.bottoms & bit(slot):
        return key ^ bit(slot)
    cdef uint64_t twins = key & board.rules.bottoms & board.of_rank[board.ranks[slot]]
    return key ^ bit(lowest_bit(twins))
