/* Dijkstra's search: the cheapest node goes first, so none can be reached more cheaply later. */
#include "frontier.h"

void run_dijkstra(struct trace *t) {
    const bool never_reopens = t->space->conventions.never_reopens && may_reopen(t->algorithm);
    note(t, BEGIN);
    put_starts(t);
    while (holds(t, WHILE, !is_empty(t, FRONTIER))) {
        const uint32_t u = take(t, TAKE, FRONTIER);
        if (ends_at_goal(t, IS_GOAL, u))
            return;
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);)
            if (!never_reopens || !holds(t, IS_CLOSED, is_closed(t, arc.to)))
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
              .says = "{u} leaves the heap with {rank[u]}, and none has less."},
    [COST] = {"    d = dist[u] + cost(u, v)",
              .says = "By way of {u}, {v} costs {dist[u]} + {w} = {d}."},
    [IS_NEW] = {"    if d < dist[v]:",
                .says = "{d} is less than {dist[v]}, so this is the best way to {v} so far.",
                "{d} is not less than {dist[v]}, so {v} stays as it is."},
    [SET_DISTANCE] = {"      dist[v] = d", .says = "{v} gets the distance {dist[v]}."},
    [JOINS] = {"      heap.put(v, d)", .says = "{v} now waits in the heap with {rank[v]}."},
};

const struct algorithm dijkstra_search = {
    .name = "dijkstra",
    .other_name = "ucs",
    .title = "Dijkstra",
    .summary = "the cheapest first: finds the least cost",
    .run = run_dijkstra,
    .containers = {A_HEAP(1, 0)},
    .ticks = TICK_A_LAYER_IF_REGULAR,
    .promise = LEAST_COST,
    .counts_costs = true,
    .lines = lines,
    .like = &bfs_search,
    .rules = JOIN_FOR_CHEAPER_WAY "The lowest cost leaves first",
    .rival = &bfs_search,
    .mistakes = dijkstra_mistakes,
};
