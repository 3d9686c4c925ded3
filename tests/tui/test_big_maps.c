/* Zooming, panning, long tables and slow loads. */
#include "suites.h"
#include "support/screen.h"

#include <sys/stat.h>

static const char *open_map(int side) {
    const char *row = format("%s\n", repeat(".", (size_t)side));
    return write_file("big.txt", format("%d\n%d\n%s", side, side, repeat(row, (size_t)side)));
}

START_TEST(a_big_map_opens_in_half_blocks_and_zooms_and_pans_by_key) {
    START(TOWERVIZ, open_map(300), "--tower", "100,150", "--tower", "200,150");
    see("1:9  paused");
    type("g80\r");
    see("▀");
    see_on("  ", 214);
    type("+++++");
    see_no("1:");
    see(" A  +  B ");
    type("-----");
    see("1:9  paused");
    type("+");
    see("1:8");
    type("+");
    see("1:4");
    for (int i = 0; i < 9; i++) {
        press_shifted(VTERM_KEY_LEFT);
        press_shifted(VTERM_KEY_UP);
    }
    see(" 0,0 to ");
    press_shifted(VTERM_KEY_RIGHT);
    see(" 40,0 to ");
    quit();
}
END_TEST

START_TEST(the_wheel_zooms_at_the_pointer_and_a_drag_pans) {
    START(TOWERVIZ, open_map(300), "--tower", "40,60,Q");
    const struct point tower = see_on("Q", 214);
    for (int i = 0; i < 2; i++)
        wheel(tower, true);
    see("1:4");
    mouse_down((struct point){10, 5});
    mouse_move((struct point){45, 20});
    mouse_up();
    see(" 0,0 to ");
    mouse_down((struct point){20, 10});
    mouse_move((struct point){15, 9});
    see(" 20,8 to ");
    mouse_up();
    quit();
}
END_TEST

START_TEST(the_table_pages_through_thousands_of_towers) {
    START(TOWERVIZ, open_map(300), "--towers", "5000");
    see("1-12 of 5000");
    press(VTERM_KEY_DOWN);
    see("13-24 of 5000");
    wheel((struct point){70, 5}, true);
    see("1-12 of 5000");
    quit();
}
END_TEST

START_TEST(a_slow_load_shows_progress_and_can_be_cancelled) {
    const char *jedi = JEDI;
    ck_assert(mkfifo("silent", 0600) == 0);
    START(TOWERVIZ, jedi, "silent");
    see("tick 0/9");
    type("g2\r]");
    see("Loading silent");
    press(VTERM_KEY_ESCAPE);
    see("silent: cancelled");
    see("tick 2/9");
    quit();
}
END_TEST

void add_big_maps_tests(TCase *tests) {
    tcase_add_test(tests, a_big_map_opens_in_half_blocks_and_zooms_and_pans_by_key);
    tcase_add_test(tests, the_wheel_zooms_at_the_pointer_and_a_drag_pans);
    tcase_add_test(tests, the_table_pages_through_thousands_of_towers);
    tcase_add_test(tests, a_slow_load_shows_progress_and_can_be_cancelled);
}
