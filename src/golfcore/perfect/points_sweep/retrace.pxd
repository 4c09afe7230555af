# Recovers a line from a finished points sweep. It works back from the end, a run at a time, and
# looks for a run whose points lead from one tableau's best row to another's.

from libc.stdint cimport int32_t, uint32_t, uint64_t

from golfcore.model.bits cimport bit, lowest_bit
from golfcore.model.board cimport Board
from golfcore.model.line cimport Line, add_move, add_turns, reverse_line
from golfcore.model.points cimport card_points
from golfcore.model.rules cimport fits
from golfcore.perfect.points_sweep.sweep cimport PointsSweep, best_row, entry_of
from golfcore.runtime.budget cimport BROKEN, spend, stop
from golfcore.runtime.hash_table cimport Entry, HashTable, find, open_table


cdef struct Tracer:
    PointsSweep* sweep
    HashTable failures  # by tableau, run and stock: the ranks already found not to follow there
    Line* line  # last move first
    # Where that line starts:
    size_t tableau
    int stock


cdef inline void retrace_points(PointsSweep* sweep, Line* line) noexcept nogil:
    cdef Tracer tracer
    cdef int32_t points
    tracer.sweep, tracer.line = sweep, line
    tracer.tableau, tracer.stock = sweep.end, sweep.end_stock
    open_table(&tracer.failures, sweep.budget)
    line.length = 0
    while tracer.tableau:
        points = best_row(sweep, tracer.tableau)[tracer.stock]
        if not undo_run(&tracer, sweep.tableaux[tracer.tableau].left, 0, 0, points):
            stop(sweep.budget, BROKEN)
    reverse_line(line)


cdef inline bint undo_run(
    Tracer* tracer, uint64_t left, int follower, int run, int32_t owed
) noexcept nogil:
    """Takes back more of a run, until it starts where the points before it are those owed."""
    cdef const Board* board = tracer.sweep.board
    cdef uint64_t slots = board.left & ~left
    cdef int slot, rank
    cdef size_t before
    cdef uint32_t tag = (left == 0) | run << 1 | tracer.stock << 8
    cdef Entry* tried = find(&tracer.failures, left or 1, tag)
    if tried.value >> follower & 1:
        return False
    tried.value |= 1 << follower
    spend(tracer.sweep.budget, 200)
    # A run's points are the same whichever end they are counted from.
    owed -= card_points(tracer.sweep.scheme, run)
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        rank = board.ranks[slot]
        if board.rules.covers[slot] & ~left or (follower and not fits(board.rules, follower, rank)):
            continue
        before = entry_of(tracer.sweep, left | bit(slot)).value
        if not before:
            continue
        add_move(tracer.line, slot)
        if starts_run(tracer, before - 1, rank, run + 1, owed):
            return True
        if undo_run(tracer, left | bit(slot), rank, run + 1, owed):
            return True
        tracer.line.length -= 1
    return False


cdef inline bint starts_run(
    Tracer* tracer, size_t tableau, int rank, int run, int32_t owed
) noexcept nogil:
    """Whether a run that starts on this tableau explains the points. If so, it moves back there."""
    cdef PointsSweep* sweep = tracer.sweep
    cdef int size = sweep.board.stock_size, turns
    if not tableau and tracer.stock == size:  # it carries on the run that was under way
        if not fits(sweep.board.rules, rank, sweep.board.waste):
            return False
        if owed == sweep.scheme.step * sweep.first_run * run:
            tracer.tableau = 0
        return not tracer.tableau
    if not sweep.fits[rank][tracer.stock]:
        return False
    for turns in range(1, size - tracer.stock + 1):
        if best_row(sweep, tableau)[tracer.stock + turns] + turns * sweep.scheme.turn == owed:
            tracer.tableau = tableau
            tracer.stock += turns
            add_turns(tracer.line, turns)
            return True
    return False
