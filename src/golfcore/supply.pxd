# The supply bound: every card played needs a card of its own to lie on, of a rank that takes it.

from libc.stdint cimport uint16_t

from golfcore.model cimport KING, RANKS


cdef struct Supply:
    int wanted[RANKS]  # by rank, the tableau cards
    int hosts[RANKS]  # by rank, the cards to lie on: the tableau, the stock and the waste's top


cdef inline int rank_above(int rank) noexcept nogil:
    return 1 if rank == KING else rank + 1


cdef inline int rank_below(int rank) noexcept nogil:
    return KING if rank == 1 else rank - 1


cdef inline int shortfall(const Supply* supply, const uint16_t* takes) noexcept nogil:
    # How many tableau cards must be left over, however the hosts are shared out.
    #
    # A host serves the ranks on either side of it, so going up in steps of two passes every rank
    # and comes round. Once the scarcest host's cards are split between its two sides, the ring
    # is a path, on which it is best to serve each rank in turn from what is behind it first.
    cdef int start = 1, best = 1 << 30, host, rank, upward, spare, stranded, need, given
    for host in range(2, RANKS):
        if supply.hosts[host] < supply.hosts[start]:
            start = host
    for upward in range(supply.hosts[start] + 1):
        host = start
        spare = upward
        stranded = 0
        for _ in range(KING):
            rank = rank_above(host)
            need = supply.wanted[rank]
            if takes[host] >> rank & 1:
                need = max(0, need - spare)
            host = rank_above(rank)
            spare = supply.hosts[host] - (upward if host == start else 0)
            given = min(need, spare) if takes[host] >> rank & 1 else 0
            spare -= given
            stranded += need - given
        best = min(best, stranded)
        if not best:
            break
    return best
