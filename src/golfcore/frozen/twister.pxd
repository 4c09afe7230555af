# Matsumoto and Nishimura's Mersenne Twister, seeded and read as Python's `random.Random` does it.

from libc.stdint cimport uint32_t, uint64_t


cdef enum:
    WORDS = 624
    SHIFT = 397


cdef struct Twister:
    uint32_t words[WORDS]
    int next


cdef inline void seed_twister(Twister* twister, uint64_t low, uint32_t high) noexcept nogil:
    cdef uint32_t key[3]
    key[0], key[1], key[2] = <uint32_t>low, <uint32_t>(low >> 32), high
    cdef uint32_t* words = twister.words
    cdef uint32_t key_size = 3 if high else 2 if key[1] else 1, part = 0, mixed = 19650218u, at = 1
    cdef int step
    for step in range(WORDS):
        words[step] = mixed
        mixed = 1812433253u * (mixed ^ mixed >> 30) + <uint32_t>step + 1
    mixed = words[0]
    for step in range(2 * WORDS - 1):
        mixed ^= mixed >> 30
        if step < WORDS:
            mixed = (words[at] ^ mixed * 1664525u) + key[part] + part
            part = part + 1 if part + 1 < key_size else 0
        else:
            mixed = (words[at] ^ mixed * 1566083941u) - at
        words[at] = mixed
        at = at + 1 if at + 1 < WORDS else 1
    words[0] = 0x80000000u
    twister.next = 0


cdef inline uint32_t next_word(Twister* twister) noexcept nogil:
    # Renews one word at a time, since a shuffle reads only the first few.
    cdef int at = twister.next, after = (at + 1) % WORDS
    cdef uint32_t word = twister.words[at] & 0x80000000u | twister.words[after] & 0x7FFFFFFFu
    word = twister.words[(at + SHIFT) % WORDS] ^ word >> 1 ^ (word & 1) * 0x9908B0DFu
    twister.words[at], twister.next = word, after
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680u
    word ^= word << 15 & 0xEFC60000u
    return word ^ word >> 18


cdef inline double next_fraction(Twister* twister) noexcept nogil:
    cdef uint64_t upper = next_word(twister) >> 5
    return <double>(upper << 26 | next_word(twister) >> 6) / 9007199254740992.0
