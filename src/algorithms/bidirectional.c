/* Breadth-first search from both ends. With the starts and then the goals in one queue, the two
 * sides take turns a layer at a time, so the first arc that joins them is on a shortest path. */
#include "frontier.h"

enum {
    SIDE = OWN_COLUMN
};

enum side {
    FROM_START,
    FROM_GOAL,
};

static void put_end(struct trace *t, uint32_t node, enum side side, size_t waiting[]) {
    set(t, NO_LINE, SIDE, node, side);
    set(t, START_DISTANCE, DISTANCE, node, 0);
    put(t, START_JOINS, FRONTIER, node);
    waiting[side]++;
}

static void expand(struct trace *t, uint32_t u, size_t waiting[]) {
    const enum side side = (enum side)get(t, SIDE, u);
    struct arcs arcs = arcs_from(t, u, side == FROM_START ? FORWARDS : BACKWARDS);
    waiting[side]--;
    for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
        if (holds(t, IS_NEW, !is_set(t, DISTANCE, arc.to))) {
            reach(t, u, arc.to, get(t, DISTANCE, u) + 1);
            set(t, SET_OWN, SIDE, arc.to, side);
            put(t, JOINS, FRONTIER, arc.to);
            waiting[side]++;
        } else if (holds(t, CLASHES, (enum side)get(t, SIDE, arc.to) != side)) {
            path_down_to(t, side == FROM_START ? u : arc.to, NO_NODE);
            path_up_from(t, side == FROM_START ? arc.to : u, NO_NODE);
            find_path(t, RETURN_CLASH);
            return;
        }
    }
}

static void run(struct trace *t) {
    size_t waiting[] = {[FROM_START] = 0, [FROM_GOAL] = 0};
    for (size_t i = 0; i < t->space->starts.count; i++) {
        if (is_goal(t, t->space->starts.nodes[i])) {
            put_end(t, t->space->starts.nodes[i], FROM_START, waiting);
            ends_at_goal(t, RETURN_CLASH, take(t, NO_LINE, FRONTIER));
            return;
        }
    }
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);)
        put_end(t, start, FROM_START, waiting);
    for (size_t i = 0; i < t->space->goals.count; i++)
        put_end(t, t->space->goals.nodes[i], FROM_GOAL, waiting);
    while (!t->is_over &&
           holds(t, WHILE,
                 !is_empty(t, FRONTIER) && waiting[FROM_START] > 0 && waiting[FROM_GOAL] > 0))
        expand(t, take(t, TAKE, FRONTIER), waiting);
    return_without_path(t);
}

static struct phrase conclude(const struct trace *trace) {
    if (trace->path.count == 0)
        return phrase_of("one side has nothing left to expand, so there is no path to the goal.");
    return phrase_of("%s%s", step_say(step_at_end(trace), "the two searches meet at {u}.", 0).text,
                     describe_path(trace).text);
}

static const struct code_line lines[MOST_LINES] = {
    [START_DISTANCE] = {"dist[start] = dist[goal] = 0",
                        .says = "{x} is at distance 0 from itself."},
    [START_JOINS] = {"queue = [start, goal]", .says = "{x} joins the queue."},
    [WHILE] = {"while both sides in queue:",
               .says = "Both sides have something in the queue, so the loop goes on.",
               "One side has nothing in the queue, so the loop is over."},
    [IS_GOAL] = {.use = NEVER},
    [SET_OWN] = {"      side[v] = side[u]",
                 .says = "{v} is on the side of the {side[v]}, as {u} is."},
    [CLASHES] = {"    elif side[v] != side[u]:",
                 .says = "{u} and {v} were reached from opposite ends.",
                 "{u} and {v} were reached from the same end."},
    [RETURN_CLASH] = {"      return path via u, v", .says = RETURNS},
};

const struct algorithm bidirectional_search = {
    .name = "bidirectional",
    .title = "Two-way BFS",
    .summary = "a BFS from each end: the fewest steps, sooner",
    .run = run,
    .containers = {A_QUEUE},
    .ticks = TICK_A_LAYER,
    .promise = FEWEST_STEPS,
    .needs_goal = true,
    .other_way = BACKWARDS,
    .columns = (const struct column[]){STEP_COLUMNS,
                                       {"side", "side", HOLDS_GROUP,
                                        .words = (const char *const[]){"start", "goal"}},
                                       {0}},
    .lines = lines,
    .like = &bfs_search,
    .rules = "Use one queue, which the goal joins after the start, and go backwards from the "
             "goal. " TAKE_NEIGHBOURS_ONCE
             " Stop as soon as a neighbour was reached from the other end, or "
             "one end has nothing in the queue.",
    .rival = &bfs_search,
    .advantage = "each end had to go only half the way",
    .conclude = conclude,
};
