/* That what a mode points out stands out on a terminal. Its logic is tested in tests/player. */
#include "suites.h"
#include "support/screen.h"

START_TEST(a_click_shows_the_paths_in_their_towers_colours) {
    START(TOWERVIZ, JEDI);
    see("tick 0/9");
    type("g4\r");
    click(see("‹+›"));
    see_on("→", 214);
    see_on("←", 49);
    quit();
}
END_TEST

START_TEST(a_wrong_cell_is_red_and_crossed) {
    const char *path = JEDI;
    START(TOWERVIZ, "--mistake", "first-wins", path);
    see_on("✗J✗", 160);
    quit();
}
END_TEST

void add_highlights_tests(TCase *tests) {
    tcase_add_test(tests, a_click_shows_the_paths_in_their_towers_colours);
    tcase_add_test(tests, a_wrong_cell_is_red_and_crossed);
}
