/* The drawn graph: what its nodes and edges show, and that nothing hides anything else. */
#include "suites.h"
#include "support/player.h"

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

void add_network_tests(TCase *tests) {
    tcase_add_test(tests, nodes_stay_in_place_and_edges_tell_their_part);
    tcase_add_test(tests, d_goes_round_the_views_in_any_mode);
    tcase_add_loop_test(tests, no_node_or_weight_is_hidden_or_lies_on_a_strangers_edge, 0, 40);
    tcase_add_test(tests, an_edge_goes_round_a_node_in_its_way_and_twins_part);
}
