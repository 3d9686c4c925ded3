/* The editor, and that it never loses work, on a pseudo-terminal. The cursor starts at 2,1. */
#include "suites.h"
#include "support/screen.h"

#include <glob.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROSE "---\nTitle\nNotes\nmode: edit\n"
#define ORIGINAL "5\n3\nA....\n.....\n....B\n" PROSE
#define WALLED "5\n3\nA....\n..#..\n....B\n" PROSE

static void start_editing(void) {
    START(TOWERVIZ, write_file("m.txt", ORIGINAL));
    see("At 2,1 of 5x3");
}

static void draw_a_wall(void) {
    type("\r");
    see("m.txt*");
}

static void save_and_expect(const char *text) {
    type("s");
    see("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"), text);
    press(VTERM_KEY_HOME);
    see_no("Saved");
}

START_TEST(walls_towers_and_size_by_key) {
    start_editing();
    draw_a_wall();
    save_and_expect(WALLED);
    type("\r\t\t\rc塔\r");
    see("塔");
    type("v");
    press(VTERM_KEY_UP);
    press(VTERM_KEY_RIGHT);
    type("\r");
    save_and_expect("5\n3\nA..塔.\n.....\n....B\n" PROSE);
    type("c+\r");
    see("one visible character");
    type("\x7Fw4x4\r");
    save_and_expect("4\n4\nA...\n....\n....\n....\n" PROSE);
    type("zzzzzzzy");
    save_and_expect(WALLED);
    quit();
}
END_TEST

START_TEST(territories_follow_at_the_current_tick) {
    start_editing();
    press(VTERM_KEY_END);
    see("tick 3/3");
    see("the last 3 cells");
    draw_a_wall();
    see("the last 2 cells");
    type("z");
    see_no("m.txt*");
    see("the last 3 cells");
    quit();
}
END_TEST

START_TEST(a_drag_is_one_edit_and_can_move_a_tower) {
    start_editing();
    const struct point a = see("[A]");
    const struct point b = see("[B]");
    mouse_down((struct point){a.x, (a.y + b.y) / 2});
    mouse_move((struct point){b.x, (a.y + b.y) / 2});
    mouse_up();
    see("At 4,1");
    mouse_down(a);
    mouse_move((struct point){b.x, a.y});
    mouse_up();
    see("At 4,0");
    save_and_expect("5\n3\n....A\n#####\n....B\n" PROSE);
    type("zz");
    save_and_expect(ORIGINAL);
    quit();
}
END_TEST

START_TEST(it_asks_before_dropping_unsaved_work) {
    start_editing();
    draw_a_wall();
    press(VTERM_KEY_ESCAPE);
    see("q quit");
    for (const char *key = "qro]["; *key; key++) {
        type(format("%c", *key));
        see("unsaved changes");
        type("n");
        see_no("unsaved changes");
    }
    see("m.txt*");
    type("qy");
    ck_assert_int_eq(screen_end(), 0);
    ck_assert_str_eq(read_file("m.txt"), ORIGINAL);
    ck_assert(access(".state", F_OK) != 0);
}
END_TEST

START_TEST(it_asks_before_overwriting) {
    start_editing();
    draw_a_wall();
    write_file("m.txt", "changed");
    type("s");
    see("has changed on disk");
    type(format("nS%s\r", write_file("other.txt", "other")));
    see("other.txt exists already");
    ck_assert_str_eq(read_file("other.txt"), "other");
    type("y");
    see("Saved other.txt");
    ck_assert_str_eq(read_file("other.txt"), WALLED);
    ck_assert_str_eq(read_file("m.txt"), "changed");
    type("N2x1\r");
    see("new map*");
    type("snew.txt\r");
    see("Saved new.txt");
    ck_assert_str_eq(read_file("new.txt"), "2\n1\n..\n");
    quit();
}
END_TEST

START_TEST(it_asks_before_changing_a_files_form_and_keeps_links_and_modes) {
    ck_assert(chmod(write_file("real.csv", "A,,\n"), 0640) == 0 &&
              symlink("real.csv", "m.csv") == 0);
    START(TOWERVIZ, "m.csv");
    see("tick 0/2");
    type("e\rs");
    see("in another form");
    type("y");
    see("Saved");
    struct stat status;
    ck_assert_str_eq(read_file("real.csv"), "3\n1\nA#.\n");
    ck_assert(stat("real.csv", &status) == 0 && (status.st_mode & 0777) == 0640);
    quit();
}
END_TEST

START_TEST(a_failed_save_loses_nothing) {
    START("sh", "-c", "ulimit -f 0; exec \"$0\" \"$1\"", TOWERVIZ, write_file("m.txt", ORIGINAL));
    see("At 2,1");
    draw_a_wall();
    type("s");
    see("cannot write it: File too large");
    type("Sno/such/folder\r");
    see("cannot write it: No such file");
    see("m.txt*");
    ck_assert_str_eq(read_file("m.txt"), ORIGINAL);
    ck_assert_int_eq(glob(".towerviz*", 0, NULL, &(glob_t){0}), GLOB_NOMATCH);
    type("qy");
    ck_assert_int_eq(screen_end(), 0);
}
END_TEST

START_TEST(unsaved_work_survives_a_signal_and_is_mentioned_once) {
    start_editing();
    draw_a_wall();
    if (_i == 0) {
        screen_hang_up();
    } else {
        kill(screen_process(), SIGTERM);
        screen_end();
    }
    glob_t found;
    ck_assert(glob(".state/towerviz/unsaved-m-*.txt", 0, NULL, &found) == 0);
    ck_assert_str_eq(read_file(found.gl_pathv[0]), WALLED);
    globfree(&found);
    start_editing();
    see("unsaved work from last time");
    quit();
    start_editing();
    quit();
    ASSERT_LACKS(screen_text(), "unsaved");
}
END_TEST

START_TEST(added_towers_are_not_added_again_to_a_file_that_has_them) {
    START(TOWERVIZ, "--tower", "4,0", write_file("m.txt", ORIGINAL));
    see("At 2,1");
    draw_a_wall();
    save_and_expect("5\n3\nA...C\n..#..\n....B\n" PROSE);
    type("r");
    see("Reloaded");
    quit();
}
END_TEST

void add_editor_tests(TCase *tests) {
    tcase_add_test(tests, added_towers_are_not_added_again_to_a_file_that_has_them);
    tcase_add_test(tests, walls_towers_and_size_by_key);
    tcase_add_test(tests, territories_follow_at_the_current_tick);
    tcase_add_test(tests, a_drag_is_one_edit_and_can_move_a_tower);
    tcase_add_test(tests, it_asks_before_dropping_unsaved_work);
    tcase_add_test(tests, it_asks_before_overwriting);
    tcase_add_test(tests, it_asks_before_changing_a_files_form_and_keeps_links_and_modes);
    tcase_add_test(tests, a_failed_save_loses_nothing);
    tcase_add_loop_test(tests, unsaved_work_survives_a_signal_and_is_mentioned_once, 0, 2);
}
