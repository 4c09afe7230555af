# A casual player starts the longest of the short runs in sight, and among equals takes the card
# with most under it. A tie goes by chance, so the order of the slots means nothing.

from libc.stdint cimport uint64_t

from golfcore.fair.playtest.table cimport Table, any_of, happens, playable
from golfcore.model.bits cimport bit, count_bits, lowest_bit
from golfcore.model.board cimport TURN, Board
from golfcore.model.ranks cimport JOKER
from golfcore.model.rules cimport MAX_SLOTS, free_after


cdef enum:
    LONGEST_SEEN = 4  # cards in a run
    SLIP_PERCENT = 20  # how often it takes any card that fits


cdef inline int casual_move(Table* table) noexcept nogil:
    cdef uint64_t slots = playable(table), best_slots = 0
    cdef int best = 0, slot, worth
    if not slots:
        return TURN
    if slots & ~table.board.of_rank[JOKER]:  # a joker is saved for when nothing else fits
        slots &= ~table.board.of_rank[JOKER]
    if not slots & (slots - 1) or happens(table, SLIP_PERCENT):
        return any_of(table, slots)
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        worth = MAX_SLOTS * longest_run(table, table.left, table.free, slot, LONGEST_SEEN)
        worth += count_bits(table.board.rules.under[slot])
        if worth > best:
            best, best_slots = worth, 0
        if worth == best:
            best_slots |= bit(slot)
    return any_of(table, best_slots)


cdef inline int longest_run(
    Table* table, uint64_t left, uint64_t free, int slot, int most
) noexcept nogil:
    """The length, up to `most`, of the longest run in sight that starts on a slot."""
    cdef const Board* board = table.board
    cdef uint64_t onward
    cdef int longest = 1
    if most == 1:
        return 1
    table.work += 1
    free = free_after(board.rules, left, free, slot)
    left ^= bit(slot)
    onward = free & table.in_sight & board.fitting[board.ranks[slot]]
    while onward and longest < most:
        longest = max(longest, 1 + longest_run(table, left, free, lowest_bit(onward), most - 1))
        onward &= onward - 1
    return longest
