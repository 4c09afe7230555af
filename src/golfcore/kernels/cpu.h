/* Which vector instructions there are. Kernels are chosen at run time, so that one binary serves
 * every CPU. */
#ifndef GOLF_CPU_H
#define GOLF_CPU_H

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define GOLF_HAS_X86 /* AVX2 and AVX-512 are compiled in, and the CPU says which may be used */
#elif defined(__aarch64__) || defined(_M_ARM64)
#define GOLF_HAS_NEON /* every such CPU runs it */
#elif defined(__wasm_simd128__)
#define GOLF_HAS_WASM /* a browser that lacks it refuses the whole module */
#endif

/* A CPU that runs one of the last two runs the first of them too. */
typedef enum { PATH_PORTABLE, PATH_NEON, PATH_WASM, PATH_AVX2, PATH_AVX512 } CodePath;

CodePath golf_best_code_path(void);

#endif
