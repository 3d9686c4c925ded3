/* Where nodes stand: in a generated graph, and in the layout of one that was read. */
#include "suites.h"
#include "support/graphs.h"

#include "towerviz/graph/generate.h"
#include "towerviz/graph/layout.h"

#include <math.h>

static double side(struct position a, struct position b, struct position c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static int count_crossings(const struct graph *graph, const struct position *at) {
    int count = 0;
    for (size_t i = 0; i < graph->edge_count; i++)
        for (size_t j = 0; j < i; j++) {
            const struct position a = at[graph->edges[i].from];
            const struct position b = at[graph->edges[i].to];
            const struct position c = at[graph->edges[j].from];
            const struct position d = at[graph->edges[j].to];
            count +=
                side(a, b, c) * side(a, b, d) < -1e-12 && side(c, d, a) * side(c, d, b) < -1e-12;
        }
    return count;
}

START_TEST(a_generated_graph_is_connected_flat_and_safe_for_a_star) {
    for (uint32_t nodes = 2; nodes <= 60; nodes++) {
        struct graph graph = {0};
        struct graph twin = {0};
        struct error error;
        const uint32_t edges = nodes % 3 ? 0 : nodes - 1;
        ck_assert(graph_generate(&graph, nodes, edges, nodes % 2, format("%u", nodes), &error));
        ck_assert(graph_generate(&twin, nodes, edges, nodes % 2, format("%u", nodes), &error));
        ck_assert_str_eq(written(&graph), written(&twin));
        ck_assert(graph.names.count == nodes && (edges == 0 || graph.edge_count == edges));
        ck_assert(graph.start_count == 1 && graph.goal_count == 1);
        ck_assert_uint_ne(graph.starts[0], graph.goals[0]);
        for (uint32_t node = 0; node < nodes; node++)
            ck_assert_int_ge(steps_between(&graph, graph.starts[0], node), 0);
        ck_assert_int_eq(count_crossings(&graph, graph.positions), 0);
        for (size_t i = 0; i < graph.edge_count; i++) {
            const struct edge edge = graph.edges[i];
            const struct position a = graph.positions[edge.from];
            const struct position b = graph.positions[edge.to];
            ck_assert(edge.cost == floor(edge.cost) && edge.cost >= hypot(a.x - b.x, a.y - b.y));
        }
        check_round_trip(&graph);
        graph_finish(&graph);
        graph_finish(&twin);
    }
}
END_TEST

/* All can be drawn with no crossing. */
static const char *const flat_graphs[] = {
    "s r/r v/s w/w t/w x/t x/t u/x u/x y/u y",
    "a b/a c/a d/b c/b d/c d",
    "a b/b c/c d/d e/e f/f a/a a/b a",
    "12/5/0 1/2 3/3 4/4 2/7 8",
    "\"}; <b> \"\"\" -- \"\\N %s\"",
    "at a 100 100/at e 500 100/at c 300 0/a -- b/b -- c/c -- d/d -- e/a -- f/f -- e/x -- y/z",
};

START_TEST(a_layout_is_wide_untangled_and_the_same_each_time) {
    need_graphviz();
    struct result result = must_read_graph(lines_of(flat_graphs[_i]), false);
    const struct graph *graph = &result.graph;
    struct position at[LAYOUT_MAX_NODES];
    struct position again[LAYOUT_MAX_NODES];
    ck_assert(graph_lay_out(graph, at) && graph_lay_out(graph, again));
    ck_assert_mem_eq(at, again, graph->names.count * sizeof *at);
    ck_assert_int_eq(count_crossings(graph, at), 0);
    struct position size = {0, 0};
    double to_the_right = 0;
    for (uint32_t i = 0; i < graph->names.count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            ck_assert_double_gt(hypot(at[i].x - at[j].x, at[i].y - at[j].y),
                                graph->positions ? 50 : 0.5);
            size = (struct position){fmax(size.x, fabs(at[i].x - at[j].x)),
                                     fmax(size.y, fabs(at[i].y - at[j].y))};
        }
        to_the_right += at[i].x - at[graph->starts[0]].x;
        if (graph->positions && !isnan(graph->positions[i].x))
            ck_assert(at[i].x == graph->positions[i].x && at[i].y == graph->positions[i].y);
    }
    ck_assert(size.x > size.y && to_the_right > 0);
    graph_finish(&result.graph);
}
END_TEST

START_TEST(a_large_graph_gets_no_layout) {
    struct result result = must_read_graph("301\n1\n0 1\n", false);
    struct position at[LAYOUT_MAX_NODES + 1];
    ck_assert(!graph_lay_out(&result.graph, at));
    graph_finish(&result.graph);
}
END_TEST

void add_positions_tests(TCase *tests) {
    tcase_add_test(tests, a_generated_graph_is_connected_flat_and_safe_for_a_star);
    ADD_LOOP(tests, a_layout_is_wide_untangled_and_the_same_each_time, flat_graphs);
    tcase_add_test(tests, a_large_graph_gets_no_layout);
}
