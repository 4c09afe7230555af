"""Whether a board can be cleared without turning, by depth-first search.

It follows every rank on which the clear could end, as a mask, and backs up when counting has ruled
them all out (see crossings.pxd). Most deals that are hard from the top are easy from the bottom, so
it takes turns with a search of the same game in reverse, until either has an answer.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t

from golfcore.model.bits cimport bit, highest_bit
from golfcore.model.board cimport (
    MAX_SLOTS,
    Board,
    free_after,
    key_after,
    rank_above,
    rank_below,
    worth_trying,
)
from golfcore.perfect.crossings cimport (
    Crossings,
    Scarce,
    count_crossings,
    find_blockers,
    noting,
    open_for,
    still_possible,
)
from golfcore.runtime.budget cimport Budget
from golfcore.runtime.hash_table cimport Entry, HashTable


cdef enum:
    STUCK
    CLEARED
    PAUSED

cdef int64_t FIRST_STEPS = 1000


def clear_without_turns(Board board not None, Budget budget not None):
    """A line of slots that clears the board without a turn, or None if there is none."""
    board.require_known()
    if board.has_joker:
        raise ValueError("a joker jumps across the circle, so the counts do not hold")
    cdef Walker forward = Walker(board, budget, 0xFFFF), backward
    cdef int64_t steps = FIRST_STEPS
    cdef int outcome
    with nogil:
        outcome = forward.walk(steps)
    if outcome == PAUSED:
        backward = Walker(board.reversed(), budget, board.rules.takes[board.waste])
        with nogil:
            while outcome == PAUSED:
                outcome = backward.walk(steps)
                steps += steps // 4
                if outcome == PAUSED:
                    outcome = forward.walk(steps)
        if backward.length:
            return [board.rules.slot_count - 1 - at for at in backward.moves[:backward.length]]
    return list(forward.moves[:forward.length])[::-1] if outcome == CLEARED else None


cdef struct Spot:
    # How far a walk has come.
    uint64_t left, free, key
    Scarce scarce
    unsigned endings


@cython.final
@cython.internal
cdef class Walker:
    cdef Board board
    cdef Budget budget
    cdef HashTable tried  # by tableau, the waste ranks already searched
    cdef Crossings crossings
    cdef unsigned last_ranks  # those on which the walk may end
    cdef uint8_t depth[MAX_SLOTS]  # by slot, how many cards lie under it
    cdef int64_t steps_left
    cdef uint8_t moves[MAX_SLOTS]  # last move first
    cdef int length

    def __cinit__(self, Board board not None, Budget budget not None, unsigned last_ranks):
        cdef int slot
        self.board = board
        self.budget = budget
        self.tried = HashTable(budget)
        find_blockers(&self.crossings, board)
        for slot in range(board.rules.slot_count):
            if board.rules.covers[slot]:
                self.depth[slot] = 1 + self.depth[highest_bit(board.rules.covers[slot])]
            elif board.left & bit(slot):  # the last card played covers nothing
                self.last_ranks |= last_ranks & 1 << board.ranks[slot]

    cdef int walk(self, int64_t steps) except -1 nogil:
        """Searches for up to so many steps. The next call skips what this one has ruled out."""
        cdef uint64_t left = self.board.left, openers = self.board.free & self.board.fitting[0]
        cdef int waste = self.board.waste, outcome = STUCK, slot
        self.steps_left = steps
        if not left:
            return CLEARED
        if waste:
            return self.search(self.start(left, waste), waste)
        while openers and outcome == STUCK:  # an empty waste takes any card
            slot = highest_bit(openers)
            openers ^= bit(slot)
            outcome = self.play(self.start(left ^ bit(slot), self.board.ranks[slot]), slot)
        return outcome

    cdef Spot start(self, uint64_t to_walk, int rank) noexcept nogil:
        cdef Spot spot = Spot(self.board.left, self.board.free, self.board.left, Scarce(0, 0, 0), 0)
        spot.endings = count_crossings(&self.crossings, &spot.scarce, self.board, to_walk, rank)
        spot.endings = still_possible(
            &self.crossings, spot.scarce, to_walk, rank, spot.endings & self.last_ranks
        )
        return spot

    cdef int search(self, Spot spot, int waste) except -1 nogil:
        cdef int above = rank_above(waste), below = rank_below(waste), slot, gap, outcome
        cdef uint64_t free = spot.free & self.board.fitting[waste], up = 0, down = 0
        cdef Spot onward
        if spot.endings & open_for(&self.crossings, waste):
            up = worth_trying(self.board, free, above)
        if spot.endings & open_for(&self.crossings, below):
            down = worth_trying(self.board, free, below)
        if not up | down:
            return STUCK
        if self.steps_left <= 0:
            return PAUSED
        cdef Entry* entry = self.tried.find(spot.key, 0)
        if entry.value >> waste & 1:
            return STUCK
        entry.value |= 1 << waste
        self.steps_left -= 1
        self.budget.spend(60)

        while up | down:
            gap = waste if self.urgency(up, waste) >= self.urgency(down, below) else below
            slot = highest_bit(up if gap == waste else down)
            up &= ~bit(slot)
            down &= ~bit(slot)
            onward = spot
            onward.endings &= open_for(&self.crossings, gap)
            self.crossings.to_go[gap] -= 1
            if self.crossings.to_go[gap] <= 1:
                onward.scarce = noting(spot.scarce, gap, self.crossings.to_go[gap])
                onward.endings = still_possible(
                    &self.crossings,
                    onward.scarce,
                    spot.left ^ bit(slot),
                    self.board.ranks[slot],
                    onward.endings,
                )
            outcome = self.play(onward, slot)
            if outcome == PAUSED:
                self.tried.find(spot.key, 0).value ^= 1 << waste
            if outcome != STUCK:
                return outcome
            self.crossings.to_go[gap] += 1
        return STUCK

    cdef inline int urgency(self, uint64_t slots, int gap) noexcept nogil:
        """Tall piles go first, and busy gaps, which keeps the circle whole for longer."""
        return self.depth[highest_bit(slots)] + self.crossings.to_go[gap] if slots else -2

    cdef inline int play(self, Spot spot, int slot) except -1 nogil:
        cdef int rank = self.board.ranks[slot], outcome
        if spot.left == bit(slot):
            outcome = CLEARED if self.last_ranks >> rank & 1 else STUCK
        else:
            spot.free = free_after(self.board.rules, spot.left, spot.free, slot)
            spot.key = key_after(self.board, spot.key, slot)
            spot.left ^= bit(slot)
            if not spot.left & self.board.rules.bottoms & self.board.of_rank[rank]:
                spot.endings &= ~(1 << rank)
            outcome = self.search(spot, rank) if spot.endings else STUCK
        if outcome == CLEARED:
            self.moves[self.length] = slot
            self.length += 1
        return outcome
