/* Depth-first search: a node's first new neighbour is searched to the end before its second. A
 * clock notes when each node is discovered and when it is finished. The listing is recursive, and
 * the loop below does the same with a stack of calls. */
#include "depth_first.h"

static void discover(struct trace *t, int line, uint32_t node, double *time) {
    call(t, line, node, FORWARDS);
    set(t, DISCOVER, DISCOVERED, node, ++*time);
    ends_at_goal(t, AT_GOAL, node);
}

/* In a graph without one-way edges, each edge is met at both ends, and counts at the first. */
enum edge_kind kind_of_edge(const struct trace *t, uint32_t u, struct arc arc) {
    const uint32_t v = arc.to;
    if (!t->space->is_directed)
        return is_open(t, v) && !is_way_back(t, arc) ? BACK_EDGE : TREE_EDGE;
    if (is_open(t, v))
        return BACK_EDGE;
    return get(t, DISCOVERED, v) > get(t, DISCOVERED, u) ? FORWARD_EDGE : CROSS_EDGE;
}

static void classify(struct trace *t, uint32_t u, struct arc arc) {
    if (is_set(t, DISCOVERED, arc.to) && kind_of_edge(t, u, arc) != TREE_EDGE)
        mark_edge(t, CLASSIFY, kind_of_edge(t, u, arc), (struct edge){u, arc.to, .cost = arc.cost});
}

void search_depth_first(struct trace *t, uint32_t root, struct depth_first *search) {
    set(t, NO_LINE, DISTANCE, root, 0);
    discover(t, CALL_ROOT, root, &search->time);
    while (!is_empty(t, FRONTIER)) {
        const uint32_t u = caller(t);
        const struct arc *arc = next_arc_of_call(t, FOR_EACH_NEIGHBOUR);
        if (!arc) {
            take(t, NO_LINE, FRONTIER);
            set(t, FINISH, FINISHED_AT, u, ++search->time);
            if (search->finish)
                search->finish(t, u);
            continue;
        }
        const uint32_t v = arc->to;
        if (holds(t, IS_UNDISCOVERED, !is_set(t, DISTANCE, v) && !is_other_start(t, v))) {
            set(t, NO_LINE, DISTANCE, v, get(t, DISTANCE, u) + 1);
            set(t, ADOPT, PARENT, v, u);
            if (t->algorithm->keeps_edges)
                mark_edge(t, NO_LINE, TREE_EDGE, (struct edge){u, v, .cost = arc->cost});
            discover(t, RECURSE, v, &search->time);
        } else if (search->meet) {
            search->meet(t, u, *arc);
        }
    }
}

void search_from_every_node(struct trace *t, struct depth_first search) {
    note(t, DEFINE);
    for (uint32_t done = 0, root; !t->is_over && next_root(t, FOR_EACH_ROOT, &done, &root);)
        search_depth_first(t, root, &search);
}

/* In a grid, the kinds of edge would teach nothing. */
static void run(struct trace *t) {
    struct depth_first search = {.meet = t->is_recorded && !t->space->is_regular ? classify : NULL};
    note(t, DEFINE);
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);)
        search_depth_first(t, start, &search);
    if (t->is_over)
        return;
    note(t, END_WITHOUT_PATH);
    note(t, END);
}

static const struct code_line lines[MOST_LINES] = {
    [DEFINE] = {"def dfs(u):", "Nothing is discovered yet, and the time is 0.", .is_told = true},
    [DISCOVER] = {"  time += 1; d[u] = time", "{x} is discovered at time {d[x]}.", .is_told = true},
    [AT_GOAL] = {"  if u is goal: stop", RETURNS,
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
    [END_WITHOUT_PATH] = {"return no path", RETURNS, .use = WITH_GOAL},
    [END] = {"return d, f, parent", RETURNS, .use = WITHOUT_GOAL},
};

/* BFS with a stack. The first neighbour is pushed last, so that it comes out first. */
static void run_marking_on_push(struct trace *t) {
    double time = 0;
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);) {
        set(t, NO_LINE, DISTANCE, start, 0);
        put(t, NO_LINE, FRONTIER, start);
    }
    while (!is_empty(t, FRONTIER)) {
        const uint32_t u = take(t, NO_LINE, FRONTIER);
        set(t, DISCOVER, DISCOVERED, u, ++time);
        if (ends_at_goal(t, AT_GOAL, u))
            return;
        for (struct arcs arcs = arcs_from(t, u, FORWARDS); arcs.end-- > arcs.next;) {
            if (is_set(t, DISTANCE, arcs.end->to))
                continue;
            set(t, NO_LINE, DISTANCE, arcs.end->to, get(t, DISTANCE, u) + 1);
            set(t, NO_LINE, PARENT, arcs.end->to, u);
            put(t, NO_LINE, FRONTIER, arcs.end->to);
        }
    }
}

static void run_to_first_dead_end(struct trace *t) {
    double time = 0;
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);) {
        set(t, NO_LINE, DISTANCE, start, 0);
        discover(t, CALL_ROOT, start, &time);
        for (const struct arc *arc;
             !t->is_over && (arc = next_arc_of_call(t, FOR_EACH_NEIGHBOUR));) {
            if (is_set(t, DISTANCE, arc->to))
                continue;
            set(t, NO_LINE, DISTANCE, arc->to, get(t, DISTANCE, caller(t)) + 1);
            set(t, ADOPT, PARENT, arc->to, caller(t));
            discover(t, RECURSE, arc->to, &time);
        }
        while (!is_empty(t, FRONTIER))
            set(t, FINISH, FINISHED_AT, take(t, NO_LINE, FRONTIER), ++time);
    }
}

const char *const kinds_of_edge[] = {"tree", "back", "forward", "cross"};
const struct column time_columns[] = {TIME_COLUMNS, {0}};

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("marks-on-push"),
      "a stack that marks a node when it is pushed",
      run_marking_on_push,
      {A_STACK},
      .columns = time_columns,
      .label = "{d[x]}",
      .like = &dfs_search},
     "The code marks all neighbours at once, so a deeper call passes them over. It should mark a "
     "node only when it goes there.",
     "Mark a node when it is popped, or use recursion.",
     SQUARE "S -- A\nS -- B\nS -- E\nA -- E\n"},
    {{MISTAKE_NAMED("no-backtrack"),
      "it ends at the first dead end",
      run_to_first_dead_end,
      {THE_CALLS},
      .columns = time_columns,
      .label = "{d[x]}/{f[x]}",
      .like = &dfs_search},
     "The code returns as soon as its first call does. It should go on to the next neighbour.",
     "Return what the call gives only if it found the goal.",
     TRIANGLE "S -- A\nS -- E\n"},
    {.fault = NULL},
};

const struct algorithm dfs_search = {
    .name = "dfs",
    .title = "DFS",
    .summary = "as deep as it can first: finds some path",
    .run = run,
    .containers = {THE_CALLS},
    .columns = (const struct column[]){{.name = "dist"},
                                       {"parent", "parent", .kind = HOLDS_NODE},
                                       {"d", "d", .is_for_show = true},
                                       {"f", .heading = "f"},
                                       {0}},
    .label = "{d[x]}/{f[x]}",
    .edge_kinds = kinds_of_edge,
    .lines = lines,
    .rules = SEARCH_TO_THE_END,
    .rival = &bfs_search,
    .mistakes = mistakes,
};
