/* What worksheet.c and tasks.c share. */
#pragma once

#include "graph.h"
#include "maze.h"

#include "towerviz/lessons/worksheet.h"
#include "towerviz/referee/steps.h"

enum {
    SHEET_MOST_NODES = 60,
    SHEET_MOST_SIDE = 64, /* beyond it, a picture's cells are pixels */
    SHEET_MOST_ENDS = 12, /* starts or goals, which the rules name */
};

/* Towers are searched as a maze with many starts, which takes cells out in the same order. */
struct worksheet {
    enum question question;
    struct problem *problem;
    bool has_towers;
    const struct trace *trace; /* the problem's, or `own_trace` */
    struct trace own_trace;
    struct space *own_space;
    struct steps steps;               /* for ASK_STEPS */
    uint32_t nodes[SHEET_MOST_NODES]; /* of a graph, in the order in which they are listed */
};

/* Each is null for a space of the other kind. */
static inline const struct map *map_in(const struct space *space) {
    return space->is_regular ? as_maze(space)->map : NULL;
}

static inline const struct graph *graph_in(const struct space *space) {
    return space->is_regular ? NULL : graph_of_space(space);
}
