/* Breadth-first search that ends as soon as an edge leads to its goal. A start can then be the goal
 * of a loop. Two puzzles are solved with it. */
#include "frontier.h"

enum {
    VALUE = OWN_COLUMN
};

/* Returns the goal if it is a neighbour, and otherwise NO_NODE. */
static uint32_t expand(struct trace *t, uint32_t u) {
    uint32_t sighted = NO_NODE;
    struct arcs arcs = arcs_from(t, u, FORWARDS);
    for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
        sighted = is_goal(t, arc.to) ? arc.to : sighted;
        if (!holds(t, IS_NEW, !is_set(t, DISTANCE, arc.to)))
            continue;
        reach(t, u, arc.to, get(t, DISTANCE, u) + 1);
        if (t->column_count > VALUE)
            set(t, SET_OWN, VALUE, arc.to, 1);
        put(t, JOINS, FRONTIER, arc.to);
    }
    return sighted;
}

static void run(struct trace *t) {
    if (t->column_count > VALUE)
        set(t, NO_LINE, VALUE, t->space->starts.nodes[0], 1);
    put_starts(t);
    while (holds(t, WHILE, !is_empty(t, FRONTIER))) {
        const uint32_t u = take(t, TAKE, FRONTIER);
        const uint32_t goal = expand(t, u);
        if (holds(t, CLASHES, goal != NO_NODE)) {
            path_down_to(t, u, NO_NODE);
            path_up_from(t, goal, get_node(t, PARENT, goal));
            find_path(t, RETURN_CLASH);
            return;
        }
    }
    return_without_path(t);
}

static struct phrase conclude_black_hole(const struct trace *trace) {
    const struct phrase start = space_name(trace->space, trace->space->starts.nodes[0]);
    if (trace->path.count == 0)
        return phrase_of("the queue is empty, and no link led back to %s: NO BLACK HOLE.",
                         start.text);
    const size_t clicks = trace->path.count - 1;
    return phrase_of("%s links back to %s, which closes a loop of %s.",
                     space_name(trace->space, trace->path.nodes[clicks - 1]).text, start.text,
                     count_of(clicks, "click").text);
}

static struct phrase conclude_units(const struct trace *trace) {
    const struct space *space = trace->space;
    const uint32_t source = space->starts.nodes[0];
    const uint32_t target = space->goals.count > 0 ? space->goals.nodes[0] : source;
    const struct step end = step_at_end(trace);
    if (!is_set(trace, DISTANCE, target))
        return step_say(end, "the queue is empty, and no chain leads to {x}: IMPOSSIBLE.", target);
    return phrase_of("the target is reached: %s is %s.", step_say(end, "{val[x]} {x}", source).text,
                     step_say(end, "{val[x]} {x}", target).text);
}

static const struct code_line black_hole_lines[MOST_LINES] = {
    [IS_GOAL] = {.use = NEVER},
    [CLASHES] = {"  if start in neighbours(u):", "{u} has a link to the start.",
                 .otherwise = "{u} has no link to the start."},
    [RETURN_CLASH] = {"    return dist[u] + 1", .says = RETURNS},
    [RETURN_NO_PATH] = {"return NO BLACK HOLE", .says = RETURNS},
};

static const struct code_line units_lines[MOST_LINES] = {
    [IS_GOAL] = {.use = NEVER},
    [SET_OWN] = {"      val[v] = val[u] * ratio",
                 .says = "By their ratio, {val[u]} {u} is {val[v]} {v}."},
    [CLASHES] = {"  if target in neighbours(u):", "{u} has a ratio to the target.",
                 "{u} has no ratio to the target.", .use = WITH_GOAL},
    [RETURN_CLASH] = {"    return val[target]", RETURNS, .use = WITH_GOAL},
    [RETURN_NO_PATH] = {"return IMPOSSIBLE", RETURNS, .use = WITH_GOAL},
};

#define AS_BFS                                                                                     \
    .name = "bfs", .title = "BFS", .run = run, {A_QUEUE}, TICK_A_LAYER, .like = &bfs_search

const struct algorithm black_hole_search = {AS_BFS, .lines = black_hole_lines,
                                            .conclude = conclude_black_hole};

const struct algorithm units_search = {
    AS_BFS,
    .columns = (const struct column[]){STEP_COLUMNS, {"val", .kind = HOLDS_CARRIED}, {0}},
    .label = "{val[x]}",
    .lines = units_lines,
    .conclude = conclude_units,
};
