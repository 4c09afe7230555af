/* The sweep's kernel, written once over vector.h and compiled once per instruction set.
 *
 * A play is a single table lookup when every lane plays the same card. So outer cards are played
 * with a block's inner states in the lanes, and inner cards with WIDTH blocks in the lanes. In
 * between, the values are transposed:
 *
 *       by block             by state
 *      b0: s0 s1 s2 ...     s0: b0 b1 ...
 *      b1: s0 s1 s2 ...     s1: b0 b1 ...
 *      ...                  s2: b0 b1 ...
 *
 * Either matrix is a "sheet". There is one for each inner column, and one more, ANY_CARD, for the
 * best value on arriving by an outer card. */
#include "kernel.h"
#include "kernels/transpose.h"

enum { ANY_CARD = INNER, SHEETS = INNER + 1, GOLF_ROW_SIZE = 224 /* 6 * 6 * 6, padded */ };

/* A strip is a Golf deal's whole row, which fits twice over in the registers of AVX2 or NEON. */
enum { STRIP = GOLF_ROW_SIZE / WIDTH };
#define EACH_VECTOR UNROLL for (int v = 0, at = 0; v < vectors; v++, at += WIDTH)

typedef struct {
    ptrdiff_t row_size;
    int pages;
    uint8_t *by_block[SHEETS], *by_state[SHEETS];
} Sheets;

/* The table never falls as the value rises, so a page may treat larger values as its own last. */
INLINE Vector turn_until_it_fits(const uint8_t *table, int pages, Vector value) {
    Vector result = splat(0);
    for (int page = 0; page < pages; page++) {
        const int first = 2 + PAGE * page;
        const Vector clamped = pages == 1 ? value : smaller(value, splat(first + PAGE - 1));
        const Vector found = lookup(table + PAGE * page, minus(clamped, splat(first)));
        result = page ? larger(result, found) : found;
    }
    return result;
}

INLINE void to_states(uint8_t *by_state, const uint8_t *by_block, ptrdiff_t size) {
    for (ptrdiff_t state = 0; state < size; state += 16) {
        Vector lines[16];
        for (int i = 0; i < 16; i++) lines[i] = load_parts(by_block + i * size + state, 16 * size);
        transpose(lines);
        for (int i = 0; i < 16; i++) store(by_state + (state + i) * WIDTH, lines[i]);
    }
}

INLINE void to_blocks(uint8_t *by_block, const uint8_t *by_state, ptrdiff_t size) {
    for (ptrdiff_t state = 0; state < size; state += 16) {
        Vector lines[16];
        for (int i = 0; i < 16; i++) lines[i] = load(by_state + (state + i) * WIDTH);
        transpose(lines);
        for (int i = 0; i < 16; i++) store_parts(by_block + i * size + state, 16 * size, lines[i]);
    }
}

/* Writes the best arrival, and for each inner column the best arrival that its free card fits. */
INLINE void arrive(const Lattice *lattice, const Block *block, const Sheets sheets, int lane) {
    const ptrdiff_t size = sheets.row_size, count = block->arrival_count;
    const uint8_t *fits_on[MAX_OUTER];
    for (int i = 0; i < count; i++)
        fits_on[i] = lattice->fits_on + block->arrivals[i].rank * INNER * size;
    for (ptrdiff_t at = 0; at < size; at += WIDTH) {
        Vector best[SHEETS];
        for (int s = 0; s < SHEETS; s++) best[s] = splat(0);
        for (int i = 0; i < count; i++) {
            const Vector value = load(block->arrivals[i].row + at);
            best[ANY_CARD] = larger(best[ANY_CARD], value);
            for (int c = 0; c < INNER; c++)
                best[c] = larger(best[c], masked(value, load(fits_on[i] + c * size + at)));
        }
        for (int s = 0; s < SHEETS; s++) store(sheets.by_block[s] + lane * size + at, best[s]);
    }
}

/* Leaves in each inner column's sheet the value of playing that column's free card. Read one
 * stride earlier, that is the value of having just played it. Where no card has been taken from
 * the column, such a read lands in the margin or on a state with the column empty: both hold 0. */
INLINE void play_inner(const Lattice *lattice, const Sheets sheets) {
    const ptrdiff_t count = lattice->state_count;
    const ptrdiff_t stride1 = lattice->stride[1], stride2 = lattice->stride[2];
    const InnerState *states = lattice->states;
    Vector played[INNER];
    played[0] = splat(0);
    for (ptrdiff_t at = 0; at < count; at++) {
        const InnerState state = states[at];
        const Vector last[INNER] = {
            played[0], /* its stride is 1 */
            load(sheets.by_state[1] + (at - stride1) * WIDTH),
            load(sheets.by_state[2] + (at - stride2) * WIDTH),
        };
        Vector best = load(sheets.by_state[ANY_CARD] + at * WIDTH);
        for (int c = INNER - 1; c >= 0; c--) best = larger(best, last[c]);
        for (int d = 0; d < INNER; d++) {
            uint8_t *value = sheets.by_state[d] + at * WIDTH;
            const uint8_t *table = lattice->after_turning[state.free_rank[d]];
            played[d] = larger(load(value), turn_until_it_fits(table, sheets.pages, best));
            if (state.follows[d])
                for (int c = 0; c < INNER; c++)
                    if (state.follows[d] >> c & 1) played[d] = larger(played[d], last[c]);
            store(value, played[d]);
        }
    }
}

/* Writes a block's best row, and for each free outer card the row of values after playing it. That
 * is the best of the three ways in which the card can come to be played:
 *
 *     after turning          best row ------------ turn table ------.
 *     on an inner card       each column's sheet -- where it fits ---+-- larger --> the exit's row
 *     on an outer card       each arrival's row --- if it fits ------'
 *
 * Which inner card came last differs from lane to lane, so that way needs a mask. An outer card is
 * the same in every lane, so one test decides for its whole row. An exit whose row stays 0 is not
 * flagged, and so the sweep never visits a block that no line reaches. */
INLINE void leave_strip(const Lattice *lattice, Block *block, const Sheets sheets, int lane,
                        ptrdiff_t first, int vectors) {
    const ptrdiff_t size = sheets.row_size, own = lane * size + first;
    Vector best[STRIP], value[STRIP];
    EACH_VECTOR {
        best[v] = load(sheets.by_block[ANY_CARD] + own + at);
        for (int c = 0; c < INNER; c++)
            best[v] = larger(best[v], load(sheets.by_block[c] + own + at));
        store(block->best + first + at, best[v]);
    }
    for (Play *play = block->exits; play < block->exits + block->exit_count; play++) {
        const int rank = play->rank;
        const uint8_t *fits = lattice->fits_under + rank * INNER * size + first;
        EACH_VECTOR {
            value[v] = turn_until_it_fits(lattice->after_turning[rank], sheets.pages, best[v]);
            for (int c = 0; c < INNER; c++) {
                const Vector last = load(sheets.by_block[c] + own + at);
                value[v] = larger(value[v], masked(last, load(fits + c * size + at)));
            }
        }
        for (int i = 0; i < block->arrival_count; i++) {
            const Play *last = &block->arrivals[i];
            if (!(lattice->takes[last->rank] >> rank & 1)) continue;
            EACH_VECTOR value[v] = larger(value[v], load(last->row + first + at));
        }
        uint8_t *row = play->row + first;
        Vector reached = splat(0);
        EACH_VECTOR {
            store(row + at, value[v]);
            reached = larger(reached, value[v]);
        }
        *play->flags |= any(reached) * play->flag;
    }
}

INLINE void leave(const Lattice *lattice, Block *block, const Sheets sheets, int lane) {
    ptrdiff_t first = 0;
    for (; first + STRIP * WIDTH <= sheets.row_size; first += STRIP * WIDTH)
        leave_strip(lattice, block, sheets, lane, first, STRIP);
    for (; first < sheets.row_size; first += WIDTH)
        leave_strip(lattice, block, sheets, lane, first, 1);
}

INLINE void advance_lanes(const Lattice *lattice, Block *blocks, int count, ptrdiff_t size,
                          int pages) {
    Sheets sheets;
    sheets.row_size = size;
    sheets.pages = pages;
    for (int s = 0; s < SHEETS; s++) {
        sheets.by_block[s] = lattice->scratch + 3 * s * BATCH * size;
        sheets.by_state[s] = sheets.by_block[s] + 2 * BATCH * size;
    }
    for (int lane = 0; lane < count; lane++) arrive(lattice, &blocks[lane], sheets, lane);
    for (int s = 0; s < SHEETS; s++) to_states(sheets.by_state[s], sheets.by_block[s], size);
    play_inner(lattice, sheets);
    for (int c = 0; c < INNER; c++)
        to_blocks(sheets.by_block[c], sheets.by_state[c] - lattice->stride[c] * WIDTH, size);
    for (int lane = 0; lane < count; lane++) leave(lattice, &blocks[lane], sheets, lane);
}

TARGET void NAMED(advance)(const Lattice *lattice, Block *blocks, int count) {
    for (int first = 0; first < count; first += WIDTH) {
        const int lanes = count - first < WIDTH ? count - first : WIDTH;
        /* Given a Golf deal's sizes as constants, the compiler unrolls every loop over a row. */
        if (lattice->row_size == GOLF_ROW_SIZE && lattice->pages == 1)
            advance_lanes(lattice, blocks + first, lanes, GOLF_ROW_SIZE, 1);
        else
            advance_lanes(lattice, blocks + first, lanes, lattice->row_size, lattice->pages);
    }
}
