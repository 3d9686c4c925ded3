/* The three lessons on graphs, which differ in their files, their answers and a few words. */
#include "graphs.h"

#include "towerviz/base/memory.h"
#include "towerviz/graph/read.h"
#include "towerviz/graph/typos.h"

#include <stdlib.h>

static void finish(struct problem *problem) {
    struct graph_problem *own = (struct graph_problem *)problem;
    free(own->rows_before);
    units_finish(&own->units);
    bfs_finish(&own->bfs);
    graph_finish(&own->graph);
}

static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct graph_problem *own = graph_of(problem);
    const struct bfs *bfs = &own->bfs;
    for (uint32_t place = bfs->layer_start[tick]; place < bfs->layer_start[tick + 1]; place++) {
        fputs(graph_label(own, place).text, out);
        if (bfs->queue[place].parent != NO_PLACE)
            fprintf(out, " from %s", bfs_name(bfs, bfs->queue[place].parent));
        fputc('\n', out);
    }
    if (tick == problem->last_tick)
        fprintf(out, "%s\n", own->words->conclude(own).text);
}

/* Once the search has run. */
static bool prepare(struct graph_problem *own, struct loading *loading) {
    own->problem.last_tick = own->bfs.last_tick;
    if (loading->purpose != FOR_DRAWING)
        return true;
    own->rows_before = memory_array(own->bfs.queued + 1, sizeof *own->rows_before, &loading->error);
    for (uint32_t place = 0; own->rows_before && place < own->bfs.queued; place++)
        own->rows_before[place + 1] = own->rows_before[place] + tree_rows_of(&own->bfs, place);
    return own->rows_before != NULL;
}

static const struct mode_type *const modes[] = {&layers_mode, &node_mode, &dequeue_mode, NULL};

#define SHARED_PARTS \
    .legend = "Each column is a layer. Arrowheads mark what is in the queue, and a cross an edge to something already seen.", \
    .size = sizeof(struct graph_problem), .finish = finish, .write_tick = write_tick, .modes = modes

static struct phrase conclude_graph(const struct graph_problem *problem) {
    const uint32_t unreached = problem->graph.names.count - problem->bfs.queued;
    if (unreached == 0)
        return phrase_of("the queue is empty, and every node has been reached.");
    return phrase_of("the queue is empty, and %u node%s unreachable.", unreached,
                     unreached == 1 ? " is" : "s are");
}

static void check_names_graph(const struct graph_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    warn_of_commas(graph, warnings);
    if (problem->bfs.queued < graph->names.count)
        warn_of_alike_names(graph, warnings);
}

static bool load_graph(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct graph_words words = {"node", "edge", "path", conclude_graph};
    struct graph_problem *own = (struct graph_problem *)problem;
    own->words = &words;
    const bool solved =
        read_graph(reader, ".graph", (struct graph_options){0}, &own->graph, &loading->warnings) &&
        bfs_run(&own->bfs, &own->graph, NO_NODE, loading->progress, &loading->error);
    if (solved)
        check_names_graph(own, &loading->warnings);
    return solved && prepare(own, loading);
}

static bool write_graph(const struct problem *problem, FILE *out, struct error *error) {
    (void)error;
    const struct bfs *bfs = &graph_of(problem)->bfs;
    for (uint32_t layer = 0; layer <= bfs->last_tick; layer++)
        for (uint32_t place = bfs->layer_start[layer]; place < bfs->layer_start[layer + 1]; place++)
            fprintf(out, "%s %u\n", bfs_name(bfs, place), layer);
    for (uint32_t node = 0; node < bfs->graph->names.count; node++)
        if (bfs->places[node] == NO_PLACE)
            fprintf(out, "%s unreachable\n", graph_name(bfs->graph, node));
    return true;
}

/* Plain breadth-first search. */
const struct lesson graph_lesson = {
    .name = "graph",
    .endings = (const char *const[]){".graph", NULL},
    .load = load_graph,
    .write_answer = write_graph,
    SHARED_PARTS,
};

static struct phrase conclude_blackhole(const struct graph_problem *problem) {
    const struct bfs *bfs = &problem->bfs;
    if (bfs->finder == NO_PLACE)
        return phrase_of("the queue is empty, and no link led back to %s: NO BLACK HOLE.",
                         bfs_name(bfs, 0));
    return phrase_of("%s links back to %s, which closes a loop of %u click%s.",
                     bfs_name(bfs, bfs->finder), bfs_name(bfs, 0), bfs->last_tick,
                     plural(bfs->last_tick));
}

static void check_names_blackhole(const struct graph_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    warn_of_commas(graph, warnings);
    if (problem->bfs.finder == NO_PLACE &&
        !warn_if_alone(graph, graph->starts[0], "link", warnings))
        warn_of_alike_names(graph, warnings);
}

static bool load_blackhole(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct graph_words words = {"page", "link", "Loop", conclude_blackhole};
    struct graph_problem *own = (struct graph_problem *)problem;
    own->words = &words;
    const bool solved =
        read_links(reader, &own->graph) &&
        bfs_run(&own->bfs, &own->graph, own->graph.starts[0], loading->progress, &loading->error);
    if (solved)
        check_names_blackhole(own, &loading->warnings);
    return solved && prepare(own, loading);
}

static bool write_blackhole(const struct problem *problem, FILE *out, struct error *error) {
    (void)error;
    if (graph_of(problem)->bfs.finder == NO_PLACE)
        fprintf(out, "NO BLACK HOLE\n");
    else
        fprintf(out, "%u\n", problem->last_tick);
    return true;
}

/* Wikipedia Black Hole: the shortest loop through the start. The first link that leads back to the
 * start closes it, since pages leave the queue in order of distance. */
const struct lesson blackhole_lesson = {
    .name = "blackhole",
    .endings = (const char *const[]){".blackhole", NULL},
    .load = load_blackhole,
    .write_answer = write_blackhole,
    SHARED_PARTS,
};

static struct phrase conclude_units(const struct graph_problem *problem) {
    const uint32_t place = problem->bfs.places[problem->units.target];
    if (place == NO_PLACE)
        return phrase_of("the queue is empty, and no chain leads to %s: IMPOSSIBLE.",
                         graph_name(&problem->graph, problem->units.target));
    return phrase_of("the target is reached: %s is %s.", graph_label(problem, 0).text,
                     graph_label(problem, place).text);
}

static void check_names_units(const struct graph_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    warn_of_commas(graph, warnings);
    if (problem->bfs.places[problem->units.target] != NO_PLACE)
        return;
    const bool no_source = warn_if_alone(graph, graph->starts[0], "ratio", warnings);
    const bool no_target = warn_if_alone(graph, problem->units.target, "ratio", warnings);
    if (!no_source && !no_target)
        warn_of_alike_names(graph, warnings);
}

static bool load_units(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct graph_words words = {"unit", "ratio", "Chain", conclude_units};
    struct graph_problem *own = (struct graph_problem *)problem;
    own->words = &words;
    const bool solved = read_units(reader, &own->graph, &own->units) &&
                        units_convert(&own->units, &own->graph, &own->bfs, &loading->warnings,
                                      loading->progress, &loading->error);
    if (solved)
        check_names_units(own, &loading->warnings);
    return solved && prepare(own, loading);
}

static bool write_units(const struct problem *problem, FILE *out, struct error *error) {
    (void)error;
    const struct units *units = &graph_of(problem)->units;
    const uint32_t place = graph_of(problem)->bfs.places[units->target];
    fprintf(out, "%s\n",
            place == NO_PLACE ? "IMPOSSIBLE" : amount_plain(units->values[place]).text);
    return true;
}

/* Unit Rescue: the search carries a value from the source to the target. */
const struct lesson units_lesson = {
    .name = "units",
    .endings = (const char *const[]){".units", NULL},
    .load = load_units,
    .write_answer = write_units,
    SHARED_PARTS,
};
