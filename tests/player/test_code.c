/* The code one line at a time, predicting a dequeue, and the words for one tower. */
#include "suites.h"
#include "support/player.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"
#include "towerviz/trace/replay.h"

#include <ctype.h>
#include <sys/stat.h>

#define TRIANGLE "start a\ngoal c\na -- b 1\na -- c 5\nb -- c 2\n"

static struct player *player;

static const char *sentence(void) {
    return format("%s", player_sentence(player).text);
}

/* Without its pointer and its indentation. There must be exactly one. */
static const char *lit_line(void) {
    const struct scene *scene = drawn_scene();
    const char *lit = "";
    int count = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        if (item->kind == ITEM_TEXT && item->style.role == ROLE_SELECTED &&
            strncmp(item->text.start, "›", strlen("›")) == 0) {
            lit = format("%.*s", SPAN_ARGUMENTS(item->text)) + strlen("›");
            count++;
        }
    }
    ck_assert_msg(count == 1, "%d lines are lit in:\n%s", count, drawn_text());
    return lit + strspn(lit, " ");
}

static void press(enum key pressed, int times) {
    while (times-- > 0)
        key(pressed);
}

static void assert_next_lines(const char *lines) {
    for (char *rest = (char *)format("%s", lines); rest;) {
        const char *expected = strsep(&rest, "|");
        key(KEY_ARROW_DOWN);
        ck_assert_str_eq(lit_line(), expected);
    }
}

START_TEST(dijkstra_runs_line_by_line_with_its_values) {
    player = open_text("t.graph", "# search: dijkstra\n# mode: code\n" TRIANGLE);
    ck_assert_str_eq(lit_line(), "dist[all] = infinity");
    assert_next_lines("dist[start] = 0");
    ASSERT_SHOWS("Heap: 0");
    assert_next_lines("heap.put(start, 0)|while heap not empty:|u = heap.pop_min()|"
                      "if u is goal: return path|for v in neighbours(u):");
    ASSERT_SHOWS("v = b dist ∞ parent -");
    key(KEY_TAB);
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("step 1/3");
    ASSERT_SHOWS("Heap: 2");
    assert_next_lines("u = heap.pop_min()|if u is goal: return path|for v in neighbours(u):|"
                      "d = dist[u] + cost(u, v)|if d < dist[v]:");
    ck_assert_str_eq(sentence(), "2 is not less than 0, so a stays as it is.");
    assert_next_lines("for v in neighbours(u):|d = dist[u] + cost(u, v)");
    ck_assert_str_eq(sentence(), "By way of b, c costs 1 + 2 = 3.");
    assert_next_lines("if d < dist[v]:");
    ASSERT_SHOWS("v = c dist 5 parent a");
    assert_next_lines("dist[v] = d");
    ASSERT_SHOWS("v = c dist 3 parent a");
    assert_next_lines("parent[v] = u");
    ASSERT_SHOWS("v = c dist 3 parent b");
    ASSERT_SHOWS("‹c›5");
    assert_next_lines("heap.put(v, d)");
    ASSERT_SHOWS("‹c›3");
    ck_assert_str_eq(sentence(), "c now waits in the heap with cost 3.");
    assert_next_lines("while heap not empty:|u = heap.pop_min()|if u is goal: return path");
    ASSERT_CONTAINS(sentence(), "a path of 2 steps, which costs 3");
}
END_TEST

#define MAZE "4\n3\nS.3.\n.#..\n..2E\n"
#define PARTS "start a\na -- b\nb -- c\nc -- d\nd -- a\ne\nf -- g\n"
#define EXAMPLE(path) (path), NULL

static const struct {
    const char *name, *text;
    const struct algorithm *search;
    const char *last_line;
} runs[] = {
    {"m.path", MAZE, &bfs_search, "if u is goal: return path"},
    {"m.path", MAZE, &dfs_search, "if u is goal: stop"},
    {"m.path", MAZE, &dijkstra_search, "if u is goal: return path"},
    {"m.path", MAZE, &astar_search, "if u is goal: return path"},
    {"m.path", MAZE, &greedy_search, "if u is goal: return path"},
    {"m.path", MAZE, &bidirectional_search, "return path via u, v"},
    {"g.graph", PARTS, &bfs_search, "return dist, parent"},
    {"g.graph", "goal e\nstart c\n" PARTS, &dfs_search, "return no path"},
    {"g.graph", "goal e\n" PARTS, &bidirectional_search, "return no path"},
    {"g.graph", "goal a\n" PARTS, &bidirectional_search, "return path via u, v"},
    {"g.graph", PARTS, &components_search, "return count"},
    {"g.graph", PARTS, &bipartite_search, "return colour"},
    {"g.graph", TRIANGLE, &bipartite_search, "return odd cycle"},
    {EXAMPLE(MAPS "/blackhole/short-way-back.blackhole"), NULL, "return dist[u] + 1"},
    {EXAMPLE(MAPS "/blackhole/no-way-back.blackhole"), NULL, "return NO BLACK HOLE"},
    {EXAMPLE(MAPS "/units/furlongs.units"), NULL, "return val[target]"},
    {EXAMPLE(MAPS "/units/apples-and-hours.units"), NULL, "return IMPOSSIBLE"},
    {"m.txt", "3\n2\nA.B\n#.#\n", NULL, "while queue not empty:"},
};

static void assert_lines_fit_the_trace(const struct trace *trace, const char *lines) {
    uint32_t counts[3] = {0};
    static const char *const words[] = {".pop", "parent[v] = u", "for v in"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        for (const char *at = lines; (at = strstr(at, words[i])); at++)
            counts[i]++;
    uint32_t children = 0;
    uint32_t skips = 0;
    struct step rest = {trace, 0, trace->event_count};
    for (struct move move; step_take_move(&rest, &move);) {
        children += move_arrives(move) && move.from != NO_NODE;
        skips += move.kind == MOVE_SKIP;
    }
    if (trace->algorithm == &dfs_search) /* its loop is also lit when it ends */
        skips += (uint32_t)trace->stores[FRONTIER].leavings.count;
    else if (trace->path.count != 1)
        ck_assert_uint_eq(counts[0], trace->expanded);
    ck_assert_uint_eq(counts[1], children);
    ck_assert_uint_eq(counts[2], children + skips);
}

START_TEST(every_listing_is_in_sight_runs_to_its_end_and_back) {
    enum {
        MOST_LINES = 400
    };
    const struct read_options options = {.search = runs[_i].search};
    player = open_with((struct player_setup){.options = &options},
                       runs[_i].text ? write_file(runs[_i].name, runs[_i].text) : runs[_i].name);
    keys("u\t");
    key(KEY_TO_START);
    const char *screens[MOST_LINES] = {drawn_text()};
    const char *lines = lit_line();
    int count = 1;
    for (key(KEY_PAGE_DOWN); strcmp(drawn_text(), screens[count - 1]) != 0; key(KEY_PAGE_DOWN)) {
        ck_assert_int_lt(count, MOST_LINES);
        screens[count++] = drawn_text();
        ASSERT_CONTAINS(screens[0], lit_line());
        ASSERT_LACKS(lit_line(), "…");
        ck_assert(shows("Queue: ") || shows("Calls: ") || shows("Heap: "));
        lines = format("%s|%s", lines, lit_line());
    }
    ck_assert_str_eq(lit_line(), runs[_i].last_line);
    if (problem_trace(player_problem(player)))
        assert_lines_fit_the_trace(problem_trace(player_problem(player)), lines);
    while (--count > 0) {
        key(KEY_ARROW_UP);
        ck_assert_str_eq(drawn_text(), screens[count - 1]);
    }
}
END_TEST

/* With loops, double edges, and starts that are goals. */
START_TEST(the_lines_account_for_every_event_of_any_graph) {
    struct random random = random_from_seed("lines");
    for (int round = 0; round < 24; round++) {
        const char *text =
            format("start 0 1\ngoal %d\nestimate 2 9\n", random_between(&random, 1, 5));
        for (int edge = 0; edge < 7; edge++)
            text = format("%s%d %s %d %d\n", text, random_between(&random, 0, 5),
                          random_below(&random, 3) ? "--" : "->", random_between(&random, 0, 5),
                          random_between(&random, 0, 4));
        const struct read_options options = {
            .search = algorithms[round % 8 < 6 ? round % 8 : 8 + round % 2]};
        player = open_with((struct player_setup){.options = &options}, write_file("g.graph", text));
        const struct trace *trace = problem_trace(player_problem(player));
        keys("u\t");
        key(KEY_TO_START);
        const char *lines = "";
        for (int count = 0; !strstr(sentence(), "The search returns"); count++) {
            ck_assert_int_lt(count, 200);
            key(KEY_ARROW_DOWN);
            lines = format("%s|%s", lines, lit_line());
        }
        ASSERT_SHOWS(format("step %u/%u", trace->expanded, trace->expanded));
        assert_lines_fit_the_trace(trace, lines);
    }
}
END_TEST

START_TEST(a_tower_claims_and_ties_only_at_the_line_that_does_so) {
    player = open_text("m.txt", "3\n2\nA.B\n#.#\n");
    keys("u");
    press(KEY_ARROW_DOWN, 3);
    assert_next_lines("for v in neighbours(u):|if wall(v): continue|if v not in dist:|"
                      "dist[v] = dist[u] + 1|parent[v] = u|owner[v] = owner[u]");
    ASSERT_SHOWS("v = 1,0 dist 1 parent 0,0");
    ASSERT_SHOWS("Queue: 1");
    ck_assert_int_ne(tile_of_cell(1, 0).style.role, ROLE_FRONTIER);
    assert_next_lines("queue.push(v)");
    ck_assert_int_eq(tile_of_cell(1, 0).style.role, ROLE_FRONTIER);
    ASSERT_SHOWS("Queue: 2");
    press(KEY_ARROW_DOWN, 6);
    assert_next_lines("if v not in dist:");
    ck_assert_str_eq(tile_of_cell(1, 0).label, "A");
    assert_next_lines("elif rival_now(v): tie(v)");
    ck_assert_str_eq(tile_of_cell(1, 0).label, "+");
    keys("l");
    key(KEY_TO_START);
    assert_next_lines("u, d = queue.pop_front()");
    ASSERT_SHOWS("u = 0,0 dist ∞");
    assert_next_lines("dist[u] = d  # too late!");
    ASSERT_SHOWS("u = 0,0 dist 0");
}
END_TEST

START_TEST(a_maze_marks_the_neighbour_that_is_tried) {
    player = open_text("m.path", MAZE);
    keys("u");
    press(KEY_ARROW_DOWN, 3);
    ck_assert_int_eq(tile_of_cell(0, 0).outline, OUTLINE_CURSOR);
    ck_assert_int_eq(tile_of_cell(0, 1).outline, OUTLINE_MISSED);
    key(KEY_ARROW_RIGHT);
    ck_assert_int_eq(tile_of_cell(0, 1).outline, OUTLINE_NONE);
}
END_TEST

START_TEST(under_a_wide_maze_the_listing_takes_two_columns) {
    player = open_text("m.path", format("70\n2\nS%sE\n%s\n", repeat(".", 68), repeat(".", 70)));
    keys("u");
    ck_assert_int_gt(where_is_text("return no path").x, where_is_text("dist[start]").x);
    ASSERT_SHOWS("Queue: 1");
    set_screen_size(50, 24);
    key(KEY_TO_END);
    ck_assert_str_eq(lit_line(), "if u is goal: return path");
}
END_TEST

static const char *const starts[][2] = {{"m.txt", "2\n1\nA.\n---\nTitle\nmode: %s\n"},
                                        {"m.path", "2\n1\nSE\n---\nTitle\nmode: %s\n"},
                                        {"g.graph", "# Title\n# mode: %s\nstart a\na -- b\n"}};

static const char *with_mode(const char *text, const char *name) {
    const char *gap = strstr(text, "%s");
    return format("%.*s%s%s", (int)(gap - text), text, name, gap + 2);
}

START_TEST(the_notes_and_tab_choose_between_dequeues_and_lines) {
    static const char *const names[] = {"queue", "dequeue", "code"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        player = open_text(starts[_i][0], with_mode(starts[_i][1], names[i]));
        ASSERT_SHOWS(i < 2 ? " ↓ ↑ line  ← → step  tab by lines" : "← → line  tab by steps");
        key(KEY_ARROW_RIGHT);
        ASSERT_SHOWS(i < 2 ? "step 1/2" : "step 0/2");
    }
    keys(" ");
    player_advance(player, 0);
    player_advance(player, 1);
    ck_assert_str_eq(lit_line(), "u = queue.pop_front()");
    keys("\t");
    key(KEY_ARROW_RIGHT);
    ASSERT_SHOWS("step 1/2");
    ck_assert_str_eq(lit_line(), "while queue not empty:");
}
END_TEST

START_TEST(a_clicker_sees_every_line_before_the_page_turns) {
    ck_assert_int_eq(mkdir("course", 0700), 0);
    write_file("course/1.graph", "# One\n# mode: code\nstart a\n");
    write_file("course/2.graph", "start b\n");
    player = open_path("course");
    press(KEY_ARROW_RIGHT, 5);
    ck_assert_str_eq(lit_line(), "return dist, parent");
    press(KEY_ARROW_LEFT, 5);
    ck_assert_str_eq(lit_line(), "dist[start] = 0");
    press(KEY_ARROW_RIGHT, 6);
    ASSERT_SHOWS("2.graph");
}
END_TEST

START_TEST(a_prediction_is_judged_by_the_node_that_was_chosen) {
    player = open_text("m.path", MAZE);
    keys("p");
    press(KEY_PAGE_DOWN, 3);
    ASSERT_SHOWS("Which cell leaves the queue next");
    ASSERT_HIDES("Queue:");
    click_at(where_is_cell(0, 1));
    click_at(where_is_cell(0, 1)); /* takes it back */
    click_at(where_is_cell(1, 0));
    ASSERT_CONTAINS(sentence(), "1,0 leaves.");
    click_at(where_is_cell(2, 0));
    keys("2\r");
    key(KEY_PAGE_DOWN);
    ASSERT_CONTAINS(sentence(), "Step 2 is right.");
    ASSERT_SHOWS("Score: 1 of 1");

    click_at(where_is_cell(2, 0));
    key(KEY_PAGE_DOWN);
    ASSERT_CONTAINS(sentence(), "0,1 should go first");
    ASSERT_SHOWS("Score: 1 of 2");
    keys("z");
    ASSERT_HIDES("✗");
}
END_TEST

START_TEST(a_clicker_alone_predicts_to_the_end) {
    const struct read_options options = {.search = runs[_i].search};
    player = open_with((struct player_setup){.options = &options},
                       runs[_i].text ? write_file(runs[_i].name, runs[_i].text) : runs[_i].name);
    const struct trace *trace = problem_trace(player_problem(player));
    keys("p");
    for (uint32_t step = 1; step <= trace->expanded; step++) {
        key(KEY_PAGE_DOWN);
        ASSERT_CONTAINS(sentence(),
                        runs[_i].search == &dfs_search ? "discovered next" : "next, and which");
        key(KEY_PAGE_DOWN);
        ASSERT_CONTAINS(sentence(), format("Step %u: ", step));
    }
    ASSERT_SHOWS("Score: 0 of 0");
}
END_TEST

static bool speaks_of_rivals(const char *text) {
    char *words = (char *)format(" %s ", text);
    for (char *letter = words; *letter; letter++)
        *letter = (char)(isalpha((unsigned char)*letter) ? tolower(*letter) : ' ');
    static const char *const banned[] = {" tie ",          " ties ",          " rival",
                                         " whose ",        " owner",          " runner ",
                                         " nearest ",      " other tower",    " next tower",
                                         " alone reaches", " one tower runs", " together "};
    for (size_t i = 0; i < COUNT_OF(banned); i++)
        if (strstr(words, banned[i]))
            return true;
    return false;
}

/* Looks at a mode, its help, and what each of a few keys leads to. */
static bool mode_speaks_of_rivals(const char *map, const char *opener) {
    static const enum key presses[] = {KEY_PAGE_DOWN, KEY_ARROW_DOWN, KEY_TAB, KEY_RETURN};
    bool speaks = false;
    for (size_t i = 0; i < 2 * COUNT_OF(presses); i++) {
        player = open_text("m.txt", map);
        set_screen_size(i % 2 ? 80 : 120, i % 2 ? 24 : 34);
        keys(format("%s?", opener));
        speaks |= speaks_of_rivals(drawn_text());
        keys("?");
        /* In the menu of mistakes, Enter leads on to maps that have two towers. */
        const int times = *opener == 'm' && presses[i / 2] == KEY_RETURN ? 2 : 16;
        for (int time = 0; time < times; time++, key(presses[i / 2]))
            speaks |= speaks_of_rivals(drawn_text());
    }
    return speaks;
}

static const char *const openers[] = {"", "i", "d", "u", "p", "m", "e", "dd", "ddd", "ul", "p\r"};

START_TEST(with_one_tower_no_mode_speaks_of_ties_or_rivals) {
    ck_assert(!mode_speaks_of_rivals("4\n3\nA...\n...#\n..#.\n", openers[_i]));
    ck_assert(!speaks_of_rivals(player_problem(player)->legend));
    ck_assert(!speaks_of_rivals(player_problem(player)->task));
    ck_assert(mode_speaks_of_rivals("4\n3\nA.B.\n...#\n..#.\n", openers[_i]));
    ck_assert(speaks_of_rivals(player_problem(player)->legend));
}
END_TEST

void add_code_tests(TCase *tests) {
    tcase_add_test(tests, dijkstra_runs_line_by_line_with_its_values);
    ADD_LOOP(tests, every_listing_is_in_sight_runs_to_its_end_and_back, runs);
    tcase_add_test(tests, the_lines_account_for_every_event_of_any_graph);
    tcase_add_test(tests, a_tower_claims_and_ties_only_at_the_line_that_does_so);
    tcase_add_test(tests, a_maze_marks_the_neighbour_that_is_tried);
    tcase_add_test(tests, under_a_wide_maze_the_listing_takes_two_columns);
    ADD_LOOP(tests, the_notes_and_tab_choose_between_dequeues_and_lines, starts);
    tcase_add_test(tests, a_clicker_sees_every_line_before_the_page_turns);
    tcase_add_test(tests, a_prediction_is_judged_by_the_node_that_was_chosen);
    /* The last of the runs is of towers. */
    tcase_add_loop_test(tests, a_clicker_alone_predicts_to_the_end, 0, COUNT_OF(runs) - 1);
    ADD_LOOP(tests, with_one_tower_no_mode_speaks_of_ties_or_rivals, openers);
}
