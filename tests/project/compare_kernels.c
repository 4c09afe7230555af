/* Runs this CPU's best kernels and the portable ones on the same random blocks. It needs no
 * Python, so that it can be cross-compiled and emulated. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fair/exact_pass/kernel.h"
#include "perfect/column_sweep/kernel.h"
#include "perfect/supply_bound/kernel.h"

enum { MOST = 736, RANK_MASKS = RANK_COUNT * INNER * MOST, PLAYS = 4 };

static InnerState states[MOST];
static uint8_t fits_on[RANK_MASKS], fits_under[RANK_MASKS], arrivals[BATCH][PLAYS][MOST];
static struct {
    uint8_t best[BATCH][MOST], exits[BATCH][PLAYS][MOST];
    uint16_t flags[BATCH];
} results[2];

static int below(int count) { return rand() % count; }

static void make_lattice(Lattice *lattice, int heights) {
    lattice->state_count = 1;
    for (int c = 0; c < INNER; c++) {
        lattice->stride[c] = lattice->state_count;
        lattice->state_count *= heights ? heights : 1 + below(9);
    }
    lattice->row_size = (lattice->state_count + BATCH - 1) / BATCH * BATCH;
    lattice->pages = heights ? 1 : 1 + below(MAX_PAGES);
    lattice->states = states;
    lattice->fits_on = fits_on;
    lattice->fits_under = fits_under;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        lattice->takes[rank] = (uint16_t)(below(1 << 14) & below(1 << 14));
        for (int at = 0; at < MAX_PAGES * PAGE; at++)
            lattice->after_turning[rank][at] = (uint8_t)below(at + 2);
    }
    for (int at = 0; at < RANK_MASKS; at++) {
        fits_on[at] = below(4) ? 0 : 0xFF;
        fits_under[at] = below(4) ? 0 : 0xFF;
    }
    for (int at = 0; at < MOST * INNER; at++) {
        states[at / INNER].free_rank[at % INNER] = (uint8_t)below(RANK_COUNT);
        states[at / INNER].follows[at % INNER] = (uint8_t)(below(8) & below(8));
    }
}

static void run(Kernel kernel, int side, unsigned seed) {
    Lattice lattice;
    Block blocks[BATCH];
    srand(seed);
    make_lattice(&lattice, seed % 2 ? 6 : 0);
    lattice.scratch = calloc((size_t)scratch_size(lattice.row_size), 1);
    memset(&results[side], 0, sizeof results[side]);
    const int count = 1 + below(BATCH);
    for (int b = 0; b < count; b++) {
        blocks[b].best = results[side].best[b];
        blocks[b].arrival_count = 1 + below(PLAYS);
        blocks[b].exit_count = PLAYS;
        for (int p = 0; p < PLAYS; p++) {
            memset(arrivals[b][p], 0, MOST);
            for (int n = below(9); n > 0; n--)
                arrivals[b][p][below(lattice.state_count)] = (uint8_t)below(lattice.pages * PAGE + 2);
            blocks[b].arrivals[p] = (Play){arrivals[b][p], below(RANK_COUNT), 0, NULL};
            blocks[b].exits[p] = (Play){results[side].exits[b][p], below(RANK_COUNT),
                                        (uint16_t)(1 << p), &results[side].flags[b]};
        }
    }
    kernel(&lattice, blocks, count);
    free(lattice.scratch);
}

/* The same for the exact pass: rows of random floats, and terms that reach back at random. */
enum { VECTORS = 40, ROW = 16 * VECTORS };
static float rows[2][3][16 + ROW];

static void run_rows(const RowKernel *kernel, int side, unsigned seed) {
    static float others[RANK_COUNT][16 + ROW], orders[ROW], by_size[16];
    static uint8_t counts[VECTORS], sizes[ROW];
    static Term terms[4 * VECTORS];
    static uint32_t masks[8 * 16];
    const float *playing[RANK_COUNT];
    float *turning = rows[side][0] + 16;
    const float *const ahead[AHEAD] = {orders, orders, orders, orders};
    const RowShape shape = {VECTORS, counts, terms, masks, orders, sizes};
    srand(seed);
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        playing[rank] = below(3) ? others[rank] + 16 : turning;
        for (int at = 0; at < 16 + ROW; at++) others[rank][at] = (float)below(1000) / 7;
    }
    for (int at = 0; at < ROW; at++) orders[at] = (float)below(99), sizes[at] = (uint8_t)below(24);
    for (int at = 0; at < 8 * 16; at++) masks[at] = below(2) ? 0 : ~0u;
    for (int at = 0; at < 16; at++) by_size[at] = turning[at] = (float)below(1000) / 3;
    for (int vector = 1, count = 0; vector < VECTORS; vector++) {
        counts[vector] = (uint8_t)below(5);
        for (int t = 0; t < counts[vector]; t++) {
            const int back = 16 + below(16 * vector), rank = below(RANK_COUNT);
            terms[count++] = (Term){back, (uint16_t)rank, (uint16_t)below(8)};
        }
    }
    kernel->turn(&shape, turning, playing, ahead);
    kernel->larger(rows[side][1], turning, others[0], VECTORS);
    kernel->at_least(&shape, rows[side][2], seed % 2 ? turning : NULL, by_size);
}

/* And for the supply bound: random counts of each rank, against a random stock. */
enum { FORKS = 100 };
static uint8_t shortfalls[2][FORKS + OVERRUN];

static void run_supply(Shortfalls kernel, int side, unsigned seed) {
    static Fork forks[FORKS + OVERRUN];
    Supply supply;
    uint8_t *flags[] = {&supply.rank_hosts, &supply.rank_wants, &supply.ace_on_king,
                        &supply.king_on_ace, &supply.queen_on_king};
    srand(seed);
    for (int flag = 0; flag < 5; flag++) *flags[flag] = below(2) ? 0xFF : 0;
    for (int rank = 0; rank < 16; rank++) supply.hosts[rank] = (uint8_t)below(3);
    supply.held_back = (uint8_t)below(2);
    for (int at = 0; at < 16 * FORKS; at++)
        forks[at / 16].state.counts = forks[at / 16].state.counts << 4 | (unsigned)below(16);
    kernel(&supply, forks, FORKS, shortfalls[side]);
}

int main(void) {
    const char *names[] = {"portable", "neon", "wasm", "avx2", "avx512"};
    const CodePath best = golf_best_code_path();
    for (unsigned seed = 0; seed < 100; seed++) {
        run(golf_sweep_kernel(best), 0, seed);
        run(golf_sweep_kernel(PATH_PORTABLE), 1, seed);
        run_rows(golf_row_kernel(best), 0, seed);
        run_rows(golf_row_kernel(PATH_PORTABLE), 1, seed);
        run_supply(golf_supply_kernel(best), 0, seed);
        run_supply(golf_supply_kernel(PATH_PORTABLE), 1, seed);
        if (memcmp(&results[0], &results[1], sizeof results[0]) ||
            memcmp(shortfalls[0], shortfalls[1], FORKS) ||
            memcmp(rows[0], rows[1], sizeof rows[0])) {
            printf("%s differs at seed %u\n", names[best], seed);
            return 1;
        }
    }
    printf("%s agrees\n", names[best]);
    return 0;
}
