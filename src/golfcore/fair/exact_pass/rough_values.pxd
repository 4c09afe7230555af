# Rough worths (see backward_pass.pxd) for every tableau, from a much simpler game.
#
# In it each turn is a fresh draw from the same cards, so only the number of turns left matters.
# That alone would be strokes too gloomy, since in a real stock a needed card must come. So each
# chance is boosted, by a factor fitted to exact values. These worths choose the tableaux for the
# exact pass, and stand in for the rest.

from libc.stdint cimport int16_t, uint16_t, uint32_t
from libc.string cimport memcpy

from golfcore.fair.exact_pass.tableau_graph cimport Edge, TableauGraph, slot_of, target_of
from golfcore.model.bits cimport count_bits, lowest_bit
from golfcore.model.board cimport MAX_STOCK, Board
from golfcore.model.ranks cimport RANKS, RankCounts, copies_of, count_cards
from golfcore.model.score cimport final_cost
from golfcore.runtime.budget cimport Budget, spend, take, take_zeroed


cdef enum:
    BOOST_PERCENT = 120
    # Worths are fixed-point, which halves their memory.
    STROKE = 128
    CERTAIN_CLEAR = 30_000
    CERTAIN_DRAW = 1 << 12


cdef struct RoughRows:
    # A tableau's rows lie together: turning, then having just played each rank in `chained`.
    uint32_t first
    uint16_t chained  # the ranks played to reach it on which a free card then fits


cdef struct RoughValues:
    const TableauGraph* graph
    const Board* board
    bint for_clear
    int unit  # what a stroke, or a certain clear, is in a row
    # A rough worth knows only the stock's size, so at face value it would be an escape from every
    # bad stock. It is marked down by this many strokes or, for a clear, by this share of itself.
    float markdown
    int width  # of a row: a place for each size of stock
    float chance[RANKS]
    int boosted_chance[RANKS]
    RoughRows* rows  # by tableau
    int16_t* worths


cdef inline void find_rough_values(
    RoughValues* rough,
    const TableauGraph* graph,
    const Board* board,
    RankCounts stock,
    bint for_clear,
    Budget* budget,
) noexcept nogil:
    cdef int size = count_cards(stock), rank
    cdef double boost = <int>BOOST_PERCENT / 100.0
    cdef size_t index = graph.count
    for rank in range(RANKS):
        rough.chance[rank] = <float>copies_of(stock, rank) / size
        rough.boosted_chance[rank] = <int>(boost * <int>CERTAIN_DRAW * rough.chance[rank])
    rough.graph, rough.board, rough.width, rough.markdown = graph, board, size + 1, 0
    rough.for_clear, rough.unit = for_clear, CERTAIN_CLEAR if for_clear else STROKE
    lay_out_rows(rough, budget)
    while index:
        index -= 1
        spend(budget, 10 * rough.width)
        value_tableau(rough, index)


cdef inline int16_t* turning_row(const RoughValues* rough, size_t index) noexcept nogil:
    return rough.worths + <size_t>rough.rows[index].first * rough.width


cdef inline int16_t* row_after(const RoughValues* rough, Edge play) noexcept nogil:
    """The worths of having just made a play."""
    cdef unsigned chained = rough.rows[target_of(play)].chained
    cdef int rank = rough.board.ranks[slot_of(play)]
    cdef int row = (chained >> rank & 1) * count_ranks(chained & ((2 << rank) - 1))
    return turning_row(rough, target_of(play)) + row * rough.width


cdef inline float trusted_worth(const RoughValues* rough, float worth) noexcept nogil:
    worth /= rough.unit
    return worth * (1 - rough.markdown) if rough.for_clear else worth - rough.markdown


cdef inline int count_ranks(unsigned ranks) noexcept nogil:
    # As `count_bits`, but quicker, for 16 bits.
    ranks -= ranks >> 1 & 0x5555
    ranks = (ranks & 0x3333) + (ranks >> 2 & 0x3333)
    ranks = (ranks + (ranks >> 4)) & 0x0F0F
    return (ranks + (ranks >> 8)) & 31


cdef inline void lay_out_rows(RoughValues* rough, Budget* budget) noexcept nogil:
    cdef const TableauGraph* graph = rough.graph
    cdef size_t index, play, count = 0
    cdef unsigned hosts
    cdef int rank
    rough.rows = <RoughRows*>take_zeroed(budget, <double>graph.count * sizeof(RoughRows))
    for index in range(graph.count):
        hosts = 0
        for play in range(graph.first_play[index], graph.first_play[index + 1]):
            rank = rough.board.ranks[slot_of(graph.plays[play])]
            hosts |= rough.board.rules.hosts[rank]
            rough.rows[target_of(graph.plays[play])].chained |= 1 << rank
        rough.rows[index].chained &= hosts
        rough.rows[index].first = <uint32_t>count
        count += 1 + count_ranks(rough.rows[index].chained)
    rough.worths = <int16_t*>take(budget, 2.0 * (<double>count * rough.width + 8))


cdef inline void value_tableau(RoughValues* rough, size_t index) noexcept nogil:
    cdef const TableauGraph* graph = rough.graph
    cdef int16_t playing[RANKS][MAX_STOCK + 9]  # by rank, the best play on it
    cdef const int16_t* drawable[RANKS]
    cdef int chances[RANKS]
    cdef int width = rough.width, count = 0, rank, left, at
    cdef unsigned ranks = 0, hosts
    cdef size_t play
    cdef int16_t* row
    cdef int16_t* so_far
    cdef int16_t* turning = turning_row(rough, index)
    for play in range(graph.first_play[index], graph.first_play[index + 1]):
        row = row_after(rough, graph.plays[play])
        hosts = rough.board.rules.hosts[rough.board.ranks[slot_of(graph.plays[play])]] & ~1
        while hosts:
            rank = lowest_bit(hosts)
            hosts &= hosts - 1
            so_far = &playing[rank][0] if ranks >> rank & 1 else row
            larger(playing[rank], so_far, row, width)
            ranks |= 1 << rank
    for rank in range(1, RANKS):
        drawable[count], chances[count] = playing[rank], rough.boosted_chance[rank]
        count += (ranks >> rank & 1) & (rough.boosted_chance[rank] > 0)

    cdef int cards = count_bits(graph.tableaux[index]), gain
    cdef int worth = final_worth(rough, cards, 0), most = final_worth(rough, 0, width)
    for left in range(width):
        if not cards:
            worth = final_worth(rough, 0, left)
        turning[left] = worth
        gain = CERTAIN_DRAW // 2
        for at in range(count):
            gain += chances[at] * max(drawable[at][left] - worth, 0)
        worth = min(most, worth + <int>(<unsigned>gain // CERTAIN_DRAW))
    row, ranks = turning, rough.rows[index].chained
    while ranks:
        row += width
        so_far = playing[lowest_bit(ranks)]
        for left in range(width):
            row[left] = max(turning[left], so_far[left])
        ranks &= ranks - 1


cdef inline int final_worth(const RoughValues* rough, int cards, int stock_size) noexcept nogil:
    cdef double worst = final_cost(rough.board.rules.slot_count, 0, rough.for_clear)
    return <int>(rough.unit * (worst - final_cost(cards, stock_size, rough.for_clear)))


cdef inline void larger(
    int16_t* out, const int16_t* one, const int16_t* other, int size
) noexcept nogil:
    """In whole vectors, so it may run up to 7 past the end."""
    cdef int16_t part[8]
    cdef int at = 0, lane
    while at < size:
        for lane in range(8):
            part[lane] = max(one[at + lane], other[at + lane])
        memcpy(out + at, part, sizeof(part))
        at += 8
