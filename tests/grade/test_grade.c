/* grade, on programs that share no code with the faulty searches. */
#include "suites.h"
#include "support/reference.h"
#include "support/support.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>

#define STUDENTS SOURCE "/tests/grade/students/"
/* Long enough for a busy machine, where no time-out is wanted. */
#define GRADE(...) RUN("grade", "--timeout", "60", __VA_ARGS__)

static const struct {
    const char *file, *slip, *mistake;
} faulty[] = {
    {"queue_of_tuples.py", "first-wins", "first-wins"},
    {"queue_of_tuples.py", "same-id", "same-id"},
    {"queue_of_tuples.py", "tie-blocks", "tie-blocks"},
    {"queue_of_tuples.py", "tie-forgets", "tie-forgets"},
    {"queue_of_tuples.py", "self-tie", "self-tie"},
    {"queue_of_tuples.py", "diagonal", "diagonal"},
    {"queue_of_tuples.py", "stack", "stack"},
    {"queue_of_tuples.py", "wraps", "wraps"},
    {"queue_of_tuples.py", "fills-sealed", "fills-sealed"},
    {"manhattan.py", "", "through-walls"},
    {"sweep.py", "", "in-place"},
    {"recursive.py", "", "stack"},
};

START_TEST(a_faulty_program_gets_its_mistake_and_a_small_map) {
    const char *file = format(STUDENTS "%s", faulty[_i].file);
    const struct outcome outcome =
        GRADE("--save", "small", "--", python(), "-S", file, faulty[_i].slip);
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, format("\nmistake: %s\n", faulty[_i].mistake));
    ASSERT_LACKS(outcome.out, "swapped");
    const char *small = read_file("small");
    const struct reference reference = reference_of(small);
    ck_assert(reference.width * reference.height <= 12);
    const struct outcome again =
        run_program(small, (const char *const[]){python(), file, faulty[_i].slip, NULL});
    ck_assert_int_eq(again.status, 0);
    ck_assert_str_ne(again.out, reference_rows(&reference, FAR - 1));
}
END_TEST

START_TEST(right_programs_pass) {
    const char *by_layers = STUDENTS "by_layers.py";
    const char *tuples = STUDENTS "queue_of_tuples.py";
    ck_assert_int_eq(RUN_SHELL(format("cc -o right %sright.c", STUDENTS)).status, 0);
    const struct outcome outcomes[] = {GRADE("--", python(), "-S", by_layers),
                                       GRADE("--seed", "Ada", "--", python(), "-S", tuples, "none"),
                                       GRADE("--", "./right")};
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        ASSERT_CONTAINS(outcomes[i].out, "score: 40/40 maps passed\npoints: 100/100\n");
        ck_assert_int_eq(outcomes[i].status, 0);
    }
}
END_TEST

START_TEST(swapped_sizes_get_a_hint) {
    const char *tuples = STUDENTS "queue_of_tuples.py";
    ASSERT_CONTAINS(GRADE("--", python(), "-S", tuples, "swapped").out, "hint: width and height");
}
END_TEST

START_TEST(a_regrade_agrees_and_the_maps_keep_the_puzzles_limits) {
    const struct outcome first = GRADE("--", "sh", "-c", "tee -a maps | tail -n +3");
    ASSERT_CONTAINS(first.out, "mistake: unknown");
    struct lines lines = {span_of(read_file("maps")), 0};
    for (struct span line; lines_next(&lines, &line);)
        ck_assert_uint_le(line.length, 30);
    ck_assert_str_eq(GRADE("--", "tail", "-n", "+3").out, first.out);
}
END_TEST

static const struct {
    const char *script, *timeout, *report;
} endings[] = {
    {"printf 'last \\033[2Jwords' >&2; exit 3", "60", "crash: it ended with exit status 3"},
    {"printf 'last \\033[2Jwords' >&2; kill -SEGV $$", "60", "crash: it was ended by signal 11"},
    {"printf 'last \\033[2Jwords' >&2; exec tail -f /dev/null", "0.3", "time-out: it was stopped"},
    {"printf 'last \\033[2Jwords' >&2; exec yes", "60", "endless output: "},
};

START_TEST(a_bad_ending_is_reported_as_what_it_is) {
    const struct outcome outcome =
        RUN("grade", "--timeout", endings[_i].timeout, "--", "sh", "-c", endings[_i].script);
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "score: 0/40");
    ASSERT_CONTAINS(outcome.out, endings[_i].report);
    ASSERT_CONTAINS(outcome.out, "last ?[2Jwords");
}
END_TEST

START_TEST(no_process_is_left_behind) {
    GRADE("--", "sh", "-c", "setsid tail -f /dev/null & echo $! >>strays");
    struct lines lines = {span_of(read_file("strays")), 0};
    for (struct span line; lines_next(&lines, &line);)
        ck_assert(kill((pid_t)strtol(line.start, NULL, 10), 0) != 0 && errno == ESRCH);
    ck_assert_uint_ge(lines.number, 40);
}
END_TEST

static const char *submit(const char *name, const char *script) {
    chmod(write_file(name, format("#!/bin/sh\n%s\n", script)), 0755);
    return name;
}

START_TEST(a_class_gets_a_table_marks_and_reports) {
    ck_assert_int_eq(RUN_SHELL(format("cc -o ada %sright.c", STUDENTS)).status, 0);
    const char *manhattan = format("exec %s -S " STUDENTS "manhattan.py", python());
    const struct outcome outcome =
        GRADE("--each", "ada", submit("=1+\"b\", $(c)", manhattan), submit("d\033[2J", "exit 1"),
              write_file("eve", "not a program"), "missing", "--csv", "marks.csv", "--reports",
              "out/feedback", "--", "{}");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "graded 5 of 5");
    ASSERT_CONTAINS(
        outcome.out,
        "Of 5 programs:\n    1  right\n    1  through-walls\n    1  crash\n    2  cannot start\n");
    ASSERT_LACKS(outcome.out, "\033");
    const char *marks = read_file("marks.csv");
    ASSERT_CONTAINS(
        marks,
        "file,passed,maps,result,mistake\n\"ada\",40,40,right,\"\"\n\"'=1+\"\"b\"\", $(c)\",");
    ASSERT_CONTAINS(marks, "\n\"d?[2J\",0,40,crash,\"\"\n\"eve\",0,40,cannot start,\"\"\n");
    ASSERT_CONTAINS(read_file("out/feedback/=1+\"b\", $(c).txt"), "mistake: through-walls");
    ASSERT_CONTAINS(read_file("out/feedback/eve.txt"), "Permission denied");
}
END_TEST

/* The grader leads a process group, as it does under a shell, and $GRADER is its number. */
static struct outcome grade_as_job(const char *wrapper, const char *arguments) {
    ck_assert_int_eq(RUN_SHELL(format("cc -o ada %sright.c", STUDENTS)).status, 0);
    return RUN_SHELL(format("ulimit -c 0; export GRADER=$$; exec setsid env --default-signal %s "
                            "\"$0\" grade --timeout 60 %s",
                            wrapper, arguments));
}

START_TEST(an_ignored_signal_costs_no_marks) {
    /* So many that some come while a program is being started. */
    submit("bob", format("for i in $(seq 500); do kill -%s -$GRADER; done; exec ./ada",
                         _i ? "TERM" : "HUP"));
    const struct outcome outcome =
        grade_as_job(_i ? "env --ignore-signal=TERM" : "nohup", "--each bob ada -- {}");
    ASSERT_CONTAINS(outcome.out, "Of 2 programs:\n    2  right\n");
    ck_assert_int_eq(outcome.status, 0);
}
END_TEST

static const struct {
    int signal;
    const char *target, *wrapper;
} interruptions[] = {
    {SIGINT, "-$GRADER", ""}, {SIGINT, "-$GRADER", "nohup"},
    {SIGHUP, "-$GRADER", ""}, {SIGQUIT, "-$GRADER", ""},
    {SIGTERM, "$GRADER", ""}, {SIGINT, "$GRADER", "env --ignore-signal=TERM"},
};

/* A program that never answers, starts a stray, and keeps on signalling once `ready` succeeds. */
static void submit_interrupter(const char *name, int row, const char *ready) {
    write_file("pids", ""); /* under --each, only a file that is here already is shared */
    submit(name, format("setsid tail -f /dev/null & echo $! >>pids; echo $$ >>pids\n"
                        "while :; do %s && kill -%d %s; done",
                        ready, interruptions[row].signal, interruptions[row].target));
}

static void assert_all_ended(void) {
    struct lines lines = {span_of(read_file("pids")), 0};
    for (struct span line; lines_next(&lines, &line);)
        ck_assert(kill((pid_t)strtol(line.start, NULL, 10), 0) != 0 && errno == ESRCH);
    ck_assert_uint_ge(lines.number, 2);
}

START_TEST(an_interruption_keeps_the_marks_that_were_finished) {
    submit_interrupter("bob", _i, "grep -q 'graded 1' .err");
    const struct outcome outcome = grade_as_job(
        interruptions[_i].wrapper,
        format("--each ada %s --csv marks.csv --reports out -- {}", repeat("bob ", 70)));
    ck_assert_int_eq(outcome.status, 128 + interruptions[_i].signal);
    ASSERT_CONTAINS(outcome.out, "Of 71 programs:\n    1  right\n   70  not graded\n");
    ASSERT_CONTAINS(outcome.err, "interrupted");
    ASSERT_LACKS(outcome.err, "graded 2");
    ck_assert_str_eq(read_file("marks.csv"),
                     format("file,passed,maps,result,mistake\n\"ada\",40,40,right,\"\"\n%s",
                            repeat("\"bob\",0,40,not graded,\"\"\n", 70)));
    ASSERT_CONTAINS(read_file("out/ada.txt"), "score: 40/40 maps passed\npoints: 100/100\n");
    ck_assert_str_eq(read_file("out/bob.txt.2"), "not graded: the grading was interrupted\n");
    ck_assert_str_eq(read_file("out/bob.txt.71"), read_file("out/bob.txt.2"));
    assert_all_ended();
}
END_TEST

START_TEST(one_program_that_is_interrupted_gets_no_score) {
    submit_interrupter("bob", _i, "true");
    const struct outcome outcome = grade_as_job(interruptions[_i].wrapper, "-- ./bob");
    ck_assert_int_eq(outcome.status, 128 + interruptions[_i].signal);
    ck_assert_str_eq(outcome.out, "");
    assert_all_ended();
}
END_TEST

START_TEST(bad_usage_is_refused_before_any_run) {
    assert_refused(RUN("grade", "python3", "x.py"), "goes after --");
    assert_refused(RUN("grade", "--each", "a", "--", "python3"), "{}");
    assert_refused(RUN("grade", "--timeout", "nan", "--", "true"), "--timeout");
    assert_refused(RUN("grade", "--save", "no/folder", "--", "true"), "cannot write");
    assert_refused(RUN("grade", "--", "./missing"), "cannot start");
}
END_TEST

START_TEST(a_program_with_a_scratch_file_is_not_failed_for_it) {
    const char *script = "cat > in.txt; \"$0\" mistakes > /dev/null; \"$0\" solve in.txt";
    ASSERT_CONTAINS(RUN("grade", "--", "sh", "-c", script, TOWERVIZ).out,
                    "score: 40/40 maps passed\n");
}
END_TEST

START_TEST(a_program_never_runs_beside_itself) {
    GRADE("--", "sh", "-c", "mkdir lock || touch clash; \"$0\" solve -; rmdir lock", TOWERVIZ);
    ASSERT_LACKS(RUN_SHELL("ls").out, "clash");
}
END_TEST

static const struct {
    const char *signal, *message;
} worker_deaths[] = {
    {"KILL", "ended by signal 9 (Killed), perhaps for lack of memory\n"},
    {"ABRT", "ended by signal 6 (Aborted)\n"},
};

START_TEST(memory_is_blamed_only_where_there_is_a_sign_of_it) {
    assert_refused(GRADE("--", "sh", "-c", format("kill -%s $PPID", worker_deaths[_i].signal)),
                   worker_deaths[_i].message);
}
END_TEST

START_TEST(a_map_saved_under_another_lessons_name_gets_a_warning) {
    ck_assert_str_eq(GRADE("--save", "x.txt", "--", "true").err, "");
    const struct outcome outcome = GRADE("--save", "x.graph", "--", "true");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "opens in the lesson graph");
    ck_assert_str_eq(read_file("x.graph"), read_file("x.txt"));
    ck_assert_int_eq(RUN("solve", "--lesson", "towers", "x.graph").status, 0);
}
END_TEST

void add_grade_tests(TCase *tests) {
    tcase_add_test(tests, a_program_never_runs_beside_itself);
    ADD_LOOP(tests, memory_is_blamed_only_where_there_is_a_sign_of_it, worker_deaths);
    tcase_add_test(tests, a_map_saved_under_another_lessons_name_gets_a_warning);
    tcase_add_loop_test(tests, an_ignored_signal_costs_no_marks, 0, 2);
    ADD_LOOP(tests, an_interruption_keeps_the_marks_that_were_finished, interruptions);
    ADD_LOOP(tests, one_program_that_is_interrupted_gets_no_score, interruptions);
    tcase_add_test(tests, a_program_with_a_scratch_file_is_not_failed_for_it);
    ADD_LOOP(tests, a_faulty_program_gets_its_mistake_and_a_small_map, faulty);
    tcase_add_test(tests, right_programs_pass);
    tcase_add_test(tests, swapped_sizes_get_a_hint);
    tcase_add_test(tests, a_regrade_agrees_and_the_maps_keep_the_puzzles_limits);
    ADD_LOOP(tests, a_bad_ending_is_reported_as_what_it_is, endings);
    tcase_add_test(tests, no_process_is_left_behind);
    tcase_add_test(tests, a_class_gets_a_table_marks_and_reports);
    tcase_add_test(tests, bad_usage_is_refused_before_any_run);
}
