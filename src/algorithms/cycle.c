/* A graph has a cycle just if depth-first search meets an edge to a node whose call is still open.
 */
#include "depth_first.h"

enum slip {
    NO_SLIP,
    COUNTS_ANY_SEEN,
    COUNTS_WAY_BACK,
};

static void meet(struct trace *t, uint32_t u, struct arc arc) {
    if (holds(t, CLOSES_CYCLE, kind_of_edge(t, u, arc) == BACK_EDGE))
        close_cycle(t, u, arc);
}

static void meet_wrongly(struct trace *t, uint32_t u, struct arc arc) {
    if (t->algorithm->variant == COUNTS_WAY_BACK ? is_open(t, arc.to)
                                                 : kind_of_edge(t, u, arc) != TREE_EDGE)
        close_cycle(t, u, arc);
}

static void run(struct trace *t) {
    search_from_every_node(
        t, (struct depth_first){.meet = t->algorithm->variant ? meet_wrongly : meet});
    if (!t->is_over)
        note(t, END);
}

static struct phrase conclude(const struct trace *trace) {
    if (!trace->is_cycle)
        return phrase_of("no edge leads back, so there is no cycle.");
    return phrase_of("%s closes a cycle.",
                     step_say(step_at_end(trace), "the edge from {u} back to {v}", 0).text);
}

static bool write_answer(const struct trace *trace, FILE *out, struct error *error) {
    (void)error;
    if (trace->is_cycle)
        write_cycle(out, "cycle", trace);
    else
        fputs("no cycle\n", out);
    return true;
}

static const struct code_line lines[MOST_LINES] = {
    [CLASSIFY] = {.use = NEVER},
    [CLOSES_CYCLE] = {"    elif back_edge(u, v):",
                      "The call for {v} is still open, so this edge leads back.",
                      .otherwise =
                          "{v} is finished, or this is the very edge by which {u} was reached."},
    [RETURN_CYCLE] = {"      return cycle v ... u", .says = RETURNS},
    [END] = {"return no cycle", .says = RETURNS},
};

#define AS_CYCLE                                                                                   \
    run, {THE_CALLS}, FROM_EVERY_NODE, .columns = time_columns, .conclude = conclude,              \
                                       .write_answer = write_answer

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("seen-is-cycle"), "any edge to a known node counts", AS_CYCLE,
      .variant = COUNTS_ANY_SEEN, .like = &cycle_search},
     "The code takes any edge to a node that it has seen for a cycle. It should count only one to "
     "a node that is still open.",
     "Keep the open nodes apart from the finished ones: three colours, not two.",
     PAIR "A -> S\n"},
    {{MISTAKE_NAMED("way-back-is-cycle"), "the edge to the parent counts", AS_CYCLE,
      .variant = COUNTS_WAY_BACK, .like = &cycle_search},
     "The code goes back along the edge that it came by, and calls that a cycle. It should pass "
     "over that one edge.",
     "Where edges go both ways, tell each call the edge that it came by.",
     PAIR "S -- A\n"},
    {.fault = NULL},
};

const struct algorithm cycle_search = {
    "cycle",        "Cycle search",         "DFS until an edge leads back",
    AS_CYCLE,       .finds = "cycle",       .method = "dfs",
    .lines = lines, .like = &forest_search, .mistakes = mistakes,
};
