# Seeded chance in integer arithmetic, so that every machine gets the same games.

from libc.stdint cimport uint64_t


cdef inline int random_below(uint64_t* seed, int count) noexcept nogil:
    # SplitMix64.
    seed[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t mixed = (seed[0] ^ seed[0] >> 30) * 0xBF58476D1CE4E5B9ULL
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL
    return <int>((mixed >> 32) * count >> 32)
