#include "cpu.h"

#ifdef GOLF_HAS_X86
#define VECTOR_AVX512
#define NAMED(kernel) golf_##kernel##_avx512
#include "fair/exact_pass/exact_rows.h"
#endif
