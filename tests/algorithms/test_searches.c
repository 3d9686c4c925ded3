/* Every search, on seeded graphs and mazes, against references that have no frontier. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"
#include "towerviz/referee/referee.h"
#include "towerviz/spaces/maze_space.h"

#include <math.h>

enum {
    MOST_NODES = 30,
    ROUNDS = 300,
};

/* A problem as a file, and as a table that was made without reading that file. */
struct sample {
    const char *name, *text;
    int count, width; /* the width is 0 for a graph */
    struct read_options options;
    bool is_node[MOST_NODES], is_start[MOST_NODES], is_goal[MOST_NODES];
    double cost[MOST_NODES][MOST_NODES]; /* of one step; infinite where there is none */
    int order[MOST_NODES][2 * MOST_NODES], degree[MOST_NODES]; /* neighbours as listed */
};

static void clear(struct sample *sample) {
    for (int i = 0; i < MOST_NODES * MOST_NODES; i++)
        sample->cost[i / MOST_NODES][i % MOST_NODES] = INFINITY;
}

static void connect(struct sample *sample, int from, int to, double cost) {
    sample->cost[from][to] = fmin(sample->cost[from][to], cost);
    sample->order[from][sample->degree[from]++] = to;
}

/* Its positions are far from its costs, which the estimate has to allow for. */
static struct sample random_graph(struct random *random, int goals) {
    struct sample sample = {.name = "r.graph", .text = "", .count = random_between(random, 1, 12)};
    clear(&sample);
    for (int node = 0; node < sample.count; node++) {
        sample.is_node[node] = true;
        sample.text = format("%sat n%d %d %d\n", sample.text, node, random_between(random, 0, 9),
                             random_between(random, 0, 9));
    }
    for (int i = random_between(random, 1, 2) + goals; i-- > 0;) {
        const int node = random_between(random, 0, sample.count - 1);
        (i < goals ? sample.is_goal : sample.is_start)[node] = true;
    }
    for (int node = 0; node < sample.count; node++)
        sample.text =
            format("%s%s%s", sample.text, sample.is_start[node] ? format("start n%d\n", node) : "",
                   sample.is_goal[node] ? format("goal n%d\n", node) : "");
    for (int i = random_between(random, 0, 2 * sample.count); i > 0; i--) {
        const int from = random_between(random, 0, sample.count - 1);
        const int to = random_between(random, 0, sample.count - 1);
        const double cost = random_between(random, 0, 40) / 4.0;
        const bool both_ways = random_below(random, 2);
        sample.text =
            format("%sn%d %s n%d %g\n", sample.text, from, both_ways ? "--" : "->", to, cost);
        connect(&sample, from, to, cost);
        if (both_ways)
            connect(&sample, to, from, cost);
    }
    return sample;
}

static void connect_cell(struct sample *sample, const char *cells, int from) {
    static const int steps[][2] = {{0, -1},  {0, 1},  {-1, 0}, {1, 0},
                                   {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const int width = sample->width;
    for (int i = 0; i < (sample->options.moves ? 8 : 4); i++) {
        const int x = from % width + steps[i][0];
        const int y = from / width + steps[i][1];
        const int to = y * width + x;
        if (x >= 0 && y >= 0 && x < width && to < sample->count && cells[to] != '#' &&
            cells[from / width * width + x] != '#' && cells[y * width + from % width] != '#')
            connect(sample, from, to,
                    (i < 4 ? 1 : sqrt(2)) * (strchr("SE.", cells[to]) ? 1 : cells[to] - '0'));
    }
}

static struct sample random_maze(struct random *random, int goals) {
    const int height = random_between(random, 2, 5);
    struct sample sample = {.name = "r.path", .width = random_between(random, 2, 6)};
    char cells[MOST_NODES] = {0};
    clear(&sample);
    sample.count = sample.width * height;
    sample.options.moves = random_below(random, 2) ? "8" : NULL;
    for (int i = 0; i < sample.count; i++)
        cells[i] = "....##2379"[random_below(random, 10)];
    for (int i = random_between(random, 1, 2) + goals; i-- > 0;) {
        char *cell = NULL;
        while (!cell || *cell == 'S' || *cell == 'E')
            cell = &cells[random_below(random, (uint32_t)sample.count)];
        *cell = i < goals ? 'E' : 'S';
    }
    sample.text = format("%d\n%d\n", sample.width, height);
    for (int i = 0; i < sample.count; i++) {
        sample.text = format("%s%c%s", sample.text, cells[i], (i + 1) % sample.width ? "" : "\n");
        sample.is_node[i] = cells[i] != '#';
        sample.is_start[i] = cells[i] == 'S';
        sample.is_goal[i] = cells[i] == 'E';
        if (sample.is_node[i])
            connect_cell(&sample, cells, i);
    }
    return sample;
}

static struct sample random_sample(struct random *random, int goals) {
    return random_below(random, 2) ? random_graph(random, goals) : random_maze(random, goals);
}

static struct problem *search_sample(const struct sample *sample, const struct algorithm *search,
                                     enum purpose purpose) {
    struct read_options options = sample->options;
    options.search = search;
    struct loading loading = {&options, .purpose = purpose};
    struct problem *problem = problem_load_text(sample->name, span_of(sample->text), &loading);
    ck_assert_msg(problem, "%s\n%s", loading.error.message.text, sample->text);
    return problem;
}

static int index_of(const struct sample *sample, const struct trace *trace, uint32_t node) {
    char *rest = NULL;
    const struct phrase name = space_name(trace->space, node);
    const int first = (int)strtol(name.text + !sample->width, &rest, 10);
    return sample->width ? first + sample->width * (int)strtol(rest + 1, NULL, 10) : first;
}

/* Tries every edge, as often as there are nodes. */
static void find_distances(const struct sample *sample, bool counts_costs, double *distances) {
    for (int node = 0; node < sample->count; node++)
        distances[node] = sample->is_start[node] ? 0 : INFINITY;
    for (int round = 0; round < sample->count; round++)
        for (int from = 0; from < sample->count; from++)
            for (int to = 0; to < sample->count; to++)
                if (isfinite(sample->cost[from][to]))
                    distances[to] =
                        fmin(distances[to],
                             distances[from] + (counts_costs ? sample->cost[from][to] : 1));
}

#define ASSERT_NEAR(a, b)                                                                          \
    ck_assert_msg(fabs((a) - (b)) < 1e-9, "%g is not %g in\n%s", (double)(a), (double)(b),         \
                  sample.text)

START_TEST(a_path_is_real_and_as_short_as_its_search_promises) {
    const struct algorithm *search = algorithms[_i];
    struct random random = random_from_seed(search->name);
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_sample(&random, random_between(&random, 1, 2));
        struct problem *problem =
            search_sample(&sample, search, round % 2 ? FOR_DRAWING : FOR_ANSWER);
        const struct trace *trace = problem_trace(problem);
        double distances[MOST_NODES];
        double best = INFINITY;
        find_distances(&sample, search->counts_costs, distances);
        for (int node = 0; node < sample.count; node++)
            best = fmin(best, sample.is_goal[node] ? distances[node] : INFINITY);
        ck_assert_msg(isfinite(best) == (trace->path.count > 0), "%s", sample.text);
        double cost = 0;
        for (uint32_t i = 0; i < trace->path.count; i++) {
            const int node = index_of(&sample, trace, trace->path.nodes[i]);
            ck_assert((i > 0 || sample.is_start[node]) &&
                      (i + 1 < trace->path.count || sample.is_goal[node]));
            cost +=
                i > 0 ? sample.cost[index_of(&sample, trace, trace->path.nodes[i - 1])][node] : 0;
        }
        ASSERT_NEAR(trace->path_cost, cost);
        if (isfinite(best) && search != &dfs_search && search != &greedy_search)
            ASSERT_NEAR(search->counts_costs ? cost : trace->path.count - 1, best);
        problem_free(problem);
    }
}
END_TEST

START_TEST(without_a_goal_every_distance_is_the_least) {
    const struct algorithm *search = _i ? &dijkstra_search : &bfs_search;
    struct random random = random_from_seed("distances");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_sample(&random, 0);
        struct problem *problem = search_sample(&sample, search, FOR_ANSWER);
        const struct trace *trace = problem_trace(problem);
        double distances[MOST_NODES];
        uint32_t reachable = 0;
        find_distances(&sample, search->counts_costs, distances);
        for (int node = 0; node < sample.count; node++)
            reachable += isfinite(distances[node]) != 0;
        ck_assert_uint_eq(trace->expanded, reachable);
        for (uint32_t node = 0; node < trace->space->node_count; node++)
            if (is_set(trace, DISTANCE, node))
                ASSERT_NEAR(get(trace, DISTANCE, node), distances[index_of(&sample, trace, node)]);
        problem_free(problem);
    }
}
END_TEST

// NOLINTNEXTLINE(misc-no-recursion): the recursive search is the reference
static const char *recurse(const struct sample *sample, int node, int depth, bool *seen) {
    const char *order = format("%d:%d ", node, depth);
    seen[node] = true;
    for (int i = 0; i < sample->degree[node]; i++)
        if (!seen[sample->order[node][i]])
            order = format("%s%s", order, recurse(sample, sample->order[node][i], depth + 1, seen));
    return order;
}

START_TEST(dfs_has_the_order_of_the_recursive_search) {
    struct random random = random_from_seed("recursion");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_sample(&random, 0);
        struct problem *problem = search_sample(&sample, &dfs_search, FOR_DRAWING);
        const struct trace *trace = problem_trace(problem);
        bool seen[MOST_NODES];
        const char *expected = "";
        const char *order = "";
        memcpy(seen, sample.is_start, sizeof seen);
        for (int node = 0; node < sample.count; node++)
            expected = format("%s%s", expected,
                              sample.is_start[node] ? recurse(&sample, node, 0, seen) : "");
        for (uint32_t i = 0; i < trace->expanded; i++) {
            const uint32_t node = claim_of_step(trace, i + 1).node;
            order = format("%s%d:%.0f ", order, index_of(&sample, trace, node),
                           get(trace, DISTANCE, node));
        }
        ck_assert_str_eq(order, expected);
        problem_free(problem);
    }
}
END_TEST

/* Played forwards from the start, the events must give what a seek to any time gives. */
START_TEST(the_frontier_at_any_time_is_what_the_events_left) {
    const struct algorithm *search = algorithms[_i];
    struct random random = random_from_seed("replay");
    for (int round = 0; round < ROUNDS / 3; round++) {
        const struct sample sample = random_sample(&random, 1);
        struct problem *problem = search_sample(&sample, search, FOR_DRAWING);
        const struct trace *trace = problem_trace(problem);
        enum standing states[MOST_NODES] = {0};
        struct step rest = {trace, 0, trace->path.count == 1 ? 0 : trace->event_count};
        for (struct move move; step_take_move(&rest, &move) && move.kind != MOVE_FOUND;) {
            struct waiting first[2];
            size_t waiting = 0;
            for (int node = 0; node < sample.count; node++)
                waiting += states[node] == WAITING;
            ck_assert_uint_eq(
                step_waiting((struct step){trace, move.time, move.time}, FRONTIER, first, 2),
                waiting);
            ck_assert(move.kind != MOVE_POP || first[0].node == move.node);
            enum standing *state = &states[index_of(&sample, trace, move.node)];
            ck_assert((*state == UNSEEN) == (move.kind == MOVE_PUSH) ||
                      sample.is_start[index_of(&sample, trace, move.node)]);
            if (move.kind <= MOVE_IMPROVE)
                *state = move.kind == MOVE_POP ? FINISHED : WAITING;
            ck_assert_int_eq(
                step_node((struct step){trace, move.time, move.time + 1}, move.node).standing,
                *state);
        }
        problem_free(problem);
    }
}
END_TEST

/* Wider than a word of walls, and with many blocks of puts. */
static struct sample large_maze(struct random *random, int width, int height) {
    char text[1 << 13] = {0};
    for (int i = 0; i < (width + 1) * height; i++)
        text[i] = (char)((i + 1) % (width + 1) ? "....##2379"[random_below(random, 10)] : '\n');
    text[height / 2 * (width + 1) + width / 2] = 'S';
    text[width - 1] = 'E';
    return (struct sample){.name = "large.path", .text = format("%s", text), .width = width};
}

START_TEST(the_answer_alone_is_that_of_the_whole_trace) {
    struct random random = random_from_seed("large");
    for (int width = 60; width < 140; width += 4) {
        const struct sample sample = large_maze(&random, width, 30);
        struct problem *quick = search_sample(&sample, algorithms[_i], FOR_ANSWER);
        struct problem *whole = search_sample(&sample, algorithms[_i], FOR_DRAWING);
        const struct trace *a = problem_trace(quick);
        const struct trace *b = problem_trace(whole);
        int wrong_walls = 0;
        for (int i = 0; sample.text[i]; i++) {
            const struct point at = {i % (width + 1), i / (width + 1)};
            wrong_walls += at.x < width && space_has_node(a->space, maze_node(a->space, at)) ==
                                               (sample.text[i] == '#');
        }
        ck_assert_int_eq(wrong_walls, 0);
        ck_assert_uint_eq(a->expanded, b->expanded);
        ck_assert_uint_eq(a->path.count, b->path.count);
        ck_assert(!a->path.nodes ||
                  memcmp(a->path.nodes, b->path.nodes, a->path.count * sizeof(uint32_t)) == 0);
        problem_free(quick);
        problem_free(whole);
    }
}
END_TEST

START_TEST(a_long_frontier_is_counted_and_listed_across_checkpoints) {
    struct random random = random_from_seed("checkpoints");
    const struct sample sample = large_maze(&random, 70, 50);
    struct problem *problem = search_sample(&sample, algorithms[_i], FOR_DRAWING);
    const struct trace *trace = problem_trace(problem);
    ck_assert(trace->expanded > 256 || algorithms[_i] == &greedy_search);
    for (uint32_t number = 0; number < trace->expanded; number += 7) {
        const struct step step = step_numbered(trace, number);
        size_t waiting = 0;
        for (uint32_t node = 0; node < trace->space->node_count; node++)
            waiting += step_node(step, node).standing == WAITING;
        struct waiting few[5];
        static struct waiting all[70 * 50];
        ck_assert_uint_eq(step_waiting(step, FRONTIER, few, COUNT_OF(few)), waiting);
        step_waiting(step, FRONTIER, all, COUNT_OF(all));
        ck_assert(algorithms[_i] == &dfs_search ||
                  few[0].node == claim_of_step(trace, number + 1).node);
        for (size_t i = 0; i < min_size(waiting, COUNT_OF(few)); i++)
            ck_assert_uint_eq(few[i].joined, all[i].joined);
    }
    problem_free(problem);
}
END_TEST

START_TEST(a_vast_maze_is_refused_only_if_its_trace_would_not_fit) {
    const size_t side = 4100; /* its square is just over what a trace holds */
    const size_t size = (side + 1) * side;
    char *text = memset(malloc(size), '.', size);
    for (size_t end = side; end < size; end += side + 1)
        text[end] = '\n';
    text[0] = 'S';
    text[_i ? size - 2 : 9] = 'E';
    struct loading loading = {&(struct read_options){0}, .purpose = FOR_DRAWING};
    struct problem *problem = problem_load_text("vast.path", (struct span){text, size}, &loading);
    if (_i)
        ck_assert(!problem && strstr(loading.error.message.text, "too long to record"));
    else
        ck_assert_uint_eq(problem_trace(problem)->path.count, 10);
    problem_free(problem);
    free(text);
}
END_TEST

static bool are_joined(const struct sample *sample, int a, int b) {
    return isfinite(sample->cost[a][b]) || isfinite(sample->cost[b][a]);
}

static bool can_be_coloured(const struct sample *sample) {
    bool fits = false;
    for (unsigned colours = 0; !fits && colours < 1U << sample->count; colours++) {
        fits = true;
        for (int i = 0; fits && i < sample->count * sample->count; i++)
            fits = !are_joined(sample, i / sample->count, i % sample->count) ||
                   (colours >> i / sample->count & 1) != (colours >> i % sample->count & 1);
    }
    return fits;
}

START_TEST(two_colours_do_unless_there_is_an_odd_cycle) {
    struct random random = random_from_seed("colours");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_graph(&random, 1);
        struct problem *problem = search_sample(&sample, &bipartite_search, FOR_DRAWING);
        const struct trace *trace = problem_trace(problem);
        const uint32_t length = trace->path.count;
        ck_assert(can_be_coloured(&sample) ? length == 0 : length % 2 == 1);
        for (uint32_t i = 0; i < length; i++)
            ck_assert(are_joined(&sample, index_of(&sample, trace, trace->path.nodes[i]),
                                 index_of(&sample, trace, trace->path.nodes[(i + 1) % length])));
        problem_free(problem);
    }
}
END_TEST

START_TEST(components_are_what_edges_join_either_way) {
    struct random random = random_from_seed("components");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_sample(&random, 1);
        int lowest[MOST_NODES] = {0};
        for (int node = 0; node < sample.count; node++)
            lowest[node] = node;
        for (int i = 0; i < sample.count * sample.count * sample.count; i++) {
            const int a = i / sample.count % sample.count;
            const int b = i % sample.count;
            lowest[a] = are_joined(&sample, a, b) ? min_int(lowest[a], lowest[b]) : lowest[a];
        }
        struct problem *problem = search_sample(&sample, &components_search, FOR_DRAWING);
        const struct trace *trace = problem_trace(problem);
        bool is_left[MOST_NODES];
        memcpy(is_left, sample.is_node, sizeof is_left);
        int root = 0;
        for (uint32_t number = 1; number <= trace->expanded; number++) {
            const uint32_t taken = claim_of_step(trace, number).node;
            const int node = index_of(&sample, trace, taken);
            root = is_set(trace, PARENT, taken) ? root : node;
            ck_assert(is_left[node] && lowest[node] == root);
            is_left[node] = false;
        }
        ck_assert_ptr_null(memchr(is_left, true, sizeof is_left));
        problem_free(problem);
    }
}
END_TEST

/* Prim's algorithm, by scanning all pairs. */
static double least_forest(const struct sample *sample) {
    bool is_in[MOST_NODES] = {0};
    double weight = 0;
    for (int added = 0; added < sample->count; added++) {
        int best = (int)((bool *)memchr(is_in, false, sizeof is_in) - is_in);
        double least = INFINITY;
        for (int i = 0; i < sample->count * sample->count; i++) {
            const int from = i / sample->count;
            const int to = i % sample->count;
            const double cost = fmin(sample->cost[from][to], sample->cost[to][from]);
            best = is_in[from] && !is_in[to] && cost < least ? to : best;
            least = is_in[from] && !is_in[to] ? fmin(least, cost) : least;
        }
        is_in[best] = true;
        weight += isfinite(least) ? least : 0;
    }
    return weight;
}

START_TEST(kruskal_finds_the_lightest_forest) {
    struct random random = random_from_seed("kruskal");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_graph(&random, 0);
        struct problem *problem =
            search_sample(&sample, &kruskal_search, round % 2 ? FOR_DRAWING : FOR_ANSWER);
        double weight = 0;
        for (size_t i = 0; i < problem->trace.mark_count; i++)
            weight += problem->trace.marks[i].edge.cost;
        ASSERT_NEAR(weight, least_forest(&sample));
        problem_free(problem);
    }
}
END_TEST

void add_searches_tests(TCase *tests) {
    const int count = 6; /* the searches with a frontier come first */
    tcase_add_loop_test(tests, a_path_is_real_and_as_short_as_its_search_promises, 0, count + 2);
    tcase_add_loop_test(tests, without_a_goal_every_distance_is_the_least, 0, 2);
    tcase_add_test(tests, dfs_has_the_order_of_the_recursive_search);
    tcase_add_loop_test(tests, the_frontier_at_any_time_is_what_the_events_left, 0, count);
    tcase_add_loop_test(tests, the_answer_alone_is_that_of_the_whole_trace, 0, count);
    tcase_add_loop_test(tests, a_long_frontier_is_counted_and_listed_across_checkpoints, 0, count);
    tcase_add_loop_test(tests, a_vast_maze_is_refused_only_if_its_trace_would_not_fit, 0, 2);
    tcase_add_test(tests, kruskal_finds_the_lightest_forest);
    tcase_add_test(tests, two_colours_do_unless_there_is_an_odd_cycle);
    tcase_add_test(tests, components_are_what_edges_join_either_way);
}
