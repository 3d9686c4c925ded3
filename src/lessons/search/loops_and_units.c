/* Two puzzles that breadth-first search solves on a graph. Each ends as soon as an edge leads to
 * its goal. */
#include "graph.h"

#include "towerviz/graph/read.h"
#include "towerviz/graph/typos.h"

#include <stdlib.h>

static const struct mode_type *const modes[] = {&plain_mode, &why_mode, &code_mode, &predict_mode,
                                                NULL};
static const char *const settings[] = {"view:", NULL};

static bool search_until_sight(struct graph_problem *own, const struct algorithm *search,
                               struct nouns nouns, const struct reader *reader,
                               struct loading *loading) {
    struct problem *problem = &own->problem;
    if (!(problem->space = space_of_graph(&own->graph, &loading->error)))
        return false;
    problem->space->nouns = nouns;
    warn_of_commas(&own->graph, &loading->warnings);
    return problem_run(problem, search, loading->purpose, loading->progress, &loading->error) &&
           prepare_drawing(own, reader, loading);
}

static bool load_blackhole(struct problem *problem, struct reader *reader,
                           struct loading *loading) {
    struct graph_problem *own = (struct graph_problem *)problem;
    struct graph *graph = &own->graph;
    if (!read_links(reader, graph) || !graph_add_goal(graph, graph->starts[0], &loading->error) ||
        !search_until_sight(own, &black_hole_search, (struct nouns){"page", "link", "Loop"}, reader,
                            loading))
        return false;
    if (problem->trace.path.count == 0 &&
        !warn_if_alone(graph, graph->starts[0], "link", &loading->warnings))
        warn_of_alike_names(graph, &loading->warnings);
    return true;
}

static bool write_blackhole(const struct problem *problem, FILE *out, struct error *error) {
    const size_t length = problem_trace(problem)->path.count;
    (void)error;
    if (length == 0)
        fprintf(out, "NO BLACK HOLE\n");
    else
        fprintf(out, "%zu\n", length - 1);
    return true;
}

/* Wikipedia Black Hole: the shortest loop through the start. The first link that leads back to the
 * start closes it, since pages leave the queue in order of distance. */
const struct lesson blackhole_lesson = {
    .name = "blackhole",
    .endings = (const char *const[]){".blackhole", NULL},
    .load = load_blackhole,
    .write_answer = write_blackhole,
    .modes = modes,
    .settings = settings,
    GRAPH_LESSON,
};

/* By node, or null on failure. The first arc to a child is the one that reached it. */
static struct amount *carry_values(const struct graph_problem *problem, const struct trace *trace,
                                   struct amount start, struct error *error) {
    const struct graph *graph = &problem->graph;
    const struct node_list *order = &trace->stores[FRONTIER].items;
    struct amount *values = memory_array(graph->names.count, sizeof *values, error);
    for (size_t place = 0; values && place < order->count; place++) {
        const uint32_t node = order->nodes[place];
        if (!is_set(trace, PARENT, node))
            values[node] = start;
        for (uint32_t i = graph->first_arc[node + 1]; i-- > graph->first_arc[node];)
            if (get_node(trace, PARENT, graph->arcs[i].to) == node)
                values[graph->arcs[i].to] = amount_times(
                    values[node], units_factor(&problem->units, graph, graph->arcs[i]));
    }
    return values;
}

/* With a value for every unit, each ratio must agree with the values at its two ends. */
static bool check_ratios(struct graph_problem *problem, struct loading *loading) {
    const long double tolerance = 1e-9L;
    const struct graph *graph = &problem->graph;
    struct space *space = space_of_graph(graph, &loading->error);
    struct trace all = {0};
    const bool searched =
        space && trace_run(&all, &components_search, space,
                           (struct run_options){.progress = loading->progress}, &loading->error);
    struct amount *values =
        searched ? carry_values(problem, &all, amount_of(1), &loading->error) : NULL;
    for (uint32_t i = 0; values && i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        const long double factor =
            units_factor(&problem->units, graph, (struct arc){.to = edge.to, .edge = i});
        if (amount_deviation(amount_times(values[edge.from], factor), values[edge.to]) >
            tolerance) {
            warnings_add(&loading->warnings,
                         "the ratio of %s to %s on line %zu contradicts other ratios; the answer "
                         "follows the shortest chain",
                         graph_name(graph, edge.from), graph_name(graph, edge.to),
                         problem->units.ratios[i].line);
            break;
        }
    }
    const bool checked = values != NULL;
    free(values);
    trace_finish(&all);
    space_free(space);
    return checked;
}

static struct phrase amount_at(const void *units, uint32_t node, double value) {
    (void)value;
    return amount_brief(((const struct units *)units)->values[node]);
}

static void warn_of_typos(const struct graph_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    const bool no_source = warn_if_alone(graph, graph->starts[0], "ratio", warnings);
    const bool no_target = warn_if_alone(graph, problem->units.target, "ratio", warnings);
    if (!no_source && !no_target)
        warn_of_alike_names(graph, warnings);
}

static bool load_units(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct graph_problem *own = (struct graph_problem *)problem;
    struct graph *graph = &own->graph;
    struct units *units = &own->units;
    if (!read_units(reader, graph, units) || !check_ratios(own, loading) ||
        (units->target != graph->starts[0] &&
         !graph_add_goal(graph, units->target, &loading->error)) ||
        !search_until_sight(own, &units_search, (struct nouns){"unit", "ratio", "Chain"}, reader,
                            loading))
        return false;
    units->values = carry_values(own, &problem->trace, units->given, &loading->error);
    problem->space->carried = amount_at;
    problem->space->lesson = units;
    const uint32_t target = units->target;
    if (!is_set(&problem->trace, DISTANCE, target))
        warn_of_typos(own, &loading->warnings);
    return units->values &&
           (!is_set(&problem->trace, DISTANCE, target) ||
            amount_can_be_plain(units->values[target]) ||
            error_at(&loading->error, units->question_line, 0,
                     "the answer, about %s, is beyond the limits of 1e-%d and 1e+%d",
                     amount_brief(units->values[target]).text, AMOUNT_MOST_EXPONENT,
                     AMOUNT_MOST_EXPONENT));
}

static bool write_units(const struct problem *problem, FILE *out, struct error *error) {
    const struct graph_problem *own = (const struct graph_problem *)problem;
    const uint32_t target = own->units.target;
    (void)error;
    fprintf(out, "%s\n",
            !is_set(&problem->trace, DISTANCE, target)
                ? "IMPOSSIBLE"
                : amount_plain(own->units.values[target]).text);
    return true;
}

/* Unit Rescue: the search carries a value from the source to the target. */
const struct lesson units_lesson = {
    .name = "units",
    .endings = (const char *const[]){".units", NULL},
    .load = load_units,
    .write_answer = write_units,
    .modes = modes,
    .settings = settings,
    GRAPH_LESSON,
};
