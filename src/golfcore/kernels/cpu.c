#include "cpu.h"

#ifdef GOLF_HAS_X86
#ifdef _MSC_VER
#include <intrin.h>

static void ask_cpu(int leaf, unsigned out[4]) { __cpuidex((int *)out, leaf, 0); }
static unsigned saved_registers(void) { return (unsigned)_xgetbv(0); }
#else
#include <cpuid.h>

static void ask_cpu(int leaf, unsigned out[4]) {
    __cpuid_count(leaf, 0, out[0], out[1], out[2], out[3]);
}

static unsigned saved_registers(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

CodePath golf_best_code_path(void) {
    enum { EAX, EBX, ECX };
    const unsigned osxsave_and_avx = 3u << 27, xmm_and_ymm = 6u, avx2 = 1u << 5;
    const unsigned zmm = 0xE0u, avx512f = 1u << 16;
    unsigned answer[4];
    ask_cpu(0, answer);
    if (answer[EAX] < 7) return PATH_PORTABLE;
    ask_cpu(1, answer);
    if ((answer[ECX] & osxsave_and_avx) != osxsave_and_avx) return PATH_PORTABLE;
    /* The system, too, must keep the wide registers when it switches threads. */
    if ((saved_registers() & xmm_and_ymm) != xmm_and_ymm) return PATH_PORTABLE;
    ask_cpu(7, answer);
    if (!(answer[EBX] & avx2)) return PATH_PORTABLE;
    return answer[EBX] & avx512f && (saved_registers() & zmm) == zmm ? PATH_AVX512 : PATH_AVX2;
}
#elif defined(GOLF_HAS_NEON)
CodePath golf_best_code_path(void) { return PATH_NEON; }
#elif defined(GOLF_HAS_WASM)
CodePath golf_best_code_path(void) { return PATH_WASM; }
#else
CodePath golf_best_code_path(void) { return PATH_PORTABLE; }
#endif
