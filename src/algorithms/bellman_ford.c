/* The Bellman-Ford algorithm tries every edge, pass after pass. A cheapest path has fewer edges
 * than there are nodes, so a pass beyond those can lower a cost only if a cycle costs less than
 * nothing.
 */
#include "frontier.h"

enum {
    MOST_PLAIN_PASSES = 64 /* in a large graph, it looks for a cycle from this pass on */
};

enum slip {
    ALL_PASSES,
    ONE_PASS,
    NO_LAST_PASS,
};

/* Returns the last node whose cost it lowered, or NO_NODE. */
static uint32_t try_every_edge(struct trace *t) {
    uint32_t lowered = NO_NODE;
    struct edge_cursor cursor = {0};
    for (struct edge edge; next_edge(t, FOR_NEIGHBOUR, &cursor, &edge);) {
        if (holds(t, IS_CLOSED, !is_set(t, DISTANCE, edge.from)))
            continue;
        const double d = cost_plus(get(t, DISTANCE, edge.from), edge.cost);
        note(t, COST);
        if (holds(t, IS_NEW,
                  !is_set(t, DISTANCE, edge.to) || is_less(d, get(t, DISTANCE, edge.to)))) {
            reach(t, edge.from, lowered = edge.to, d);
            count_as_step(t, edge.to);
        }
    }
    return lowered;
}

/* The parents may go a long way round, where an edge across closes a shorter negative cycle. */
static void shorten_cycle(struct trace *t) {
    const size_t count = t->path.count <= MOST_PLAIN_PASSES ? t->path.count : 0;
    uint32_t twice[2 * MOST_PLAIN_PASSES] = {0};
    for (size_t i = 0; i < 2 * count; i++)
        twice[i] = t->path.nodes[i % count];
    for (size_t length = 1; length < count; length++) {
        for (const uint32_t *part = twice; part < twice + count; part++) {
            double cost = 0;
            size_t first = 0;
            for (size_t i = 0; i < length; i++) {
                cost = cost_plus(cost,
                                 space_cost(t->space, part[i], part[(i + 1) % length], FORWARDS));
                first =
                    space_rank(t->space, part[i]) < space_rank(t->space, part[first]) ? i : first;
            }
            if (cost >= 0)
                continue;
            for (t->path.count = 0; t->path.count < length; t->path.count++)
                t->path.nodes[t->path.count] = part[(first + t->path.count) % length];
            return;
        }
    }
}

static void find_cheapest_goal(struct trace *t) {
    uint32_t best = NO_NODE;
    for (size_t i = 0; t->seeks_goal && i < t->space->goals.count; i++) {
        const uint32_t goal = t->space->goals.nodes[i];
        if (is_set(t, DISTANCE, goal) &&
            (best == NO_NODE || get(t, DISTANCE, goal) < get(t, DISTANCE, best)))
            best = goal;
    }
    if (best == NO_NODE)
        note(t, RETURN_CLASH);
    else
        ends_at_goal(t, RETURN_CLASH, best);
}

static void run(struct trace *t) {
    const enum slip slip = (enum slip)t->algorithm->variant;
    const uint32_t passes = slip == ONE_PASS ? 1 : t->space->size - (slip == NO_LAST_PASS);
    note(t, BEGIN);
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);)
        set(t, START_DISTANCE, DISTANCE, start, 0);
    for (uint32_t pass = 1; pass <= passes; pass++) {
        begin_pass(t, WHILE);
        const uint32_t lowered = try_every_edge(t);
        if (t->is_over || holds(t, CLASHES, lowered == NO_NODE))
            break;
        if (slip == ALL_PASSES && pass >= min_size(passes, MOST_PLAIN_PASSES) &&
            find_cycle_of_parents(t, RETURN, lowered)) {
            shorten_cycle(t);
            return;
        }
    }
    find_cheapest_goal(t);
}

static struct phrase conclude(const struct trace *trace) {
    if (trace->is_cycle)
        return phrase_of("costs are still falling, since a cycle costs less than nothing.");
    const struct phrase end = step_say(
        step_at_end(trace),
        trace->algorithm->variant ? "pass {pass} is the last" : "pass {pass} changes nothing", 0);
    return trace->path.count > 0 ? phrase_of("%s.%s", end.text, describe_path(trace).text)
                                 : phrase_of("%s, %s", end.text,
                                             trace->algorithm->variant || seeks_goal(trace)
                                                 ? describe_reach(trace).text
                                                 : "so the costs are final.");
}

static const struct code_line lines[MOST_LINES] = {
    [BEGIN] = {"dist[all] = infinity",
               .says = "No way to any {node} is known yet, so each is infinitely far."},
    [START_DISTANCE] = {"dist[start] = 0", "{x} costs 0.", .is_told = true},
    [WHILE] = {"repeat once for each node:", "Pass {pass} begins.", .is_told = true},
    [FOR_NEIGHBOUR] = {"  for u, v in edges:", "The next edge leads from {u} to {v}.",
                       .otherwise = "Every edge has been tried."},
    [IS_CLOSED] = {"    if u is far: continue", "No way to {u} is known yet.",
                   .otherwise = "{u} costs {dist[u]} so far."},
    [COST] = {"    d = dist[u] + cost(u, v)",
              .says = "By way of {u}, {v} costs {dist[u]} + {w} = {d}."},
    [IS_NEW] = {"    if d < dist[v]:",
                "{d} is less than {dist[v]}, so this is the best way to {v} so far.",
                .otherwise = "{d} is not less than {dist[v]}, so {v} stays as it is."},
    [SET_DISTANCE] = {"      dist[v] = d", "{x} gets the cost {dist[x]}, by way of {u}.",
                      .is_told = true},
    [SET_PARENT] = {"      parent[v] = u", .says = "{u} becomes the parent of {x}."},
    [CLASHES] = {"  if nothing changed:", "This pass lowered no cost, so no later one could.",
                 .otherwise = "This pass lowered a cost, so another is needed."},
    [RETURN_CLASH] = {"    return dist, parent", .says = RETURNS},
    [RETURN] = {"return negative cycle", .says = RETURNS},
};

#define AS_BELLMAN_FORD                                                                            \
    run, .ticks = TICK_A_PASS, .counts_costs = true, .pass = "pass {pass} lowers",                 \
         .in_pass = "{x} to {dist[x]}", .conclude = conclude

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("dijkstra-on-negative"),
      "Dijkstra, where a weight is negative",
      run_faulty_dijkstra,
      {A_HEAP(1, 0)},
      TICK_A_LAYER_IF_REGULAR,
      .counts_costs = true,
      .variant = NEVER_REOPENS,
      .like = &dijkstra_search},
     "The code settles the cheapest node for good, but a negative edge can make it cheaper later. "
     "It should keep trying.",
     "With negative weights, use Bellman-Ford.",
     TRIANGLE "S -> A 3\nS -> E 2\nA -> E -2\n"},
    {{MISTAKE_NAMED("one-pass"), "each edge is tried only once", AS_BELLMAN_FORD,
      .variant = ONE_PASS, .like = &bellman_ford_search},
     "The code tries each edge once, though its start may get cheaper afterwards. It should repeat "
     "until nothing changes.",
     "Put the loop over the edges inside another.",
     TRIANGLE "A -> E 1\nS -> A 2\n"},
    {{MISTAKE_NAMED("no-last-pass"), "a negative cycle is not noticed", AS_BELLMAN_FORD,
      .variant = NO_LAST_PASS, .like = &bellman_ford_search},
     "The code stops after one pass fewer than there are nodes, and trusts its costs. It should "
     "make one more.",
     "If that last pass still lowers a cost, report a negative cycle.",
     PAIR "S -> A 1\nA -> S -2\n"},
    {.fault = NULL},
};

const struct algorithm bellman_ford_search = {
    "bellman-ford",
    "Bellman-Ford",
    "every edge, pass by pass: takes negative weights",
    AS_BELLMAN_FORD,
    .promise = LEAST_COST,
    .lines = lines,
    .rules = "In each pass, try every edge in that order, and use a new cost at once.",
    .rival = &dijkstra_search,
    .mistakes = mistakes,
};
