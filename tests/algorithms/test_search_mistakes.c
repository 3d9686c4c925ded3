/* The faulty searches on mazes and graphs, their examples, and the verdicts on them. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"
#include "towerviz/referee/harm.h"
#include "towerviz/referee/referee.h"

struct outcome_of_mistake {
    const char *harm, *fault; /* each is empty if there is none */
};

static struct problem *load(const char *text) {
    struct loading loading = {&(struct read_options){.lesson = &graph_lesson},
                              .purpose = FOR_ANSWER};
    struct problem *problem = problem_load_text("test", span_of(text), &loading);
    ck_assert_msg(problem, "%s in:\n%s", loading.error.message.text, text);
    return problem;
}

static struct outcome_of_mistake try_mistake(int number, const char *text) {
    const struct known_mistake known = mistake_numbered((size_t)number);
    const struct run_options options = {.detail = EVERY_ARC};
    struct problem *problem = load(text);
    struct space *space = problem->space;
    struct outcome_of_mistake outcome = {"", ""};
    struct error error;
    if (algorithm_can_run(&known.mistake->faulty, space, &error)) {
        struct trace correct;
        struct trace faulty;
        struct transcript transcript = {.terms = EXACTLY};
        struct ruling ruling;
        ck_assert(trace_run(&correct, algorithm_to_trust(known.meant, space, &error), space,
                            options, &error));
        ck_assert(trace_run(&faulty, &known.mistake->faulty, space, options, &error));
        ck_assert(transcript_add_trace(&transcript, &faulty, faulty.expanded, &error));
        ck_assert(referee(&ruling, correct.algorithm, space, &transcript, &error));
        outcome = (struct outcome_of_mistake){format("%s", harm_of(&correct, &faulty).words.text),
                                              ruling.fault.name ? ruling.fault.name : ""};
        free(transcript.claims);
        ruling_finish(&ruling);
        trace_finish(&correct);
        trace_finish(&faulty);
    }
    problem_free(problem);
    return outcome;
}

static const struct {
    const char *name;
    struct outcome_of_mistake outcome;
    const char *answer;
} expected[] = {
    {"no-visited", {"was cut off", "pushed-again"}, "cut off\nexpanded 10\n"},
    {"late-mark", {"with the distance 2", "pushed-again"}, "S 0\nA 1\nE 1\nE 2\n"},
    {"stack", {"path of 3 steps", "not-oldest"}, "steps 3\ncost 3\nexpanded 4\npath S B C E\n"},
    {"start-unmarked", {"with the distance 2", "pushed-again"}, "S 0\nA 1\nS 2\n"},
    {"one-way", {"never reached A", "left-out"}, "S 0\nA unreachable\n"},
    {"new-parent",
     {"path of 2 steps", "pushed-again"},
     "steps 2\ncost 2\nexpanded 3\npath S A E\n"},
    {"bfs-on-weights", {"costs 3", "left-out"}, "steps 1\ncost 3\nexpanded 3\npath S E\n"},
    {"early-stop", {"costs 3", "stops-early"}, "steps 1\ncost 3\nexpanded 1\npath S E\n"},
    {"overestimate", {"costs 3", "not-cheapest"}, "steps 1\ncost 3\nexpanded 2\npath S E\n"},
};

static int number_of(const char *name) {
    int number = 0;
    while (strcmp(mistake_numbered((size_t)number).mistake->faulty.name, name) != 0)
        number++;
    return number;
}

START_TEST(each_example_exposes_its_mistake) {
    const int number = number_of(expected[_i].name);
    const struct classic_mistake *mistake = mistake_numbered((size_t)number).mistake;
    const struct outcome_of_mistake outcome = try_mistake(number, mistake->example);
    ASSERT_CONTAINS(outcome.harm, expected[_i].outcome.harm);
    ck_assert_str_eq(outcome.fault, expected[_i].outcome.fault);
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
    const struct classic_mistake *mistake = mistake_numbered((size_t)_i).mistake;
    int tried = 0;
    ck_assert_msg(try_mistake(_i, mistake->example).harm[0], "%s does no harm",
                  mistake->faulty.name);
    for (const char *at = mistake->example; *at; at++) {
        const bool is_edge = strncmp(at + 1, " -- ", 4) == 0 || strncmp(at + 1, " -> ", 4) == 0;
        const bool is_node = *at >= 'A' && *at <= 'Z' && *at != 'S';
        for (int length = 1; length <= 6; length += 5) {
            if (length == 1 ? !is_node : !is_edge)
                continue;
            const char *smaller = without_lines(mistake->example, format("%.*s", length, at));
            ck_assert_msg(try_mistake(_i, smaller).harm[0] == 0, "%s shows on:\n%s",
                          mistake->faulty.name, smaller);
            tried++;
        }
    }
    ck_assert_int_ge(tried, 1);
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
        const struct outcome_of_mistake outcome = try_mistake(number_of(expected[_i].name), text);
        const bool is_out_of_order =
            (strcmp(outcome.fault, "not-cheapest") == 0 &&
             mistake_numbered((size_t)number_of(expected[_i].name)).meant != &bfs_search) ||
            (strcmp(outcome.fault, "stops-early") == 0 && !*outcome.harm);
        const bool is_cut_short =
            strcmp(expected[_i].name, "early-stop") == 0 && strcmp(outcome.fault, "left-out") == 0;
        ck_assert_msg(*outcome.fault ? strcmp(outcome.fault, expected[_i].outcome.fault) == 0 ||
                                           is_out_of_order || is_cut_short
                                     : !*outcome.harm,
                      "fault '%s' and harm '%s' on:\n%s", outcome.fault, outcome.harm, text);
        harmed += *outcome.harm != 0;
    }
    ck_assert_int_gt(harmed, 0);
}
END_TEST

START_TEST(mistakes_are_listed_by_lesson_and_refused_where_they_cannot_run) {
    for (size_t i = 0; i < (int)COUNT_OF(expected); i++) {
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
    int count = 0;
    while (mistake_numbered((size_t)count).mistake)
        count++;
    tcase_add_loop_test(tests, no_example_does_so_with_an_edge_or_a_node_fewer, 0, count);
    ADD_LOOP(tests, a_mistake_makes_only_its_own_slip_and_does_no_harm_without_it, expected);
    tcase_add_test(tests, mistakes_are_listed_by_lesson_and_refused_where_they_cannot_run);
}
