/* The commands that only print: solve, frames, why and mistakes. */
#include "cli.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/referee/steps.h"

#include <unistd.h>

static const char *path_of(const struct arguments *arguments) {
    return arguments->operand_count > 0 ? arguments->operands[0] : STANDARD_INPUT;
}

struct problem *load_problem(const struct arguments *arguments, enum purpose purpose) {
    if (arguments->operand_count == 0 && isatty(STDIN_FILENO)) {
        complain_of_usage(arguments->command, "name a map file, or - to type one");
        return NULL;
    }
    const char *path = path_of(arguments);
    struct loading loading = {&arguments->read, .purpose = purpose};
    struct problem *problem = problem_load(path, &loading);
    if (problem)
        print_warnings(input_name(path), &loading.warnings);
    else
        complain_of_error(input_name(path), &loading.error);
    return problem;
}

const struct trace *trace_to_write(const struct problem *problem) {
    if (problem->lesson->takes & TAKES_SEARCH && problem_trace(problem))
        return &problem->trace;
    complain("steps are written for a maze, a graph or a puzzle, and this is of the lesson %s",
             problem->lesson->name);
    return NULL;
}

enum exit_code run_steps(const struct arguments *arguments) {
    struct problem *problem = load_problem(arguments, FOR_WRITING);
    const struct trace *trace = problem ? trace_to_write(problem) : NULL;
    struct steps steps = {0};
    struct error error;
    const bool is_made =
        trace && (steps_of_trace(&steps, trace, &error) || complain_of_error(NULL, &error));
    if (is_made)
        steps_write(stdout, &steps, trace);
    steps_finish(&steps);
    problem_free(problem);
    return is_made ? EXIT_DONE : EXIT_TROUBLE;
}

enum exit_code run_solve(const struct arguments *arguments) {
    struct problem *problem = load_problem(arguments, FOR_ANSWER);
    struct error error;
    const bool written = problem && (problem->lesson->write_answer(problem, stdout, &error) ||
                                     complain_of_error(NULL, &error));
    problem_free(problem);
    return written ? EXIT_DONE : EXIT_TROUBLE;
}

enum exit_code run_frames(const struct arguments *arguments) {
    uint64_t only = 0;
    struct problem *problem = arguments_number(arguments, OPTION_TICK, &only)
                                  ? load_problem(arguments, FOR_WRITING)
                                  : NULL;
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

enum exit_code run_why(const struct arguments *arguments) {
    const char *thing = arguments->operands[arguments->operand_count - 1];
    struct arguments for_map = *arguments;
    for_map.operand_count--;
    struct problem *problem = load_problem(&for_map, FOR_WRITING);
    if (!problem)
        return EXIT_TROUBLE;
    const struct lesson *lesson = problem->lesson;
    struct error error;
    const bool known =
        lesson->write_why
            ? lesson->write_why(problem, thing, stdout, &error)
            : error_set(&error,
                        "why is for towers, mazes and graphs, and this file is of the lesson %s",
                        lesson->name);
    if (!known)
        complain_of_error(NULL, &error);
    problem_free(problem);
    return known ? EXIT_DONE : EXIT_TROUBLE;
}

enum exit_code run_mistakes(const struct arguments *arguments) {
    const struct lesson *lesson = arguments->read.lesson ? arguments->read.lesson : &towers_lesson;
    if (!(lesson->takes & TAKES_MISTAKE)) {
        complain("there are mistakes for towers, path and graph, and none for %s", lesson->name);
        return EXIT_TROUBLE;
    }
    if (lesson == &towers_lesson)
        for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
            printf("%-13s  %s\n", mistakes[mistake].name, mistakes[mistake].summary);
    else
        for (size_t i = 0; mistake_numbered(i).mistake; i++)
            printf("%-20s %s\n", mistake_numbered(i).mistake->faulty.name,
                   mistake_numbered(i).mistake->faulty.summary);
    return EXIT_DONE;
}
