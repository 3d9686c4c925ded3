/* A* is Dijkstra's search with another order in its heap: the cost so far plus an estimate of the
 * rest. If no estimate is too high, the path is still the cheapest. A node that was taken out too
 * early comes back when a cheaper way to it turns up. */
#include "frontier.h"

enum {
    MOST_NODES_MEASURED = 1 << 16 /* for "why", which takes a search each time */
};

static bool never_reopens(const struct space *space) {
    return space->conventions.never_reopens;
}

static const struct code_line lines[MOST_LINES] = {
    [START_JOINS] = {"heap.put(start, h(start))",
                     .says = "{x} joins the heap with h, its estimate of the cost to the goal."},
    [IS_CLOSED] = {"    if v is closed: continue",
                   "{v} has been taken out, and does not come back.", "{v} has not been taken out.",
                   .applies = never_reopens},
    [JOINS] = {"      heap.put(v, d + h(v))", .says = "{v} now waits in the heap with {rank[v]}."},
};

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

static const struct algorithm from_goals = {.run = run_from_goals,
                                            .containers = {A_HEAP(1, 0)},
                                            .picks_its_starts = true,
                                            .other_way = BACKWARDS};

/* By more than the rounding of an estimate that was worked out. */
static bool exceeds(double estimate, double cost) {
    const double rounding = 1e-9;
    return estimate > cost * (1 + rounding);
}

bool find_overestimate(struct space *space, uint32_t *node, double *true_cost,
                       struct error *error) {
    struct trace trace = {0};
    *node = NO_NODE;
    const bool ran = !space->estimate_is_given ||
                     trace_run(&trace, &from_goals, space, (struct run_options){0}, error);
    double most = 0;
    for (uint32_t i = 0; ran && i < trace.expanded; i++) {
        const struct visit visit = trace.visits[i];
        const double estimate = space_estimate(space, visit.node);
        if (exceeds(estimate, visit.distance) && estimate - visit.distance > most) {
            most = estimate - visit.distance;
            *node = visit.node;
            *true_cost = visit.distance;
        }
    }
    trace_finish(&trace);
    return ran;
}

static struct phrase say_if_admissible(struct space *space, uint32_t node) {
    const double estimate = space_estimate(space, node);
    struct phrase text = phrase_of(" Its estimate of %s", cost_text(estimate).text);
    struct trace trace = {0};
    if (space->node_count > MOST_NODES_MEASURED ||
        !trace_run(&trace, &from_goals, space, (struct run_options){0}, &(struct error){0}))
        phrase_add(&text, space->estimate_is_given ? " is" : " is admissible, and");
    else if (!is_set(&trace, DISTANCE, node))
        phrase_add(&text, " is admissible, as no way leads to the goal, and");
    else
        phrase_add(&text, " is %sadmissible, as the rest costs %s, and",
                   exceeds(estimate, get(&trace, DISTANCE, node)) ? "not " : "",
                   cost_text(get(&trace, DISTANCE, node)).text);
    trace_finish(&trace);
    return text;
}

/* An estimate is consistent if it falls along no edge by more than the edge costs. */
static struct phrase explain(const struct trace *trace, uint32_t node) {
    struct space *space = trace->space;
    struct phrase text = say_if_admissible(space, node);
    struct arc room[SPACE_MOST_MADE_ARCS];
    for (struct arcs arcs = space->type->arcs(space, node, FORWARDS, room); arcs.next < arcs.end;
         arcs.next++) {
        const double next = space_estimate(space, arcs.next->to);
        if (exceeds(space_estimate(space, node), arcs.next->cost + next))
            return phrase_of("%s not consistent: it is over %s + %s, by way of %s.", text.text,
                             cost_text(arcs.next->cost).text, cost_text(next).text,
                             space_name(space, arcs.next->to).text);
    }
    return phrase_of("%s consistent.", text.text);
}

/* It ends as Dijkstra's search does, but may have been misled. */
static struct phrase conclude(const struct trace *trace) {
    struct trace as_dijkstra = *trace;
    uint32_t node = NO_NODE;
    as_dijkstra.algorithm = &dijkstra_search;
    struct phrase text = trace_conclude(&as_dijkstra);
    if (trace->path.count > 0 && trace->space->node_count <= MOST_NODES_MEASURED &&
        find_overestimate(trace->space, &node, &(double){0}, &(struct error){0}) && node != NO_NODE)
        phrase_add(&text, " It may not be the cheapest, as the estimate of %s is too high.",
                   space_name(trace->space, node).text);
    return text;
}

const struct algorithm astar_search = {
    .name = "astar",
    .title = "A*",
    .summary = "cost plus estimate first: the least cost, sooner",
    .run = run_dijkstra,
    .containers = {A_HEAP(1, 1)},
    .promise = LEAST_COST,
    .counts_costs = true,
    .needs_goal = true,
    .columns = (const struct column[]){{"dist", "g", .kind = HOLDS_NUMBER},
                                       {"parent", "parent", .kind = HOLDS_NODE},
                                       {"h", "h", SHOWS_ESTIMATE, .is_for_show = true},
                                       {"f", "f", SHOWS_RANK, .is_for_show = true},
                                       {0}},
    .label = "{f[x]} = {dist[x]} + {h[x]}",
    .short_label = "{f[x]}",
    .first_label = "h {h[x]}",
    .lines = lines,
    .like = &dijkstra_search,
    .rules = JOIN_FOR_CHEAPER_WAY "The lowest cost + estimate leaves first",
    .rival = &dijkstra_search,
    .advantage = "the estimate saved that work",
    .mistakes = astar_mistakes,
    .explain = explain,
    .conclude = conclude,
};
