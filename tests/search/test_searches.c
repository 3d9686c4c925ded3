/* Every search, on seeded graphs and mazes, against references that have no frontier. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/lessons/search.h"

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

static struct problem *search_sample(const struct sample *sample, const struct search *search,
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
    const struct search *search = searches[_i];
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
        ck_assert_msg(isfinite(best) == (trace->path_length > 0), "%s", sample.text);
        double cost = 0;
        for (uint32_t i = 0; i < trace->path_length; i++) {
            const int node = index_of(&sample, trace, trace->path[i]);
            ck_assert((i > 0 || sample.is_start[node]) &&
                      (i + 1 < trace->path_length || sample.is_goal[node]));
            cost += i > 0 ? sample.cost[index_of(&sample, trace, trace->path[i - 1])][node] : 0;
        }
        ASSERT_NEAR(trace->path_cost, cost);
        if (isfinite(best) && search != &dfs_search && search != &greedy_search)
            ASSERT_NEAR(search->counts_costs ? cost : trace->path_length - 1, best);
        problem_free(problem);
    }
}
END_TEST

START_TEST(without_a_goal_every_distance_is_the_least) {
    const struct search *search = _i ? &dijkstra_search : &bfs_search;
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
        for (uint32_t i = 0; i < trace->expanded; i++) {
            const struct visit visit = trace->visits[trace->pops[i]];
            ASSERT_NEAR(visit.distance, distances[index_of(&sample, trace, visit.node)]);
        }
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
            const struct visit visit = trace->visits[trace->pops[i]];
            order =
                format("%s%d:%.0f ", order, index_of(&sample, trace, visit.node), visit.distance);
        }
        ck_assert_str_eq(order, expected);
        problem_free(problem);
    }
}
END_TEST

/* Played forwards from the start, the events must give what a seek to any time gives. */
START_TEST(the_frontier_at_any_time_is_what_the_events_left) {
    const struct search *search = searches[_i];
    struct random random = random_from_seed("replay");
    for (int round = 0; round < ROUNDS / 3; round++) {
        const struct sample sample = random_sample(&random, 1);
        struct problem *problem = search_sample(&sample, search, FOR_DRAWING);
        const struct trace *trace = problem_trace(problem);
        enum node_state states[MOST_NODES] = {0};
        for (uint32_t time = 0; time < trace->event_count; time++) {
            const struct trace_event event = trace_event_at(trace, time);
            const struct step step = {trace, time, time + 1};
            uint32_t first[2];
            uint32_t waiting = 0;
            for (int node = 0; node < sample.count; node++)
                waiting += states[node] == NODE_WAITING;
            ck_assert_uint_eq(step_frontier((struct step){trace, time, time}, first, 2), waiting);
            ck_assert(event.type != EVENT_POP || first[0] == event.visit ||
                      trace->path_length == 1);
            enum node_state *state = &states[index_of(&sample, trace, event.node)];
            ck_assert((*state == NODE_UNSEEN) == (event.type == EVENT_PUSH));
            if (event.type <= EVENT_IMPROVE)
                *state = event.type == EVENT_POP ? NODE_FINISHED : NODE_WAITING;
            ck_assert_int_eq(step_state_of(step, step_visit_of(step, event.node)), *state);
        }
        problem_free(problem);
    }
}
END_TEST

/* Wider than a word of walls, and with visits for many checkpoints. */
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
        struct problem *quick = search_sample(&sample, searches[_i], FOR_ANSWER);
        struct problem *whole = search_sample(&sample, searches[_i], FOR_DRAWING);
        const struct trace *a = problem_trace(quick);
        const struct trace *b = problem_trace(whole);
        int wrong_walls = 0;
        for (int i = 0; sample.text[i]; i++) {
            const struct point at = {i % (width + 1), i / (width + 1)};
            wrong_walls += space_has_node(a->space, maze_node(a->space, at)) ==
                           (sample.text[i] == '#' || sample.text[i] == '\n');
        }
        ck_assert_int_eq(wrong_walls, 0);
        ck_assert_uint_eq(a->expanded, b->expanded);
        ck_assert_uint_eq(a->path_length, b->path_length);
        ck_assert(!a->path || memcmp(a->path, b->path, a->path_length * sizeof *a->path) == 0);
        problem_free(quick);
        problem_free(whole);
    }
}
END_TEST

START_TEST(a_long_frontier_is_counted_and_listed_across_checkpoints) {
    struct random random = random_from_seed("checkpoints");
    const struct sample sample = large_maze(&random, 70, 50);
    struct problem *problem = search_sample(&sample, searches[_i], FOR_DRAWING);
    const struct trace *trace = problem_trace(problem);
    ck_assert(trace->visit_count > CHECKPOINT_VISITS || searches[_i] == &greedy_search);
    for (uint32_t pops = 0; pops < trace->expanded; pops += 3) {
        const struct step step = step_of_pop(trace, pops);
        uint32_t waiting = 0;
        for (uint32_t visit = 0; visit < trace->visit_count; visit++)
            waiting += step_state_of(step, visit) == NODE_WAITING;
        uint32_t few[5];
        uint32_t all[70 * 50];
        ck_assert_uint_eq(step_frontier(step, few, COUNT_OF(few)), waiting);
        step_frontier(step, all, COUNT_OF(all));
        ck_assert_uint_eq(few[0], trace->pops[pops]);
        ck_assert_mem_eq(few, all, min_size(waiting, COUNT_OF(few)) * sizeof *few);
    }
    problem_free(problem);
}
END_TEST

START_TEST(a_vast_maze_is_refused_only_if_its_trace_would_not_fit) {
    const size_t side = 4100; /* its square is just over TRACE_MAX_VISITS */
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
        ck_assert_uint_eq(problem_trace(problem)->path_length, 10);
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
        const uint32_t length = trace->path_length;
        ck_assert(can_be_coloured(&sample) ? length == 0 : length % 2 == 1);
        for (uint32_t i = 0; i < length; i++)
            ck_assert(are_joined(&sample, index_of(&sample, trace, trace->path[i]),
                                 index_of(&sample, trace, trace->path[(i + 1) % length])));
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
        for (int visit = 0, root = 0; visit < (int)trace->visit_count; visit++) {
            const int node = index_of(&sample, trace, trace->visits[visit].node);
            root = trace->visits[visit].parent == NO_VISIT ? node : root;
            ck_assert(is_left[node] && lowest[node] == root);
            is_left[node] = false;
        }
        ck_assert_ptr_null(memchr(is_left, true, sizeof is_left));
        problem_free(problem);
    }
}
END_TEST

void add_searches_tests(TCase *tests) {
    int count = 0;
    while (searches[count])
        count++;
    tcase_add_loop_test(tests, a_path_is_real_and_as_short_as_its_search_promises, 0, count);
    tcase_add_loop_test(tests, without_a_goal_every_distance_is_the_least, 0, 2);
    tcase_add_test(tests, dfs_has_the_order_of_the_recursive_search);
    tcase_add_loop_test(tests, the_frontier_at_any_time_is_what_the_events_left, 0, count);
    tcase_add_loop_test(tests, the_answer_alone_is_that_of_the_whole_trace, 0, count);
    tcase_add_loop_test(tests, a_long_frontier_is_counted_and_listed_across_checkpoints, 0, count);
    tcase_add_loop_test(tests, a_vast_maze_is_refused_only_if_its_trace_would_not_fit, 0, 2);
    tcase_add_test(tests, two_colours_do_unless_there_is_an_odd_cycle);
    tcase_add_test(tests, components_are_what_edges_join_either_way);
}
