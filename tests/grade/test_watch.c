/* watch: a student's own trace, held against what any breadth-first search could do. */
#include "suites.h"
#include "support/screen.h"

#define STUDENTS SOURCE "/tests/grade/students/"
#define TRACED "python3", "-S", STUDENTS "traced.py"
#define WATCH(file, ...) RUN("watch", "--timeout", "60", file, "--", __VA_ARGS__)

static const char maze[] = "5\n4\n.S.#.\n...#.\n.#...\n...#E\n";

/* A program that prints these lines as its trace, and no answer. */
static struct outcome watch_trace(const char *file, const char *trace) {
    return WATCH(file, "sh", "-c", "cat \"$0\" >&2", write_file("trace", trace));
}

static const struct {
    const char *slip, *sentence;
} slips[] = {
    {"late-mark", "Step 10: 2,1 is pushed again, though it is still in the queue."},
    {"no-visited", "Step 10: 2,1 is pushed again, though it is still in the queue."},
    {"start-unmarked", "Step 8: 1,0 is pushed again, though it has been popped."},
    {"stack", "Step 6: 0,0 is popped, but is not the oldest in the queue. 1,1 should have"},
    {"not-oldest", "Step 6: 2,0 is popped, but is not the oldest in the queue. 1,1 should have"},
    {"no-wall-check", "Step 7: 1,2 is pushed, but is a wall."},
    {"diagonal", "Step 6: 2,1 is pushed, but is not a neighbour of 1,0,"},
    {"left-out", "Step 5: The search is done with 1,0, but has not pushed its neighbour 0,0."},
    {"stops-early", "Step 7: The search ends while 2,0 is yet to be taken."},
};

START_TEST(the_first_step_that_no_search_could_take_is_named) {
    const struct outcome outcome = WATCH(write_file("m.path", maze), TRACED, slips[_i].slip);
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, slips[_i].sentence);
    ASSERT_CONTAINS(outcome.out, format("\nmistake: %s\n", slips[_i].slip));
}
END_TEST

START_TEST(a_right_run_passes_with_rows_or_columns_first) {
    write_file("m.path", maze);
    const struct outcome plain = WATCH("m.path", TRACED);
    const struct outcome swapped = WATCH("m.path", TRACED, "row-first");
    ck_assert(plain.status == 0 && swapped.status == 0);
    ASSERT_LACKS(plain.out, "mistake:");
    ASSERT_LACKS(plain.out, "Y,X");
    ASSERT_CONTAINS(swapped.out, "read as Y,X");
}
END_TEST

/* Towers that touch are pushed again before any floor is, which must not hide the cause. */
START_TEST(a_late_mark_is_told_from_an_unmarked_start) {
    write_file("m.txt", "3\n3\nAB.\n...\n...\n");
    ASSERT_CONTAINS(WATCH("m.txt", TRACED, "late-mark").out, "\nmistake: late-mark\n");
    ASSERT_CONTAINS(WATCH("m.txt", TRACED, "start-unmarked").out, "\nmistake: start-unmarked\n");
}
END_TEST

enum {
    NODES = 9
};

/* A search on a random graph, with each node's neighbours in a random order, passes. With any one
 * line printed twice it fails, at that line. */
START_TEST(any_order_of_neighbours_is_right) {
    struct random random = random_from_seed(format("%d", _i));
    bool is_edge[NODES][NODES] = {0};
    bool is_seen[NODES] = {true};
    const char *graph = "start n0\nn0 -- n1\n";
    const char *lines[2 * NODES] = {"push n0\n"};
    is_edge[0][1] = is_edge[1][0] = true;
    for (int a = 1; a < NODES; a++)
        for (int b = a + 1; b < NODES; b++) {
            is_edge[a][b] = is_edge[b][a] = random_below(&random, 3) == 0;
            graph = is_edge[a][b] ? format("%sn%d -- n%d\n", graph, a, b) : graph;
        }
    int queue[NODES] = {0};
    int count = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        lines[count++] = format("pop n%d\n", queue[head]);
        for (int tries = 0; tries < 40 * NODES; tries++) {
            const int next = (int)random_below(&random, NODES);
            if (is_edge[queue[head]][next] && !is_seen[next]) {
                is_seen[queue[tail++] = next] = true;
                lines[count++] = format("push n%d\n", next);
            }
        }
    }
    const int doubled = (int)random_below(&random, (uint32_t)count);
    const char *right = "";
    const char *wrong = "";
    for (int i = 0; i < count; i++) {
        right = format("%s%s", right, lines[i]);
        wrong = format("%s%s%s", wrong, lines[i], i == doubled ? lines[i] : "");
    }
    write_file("g.graph", graph);
    ASSERT_CONTAINS(watch_trace("g.graph", right).out, format("All %d steps", count));
    const struct outcome outcome = watch_trace("g.graph", wrong);
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, format("Step %d: ", doubled + 2));
}
END_TEST

static const struct {
    const char *trace, *verdict;
} traces[] = {
    /* As people print it. */
    {"PUSH (0, 0)\r\nqueue: 1\r\nPop: [0, 0]\r\n  push 1 0\r\npop 1,0", "All 4 steps"},
    {"pop 0,0\npush 1,0\npop 1,0\n", "All 3 steps"},
    {"push 1,0\n", "mistake: wrong-start"},
    {"push 0,0\npop 0,0\npush -1,0\n", "mistake: off-the-map"},
    {"push 0,0\npop 0,0\npush 2,0\n", "mistake: not-neighbour"},
    {"push 0,0\npop 1,0\n", "mistake: not-waiting"},
    {"push <Cell \033[2J>\n", "mistake: bad-trace"},
};

START_TEST(a_trace_is_read_as_people_print_it) {
    const struct outcome outcome =
        watch_trace(write_file("m.path", "3\n1\nS.E\n"), traces[_i].trace);
    ASSERT_CONTAINS(outcome.out, traces[_i].verdict);
    ASSERT_LACKS(outcome.out, "\033");
}
END_TEST

START_TEST(towers_may_be_searched_one_at_a_time) {
    const struct outcome outcome =
        watch_trace(write_file("m.txt", "3\n1\nA.B\n"), "push 0,0\npop 0,0\npush 1,0\npop 1,0\n"
                                                        "push 2,0\npop 2,0\npush 1,0\npop 1,0\n");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_CONTAINS(outcome.out, "All 8 steps");
    const char *through = "pop 0,0\npush 1,0\npop 1,0\npush 2,0\npop 2,0\n"
                          "pop 2,0\npush 1,0\npop 1,0\npush 0,0\npop 0,0\n";
    ASSERT_CONTAINS(watch_trace("m.txt", through).out, "All 10 steps");
}
END_TEST

START_TEST(with_no_trace_the_answer_is_judged) {
    ck_assert_int_eq(WATCH(JEDI, "python3", "-S", STUDENTS "by_layers.py").status, 0);
    const struct outcome outcome = WATCH(JEDI, "python3", "-S", STUDENTS "manhattan.py");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "\nmistake: through-walls\n");
}
END_TEST

START_TEST(a_bad_ending_is_never_a_right_run) {
    write_file("m.txt", "2\n1\nA.\n");
    const struct outcome crash =
        WATCH("m.txt", "sh", "-c", "printf 'push 0,0\\nIndexError\\n' >&2; exit 3");
    ck_assert_int_eq(crash.status, 1);
    ASSERT_CONTAINS(crash.out, "exit status 3.\n  | IndexError\n");
    const struct outcome status = WATCH("m.txt", "sh", "-c", "echo AA; exit 3");
    ck_assert_int_eq(status.status, 1);
    ASSERT_CONTAINS(status.out, "\nmistake: exit-status\n");
    assert_refused(WATCH("m.txt", "./no-such-program"), "cannot start");
    assert_refused(RUN("watch", "m.txt", "true"), "then --");
}
END_TEST

START_TEST(an_endless_program_is_cut_off_and_still_shown) {
    write_file("m.txt", "3\n1\nA..\n");
    START(TOWERVIZ, "watch", "--timeout", "60", "m.txt", "--", "sh", "-c",
          "yes 'pop 0,0\npush 1,0\npop 1,0\npush 0,0' >&2");
    see("Step 4: 0,0 is pushed again");
    press(VTERM_KEY_LEFT);
    see("Step 3: the program pops 1,0.");
    type("q");
    see("The program did not end well");
    ck_assert_int_eq(screen_end(), 1);
}
END_TEST

START_TEST(grade_opens_the_smallest_failing_map) {
    START(TOWERVIZ, "grade", "--view", "--timeout", "60", "--", "sh", "-c", "tail -n +3");
    see("failing case");
    see("Correct");
    type("q");
    ck_assert_int_eq(screen_end(), 1);
    assert_refused(RUN("grade", "--view", "--", "true"), "needs a terminal");
}
END_TEST

static const struct {
    const char *lesson, *problem, *answer, *sentence;
} wrong_answers[] = {
    {"path", "3\n1\nS.E\n", "3", "The answer gives '3' as the steps, which should be 2."},
    {"graph", "3 2\n1 2\n2 3\n", "0 1 1", "The answer left 3 with the distance 1."},
};

START_TEST(an_answer_on_a_maze_or_graph_stands_beside_the_right_one) {
    const char *lesson = wrong_answers[_i].lesson;
    write_file("case", wrong_answers[_i].problem);
    write_file("answer", wrong_answers[_i].answer);
    ck_assert_int_eq(RUN("watch", "--lesson", lesson, "case", "--", "cat", "answer").status, 1);
    START(TOWERVIZ, "check", "--view", "--lesson", lesson, "case", "answer");
    see(wrong_answers[_i].sentence);
    type("q");
    ck_assert_int_eq(screen_end(), 1);
    START(TOWERVIZ, "grade", "--view", "--timeout", "60", "--lesson", lesson, "--", "echo", "9");
    see("failing case");
    see("The answer ");
    type("q");
    ck_assert_int_eq(screen_end(), 1);
}
END_TEST

void add_watch_tests(TCase *tests) {
    ADD_LOOP(tests, the_first_step_that_no_search_could_take_is_named, slips);
    tcase_add_test(tests, a_right_run_passes_with_rows_or_columns_first);
    tcase_add_test(tests, a_late_mark_is_told_from_an_unmarked_start);
    tcase_add_loop_test(tests, any_order_of_neighbours_is_right, 0, 20);
    ADD_LOOP(tests, a_trace_is_read_as_people_print_it, traces);
    tcase_add_test(tests, towers_may_be_searched_one_at_a_time);
    tcase_add_test(tests, with_no_trace_the_answer_is_judged);
    tcase_add_test(tests, a_bad_ending_is_never_a_right_run);
    tcase_add_test(tests, an_endless_program_is_cut_off_and_still_shown);
    ADD_LOOP(tests, an_answer_on_a_maze_or_graph_stands_beside_the_right_one, wrong_answers);
    tcase_add_test(tests, grade_opens_the_smallest_failing_map);
}
