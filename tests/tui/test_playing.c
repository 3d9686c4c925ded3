/* What a teacher does in front of a class, on a pseudo-terminal. */
#include "suites.h"
#include "support/screen.h"

#include <sys/stat.h>

static const char *const jedi = JEDI;

START_TEST(tick_4_shows_towers_frontier_ties_and_panels) {
    START(TOWERVIZ, jedi);
    see("jedi.txt  Four towers share one base");
    see("paused  tick 0/9");
    see("CodinGame");
    type("g4\r");
    see("tick 4/9");
    see_on("[J]", 94);
    see_on("[E]", 53);
    see_on("[D]", 29);
    see_on("[I]", 25);
    see_on("‹D›", 49);
    const struct point tie = see_on("‹╋›", 231);
    see_at((struct point){tie.x + 1, 1}, "5");
    see_at((struct point){1, tie.y}, "2");
    see("4,5         6     19");
    see("E  stopped after tick 1");
    see("+  5,2 5,8");
    see("reached now");
    see("Tick 4: 14 cells are reached.");
    quit();
}
END_TEST

START_TEST(keys_step_rewind_and_jump) {
    static const struct {
        VTermKey key;
        int tick;
    } moves[] = {{VTERM_KEY_RIGHT, 1},  {VTERM_KEY_PAGEDOWN, 2}, {VTERM_KEY_LEFT, 1},
                 {VTERM_KEY_PAGEUP, 0}, {VTERM_KEY_LEFT, 0},     {VTERM_KEY_END, 9},
                 {VTERM_KEY_RIGHT, 9},  {VTERM_KEY_LEFT, 8},     {VTERM_KEY_HOME, 0}};
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        press(moves[i].key);
        see(format("tick %d/9", moves[i].tick));
    }
    press(VTERM_KEY_RIGHT);
    see("‹D›");
    press(VTERM_KEY_LEFT);
    see_no("‹D›");
    type("gx\r");
    see("'x' is not a tick");
    type("g99\r");
    see("tick 9/9");
    quit();
}
END_TEST

START_TEST(space_plays_to_the_end) {
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    type("<<< ");
    see("playing 0.25/s");
    type(">>>>>>>>");
    see("paused  tick 9/9");
    quit();
}
END_TEST

START_TEST(the_timeline_takes_clicks_and_drags) {
    START(TOWERVIZ, jedi);
    const struct point knob = see("●");
    click((struct point){knob.x + 25, knob.y});
    see("tick 3/9");
    mouse_down(knob);
    see("tick 0/9");
    mouse_move((struct point){79, knob.y - 3});
    see("tick 9/9");
    mouse_up();
    quit();
}
END_TEST

START_TEST(help_notes_and_the_map_alone) {
    START(TOWERVIZ, jedi);
    see("territory");
    type("?");
    see("go to a tick");
    see("this help");
    press(VTERM_KEY_ESCAPE);
    see_no("go to a tick");
    see("territory");
    type("f");
    see_no("territory");
    type("n");
    see("CodinGame");
    type("nf");
    see("territory");
    quit();
}
END_TEST

START_TEST(two_towers_with_one_id_have_two_colours) {
    START(TOWERVIZ, write_file("m.txt", "3\n6\nA.A\n###\n###\n###\n###\n###\n"));
    see("tick 0/1");
    press(VTERM_KEY_RIGHT);
    see_on("╋", 231);
    see_on("[A]", 94);
    see_on("[A]", 53);
    quit();
}
END_TEST

static void write_folder(void) {
    write_file("1.txt", "2\n1\nA.\n");
    write_file("2.txt", "3\n2\nA..\n");
    write_file("10.txt", "4\n1\nA...\n---\nThe tenth\n");
    write_file("picture.png", "");
    ck_assert(mkdir("more", 0700) == 0);
    write_file("more/q.txt", "5\n1\nA....\n");
}

START_TEST(brackets_walk_the_folder_past_a_bad_file) {
    write_folder();
    START(TOWERVIZ, "1.txt");
    see("tick 0/1");
    type("]");
    see("2.txt:4: rows are missing");
    see("tick 0/1");
    type("]");
    see("The tenth");
    type("]");
    see("tick 0/1");
    type("[");
    see("tick 0/3");
    quit();
}
END_TEST

START_TEST(brackets_walk_the_files_and_folders_named) {
    write_folder();
    START(TOWERVIZ, "2.txt", "10.txt", "more");
    see("2.txt:4: rows are missing");
    see("The tenth");
    type("]");
    see("q.txt");
    quit();
}
END_TEST

START_TEST(reload_keeps_the_tick_and_survives_a_deleted_file) {
    START(TOWERVIZ, write_file("m.txt", "3\n1\nA..\n"));
    see("tick 0/2");
    write_file("m.txt", "5\n1\nA....\n");
    type("g1\rr");
    see("tick 1/4");
    remove("m.txt");
    type("r");
    see("m.txt: cannot open it");
    press(VTERM_KEY_RIGHT);
    see("tick 2/4");
    quit();
}
END_TEST

START_TEST(the_picker_filters_previews_browses_and_takes_a_path) {
    write_folder();
    START(TOWERVIZ, "1.txt");
    see("tick 0/1");
    type("o");
    see("2.txt");
    type("10");
    see_no("2.txt");
    see("The tenth");
    see("4x1, 3 ticks");
    type("\x7F\x7Fmo\r");
    see("› q.txt");
    type("q\r");
    see("tick 0/4");
    type("o../2.txt\r");
    see_on("2.txt:4: rows are missing", 88);
    press(VTERM_KEY_ESCAPE);
    see("tick 0/4");
    type(format("o%s\r", jedi));
    see("tick 0/9");
    quit();
}
END_TEST

START_TEST(with_no_file_the_picker_offers_the_bundled_maps) {
    START(TOWERVIZ);
    see("Lecture 1");
    type("jed");
    const struct point entry = see("jedi.txt");
    click(entry);
    see("Four towers share one base");
    click(entry);
    see("tick 0/9");
    quit();
}
END_TEST

START_TEST(wide_and_composed_ids_stay_in_their_columns) {
    START(TOWERVIZ, write_file("m.txt", "6\n2\n塔e\u0301👩\u200D🏫★.A\n.....B\n---\n\033[31mT\n"));
    see("[塔]");
    see("[é]");
    see("?[31mT");
    ck_assert_int_eq(see("[A]").x, see("[B]").x);
    quit();
}
END_TEST

START_TEST(what_was_guessed_is_said_in_the_player_and_after_it) {
    START(TOWERVIZ, write_file("m.txt", "A.B\n"));
    see("no sizes: read as 3x1 with 2 towers");
    quit();
    see("towerviz: m.txt: no sizes");
}
END_TEST

void add_playing_tests(TCase *tests) {
    tcase_add_test(tests, tick_4_shows_towers_frontier_ties_and_panels);
    tcase_add_test(tests, keys_step_rewind_and_jump);
    tcase_add_test(tests, space_plays_to_the_end);
    tcase_add_test(tests, the_timeline_takes_clicks_and_drags);
    tcase_add_test(tests, help_notes_and_the_map_alone);
    tcase_add_test(tests, two_towers_with_one_id_have_two_colours);
    tcase_add_test(tests, brackets_walk_the_folder_past_a_bad_file);
    tcase_add_test(tests, brackets_walk_the_files_and_folders_named);
    tcase_add_test(tests, reload_keeps_the_tick_and_survives_a_deleted_file);
    tcase_add_test(tests, the_picker_filters_previews_browses_and_takes_a_path);
    tcase_add_test(tests, with_no_file_the_picker_offers_the_bundled_maps);
    tcase_add_test(tests, wide_and_composed_ids_stay_in_their_columns);
    tcase_add_test(tests, what_was_guessed_is_said_in_the_player_and_after_it);
}
