#include "study.h"

#include "excerpt.h"
#include "narrate.h"
#include "panels.h"
#include "towerviz/base/memory.h"

#include <stdlib.h>

static struct step step_of_tick(const struct bfs *bfs, uint32_t tick) {
    return (struct step){tick, tick > 0 ? bfs_taken_by(bfs, tick - 1) : 0, bfs_taken_by(bfs, tick)};
}

struct phrase graph_problem_label(const struct graph_problem *problem, uint32_t place) {
    const char *name = bfs_name(&problem->bfs, place);
    return problem->units.values
               ? phrase_of("%s %s", amount_brief(problem->units.values[place]).text, name)
               : phrase_of("%s", name);
}

void graph_problem_free(struct problem *problem) {
    struct graph_problem *own = (struct graph_problem *)problem;
    free(own->rows_before);
    units_finish(&own->units);
    bfs_finish(&own->bfs);
    graph_finish(&own->graph);
    free(own);
}

void graph_problem_write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct graph_problem *own = graph_of(problem);
    const struct bfs *bfs = &own->bfs;
    for (uint32_t place = bfs->layer_start[tick]; place < bfs->layer_start[tick + 1]; place++) {
        fputs(graph_problem_label(own, place).text, out);
        if (bfs->queue[place].parent != NO_PLACE)
            fprintf(out, " from %s", bfs_name(bfs, bfs->queue[place].parent));
        fputc('\n', out);
    }
    if (tick == problem->last_tick)
        fprintf(out, "%s\n", own->words->conclude(own).text);
}

bool graph_problem_prepare(struct problem *problem, struct loading *loading) {
    struct graph_problem *own = (struct graph_problem *)problem;
    own->rows_before = memory_array(own->bfs.queued + 1, sizeof *own->rows_before, &loading->error);
    for (uint32_t place = 0; own->rows_before && place < own->bfs.queued; place++)
        own->rows_before[place + 1] = own->rows_before[place] + excerpt_rows_of(&own->bfs, place);
    return own->rows_before != NULL;
}

void graph_problem_draw(const struct problem *problem, uint32_t tick, const struct view *view,
                        struct scene *scene) {
    graph_draw_step(graph_of(problem), step_of_tick(&graph_of(problem)->bfs, tick), view, scene);
}

struct phrase graph_problem_narrate(const struct problem *problem, uint32_t tick) {
    return narrate_layer(graph_of(problem), step_of_tick(&graph_of(problem)->bfs, tick));
}
