# A novice takes any card that fits, and now and then misses one.

from libc.stdint cimport uint64_t

from golfcore.fair.playtest.table cimport Table, any_of, happens, playable
from golfcore.model.bits cimport bit
from golfcore.model.board cimport TURN


cdef enum:
    MISS_PERCENT = 10


cdef inline int novice_move(Table* table) noexcept nogil:
    cdef uint64_t slots = playable(table)
    # With no stock to turn, anyone looks again.
    if slots and table.stock_size and happens(table, MISS_PERCENT):
        slots ^= bit(any_of(table, slots))
    return any_of(table, slots) if slots else <int>TURN
