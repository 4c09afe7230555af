/* What the exact pass (backward_pass.pxd) hands to its vector kernel. stock_rows.pxd explains how
 * a row is laid out. */
#ifndef GOLF_FAIR_KERNEL_H
#define GOLF_FAIR_KERNEL_H

#include <stddef.h>
#include <stdint.h>

#include "kernels/cpu.h"

enum { AHEAD = 4 };

/* One rank that can be drawn, in one vector of a row. */
typedef struct {
    int32_t back;  /* how many floats earlier the stock without that card lies */
    uint16_t rank;
    uint16_t mask; /* which of the masks says in what lanes the stock has the rank */
} Term;

typedef struct {
    size_t vectors;
    const uint8_t *term_counts; /* by vector */
    const Term *terms;
    const uint32_t *masks; /* 16 lanes each, of all ones or 0 */
    const float *orders;   /* by place */
    const uint8_t *sizes;  /* by place: the cards in that stock */
} RowShape;

typedef struct {
    /* Fills in the value of turning, from its second vector on. `playing[rank]` is the value of the
     * best play on that rank, or is `turning` itself if there is none. Meanwhile it fetches the
     * rows `ahead` into the cache, since the pass is otherwise bound by memory. */
    void (*turn)(const RowShape *shape, float *turning, const float *const *playing,
                 const float *const ahead[AHEAD]);
    void (*larger)(float *out, const float *one, const float *other, size_t vectors);
    /* Raises a row, or 0 if it is NULL, to a worth for each size of stock. The last of the 16
     * serves for larger stocks too. */
    void (*at_least)(const RowShape *shape, float *out, const float *row, const float *by_size);
} RowKernel;

extern const RowKernel golf_rows_portable, golf_rows_neon, golf_rows_wasm;
extern const RowKernel golf_rows_avx2, golf_rows_avx512;

static inline const RowKernel *golf_row_kernel(CodePath path) {
#if defined(GOLF_HAS_NEON)
    if (path == PATH_NEON) return &golf_rows_neon;
#elif defined(GOLF_HAS_WASM)
    if (path == PATH_WASM) return &golf_rows_wasm;
#elif defined(GOLF_HAS_X86)
    if (path >= PATH_AVX2) return path == PATH_AVX2 ? &golf_rows_avx2 : &golf_rows_avx512;
#endif
    return (void)path, &golf_rows_portable;
}

#endif
