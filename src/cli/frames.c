/* towerviz frames */
#include "arguments.h"
#include "load.h"

enum exit_code run_frames(const struct arguments *arguments) {
    uint64_t only = 0;
    struct problem *problem =
        arguments_number(arguments, OPTION_TICK, &only) ? load_problem(arguments) : NULL;
    if (!problem)
        return EXIT_TROUBLE;
    if (arguments->values[OPTION_TICK]) {
        problem->lesson->write_tick(problem, (uint32_t)min_size(only, problem->last_tick), stdout);
    } else {
        for (uint32_t tick = 0; tick <= problem->last_tick && !ferror(stdout); tick++) {
            printf("tick %u\n", tick);
            problem->lesson->write_tick(problem, tick, stdout);
        }
    }
    problem_free(problem);
    return EXIT_DONE;
}
