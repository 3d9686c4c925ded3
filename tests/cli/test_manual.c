/* Holds --help and the man page to the tables in the code. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/player/player.h"

#define MANUAL SOURCE "/man/towerviz.1"

static void assert_options_are_in(const char *manual, const char *help) {
    for (const char *at = strstr(help, "Options:"); (at = strstr(at, " --")); at += 3) {
        const char *entry = format(" Fl -%.*s", (int)strcspn(at + 3, " ,\n"), at + 3);
        ck_assert_msg(strstr(manual, format("%s ", entry)) || strstr(manual, format("%s\n", entry)),
                      "the manual lacks%s", entry);
    }
}

START_TEST(every_command_and_option_has_help_and_is_in_the_manual) {
    const char *manual = read_file(MANUAL);
    const char *help = RUN("--help").out;
    assert_options_are_in(manual, help);
    const char *line = strchr(strstr(help, "Commands"), '\n');
    ck_assert(line[1] == ' ');
    for (; line[1] == ' '; line = strchr(line + 1, '\n')) {
        const char *name = format("%.*s", (int)strcspn(line + 3, " "), line + 3);
        ASSERT_CONTAINS(manual, format("\n.It Cm %s", name));
        const struct outcome outcome = RUN(name, "--help");
        ck_assert_int_eq(outcome.status, 0);
        ASSERT_CONTAINS(outcome.out, format("Usage: towerviz %s", name));
        assert_options_are_in(manual, outcome.out);
    }
    ck_assert_str_eq(RUN("--version").out, "towerviz " VERSION "\n");
}
END_TEST

START_TEST(the_manual_has_no_option_that_the_program_lacks) {
    int count = 0;
    for (const char *at = read_file(MANUAL); (at = strstr(at, "Fl -")); at += 4) {
        const char *option = format("--%.*s", (int)strcspn(at + 4, " \n"), at + 4);
        ASSERT_LACKS(RUN("mistakes", option).err, "there is no option");
        count++;
    }
    ck_assert_int_gt(count, 20);
    ASSERT_CONTAINS(RUN("mistakes", "--none").err, "there is no option");
}
END_TEST

START_TEST(every_lesson_and_mistake_is_in_the_manual) {
    for (size_t i = 1; lessons[i]; i++) {
        ASSERT_CONTAINS(read_file(MANUAL), format("\n.It Cm %s\n", lessons[i]->name));
        ASSERT_CONTAINS(read_file(SOURCE "/man/towerviz.5"),
                        format("\n.Ss %s\n", lessons[i]->endings[0]));
    }
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        ASSERT_CONTAINS(read_file(MANUAL), format("\n.It Cm %s\n", mistakes[mistake].name));
    const char *listed = RUN("mistakes", "--lesson", "graph").out;
    for (size_t i = 0; mistake_numbered(i).mistake; i++)
        ASSERT_CONTAINS(listed, mistake_numbered(i).mistake->faulty.name);
}
END_TEST

static void assert_keys_are_in(const char *manual, struct key_table table) {
    for (size_t i = 0; i < table.count; i++) {
        const char *entry =
            format("\n.It Ic \"\\&%s\"\n", key_row_label(&table.rows[i], true).text);
        ck_assert_msg(strstr(manual, entry), "the manual lacks%s", entry);
    }
}

static const char *const with_modes[] = {JEDI, MAPS "/graph/friends.graph",
                                         MAPS "/pegs/top-hole.pegs"};

START_TEST(every_key_is_in_the_manual) {
    const char *manual = read_file(MANUAL);
    assert_keys_are_in(manual, player_keys());
    struct loading loading = {&(struct read_options){0}, .purpose = FOR_DRAWING};
    struct problem *problem = problem_load(with_modes[_i], &loading);
    manual = strstr(manual, "\n.Sh MODES");
    if (problem->lesson->own_key)
        ASSERT_CONTAINS(manual,
                        format("\n.Ss %c: ", problem->lesson->own_key(problem).bindings[0].key));
    for (size_t i = 0; problem->lesson->modes[i]; i++) {
        const struct mode_type *type = problem->lesson->modes[i];
        if (type->opener.bindings[0].key == KEY_NONE)
            continue;
        const enum key opener = type->opener.bindings[0].key;
        const char *section = strstr(manual, format("\n.Ss %c: ", opener));
        ck_assert_msg(section, "the manual lacks the mode %s", type->name);
        /* What all modes share comes first, and their own keys lead back. */
        section =
            format("%.*s%.*s.It Ic \"\\&%c\"\n", (int)(strstr(manual, "\n.Ss") - manual), manual,
                   (int)(strstr(section + 1, "\n.Ss") - section + 1), section, opener);
        struct mode *mode = mode_new(type, problem, &loading.error);
        mode->cursor = 0;
        if (type->enter)
            type->enter(mode, NULL);
        assert_keys_are_in(section, mode->keys);
        if (mode->menu)
            type->act(mode, key_table_find(mode->keys, KEY_RETURN), NULL);
        assert_keys_are_in(section, mode->keys);
        mode_free(mode);
    }
    problem_free(problem);
}
END_TEST

void add_manual_tests(TCase *tests) {
    tcase_add_test(tests, every_command_and_option_has_help_and_is_in_the_manual);
    tcase_add_test(tests, the_manual_has_no_option_that_the_program_lacks);
    tcase_add_test(tests, every_lesson_and_mistake_is_in_the_manual);
    ADD_LOOP(tests, every_key_is_in_the_manual, with_modes);
}
