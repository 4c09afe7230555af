# The searches that see every card. Each function has a task beside it, which is the part that runs
# without the GIL. A line is a list of slots and turns.

cdef struct Call:
    # A task's arguments and results. Each uses those that it needs.
    const boards.Board* board
    const points.Scheme* scheme
    int run_length
    bint is_tableau_small
    int result
    lines.Line line


cdef Call call_on(Board board, budgets.Task task, Budget budget) except *:
    cdef Call call
    call.board = known(board)
    run_task(task, &call, budget)
    return call


cdef list moves_of(const lines.Line* line, Board board):
    return [callers_move(board.data.rules, line.moves[index]) for index in range(line.length)]


def solve(Board board not None, Budget budget not None, bint prefer_plays=False):
    """The best score, and a line that reaches it."""
    cdef Call call = call_on(board, plays_first_task if prefer_plays else solve_task, budget)
    return call.result, moves_of(&call.line, board)


cdef void solve_task(void* data, budgets.Budget* budget) noexcept nogil:
    cdef Call* call = <Call*>data
    call.result = solver.best_strokes(call.board, &call.line, budget)


cdef void plays_first_task(void* data, budgets.Budget* budget) noexcept nogil:
    cdef Call* call = <Call*>data
    call.result = hints.best_preferring_plays(call.board, &call.line, budget)


def best_strokes(Board board not None, Budget budget not None):
    """The best score alone, which saves finding a line."""
    return call_on(board, strokes_task, budget).result


cdef void strokes_task(void* data, budgets.Budget* budget) noexcept nogil:
    (<Call*>data).result = solver.best_strokes((<Call*>data).board, NULL, budget)


def is_clearable(Board board not None, Budget budget not None):
    """Whether any line clears the board."""
    return call_on(board, verdict_task, budget).result != 0


cdef void verdict_task(void* data, budgets.Budget* budget) noexcept nogil:
    (<Call*>data).result = solver.is_clearable((<Call*>data).board, budget)


def hint(Board board not None, Budget budget not None):
    """A move on a best line, which is a turn only if every play is worse; and the best score."""
    if board.is_over:
        raise ValueError("there is no move to make")
    cdef Call call = call_on(board, hint_task, budget)
    return callers_move(board.data.rules, call.line.moves[0]), call.result


cdef void hint_task(void* data, budgets.Budget* budget) noexcept nogil:
    cdef Call* call = <Call*>data
    cdef hints.Hint found = hints.find_hint(call.board, budget)
    call.line.moves[0], call.result = found.move, found.strokes


def most_points(
    Board board not None, Scheme scheme not None, int run_length, Budget budget not None
):
    """The points still to be had after a run of so many cards, and a line that gets them."""
    cdef Call call
    if not 0 <= run_length <= MAX_SLOTS - count_bits(board.data.left):
        raise ValueError("no run is that long")
    call.board, call.scheme, call.run_length = known(board), &scheme.data, run_length
    run_task(points_task, &call, budget)
    return call.result, moves_of(&call.line, board)


cdef void points_task(void* data, budgets.Budget* budget) noexcept nogil:
    cdef Call* call = <Call*>data
    call.result = solver.most_points(call.board, call.scheme, call.run_length, &call.line, budget)


def has_small_tableau(Board deal not None, Budget budget not None):
    """Whether the quick proof gives every deal of this one's variant its exact verdict."""
    return call_on(deal, small_tableau_task, budget).result != 0


cdef void small_tableau_task(void* data, budgets.Budget* budget) noexcept nogil:
    (<Call*>data).result = quick_proof.has_small_tableau((<Call*>data).board, budget)


def is_soon_proved_clearable(Board deal not None, bint is_tableau_small, Budget budget not None):
    """Whether the quick proof accepts a deal. Its answers never change."""
    cdef Call call
    call.board, call.is_tableau_small = known(deal), is_tableau_small
    run_task(quick_proof_task, &call, budget)
    return call.result != 0


cdef void quick_proof_task(void* data, budgets.Budget* budget) noexcept nogil:
    cdef Call* call = <Call*>data
    call.result = quick_proof.is_soon_proved_clearable(
        call.board, call.is_tableau_small, solver.is_clearable, budget
    )


cdef enum:
    MOST_AT_ONCE = 64

MOST_IN_A_BATCH = MOST_AT_ONCE


cdef struct ManyCalls:
    const decking.Deck* deck
    const boards.Board* given[MOST_AT_ONCE]  # NULL for one that is to be dealt
    dealing.DealNumber numbers[MOST_AT_ONCE]
    int8_t results[MOST_AT_ONCE]
    int count
    bint verdict_only


def solve_batch(
    tuple deals not None, Dealer dealer not None, bint verdict_only, Budget budget not None
):
    """A signed byte for each board or deal number: its best score, or its verdict."""
    cdef ManyCalls calls
    cdef int index
    if len(deals) > MOST_AT_ONCE:
        raise ValueError(f"a batch has at most {MOST_IN_A_BATCH} deals")
    calls.deck, calls.count, calls.verdict_only = &dealer.data, <int>len(deals), verdict_only
    for index, deal in enumerate(deals):
        if isinstance(deal, Board):
            calls.given[index] = known(deal)
        else:
            calls.given[index], calls.numbers[index] = NULL, deal_number(deal)
    run_task(batch_task, &calls, budget)
    return (<char*>calls.results)[:calls.count]


cdef void batch_task(void* data, budgets.Budget* budget) noexcept nogil:
    cdef ManyCalls* calls = <ManyCalls*>data
    cdef boards.Board board
    cdef int index
    for index in range(calls.count):
        if calls.given[index]:
            board = calls.given[index][0]
        else:
            decking.deal_board(calls.deck, calls.numbers[index], &board)
        if calls.verdict_only:
            calls.results[index] = solver.is_clearable(&board, budget)
        else:
            calls.results[index] = solver.best_strokes(&board, NULL, budget)


METHODS = ("column sweep", "two-ended", "stockless", "bounded")  # in the order of choice.pxd


def line_by(str method not None, Board board not None, Budget budget not None, strokes=None):
    """For tests: one method's line to that score or better, or its best. None if there is none."""
    cdef lines.Line line
    cdef int goal = choice.BEST if strokes is None else strokes
    cdef solver.Question question = solver.Question(
        known(board), METHODS.index(method), goal, &line, 0
    )
    if strokes is not None and not -board.data.stock_size <= goal <= MAX_SLOTS:
        raise ValueError("no line can have that score")
    if not choice.can_serve(question.method, question.board, goal):
        raise ValueError(f"the {method} search cannot answer that")
    run_task(solver.answer, &question, budget)
    return moves_of(&line, board) if strokes is None or question.answer else None
