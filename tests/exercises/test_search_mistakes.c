/* The faulty searches on mazes and graphs, their examples, and the verdicts on them. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/exercises/search_mistakes.h"
#include "towerviz/lessons/search.h"

struct outcome_of_mistake {
    enum harm harm;
    enum slip slip;
};

static struct problem *load(const char *text) {
    struct loading loading = {&(struct read_options){.lesson = &graph_lesson},
                              .purpose = FOR_ANSWER};
    struct problem *problem = problem_load_text("test", span_of(text), &loading);
    ck_assert_msg(problem, "%s in:\n%s", loading.error.message.text, text);
    return problem;
}

/* Both are none if the mistake cannot run on this graph. */
static struct outcome_of_mistake try_mistake(const struct search_mistake *mistake,
                                             const char *text) {
    struct problem *problem = load(text);
    struct outcome_of_mistake outcome = {HARM_NONE, SLIP_NONE};
    struct error error;
    struct space space;
    ck_assert(space_of_graph(&space, problem_trace(problem)->space->graph, &error));
    if (search_can_run(&mistake->search, &space, &error)) {
        struct trace correct;
        struct trace faulty;
        ck_assert(trace_run(&correct, search_mistake_correct(mistake, &space, &error), &space,
                            KEEP_EVENTS, NULL, &error));
        ck_assert(trace_run(&faulty, &mistake->search, &space, KEEP_EVENTS, NULL, &error));
        const struct difference difference = first_difference(&correct, &faulty);
        ck_assert(difference.slip == SLIP_NONE || difference.node < space.node_count);
        ck_assert_uint_le(difference.pops, faulty.expanded);
        outcome = (struct outcome_of_mistake){verdict_of(&correct, &faulty).harm, difference.slip};
        trace_finish(&correct);
        trace_finish(&faulty);
    }
    space_finish(&space);
    problem_free(problem);
    return outcome;
}

static const struct {
    const char *name;
    struct outcome_of_mistake outcome;
    const char *answer;
} expected[SEARCH_MISTAKE_COUNT] = {
    {"no-visited", {HARM_CUT_OFF, SLIP_PUSHES_AGAIN}, "cut off\nexpanded 10\n"},
    {"late-mark", {HARM_WRONG_DISTANCE, SLIP_PUSHES_AGAIN}, "S 0\nA 1\nE 1\nE 2\n"},
    {"stack", {HARM_WORSE_PATH, SLIP_TAKES_ANOTHER}, "steps 3\ncost 3\nexpanded 4\npath S B C E\n"},
    {"start-unmarked", {HARM_WRONG_DISTANCE, SLIP_PUSHES_AGAIN}, "S 0\nA 1\nS 2\n"},
    {"one-way", {HARM_UNREACHED, SLIP_MISSES_NODE}, "S 0\nA unreachable\n"},
    {"new-parent",
     {HARM_WORSE_PATH, SLIP_CHANGES_PARENT},
     "steps 2\ncost 2\nexpanded 3\npath S A E\n"},
    {"bfs-on-weights",
     {HARM_WORSE_PATH, SLIP_MISSES_CHEAPER_WAY},
     "steps 1\ncost 3\nexpanded 3\npath S E\n"},
    {"early-stop", {HARM_WORSE_PATH, SLIP_STOPS}, "steps 1\ncost 3\nexpanded 1\npath S E\n"},
    {"overestimate",
     {HARM_WORSE_PATH, SLIP_TAKES_ANOTHER},
     "steps 1\ncost 3\nexpanded 2\npath S E\n"},
};

START_TEST(each_example_exposes_its_mistake) {
    const struct search_mistake *mistake = &search_mistakes[_i];
    const struct outcome_of_mistake outcome = try_mistake(mistake, mistake->example);
    ck_assert_str_eq(mistake->search.name, expected[_i].name);
    ck_assert_int_eq(outcome.harm, expected[_i].outcome.harm);
    ck_assert_int_eq(outcome.slip, expected[_i].outcome.slip);
    write_file("example.graph", mistake->example);
    const struct outcome solved = RUN("solve", "--mistake", expected[_i].name, "example.graph");
    ck_assert_str_eq(solved.out, expected[_i].answer);
    ck_assert_str_eq(solved.err, "");
}
END_TEST

static const char *without_lines(const char *text, const char *part) {
    const char *kept = "";
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        const char *whole = format("%.*s\n", (int)strcspn(line, "\n"), line);
        kept = strstr(whole, part) ? kept : format("%s%s", kept, whole);
    }
    return kept;
}

/* A node's name is one capital, which no other word of an example has. S is the start. */
START_TEST(no_example_does_so_with_an_edge_or_a_node_fewer) {
    const struct search_mistake *mistake = &search_mistakes[_i];
    int tried = 0;
    for (const char *at = mistake->example; *at; at++) {
        const bool is_edge = strncmp(at + 1, " -- ", 4) == 0;
        const bool is_node = *at >= 'A' && *at <= 'Z' && *at != 'S';
        for (int length = 1; length <= 6; length += 5) {
            if (length == 1 ? !is_node : !is_edge)
                continue;
            const char *smaller = without_lines(mistake->example, format("%.*s", length, at));
            ck_assert_msg(try_mistake(mistake, smaller).harm == HARM_NONE, "%s shows on:\n%s",
                          mistake->search.name, smaller);
            tried++;
        }
    }
    ck_assert_int_ge(tried, 2);
}
END_TEST

/* With loops, twin edges, one-way edges, several starts, and estimates that may be too high. */
static const char *random_graph(struct random *random) {
    const int nodes = 1 + (int)random_below(random, 7);
    const char *text = "start n0\n";
    for (int i = 0; i < nodes; i++)
        text = format("%sn%d\nestimate n%d %d\n", text, i, i, (int)random_below(random, 4));
    for (int i = (int)random_below(random, 12); i > 0; i--) {
        const int from = (int)random_below(random, (uint32_t)nodes);
        const int to = (int)random_below(random, (uint32_t)nodes);
        const char *arrow = random_below(random, 4) ? "--" : "->";
        text = format("%sn%d %s n%d %d\n", text, from, arrow, to, (int)random_below(random, 6));
    }
    if (random_below(random, 4) == 0)
        text = format("%sstart n%d\n", text, nodes / 2);
    return random_below(random, 3) ? format("%sgoal n%d\n", text, nodes - 1) : text;
}

START_TEST(a_mistake_makes_only_its_own_slip_and_does_no_harm_without_it) {
    struct random random = random_from_seed(expected[_i].name);
    int harmed = 0;
    for (int round = 0; round < 400; round++) {
        const char *text = random_graph(&random);
        const struct outcome_of_mistake outcome = try_mistake(&search_mistakes[_i], text);
        const bool is_out_of_order = outcome.slip == SLIP_TAKES_ANOTHER &&
                                     search_mistakes[_i].correct != &bfs_search &&
                                     search_mistakes[_i].search.frontier == FRONTIER_QUEUE;
        ck_assert_msg(outcome.slip == SLIP_NONE
                          ? outcome.harm == HARM_NONE
                          : outcome.slip == expected[_i].outcome.slip || is_out_of_order,
                      "slip %d and harm %d on:\n%s", outcome.slip, outcome.harm, text);
        harmed += outcome.harm != HARM_NONE;
    }
    ck_assert_int_gt(harmed, 0);
}
END_TEST

START_TEST(mistakes_are_listed_by_lesson_and_refused_where_they_cannot_run) {
    for (size_t i = 0; i < SEARCH_MISTAKE_COUNT; i++) {
        ASSERT_CONTAINS(RUN("mistakes", "--lesson", "path").out, expected[i].name);
        ASSERT_CONTAINS(RUN("mistakes", "--lesson", "graph").out, expected[i].name);
    }
    ASSERT_LACKS(RUN("mistakes").out, "no-visited");
    assert_refused(RUN("mistakes", "--lesson", "pegs"), "none for pegs");
    write_file("a.graph", "start a\na -- b\n");
    assert_refused(RUN("solve", "--mistake", "first-wins", "a.graph"), "--lesson path");
    assert_refused(RUN("solve", "--mistake", "early-stop", "a.graph"), "needs a goal");
    assert_refused(RUN("solve", "--mistake", "stack", "--search", "dfs", "a.graph"), "of its own");
    ASSERT_CONTAINS(RUN("frames", "--mistake", "no-visited", "a.graph").out, "is cut off");
    ASSERT_CONTAINS(RUN("frames", "--mistake", "early-stop", "--to", "b", "a.graph").out,
                    "the goal joins the heap");
}
END_TEST

void add_search_mistakes_tests(TCase *tests) {
    ADD_LOOP(tests, each_example_exposes_its_mistake, expected);
    ADD_LOOP(tests, no_example_does_so_with_an_edge_or_a_node_fewer, expected);
    ADD_LOOP(tests, a_mistake_makes_only_its_own_slip_and_does_no_harm_without_it, expected);
    tcase_add_test(tests, mistakes_are_listed_by_lesson_and_refused_where_they_cannot_run);
}
