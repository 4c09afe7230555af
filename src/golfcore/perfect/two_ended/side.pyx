"""What the two ends of the search have in common. side.pxd has a diagram."""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from golfcore.model.bits cimport bit, count_bits, rotated_up
from golfcore.model.board cimport KING, MAX_COPIES, RANKS, Board
from golfcore.perfect.two_ended.kernel cimport OVERRUN, Fork, golf_supply_kernel
from golfcore.perfect.two_ended.marks cimport Cell, Marks, cell_for, first_cell
from golfcore.runtime.budget cimport Budget, Buffer
from golfcore.runtime.code_paths cimport path_in_use


cdef extern from "runtime/target.h" nogil:
    void PREFETCH_NEAR(const void* address)


cdef enum:
    WORTH_PRUNING = 32  # forks. Few fail at each wave, so every other one is enough
    STRETCH = 128  # forks taken at a time, whose marks all fit in the nearest cache


@cython.final
cdef class ForkList:
    def __cinit__(self, Budget budget not None):
        self.memory = Buffer(budget, True)

    cdef Fork* room_for(self, size_t more) except NULL nogil:
        cdef double most = self.count + more + OVERRUN
        self.items = <Fork*>self.memory.reserve(most * sizeof(Fork))
        return self.items + self.count

    cdef int copy_from(self, ForkList other) except -1 nogil:
        self.count = 0
        if other.count:
            memcpy(self.room_for(other.count), other.items, other.count * sizeof(Fork))
        self.count = other.count
        return 0


@cython.no_gc
cdef class Side:
    def __cinit__(self, Board board not None, Marks marks not None, int last_card, int stay):
        """The side may use the waste and the stock up to `last_card`, and leave `stay` cards."""
        cdef Budget budget = marks.memory.budget
        cdef int slot, rank, index
        board.require_known()
        for rank in range(RANKS):
            if count_bits(board.left & board.of_rank[rank]) > MAX_COPIES:
                raise ValueError(f"a tableau has at most {MAX_COPIES} cards of a rank")
        self.board = board
        self.budget = budget
        self.marks = marks
        self.may_stay = stay
        self.wave, self.next_wave = ForkList(budget), ForkList(budget)
        self.waiting = ForkList(budget)
        self.log, self.scratch = Buffer(budget, True), Buffer(budget, True)
        for slot in range(board.rules.slot_count):
            self.steps[slot] = board.ranks[slot] - bit(4 * board.ranks[slot])

        self.kernel = golf_supply_kernel(path_in_use())
        self.supply.ace_on_king = 0xFF * (board.rules.takes[KING] >> 1 & 1)
        self.supply.king_on_ace = 0xFF * (board.rules.takes[1] >> KING & 1)
        self.supply.queen_on_king = 0xFF * (board.rules.takes[KING] >> (KING - 1) & 1)
        for index in range(min(last_card, board.stock_size)):
            count_host(self, board.stock[index], 1)
        count_host(self, board.waste, 1)

    def __dealloc__(self):
        cdef size_t index
        if self.log_count and self.marks.grid:
            for index in range(self.log_count):
                self.marks.grid[(<Visit*>self.log.data)[index].place] = 0

    cdef void add_overlap(self, int slot, int blocked) noexcept:
        cdef unsigned distance = (blocked - slot) & 63
        cdef int index = 0
        while index < self.overlap_count and self.overlaps[index].distance != distance:
            index += 1
        self.overlap_count = max(self.overlap_count, index + 1)
        self.overlaps[index].distance = distance
        self.overlaps[index].slots |= bit(slot)

    cdef void begin_phase(self, int card) noexcept nogil:
        self.began[self.phases] = self.log_count
        self.cards[self.phases] = card
        self.phases += 1

    cdef int advance(self, bint is_move) except -1 nogil:
        cdef Fork* forks = self.wave.items
        cdef size_t left, count
        self.waves += 1
        if is_move and self.waves % 2 and self.wave.count >= WORTH_PRUNING:
            self.prune(self.wave)
        left = self.wave.count
        while left and not self.has_met:
            count = min(left, <size_t>STRETCH)
            self.budget.spend(50 + 10 * count)
            self.marks.make_room(count)
            self.log.reserve(<double>(self.log_count + count) * sizeof(Visit))
            self.next_wave.room_for(2 * count)
            self.waiting.room_for(count)
            # Given as constants, so that the compiler makes a loop for each case.
            if not is_move:
                mark_states(self, forks, count, False, self.marks.grid != NULL)
            elif self.marks.grid:
                mark_states(self, forks, count, True, True)
            else:
                mark_states(self, forks, count, True, False)
            if self.overlap_count > 1:
                file_states(self, forks, count, self.overlap_count)
            else:
                file_states(self, forks, count, 1)
            forks += count
            left -= count
        self.wave.count = 0
        swap(self.wave, self.next_wave)
        return 0

    cdef int prune(self, ForkList forks) except -1 nogil:
        cdef size_t count = forks.count, index
        cdef uint8_t* shortfalls = <uint8_t*>self.scratch.reserve(count + OVERRUN)
        cdef Fork* items = forks.items
        cdef Fork* kept = items
        cdef int may_stay = self.may_stay
        self.budget.spend(50 + 3 * count)
        self.kernel(&self.supply, items, count, shortfalls)
        for index in range(count):
            kept[0] = items[index]
            kept += shortfalls[index] <= may_stay
        forks.count = kept - items
        return 0


cdef inline void mark_states(
    Side side, Fork* forks, size_t count, bint is_move, bint has_grid
) noexcept nogil:
    # Turns each fork into the state that its first choice leads to, with the marks that were
    # there before in place of its choices. A loop of its own, so that its cache misses overlap.
    cdef Fork* onward = side.next_wave.items + side.next_wave.count
    cdef Fork* end = forks + count
    cdef uint32_t* grid = side.marks.grid
    cdef Cell* cells = side.marks.cells
    cdef int bits = side.marks.bits
    cdef size_t added = 0, index
    cdef Cell* cell
    cdef Fork fork
    cdef uint64_t others
    cdef uint32_t place, mark
    for index in range(count if is_move else 0):
        place = <uint32_t>after_choice(side, forks[index]).place
        if has_grid:
            PREFETCH_NEAR(grid + place)
        else:
            PREFETCH_NEAR(cells + first_cell(place + 1, bits))
    while forks < end:
        fork = forks[0]
        if is_move:
            others = fork.choices & (fork.choices - 1)
            onward[0] = forks[0]
            onward.choices = others
            onward += others != 0
            fork = after_choice(side, fork)
        place, mark = <uint32_t>fork.place, side.ranks[rank_of(fork.state)].mark
        if has_grid:
            fork.choices = grid[place]
            grid[place] |= mark
        else:
            cell = cell_for(cells, bits, place + 1)
            fork.choices = cell.marks
            added += not cell.key
            cell[0] = Cell(place + 1, cell.marks | mark)
        forks[0] = fork
        forks += 1
    side.marks.count += added
    side.next_wave.count = onward - side.next_wave.items


cdef inline void file_states(
    Side side, const Fork* forks, size_t count, int overlap_count
) noexcept nogil:
    # Each list is written to whether or not the state belongs there, and grows only if it does.
    cdef const Fork* end = forks + count
    cdef Visit* log = <Visit*>side.log.data + side.log_count
    cdef Fork* onward = side.next_wave.items + side.next_wave.count
    cdef Fork* waiting = side.waiting.items + side.waiting.count
    cdef const RankRules* rules
    cdef uint64_t todo, free, choices
    cdef uint32_t marks
    cdef int index
    while forks < end:
        rules = &side.ranks[rank_of(forks.state)]
        marks = <uint32_t>forks.choices
        free = todo = forks.state.todo
        for index in range(overlap_count):
            free &= ~rotated_up(todo & side.overlaps[index].slots, side.overlaps[index].distance)
        choices = free & rules.followers
        log[0] = Visit(<uint32_t>forks.place, <uint16_t>(forks.place >> 32), rank_of(forks.state))
        if marks & rules.meets and not side.has_met:
            side.has_met = True
            side.meeting = log - <Visit*>side.log.data
        log += not marks & rules.outdone_by
        onward[0] = forks[0]
        onward.choices = choices
        onward += (not marks & rules.outdone_by) & (choices != 0)
        choices = (free ^ choices) | rules.must_wait
        waiting[0] = forks[0]
        waiting.choices = choices
        waiting += (not marks & rules.waits_unless) & (choices != 0)
        forks += 1
    side.log_count = log - <Visit*>side.log.data
    side.next_wave.count = onward - side.next_wave.items
    side.waiting.count = waiting - side.waiting.items
