/* Two searches side by side, and a mistake beside the correct search. */
#include "suites.h"
#include "support/player.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/text.h"

#define ROW "...............\n"
#define FIELD ROW ROW ROW ROW "S.............E\n" ROW ROW ROW ROW
#define FIELD_WITH(notes) "15\n9\n" FIELD "---\nField\n" notes
#define SHORT_CUT "start s\ngoal g\ns -- a 1\ns -- g 3\na -- g 1\n"
#define SQUARE "start s\ns -- a\na -- b\nb -- c\nc -- s\n"

static const struct {
    const char *first, *second, *graph, *sentence;
} endings[] = {
    {"bfs", "dijkstra", SHORT_CUT,
     "Dijkstra found the cheaper path, at a cost of 2 against 3, though it takes 2 steps against "
     "1: fewer steps need not cost less."},
    {"dfs", "bfs", SQUARE "goal c\n",
     "BFS found the shorter path, 1 step against 3, and it expanded fewer nodes, 3 against 4."},
    {"bfs", "dfs", "start s\ngoal g\ns -- a\ns -- x\ns -- y\ns -- g\na -- g\n",
     "BFS found the shorter path, 1 step against 2. DFS expanded fewer nodes, 3 against 5, but "
     "missed it."},
    {"bfs", "dfs", "start s\ngoal g\ns -- a 1\ns -- g 2\na -- g 1\n",
     "BFS found the shorter path, 1 step against 2 at the same cost, for the same work: both "
     "expanded 3."},
    {"dijkstra", "astar", "start s\ngoal g\ns -- x 1\ns -- g 2\nestimate x 3\n",
     "Both found a path that costs 2, but A* expanded fewer nodes, 2 against 3: the estimate saved "
     "that work."},
    {"bfs", "dijkstra", "start s\ngoal g\ns -- g\n",
     "Both found a path of 1 step, and both expanded 2 nodes: here neither is better."},
    {"bfs", "dfs", "start s\ngoal g\ns -- a 1\ns -- b 2\na -- g 1\nb -- g 1\n",
     "Both found a path of 2 steps, but DFS expanded fewer nodes, 3 against 4."},
    {"bfs", "dfs", SQUARE "g\ngoal g\n",
     "There is no path, and both expanded 4 nodes: here neither is better."},
    {"bfs", "bidirectional", SQUARE "g\ngoal g\n",
     "There is no path. To be sure of that, Two-way BFS expanded fewer nodes, 2 against 4."},
    {"dfs", "bfs", SQUARE,
     "With no goal, both expanded the same 4 nodes. BFS found a way of fewer steps to 1 of them."},
    {"bfs", "dijkstra", SQUARE,
     "With no goal, both expanded the same 4 nodes. Neither found a better way to any of them."},
    {"bfs", "dijkstra", "start s\ns -- a 1\ns -- g 3\na -- g 1\n",
     "With no goal, both expanded the same 3 nodes. Dijkstra found a cheaper way to 1 of them. BFS "
     "found a way of fewer steps to 1 of them."},
    {"dijkstra", "dfs", "start s\ngoal g\ns -- a 1000.2\ns -- b 1000.1\na -- g 1\nb -- g 1\n",
     "Dijkstra found the cheaper path, at a cost of 1001.1 against 1001.2. DFS expanded fewer "
     "nodes, 3 against 4, but missed it."},
};

static void assert_fits(const char *sentence) {
    ck_assert_msg(text_count_lines(span_of(sentence), 78) <= 2, "too long: %s", sentence);
}

START_TEST(the_closing_sentence_is_true_of_the_run_and_fits) {
    struct player *player =
        open_text("a.graph", format("# search: %s\n# versus: %s\n%s", endings[_i].first,
                                    endings[_i].second, endings[_i].graph));
    ASSERT_HIDES("may not be the cheapest");
    key(KEY_TO_END);
    ck_assert_str_eq(player_sentence(player).text, endings[_i].sentence);
    assert_fits(endings[_i].sentence);
}
END_TEST

static int count_shown(const char *text) {
    int count = 0;
    for (const char *at = drawn_text(); (at = strstr(at, text)); at++)
        count++;
    return count;
}

START_TEST(both_sides_take_out_as_many_until_one_has_ended) {
    open_text("field.path", FIELD_WITH("versus: astar\nWhich ends first?\n"));
    ASSERT_SHOWS("Which ends first?");
    ASSERT_HIDES("versus:");
    ASSERT_SHOWS("both take 5 cells");
    ck_assert_int_eq(drawn_grid()->columns, 15);
    ck_assert_int_eq(drawn_grid()->tile_width, 2);
    for (int tick = 0; tick < 3; tick++, key(KEY_PAGE_DOWN))
        ck_assert_int_eq(count_shown(format("expanded %d, waiting", 5 * tick)), 2);
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("expanded 20, waiting");
    ASSERT_SHOWS("expanded 15, steps 14, cost 14");
    ASSERT_SHOWS("A* has found its path");
    key(KEY_TO_END);
    ck_assert_int_eq(count_shown("steps 14, cost 14"), 2);
}
END_TEST

START_TEST(the_menu_chooses_the_second_search_and_leaves_the_first) {
    struct player *player = open_text("a.graph", SHORT_CUT);
    keys("A");
    ASSERT_SHOWS("› dijkstra");
    key(KEY_ARROW_DOWN);
    keys("\r");
    ASSERT_SHOWS("nothing to estimate from");
    ASSERT_SHOWS("› astar");
    key(KEY_ARROW_UP);
    keys("\r");
    key(KEY_PAGE_DOWN);
    ck_assert_str_eq(player_sentence(player).text,
                     "Tick 1: BFS takes s and has 2 waiting. Dijkstra takes s and has 2 waiting.");
    keys("A");
    ASSERT_SHOWS("Against which search?");
    keys(ESCAPE);
    ASSERT_SHOWS("BFS");
    ASSERT_HIDES("Dijkstra");
}
END_TEST

START_TEST(solve_prints_each_answer_under_its_name) {
    write_file("a.graph", SHORT_CUT);
    const struct outcome outcome = RUN("solve", "a.graph", "--search", "dijkstra", "--versus=bfs");
    ck_assert_str_eq(outcome.out, "search dijkstra\nsteps 2\ncost 2\nexpanded 3\npath s a g\n"
                                  "search bfs\nsteps 1\ncost 3\nexpanded 3\npath s g\n");
    ASSERT_CONTAINS(outcome.err, "may not be the cheapest");
    ASSERT_CONTAINS(RUN_WITH("S.E\n", "--versus", "dfs").out, "search dfs\nsteps 2\n");
    assert_refused(RUN("solve", "a.graph", "--versus", "astar"), "nothing to estimate from");
    assert_refused(RUN("solve", "a.graph", "--versus", "bsf"), "no search called 'bsf'");
    ASSERT_CONTAINS(RUN("solve", "a.graph", "--find", "mst", "--versus", "kruskal").out,
                    "search kruskal\nweight ");
}
END_TEST

START_TEST(a_pair_is_exported_in_every_kind_of_picture) {
    if (!CAN_EXPORT)
        skip("this build has no export");
    write_file("a.graph", SHORT_CUT);
    write_file("a.path", FIELD);
    static const char *const outputs[] = {"a.svg", "a.gif", "a.pdf", "a.png --sheet"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        const char *script = format("$0 export a.graph -o %s && cat a.%.3s > one && "
                                    "$0 export a.graph --versus dijkstra -o %s && "
                                    "test $(wc -c < one) -ne $(wc -c < a.%.3s)",
                                    outputs[i], outputs[i] + 2, outputs[i], outputs[i] + 2);
        ck_assert_msg(RUN_SHELL(script).status == 0, "%s", outputs[i]);
    }
    ck_assert_int_eq(RUN("export", "a.path", "--mistake", "stack", "-o", "a.svg").status, 0);
    assert_refused(RUN("export", "a.path", "--versus", "dfs", "-o", "a.jsonl"), "for pictures");
}
END_TEST

START_TEST(a_mistake_opens_at_its_first_difference_and_says_did_then_should) {
    struct player *player = open_text("a.graph", SHORT_CUT);
    keys("m");
    key(KEY_ARROW_DOWN);
    keys("\r");
    ASSERT_SHOWS("Correct");
    ck_assert_int_lt(where_is_text("Correct").x, where_is_text("late-mark").x);
    ck_assert_str_eq(player_sentence(player).text,
                     "Tick 2: g is reached again, though it is still in the queue. It should have "
                     "been passed over.");
    key(KEY_PAGE_UP);
    ASSERT_SHOWS("so far the two searches agree");
    ASSERT_HIDES("The cure");
    keys("j");
    ASSERT_SHOWS("The cure");
    key(KEY_TO_END);
    ASSERT_SHOWS("Press Enter for a small example");
    keys("\r");
    key(KEY_TO_END);
    ASSERT_SHOWS("The code left E with the distance 2. It should have given it 1.");
    keys("\r");
    ASSERT_HIDES("on a small example");
    keys("m");
    ASSERT_SHOWS("› late-mark");
}
END_TEST

static const char *line_with(const char *text) {
    const char *line = strstr(drawn_text(), text);
    ck_assert(line);
    return format("%.*s", (int)strcspn(line, "\n"), line);
}

START_TEST(the_menu_says_which_mistakes_do_not_show_here) {
    open_text("a.graph", SQUARE);
    keys("m");
    ASSERT_LACKS(line_with("late-mark"), "not here");
    ASSERT_LACKS(line_with("one-way"), "not here");
    ASSERT_HIDES("overestimate");
    open_text("a.graph", "# search: dijkstra\n" SQUARE);
    keys("m");
    ASSERT_CONTAINS(line_with("bfs-on-weights"), "not here");
    key(KEY_ARROW_DOWN);
    ASSERT_SHOWS("It needs a goal");
    keys("\r");
    ASSERT_SHOWS("on a small example");
    const struct point drawn = where_is_text("[S]");
    keys("d");
    ck_assert(!point_equals(where_is_text("[S]"), drawn));
}
END_TEST

static int count_outlines(enum outline outline) {
    const struct scene *scene = drawn_scene();
    int count = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
        for (int i = 0; item->kind == ITEM_GRID && i < item->grid.columns * item->grid.rows; i++)
            count += item->grid.tiles[i].outline == outline;
    return count;
}

START_TEST(wrong_and_missed_cells_are_marked) {
    open_text("a.path", "3\n2\nS..\n...\n---\nT\nmistake: start-unmarked\n");
    ck_assert_int_eq(count_outlines(OUTLINE_DIFFERS), 0);
    key(KEY_TO_END);
    ck_assert_int_eq(count_outlines(OUTLINE_DIFFERS), 1);
    open_text("a.path", "4\n1\nE.S.\n---\nT\nmistake: one-way\n");
    key(KEY_TO_END);
    ck_assert_int_eq(count_outlines(OUTLINE_MISSED), 1);
    ASSERT_SHOWS("The code found no path. It should have found one of 2 steps.");
    open_text("a.path", FIELD_WITH("mistake: no-visited\n"));
    key(KEY_TO_END);
    ASSERT_SHOWS("The code was cut off");
    ASSERT_HIDES("no path");
}
END_TEST

START_TEST(every_sentence_of_a_mistake_fits_on_a_projector) {
    struct player *player =
        open_text("field.path", format(FIELD_WITH("mistake: %s\n"),
                                       mistake_numbered((size_t)_i).mistake->faulty.name));
    for (int round = 0; round < 2; round++, keys("\r"), key(KEY_TO_START)) {
        for (uint32_t tick = 0; tick <= player_last_tick(player); tick++, key(KEY_PAGE_DOWN)) {
            ASSERT_SHOWS("Correct");
            assert_fits(player_sentence(player).text);
        }
    }
}
END_TEST

static const char *const odd_problems[][2] = {
    {"a.graph", "start s\n"},
    {"a.graph", "start s\ngoal s\ns -- s 0\nestimate s 4\n"},
    {"a.graph", "start s t\ngoal g\ns -> t 0\nt -- g 5\nt -- g 1\ng -> s 2\nx\nestimate g 9\n"},
    {"a.path", "S#E\n"},
    {"a.path", "5\n2\nS.9.E\n..1.S\n---\nT\nmoves: 8\n"},
};

START_TEST(every_item_of_both_menus_plays_on_odd_problems_and_small_screens) {
    struct player *player = open_text(odd_problems[_i][0], odd_problems[_i][1]);
    keys(ESCAPE);
    for (int item = 0; item < 18; item++, keys(ESCAPE ESCAPE)) {
        set_screen_size(80 - 4 * item, 24 - item);
        keys(item % 2 ? "m" : "A");
        for (int down = 0; down < item / 2; down++)
            key(KEY_ARROW_DOWN);
        keys("\rj");
        for (int tick = 0; tick < 3; tick++)
            key(KEY_PAGE_DOWN);
        key(KEY_TO_END);
        assert_fits(player_sentence(player).text);
        if (item % 2)
            ASSERT_CONTAINS(player_sentence(player).text, "The code ");
    }
}
END_TEST

void add_pairs_tests(TCase *tests) {
    ADD_LOOP(tests, the_closing_sentence_is_true_of_the_run_and_fits, endings);
    tcase_add_test(tests, both_sides_take_out_as_many_until_one_has_ended);
    tcase_add_test(tests, the_menu_chooses_the_second_search_and_leaves_the_first);
    tcase_add_test(tests, solve_prints_each_answer_under_its_name);
    tcase_add_test(tests, a_pair_is_exported_in_every_kind_of_picture);
    tcase_add_test(tests, a_mistake_opens_at_its_first_difference_and_says_did_then_should);
    tcase_add_test(tests, the_menu_says_which_mistakes_do_not_show_here);
    tcase_add_test(tests, wrong_and_missed_cells_are_marked);
    ADD_LOOP(tests, every_item_of_both_menus_plays_on_odd_problems_and_small_screens, odd_problems);
    for (int i = 0; mistake_numbered((size_t)i).mistake; i++)
        tcase_add_loop_test(tests, every_sentence_of_a_mistake_fits_on_a_projector, i, i + 1);
}
