/* Eight threads ask the same questions at once, each of a solver of its own. */
#include <pthread.h>
#include <string.h>

#include "questions.h"

enum { THREADS = 8 };

static void *ask_all(void *results) {
    double *answers = results;
    golf_solver *solver;
    REQUIRE(golf_open(&solver) == GOLF_OK);
    golf_set_limit(solver, GOLF_NO_LIMIT, 10000000, NULL, NULL); /* some are stopped, too */
    for (int n = 0; n < QUESTION_COUNT; n++)
        if (ask(solver, QUESTION_COUNT + n, &answers[n]) != GOLF_OK) answers[n] = 99;
    REQUIRE(golf_close(solver) == GOLF_OK);
    return NULL;
}

int main(void) {
    static double answers[THREADS][QUESTION_COUNT];
    pthread_t threads[THREADS];
    for (int t = 0; t < THREADS; t++)
        REQUIRE(!pthread_create(&threads[t], NULL, ask_all, answers[t]));
    for (int t = 0; t < THREADS; t++) REQUIRE(!pthread_join(threads[t], NULL));
    for (int t = 0; t < THREADS; t++) REQUIRE(!memcmp(answers[t], answers[0], sizeof answers[0]));
    REQUIRE(answers[0][SOLVE] == -5);
    printf("%d threads agree\n", THREADS);
    return 0;
}
