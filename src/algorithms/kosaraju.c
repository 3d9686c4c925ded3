/* Kosaraju's algorithm for strongly connected components. The node that finishes last in one
 * depth-first search lies in a component that no other leads to. So a second search from there,
 * against the edges, cannot leave that component. */
#include "depth_first.h"

enum {
    PART = FINISHED_AT + 1
};

enum slip {
    NO_SLIP,
    FOLLOWS_EDGES
};

enum line {
    TURN = FIRST_OWN_LINE,
    FOR_FINISHED,
    IS_UNCLAIMED,
    GATHER,
    SPREAD,
    RETURN,
};

static void note_finished(struct trace *t, uint32_t u) {
    put(t, NO_LINE, OUTPUT, u);
}

static void gather(struct trace *t, uint32_t root, double part) {
    const enum way way = t->algorithm->variant == FOLLOWS_EDGES ? FORWARDS : BACKWARDS;
    call(t, NO_LINE, root, way);
    set(t, GATHER, PART, root, part);
    while (!is_empty(t, FRONTIER)) {
        const struct arc *arc = next_arc_of_call(t, SPREAD);
        if (!arc) {
            take(t, NO_LINE, FRONTIER);
        } else if (!is_set(t, PART, arc->to)) {
            const uint32_t v = arc->to;
            set(t, NO_LINE, PARENT, v, caller(t));
            call(t, NO_LINE, v, way);
            set(t, GATHER, PART, v, part);
        }
    }
}

static void run(struct trace *t) {
    search_from_every_node(t, (struct depth_first){.finish = note_finished});
    begin_pass(t, NO_LINE);
    for (uint32_t node = 0; node < t->space->node_count; node++) {
        clear(t, DISTANCE, node);
        clear(t, PARENT, node);
    }
    note(t, TURN);
    for (double count = 0; !is_empty(t, OUTPUT);) {
        const uint32_t root = take(t, FOR_FINISHED, OUTPUT);
        if (holds(t, IS_UNCLAIMED, !is_set(t, PART, root)))
            gather(t, root, ++count);
    }
    note(t, RETURN);
}

static struct phrase conclude(const struct trace *trace) {
    const uint32_t count = count_groups(trace, PART);
    return phrase_of("there %s %s.", count == 1 ? "is" : "are",
                     count_of(count, "strong component").text);
}

static bool write_components(const struct trace *trace, FILE *out, struct error *error) {
    fprintf(out, "components %u\n", count_groups(trace, PART));
    return write_groups(trace, PART, count_groups(trace, PART), out, error);
}

static const struct code_line lines[MOST_LINES] = {
    [ADOPT] = {.use = NEVER},
    [CLASSIFY] = {.use = NEVER},
    [END] = {.use = NEVER},
    [TURN] = {"turn every edge round", "Now the second pass goes against the edges.",
              .is_told = true},
    [FOR_FINISHED] = {"for s by f, highest first:", .says = "Of those left, {x} finished last."},
    [IS_UNCLAIMED] = {"  if s not in part:",
                      "{u} finished last of those left, and begins a component.",
                      "{u} is in one already.", .is_told = true},
    [GATHER] = {"    part[s] = a new one", "{x} is in component {part[x]}.", .is_told = true},
    [SPREAD] = {"    spread it by a dfs(s)", "An edge leads to {u} from {v}.",
                "No other edge leads to {u}.", .is_told = true},
    [RETURN] = {"return part", .says = RETURNS},
};

static const struct column columns[] = {TIME_COLUMNS, {"part", "part", .kind = HOLDS_GROUP}, {0}};

#define AS_KOSARAJU(kind)                                                                          \
    run, {THE_CALLS, {(kind), .name = "finished"}}, FROM_EVERY_NODE,                               \
        .other_way = BACKWARDS, .columns = columns, .conclude = conclude,                          \
        .write_answer = write_components

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("not-turned"), "the second pass follows the edges", AS_KOSARAJU(STACK),
      .variant = FOLLOWS_EDGES, .like = &kosaraju_search},
     "The code follows the edges in the second pass too, and so runs on into other components. It "
     "should go against them.",
     "Turn every edge round before the second pass.",
     PAIR "S -> A\n"},
    {{MISTAKE_NAMED("first-finished"), "the second pass starts with the first to finish",
      AS_KOSARAJU(QUEUE), .like = &kosaraju_search},
     "The code starts the second pass at the node that finished first. It should start at the one "
     "that finished last.",
     "Keep the finished nodes in a stack.",
     PAIR "S -> A\n"},
    {.fault = NULL},
};

const struct algorithm kosaraju_search = {
    "scc",
    "Kosaraju",
    "strong components: DFS, then DFS backwards",
    AS_KOSARAJU(STACK),
    .other_name = "kosaraju",
    .finds = "scc",
    .method = "dfs",
    .lines = lines,
    .like = &forest_search,
    .rules = SEARCH_TO_THE_END
    " Then search again, against the edges, and start each time at the {node} that finished last.",
    .mistakes = mistakes,
};
