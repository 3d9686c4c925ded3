/* Two puzzles that breadth-first search solves on a graph. Each ends as soon as an edge leads to
 * its goal. */
#include "shared.h"

#include "towerviz/graph/read.h"
#include "towerviz/graph/typos.h"

#include <stdlib.h>

static const struct mode_type *const modes[] = {&ticks_mode, &node_mode, &dequeue_mode,
                                                &next_step_mode, NULL};

static const char *const settings[] = {"view:", NULL};

static bool search_until_sight(struct search_problem *own, const struct reader *reader,
                               struct loading *loading) {
    if (!space_of_graph(&own->space, &own->graph, &loading->error))
        return false;
    own->space.stops_at_sight = true;
    warn_of_commas(&own->graph, &loading->warnings);
    return problem_search(own, &bfs_search, loading) &&
           problem_prepare_drawing(own, reader, loading);
}

static struct phrase conclude_blackhole(const struct search_problem *problem,
                                        const struct run *run) {
    const struct trace *trace = &run->trace;
    const char *start = graph_name(&problem->graph, problem->graph.starts[0]);
    if (trace->path_length == 0)
        return phrase_of("the queue is empty, and no link led back to %s: NO BLACK HOLE.", start);
    const uint32_t clicks = trace->path_length - 1;
    return phrase_of("%s links back to %s, which closes a loop of %u click%s.",
                     graph_name(&problem->graph, trace->path[clicks - 1]), start, clicks,
                     plural(clicks));
}

static bool load_blackhole(struct problem *problem, struct reader *reader,
                           struct loading *loading) {
    static const struct words words = {"page", "link", "Loop", conclude_blackhole};
    struct search_problem *own = (struct search_problem *)problem;
    struct graph *graph = &own->graph;
    own->words = &words;
    if (!read_links(reader, graph) || !graph_add_goal(graph, graph->starts[0], &loading->error) ||
        !search_until_sight(own, reader, loading))
        return false;
    if (own->run.trace.path_length == 0 &&
        !warn_if_alone(graph, graph->starts[0], "link", &loading->warnings))
        warn_of_alike_names(graph, &loading->warnings);
    return true;
}

static bool write_blackhole(const struct problem *problem, FILE *out, struct error *error) {
    const uint32_t length = problem_trace(problem)->path_length;
    (void)error;
    if (length == 0)
        fprintf(out, "NO BLACK HOLE\n");
    else
        fprintf(out, "%u\n", length - 1);
    return true;
}

/* Wikipedia Black Hole: the shortest loop through the start. The first link that leads back to the
 * start closes it, since pages leave the queue in order of distance. */
const struct lesson blackhole_lesson = {
    .name = "blackhole",
    .endings = (const char *const[]){".blackhole", NULL},
    .legend = GRAPH_LEGEND,
    .size = sizeof(struct search_problem),
    .load = load_blackhole,
    .finish = search_problem_finish,
    .write_answer = write_blackhole,
    .write_tick = write_search_tick,
    .write_why = write_search_why,
    .modes = modes,
    .settings = settings,
    .own_key = view_key,
    .act = next_view,
    .choose_view = choose_view,
};

/* By visit, or null on failure. A visit's children follow one another in the order of its arcs, so
 * the first arc to each is the one that reached it. */
static struct amount *carry_values(const struct search_problem *problem, const struct trace *trace,
                                   struct amount start, struct error *error) {
    const struct graph *graph = &problem->graph;
    struct amount *values = memory_array(trace->visit_count, sizeof *values, error);
    for (uint32_t visit = 0, next = 0; values && visit < trace->visit_count; visit++) {
        const uint32_t node = trace->visits[visit].node;
        if (trace->visits[visit].parent == NO_VISIT)
            values[next++] = start;
        for (uint32_t i = graph->first_arc[node]; i < graph->first_arc[node + 1]; i++)
            if (trace_visit_of(trace, graph->arcs[i].to) == next)
                values[next++] = amount_times(values[visit],
                                              units_factor(&problem->units, graph, graph->arcs[i]));
    }
    return values;
}

/* With a value for every unit, each ratio must agree with the values at its two ends. */
static bool check_ratios(struct search_problem *problem, struct loading *loading) {
    const long double tolerance = 1e-9L;
    const struct graph *graph = &problem->graph;
    struct space space;
    struct trace all = {0};
    const bool searched = space_of_graph(&space, graph, &loading->error) &&
                          trace_run(&all, &components_search, &space, KEEP_ANSWER,
                                    loading->progress, &loading->error);
    struct amount *values =
        searched ? carry_values(problem, &all, amount_of(1), &loading->error) : NULL;
    for (uint32_t i = 0; values && i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        const long double factor =
            units_factor(&problem->units, graph, (struct arc){.to = edge.to, .edge = i});
        if (amount_deviation(amount_times(values[trace_visit_of(&all, edge.from)], factor),
                             values[trace_visit_of(&all, edge.to)]) > tolerance) {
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
    space_finish(&space);
    return checked;
}

static uint32_t visit_of_target(const struct search_problem *problem) {
    return trace_visit_of(&problem->run.trace, problem->units.target);
}

static struct phrase conclude_units(const struct search_problem *problem, const struct run *run) {
    const uint32_t target = visit_of_target(problem);
    if (target == NO_VISIT)
        return phrase_of("the queue is empty, and no chain leads to %s: IMPOSSIBLE.",
                         graph_name(&problem->graph, problem->units.target));
    return phrase_of("the target is reached: %s is %s.", visit_label(problem, &run->trace, 0).text,
                     visit_label(problem, &run->trace, target).text);
}

static void warn_of_typos(const struct search_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    const bool no_source = warn_if_alone(graph, graph->starts[0], "ratio", warnings);
    const bool no_target = warn_if_alone(graph, problem->units.target, "ratio", warnings);
    if (!no_source && !no_target)
        warn_of_alike_names(graph, warnings);
}

static bool load_units(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct words words = {"unit", "ratio", "Chain", conclude_units};
    struct search_problem *own = (struct search_problem *)problem;
    struct graph *graph = &own->graph;
    struct units *units = &own->units;
    own->words = &words;
    if (!read_units(reader, graph, units) || !check_ratios(own, loading) ||
        (units->target != graph->starts[0] &&
         !graph_add_goal(graph, units->target, &loading->error)) ||
        !search_until_sight(own, reader, loading))
        return false;
    units->values = carry_values(own, &own->run.trace, units->given, &loading->error);
    const uint32_t target = visit_of_target(own);
    if (target == NO_VISIT)
        warn_of_typos(own, &loading->warnings);
    return units->values &&
           (target == NO_VISIT || amount_can_be_plain(units->values[target]) ||
            error_at(&loading->error, units->question_line, 0,
                     "the answer, about %s, is beyond the limits of 1e-%d and 1e+%d",
                     amount_brief(units->values[target]).text, AMOUNT_MOST_EXPONENT,
                     AMOUNT_MOST_EXPONENT));
}

static bool write_units(const struct problem *problem, FILE *out, struct error *error) {
    const struct search_problem *own = (const struct search_problem *)problem;
    const uint32_t target = visit_of_target(own);
    (void)error;
    fprintf(out, "%s\n",
            target == NO_VISIT ? "IMPOSSIBLE" : amount_plain(own->units.values[target]).text);
    return true;
}

/* Unit Rescue: the search carries a value from the source to the target. */
const struct lesson units_lesson = {
    .name = "units",
    .endings = (const char *const[]){".units", NULL},
    .legend = GRAPH_LEGEND,
    .size = sizeof(struct search_problem),
    .load = load_units,
    .finish = search_problem_finish,
    .write_answer = write_units,
    .write_tick = write_search_tick,
    .write_why = write_search_why,
    .modes = modes,
    .settings = settings,
    .own_key = view_key,
    .act = next_view,
    .choose_view = choose_view,
};
