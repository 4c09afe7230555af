"""The position model and move generation. Whatever enters the core is checked here."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcpy, memmove, memset

from golfcore.model.bits cimport bit, count_bits, lowest_bit
from golfcore.model.score cimport strokes_for

TURN_MOVE = TURN
JOKER_RANK = JOKER
MOST_COPIES = MAX_COPIES
MOST_SLOTS = MAX_SLOTS
MOST_STOCK = MAX_STOCK


@cython.final
cdef class Rules:
    """Which slots cover which, and what may be played on what."""

    def __cinit__(
        self, tuple covered_by not None, bint wrap, bint dead_king, bint must_turn_first=False
    ):
        cdef int slot, above, rank, host
        cdef uint64_t mask
        if not 1 <= len(covered_by) <= MAX_SLOTS:
            raise ValueError(f"a tableau has 1 to {MAX_SLOTS} slots")
        self.slot_count = <int>len(covered_by)
        self.shape = covered_by
        self.is_columns = True
        for slot in range(self.slot_count):
            mask = self.covered_by[slot] = covered_by[slot]
            if mask & ~(first_slots(self.slot_count) ^ first_slots(slot + 1)):
                raise ValueError("a slot can be covered only by later slots")
            for above in range(self.slot_count):
                if mask & bit(above):
                    self.covers[above] |= bit(slot)
            if not self.covers[slot]:
                self.bottoms |= bit(slot)
            if count_bits(mask) > 1 or count_bits(self.covers[slot]) > 1:
                self.is_columns = False

        for rank in range(1, KING + 1):
            if rank > 1 or wrap:
                self.takes[rank] |= 1 << rank_below(rank)
            if rank < KING or wrap:
                self.takes[rank] |= 1 << rank_above(rank)
        if dead_king:
            self.takes[KING] = 0
        for rank in range(1, RANKS):
            self.takes[rank] |= 1 << JOKER
            self.takes[JOKER] |= 1 << rank
        self.takes[0] = 0 if must_turn_first else self.takes[JOKER]
        for rank in range(RANKS):
            for host in range(RANKS):
                self.hosts[rank] |= (self.takes[host] >> rank & 1) << host

    def lies_on(self, int above, int slot):
        """Whether one slot directly covers another."""
        if not (0 <= above < self.slot_count and 0 <= slot < self.slot_count):
            raise ValueError("there is no such slot")
        return self.covered_by[slot] & bit(above) != 0

    def fits(self, int rank, int waste):
        """Whether a card of this rank may be played on that waste rank."""
        if not (0 <= rank < RANKS and 0 <= waste < RANKS):
            raise ValueError("ranks run from 0 to 14")
        return self.takes[waste] & (1 << rank) != 0


cdef inline uint64_t first_slots(int count) noexcept nogil:
    return ~(<uint64_t>0) >> (MAX_SLOTS - count)


cdef inline int highest(bytes ranks) except -1:
    cdef const unsigned char* values = ranks
    cdef int most = 0
    cdef Py_ssize_t index
    for index in range(len(ranks)):
        most = max(most, values[index])
    return most


cdef inline uint64_t mirrored(uint64_t slots, int count) noexcept nogil:
    cdef uint64_t result = 0
    while slots:
        result |= bit(count - 1 - lowest_bit(slots))
        slots &= slots - 1
    return result


cdef object BLANK = object()  # asks for a board that `copy` will fill


@cython.final
cdef class Board:
    """An immutable position: a rank per slot, the slots left, the waste's rank and the stock."""

    def __cinit__(self, rules, bytes ranks=b"", uint64_t left=0, int waste=0, bytes stock=b""):
        cdef int slot
        if rules is BLANK:
            return
        self.rules = <Rules?>rules
        if rules is None or ranks is None or stock is None:
            raise TypeError("a board needs rules, ranks and a stock")
        if len(ranks) != self.rules.slot_count or left & ~first_slots(self.rules.slot_count):
            raise ValueError("the tableau does not match the rules' slots")
        if len(stock) > MAX_STOCK:
            raise ValueError(f"a stock has at most {MAX_STOCK} cards")
        if not 0 <= waste < RANKS or highest(ranks) >= RANKS or highest(stock) >= RANKS:
            raise ValueError("ranks run from 0 to 14")
        self.left = left
        self.waste = waste
        self.stock_size = <int>len(stock)
        memcpy(self.ranks, <const char*>ranks, len(ranks))
        memcpy(self.stock, <const char*>stock, len(stock))
        for slot in range(self.rules.slot_count):
            if not left & bit(slot):
                if self.rules.covered_by[slot] & left:
                    raise ValueError("a card is gone from under another")
            elif not self.rules.covered_by[slot] & left:
                self.free |= bit(slot)
        self.index_ranks()

    cdef void index_ranks(self) noexcept nogil:
        cdef int slot, waste
        cdef uint64_t ranks
        memset(self.of_rank, 0, sizeof(self.of_rank))
        for slot in range(self.rules.slot_count):
            self.of_rank[self.ranks[slot]] |= bit(slot)
        for waste in range(RANKS):
            self.fitting[waste] = 0
            ranks = self.rules.takes[waste]
            while ranks:
                self.fitting[waste] |= self.of_rank[lowest_bit(ranks)]
                ranks &= ranks - 1

    cdef Board copy(self):
        cdef Board twin = Board.__new__(Board, BLANK)
        twin.rules = self.rules
        twin.left = self.left
        twin.free = self.free
        twin.waste = self.waste
        twin.stock_size = self.stock_size
        twin.ranks = self.ranks
        twin.stock = self.stock
        twin.of_rank = self.of_rank
        twin.fitting = self.fitting
        return twin

    cdef int require_known(self) except -1:
        if not self.is_known:
            raise ValueError("the board has unknown cards")
        return 0

    @property
    def is_known(self):
        """Whether every card in the tableau and the stock is known."""
        cdef int index
        for index in range(self.stock_size):
            if not self.stock[index]:
                return False
        return not self.left & self.of_rank[0]

    @property
    def is_face_up(self):
        """Whether every card in the tableau is known."""
        return not self.left & self.of_rank[0]

    @property
    def is_open(self):
        """Whether the tableau is columns of known cards."""
        return self.rules.is_columns and not self.left & self.of_rank[0]

    @property
    def has_joker(self):
        """Whether there is a joker in the tableau or on the waste."""
        return self.waste == JOKER or self.left & self.of_rank[JOKER] != 0

    @property
    def tableaux(self):
        """How many ways the columns can be left; infinite when the cards are not in columns."""
        cdef Columns columns
        cdef double count = 1
        cdef int column
        if not self.rules.is_columns:
            return float("inf")
        find_columns(self, &columns)
        for column in range(columns.count):
            count *= columns.height[column] + 1
        return count

    @property
    def stages(self):
        """For each slot: 0 if its card is gone, 1 if it is covered, and 2 if it is free."""
        cdef char stages[MAX_SLOTS]
        cdef int slot
        for slot in range(self.rules.slot_count):
            stages[slot] = (self.left >> slot & 1) + (self.free >> slot & 1)
        return stages[:self.rules.slot_count]

    @property
    def is_over(self):
        """Whether no move is left."""
        return not (self.free & self.fitting[self.waste] or self.left and self.stock_size)

    @property
    def strokes(self):
        """The score if the deal ended now."""
        return strokes_for(count_bits(self.left), self.stock_size)

    def strokes_after(self, list line not None):
        """The score at the end of a legal line."""
        cdef int turns = line.count(TURN), plays = <int>len(line) - turns
        return strokes_for(count_bits(self.left) - plays, self.stock_size - turns)

    def moves(self):
        """The legal moves: slots in ascending order, then the turn."""
        cdef uint64_t playable = self.free & self.fitting[self.waste]
        moves = []
        while playable:
            moves.append(lowest_bit(playable))
            playable &= playable - 1
        if self.left and self.stock_size:
            moves.append(TURN)
        return moves

    def showing(self, uint64_t slots):
        """The same position, with the stock and all but these slots unknown."""
        cdef Board board = self.copy()
        cdef int slot
        for slot in range(self.rules.slot_count):
            board.ranks[slot] *= slots >> slot & 1
        memset(board.stock, 0, sizeof(board.stock))
        board.index_ranks()
        return board

    def with_only(self, list slots not None):
        """The same position on a layout of just these slots, in this order."""
        cdef int size = self.stock_size
        if sorted(slots) != [slot for slot in range(MAX_SLOTS) if self.left & bit(slot)]:
            raise ValueError("the slots must be those that are left")
        shape = self.rules.shape
        covered_by = [
            sum([(shape[slot] >> above & 1) << own for own, above in enumerate(slots)])
            for slot in slots
        ]
        cdef Rules rules = Rules(tuple(covered_by), False, False)
        rules.takes = self.rules.takes
        rules.hosts = self.rules.hosts
        ranks = bytes([self.ranks[slot] for slot in slots])
        return Board(rules, ranks, first_slots(len(slots)), self.waste, self.stock[:size])

    cdef Board reversed(self):
        cdef int count = self.rules.slot_count, slot, rank
        cdef uint64_t left = mirrored(self.left, count)
        covered_by = [
            mirrored(self.rules.covers[slot], count) if self.left & bit(slot) else 0
            for slot in range(count - 1, -1, -1)
        ]
        cdef Rules rules = Rules(tuple(covered_by), False, False)
        for rank in range(1, RANKS):
            rules.takes[rank] = self.rules.hosts[rank] & ~1
            rules.hosts[rank] = self.rules.takes[rank] | 1
        return Board(rules, self.ranks[:count][::-1], left)

    def after(self, int move):
        """The board after a legal move."""
        cdef Board board = self.copy()
        if move == TURN and self.left and self.stock_size:
            board.waste = self.stock[0]
            board.stock_size -= 1
            memmove(board.stock, &board.stock[1], board.stock_size)
        elif 0 <= move < MAX_SLOTS and self.free & self.fitting[self.waste] & bit(move):
            board.waste = self.ranks[move]
            board.free = free_after(self.rules, self.left, self.free, move)
            board.left ^= bit(move)
        else:
            raise ValueError("illegal move")
        return board


cdef int find_columns(Board board, Columns* columns) except -1:
    cdef uint64_t tops = board.free, pile
    cdef int height, place, taken
    if not board.rules.is_columns:
        raise ValueError("the cards are not in columns")
    columns.count = 0
    while tops:
        height = 0
        pile = bit(lowest_bit(tops))
        while pile:
            height += 1
            pile = board.rules.covers[lowest_bit(pile)]
        place = columns.count
        while place and columns.height[place - 1] < height:
            columns.height[place] = columns.height[place - 1]
            columns.slot[place] = columns.slot[place - 1]
            place -= 1
        columns.height[place] = height
        pile = bit(lowest_bit(tops))
        for taken in range(height):
            columns.slot[place][taken] = lowest_bit(pile)
            pile = board.rules.covers[lowest_bit(pile)]
        columns.count += 1
        tops &= tops - 1
    return 0
