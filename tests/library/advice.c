/* Prints answers with every bit of their values, to be compared between CPUs. */
#include "questions.h"

int main(void) {
    golf_solver *solver;
    double answer;
    REQUIRE(golf_open(&solver) == GOLF_OK);
    golf_set_limit(solver, GOLF_NO_LIMIT, 20000000, NULL, NULL); /* work is counted alike, too */
    for (int n = 0; n < 2 * QUESTION_COUNT; n++) {
        const int32_t status = ask(solver, n, &answer);
        printf("%d %a\n", (int)status, answer);
    }
    return golf_close(solver);
}
