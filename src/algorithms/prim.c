/* Prim's algorithm: one tree grows by the cheapest edge that leaves it. It is Dijkstra's search,
 * except that a node's key is its edge alone, and not the whole way to it. */
#include "spanning.h"

enum slip {
    NO_SLIP,
    ADDS_WAY,
    KEEPS_FIRST_EDGE,
};

enum line {
    FOR_ROOT = FIRST_LINE,
    ROOT_JOINS,
    WHILE,
    TAKE,
    TAKE_EDGE,
    FOR_NEIGHBOUR,
    IS_IN_TREE,
    IS_CHEAPER,
    SET_KEY,
    SET_PARENT,
    JOINS,
    RETURN,
};

static void offer(struct trace *t, uint32_t u, struct arc arc) {
    const enum slip slip = (enum slip)t->algorithm->variant;
    const uint32_t v = arc.to;
    const double key = arc.cost + (slip == ADDS_WAY ? get(t, DISTANCE, u) : 0);
    if (holds(t, IS_IN_TREE, is_closed(t, v)) ||
        !holds(t, IS_CHEAPER,
               !is_set(t, DISTANCE, v) || (slip != KEEPS_FIRST_EDGE && key < get(t, DISTANCE, v))))
        return;
    set(t, SET_KEY, DISTANCE, v, key);
    set(t, SET_PARENT, PARENT, v, u);
    put(t, JOINS, FRONTIER, v);
}

static void run(struct trace *t) {
    for (uint32_t done = 0, root; next_root(t, FOR_ROOT, &done, &root);) {
        set(t, NO_LINE, DISTANCE, root, 0);
        put(t, ROOT_JOINS, FRONTIER, root);
        while (holds(t, WHILE, !is_empty(t, FRONTIER))) {
            const uint32_t u = take(t, TAKE, FRONTIER);
            const uint32_t parent = get_node(t, PARENT, u);
            const bool adds_way = parent != NO_NODE && t->algorithm->variant == ADDS_WAY;
            if (parent != NO_NODE)
                mark_edge(t, TAKE_EDGE, TAKEN,
                          (struct edge){parent, u,
                                        .cost = adds_way
                                                    ? space_cost(t->space, parent, u, EITHER_WAY)
                                                    : get(t, DISTANCE, u)});
            struct arcs arcs = arcs_from(t, u, EITHER_WAY);
            for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);)
                offer(t, u, arc);
        }
    }
    note(t, RETURN);
}

static const struct code_line lines[MOST_LINES] = {
    [FOR_ROOT] = {"for each s not in tree:", "A tree starts at {v}.", "Every {node} is in a tree.",
                  .is_told = true},
    [ROOT_JOINS] = {"  heap.put(s, 0)", .says = "{x} joins the heap."},
    [WHILE] = {"  while heap not empty:", "The heap is not empty, so the loop goes on.",
               .otherwise = "The heap is empty, so this tree is whole."},
    [TAKE] = {"    u = heap.pop_min()", "{u} has the lowest key, {key[u]}.", .is_told = true},
    [TAKE_EDGE] = {"    tree.add(parent[u], u)", "Its edge from {u} joins the tree.",
                   .is_told = true},
    [FOR_NEIGHBOUR] = {"    for v in neighbours(u):", .says = "The next neighbour of {u} is {v}."},
    [IS_IN_TREE] = {"      if v in tree: continue", "{v} is in the tree already.",
                    .otherwise = "{v} is not in the tree yet."},
    [IS_CHEAPER] = {"      if cost(u, v) < key[v]:",
                    "{w} is less than {key[v]}, so this is the best edge to {v} so far.",
                    .otherwise = "{w} is not less than {key[v]}, so {v} stays as it is."},
    [SET_KEY] = {"        key[v] = cost(u, v)", "{x} gets the key {key[x]}.", .is_told = true},
    [SET_PARENT] = {"        parent[v] = u", .says = "That is by the edge from {u}."},
    [JOINS] = {"        heap.put(v, key[v])", .says = "{v} now waits in the heap with {rank[v]}."},
    [RETURN] = {"return tree", .says = "The algorithm returns: {end}"},
};

static const struct column columns[] = {
    {"key", "key", .kind = HOLDS_NUMBER}, {"parent", "parent", .kind = HOLDS_NODE}, {0}};

#define AS_PRIM                                                                                    \
    run, {{HEAP, "heap", .of_distance = 1, .order = "by key"}}, AS_SPANNING_TREE, .columns = columns

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("whole-way"), "the key is the cost from the root, as in Dijkstra", AS_PRIM,
      .variant = ADDS_WAY, .like = &prim_search},
     "The code adds up the way from the root, and so builds a tree of cheapest paths. It should "
     "count the last edge alone.",
     "A node's key is the weight of one edge: the cheapest from the tree to it.",
     TRIANGLE "S -- A 2\nS -- E 2\nA -- E 1\n"},
    {{MISTAKE_NAMED("first-key"), "a key is never lowered", AS_PRIM, .variant = KEEPS_FIRST_EDGE,
      .like = &prim_search},
     "The code keeps the first edge that it finds to a node. It should replace it when a cheaper "
     "one turns up.",
     "Lower the key of a waiting node, and change its parent too.",
     TRIANGLE "S -- A 1\nS -- E 3\nA -- E 1\n"},
    {.fault = NULL},
};

const struct algorithm prim_search = {
    "prim",
    "Prim",
    "a spanning tree: the cheapest edge out of it",
    AS_PRIM,
    .finds = "mst",
    .method = "prim",
    .lines = lines,
    .rules = "A {node}'s key is its cheapest edge from the tree. The lowest key leaves first",
    .rival = &kruskal_search,
    .mistakes = mistakes,
};
