/* The towers' search as a textbook would have it, to be followed line by line. The whole map is
 * searched by towers/search.c, which holds far more cells. */
#include "frontier.h"

enum {
    OWNER = OWN_COLUMN,
    MOST_STEPS = 1 << 20,
    MOST_COPIES_WAITING = 2000,
};

/* An owner is the node of a tower, or NO_NODE for a tie. */
static void expand(struct trace *t, uint32_t u) {
    struct arcs arcs = arcs_from(t, u, FORWARDS);
    for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
        const uint32_t v = arc.to;
        if (holds(t, IS_WALL, !space_has_node(t->space, v)))
            continue;
        if (holds(t, IS_NEW, !is_set(t, DISTANCE, v))) {
            reach(t, u, v, get(t, DISTANCE, u) + 1);
            set(t, SET_OWN, OWNER, v, get(t, OWNER, u));
            put(t, JOINS, FRONTIER, v);
        } else if (get(t, DISTANCE, v) == get(t, DISTANCE, u) + 1 &&
                   get(t, OWNER, v) != get(t, OWNER, u)) {
            set(t, CLASHES, OWNER, v, NO_NODE);
        } else {
            holds(t, CLASHES, false);
        }
    }
}

static void run(struct trace *t) {
    for (uint32_t done = 0, tower; next_start(t, NO_LINE, &done, &tower);) {
        set(t, NO_LINE, OWNER, tower, tower);
        set(t, START_DISTANCE, DISTANCE, tower, 0);
        put(t, START_JOINS, FRONTIER, tower);
    }
    while (!t->is_cut_off && holds(t, WHILE, !is_empty(t, FRONTIER))) {
        expand(t, take(t, TAKE, FRONTIER));
        t->is_cut_off = t->expanded == MOST_STEPS;
    }
}

/* A cell has no distance while it waits, so each entry of the queue carries its own. */
static void run_marking_late(struct trace *t) {
    const size_t most = t->space->starts.count + MOST_STEPS / 10 + MOST_COPIES_WAITING;
    struct entry {
        double distance, owner;
    } *entries = work_array(t, most + DIRECTION_COUNT, sizeof *entries);
    size_t count = 0;
    for (uint32_t done = 0, tower; next_start(t, NO_LINE, &done, &tower);) {
        entries[count++] = (struct entry){0, tower};
        put(t, START_JOINS, FRONTIER, tower);
    }
    while (!t->is_cut_off && holds(t, WHILE, !is_empty(t, FRONTIER))) {
        const struct entry entry = entries[t->expanded];
        if (t->expanded == 0 || entry.distance != entries[t->expanded - 1].distance)
            begin_pass(t, NO_LINE);
        const uint32_t u = take(t, TAKE, FRONTIER);
        set(t, NO_LINE, OWNER, u, entry.owner);
        set(t, MARK_TAKEN, DISTANCE, u, entry.distance);
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
            if (!holds(t, IS_WALL, !space_has_node(t->space, arc.to)) &&
                holds(t, IS_NEW, !is_set(t, DISTANCE, arc.to))) {
                entries[count++] = (struct entry){entry.distance + 1, entry.owner};
                put(t, JOINS, FRONTIER, arc.to);
            }
        }
        t->is_cut_off =
            count >= most || count - t->expanded >= t->space->starts.count + MOST_COPIES_WAITING;
    }
}

enum variant {
    PASSES_OTHER_TOWERS,
    STOPS_AT_OTHER_TOWERS,
};

/* As many programs do it: one whole search from each tower in turn. */
static void run_from_each(struct trace *t) {
    const struct node_list *reached = &t->stores[FRONTIER].items;
    for (uint32_t done = 0, tower; next_start(t, NO_LINE, &done, &tower);) {
        const size_t first = reached->count;
        set(t, NO_LINE, DISTANCE, tower, 0);
        put(t, NO_LINE, FRONTIER, tower);
        while (!is_empty(t, FRONTIER)) {
            const uint32_t u = take(t, NO_LINE, FRONTIER);
            struct arcs arcs = arcs_from(t, u, FORWARDS);
            for (struct arc arc; next_arc(t, NO_LINE, &arcs, &arc);) {
                if (is_set(t, DISTANCE, arc.to) ||
                    (is_other_start(t, arc.to) && t->algorithm->variant == STOPS_AT_OTHER_TOWERS))
                    continue;
                reach(t, u, arc.to, get(t, DISTANCE, u) + 1);
                put(t, NO_LINE, FRONTIER, arc.to);
            }
        }
        if (done < t->space->starts.count)
            clear_all(t, reached->nodes + first, reached->count - first);
    }
}

static struct phrase conclude(const struct trace *trace) {
    const size_t again = trace->expanded - min_size(trace->expanded, trace->space->size);
    return again == 0
               ? phrase_of("the queue is empty, so the search is over. Each cell was in it once.")
               : phrase_of("the queue is empty after %u steps, on a map of only %u cells.",
                           trace->expanded, trace->space->size);
}

static bool has_rivals(const struct space *space) {
    return space->starts.count > 1;
}

static const struct code_line lines[MOST_LINES] = {
    [START_DISTANCE] = {"dist[each tower] = 0",
                        .says = "The tower at {x} is at distance 0 from itself."},
    [START_JOINS] = {"queue = [each tower]", .says = "The tower at {x} joins the queue."},
    [IS_WALL] = {"    if wall(v): continue", "{v} is a wall, so it is passed over.",
                 .otherwise = "{v} is not a wall."},
    [SET_OWN] = {"      owner[v] = owner[u]", "{v} gets the owner of {u}, which is {owner[v]}.",
                 .applies = has_rivals},
    [CLASHES] = {"    elif rival_now(v): tie(v)",
                 "A rival reached {v} in the same tick, so it is a tie.",
                 "No rival reached {v} in this tick, so it stays as it is.", .applies = has_rivals},
    [RETURN] = {.use = NEVER},
};

static const struct code_line late_lines[MOST_LINES] = {
    [START_DISTANCE] = {.use = NEVER},
    [START_JOINS] = {"queue = [(each tower, 0)]", .says = "The tower at {x} joins the queue."},
    [TAKE] = {"  u, d = queue.pop_front()",
              .says = "{u} has waited longest, so it leaves the queue."},
    [MARK_TAKEN] = {"  dist[u] = d  # too late!",
                    .says = "Only now does {u} get its distance, {dist[u]}."},
    [IS_NEW] = {"    if v not in dist:",
                "{v} has no distance yet, even if it is in the queue already.",
                .otherwise = "{v} has a distance already, so it does not join again."},
    [SET_DISTANCE] = {.use = NEVER},
    [SET_PARENT] = {.use = NEVER},
    [SET_OWN] = {.use = NEVER},
    [JOINS] = {"      queue.push((v, d + 1))", .says = "{v} joins the back of the queue."},
    [CLASHES] = {.use = NEVER},
};

static const struct column columns[] = {STEP_COLUMNS, {"owner", .kind = HOLDS_CARRIED}, {0}};

const struct algorithm towers_search = {
    "towers",           "BFS",          .run = run,          {A_QUEUE},           TICK_A_LAYER,
    .columns = columns, .lines = lines, .like = &bfs_search, .conclude = conclude};

const struct algorithm towers_search_marking_late = {
    "late",
    "Marked on dequeue",
    .run = run_marking_late,
    {A_QUEUE},
    TICK_A_PASS,
    .columns = columns,
    .remark = " Numbers count a cell's copies in the queue.",
    .lines = late_lines,
    .like = &towers_search,
    .conclude = conclude};

static void run_bfs(struct trace *t) {
    bfs_search.run(t);
}

const struct algorithm towers_in_any_way = {
    "bfs",
    "BFS",
    .run = run_bfs,
    {A_QUEUE},
    .mistakes = bfs_mistakes,
    .variants = (const struct algorithm[]){
        {"bfs", "BFS", .run = run_from_each, {A_QUEUE}, .variant = PASSES_OTHER_TOWERS},
        {"bfs", "BFS", .run = run_from_each, {A_QUEUE}, .variant = STOPS_AT_OTHER_TOWERS},
        {0}}};
