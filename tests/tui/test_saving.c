/* The editor in the real program: the mouse, and that it never loses work. The cursor starts at
 * 2,1. */
#include "suites.h"
#include "support/screen.h"

#include <glob.h>
#include <signal.h>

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

START_TEST(a_drag_and_a_wide_character_reach_the_editor) {
    start_editing();
    resize(80, 14); /* so that the letters are characters */
    const struct point a = see("[A]");
    mouse_down(a);
    mouse_move((struct point){see("[B]").x, a.y});
    mouse_up();
    see("At 4,0");
    type("c塔\rs");
    see("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"), "5\n3\n....塔\n.....\n....B\n" PROSE);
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

/* Dragged to the right, the start comes beside the goal in the maze, and is joined to it in the
 * graph. */
static const struct {
    const char *name, *text, *before, *rescued;
} searched[] = {
    {"m.txt", "5\n2\nS....\n....E\n---\nlesson: path\n", "Path of 5 steps",
     ".state/towerviz/unsaved-m-*.path"},
    {"m.edges", "start S\ngoal E\nS -- x\nx -- E\nat S 0 0\nat x 1 1\nat E 2 0\n",
     "Path of 2 steps", ".state/towerviz/unsaved-m-*.graph"},
};

START_TEST(a_drag_on_a_maze_or_a_graph_survives_a_hang_up) {
    screen_start(
        _i == 0 ? 66 : 80, _i == 0 ? 18 : 24,
        (const char *const[]){TOWERVIZ, write_file(searched[_i].name, searched[_i].text), NULL});
    see("paused");
    type("e");
    see(searched[_i].before);
    const struct point goal = see("(E)");
    const struct point start = see("[S]");
    mouse_down(start);
    mouse_move((struct point){goal.x, start.y});
    mouse_up();
    see("Path of 1 step,");
    screen_hang_up();
    glob_t found;
    ck_assert(glob(searched[_i].rescued, 0, NULL, &found) == 0);
    ASSERT_CONTAINS(RUN("solve", found.gl_pathv[0]).out, "steps 1\n");
    globfree(&found);
}
END_TEST

START_TEST(a_saved_adjacency_list_gives_the_same_path) {
    START(TOWERVIZ, write_file("g.txt", "s: a\nb: a t\nc: a t\na: s c b\nt: b c\n"));
    see("g.txt");
    type("eh0\r");
    see("g.txt*");
    type("s\r");
    see("Saved g.graph");
    quit();
    ASSERT_CONTAINS(RUN("solve", "g.graph", "--to", "t").out, "path s a c t\n");
}
END_TEST

static const struct {
    const char *name, *text, *from, *to, *edit, *path;
} redirected[] = {
    {"g.graph", "start a\nat a 0 0\nat b 1 0\nat c 2 0\na -- b\nb -- c\ngoal c\n", "c", "b",
     "eh0\r", "path a b c\n"},
    {"m.path", "3\n1\nS.E\n", "2,0", "0,0", "e5", "path 0,0 1,0 2,0\n"},
};

START_TEST(a_saved_or_rescued_file_keeps_its_own_start_and_goal) {
    const char *name = write_file(redirected[_i].name, redirected[_i].text);
    START(TOWERVIZ, name, "--from", redirected[_i].from, "--to", redirected[_i].to);
    see(name);
    type(redirected[_i].edit);
    see(format("%s*", name));
    type("s");
    see(format("Saved %s", name));
    ASSERT_CONTAINS(RUN("solve", name).out, redirected[_i].path);
    type("z");
    see(format("%s*", name));
    screen_hang_up();
    ASSERT_CONTAINS(RUN_SHELL("$0 solve .state/towerviz/unsaved-*h").out, redirected[_i].path);
}
END_TEST

void add_saving_tests(TCase *tests) {
    tcase_add_test(tests, a_drag_and_a_wide_character_reach_the_editor);
    ADD_LOOP(tests, a_drag_on_a_maze_or_a_graph_survives_a_hang_up, searched);
    tcase_add_test(tests, a_saved_adjacency_list_gives_the_same_path);
    ADD_LOOP(tests, a_saved_or_rescued_file_keeps_its_own_start_and_goal, redirected);
    tcase_add_test(tests, a_failed_save_loses_nothing);
    tcase_add_loop_test(tests, unsaved_work_survives_a_signal_and_is_mentioned_once, 0, 2);
}
