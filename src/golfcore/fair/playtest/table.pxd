# A simulated game in progress, as its player finds it.

from libc.stdint cimport uint64_t

from golfcore.frozen.chance cimport random_below
from golfcore.model.bits cimport count_bits, lowest_bit
from golfcore.model.board cimport Board


cdef struct Table:
    const Board* board  # as it was dealt. A player looks only at the slots in sight
    uint64_t left, free, in_sight
    int waste, stock_size
    uint64_t seed
    int work  # the plays that the player has tried in its head


cdef inline uint64_t playable(const Table* table) noexcept nogil:
    return table.free & table.board.fitting[table.waste]


cdef inline bint happens(Table* table, int percent) noexcept nogil:
    return random_below(&table.seed, 100) < percent


cdef inline int any_of(Table* table, uint64_t slots) noexcept nogil:
    """One of them, each as likely as another."""
    if slots & (slots - 1):
        for _ in range(random_below(&table.seed, count_bits(slots))):
            slots &= slots - 1
    return lowest_bit(slots)
