# Which slots a set of cards holds back, without a loop over the cards.
#
# Going forward a card holds back those that it covers, and going backward those that cover it. In
# columns each is the same distance away, so one rotation of the mask gives them all. In a layout,
# each byte of the mask is looked up in a table.

from libc.stdint cimport uint64_t

from golfcore.model.bits cimport bit, lowest_bit, rotated_up


cdef struct Blocking:
    int bytes_used  # of a mask; or 0 if there is only one distance
    uint64_t blockers  # if so, the slots that hold any back,
    unsigned distance  # and that distance
    uint64_t by_byte[8][256]


cdef inline void tabulate_blocking(
    Blocking* blocking, const uint64_t* blocks, int slot_count
) noexcept nogil:
    """`blocks` has, for each slot, those that it holds back."""
    cdef uint64_t distances = 0
    cdef uint64_t* table
    cdef int slot, index
    blocking.blockers = 0
    for slot in range(slot_count):
        distances |= rotated_up(blocks[slot], -slot)
        blocking.blockers |= bit(slot) if blocks[slot] else 0
    blocking.distance = lowest_bit(distances | bit(63))
    blocking.bytes_used = (slot_count + 7) // 8 if distances & (distances - 1) else 0
    for slot in range(min(slot_count, 8 * blocking.bytes_used)):
        table = blocking.by_byte[slot // 8]
        table[0] = 0
        for index in range(1 << slot % 8):
            table[index + (1 << slot % 8)] = table[index] | blocks[slot]


cdef inline uint64_t held_back(
    const Blocking* blocking, uint64_t cards, int bytes_used
) noexcept nogil:
    """`bytes_used` is the blocking's own. A caller that gives a constant gets a faster loop."""
    cdef uint64_t held = 0
    cdef int byte
    if not bytes_used:
        return rotated_up(cards & blocking.blockers, blocking.distance)
    for byte in range(bytes_used):
        held |= blocking.by_byte[byte][cards >> 8 * byte & 255]
    return held
