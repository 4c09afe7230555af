# What a `golf_solver` holds, and how it runs a search within its limit.

from libc.stdint cimport int32_t, int64_t

from golfcore.library.checks cimport check_array, check_pointer, check_room, refuse
from golfcore.library.header cimport (
    GOLF_BAD_ARGUMENT,
    GOLF_BAD_POSITION,
    GOLF_BUG,
    GOLF_MAX_MESSAGE,
    GOLF_NEEDS_UNKNOWN,
    GOLF_OK,
    GOLF_OUT_OF_MEMORY,
    GOLF_OUT_OF_WORK,
    GOLF_STOPPED,
)
from golfcore.library.positions cimport Position
from golfcore.library.questions cimport Inquiry, callers_move
from golfcore.library.variants cimport Variant
from golfcore.model.board cimport Board, is_known
from golfcore.model.view cimport deduce_unknown
from golfcore.runtime.budget cimport (
    FINISHED,
    MEMORY_REFUSED,
    OUT_OF_MEMORY,
    OUT_OF_WORK,
    STOPPED,
    Budget,
    Callback,
    Outcome,
    Task,
    attempt,
    free_since,
    open_budget,
)
from golfcore.runtime.workspace cimport Workspace


cdef enum:
    WORK_BETWEEN_CHECKS = 1_000_000  # a small part of a game's frame


cdef struct Limit:
    size_t memory
    int64_t work
    Callback callback


cdef struct Solver:
    Workspace workspace
    Limit limit
    Variant variant
    Position position
    bint has_position
    Inquiry inquiry
    bint is_searching
    char message[GOLF_MAX_MESSAGE]


cdef inline int32_t begin_call(Solver* solver) noexcept nogil:
    if not solver:
        return GOLF_BAD_ARGUMENT
    if solver.is_searching:
        return refuse(solver.message, GOLF_BAD_ARGUMENT, "The solver is in a search.", 0, 0)
    solver.message[0] = 0
    return GOLF_OK


cdef inline int32_t begin_on_position(Solver* solver) noexcept nogil:
    cdef int32_t status = begin_call(solver)
    if status or solver.has_position:
        return status
    return refuse(solver.message, GOLF_BAD_POSITION, "There is no position. Set or deal one.", 0, 0)


cdef inline int32_t check_known(Solver* solver) noexcept nogil:
    if is_known(&solver.position.board):
        return GOLF_OK
    return refuse(
        solver.message, GOLF_NEEDS_UNKNOWN, "Some cards are unknown. Ask for advice instead.", 0, 0
    )


cdef inline int32_t check_solvable(Solver* solver) noexcept nogil:
    cdef Board board = solver.position.board
    return GOLF_OK if deduce_unknown(&board, solver.position.unnamed) else check_known(solver)


cdef inline int32_t check_moves(
    Solver* solver, const int32_t* moves, int32_t capacity, const int32_t* count
) noexcept nogil:
    return (
        check_array(solver.message, "moves", moves, capacity)
        or check_pointer(solver.message, "count", count)
    )


cdef inline int32_t write_moves(
    Solver* solver, int32_t* moves, int32_t capacity, int32_t* count
) noexcept nogil:
    """Those of the last answer."""
    cdef int index
    cdef int32_t status = check_room(solver.message, solver.inquiry.moves.length, capacity, count)
    for index in range(0 if status else solver.inquiry.moves.length):
        moves[index] = callers_move(&solver.variant, solver.inquiry.moves.moves[index])
    return status


cdef inline int32_t inquire(Solver* solver, Task task) noexcept nogil:
    solver.inquiry.variant, solver.inquiry.position = &solver.variant, &solver.position
    solver.inquiry.board = solver.position.board
    deduce_unknown(&solver.inquiry.board, solver.position.unnamed)
    return run_task(solver, task, &solver.inquiry)


cdef inline int32_t run_task(Solver* solver, Task task, void* question) noexcept nogil:
    cdef Budget budget
    cdef Limit limit = solver.limit
    open_budget(&budget, &solver.workspace, limit.memory, limit.work, limit.callback)
    solver.is_searching = True
    cdef Outcome outcome = attempt(task, question, &budget)
    free_since(&budget, 0)
    solver.is_searching, solver.message[0] = False, 0
    return status_of(outcome, solver.message)


cdef inline int32_t status_of(Outcome outcome, char* message) noexcept nogil:
    if outcome == FINISHED:
        return GOLF_OK
    if outcome == OUT_OF_MEMORY:
        return refuse(message, GOLF_OUT_OF_MEMORY, "The search ran out of memory.", 0, 0)
    if outcome == MEMORY_REFUSED:
        return refuse(message, GOLF_OUT_OF_MEMORY, "The system has no more memory to give.", 0, 0)
    if outcome == OUT_OF_WORK:
        return refuse(message, GOLF_OUT_OF_WORK, "The search ran out of work.", 0, 0)
    if outcome == STOPPED:
        return refuse(message, GOLF_STOPPED, "The search was stopped.", 0, 0)
    return refuse(message, GOLF_BUG, "A search reached a position that no line reaches.", 0, 0)
