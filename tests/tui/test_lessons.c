/* The lessons other than towers, on a pseudo-terminal. */
#include "suites.h"
#include "support/screen.h"

static void open_example(const char *name) {
    START(TOWERVIZ, format(MAPS "/%s", name));
    see("tick 0/");
}

START_TEST(a_graph_grows_by_layers_or_by_dequeues) {
    open_example("graph/friends.graph");
    see("Queue ‹Ann›");
    type("g2\r");
    see("Queue ‹Eve› ‹Fay›");
    see("✗ Fay");
    ck_assert_int_gt(see("▸‹Eve›").x, see("▸ Bob").x);
    type("u");
    see("step 4/9");
    see("✗ Fay");
    press(VTERM_KEY_LEFT);
    see_no("✗ Fay");
    see("Queue ‹Dee› ‹Eve› ‹Fay›");
    press(VTERM_KEY_END);
    see("Unreachable Jo Kit");
    quit();
}
END_TEST

START_TEST(a_crowded_layer_becomes_a_count_and_scrolls) {
    RUN_SHELL("{ echo start hub; seq -f 'hub -> n%.0f' 500; } > star.graph");
    START(TOWERVIZ, "star.graph");
    see("tick 0/2");
    press(VTERM_KEY_RIGHT);
    see("+486 more");
    see("▸‹n14›");
    press(VTERM_KEY_DOWN);
    see("▸‹n27›");
    quit();
}
END_TEST

START_TEST(the_last_tick_lights_the_loop_and_values_are_carried) {
    open_example("blackhole/short-way-back.blackhole");
    press(VTERM_KEY_END);
    see("Loop Tea → Leaf → Plant → Tea");
    ck_assert_int_eq(background_at(see("Plant ━")), background_at(see("[Tea]")));
    ck_assert_int_ne(background_at(see("Silk ─")), background_at(see("[Tea]")));
    type("o../units/furl\r");
    see("furlongs.units  Furlongs");
    type("g2\r");
    see("‹550 yard›");
    quit();
}
END_TEST

START_TEST(pegs_counts_repeats_and_replays_a_best_game) {
    open_example("pegs/top-hole.pegs");
    type("g3\r");
    see("35 new boards of 11 pegs");
    see("away 7 repeats");
    type("b");
    see("Best game");
    press(VTERM_KEY_PAGEDOWN);
    see("into 1, which leaves 13 pegs");
    press(VTERM_KEY_END);
    see("which leaves 1 peg.");
    quit();
}
END_TEST

START_TEST(a_cluster_goes_under_its_root_and_comes_back) {
    open_example("galactic/eight-colonies.galactic");
    press(VTERM_KEY_RIGHT);
    see("$20 + $15 - 2 × $5 = $25");
    ck_assert_int_gt(see("‹2›").y, see("‹1›  ").y);
    press(VTERM_KEY_LEFT);
    see("$20   $15");
    quit();
}
END_TEST

START_TEST(slices_stand_side_by_side_and_the_area_adds_up) {
    open_example("blobs/bubble.blobs");
    ck_assert_int_eq(see("z 0").y, see("z 2").y);
    press(VTERM_KEY_RIGHT);
    see("starts blob A, and adds 3");
    press(VTERM_KEY_END);
    see("2 blobs with area 210");
    quit();
}
END_TEST

void add_lessons_tests(TCase *tests) {
    tcase_add_test(tests, a_graph_grows_by_layers_or_by_dequeues);
    tcase_add_test(tests, a_crowded_layer_becomes_a_count_and_scrolls);
    tcase_add_test(tests, the_last_tick_lights_the_loop_and_values_are_carried);
    tcase_add_test(tests, pegs_counts_repeats_and_replays_a_best_game);
    tcase_add_test(tests, a_cluster_goes_under_its_root_and_comes_back);
    tcase_add_test(tests, slices_stand_side_by_side_and_the_area_adds_up);
}
