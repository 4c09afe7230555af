# Numbered deals, and winnable ones.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from golfcore.fair.playtest.games cimport win_rate
from golfcore.frozen.chance cimport random_below
from golfcore.frozen.dealer cimport JOKER_CARD, MAX_CARDS, Dealer, DealNumber, rank_of_card, shuffle
from golfcore.frozen.quick_proof cimport has_small_tableau, is_soon_proved_clearable
from golfcore.library.checks cimport refuse
from golfcore.library.header cimport GOLF_BAD_ARGUMENT, GOLF_CLUBS, GOLF_NO_CARD, GOLF_OK
from golfcore.library.positions cimport Pile, Position, face_down_slots, read_position
from golfcore.library.variants cimport Variant, dealer_for
from golfcore.perfect.solver cimport is_clearable
from golfcore.runtime.budget cimport Budget


cdef enum:
    MOST_DIGITS = 20
    LAST_RANDOM_NUMBER = 999_999_999  # short enough to note down
    MOST_TRIES = 3000


cdef struct DealSearch:
    const Variant* variant
    uint64_t seed
    double low, high  # the win rates that will do
    char* message
    int32_t number  # of the deal found, or 0
    Position position


cdef inline int32_t read_number(DealNumber* number, const char* text, char* message) noexcept nogil:
    cdef uint64_t lower = 0, upper = 0  # the low 32 bits, and the rest
    cdef int length = 0
    while length < MOST_DIGITS and c"0" <= text[length] <= c"9":
        lower = 10 * lower + (text[length] - c"0")
        lower, upper = <uint32_t>lower, 10 * upper + (lower >> 32)
        length += 1
    if text[length] or not (lower or upper):
        return refuse(
            message, GOLF_BAD_ARGUMENT, "A deal's number is from 1 up, with at most %d digits.",
            MOST_DIGITS, 0,
        )
    number[0] = DealNumber(upper << 32 | lower, <uint32_t>(upper >> 32))
    return GOLF_OK


cdef inline int32_t deal_position(
    Position* position, const Variant* variant, DealNumber number, char* message
) noexcept nogil:
    cdef Dealer dealer = dealer_for(variant)
    cdef uint8_t shuffled[MAX_CARDS]
    cdef int32_t cards[MAX_CARDS]
    cdef int slots = variant.rules.slot_count, index
    shuffle(&dealer, number, shuffled)
    for index in range(dealer.size):
        cards[index] = rank_of_card(shuffled[index])
        if shuffled[index] != JOKER_CARD:
            cards[index] += GOLF_CLUBS * (1 + shuffled[index] % 4)
    return read_position(
        position,
        variant,
        Pile(&cards[0], slots),
        cards[slots] if dealer.has_waste else GOLF_NO_CARD,
        Pile(&cards[0] + slots + dealer.has_waste, dealer.stock_size),
        Pile(NULL, 0),
        message,
    )


cdef inline void find_winnable_deal(void* question, Budget* budget) noexcept nogil:
    cdef DealSearch* search = <DealSearch*>question
    cdef Position* position = &search.position
    cdef bint is_small = False
    cdef int tries
    for tries in range(MOST_TRIES):
        search.number = 1 + random_below(&search.seed, LAST_RANDOM_NUMBER)
        deal_position(position, search.variant, DealNumber(search.number, 0), search.message)
        if not tries:
            is_small = has_small_tableau(&position.board, budget)
        if is_soon_proved_clearable(&position.board, is_small, is_clearable, budget):
            if is_in_band(search, budget):
                return
    search.number = 0


cdef inline bint is_in_band(const DealSearch* search, Budget* budget) noexcept nogil:
    cdef uint64_t face_down = face_down_slots(&search.position, search.variant)
    if search.low == 0 and search.high == 1:
        return True
    return search.low <= win_rate(&search.position.board, face_down, budget) <= search.high
