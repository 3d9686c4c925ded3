/* Greedy best-first search: the node that looks nearest to the goal goes first, whatever it cost to
 * get there. */
#include "frontier.h"

static void run(struct trace *t) {
    put_starts(t);
    while (holds(t, WHILE, !is_empty(t, FRONTIER))) {
        const uint32_t u = take(t, TAKE, FRONTIER);
        if (ends_at_pop(t, u))
            return;
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
            note(t, COST);
            if (holds(t, IS_NEW, !is_set(t, DISTANCE, arc.to))) {
                reach(t, u, arc.to, get(t, DISTANCE, u) + arc.cost);
                put(t, JOINS, FRONTIER, arc.to);
                if (ends_at_push(t, arc.to))
                    return;
            }
        }
    }
    return_without_path(t);
}

static const struct code_line lines[MOST_LINES] = {
    [BEGIN] = {.use = NEVER},
    [IS_CLOSED] = {.use = NEVER},
    [IS_NEW] = {"    if v not in dist:", .says = "{v} has no distance yet, so it is new.",
                "{v} has a distance already, so it does not join again."},
    [JOINS] = {"      heap.put(v, h(v))", .says = "{v} joins the heap with {rank[v]}."},
};

const struct algorithm greedy_search = {
    .name = "greedy",
    .title = "Greedy",
    .summary = "the lowest estimate first: quick, but no promise",
    .run = run,
    .containers = {A_HEAP(0, 1)},
    .counts_costs = true,
    .needs_goal = true,
    .may_test_at_push = true,
    .columns = (const struct column[]){{"dist", "cost", .kind = HOLDS_NUMBER},
                                       {"parent", "parent", .kind = HOLDS_NODE},
                                       {"h", "h", SHOWS_ESTIMATE, .is_for_show = true},
                                       {0}},
    .label = "h {h[x]}",
    .short_label = "{h[x]}",
    .first_label = "h {h[x]}",
    .lines = lines,
    .like = &astar_search,
    .rules = TAKE_NEIGHBOURS_ONCE " The lowest estimate leaves first",
    .rival = &astar_search,
};
