"""The hash table in which searches remember the positions that they have seen."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport scatter
from golfcore.runtime.budget cimport Budget, Buffer, swap_contents


@cython.final
cdef class HashTable:
    def __cinit__(self, Budget budget not None):
        self.memory = Buffer(budget, True)
        self.spare = Buffer(budget, True)
        self.grow(8)

    cdef Entry* find(self, uint64_t key, uint32_t tag) except NULL nogil:
        if 2 * self.count > self.capacity:
            # Fourfold steps save rehashing while memory is no concern.
            self.grow(self.bits + (2 if self.capacity < 1 << 18 else 1))
        cdef Entry* entry = place_of(self, key, tag)
        if not entry.key:
            entry.key = key
            entry.tag = tag
            self.count += 1
        return entry

    cdef int grow(self, int bits) except -1 nogil:
        cdef Entry* old = self.entries
        cdef size_t old_capacity = self.capacity, used = 0, index
        cdef size_t capacity = (<size_t>1) << bits
        self.entries = <Entry*>self.spare.resize(<double>capacity * sizeof(Entry))
        self.capacity = capacity
        self.bits = bits
        for index in range(0, capacity, 256):
            self.memory.budget.spend(2000)
            memset(&self.entries[index], 0, 256 * sizeof(Entry))
        for index in range(old_capacity):  # packs them together, with no branch to mispredict
            old[used] = old[index]
            used += old[used].key != 0
        for index in range(used):
            if index % 256 == 0:
                self.memory.budget.spend(4000)
            place_of(self, old[index].key, old[index].tag)[0] = old[index]
        swap_contents(self.memory, self.spare)
        self.spare.resize(0)
        return 0


cdef inline Entry* place_of(HashTable table, uint64_t key, uint32_t tag) noexcept nogil:
    cdef size_t index = scatter(key + tag * 0xD6E8FEB86659FD93ULL, table.bits)
    cdef Entry* entry = &table.entries[index]
    while entry.key and (entry.key != key or entry.tag != tag):
        index = (index + 1) & (table.capacity - 1)
        entry = &table.entries[index]
    return entry
