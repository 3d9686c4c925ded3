/* watch on a Python program that prints no trace. */
#include "needs.h"
#include "suites.h"
#include "support/screen.h"

#define FOLLOW(file) RUN("watch", "--timeout", "60", file, "--", "python3", "-S", "ada.py")

static const char maze[] = "5\n4\n.S.#.\n...#.\n.#...\n...#E\n";

/* The search starts in line 9. */
static void write_program(const char *search) {
    need_program("python3");
    write_file("m.path", maze);
    write_file("ada.py",
               format("import collections, heapq, queue\n"
                      "w, h = int(input()), int(input())\n"
                      "rows = [input() for _ in range(h)]\n"
                      "S, E = (divmod(''.join(rows).index(c), w)[::-1] for c in 'SE')\n"
                      "far = {S: 0}\n"
                      "def near(x, y):\n"
                      "    return [(a, b) for a, b in ((x+1, y), (x, y+1), (x-1, y), (x, y-1))\n"
                      "            if 0 <= a < w and 0 <= b < h and rows[b][a] != '#']\n"
                      "%s"
                      "print(far.get(E, -1))\n",
                      search));
}

/* Each part is Python, in which `u` and `v` are cells. It takes in line 11 and puts in line 15. */
static void write_search(const char *make, const char *has, const char *take, const char *put,
                         const char *is_new) {
    write_program(format("%s\nwhile %s:\n    %s\n    for v in near(*u):\n        if %s:\n"
                         "            far[v] = far[u] + 1\n            %s\n",
                         make, has, take, is_new, put));
}

static void write_usual(const char *take, const char *is_new) {
    write_search("todo = [S]", "todo", take, "todo.append(v)", is_new);
}

static const struct {
    const char *make, *has, *take, *put;
} frontiers[] = {
    {"todo = [S]", "todo", "u = todo.pop(0)", "todo.append(v)"},
    {"todo = collections.deque([S[::-1]])", "todo", "u = todo.popleft()[::-1]",
     "todo.append(v[::-1])"},
    {"todo = queue.Queue(); todo.put((*S, 0))", "not todo.empty()", "u = todo.get()[:2]",
     "todo.put((*v, far[v]))"},
    {"todo = [(0, 0, S)]", "todo", "u = heapq.heappop(todo)[2]",
     "heapq.heappush(todo, (far[v], len(far), v))"},
};

START_TEST(each_usual_frontier_is_found) {
    write_search(frontiers[_i].make, frontiers[_i].has, frontiers[_i].take, frontiers[_i].put,
                 "v not in far");
    const struct outcome outcome = FOLLOW("m.path");
    ASSERT_CONTAINS(outcome.out, "Every step of the search in todo is one that BFS could take.");
    ck_assert_int_eq(outcome.status, 0);
}
END_TEST

START_TEST(layers_and_recursion_are_followed_and_a_right_answer_is_never_blamed) {
    write_program("layer = [S]\nwhile layer:\n    coming = []\n    for u in layer:\n"
                  "        for v in near(*u):\n            if v not in far:\n"
                  "                far[v] = far[u] + 1\n                coming.append(v)\n"
                  "    layer = coming\n");
    ASSERT_CONTAINS(FOLLOW("m.path").out, "Every step of the search in layer, coming is");
    write_program("def walk(u):\n    for v in near(*u):\n        if far[u] + 1 < far.get(v, 99):\n"
                  "            far[v] = far[u] + 1\n            walk(v)\nwalk(S)\n");
    const struct outcome outcome = FOLLOW("m.path");
    ASSERT_CONTAINS(outcome.out, "The search in the calls of walk goes its own way");
    ck_assert_int_eq(outcome.status, 0);
}
END_TEST

START_TEST(without_a_frontier_only_the_answer_is_judged) {
    write_program("for _ in range(w * h):\n    for y in range(h):\n        for x in range(w):\n"
                  "            if rows[y][x] not in '#S':\n                far[x, y] = 1 + "
                  "min(far.get(v, 99) for v in near(x, y))\n");
    const struct outcome outcome = FOLLOW("m.path");
    ASSERT_CONTAINS(outcome.out, "It is not clear which container is the frontier");
    ck_assert_int_eq(outcome.status, 0);
}
END_TEST

static const struct {
    const char *take, *is_new, *verdict;
} slips[] = {
    {"u = todo.pop(); far[E] = 0", "v not in far", "Line 11: 0,0 is popped, but is not the oldest"},
    {"u = todo.pop(0)", "v not in far and v[1] != 2",
     "Lines 11 to 15: The search is done with 2,1, but"},
    {"u = todo.pop(0)", "far[v] < 0", "Line 13: KeyError: (2, 0)"},
    {"u = todo[0]", "v not in far", "Line 10: The program does not end."},
    {"u = todo.pop(0", "v not in far", "Line 11: SyntaxError"},
};

START_TEST(a_slip_is_shown_at_its_line) {
    write_usual(slips[_i].take, slips[_i].is_new);
    const struct outcome outcome =
        RUN("watch", "--timeout", _i == 3 ? "1" : "60", "m.path", "--", "python3", "-S", "ada.py");
    ASSERT_CONTAINS(outcome.out, slips[_i].verdict);
    ck_assert_int_eq(outcome.status, 1);
}
END_TEST

START_TEST(an_index_of_minus_one_is_off_the_map) {
    write_program(
        "near = lambda x, y: [(a, 0) for a in (x - 1, x + 1) if a < w and rows[0][a] != '#']\n"
        "todo = [S]\nwhile todo:\n    u = todo.pop(0)\n    for v in near(*u):\n"
        "        if v[0] > -2 and v not in far:\n"
        "            far[v] = far[v[0] % w, 0] = far[u] + 1\n            todo.append(v)\n");
    ASSERT_CONTAINS(FOLLOW(write_file("m.path", "3\n1\nS#E\n")).out,
                    "Line 16: '-1,0' is pushed, but is off the map.");
}
END_TEST

START_TEST(a_program_that_prints_a_number_has_solved_a_maze) {
    write_usual("u = todo.pop(0)\n    if u == E: break", "v not in far");
    ck_assert_int_eq(FOLLOW(write_file("m.txt", "4\n2\nSE..\n....\n")).status, 0);
}
END_TEST

static const struct {
    const char *is_better, *verdict;
} relaxations[] = {
    {"d + w < best.get(v, 99)", "that Dijkstra could take.\nThe answer is right."},
    {"v not in best",
     "Lines 8 to 12: The search is done with 3, but has not lowered the cost of 2 from 7 to 5."},
    {"v not in best or v > u + 1", "Line 11: 5 gets the cost 11, but it should be 3."},
};

START_TEST(on_weights_her_costs_are_checked_too) {
    need_program("python3");
    write_file("ada.py", format("import heapq, os\n"
                                "n, m, *rest = map(int, os.read(0, os.fstat(0).st_size).split())\n"
                                "near = {u: [] for u in range(1, n + 1)}\n"
                                "for a, b, w in zip(*[iter(rest)] * 3):\n"
                                "    near[a].append((b, w)); near[b].append((a, w))\n"
                                "best, heap = {1: 0}, [(0, 1)]\n"
                                "while heap:\n"
                                "    d, u = heapq.heappop(heap)\n"
                                "    for v, w in near[u]:\n"
                                "        if %s:\n"
                                "            best[v] = d + w\n"
                                "            heapq.heappush(heap, (d + w, v))\n"
                                "print(*(best[u] for u in near))\n",
                                relaxations[_i].is_better));
    write_file("g.graph", "5 6\n1 2 7\n1 3 2\n1 5 3\n3 5 9\n3 2 3\n2 4 1\n");
    ASSERT_CONTAINS(FOLLOW("g.graph").out, relaxations[_i].verdict);
    START(TOWERVIZ, "watch", "--timeout", "60", "g.graph", "--", "python3", "-S", "ada.py");
    see("near = {1: [(2, 7), (3, 2)");
    type("q");
    ck_assert_int_eq(screen_end(), _i > 0);
}
END_TEST

START_TEST(the_player_steps_through_her_lines_both_ways) {
    write_usual("u = todo.pop(0)", "v not in far");
    START(TOWERVIZ, "watch", "--timeout", "60", "m.path", "--", "python3", "-S", "ada.py");
    see("Your program");
    press(VTERM_KEY_HOME);
    press(VTERM_KEY_RIGHT);
    see("Step 1: the program takes 1,0, puts in 2,0, puts in 1,1, puts in 0,0.");
    see("todo = [(2, 0), (1, 1), (0, 0)]");
    press(VTERM_KEY_DOWN);
    see("Line 11 takes 2,0.");
    see("›11     u = todo.pop(0)");
    see("u = (2, 0)");
    press(VTERM_KEY_UP);
    see("u = (1, 0)");
    type("j");
    see("Every step of the search in todo");
    see("far = {(1, 0): 0, ");
    quit();
}
END_TEST

START_TEST(grade_opens_the_failing_case_in_her_source) {
    write_usual("u = todo.pop()", "v not in far");
    START(TOWERVIZ, "grade", "--view", "--lesson", "path", "--timeout", "60", "--", "python3", "-S",
          "ada.py");
    see("is not the oldest");
    see("›11     u = todo.pop()");
    type("q");
    ck_assert_int_eq(screen_end(), 1);
}
END_TEST

void add_follow_tests(TCase *tests) {
    ADD_LOOP(tests, each_usual_frontier_is_found, frontiers);
    tcase_add_test(tests, layers_and_recursion_are_followed_and_a_right_answer_is_never_blamed);
    tcase_add_test(tests, without_a_frontier_only_the_answer_is_judged);
    ADD_LOOP(tests, a_slip_is_shown_at_its_line, slips);
    tcase_add_test(tests, an_index_of_minus_one_is_off_the_map);
    tcase_add_test(tests, a_program_that_prints_a_number_has_solved_a_maze);
    ADD_LOOP(tests, on_weights_her_costs_are_checked_too, relaxations);
    tcase_add_test(tests, the_player_steps_through_her_lines_both_ways);
    tcase_add_test(tests, grade_opens_the_failing_case_in_her_source);
}
