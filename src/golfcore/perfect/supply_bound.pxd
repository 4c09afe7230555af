# The supply bound: every card played needs a card of its own to lie on, of a rank that takes it.

from libc.stdint cimport uint16_t

from golfcore.model.bits cimport lowest_bit
from golfcore.model.board cimport Board, cards_of_rank
from golfcore.model.ranks cimport JOKER, KING, RANKS, rank_above


cdef struct Supply:
    int wanted[RANKS]  # by rank, the tableau cards
    int host_cards[RANKS]  # by rank, the cards to lie on: tableau, stock and top of the waste


cdef inline void count_supply(Supply* supply, const Board* board, int most_turns) noexcept nogil:
    cdef int index
    for index in range(RANKS):
        supply.host_cards[index] = supply.wanted[index] = cards_of_rank(board, index)
    supply.host_cards[board.waste] += 1
    for index in range(most_turns):
        supply.host_cards[board.stock[index]] += 1


cdef inline int must_stay(const Supply* supply, const uint16_t* takes) noexcept nogil:
    # How many tableau cards no line can play.
    return max(shortfall(supply, takes), out_of_reach(supply, takes))


cdef inline int out_of_reach(const Supply* supply, const uint16_t* takes) noexcept nogil:
    # A run starts on the waste or a stock card, and cannot cross a rank that has run out. A joker
    # needs no case of its own: in `takes` it is a rank that neighbours every other.
    cdef unsigned present = 0, fresh = 0
    cdef int rank, stranded = 0
    for rank in range(RANKS):
        present |= (supply.wanted[rank] > 0) << rank
        fresh |= takes[rank] if supply.host_cards[rank] > supply.wanted[rank] else 0
    while fresh & present:
        rank = lowest_bit(fresh & present)
        present ^= 1 << rank
        fresh |= takes[rank]
    while present:
        stranded += supply.wanted[lowest_bit(present)]
        present &= present - 1
    return stranded


cdef inline int shortfall(const Supply* supply, const uint16_t* takes) noexcept nogil:
    # How many tableau cards must be left over, however the hosts are shared out.
    #
    # A host serves the ranks on either side of it, so going up in steps of two passes every rank
    # and comes round. Once the scarcest host's cards are split between its two sides, the ring
    # is a path, on which it is best to serve each rank in turn from what is behind it first.
    cdef int start = 1, best = 1 << 30, host, rank, upward, spare, stranded, need, given
    for host in range(2, KING + 1):
        if supply.host_cards[host] < supply.host_cards[start]:
            start = host
    for upward in range(supply.host_cards[start] + 1):
        host = start
        spare = upward
        stranded = 0
        for _ in range(KING):
            rank = rank_above(host)
            need = supply.wanted[rank]
            if takes[host] >> rank & 1:
                need = max(0, need - spare)
            host = rank_above(rank)
            spare = supply.host_cards[host] - (upward if host == start else 0)
            given = min(need, spare) if takes[host] >> rank & 1 else 0
            spare -= given
            stranded += need - given
        best = min(best, stranded)
        if not best:
            break
    # Jokers are left off the ring, which only ever lowers the bound: each is taken to need no
    # host, and to be the host of one card that had none. An empty waste, too, takes at most one.
    return max(0, best - supply.host_cards[JOKER] - supply.host_cards[0])
