/* Lets one function use an instruction set that the rest of the binary does not assume. */
#ifndef GOLF_TARGET_H
#define GOLF_TARGET_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(VECTOR_AVX512) && (defined(__GNUC__) || defined(__clang__))
#define TARGET __attribute__((target("avx512f")))
#elif defined(VECTOR_AVX2) && (defined(__GNUC__) || defined(__clang__))
#define TARGET __attribute__((target("avx2")))
#else
#define TARGET
#endif

#if defined(__GNUC__) || defined(__clang__)
#define INLINE static inline TARGET __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 16")
#define PREFETCH(address) __builtin_prefetch(address, 0, 2)
#else
#define INLINE static __forceinline
#define UNROLL
#define PREFETCH(address) (void)(address)
#endif

/* For a loop within a vector operation. Unrolled at every use, it makes gcc ten times slower. */
#if defined(__GNUC__) && !defined(__clang__)
#define KEEP_ROLLED _Pragma("GCC unroll 1")
#else
#define KEEP_ROLLED
#endif

#endif
