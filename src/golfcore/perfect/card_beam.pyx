"""A quick look for a clear: play one more card in each of the most promising lines, and repeat.

A clear that it finds is a real line. Finding none proves nothing. Seeds and dates pick large
deals by what it finds, so it must never change.
"""

cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport bit, count_bits, lowest_bit, scatter
from golfcore.model.board cimport MAX_SLOTS, RANKS, Board, free_after
from golfcore.perfect.turn_table cimport TurnTable, full_value, tabulate_turns
from golfcore.runtime.budget cimport Budget, Buffer


cdef enum:
    TURN_COST = 16
    SCARCITY_WORTH = 32
    COVER_WORTH = 4

    SPREAD = 256  # lines that cost this much more than the cheapest are dropped


cdef struct Line:
    uint64_t left
    uint64_t free
    int32_t cost
    uint8_t slot  # the card played last
    uint8_t waste
    uint8_t value  # the stock left, plus one


def finds_clear(Board board not None, Budget budget not None, int width):
    """Whether a beam that keeps `width` lines clears the board."""
    board.require_known()
    if not 1 <= width <= 1 << 16:
        raise ValueError("the width must be 1 to 65536")
    cdef Beam beam = Beam(board, budget, width)
    cdef bint found
    with nogil:
        found = beam.run()
    return found


@cython.final
@cython.internal
cdef class Beam:
    cdef Board board
    cdef Buffer memory
    cdef int width
    cdef Line* lines
    cdef Line* candidates
    cdef int32_t* seen  # by hash, a kept line that may be at the same position
    cdef int seen_bits
    cdef TurnTable turns
    cdef int worth[MAX_SLOTS]

    def __cinit__(self, Board board not None, Budget budget not None, int width):
        cdef size_t most = width * (1 + count_bits(board.left))
        self.board = board
        self.width = width
        while 1 << self.seen_bits < 16 * width:
            self.seen_bits += 1
        self.memory = Buffer(budget)
        self.lines = <Line*>self.memory.resize(most * sizeof(Line) + (4 << self.seen_bits))
        self.candidates = self.lines + width
        self.seen = <int32_t*>(self.lines + most)
        memset(self.seen, 0, 4 << self.seen_bits)
        tabulate_turns(&self.turns, board)
        self.weigh_cards()

    cdef void weigh_cards(self) noexcept nogil:
        """A card is worth taking early if few cards take it, or if it covers such cards."""
        cdef int scarcity[RANKS]
        cdef int rank, slot, index, host_cards
        cdef uint64_t beneath, left = self.board.left
        scarcity[0] = 0
        for rank in range(1, RANKS):
            host_cards = count_bits(left & self.board.fitting[rank])
            for index in range(self.board.stock_size):
                host_cards += self.board.rules.takes[self.board.stock[index]] >> rank & 1
            scarcity[rank] = (
                SCARCITY_WORTH * count_bits(left & self.board.of_rank[rank]) // (1 + host_cards)
            )
        for slot in range(self.board.rules.slot_count):
            self.worth[slot] = scarcity[self.board.ranks[slot]]
            beneath = self.board.rules.covers[slot]
            if beneath:
                self.worth[slot] += COVER_WORTH + self.worth[lowest_bit(beneath)] * 3 // 8

    cdef int run(self) except -1 nogil:
        cdef int count = 1
        self.lines[0] = Line(
            self.board.left, self.board.free, 0, 0, self.board.waste, full_value(self.board)
        )
        while count and self.lines[0].left:
            self.memory.budget.spend(100 * count)
            count = self.keep_cheapest(self.extend(count))
        return count > 0

    cdef int extend(self, int count) noexcept nogil:
        cdef int made = 0, index, slot, rank, value, cost
        cdef uint64_t choices, fitting
        cdef Line line
        for index in range(count):
            line = self.lines[index]
            choices = line.free
            fitting = self.board.fitting[line.waste]
            while choices:
                slot = lowest_bit(choices)
                choices &= choices - 1
                rank = self.board.ranks[slot]
                value = line.value if fitting & bit(slot) else self.turns.after[line.value][rank]
                cost = line.cost + TURN_COST * (line.value - value) - self.worth[slot]
                self.candidates[made] = Line(
                    line.left ^ bit(slot), line.free, cost, slot, rank, value
                )
                made += value != 0
        return made

    cdef int keep_cheapest(self, int count) noexcept nogil:
        cdef int tally[SPREAD]
        cdef int least = 1 << 30, cutoff = 0, room = self.width, kept = 0, index, excess
        cdef Line* line
        memset(tally, 0, sizeof(tally))
        for index in range(count):
            least = min(least, self.candidates[index].cost)
        for index in range(count):
            tally[min(self.candidates[index].cost - least, SPREAD - 1)] += 1
        while cutoff < SPREAD - 1 and tally[cutoff] < room:
            room -= tally[cutoff]
            cutoff += 1
        for index in range(count):
            line = &self.candidates[index]
            excess = line.cost - least
            if (excess < cutoff or excess == cutoff and room) and self.is_new(line, kept):
                room -= excess == cutoff
                line.free = free_after(self.board.rules, line.left, line.free, line.slot)
                self.lines[kept] = line[0]
                kept += 1
        return kept

    cdef inline bint is_new(self, const Line* line, int kept) noexcept nogil:
        cdef int32_t* seen = &self.seen[scatter(line.left + line.waste, self.seen_bits)]
        cdef const Line* twin = &self.lines[seen[0]]
        if seen[0] < kept and twin.left == line.left and twin.waste == line.waste:
            return twin.value < line.value
        seen[0] = kept
        return True
