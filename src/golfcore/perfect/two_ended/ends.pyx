"""What differs between the two ends of the search."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from golfcore.model.bits cimport count_bits, lowest_bit
from golfcore.model.board cimport RANKS, Board
from golfcore.perfect.two_ended.kernel cimport Fork
from golfcore.perfect.two_ended.marks cimport Marks, marks_at
from golfcore.perfect.two_ended.side cimport (
    ANY,
    BACKWARD_MARKS,
    ForkList,
    RankRules,
    Side,
    Visit,
    after_choice,
    count_host,
    rank_of,
    swap,
    with_rank,
)

cdef uint64_t ONE_CARD = 1ULL << 32  # in a fork's place
cdef uint32_t FORWARD_MARKS = (1 << BACKWARD_MARKS) - 1
cdef uint32_t CLOSED_MARK = <uint32_t>1 << (BACKWARD_MARKS + ANY)


@cython.final
@cython.no_gc
cdef class Forward(Side):
    """Plays from the deal. Each tableau waits, with the free cards that it has not yet played."""

    def __cinit__(self, Board board not None, Marks marks not None, int last_card, int stay):
        cdef int rank, slot
        self.is_forward = True
        for slot in range(board.rules.slot_count):
            self.place_steps[slot] = ONE_CARD + marks.digits[slot].stride
        for rank in range(RANKS):
            self.ranks[rank] = RankRules(
                followers=board.fitting[rank],
                must_wait=0,
                mark=1 << rank,
                outdone_by=1 << rank,
                waits_unless=FORWARD_MARKS,
                meets=CLOSED_MARK | board.rules.takes[rank] << BACKWARD_MARKS,
            )
        find_overlaps(self, board.rules.covers)
        self.saved_wave, self.saved_waiting = ForkList(self.budget), ForkList(self.budget)
        self.supply.rank_hosts = 0xFF
        if board.waste:
            count_host(self, board.waste, -1)  # it is the first state's rank instead
        self.begin_phase(board.waste)
        begin_with(self, board.waste, 0)

    cdef int save(self) except -1 nogil:
        self.saved_supply = self.supply
        self.saved_log_count = self.log_count
        self.saved_phases = self.phases
        self.saved_wave.copy_from(self.wave)
        return self.saved_waiting.copy_from(self.waiting)

    cdef void restore(self) noexcept nogil:
        cdef const Visit* log = <Visit*>self.log.data
        cdef size_t index
        for index in range(self.saved_log_count, self.log_count):
            marks_at(self.marks, log[index].place)[0] &= ~(1u << log[index].rank)
        self.supply = self.saved_supply
        self.log_count = self.saved_log_count
        self.phases = self.saved_phases
        swap(self.wave, self.saved_wave)
        swap(self.waiting, self.saved_waiting)

    cdef int end_runs(self) except -1 nogil:
        if self.supply.rank_hosts:
            self.supply.rank_hosts = 0
            if self.phases == 1 and not self.board.waste:
                count_host(self, 0, -1)
            self.prune(self.waiting)
        return self.waiting.count != 0

    cdef int turn(self) except -1 nogil:
        cdef int card = self.board.stock[self.phases - 1]
        self.supply.rank_hosts = 0xFF
        count_host(self, card, -1)
        self.begin_phase(card)

        cdef Fork* woken = self.wave.room_for(self.waiting.count)
        cdef Fork* waiting = self.waiting.items
        cdef Fork* kept = waiting
        cdef uint64_t fitting = self.board.fitting[card]
        cdef size_t index
        cdef Fork fork
        for index in range(self.waiting.count):
            fork = waiting[index]
            woken[0] = with_rank(fork, card)
            woken.choices &= fitting
            woken += fork.choices & fitting != 0
            # A card that can be played now gains nothing by waiting for a later turn.
            kept[0] = fork
            kept.choices &= ~fitting
            kept += fork.choices & ~fitting != 0
        self.waiting.count = kept - waiting
        self.wave.count = woken - self.wave.items
        return 0


@cython.final
@cython.no_gc
cdef class Backward(Side):
    """Puts cards back on the empty tableau. Each open run waits for a stock card to start it."""

    def __cinit__(self, Board board not None, Marks marks not None, int last_card, int stay):
        cdef int rank, host, slot
        cdef uint64_t hosts
        cdef uint32_t mark
        for rank in range(1, RANKS):
            hosts = 0
            for host in range(1, RANKS):
                hosts |= board.of_rank[host] if board.rules.hosts[rank] >> host & 1 else 0
            mark = 1 << (BACKWARD_MARKS + rank)
            self.ranks[rank] = RankRules(
                followers=hosts,
                must_wait=1,
                mark=mark,
                outdone_by=mark | CLOSED_MARK,
                waits_unless=mark | CLOSED_MARK,
                meets=board.rules.hosts[rank],
            )
        self.ranks[ANY] = RankRules(
            followers=board.left,
            must_wait=0,
            mark=CLOSED_MARK,
            outdone_by=CLOSED_MARK,
            waits_unless=CLOSED_MARK,
            meets=FORWARD_MARKS,
        )
        find_overlaps(self, board.rules.covered_by)
        self.supply.rank_wants = 0xFF
        for slot in range(board.rules.slot_count):
            self.place_steps[slot] = ONE_CARD - marks.digits[slot].stride
        self.begin_phase(ANY)
        begin_with(self, ANY, marks.places - 1)

    cdef int close_runs(self, int card) except -1 nogil:
        cdef Fork* closed = self.wave.room_for(self.waiting.count)
        cdef Fork* waiting = self.waiting.items
        cdef Fork* kept = waiting
        cdef unsigned takes = self.board.rules.takes[card], fits
        cdef size_t index
        cdef Fork fork
        for index in range(self.waiting.count):
            fork = waiting[index]
            fits = takes >> rank_of(fork.state) & 1
            closed[0] = with_rank(fork, ANY)
            closed += fits
            kept[0] = fork
            kept += 1 - fits
        self.waiting.count = kept - waiting
        self.wave.count = closed - self.wave.items
        count_host(self, card, -1)
        self.begin_phase(card)
        self.prune(self.wave)
        return self.advance(False)

    cdef int leave_a_card(self) except -1 nogil:
        cdef size_t index
        cdef Fork fork
        for index in range(self.wave.count):
            fork = self.wave.items[index]
            while fork.choices:
                self.waiting.room_for(1)[0] = with_rank(after_choice(self, fork), ANY)
                self.waiting.count += 1
                fork.choices &= fork.choices - 1
        self.wave.count = 0
        swap(self.wave, self.waiting)
        self.may_stay -= 1
        self.begin_phase(ANY)
        self.prune(self.wave)
        return self.advance(False)


cdef int begin_with(Side side, int rank, uint64_t place) except -1:
    cdef Fork* first = side.wave.room_for(1)
    first.state.todo = side.board.left
    first.state.counts = rank
    first.place = place
    for rank in range(1, RANKS):
        first.state.counts += (
            <uint64_t>count_bits(side.board.left & side.board.of_rank[rank]) << 4 * rank
        )
    side.wave.count = 1
    side.prune(side.wave)
    return side.advance(False)


cdef void find_overlaps(Side side, const uint64_t* blocks) noexcept:
    cdef uint64_t blocked
    cdef int slot
    for slot in range(side.board.rules.slot_count):
        blocked = blocks[slot]
        while blocked:
            side.add_overlap(slot, lowest_bit(blocked))
            blocked &= blocked - 1
