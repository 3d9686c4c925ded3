/* What the three lessons on graphs share: all but their files, their answers and a few words. */
#pragma once

#include "towerviz/lessons/mode.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/graph/units.h"

struct graph_problem {
    struct problem problem;
    const struct graph_words *words;
    struct graph graph;
    struct bfs bfs;
    struct units units;    /* without values, except in the lesson on units */
    uint32_t *rows_before; /* by place: the rows that the branches of those before it take */
};

struct graph_words {
    const char *node, *edge;
    const char *path; /* what the lit path is */
    struct phrase (*conclude)(const struct graph_problem *problem);
};

/* A tick, or one dequeue of it: the places from `from` to just before `to` were taken out. */
struct step {
    uint32_t tick;
    uint32_t from, to;
};

static inline const struct graph_problem *graph_of(const struct problem *problem) {
    return (const struct graph_problem *)problem;
}

static inline bool step_is_last(const struct bfs *bfs, struct step step) {
    return step.to == bfs->taken;
}

static inline bool step_lights_path(const struct bfs *bfs, struct step step) {
    return step_is_last(bfs, step) && bfs->finder != NO_PLACE;
}

/* A node's name, and the value carried to it if there is one. */
struct phrase graph_label(const struct graph_problem *problem, uint32_t place);

/* The rows of the tree that one node's own edges take. */
uint32_t tree_rows_of(const struct bfs *bfs, uint32_t place);

/* The columns that the layers up to `last` take, or more than `most` if they take more. */
int tree_width(const struct graph_problem *problem, uint32_t last, int most);

void tree_draw(const struct graph_problem *problem, struct step step, uint32_t cursor, struct view *view,
               struct rect area, struct scene *scene);

/* How a node looks at this step, without its label. */
struct tile tree_node_tile(const struct bfs *bfs, struct step step, uint32_t place);

/* The plain view, a layer a tick; a dequeue a step; and why a node has its distance. */
extern const struct mode_type layers_mode, dequeue_mode, node_mode;
