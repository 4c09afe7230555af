"""Many games of one variant, stepped together for a learning agent.

Action 0 turns, and action n plays move n. All arrays are the caller's, with one row for each game.
"""

cimport cython
from cpython.buffer cimport (
    PyBUF_SIMPLE,
    PyBUF_WRITABLE,
    PyBuffer_Release,
    PyObject_GetBuffer,
)
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from golfcore.model.bits cimport bit, count_bits, highest_bit, lowest_bit
from golfcore.model.board cimport JOKER, MAX_LINE, MAX_SLOTS, RANKS, Rules, free_after
from golfcore.model.dealer cimport MOST_CARDS, Dealer, rank_of_card
from golfcore.model.score cimport strokes_for
from golfcore.runtime.budget cimport Budget, Buffer


cdef enum:
    FACE_DOWN = 15
    MOST_ILLEGAL = 100  # actions in a row, after which a game is cut short

FACE_DOWN_RANK = FACE_DOWN


cdef struct Game:
    uint64_t left, free
    uint64_t low  # its deal's number, as the dealer takes it
    uint32_t high
    uint8_t waste, turns, length, illegal_in_a_row
    bint has_ended  # and has been reported so
    uint8_t shown[MAX_SLOTS]  # by slot: 0 once it is empty, else its rank or FACE_DOWN
    uint8_t unseen[RANKS]  # by rank
    uint8_t ranks[MOST_CARDS]  # in dealing order
    uint8_t line[MAX_LINE]  # the actions so far


@cython.final
cdef class GameBatch:
    cdef Dealer dealer
    cdef Rules rules
    cdef Buffer memory
    cdef Game* games
    cdef readonly size_t count
    cdef uint64_t piles[MAX_SLOTS + 1]  # by action, its slots
    cdef uint8_t action_of[MAX_SLOTS]
    cdef int actions
    cdef bint hides_covered, shows_stock
    cdef bint is_busy

    def __cinit__(
        self,
        Dealer dealer not None,
        size_t count,
        tuple numbers not None,
        *,
        bint hides_covered,
        bint shows_stock,
    ):
        """`numbers` gives the move that plays each slot. Every game starts as an ended one."""
        cdef size_t index
        self.dealer, self.rules, self.count = dealer, dealer.rules, count
        self.hides_covered, self.shows_stock = hides_covered, shows_stock
        if len(numbers) != self.rules.slot_count or not 1 <= min(numbers) <= max(numbers) <= 64:
            raise ValueError("each slot needs a move number from 1 to 64")
        for index, number in enumerate(numbers):
            self.action_of[index] = number
            self.piles[self.action_of[index]] |= bit(<int>index)
        self.actions = max(numbers) + 1
        self.memory = Buffer(Budget(<size_t>-1 >> 1))
        self.games = <Game*>self.memory.resize(<double>count * sizeof(Game))
        memset(self.games, 0, count * sizeof(Game))
        for index in range(count):
            self.games[index].has_ended = True

    @property
    def fields(self):
        """The parts of a report, in order, with each one's bytes for one game."""
        return {
            "cards": self.rules.slot_count,
            "free": self.rules.slot_count,
            "waste": 1,
            "stock_size": 1,
            "unseen": JOKER,
            "stock": self.dealer.stock_size * self.shows_stock,
            "action_mask": self.actions,
            "strokes": 1,
            "reward": 1,
            "terminated": 1,
            "truncated": 1,
            "illegal": 1,
        }

    def deal(self, size_t index, number, actions=(), uint8_t illegal=0, bint has_ended=False):
        """Starts one game afresh or, given all that `history` gave, brings it back."""
        cdef Game* game = self.game_at(index)
        start(self, game, number & 0xFFFF_FFFF_FFFF_FFFF, number >> 64)
        for action in tuple(actions):
            if not act(self, game, action):
                raise ValueError("illegal action")
        game.illegal_in_a_row, game.has_ended = illegal, has_ended

    def history(self, size_t index):
        """A game's deal number, its actions, its illegal ones in a row, and whether it ended."""
        cdef Game* game = self.game_at(index)
        number = game.low + (<object>game.high << 64)
        return number, list(game.line[:game.length]), game.illegal_in_a_row, game.has_ended

    def step(self, actions, numbers, report):
        """Takes an action in each game, and writes the fields one after another into `report`.

        A game that ended at the last step is dealt its entry of `numbers` instead, unless that is
        0. With no actions, this only reports. Both arrays are of 64-bit integers.
        """
        cdef Py_buffer acting, dealing, out
        cdef size_t size = 8 * self.count
        if self.is_busy:
            raise ValueError("another thread is stepping these games")
        memset(&out, 0, sizeof(out))
        acting = dealing = out
        try:
            self.is_busy = True
            borrow(report, &out, PyBUF_WRITABLE, self.count * sum(self.fields.values()))
            if actions is not None:
                borrow(actions, &acting, PyBUF_SIMPLE, size)
                borrow(numbers, &dealing, PyBUF_SIMPLE, size)
            with nogil:
                step_all(self, <int64_t*>acting.buf, <uint64_t*>dealing.buf, <uint8_t*>out.buf)
        finally:
            self.is_busy = False
            PyBuffer_Release(&acting)
            PyBuffer_Release(&dealing)
            PyBuffer_Release(&out)

    cdef Game* game_at(self, size_t index) except NULL:
        if index >= self.count or self.is_busy:
            raise ValueError("there is no such game, or another thread is stepping it")
        return &self.games[index]


cdef int borrow(array, Py_buffer* view, int flags, size_t size) except -1:
    PyObject_GetBuffer(array, view, flags)
    if <size_t>view.len != size or (flags == PyBUF_SIMPLE and <size_t>view.buf % 8):
        raise ValueError(f"the array must be {size} aligned bytes")
    return 0


cdef void start(GameBatch batch, Game* game, uint64_t low, uint32_t high) noexcept nogil:
    cdef int slots = batch.rules.slot_count, index
    memset(game, 0, sizeof(Game))
    game.low, game.high = low, high
    batch.dealer.shuffle(low, high, game.ranks)
    for index in range(batch.dealer.size):
        game.ranks[index] = rank_of_card(game.ranks[index])
        game.unseen[game.ranks[index]] += 1
    if batch.dealer.has_waste:
        game.waste = game.ranks[slots]
        game.unseen[game.waste] -= 1
    for index in range(slots):
        game.left |= bit(index)
        game.free |= 0 if batch.rules.covered_by[index] else bit(index)
        game.shown[index] = FACE_DOWN
    turn_up(game, game.free if batch.hides_covered else game.left)


cdef inline void turn_up(Game* game, uint64_t slots) noexcept nogil:
    cdef int slot
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        game.shown[slot] = game.ranks[slot]
        game.unseen[game.ranks[slot]] -= 1


cdef inline int stock_left(GameBatch batch, const Game* game) noexcept nogil:
    return batch.dealer.stock_size - game.turns


cdef inline const uint8_t* stock_of(GameBatch batch, const Game* game) noexcept nogil:
    return &game.ranks[0] + batch.rules.slot_count + batch.dealer.has_waste + game.turns


cdef inline int strokes_of(GameBatch batch, const Game* game) noexcept nogil:
    return strokes_for(count_bits(game.left), stock_left(batch, game))


cdef inline bint fits(GameBatch batch, const Game* game, int slot) noexcept nogil:
    return batch.rules.takes[game.waste] >> game.ranks[slot] & 1


cdef bint act(GameBatch batch, Game* game, int64_t action) noexcept nogil:
    """Says whether the action was legal. If not, nothing has changed."""
    cdef uint64_t top = game.free & batch.piles[action] if 0 < action < batch.actions else 0, free
    cdef int slot = highest_bit(top | 1)
    if action == 0 and game.left and stock_left(batch, game):
        game.waste = stock_of(batch, game)[0]
        game.unseen[game.waste] -= 1
        game.turns += 1
    elif top and fits(batch, game, slot):
        free = free_after(batch.rules, game.left, game.free, slot)
        turn_up(game, free & ~game.free if batch.hides_covered else 0)
        game.left, game.free = game.left ^ bit(slot), free
        game.waste, game.shown[slot] = game.ranks[slot], 0
    else:
        return False
    game.line[game.length] = <uint8_t>action
    game.length += 1
    return True


cdef inline uint8_t* row(uint8_t** field, size_t games, size_t index, size_t width) noexcept nogil:
    # A game's row of one field of the report. `field` moves on to the next.
    field[0] += games * width
    return field[0] - (games - index) * width


cdef void step_all(
    GameBatch batch, const int64_t* actions, const uint64_t* numbers, uint8_t* report
) noexcept nogil:
    cdef size_t count = batch.count, index
    cdef Game* game
    cdef uint8_t* field
    cdef int reward
    cdef bint has_acted, is_illegal, is_over, is_cut
    for index in range(count):
        game, field, reward, is_illegal = &batch.games[index], report, 0, False
        has_acted = actions != NULL and not (game.has_ended and numbers[index])
        if has_acted:
            reward = strokes_of(batch, game)
            is_illegal = not act(batch, game, actions[index])
            reward -= strokes_of(batch, game)
            game.illegal_in_a_row = min(game.illegal_in_a_row + 1, MOST_ILLEGAL) * is_illegal
        elif actions:
            start(batch, game, numbers[index], 0)
        is_over = not observe(batch, game, index, &field) and has_acted
        is_cut = has_acted and not is_over and game.illegal_in_a_row == MOST_ILLEGAL
        if has_acted:
            game.has_ended = is_over or is_cut
        row(&field, count, index, 1)[0] = <uint8_t>strokes_of(batch, game)
        row(&field, count, index, 1)[0] = reward
        row(&field, count, index, 1)[0] = is_over
        row(&field, count, index, 1)[0] = is_cut
        row(&field, count, index, 1)[0] = is_illegal


cdef inline bint observe(
    GameBatch batch, const Game* game, size_t index, uint8_t** field
) noexcept nogil:
    """Writes the fields up to the action mask, and says whether any action is legal."""
    cdef size_t count = batch.count, slots = batch.rules.slot_count
    cdef int stock = stock_left(batch, game), slot
    cdef uint64_t rest = game.free
    memcpy(row(field, count, index, slots), game.shown, slots)
    cdef uint8_t* free = <uint8_t*>memset(row(field, count, index, slots), 0, slots)
    row(field, count, index, 1)[0] = game.waste
    row(field, count, index, 1)[0] = stock
    memcpy(row(field, count, index, JOKER), &game.unseen[1], JOKER)
    cdef size_t width = batch.dealer.stock_size * batch.shows_stock
    if width:
        memcpy(memset(row(field, count, index, width), 0, width), stock_of(batch, game), stock)
    width = batch.actions
    cdef uint8_t* legal = <uint8_t*>memset(row(field, count, index, width), 0, width)
    cdef bint has_move = game.left != 0 and stock != 0
    legal[0] = has_move
    while rest:
        slot = lowest_bit(rest)
        rest &= rest - 1
        free[slot] = 1
        legal[batch.action_of[slot]] = fits(batch, game, slot)
        has_move |= fits(batch, game, slot)
    return has_move
