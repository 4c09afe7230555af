/* Solves a numbered deal of classic Golf, and prints a best line.
 *
 *     scripts/build-c
 *     cc -O2 -Idist/c dist/c/golf.c examples/c/solve.c -lm -o solve
 *     ./solve 2
 */
#include <stdio.h>
#include <stdlib.h>

#include "golf.h"

static void check(golf_solver *solver, int32_t status) {
    char message[GOLF_MAX_MESSAGE];
    if (status == GOLF_OK) return;
    golf_message(solver, message, sizeof message);
    fprintf(stderr, "%s\n", message);
    golf_close(solver);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    golf_solver *solver;
    int32_t strokes, line[GOLF_MAX_LINE], length, card, count;
    if (argc != 2) return fputs("Usage: solve DEAL_NUMBER\n", stderr), EXIT_FAILURE;
    if (golf_open(&solver) != GOLF_OK) return fputs("Out of memory.\n", stderr), EXIT_FAILURE;

    check(solver, golf_deal(solver, argv[1]));
    check(solver, golf_solve(solver, 1, &strokes, line, GOLF_MAX_LINE, &length));
    printf("Best score %d\n", strokes);

    /* Each run of plays gets a row, after the stock card that it starts on. */
    for (int at = 0; at < length; at++) {
        check(solver, golf_play(solver, line[at]));
        check(solver, golf_get_cards(solver, GOLF_WASTE, &card, 1, &count));
        if (line[at] == GOLF_TURN) printf("%sturn", at ? "\n" : "");
        printf(" %c%c", " A23456789TJQK"[GOLF_RANK_OF(card)], " CDHS"[card / GOLF_CLUBS]);
    }
    putchar('\n');
    golf_close(solver);
    return EXIT_SUCCESS;
}
