/* The drawn graph: what its nodes and edges show, and that nothing hides anything else. */
#include "suites.h"
#include "support/player.h"
#include "towerviz/spaces/space.h"

#include <glob.h>

#define SQUARE                                                                                     \
    "start a\ngoal d\na -- b 1\nb -- c 2\na -- c 7\nc -> d 4\nat a 0 0\nat b 1 0\nat c 1 1\nat d " \
    "0 1\n"

static struct rect box_of(const struct item *item) {
    return placed_rect(item->placement, item->area);
}

static struct point end_of(const struct item *item, size_t index) {
    return placed_point(item->placement, item->line.points[index]);
}

static bool ends_at(const struct item *line, struct rect box) {
    box = (struct rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
    return rect_contains(box, end_of(line, 0)) ||
           rect_contains(box, end_of(line, line->line.count - 1));
}

static bool is_edge(const struct item *item) {
    return item->kind == ITEM_LINE && item->line.count > 2;
}

static struct line edge_between(const char *one, const char *other) {
    const struct rect first = box_of(drawn_node(one));
    const struct rect second = box_of(drawn_node(other));
    const struct scene *scene = drawn_scene();
    const struct item *item = scene->items;
    for (; !is_edge(item) || !ends_at(item, first) || !ends_at(item, second); item++)
        ck_assert(item + 1 < scene->items + scene->count);
    return item->line;
}

START_TEST(nodes_stay_in_place_and_edges_tell_their_part) {
    open_text("g.graph", "# search: dijkstra\n" SQUARE);
    const struct point place = where_is_node("c");
    ck_assert_str_eq(drawn_node("c")->node.detail, "∞");
    ck_assert_int_eq(drawn_node("d")->node.tile.badge, BADGE_GUESS);
    ck_assert_int_eq(edge_between("a", "b").tone, TONE_FAINT);
    ck_assert_int_eq(edge_between("a", "b").tip, TIP_NONE);
    ck_assert_int_eq(edge_between("c", "d").tip, TIP_ARROW);
    keys("g1\r");
    ck_assert_str_eq(drawn_node("c")->node.detail, "7");
    ck_assert_int_eq(drawn_node("c")->node.tile.badge, BADGE_FRESH);
    ck_assert_int_eq(edge_between("a", "c").tone, TONE_FRESH);
    keys("g2\r");
    ck_assert_str_eq(drawn_node("c")->node.detail, "3");
    ck_assert_int_eq(drawn_node("b")->node.tile.badge, BADGE_NONE);
    ck_assert_int_eq(edge_between("a", "b").tone, TONE_LIT);
    ck_assert_int_eq(edge_between("a", "c").tone, TONE_FAINT);
    keys("g3\r");
    ck_assert(edge_between("a", "c").is_dashed);
    key(KEY_TO_END);
    ck_assert_int_eq(edge_between("b", "c").tone, TONE_PATH);
    ck_assert_int_eq(edge_between("a", "c").tone, TONE_FAINT);
    ck_assert(point_equals(where_is_node("c"), place));
}
END_TEST

START_TEST(d_goes_round_the_views_in_any_mode) {
    open_text("g.graph", SQUARE);
    ck_assert_int_eq(where_is_node("a").x, where_is_node("d").x);
    keys("id");
    ASSERT_SHOWS("Why?");
    ck_assert_int_eq(where_is_node("b").x, where_is_node("c").x);
    ck_assert_int_gt(where_is_node("d").x, where_is_node("c").x);
    keys("d");
    ck_assert_ptr_null(drawn_node("d"));
    keys("d");
    ck_assert_int_eq(where_is_node("a").x, where_is_node("d").x);
    open_text("g.graph", "# view: tree\n" SQUARE);
    ck_assert_ptr_null(drawn_node("d"));
    ASSERT_HIDES("view:");
}
END_TEST

static bool overlap(struct rect a, struct rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool runs_through(const struct item *line, struct rect box) {
    const int samples = 8;
    for (size_t i = samples; i < samples * line->line.count; i++) {
        const struct vector from = line->line.points[i / samples - 1];
        const struct vector to = line->line.points[i / samples];
        const double share = (double)(i % samples) / samples;
        if (rect_contains(box, placed_point(line->placement,
                                            (struct vector){from.x + share * (to.x - from.x),
                                                            from.y + share * (to.y - from.y)})))
            return true;
    }
    return false;
}

/* Weights are the texts that stand among the lines and the nodes. */
static void assert_nothing_is_hidden(int nodes, const char *what) {
    const struct scene *scene = drawn_scene();
    const struct item *first = scene->items;
    const struct item *end = scene->items + scene->count;
    while (!is_edge(first))
        first++;
    while (end[-1].kind != ITEM_NODE)
        end--;
    for (const struct item *item = first; item < end; item++) {
        int edges = 0;
        nodes -= item->kind == ITEM_NODE;
        for (const struct item *other = first; other < end && !is_edge(item); other++) {
            if (is_edge(other))
                edges += runs_through(other, box_of(item)) &&
                         (item->kind == ITEM_TEXT || !ends_at(other, box_of(item)));
            else
                ck_assert_msg(other == item || !overlap(box_of(item), box_of(other)), "%s:\n%s",
                              what, drawn_text());
        }
        ck_assert_msg(edges <= (item->kind == ITEM_TEXT), "%s: %d edges at %d,%d", what, edges,
                      box_of(item).x, box_of(item).y);
    }
    ck_assert_int_eq(nodes, 0);
}

START_TEST(no_node_or_weight_is_hidden_or_lies_on_a_strangers_edge) {
    static const int sizes[][3] = {{8, 80, 24}, {20, 120, 34}};
    const int *size = sizes[_i % 2];
    const char *making = format("gen --lesson graph --size %d --seed %d", size[0], _i);
    open_text("g.graph", RUN_SHELL(format("$0 %s", making)).out);
    set_screen_size(size[1], size[2]);
    assert_nothing_is_hidden(size[0], making);
}
END_TEST

START_TEST(an_edge_goes_round_a_node_in_its_way_and_twins_part) {
    open_text("g.graph",
              "start a\na -- c\na -- b\nb -> c 2\nc -> b 3\nat a 0 0\nat b 0 0\nat c 2 0\n");
    assert_nothing_is_hidden(3, "in a row");
}
END_TEST

/* Returns how many nodes there are. */
static size_t assert_no_label_covers_another(const char *what) {
    const struct scene *scene = drawn_scene();
    const struct item *end = scene->items + scene->count;
    size_t nodes = 0;
    for (const struct item *item = scene->items; item < end; item++) {
        if (item->kind != ITEM_NODE && item->kind != ITEM_TEXT)
            continue;
        const struct rect box = box_of(item);
        nodes += item->kind == ITEM_NODE;
        ck_assert_msg(box.x >= 0 && box.y >= 0 && box.x + box.width <= scene->area.width &&
                          box.y + box.height <= scene->area.height,
                      "%s: off the screen at %d,%d", what, box.x, box.y);
        /* A board has no label, and the brackets of one that waits lie on it. */
        const bool has_label = item->kind == ITEM_TEXT || *item->node.tile.label;
        for (const struct item *other = item + 1; has_label && other < end; other++)
            if ((other->kind == ITEM_NODE || other->kind == ITEM_TEXT) &&
                overlap(box, box_of(other)))
                ck_abort_msg("%s: a label is covered at %d,%d:\n%s", what, box.x, box.y,
                             drawn_text());
    }
    return nodes;
}

static const struct point screens[] = {{80, 24}, {100, 30}};

static void assert_is_whole(struct player *player, const char *path) {
    const struct problem *problem = player_problem(player);
    const size_t nodes = assert_no_label_covers_another(path);
    const size_t figures = shows("Versus") || shows("Mistakes") ? 2 : 1;
    const struct figure figure = problem->figure;
    if (figure.width > 0) {
        const struct grid *grid = drawn_grid();
        ck_assert_msg(grid->tile_height == 0 ||
                          grid->columns * grid->rows == figure.width * figure.height,
                      "%s: cells are missing", path);
    } else if (problem->space && !problem->space->is_puzzle) {
        ck_assert_msg(nodes == figures * problem->space->size, "%s has %zu nodes:\n%s", path, nodes,
                      drawn_text());
    }
}

START_TEST(every_bundled_map_is_whole_at_its_first_and_last_tick) {
    glob_t maps;
    ck_assert_int_eq(glob(MAPS "/*.txt", 0, NULL, &maps), 0);
    ck_assert_int_eq(glob(MAPS "/*/*", GLOB_APPEND, NULL, &maps), 0);
    for (char **path = maps.gl_pathv; *path; path++) {
        if (strstr(*path, "plan.md"))
            continue;
        struct player *player = open_path(*path);
        set_screen_size(screens[_i].x, screens[_i].y);
        assert_is_whole(player, *path);
        key(KEY_TO_END);
        assert_is_whole(player, *path);
    }
    globfree(&maps);
}
END_TEST

static const struct {
    const char *name;
    int x, y, road_to;
} towns[] = {
    {"Applethwaite", 1, 3, 1},      {"Birchington", 2, 0, 2},      {"Caldermouth", 7, 1, 3},
    {"Dunstanburgh", 12, 0, 4},     {"Elderslie_Cross", 17, 2, 5}, {"Fotheringhay", 20, 5, 6},
    {"Glastonbury", 16, 6, 7},      {"Hawkesbury", 11, 4, 8},      {"Ingleborough", 6, 5, 0},
    {"Jedburgh_Abbey", 0, 8, 0},    {"Kirkcudbright", 5, 9, 8},    {"Lindisfarne", 10, 8, 10},
    {"Market_Drayton", 15, 10, 11}, {"Northallerton", 20, 9, 12},  {"Oswaldtwistle", 19, 14, 13},
    {"Peterborough", 14, 15, 14},   {"Queensferry", 10, 12, 15},   {"Ravenglass", 7, 16, 16},
    {"Scarborough", 3, 13, 17},     {"Tewkesbury", 0, 16, 18},
};

static int row_of_town(size_t town) {
    const struct scene *scene = drawn_scene();
    const struct item *item = scene->items;
    for (; item->kind != ITEM_NODE || *item->node.tile.label != *towns[town].name; item++)
        ck_assert(item + 1 < scene->items + scene->count);
    return box_of(item).y;
}

static const char *text_of_towns(void) {
    const char *text = "# search: dijkstra\nstart Applethwaite\ngoal Tewkesbury\n";
    for (size_t i = 0; i < COUNT_OF(towns); i++)
        text =
            format("%s%s -- %s %zu\nat %s %d %d\n", text, towns[i].name,
                   towns[towns[i].road_to].name, 70 + 7 * i, towns[i].name, towns[i].x, towns[i].y);
    return text;
}

START_TEST(twenty_long_names_are_whole_and_north_stays_above_south) {
    struct player *player = open_text("towns.graph", text_of_towns());
    set_screen_size(100, 30);
    assert_is_whole(player, "at first");
    key(KEY_TO_END);
    assert_is_whole(player, "at last");
    for (size_t north = 0; north < COUNT_OF(towns); north++)
        for (size_t south = 0; south < COUNT_OF(towns); south++)
            if (towns[north].y + 1 < towns[south].y)
                ck_assert_int_lt(row_of_town(north), row_of_town(south));
}
END_TEST

START_TEST(a_crowded_drawing_keeps_four_letters_of_each_name) {
    open_text("towns.graph", text_of_towns());
    set_screen_size(100, 30);
    for (size_t i = 0; i < COUNT_OF(towns); i++)
        ck_assert_ptr_nonnull(drawn_node(format("%.4s…", towns[i].name)));
}
END_TEST

START_TEST(a_short_table_keeps_the_node_that_was_taken_and_those_that_changed) {
    const char *text = "start a\na -- z\nz -- b\n";
    for (const char *name = "cdefghijklmnopqrstuvwxy"; *name; name++)
        text = format("%sb -- %c_with_a_long_name\n", text, *name);
    open_text("g.graph", text);
    set_screen_size(160, 24);
    key(KEY_PAGE_DOWN);
    key(KEY_PAGE_DOWN);
    const char *table = RUN_SHELL(format("tr -s ' ' <%s", write_file("screen", drawn_text()))).out;
    ASSERT_CONTAINS(table, "of 26 rows");
    ASSERT_CONTAINS(table, " z 1 a");
    ASSERT_CONTAINS(table, " b 2 z");
}
END_TEST

START_TEST(stopping_early_is_not_taken_for_skipping_a_neighbour) {
    struct player *player = open_path(MAPS "/beyond-bfs/06-too-early.graph");
    key(KEY_PAGE_DOWN);
    ASSERT_CONTAINS(player_sentence(player).text, "stops when it pushes the goal");
}
END_TEST

START_TEST(sets_that_an_edge_joins_differ_in_colour) {
    open_text("g.graph", "# find: mst\n# search: kruskal\na -- b 1\nb -- c 2\nc -- d 3\nd -- e 4\n"
                         "e -- f 5\nf -- g 6\ng -- h 7\nh -- i 8\ni -- a 9\ng -- a 9\n");
    const struct tint first = drawn_node("a")->node.tile.style.tint;
    ASSERT_SHOWS("Kruskal");
    ck_assert_int_ne(drawn_node("i")->node.tile.style.tint.rich, first.rich);
    ck_assert_int_ne(drawn_node("g")->node.tile.style.tint.basic, first.basic);
}
END_TEST

START_TEST(a_puzzle_ends_with_its_whole_path_until_the_user_pans) {
    open_path(MAPS "/trees-and-puzzles/09-two-jugs.puzzle");
    key(KEY_TO_END);
    ck_assert(drawn_node("0,0") && drawn_node("3,7") && !drawn_node("5,7"));
    keys("H");
    ASSERT_HIDES("pan to see");
}
END_TEST

START_TEST(a_mistake_shows_its_wrong_order_or_its_wrong_tree) {
    open_path(MAPS "/depth-first/10-an-order.graph");
    keys("m\r");
    key(KEY_TO_END);
    ASSERT_SHOWS("order: dig pipe wall sink roof wire");
    ASSERT_SHOWS("order: dig wall roof wire sink pipe");
    open_path(MAPS "/trees-and-puzzles/07-not-shortest-paths.graph");
    key(KEY_TO_END);
    const struct scene *scene = drawn_scene();
    const char *wrong = "";
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
        if (item->kind == ITEM_NODE && item->node.tile.outline == OUTLINE_WRONG)
            wrong = format("%s%s", wrong, item->node.tile.label);
    ck_assert_str_eq(wrong, "de");
}
END_TEST

void add_network_tests(TCase *tests) {
    tcase_add_test(tests, nodes_stay_in_place_and_edges_tell_their_part);
    tcase_add_test(tests, d_goes_round_the_views_in_any_mode);
    tcase_add_loop_test(tests, no_node_or_weight_is_hidden_or_lies_on_a_strangers_edge, 0, 40);
    tcase_add_test(tests, an_edge_goes_round_a_node_in_its_way_and_twins_part);
    ADD_LOOP(tests, every_bundled_map_is_whole_at_its_first_and_last_tick, screens);
    tcase_add_test(tests, twenty_long_names_are_whole_and_north_stays_above_south);
    tcase_add_test(tests, a_crowded_drawing_keeps_four_letters_of_each_name);
    tcase_add_test(tests, a_short_table_keeps_the_node_that_was_taken_and_those_that_changed);
    tcase_add_test(tests, stopping_early_is_not_taken_for_skipping_a_neighbour);
    tcase_add_test(tests, sets_that_an_edge_joins_differ_in_colour);
    tcase_add_test(tests, a_puzzle_ends_with_its_whole_path_until_the_user_pans);
    tcase_add_test(tests, a_mistake_shows_its_wrong_order_or_its_wrong_tree);
}
