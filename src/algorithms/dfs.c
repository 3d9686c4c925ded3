/* Depth-first search: a node's first new neighbour is searched to the end before its second. A
 * clock notes when each node is discovered and when it is finished. The listing is recursive, and
 * the loop below does the same with a stack of calls. */
#include "depth_first.h"

static void discover(struct trace *t, int line, uint32_t node, double *time) {
    call(t, line, node, FORWARDS);
    set(t, DISCOVER, DISCOVERED, node, ++*time);
    ends_at_goal(t, AT_GOAL, node);
}

/* An edge that goes both ways is met at both its ends, and gets its kind the first time. */
static void classify(struct trace *t, uint32_t u, struct arc arc) {
    const uint32_t v = arc.to;
    const bool both_ways = t->space->type->edge(t->space, u, arc).both_ways;
    const bool is_open = is_set(t, DISCOVERED, v) && !is_set(t, FINISHED_AT, v);
    if (!is_set(t, DISCOVERED, v) || (both_ways && (!is_open || is_way_back(t, arc))))
        return;
    const bool is_later = get(t, DISCOVERED, v) > get(t, DISCOVERED, u);
    mark_edge(t, CLASSIFY,
              is_open    ? BACK_EDGE
              : is_later ? FORWARD_EDGE
                         : CROSS_EDGE,
              (struct edge){u, v, both_ways, arc.cost});
}

void search_depth_first(struct trace *t, uint32_t root, double *time) {
    set(t, NO_LINE, DISTANCE, root, 0);
    discover(t, CALL_ROOT, root, time);
    while (!is_empty(t, FRONTIER)) {
        const uint32_t u = caller(t);
        const struct arc *arc = next_arc_of_call(t, FOR_EACH_NEIGHBOUR);
        if (!arc) {
            take(t, NO_LINE, FRONTIER);
            set(t, FINISH, FINISHED_AT, u, ++*time);
            continue;
        }
        const uint32_t v = arc->to;
        if (holds(t, IS_UNDISCOVERED, !is_set(t, DISTANCE, v) && !is_other_start(t, v))) {
            set(t, NO_LINE, DISTANCE, v, get(t, DISTANCE, u) + 1);
            set(t, ADOPT, PARENT, v, u);
            discover(t, RECURSE, v, time);
        } else if (!t->space->is_regular) { /* in a grid, their kinds would teach nothing */
            classify(t, u, *arc);
        }
    }
}

static void run(struct trace *t) {
    double time = 0;
    note(t, DEFINE);
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);)
        search_depth_first(t, start, &time);
    if (t->is_over)
        return;
    note(t, END_WITHOUT_PATH);
    note(t, END);
}

static const struct code_line lines[MOST_LINES] = {
    [DEFINE] = {"def dfs(u):", "Nothing is discovered yet, and the time is 0.", .is_told = true},
    [DISCOVER] = {"  time += 1; d[u] = time", "{x} is discovered at time {d[x]}.", .is_told = true},
    [AT_GOAL] = {"  if u is goal: stop", "The search returns: {end}",
                 "{u} is not the goal, so its neighbours are tried.", .use = WITH_GOAL},
    [FOR_EACH_NEIGHBOUR] = {"  for v in neighbours(u):", "The next neighbour of {u} is {v}.",
                            .otherwise = "{u} has no neighbour left to try."},
    [IS_UNDISCOVERED] = {"    if v not in d:", "{v} has not been discovered yet.",
                         .otherwise = "{v} is not new, so it is passed over."},
    [ADOPT] = {"      parent[v] = u", "{parent[x]} goes on to {x}.", .is_told = true},
    [RECURSE] = {"      dfs(v)", .says = "The search calls itself for {x}, and {parent[x]} waits."},
    [CLASSIFY] = {"    else: classify(u, v)", "From {x} to {v} is a {kind} edge.", .is_told = true},
    [FINISH] = {"  time += 1; f[u] = time", "{x} is finished at time {f[x]}.", .is_told = true},
    [CALL_ROOT] = {"dfs(start)", .says = "The first call is for {x}."},
    [END_WITHOUT_PATH] = {"return no path", "The search returns: {end}", .use = WITH_GOAL},
    [END] = {"return d, f, parent", "The search returns: {end}", .use = WITHOUT_GOAL},
};

const struct algorithm dfs_search = {
    .name = "dfs",
    .title = "DFS",
    .summary = "as deep as it can first: finds some path",
    .run = run,
    .containers = {{CALLS, .name = "calls"}},
    .columns = (const struct column[]){{.name = "dist"},
                                       {"parent", "parent", .kind = HOLDS_NODE},
                                       {"d", "d", .is_for_show = true},
                                       {"f", .heading = "f"},
                                       {0}},
    .label = "{d[x]}/{f[x]}",
    .edge_kinds = (const char *const[]){"tree", "back", "forward", "cross"},
    .lines = lines,
    .rules = "Search each new neighbour to its end before you try the next.",
    .rival = &bfs_search,
};
