/* What the three lessons on graphs share: all but their files, their answers and a few words. */
#pragma once

#include "lessons/diagram.h"
#include "towerviz/graph/units.h"

struct graph_problem {
    struct diagram_problem diagram;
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
struct phrase graph_problem_label(const struct graph_problem *problem, uint32_t place);

/* The rest fill a lesson's table. */
void graph_problem_free(struct problem *problem);
void graph_problem_write_tick(const struct problem *problem, uint32_t tick, FILE *out);
bool graph_problem_prepare(struct problem *problem, struct loading *loading);
void graph_problem_draw(const struct problem *problem, uint32_t tick, const struct view *view,
                        struct scene *scene);
struct phrase graph_problem_narrate(const struct problem *problem, uint32_t tick);

extern const struct mode_type *const graph_modes[1];

#define GRAPH_LESSON_PARTS                                                                         \
    .legend = "Each column is a layer. Arrowheads mark what is in the queue, and a cross an edge " \
              "to something already seen.",                                                        \
    .free = graph_problem_free, .write_tick = graph_problem_write_tick,                            \
    .prepare = graph_problem_prepare, .draw_figure = graph_problem_draw,                           \
    .narrate = graph_problem_narrate, .modes = graph_modes, .mode_count = COUNT_OF(graph_modes)
