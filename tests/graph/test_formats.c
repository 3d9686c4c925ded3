/* The files that hold graphs: what is read from each form, and which files count as graphs. */
#include "suites.h"
#include "support/graphs.h"

#include <math.h>

static enum certainty certainty_of(const char *text) {
    struct input input;
    ck_assert(input_open_text(&input, span_of(text), &(struct error){0}));
    const enum certainty certainty = graph_recognise(input_text(&input), true, "").certainty;
    input_close(&input);
    return certainty;
}

struct example {
    const char *text, *graph, *said;
};

static const struct example lists[] = {
    {"4/3/0 1/1 2/2 3", "0-1 1-2 2-3", "counts and edges: 4 nodes and 3 edges"},
    {"4 3/1 2/2 3/3 4", "1-2 2-3 3-4", "nodes count from 1"},
    {"4 3/0 1/1 2/2 3", "0-1 1-2 2-3", "line 1 is the counts"},
    {"5 2/1 2/2 3", "1-2 2-3 4 5", "from 1, which is a guess"},
    {"5/2/1 2/2 3", "1-2 2-3 0 4", "from 0, which is a guess"},
    {"3/2/1 2/2 3", "1-2 2-3", "--lesson towers"},
    {"3 3/1 2 5/2 3 1/1 3 9", "1-2=5 2-3 1-3=9", "3 weighted edges"},
    {"4 3/1 1/1 2/1 2", "1>1 1-2 1-2 3 4", ""},
    {"3 2/Ann Bo/Bo Cy", "Ann-Bo Bo-Cy", "counts and edges"},
    {"4,,/2,,/0,1,7/1,2,8", "0-1=7 1-2=8 3", ""},
    {"1 2/2 3/3 1", "1-2 2-3 3-1", "an edge list"},
    {"5 2/5 0/4 0/4 1/2 3", "5-2 5-0 4-0 4-1 2-3", "starts at '0', the lowest number"},
    {"9 2/2 3/3 4/4 1", "9-2 2-3 3-4 4-1", "as counts it would need 2 edges below it, not 3"},
    {"4 3/1 2/2 3/3 9", "4-3 1-2 2-3 3-9", "as counts it would need 9 nodes, not 4"},
    {"10 20/20 30/30 exit", "10-20 20-30 30-exit", "starts at '10', the first name"},
    {"007 7/7 99999999999", "007-7 7-99999999999", ""},
    {"13/2/ 4  2/11 12", "4-2 11-12 0 1 3 5 6 7 8 9 10", ""},
    {"Ann    Bo/Carla  Bo", "Ann-Bo Carla-Bo", ""},
    {"1.0,2.0/2.0,3.0", "1.0-2.0 2.0-3.0", ""},
    {"a b/b c", "a-b b-c", "starts at 'a', the first name"},
    {"A,B,4/B,C,0.5", "A-B=4 B-C=0.5", ""},
    {"start a/a b/b end", "start-a a-b b-end", "an edge list"},
    {"Source,Target/Ann Lee,Bo/Bo,Cy", "Ann Lee-Bo Bo-Cy", "3 nodes and 2 edges"},
    {"Frome,Toronto/Toronto,Ayr", "Frome-Toronto Toronto-Ayr", ""},
    {"node1,node2/node2,node3", "node1-node2 node2-node3", ""},
    {"node1,node2/Ann,Bo", "Ann-Bo", "line 1 is the header"},
    {"u v w/1 2 3/2 3 4", "1-2=3 2-3=4", "'w' is the cost"},
    {"Stadt;Nachbar;Strecke/Ulm;Bonn;1,5", "Ulm-Bonn=1.5", "'Strecke' is the cost"},
    {"Id,Target,Source,Type,Label,Weight/0,b,a,Directed,,2.0", "a-b=2", "line 2 says Directed"},
    {"\tsource\ttarget\tlabel\tweight/0\ta\tb\t\t2", "a-b=2", ""},
    {"from,to,year/a,b,1999", "a-b", "no column is called 'weight'"},
    {"sep=;/Roads;;/;;/from;to;km/a;b;3/from;to;km/b;c;4", "a-b=3 b-c=4", "line 4 is the header"},
    {"\"Lee, Ann\",\"Bo \"\"B\"\"\"/\"Lee, Ann\", Cy", "Lee, Ann-Bo \"B\" Lee, Ann-Cy", ""},
    {"\"Ann Lee\" Bo 2/Bo Cy 3", "Ann Lee-Bo=2 Bo-Cy=3", ""},
    {"Ann Lee\tBo\t\t2/Bo\t\tCy\t3", "Ann Lee-Bo=2 Bo-Cy=3", ""},
    {"a\tb/b c", "a-b b-c", ""},
    {"# Nodes: 3/# FromNodeId\tToNodeId/10\t11/11\t12", "10-11 11-12", ""},
    {"% sym unweighted/1 2 # first/2 3", "1-2 2-3", ""},
    {"a b {'colour': 'red', 'weight': 3}/b c {}", "a-b=3 b-c", "the cost is 1 for 1 edge"},
    {"0 1 {}/1 2 {}", "0-1 1-2", ""},
    {"a,b,{'weight': np.float64(2.5), 'x': 1}", "a-b=2.5", ""},
    {"a b {'length': 3}", "a-b=3", "'length' is the cost"},
    {"a b {'lanes': 3}", "a-b", "lanes '3' is not read as a cost"},
    {"0,0 0,1/0,1 1,1", "0,0-0,1 0,1-1,1", ""},
    {"a: b c/b: a/c: a/d:", "a-b a-c d", "adjacency lists: 4 nodes and 2 edges"},
    {"a: b, c/b: c", "a-b a-c b-c", "'a' lists 'b' but is not listed back"},
    {"0: [1, 1]/1: [0, 0, 1]", "0-1 0-1 1>1", ""},
    {"New York: Boston/Boston: New York", "New York-Boston", ""},
    {"start a/a -- b 4/b -> c", "a-b=4 b>c", ""},
};

static void check_example(struct example example) {
    const char *text = lines_of(example.text);
    struct result result = must_read_graph(text, false);
    ck_assert_str_eq(summary(&result.graph), example.graph);
    ASSERT_CONTAINS(result.said, example.said);
    ck_assert_msg(certainty_of(text) >= LIKELY, "not recognised: %s", example.text);
    graph_finish(&result.graph);
}

START_TEST(each_form_of_list_is_recognised_and_read) {
    check_example(lists[_i]);
}
END_TEST

static const struct example dots[] = {
    {"graph { a -- b -- c; d }", "a-b b-c d", "read as DOT: 4 nodes and 2 edges"},
    {"# title/strict digraph \"G 1\"/{/b -> c/a -> b/b -> a/}", "b>c a>b b>a", ""},
    {"digraph{a->b[weight=2,label=9];b->c[label=\" 0.5\"];c->d[label=x,dir=none]}",
     "a>b=2 b>c=0.5 c-d", "the cost is 1 for 1 edge"},
    {"graph { edge [weight=3]; \"Ann Lee\" -- {b c} }", "Ann Lee-b=3 Ann Lee-c=3",
     "'weight' is the cost"},
    {"graph { a -- b }/graph { c -- d }", "a-b", "only the first is read"},
};

START_TEST(dot_is_recognised_and_read) {
    need_graphviz();
    check_example(dots[_i]);
    check_example(dots[0]);
}
END_TEST

START_TEST(dot_gives_positions_with_y_turned_over) {
    need_graphviz();
    struct result result = must_read_graph("// x\n/* y */graph { a [pos=\"1,2.5!\"]; b }", false);
    ck_assert(result.graph.positions[0].x == 1 && result.graph.positions[0].y == -2.5);
    ck_assert(isnan(result.graph.positions[1].x));
    graph_finish(&result.graph);
}
END_TEST

struct fault {
    const char *text, *error;
};

static const struct fault faults[] = {
    {"4/3/0 1/1 2", "file:1: the count of edges is 3, but the file has 2"},
    {"4/2/0 1/1 2/2 3", "file:5:1: an extra line: the count of edges is 2"},
    {"4 5/1 2/2 3/3 4", "file:1: the count of edges is 5, but the file has 3; if it is an edge"},
    {"4/3/0 1/1 2/2 7", "file:5:3: there is no node 7: line 1 counts 4 nodes"},
    {"4/3/0 1/1 2/2 4", "file:5: line 3 has node 0 and line 5 has node 4"},
    {"9999999/2/0 1/1 2", "file:1:1: the limit is 6000000 nodes"},
    {"9/2000001/0 1/1 2", "file:2:1: the limit is 2000000 edges"},
    {"0 4 -1 -1/4 0 2 -1/-1 2 0 3/-1 -1 3 0", "file:1: -1 may be a weight"},
    {"Ann Bo 4/Bo Cy 1/Cy Di Lee",
     "file:3:7: the weight must be a number such as 4 or 0.5, but is 'Lee'; a name"},
    {"a b 0,5/b c 1,5", "file:1:5: the weight must have a point"},
    {"a;b;1,500/b;c;2", "file:1:5: the weight must have a point"},
    {"Ann,Bo/Bo,Cy/Cy Di", "file:3:1: expected an edge, as 'a,b' or 'a,b,4', not 'Cy Di'"},
    {"from,to", "file:1: the graph has no nodes"},
    {"from,to/,b/,c", "file:2:1: a name is missing"},
    {"from,to/a,b/,c", "file:3:1: a name is missing"},
    {"from,to,km/a,b,1/Lee, Ann,b,1", "file:3:12: this row has more columns than the header"},
    {"from,to/a,b/\"c,d", "file:3:1: a quote must close"},
    {"from to/a b/b #c", "file:3:3: '#c' needs double quotes"},
    {"10 11/11 12/12 13/1 - 2", "file:4:3: expected a name, not '-'"},
    {"a: b(4) c", "file:1:9: 'c' has no weight"},
    {"a: b/b: c/c d", "file:3:1: expected a node and its neighbours"},
};

static void check_fault(struct fault fault) {
    const char *text = lines_of(fault.text);
    struct result result = read_text(text, "", false);
    ck_assert_msg(!result.is_read, "%s gives %s", fault.text, result.said);
    ASSERT_CONTAINS(result.said, fault.error);
    ck_assert_msg(certainty_of(text) >= LIKELY, "not recognised: %s", fault.text);
    graph_finish(&result.graph);
}

START_TEST(a_fault_is_named_with_its_line) {
    check_fault(faults[_i]);
}
END_TEST

static const struct fault dot_faults[] = {
    {"# title/graph {/a -> b/}", "file:3: a syntax error in DOT, near '->'; a graph has '--'"},
    {"graph {/a -- b", "file:2: a syntax error in DOT, at the end"},
    {"graph {/a -- \"b/}", "a syntax error in DOT, at the end"},
    {"graph {/a -- <b/}", "a syntax error in DOT, at the end"},
    {"graph {/a -- b/}/}", "file:4: a syntax error in DOT, near '}'"},
    {"graph {/a -- b [weight=2]/b -- c [label=\"-2e200\"]/}", "file:3: the weight must be within"},
    {"graph {/a -- b [weight=heavy]/}", "file:2: the weight must be a number"},
    {"graph {/a [pos=left]/}", "file:2: pos must be two numbers"},
    {"graph {/\"a\033b\"/}", "file:2: a name has the invisible character U+001B"},
    {"graph {}", "the graph has no nodes"},
};

START_TEST(a_fault_in_dot_is_named_and_leaves_the_next_file_alone) {
    need_graphviz();
    check_fault(dot_faults[_i]);
    check_example(dots[0]);
}
END_TEST

static const struct {
    const char *text;
    enum certainty most;
} maps[] = {
    {"3/2/A.B/#.#", IF_ASKED},
    {"3/2/0,1/1,2", POSSIBLE},
    {"3/3/#ab/0,1/1,2", POSSIBLE},
    {"3/2/A B/B C", POSSIBLE},
    {"3/2/1 2/3 4", IF_ASKED},
    {"3/1/A.B/---/a -- b/b -- c/c -- d/d -- e/e -- f", IF_ASKED},
    {"From A to B/3/2/A.B/#.#", IF_ASKED},
    {"Title: two towers/A.B/#.#", IF_ASKED},
    {"2/2/0 1/1 0", IF_ASKED},
    {"3 3/0 1 0/1 1 0/0 0 1", IF_ASKED},
    {"2 1 1/1 1 0/0 1 1", IF_ASKED},
    {"A,.,B/.,#,.", IF_ASKED},
    {"###/A B/B C/###", IF_ASKED},
    {"XX XX/XA BX/XX XX", IF_ASKED},
    {"A.. ..B/A.. ..C", IF_ASKED},
    {"My map/2/3/0 1/2 1/0 2/1 3/3 2", IF_ASKED},
    {"4/4/2\t \t \t3/ \t1\t \t3/ \t1\t \t2/ \t2\t \t1", POSSIBLE},
    {"6/3/  1 21/ 3 231/  3 23", IF_ASKED},
    {" C CC /  CA C/A   CA", POSSIBLE},
    {"A B", IF_ASKED},
    {"10 12", IF_ASKED},
    {"A B/C D", POSSIBLE},
    {"A   B/B C", POSSIBLE},
    {"A--B/B--C", POSSIBLE},
    {"A::B/::::", IF_ASKED},
    {"[[2,1],/[1,1]]", IF_ASKED},
};

START_TEST(a_map_stays_a_map) {
    ck_assert_msg(certainty_of(lines_of(maps[_i].text)) <= maps[_i].most, "%s is %d", maps[_i].text,
                  certainty_of(lines_of(maps[_i].text)));
}
END_TEST

static const char *neighbours(const struct graph *graph, const char *name) {
    uint32_t node = 0;
    ck_assert_msg(names_find(&graph->names, span_of(name), &node), "no node %s", name);
    const char *text = "";
    for (uint32_t i = graph->first_arc[node]; i < graph->first_arc[node + 1]; i++) {
        const struct arc arc = graph->arcs[i];
        ck_assert(graph->edges[arc.edge].from + graph->edges[arc.edge].to == node + arc.to);
        text = format("%s %s=%g", text, graph_name(graph, arc.to), arc.cost);
    }
    return text;
}

START_TEST(neighbours_keep_the_order_of_their_own_list) {
    struct result result = must_read_graph("a: b c\nb: c a\nc: a b\n", false);
    ck_assert_uint_eq(result.graph.edge_count, 3);
    ck_assert_str_eq(neighbours(&result.graph, "b"), " c=1 a=1");
    ck_assert_str_eq(neighbours(&result.graph, "c"), " a=1 b=1");
    graph_finish(&result.graph);
}
END_TEST

enum {
    NODES = 12,
    EDGES = 20,
};

/* `edge` has the two ends and the cost, of which it may use only the ends. */
static const struct {
    const char *top, *edge, *bottom;
    bool is_weighted;
} notations[] = {
    {"", "%d %d\n", "", false},
    {"", "%d\t%d\t%g\r\n", "", true},
    {"\xEF\xBB\xBFSource,Target,Weight\n", "\"%d\",\"%d\",%g\n", "", true},
    {"% a comment\n", " %d ; %d ; %g\n\n", "", true},
    {"", "%d %d {'weight': %g}\n", "", true},
    {"12\n20\n", "%d %d %g\n", "", true},
    {"12 20\n", "%d %d\n", "", false},
    {"12 20\n", "%d %d %g\n", "", true},
    {"digraph {\n", "%d -> %d [label=%g];\n", "}", true},
    {"", "%d -> %d %g\n", "", true},
    {"", "%d: %d\n", "", false},
};

START_TEST(a_random_graph_is_the_same_in_every_form) {
    const bool has_arrows = strstr(notations[_i].edge, "->");
    if (*notations[_i].bottom)
        need_graphviz();
    struct random random = random_from_seed("forms");
    for (int round = 0; round < 100; round++) {
        const bool directed = round % 2 || has_arrows || strchr(notations[_i].edge, ':');
        const int first = round / 2 % 2;
        const char *text = notations[_i].top;
        const char *expected[NODES];
        for (int i = 0; i < NODES; i++)
            expected[i] = "";
        for (int i = 0; i < EDGES; i++) {
            const int a = i < NODES ? i : random_between(&random, 0, NODES - 1);
            const int b = random_between(&random, 0, NODES - 1);
            const double cost = notations[_i].is_weighted ? random_below(&random, 999) / 8.0 : 1;
            text = format("%s%s", text, format(notations[_i].edge, a + first, b + first, cost));
            expected[a] = format("%s %d=%g", expected[a], b + first, cost);
            if (!directed && a != b)
                expected[b] = format("%s %d=%g", expected[b], a + first, cost);
        }
        text = format("%s%s", text, notations[_i].bottom);
        ck_assert_msg(certainty_of(text) >= LIKELY, "not recognised:\n%s", text);
        struct result result = must_read_graph(text, directed);
        ck_assert_uint_eq(result.graph.names.count, NODES);
        for (int i = 0; i < NODES; i++)
            ck_assert_str_eq(neighbours(&result.graph, format("%d", i + first)), expected[i]);
        graph_finish(&result.graph);
    }
}
END_TEST

START_TEST(the_whole_of_a_long_file_decides_its_first_line) {
    const char *edges = repeat("1 2\n2 3\n", 50000);
    ck_assert(graph_recognise(span_of(format("30 100000\n%s", edges)), false, "").certainty >=
              LIKELY);
    struct result counted = must_read_graph(format("30 100000\n%s", edges), false);
    ck_assert(counted.graph.names.count == 30 && counted.graph.edge_count == 100000);
    struct result listed = must_read_graph(format("30 100001\n%s3 40\n", edges), false);
    ck_assert(listed.graph.names.count == 6 && listed.graph.edge_count == 100002);
    graph_finish(&counted.graph);
    graph_finish(&listed.graph);
}
END_TEST

START_TEST(what_is_written_reads_back_the_same) {
    struct result result = must_read_graph(lines_of(lists[_i].text), _i % 2);
    check_round_trip(&result.graph);
    graph_finish(&result.graph);
}
END_TEST

START_TEST(awkward_names_and_every_statement_are_written_back) {
    const char *text = "start \" start \"\ngoal \" a--b \"\n\" #1 \" -> \" x, \" 0.1\n"
                       "at graph -1.5 2\nestimate 5\" 1e-07\n";
    struct result result = must_read_graph(text, false);
    ck_assert_str_eq(summary(&result.graph), "#1>x,=0.1 start a--b graph 5\"");
    ASSERT_CONTAINS(written(&result.graph), "at graph -1.5 2\n");
    ASSERT_CONTAINS(written(&result.graph), "estimate 5\" 1e-07\n");
    check_round_trip(&result.graph);
    graph_finish(&result.graph);
}
END_TEST

static const struct {
    const char *name;
    uint32_t nodes, edges;
    const char *from, *to;
    int steps;
} published[] = {
    {"tinyCG.txt", 6, 8, "0", "4", 2},
    {"tinyG.txt", 13, 13, "0", "7", -1},
    {"tinyEWD.txt", 8, 15, "0", "6", 1},
    {"karate.edgelist", 34, 154, "1", "34", 2},
    {"got-edges.csv", 107, 352, "Aemon", "Daenerys", 2},
    {"fsm.dot", 9, 14, "LR_0", "LR_8", 4},
};

START_TEST(published_graphs_open_with_no_option) {
    if (strstr(published[_i].name, ".dot"))
        need_graphviz();
    const char *text = read_file(format("%s/graphs/%s", shared_data(), published[_i].name));
    ck_assert(certainty_of(text) >= LIKELY);
    struct result result = must_read_graph(text, false);
    uint32_t from = 0;
    uint32_t to = 0;
    ck_assert_uint_eq(result.graph.names.count, published[_i].nodes);
    ck_assert_uint_eq(result.graph.edge_count, published[_i].edges);
    ck_assert(graph_find_node(&result.graph, published[_i].from, &from, &(struct error){0}));
    ck_assert(graph_find_node(&result.graph, published[_i].to, &to, &(struct error){0}));
    ck_assert_int_eq(steps_between(&result.graph, from, to), published[_i].steps);
    graph_finish(&result.graph);
}
END_TEST

void add_formats_tests(TCase *tests) {
    ADD_LOOP(tests, each_form_of_list_is_recognised_and_read, lists);
    ADD_LOOP(tests, dot_is_recognised_and_read, dots);
    tcase_add_test(tests, dot_gives_positions_with_y_turned_over);
    ADD_LOOP(tests, a_fault_is_named_with_its_line, faults);
    ADD_LOOP(tests, a_fault_in_dot_is_named_and_leaves_the_next_file_alone, dot_faults);
    ADD_LOOP(tests, a_map_stays_a_map, maps);
    tcase_add_test(tests, neighbours_keep_the_order_of_their_own_list);
    ADD_LOOP(tests, a_random_graph_is_the_same_in_every_form, notations);
    tcase_add_test(tests, the_whole_of_a_long_file_decides_its_first_line);
    ADD_LOOP(tests, what_is_written_reads_back_the_same, lists);
    tcase_add_test(tests, awkward_names_and_every_statement_are_written_back);
    ADD_LOOP(tests, published_graphs_open_with_no_option, published);
}
