/* Breadth-first search: the node that has waited longest goes first. */
#include "frontier.h"

static void run(struct trace *t) {
    put_starts(t);
    while (holds(t, WHILE, !is_empty(t, FRONTIER))) {
        const uint32_t u = take(t, TAKE, FRONTIER);
        if (ends_at_pop(t, u))
            return;
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
            if (holds(t, IS_NEW, !is_set(t, DISTANCE, arc.to))) {
                reach(t, u, arc.to, get(t, DISTANCE, u) + 1);
                put(t, JOINS, FRONTIER, arc.to);
                if (ends_at_push(t, arc.to))
                    return;
            }
        }
    }
    return_without_path(t);
}

static const struct code_line lines[MOST_LINES] = {
    [START_DISTANCE] = {"dist[start] = 0", .says = "{x} is at distance 0 from itself."},
    [START_JOINS] = {"queue = [start]", .says = "{x} joins the queue."},
    [WHILE] = {"while queue not empty:", .says = "The queue is not empty, so the loop goes on.",
               "The queue is empty, so the loop is over."},
    [TAKE] = {"  u = queue.pop_front()", .says = "{u} has waited longest, so it leaves the queue."},
    [IS_GOAL] = {"  if u is goal: return path", .says = RETURNS,
                 "{u} is not the goal, so its neighbours are tried.", WITH_GOAL_AT_POP},
    [FOR_NEIGHBOUR] = {"  for v in neighbours(u):", .says = "The next neighbour of {u} is {v}."},
    [IS_NEW] = {"    if v not in dist:", .says = "{v} has no distance yet, so it is new.",
                "{v} has a distance already, so it does not join again."},
    [SET_DISTANCE] = {"      dist[v] = dist[u] + 1",
                      .says = "{v} gets the distance {dist[v]}, one more than {u}."},
    [SET_PARENT] = {"      parent[v] = u", .says = "{v} remembers that it was reached from {u}."},
    [JOINS] = {"      queue.push(v)", .says = "{v} joins the back of the queue."},
    [IS_GOAL_PUSHED] = {"      if v is goal: stop", RETURNS, "{v} is not the goal.",
                        .use = WITH_GOAL_AT_PUSH},
    [RETURN_NO_PATH] = {"return no path", .says = RETURNS, .use = WITH_GOAL},
    [RETURN] = {"return dist, parent", .says = RETURNS, .use = WITHOUT_GOAL},
};

const struct algorithm bfs_search = {
    .name = "bfs",
    .title = "BFS",
    .summary = "the oldest first: finds the fewest steps",
    .run = run,
    .containers = {A_QUEUE},
    .ticks = TICK_A_LAYER,
    .promise = FEWEST_STEPS,
    .may_test_at_push = true,
    .lines = lines,
    .rules = TAKE_NEIGHBOURS_ONCE,
    .mistakes = bfs_mistakes,
};
