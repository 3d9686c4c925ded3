/* The editor on a graph. The cursor starts on the first node. */
#include "suites.h"
#include "support/graphs.h"
#include "support/player.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"
#include "towerviz/spaces/graph_space.h"

#define HEADING "# Title\n# First note\n# search: astar\n# Second note\n"
#define PLACES "at a 0 0\nat b 10 0\nat c 20 0\nat d 10 10\n"
#define ORIGINAL HEADING "start a\n" PLACES "a -- b\nb -- c\ngoal c\n"
#define UNPLACED "start a\na -- b\nb -- c\nc -- d\nd -- a\nb -- e\ngoal c\n"

static struct player *player;

static void start_editing(const char *name, const char *text) {
    player = open_path(write_file(name, text));
    keys("e");
    ASSERT_SHOWS("Node a");
}

static const struct graph *graph_in(const struct problem *problem) {
    return graph_of_space(problem->space);
}

static const struct graph *graph(void) {
    return graph_in(player_problem(player));
}

static const char *saved(void) {
    keys("s");
    ASSERT_SHOWS("Saved g.graph");
    key(KEY_TO_END);
    return read_file("g.graph");
}

static void drag(struct point from, struct point to) {
    mouse(EVENT_PRESS, from);
    mouse(EVENT_DRAG, (struct point){(from.x + to.x) / 2, (from.y + to.y) / 2});
    mouse(EVENT_DRAG, to);
    mouse(EVENT_RELEASE, to);
}

#define ASSERT_AT(name, at) ck_assert(point_equals(where_is_node(name), at))

START_TEST(every_edit_can_be_made_by_key) {
    start_editing("g.graph", ORIGINAL);
    ASSERT_SHOWS("Path of 2 steps, cost 2");
    keys("\r");
    key(KEY_ARROW_DOWN);
    keys("\rw0.25\r\r");
    key(KEY_ARROW_UP);
    key(KEY_ARROW_RIGHT);
    keys("\rw0.5\r");
    ASSERT_SHOWS("Path of 2 steps, cost 0.75");
    keys("d");
    ASSERT_SHOWS("Edge c -> d");
    ASSERT_SHOWS("Path of 2 steps, cost 2");
    keys("d\t\t\b");
    keys("cThe end\r");
    ck_assert_str_eq(saved(),
                     HEADING "start a\nat a 0 0\nat b 10 0\nat \"The end\" 20 0\nat d 10 10\n"
                             "a -- b 1\na -- d 0.25\nd -> \"The end\" 0.5\ngoal \"The end\"\n");
    keys("zzzzzzzz");
    ck_assert_str_eq(saved(), ORIGINAL);
    keys("n");
    const struct point first = where_is_node("e");
    key(KEY_ARROW_LEFT);
    key(KEY_ARROW_UP);
    keys("\r");
    ASSERT_AT("e", ((struct point){first.x - 2, first.y - 1}));
    keys("bG");
    ASSERT_CONTAINS(saved(), "start e\ngoal c\ngoal e\n");
    keys("zzz");
    ck_assert_str_eq(saved(), ORIGINAL);
}
END_TEST

START_TEST(the_mouse_adds_moves_joins_and_picks) {
    start_editing("g.graph", ORIGINAL);
    const struct point a = where_is_node("a");
    const struct point d = where_is_node("d");
    click_at(a);
    ASSERT_HIDES("g.graph*");
    drag(a, where_is_node("b"));
    ASSERT_SHOWS("Edge a -- b");
    ASSERT_HIDES("g.graph*");
    drag(a, d);
    ASSERT_SHOWS("Edge a -- d");
    ck_assert_str_eq(saved(), HEADING "start a\n" PLACES "a -- b\nb -- c\na -- d\ngoal c\n");
    click_at((struct point){a.x, d.y});
    const struct point e = where_is_node("e");
    ck_assert(abs(e.x - a.x) <= 1 && abs(e.y - d.y) <= 1);
    drag(d, (struct point){d.x + 9, d.y - 2});
    ASSERT_AT("d", ((struct point){d.x + 9, d.y - 2}));
    keys("z");
    ASSERT_AT("d", d);
    ASSERT_AT("e", e);
    const struct point c = where_is_node("c");
    click_at((struct point){(where_is_node("b").x + c.x) / 2, c.y - 1});
    keys("\b");
    ASSERT_SHOWS("No path");
}
END_TEST

START_TEST(no_other_node_moves_and_new_estimates_are_announced) {
    const char *const names[] = {"a", "b", "c", "d"};
    struct point before[COUNT_OF(names)];
    start_editing("g.graph", UNPLACED);
    set_screen_size(_i ? 120 : 80, _i ? 34 : 24);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        before[i] = where_is_node(names[i]);
    click_at(where_is_node("e"));
    keys("\b");
    ASSERT_SHOWS("can estimate");
    for (const char *const *typed = (const char *const[]){"n\r", "n\r", "z", "zz", "y", NULL};
         *typed; typed++) {
        keys(*typed);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            ASSERT_AT(names[i], before[i]);
    }
}
END_TEST

START_TEST(estimates_from_the_file_outlast_a_move) {
    start_editing("g.graph", "# search: astar\n" UNPLACED "estimate a 2\n");
    keys("v");
    key(KEY_ARROW_RIGHT);
    ASSERT_SHOWS("g.graph*");
    ASSERT_HIDES("straight");
    ASSERT_SHOWS("estimate 2");
    keys("h1.5\r");
    ASSERT_CONTAINS(saved(), "\nestimate a 1.5\n");
}
END_TEST

START_TEST(a_search_without_its_goal_waits_for_one) {
    start_editing("g.graph", ORIGINAL);
    click_at(where_is_node("c"));
    keys("\b");
    ASSERT_SHOWS("A* needs a goal");
    ASSERT_CONTAINS(saved(), HEADING);
    keys("re");
    ASSERT_SHOWS("A* needs a goal");
    click_at(where_is_node("b"));
    keys("g");
    ASSERT_SHOWS("A* expands 2");
}
END_TEST

START_TEST(a_graph_keeps_a_node_and_a_start) {
    start_editing("g.graph", ORIGINAL);
    keys("B");
    ASSERT_SHOWS("the only start");
    keys("\b");
    ASSERT_SHOWS("b is the start now");
    keys("\b\b\b");
    ASSERT_SHOWS("the last one stays");
    ck_assert_str_eq(saved(), HEADING "start d\nat d 10 10\n");
    keys("NSnew.graph\r");
    ck_assert_str_eq(read_file("new.graph"), "start a\nat a 0 0\n");
    keys("z");
    ASSERT_SHOWS("Title");
}
END_TEST

START_TEST(a_finding_follows_edits_without_a_start) {
    const struct read_options options = {.search = &bipartite_search};
    player = open_with((struct player_setup){.options = &options},
                       write_file("g.graph", "a -- b\nb -- c\n"));
    keys("e");
    ASSERT_SHOWS("is bipartite");
    drag(where_is_node("a"), where_is_node("c"));
    key(KEY_TO_END);
    ASSERT_SHOWS("cycle of 3");
    keys("s");
    ASSERT_CONTAINS(RUN("solve", "g.graph").out, "c 1\n");
}
END_TEST

START_TEST(bad_names_and_numbers_change_nothing) {
    const char *const cases[][2] = {{"cb\r", "Another node"},
                                    {format("c%s\r", repeat("x", 256)), "255 bytes"},
                                    {"h-1\r", "negative"},
                                    {"\tw1,5\r", "no comma"},
                                    {"hfar\r", "must be a number"}};
    start_editing("g.graph", ORIGINAL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        keys(cases[i][0]);
        ASSERT_SHOWS(cases[i][1]);
        ASSERT_HIDES("g.graph*");
    }
}
END_TEST

START_TEST(another_form_is_not_overwritten_unasked) {
    const char *const list = "Source,Target\na,b\nb,c\n";
    start_editing("g.csv", list);
    keys("gSg.csv\r");
    ASSERT_SHOWS("end it in .graph");
    keys("s\r");
    ASSERT_SHOWS("Saved g.graph");
    ck_assert_str_eq(read_file("g.csv"), list);
    ASSERT_CONTAINS(read_file("g.graph"), "a -- b\nb -- c\ngoal a\n");

    const char *const text = _i ? "a b\nb c\n" : UNPLACED "# a remark\n";
    start_editing("h.graph", text);
    keys("gs");
    ASSERT_SHOWS("Overwrite it?");
    keys("n");
    ck_assert_str_eq(read_file("h.graph"), text);
}
END_TEST

START_TEST(long_notes_are_saved_whole) {
    const char *heading = format("# Title\n%s", repeat("# One more line of the notes.\n", 100));
    start_editing("g.graph", format("%s" UNPLACED, heading));
    keys("g");
    ASSERT_CONTAINS(saved(), heading);
}
END_TEST

START_TEST(the_ends_of_the_command_line_give_way_to_those_saved) {
    const struct read_options options = {.from = {(const char *[]){"b"}, 1},
                                         .to = {(const char *[]){"d"}, 1},
                                         .search = &dfs_search};
    player = open_with((struct player_setup){.options = &options}, write_file("g.graph", ORIGINAL));
    keys("e");
    click_at(where_is_node("a"));
    keys("bsre");
    ASSERT_SHOWS("DFS expands");
    ck_assert_str_eq(graph_name(graph(), graph()->starts[0]), "a");
    ck_assert_str_eq(graph_name(graph(), graph()->goals[0]), "c");
}
END_TEST

static void edit_from_b_to_d(const char *text) {
    static const char *places[] = {"b", "d"};
    static const struct read_options options = {
        .from = {places, 1}, .to = {places + 1, 1}, .search = &dfs_search};
    player = open_with((struct player_setup){.options = &options}, write_file("g.graph", text));
    keys("e");
}

START_TEST(a_file_keeps_its_own_ends_until_they_are_edited) {
    edit_from_b_to_d(ORIGINAL);
    ck_assert_str_eq(saved(), ORIGINAL);
    click_at(where_is_node("a"));
    keys("g");
    ck_assert_str_eq(saved(), HEADING "start a\n" PLACES "a -- b\nb -- c\ngoal a\n");
    keys("z");
    ck_assert_str_eq(saved(), ORIGINAL);
    click_at(where_is_node("a"));
    keys("\b");
    ck_assert_str_eq(saved(),
                     HEADING "start b\nat b 10 0\nat c 20 0\nat d 10 10\nb -- c\ngoal c\n");
}
END_TEST

START_TEST(a_file_without_ends_gets_those_of_the_command_line) {
    edit_from_b_to_d(PLACES "a -- b\n");
    ck_assert_str_eq(saved(), PLACES "a -- b\nstart b\ngoal d\n");
}
END_TEST

START_TEST(an_edit_keeps_the_places_and_estimates_of_a_few_nodes) {
    need_graphviz();
    start_editing("g.graph", UNPLACED "at b 0.123456789 -70\nat e 300 4\nestimate d 0.1\n");
    keys("cz\r");
    const char *text = saved();
    ASSERT_CONTAINS(text, "at b 0.123456789 -70\n");
    ASSERT_CONTAINS(text, "at e 300 4\n");
    ASSERT_CONTAINS(text, "goal c\nestimate d 0.1\n");
}
END_TEST

START_TEST(nothing_is_placed_in_a_drawing_that_has_lost_its_room) {
    start_editing("g.graph", ORIGINAL);
    keys("\t");
    ASSERT_SHOWS("[1]");
    set_screen_size(80, 1);
    const struct scene *scene = drawn_scene();
    for (size_t i = 0; i < scene->count; i++)
        ck_assert_int_eq(placed_rect(scene->items[i].placement, scene->items[i].area).y, 0);
    keys("n");
    ck_assert_uint_eq(graph()->names.count, 4);
    set_screen_size(80, 24);
    ASSERT_SHOWS("[1]");
    keys("n");
    ck_assert_uint_eq(graph()->names.count, 5);
}
END_TEST

START_TEST(a_graph_too_large_to_draw_is_not_edited) {
    const char *text = "start 0\n";
    for (int node = 0; node < 200; node++)
        text = format("%s0 -- %d\n", text, node + 1);
    open_text("g.graph", text);
    keys("e");
    ASSERT_SHOWS("limit is");
    ASSERT_HIDES("Editor");
}
END_TEST

static void assert_same_graph(const struct graph *a, const struct graph *b) {
    ck_assert(a->names.count == b->names.count && a->edge_count == b->edge_count);
    ck_assert(a->start_count == b->start_count && a->goal_count == b->goal_count);
    ck_assert(a->is_weighted == b->is_weighted && !a->estimates == !b->estimates);
    for (uint32_t i = 0; i < a->names.count; i++) {
        ck_assert_str_eq(graph_name(a, i), graph_name(b, i));
        ck_assert(a->positions[i].x == b->positions[i].x && a->positions[i].y == b->positions[i].y);
        ck_assert(!a->estimates ||
                  !(a->estimates[i] < b->estimates[i] || a->estimates[i] > b->estimates[i]));
    }
    for (size_t i = 0; i < a->edge_count; i++) {
        const struct edge one = a->edges[i];
        const struct edge other = b->edges[i];
        ck_assert(one.from == other.from && one.to == other.to && one.cost == other.cost &&
                  one.both_ways == other.both_ways);
    }
    for (size_t i = 0; i < a->start_count; i++)
        ck_assert_uint_eq(a->starts[i], b->starts[i]);
    for (size_t i = 0; i < a->goal_count; i++)
        ck_assert_uint_eq(a->goals[i], b->goals[i]);
}

static struct point random_point(struct random *random) {
    return (struct point){(int)random_below(random, 50), (int)random_below(random, 20)};
}

START_TEST(random_edits_open_again_as_the_same_graph) {
    static const char *const typed[] = {"n", "\r", "\r", "\r", "v", "\td",  "\t\b", "\b", "b",
                                        "g", "B",  "G",  "z",  "y", "h3\r", "+",    "-"};
    static const char *const names[] = {"start", "at", "#x", "a b", "--", "x->y",    "\"",
                                        "7,",    "塔", "%",  "a:",  "{",  "digraph", "\"q r\""};
    struct random random = random_from_seed(format("graph %d", _i));
    start_editing("g.graph", ORIGINAL);
    for (int round = 0; round < 10; round++) {
        set_screen_size(round % 3 ? 80 : 1 + (int)random_below(&random, 130),
                        round % 3 ? 24 : 1 + (int)random_below(&random, 40));
        for (int i = 0; i < 12; i++) {
            key(KEY_ARROW_UP + random_below(&random, 4));
            keys(typed[random_below(&random, COUNT_OF(typed))]);
            if (i % 4 == 0)
                drag(random_point(&random), random_point(&random));
        }
        set_screen_size(80, 24);
        keys(format("c%s\r\tw", names[random_below(&random, COUNT_OF(names))]));
        if (shows("Weight of"))
            keys(format("%g\r", random_below(&random, 4) / 2.0));
        struct loading loading = {&(struct read_options){0}, .purpose = FOR_DRAWING};
        const char *text = saved();
        struct problem *opened = problem_load("g.graph", &loading);
        ck_assert_msg(opened, "%s\n%s", text, loading.error.message.text);
        assert_same_graph(graph_in(opened), graph());
        ck_assert_uint_eq(problem_trace(opened)->expanded,
                          problem_trace(player_problem(player))->expanded);
        problem_free(opened);
    }
}
END_TEST

void add_graph_editor_tests(TCase *tests) {
    tcase_add_test(tests, every_edit_can_be_made_by_key);
    tcase_add_test(tests, the_mouse_adds_moves_joins_and_picks);
    tcase_add_loop_test(tests, no_other_node_moves_and_new_estimates_are_announced, 0, 2);
    tcase_add_test(tests, estimates_from_the_file_outlast_a_move);
    tcase_add_test(tests, a_search_without_its_goal_waits_for_one);
    tcase_add_test(tests, a_graph_keeps_a_node_and_a_start);
    tcase_add_test(tests, a_finding_follows_edits_without_a_start);
    tcase_add_test(tests, bad_names_and_numbers_change_nothing);
    tcase_add_loop_test(tests, another_form_is_not_overwritten_unasked, 0, 2);
    tcase_add_test(tests, long_notes_are_saved_whole);
    tcase_add_test(tests, the_ends_of_the_command_line_give_way_to_those_saved);
    tcase_add_test(tests, a_file_keeps_its_own_ends_until_they_are_edited);
    tcase_add_test(tests, a_file_without_ends_gets_those_of_the_command_line);
    tcase_add_test(tests, an_edit_keeps_the_places_and_estimates_of_a_few_nodes);
    tcase_add_test(tests, nothing_is_placed_in_a_drawing_that_has_lost_its_room);
    tcase_add_test(tests, a_graph_too_large_to_draw_is_not_edited);
    tcase_add_loop_test(tests, random_edits_open_again_as_the_same_graph, 0, 8);
}
