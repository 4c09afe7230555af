"""Exact fair play for tableaux with unknown cards, which are drawn as they come free."""

cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport uint8_t, uint64_t

from golfcore.bits cimport bit, count_bits, lowest_bit
from golfcore.budget cimport Budget
from golfcore.draws cimport count_ranks
from golfcore.model cimport MAX_SLOTS, RANKS, TURN, Board, free_after
from golfcore.objective cimport final_cost


cdef enum:
    GONE = 255
    BYTES_PER_STATE = 240  # a key, a float and their place in a dict


cdef struct State:
    # Nothing but bytes, so that it has no padding and can be its own key.
    uint8_t ranks[MAX_SLOTS]
    uint8_t unseen[RANKS]
    uint8_t unseen_total
    uint8_t waste
    uint8_t stock_size


def expectimax(Board board not None, bytes unseen not None, Budget budget not None, *, for_clear):
    """The expected cost of each legal move."""
    cdef int counts[RANKS]
    cdef int index
    cdef State state
    count_ranks(unseen, counts)
    if len(unseen) < board.stock_size + count_bits(board.left & board.of_rank[0]):
        raise ValueError("the unknown cards must come from the unseen ones")
    for index in range(MAX_SLOTS):
        state.ranks[index] = board.ranks[index] if board.left & bit(index) else GONE
    for index in range(RANKS):
        state.unseen[index] = counts[index]
    state.unseen_total = <uint8_t>len(unseen)
    state.waste = board.waste
    state.stock_size = board.stock_size
    cdef Tree tree = Tree(board, budget, for_clear)
    return {move: tree.after(state, board.left, board.free, move) for move in board.moves()}


@cython.final
@cython.internal
cdef class Tree:
    cdef Board board
    cdef Budget budget
    cdef bint for_clear
    cdef dict costs

    def __cinit__(self, Board board not None, Budget budget not None, bint for_clear):
        self.board = board
        self.budget = budget
        self.for_clear = for_clear
        self.costs = {}

    cdef double after(self, State state, uint64_t left, uint64_t free, int move) except? INFINITY:
        if move == TURN:
            state.stock_size -= 1
            return self.draw(&state, &state.waste, left, free)
        state.waste = state.ranks[move]
        state.ranks[move] = GONE
        return self.cost(&state, left ^ bit(move), free_after(self.board.rules, left, free, move))

    cdef double draw(
        self, State* state, uint8_t* card, uint64_t left, uint64_t free
    ) except? INFINITY:
        """The mean cost over the ranks that the card may turn out to have."""
        cdef double total = 0
        cdef int rank, copies
        state.unseen_total -= 1
        for rank in range(1, RANKS):
            copies = state.unseen[rank]
            if copies:
                card[0] = rank
                state.unseen[rank] -= 1
                total += copies * self.cost(state, left, free)
                state.unseen[rank] += 1
        card[0] = 0
        state.unseen_total += 1
        return total / state.unseen_total

    cdef double cost(self, State* state, uint64_t left, uint64_t free) except? INFINITY:
        cdef uint64_t slots = free, playable = 0
        cdef int slot
        while slots:
            slot = lowest_bit(slots)
            slots &= slots - 1
            if not state.ranks[slot]:
                return self.draw(state, &state.ranks[slot], left, free)
            if self.board.rules.takes[state.waste] >> state.ranks[slot] & 1:
                playable |= bit(slot)
        if not left or not (playable or state.stock_size):
            return final_cost(count_bits(left), state.stock_size, self.for_clear)

        key = (<char*>state)[:sizeof(State)]
        known = self.costs.get(key)
        if known is not None:
            return known
        self.budget.spend(1000)
        if <size_t>len(self.costs) > self.budget.memory_left // BYTES_PER_STATE:
            raise self.budget.memory_error(True)
        cdef double best = self.after(state[0], left, free, TURN) if state.stock_size else INFINITY
        while playable:
            best = min(best, self.after(state[0], left, free, lowest_bit(playable)))
            playable &= playable - 1
        self.costs[key] = best
        return best
