/* A teacher's own exercise, given as inputs and outputs. */
#include "needs.h"
#include "suites.h"

#define DOUBLES "read n; echo $((2 * n))"

static void make_cases(void) {
    RUN_SHELL("mkdir -p cases/small cases/negative");
    write_file("cases/small/a.in", "1");
    write_file("cases/small/a.out", "\xEF\xBB\xBF"
                                    "2  \r\n\r\n");
    write_file("cases/small/b.in", "4\r\n");
    write_file("cases/small/b.out", "8");
    write_file("cases/negative/a.in", "-3\n");
    write_file("cases/negative/a.out", "-6\n");
}

static struct outcome grade(const char *script) {
    return RUN("grade", "--cases", "cases", "--timeout", "60", "--", "sh", "-c", script);
}

START_TEST(line_ends_and_trailing_blanks_do_not_matter) {
    make_cases();
    ck_assert_int_eq(grade(DOUBLES).status, 0);
    ck_assert_int_eq(grade("read n; printf '%d \\r\\n\\n' $((2 * n))").status, 0);
    ASSERT_CONTAINS(grade(DOUBLES "; echo 0").out, "wrong in line 2");
}
END_TEST

static const struct {
    const char *script, *points;
    bool is_certain;
} talkers[] = {
    {"printf 'Enter a number '; " DOUBLES, "95", true},
    {"echo; echo Doubles; read n; echo DEBUG n = $n; echo $((2 * n)); echo Done", "95", true},
    {"read n; echo It is $((2 * n)) in all", "95", true},
    {"echo 99; echo runs: 2", "0", true},
    {"read n; echo 1$((2 * n))", "0", true},
    {"read n; echo debug $((2 * n)); echo Answer: 7", "95", false},
    {"seq -9 9", "0", false},
    {"echo one: 2; echo other: 8; echo third: -6", "95", false},
};

START_TEST(other_text_costs_little_and_earns_nothing) {
    make_cases();
    const char *report = grade(talkers[_i].script).out;
    ASSERT_CONTAINS(report, format("points: %s/100", talkers[_i].points));
    ck_assert_msg(!strstr(report, "not certain") == talkers[_i].is_certain, "%s", report);
}
END_TEST

START_TEST(skills_share_the_points_equally_or_as_she_says) {
    const char *drops_sign = "read n; echo $((2 * ${n#-}))";
    make_cases();
    const char *report = grade(drops_sign).out;
    ASSERT_CONTAINS(report, "points: 50/100\n  negative          0/50  0 of 1 case\n");
    ASSERT_CONTAINS(report, "  expected  -6\n  actual    6\n");
    write_file("cases/points.txt", "small 3\r\nNegative: 1\r\n");
    ASSERT_CONTAINS(grade(drops_sign).out, "points: 75/100");
}
END_TEST

START_TEST(mark_keeps_the_outputs_from_the_programs) {
    need_sandbox();
    make_cases();
    RUN_SHELL("mkdir subs; chmod -R a+rX .; echo '" DOUBLES "' >subs/ada.sh; "
              "echo \"cat $PWD/cases/negative/a.out\" >subs/bo.sh");
    RUN("mark", "subs", "--cases", "cases", "--run", "sh {}", "--timeout", "60", "-o", "out");
    ASSERT_CONTAINS(read_file("out/marks.csv"), "\"ada\",,100,right,,\n\"bo\",,0,crash");
}
END_TEST

static const char *const faults[][2] = {
    {"rm small/a.out", "small/a.out: cannot open it"},
    {"rm small/a.in", "a.out has no a.in beside it"},
    {"rm */*", "there is no NAME.in"},
    {"mkdir small/more", "may hold only files"},
    {"echo small 1 >points.txt", "no line gives the points of 'negative'"},
    {"printf 'small 1\\nbig 2' >points.txt", "points.txt:2:1: no folder of cases is called 'big'"},
    {"echo small >points.txt", "points.txt:1:1: a line must have"},
};

START_TEST(a_slip_in_the_folder_drops_no_case) {
    make_cases();
    RUN_SHELL(format("cd cases; %s", faults[_i][0]));
    assert_refused(grade(DOUBLES), faults[_i][1]);
}
END_TEST

void add_cases_tests(TCase *tests) {
    tcase_add_test(tests, line_ends_and_trailing_blanks_do_not_matter);
    ADD_LOOP(tests, other_text_costs_little_and_earns_nothing, talkers);
    tcase_add_test(tests, skills_share_the_points_equally_or_as_she_says);
    tcase_add_test(tests, mark_keeps_the_outputs_from_the_programs);
    ADD_LOOP(tests, a_slip_in_the_folder_drops_no_case, faults);
}
