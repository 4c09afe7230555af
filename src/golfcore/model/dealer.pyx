"""Numbered deals, shuffled as PySolFC does. A number must give the same cards for ever."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from golfcore.model.board cimport MAX_STOCK, Board, Rules
from golfcore.model.twister cimport Twister, next_fraction, seed_twister


cdef enum:
    LAST_SHORT = 32000  # up to here, the shuffle is that of Microsoft's FreeCell
    ACE_OF_SPADES = 3
    JOKER_CARD = 52

LAST_SHORT_NUMBER = LAST_SHORT
cdef int[4] LONG_SUITS = [0, 3, 2, 1]  # C S H D, the order in which the other shuffle starts


@cython.final
cdef class Dealer:
    """Deals one variant. With `holds_ace`, the ace of spades comes right after the tableau."""

    def __cinit__(
        self,
        Rules rules not None,
        *,
        int decks,
        int jokers,
        int stock_size,
        bint has_waste,
        bint holds_ace,
    ):
        if not (1 <= decks <= 2 and 0 <= jokers <= 8 and 0 <= stock_size <= MAX_STOCK):
            raise ValueError("there are one or two decks, and up to eight jokers")
        self.size = 52 * decks + jokers
        if rules.slot_count + has_waste + stock_size > self.size:
            raise ValueError("there are too few cards")
        self.rules = rules
        self.decks, self.stock_size = decks, stock_size
        self.has_waste, self.holds_ace = has_waste, holds_ace

    def cards(self, number):
        """A deal's cards: the tableau, any waste card, the stock, and those not dealt."""
        cdef uint8_t cards[MOST_CARDS]
        cdef uint32_t high = number >> 64
        cdef uint64_t low = number & 0xFFFF_FFFF_FFFF_FFFF
        if high or low > LAST_SHORT:
            with nogil:
                self.shuffle(low, high, cards)
        else:
            self.shuffle(low, high, cards)  # over sooner than the GIL could change hands
        return cards[:self.size]

    def board(self, number):
        """The position from which a deal starts."""
        cdef uint8_t ranks[MOST_CARDS]
        cdef const uint8_t* cards
        cdef int slots = self.rules.slot_count, stock = slots + self.has_waste, index
        cdef bytes shuffled = self.cards(number)
        cards = shuffled
        for index in range(len(shuffled)):
            ranks[index] = rank_of_card(cards[index])
        return Board(
            self.rules,
            ranks[:slots],
            ~(<uint64_t>0) >> (64 - slots),
            ranks[slots] if self.has_waste else 0,
            ranks[stock:stock + self.stock_size],
        )

    cdef void shuffle(self, uint64_t low, uint32_t high, uint8_t* cards) noexcept nogil:
        cdef bint is_short = not high and low <= LAST_SHORT
        cdef uint32_t state = <uint32_t>low
        cdef Twister twister
        cdef int last, other
        for last in range(self.size):
            other = last % 52 if is_short else last % 13 * 4 + LONG_SUITS[last // 13 % 4]
            cards[last] = other if last < 52 * self.decks else <int>JOKER_CARD
        if not is_short:
            seed_twister(&twister, low, high)
        for last in range(self.size - 1, 0, -1):
            if is_short:
                state = (214013u * state + 2531011u) & 0x7FFFFFFFu
                other = (state >> 16) % (last + 1)
            else:
                other = <int>(next_fraction(&twister) * (last + 1))
            cards[last], cards[other] = cards[other], cards[last]
        for last in range(self.size // 2):
            cards[last], cards[self.size - 1 - last] = cards[self.size - 1 - last], cards[last]
        if self.holds_ace:
            move_ace(cards, min(self.rules.slot_count, self.size - 1))


cdef void move_ace(uint8_t* cards, int place) noexcept nogil:
    cdef int at = 0, step
    while cards[at] != ACE_OF_SPADES:
        at += 1
    step = 1 if at < place else -1
    while at != place:
        cards[at] = cards[at + step]
        at += step
    cards[place] = ACE_OF_SPADES
