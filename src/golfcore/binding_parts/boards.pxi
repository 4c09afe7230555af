# Rules, positions and schemes of points. Python has a layout's own numbers for its slots, and
# `data` has the core's: see model/slot_order.pxd.

TURN_MOVE = TURN
JOKER_RANK = JOKER
MOST_COPIES = MAX_COPIES
MOST_SLOTS = MAX_SLOTS
MOST_STOCK = MAX_STOCK
MOST_PER_CARD = points.MAX_PER_CARD
MOST_BONUS = points.MAX_BONUS


@cython.final
cdef class Rules:
    """Which slots cover which, and what may be played on what."""

    cdef ruling.Rules data

    def __cinit__(
        self, tuple covered_by not None, bint wrap, bint dead_king, bint must_turn_first=False
    ):
        cdef uint64_t masks[MAX_SLOTS]
        cdef int count = <int>min(len(covered_by), MAX_SLOTS + 1), slot
        if not 1 <= count <= MAX_SLOTS:
            raise ValueError(f"a tableau has 1 to {MOST_SLOTS} slots")
        for slot in range(count):
            masks[slot] = covered_by[slot]
            if masks[slot] & ~first_bits(count):
                raise ValueError("there is no such slot")
        if order_slots(&self.data, masks, count):
            raise ValueError("the slots cover each other in a cycle")
        ruling.set_fits(&self.data, wrap, dead_king, must_turn_first)

    @property
    def draw_order(self):
        """The slots, each before all those that cover it."""
        return tuple(self.data.callers_slot[:self.data.slot_count])

    def lies_on(self, int above, int slot):
        """Whether one slot directly covers another."""
        if not (0 <= above < self.data.slot_count and 0 <= slot < self.data.slot_count):
            raise ValueError("there is no such slot")
        return self.data.covered_by[self.data.own_slot[slot]] & bit(self.data.own_slot[above]) != 0

    def fits(self, int rank, int waste):
        """Whether a card of this rank may be played on that waste rank."""
        if not (0 <= rank < RANKS and 0 <= waste < RANKS):
            raise ValueError("ranks run from 0 to 14")
        return ruling.fits(&self.data, rank, waste)


cdef object BLANK = object()  # asks for a board that `wrap_board` will fill


@cython.final
@cython.no_gc
cdef class Board:
    """An immutable position: a rank per slot, the slots left, the waste's rank and the stock."""

    cdef boards.Board data
    cdef Rules rules  # which `data` points into

    def __cinit__(self, rules, bytes ranks=b"", uint64_t left=0, int waste=0, bytes stock=b""):
        if rules is BLANK:
            return
        if not isinstance(rules, Rules) or ranks is None or stock is None:
            raise TypeError("a board needs rules, ranks and a stock")
        self.rules = rules
        cdef int slot_count = self.rules.data.slot_count, slot
        if len(ranks) != slot_count or left & ~first_bits(slot_count):
            raise ValueError("the tableau does not match the rules' slots")
        if len(stock) > MAX_STOCK:
            raise ValueError(f"a stock has at most {MOST_STOCK} cards")
        if not (0 <= waste < RANKS and are_ranks(ranks) and are_ranks(stock)):
            raise ValueError("ranks run from 0 to 14")
        left = as_own(&self.rules.data, left)
        if ruling.gone_from_under(&self.rules.data, left):
            raise ValueError("a card is gone from under another")
        self.data.rules, self.data.left, self.data.waste = &self.rules.data, left, waste
        self.data.stock_size = <int>len(stock)
        for slot in range(slot_count):
            self.data.ranks[self.rules.data.own_slot[slot]] = (<const uint8_t*>ranks)[slot]
        memcpy(self.data.stock, <const char*>stock, self.data.stock_size)
        boards.index_board(&self.data)
        if boards.has_too_many_copies(&self.data):
            raise ValueError(f"a tableau has at most {MOST_COPIES} cards of a rank")

    @property
    def left(self):
        return as_callers(self.data.rules, self.data.left)

    @property
    def free(self):
        return as_callers(self.data.rules, self.data.free)

    @property
    def waste(self):
        return self.data.waste

    @property
    def stock_size(self):
        return self.data.stock_size

    @property
    def is_known(self):
        """Whether every card in the tableau and the stock is known."""
        return boards.is_known(&self.data)

    @property
    def is_over(self):
        """Whether no move is left."""
        return boards.is_over(&self.data)

    @property
    def strokes(self):
        """The score if the deal ended now."""
        return strokes_for(count_bits(self.data.left), self.data.stock_size)

    @property
    def stages(self):
        """For each slot: 0 if its card is gone, 1 if it is covered, and 2 if it is free."""
        cdef char stages[MAX_SLOTS]
        cdef const uint8_t* callers = &self.data.rules.callers_slot[0]
        cdef int slot
        for slot in range(self.data.rules.slot_count):
            stages[callers[slot]] = (self.data.left >> slot & 1) + (self.data.free >> slot & 1)
        return stages[:self.data.rules.slot_count]

    def moves(self):
        """The legal moves: slots in the order of drawing, then the turn."""
        cdef uint8_t moves[TURN + 1]
        cdef int count = boards.list_moves(&self.data, moves)
        return [callers_move(self.data.rules, moves[index]) for index in range(count)]

    def after(self, int move):
        """The board after a legal move."""
        move = own_move(self.data.rules, move)
        if not boards.is_legal(&self.data, move):
            raise ValueError("illegal move")
        cdef Board board = wrap_board(&self.data, self.rules)
        boards.make_move(&board.data, move)
        return board

    def showing(self, uint64_t slots):
        """The same position, with the stock and all but these slots unknown."""
        cdef Board board = wrap_board(&self.data, self.rules)
        views.hide_all_but(&board.data, as_own(self.data.rules, slots))
        return board


cdef Board wrap_board(const boards.Board* data, Rules rules):
    cdef Board board = Board.__new__(Board, BLANK)
    board.data, board.rules = data[0], rules
    return board


cdef const boards.Board* known(Board board) except NULL:
    if not boards.is_known(&board.data):
        raise ValueError("the board has unknown cards")
    return &board.data


cdef bint are_ranks(bytes ranks) except -1:
    cdef const unsigned char* values = ranks
    cdef Py_ssize_t index
    for index in range(len(ranks)):
        if values[index] >= RANKS:
            return False
    return True


@cython.final
cdef class Scheme:
    """A scheme of points. `golf.Scoring` explains it."""

    cdef points.Scheme data

    def __cinit__(
        self, int first, int step, tuple peaks not None, int turn, int stock, tuple goals not None
    ):
        """`goals` has pairs of a slot and its bonus."""
        cdef int count, slot
        if not (
            0 <= min(first, step) <= max(first, step) <= points.MAX_PER_CARD
            and all([0 <= bonus <= MOST_BONUS for bonus in (*peaks, -<object>turn, stock)])
        ):
            raise ValueError("the points are out of range")
        self.data.first, self.data.step, self.data.turn, self.data.stock = first, step, turn, stock
        for count in range(MAX_SLOTS):
            bonus = peaks[count] if count < len(peaks) else 0
            self.data.peaks[count + 1] = self.data.peaks[count] + bonus
        for slot, bonus in goals:
            if not (0 <= slot < MAX_SLOTS and 0 <= bonus <= MOST_BONUS):
                raise ValueError("a goal is out of range")
            self.data.goals |= bit(slot)
            self.data.of_goal[slot] = bonus

    def score(self, Board board not None, int move, int run):
        """A legal move's points after a run of so many cards, and the run after it."""
        cdef Board after = board.after(move)
        if not 0 <= run <= MAX_SLOTS:
            raise ValueError("no run is that long")
        if move == TURN:
            return self.data.turn, 0
        return (
            points.card_points(&self.data, run)
            + points.bonus(&self.data, after.data.rules, after.data.left, after.data.stock_size)
            - points.bonus(&self.data, board.data.rules, board.data.left, board.data.stock_size)
        ), run + 1
