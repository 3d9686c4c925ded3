/* A* is Dijkstra's search with another order in its heap: the cost so far plus an estimate of the
 * rest. If no estimate is too high, the path is still the cheapest. A node that was taken out too
 * early comes back when a cheaper way to it turns up. */
#include "frontier.h"

static const struct code_line lines[MOST_LINES] = {
    [START_JOINS] = {"heap.put(start, h(start))",
                     .says = "{x} joins the heap with h, its estimate of the cost to the goal."},
    [JOINS] = {"      heap.put(v, d + h(v))", .says = "{v} now waits in the heap with {rank[v]}."},
};

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("overestimate"),
      "A* with an estimate that is too high",
      run_dijkstra,
      {A_HEAP(1, 3)},
      .counts_costs = true,
      .needs_goal = true,
      .like = &astar_search},
     "The code triples the estimate, so the cheapest way can look too dear to try. It should never "
     "estimate more than the true cost.",
     "Estimate what the rest would cost with nothing in the way.",
     DEAR_SHORT_CUT "estimate S 2\nestimate A 1\nestimate E 0\n"},
    {.fault = NULL},
};

const struct algorithm astar_search = {
    .name = "astar",
    .title = "A*",
    .summary = "cost plus estimate first: the least cost, sooner",
    .run = run_dijkstra,
    .containers = {A_HEAP(1, 1)},
    .promise = LEAST_COST,
    .counts_costs = true,
    .needs_goal = true,
    .lines = lines,
    .like = &dijkstra_search,
    .rules =
        JOIN_FOR_CHEAPER_WAY "The lowest cost + estimate leaves first, and of equals the lower "
                             "estimate, then the one that joined first.",
    .rival = &dijkstra_search,
    .advantage = "the estimate saved that work",
    .mistakes = mistakes,
};
