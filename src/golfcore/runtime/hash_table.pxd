# The hash table in which searches remember the positions that they have seen. It grows with the
# search, so that a small one stays in the cache.

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport scatter
from golfcore.runtime.budget cimport Budget, give_back, spend, take


cdef struct Entry:
    uint64_t key  # whole, so that a match is never a coincidence; 0 marks an unused entry
    uint32_t tag  # the rest of the key
    uint32_t value


cdef struct HashTable:
    Budget* budget
    Entry* entries
    size_t capacity, count
    int bits  # the capacity is 2 to this power


cdef inline void open_table(HashTable* table, Budget* budget) noexcept nogil:
    table[0] = HashTable(budget, NULL, 0, 0, 0)
    grow(table, 8)


cdef inline Entry* find(HashTable* table, uint64_t key, uint32_t tag) noexcept nogil:
    """The entry for a non-zero key, whose value starts at 0. It is good until the next call."""
    if 2 * table.count > table.capacity:
        # Fourfold steps save rehashing while memory is no concern.
        grow(table, table.bits + (2 if table.capacity < 1 << 18 else 1))
    cdef Entry* entry = place_of(table, key, tag)
    if not entry.key:
        entry.key = key
        entry.tag = tag
        table.count += 1
    return entry


cdef inline void grow(HashTable* table, int bits) noexcept nogil:
    cdef Entry* old = table.entries
    cdef size_t old_capacity = table.capacity, used = 0, index
    cdef size_t capacity = (<size_t>1) << bits
    table.entries = <Entry*>take(table.budget, <double>capacity * sizeof(Entry))
    table.capacity = capacity
    table.bits = bits
    for index in range(0, capacity, 256):
        spend(table.budget, 2000)
        memset(&table.entries[index], 0, 256 * sizeof(Entry))
    for index in range(old_capacity):  # packs them together, with no branch to mispredict
        old[used] = old[index]
        used += old[used].key != 0
    for index in range(used):
        if index % 256 == 0:
            spend(table.budget, 4000)
        place_of(table, old[index].key, old[index].tag)[0] = old[index]
    if old:
        give_back(table.budget, old)


cdef inline Entry* place_of(HashTable* table, uint64_t key, uint32_t tag) noexcept nogil:
    cdef size_t index = scatter(key + tag * 0xD6E8FEB86659FD93ULL, table.bits)
    cdef Entry* entry = &table.entries[index]
    while entry.key and (entry.key != key or entry.tag != tag):
        index = (index + 1) & (table.capacity - 1)
        entry = &table.entries[index]
    return entry
