/* The algorithms. Each is one file in src/algorithms, and one row in algorithms.c. */
#pragma once

#include "towerviz/trace/trace.h"

extern const struct algorithm bfs_search, dfs_search, dijkstra_search, astar_search, greedy_search,
    bidirectional_search, bellman_ford_search, deepening_search;
extern const struct algorithm components_search, bipartite_search, forest_search, cycle_search,
    topological_search, kahn_search, kosaraju_search, prim_search, kruskal_search;

/* For the lessons of their own. */
extern const struct algorithm black_hole_search, units_search;
extern const struct algorithm towers_search, towers_search_marking_late, towers_in_any_way;

/* Those that a user can choose. The last is null. */
extern const struct algorithm *const algorithms[];

/* As --find and --search name one; either may be empty. Null on failure. */
const struct algorithm *algorithm_for(struct span find, struct span search, struct error *error);

static inline const struct algorithm *algorithm_named(struct span name, struct error *error) {
    return algorithm_for(span_of(""), name, error);
}

/* All that --find takes, or that --search does, as "a, b and c" or else with blanks between. */
struct phrase list_algorithms(bool for_find, bool as_prose);

/* A mistake, and the algorithm that it was meant to be. */
struct known_mistake {
    const struct classic_mistake *mistake; /* null for none */
    const struct algorithm *meant;
};

/* Those of all algorithms are numbered from 0. */
struct known_mistake mistake_numbered(size_t number);
struct known_mistake mistake_named(struct span name, struct error *error);

/* The node whose estimate is furthest above the true cost from it to a goal, or NO_NODE. */
bool find_overestimate(struct space *space, uint32_t *node, double *true_cost, struct error *error);

/* The algorithm itself, or where it would not keep its promise or cannot run, one that does. Null
 * on failure. */
const struct algorithm *algorithm_to_trust(const struct algorithm *algorithm, struct space *space,
                                           struct error *error);
const struct algorithm *algorithm_that_runs(const struct algorithm *algorithm,
                                            const struct space *space);

/* The search that a course would set against this one. */
const struct algorithm *usual_rival(const struct algorithm *algorithm, const struct space *space);
