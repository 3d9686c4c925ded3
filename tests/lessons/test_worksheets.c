/* A worksheet's key, against a student who has only the sheet and follows its rules. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/lessons/worksheet.h"

enum {
    MOST = 64,
    NONE = -1
};

/* What the student reads off the sheet. */
struct given {
    int count, starts[MOST], start_count, goal;
    const char *names[MOST];
    int degree[MOST], to[MOST][MOST], cost[MOST][MOST], estimate[MOST];
};

struct work {
    int distance[MOST], parent[MOST];
    int waiting[4 * MOST], count; /* in the order of joining */
    const char *taken[4 * MOST], *rest[4 * MOST];
    int steps;
    bool is_found;
};

static const char *const searches_asked[] = {"bfs", "dfs", "dijkstra", "astar", "greedy"};
enum kind {
    BFS,
    DFS,
    DIJKSTRA,
    ASTAR,
    GREEDY
};

static int rank_in(const struct given *given, const struct work *work, enum kind kind, int node) {
    return (kind == GREEDY ? 0 : work->distance[node]) +
           (kind >= ASTAR ? given->estimate[node] : 0);
}

static void drop(int *nodes, int *count, int index) {
    memmove(&nodes[index], &nodes[index + 1], (size_t)(--*count - index) * sizeof *nodes);
}

static int take(const struct given *given, struct work *work, enum kind kind) {
    int best = kind == DFS ? work->count - 1 : 0;
    for (int i = 1; kind >= DIJKSTRA && i < work->count; i++) {
        const int node = work->waiting[i];
        const int lead =
            rank_in(given, work, kind, work->waiting[best]) - rank_in(given, work, kind, node);
        if (lead > 0 || (lead == 0 && kind == ASTAR &&
                         given->estimate[node] < given->estimate[work->waiting[best]]))
            best = i;
    }
    const int node = work->waiting[best];
    drop(work->waiting, &work->count, best);
    return node;
}

static const char *list_waiting(const struct given *given, struct work work, enum kind kind,
                                const char *comma) {
    const char *list = work.count == 0 ? "empty" : "";
    while (work.count > 0) {
        const int node = take(given, &work, kind);
        list = format("%s%s%s%s", list, *list ? comma : "", given->names[node],
                      kind >= DIJKSTRA ? format(" (%d)", rank_in(given, &work, kind, node)) : "");
    }
    return list;
}

static void try_neighbour(const struct given *given, struct work *work, enum kind kind, int from,
                          int arc) {
    const int node = given->to[from][arc];
    const int distance = work->distance[from] + (kind >= DIJKSTRA ? given->cost[from][arc] : 1);
    int place = 0;
    while (place < work->count && work->waiting[place] != node)
        place++;
    const bool is_cheaper = (kind == DIJKSTRA || kind == ASTAR) && distance < work->distance[node];
    if (work->distance[node] != NONE && !is_cheaper)
        return;
    if (place < work->count)
        drop(work->waiting, &work->count, place);
    work->waiting[work->count++] = node;
    work->distance[node] = distance;
    work->parent[node] = from;
}

// NOLINTNEXTLINE(misc-no-recursion): the reference is the textbook's, and the graphs are small
static void go_deep(const struct given *given, struct work *work, int node, int goal,
                    const char *comma) {
    work->waiting[work->count++] = node;
    work->taken[++work->steps] = given->names[node];
    work->rest[work->steps] = list_waiting(given, *work, DFS, comma);
    work->is_found = node == goal;
    for (int i = 0; !work->is_found && i < given->degree[node]; i++) {
        const int next = given->to[node][i];
        if (work->distance[next] != NONE)
            continue;
        work->distance[next] = work->distance[node] + 1;
        work->parent[next] = node;
        go_deep(given, work, next, goal, comma);
    }
    work->count--;
}

static struct work work_out(const struct given *given, enum kind kind, int goal,
                            const char *comma) {
    struct work work = {0};
    for (int node = 0; node < MOST; node++)
        work.distance[node] = work.parent[node] = NONE;
    for (int i = 0; i < given->start_count; i++) {
        if (kind != DFS)
            work.waiting[work.count++] = given->starts[i];
        work.distance[given->starts[i]] = 0;
    }
    work.rest[0] = list_waiting(given, work, kind, comma);
    work.taken[0] = "–";
    for (int i = 0; kind == DFS && !work.is_found && i < given->start_count; i++)
        go_deep(given, &work, given->starts[i], goal, comma);
    while (work.count > 0 && !work.is_found) {
        const int node = take(given, &work, kind);
        work.is_found = node == goal;
        for (int i = 0; !work.is_found && i < given->degree[node]; i++)
            try_neighbour(given, &work, kind, node, i);
        work.taken[++work.steps] = given->names[node];
        work.rest[work.steps] = list_waiting(given, work, kind, comma);
    }
    return work;
}

static struct problem *must_load(const char *name, const char *text) {
    struct loading loading = {&(struct read_options){0}, .purpose = FOR_DRAWING};
    struct problem *problem = problem_load_text(name, span_of(text), &loading);
    ck_assert_msg(problem, "%s in:\n%s", loading.error.message.text, text);
    return problem;
}

static void assert_steps(const struct worksheet *sheet, const struct work *work) {
    ck_assert_int_gt((int)worksheet_count_blanks(sheet), min_int(work->steps, 24));
    for (int step = 0; step < (int)worksheet_count_blanks(sheet); step++) {
        const struct blank blank = worksheet_blank(sheet, (size_t)step);
        ck_assert_str_eq(blank.answer.text, step <= work->steps ? work->taken[step] : "");
        ck_assert_str_eq(blank.rest.text, step <= work->steps ? work->rest[step] : "");
    }
}

/* Nodes are called a, b, c and so on. The search goes from a and b to c. */
static const char *random_graph(struct random *random, enum kind kind) {
    const int count = 4 + (int)random_below(random, 6);
    const char *text =
        format("# search: %s\nstart a\nstart b\ngoal c\nd -- c 3\n", searches_asked[kind]);
    for (int node = count - 1; node >= 0; node--) {
        text = format("%sestimate %c %d\n", text, 'a' + node,
                      node == 2 ? 0 : (int)random_below(random, 5));
        for (int edge = 0; edge < 2; edge++)
            text = format(
                "%s%c %s %c %d\n", text, 'a' + node, random_below(random, 2) ? "--" : "->",
                'a' + (int)random_below(random, (uint32_t)count), 1 + (int)random_below(random, 3));
    }
    return text;
}

/* Each reads "a: b (2), c (1); estimate 3". */
static struct given read_lists(const struct worksheet *sheet) {
    struct given given = {(int)worksheet_count_lists(sheet), {0, 1}, 2, .goal = 2};
    for (int node = 0; node < given.count; node++) {
        const struct phrase list = worksheet_list(sheet, (size_t)node);
        ck_assert_int_eq(list.text[0], 'a' + node);
        given.names[node] = format("%c", 'a' + node);
        for (const char *at = list.text; (at = strchr(at + 1, '(')); given.degree[node]++) {
            given.to[node][given.degree[node]] = at[-2] - 'a';
            given.cost[node][given.degree[node]] = at[1] - '0';
        }
        given.estimate[node] = strstr(list.text, "estimate") ? list.text[list.length - 1] - '0' : 0;
    }
    return given;
}

static void assert_graph_key(const struct worksheet *sheet, enum question question,
                             enum kind kind) {
    const struct given given = read_lists(sheet);
    const bool stops = strstr(worksheet_rules(sheet).text, "Stop when c is") != NULL;
    if (question == ASK_DISTANCES)
        kind = strstr(worksheet_task(sheet).text, "least cost") ? DIJKSTRA : BFS;
    const struct work work = work_out(&given, kind, stops ? given.goal : NONE, ", ");
    if (question == ASK_QUEUE) {
        assert_steps(sheet, &work);
    } else if (question == ASK_PATH) {
        const char *path = work.is_found ? "c" : "none";
        for (int node = given.goal; work.is_found && (node = work.parent[node]) != NONE;)
            path = format("%s → %s", given.names[node], path);
        const struct blank blank = worksheet_blank(sheet, 2);
        ck_assert_str_eq(blank.answer.text, path);
    }
    for (int node = 0; question < ASK_QUEUE && node < given.count; node++) {
        const struct blank blank = worksheet_blank(sheet, (size_t)node);
        if (question == ASK_PARENTS)
            ck_assert_str_eq(blank.answer.text,
                             work.parent[node] == NONE ? "–" : given.names[work.parent[node]]);
        else
            ck_assert_str_eq(blank.answer.text,
                             work.distance[node] == NONE ? "∞" : format("%d", work.distance[node]));
    }
}

START_TEST(a_graphs_key_follows_from_its_lists) {
    struct random random = random_from_seed("graph sheets");
    for (int round = 0; round < 40; round++) {
        struct problem *problem = must_load("g.graph", random_graph(&random, (enum kind)_i));
        for (enum question question = ASK_DISTANCES; question < QUESTION_COUNT; question++) {
            struct worksheet *sheet = worksheet_new(problem, question, &(struct error){0});
            assert_graph_key(sheet, question, (enum kind)_i);
            worksheet_free(sheet);
        }
        problem_free(problem);
    }
}
END_TEST

enum {
    WIDTH = 6,
    HEIGHT = 5,
    CELLS = WIDTH * HEIGHT
};

static struct given read_cells(const char *cells) {
    static const struct point ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    struct given given = {.count = CELLS,
                          .goal = strchr(cells, 'E') ? (int)strcspn(cells, "E") : NONE};
    for (int cell = 0; cell < CELLS; cell++) {
        const struct point at = {cell % WIDTH, cell / WIDTH};
        given.names[cell] = format("%d,%d", at.x, at.y);
        given.estimate[cell] = abs(at.x - given.goal % WIDTH) + abs(at.y - given.goal / WIDTH);
        if (strchr("SAB", cells[cell]))
            given.starts[given.start_count++] = cell;
        for (size_t way = 0; way < COUNT_OF(ways); way++) {
            const struct point next = point_plus(at, ways[way]);
            const int index = next.y * WIDTH + next.x;
            if (rect_contains((struct rect){0, 0, WIDTH, HEIGHT}, next) && cells[index] != '#') {
                given.to[cell][given.degree[cell]] = index;
                given.cost[cell][given.degree[cell]++] = cells[index] == '3' ? 3 : 1;
            }
        }
    }
    return given;
}

static const char *arrow_for(int from, int to) {
    if (to == NONE)
        return "";
    if (abs(to - from) == 1)
        return to < from ? "←" : "→";
    return to < from ? "↑" : "↓";
}

static void assert_cells(const struct worksheet *sheet, enum sheet_figure figure, const char *cells,
                         const char *const *labels) {
    struct scene scene = {0};
    ck_assert(worksheet_draw(sheet, figure, &scene));
    const struct grid *grid = &scene.items[scene.count - 1].grid;
    ck_assert_int_eq(scene.items[scene.count - 1].kind, ITEM_GRID);
    for (int cell = 0; cell < CELLS; cell++) {
        if (!strchr(".3", cells[cell]))
            continue;
        ck_assert_str_eq(grid->tiles[cell].label, labels[cell]);
        ck_assert(figure == FIGURE_SOLVED || grid->tiles[cell].style.role == ROLE_PLAIN);
    }
    scene_finish(&scene);
}

static void assert_grid_key(const struct worksheet *sheet, enum question question, enum kind kind,
                            const char *cells) {
    const struct given given = read_cells(cells);
    const bool stops = strstr(worksheet_rules(sheet).text, "Stop when E is") != NULL;
    if (question == ASK_DISTANCES)
        kind = strstr(worksheet_task(sheet).text, "least cost") ? DIJKSTRA : BFS;
    const struct work work = work_out(&given, kind, stops ? given.goal : NONE, "; ");
    const char *blank[CELLS];
    const char *solved[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        blank[cell] = question >= ASK_QUEUE && cells[cell] == '3' ? "3" : "";
        solved[cell] = question == ASK_PARENTS ? arrow_for(cell, work.parent[cell]) : blank[cell];
        if (question == ASK_DISTANCES && work.distance[cell] != NONE)
            solved[cell] = format("%d", work.distance[cell]);
    }
    for (int cell = given.goal; question == ASK_PATH && work.is_found && work.parent[cell] != NONE;
         cell = work.parent[cell])
        solved[work.parent[cell]] = arrow_for(work.parent[cell], cell);
    assert_cells(sheet, FIGURE_BLANK, cells, blank);
    if (question == ASK_QUEUE)
        assert_steps(sheet, &work);
    else
        assert_cells(sheet, FIGURE_SOLVED, cells, solved);
}

/* After a maze for each search, towers. */
START_TEST(a_grids_key_follows_from_its_rules) {
    const bool has_towers = _i == (int)COUNT_OF(searches_asked);
    struct random random = random_from_seed("grid sheets");
    for (int round = 0; round < 30; round++) {
        char cells[CELLS + 1] = {0};
        for (int cell = 0; cell < CELLS; cell++)
            cells[cell] = (has_towers ? "...#" : "..3#")[random_below(&random, 4)];
        cells[random_below(&random, CELLS / 2)] = has_towers ? 'B' : 'S';
        cells[CELLS / 2 + random_below(&random, CELLS / 2)] = has_towers ? 'A' : 'E';
        const char *text = format("%d\n%d\n", WIDTH, HEIGHT);
        for (int first = 0; first < CELLS; first += WIDTH)
            text = format("%s%.*s\n", text, WIDTH, &cells[first]);
        struct problem *problem =
            has_towers
                ? must_load("m.txt", text)
                : must_load("m.path", format("%s---\nT\nsearch: %s\n", text, searches_asked[_i]));
        for (enum question question = ASK_DISTANCES;
             question <= (has_towers ? ASK_QUEUE : ASK_PATH); question++) {
            struct worksheet *sheet = worksheet_new(problem, question, &(struct error){0});
            assert_grid_key(sheet, question, has_towers ? BFS : (enum kind)_i, cells);
            worksheet_free(sheet);
        }
        problem_free(problem);
    }
}
END_TEST

static const struct {
    const char *name, *text, *asked, *outcome;
} choices[] = {
    {"m.txt", "3\n1\nA.B\n", NULL, "owners"},
    {"m.txt", "3\n1\nS..\n", NULL, "distances"},
    {"m.path", "S.E\n", NULL, "path"},
    {"g.graph", "start a\na -- b\n", NULL, "distances"},
    {"g.graph", "# find: components\na -- b\n", NULL, "queue"},
    {"m.path", "S.E\n", "owners",
     "only towers own cells; here it can ask for distances, parents, queue, path and steps"},
    {"g.graph", "start a\na -- b\n", "path",
     "no goal; here it can ask for distances, parents, queue and steps"},
    {"m.txt", "1\n1\n.\n", "parents", "nowhere to start; here it can ask for owners"},
    {"m.txt", "3\n1\nA.B\n", "Queue", "no question called 'Queue'; here it can ask for owners, d"},
};

START_TEST(the_question_follows_the_problem) {
    struct problem *problem = must_load(choices[_i].name, choices[_i].text);
    struct error error = {0};
    enum question question = 0;
    ck_assert(question_choose(problem, choices[_i].asked, &question, &error) == !choices[_i].asked);
    ASSERT_CONTAINS(choices[_i].asked ? error.message.text : question_name(question),
                    choices[_i].outcome);
    problem_free(problem);
}
END_TEST

void add_worksheets_tests(TCase *tests) {
    ADD_LOOP(tests, a_graphs_key_follows_from_its_lists, searches_asked);
    tcase_add_loop_test(tests, a_grids_key_follows_from_its_rules, 0,
                        (int)COUNT_OF(searches_asked) + 1);
    ADD_LOOP(tests, the_question_follows_the_problem, choices);
}
