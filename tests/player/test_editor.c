/* The editor, and that it never loses work. The cursor starts at 2,1. */
#include "suites.h"
#include "support/player.h"

#include <sys/stat.h>
#include <unistd.h>

#define PROSE "---\nTitle\nNotes\nmode: edit\n"
#define ORIGINAL "5\n3\nA....\n.....\n....B\n" PROSE
#define WALLED "5\n3\nA....\n..#..\n....B\n" PROSE

static struct player *start_editing(void) {
    struct player *player = open_path(write_file("m.txt", ORIGINAL));
    ASSERT_SHOWS("At 2,1 of 5x3");
    return player;
}

static void draw_a_wall(void) {
    keys("\r");
    ASSERT_SHOWS("m.txt*");
}

static void save_and_expect(const char *text) {
    keys("s");
    ASSERT_SHOWS("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"), text);
    key(KEY_TO_START);
    ASSERT_HIDES("Saved");
}

START_TEST(walls_towers_and_size_by_key) {
    start_editing();
    draw_a_wall();
    save_and_expect(WALLED);
    keys("\r\t\t\rc塔\r");
    ASSERT_SHOWS("塔");
    keys("v");
    key(KEY_ARROW_UP);
    key(KEY_ARROW_RIGHT);
    keys("\r");
    save_and_expect("5\n3\nA..塔.\n.....\n....B\n" PROSE);
    keys("c+\r");
    ASSERT_SHOWS("one visible character");
    keys("\bw4x4\r");
    save_and_expect("4\n4\nA...\n....\n....\n....\n" PROSE);
    keys("zzzzzzzy");
    save_and_expect(WALLED);
}
END_TEST

START_TEST(territories_follow_at_the_current_tick) {
    start_editing();
    key(KEY_TO_END);
    ASSERT_SHOWS("tick 3/3");
    ASSERT_SHOWS("the last 3 cells");
    draw_a_wall();
    ASSERT_SHOWS("the last 2 cells");
    keys("z");
    ASSERT_HIDES("m.txt*");
    ASSERT_SHOWS("the last 3 cells");
}
END_TEST

static void drag(struct point from, struct point to) {
    mouse(EVENT_PRESS, from);
    mouse(EVENT_DRAG, to);
    mouse(EVENT_RELEASE, to);
}

START_TEST(a_drag_is_one_edit_and_can_move_a_tower) {
    start_editing();
    drag(where_is_cell(0, 1), where_is_cell(4, 1));
    ASSERT_SHOWS("At 4,1");
    drag(where_is_cell(0, 0), where_is_cell(4, 0));
    ASSERT_SHOWS("At 4,0");
    save_and_expect("5\n3\n....A\n#####\n....B\n" PROSE);
    keys("zz");
    save_and_expect(ORIGINAL);
}
END_TEST

START_TEST(it_asks_before_dropping_unsaved_work) {
    const struct player *player = start_editing();
    draw_a_wall();
    key(KEY_ESCAPE);
    ASSERT_SHOWS("q quit");
    for (const char *typed = "qro]["; *typed; typed++) {
        keys(format("%c", *typed));
        ASSERT_SHOWS("unsaved changes");
        keys("n");
        ASSERT_HIDES("unsaved changes");
    }
    ASSERT_SHOWS("m.txt*");
    keys("qy");
    ck_assert(player_has_quit(player));
    ck_assert_str_eq(read_file("m.txt"), ORIGINAL);
    ck_assert_str_eq(player_rescue(player).text, "");
}
END_TEST

START_TEST(it_asks_before_overwriting) {
    start_editing();
    draw_a_wall();
    write_file("m.txt", "changed");
    keys("s");
    ASSERT_SHOWS("has changed on disk");
    keys(format("nS%s\r", write_file("other.txt", "other")));
    ASSERT_SHOWS("other.txt exists already");
    ck_assert_str_eq(read_file("other.txt"), "other");
    keys("y");
    ASSERT_SHOWS("Saved other.txt");
    ck_assert_str_eq(read_file("other.txt"), WALLED);
    ck_assert_str_eq(read_file("m.txt"), "changed");
    keys("N2x1\r");
    ASSERT_SHOWS("new map*");
    keys("snew.txt\r");
    ASSERT_SHOWS("Saved new.txt");
    ck_assert_str_eq(read_file("new.txt"), "2\n1\n..\n");
}
END_TEST

START_TEST(it_asks_before_changing_a_files_form_and_keeps_links_and_modes) {
    ck_assert(chmod(write_file("real.csv", "A,,\n"), 0640) == 0 &&
              symlink("real.csv", "m.csv") == 0);
    open_path("m.csv");
    ASSERT_SHOWS("tick 0/2");
    keys("e\rs");
    ASSERT_SHOWS("in another form");
    keys("y");
    ASSERT_SHOWS("Saved");
    struct stat status;
    ck_assert_str_eq(read_file("real.csv"), "3\n1\nA#.\n");
    ck_assert(stat("real.csv", &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(added_towers_are_not_added_again_to_a_file_that_has_them) {
    const struct read_options options = {.towers = {(const char *[]){"4,0"}, 1}};
    open_with((struct player_setup){.options = &options}, write_file("m.txt", ORIGINAL));
    ASSERT_SHOWS("At 2,1");
    draw_a_wall();
    save_and_expect("5\n3\nA...C\n..#..\n....B\n" PROSE);
    keys("r");
    ASSERT_SHOWS("Reloaded");
}
END_TEST

void add_editor_tests(TCase *tests) {
    tcase_add_test(tests, walls_towers_and_size_by_key);
    tcase_add_test(tests, territories_follow_at_the_current_tick);
    tcase_add_test(tests, a_drag_is_one_edit_and_can_move_a_tower);
    tcase_add_test(tests, it_asks_before_dropping_unsaved_work);
    tcase_add_test(tests, it_asks_before_overwriting);
    tcase_add_test(tests, it_asks_before_changing_a_files_form_and_keeps_links_and_modes);
    tcase_add_test(tests, added_towers_are_not_added_again_to_a_file_that_has_them);
}
