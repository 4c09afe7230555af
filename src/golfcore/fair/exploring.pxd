# For a game with free undo: a line that clears with the known cards, or else turns up as many
# unknown ones as it can. An unknown card is never played, and nothing is played on one.
#
# If the line does neither, then no play leads to an unknown card. So the search has seen all that
# the real game allows, and the deal is lost.
#
# While part of the tableau is unknown there can be no clear, and the search here looks for the
# tableau with most of it uncovered. It takes the stock cards in order, and plays every run on each
# from every tableau so far. A tableau with the same card on the waste is never better for being
# reached later, so each is visited once.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from golfcore.model.bits cimport bit, count_bits, lowest_bit
from golfcore.model.board cimport TURN, Board, is_face_up
from golfcore.model.line cimport Line, add_move, add_turns, reverse_line
from golfcore.model.ranks cimport RANKS
from golfcore.model.rules cimport free_after
from golfcore.perfect.hints cimport best_preferring_plays
from golfcore.runtime.budget cimport Budget, Checkpoint, free_since, reserve, spend
from golfcore.runtime.hash_table cimport Entry, HashTable, find, open_table


cdef enum:
    # Once it can turn up a card, the search settles after so many plays. TriPeaks has fewer.
    ENOUGH_PLAYS = 200_000


cdef struct Play:
    uint64_t left, free  # after it
    int32_t previous  # the index of the play before it. Index 0 stands for the start
    uint8_t slot
    uint8_t turns  # since the start
    bint is_first  # of those that leave this tableau


cdef struct Uncovering:
    const Board* board
    Budget* budget
    int turns_needed  # to see all of the stock
    Play* plays
    int32_t count, best
    HashTable wastes  # by tableau, the ranks that have been on the waste with it


cdef inline bint explore(const Board* board, Line* line, Budget* budget) noexcept nogil:
    """Writes the line, and says whether it clears."""
    cdef int turns = 0, index
    if not is_face_up(board):
        uncover_most(board, line, budget)
    elif solve_with_known_cards(board, line, budget) <= 0:
        return True
    elif not turns_to_see_all(board):
        line.length = 0
    for index in range(line.length):
        turns += line.moves[index] == TURN
    add_turns(line, turns_to_see_all(board) - turns)
    return False


cdef inline int turns_to_see_all(const Board* board) noexcept nogil:
    cdef int turns = board.stock_size
    while turns and board.stock[turns - 1]:
        turns -= 1
    return turns


cdef inline int solve_with_known_cards(
    const Board* board, Line* line, Budget* budget
) noexcept nogil:
    """The solver's line without the unknown stock cards, with a turn put back for each of them."""
    cdef Board known = board[0]
    cdef Line short_line
    cdef int index, turns = 0
    known.stock_size = 0
    for index in range(board.stock_size):
        known.stock[known.stock_size] = board.stock[index]
        known.stock_size += board.stock[index] != 0
    cdef int strokes = best_preferring_plays(&known, &short_line, budget)
    line.length = 0
    for index in range(short_line.length):
        if short_line.moves[index] == TURN:
            while not board.stock[turns]:
                add_move(line, TURN)
                turns += 1
            turns += 1
        add_move(line, short_line.moves[index])
    return strokes


cdef inline void uncover_most(const Board* board, Line* line, Budget* budget) noexcept nogil:
    cdef Checkpoint start = budget.now
    cdef Uncovering search
    cdef int32_t tried[RANKS]  # by rank, after how many of the plays it has been turned
    cdef int32_t index, count
    cdef int turns, waste
    memset(&search, 0, sizeof(search))
    memset(tried, 0, sizeof(tried))
    search.board, search.budget, search.turns_needed = board, budget, turns_to_see_all(board)
    open_table(&search.wastes, budget)
    add_play(&search, Play(board.left, board.free, 0, 0, 0, True))
    play_runs(&search, 0, board.waste, 0)
    for turns in range(1, board.stock_size + 1):
        waste, count = board.stock[turns - 1], search.count
        for index in range(tried[waste], count if waste else 0):
            if search.plays[index].is_first:
                play_runs(&search, index, waste, turns)
        tried[waste] = count
    retrace_plays(&search, line)
    free_since(budget, start)


cdef inline void play_runs(Uncovering* search, int32_t start, int waste, int turns) noexcept nogil:
    cdef const Board* board = search.board
    cdef Play before = search.plays[start], play
    cdef uint64_t slots = before.free & board.fitting[waste]
    cdef uint32_t rank_bit
    cdef Entry* wastes
    while slots and not has_enough(search):
        play.slot, play.previous, play.turns = lowest_bit(slots), start, turns
        slots &= slots - 1
        play.left, rank_bit = before.left ^ bit(play.slot), 1 << board.ranks[play.slot]
        wastes = find(&search.wastes, play.left, 0)  # an unknown card stays, so the key is not 0
        if not wastes.value & rank_bit:
            play.free = free_after(board.rules, before.left, before.free, play.slot)
            play.is_first = not wastes.value
            wastes.value |= rank_bit
            add_play(search, play)
            play_runs(search, search.count - 1, board.ranks[play.slot], turns)


cdef inline bint has_enough(const Uncovering* search) noexcept nogil:
    return search.count > ENOUGH_PLAYS and (search.turns_needed or search.best)


cdef inline void add_play(Uncovering* search, Play play) noexcept nogil:
    spend(search.budget, 100)
    search.plays = <Play*>reserve(search.budget, search.plays, (search.count + 1.0) * sizeof(Play))
    search.plays[search.count] = play
    if merit(search, &play) > merit(search, &search.plays[search.best]):
        search.best = search.count
    search.count += 1


cdef inline int merit(const Uncovering* search, const Play* play) noexcept nogil:
    """The cards turned up. On the way to an unknown stock card, other plays may help later too."""
    cdef int turned_up = count_bits(play.free & search.board.of_rank[0])
    cdef int played = count_bits(search.board.left ^ play.left)
    return 64 * turned_up + (played if play.turns < search.turns_needed else 0)


cdef inline void retrace_plays(const Uncovering* search, Line* line) noexcept nogil:
    cdef const Play* play = &search.plays[search.best]
    line.length = 0
    while play != search.plays:
        add_move(line, play.slot)
        add_turns(line, play.turns - search.plays[play.previous].turns)
        play = &search.plays[play.previous]
    reverse_line(line)
