/* Problems that come from memory, and pictures that leave the player. */
#include "suites.h"
#include "support/player.h"

START_TEST(text_has_nothing_to_do_with_a_file_of_its_name) {
    write_file("m.txt", "2\n1\nZ.\n");
    struct player *player = open_text("m.txt", "3\n1\nA..\n");
    keys("r");
    ASSERT_SHOWS("no file to read again");
    ck_assert(!player_open_text(player, "m.txt", (struct span){0}, &(struct error){0}));
    ck_assert_str_eq(tile_of_cell(0, 0).label, "A");
    keys("e\rsm.txt\r");
    ASSERT_SHOWS("m.txt exists already");
    keys("yr");
    ASSERT_SHOWS("Reloaded");
}
END_TEST

START_TEST(bad_text_names_its_line_and_leaves_the_problem_open) {
    struct player *player = open_text("m.txt", "3\n1\nA..\n");
    struct error error;
    ck_assert(!player_open_text(player, "g.graph", span_of("start a\na ->\n"), &error));
    ASSERT_CONTAINS(error.message.text, "g.graph:2");
    key(KEY_TO_END);
    ASSERT_SHOWS("tick 2/2");
}
END_TEST

START_TEST(text_replaces_the_folder_the_picker_and_any_question) {
    struct player *player = open_path(MAPS "/course");
    keys(_i == 0 ? "o" : "g");
    ck_assert(player_open_text(player, "m.txt", span_of("2\n1\nA.\n"), &(struct error){0}));
    key(KEY_ARROW_RIGHT);
    key(KEY_ARROW_RIGHT);
    ASSERT_SHOWS("m.txt");
    ASSERT_SHOWS("tick 1/1");
}
END_TEST

static bool save_with_a_warning(const struct scene *scene, enum theme theme, const char *path,
                                struct warnings *notes, struct error *error) {
    (void)scene, (void)theme, (void)path, (void)error;
    warnings_add(notes, "no font has U+5854");
    return true;
}

START_TEST(a_saved_pictures_warning_is_shown) {
    open_with((struct player_setup){.save_picture = save_with_a_warning}, JEDI);
    keys("x\r");
    ASSERT_SHOWS("Saved jedi-tick0.png");
    ASSERT_SHOWS("no font has U+5854");
}
END_TEST

START_TEST(a_menu_says_that_it_makes_no_picture) {
    open_with((struct player_setup){.save_picture = save_with_a_warning}, JEDI);
    keys("mx");
    ASSERT_SHOWS("A picture cannot be saved from here");
}
END_TEST

void add_documents_tests(TCase *tests) {
    tcase_add_test(tests, text_has_nothing_to_do_with_a_file_of_its_name);
    tcase_add_test(tests, bad_text_names_its_line_and_leaves_the_problem_open);
    tcase_add_loop_test(tests, text_replaces_the_folder_the_picker_and_any_question, 0, 2);
    tcase_add_test(tests, a_saved_pictures_warning_is_shown);
    tcase_add_test(tests, a_menu_says_that_it_makes_no_picture);
}
