/* A* is Dijkstra's search with another order in its heap: the cost so far plus an estimate of the
 * rest. If no estimate is too high, the path is still the cheapest. A node that was taken out too
 * early comes back when a cheaper way to it turns up. */
#include "towerviz/search/search.h"

static void run(struct trace *trace) {
    dijkstra_search.run(trace);
}

const struct search astar_search = {
    .name = "astar",
    .title = "A*",
    .summary = "cost plus estimate first: the least cost, sooner",
    .frontier = FRONTIER_HEAP,
    .counts_costs = true,
    .needs_goal = true,
    .uses_estimate = true,
    .ranks_by_distance = true,
    .skips_finished_cells = true,
    .run = run,
};
