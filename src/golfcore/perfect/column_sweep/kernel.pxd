# kernel.h says what each field means.

from libc.stdint cimport uint8_t, uint16_t

from golfcore.runtime.workspace cimport CodePath


cdef extern from "perfect/column_sweep/kernel.h" nogil:
    enum:
        INNER
        MAX_OUTER
        BATCH
        PAGE
        MAX_PAGES
        RANK_COUNT

    ctypedef struct InnerState:
        uint8_t free_rank[INNER]
        uint8_t follows[INNER]

    ctypedef struct Lattice:
        int row_size
        int state_count
        int stride[INNER]
        int pages
        InnerState* states
        uint16_t takes[RANK_COUNT]
        uint8_t after_turning[RANK_COUNT][MAX_PAGES * PAGE]
        uint8_t* fits_on
        uint8_t* fits_under
        uint8_t* scratch

    ctypedef struct Play:
        uint8_t* row
        int rank
        uint16_t flag
        uint16_t* flags

    ctypedef struct Block:
        int arrival_count
        int exit_count
        Play arrivals[MAX_OUTER]
        Play exits[MAX_OUTER]
        uint8_t* best

    ctypedef void (*Kernel)(const Lattice* lattice, Block* blocks, int count) noexcept nogil

    int scratch_size(int row_size)
    Kernel golf_sweep_kernel(CodePath path)
