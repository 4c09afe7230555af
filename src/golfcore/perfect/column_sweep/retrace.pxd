# Recovers a best line from a finished sweep, working back from its last tableau.
#
# The sweep keeps only each tableau's best value, not the card that was played last. That is enough:
# a run starts on a turned card, from the best value of the tableau before it, so a short search
# back through the cards that chain finds a run that explains the value.

from libc.stdint cimport uint32_t, uint64_t

from golfcore.model.line cimport Line, add_move, add_turns, reverse_line
from golfcore.model.rules cimport fits
from golfcore.perfect.column_sweep.kernel cimport INNER, MAX_OUTER
from golfcore.perfect.column_sweep.rows cimport Rows, rank_at
from golfcore.perfect.column_sweep.sweep cimport Sweep, value_at
from golfcore.runtime.budget cimport BROKEN, Budget, spend, stop
from golfcore.runtime.hash_table cimport Entry, HashTable, find, open_table


cdef struct Tracer:
    const Sweep* sweep
    Budget* budget
    HashTable failures  # by tableau and value, the ranks already found not to follow there
    Line* line  # last move first
    # The tableau from which that line starts:
    int block, state
    int taken[INNER + MAX_OUTER]


cdef inline void retrace(const Sweep* sweep, Line* line, Budget* budget) noexcept nogil:
    cdef Tracer tracer
    cdef int column, digits = sweep.end_state
    tracer.sweep, tracer.budget, tracer.line = sweep, budget, line
    tracer.block, tracer.state, line.length = sweep.end_block, sweep.end_state, 0
    open_table(&tracer.failures, budget)
    for column in range(sweep.rows.columns.count):
        if column == INNER:
            digits = sweep.end_block
        tracer.taken[column] = digits % (sweep.rows.columns.height[column] + 1)
        digits //= sweep.rows.columns.height[column] + 1
    while tracer.block or tracer.state:
        if not undo_run(&tracer, value_here(&tracer), 0):
            stop(budget, BROKEN)
    reverse_line(line)


cdef inline bint undo_run(Tracer* tracer, int value, int follower) noexcept nogil:
    """Takes back a run that ends here with this value, on a card that takes the follower."""
    cdef const Rows* rows = &tracer.sweep.rows
    cdef int column, rank, before
    if not (tracer.block or tracer.state):
        return fits(rows.board.rules, follower, rows.board.waste) and value == value_here(tracer)
    cdef uint64_t tableau = <uint64_t>tracer.block * rows.lattice.state_count + tracer.state
    cdef Entry* tried = find(&tracer.failures, tableau, value)
    if tried.value >> follower & 1:
        return False
    tried.value |= <uint32_t>1 << follower
    spend(tracer.budget, 100)

    for column in range(rows.columns.count):
        rank = rank_at(rows, column, tracer.taken[column] - 1)
        if not rank or (follower and not fits(rows.board.rules, follower, rank)):
            continue
        take_cards(tracer, column, -1)
        add_move(tracer.line, rows.columns.slot[column][tracer.taken[column]])
        before = value_here(tracer)
        if before > value and rows.lattice.after_turning[rank][before - 2] == value:
            add_turns(tracer.line, before - value)
            return True
        if before >= value and undo_run(tracer, value, rank):
            return True
        tracer.line.length -= 1
        take_cards(tracer, column, 1)
    return False


cdef inline void take_cards(Tracer* tracer, int column, int count) noexcept nogil:
    tracer.taken[column] += count
    if column < INNER:
        tracer.state += count * tracer.sweep.rows.lattice.stride[column]
    else:
        tracer.block += count * tracer.sweep.stride[column - INNER]


cdef inline int value_here(const Tracer* tracer) noexcept nogil:
    return value_at(tracer.sweep, tracer.block, tracer.state)
