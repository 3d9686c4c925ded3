/* A graph that is copied, written and read again says all that its file said. */
#include "suites.h"
#include "support/graphs.h"
#include "towerviz/graph/edit.h"

enum form {
    ADJACENCY_LISTS,
    EDGE_LIST,
    STATEMENTS,
    FORM_COUNT,
};

/* The blanks inside the quotes let a .graph file take any name. A list gets only the first few. */
static const char *random_name(struct random *random, enum form form) {
    static const char *const names[] = {"ann",        "bo",          "cy",
                                        "\"Di Fox\"", "neighbours",  "\" -- \"",
                                        "\" -> \"",   "\" start \"", "\" x->y \""};
    return names[random_below(random, form == STATEMENTS ? COUNT_OF(names) : 5)];
}

/* With loops, repeated edges, lone nodes, and lists that do not name each other back. */
static const char *random_line(struct random *random, enum form form) {
    const char *line = random_name(random, form);
    const uint32_t choice = random_below(random, 6);
    if (form == ADJACENCY_LISTS) {
        line = format("%s:", line);
        for (uint32_t i = 0; i < choice; i++)
            line = format("%s %s", line, random_name(random, form));
        return line;
    }
    if (form == STATEMENTS && choice == 0)
        return line;
    const char *between = form == EDGE_LIST ? "," : choice == 1 ? " -> " : " -- ";
    line = format("%s%s%s", line, between, random_name(random, form));
    return format("%s%c%u", line, form == EDGE_LIST ? ',' : ' ', random_below(random, 3));
}

static const char *random_file(struct random *random, enum form form) {
    static const char *const first_lines[] = {"ann: bo\n", "from,to,weight\nann,bo,1\n",
                                              "ann -- bo\n"};
    const char *text = first_lines[form];
    for (uint32_t left = random_below(random, 12); left > 0; left--)
        text = format("%s%s\n", text, random_line(random, form));
    return text;
}

static void assert_keeps_order(const struct graph *copy, const struct graph *graph,
                               uint32_t removed) {
    for (uint32_t node = 0; node < copy->names.count; node++) {
        const uint32_t old = node + (node >= removed);
        const char *wanted = format("%s:", graph_name(graph, old));
        for (uint32_t i = graph->first_arc[old]; i < graph->first_arc[old + 1]; i++)
            if (graph->arcs[i].to != removed)
                wanted = format("%s %s", wanted, graph_name(graph, graph->arcs[i].to));
        ck_assert_str_eq(neighbours_of(copy, node), wanted);
    }
}

START_TEST(random_graphs_keep_the_order_of_nodes_and_neighbours) {
    struct random random = random_from_seed(format("writing %d", _i));
    struct error error;
    for (int round = 0; round < 200; round++) {
        struct result read = must_read_graph(random_file(&random, _i / 2), _i % 2);
        check_round_trip(&read.graph);
        const uint32_t removed =
            round % 2 ? NO_NODE : 1 + random_below(&random, read.graph.names.count - 1);
        struct graph copy = {0};
        ck_assert(graph_copy_without(&copy, &read.graph, removed, &error) &&
                  graph_link(&copy, &error));
        assert_keeps_order(&copy, &read.graph, removed);
        check_round_trip(&copy);
        graph_finish(&copy);
        graph_finish(&read.graph);
    }
}
END_TEST

START_TEST(only_an_order_that_the_edges_do_not_give_is_written) {
    struct result read = must_read_graph("a: b c\nb: c a\nc: a b\n", false);
    ck_assert_str_eq(written(&read.graph), "start a\na -- b\na -- c\nb -- c\nneighbours b c a\n");
    graph_finish(&read.graph);
}
END_TEST

START_TEST(named_neighbours_go_first_and_add_no_edge) {
    struct result read = must_read_graph(
        lines_of("neighbours a d e c d/a -- b/a -- c/a -- d/a -- f/neighbours"), false);
    ck_assert_str_eq(neighbours_of(&read.graph, 0), "a: d c b f");
    ck_assert_str_eq(summary(&read.graph), "a-b a-c a-d a-f e neighbours");
    graph_finish(&read.graph);
    read = read_text("start a\nneighbours -- a -- b\n", ".graph", false);
    ASSERT_CONTAINS(read.said, "each needs a line of its own");
    graph_finish(&read.graph);
}
END_TEST

START_TEST(a_lone_node_may_be_called_like_an_arrow) {
    struct result read = must_read_graph("a -- b\n\" -- \"\n\" -> \"\n", false);
    ck_assert_str_eq(summary(&read.graph), "a-b -- ->");
    check_round_trip(&read.graph);
    graph_finish(&read.graph);
}
END_TEST

void add_writing_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_graphs_keep_the_order_of_nodes_and_neighbours, 0,
                        2 * FORM_COUNT);
    tcase_add_test(tests, only_an_order_that_the_edges_do_not_give_is_written);
    tcase_add_test(tests, named_neighbours_go_first_and_add_no_edge);
    tcase_add_test(tests, a_lone_node_may_be_called_like_an_arrow);
}
