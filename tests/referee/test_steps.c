/* The marking of steps, against students who share no code with the referee. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/random.h"
#include "towerviz/exercises/practice.h"
#include "towerviz/lessons/review.h"
#include "towerviz/lessons/search.h"
#include "towerviz/referee/steps.h"

#include <stdlib.h>
#include <string.h>

enum {
    N = 8,
    NONE = 1000,
    GRAPHS = IS_SANITIZED ? 200 : 1000,
    GRAPHS_A_TEST = 100,
};

static struct problem *load(const char *name, const char *text) {
    struct loading loading = {&(struct read_options){0}, .purpose = FOR_WRITING};
    struct problem *problem = problem_load_text(name, span_of(text), &loading);
    ck_assert_msg(problem, "%s", loading.error.message.text);
    return problem;
}

/* What `check --steps` prints, or the error. It lasts until the next call. */
static const char *verdict(const struct problem *problem, const char *answer) {
    static char text[1 << 13];
    struct review review = {0};
    struct error error;
    FILE *out = fmemopen(text, sizeof text, "w");
    if (!review_steps(&review, problem, span_of(answer), out, &error))
        fprintf(out, "line %zu: %s", error.line, error.message.text);
    fclose(out);
    free(review.argument);
    return text;
}

/* Read from the file's text, and not by towerviz. */
struct paper {
    int cost[N][N]; /* NONE for no edge */
    bool is_listed[N][N];
    int estimate[N];
    int goal;
    const char *habit; /* the student's misconception, or empty */
    int slip;          /* which of her values is one too high, from 1; or 0 */
    struct random *random;
    struct phrase answer;
    int lines;
};

static struct paper paper_of(const char *text, struct random *random) {
    struct paper paper = {.goal = -1, .habit = "", .random = random};
    for (int i = 0; i < N * N; i++)
        paper.cost[i / N][i % N] = NONE;
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        if (strncmp(line, "goal ", 5) == 0)
            paper.goal = line[5] - 'A';
        if (strncmp(line, "estimate ", 9) == 0)
            paper.estimate[line[9] - 'A'] = (int)strtol(line + 10, NULL, 10);
        if (line[1] != ' ' || line[2] != '-')
            continue;
        const int a = line[0] - 'A';
        const int b = line[5] - 'A';
        paper.cost[a][b] = line[6] == ' ' ? (int)strtol(line + 6, NULL, 10) : 1;
        paper.cost[b][a] = line[3] == '-' ? paper.cost[a][b] : paper.cost[b][a];
        paper.is_listed[a][b] = true;
    }
    return paper;
}

static bool does(const struct paper *paper, const char *habit) {
    return strcmp(paper->habit, habit) == 0;
}

/* A student with a misconception goes by the alphabet, and any other as she likes. */
static void shuffle(struct paper *paper, int order[N]) {
    for (int i = 0; i < N; i++) {
        const int other = *paper->habit ? i : random_between(paper->random, 0, i);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

static void write_line(struct paper *paper, int node) {
    phrase_add(&paper->answer, "\n%c:", 'A' + node);
    paper->lines++;
}

static int write_value(struct paper *paper, int node, int value) {
    value += --paper->slip == 0;
    phrase_add(&paper->answer, " %c %d,", 'A' + node, value);
    return value;
}

static void by_queue(struct paper *paper) {
    int queue[100] = {0};
    int depths[100] = {0};
    int value[N] = {0, NONE, NONE, NONE, NONE, NONE, NONE, NONE};
    bool is_marked[N] = {!does(paper, "start-unmarked")};
    bool has_left[N] = {0};
    for (int head = 0, end = 1; head < end && paper->lines < 14;) {
        const int at = does(paper, "stack") ? --end : head++;
        const int u = queue[at];
        const int depth = does(paper, "new-parent") ? value[u] : depths[at];
        int order[N];
        write_line(paper, u);
        shuffle(paper, order);
        is_marked[u] |= does(paper, "late-mark");
        has_left[u] = true;
        for (int i = 0; i < N; i++) {
            const int v = order[i];
            if (paper->cost[u][v] == NONE || (does(paper, "one-way") && !paper->is_listed[u][v]))
                continue;
            if (does(paper, "new-parent") && is_marked[v] && !has_left[v])
                value[v] = write_value(paper, v, depth + 1);
            if (is_marked[v] && !does(paper, "no-visited"))
                continue;
            is_marked[v] = !does(paper, "late-mark");
            queue[end] = v;
            depths[end++] = value[v] = write_value(paper, v, depth + 1);
        }
    }
}

struct table {
    int value[N], joined[N];
    bool waits[N];
};

static int cheapest(struct paper *paper, const struct table *table, const char *search, int last) {
    int order[N];
    int best = -1;
    int least = 100 * NONE;
    shuffle(paper, order);
    for (int i = 0; i < N; i++) {
        const int v = order[i];
        const int h = does(paper, "forgets-estimate") ? 0 : paper->estimate[v];
        int rank = strcmp(search, "greedy") == 0 ? h : table->value[v] + h;
        if (does(paper, "bfs-on-weights"))
            rank = table->joined[v];
        if (does(paper, "nearest-neighbour") && last >= 0 && paper->cost[last][v] < NONE)
            rank = paper->cost[last][v] - NONE;
        else if (*paper->habit) /* of equals, the lower estimate and then the older */
            rank = 1000 * rank + 50 * h + table->joined[v];
        if (table->waits[v] && (best < 0 || rank < least)) {
            best = v;
            least = rank;
        }
    }
    return best;
}

static void by_heap(struct paper *paper, const char *search) {
    struct table table = {{0, NONE, NONE, NONE, NONE, NONE, NONE, NONE}, .waits = {true}};
    const bool is_prim = strcmp(search, "prim") == 0;
    const bool keeps_first = strcmp(search, "greedy") == 0 || does(paper, "never-lowers") ||
                             does(paper, "first-key") || does(paper, "bfs-on-weights");
    for (int u = -1, clock = 0; (u = cheapest(paper, &table, search, u)) >= 0;) {
        table.waits[u] = false;
        write_line(paper, u);
        if (u == paper->goal)
            return;
        for (int v = 0; v < N; v++) {
            const int so_far =
                (is_prim && !does(paper, "whole-way")) || does(paper, "edge-only")
                    ? 0
                    : table.value[u] + (does(paper, "sums-estimates") ? paper->estimate[u] : 0);
            const int offer = so_far + paper->cost[u][v];
            const bool may_change =
                table.waits[v] || (strcmp(search, "astar") == 0 && !*paper->habit);
            if (paper->cost[u][v] == NONE ||
                (table.value[v] < NONE &&
                 (keeps_first || !may_change ||
                  (offer >= table.value[v] && !does(paper, "always-overwrites")))))
                continue;
            table.value[v] = write_value(paper, v, offer);
            table.waits[v] = true;
            table.joined[v] = ++clock;
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void by_recursion(struct paper *paper, int u, int times[N][2], int *clock) {
    int order[N];
    bool is_mine[N] = {0};
    shuffle(paper, order);
    times[u][0] = ++*clock;
    for (int v = 0; does(paper, "marks-on-push") && v < N; v++)
        if ((is_mine[v] = paper->cost[u][v] < NONE && times[v][0] == 0))
            times[v][0] = -1;
    for (int i = 0; i < N; i++) {
        if (paper->cost[u][order[i]] == NONE || (times[order[i]][0] != 0 && !is_mine[order[i]]))
            continue;
        by_recursion(paper, order[i], times, clock);
        if (does(paper, "no-backtrack"))
            break;
    }
    times[u][1] = ++*clock;
}

static void by_depth(struct paper *paper) {
    int times[N][2] = {0};
    by_recursion(paper, 0, times, &(int){0});
    for (int time = 1; time <= 2 * N; time++) {
        for (int u = 0; u < N; u++) {
            if (times[u][0] != time)
                continue;
            write_line(paper, u);
            phrase_add(&paper->answer, " %d/%d", time, times[u][1] + (--paper->slip == 0));
        }
    }
}

static void by_edges(struct paper *paper) {
    int set[N] = {0, 1, 2, 3, 4, 5, 6, 7};
    bool is_known[N] = {0};
    for (int weight = 1; weight < 10; weight++) {
        int order[N];
        shuffle(paper, order);
        for (int i = 0; i < N * N; i++) {
            const int a = order[i / N];
            const int b = order[i % N];
            const int gone = set[b];
            if (paper->cost[a][b] != weight || set[a] == gone ||
                (does(paper, "one-set") && is_known[a] && is_known[b]))
                continue;
            phrase_add(&paper->answer, "\n%c-%c %d", 'A' + a, 'A' + b, weight);
            is_known[a] = is_known[b] = true;
            for (int v = 0; v < N; v++)
                set[v] = set[v] == gone ? set[a] : set[v];
        }
    }
}

static void by_passes(struct paper *paper) {
    int value[N] = {0, NONE, NONE, NONE, NONE, NONE, NONE, NONE};
    for (bool has_changed = true; has_changed && !(does(paper, "one-pass") && paper->lines == 1);) {
        int before[N];
        memcpy(before, value, sizeof value);
        for (int a = 0; a < N; a++)
            for (int b = 0; b < N; b++)
                if (paper->cost[a][b] < NONE && value[a] < NONE &&
                    value[a] + paper->cost[a][b] < value[b])
                    value[b] = value[a] + paper->cost[a][b];
        has_changed = memcmp(before, value, sizeof value) != 0;
        phrase_add(&paper->answer, "\npass %d:", ++paper->lines);
        for (int v = 0; v < N; v++)
            value[v] = value[v] != before[v] ? write_value(paper, v, value[v]) : value[v];
    }
}

static void by_degrees(struct paper *paper) {
    int left[N] = {0};
    int queue[N];
    int end = 0;
    int order[N];
    bool has_joined[N] = {0};
    for (int i = 0; i < N * N; i++)
        left[i % N] += paper->cost[i / N][i % N] < NONE;
    for (int head = -1; head < end; head++) {
        shuffle(paper, order);
        if (head >= 0)
            write_line(paper, queue[head]);
        for (int i = 0; i < N; i++) {
            const int v = order[i];
            const bool is_met = head >= 0 && paper->cost[queue[head]][v] < NONE;
            left[v] = is_met ? write_value(paper, v, left[v] - 1) : left[v];
            if (!has_joined[v] && (left[v] == 0 || (is_met && does(paper, "first-edge-frees"))))
                has_joined[queue[end++] = v] = true;
        }
    }
}

static struct paper answered(struct paper paper, const char *search, const char *habit, int slip) {
    paper.habit = habit;
    paper.slip = slip;
    if (strcmp(search, "bfs") == 0)
        by_queue(&paper);
    else if (strcmp(search, "dfs") == 0)
        by_depth(&paper);
    else if (strcmp(search, "kruskal") == 0)
        by_edges(&paper);
    else if (strcmp(search, "bellman-ford") == 0)
        by_passes(&paper);
    else if (strcmp(search, "kahn") == 0)
        by_degrees(&paper);
    else
        by_heap(&paper, search);
    return paper;
}

static const struct {
    const char *search;
    const char *habits[7];
} classes[] = {
    {"bfs", {"no-visited", "late-mark", "stack", "start-unmarked", "new-parent", "one-way"}},
    {"dijkstra",
     {"never-lowers", "always-overwrites", "edge-only", "nearest-neighbour", "bfs-on-weights"}},
    {"astar", {"forgets-estimate", "sums-estimates"}},
    {"greedy", {0}},
    {"prim", {"whole-way", "first-key"}},
    {"dfs", {"marks-on-push", "no-backtrack"}},
    {"kruskal", {"one-set"}},
    {"bellman-ford", {"one-pass"}},
    {"kahn", {"first-edge-frees"}},
};

START_TEST(right_work_gets_all_a_habit_is_named_and_a_slip_costs_one_step) {
    const size_t which = (size_t)_i % COUNT_OF(classes);
    const char *search = classes[which].search;
    struct random random = random_from_seed(phrase_of("%d", _i).text);
    for (int round = 0; round < GRAPHS_A_TEST; round++) {
        const struct practice practice = {algorithm_named(span_of(search), &(struct error){0}),
                                          .nodes = N, .is_directed = round % 4 == 3};
        char *text = practice_graph(practice, "Test", phrase_of("%d/%d", _i, round).text,
                                    &(struct error){0});
        struct problem *problem = load("q.graph", text);
        const struct paper blank = paper_of(text, &random);
        struct paper paper = answered(blank, search, "", 0);
        const char *said = verdict(problem, paper.answer.text);
        ck_assert_msg(strcmp(said, "points: 100/100\n") == 0, "%s%s\n%s", text, paper.answer.text,
                      said);
        for (const char *const *habit = classes[which].habits; *habit; habit++) {
            if (practice.is_directed && strcmp(*habit, "one-way") == 0)
                continue;
            paper = answered(blank, search, *habit, 0);
            said = verdict(problem, paper.answer.text);
            ck_assert_msg(strstr(said, phrase_of("mistake: %s\n", *habit).text), "%s\n%s%s\n%s",
                          *habit, text, paper.answer.text, said);
        }
        paper = answered(blank, search, "", random_between(&random, 1, 4));
        said = verdict(problem, paper.answer.text);
        const struct phrase points =
            phrase_of("points: %d/100\n",
                      (100 * (paper.lines - 1) + paper.lines / 2) / max_int(paper.lines, 1));
        /* A count that is too high keeps a node out of Kahn's queue for good. */
        if (paper.slip <= 0 && paper.lines > 0 && strcmp(search, "kahn") != 0)
            ck_assert_msg(strstr(said, points.text) && !strstr(said, "mistake"), "%s%s\n%s", text,
                          paper.answer.text, said);
        problem_free(problem);
        free(text);
    }
}
END_TEST

START_TEST(every_algorithm_takes_its_own_steps_on_a_graph_of_any_size) {
    for (int nodes = PRACTICE_LEAST_NODES; nodes <= PRACTICE_MOST_NODES; nodes += 5) {
        char *text = practice_graph((struct practice){algorithms[_i], .nodes = nodes}, "Test",
                                    "own", &(struct error){0});
        struct problem *problem = load("q.graph", text);
        struct steps steps = {0};
        struct written answer;
        struct error error;
        ck_assert(problem->trace.algorithm == algorithms[_i] && written_open(&answer, &error));
        ck_assert(steps_of_trace(&steps, &problem->trace, &error) && steps.count >= 3);
        steps_write(answer.file, &steps, &problem->trace);
        char *all = written_close(&answer, &error);
        ck_assert_str_eq(verdict(problem, all), "points: 100/100\n");
        strchr(all, '\n')[1] = '\0';
        ASSERT_CONTAINS(verdict(problem, all), "first wrong step: 2\n");
        ASSERT_CONTAINS(verdict(problem, ""), "points: 0/100\n");
        free(all);
        free(text);
        steps_finish(&steps);
        problem_free(problem);
    }
}
END_TEST

#define PORTS                                                                                      \
    "# Ports\n# search: dijkstra\nstart Quay\nQuay -- Holm 10\nQuay -- \"Old Cape\" 40\nHolm -- "  \
    "\"Old Cape\" 25\nHolm -- Ness 5\n"
#define NUMBERS "# Numbers\n# search: dijkstra\nstart 1\n1 -- 2 3\n1 -- 3 1\n3 -- 2 1\n"
#define BY_NAME "# By name\n# order: name\nstart a\na -- c\na -- b\n"
#define GUIDED                                                                                     \
    "# Guided\n# search: astar\nstart s\ngoal t\ns -- a 2\na -- t 3\nestimate s 4\nestimate a "    \
    "3\nestimate t 0\n"
#define CLRS                                                                                       \
    "# Five\n# search: dijkstra\nstart s\ns -> u 10\ns -> x 5\nu -> v 1\nu -> x 2\nx -> u 3\nx "   \
    "-> v 9\nx -> y 2\nv -> y 4\ny -> s 7\ny -> v 6\n"
#define CLRS_WITH(words) "s: u 10, x 5\nx: " words ", v 14, y 7\ny: v 13\nu: v 9\nv:\n"
#define CLRS_DONE CLRS_WITH("u 8")
#define FORK(search) "# Fork\n# search: " search "\nstart A\nA -> D 1\nA -> F 2\nD -> G 3\n"
#define FORK_TIMES "A: 1/8\nD: 2/5\nG: 3/4\nF: 6/7\n"
#define LETTERS                                                                                    \
    "# Letters\n# search: astar\nstart A\ngoal G\nA -- F 1\nF -- G 2\nestimate A 3\nestimate F "   \
    "2\nestimate G 0\n"
#define CAMPUS "# Campus\n# search: dijkstra\nstart Gate\nGate -- Café 1.5\n"
#define READY "# Ready\n# search: kahn\nA -> D\nB -> D\nA -> C\n"
#define FULL "points: 100/100\n"

static const struct {
    const char *problem, *answer, *verdict;
} typed[] = {
    {PORTS, "Quay: Holm 10, Old Cape 40\nHolm: Old Cape 35, Ness 15\nNess:\nOld Cape:\n", FULL},
    {PORTS,
     "Ada Lovelace\nHomework 5\n\n1. quay: holm=10, old cape=40\r\n2) HOLM (10): Ness(15) Old "
     "Cape(35)\nStep 3: Ness -\n4 Old Cape\nPath: Quay Holm",
     FULL},
    {PORTS,
     "Step\tTaken\tUpdates\n0\tQuay\t0\n1\tQuay\tHolm\t10\tOld Cape\t40\n2\tHolm\tOld Cape 40 -> "
     "35; Ness 10+5=15\n3\tNess\n4\tOld Cape\t\n",
     FULL},
    {PORTS,
     "step,node,Quay,Holm,Ness,Old Cape\n0,,0,inf,inf,inf\n1,Quay,0,10,∞,40\n2,Holm,0,10,15 "
     "(Holm),35\n3,Ness,,,15,35\n4,Old Cape,,,,35\n",
     FULL},
    {PORTS,
     "Quay: Holm 10 via Quay, Old Cape 40 (Quay)\nHolm: Old Cape: 35, Ness: 15, Quay 0\nNess:\nOld "
     "Cape:\nOld Cape:\n",
     FULL},
    {PORTS, "Quay: Holm 10, Old Cape 40\nHolm: Old Cape 36, Ness 15\nNess:\nOld Cape:\n",
     "points: 75/100\nfirst wrong step: 2\n  Old Cape should get 35 (10 + 25) in place of its 40, "
     "and not 36.\n"},
    {PORTS, "Quay: Holm 10, Old Cape 40\nHolm: Old Cape 35\nNess:\nOld Cape:\n",
     "points: 75/100\nfirst wrong step: 2\n  Ness should get 15"},
    {PORTS, "Quay: Holm 10, Old Cape 40\nHolm: Old Cape 35, Ness 15\nOld Cape:\n",
     "points: 75/100\nfirst wrong step: 3\n  Old Cape is taken out, but Ness should go first"},
    {PORTS, "Quay: Holm 10, Old Cape 40\n", "points: 25/100\nfirst wrong step: 2\n  The steps end"},
    {PORTS, "Quay: Holm 10\nHolm:\n", "points: 0/100\n"},
    {PORTS, "Quay: Holm 10, Old Cape 40\nHlom: Old Cape 35, Ness 15\n",
     "line 2: 'Hlom' is not the name of a node"},
    {PORTS, "Quay: Hlom 10, Old Cape 40\n", "line 1: 'Hlom' is not the name of a node"},
    {NUMBERS, "1: 2 3, 3 1\n3: 2 2\n2:\n", FULL},
    {NUMBERS, "1. 1 (0): 2=3, 3=1\n2. 3 (1): 2=2\n3. 2 (2):\n", FULL},
    {NUMBERS, "1\t1\t2\t3\t3\t1\n2\t3\t2\t2\n3\t2\n", FULL},
    {BY_NAME, "a: c, b\nb:\nc:\n", FULL},
    {BY_NAME, "a: b 1, c 1\nc:\nb:\n", "points: 67/100\nfirst wrong step: 2\n"},
    {GUIDED, "s: a 2+3=5\na: t g=5 h=0 f=5\nt:\n", FULL},
    {GUIDED, "s: a 5 = 2 + 3\na: t 2+3=5\nt\n", FULL},
    {"S.\n5E\n---\nMarsh\nlesson: path\nsearch: dijkstra\n",
     "(0, 0): (1, 0) 1; 0,1 5\n1,0: 1,1=2\n1,1:\n", FULL},
    {CLRS, CLRS_WITH("u from 10 to 8"), FULL},
    {CLRS, CLRS_WITH("u min(10, 8) = 8"), FULL},
    {CLRS, CLRS_WITH("u = min(10, 5+3)"), FULL},
    {CLRS, CLRS_WITH("u 5+3=8 < 10"), FULL},
    {CLRS, CLRS_WITH("u 8 (was 10)"), FULL},
    {CLRS, CLRS_WITH("u 8 instead of 10"), FULL},
    {CLRS, CLRS_WITH("u 8, s 12 (no)"), FULL},
    {CLRS, CLRS_WITH("u 8 | queue: u"), FULL},
    {CLRS, CLRS_WITH("u min(10, 8) = 9"), "should get 8 (5 + 3) in place of its 10, and not 9"},
    {CLRS, CLRS_WITH("u 5+3=9 < 10"), "should get 8 (5 + 3) in place of its 10, and not 9"},
    {CLRS, CLRS_WITH("u 10 8"), "line 2: it is not clear whether u gets 10 or 8"},
    {CLRS, CLRS_WITH("u 8, s 12 (worse)"), "line 2: it is not clear whether s gets the 12"},
    {CLRS, CLRS_WITH("u 8, u 9"), "line 2: u gets two values"},
    {CLRS, CLRS_DONE "s -> x -> u -> v = 9\nv <- u <- x <- s\n", FULL},
    {CLRS, CLRS_DONE "\nFinal distances:\ns 0\nu: 8\n", FULL},
    {CLRS, CLRS_DONE "Distances\ns: 0\nu: 8\n", "line 7: it is not clear whether this is a step"},
    {CLRS,
     "S\tu\tv\tx\ty\n{s}\t10\tinf\t5\n{s,x}\t10→8\t14\t5\t7\n{s,x,y}\t8\t13\n{s,u,x,y}\t8\t9\n{s,u,"
     "v,x,y}\t8\t9\n",
     FULL},
    {CLRS, "s: (10,u), (5,x)\n", "line 1: it is not clear whose value 10 is"},
    {CLRS, "s:\n  u 10\n  x 5\n", "line 2: it is not clear whose value 10 is"},
    {CLRS, "s: u 10, x 5; x: u 8\n", "line 1: 'x:' begins another step"},
    {CLRS, "s, x, y, u, v\n", "line 1: this is only a list"},
    {CLRS, "see my photo\n", "no step is in it"},
    {CLRS, "x: u 8, v 14, y 7\ny: v 13\nu: v 9\nv:\n",
     "points: 80/100\nfirst wrong step: 1\n  The step that takes out s is missing.\n"},
    {CLRS, "s: u 10, x 5\ny: u 8, v 14, y 7\ny: v 13\nu: v 9\nv:\n",
     "points: 80/100\nfirst wrong step: 2\n  This step should take out x.\n"},
    {CLRS, "s: u 10, x 50\nx: u 8, v 14, y 7\ny: v 13\nu: v 9\nv:\n", "points: 80/100\n"},
    {CLRS, "v:\n", "points: 0/100\n"},
    {LETTERS, "A: F g=1 f=3\nF: G f=3 g=3\nG:\n", FULL},
    {LETTERS, "A: g(F) = 1\nF: G 3 (3)\nG:\n", FULL},
    {CAMPUS, "gate: cafe 1.5\nCAFE:\n", FULL},
    {CAMPUS, "Gate: Café 1,5\n", "line 1: it is not clear whether Café gets 1 or 5"},
    {FORK("bfs"), "D: G 2\nF:\nG:\n", "points: 75/100\n"},
    {FORK("bellman-ford"), "pass 1:\n  D 1\n  F 2, G 4\npass 2:\n", FULL},
    {FORK("kruskal"), "AD 1\nFA 2\nDG\n", FULL},
    {FORK("prim"), "A-D 1\nA-F 2\nD-G 3\n", "line 1: this looks like an edge"},
    {FORK("dfs"), "Node\td\tf\nA\t1\t8\nD\t2\t5\nF\t6\t7\nG\t3\t4\n", FULL},
    {FORK("dfs"), "A: 1/8\nD: 22/5\nG: 3/4\nF: 6/7\n", "points: 75/100\nfirst wrong step: 2\n"},
    {FORK("topological"), FORK_TIMES "A, F, D, G\n", FULL},
    {FORK("topological"), FORK_TIMES "So a topological order is A F D G\n", FULL},
    {FORK("topological"), FORK_TIMES "Order: G D F A\n",
     "points: 80/100\nfirst wrong step: 5\n  The order should be A, F, D, G.\nmistake: "
     "not-reversed"},
    {READY, "A: C 0, D 1\nC:\nB: D 0\nD:\nOrder: A C B D\n", FULL},
    {READY, "A: C 0, D 1\nC:\nB: D 0\nD:\nOrder: A C D B\n", "points: 80/100\n"},
    {READY, "A: C 0, D 0\nB:\nC:\nD:\n", "points: 75/100\n"},
};

START_TEST(steps_are_read_as_people_type_them) {
    struct problem *problem =
        load(*typed[_i].problem == '#' ? "q.graph" : "q.path", typed[_i].problem);
    ASSERT_CONTAINS(verdict(problem, typed[_i].answer), typed[_i].verdict);
    problem_free(problem);
}
END_TEST

/* Whichever line it is, a letter that is mistyped or a line that is left out is one wrong step. */
START_TEST(a_slip_of_the_pen_costs_one_step) {
    const char *search = classes[_i].search;
    struct random random = random_from_seed(search);
    for (int round = 0; round < GRAPHS_A_TEST; round++) {
        const struct practice practice = {algorithm_named(span_of(search), &(struct error){0}),
                                          .nodes = N};
        char *text =
            practice_graph(practice, "Test", phrase_of("%d", round).text, &(struct error){0});
        struct problem *problem = load("q.graph", text);
        struct paper paper = answered(paper_of(text, &random), search, "", 0);
        char *line = paper.answer.text;
        for (int skipped = random_between(&random, 0, paper.lines - 1); skipped > 0; skipped--)
            line = strchr(line + 1, '\n');
        if (round % 2 == 0)
            line[1] = (char)('A' + (line[1] - 'A' + random_between(&random, 1, N - 1)) % N);
        else
            line[1] = '#';
        const char *said = verdict(problem, paper.answer.text);
        ck_assert_msg(strtol(said + strlen("points:"), NULL, 10) >=
                          100 * (paper.lines - 1) / paper.lines,
                      "%s%s\n%s", text, paper.answer.text, said);
        problem_free(problem);
        free(text);
    }
}
END_TEST

/* The page keeps a student's work as text, so whatever she can tap must be read back as it is. */
START_TEST(any_steps_that_are_tapped_are_read_back) {
    static const char *const problems[] = {CLRS,
                                           NUMBERS,
                                           PORTS,
                                           LETTERS,
                                           READY,
                                           FORK("prim"),
                                           FORK("bellman-ford"),
                                           FORK("kruskal"),
                                           FORK("ids")};
    struct random random = random_from_seed(phrase_of("%d", _i).text);
    struct problem *problem = load("q.graph", problems[(size_t)_i % COUNT_OF(problems)]);
    const struct trace *model = &problem->trace;
    const enum step_form form = step_form_of(model->algorithm);
    const int last = (int)model->space->node_count - 1;
    struct steps steps[2] = {0};
    const char *texts[2] = {"", ""};
    struct error error;
    for (int i = 0; i < 30; i++) {
        /* Two first lines of one node would be taken for a line that only gives it its 0. */
        const uint32_t node = (uint32_t)(i < 2 ? i : random_between(&random, 0, last));
        steps_add_line(steps, form == PASS_A_LINE ? NO_NODE : node,
                       form == EDGE_A_LINE ? (node + 1) % (uint32_t)(last + 1) : NO_NODE, &error);
        for (int values = random_between(&random, 0, 3); form <= PASS_A_LINE && values > 0;
             values--)
            steps_set_value(steps, (uint32_t)random_between(&random, 0, last),
                            random_between(&random, -2, 8) / 2.0, &error);
    }
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct written text;
        ck_assert_msg(i == 0 || steps_read(&steps[i], span_of(texts[0]), model, &error),
                      "%s%zu: %s", texts[0], error.line, error.message.text);
        ck_assert(written_open(&text, &error));
        steps_write(text.file, &steps[i], model);
        texts[i] = keep(written_close(&text, &error));
        steps_finish(&steps[i]);
    }
    ck_assert_str_eq(texts[1], texts[0]);
    problem_free(problem);
}
END_TEST

void add_steps_tests(TCase *tests) {
    int count = 0;
    while (algorithms[count])
        count++;
    tcase_add_loop_test(tests, right_work_gets_all_a_habit_is_named_and_a_slip_costs_one_step, 0,
                        (int)COUNT_OF(classes) * GRAPHS / GRAPHS_A_TEST);
    tcase_add_loop_test(tests, every_algorithm_takes_its_own_steps_on_a_graph_of_any_size, 0,
                        count);
    tcase_add_loop_test(tests, a_slip_of_the_pen_costs_one_step, 0, 5);
    tcase_add_loop_test(tests, any_steps_that_are_tapped_are_read_back, 0, 90);
    ADD_LOOP(tests, steps_are_read_as_people_type_them, typed);
}
