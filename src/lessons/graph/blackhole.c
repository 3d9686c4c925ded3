/* Wikipedia Black Hole: the shortest loop through the start. The first link that leads back to the
 * start closes it, since pages leave the queue in order of distance. */
#include "lessons/list.h"
#include "study.h"
#include "towerviz/graph/read.h"
#include "towerviz/graph/typos.h"

static struct phrase conclude(const struct graph_problem *problem) {
    const struct bfs *bfs = &problem->bfs;
    if (bfs->finder == NO_PLACE)
        return phrase_of("the queue is empty, and no link led back to %s: NO BLACK HOLE.",
                         bfs_name(bfs, 0));
    return phrase_of("%s links back to %s, which closes a loop of %u click%s.",
                     bfs_name(bfs, bfs->finder), bfs_name(bfs, 0), bfs->last_tick,
                     plural(bfs->last_tick));
}

static void warn_of_typos(const struct graph_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    warn_of_commas(graph, warnings);
    if (problem->bfs.finder == NO_PLACE &&
        !warn_if_alone(graph, graph->starts[0], "link", warnings))
        warn_of_alike_names(graph, warnings);
}

static bool fill(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct graph_words words = {"page", "link", "Loop", conclude};
    struct graph_problem *own = (struct graph_problem *)problem;
    own->words = &words;
    const bool solved =
        read_links(reader, &own->graph) &&
        bfs_run(&own->bfs, &own->graph, own->graph.starts[0], loading->progress, &loading->error);
    problem->last_tick = own->bfs.last_tick;
    if (solved)
        warn_of_typos(own, &loading->warnings);
    return solved;
}

static struct problem *solve(struct input *input, struct loading *loading) {
    return diagram_solve(&blackhole_lesson, sizeof(struct graph_problem), input, loading, fill);
}

static void write_answer(const struct problem *problem, FILE *out) {
    if (graph_of(problem)->bfs.finder == NO_PLACE)
        fprintf(out, "NO BLACK HOLE\n");
    else
        fprintf(out, "%u\n", problem->last_tick);
}

const struct lesson blackhole_lesson = {
    .name = "blackhole",
    .endings = (const char *const[]){".blackhole", NULL},
    .solve = solve,
    .write_answer = write_answer,
    GRAPH_LESSON_PARTS,
};
