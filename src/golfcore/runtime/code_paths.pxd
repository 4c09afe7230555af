cdef extern from "runtime/cpu.h" nogil:
    ctypedef enum CodePath:
        PATH_PORTABLE
        PATH_NEON
        PATH_WASM
        PATH_AVX2
        PATH_AVX512

    CodePath golf_best_code_path()


cdef CodePath path_in_use() noexcept nogil
