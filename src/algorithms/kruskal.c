/* Kruskal's algorithm: the edges go by cost, and each that joins two sets of nodes is taken. A set
 * is a tree of leaders, and the smaller goes under the larger, so that none gets deep. */
#include "spanning.h"

enum {
    LEADER = OWN_COLUMN
};

enum slip {
    NO_SLIP,
    ONE_SET,
    NO_FIND,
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

/* One that is not alone in its set has been seen. */
static bool seem_apart(const struct trace *t, const uint32_t *joined, struct edge edge) {
    if (t->algorithm->variant == NO_FIND)
        return get(t, LEADER, edge.from) != get(t, LEADER, edge.to);
    return edge.from != edge.to &&
           (joined[find(t, edge.from)] == 0 || joined[find(t, edge.to)] == 0);
}

static void run(struct trace *t) {
    uint32_t *joined = work_array(t, t->space->node_count, sizeof *joined); /* under each leader */
    for (uint32_t done = 0, node; next_node(t, NO_LINE, ANY_NODE, &done, &node);)
        set(t, NO_LINE, LEADER, node, node);
    note(t, MAKE_SETS);
    for (struct edge edge; next_cheapest_edge(t, FOR_EDGE, &edge);) {
        const uint32_t a = find(t, edge.from);
        const uint32_t b = find(t, edge.to);
        if (!holds(t, ARE_APART, t->algorithm->variant ? seem_apart(t, joined, edge) : a != b))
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
    for (size_t i = 0; i < trace->mark_count; i++)
        weight = cost_plus(weight, trace->marks[i].edge.cost);
    return weight;
}

struct phrase conclude_spanning_tree(const struct trace *trace) {
    const size_t trees = trace->space->size - min_size(trace->mark_count, trace->space->size);
    return phrase_of("the spanning %s has %s, and weighs %s.",
                     trees > 1 ? phrase_of("forest of %zu trees", trees).text : "tree",
                     count_of(trace->mark_count, "edge").text, cost_text(total_weight(trace)).text);
}

bool write_spanning_tree(const struct trace *trace, FILE *out, struct error *error) {
    (void)error;
    fprintf(out, "weight %.10g\n", total_weight(trace));
    for (size_t i = 0; i < trace->mark_count; i++)
        write_item(out, trace->space, NULL, trace->marks[i].edge);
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

static const struct column columns[] = {
    {.name = "dist"}, {.name = "parent"}, {"set", "set", .kind = HOLDS_LEADER}, {0}};

#define AS_KRUSKAL                                                                                 \
    run, {{EDGES, .name = "edges"}}, AS_SPANNING_TREE, .columns = columns, .label = "{set[x]}"

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("one-set"), "an edge between two known nodes is passed over", AS_KRUSKAL,
      .variant = ONE_SET, .like = &kruskal_search},
     "The code passes over an edge if both its ends have an edge already. It should do so only if "
     "they are in the same tree.",
     "Keep a set for each tree, and not one set of the nodes seen.",
     SQUARE "S -- A 1\nB -- E 2\nA -- B 3\n"},
    {{MISTAKE_NAMED("no-find"), "leaders are not followed to the top", AS_KRUSKAL,
      .variant = NO_FIND, .like = &kruskal_search},
     "The code compares the two nodes' own leaders, which may differ within a set. It should "
     "follow them to the top.",
     "Compare find(u) with find(v).",
     SQUARE "S -- A 1\nB -- E 2\nA -- B 3\nA -- E 4\n"},
    {.fault = NULL},
};

const struct algorithm kruskal_search = {
    "kruskal",
    "Kruskal",
    "a spanning tree: the cheapest edge that closes no cycle",
    AS_KRUSKAL,
    .finds = "mst",
    .method = "kruskal",
    .lines = lines,
    .rules = "Take the edges by cost, and equals in the order of the file.",
    .rival = &prim_search,
    .mistakes = mistakes,
};
