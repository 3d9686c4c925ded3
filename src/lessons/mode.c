#include "towerviz/lessons/mode.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>

struct mode *mode_new(const struct mode_type *type, struct problem *problem, struct error *error) {
    struct mode *mode = memory_array(1, type->size, error);
    if (mode) {
        mode->type = type;
        mode->problem = problem;
        mode_follow_problem(mode);
    }
    return mode;
}

void mode_free(struct mode *mode) {
    if (mode && mode->type->finish)
        mode->type->finish(mode);
    free(mode);
}

void mode_follow_problem(struct mode *mode) {
    mode->figure = mode->problem->figure;
    mode->last_position = mode->last_tick = mode->problem->last_tick;
}
