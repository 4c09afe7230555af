# One end's half of the search. It goes on in waves. In each, every fork tries one of its choices:
#
#     wave ---> the state that this leads to --(if the table has not seen it)--> log
#      ^  |                                      |                    |
#      |  '--- the fork's other choices      the run goes on      it may end here
#      |                 |                       |                    |
#      '--------------- next wave <--------------'                 waiting, for a stock card
#
# The loop has no branch that depends on the cards, since no CPU could predict one.

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from golfcore.model.bits cimport lowest_bit
from golfcore.model.board cimport JOKER, MAX_LINE, MAX_SLOTS, Board
from golfcore.perfect.two_ended.kernel cimport Fork, Shortfalls, State, Supply
from golfcore.perfect.two_ended.marks cimport Marks
from golfcore.runtime.budget cimport Budget, Buffer, swap_contents


cdef enum:
    ANY = 15  # going backward, the rank of a state between two runs, which any card may precede
    BACKWARD_MARKS = 16  # the table has a bit for each rank, and these come after the forward ones


cdef struct Visit:
    # A state in the log, from which lines are traced and marks are wiped.
    uint32_t place
    uint16_t cards  # that the side has dealt with
    uint16_t rank


cdef struct Overlap:
    # Slots that block the slot a fixed distance away. Columns have only one such distance.
    uint64_t slots
    unsigned distance


cdef struct RankRules:
    # How a state of one rank goes on, and how it stands to the marks that its tableau has already.
    uint64_t followers  # the slots that may come next in the run
    uint64_t must_wait  # 1 if it waits for a stock card even with no choice left to try
    uint32_t mark  # its own
    uint32_t outdone_by  # the marks with which it can lead nowhere new
    uint32_t waits_unless  # those with which it need not wait for a stock card
    uint32_t meets  # those of the other side with which it makes a whole line


@cython.final
cdef class ForkList:
    cdef Buffer memory
    cdef Fork* items
    cdef size_t count

    # Makes room for so many more, and gives the place of the first.
    cdef Fork* room_for(self, size_t more) except NULL nogil
    cdef int copy_from(self, ForkList other) except -1 nogil


@cython.no_gc
cdef class Side:
    cdef Board board
    cdef Budget budget
    cdef Marks marks
    cdef bint is_forward
    cdef RankRules ranks[16]
    cdef uint64_t steps[MAX_SLOTS]  # by slot, what dealing with its card adds to `counts`
    cdef uint64_t place_steps[MAX_SLOTS]  # and to `place`
    cdef Overlap overlaps[MAX_SLOTS]
    cdef int overlap_count

    cdef Shortfalls kernel
    cdef Supply supply  # of the stock cards that this side has not passed
    cdef int may_stay  # the shortfall that is allowed

    cdef ForkList wave, next_wave, waiting
    cdef Buffer log, scratch
    cdef size_t log_count
    cdef unsigned waves  # so far

    # A phase is the work of one stock card.
    cdef int phases
    cdef size_t began[MAX_LINE + 2]  # by phase, its first place in the log
    cdef uint8_t cards[MAX_LINE + 2]  # by phase, the card's rank

    cdef bint has_met  # the other side
    cdef size_t meeting  # if so, where in the log

    cdef void add_overlap(self, int slot, int blocked) noexcept
    cdef void begin_phase(self, int card) noexcept nogil
    # Goes from one wave to the next. Without `is_move`, it takes each fork's state as it is.
    cdef int advance(self, bint is_move) except -1 nogil
    # Drops the forks that the supply bound rules out.
    cdef int prune(self, ForkList forks) except -1 nogil


cdef inline int rank_of(State state) noexcept nogil:
    return state.counts & 15


cdef inline void count_host(Side side, int rank, int change) noexcept nogil:
    # An empty waste is a host for any one card, or for none.
    side.supply.hosts[rank if rank else <int>JOKER] += change


cdef inline void swap(ForkList one, ForkList other) noexcept nogil:
    one.items, other.items = other.items, one.items
    one.count, other.count = other.count, one.count
    swap_contents(one.memory, other.memory)


cdef inline Fork after_choice(Side side, Fork fork) noexcept nogil:
    # The state that its first choice leads to.
    cdef size_t slot = lowest_bit(fork.choices)
    cdef uint64_t counts = (fork.state.counts >> 4 << 4) + side.steps[slot]
    cdef uint64_t todo = fork.state.todo ^ (fork.choices & -fork.choices)
    return Fork(State(counts, todo), 0, fork.place + side.place_steps[slot])


cdef inline Fork with_rank(Fork fork, int rank) noexcept nogil:
    fork.state.counts = fork.state.counts >> 4 << 4 | rank
    return fork
