# kernel.h says what each field means.

from libc.stdint cimport int16_t, int32_t, uint8_t, uint16_t

from golfcore.runtime.workspace cimport CodePath


cdef extern from "fair/exact_pass/kernel.h" nogil:
    enum:
        LINE
        AHEAD

    ctypedef struct Term:
        int32_t back
        uint16_t rank
        uint16_t mask

    ctypedef struct RowShape:
        size_t lines
        const uint8_t* term_counts
        const Term* terms
        const uint8_t* masks
        const uint8_t* halves
        const uint8_t* shares
        const uint8_t* sizes

    ctypedef struct RowKernel:
        void (*turn)(
            const RowShape* shape, uint8_t* turning, const uint8_t** playing, const uint8_t** ahead
        ) noexcept nogil
        void (*larger)(
            uint8_t* out, const uint8_t* one, const uint8_t* other, size_t lines
        ) noexcept nogil
        void (*at_least)(
            const RowShape* shape, uint8_t* out, const uint8_t* row, const int16_t* by_size
        ) noexcept nogil

    const RowKernel* golf_row_kernel(CodePath path, bint is_short)
