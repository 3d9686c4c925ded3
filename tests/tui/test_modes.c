/* Why, overlays, the queue, predict and mistakes, on a pseudo-terminal. */
#include "suites.h"
#include "support/screen.h"

static const char *const jedi = JEDI;

static void escape(void) {
    press(VTERM_KEY_ESCAPE);
    see("q quit");
}

START_TEST(every_mode_is_in_help_has_its_keys_steps_and_is_left_with_escape) {
    static const char *const themes[] = {"dark", "light", "mono"};
    static const struct {
        const char *keys, *help, *hint;
    } modes[] = {{"i", "why is this cell so?", "arrows move"},
                 {"d", "distances and overlays", "d next overlay"},
                 {"u", "the queue, step by step", "l mark late"},
                 {"p", "predict, then reveal", "tab whose"},
                 {"m\r", "mistakes beside right", "m another"},
                 {"e", "edit the map", "tab brush"}};
    START(TOWERVIZ, "--theme", themes[_i], jedi);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        see("q quit");
        type("?");
        see(modes[i].help);
        type(format("?%sg2\r", modes[i].keys));
        see(modes[i].hint);
        see("tick 2/9");
        press(VTERM_KEY_PAGEDOWN);
        if (*modes[i].keys == 'p')
            press(VTERM_KEY_PAGEDOWN);
        see("tick 3/9");
        escape();
        see("tick 3/9");
    }
    quit();
}
END_TEST

START_TEST(why_by_click_and_by_cursor) {
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\r");
    click(see("‹+›"));
    see("5,2: + at tick 4");
    see("J  at 4,5, 4 steps");
    see("D  at 6,5, 4 steps");
    see("E  at 5,5, 5 steps");
    see_on("→", 220);
    see_on("←", 37);
    press(VTERM_KEY_UP);
    see("5,1: # is a wall");
    press(VTERM_KEY_UP);
    press(VTERM_KEY_LEFT);
    press(VTERM_KEY_LEFT);
    see("3,0 is sealed off");
    quit();
}
END_TEST

START_TEST(overlays_show_distances_parents_and_one_territory) {
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\rd");
    see("‹4›  3   2   1   1   1");
    type("d");
    see("‹→›  →   →   ↓   ↓   ↓");
    see("[D]");
    type("d");
    see_no("[D]");
    see("J at 4,5 holds 19 cells");
    type("\t\t");
    see("[D]");
    type("d");
    see("q quit");
    quit();
}
END_TEST

START_TEST(the_queue_keeps_the_place_and_lights_the_code) {
    START(TOWERVIZ, write_file("m.txt", "3\n2\nA.B\n#.#\n"));
    see("tick 0/2");
    type("u");
    see("step 0/4  tick 0/2");
    see("A 0,0 B 2,0");
    press(VTERM_KEY_PAGEDOWN);
    see("Taken out: A 0,0");
    see("up    edge     down  wall");
    see("right claimed");
    see("then tick 1");
    see_on("mark(n); queue.push(n)", 25);
    press(VTERM_KEY_PAGEDOWN);
    see("left  tie");
    see_on("rival_now", 25);
    see_on("mark(n); queue.push(n)", 233);
    press(VTERM_KEY_PAGEUP);
    see("A 1,0");
    type("u");
    see("paused  tick 1/2");
    type("u");
    see("step 2/4  tick 1/2");
    type("l");
    see("step 4/6");
    see("too late");
    quit();
}
END_TEST

START_TEST(predict_asks_reveals_and_scores) {
    START(TOWERVIZ,
          write_file("m.txt", "5\n3\n.....\n.A.B.\n#####\n---\nTitle\nThe middle is a tie\n"));
    see("The middle is a tie");
    type("p");
    see_no("middle");
    press(VTERM_KEY_PAGEDOWN);
    see("Which cells will tick 1 reach");
    type("\t\t\r");
    see("(+)");
    press(VTERM_KEY_UP);
    type("\t\r");
    see("(A)");
    see("Score: 0 of 0");
    ASSERT_LACKS(screen_text(), "‹");
    press(VTERM_KEY_PAGEDOWN);
    see("✓1 right ?4 missed ✗1 wrong");
    ck_assert_int_gt(see_on("✗ ", 196).y, see("▸").y); /* the cursor is on the wrong mark */
    see("Score: 1 of 6");
    see("Not A: 2,0 is more than 1 step");
    see("Missed: A alone reaches");
    press(VTERM_KEY_PAGEDOWN);
    press(VTERM_KEY_PAGEDOWN);
    see("tick 2/2");
    see("Score: 1 of 6");
    quit();
}
END_TEST

START_TEST(a_mistake_runs_beside_the_right_search_or_on_a_small_map) {
    START(TOWERVIZ, "--mistake", "first-wins", jedi);
    see("tick 4/9");
    see("first-wins ✗ 2 differ");
    see_on("✗J✗", 196);
    see("The code knows no ties");
    press(VTERM_KEY_HOME);
    see_no("✗");
    type("j");
    see("tick 4/9");
    type("m");
    see("not here");
    press(VTERM_KEY_DOWN);
    type("\r");
    see("On this map same-id gives the right answer");
    type("\r");
    see("tick 1/1");
    see("same-id ✗ 1");
    escape();
    see("tick 1/9");
    quit();
}
END_TEST

void add_modes_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_mode_is_in_help_has_its_keys_steps_and_is_left_with_escape, 0,
                        3);
    tcase_add_test(tests, why_by_click_and_by_cursor);
    tcase_add_test(tests, overlays_show_distances_parents_and_one_territory);
    tcase_add_test(tests, the_queue_keeps_the_place_and_lights_the_code);
    tcase_add_test(tests, predict_asks_reveals_and_scores);
    tcase_add_test(tests, a_mistake_runs_beside_the_right_search_or_on_a_small_map);
}
