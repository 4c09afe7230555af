cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from golfcore.model.board cimport Rules


cdef enum:
    MOST_CARDS = 112  # two decks and eight jokers


@cython.final
cdef class Dealer:
    # A card is its place in a deck sorted by rank, with suits in the order C D H S. 52 is a joker.
    cdef readonly Rules rules
    cdef int decks, size, stock_size
    cdef bint has_waste, holds_ace

    # The cards in dealing order. The number is `low + high * 2 ** 64`.
    cdef void shuffle(self, uint64_t low, uint32_t high, uint8_t* cards) noexcept nogil


cdef inline int rank_of_card(int card) noexcept nogil:
    return card // 4 + 1
