/* What `solve` prints for the algorithms beyond paths, against slow references on a matrix. The
 * graphs have loops, parallel edges and several components. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/lesson.h"

enum {
    MOST = 8,
    MOST_EDGES = 14,
    FAR = 1000000,
    ROUNDS = IS_SANITIZED ? 100 : 400
};

/* Node 0 is called a, and is the start. */
struct sample {
    int count, edge_count;
    bool is_directed;
    struct {
        int from, to, cost;
    } edges[MOST_EDGES];
    int cost[MOST][MOST];  /* of the cheapest edge */
    int least[MOST][MOST]; /* of any walk of one edge or more; 0 if negative cycles spoil it */
    const char *text;
};

static struct sample draw_sample(struct random *random, int least_cost) {
    struct sample s = {random_between(random, 1, MOST), random_between(random, 0, MOST_EDGES),
                       random_below(random, 3) > 0, .text = ""};
    const bool goes_onwards = random_below(random, 2);
    for (int i = 0; i < MOST * MOST; i++)
        s.cost[i / MOST][i % MOST] = FAR;
    for (int node = 0; node < s.count; node++)
        s.text = format("%s%c\n", s.text, 'a' + node);
    s.edge_count = random_below(random, 2) ? s.edge_count : s.edge_count / 3;
    for (int i = 0; i < s.edge_count; i++) {
        const int a = random_between(random, 0, s.count - 1);
        const int b = random_between(random, 0, s.count - 1);
        const int from = goes_onwards && a * 3 % MOST > b * 3 % MOST ? b : a;
        const int to = a + b - from;
        const int cost = random_between(random, least_cost, 9);
        s.edges[i].from = from, s.edges[i].to = to, s.edges[i].cost = cost;
        s.cost[from][to] = min_int(s.cost[from][to], cost);
        s.cost[to][from] = s.is_directed ? s.cost[to][from] : s.cost[from][to];
        s.text = format("%s%c %s %c %d\n", s.text, 'a' + from, s.is_directed ? "->" : "--",
                        'a' + to, cost);
    }
    memcpy(s.least, s.cost, sizeof s.cost);
    for (int k = 0; k < s.count; k++)
        for (int i = 0; i < s.count * s.count; i++) {
            int *known = &s.least[i / s.count][i % s.count];
            if (s.least[i / s.count][k] < FAR && s.least[k][i % s.count] < FAR)
                *known = max_int(
                    -FAR, min_int(*known, s.least[i / s.count][k] + s.least[k][i % s.count]));
        }
    return s;
}

/* The recorded run must give the same answer as the plain one. */
static const char *solve(const char *name, const char *notes, const char *text) {
    const char *answers[2];
    for (int i = 0; i < 2; i++) {
        struct loading loading = {&(struct read_options){0},
                                  .purpose = i ? FOR_DRAWING : FOR_ANSWER};
        struct problem *problem =
            problem_load_text(name, span_of(format("# T\n%s%s", notes, text)), &loading);
        ck_assert_msg(problem, "%s in:\n%s", loading.error.message.text, text);
        char *answer = NULL;
        FILE *out = open_memstream(&answer, &(size_t){0});
        ck_assert(problem->lesson->write_answer(problem, out, &loading.error));
        fclose(out);
        answers[i] = keep(answer);
        problem_free(problem);
    }
    ck_assert_str_eq(answers[0], answers[1]);
    return answers[0];
}

static const char *solve_sample(const struct sample *s, const char *search) {
    return solve("g.graph", format("# search: %s\nstart a\n", search), s->text);
}

/* The cost of the cycle that is named after `words`, which must be real and simple. */
static int cost_of_cycle(const struct sample *s, const char *answer, const char *words) {
    ck_assert_msg(strncmp(answer, words, strlen(words)) == 0, "%s for:\n%s", answer, s->text);
    const char *first = answer + strlen(words) + 1;
    int cost = 0;
    for (const char *at = first; at[-1] == ' '; at += 2) {
        const int step = s->cost[*at - 'a'][(at[1] == ' ' ? at[2] : *first) - 'a'];
        ck_assert_msg(step < FAR && !strchr(at + 1, *at), "%s for:\n%s", answer, s->text);
        cost += step;
    }
    return cost;
}

static bool has_directed_cycle(const struct sample *s) {
    bool has = false;
    for (int node = 0; node < s->count; node++)
        has |= s->least[node][node] < FAR;
    return has;
}

/* Takes edges whose bit is set. Returns how many parts they leave. */
static int count_parts(const struct sample *s, unsigned taken) {
    int part[MOST] = {0, 1, 2, 3, 4, 5, 6, 7};
    int parts = s->count;
    for (int i = 0; i < s->edge_count; i++) {
        const int a = part[s->edges[i].from];
        const int b = part[s->edges[i].to];
        parts -= taken >> i & 1 && a != b;
        for (int node = 0; taken >> i & 1 && node < s->count; node++)
            part[node] = part[node] == a ? b : part[node];
    }
    return parts;
}

START_TEST(a_cycle_is_real_and_found_if_there_is_one) {
    struct random random = random_from_seed("cycles");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample s = draw_sample(&random, 1);
        const char *answer = solve_sample(&s, "cycle");
        if (s.is_directed ? has_directed_cycle(&s) : s.edge_count > s.count - count_parts(&s, ~0U))
            cost_of_cycle(&s, answer, "cycle");
        else
            ck_assert_str_eq(answer, "no cycle\n");
    }
}
END_TEST

START_TEST(every_edge_leads_forwards_in_an_order) {
    struct random random = random_from_seed("orders");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample s = draw_sample(&random, 1);
        const char *answer = solve_sample(&s, _i ? "kahn" : "topological");
        if (has_directed_cycle(&s)) {
            cost_of_cycle(&s, answer, "no order\ncycle");
            continue;
        }
        const char *order = answer + strlen("order");
        ck_assert_int_eq((int)strlen(order), 2 * s.count + 1);
        for (int node = 0; node < s.count; node++)
            ck_assert(strchr(order, 'a' + node));
        for (int i = 0; i < s.edge_count; i++)
            ck_assert(strchr(order, 'a' + s.edges[i].from) < strchr(order, 'a' + s.edges[i].to));
    }
}
END_TEST

START_TEST(a_strong_component_is_what_reaches_each_other) {
    struct random random = random_from_seed("components");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample s = draw_sample(&random, 1);
        const char *lines = strchr(solve_sample(&s, "scc"), '\n');
        for (int a = 0; a < s.count; a++)
            for (int b = 0; b < a; b++)
                ck_assert((strchr(strchr(lines, 'a' + a), '\n') ==
                           strchr(strchr(lines, 'a' + b), '\n')) ==
                          (s.least[a][b] < FAR && s.least[b][a] < FAR));
    }
}
END_TEST

START_TEST(no_spanning_forest_is_lighter) {
    struct random random = random_from_seed("trees");
    for (int round = 0; round < ROUNDS / 4; round++) {
        const struct sample s = draw_sample(&random, -3);
        const int parts = count_parts(&s, ~0U);
        int lightest = FAR;
        for (unsigned taken = 0; taken < 1U << s.edge_count; taken++) {
            int weight = 0;
            for (int i = 0; i < s.edge_count; i++)
                weight += taken >> i & 1 ? s.edges[i].cost : 0;
            if (__builtin_popcount(taken) == s.count - parts && count_parts(&s, taken) == parts)
                lightest = min_int(lightest, weight);
        }
        const char *answer = solve("g.graph",
                                   format("# search: %s\n# order: %s\n", _i ? "kruskal" : "prim",
                                          round % 2 ? "name" : "reverse"),
                                   s.text);
        ASSERT_CONTAINS(answer, format("weight %d\n", lightest));
        struct sample tree = {.count = s.count};
        for (const char *line = strchr(answer, '\n') + 1; *line; line = strchr(line, '\n') + 1) {
            const int a = tree.edges[tree.edge_count].from = line[0] - 'a';
            const int b = tree.edges[tree.edge_count++].to = line[2] - 'a';
            ck_assert_int_eq(strtol(line + 3, NULL, 10), min_int(s.cost[a][b], s.cost[b][a]));
        }
        ck_assert(tree.edge_count == s.count - parts && count_parts(&tree, ~0U) == parts);
    }
}
END_TEST

START_TEST(bellman_ford_has_every_cost_or_a_negative_cycle) {
    struct random random = random_from_seed("negative");
    for (int round = 0; round < 2 * ROUNDS; round++) {
        const struct sample s = draw_sample(&random, -3);
        const char *answer = solve_sample(&s, "bellman-ford");
        bool has_cycle = false;
        for (int node = 0; node < s.count; node++)
            has_cycle |= s.least[node][node] < 0 && s.least[0][node] < FAR;
        if (has_cycle)
            ck_assert_int_lt(cost_of_cycle(&s, answer, "negative cycle"), 0);
        for (int node = 1; !has_cycle && node < s.count; node++)
            ASSERT_CONTAINS(answer, s.least[0][node] < FAR
                                        ? format("%c %d\n", 'a' + node, s.least[0][node])
                                        : format("%c unreachable\n", 'a' + node));
    }
}
END_TEST

struct forest {
    int time, discovered[MOST], finished[MOST];
    const char *edges;
    bool is_used[MOST_EDGES];
};

// NOLINTNEXTLINE(misc-no-recursion): the reference is the textbook's, and the graphs are small
static void go_deep(const struct sample *s, struct forest *f, int u, bool is_reversed) {
    f->discovered[u] = ++f->time;
    for (int place = 0; place < s->edge_count; place++) {
        const int i = is_reversed ? s->edge_count - 1 - place : place;
        const int v = s->edges[i].from + s->edges[i].to - u;
        if (f->is_used[i] || (s->edges[i].from != u && (s->is_directed || s->edges[i].to != u)))
            continue;
        const char *kind = f->discovered[v] > f->discovered[u] ? "forward" : "cross";
        f->is_used[i] = true;
        f->edges = format("%s%s %c %c\n", f->edges,
                          !f->discovered[v] ? "tree"
                          : !f->finished[v] ? "back"
                                            : kind,
                          'a' + u, 'a' + v);
        if (!f->discovered[v])
            go_deep(s, f, v, is_reversed);
    }
    f->finished[u] = ++f->time;
}

START_TEST(the_forest_is_that_of_the_recursive_search) {
    struct random random = random_from_seed("forests");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample s = draw_sample(&random, 1);
        struct forest f = {.edges = ""};
        for (int node = 0; node < s.count; node++)
            if (!f.discovered[node])
                go_deep(&s, &f, node, _i);
        const char *times = "";
        for (int time = 1; time <= f.time; time++)
            for (int node = 0; node < s.count; node++)
                times = f.discovered[node] == time
                            ? format("%s%c %d %d\n", times, 'a' + node, time, f.finished[node])
                            : times;
        ck_assert_str_eq(solve("g.graph",
                               _i ? "# find: forest\n# order: reverse\n" : "# find: forest\n",
                               s.text),
                         format("%s%s", times, f.edges));
    }
}
END_TEST

/* With over 32 edges it prunes, so the second round has many loops at a node of their own. */
START_TEST(deepening_has_the_distances_of_bfs) {
    struct random random = random_from_seed("deepening");
    for (int round = 0; round < ROUNDS; round++) {
        struct sample s = draw_sample(&random, 1);
        s.text = format("%s%s", s.text, repeat("z -> z\n", _i ? 33 : 0));
        const char *answer = solve_sample(&s, "ids");
        const char *plain = solve_sample(&s, "bfs");
        ck_assert_uint_eq(strlen(answer), strlen(plain));
        for (const char *line = plain; *line; line = strchr(line, '\n') + 1)
            ASSERT_CONTAINS(answer, format("%.*s\n", (int)strcspn(line, "\n"), line));
    }
}
END_TEST

#define STAR "start s\ngoal v9\ns -- v10\ns -- v9\ns -- V2\n"
#define DETOUR "start s\ngoal g\ns -> a 1\ns -> b 3\na -> b 1\nb -> g 3\nestimate a 4\n"

static const struct {
    const char *name, *notes, *text, *answer;
} cases[] = {
    {"g.graph", "# no-goal: yes\n", STAR, "s 0\nv10 1\nv9 1\nV2 1\n"},
    {"g.graph", "# no-goal: yes\n# order: name\n", STAR, "s 0\nV2 1\nv9 1\nv10 1\n"},
    {"g.graph", "# no-goal: yes\n# order: reverse\n", STAR, "s 0\nV2 1\nv9 1\nv10 1\n"},
    {"g.graph", "# order: name\n# search: ucs\n", "start s\ns -> z 1\ns -> m 2\nz -> b 1\n",
     "s 0\nz 1\nb 2\nm 2\n"},
    {"g.graph", "# order: name\n# find: forest\n", "c -> a\nb\n",
     "a 1 2\nb 3 4\nc 5 6\ncross c a\n"},
    {"g.graph", "# order: name\n# find: forest\n", "start c\nc -> a\nb\n",
     "c 1 4\na 2 3\nb 5 6\ntree c a\n"},
    {"g.graph", "# goal-test: push\n", STAR, "steps 1\ncost 1\nexpanded 1\npath s v9\n"},
    {"g.graph", "# goal-test: push\n", "start s\ngoal s\n",
     "steps 0\ncost 0\nexpanded 0\npath s\n"},
    {"g.graph", "# search: astar\n", DETOUR, "steps 3\ncost 5\nexpanded 5\npath s a b g\n"},
    {"g.graph", "# search: astar\n# no-reopen: yes\n", DETOUR,
     "steps 2\ncost 6\nexpanded 4\npath s b g\n"},
    {"g.graph", "# search: bellman-ford\n", "start a\na -> b 0.1\nb -> c 0.2\nc -> a -0.3\n",
     "a 0\nb 0.1\nc 0.3\n"},
    {"g.graph", "# find: cycle\n", "a -- b\na -> c\nc -> b\n", "cycle a b\n"},
    {"g.graph", "", "start a\ngoal c\na -> b \"go on\"\nb -> c 2 \"say \"\"hi\"\"\"\n",
     "steps 2\ncost 3\nexpanded 3\npath a b c\nmoves go on, say \"hi\"\n"},
    {"p.puzzle", "", "jugs 3 5\ngoal 4\n",
     "steps 6\ncost 6\nexpanded 14\npath 0,0 0,5 3,2 0,2 2,0 2,5 3,4\nmoves fill 5, pour 5→3, "
     "empty 3, pour 5→3, fill 5, pour 5→3\n"},
    {"p.puzzle", "", "Jugs: 2, 4\nGoal: 3\n", "no path\nexpanded 6\n"},
    {"p.puzzle", "", "tiles 21/3-\ngoal 12/3-\n", "no path\nexpanded 12\n"},
    {"p.puzzle", "# search: astar\n", "tiles 1 2 / 0 3\ngoal 12 3_\n",
     "steps 1\ncost 1\nexpanded 2\npath 12/-3 12/3-\nmoves right\n"},
    {"p.puzzle", "", "pegs X/X-/---/----/-----\ngoal 1\n",
     "steps 1\ncost 1\nexpanded 2\npath X/X-/---/----/----- -/--/X--/----/-----\nmoves 1→4\n"},
};

START_TEST(conventions_labels_and_puzzles_give_these_answers) {
    ck_assert_str_eq(solve(cases[_i].name, cases[_i].notes, cases[_i].text), cases[_i].answer);
}
END_TEST

static const struct {
    const char *name, *text, *options, *cause;
} refusals[] = {
    {"g.graph", "start a\na -> b -1\n", "--search dijkstra", "Bellman-Ford"},
    {"g.graph", "goal b\nstart a\na -> b -1\nestimate a 0\n", "--search astar", "Bellman-Ford"},
    {"g.graph", STAR, "--search dijkstra --goal-test push", "early-stop"},
    {"g.graph", STAR, "--order UDRL", "in a maze"},
    {"g.graph", STAR, "--order UDRR", "file, name or reverse"},
    {"g.graph", STAR, "--find mst --search dfs", "prim or kruskal"},
    {"g.graph", "a -> b \"4\"\n", "", "g.graph:1:9: a weight has no quotes"},
    {"p.puzzle", "tiles 1234/5678/9abc/def-\n", "", "too large"},
    {"p.puzzle", "jugs 97 89 83 79 73\n", "", "too large"},
    {"p.puzzle", "tiles 12/2-\n", "", "p.puzzle:1:7: '2' is there twice"},
    {"p.puzzle", "tiles 12/3-\ngoal 12/4-\n", "", "p.puzzle:2:6: the start has no tile '4'"},
    {"p.puzzle", "tiles 12/3-\ngoal 123/45-\n", "", "another shape"},
    {"p.puzzle", "jugs 3 5\nstart 4 0\n", "", "p.puzzle:2:7"},
};

START_TEST(a_refusal_names_its_cause) {
    write_file(refusals[_i].name, refusals[_i].text);
    assert_refused(RUN_SHELL(format("\"$0\" solve %s %s", refusals[_i].name, refusals[_i].options)),
                   refusals[_i].cause);
}
END_TEST

START_TEST(a_maze_takes_its_order_in_letters) {
    write_file("m.path", "2\n2\nS.\n.E\n");
    ASSERT_CONTAINS(RUN("solve", "m.path").out, "path 0,0 0,1 1,1");
    ASSERT_CONTAINS(RUN("solve", "m.path", "--order", "urdl").out, "path 0,0 1,0 1,1");
}
END_TEST

START_TEST(the_hardest_eight_puzzle_takes_31_moves) {
    static const char *const searches[] = {"bfs", "astar", "bidirectional", "ids"};
    ASSERT_CONTAINS(RUN("solve", MAPS "/puzzle/hardest-eight.puzzle", "--search", searches[_i]).out,
                    "steps 31\n");
}
END_TEST

static const char *const published[][2] = {
    {"tinyDAG.txt --directed --order reverse --find topological",
     "order 8 7 2 3 0 6 9 10 11 12 1 5 4\n"},
    {"tinyEWG.txt --find mst", "weight 1.81\n"},
    {"tinyEWG.txt --find mst --search kruskal", "weight 1.81\n"},
    {"tinyEWDn.txt --directed --search bellman-ford",
     "0 0\n2 0.26\n4 0.26\n7 0.6\n5 0.61\n1 0.93\n3 0.99\n6 1.51\n"},
    {"tinyEWDnc.txt --directed --search bellman-ford", "negative cycle 4 5\n"},
    {"six-nodes.graph --find forest", "u 1 8\nv 2 7\ny 3 6\nx 4 5\nw 9 12\nz 10 11\n"},
    {"six-nodes.graph --find forest", "back x v\nforward u x\ncross w y\ntree w z\nback z z\n"},
    {"romania.graph", "cost 418\n"},
    {"romania.graph --search greedy", "cost 450\n"},
    {"romania.graph --search bfs --order name --goal-test push", "expanded 5\n"},
};

START_TEST(the_textbooks_graphs_have_their_published_keys) {
    const char *answer =
        RUN_SHELL(format("cd '%s/textbook' && \"$0\" solve %s", shared_data(), published[_i][0]))
            .out;
    ASSERT_CONTAINS(answer, published[_i][1]);
}
END_TEST

START_TEST(a_chain_of_a_million_nodes_overflows_no_stack) {
    const char *out =
        RUN_SHELL("seq 999999 | awk '{ print $1, $1 + 1 }' >chain; ulimit -s 512; "
                  "for what in forest cycle topological scc; do "
                  "\"$0\" solve chain --directed --find $what | head -n 1 | cut -c 1-18; done")
            .out;
    ck_assert_str_eq(out, "1 1 2000000\nno cycle\norder 1 2 3 4 5 6 \ncomponents 1000000\n");
}
END_TEST

START_TEST(why_says_whether_an_estimate_is_admissible_and_consistent) {
    write_file("g.graph", "# T\n# search: astar\n" DETOUR "estimate s 6\n");
    ASSERT_CONTAINS(
        RUN("why", "g.graph", "a").out,
        "is admissible, as the rest costs 4, and not consistent: it is over 1 + 0, by way of b.");
    ASSERT_CONTAINS(RUN("why", "g.graph", "s").out, "is not admissible, as the rest costs 5");
    ASSERT_CONTAINS(RUN("why", "g.graph", "b").out,
                    "is admissible, as the rest costs 3, and consistent.");
}
END_TEST

void add_findings_tests(TCase *tests) {
    tcase_add_test(tests, a_cycle_is_real_and_found_if_there_is_one);
    tcase_add_loop_test(tests, every_edge_leads_forwards_in_an_order, 0, 2);
    tcase_add_test(tests, a_strong_component_is_what_reaches_each_other);
    tcase_add_loop_test(tests, no_spanning_forest_is_lighter, 0, 2);
    tcase_add_test(tests, bellman_ford_has_every_cost_or_a_negative_cycle);
    tcase_add_loop_test(tests, the_forest_is_that_of_the_recursive_search, 0, 2);
    tcase_add_loop_test(tests, deepening_has_the_distances_of_bfs, 0, 2);
    ADD_LOOP(tests, conventions_labels_and_puzzles_give_these_answers, cases);
    ADD_LOOP(tests, a_refusal_names_its_cause, refusals);
    tcase_add_test(tests, a_maze_takes_its_order_in_letters);
    tcase_add_loop_test(tests, the_hardest_eight_puzzle_takes_31_moves, 0, 4);
    ADD_LOOP(tests, the_textbooks_graphs_have_their_published_keys, published);
    tcase_add_test(tests, a_chain_of_a_million_nodes_overflows_no_stack);
    tcase_add_test(tests, why_says_whether_an_estimate_is_admissible_and_consistent);
}
