/* Kruskal's algorithm: the edges go by cost, and each that joins two sets of nodes is taken. A set
 * is a tree of leaders, and the smaller goes under the larger, so that none gets deep. */
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/trace/answers.h"
#include "towerviz/trace/sentences.h"
#include "towerviz/trace/work.h"

enum {
    LEADER = OWN_COLUMN,
    TAKEN = 0, /* the one kind of edge */
};

enum line {
    MAKE_SETS = FIRST_LINE,
    FOR_EDGE,
    ARE_APART,
    TAKE_EDGE,
    UNITE,
    RETURN,
};

static uint32_t find(const struct trace *t, uint32_t node) {
    while (get_node(t, LEADER, node) != node)
        node = get_node(t, LEADER, node);
    return node;
}

static void run(struct trace *t) {
    uint32_t *joined = work_array(t, t->space->node_count, sizeof *joined); /* under each leader */
    for (uint32_t done = 0, node; next_node(t, NO_LINE, ANY_NODE, &done, &node);)
        set(t, NO_LINE, LEADER, node, node);
    note(t, MAKE_SETS);
    for (struct edge edge; next_cheapest_edge(t, FOR_EDGE, &edge);) {
        const uint32_t a = find(t, edge.from);
        const uint32_t b = find(t, edge.to);
        if (!holds(t, ARE_APART, a != b))
            continue;
        const uint32_t larger = joined[a] >= joined[b] ? a : b;
        const uint32_t smaller = larger == a ? b : a;
        mark_edge(t, TAKE_EDGE, TAKEN, edge);
        set(t, UNITE, LEADER, smaller, larger);
        joined[larger] += joined[smaller] + 1;
    }
    note(t, RETURN);
}

static double total_weight(const struct trace *trace) {
    double weight = 0;
    for (size_t i = 0; i < trace->mark_counts[TAKEN]; i++)
        weight += trace->marks[TAKEN][i].cost;
    return weight;
}

static struct phrase conclude_spanning_tree(const struct trace *trace) {
    const size_t trees = trace->space->size - trace->mark_counts[TAKEN];
    return phrase_of("the spanning %s has %s, and weighs %s.",
                     trees > 1 ? phrase_of("forest of %zu trees", trees).text : "tree",
                     count_of(trace->mark_counts[TAKEN], "edge").text,
                     cost_text(total_weight(trace)).text);
}

static bool write_spanning_tree(const struct trace *trace, FILE *out, struct error *error) {
    (void)error;
    fprintf(out, "weight %.10g\n", total_weight(trace));
    for (size_t i = 0; i < trace->mark_counts[TAKEN]; i++)
        write_item(out, trace->space, NULL, trace->marks[TAKEN][i]);
    return true;
}

static const struct code_line lines[MOST_LINES] = {
    [MAKE_SETS] = {"set[each v] = {v}", "Each {node} is a set of its own.", .is_told = true},
    [FOR_EDGE] = {"for u, v in edges by cost:", "The next edge joins {u} and {v}, and costs {w}.",
                  "No edge is left.", .is_told = true},
    [ARE_APART] = {"  if set[u] != set[v]:", "They are in two sets, so it is taken.",
                   "They are in one set, so it would close a cycle.", .is_told = true},
    [TAKE_EDGE] = {"    tree.add(u, v)", .says = "The edge between {u} and {v} joins the tree."},
    [UNITE] = {"    unite(set[u], set[v])",
               .says = "The set of {x} joins that of {set[x]}, by the edge between {u} and {v}."},
    [RETURN] = {"return tree", .says = "The algorithm returns: {end}"},
};

const struct algorithm kruskal_search = {
    .name = "kruskal",
    .title = "Kruskal",
    .summary = "the cheapest edge that closes no cycle",
    .run = run,
    .containers = {{EDGES, .name = "edges"}},
    .counts_costs = true,
    .picks_its_starts = true,
    .columns =
        (const struct column[]){
            {.name = "dist"}, {.name = "parent"}, {"set", "set", .kind = HOLDS_LEADER}, {0}},
    .label = "{set[x]}",
    .edge_kinds = (const char *const[]){"tree"},
    .lines = lines,
    .rules = "Take the edges by cost, and equals in the order of the file.",
    .conclude = conclude_spanning_tree,
    .write_answer = write_spanning_tree,
};
