# A quick look for a clear: play one more card in each of the most promising lines, and repeat.
#
# A clear that it finds is a real line. Finding none proves nothing.

from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport bit, count_bits, lowest_bit
from golfcore.model.board cimport Board, cards_of_rank
from golfcore.model.ranks cimport RANKS
from golfcore.model.rules cimport MAX_SLOTS, fits, free_after
from golfcore.model.turn_table cimport TurnTable, full_value, tabulate_turns
from golfcore.runtime.budget cimport Budget, give_back, spend, take
from golfcore.frozen.cheapest cimport Cutoff, find_cutoff


cdef enum:
    NARROW = 16  # the lines kept on the first try,
    WIDE = 1024  # and on the second
    TURN_COST = 16
    SCARCITY_WORTH = 32
    COVER_WORTH = 4


cdef struct LineEnd:
    uint64_t left
    uint64_t free
    int32_t cost
    uint8_t slot  # the card played last
    uint8_t waste
    uint8_t value  # the stock left, plus one


cdef struct CardBeam:
    const Board* board
    int width
    LineEnd* kept
    LineEnd* candidates
    int32_t* costs  # of the candidates
    int32_t* seen  # by hash, a kept line that may be at the same position
    int seen_bits
    TurnTable turns
    int worth[MAX_SLOTS]


cdef inline bint card_beam_clears(const Board* board, Budget* budget) noexcept nogil:
    cdef CardBeam beam
    beam.board = board
    tabulate_turns(&beam.turns, board)
    weigh_cards(board, beam.worth)
    return clears_at_width(&beam, NARROW, budget) or clears_at_width(&beam, WIDE, budget)


cdef inline void weigh_cards(const Board* board, int* worth) noexcept nogil:
    """A card is worth taking early if few cards take it, or if it covers such cards."""
    cdef int scarcity[RANKS]
    cdef int rank, slot, index, host_cards
    cdef uint64_t beneath
    scarcity[0] = 0
    for rank in range(1, RANKS):
        host_cards = count_bits(board.left & board.fitting[rank])
        for index in range(board.stock_size):
            host_cards += fits(board.rules, rank, board.stock[index])
        scarcity[rank] = SCARCITY_WORTH * cards_of_rank(board, rank) // (1 + host_cards)
    for slot in range(board.rules.slot_count):
        worth[slot] = scarcity[board.ranks[slot]]
        beneath = board.rules.covers[slot]
        if beneath:
            worth[slot] += COVER_WORTH + worth[lowest_bit(beneath)] * 3 // 8


cdef inline bint clears_at_width(CardBeam* beam, int width, Budget* budget) noexcept nogil:
    cdef const Board* board = beam.board
    cdef size_t most = width * (1 + count_bits(board.left))
    cdef int count = 1
    beam.width, beam.seen_bits = width, lowest_bit(16 * width)
    beam.kept = <LineEnd*>take(budget, most * (sizeof(LineEnd) + 4) + (4 << beam.seen_bits))
    beam.candidates = beam.kept + width
    beam.costs = <int32_t*>(beam.kept + most)
    beam.seen = beam.costs + most
    memset(beam.seen, 0, 4 << beam.seen_bits)

    beam.kept[0] = LineEnd(board.left, board.free, 0, 0, board.waste, full_value(board))
    while count and beam.kept[0].left:
        spend(budget, 100 * count)
        count = keep_cheapest(beam, extend(beam, count))
    give_back(budget, beam.kept)
    return count > 0


cdef inline int extend(CardBeam* beam, int count) noexcept nogil:
    """Makes a candidate of each way to play one more card. Gives their count."""
    cdef int made = 0, index, slot, rank, value, cost
    cdef uint64_t choices, fitting
    cdef LineEnd end
    for index in range(count):
        end = beam.kept[index]
        choices = end.free
        fitting = beam.board.fitting[end.waste]
        while choices:
            slot = lowest_bit(choices)
            choices &= choices - 1
            rank = beam.board.ranks[slot]
            value = end.value if fitting & bit(slot) else beam.turns.after[end.value][rank]
            cost = end.cost + TURN_COST * (end.value - value) - beam.worth[slot]
            beam.candidates[made] = LineEnd(end.left ^ bit(slot), end.free, cost, slot, rank, value)
            beam.costs[made] = cost
            made += value != 0
    return made


cdef inline int keep_cheapest(CardBeam* beam, int count) noexcept nogil:
    cdef Cutoff cutoff = find_cutoff(beam.costs, count, beam.width)
    cdef int kept = 0, index, excess
    cdef LineEnd* end
    for index in range(count):
        end = &beam.candidates[index]
        excess = end.cost - cutoff.least
        if excess < cutoff.excess or excess == cutoff.excess and cutoff.ties:
            if is_new(beam, end, kept):
                cutoff.ties -= excess == cutoff.excess
                end.free = free_after(beam.board.rules, end.left, end.free, end.slot)
                beam.kept[kept] = end[0]
                kept += 1
    return kept


cdef inline bint is_new(CardBeam* beam, const LineEnd* end, int kept) noexcept nogil:
    # A hash of its own, since collisions decide which twins are kept.
    cdef uint64_t key = end.left + end.waste
    cdef uint64_t mixed = (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL
    cdef int32_t* seen = &beam.seen[mixed >> (64 - beam.seen_bits)]
    cdef const LineEnd* twin = &beam.kept[seen[0]]
    if seen[0] < kept and twin.left == end.left and twin.waste == end.waste:
        return twin.value < end.value
    seen[0] = kept
    return True
