/* check, through the real program. */
#include "suites.h"
#include "support/screen.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/exercises/mistakes.h"

static struct outcome check_jedi(const char *answer) {
    const char *jedi = JEDI;
    return RUN_WITH(answer, "check", jedi, "-");
}

START_TEST(line_ends_and_trailing_blanks_do_not_matter) {
    ck_assert_int_eq(check_jedi(JEDI_ANSWER).status, 0);
    write_file("m", "3\n2\né.B\n#.#\n");
    ck_assert_int_eq(RUN_WITH("\xEF\xBB\xBF"
                              "e\xCC\x81+B \t\r\n\r\n#+#",
                              "check", "m", "-")
                         .status,
                     0);
}
END_TEST

START_TEST(each_mistake_is_named) {
    write_file("m",
               RUN("gen", "rooms", "--size", "20x20", "--towers", "6", "--exposes", "all").out);
    const struct outcome outcome =
        RUN_WITH(RUN("solve", "m", "--mistake", mistakes[_i].name).out, "check", "m", "-");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, format("\nmistake: %s\n", mistakes[_i].name));
}
END_TEST

START_TEST(a_later_mistake_is_named_on_a_map_that_exposes_it) {
    const char *name = mistakes[_i].name;
    write_file("m", RUN("gen", "rooms", "--size", "20x14", "--towers", "6", "--exposes", name).out);
    ASSERT_CONTAINS(RUN_WITH(RUN("solve", "m", "--mistake", name).out, "check", "m", "-").out,
                    format("\nmistake: %s\n", name));
}
END_TEST

START_TEST(text_round_the_right_rows_does_not_count) {
    write_file("m", "3\n2\nA.B\n#.#\n");
    ck_assert_int_eq(RUN_WITH("Width: A+B\n#+#\nDone\n", "check", "m", "-").status, 0);
    ck_assert_int_eq(RUN_WITH("A+B\n#.#\nA+B\n#+#\n", "check", "m", "-").status, 0);
    ck_assert_int_eq(RUN_WITH("A+B\n#+#\nGiven:\nA.B\n#.#\n", "check", "m", "-").status, 0);
    ck_assert_int_eq(RUN_WITH("A+B\n#+#\nA+B\n#A#\n", "check", "m", "-").status, 1);
    ASSERT_CONTAINS(RUN_WITH("Width: A+B\n#A#\n", "check", "m", "-").out, "wrong in 1 cell");
    ASSERT_CONTAINS(RUN_WITH("#A+B\n##+#\n", "check", "m", "-").out, "mistake: unknown");
    ASSERT_CONTAINS(RUN_WITH("A+B\n#+#\n...\n", "check", "m", "-").out, "mistake: unknown");
}
END_TEST

START_TEST(all_mistakes_that_fit_are_listed) {
    write_file("m", "3\n1\nA.A\n");
    const char *line = strstr(RUN_WITH("AAA\n", "check", "m", "-").out, "\nmistake: ");
    ASSERT_CONTAINS(line, "first-wins, same-id");
}
END_TEST

START_TEST(a_damaged_answer_is_unknown_and_its_cell_is_found) {
    struct random random = random_from_seed("damage");
    for (int round = 0; round < 10; round++) {
        char answer[] = JEDI_ANSWER;
        const struct point at = {random_between(&random, 0, 2), random_between(&random, 7, 9)};
        answer[at.y * 11 + at.x] = "EDI+.#x"[random_below(&random, 7)];
        const struct outcome outcome = check_jedi(answer);
        ck_assert_int_eq(outcome.status, 1);
        ASSERT_CONTAINS(outcome.out, "\nmistake: unknown\n");
        ASSERT_CONTAINS(outcome.out, format("%d,%d", at.x, at.y));
    }
}
END_TEST

START_TEST(a_wrong_shape_is_a_wrong_answer) {
    write_file("m", "3\n2\nA..\n...\n");
    const char *const answers[] = {
        "", "AAA\n", "AAA\nAA\n", "AAA\nAAA\nAAA\n", "AA\nAA\nAA\n", "\033[2J\n"};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        const struct outcome outcome = RUN_WITH(answers[i], "check", "m", "-");
        ck_assert_int_eq(outcome.status, 1);
        ASSERT_CONTAINS(outcome.out, "shape");
        ASSERT_LACKS(outcome.out, "\033");
        ck_assert_int_eq(strstr(outcome.out, "look swapped") != NULL, i == 4);
    }
    ck_assert_int_eq(RUN_SHELL("yes AAA 2>/dev/null | \"$0\" check m -").status, 1);
}
END_TEST

START_TEST(a_tick_can_be_checked) {
    write_file("m", "3\n2\nA.B\n#.#\n");
    ck_assert_int_eq(RUN_WITH("A+B\n#.#\n", "check", "m", "-", "--tick", "1").status, 0);
    ck_assert_int_eq(RUN_WITH("A+B\n#+#\n", "check", "m", "-", "--tick", "1").status, 1);
    ASSERT_CONTAINS(RUN_WITH("A+B\n#.#\n", "check", "m", "-").out, "mistake: tie-blocks");
}
END_TEST

START_TEST(view_shows_both_and_keeps_the_exit_code) {
    START(TOWERVIZ, "check", write_file("m", "3\n2\nA.B\n#.#\n"), write_file("a", "A+B\n#A#\n"),
          "--view");
    see("Answer");
    see("1 differ");
    see("The answer ");
    type("q");
    ck_assert_int_eq(screen_end(), 1);
}
END_TEST

static const char *const typed[] = {
    "Ada Lovelace\n3\n2\nA+B\n#+#\n",
    "3 2\r\na+b\r\n\r\n#+#",
    "A + B\n# + #\n",
    "A\t+\tB\n#\t+\t#\n",
    "A,+,B\n#,+,#\n",
    "| A | + | B |\n| # | + | # |\n",
    "0: A+B\n1: #+#\n",
    "['A+B', '#+#']\n",
    "  A+B\n  #+#\nBye\n",
};

START_TEST(a_right_grid_is_right_however_it_is_typed) {
    write_file("m", "3\n2\nA.B\n#.#\n");
    ck_assert_str_eq(RUN_WITH(typed[_i], "check", "m", "-").out, "The answer is right.\n");
    write_file("other", "3\n2\nB.A\n#.#\n");
    ck_assert_int_eq(RUN_WITH(typed[_i], "check", "other", "-").status, 1);
}
END_TEST

START_TEST(case_matters_on_a_map_that_has_both) {
    write_file("m", "4\n1\nA..a\n");
    ck_assert_int_eq(RUN_WITH("AAaa\n", "check", "m", "-").status, 0);
    ck_assert_int_eq(RUN_WITH("Aaaa\n", "check", "m", "-").status, 1);
}
END_TEST

START_TEST(an_answer_too_long_to_read_is_not_right) {
    write_file("m", "3\n1\nA.B\n");
    ck_assert_int_eq(RUN_WITH(format("A+B%sjunk", repeat("\n", 2000000)), "check", "m", "-").status,
                     1);
}
END_TEST

START_TEST(every_variant_fits_in_a_diagnosis) {
    struct diagnosis diagnosis;
    diagnosis_init(&diagnosis);
    ck_assert_uint_lt(diagnosis.count, DIAGNOSIS_MAX_VARIANTS);
    ck_assert_int_eq(diagnosis.suspects[diagnosis.count - 1].variant.mistake,
                     MISTAKE_NO_WALL_CHECK);
}
END_TEST

void add_check_tests(TCase *tests) {
    ADD_LOOP(tests, a_right_grid_is_right_however_it_is_typed, typed);
    tcase_add_test(tests, case_matters_on_a_map_that_has_both);
    tcase_add_test(tests, an_answer_too_long_to_read_is_not_right);
    tcase_add_test(tests, every_variant_fits_in_a_diagnosis);
    tcase_add_test(tests, line_ends_and_trailing_blanks_do_not_matter);
    tcase_add_loop_test(tests, each_mistake_is_named, 0, MISTAKES_IN_SEEDS);
    tcase_add_loop_test(tests, a_later_mistake_is_named_on_a_map_that_exposes_it,
                        MISTAKE_SKIPS_EDGE, MISTAKE_UNTIL_FULL);
    tcase_add_test(tests, text_round_the_right_rows_does_not_count);
    tcase_add_test(tests, all_mistakes_that_fit_are_listed);
    tcase_add_test(tests, a_damaged_answer_is_unknown_and_its_cell_is_found);
    tcase_add_test(tests, a_wrong_shape_is_a_wrong_answer);
    tcase_add_test(tests, a_tick_can_be_checked);
    tcase_add_test(tests, view_shows_both_and_keeps_the_exit_code);
}
