# The hash table in which searches remember the positions that they have seen. It grows with the
# search, so that a small one stays in the cache.

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport bit, highest_bit, scatter
from golfcore.runtime.budget cimport Budget, give_back, size_of, spend, take


cdef struct Entry:
    uint64_t key  # whole, so that a match is never a coincidence; 0 marks an unused entry
    uint32_t tag  # the rest of the key
    uint32_t value


cdef struct SmallEntry:
    # Half the size, for the two-ended search, which runs its own table of these.
    uint32_t key
    uint32_t value


ctypedef fused AnyEntry:
    Entry
    SmallEntry


cdef struct HashTable:
    Budget* budget
    Entry* entries
    int bits  # there are 2 to this power
    size_t count  # of those in use


cdef inline void open_table(HashTable* table, Budget* budget) noexcept nogil:
    open_table_for(table, 0, budget)


cdef inline void open_table_for(HashTable* table, size_t count, Budget* budget) noexcept nogil:
    """With room for so many before it must grow."""
    table[0] = HashTable(budget, NULL, 2 + highest_bit(count | 64), 0)
    table.entries = regrow(table.entries, table.bits, &table.count, budget)


cdef inline Entry* find(HashTable* table, uint64_t key, uint32_t tag) noexcept nogil:
    """The entry for a non-zero key, whose value starts at 0. It is good until the next call."""
    if table.count > bit(table.bits - 1):
        table.bits += 2 if table.bits < 18 else 1  # large steps, while memory is no concern
        table.entries = regrow(table.entries, table.bits, &table.count, table.budget)
    cdef Entry* entry = entry_for(table.entries, table.bits, key, tag)
    if not entry.key:
        entry.key = key
        entry.tag = tag
        table.count += 1
    return entry


cdef inline Entry* entry_for(Entry* entries, int bits, uint64_t key, uint32_t tag) noexcept nogil:
    """The entry that has this key, or else the unused one where it belongs."""
    cdef size_t index = scatter(key + tag * 0xD6E8FEB86659FD93ULL, bits)
    while entries[index].key and (entries[index].key != key or entries[index].tag != tag):
        index = (index + 1) & ((<size_t>1 << bits) - 1)
    return &entries[index]


cdef inline size_t first_small_index(uint32_t key, int bits) noexcept nogil:
    return <uint32_t>(key * 0x9E3779B1u) >> (32 - bits)


cdef inline SmallEntry* small_entry_for(SmallEntry* entries, int bits, uint32_t key) noexcept nogil:
    # "Is it in use, and by another?" is asked as one question, whose answer is seldom yes.
    cdef size_t index = first_small_index(key, bits)
    while min(entries[index].key, entries[index].key ^ key):
        index = (index + 1) & ((<size_t>1 << bits) - 1)
    return &entries[index]


cdef inline AnyEntry* regrow(AnyEntry* old, int bits, size_t* count, Budget* budget) noexcept nogil:
    """Moves the entries that have a value to a new table, and counts them. `old` may be NULL."""
    cdef AnyEntry* entries = <AnyEntry*>take(budget, <double>bit(bits) * sizeof(AnyEntry))
    cdef size_t used = 0, index
    for index in range(0, <size_t>bit(bits), 256):
        spend(budget, 32 * sizeof(AnyEntry))
        memset(&entries[index], 0, 256 * sizeof(AnyEntry))
    for index in range(size_of(old) // sizeof(AnyEntry)):  # packs them, without a branch
        old[used] = old[index]
        used += old[used].value != 0
    for index in range(used):
        if index % 256 == 0:
            spend(budget, 256 * sizeof(AnyEntry))
        if AnyEntry is Entry:
            entry_for(entries, bits, old[index].key, old[index].tag)[0] = old[index]
        else:
            small_entry_for(entries, bits, old[index].key)[0] = old[index]
    if old:
        give_back(budget, old)
    count[0] = used
    return entries
