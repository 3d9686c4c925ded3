/* The judge of predictions, against a search that tries every order of neighbours, starts and
 * equals in a heap. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"
#include "towerviz/referee/guesses.h"
#include "towerviz/referee/referee.h"

#include <math.h>

enum {
    MOST_NODES = 6,
    MOST_ARCS = 16,
    MOST_STEPS = 16,
    ROUNDS = 150,
};

/* Nodes are numbered without a maze's walls. */
struct brute {
    const struct trace *trace;
    struct space *space;
    const struct algorithm *search;
    uint32_t nodes[MOST_NODES];
    int count;
    bool allowed[MOST_STEPS][MOST_NODES][1 << MOST_NODES]; /* by step, leaver and set of joiners */
};

struct state {
    int frontier[MOST_NODES], waiting; /* a stack has its top last */
    bool seen[MOST_NODES], backward[MOST_NODES], is_start[MOST_NODES];
    double distance[MOST_NODES];
};

static int number_of(const struct brute *brute, uint32_t node) {
    int number = 0;
    while (brute->nodes[number] != node)
        number++;
    return number;
}

static bool take_out(struct state *state, int node) {
    int kept = 0;
    for (int i = 0; i < state->waiting; i++)
        if (state->frontier[i] != node)
            state->frontier[kept++] = state->frontier[i];
    const bool was_in = kept < state->waiting;
    state->waiting = kept;
    return was_in;
}

static void put_in(struct state *state, int node, double distance, bool backward) {
    state->frontier[state->waiting++] = node;
    state->seen[node] = true;
    state->distance[node] = distance;
    state->backward[node] = backward;
}

static double priority(const struct brute *brute, const struct state *state, int node) {
    const struct space *space = brute->trace->space;
    return (brute->search == &greedy_search ? 0 : state->distance[node]) +
           (brute->search == &dijkstra_search ? 0 : space_estimate(space, brute->nodes[node]));
}

static bool can_leave(const struct brute *brute, const struct state *state, int place) {
    if (frontier_of(brute->search) != HEAP)
        return place == 0;
    for (int i = 0; i < state->waiting; i++)
        if (priority(brute, state, state->frontier[i]) <
            priority(brute, state, state->frontier[place]))
            return false;
    return true;
}

/* Returns whether to go on. */
static bool try_arc(const struct brute *brute, struct state *state, int u, struct arc arc,
                    unsigned *joined) {
    const struct algorithm *search = brute->search;
    const int v = number_of(brute, arc.to);
    const double distance = state->distance[u] + (search->counts_costs ? arc.cost : 1);
    if (!state->seen[v] ||
        (search->containers[FRONTIER].of_distance > 0 && distance < state->distance[v])) {
        *joined |= take_out(state, v) ? 0 : 1U << v;
        put_in(state, v, distance, state->backward[u]);
    }
    return state->backward[v] == state->backward[u] &&
           (search != &bipartite_search || state->distance[v] != state->distance[u]);
}

static void explore(struct brute *brute, struct state state, uint32_t step);

/* NOLINTBEGIN(misc-no-recursion): the depth is that of a search of six nodes. */

/* Only the node that really left leads on to the next step. */
static void expand(struct brute *brute, struct state state, uint32_t step, int u,
                   const struct arc *arcs, int count, unsigned joined) {
    const struct trace *trace = brute->trace;
    if (count == 0) {
        brute->allowed[step][u][joined] = true;
        if (claim_of_step(trace, step + 1).node == brute->nodes[u])
            explore(brute, state, step + 1);
    }
    for (int i = 0; i < count; i++) {
        struct arc rest[MOST_ARCS];
        struct state next = state;
        unsigned more = joined;
        memcpy(rest, arcs, (size_t)count * sizeof *arcs);
        rest[i] = rest[count - 1];
        const bool goes_on = try_arc(brute, &next, u, arcs[i], &more);
        expand(brute, next, step, u, rest, goes_on ? count - 1 : 0, more);
    }
}

static void explore(struct brute *brute, struct state state, uint32_t step) {
    const struct trace *trace = brute->trace;
    const struct space *space = trace->space;
    for (int node = 0; brute->search->picks_its_starts && node < brute->count; node++)
        if (state.waiting == 0 && !state.seen[node])
            put_in(&state, node, 0, false);
    for (int place = 0; step < trace->expanded && place < state.waiting; place++) {
        if (!can_leave(brute, &state, place))
            continue;
        const int u = state.frontier[place];
        struct state next = state;
        struct arc room[SPACE_MOST_MADE_ARCS];
        const struct arcs arcs = space->type->arcs(space, brute->nodes[u],
                                                   state.backward[u]                 ? BACKWARDS
                                                   : brute->search->picks_its_starts ? EITHER_WAY
                                                                                     : FORWARDS,
                                                   room);
        const bool is_goal = space_is_goal(space, brute->nodes[u]) && !state.backward[u] &&
                             !brute->search->picks_its_starts;
        take_out(&next, u);
        expand(brute, next, step, u, arcs.next, is_goal ? 0 : (int)(arcs.end - arcs.next), 0);
    }
}

/* NOLINTEND(misc-no-recursion) */

/* There are at most two starts and one goal. */
static void try_every_order(struct brute *brute) {
    const struct space *space = brute->trace->space;
    for (uint32_t node = 0; node < space->node_count; node++)
        if (space_has_node(space, node))
            brute->nodes[brute->count++] = node;
    for (size_t first = 0; first < space->starts.count; first++) {
        struct state state = {0};
        for (size_t i = 0; i < space->starts.count && !brute->search->picks_its_starts; i++) {
            const int start =
                number_of(brute, space->starts.nodes[(first + i) % space->starts.count]);
            put_in(&state, start, 0, false);
            state.is_start[start] = true;
        }
        if (brute->search->other_way == BACKWARDS)
            put_in(&state, number_of(brute, space->goals.nodes[0]), 0, true);
        explore(brute, state, 0);
    }
}

/* Its estimates are often too high, so that A* takes a node out twice. */
static const char *random_graph(struct random *random) {
    const char *text = format("start n0\n%sgoal n5\n", random_below(random, 3) ? "" : "start n1\n");
    int degree[MOST_NODES] = {0};
    for (int node = 0; node < MOST_NODES; node++)
        text = format("%sestimate n%d %d\n", text, node,
                      node == 5 ? 0 : 3 * random_between(random, 0, 3));
    for (int i = 0; i < 12; i++) {
        const int from = random_between(random, 0, MOST_NODES - 2);
        const int to = random_between(random, 0, MOST_NODES - 1);
        if (degree[from] + (from == to) >= 3 || degree[to] >= 3)
            continue;
        degree[from]++, degree[to]++;
        text = format("%sn%d %s n%d %d\n", text, from, random_below(random, 4) ? "--" : "->", to,
                      random_below(random, 2) ? 1 : random_between(random, 1, 4));
    }
    return text;
}

static const char *random_maze(struct random *random) {
    char cells[MOST_NODES];
    for (int i = 0; i < MOST_NODES; i++)
        cells[i] = "....#23"[random_below(random, 7)];
    const int start = random_between(random, 0, MOST_NODES - 1);
    cells[start] = 'S';
    cells[(start + random_between(random, 1, MOST_NODES - 1)) % MOST_NODES] = 'E';
    return format("3\n2\n%.3s\n%.3s\n", cells, cells + 3);
}

static bool is_judged_right(const struct brute *brute, uint32_t step, int leaver,
                            unsigned joiners) {
    struct guesses guesses = {0};
    struct error error;
    for (int node = 0; node < brute->count; node++)
        if (node == leaver || joiners >> node & 1)
            guesses_set(&guesses, brute->nodes[node], node == leaver ? GUESS_TAKEN : GUESS_JOINS,
                        &error);
    bool is_right = judge_next_step(&guesses, brute->trace, brute->space, step + 1, &error);
    for (size_t i = 0; i < guesses.count; i++)
        is_right &= guesses.items[i].result == GUESS_RIGHT;
    free(guesses.items);
    return is_right;
}

/* Returns how many right answers have another node leave than the one that did. */
static int compare_all_answers(const struct brute *brute, const char *text) {
    const struct trace *trace = brute->trace;
    int others = 0;
    for (uint32_t step = 0; step < trace->expanded; step++) {
        for (int answer = 0; answer < brute->count << brute->count; answer++) {
            const int leaver = answer % brute->count;
            const unsigned joiners = (unsigned)(answer / brute->count);
            const bool allowed = brute->allowed[step][leaver][joiners];
            if (!(joiners >> leaver & 1) &&
                is_judged_right(brute, step, leaver, joiners) != allowed)
                ck_abort_msg("%s, step %u: node %d with joiners %#x is %s in:\n%s",
                             brute->search->name, step + 1, leaver, joiners,
                             allowed ? "right" : "wrong", text);
            others += allowed && brute->nodes[leaver] != claim_of_step(trace, step + 1).node;
        }
    }
    return others;
}

static const struct algorithm *const all_searches[] = {
    &bfs_search,           &dijkstra_search,   &astar_search,    &greedy_search,
    &bidirectional_search, &components_search, &bipartite_search};

START_TEST(an_answer_is_right_just_if_some_order_gives_it) {
    struct random random = random_from_seed("next step");
    int others = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const bool is_maze = round % 4 == 0;
        const char *text = is_maze ? random_maze(&random) : random_graph(&random);
        struct loading loading = {&(struct read_options){.search = all_searches[_i]},
                                  .purpose = FOR_WRITING};
        struct problem *problem =
            problem_load_text(is_maze ? "r.path" : "r.graph", span_of(text), &loading);
        ck_assert_msg(problem, "%s in:\n%s", loading.error.message.text, text);
        struct brute brute = {problem_trace(problem), problem->space, .search = all_searches[_i]};
        ck_assert_uint_le(brute.trace->expanded, MOST_STEPS);
        try_every_order(&brute);
        others += compare_all_answers(&brute, text);
        problem_free(problem);
    }
    ck_assert_int_gt(others, 10);
}
END_TEST

void add_next_step_tests(TCase *tests) {
    ADD_LOOP(tests, an_answer_is_right_just_if_some_order_gives_it, all_searches);
}
