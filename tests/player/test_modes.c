/* Why, overlays, the queue, predict and mistakes. */
#include "suites.h"
#include "support/player.h"

static void escape(void) {
    key(KEY_ESCAPE);
    ASSERT_SHOWS("q quit");
}

START_TEST(every_mode_is_in_help_has_its_keys_steps_and_is_left_with_escape) {
    static const struct {
        const char *keys, *help, *hint;
    } modes[] = {{"i", "why is this one so?", "arrows move"},
                 {"d", "distances and overlays", "d next overlay"},
                 {"u", "the code, step by step", "l mark late"},
                 {"p", "predict, then reveal", "tab whose"},
                 {"m\r", "mistakes beside correct", "m another"},
                 {"e", "edit the map", "tab brush"}};
    open_path(JEDI);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        ASSERT_SHOWS("q quit");
        keys("?");
        ASSERT_SHOWS(modes[i].help);
        keys(format("?%sg2\r", modes[i].keys));
        ASSERT_SHOWS(modes[i].hint);
        ASSERT_SHOWS("tick 2/9");
        key(KEY_PAGE_DOWN);
        if (*modes[i].keys == 'p')
            key(KEY_PAGE_DOWN);
        ASSERT_SHOWS("tick 3/9");
        escape();
        ASSERT_SHOWS("tick 3/9");
    }
}
END_TEST

START_TEST(why_by_click_and_by_cursor) {
    open_path(JEDI);
    ASSERT_SHOWS("tick 0/9");
    keys("g4\r");
    click_at(where_is_cell(5, 2));
    ASSERT_SHOWS("5,2: + at tick 4");
    ASSERT_SHOWS("J  at 4,5, 4 steps");
    ASSERT_SHOWS("D  at 6,5, 4 steps");
    ASSERT_SHOWS("E  at 5,5, 5 steps");
    ck_assert_int_eq(tile_of_cell(5, 2).outline, OUTLINE_CURSOR);
    ck_assert_str_eq(tile_of_cell(4, 2).label, "→");
    ck_assert_str_eq(tile_of_cell(6, 4).label, "↑");
    key(KEY_ARROW_UP);
    ASSERT_SHOWS("5,1: # is a wall");
    key(KEY_ARROW_UP);
    key(KEY_ARROW_LEFT);
    key(KEY_ARROW_LEFT);
    ASSERT_SHOWS("3,0 is sealed off");
}
END_TEST

START_TEST(overlays_show_distances_parents_and_one_territory) {
    open_path(JEDI);
    ASSERT_SHOWS("tick 0/9");
    keys("g4\rd");
    ASSERT_SHOWS("‹4›  3   2   1   1   1");
    keys("d");
    ASSERT_SHOWS("‹→›  →   →   ↓   ↓   ↓");
    ASSERT_SHOWS("[D]");
    keys("d");
    ASSERT_HIDES("[D]");
    ASSERT_SHOWS("J at 4,5 holds 19 cells");
    keys("\t\t");
    ASSERT_SHOWS("[D]");
    keys("d");
    ASSERT_SHOWS("q quit");
}
END_TEST

START_TEST(the_queue_keeps_the_place) {
    open_text("m.txt", "3\n2\nA.B\n#.#\n");
    ASSERT_SHOWS("tick 0/2");
    keys("u");
    ASSERT_SHOWS("step 0/4  tick 0/2");
    ASSERT_SHOWS("0,0 2,0");
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("0,0 leaves the queue. 1,0 joins it at distance 1.");
    ASSERT_SHOWS("2,0 │ 1,0");
    key(KEY_PAGE_DOWN);
    ck_assert_str_eq(tile_of_cell(1, 0).label, "+");
    key(KEY_PAGE_UP);
    ck_assert_str_eq(tile_of_cell(1, 0).label, "A");
    keys("u");
    ASSERT_SHOWS("paused  tick 1/2");
    keys("u");
    ASSERT_SHOWS("step 2/4  tick 1/2");
    keys("l");
    ASSERT_SHOWS("step 2/6");
    ASSERT_SHOWS("too late");
}
END_TEST

START_TEST(predict_asks_reveals_and_scores) {
    open_text("m.txt", "5\n3\n.....\n.A.B.\n#####\n---\nTitle\nThe middle is a tie\n");
    ASSERT_SHOWS("The middle is a tie");
    keys("p");
    ASSERT_HIDES("middle");
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("Which cells will tick 1 reach");
    keys("\t\t\r");
    ASSERT_SHOWS("(+)");
    key(KEY_ARROW_UP);
    keys("\t\r");
    ASSERT_SHOWS("(A)");
    ASSERT_SHOWS("Score: 0 of 0");
    ASSERT_LACKS(drawn_text(), "‹");
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("✓1 right ?4 missed ✗1 wrong");
    ck_assert_int_eq(tile_of_cell(2, 0).under_cursor, OUTLINE_WRONG);
    ASSERT_SHOWS("Score: 1 of 6");
    ASSERT_SHOWS("Not A: 2,0 is more than 1 step");
    ASSERT_SHOWS("Missed: A alone reaches");
    key(KEY_PAGE_DOWN);
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("tick 2/2");
    ASSERT_SHOWS("Score: 1 of 6");
}
END_TEST

static int count_marked_wrong(void) {
    const struct scene *scene = drawn_scene();
    int count = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
        for (int i = 0; item->kind == ITEM_GRID && i < item->grid.columns * item->grid.rows; i++)
            count += item->grid.tiles[i].outline == OUTLINE_DIFFERS;
    return count;
}

START_TEST(the_menu_of_mistakes_has_a_sentence) {
    struct player *player = open_path(JEDI);
    keys("m");
    ASSERT_CONTAINS(player_sentence(player).text, "The code knows no ties");
}
END_TEST

START_TEST(a_mistake_runs_beside_the_right_search_or_on_a_small_map) {
    open_with((struct player_setup){.mode = "mistakes", .mode_argument = "first-wins"}, JEDI);
    ASSERT_SHOWS("tick 4/9");
    ASSERT_SHOWS("first-wins ✗ 2 differ");
    ck_assert_int_eq(count_marked_wrong(), 2);
    ASSERT_SHOWS("the code gave 5,2 to J. It should have made it a tie.");
    key(KEY_TO_START);
    ck_assert_int_eq(count_marked_wrong(), 0);
    keys("j");
    ASSERT_SHOWS("tick 4/9");
    keys("m");
    ASSERT_SHOWS("not here");
    key(KEY_ARROW_DOWN);
    keys("\r");
    ASSERT_SHOWS("On this map same-id gives the right answer");
    keys("\r");
    ASSERT_SHOWS("tick 1/1");
    ASSERT_SHOWS("same-id ✗ 1");
    escape();
    ASSERT_SHOWS("tick 1/9");
}
END_TEST

void add_modes_tests(TCase *tests) {
    tcase_add_test(tests, every_mode_is_in_help_has_its_keys_steps_and_is_left_with_escape);
    tcase_add_test(tests, why_by_click_and_by_cursor);
    tcase_add_test(tests, overlays_show_distances_parents_and_one_territory);
    tcase_add_test(tests, the_queue_keeps_the_place);
    tcase_add_test(tests, predict_asks_reveals_and_scores);
    tcase_add_test(tests, the_menu_of_mistakes_has_a_sentence);
    tcase_add_test(tests, a_mistake_runs_beside_the_right_search_or_on_a_small_map);
}
