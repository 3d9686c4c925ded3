/* towerviz solve */
#include "load.h"

enum exit_code run_solve(const struct arguments *arguments) {
    struct problem *problem = load_problem(arguments);
    if (!problem)
        return EXIT_TROUBLE;
    problem->lesson->write_answer(problem, stdout);
    problem_free(problem);
    return EXIT_DONE;
}
