/* The marks that whole programs get in each exercise, and that no neighbour changes them. */
#include "suites.h"
#include "support/support.h"

#include <sys/stat.h>

#define STUDENTS SOURCE "/tests/grade/students/"

static const char *report_on(const char *lesson, const char *timeout, const char *file,
                             const char *slip) {
    return RUN("grade", "--lesson", lesson, "--timeout", timeout, "--", python(), "-S",
               format(STUDENTS "%s", file), slip)
        .out;
}

static long points_in(const char *report) {
    ASSERT_CONTAINS(report, "\npoints: ");
    return strtol(strstr(report, "\npoints: ") + strlen("\npoints: "), NULL, 10);
}

START_TEST(a_search_is_worth_more_than_a_formula_or_an_echo) {
    const char *search = report_on("towers", "60", "queue_of_tuples.py", "first-wins");
    ASSERT_CONTAINS(search, "\n  walls            30/30  5 of 5 maps\n");
    ASSERT_CONTAINS(search, "\n  ties              0/15  0 of 7 maps\n");
    ck_assert_int_ge(points_in(search),
                     points_in(report_on("towers", "60", "manhattan.py", "")) + 20);
    ck_assert_int_lt(points_in(RUN("grade", "--", "tail", "-n", "+3").out), 10);
}
END_TEST

START_TEST(looping_costs_what_crashing_does) {
    const char *loops = report_on("towers", "0.3", "limits.py", "loops");
    ASSERT_CONTAINS(loops, "score: 34/40 maps passed\n  time-out on 6\n");
    ck_assert_int_eq(points_in(loops),
                     points_in(report_on("towers", "60", "limits.py", "crashes")));
}
END_TEST

static const struct {
    const char *lesson, *file, *slip, *timeout, *line;
} programs[] = {
    {"towers", "limits.py", "none", "60", "points: 100/100"},
    {"towers", "limits.py", "64-towers", "60", "wrong answer on 2"},
    {"towers", "limits.py", "500-ticks", "60", "wrong answer on 1"},
    {"towers", "limits.py", "lists", "0.3", "time-out on "},
    {"path", "maze.py", "none", "60", "score: 40/40 mazes passed\npoints: 100/100"},
    {"path", "maze.py", "stack", "60", "mistake: stack\n"},
    {"path", "maze.py", "diagonal", "60", "mistake: diagonal\n"},
    {"path", "maze.py", "wraps", "60", "mistake: wraps\n"},
    {"path", "maze.py", "through-walls", "60", "mistake: through-walls\n"},
    {"path", "maze.py", "late-mark", "0.2", "mistake: late-mark\n"},
    {"path", "maze.py", "no-visited", "0.2", "mistake: no-visited\n"},
    {"path", "maze.py", "counts-cells", "60", "unknown\nhint: each wrong number is 1 too large"},
    {"path", "maze.py", "zero", "60", "unknown\nhint: it is wrong only where there is no way"},
    {"graph", "distances.py", "none", "60", "score: 40/40 graphs passed\npoints: 100/100"},
    {"graph", "distances.py", "shallow", "60", "wrong answer on 1\npoints: 90/100"},
    {"towers", "slips.py", "prompts", "60", "40/40 maps passed\npoints: 95/100"},
    {"towers", "slips.py", "exit-1", "60", "  exit-status      -5\n"},
    {"graph", "distances.py", "one-way", "60", "fails on:\n\n    2 1\n    2 1\n\n"},
    {"graph", "distances.py", "stack", "60", "mistake: stack\n"},
    {"graph", "distances.py", "start-unmarked", "60", "mistake: start-unmarked\n"},
    {"graph", "distances.py", "late-mark", "0.3", "mistake: late-mark\n"},
};

START_TEST(a_program_gets_its_verdict) {
    const char *report =
        report_on(programs[_i].lesson, programs[_i].timeout, programs[_i].file, programs[_i].slip);
    ASSERT_CONTAINS(report, programs[_i].line);
}
END_TEST

static const char *const cost_slips[] = {"", "one-way", "ignores-weights", "dearest-first",
                                         "edge-only"};

START_TEST(the_dijkstra_exercise_names_its_mistakes) {
    ck_assert_int_eq(RUN_SHELL(format("cc -O -o costs %scosts.c", STUDENTS)).status, 0);
    const char *report = RUN("grade", "--lesson", "graph", "--search", "dijkstra", "--timeout",
                             "60", "--", "./costs", cost_slips[_i])
                             .out;
    ASSERT_CONTAINS(report,
                    _i == 0 ? "points: 100/100" : format("\nmistake: %s\n", cost_slips[_i]));
    write_file("case", "3 3\n1 2 1\n1 3 5\n2 3 2\n");
    ASSERT_CONTAINS(RUN("check", "--lesson", "graph", "--search", "dijkstra", "case",
                        write_file("answer", "0 1 5"))
                        .out,
                    "never-lowers");
}
END_TEST

START_TEST(a_quadratic_program_fails_only_the_large_graphs) {
    ck_assert_int_eq(RUN_SHELL(format("cc -o scan %sedge_scan.c", STUDENTS)).status, 0);
    const struct outcome outcome =
        RUN("grade", "--lesson", "graph", "--timeout", "1", "--save", "large", "--", "./scan");
    ASSERT_CONTAINS(outcome.out, "score: 38/40 graphs passed\n  time-out on 2\npoints: 80/100\n");
    ASSERT_CONTAINS(outcome.out, "hint: it is right but slow");
    ck_assert_str_eq(RUN_SHELL("head -n 1 large; wc -l < large").out, "350000 349999\n350000\n");
}
END_TEST

START_TEST(the_teachers_stack_limit_changes_no_mark) {
    const char *script = "cc -o deep -Dmain=search '" STUDENTS "right.c' -x c - <<END\n"
                         "#undef main\n"
                         "int search(void);\n"
                         "int main(void) { volatile char big[200 << 20]; big[0] = 0; "
                         "search(); return big[0]; }\n"
                         "END\n"
                         "ulimit -Ss 1024; \"$0\" grade --timeout 60 -- ./deep";
    ASSERT_CONTAINS(RUN_SHELL(script).out, "points: 100/100");
}
END_TEST

START_TEST(waiting_for_the_processor_or_a_clock_is_not_charged) {
    const char *script = "test -e slept || { touch slept; sleep 0.8; }; exec \"$0\" solve";
    ASSERT_CONTAINS(RUN("grade", "--timeout", "0.6", "--", "sh", "-c", script, TOWERVIZ).out,
                    "40/40");
}
END_TEST

/* By a relative name, by one that is there already, and by a full path. */
static const char *const scratch_files[] = {"new", "old", "$SHARED/new"};

START_TEST(programs_with_one_scratch_file_do_not_meet) {
    const char *script =
        format("cat > %s; . ./pause; \"$1\" solve %s", scratch_files[_i], scratch_files[_i]);
    write_file("ada", script);
    write_file("bob", script);
    write_file("pause", "sleep 0.0$(($$ % 2))\n");
    write_file("old", "");
    const char *command = "mkdir tmp; export SHARED=$PWD TMPDIR=$PWD/tmp; "
                          "\"$0\" grade --each ada bob -- sh {} \"$0\"; ls tmp";
    const struct outcome outcome = RUN_SHELL(command);
    ck_assert_str_eq(strstr(outcome.out, "Of 2"), "Of 2 programs:\n    2  right\n");
    ck_assert(_i != 0 || stat("new", &(struct stat){0}) != 0);
}
END_TEST

START_TEST(relative_paths_and_neighbouring_files_are_found) {
    ck_assert_int_eq(RUN_SHELL(format("mkdir -p a/b subs; cp %sby_layers.py subs; "
                                      "echo 'import by_layers' > subs/ada.py",
                                      STUDENTS))
                         .status,
                     0);
    const struct outcome outcome =
        RUN_SHELL(format("cd a/b; \"$0\" grade --each ../../subs/ada.py -- %s -S {}", python()));
    ASSERT_CONTAINS(outcome.out, "    1  right\n");
    ASSERT_CONTAINS(read_file("subs/ada.py"), "import");
}
END_TEST

START_TEST(a_teachers_maps_join_the_suite) {
    mkdir("own", 0700);
    assert_refused(RUN("grade", "--tests", "own", "--", "true"), "own: there is no map in it");
    write_file("own/wide.txt", format("%s\r\n", repeat("A..", 20)));
    const char *script = "cut -c 1-30 | \"$0\" solve";
    ASSERT_CONTAINS(RUN("grade", "--tests", "own", "--", TOWERVIZ, "solve").out, "41/41");
    ASSERT_CONTAINS(RUN("grade", "--tests", "own", "--", "sh", "-c", script, TOWERVIZ).out,
                    "40/41");
    assert_refused(RUN("grade", "--lesson", "graph", "--tests", "own", "--", "true"),
                   "own/wide.txt:1");
}
END_TEST

START_TEST(gradescope_gets_a_test_for_each_skill) {
    if (!CAN_EXPORT)
        skip("this build has no jansson");
    const char *read = "import json; r = json.load(open('r.json')); t = r['tests']; "
                       "print(r['score'], sum(s['score'] for s in t), "
                       "sum(s['max_score'] for s in t), len(t), t[1]['name'], r['output'][:11])";
    const char *const reader[] = {python(), "-c", read, NULL};
    const long points = points_in(RUN("grade", "--json", "r.json", "--", "tail", "-n", "+3").out);
    ck_assert_str_eq(run_program("", reader).out,
                     format("%ld %ld 100 7 walls score: 4/40\n", points, points));
    ck_assert_int_eq(RUN("grade", "--json", "r.json", "--", "./missing").status, 2);
    ck_assert_str_eq(run_program("", reader).out, "0 0 100 7 walls cannot star\n");
}
END_TEST

void add_points_tests(TCase *tests) {
    tcase_add_test(tests, a_search_is_worth_more_than_a_formula_or_an_echo);
    tcase_add_test(tests, looping_costs_what_crashing_does);
    ADD_LOOP(tests, a_program_gets_its_verdict, programs);
    ADD_LOOP(tests, the_dijkstra_exercise_names_its_mistakes, cost_slips);
    tcase_add_test(tests, a_quadratic_program_fails_only_the_large_graphs);
    tcase_add_test(tests, the_teachers_stack_limit_changes_no_mark);
    tcase_add_test(tests, waiting_for_the_processor_or_a_clock_is_not_charged);
    ADD_LOOP(tests, programs_with_one_scratch_file_do_not_meet, scratch_files);
    tcase_add_test(tests, relative_paths_and_neighbouring_files_are_found);
    tcase_add_test(tests, a_teachers_maps_join_the_suite);
    tcase_add_test(tests, gradescope_gets_a_test_for_each_skill);
}
