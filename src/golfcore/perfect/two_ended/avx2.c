#include "kernel.h"

#ifdef GOLF_HAS_X86
#define VECTOR_AVX2
#define SHORTFALLS golf_shortfalls_avx2
#include "shortfalls.h"
#endif
