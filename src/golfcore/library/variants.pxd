# A caller's variant.

from libc.stdint cimport int32_t, uint64_t
from libc.string cimport memset

from golfcore.frozen.dealer cimport MAX_DECKS, MAX_JOKERS, Dealer
from golfcore.library.checks cimport check_array, check_range, refuse
from golfcore.library.header cimport (
    GOLF_ACE_FIRST,
    GOLF_ALL_THE_REST,
    GOLF_BAD_VARIANT,
    GOLF_DEAD_KING,
    GOLF_EMPTY_WASTE,
    GOLF_FACE_DOWN,
    GOLF_OK,
    GOLF_TURN_FIRST,
    GOLF_WRAP,
)
from golfcore.model.bits cimport bit, count_bits, first_bits, lowest_bit
from golfcore.model.rules cimport MAX_SLOTS, Rules, set_fits
from golfcore.model.slot_order cimport as_own, order_slots


cdef struct Options:
    int32_t flags, decks, jokers, stock


cdef struct Variant:
    Options options  # with the stock's size worked out
    bint has_waste
    bint leaves_cards_undealt
    int columns  # or for a layout, its slots. A move's number is its slot modulo this
    Rules rules
    uint64_t face_down  # the slots whose cards lie so while they are covered


cdef inline int32_t read_columns(
    Variant* variant, int columns, int depth, Options options, char* message
) noexcept nogil:
    cdef uint64_t covered_by[MAX_SLOTS]
    cdef int slot
    cdef int32_t status = (
        check_range(message, GOLF_BAD_VARIANT, "columns", columns, 1, MAX_SLOTS)
        or check_range(message, GOLF_BAD_VARIANT, "depth", depth, 1, MAX_SLOTS)
        or check_range(message, GOLF_BAD_VARIANT, "columns * depth", columns * depth, 1, MAX_SLOTS)
    )
    if status:
        return status
    for slot in range(columns * depth):
        covered_by[slot] = bit(slot + columns) if slot + columns < columns * depth else 0
    variant.columns = columns
    return read_covers(variant, covered_by, columns * depth, message) or (
        read_options(variant, options, message)
    )


cdef inline int32_t read_layout(
    Variant* variant, int slots, const int32_t* covers, int pairs, Options options, char* message
) noexcept nogil:
    cdef uint64_t covered_by[MAX_SLOTS]
    cdef int index
    cdef int32_t status = (
        check_range(message, GOLF_BAD_VARIANT, "slot_count", slots, 1, MAX_SLOTS)
        or check_range(message, GOLF_BAD_VARIANT, "pair_count", pairs, 0, MAX_SLOTS * MAX_SLOTS)
        or check_array(message, "covers", covers, pairs)
    )
    if status:
        return status
    memset(covered_by, 0, sizeof(covered_by))
    for index in range(2 * pairs):
        if not 0 <= covers[index] < slots:
            return refuse(
                message, GOLF_BAD_VARIANT, "covers[%d] is %d, and there is no such slot.",
                index, covers[index],
            )
    for index in range(pairs):
        covered_by[covers[2 * index]] |= bit(covers[2 * index + 1])
    variant.columns = slots
    return read_covers(variant, covered_by, slots, message) or (
        read_options(variant, options, message)
    )


cdef inline int32_t read_covers(
    Variant* variant, const uint64_t* covered_by, int count, char* message
) noexcept nogil:
    cdef uint64_t stuck = order_slots(&variant.rules, covered_by, count)
    return refuse_cycle(covered_by, stuck, message) if stuck else <int32_t>GOLF_OK


cdef inline int32_t refuse_cycle(
    const uint64_t* covered_by, uint64_t stuck, char* message
) noexcept nogil:
    # Each stuck slot is covered by another, so going up for long enough ends in a cycle.
    cdef int slot = lowest_bit(stuck)
    for _ in range(MAX_SLOTS):
        slot = lowest_bit(covered_by[slot] & stuck)
    return refuse(
        message, GOLF_BAD_VARIANT, "The covers make a cycle, in which slot %d is covered by %d.",
        slot, lowest_bit(covered_by[slot] & stuck),
    )


cdef inline int32_t read_options(Variant* variant, Options options, char* message) noexcept nogil:
    cdef int flags = options.flags, slots = variant.rules.slot_count
    cdef int32_t status = (
        check_range(message, GOLF_BAD_VARIANT, "rules", flags, 0, 2 * GOLF_ACE_FIRST - 1)
        or check_range(message, GOLF_BAD_VARIANT, "decks", options.decks, 1, MAX_DECKS)
        or check_range(message, GOLF_BAD_VARIANT, "jokers", options.jokers, 0, MAX_JOKERS)
    )
    if status:
        return status
    if count_bits(flags & (GOLF_EMPTY_WASTE | GOLF_TURN_FIRST | GOLF_ACE_FIRST)) > 1:
        return refuse(message, GOLF_BAD_VARIANT, "The rules start the waste in two ways.", 0, 0)
    variant.has_waste = not flags & (GOLF_EMPTY_WASTE | GOLF_TURN_FIRST)
    cdef int cards = 52 * options.decks + options.jokers, rest = cards - slots - variant.has_waste
    if rest < 0:
        return refuse(
            message, GOLF_BAD_VARIANT, "A deal takes %d cards, but there are only %d.",
            cards - rest, cards,
        )
    if options.stock == GOLF_ALL_THE_REST:
        options.stock = rest
    if flags & GOLF_TURN_FIRST and not options.stock:
        return refuse(message, GOLF_BAD_VARIANT, "To turn first, there must be a stock.", 0, 0)
    variant.options, variant.leaves_cards_undealt = options, options.stock < rest
    variant.face_down = first_bits(slots) if flags & GOLF_FACE_DOWN else 0
    set_fits(&variant.rules, flags & GOLF_WRAP, flags & GOLF_DEAD_KING, flags & GOLF_TURN_FIRST)
    return check_range(message, GOLF_BAD_VARIANT, "stock", options.stock, 0, rest)


cdef inline int32_t read_face_down(
    Variant* variant, const int32_t* slots, int count, char* message
) noexcept nogil:
    cdef uint64_t face_down = 0
    cdef int index
    cdef int32_t status = check_array(message, "slots", slots, count)
    if status:
        return status
    for index in range(count):
        if not 0 <= slots[index] < variant.rules.slot_count:
            return refuse(
                message, GOLF_BAD_VARIANT, "slots[%d] is %d, and there is no such slot.",
                index, slots[index],
            )
        face_down |= bit(slots[index])
    variant.face_down = as_own(&variant.rules, face_down)
    return GOLF_OK


cdef inline Dealer dealer_for(const Variant* variant) noexcept nogil:
    return Dealer(
        rules=&variant.rules,
        decks=variant.options.decks,
        size=52 * variant.options.decks + variant.options.jokers,
        stock_size=variant.options.stock,
        has_waste=variant.has_waste,
        starts_on_ace=variant.options.flags & GOLF_ACE_FIRST != 0,
    )
