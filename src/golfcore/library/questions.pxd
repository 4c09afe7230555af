# What a caller can ask about a position. Each task fills in some of the answer.

from libc.math cimport rint
from libc.stdint cimport int32_t

from golfcore.fair.adviser cimport cost_moves
from golfcore.fair.choice cimport Accuracy
from golfcore.fair.playtest.games cimport win_rate
from golfcore.library.header cimport GOLF_NO_MOVE, GOLF_TURN
from golfcore.library.positions cimport Position, face_down_slots, make_view
from golfcore.library.variants cimport Variant
from golfcore.model.board cimport TURN, Board, can_turn, is_legal, is_over, make_move
from golfcore.model.bits cimport count_bits
from golfcore.model.line cimport Line, add_move
from golfcore.model.score cimport strokes_for
from golfcore.model.view cimport Costs, View
from golfcore.perfect.hints cimport Hint, best_preferring_plays, find_hint
from golfcore.perfect.solver cimport best_strokes, is_clearable
from golfcore.runtime.budget cimport Budget


cdef struct Inquiry:
    const Variant* variant
    const Position* position
    Board board  # the position's, with any unknown cards that can be deduced
    bint prefers_plays, for_clear
    Accuracy accuracy
    # The answer:
    int32_t number  # a score, or a verdict
    int32_t move  # as the caller numbers it
    double rate
    Line moves  # a line, or the legal moves; as the core numbers them
    Costs costs  # of those legal moves


cdef inline int32_t callers_move(const Variant* variant, int move) noexcept nogil:
    return GOLF_TURN if move == TURN else <int32_t>variant.rules.callers_slot[move]


cdef inline void list_legal_moves(void* data, Budget* budget) noexcept nogil:
    cdef Inquiry* inquiry = <Inquiry*>data
    cdef const Variant* variant = inquiry.variant
    cdef int column, slot
    inquiry.moves.length = 0
    for column in range(variant.columns):
        slot = column
        while slot < variant.rules.slot_count:
            if is_legal(&inquiry.board, variant.rules.own_slot[slot]):
                add_move(&inquiry.moves, variant.rules.own_slot[slot])
            slot += variant.columns
    if can_turn(&inquiry.board):
        add_move(&inquiry.moves, TURN)


cdef inline void find_best_line(void* data, Budget* budget) noexcept nogil:
    cdef Inquiry* inquiry = <Inquiry*>data
    if inquiry.prefers_plays:
        inquiry.number = best_preferring_plays(&inquiry.board, &inquiry.moves, budget)
    else:
        inquiry.number = best_strokes(&inquiry.board, &inquiry.moves, budget)


cdef inline void find_verdict(void* data, Budget* budget) noexcept nogil:
    cdef Inquiry* inquiry = <Inquiry*>data
    inquiry.number = is_clearable(&inquiry.board, budget) != 0


cdef inline void find_best_move(void* data, Budget* budget) noexcept nogil:
    cdef Inquiry* inquiry = <Inquiry*>data
    cdef const Board* board = &inquiry.board
    cdef Hint hint
    if is_over(board):
        inquiry.move = GOLF_NO_MOVE
        inquiry.number = strokes_for(count_bits(board.left), board.stock_size)
    else:
        hint = find_hint(board, budget)
        inquiry.move, inquiry.number = callers_move(inquiry.variant, hint.move), hint.strokes


cdef inline void find_move_values(void* data, Budget* budget) noexcept nogil:
    cdef Inquiry* inquiry = <Inquiry*>data
    cdef Board after
    cdef int index, move
    list_legal_moves(inquiry, budget)
    for index in range(inquiry.moves.length):
        after, move = inquiry.board, inquiry.moves.moves[index]
        make_move(&after, move)
        inquiry.costs.of_move[move] = best_strokes(&after, NULL, budget)


cdef inline void find_advice(void* data, Budget* budget) noexcept nogil:
    cdef Inquiry* inquiry = <Inquiry*>data
    cdef View view
    make_view(inquiry.position, inquiry.variant, &view)
    cost_moves(&view, inquiry.accuracy, inquiry.for_clear, &inquiry.costs, budget)
    list_legal_moves(inquiry, budget)
    sort_cheapest_first(&inquiry.moves, inquiry.costs.of_move)


cdef inline void sort_cheapest_first(Line* moves, const double* costs) noexcept nogil:
    # Rounding lets equal moves tie, whatever order their sums were added in.
    cdef int index, at, move
    for index in range(1, moves.length):
        at, move = index, moves.moves[index]
        while at and rint(costs[moves.moves[at - 1]] * 1e5) > rint(costs[move] * 1e5):
            moves.moves[at] = moves.moves[at - 1]
            at -= 1
        moves.moves[at] = move


cdef inline void find_win_rate(void* data, Budget* budget) noexcept nogil:
    cdef Inquiry* inquiry = <Inquiry*>data
    inquiry.rate = win_rate(
        &inquiry.board, face_down_slots(inquiry.position, inquiry.variant), budget
    )
