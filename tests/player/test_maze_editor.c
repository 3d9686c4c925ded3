/* The editor on a maze. The cursor starts at 2,1. */
#include "suites.h"
#include "support/player.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"
#include "towerviz/spaces/maze_space.h"

#define PROSE "---\nTitle\nlesson: path\nsearch: astar\nNotes\n"
#define ORIGINAL "5\n3\n.....\nS...E\n.....\n" PROSE

static struct player *start_editing(void) {
    struct player *player = open_path(write_file("m.txt", ORIGINAL));
    keys("e");
    ASSERT_SHOWS("At 2,1 of 5x3");
    return player;
}

static void save_and_expect(const char *text) {
    keys("s");
    ASSERT_SHOWS("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"), text);
    key(KEY_TO_END);
}

static void drag(struct point from, struct point to) {
    mouse(EVENT_PRESS, from);
    mouse(EVENT_DRAG, to);
    mouse(EVENT_RELEASE, to);
}

START_TEST(the_search_follows_walls_and_costs) {
    start_editing();
    ASSERT_SHOWS("Path of 4 steps, cost 4");
    keys("\r");
    ASSERT_SHOWS("Path of 6 steps, cost 6");
    keys("2");
    ASSERT_SHOWS("Path of 4 steps, cost 5");
    ck_assert_str_eq(tile_of_cell(2, 1).label, "2");
    keys("9");
    drag(where_is_cell(2, 0), where_is_cell(2, 2));
    ASSERT_SHOWS("Path of 4 steps, cost 12");
    save_and_expect("5\n3\n..9..\nS.9.E\n..9..\n" PROSE);
    keys("zzz");
    ASSERT_SHOWS("Path of 6 steps, cost 6");
    keys("y");
    save_and_expect("5\n3\n.....\nS.2.E\n.....\n" PROSE);
}
END_TEST

START_TEST(the_ends_are_dragged_and_never_painted_over) {
    start_editing();
    keys("7");
    drag(where_is_cell(4, 1), where_is_cell(2, 1));
    ASSERT_SHOWS("Path of 2 steps, cost 8");
    save_and_expect("5\n3\n.....\nS.7..\n.....\n" PROSE "goal: 2,1\n");
    keys("\t\t\t\t");
    ASSERT_SHOWS("[floor]");
    drag(where_is_cell(0, 0), where_is_cell(0, 2));
    ASSERT_HIDES("m.txt*");
    drag(where_is_cell(0, 1), where_is_cell(0, 0));
    keys("v");
    key(KEY_ARROW_RIGHT);
    keys("\r");
    save_and_expect("5\n3\n.S...\n..7..\n.....\n" PROSE "goal: 2,1\n");
}
END_TEST

START_TEST(the_last_start_stays) {
    start_editing();
    click_at(where_is_cell(0, 1));
    keys("\b");
    ASSERT_SHOWS("would have no start");
    keys("w5x1\r");
    ASSERT_SHOWS("would have no start");
    ASSERT_HIDES("m.txt*");
}
END_TEST

START_TEST(a_maze_that_came_without_a_start_is_not_saved_so) {
    const struct read_options options = {.search = &components_search};
    open_with((struct player_setup){.options = &options}, write_file("m.txt", "3\n1\n.#.\n"));
    keys("e\rs");
    ASSERT_SHOWS("place an S");
    ck_assert_str_eq(read_file("m.txt"), "3\n1\n.#.\n");
    keys("\t\t\t\r");
    save_and_expect("3\n1\n.S.\n---\nlesson: path\n");
}
END_TEST

START_TEST(a_search_without_its_goal_waits_for_one) {
    const struct read_options options = {.search = _i ? &astar_search : NULL};
    struct player *player =
        open_with((struct player_setup){.options = &options}, write_file("m.txt", ORIGINAL));
    keys("e");
    click_at(where_is_cell(4, 1));
    keys("\b");
    ASSERT_SHOWS("A* needs a goal");
    keys("sre");
    ASSERT_SHOWS("A* needs a goal");
    ck_assert_ptr_eq(problem_trace(player_problem(player))->algorithm, &dijkstra_search);
    keys("\t\t\t\t\r");
    ASSERT_SHOWS("A* expands 3");
}
END_TEST

START_TEST(the_ends_of_the_command_line_give_way_to_those_saved) {
    const struct read_options options = {.from = {(const char *[]){"0,0"}, 1},
                                         .to = {(const char *[]){"4,0"}, 1},
                                         .search = &dfs_search};
    open_with((struct player_setup){.options = &options}, write_file("m.txt", ORIGINAL));
    keys("e");
    drag(where_is_cell(0, 0), where_is_cell(0, 2));
    keys("sre");
    ASSERT_SHOWS("DFS expands");
    ck_assert_str_eq(tile_of_cell(0, 2).label, "S");
    ck_assert_str_eq(tile_of_cell(4, 1).label, "E");
}
END_TEST

/* The cursor starts in the middle of the one row. */
static const struct {
    const char *row, *notes, *from, *to, *typed, *saved_row, *saved_notes;
} replaced[] = {
    {"S...E", "", "1,0", "3,0", "\r", "S.#.E", ""},
    {"S...E", "", "E", "S", "\r", "S.#.E", ""},
    {"A...B", "", "B", "A", "\r", "S.#.E", ""},
    {"Sx.★E", "", "x", "★", "\r", "S.#.E", ""},
    {"3...4", "start: 0,0\ngoal: 4,0\n", "1,0", "3,0", "\r", "3.#.4", "start: 0,0\ngoal: 4,0\n"},
    /* Where the file has none, or none is left, those of the command line are saved. */
    {"....E", "", "1,0", "3,0", "\r", ".S#.E", ""},
    {"G...x", "", "G", "x", "\r", "S.#.E", ""},
    {"..S.E", "", "1,0", "3,0", "\r", ".S#.E", ""},
    {"S...E", "", "1,0", "3,0", "w4x1\r", "S..E", ""},
    /* So are those that were edited. */
    {"S...E", "", "1,0", "3,0", "\t\t\t\t\r", "S.EE.", ""},
    {"S...E", "", "1,0", "3,0", "\t\t\t\t\rz", "S...E", ""},
    {".S.E.", "", "0,0", "4,0", "N5x1\r", "S...E", ""},
};

START_TEST(a_file_keeps_its_own_ends_until_they_are_edited) {
    const char *places[] = {replaced[_i].from, replaced[_i].to};
    const struct read_options options = {.from = {places, 1}, .to = {places + 1, 1}, .moves = "8"};
    const char *const form = "%zu\n1\n%s\n---\nlesson: path\n%s";
    open_with((struct player_setup){.options = &options},
              write_file("m.txt", format(form, (size_t)5, replaced[_i].row, replaced[_i].notes)));
    keys(format("e%sSnew.txt\r", replaced[_i].typed));
    ck_assert_str_eq(read_file("new.txt"),
                     format(form, strlen(replaced[_i].saved_row), replaced[_i].saved_row,
                            replaced[_i].saved_notes));
}
END_TEST

START_TEST(an_edit_after_turning_towers_into_a_maze_is_unsaved) {
    open_path(write_file("m.txt", "5\n3\n.....\nS...E\n.....\n"));
    keys("e\rszae2");
    ASSERT_SHOWS("Path of");
    ASSERT_SHOWS("m.txt*");
}
END_TEST

static void assert_same_maze(const struct map *a, const struct map *b) {
    ck_assert(a->width == b->width && a->height == b->height);
    for (size_t i = 0; i < map_cell_count(a); i++) {
        ck_assert(map_is_wall(a, map_point(a, i)) == map_is_wall(b, map_point(b, i)));
        ck_assert_int_eq(map_cost(a, map_point(a, i)), map_cost(b, map_point(b, i)));
    }
    ck_assert_uint_eq(a->tower_count, b->tower_count);
    for (uint32_t i = 0; i < a->tower_count; i++) {
        ck_assert(point_equals(a->towers[i].at, b->towers[i].at));
        ck_assert_str_eq(map_id(a, i), map_id(b, i));
    }
}

START_TEST(random_edits_open_again_as_the_same_maze) {
    static const char *const typed[] = {"\r", "\r", "\r", "\t", "\b", "v", "z", "y", "1", "4", "9"};
    struct random random = random_from_seed(format("maze %d", _i));
    const struct player *player = start_editing();
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 20; i++) {
            key(KEY_ARROW_UP + random_below(&random, 4));
            keys(typed[random_below(&random, COUNT_OF(typed))]);
        }
        const char *name = format("%d.%s", round, round % 2 ? "txt" : "path");
        keys(format("S%s\r", name));
        struct loading loading = {&(struct read_options){0}, .purpose = FOR_DRAWING};
        struct problem *opened = problem_load(name, &loading);
        ck_assert_msg(opened && opened->lesson == &path_lesson, "%s\n%s", read_file(name),
                      loading.error.message.text);
        assert_same_maze(as_maze(opened->space)->map, as_maze(player_problem(player)->space)->map);
        problem_free(opened);
        keys(format("%c%ux%u\r", round % 3 ? 'w' : 'N', 1 + random_below(&random, 5),
                    1 + random_below(&random, 4)));
    }
}
END_TEST

void add_maze_editor_tests(TCase *tests) {
    tcase_add_test(tests, the_search_follows_walls_and_costs);
    tcase_add_test(tests, the_ends_are_dragged_and_never_painted_over);
    tcase_add_test(tests, the_last_start_stays);
    tcase_add_test(tests, a_maze_that_came_without_a_start_is_not_saved_so);
    tcase_add_loop_test(tests, a_search_without_its_goal_waits_for_one, 0, 2);
    tcase_add_test(tests, the_ends_of_the_command_line_give_way_to_those_saved);
    ADD_LOOP(tests, a_file_keeps_its_own_ends_until_they_are_edited, replaced);
    tcase_add_test(tests, an_edit_after_turning_towers_into_a_maze_is_unsaved);
    tcase_add_loop_test(tests, random_edits_open_again_as_the_same_maze, 0, 8);
}
