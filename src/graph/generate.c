/* The nodes stand near the points of a lattice, in rows. An edge joins two that are next to each
 * other, or cuts across a square. Kruskal's algorithm on the shuffled edges makes a tree, and
 * others are added to it. All sums are in whole numbers, which no machine rounds differently. */
#include "towerviz/graph/generate.h"

#include "towerviz/base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SPACING = 30, /* of the lattice, in tenths of a cost */
    JITTER = 6,   /* under a quarter of that, so that every square stays convex */
    TENTHS = 10,
    UNWEIGHTED_SCALE = 100, /* makes every edge shorter than 1 */
    LETTERS = 26,
    MOST_NODES = GRAPH_MAX_EDGES / 2,
};

struct link {
    uint32_t from, to;
    bool is_chosen;
};

struct lattice {
    struct random random;
    uint32_t nodes, columns;
    struct point *points;
    uint32_t *leaders; /* of the union-find */
    struct link *links;
    uint32_t link_count;
    uint32_t *order; /* of the links, shuffled */
};

static void add_link(struct lattice *lattice, uint32_t from, uint32_t to) {
    if (to < lattice->nodes)
        lattice->links[lattice->link_count++] = (struct link){from, to, false};
}

static void lay_out(struct lattice *lattice) {
    const uint32_t columns = lattice->columns;
    for (uint32_t node = 0; node < lattice->nodes; node++) {
        struct point *point = &lattice->points[node];
        point->x =
            (int)(node % columns) * SPACING + random_between(&lattice->random, 0, 2 * JITTER);
        point->y =
            (int)(node / columns) * SPACING + random_between(&lattice->random, 0, 2 * JITTER);
        lattice->leaders[node] = node;
        const bool has_right = node % columns + 1 < columns;
        if (has_right)
            add_link(lattice, node, node + 1);
        add_link(lattice, node, node + columns);
        if (has_right && node + columns + 1 < lattice->nodes && random_below(&lattice->random, 2))
            add_link(lattice, node, node + columns + 1);
        else if (has_right)
            add_link(lattice, node + 1, node + columns);
    }
}

static uint32_t leader_of(uint32_t *leaders, uint32_t node) {
    while (leaders[node] != node)
        node = leaders[node] = leaders[leaders[node]];
    return node;
}

static void choose_links(struct lattice *lattice, uint32_t edges) {
    for (uint32_t i = 0; i < lattice->link_count; i++) {
        const uint32_t other = random_below(&lattice->random, i + 1);
        lattice->order[i] = lattice->order[other];
        lattice->order[other] = i;
    }
    uint32_t spare = edges - (lattice->nodes - 1);
    for (uint32_t i = 0; i < lattice->link_count; i++) {
        struct link *link = &lattice->links[lattice->order[i]];
        const uint32_t a = leader_of(lattice->leaders, link->from);
        const uint32_t b = leader_of(lattice->leaders, link->to);
        lattice->leaders[a > b ? a : b] = a > b ? b : a;
        link->is_chosen = a != b;
    }
    for (uint32_t i = 0; spare > 0; i++) {
        struct link *link = &lattice->links[lattice->order[i]];
        spare -= !link->is_chosen;
        link->is_chosen = true;
    }
}

/* The length rounded up. One road in three is slow, so that the fewest edges are often dear. */
static int cost_of(struct lattice *lattice, struct link link) {
    const int dx = lattice->points[link.from].x - lattice->points[link.to].x;
    const int dy = lattice->points[link.from].y - lattice->points[link.to].y;
    int cost = 1;
    while (cost * cost * TENTHS * TENTHS <= dx * dx + dy * dy)
        cost++;
    return random_below(&lattice->random, 3) == 0 ? random_between(&lattice->random, cost + 1, 9)
                                                  : cost;
}

static bool fill_graph(struct graph *graph, struct lattice *lattice, bool with_costs,
                       struct error *error) {
    const double scale = with_costs ? TENTHS : UNWEIGHTED_SCALE;
    for (uint32_t i = 0; i < lattice->nodes; i++) {
        char name[16] = {(char)('A' + i % LETTERS)};
        if (lattice->nodes > LETTERS)
            snprintf(name, sizeof name, "%u", i + 1);
        const struct position at = {lattice->points[i].x / scale, lattice->points[i].y / scale};
        uint32_t node = 0;
        if (!graph_add_node(graph, span_of(name), &node, error) ||
            !graph_set_position(graph, node, at, error))
            return false;
    }
    for (uint32_t i = 0; i < lattice->link_count; i++) {
        const struct link link = lattice->links[i];
        if (!link.is_chosen)
            continue;
        const struct edge edge = {link.from, link.to, true,
                                  .cost = with_costs ? cost_of(lattice, link) : 1};
        if (!graph_add_edge(graph, edge, error))
            return false;
    }
    /* The goal is across from the start, at the end of the last full row. */
    const uint32_t goal = lattice->nodes / lattice->columns * lattice->columns - 1;
    return graph_add_start(graph, 0, error) && graph_add_goal(graph, goal, error) &&
           graph_link(graph, error);
}

static bool generate(struct graph *graph, struct lattice *lattice, uint32_t edges, bool with_costs,
                     struct error *error) {
    const uint32_t nodes = lattice->nodes;
    lay_out(lattice);
    const size_t most = min_size(lattice->link_count, GRAPH_MAX_EDGES);
    if (edges == 0)
        edges = (uint32_t)min_size(nodes + nodes * 2 / 5, most);
    if (edges < nodes - 1 || edges > most)
        return error_set(error,
                         "%u nodes take from %u to %zu edges, so that all are connected and no "
                         "edges cross",
                         nodes, nodes - 1, most);
    choose_links(lattice, edges);
    return fill_graph(graph, lattice, with_costs, error);
}

bool graph_generate(struct graph *graph, uint32_t nodes, uint32_t edges, bool with_costs,
                    const char *seed, struct error *error) {
    if (nodes < 2 || nodes > MOST_NODES)
        return error_set(error, "a graph is made with 2 to %d nodes", MOST_NODES);
    struct lattice lattice = {
        .random = random_from_seed(seed),
        .nodes = nodes,
        .columns = 2,
        .points = memory_array(nodes, sizeof *lattice.points, error),
        .leaders = memory_array(nodes, sizeof *lattice.leaders, error),
        .links = memory_array(nodes, 3 * sizeof *lattice.links, error),
        .order = memory_array(nodes, 3 * sizeof *lattice.order, error),
    };
    /* Wider than high, as a screen is. */
    while (3 * lattice.columns * lattice.columns < 4 * nodes && lattice.columns + 2 < nodes)
        lattice.columns++;
    const bool made = lattice.points && lattice.leaders && lattice.links && lattice.order &&
                      generate(graph, &lattice, edges, with_costs, error);
    free(lattice.points);
    free(lattice.leaders);
    free(lattice.links);
    free(lattice.order);
    return made;
}
