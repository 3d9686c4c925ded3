/* Iterative deepening: depth-first search to the depth 0, then afresh to 1, and so on, so that the
 * first path found is a shortest. As in the textbooks, it avoids only the nodes on its own path.
 * That takes exponential time, so in a larger space it also avoids one that it has had as near. */
#include "writing.h"

enum {
    MOST_EDGES_FOR_EVERY_PATH = 32
};

enum slip {
    NO_SLIP,
    KEEPS_VISITED,
    DOUBLES_LIMIT,
};

enum line {
    DEFINE = FIRST_LINE,
    AT_GOAL,
    AT_LIMIT,
    FOR_NEIGHBOUR,
    IS_OFF_PATH,
    IS_NEARER,
    ADOPT,
    RECURSE,
    FOR_LIMIT,
    CALL_ROOT,
    RETURN,
};

struct deepening {
    uint32_t limit;
    bool *is_on_path;
    uint32_t *reached; /* with this limit */
    size_t count;
};

static bool tries_every_path(const struct space *space) {
    return !space->is_regular && space->edge_count <= MOST_EDGES_FOR_EVERY_PATH;
}

static bool prunes(const struct space *space) {
    return !tries_every_path(space);
}

static void visit(struct trace *t, struct deepening *search, uint32_t parent, uint32_t node) {
    const uint32_t depth = (uint32_t)t->stores[FRONTIER].items.count;
    if (!is_set(t, DISTANCE, node))
        search->reached[search->count++] = node;
    set(t, NO_LINE, DISTANCE, node, depth);
    if (parent != NO_NODE)
        set(t, ADOPT, PARENT, node, parent);
    search->is_on_path[node] = true;
    call(t, parent == NO_NODE ? CALL_ROOT : RECURSE, node, FORWARDS);
    if (!ends_at_goal(t, AT_GOAL, node) && holds(t, AT_LIMIT, depth == search->limit))
        search->is_on_path[take(t, NO_LINE, FRONTIER)] = false;
}

static bool is_worth_a_visit(struct trace *t, const struct deepening *search, uint32_t v) {
    const size_t depth = t->stores[FRONTIER].items.count;
    if (t->algorithm->variant == KEEPS_VISITED)
        return !is_set(t, DISTANCE, v);
    if (tries_every_path(t->space))
        return holds(t, IS_OFF_PATH, !search->is_on_path[v] && !space_is_start(t->space, v));
    return holds(t, IS_NEARER,
                 is_set(t, DISTANCE, v) ? (double)depth < get(t, DISTANCE, v)
                                        : !space_is_start(t->space, v));
}

static void search_to_limit(struct trace *t, struct deepening *search) {
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);) {
        visit(t, search, NO_NODE, start);
        while (!is_empty(t, FRONTIER)) {
            const struct arc *arc = next_arc_of_call(t, FOR_NEIGHBOUR);
            if (!arc)
                search->is_on_path[take(t, NO_LINE, FRONTIER)] = false;
            else if (is_worth_a_visit(t, search, arc->to))
                visit(t, search, caller(t), arc->to);
        }
    }
}

/* A node's depth is the first limit that reaches it, which a later visit may have overwritten. */
static void run(struct trace *t) {
    const uint32_t count = t->space->node_count;
    struct deepening search = {0, work_array(t, count, sizeof(bool)),
                               work_array(t, count, sizeof(uint32_t)), 0};
    struct visit *first =
        work_array(t, count, sizeof *first); /* its parent, and its depth plus 1 */
    note(t, DEFINE);
    for (size_t known = 0; !t->is_over; known = search.count) {
        begin_pass(t, NO_LINE);
        clear_all(t, search.reached, search.count);
        note(t, FOR_LIMIT);
        search.count = 0;
        search_to_limit(t, &search);
        for (const uint32_t *node = search.reached; node < search.reached + search.count; node++)
            if (first[*node].distance == 0)
                first[*node] =
                    (struct visit){get_node(t, PARENT, *node), get(t, DISTANCE, *node) + 1};
        if (search.count <= known)
            break;
        search.limit +=
            t->algorithm->variant == DOUBLES_LIMIT && search.limit > 0 ? search.limit : 1;
    }
    for (const uint32_t *node = search.reached; !t->is_over && node < search.reached + search.count;
         node++) {
        if (get(t, DISTANCE, *node) == first[*node].distance - 1)
            continue;
        set(t, NO_LINE, DISTANCE, *node, first[*node].distance - 1);
        set(t, NO_LINE, PARENT, *node, first[*node].node);
    }
    if (!t->is_over)
        note(t, RETURN);
}

static struct phrase conclude(const struct trace *trace) {
    const struct phrase limit = step_say(
        step_at_end(trace), trace->algorithm->variant ? "the last limit" : "the limit {limit}", 0);
    return trace->path.count > 0
               ? phrase_of("%s reaches the goal.%s", limit.text, describe_path(trace).text)
               : phrase_of("%s reaches nothing new, %s", limit.text, describe_reach(trace).text);
}

static const struct code_line lines[MOST_LINES] = {
    [DEFINE] = {"def search(u, depth):", "No limit has been tried yet.", .is_told = true},
    [AT_GOAL] = {"  if u is goal: stop", RETURNS, "{u} is not the goal.", .use = WITH_GOAL},
    [AT_LIMIT] = {"  if depth == limit: return",
                  "{u} is at the limit, so the search goes no deeper.",
                  .otherwise = "{u} is at depth {dist[u]}, above the limit of {limit}."},
    [FOR_NEIGHBOUR] = {"  for v in neighbours(u):", "The next neighbour of {u} is {v}.",
                       .otherwise = "{u} has no neighbour left to try."},
    [IS_OFF_PATH] = {"    if v not on the path:", "{v} is not on the path to {u}.",
                     "{v} is on the path to {u}, so it is passed over.",
                     .applies = tries_every_path},
    [IS_NEARER] = {"    if v is new, or nearer:",
                   "With this limit, {v} has not been as near before.",
                   "With this limit, {v} has been as near before.", .applies = prunes},
    [ADOPT] = {"      parent[v] = u", "{parent[x]} goes on to {x}, at depth {dist[x]}.",
               .is_told = true},
    [RECURSE] = {"      search(v, depth + 1)",
                 .says = "The search calls itself for {x}, and {parent[x]} waits."},
    [FOR_LIMIT] = {"for limit in 0, 1, 2 ...:", "The limit is now {limit}, and all is forgotten.",
                   .is_told = true},
    [CALL_ROOT] = {"  search(start, 0)", "The search starts at {x}.", .is_told = true},
    [RETURN] = {"  if nothing is new: stop", .says = RETURNS},
};

#define AS_DEEPENING                                                                               \
    run, {{CALLS, .name = "calls"}}, TICK_A_PASS,                                                  \
        .columns = columns, .pass = "the limit {limit} visits", .in_pass = "{x}",                  \
        .conclude = conclude

static const struct column columns[] = {
    {"dist", "depth", .kind = HOLDS_NUMBER}, {"parent", "parent", .kind = HOLDS_NODE}, {0}};

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("keeps-visited"), "no node is visited twice with one limit", AS_DEEPENING,
      .variant = KEEPS_VISITED, .like = &deepening_search},
     "The code passes over a node that it has met at the limit, when a shorter way leads there. It "
     "should visit it again.",
     "Avoid only the nodes on the path, or those that were as near before.",
     SQUARE "goal E\nS -- A\nS -- B\nA -- B\nB -- E\n"},
    {{MISTAKE_NAMED("skips-limits"), "the limit doubles", AS_DEEPENING, .variant = DOUBLES_LIMIT,
      .like = &deepening_search},
     "The code doubles the limit, so a longer path can be found first. It should raise it by one.",
     "Try every limit: 0, 1, 2, 3 and so on.",
     "start S\ngoal E\nat S 0 2\nat A 2 0\nat B 4 2\nat C 7 2\nat E 10 2\nS -- A\nS -- B\nA -- "
     "B\nB -- C\nC -- E\n"},
    {.fault = NULL},
};

const struct algorithm deepening_search = {
    "ids",
    "Iterative deepening",
    "DFS to the depth 0, 1, 2 ...: the fewest steps",
    AS_DEEPENING,
    .promise = FEWEST_STEPS,
    .lines = lines,
    .rules = "Search to the depth 0, then afresh to 1, and so on. Pass over a {node} that is on "
             "the path.",
    .rival = &bfs_search,
    .mistakes = mistakes,
};
