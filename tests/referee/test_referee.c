/* The referee against programs in the styles that students write, which share no code with it. */
#include "suites.h"
#include "support/graphs.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/review.h"
#include "towerviz/lessons/search.h"
#include "towerviz/referee/log.h"

#include <math.h>

enum {
    NODES = 8,
    ROOM = 4 * NODES * NODES,
    ROUNDS = IS_SANITIZED ? 75 : 300,
};

/* Node 0 is the start, and the last is the goal if there is one. */
struct program {
    struct random *random;
    int cost[NODES][NODES]; /* 0 for no edge */
    bool has_goal, has_ended;
    bool is_done[NODES];
    const char *text, *log;
};

static void print(struct program *program, const char *verb, int node) {
    program->log = format("%s%s n%d\n", program->log, verb, node);
}

static struct program random_program(struct random *random) {
    struct program program = {random, .has_goal = random_below(random, 2), .log = ""};
    program.text = program.has_goal ? "start n0\ngoal n7\n" : "start n0\n";
    for (int i = 0; i < NODES * NODES; i++) {
        const int from = i / NODES;
        const int to = i % NODES;
        program.text = from == to ? format("%sn%d\n", program.text, to) : program.text;
        if (from == to || random_below(random, 10) > 2)
            continue;
        program.cost[from][to] = random_between(random, 1, 4);
        program.text =
            format("%sn%d -> n%d 0.%d\n", program.text, from, to, program.cost[from][to]);
    }
    return program;
}

static void shuffle(struct program *program, int order[NODES]) {
    for (int i = 0; i < NODES; i++) {
        const int other = random_between(program->random, 0, i);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

static bool is_goal_of(const struct program *program, int node) {
    return program->has_goal && node == NODES - 1;
}

enum manner {
    QUEUE_STYLE,
    LAZY_HEAP,      /* it prints the stale pops too */
    UNCHECKED_HEAP, /* it pushes every neighbour that is not done */
    SCAN,           /* it prints no push */
    STACK_STYLE,    /* it marks on the pop */
    MARKS_ON_PUSH,  /* with a stack, which is no depth-first search */
    NEVER_LOWERS,
    RECURSION,
};

struct queued {
    int node, cost;
};

/* Ties in a heap fall as they may. */
static struct queued take_item(struct program *program, enum manner style, struct queued *items,
                               int *count) {
    int best = style == QUEUE_STYLE ? 0 : *count - 1;
    const bool is_heap = style != QUEUE_STYLE && style != STACK_STYLE && style != MARKS_ON_PUSH;
    for (int i = 0; is_heap && i < *count; i++)
        if (items[i].cost < items[best].cost ||
            (items[i].cost == items[best].cost && random_below(program->random, 2)))
            best = i;
    const struct queued item = items[best];
    memmove(items + best, items + best + 1, (size_t)(--*count - best) * sizeof item);
    return item;
}

static void run_loop(struct program *program, enum manner style) {
    struct queued items[ROOM] = {{0, 0}};
    int known[NODES] = {1}; /* one more than the cost */
    for (int count = 1; count > 0;) {
        const struct queued item = take_item(program, style, items, &count);
        if (style != SCAN || !program->is_done[item.node])
            print(program, "pop", item.node);
        if (is_goal_of(program, item.node))
            return;
        int order[NODES];
        shuffle(program, order);
        for (int i = 0; i < NODES && !program->is_done[item.node]; i++) {
            const int to = order[i];
            const int cost = item.cost + program->cost[item.node][to];
            const bool joins =
                style == UNCHECKED_HEAP || style == STACK_STYLE
                    ? !program->is_done[to]
                    : !known[to] || ((style == LAZY_HEAP || style == SCAN) && cost + 1 < known[to]);
            if (!program->cost[item.node][to] || !joins)
                continue;
            known[to] = cost + 1;
            items[count++] = (struct queued){to, cost};
            if (style != SCAN)
                print(program, "push", to);
        }
        program->is_done[item.node] = true;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): it is the recursive style
static void recurse(struct program *program, int node) {
    int order[NODES];
    shuffle(program, order);
    print(program, "push", node);
    program->is_done[node] = true;
    program->has_ended = is_goal_of(program, node);
    for (int i = 0; i < NODES && !program->has_ended; i++)
        if (program->cost[node][order[i]] && !program->is_done[order[i]])
            recurse(program, order[i]);
    print(program, "pop", node);
}

static struct problem *load(const char *name, const char *text, const struct algorithm *search) {
    struct loading loading = {&(struct read_options){.search = search}, .purpose = FOR_DRAWING};
    struct problem *problem = problem_load_text(name, span_of(text), &loading);
    ck_assert_msg(problem, "%s", loading.error.message.text);
    return problem;
}

/* Empty if it is right. */
static const char *fault_in(const char *text, const struct algorithm *search, const char *log) {
    struct problem *problem = load("g.graph", text, search);
    struct log_ruling run;
    ck_assert(judge_log(&run, search, problem->space, span_of(log), &(struct error){0}));
    const char *fault = run.ruling.fault.name
                            ? format("%s: %s", run.ruling.fault.name, run.ruling.fault.reason.text)
                            : "";
    log_ruling_finish(&run);
    problem_free(problem);
    return fault;
}

static const struct {
    const struct algorithm *search;
    enum manner style;
    bool is_right;
} styles[] = {
    {&bfs_search, QUEUE_STYLE, true},         {&dijkstra_search, LAZY_HEAP, true},
    {&dijkstra_search, UNCHECKED_HEAP, true}, {&dijkstra_search, SCAN, true},
    {&dfs_search, STACK_STYLE, true},         {&dfs_search, RECURSION, true},
    {&dfs_search, MARKS_ON_PUSH, false},      {&dfs_search, QUEUE_STYLE, false},
    {&dijkstra_search, NEVER_LOWERS, false},  {&dijkstra_search, QUEUE_STYLE, false},
    {&bfs_search, MARKS_ON_PUSH, false},
};

START_TEST(right_styles_always_pass_and_wrong_ones_do_not) {
    struct random random = random_from_seed("styles");
    int blamed = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct program program = random_program(&random);
        if (styles[_i].style == RECURSION)
            recurse(&program, 0);
        else
            run_loop(&program, styles[_i].style);
        const char *fault = fault_in(program.text, styles[_i].search, program.log);
        ck_assert_msg(!*fault || !styles[_i].is_right, "%s\n%s\n%s", fault, program.text,
                      program.log);
        blamed += *fault != 0;
    }
    ck_assert(styles[_i].is_right || blamed >= ROUNDS / 60);
}
END_TEST

#define KITE "start a\na -- b 1\na -- c 1\nb -- c 2\nc -- d 5\nb -- d 1\n"

static const struct {
    const struct algorithm *search;
    const char *log, *fault;
} logs[] = {
    {&kruskal_search, "pop c a/pop b d/pop a b/pop b c/pop c d", ""},
    {&kruskal_search, "pop a b/pop b c", "not-cheapest: b–c is popped, but is not the cheapest"},
    {&dijkstra_search, "pop a/pop b/pop d", "nearest-neighbour: d is popped"},
    {&dijkstra_search, "pop a/push b/push d", "not-neighbour: d is pushed"},
    {&dijkstra_search, "pop a/push b/push c", "stops-early: "},
    {&dfs_search, "pop a/pop b/pop d/pop c", ""},
    {&dfs_search, "push a/push b/push d/push c/pop c/pop d/pop b/pop a", ""},
    {&dfs_search, "push a/push b/push d/pop d/pop b/pop a", "The search ends while c"},
    {&forest_search, "push a/push b/push d/push c/pop d/pop c",
     "not-newest: d returns, but the call for c"},
    {&forest_search, "push a/push b/push d/pop d/push c",
     "not-deepest: c is called from b, but should be from d"},
    {&kruskal_search, "pop a", "each line should name the two ends of an edge"},
    {&dfs_search, "pop a/pop d", "not-deepest: d is discovered"},
    {&components_search, "pop d/push b/push c/pop b/push a/pop c/pop a", ""},
};

START_TEST(a_fault_is_named_and_told) {
    const char *fault = fault_in(KITE, logs[_i].search, lines_of(logs[_i].log));
    ASSERT_CONTAINS(fault, logs[_i].fault);
    ck_assert_msg(!*fault == !*logs[_i].fault, "%s", fault);
}
END_TEST

#define ROADS                                                                                      \
    "start Ayr\ngoal \"New Cross\"\nAyr -- Bray 1\nBray -- \"New Cross\" 1\nAyr -- \"New Cross\" " \
    "5\n"
#define MARSH "S9E\n...\n"

static const struct {
    const char *name, *text;
    const struct algorithm *search;
    const char *answer, *verdict;
} answers[] = {
    {"g.graph", ROADS, &dijkstra_search, "Ayr -> Bray -> New Cross", "is right"},
    {"g.graph", ROADS, &dijkstra_search, "steps 2/cost 2/expanded 3/path Ayr Bray \"New Cross\"",
     "is right"},
    {"g.graph", ROADS, &dijkstra_search, "2", "is right"},
    {"g.graph", ROADS, &dijkstra_search, "['Ayr', 'New Cross']", "found a path that costs 5"},
    {"g.graph", ROADS, &bfs_search, "['Ayr', 'New Cross']", "is right"},
    {"g.graph", ROADS, &dfs_search, "Ayr, Bray", "ends at Bray, short of the goal"},
    {"g.graph", ROADS, &bfs_search, "2", "gives '2' as the steps, which should be 1"},
    {"g.graph", ROADS, &bfs_search, "no path", "found no path"},
    {"g.graph", ROADS, &bfs_search, "hello", "has neither a path"},
    {"g.graph", KITE, &dijkstra_search, "{'a': 0, 'b': 1, 'c': 1, 'd': 2}", "is right"},
    {"g.graph", KITE, &dijkstra_search, "0 1 1 2", "is right"},
    {"g.graph", KITE, &dijkstra_search, "a 0/b 1/c 1/d 6", "left d with the cost 6"},
    {"g.graph", KITE, &bfs_search, "a 0/b 1/c 1/d unreachable", "never reached d"},
    {"m.path", MARSH, &dijkstra_search, "4/DRRU", "is right"},
    {"m.path", MARSH, &dijkstra_search, "[(0, 0), (1, 0), (2, 0)]", "found a path that costs 10"},
    {"m.path", MARSH, &dijkstra_search, "UR", "has a move 1, from 0,0"},
    {"m.path", "S#\n..\n", &bfs_search, "0 #/1 2", "is right"},
};

START_TEST(an_answer_is_judged_on_any_maze_or_graph) {
    struct problem *problem = load(answers[_i].name, answers[_i].text, answers[_i].search);
    struct review review;
    struct error error;
    char *verdict = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&verdict, &size);
    ck_assert(review_run(&review, problem, answers[_i].text, span_of(""),
                         span_of(lines_of(answers[_i].answer)), out, &error));
    fclose(out);
    ASSERT_CONTAINS(verdict, answers[_i].verdict);
    ck_assert(review.is_right == (strcmp(answers[_i].verdict, "is right") == 0));
    free(verdict);
    free(review.argument);
    problem_free(problem);
}
END_TEST

void add_referee_tests(TCase *tests) {
    ADD_LOOP(tests, right_styles_always_pass_and_wrong_ones_do_not, styles);
    ADD_LOOP(tests, a_fault_is_named_and_told, logs);
    ADD_LOOP(tests, an_answer_is_judged_on_any_maze_or_graph, answers);
}
