/* The galactic lesson. */
#pragma once

#include "forest.h"
#include "lessons/diagram.h"

struct galactic_problem {
    struct diagram_problem diagram;
    struct galaxy galaxy;
    struct forest forest;
};

static inline const struct galactic_problem *galactic_of(const struct problem *problem) {
    return (const struct galactic_problem *)problem;
}

void galactic_draw(const struct problem *problem, uint32_t tick, const struct view *view,
                   struct scene *scene);
