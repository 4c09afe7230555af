cimport cython
from libc.stdint cimport uint8_t

from golfcore.model.board cimport Board, Columns
from golfcore.perfect.column_sweep.kernel cimport BATCH, Lattice
from golfcore.runtime.budget cimport Buffer


@cython.final
cdef class Rows:
    # The tables that the kernel reads, which are the same for every block of a board.
    cdef Board board
    cdef Columns columns  # padded with empty ones up to INNER
    cdef Lattice lattice
    cdef uint8_t* taken  # by inner state, the cards gone from the inner columns
    cdef Buffer memory
    cdef size_t table_bytes

    # Fills in the tables, which until then hold anything.
    cdef void tabulate(self) noexcept nogil
    cdef void tabulate_stock(self) noexcept nogil
    cdef void tabulate_states(self) noexcept nogil


cdef inline int rank_at(Rows rows, int column, int taken) noexcept nogil:
    # The rank that is free once so many cards are taken, or 0 beyond either end of the column.
    if 0 <= taken < rows.columns.height[column]:
        return rows.board.ranks[rows.columns.slot[column][taken]]
    return 0


cdef inline int padded(int states) noexcept nogil:
    return (states + BATCH - 1) // BATCH * BATCH
