/* Stops calls at all sorts of points, and checks the answers that come after. LeakSanitizer looks
 * at what is left when the solver has been closed. */
#include "questions.h"

enum { STOPS = 1000, CHECKS = 16 };

static int32_t stop_at_zero(void *calls_left) { return --*(int *)calls_left < 0; }

/* A verdict, since it reuses the grid that a stopped search has marked, and a best score. */
static void ask_checks(golf_solver *solver, int index, double answers[2]) {
    REQUIRE(golf_set_limit(solver, GOLF_NO_LIMIT, GOLF_NO_LIMIT, NULL, NULL) == GOLF_OK);
    REQUIRE(ask(solver, index * QUESTION_COUNT + VERDICT, &answers[0]) == GOLF_OK);
    REQUIRE(ask(solver, index * QUESTION_COUNT + SOLVE, &answers[1]) == GOLF_OK);
}

int main(void) {
    const int32_t statuses[] = {GOLF_OUT_OF_MEMORY, GOLF_OUT_OF_WORK, GOLF_STOPPED};
    const char *names[] = {"memory", "work", "a callback"};
    double expected[CHECKS][2], found[2];
    golf_solver *solver;
    REQUIRE(golf_open(&solver) == GOLF_OK);
    for (int index = 0; index < CHECKS; index++) ask_checks(solver, index, expected[index]);
    REQUIRE(expected[1][1] == -5);

    for (int limit = 0; limit < 3; limit++) {
        int stops = 0;
        for (int n = 0; stops < STOPS; n++) {
            const int64_t amount = (int64_t)(16 + rand() % 16) << rand() % 17; /* up to 2 million */
            int calls_left = rand() % 2;
            golf_set_limit(solver, limit == 0 ? amount : GOLF_NO_LIMIT,
                           limit == 1 ? amount : 3000000, limit == 2 ? stop_at_zero : NULL,
                           &calls_left);
            const int32_t status = ask(solver, n, found);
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
