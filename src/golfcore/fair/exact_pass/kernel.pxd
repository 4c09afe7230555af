# kernel.h says what each field means.

from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t

from golfcore.runtime.workspace cimport CodePath


cdef extern from "fair/exact_pass/kernel.h" nogil:
    enum:
        AHEAD

    ctypedef struct Term:
        int32_t back
        uint16_t rank
        uint16_t mask

    ctypedef struct RowShape:
        size_t vectors
        const uint8_t* term_counts
        const Term* terms
        const uint32_t* masks
        const float* orders
        const uint8_t* sizes

    ctypedef struct RowKernel:
        void (*turn)(
            const RowShape* shape, float* turning, const float** playing, const float** ahead
        ) noexcept nogil
        void (*larger)(
            float* out, const float* one, const float* other, size_t vectors
        ) noexcept nogil
        void (*at_least)(
            const RowShape* shape, float* out, const float* row, const float* by_size
        ) noexcept nogil

    const RowKernel* golf_row_kernel(CodePath path)
