/* What stands out on a terminal: edges, large letters, paths and regions. */
#include "suites.h"
#include "support/screen.h"

enum {
    TIE_COLOUR = 231
};

START_TEST(a_click_shows_the_paths_as_lines) {
    START(TOWERVIZ, JEDI);
    see("tick 0/9");
    type("g4\r");
    click(see("‹╋›"));
    see("arrows move");
    const struct point arrow = see_on("↑", TIE_COLOUR);
    see_at((struct point){arrow.x, arrow.y + 1}, "┃");
    see_on("←", TIE_COLOUR);
    quit();
}
END_TEST

START_TEST(cells_that_differ_keep_their_marks_within_one_outline) {
    const char *path = write_file("m.txt", "10\n10\nA........B\n..........\n"
                                           "##########\n##########\n##########\n##########\n#######"
                                           "###\n##########\n##########\n##########\n");
    START(TOWERVIZ, "--mistake", "stack", path);
    see("Correct");
    press(VTERM_KEY_END);
    see("▌B▂▂B▂▂B▂▂B▂▂B▐");
    quit();
}
END_TEST

START_TEST(cells_have_edges_but_walls_have_none_and_letters_are_level_with_the_rulers) {
    screen_start(80, 14,
                 (const char *const[]){
                     TOWERVIZ, write_file("m.txt", "4\n4\nA...\n....\n##..\n##..\n"), NULL});
    see("tick 0/6");
    press(VTERM_KEY_END);
    const struct point row = see("1  A ▕ A ▕ A ▕ A ");
    see_at((struct point){row.x + 2, row.y - 1}, "   ▕   ▕   ▕    ");
    see_at((struct point){row.x + 2, row.y + 2}, "       ");
    see_at((struct point){row.x + 2, row.y + 3}, "       ");
    quit();
}
END_TEST

static const char *const locales[] = {"LC_ALL=C.UTF-8", "LC_ALL=C"};

START_TEST(a_path_hides_no_cost) {
    START("/usr/bin/env", locales[_i], TOWERVIZ,
          write_file("m.path", "9\n3\n#########\nS.5.9.7.E\n#########\n"));
    see("tick 0/");
    press(VTERM_KEY_END);
    see("cost 26");
    const struct point five = see("+5");
    ck_assert(five.x < see("+9").x && see("+9").x < see("+7").x);
    quit();
}
END_TEST

void add_highlights_tests(TCase *tests) {
    ADD_LOOP(tests, a_path_hides_no_cost, locales);
    tcase_add_test(tests, a_click_shows_the_paths_as_lines);
    tcase_add_test(tests, cells_that_differ_keep_their_marks_within_one_outline);
    tcase_add_test(tests,
                   cells_have_edges_but_walls_have_none_and_letters_are_level_with_the_rulers);
}
