/* The exact pass's kernel, written once over floats.h and compiled once per instruction set. */
#include "kernel.h"
#include "kernels/floats.h"

enum { PARTS = LANES / PART };

/* For each rank that may come up, the player then turns again or plays on it. */
static TARGET void turn(const RowShape *shape, float *turning, const float *const *playing,
                        const float *const ahead[AHEAD]) {
    const Term *term = shape->terms;
    const uint32_t *masks = shape->masks;
    for (size_t vector = 1; vector < shape->vectors; vector++) {
        const ptrdiff_t at = (ptrdiff_t)vector * LANES;
        Part sum[PARTS];
        for (int row = 0; row < AHEAD; row++) PREFETCH(ahead[row] + at);
        for (int p = 0; p < PARTS; p++) sum[p] = zero_part();
        for (const Term *end = term + shape->term_counts[vector]; term < end; term++) {
            const float *again = turning + at - term->back;
            const float *play = playing[term->rank] + at - term->back;
            const uint32_t *mask = masks + term->mask * LANES;
            for (int p = 0; p < PARTS; p++) {
                const int lane = p * PART;
                const Part best = larger_part(load_part(again + lane), load_part(play + lane));
                sum[p] = sum_part(sum[p], masked_part(best, mask + lane));
            }
        }
        for (int p = 0; p < PARTS; p++) store_part(turning + at + p * PART, sum[p]);
    }
}

static TARGET void larger_row(float *out, const float *one, const float *other, size_t vectors) {
    for (size_t at = 0; at < vectors * LANES; at += LANES)
        for (size_t lane = at; lane < at + LANES; lane += PART)
            store_part(out + lane, larger_part(load_part(one + lane), load_part(other + lane)));
}

static TARGET void at_least(const RowShape *shape, float *out, const float *row,
                            const float *by_size) {
    const size_t size = shape->vectors * LANES;
    const float *orders = shape->orders;
    const uint8_t *sizes = shape->sizes;
    const Table table = load_table(by_size);
    for (size_t at = 0; at < size; at += PART) {
        const Part least = product_part(lookup_part(table, sizes + at), load_part(orders + at));
        store_part(out + at, row ? larger_part(least, load_part(row + at)) : least);
    }
}

const RowKernel NAMED(rows) = {turn, larger_row, at_least};
