/* Stops calls at all sorts of points, and checks the answers that come after. LeakSanitizer looks
 * at what is left when the solver has been closed. */
#include "questions.h"

enum { STOPS = 1000, CHECKS = 16 };

static int32_t stop(void *context) { return context == NULL; }

/* A verdict, since it reuses the grid that a stopped search has marked, and a best score. */
static void ask_checks(golf_solver *solver, int index, int32_t answers[2]) {
    int32_t line[GOLF_MAX_LINE], length;
    char number[20];
    snprintf(number, sizeof number, "%d", 1 + index);
    REQUIRE(golf_set_limit(solver, GOLF_NO_LIMIT, GOLF_NO_LIMIT, NULL, NULL) == GOLF_OK);
    REQUIRE(golf_use_columns(solver, 5, 5, 0, 1, 0, 11) == GOLF_OK);
    REQUIRE(golf_deal(solver, number) == GOLF_OK);
    REQUIRE(golf_is_clearable(solver, &answers[0]) == GOLF_OK);
    REQUIRE(golf_solve(solver, 1, &answers[1], line, GOLF_MAX_LINE, &length) == GOLF_OK);
    REQUIRE(answers[0] == (answers[1] <= 0));
}

int main(void) {
    const int32_t statuses[] = {GOLF_OUT_OF_MEMORY, GOLF_OUT_OF_WORK, GOLF_STOPPED};
    const char *names[] = {"memory", "work", "a callback"};
    const int64_t most_work[] = {300000, 0, 1500000}; /* so that calls which escape end soon */
    int32_t expected[CHECKS][2], found[2];
    double unwanted;
    golf_solver *solver;
    REQUIRE(golf_open(&solver) == GOLF_OK);
    for (int index = 0; index < CHECKS; index++) ask_checks(solver, index, expected[index]);

    for (int limit = 0; limit < 3; limit++) {
        int stops = 0;
        for (int n = 0; stops < STOPS; n++) {
            const int64_t amount = (int64_t)(16 + rand() % 16) << rand() % 17; /* up to 2 million */
            golf_set_limit(solver, limit == 0 ? amount : GOLF_NO_LIMIT,
                           limit == 1 ? amount / 4 : most_work[limit], limit == 2 ? stop : NULL,
                           NULL);
            const int32_t status = ask(solver, n, &unwanted);
            REQUIRE(status == GOLF_OK || status == statuses[limit] || status == GOLF_OUT_OF_WORK);
            if (status != statuses[limit]) continue;
            ask_checks(solver, stops % CHECKS, found);
            REQUIRE(found[0] == expected[stops % CHECKS][0]);
            REQUIRE(found[1] == expected[stops % CHECKS][1]);
            stops++;
        }
        printf("%d calls were stopped by %s\n", stops, names[limit]);
    }
    return golf_close(solver);
}
