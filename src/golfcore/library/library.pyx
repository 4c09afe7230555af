"""The functions of golf.h. scripts/build-c makes one C file of this and all that it reaches.

Each checks its arguments, in a chain that stops at the first failure (see checks.pxd). What is
given is read into a copy first, so that a refusal changes nothing.
"""

from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint8_t, uint64_t
from libc.stdio cimport snprintf
from libc.stdlib cimport calloc, free

from golfcore.fair.choice cimport Accuracy
from golfcore.frozen.dealer cimport DealNumber
from golfcore.library.checks cimport check_array, check_pointer, check_range, check_room, refuse
from golfcore.library.deals cimport (
    MOST_TRIES,
    DealSearch,
    deal_position,
    find_winnable_deal,
    read_number,
)
from golfcore.library.header cimport (
    GOLF_ALL_THE_REST,
    GOLF_BAD_ARGUMENT,
    GOLF_ESTIMATE,
    GOLF_FOR_A_CLEAR,
    GOLF_NO_LIMIT,
    GOLF_NO_WINNABLE_DEAL,
    GOLF_OK,
    GOLF_OUT_OF_MEMORY,
    GOLF_PLAYED,
    GOLF_SHORT_BUFFER,
    GOLF_SLOTS,
    GOLF_STOCK,
    GOLF_WASTE,
    golf_should_stop,
    golf_solver,
)
from golfcore.library.positions cimport Pile, Position, play_move, read_position
from golfcore.library.questions cimport (
    find_advice,
    find_best_line,
    find_best_move,
    find_move_values,
    find_verdict,
    find_win_rate,
    list_legal_moves,
)
from golfcore.library.solvers cimport (
    WORK_BETWEEN_CHECKS,
    Limit,
    Solver,
    begin_call,
    begin_on_position,
    check_known,
    check_moves,
    check_solvable,
    inquire,
    run_task,
    write_moves,
)
from golfcore.library.variants cimport Options, Variant, read_columns, read_face_down, read_layout
from golfcore.model.bits cimport count_bits
from golfcore.model.board cimport is_over
from golfcore.model.score cimport strokes_for
from golfcore.runtime.budget cimport Callback
from golfcore.runtime.workspace cimport close_workspace, golf_best_code_path, open_workspace


# Solvers

cdef public int32_t golf_open(golf_solver** handle) noexcept nogil:
    if not handle:
        return GOLF_BAD_ARGUMENT
    cdef Solver* solver = <Solver*>calloc(1, sizeof(Solver))
    handle[0] = <golf_solver*>solver
    if not solver:
        return GOLF_OUT_OF_MEMORY
    open_workspace(&solver.workspace, golf_best_code_path())
    golf_set_limit(handle[0], 1 << 30, GOLF_NO_LIMIT, NULL, NULL)
    return golf_use_columns(handle[0], 7, 5, 0, 1, 0, GOLF_ALL_THE_REST)


cdef public int32_t golf_close(golf_solver* handle) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = begin_call(solver)
    if not status:
        close_workspace(&solver.workspace)
        free(solver)
    return status


cdef public int32_t golf_message(
    const golf_solver* handle, char* text, int32_t capacity
) noexcept nogil:
    cdef const char* message = "The solver is a null pointer."
    if handle:
        message = (<Solver*>handle).message
    if capacity < 0 or (capacity and not text):
        return GOLF_BAD_ARGUMENT
    return GOLF_OK if snprintf(text, capacity, "%s", message) < capacity else GOLF_SHORT_BUFFER


cdef public int32_t golf_set_limit(
    golf_solver* handle, int64_t memory, int64_t work, golf_should_stop should_stop, void* context
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = begin_call(solver)
    if status:
        return status
    if memory < GOLF_NO_LIMIT or work < GOLF_NO_LIMIT:
        return refuse(solver.message, GOLF_BAD_ARGUMENT, "A limit cannot be negative.", 0, 0)
    solver.limit = Limit(
        <size_t>min(<uint64_t>memory, <uint64_t><size_t>-1),
        INT64_MAX if work == GOLF_NO_LIMIT else work,
        Callback(should_stop, context, WORK_BETWEEN_CHECKS),
    )
    return GOLF_OK


# Variants

cdef public int32_t golf_use_columns(
    golf_solver* handle,
    int32_t columns,
    int32_t depth,
    int32_t rules,
    int32_t decks,
    int32_t jokers,
    int32_t stock,
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef Options options = Options(rules, decks, jokers, stock)
    cdef Variant variant
    return (
        begin_call(solver)
        or read_columns(&variant, columns, depth, options, solver.message)
        or keep_variant(solver, &variant)
    )


cdef public int32_t golf_use_layout(
    golf_solver* handle,
    int32_t slot_count,
    const int32_t* covers,
    int32_t pair_count,
    int32_t rules,
    int32_t decks,
    int32_t jokers,
    int32_t stock,
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef Options options = Options(rules, decks, jokers, stock)
    cdef Variant variant
    return (
        begin_call(solver)
        or read_layout(&variant, slot_count, covers, pair_count, options, solver.message)
        or keep_variant(solver, &variant)
    )


cdef public int32_t golf_use_face_down(
    golf_solver* handle, const int32_t* slots, int32_t count
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    return begin_call(solver) or read_face_down(&solver.variant, slots, count, solver.message)


cdef int32_t keep_variant(Solver* solver, const Variant* variant) noexcept nogil:
    solver.variant, solver.has_position = variant[0], False
    return GOLF_OK


# Positions

cdef public int32_t golf_set_position(
    golf_solver* handle,
    const int32_t* slots,
    int32_t slot_count,
    int32_t waste,
    const int32_t* stock,
    int32_t stock_count,
    const int32_t* played,
    int32_t played_count,
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef Position position
    return (
        begin_call(solver)
        or read_position(
            &position,
            &solver.variant,
            Pile(slots, slot_count),
            waste,
            Pile(stock, stock_count),
            Pile(played, played_count),
            solver.message,
        )
        or keep_position(solver, &position)
    )


cdef public int32_t golf_get_cards(
    golf_solver* handle, int32_t part, int32_t* cards, int32_t capacity, int32_t* count
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = (
        begin_on_position(solver)
        or check_range(solver.message, GOLF_BAD_ARGUMENT, "part", part, GOLF_SLOTS, GOLF_PLAYED)
        or check_array(solver.message, "cards", cards, capacity)
        or check_pointer(solver.message, "count", count)
    )
    if status:
        return status
    cdef const uint8_t* own = solver.position.played
    cdef int size = solver.position.played_count, index
    if part == GOLF_SLOTS:
        own, size = solver.position.slots, solver.variant.rules.slot_count
    elif part == GOLF_WASTE:
        own, size = &solver.position.waste, 1
    elif part == GOLF_STOCK:
        own, size = solver.position.stock, solver.position.board.stock_size
    status = check_room(solver.message, size, capacity, count)
    for index in range(0 if status else size):
        cards[index] = own[index]
    return status


cdef public int32_t golf_deal(golf_solver* handle, const char* text) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef DealNumber number = DealNumber(0, 0)
    cdef Position position
    return (
        begin_call(solver)
        or check_pointer(solver.message, "number", text)
        or read_number(&number, text, solver.message)
        or deal_position(&position, &solver.variant, number, solver.message)
        or keep_position(solver, &position)
    )


cdef public int32_t golf_winnable_deal(
    golf_solver* handle, uint64_t seed, double low, double high, int32_t* number
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef DealSearch search
    cdef int32_t status = begin_call(solver) or check_pointer(solver.message, "number", number)
    if status:
        return status
    if not 0 <= low <= high <= 1:
        return refuse(
            solver.message, GOLF_BAD_ARGUMENT, "Win rates need 0 <= low <= high <= 1.", 0, 0
        )
    search.variant, search.seed, search.low, search.high = &solver.variant, seed, low, high
    search.message = solver.message
    status = run_task(solver, find_winnable_deal, &search)
    if status:
        return status
    if not search.number:
        return refuse(
            solver.message, GOLF_NO_WINNABLE_DEAL,
            "None of %d deals was proved clearable, with a win rate that will do.", MOST_TRIES, 0,
        )
    number[0] = search.number
    return keep_position(solver, &search.position)


cdef int32_t keep_position(Solver* solver, const Position* position) noexcept nogil:
    solver.position, solver.has_position = position[0], True
    return GOLF_OK


# Moves

cdef public int32_t golf_legal_moves(
    golf_solver* handle, int32_t* moves, int32_t capacity, int32_t* count
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    return (
        begin_on_position(solver)
        or check_moves(solver, moves, capacity, count)
        or inquire(solver, list_legal_moves)
        or write_moves(solver, moves, capacity, count)
    )


cdef public int32_t golf_play(golf_solver* handle, int32_t move) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    return (
        begin_on_position(solver)
        or play_move(&solver.position, &solver.variant, move, solver.message)
    )


cdef public int32_t golf_strokes(golf_solver* handle, int32_t* strokes) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = (
        begin_on_position(solver) or check_pointer(solver.message, "strokes", strokes)
    )
    if not status:
        strokes[0] = strokes_for(
            count_bits(solver.position.board.left), solver.position.board.stock_size
        )
    return status


# Perfect play

cdef public int32_t golf_solve(
    golf_solver* handle,
    int32_t prefer_plays,
    int32_t* strokes,
    int32_t* moves,
    int32_t capacity,
    int32_t* count,
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = (
        begin_on_position(solver)
        or check_pointer(solver.message, "strokes", strokes)
        or check_moves(solver, moves, capacity, count)
        or check_solvable(solver)
    )
    if status:
        return status
    solver.inquiry.prefers_plays = prefer_plays != 0
    status = inquire(solver, find_best_line) or write_moves(solver, moves, capacity, count)
    if not status:
        strokes[0] = solver.inquiry.number
    return status


cdef public int32_t golf_is_clearable(golf_solver* handle, int32_t* is_clearable) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = (
        begin_on_position(solver)
        or check_pointer(solver.message, "is_clearable", is_clearable)
        or check_solvable(solver)
        or inquire(solver, find_verdict)
    )
    if not status:
        is_clearable[0] = solver.inquiry.number
    return status


cdef public int32_t golf_hint(golf_solver* handle, int32_t* move, int32_t* strokes) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = (
        begin_on_position(solver)
        or check_pointer(solver.message, "move", move)
        or check_pointer(solver.message, "strokes", strokes)
        or (GOLF_OK if is_over(&solver.position.board) else check_solvable(solver))
        or inquire(solver, find_best_move)
    )
    if not status:
        move[0], strokes[0] = solver.inquiry.move, solver.inquiry.number
    return status


cdef public int32_t golf_move_values(
    golf_solver* handle, int32_t* moves, int32_t* strokes, int32_t capacity, int32_t* count
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int index
    cdef int32_t status = (
        begin_on_position(solver)
        or check_moves(solver, moves, capacity, count)
        or check_array(solver.message, "strokes", strokes, capacity)
        or check_solvable(solver)
        or inquire(solver, find_move_values)
        or write_moves(solver, moves, capacity, count)
    )
    for index in range(0 if status else solver.inquiry.moves.length):
        strokes[index] = <int32_t>cost_at(solver, index)
    return status


cdef double cost_at(const Solver* solver, int index) noexcept nogil:
    return solver.inquiry.costs.of_move[solver.inquiry.moves.moves[index]]


# Fair play

cdef public int32_t golf_advise(
    golf_solver* handle,
    int32_t objective,
    int32_t accuracy,
    int32_t* moves,
    double* values,
    int32_t capacity,
    int32_t* count,
    int32_t* is_exact,
) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef double cost
    cdef int index
    cdef int32_t status = (
        begin_on_position(solver)
        or check_range(solver.message, GOLF_BAD_ARGUMENT, "objective", objective, 0, 1)
        or check_range(solver.message, GOLF_BAD_ARGUMENT, "accuracy", accuracy, 0, GOLF_ESTIMATE)
        or check_moves(solver, moves, capacity, count)
        or check_array(solver.message, "values", values, capacity)
        or check_pointer(solver.message, "is_exact", is_exact)
    )
    if status:
        return status
    solver.inquiry.for_clear = objective == GOLF_FOR_A_CLEAR
    solver.inquiry.accuracy = <Accuracy>accuracy  # golf.h lists them in the same order
    status = inquire(solver, find_advice) or write_moves(solver, moves, capacity, count)
    if status:
        return status
    for index in range(solver.inquiry.moves.length):
        cost = cost_at(solver, index)
        values[index] = min(1.0, max(0.0, -cost)) if solver.inquiry.for_clear else cost
    is_exact[0] = solver.inquiry.costs.is_exact
    return GOLF_OK


cdef public int32_t golf_win_rate(golf_solver* handle, double* rate) noexcept nogil:
    cdef Solver* solver = <Solver*>handle
    cdef int32_t status = (
        begin_on_position(solver)
        or check_pointer(solver.message, "rate", rate)
        or check_known(solver)
        or inquire(solver, find_win_rate)
    )
    if not status:
        rate[0] = solver.inquiry.rate
    return status
