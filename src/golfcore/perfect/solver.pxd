# The way in to perfect play. Every card of a board must be known, and every answer is exact.

from libc.stdint cimport int32_t

from golfcore.frozen.card_beam cimport card_beam_clears
from golfcore.model.bits cimport count_bits
from golfcore.model.board cimport Board
from golfcore.model.line cimport Line, strokes_after
from golfcore.model.points cimport Scheme, bonus
from golfcore.perfect.bounded_search cimport Target, cannot_be_cleared, leave_fewest
from golfcore.perfect.choice cimport (
    BEST,
    BOUNDED,
    COLUMN_SWEEP,
    STOCKLESS,
    TWO_ENDED,
    Method,
    can_serve,
    choose_method,
    room_for_two_ends,
)
from golfcore.perfect.column_sweep.retrace cimport retrace
from golfcore.perfect.column_sweep.sweep cimport Sweep, sweep_columns
from golfcore.perfect.points_sweep.retrace cimport retrace_points
from golfcore.perfect.points_sweep.sweep cimport PointsSweep, sweep_points
from golfcore.perfect.stockless_search cimport clear_without_turns
from golfcore.perfect.two_ended.search cimport best_from_both_ends, reach_from_both_ends
from golfcore.runtime.budget cimport Budget, Checkpoint, finishes_within, free_since


cdef struct Question:
    const Board* board
    Method method
    int goal  # a score to reach, or BEST
    Line* line  # for a line that does it, or NULL
    int answer  # whether the score can be reached; or the best score


cdef inline int best_strokes(const Board* board, Line* line, Budget* budget) noexcept nogil:
    """The best score. A line that reaches it is written to `line`, unless that is NULL."""
    return ask(board, BEST, line, budget)


cdef inline bint reaches(const Board* board, int strokes, Budget* budget) noexcept nogil:
    """Whether some line scores that, or better."""
    return strokes >= -board.stock_size and ask(board, strokes, NULL, budget)


cdef inline bint is_clearable(const Board* board, Budget* budget) noexcept nogil:
    cdef Method method = choose_method(board, 0, True)
    if method == COLUMN_SWEEP or method == BOUNDED:  # both are slow beside a quick look
        if cannot_be_cleared(board, budget):
            return False
        if card_beam_clears(board, budget):
            return True
    return reaches(board, 0, budget)


cdef inline int32_t most_points(
    const Board* board, const Scheme* scheme, int run, Line* line, Budget* budget
) noexcept nogil:
    """The points still to be had after a run of so many cards, and a line that gets them."""
    cdef Checkpoint start = budget.now
    cdef PointsSweep sweep
    sweep_points(&sweep, board, scheme, run, budget)
    retrace_points(&sweep, run, line)
    free_since(budget, start)
    return sweep.most - bonus(scheme, board.rules, board.left, board.stock_size)


cdef inline int ask(const Board* board, int goal, Line* line, Budget* budget) noexcept nogil:
    """Runs the chosen search and, if that outgrows its room, the second choice."""
    cdef Question question = Question(board, choose_method(board, goal, True), goal, line, 0)
    if question.method == TWO_ENDED:
        if finishes_within(room_for_two_ends(board), answer, &question, budget):
            return question.answer
        question.method = choose_method(board, goal, False)
    answer(&question, budget)
    return question.answer


cdef inline void answer(void* data, Budget* budget) noexcept nogil:
    cdef Question* asked = <Question*>data
    if asked.goal == BEST:
        asked.answer = best_by(asked.method, asked.board, asked.line, budget)
    else:
        asked.answer = reaches_by(asked.method, asked.board, asked.goal, asked.line, budget)


cdef inline int best_by(
    Method method, const Board* board, Line* line, Budget* budget
) noexcept nogil:
    cdef Line unwanted
    if method == COLUMN_SWEEP:
        return best_by_sweep(board, line, budget)
    line = line if line else &unwanted
    if method == TWO_ENDED:
        best_from_both_ends(board, line, budget)
    else:
        best_by_depth_first(board, line, budget)
    return strokes_after(board, line)


cdef inline bint reaches_by(
    Method method, const Board* board, int strokes, Line* line, Budget* budget
) noexcept nogil:
    cdef Line unwanted
    if method == COLUMN_SWEEP:
        return best_by_sweep(board, line, budget) <= strokes
    if method == TWO_ENDED:
        return reach_from_both_ends(board, strokes, line, budget)
    line = line if line else &unwanted
    if method == STOCKLESS:
        return clear_without_turns(board, line, budget)
    return leave_fewest(board, target_for(board, strokes), line, budget)


cdef inline int best_by_sweep(const Board* board, Line* line, Budget* budget) noexcept nogil:
    cdef Checkpoint start = budget.now
    cdef Sweep sweep
    sweep_columns(&sweep, board, budget)
    if line:
        retrace(&sweep, line, budget)
    free_since(budget, start)
    return sweep.strokes


cdef inline void best_by_depth_first(const Board* board, Line* line, Budget* budget) noexcept nogil:
    """It allows one more turn at a time, since with few turns the bounds cut most."""
    cdef int stock_size = board.stock_size, goal
    cdef Method method
    for goal in range(-stock_size, 1):
        method = STOCKLESS if can_serve(STOCKLESS, board, goal) else BOUNDED
        if reaches_by(method, board, goal, line, budget):
            return
    leave_fewest(board, Target(stock_size, count_bits(board.left), enough=1), line, budget)


cdef inline Target target_for(const Board* board, int strokes) noexcept nogil:
    cdef int may_stay = max(strokes, 0)
    return Target(
        most_turns=board.stock_size + min(strokes, 0), to_beat=may_stay + 1, enough=may_stay
    )
