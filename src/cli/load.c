#include "load.h"

#include "messages.h"
#include "towerviz/lessons/towers.h"

#include <unistd.h>

static const char *path_of(const struct arguments *arguments) {
    return arguments->operand_count > 0 ? arguments->operands[0] : STANDARD_INPUT;
}

struct problem *load_towers(const struct arguments *arguments) {
    struct error error;
    if (towers_require(path_of(arguments), &arguments->read, arguments->command->name, &error))
        return load_problem(arguments);
    complain_of_error(path_of(arguments), &error);
    return NULL;
}

struct problem *load_problem(const struct arguments *arguments) {
    if (arguments->operand_count == 0 && isatty(STDIN_FILENO)) {
        complain_of_usage(arguments->command, "name a map file, or - to type one");
        return NULL;
    }
    const char *path = path_of(arguments);
    struct loading loading = {.options = &arguments->read,
                              .answer = arguments->command->run == run_solve ? stdout : NULL};
    struct problem *problem = problem_load(path, FOR_WRITING, &loading);
    if (problem)
        print_warnings(input_name(path), &loading.warnings);
    else
        complain_of_error(input_name(path), &loading.error);
    return problem;
}
