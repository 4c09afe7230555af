# A caller's position: its cards as they were given, and the board that the core makes of them.

from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.stdio cimport snprintf
from libc.string cimport memmove, memset

from golfcore.library.checks cimport check_array, check_range, refuse
from golfcore.library.header cimport (
    GOLF_BAD_POSITION,
    GOLF_CLUBS,
    GOLF_ILLEGAL_MOVE,
    GOLF_JOKER,
    GOLF_MAX_CARDS,
    GOLF_MAX_MESSAGE,
    GOLF_NEEDS_UNKNOWN,
    GOLF_NO_CARD,
    GOLF_OK,
    GOLF_RANK_OF,
    GOLF_SPADES,
    GOLF_TURN,
    GOLF_UNKNOWN,
)
from golfcore.library.variants cimport Variant
from golfcore.model.bits cimport bit, lowest_bit
from golfcore.model.board cimport (
    MAX_STOCK,
    TURN,
    Board,
    cards_of_rank,
    index_board,
    is_known,
    is_legal,
    make_move,
)
from golfcore.model.ranks cimport JOKER, KING, MAX_COPIES, RANKS, RankCounts, count_cards, one_card
from golfcore.model.rules cimport MAX_SLOTS, free_after, gone_from_under
from golfcore.model.view cimport View, hide_all_but


cdef enum:
    MOST_OF_A_RANK = 8
    CARD_CODES = 80


cdef struct Pile:
    const int32_t* cards
    int count


cdef struct Position:
    uint8_t slots[MAX_SLOTS]  # by the caller's numbers
    uint8_t waste
    uint8_t stock[MAX_STOCK]
    uint8_t played[GOLF_MAX_CARDS]
    int played_count
    RankCounts unnamed  # the rest of the deck, if it could still turn up
    Board board


cdef inline int32_t read_position(
    Position* position,
    const Variant* variant,
    Pile slots,
    int32_t waste,
    Pile stock,
    Pile played,
    char* message,
) noexcept nogil:
    cdef int size = variant.rules.slot_count
    if slots.count != size:
        return refuse(
            message, GOLF_BAD_POSITION, "slots must have %d entries for this variant, not %d.",
            size, slots.count,
        )
    cdef int32_t status = (
        check_range(message, GOLF_BAD_POSITION, "The stock's size", stock.count, 0, MAX_STOCK)
        or copy_cards(position.slots, slots, "slots", True, message)
        or copy_cards(position.stock, stock, "stock", False, message)
    )
    if status:
        return status
    if waste == GOLF_UNKNOWN or not (is_card(waste) or waste == GOLF_NO_CARD):
        return refuse(message, GOLF_BAD_POSITION, "waste must be a known card, not %d.", waste, 0)
    position.waste, position.played_count = waste, played.count
    make_board(position, variant, stock.count)
    # Every card can come to be played, so that leaves room for them all.
    cdef int room = GOLF_MAX_CARDS - stock.count - count_of_slots(position, size)
    return (
        check_range(message, GOLF_BAD_POSITION, "The number played", played.count, 0, room)
        or copy_cards(position.played, played, "played", False, message)
        or check_tableau(position, variant, message)
        or find_unnamed(position, variant, message)
    )


cdef inline int count_of_slots(const Position* position, int size) noexcept nogil:
    cdef int count = 0, slot
    for slot in range(size):
        count += position.slots[slot] != GOLF_NO_CARD
    return count


cdef inline bint is_card(int32_t card) noexcept nogil:
    if card == GOLF_JOKER or card == GOLF_UNKNOWN:
        return True
    return 0 < card <= GOLF_SPADES + <int>KING and 1 <= GOLF_RANK_OF(card) <= KING


cdef inline int rank_of(int card) noexcept nogil:
    """As the core has it."""
    return 0 if card == GOLF_UNKNOWN else GOLF_RANK_OF(card)


cdef inline int32_t copy_cards(
    uint8_t* copy, Pile pile, const char* name, bint may_have_gaps, char* message
) noexcept nogil:
    cdef int index
    cdef int32_t status = check_array(message, name, pile.cards, pile.count)
    if status:
        return status
    for index in range(pile.count):
        if not (is_card(pile.cards[index]) or may_have_gaps and pile.cards[index] == GOLF_NO_CARD):
            snprintf(
                message, GOLF_MAX_MESSAGE, "%s[%d] is %d, which is not a card.",
                name, index, <int>pile.cards[index],
            )
            return GOLF_BAD_POSITION
        copy[index] = <uint8_t>pile.cards[index]
    return GOLF_OK


cdef inline void make_board(
    Position* position, const Variant* variant, int stock_size
) noexcept nogil:
    cdef Board* board = &position.board
    cdef int index, card
    board.rules, board.left = &variant.rules, 0
    board.waste, board.stock_size = rank_of(position.waste), stock_size
    for index in range(variant.rules.slot_count):
        card = position.slots[variant.rules.callers_slot[index]]
        board.ranks[index] = rank_of(card)
        board.left |= bit(index) if card != GOLF_NO_CARD else 0
    for index in range(stock_size):
        board.stock[index] = rank_of(position.stock[index])
    index_board(board)


cdef inline int32_t check_tableau(
    const Position* position, const Variant* variant, char* message
) noexcept nogil:
    cdef const Board* board = &position.board
    cdef uint64_t wrong = gone_from_under(board.rules, board.left), above
    cdef int size = variant.rules.slot_count
    if wrong:
        above = board.rules.covered_by[lowest_bit(wrong)] & board.left
        return refuse(
            message, GOLF_BAD_POSITION, "slots[%d] is gone from under slots[%d].",
            variant.rules.callers_slot[lowest_bit(wrong)],
            variant.rules.callers_slot[lowest_bit(above)],
        )
    wrong = board.free & board.of_rank[0]
    if wrong:
        return refuse(
            message, GOLF_BAD_POSITION, "slots[%d] is a free card, so it cannot be unknown.",
            variant.rules.callers_slot[lowest_bit(wrong)], 0,
        )
    if not board.waste and (variant.has_waste or count_of_slots(position, size) < size):
        return refuse(message, GOLF_BAD_POSITION, "waste must be a card here.", 0, 0)
    return GOLF_OK


cdef inline int32_t find_unnamed(
    Position* position, const Variant* variant, char* message
) noexcept nogil:
    """Sets `unnamed`, and checks that the core can count every rank."""
    cdef const Board* board = &position.board
    cdef int named[CARD_CODES]
    cdef int in_play[RANKS]
    cdef int index, rank, suit, rest
    memset(named, 0, sizeof(named))
    for rank in range(RANKS):
        in_play[rank] = cards_of_rank(board, rank) + (0 < rank == board.waste)
    for index in range(variant.rules.slot_count):
        named[position.slots[index]] += 1
    for index in range(board.stock_size):
        named[position.stock[index]] += 1
        in_play[board.stock[index]] += 1
    for index in range(position.played_count):
        named[position.played[index]] += 1
    named[position.waste] += 1

    position.unnamed = 0
    for rank in range(1, RANKS):
        rest = variant.options.jokers if rank == JOKER else 0
        for suit in range(1, 1 if rank == JOKER else 5):
            rest += max(0, variant.options.decks - named[suit * GOLF_CLUBS + rank])
        # A card with no suit may be any of its rank.
        rest = max(0, rest - named[rank]) if in_play[0] or variant.leaves_cards_undealt else 0
        if in_play[rank] > MOST_OF_A_RANK or in_play[rank] + rest > MAX_COPIES:
            return refuse(
                message, GOLF_BAD_POSITION, "There are too many cards of rank %d: %d are in play.",
                rank, in_play[rank],
            )
        position.unnamed += rest * one_card(rank)
    if in_play[0] > count_cards(position.unnamed):
        return refuse(
            message, GOLF_BAD_POSITION, "%d cards are unknown, but the deck has only %d left.",
            in_play[0], count_cards(position.unnamed),
        )
    return GOLF_OK


cdef inline uint64_t face_down_slots(
    const Position* position, const Variant* variant
) noexcept nogil:
    cdef const Board* board = &position.board
    return board.left & (variant.face_down & ~board.free | board.of_rank[0])


cdef inline void make_view(
    const Position* position, const Variant* variant, View* view
) noexcept nogil:
    cdef const Board* board = &position.board
    cdef uint64_t face_down = face_down_slots(position, variant)
    cdef int index
    view.board, view.unseen = board[0], position.unnamed
    if not is_known(board):  # it is a player's notes, so each card that it names has been seen
        return
    for index in range(board.stock_size):
        view.unseen += one_card(board.stock[index])
    for index in range(variant.rules.slot_count):
        if face_down & bit(index):
            view.unseen += one_card(board.ranks[index])
    hide_all_but(&view.board, board.left & ~face_down)


cdef inline int32_t play_move(
    Position* position, const Variant* variant, int32_t move, char* message
) noexcept nogil:
    cdef Board* board = &position.board
    cdef int own = TURN
    if move != GOLF_TURN:
        if not 0 <= move < variant.rules.slot_count:
            return refuse(message, GOLF_ILLEGAL_MOVE, "There is no slot %d.", move, 0)
        own = variant.rules.own_slot[move]
    if not is_legal(board, own):
        return refuse(message, GOLF_ILLEGAL_MOVE, why_illegal(board, own), move, 0)
    if turns_up_an_unknown(board, own):
        return refuse(message, GOLF_NEEDS_UNKNOWN, "That move would turn up an unknown card.", 0, 0)

    if position.waste != GOLF_NO_CARD:
        position.played[position.played_count] = position.waste
        position.played_count += 1
    if own == TURN:
        position.waste = position.stock[0]
        memmove(position.stock, &position.stock[1], board.stock_size - 1)
    else:
        position.waste, position.slots[move] = position.slots[move], GOLF_NO_CARD
    make_move(board, own)
    return GOLF_OK


cdef inline const char* why_illegal(const Board* board, int move) noexcept nogil:
    if not board.left:
        return "The tableau is already cleared."
    if move == TURN:
        return "The stock is empty."
    if not board.left & bit(move):
        return "The card in slots[%d] is gone."
    if not board.free & bit(move):
        return "The card in slots[%d] is covered."
    return "The card in slots[%d] does not fit on the waste."


cdef inline bint turns_up_an_unknown(const Board* board, int move) noexcept nogil:
    if move == TURN:
        return not board.stock[0]
    return free_after(board.rules, board.left, board.free, move) & board.of_rank[0] != 0
