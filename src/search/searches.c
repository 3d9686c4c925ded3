/* The list of searches, and what each needs of a space. */
#include "towerviz/search/search.h"

const struct search *const searches[] = {&bfs_search,   &dfs_search,    &dijkstra_search,
                                         &astar_search, &greedy_search, &bidirectional_search,
                                         NULL};
const struct search *const findings[] = {&components_search, &bipartite_search, NULL};

const struct search *search_named(const struct search *const *list, struct span name,
                                  struct error *error) {
    struct phrase names = {0};
    for (size_t i = 0; list[i]; i++) {
        if (span_is(name, list[i]->name))
            return list[i];
        phrase_add(&names, "%s%s", list_separator(i, list[i + 1] ? i + 2 : i + 1), list[i]->name);
    }
    error_set(error, "there is %s called '%.*s'; there are %s",
              list == findings ? "nothing to find" : "no search", SPAN_ARGUMENTS(name), names.text);
    return NULL;
}

bool search_can_run(const struct search *search, const struct space *space, struct error *error) {
    if (search->needs_goal && space->goal_count == 0)
        return error_set(error, "%s needs a goal; %s, or pass --to", search->name,
                         space->graph ? "add a line 'goal NAME'" : "put an E in the maze");
    if (search->uses_estimate && !space->estimate)
        return error_set(error,
                         "%s has nothing to estimate from; give each node a line 'estimate NAME H' "
                         "or 'at NAME X Y', or use --search dijkstra",
                         search->name);
    return true;
}

/* Dijkstra's search from the goals, against the arcs, gives the true costs. */
static void run_from_goals(struct trace *trace) {
    for (size_t i = 0; i < trace->space->goal_count; i++)
        trace_push_root(trace, trace->space->goals[i], true);
    dijkstra_search.run(trace);
}

bool search_find_overestimate(struct space *space, uint32_t *node, double *true_cost,
                              struct error *error) {
    static const struct search from_goals = {.frontier = FRONTIER_HEAP,
                                             .goes_backwards = true,
                                             .picks_its_starts = true,
                                             .ranks_by_distance = true,
                                             .run = run_from_goals};
    const double rounding = 1e-9;
    struct trace trace;
    const bool ran = trace_run(&trace, &from_goals, space, KEEP_ANSWER, NULL, error);
    double most = 0;
    *node = NO_NODE;
    for (uint32_t i = 0; ran && i < trace.expanded; i++) {
        const struct visit visit = trace.visits[trace.pops[i]];
        const double excess = space->estimate(space, visit.node) - visit.distance * (1 + rounding);
        if (excess > most) {
            most = excess;
            *node = visit.node;
            *true_cost = visit.distance;
        }
    }
    trace_finish(&trace);
    return ran;
}
