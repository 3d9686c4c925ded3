/* Plain breadth-first search. */
#include "lessons/list.h"
#include "study.h"
#include "towerviz/graph/read.h"
#include "towerviz/graph/typos.h"

static struct phrase conclude(const struct graph_problem *problem) {
    const uint32_t unreached = problem->graph.names.count - problem->bfs.queued;
    if (unreached == 0)
        return phrase_of("the queue is empty, and every node has been reached.");
    return phrase_of("the queue is empty, and %u node%s unreachable.", unreached,
                     unreached == 1 ? " is" : "s are");
}

static void warn_of_typos(const struct graph_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    warn_of_commas(graph, warnings);
    if (problem->bfs.queued < graph->names.count)
        warn_of_alike_names(graph, warnings);
}

static bool fill(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct graph_words words = {"node", "edge", "path", conclude};
    struct graph_problem *own = (struct graph_problem *)problem;
    own->words = &words;
    const bool solved =
        read_graph(reader, &own->graph, &loading->warnings) &&
        bfs_run(&own->bfs, &own->graph, NO_NODE, loading->progress, &loading->error);
    problem->last_tick = own->bfs.last_tick;
    if (solved)
        warn_of_typos(own, &loading->warnings);
    return solved;
}

static struct problem *solve(struct input *input, struct loading *loading) {
    return diagram_solve(&graph_lesson, sizeof(struct graph_problem), input, loading, fill);
}

static void write_answer(const struct problem *problem, FILE *out) {
    const struct bfs *bfs = &graph_of(problem)->bfs;
    for (uint32_t layer = 0; layer <= bfs->last_tick; layer++)
        for (uint32_t place = bfs->layer_start[layer]; place < bfs->layer_start[layer + 1]; place++)
            fprintf(out, "%s %u\n", bfs_name(bfs, place), layer);
    for (uint32_t node = 0; node < bfs->graph->names.count; node++)
        if (bfs->places[node] == NO_PLACE)
            fprintf(out, "%s unreachable\n", graph_name(bfs->graph, node));
}

const struct lesson graph_lesson = {
    .name = "graph",
    .endings = (const char *const[]){".graph", NULL},
    .solve = solve,
    .write_answer = write_answer,
    GRAPH_LESSON_PARTS,
};
