# Numbered deals, shuffled as PySolFC does.
#
# Those shuffles are of whole cards, so this is the one part of the solver that knows of suits. A
# card here is its place in a deck sorted by rank, with suits in the order C D H S. 52 is a joker.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from golfcore.frozen.twister cimport Twister, next_fraction, seed_twister
from golfcore.model.rules cimport Rules


cdef enum:
    MAX_DECKS = 2
    MAX_JOKERS = 8
    MAX_CARDS = 52 * MAX_DECKS + MAX_JOKERS
    LAST_SHORT = 32000  # up to this number, the shuffle is that of Microsoft's FreeCell
    ACE_OF_SPADES = 3
    JOKER_CARD = 52


cdef struct Dealer:
    const Rules* rules
    int decks
    int size  # the cards in all, jokers included
    int stock_size
    bint has_waste
    bint starts_on_ace  # whether the first waste card is always the ace of spades


cdef struct DealNumber:
    uint64_t low
    uint32_t high  # times 2 ** 64


cdef inline int rank_of_card(int card) noexcept nogil:
    return card // 4 + 1


cdef inline void shuffle(const Dealer* dealer, DealNumber number, uint8_t* cards) noexcept nogil:
    """Writes the tableau, any waste card, the stock, and then the cards that are not dealt."""
    cdef bint is_short = not number.high and number.low <= <uint64_t>LAST_SHORT
    cdef uint32_t state = <uint32_t>number.low
    cdef Twister twister
    cdef int size = dealer.size, last, other
    for last in range(size):
        # The long shuffle starts from a deck sorted by suit, in the order C S H D.
        other = last % 52 if is_short else last % 13 * 4 + (4 - last // 13 % 4) % 4
        cards[last] = other if last < 52 * dealer.decks else <int>JOKER_CARD
    if not is_short:
        seed_twister(&twister, number.low, number.high)
    for last in range(size - 1, 0, -1):
        if is_short:
            state = (214013u * state + 2531011u) & 0x7FFFFFFFu
            other = (state >> 16) % (last + 1)
        else:
            other = <int>(next_fraction(&twister) * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    for last in range(size // 2):
        cards[last], cards[size - 1 - last] = cards[size - 1 - last], cards[last]
    # PySolFC holds the ace back in Black Hole, and in All in a Row, whose tableau takes every card.
    if dealer.starts_on_ace or dealer.rules.slot_count == size:
        move_ace(cards, min(<int>dealer.rules.slot_count, size - 1))


cdef inline void move_ace(uint8_t* cards, int place) noexcept nogil:
    cdef int at = 0, step
    while cards[at] != ACE_OF_SPADES:
        at += 1
    step = 1 if at < place else -1
    while at != place:
        cards[at] = cards[at + step]
        at += step
    cards[place] = ACE_OF_SPADES
