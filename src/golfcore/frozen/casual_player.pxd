# A player who takes the longest run in sight. Its style says how far it looks, and how it slips.

from libc.stdint cimport int64_t, uint64_t

from golfcore.frozen.chance cimport random_below
from golfcore.model.bits cimport bit, count_bits, lowest_bit
from golfcore.model.board cimport TURN, Board
from golfcore.model.ranks cimport JOKER
from golfcore.model.rules cimport MAX_SLOTS, free_after
from golfcore.runtime.budget cimport Budget, spend


cdef enum:
    PER_CARD = 4096  # more than any sum of heights, so that length comes first


cdef struct Style:
    int lookahead  # the most cards in a run that it sees
    int patience  # the most plays that it tries in its head for one move
    int slip_percent  # how often it takes any card that fits


cdef struct RunPlayer:
    const Board* board
    Style style
    uint64_t face_down  # until they come free
    uint64_t seed
    int height[MAX_SLOTS]
    # While it chooses a move:
    uint64_t in_sight
    int patience


cdef struct Tally:
    int64_t clears
    int64_t cards_left  # in all the games together


cdef inline Tally casual_games(
    const Board* board, uint64_t face_down, int games, uint64_t seed, Budget* budget
) noexcept nogil:
    """How a human-like player does in so many tries at a board."""
    cdef RunPlayer player
    cdef Tally tally = Tally(0, 0)
    cdef int cards_left
    start_player(&player, board, Style(lookahead=4, patience=200, slip_percent=20))
    player.face_down, player.seed = face_down, seed
    for _ in range(games):
        cards_left = play_to_the_end(&player, budget)
        tally.clears += not cards_left
        tally.cards_left += cards_left
    return tally


cdef inline void start_player(RunPlayer* player, const Board* board, Style style) noexcept nogil:
    cdef int slot
    cdef uint64_t beneath
    player.board, player.style, player.face_down, player.seed = board, style, 0, 0
    for slot in range(board.rules.slot_count):
        beneath = board.rules.covers[slot]
        player.height[slot] = 1 + (player.height[lowest_bit(beneath)] if beneath else 0)


cdef inline int play_to_the_end(RunPlayer* player, Budget* budget) noexcept nogil:
    """Gives the cards left."""
    cdef const Board* board = player.board
    cdef uint64_t left = board.left, free = board.free
    cdef int waste = board.waste, turns = 0, work = 100, move
    while left:
        move = choose_move(player, left, free, waste)
        work += 20 * (1 + player.style.patience - player.patience)
        if move != TURN:
            free = free_after(board.rules, left, free, move)
            left ^= bit(move)
            waste = board.ranks[move]
        elif turns < board.stock_size:
            waste = board.stock[turns]
            turns += 1
        else:
            break
    spend(budget, work)
    return count_bits(left)


cdef inline int choose_move(
    RunPlayer* player, uint64_t left, uint64_t free, int waste
) noexcept nogil:
    cdef uint64_t playable = free & player.board.fitting[waste]
    cdef int move = TURN
    player.patience = player.style.patience
    if playable & ~player.board.of_rank[JOKER]:  # a joker is saved for when nothing else fits
        playable &= ~player.board.of_rank[JOKER]
    if not playable & (playable - 1):
        return lowest_bit(playable) if playable else TURN
    if player.style.slip_percent and random_below(&player.seed, 100) < player.style.slip_percent:
        for _ in range(random_below(&player.seed, count_bits(playable))):
            playable &= playable - 1
        return lowest_bit(playable)
    player.in_sight = free | ~player.face_down
    best_run(player, left, free, playable, player.style.lookahead, &move)
    return move


cdef inline int best_run(
    RunPlayer* player, uint64_t left, uint64_t free, uint64_t fitting, int lookahead, int* first
) noexcept nogil:
    """The worth of the best run from here: its length, then the heights that it takes from."""
    cdef uint64_t playable = free & fitting & player.in_sight
    cdef int best = 0, slot, worth, second
    while playable:
        slot = lowest_bit(playable)
        playable &= playable - 1
        player.patience -= 1
        worth = PER_CARD + player.height[slot]
        if lookahead > 1 and player.patience > 0:
            worth += best_run(
                player,
                left ^ bit(slot),
                free_after(player.board.rules, left, free, slot),
                player.board.fitting[player.board.ranks[slot]],
                lookahead - 1,
                &second,
            )
        if worth > best:
            best = worth
            first[0] = slot
    return best
