/* Dijkstra's search: the cheapest node goes first, so none can be reached more cheaply later. */
#include "frontier.h"

void run_dijkstra(struct trace *t) {
    note(t, BEGIN);
    put_starts(t);
    while (holds(t, WHILE, !is_empty(t, FRONTIER))) {
        const uint32_t u = take(t, TAKE, FRONTIER);
        if (ends_at_goal(t, IS_GOAL, u))
            return;
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);)
            relax(t, u, arc);
    }
    return_without_path(t);
}

static const struct code_line lines[MOST_LINES] = {
    [BEGIN] = {"dist[all] = infinity",
               .says = "No way to any {node} is known yet, so each is infinitely far."},
    [START_JOINS] = {"heap.put(start, 0)", .says = "{x} joins the heap."},
    [WHILE] = {"while heap not empty:", .says = "The heap is not empty, so the loop goes on.",
               "The heap is empty, so the loop is over."},
    [TAKE] = {"  u = heap.pop_min()",
              .says = "{u} leaves the heap, since none ranks lower than its {rank[u]}."},
    [COST] = {"    d = dist[u] + cost(u, v)",
              .says = "By way of {u}, {v} costs {dist[u]} + {w} = {d}."},
    [IS_NEW] = {"    if d < dist[v]:",
                .says = "{d} is less than {dist[v]}, so this is the best way to {v} so far.",
                "{d} is not less than {dist[v]}, so {v} stays as it is."},
    [SET_DISTANCE] = {"      dist[v] = d", .says = "{v} gets the distance {dist[v]}."},
    [JOINS] = {"      heap.put(v, d)", .says = "{v} now waits in the heap with {rank[v]}."},
};

static void run_stopping_early(struct trace *t) {
    put_starts(t);
    while (!is_empty(t, FRONTIER)) {
        const uint32_t u = take(t, TAKE, FRONTIER);
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc;
             !ends_at_goal(t, NO_LINE, u) && next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
            relax(t, u, arc);
            ends_at_goal(t, NO_LINE, arc.to);
        }
    }
}

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("bfs-on-weights"),
      "BFS where steps differ in cost",
      run_keeping_first_way,
      {A_QUEUE},
      TICK_A_LAYER,
      .counts_costs = true,
      .like = &bfs_search},
     "The code takes out the oldest node and keeps the first way to each. It should take out the "
     "cheapest, and keep the cheapest way.",
     "Use Dijkstra's search, with a heap in place of the queue.",
     DEAR_SHORT_CUT},
    {{MISTAKE_NAMED("early-stop"),
      "Dijkstra stops when the goal is pushed",
      run_stopping_early,
      {A_HEAP(1, 0)},
      TICK_A_LAYER_IF_REGULAR,
      .counts_costs = true,
      .needs_goal = true,
      .like = &dijkstra_search},
     "The code stops when it pushes the goal, while a cheaper way may still turn up. It should "
     "stop when it takes the goal out.",
     "Test for the goal after the pop, not before the push.",
     DEAR_SHORT_CUT},
    {.fault = NULL},
};

const struct algorithm dijkstra_search = {
    .name = "dijkstra",
    .title = "Dijkstra",
    .summary = "the cheapest first: finds the least cost",
    .run = run_dijkstra,
    .containers = {A_HEAP(1, 0)},
    .ticks = TICK_A_LAYER_IF_REGULAR,
    .promise = LEAST_COST,
    .counts_costs = true,
    .lines = lines,
    .like = &bfs_search,
    .rules = JOIN_FOR_CHEAPER_WAY
    "The lowest cost leaves first, and of equals the one that joined first.",
    .rival = &bfs_search,
    .mistakes = mistakes,
};
