# Numbered deals.

LAST_SHORT_NUMBER = dealing.LAST_SHORT


@cython.final
cdef class Dealer:
    """Deals one variant."""

    cdef dealing.Dealer data
    cdef Rules rules  # which `data` points into

    def __cinit__(
        self,
        Rules rules not None,
        *,
        int decks,
        int jokers,
        int stock_size,
        bint has_waste,
        bint starts_on_ace,
    ):
        if not (1 <= decks <= dealing.MAX_DECKS and 0 <= jokers <= dealing.MAX_JOKERS):
            raise ValueError("there are one or two decks, and up to eight jokers")
        cdef int size = 52 * decks + jokers
        if not 0 <= stock_size <= size - rules.data.slot_count - has_waste:
            raise ValueError("there are too few cards")
        self.rules = rules
        self.data = dealing.Dealer(&rules.data, decks, size, stock_size, has_waste, starts_on_ace)

    def cards(self, number):
        """A deal's cards: the tableau, any waste card, the stock, and those not dealt."""
        cdef uint8_t cards[dealing.MAX_CARDS]
        dealing.shuffle(&self.data, deal_number(number), cards)
        return cards[:self.data.size]


cdef dealing.DealNumber deal_number(number) except *:
    return dealing.DealNumber(number & 0xFFFF_FFFF_FFFF_FFFF, number >> 64)
