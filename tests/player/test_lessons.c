/* The lessons other than towers. */
#include "suites.h"
#include "support/player.h"

#include <glob.h>

#define TO_TREE (HAS_GRAPHVIZ ? "dd" : "d")

static void open_example(const char *name) {
    open_path(format(MAPS "/%s", name));
    ASSERT_SHOWS("tick 0/");
}

/* Each is an edge to a node already seen. */
static int count_crosses(void) {
    const struct scene *scene = drawn_scene();
    int count = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
        count += item->kind == ITEM_LINE && item->line.tip == TIP_CROSS;
    return count;
}

START_TEST(a_graph_grows_by_layers_or_by_dequeues) {
    open_example("graph/friends.graph");
    ASSERT_SHOWS("‹Ann›");
    keys(TO_TREE);
    keys("g2\r");
    ASSERT_SHOWS("‹Eve› ‹Fay›");
    ck_assert_int_eq(count_crosses(), 3);
    ck_assert_int_gt(where_is_node("Eve").x, where_is_node("Bob").x);
    keys("u");
    ASSERT_SHOWS("step 4/9");
    ck_assert_int_eq(count_crosses(), 3);
    key(KEY_ARROW_LEFT);
    ck_assert_int_eq(count_crosses(), 2);
    ASSERT_SHOWS("‹Dee› │ ‹Eve› ‹Fay›");
    key(KEY_TO_END);
    ASSERT_SHOWS("2 nodes are unreachable");
}
END_TEST

START_TEST(a_crowded_layer_becomes_a_count_and_scrolls) {
    RUN_SHELL("{ echo start hub; seq -f 'hub -> n%.0f' 500; } > star.graph");
    open_path("star.graph");
    ASSERT_SHOWS("tick 0/2");
    key(KEY_ARROW_RIGHT);
    ASSERT_SHOWS("+484 more");
    ASSERT_SHOWS("‹n14›");
    key(KEY_ARROW_DOWN);
    ASSERT_SHOWS("‹n31›");
}
END_TEST

START_TEST(the_last_tick_lights_the_loop_and_values_are_carried) {
    open_example("blackhole/short-way-back.blackhole");
    key(KEY_TO_END);
    ASSERT_SHOWS("Tea → Leaf → Plant → Tea");
    const enum role lit = drawn_node("Tea")->node.tile.style.role;
    ck_assert_int_eq(drawn_node("Plant")->node.tile.style.role, lit);
    ck_assert_int_ne(drawn_node("Silk")->node.tile.style.role, lit);
    keys("o../units/furl\r");
    ASSERT_SHOWS("furlongs.units  Furlongs");
    keys("g2\r");
    ck_assert_str_eq(drawn_node("yard")->node.detail, "550");
}
END_TEST

START_TEST(pegs_counts_repeats_and_replays_a_best_game) {
    open_example("pegs/top-hole.pegs");
    keys("g3\r");
    ASSERT_SHOWS("35 new boards of 11 pegs");
    ASSERT_SHOWS("away 7 repeats");
    keys("b");
    ASSERT_SHOWS("Best game");
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("into 1, which leaves 13 pegs");
    key(KEY_TO_END);
    ASSERT_SHOWS("which leaves 1 peg.");
}
END_TEST

START_TEST(a_cluster_goes_under_its_root_and_comes_back) {
    open_example("galactic/eight-colonies.galactic");
    key(KEY_ARROW_RIGHT);
    ASSERT_SHOWS("$20 + $15 - 2 × $5 = $25");
    ck_assert_int_gt(where_is_node("2").y, where_is_node("1").y);
    key(KEY_ARROW_LEFT);
    ck_assert_int_eq(where_is_node("2").y, where_is_node("1").y);
    ck_assert_int_lt(where_is_node("$20").x, where_is_node("$15").x);
}
END_TEST

START_TEST(slices_stand_side_by_side_and_the_area_adds_up) {
    open_example("blobs/bubble.blobs");
    ck_assert_int_eq(where_is_text("z 0").y, where_is_text("z 1").y);
    key(KEY_ARROW_RIGHT);
    ASSERT_SHOWS("starts blob A, and adds 3");
    key(KEY_TO_END);
    ASSERT_SHOWS("2 blobs with area 210");
}
END_TEST

/* Of the things of a diagram. */
static struct rect extent_drawn(void) {
    const struct scene *scene = drawn_scene();
    struct point low = {INT32_MAX, INT32_MAX};
    struct point high = {0, 0};
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        const struct rect area = placed_rect(item->placement, item->area);
        if (item->kind != ITEM_NODE && item->kind != ITEM_POLYGONS &&
            (item->kind != ITEM_GRID || area.height == 1))
            continue;
        low = (struct point){min_int(low.x, area.x), min_int(low.y, area.y)};
        high = (struct point){max_int(high.x, area.x + area.width),
                              max_int(high.y, area.y + area.height)};
    }
    return (struct rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

START_TEST(galactic_pegs_and_blobs_fill_the_window) {
    static const struct point sizes[] = {{80, 24}, {120, 34}, {200, 56}};
    static const char *const examples[][2] = {{"galactic/eight-colonies.galactic", "g9\r"},
                                              {"pegs/top-hole.pegs", "b"},
                                              {"blobs/stairs.blobs", "g3\r"}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        open_example(examples[i][0]);
        set_screen_size(sizes[_i].x, sizes[_i].y);
        keys(examples[i][1]);
        const struct rect extent = extent_drawn();
        ck_assert_msg(extent.width >= 0.4 * sizes[_i].x && extent.height >= 0.6 * sizes[_i].y &&
                          extent.x >= 0 && extent.y + extent.height < sizes[_i].y,
                      "%s takes %dx%d", examples[i][0], extent.width, extent.height);
    }
}
END_TEST

static struct polygons drawn_solid(void) {
    const struct scene *scene = drawn_scene();
    for (size_t i = 0; i < scene->count; i++)
        if (scene->items[i].kind == ITEM_POLYGONS)
            return scene->items[i].polygons;
    return (struct polygons){0};
}

static int faces_in(enum role role) {
    const struct polygons solid = drawn_solid();
    int count = 0;
    for (size_t i = 0; i < solid.count; i++)
        count += solid.all[i].style.role == role;
    return count;
}

START_TEST(the_solid_shows_open_faces_in_the_colours_of_the_flood) {
    open_text("m.blobs", "3\n2\n0 0 0\n0 0 1\n0\n1\n5 5 5\n");
    ck_assert_int_eq(faces_in(ROLE_WALL), 5);
    key(KEY_ARROW_RIGHT);
    ck_assert_int_eq(faces_in(ROLE_FRONTIER), 2);
    key(KEY_ARROW_RIGHT);
    ck_assert(faces_in(ROLE_TERRITORY) == 2 && faces_in(ROLE_FRONTIER) == 3);
    const struct polygons solid = drawn_solid();
    ck_assert_int_eq(solid.all[4].lighting, FULLY_LIT);
    ck_assert_double_lt(solid.all[4].corners[0].y, solid.all[0].corners[0].y);
    key(KEY_ARROW_RIGHT);
    ck_assert_uint_eq(drawn_solid().count, 0);
    key(KEY_ARROW_RIGHT);
    ck_assert(drawn_solid().count == 3 && faces_in(ROLE_FRONTIER) == 3);
    key(KEY_TO_START);
    ck_assert_int_eq(faces_in(ROLE_WALL), 5);
}
END_TEST

static const char *const emptiest[][2] = {
    {"m.blobs", "1\n0\n"},
    {"m.galactic", "1 0\n5\n"},
    {"m.blackhole", "0\na\n"},
    {"m.units", "0\n1 a a\n"},
    {"m.pegs", "X\n--\n---\n----\n-----\n"},
    {"m.graph", "start a\n"},
    {"m.path", "S\n"},
    {"m.txt", "1\n1\n.\n"},
};

START_TEST(a_problem_with_next_to_nothing_in_it_is_drawn_at_any_size) {
    open_text(emptiest[_i][0], emptiest[_i][1]);
    for (int columns = 1; columns < 140; columns += 13)
        for (int rows = 1; rows < 40; rows++) {
            set_screen_size(columns, rows);
            key(KEY_TO_END);
            key(KEY_TO_START);
        }
    ASSERT_SHOWS(emptiest[_i][0]);
}
END_TEST

START_TEST(a_long_solid_is_drawn_in_fewer_blocks_and_keeps_its_frontier) {
    const char *text = "";
    for (int x = 0; x < 240; x++)
        text = format("%s%d 0 0\n", text, x);
    open_text("m.blobs", text);
    ck_assert_uint_eq(drawn_solid().count, 2 * 24 + 1);
    for (int tick = 1; tick <= 240; tick++) {
        key(KEY_ARROW_RIGHT);
        ck_assert_int_eq(faces_in(ROLE_FRONTIER), tick <= 10 ? 3 : 2);
    }
}
END_TEST

START_TEST(a_node_is_selected_by_click_and_by_arrows) {
    open_example("graph/friends.graph");
    if (_i == 1)
        set_screen_size(240, 70);
    keys(TO_TREE);
    keys("g2\r");
    click_at(where_is_node("Eve"));
    ASSERT_SHOWS("Eve has distance 2, one more than Bob");
    ck_assert_int_eq(drawn_node("Eve")->node.tile.outline, OUTLINE_CURSOR);
    key(KEY_ARROW_LEFT);
    ASSERT_SHOWS("Bob has distance 1");
    key(KEY_ARROW_DOWN);
    ASSERT_SHOWS("Cy has distance 1");
    keys(ESCAPE);
    click_at((struct point){0, 2});
    ASSERT_HIDES("Why?");
}
END_TEST

START_TEST(a_diagram_grows_with_the_screen_and_zooms) {
    open_example("graph/friends.graph");
    keys(TO_TREE);
    const double usual = drawn_node("Ann")->placement.size;
    keys("+");
    ck_assert_double_gt(drawn_node("Ann")->placement.size, usual);
    keys("---");
    ck_assert_double_eq(drawn_node("Ann")->placement.size, usual);
    set_screen_size(240, 70);
    const double grown = drawn_node("Ann")->placement.size;
    ck_assert_double_ge(grown, 2 * usual);
    keys("-");
    ck_assert_double_lt(drawn_node("Ann")->placement.size, grown);
}
END_TEST

static const char *example_of(const struct lesson *lesson) {
    glob_t found;
    ck_assert(glob(format(MAPS "/%s/*%s", lesson->name, lesson->endings[0]), 0, NULL, &found) == 0);
    const char *text = read_file(found.gl_pathv[0]);
    globfree(&found);
    return text;
}

static const char *with_mode(const char *text, const char *mode) {
    return strstr(text, "\n---\n") ? format("%smode: %s\n", text, mode)
                                   : format("# T\n# mode: %s\n%s", mode, text);
}

/* Towers are tested with the editor. */
START_TEST(the_notes_choose_a_mode_in_every_lesson) {
    for (size_t i = 1; lessons[i]; i++) {
        const char *name = format("m%s", lessons[i]->endings[0]);
        const char *text = example_of(lessons[i]);
        for (const struct mode_type *const *type = lessons[i]->modes; *type; type++) {
            const struct player *player = open_text(name, with_mode(text, (*type)->name));
            ck_assert_ptr_eq(player_problem(player)->first_mode.type, *type);
            ASSERT_SHOWS((*type)->title ? format("%s   %s", name, (*type)->title) : "paused");
            ASSERT_HIDES("mode:");
        }
        open_text(name, with_mode(text, "none"));
        ASSERT_SHOWS("there is no mode called 'none'");
    }
}
END_TEST

START_TEST(a_menu_chooses_the_search_and_the_counts_follow) {
    open_text("m.path", "S9E\n...\n");
    ASSERT_HIDES("cheapest");
    key(KEY_TO_END);
    ASSERT_SHOWS("may not be the cheapest");
    ASSERT_SHOWS("steps 2  cost 10");
    keys("a");
    key(KEY_ARROW_DOWN);
    key(KEY_ARROW_DOWN);
    keys("\r");
    ASSERT_SHOWS("Dijkstra  expanded 0");
    key(KEY_TO_END);
    ASSERT_SHOWS("steps 4  cost 4");
    ASSERT_SHOWS("0,0 → 0,1 → 1,1");
}
END_TEST

START_TEST(one_key_searches_from_the_tower_s_to_the_tower_e) {
    open_text("m.txt", "4\n2\nS..X\n#.E.\n");
    ASSERT_SHOWS("a S to E");
    keys("a");
    key(KEY_TO_END);
    ASSERT_SHOWS("steps 3  cost 3");
    open_path(JEDI);
    ASSERT_HIDES("S to E");
    keys("a");
    ASSERT_SHOWS("A path needs an S and an E");
}
END_TEST

void add_lessons_tests(TCase *tests) {
    tcase_add_test(tests, a_menu_chooses_the_search_and_the_counts_follow);
    tcase_add_test(tests, one_key_searches_from_the_tower_s_to_the_tower_e);
    tcase_add_test(tests, a_graph_grows_by_layers_or_by_dequeues);
    tcase_add_test(tests, a_crowded_layer_becomes_a_count_and_scrolls);
    tcase_add_test(tests, the_last_tick_lights_the_loop_and_values_are_carried);
    tcase_add_test(tests, pegs_counts_repeats_and_replays_a_best_game);
    tcase_add_test(tests, a_cluster_goes_under_its_root_and_comes_back);
    tcase_add_test(tests, slices_stand_side_by_side_and_the_area_adds_up);
    tcase_add_loop_test(tests, galactic_pegs_and_blobs_fill_the_window, 0, 3);
    tcase_add_test(tests, the_solid_shows_open_faces_in_the_colours_of_the_flood);
    tcase_add_loop_test(tests, a_problem_with_next_to_nothing_in_it_is_drawn_at_any_size, 0,
                        COUNT_OF(emptiest));
    tcase_add_test(tests, a_long_solid_is_drawn_in_fewer_blocks_and_keeps_its_frontier);
    tcase_add_loop_test(tests, a_node_is_selected_by_click_and_by_arrows, 0, 2);
    tcase_add_test(tests, a_diagram_grows_with_the_screen_and_zooms);
    tcase_add_test(tests, the_notes_choose_a_mode_in_every_lesson);
}
