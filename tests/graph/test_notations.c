/* Graphs as courses save them and as people type them, through the real program. */
#include "suites.h"
#include "support/graphs.h"
#include "towerviz/base/span.h"

#define TYPED SOURCE "/tests/graph/typed/"

START_TEST(each_typed_file_gives_its_answer_or_is_refused) {
    need_graphviz();
    if (!HAS_XML)
        skip("built without libxml2");
    struct lines lines = {span_of(strchr(read_file(TYPED "answers.tsv"), '\n') + 1), 0};
    for (struct span line; lines_next(&lines, &line);) {
        char *rest = keep(span_copy(line));
        const char *file = strsep(&rest, "\t");
        const char *options = strsep(&rest, "\t");
        const char *answer = format("\n%s\n", strsep(&rest, "\t"));
        const struct outcome outcome =
            RUN_SHELL(format("echo; \"$0\" solve '" TYPED "%s' %s", file, options));
        ck_assert_msg(strstr(outcome.out, answer) || (rest && outcome.status == 2), "%s: %s%s",
                      file, outcome.out, outcome.err);
    }
    ck_assert_uint_eq(lines.number, 38);
}
END_TEST

static const char *const networkx_forms[] = {
    "edgelist",  "weighted_edgelist", "adjlist",       "gml",           "graphml",
    "node_link", "adjacency_data",    "dict_of_lists", "dict_of_dicts", "dict_of_pairs",
    "edges",     "savetxt",           "array",         "market",        "dense_market"};

START_TEST(what_networkx_writes_has_its_distances) {
    if (!HAS_XML || RUN_SHELL(format("%s -c 'import networkx, scipy'", python())).status != 0)
        skip("networkx, SciPy or libxml2 is missing");
    const struct outcome outcome = RUN_SHELL(format(
        "%s '" SOURCE "/tests/graph/networkx_forms.py' \"$0\" %s", python(), networkx_forms[_i]));
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
}
END_TEST

/* In a text, `/` is a line end. */
static const char *const graphs[][2] = {
    {"g = {'a': {'b', 'c'}, # the rest/#'x': ['a'],/'b': set(), 'c': set(['a'])}/print(g)",
     "a>b a-c"},
    {"const graph = {/  a: [{node: 'b', weight: 2}],/  b: [['c', 3]],/};", "a>b=2 b>c=3"},
    {"{'a': [(4, 'b')], 'b': [(5, 'a')]}", "a>b=4 b>a=5"},
    {"{\"graph\": {\"Zo\\u00eb\": [\"\\ud83d\\ude00\"], \"b\": []}}", "Zoë>😀 b"},
    {"{(0, 0): [(0, 1)], (0, 1): [(0, 0)]}", "(0, 0)-(0, 1)"},
    {"edges = [('a', 'b'), ('b', 'c')]", "a-b b-c"},
    {"[{\"from\": \"a\", \"to\": \"b\", \"cost\": 2}]", "a-b=2"},
    {"{\"nodes\": [{\"id\": 7, \"name\": \"p\"}, {\"id\": 0, \"name\": \"q\"}], \"links\": "
     "[{\"source\": 0, \"target\": 7, \"value\": 3}]}",
     "q-p=3"},
    {"adj = [[1, 2], [0], [0, 3], []]", "0-1 0-2 2>3"},
    {"int[][] g = {{0, 4, 0}, {4, 0, 9}, {0, 9, 0}};", "0-1=4 1-2=9"},
    {"INF = 99/g = np.array([[0, 2, INF], [2, 0, float('inf')], [7, None, 0]])", "0-1=2 2>0=7"},
    {"[0, 5, 0]/[5, 0, 2]/[0, 2, 0]", "0-1=5 1-2=2"},
    {"  A B C/A - 2 inf/B 2 - 3/C inf 4 -", "A-B=2 B>C=3 C>B=4"},
    {"A: 0 1 0/B: 1 0 1/C: 0 1 0", "A-B B-C"},
    {"3/0 1 1/1 0 0/1 0 0", "0-1 0-2"},
    {"x;a;b;c/a;;2/b;2;;1/c", "a-b=2 b>c"},
    {"a: b(4), c(2)/b: c (1)", "a-b=4 a-c=2 b-c"},
    {"'a': {'b': 4},/'b': {'a': 4},", "a-b=4"},
    {"1: (2, 3), (3, 9)/2: 3:4", "1-2=3 1-3=9 2-3=4"},
    {"New York: Boston 4, Cape May 2/Boston: New York 4", "New York-Boston=4 New York-Cape May=2"},
    {"Room 1: Room 2, Hall/Hall: Room 1", "Room 1-Room 2 Room 1-Hall"},
    {"a: {b, c} # two/b: {}", "a-b a-c"},
    {"a -> b c/b -> c/c", "a>b a>c b>c"},
    {"ann bo cy/bo di ed/cy flo", "ann-bo ann-cy bo-di bo-ed cy-flo"},
    {"3/0 1 2/1 0/2", "0-1 0-2"},
    {"A - B: 3/B - C: 4", "A-B=3 B-C=4"},
    {"Jean-Luc Bo 3/Bo Cy 4", "Jean-Luc-Bo=3 Bo-Cy=4"},
    {"10\t20\t1/20\t30\t2/30 40 3/40\t10\t4", "10-20 20-30=2 30-40=3 40-10=4"},
    {"start a 6/start b 2/b a 3", "start-a=6 start-b=2 b-a=3"},
    {"goal b/a,b/b,c/at a 1 2", "a-b b-c"},
    {"Start: b/Goal: a/a: b c/b: a/c: none", "a-b a-c"},
    {"a,b,3/b,c,2/start,b,/goal,c,", "a-b=3 b-c=2"},
    {"Start,Destination/a,b/b,c", "a-b b-c"},
    {"id,u,v/1,10,11/2,11,12", "10-11 11-12"},
    {"weight,node1,node2/3,1,2/4,2,3", "1-2=3 2-3=4"},
    {"0: 1 4, 2 8/1: 0 4/2: 0 8", "0-1=4 0-2=8"},
    {"pos = {'a': (0, 0), 'b': (1, 2)}/def f():/  q = [[1]]/graph = {'a': ['b'], 'b': []}", "a>b"},
    {"a -> b: 4/b -> c:2", "a>b=4 b>c=2"},
    {"Ann–Bo 4/Bo–Cy 2", "Ann-Bo=4 Bo-Cy=2"},
    {"Road,City 1,City 2,Miles/M1,a,b,4/M2,b,c,2", "a-b=4 b-c=2"},
    {",a,b,c/a,,x,x/b,x,,/c,x,,", "a-b a-c"},
    {"  a b c/a . 4 2/b 4 . ./c 2 . .", "a-b=4 a-c=2"},
    {"1,2,3,4/0,4,2,0/4,0,0,5/2,0,0,0/0,5,0,0", "1-2=4 1-3=2 2-4=5"},
    {"c x/p edge 3 1/e 1 2", "1-2 3"},
    {"graph [ directed 1 node [ id 1 label \"a&amp;b\" graphics [ x 1 ] ] node [ id 2 label \"c\" "
     "]/edge [ source 2 target 1 value 3 ] ]",
     "c>a&b=3"},
};

START_TEST(a_notation_gives_its_graph) {
    const char *text = lines_of(graphs[_i][0]);
    struct result result = must_read_graph(text, false);
    ck_assert_str_eq(summary(&result.graph), graphs[_i][1]);
    ASSERT_CONTAINS(RUN_WITH(text, "solve").err, "edge");
    graph_finish(&result.graph);
}
END_TEST

static const char *const refusals[][2] = {
    {"Dear class,/the homework is due on Friday, and it has four parts.",
     "A graph is an edge list"},
    {"<?xml version='1.0'?>/<gexf><graph><nodes><node id='1'><\\node><\\nodes>",
     "A graph is an edge list"},
    {"*vertices 2/1 a 0.0 0.0 ellipse/2 b 0.0 0.0 ellipse/*edges/1 2 1.0",
     "A graph is an edge list"},
    {"0 2/1 {}/2 {}/1 1/2 {}/2 0", "A graph is an edge list"},
    {"0 1 1 0/1 0 0 1/1 0 0 1/0 1 1 0", "--lesson graph if it is an adjacency matrix"},
    {"1 2 3/2 1 3/3 1 2", "--form edges if it is an edge list, or --form neighbours"},
    {"Course,Needs/CS2,CS1/CS3,CS2", ":1: the names in this row never come again; pass --header"},
    {"A --> B/A --> C/B --> D", "not clearly a map or a graph"},
    {"A:/  - B/  - C/B:/  - D", "A graph is an edge list"},
    {"g = {0: [(4, 1), (7, 2)], 1: [(1, 2)], 2: []}", "write pairs as (neighbour, weight)"},
    {"Graph:/a: b/b: a", ":1: the name in this row never comes again"},
    {"A <-> B/B <-> C/C -> D", "not clearly a map or a graph"},
    {"g = new Map([[0, [1, 2]], [1, [2, 0]], [2, [0, 1]]])", "in no form that is read"},
    {"{'nodes': [{'id': 1}, {'id': 2}], 'links': [{'source': 1, 'target': 2.0}]}",
     "'2.0' is not among the nodes"},
    {"4 2 1/1 2/2 3", ":1: this line also fits as the counts"},
    {"a;b;1.200/b;c;2,5", ":1: this weight has a point"},
    {"a b 2/b c 3/estimate x 4", ":3:1: no edge has the node 'x'"},
    {"g = {/ 'a': ['b',/ 'b': []/}", ":4:1: the literal breaks off"},
    {"g = {/ 'a': ['b],/ 'b': []/}", ":2:8: the literal breaks off"},
    {"g = {'a': ['b'], 'b': []", ":1:5: the literal breaks off"},
    {"g = {'a': ['b'],/ 'b': 3}", ":2:7: expected the neighbours"},
    {"p sp 3 2/a 1 2 3", ":1: the count of edges is 2, but the file has 1"},
    {"p sp 3 1/a 1 4 3", ":2:5: a node must be a whole number from 1 to 3"},
    {"p sp 9999999 1", "from 0 to 6000000"},
    {"%%MatrixMarket matrix coordinate real general/2 3 0", "must be square"},
    {"graph [/ edge [ source 1 ]/]", ":2:2: this edge has no target"},
    {"graph [/ node [ id 1 ]", "ends before its last ']'"},
    {",a,b/a,0,1/b,1,0/a,0,1", ":4:1: an extra row"},
};

START_TEST(a_doubt_or_a_fault_is_refused_with_its_cause) {
    assert_refused(RUN_WITH(lines_of(refusals[_i][0]), "solve"), refusals[_i][1]);
}
END_TEST

static const char *const decisions[][3] = {
    {"Course,Needs/CS2,CS1/CS3,CS2", "--header", "CS2 0/CS1 1/CS3 1"},
    {"Course,Needs/CS2,CS1/CS3,CS2", "--no-header",
     "Course 0/Needs 1/CS2 unreachable/CS1 unreachable/CS3 unreachable"},
    {"A-B/A-C/C-D", "--lesson=graph", "A 0/B 1/C 1/D 2"},
    {"3 3/0 1 0/1 0 1/0 1 0", "--lesson=graph", "0 0/1 1/2 2"},
    {"Graph:/a: b/b: a", "--header", "a 0/b 1"},
    {"4 2 1/1 2/2 3", "--header", "1 0/2 1/3 2/4 unreachable"},
    {"from to/to fro", "--no-header", "from 0/to 1/fro 2"},
    {"1 2 3/2 1 3/3 1 2", "--form=neighbours", "1 0/2 1/3 1"},
    {"0 1 0/1 0 1/0 1 0", "--lesson=graph", "0 0/1 1/2 2"},
    {"0 1 0/1 0 1/0 1 0", "--floor=0", "+1+/1+1/+1+"},
};

START_TEST(an_option_settles_a_doubt) {
    const struct outcome outcome = RUN_WITH(lines_of(decisions[_i][0]), "solve", decisions[_i][1]);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ck_assert_str_eq(outcome.out, lines_of(decisions[_i][2]));
}
END_TEST

START_TEST(graphml_has_defaults_labels_and_lines) {
    if (!HAS_XML)
        skip("built without libxml2");
    const char *top =
        "<graphml xmlns:y='y'><key id='k' for='edge' "
        "attr.name='weight'><default>5</default></key>\n"
        "<graph edgedefault='directed'><node id='1'><data key='g'><y:Shape><y:NodeLabel>a"
        "</y:NodeLabel></y:Shape></data></node><node id='2'><data key='label'>b</data></node>\n";
    struct result result =
        must_read_graph(format("%s<edge source='1' target='2'/><edge source='2' target='1' "
                               "directed='false'><data key='k'>2</data></edge></graph></graphml>",
                               top),
                        false);
    ck_assert_str_eq(summary(&result.graph), "a>b=5 b-a=2");
    graph_finish(&result.graph);
    assert_refused(RUN_WITH(format("%s<edge source='1'/></graph></graphml>", top), "solve"),
                   ":3: a name is missing");
    assert_refused(RUN_WITH(format("%s<edge></graph></graphml>", top), "solve"),
                   ":3: a syntax error in XML");
}
END_TEST

START_TEST(dot_says_what_it_does_with_a_label) {
    need_graphviz();
    ASSERT_CONTAINS(RUN_WITH("graph { a -- b [label=\"$4\"] }", "solve").err,
                    "label '$4' is not read as a cost");
    assert_refused(RUN_WITH("graph { a -- b [label=\"4 km\"]\nb -- c [label=\"900 m\"] }", "solve"),
                   ":2: this weight is in 'm', and another in 'km'");
}
END_TEST

START_TEST(dot_that_graphviz_cannot_hold_is_refused) {
    need_graphviz();
    assert_refused(RUN_SHELL("n=$(seq 2000); echo \"graph { {$n} -- {$n} }\" | \"$0\" solve"),
                   "the limit is 2000000 edges");
    assert_refused(RUN_SHELL("echo \"graph { $(seq -s -- 9999) }\" | \"$0\" solve"),
                   "2000 edges in a row");
    ASSERT_CONTAINS(RUN_SHELL("echo \"graph { $(seq -s -- 2001) }\" | \"$0\" solve").out,
                    "\n2001 2000\n");
    if (!IS_SANITIZED)
        assert_refused(
            RUN_SHELL(
                "n=$(seq 1300); ulimit -v 300000; echo \"graph { {$n} -- {$n} }\" | \"$0\" solve"),
            "not enough memory");
}
END_TEST

START_TEST(a_valid_graph_file_keeps_its_names_with_commas_and_colons) {
    ck_assert_str_eq(RUN("solve", write_file("g.graph", "a -> 0,0\nx:y\n")).out,
                     "a 0\n0,0 1\nx:y unreachable\n");
}
END_TEST

void add_notations_tests(TCase *tests) {
    tcase_add_test(tests, a_valid_graph_file_keeps_its_names_with_commas_and_colons);
    tcase_add_test(tests, each_typed_file_gives_its_answer_or_is_refused);
    ADD_LOOP(tests, what_networkx_writes_has_its_distances, networkx_forms);
    ADD_LOOP(tests, a_notation_gives_its_graph, graphs);
    ADD_LOOP(tests, a_doubt_or_a_fault_is_refused_with_its_cause, refusals);
    ADD_LOOP(tests, an_option_settles_a_doubt, decisions);
    tcase_add_test(tests, graphml_has_defaults_labels_and_lines);
    tcase_add_test(tests, dot_says_what_it_does_with_a_label);
    tcase_add_test(tests, dot_that_graphviz_cannot_hold_is_refused);
}
