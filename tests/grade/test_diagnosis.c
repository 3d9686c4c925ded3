/* The names and hints that grade gives to programs that share no code with the faulty searches. */
#include "suites.h"
#include "support/support.h"

#define STUDENTS SOURCE "/tests/grade/students/"

static const struct {
    const char *slips, *mistake, *hint;
} in_python[] = {
    {"above-zero", "skips-edge", "never reaches column 0"},
    {"past-end", "skips-edge", "crashes exactly when troops reach the last column"},
    {"swapped", "swapped-bounds", "crashes only when the map is not square"},
    {"three-steps", "misses-direction", "never steps down"},
    {"typo", "misses-direction", NULL},
    {"break-at-wall", "early-break", NULL},
    {"break-at-edge", "early-break", NULL},
    {"shared-ticks", "shared-rows", NULL},
    {"shared-owners", "shared-rows", NULL},
    {"isupper", "letters-only", NULL},
    {"on-walls", "no-wall-check", NULL},
    {"until-full", "until-full", NULL},
    {"prompts", "extra-output", NULL},
    {"debug", "extra-output", NULL},
    {"exit-1", "exit-status", NULL},
    {"prompts no-ties", "first-wins", "The code prints prompts"},
    {"heading short-of-end", "skips-edge", "The code prints prompts"},
    /* Each of these comes close to a mistake that has a name. */
    {"sideways", "unknown", "right whenever the map has one row"},
    {"upside-down", "unknown", "every wrong answer is the right one upside down"},
    {"owner-lookup", "unknown", "crashes exactly when some floor cannot be reached"},
    {"63-towers", "unknown", "crashes on every map of 100 towers or more"},
    {"no-bounds", "unknown", NULL},
    {"above-zero no-ties", "unknown", "apart from the ties, its answers are those of skips-edge"},
};

static void assert_diagnosis(struct outcome outcome, const char *mistake, const char *hint) {
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, format("\nmistake: %s\n", mistake));
    if (hint)
        ASSERT_CONTAINS(outcome.out, format("\nhint: %s", hint));
}

/* Debian's Python starts many times faster than a version manager's wrapper does. */
START_TEST(a_slip_in_python_is_named_or_hinted_at) {
    assert_diagnosis(RUN_SHELL(format("PATH=/usr/bin:$PATH \"$0\" grade --timeout 60 -- python3 -S "
                                      "'" STUDENTS "slips.py' %s",
                                      in_python[_i].slips)),
                     in_python[_i].mistake, in_python[_i].hint);
}
END_TEST

static const struct {
    const char *slip, *timeout, *mistake, *hint;
} in_c[] = {
    {"swapped", "60", "swapped-bounds", NULL},
    {"past-end", "60", "skips-edge", NULL},
    {"late", "60", "late-mark", "it was killed, which looks like lack of memory"},
    {"small-queue", "60", "unknown", NULL},
    {"until-full", "0.2", "until-full", NULL},
    {"slow-start", "0.1", "unknown", "most of the 0.1 seconds go on starting up"},
};

START_TEST(a_slip_in_c_is_named_or_hinted_at) {
    ck_assert_int_eq(RUN_SHELL(format("cc -o slips '%sslips.c'", STUDENTS)).status, 0);
    assert_diagnosis(RUN("grade", "--timeout", in_c[_i].timeout, "--", "./slips", in_c[_i].slip),
                     in_c[_i].mistake, in_c[_i].hint);
}
END_TEST

static const struct {
    const char *script, *hint;
} in_shell[] = {
    {"\"$0\" solve | tr + '?'", "wrong only in cells that should be +"},
    {"\"$0\" solve | tr + '?'", "prints marks that are not on the map, such as '?'"},
    {"\"$0\" solve | tr '#' .", "every wrong cell is printed as '.'"},
    {"\"$0\" solve | sed 1d", "every wrong answer has too few rows"},
    {"tail -n +3", "never takes any floor"},
    {"read w; read h; [ $w = $h ] && (echo $w; echo $h; cat) | \"$0\" solve; true",
     "right whenever the map is square, and never otherwise"},
    {"read w; read h; [ $w -lt 30 ] || kill -SEGV $$; (echo $w; echo $h; cat) | \"$0\" solve",
     "is an array too small?"},
    {"echo 'PHP Fatal error: Allowed memory size exhausted'; exit 255", "it ran out of memory"},
};

START_TEST(where_no_name_fits_the_failures_are_described) {
    assert_diagnosis(
        RUN("grade", "--timeout", "60", "--", "sh", "-c", in_shell[_i].script, TOWERVIZ), "unknown",
        in_shell[_i].hint);
}
END_TEST

START_TEST(height_before_width_is_hinted_at) {
    const char *script = "read h; read w; (echo $w; echo $h; cat) | \"$0\" solve";
    ASSERT_CONTAINS(RUN("grade", "--timeout", "60", "--", "sh", "-c", script, TOWERVIZ).out,
                    "hint: width and height look swapped");
}
END_TEST

/* Two crashes have something in common by chance. */
START_TEST(a_coincidence_is_no_hint) {
    const char *script = "read w; read h; case ${w}x$h in 7x1|8x6) exit 3;; esac; "
                         "(echo $w; echo $h; cat) | \"$0\" solve";
    const struct outcome outcome =
        RUN("grade", "--timeout", "60", "--", "sh", "-c", script, TOWERVIZ);
    assert_diagnosis(outcome, "unknown", NULL);
    ASSERT_LACKS(outcome.out, "hint:");
}
END_TEST

void add_diagnosis_tests(TCase *tests) {
    tcase_add_test(tests, height_before_width_is_hinted_at);
    tcase_add_test(tests, a_coincidence_is_no_hint);
    ADD_LOOP(tests, a_slip_in_python_is_named_or_hinted_at, in_python);
    ADD_LOOP(tests, a_slip_in_c_is_named_or_hinted_at, in_c);
    ADD_LOOP(tests, where_no_name_fits_the_failures_are_described, in_shell);
}
