/* The lists of algorithms and of their mistakes, and which can stand in for which. */
#include "frontier.h"

const struct algorithm *const searches[] = {&bfs_search,   &dfs_search,    &dijkstra_search,
                                            &astar_search, &greedy_search, &bidirectional_search,
                                            NULL};
const struct algorithm *const findings[] = {&components_search, &bipartite_search, &kruskal_search,
                                            NULL};

const struct algorithm *algorithm_named(const struct algorithm *const *list, struct span name,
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

struct known_mistake mistake_numbered(size_t number) {
    const struct algorithm *const *lists[] = {searches, findings};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (const struct algorithm *const *meant = lists[list]; *meant; meant++)
            for (const struct classic_mistake *mistake = (*meant)->mistakes;
                 mistake && mistake->fault; mistake++)
                if (number-- == 0)
                    return (struct known_mistake){mistake, *meant};
    return (struct known_mistake){0};
}

struct known_mistake mistake_named(struct span name, struct error *error) {
    struct known_mistake known;
    for (size_t i = 0; (known = mistake_numbered(i)).mistake; i++)
        if (span_is(name, known.mistake->faulty.name))
            return known;
    error_set(error,
              "there is no mistake called '%.*s' on mazes and graphs; 'towerviz mistakes --lesson "
              "path' lists them",
              SPAN_ARGUMENTS(name));
    return known;
}

/* Dijkstra's search from the goals, against the arcs, gives the true costs. */
static void run_from_goals(struct trace *t) {
    for (size_t i = 0; i < t->space->goals.count; i++) {
        set(t, NO_LINE, DISTANCE, t->space->goals.nodes[i], 0);
        put(t, NO_LINE, FRONTIER, t->space->goals.nodes[i]);
    }
    while (!is_empty(t, FRONTIER)) {
        const uint32_t u = take(t, NO_LINE, FRONTIER);
        struct arcs arcs = arcs_from(t, u, BACKWARDS);
        for (struct arc arc; next_arc(t, NO_LINE, &arcs, &arc);)
            relax(t, u, arc);
    }
}

bool find_overestimate(struct space *space, uint32_t *node, double *true_cost,
                       struct error *error) {
    static const struct algorithm from_goals = {.run = run_from_goals,
                                                .containers = {A_HEAP(1, 0)},
                                                .picks_its_starts = true,
                                                .other_way = BACKWARDS};
    const double rounding = 1e-9;
    struct trace trace = {0};
    *node = NO_NODE;
    const bool ran = !space->estimate_is_given ||
                     trace_run(&trace, &from_goals, space, (struct run_options){0}, error);
    double most = 0;
    for (uint32_t i = 0; ran && i < trace.expanded; i++) {
        const struct visit visit = trace.visits[i];
        const double excess = space_estimate(space, visit.node) - visit.distance * (1 + rounding);
        if (excess > most) {
            most = excess;
            *node = visit.node;
            *true_cost = visit.distance;
        }
    }
    trace_finish(&trace);
    return ran;
}

const struct algorithm *algorithm_to_trust(const struct algorithm *algorithm, struct space *space,
                                           struct error *error) {
    uint32_t too_high = NO_NODE;
    if (uses_estimate(algorithm) && space->has_estimate &&
        !find_overestimate(space, &too_high, &(double){0}, error))
        return NULL;
    return too_high == NO_NODE ? algorithm : &dijkstra_search;
}

const struct algorithm *algorithm_that_runs(const struct algorithm *algorithm,
                                            const struct space *space) {
    if (algorithm_can_run(algorithm, space, &(struct error){0}))
        return algorithm;
    return algorithm->counts_costs ? &dijkstra_search : &bfs_search;
}

const struct algorithm *usual_rival(const struct algorithm *algorithm, const struct space *space) {
    if (algorithm == &bfs_search)
        return space->is_weighted ? &dijkstra_search : &dfs_search;
    return algorithm->rival ? algorithm->rival : &bfs_search;
}
