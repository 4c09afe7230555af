# Numbered deals.

LAST_SHORT_NUMBER = dealing.LAST_SHORT


@cython.final
cdef class Dealer:
    """Deals one variant."""

    cdef decking.Deck data
    cdef Rules rules  # which `data` points into

    def __cinit__(
        self,
        Rules rules not None,
        bytes cards not None,
        *,
        uint64_t fixed,
        int decks,
        int stock_size,
        bint has_waste,
        bint starts_on_ace,
    ):
        """`cards` is a deal before it is shuffled, in which the slots of `fixed` keep theirs."""
        cdef int size = <int>min(len(cards), dealing.MAX_CARDS + 1), place
        cdef int slots = rules.data.slot_count
        if not (1 <= decks <= dealing.MAX_DECKS and 52 * decks <= size <= dealing.MAX_CARDS):
            raise ValueError("there are one or two decks, and up to eight jokers")
        ranks = [dealing.rank_of_card(card) for card in cards]
        if max(cards) > dealing.JOKER_CARD or max(map(ranks.count, ranks)) > 8:
            raise ValueError("cards run from 0 to 52, with at most eight of a rank")
        if not (fixed or size <= 52 * decks + dealing.MAX_JOKERS):
            raise ValueError("there are too many jokers")
        if not 0 <= stock_size <= size - slots - has_waste:
            raise ValueError("there are too few cards")
        self.rules, self.data.has_fixed_cards = rules, fixed != 0
        self.data.dealer = dealing.Dealer(
            &rules.data, decks, size, stock_size, has_waste, starts_on_ace
        )
        memcpy(self.data.cards, <const char*>cards, size)
        for place in range(size):
            if not (fixed >> place & 1 if place < slots else place == slots and starts_on_ace):
                self.data.loose[self.data.loose_count] = place
                self.data.loose_count += 1

    def cards(self, number):
        """A deal's cards: the tableau, any waste card, the stock, and those not dealt."""
        cdef uint8_t cards[dealing.MAX_CARDS]
        decking.deal_cards(&self.data, deal_number(number), cards)
        return cards[:self.data.dealer.size]


cdef dealing.DealNumber deal_number(number) except *:
    return dealing.DealNumber(number & 0xFFFF_FFFF_FFFF_FFFF, number >> 64)
