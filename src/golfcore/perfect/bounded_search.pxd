# A depth-first search that serves any board, and gives up wherever the supply bound lets it.
#
# A position is a tableau and a waste rank. Coming to it again with no fewer turns used can lead
# nowhere new, and a hash table cuts that off.

from libc.stdint cimport uint64_t

from golfcore.model.bits cimport bit, count_bits, highest_bit, lowest_bit
from golfcore.model.board cimport TURN, Board
from golfcore.model.line cimport Line, add_move
from golfcore.model.ranks cimport RankCounts, one_card
from golfcore.model.rules cimport free_after
from golfcore.perfect.supply_bound.bound cimport OneBound, must_stay, open_bound, tableau_ranks
from golfcore.perfect.supply_bound.kernel cimport Supply
from golfcore.perfect.twins cimport key_after, worth_trying
from golfcore.runtime.budget cimport Budget, give_back, spend
from golfcore.runtime.hash_table cimport Entry, HashTable, find, open_table


cdef struct Target:
    int most_turns
    int to_beat  # only a line that leaves fewer cards than this counts
    int enough  # one that leaves only so many ends the search


cdef struct BoundedSearch:
    const Board* board
    Budget* budget
    Target target
    HashTable visited  # by key (see twins.pxd) and waste: its most turns to spare, plus one
    Line* best
    # Where it stands:
    Line line
    int cards
    RankCounts ranks  # of those cards
    OneBound bound


cdef inline bint cannot_be_cleared(const Board* board, Budget* budget) noexcept nogil:
    """Whether the supply bound alone shows that."""
    cdef OneBound bound
    open_bound(&bound, board, board.stock_size, budget.workspace.path)
    return must_stay(&bound, tableau_ranks(board), board.waste, 1)


cdef inline bint leave_fewest(
    const Board* board, Target target, Line* line, Budget* budget
) noexcept nogil:
    """Finds the line within the target that leaves fewest cards. Says whether there is one."""
    cdef BoundedSearch search
    search.board, search.budget, search.target, search.best = board, budget, target, line
    search.cards, search.ranks = count_bits(board.left), tableau_ranks(board)
    search.line.length = line.length = 0
    open_table(&search.visited, budget)
    open_bound(&search.bound, board, target.most_turns, budget.workspace.path)
    visit(&search, board.left, board.free, board.left, board.waste, 0)
    give_back(budget, search.visited.entries)
    return search.target.to_beat < target.to_beat


cdef inline bint visit(
    BoundedSearch* search, uint64_t left, uint64_t free, uint64_t key, int waste, int turns
) noexcept nogil:
    """Searches on from a position, and says whether the whole search is done."""
    cdef const Board* board = search.board
    cdef int length = search.line.length, spare_turns = search.target.most_turns - turns, slot
    cdef unsigned untried = 0xFFFF, ranks
    cdef uint64_t choices
    if search.cards < search.target.to_beat:
        search.target.to_beat = search.cards
        search.best[0] = search.line
    if search.target.to_beat <= search.target.enough:
        return True
    if not spare_turns and not free & board.fitting[waste]:
        return False
    cdef Entry* entry = find(&search.visited, key, waste)
    if <int>entry.value > spare_turns:
        return False
    entry.value = spare_turns + 1

    cdef Supply supply = search.bound.supply
    while not must_stay(&search.bound, search.ranks, waste, search.target.to_beat):
        spend(search.budget, 300)
        # A rank that could be played before a turn gains nothing by waiting for it: the same card
        # ends up on the waste, with less stock. That is as true of a joker.
        ranks = untried & board.rules.takes[waste]
        untried ^= ranks
        choices = 0
        while ranks:
            choices |= worth_trying(board, free, lowest_bit(ranks))
            ranks &= ranks - 1
        while choices:
            slot = highest_bit(choices)
            choices ^= bit(slot)
            if play(search, left, free, key, slot, turns):
                return True
        if turns == search.target.most_turns:
            break
        waste = board.stock[turns]
        search.bound.supply.hosts[waste] -= 1
        turns += 1
        add_move(&search.line, TURN)
    search.bound.supply = supply
    search.line.length = length
    return False


cdef inline bint play(
    BoundedSearch* search, uint64_t left, uint64_t free, uint64_t key, int slot, int turns
) noexcept nogil:
    cdef int rank = search.board.ranks[slot]
    add_move(&search.line, slot)
    search.cards -= 1
    search.ranks -= one_card(rank)
    free = free_after(search.board.rules, left, free, slot)
    if visit(search, left ^ bit(slot), free, key_after(search.board, key, slot), rank, turns):
        return True
    search.ranks += one_card(rank)
    search.cards += 1
    search.line.length -= 1
    return False
