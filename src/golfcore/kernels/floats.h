/* Sixteen floats at a time, for the instruction set that the including file selects.
 *
 * There are sixteen on every CPU, and no operation mixes lanes, so all give the same bits. */
#ifndef GOLF_FLOATS_H
#define GOLF_FLOATS_H

#include "target.h"

enum { LANES = 16 };

/* What `lookup_part` reads: table[index], or its last entry for a larger index. */
#define DEFINE_TABLE typedef union { Part parts[LANES / PART]; float at[LANES]; } Table

#if defined(VECTOR_AVX512)
#include <immintrin.h>

enum { PART = 16 };
typedef __m512 Part;
DEFINE_TABLE;
INLINE Part load_part(const float *from) { return _mm512_loadu_ps(from); }
INLINE void store_part(float *to, Part p) { _mm512_storeu_ps(to, p); }
INLINE Part zero_part(void) { return _mm512_setzero_ps(); }
INLINE Part sum_part(Part a, Part b) { return _mm512_add_ps(a, b); }
INLINE Part larger_part(Part a, Part b) { return _mm512_max_ps(a, b); }
INLINE Part masked_part(Part a, const uint32_t *mask) {
    return _mm512_castsi512_ps(_mm512_and_si512(_mm512_castps_si512(a), _mm512_loadu_si512(mask)));
}
INLINE Part product_part(Part a, Part b) { return _mm512_mul_ps(a, b); }
INLINE Part lookup_part(Table table, const uint8_t *index) {
    const __m128i bytes = _mm_min_epu8(_mm_loadu_si128((const __m128i *)index), _mm_set1_epi8(15));
    return _mm512_permutexvar_ps(_mm512_cvtepu8_epi32(bytes), table.parts[0]);
}

#elif defined(VECTOR_AVX2)
#include <immintrin.h>

enum { PART = 8 };
typedef __m256 Part;
DEFINE_TABLE;
INLINE Part load_part(const float *from) { return _mm256_loadu_ps(from); }
INLINE void store_part(float *to, Part p) { _mm256_storeu_ps(to, p); }
INLINE Part zero_part(void) { return _mm256_setzero_ps(); }
INLINE Part sum_part(Part a, Part b) { return _mm256_add_ps(a, b); }
INLINE Part larger_part(Part a, Part b) { return _mm256_max_ps(a, b); }
INLINE Part masked_part(Part a, const uint32_t *mask) {
    return _mm256_and_ps(a, _mm256_loadu_ps((const float *)mask));
}
INLINE Part product_part(Part a, Part b) { return _mm256_mul_ps(a, b); }
INLINE Part lookup_part(Table table, const uint8_t *index) {
    const __m128i bytes = _mm_min_epu8(_mm_loadl_epi64((const __m128i *)index), _mm_set1_epi8(15));
    const __m256i at = _mm256_cvtepu8_epi32(bytes);
    return _mm256_blendv_ps(_mm256_permutevar8x32_ps(table.parts[0], at),
                            _mm256_permutevar8x32_ps(table.parts[1], at),
                            _mm256_castsi256_ps(_mm256_slli_epi32(at, 28)));
}

#elif defined(VECTOR_NEON)
#include <arm_neon.h>

enum { PART = 4 };
typedef float32x4_t Part;
DEFINE_TABLE;
INLINE Part load_part(const float *from) { return vld1q_f32(from); }
INLINE void store_part(float *to, Part p) { vst1q_f32(to, p); }
INLINE Part zero_part(void) { return vdupq_n_f32(0); }
INLINE Part sum_part(Part a, Part b) { return vaddq_f32(a, b); }
INLINE Part larger_part(Part a, Part b) { return vmaxq_f32(a, b); }
INLINE Part masked_part(Part a, const uint32_t *mask) {
    return vreinterpretq_f32_u32(vandq_u32(vreinterpretq_u32_f32(a), vld1q_u32(mask)));
}
INLINE Part product_part(Part a, Part b) { return vmulq_f32(a, b); }

#elif defined(VECTOR_WASM)
#include <wasm_simd128.h>

enum { PART = 4 };
typedef v128_t Part;
DEFINE_TABLE;
INLINE Part load_part(const float *from) { return wasm_v128_load(from); }
INLINE void store_part(float *to, Part p) { wasm_v128_store(to, p); }
INLINE Part zero_part(void) { return wasm_f32x4_splat(0); }
INLINE Part sum_part(Part a, Part b) { return wasm_f32x4_add(a, b); }
INLINE Part larger_part(Part a, Part b) { return wasm_f32x4_pmax(b, a); } /* `max` minds NaNs */
INLINE Part masked_part(Part a, const uint32_t *mask) {
    return wasm_v128_and(a, wasm_v128_load(mask));
}
INLINE Part product_part(Part a, Part b) { return wasm_f32x4_mul(a, b); }

#else /* plain C */
enum { PART = 4 };
typedef union {
    float at[PART];
    uint32_t bits[PART];
} Part;
DEFINE_TABLE;

#define EACH_FLOAT(member, expression)                                                             \
    Part result;                                                                                   \
    for (int i = 0; i < PART; i++) result.member[i] = (expression);                                \
    return result

INLINE Part load_part(const float *from) { EACH_FLOAT(at, from[i]); }
INLINE void store_part(float *to, Part p) { memcpy(to, p.at, sizeof p.at); }
INLINE Part zero_part(void) { EACH_FLOAT(at, 0); }
INLINE Part sum_part(Part a, Part b) { EACH_FLOAT(at, a.at[i] + b.at[i]); }
INLINE Part larger_part(Part a, Part b) { EACH_FLOAT(at, a.at[i] > b.at[i] ? a.at[i] : b.at[i]); }
INLINE Part masked_part(Part a, const uint32_t *mask) { EACH_FLOAT(bits, a.bits[i] & mask[i]); }
INLINE Part product_part(Part a, Part b) { EACH_FLOAT(at, a.at[i] * b.at[i]); }
#endif

INLINE Table load_table(const float *from) {
    Table table;
    for (int p = 0; p < LANES / PART; p++) table.parts[p] = load_part(from + p * PART);
    return table;
}

#if !defined(VECTOR_AVX512) && !defined(VECTOR_AVX2)
INLINE Part lookup_part(Table table, const uint8_t *index) {
    float found[PART];
    for (int i = 0; i < PART; i++) found[i] = table.at[index[i] < LANES ? index[i] : LANES - 1];
    return load_part(found);
}
#endif

#endif
