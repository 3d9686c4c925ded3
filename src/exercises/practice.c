/* Draws graphs on a grid until one is worth tracing. Counts and not the clock end the search, so
 * that a student's graph is the same on every machine. */
#include "towerviz/exercises/practice.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/memory.h"
#include "towerviz/base/random.h"
#include "towerviz/graph/write.h"
#include "towerviz/referee/steps.h"
#include "towerviz/spaces/graph_space.h"

#include <stdlib.h>
#include <string.h>

/* These show in the result alone, or need a graph that would spoil the others. */
#define NOT_IN_STEPS                                                                               \
    " never-reopens no-last-pass all-back by-discovery not-reversed misses-cycle "                 \
    "way-back-is-cycle seen-is-cycle overestimate "

enum {
    MOST_DRAWS = 20000,
    MOST_WEIGHT = 9,
    LEAST_WEIGHT = -4,      /* for an algorithm that takes negative ones */
    MOST_WITHOUT_TIES = 12, /* nodes */
    FAR = 1000,
    SPACING = 4,
    WORTHLESS = 100, /* more faults than any graph has that is of the right size */
};

/* Node 0 is the start, and the nodes' names are in the order of the alphabet. */
struct draft {
    int nodes;
    struct point at[PRACTICE_MOST_NODES];
    bool has_edge[PRACTICE_MOST_NODES][PRACTICE_MOST_NODES];
    int weight[PRACTICE_MOST_NODES][PRACTICE_MOST_NODES];
    int goal;
};

static bool finds(const struct algorithm *algorithm, const char *what) {
    return algorithm->finds && strcmp(algorithm->finds, what) == 0;
}

static struct practice completed(struct practice practice) {
    const struct algorithm *algorithm = practice.algorithm;
    practice.is_directed = (practice.is_directed && !finds(algorithm, "mst")) ||
                           finds(algorithm, "topological") || finds(algorithm, "scc") ||
                           step_form_of(algorithm) == PASS_A_LINE;
    practice.has_goal =
        !algorithm->picks_its_starts &&
        (practice.has_goal || algorithm->needs_goal || algorithm == &deepening_search);
    return practice;
}

bool practice_exposes(struct practice practice, const struct classic_mistake *mistake) {
    const struct algorithm *faulty = &mistake->faulty;
    practice = completed(practice);
    return !strstr(NOT_IN_STEPS, phrase_of(" %s ", faulty->name).text) &&
           step_form_of(faulty) == step_form_of(practice.algorithm) &&
           (!faulty->needs_goal || (practice.has_goal && !practice.conventions.ignores_goal)) &&
           !(practice.is_directed && strcmp(faulty->name, "one-way") == 0);
}

static void shuffle(int *items, int count, struct random *random) {
    for (int i = 0; i < count; i++) {
        const int other = random_between(random, 0, i);
        items[i] = items[other];
        items[other] = i;
    }
}

/* On a nearly square grid, with the start in its first cell and the goal in its last. */
static void place_nodes(struct draft *draft, struct random *random) {
    const int columns = (int)ceil(sqrt(draft->nodes));
    const int cells = columns * divide_up(draft->nodes, columns);
    int order[PRACTICE_MOST_NODES] = {0};
    shuffle(order, cells - 2, random);
    draft->goal = random_between(random, 1, draft->nodes - 1);
    for (int node = 1, used = 0; node < draft->nodes; node++) {
        const int cell = node == draft->goal ? cells - 1 : order[used++] + 1;
        draft->at[node] = (struct point){cell % columns, cell / columns};
    }
}

/* Only cells that touch are joined, and a square has at most one of its diagonals. */
static bool may_join(const struct draft *draft, int a, int b) {
    const struct point p = draft->at[a];
    const struct point q = draft->at[b];
    for (int c = 0; c < draft->nodes && p.x != q.x && p.y != q.y; c++)
        for (int d = 0; d < draft->nodes; d++)
            if (draft->has_edge[c][d] && c != a && c != b && d != a && d != b &&
                draft->at[c].x + draft->at[d].x == p.x + q.x &&
                draft->at[c].y + draft->at[d].y == p.y + q.y)
                return false;
    return a < b && abs(p.x - q.x) <= 1 && abs(p.y - q.y) <= 1;
}

/* Most one-way edges lead away from the start. For an order, all lead down a random ranking. */
static void join_nodes(struct draft *draft, struct practice practice, struct random *random) {
    const int nodes = draft->nodes;
    const struct algorithm *algorithm = practice.algorithm;
    int pairs[PRACTICE_MOST_NODES * PRACTICE_MOST_NODES] = {0};
    int ranks[PRACTICE_MOST_NODES] = {0};
    int left = algorithm == &components_search || algorithm == &bipartite_search ||
                       (algorithm == &forest_search && !practice.is_directed)
                   ? nodes
               : algorithm == &cycle_search ? nodes + 1
                                            : 3 * nodes / 2 + practice.is_directed;
    shuffle(pairs, nodes * nodes, random);
    shuffle(ranks, nodes, random);
    for (int i = 0; i < nodes * nodes && left > 0; i++) {
        const int a = pairs[i] / nodes;
        const int b = pairs[i] % nodes;
        if (!may_join(draft, a, b))
            continue;
        const int onwards = draft->at[b].x + draft->at[b].y - draft->at[a].x - draft->at[a].y;
        const bool is_turned =
            finds(algorithm, "topological")
                ? ranks[a] > ranks[b]
                : practice.is_directed &&
                      (onwards < 0) != (random_below(random, onwards == 0 ? 2 : 4) == 0);
        const int least = step_form_of(algorithm) == PASS_A_LINE ? LEAST_WEIGHT : 1;
        const int weight = algorithm->counts_costs ? random_between(random, least, MOST_WEIGHT) : 1;
        draft->has_edge[is_turned ? b : a][is_turned ? a : b] = true;
        draft->weight[a][b] = draft->weight[b][a] = weight == 0 ? MOST_WEIGHT : weight;
        left--;
    }
}

/* Lowers each value to at most an edge's weight plus the value at its end. */
static void make_consistent(const struct draft *draft, bool is_directed, int *values) {
    for (int round = 0; round < draft->nodes; round++)
        for (int a = 0; a < draft->nodes; a++)
            for (int b = 0; b < draft->nodes; b++)
                if (draft->has_edge[a][b] || (draft->has_edge[b][a] && !is_directed))
                    values[a] = min_int(values[a], draft->weight[a][b] + values[b]);
}

/* They are consistent, and between half of the true cost and all of it. */
static bool add_estimates(struct graph *graph, const struct draft *draft, bool is_directed,
                          struct random *random, struct error *error) {
    int values[PRACTICE_MOST_NODES];
    for (int node = 0; node < draft->nodes; node++)
        values[node] = node == draft->goal ? 0 : FAR;
    make_consistent(draft, is_directed, values);
    for (int node = 0; node < draft->nodes; node++)
        values[node] = values[node] == FAR
                           ? random_between(random, 1, MOST_WEIGHT)
                           : random_between(random, (values[node] + 1) / 2, values[node]);
    make_consistent(draft, is_directed, values);
    bool added = true;
    for (int node = 0; added && node < draft->nodes; node++)
        added = graph_set_estimate(graph, (uint32_t)node, values[node], error);
    return added;
}

static bool draw(struct graph *graph, struct practice practice, struct random *random,
                 struct error *error) {
    struct draft draft = {.nodes = practice.nodes};
    place_nodes(&draft, random);
    join_nodes(&draft, practice, random);
    bool made = true;
    for (uint32_t node = 0; made && node < (uint32_t)draft.nodes; node++)
        made =
            graph_add_node(graph, span_of(phrase_of("%c", 'A' + (int)node).text), &(uint32_t){0},
                           error) &&
            graph_set_position(
                graph, node,
                (struct position){SPACING * draft.at[node].x, SPACING * draft.at[node].y}, error);
    for (uint32_t a = 0; made && a < (uint32_t)draft.nodes; a++)
        for (uint32_t b = 0; made && b < (uint32_t)draft.nodes; b++)
            made =
                !draft.has_edge[a][b] ||
                graph_add_edge(
                    graph, (struct edge){a, b, !practice.is_directed, .cost = draft.weight[a][b]},
                    error);
    return made && graph_add_start(graph, 0, error) &&
           (!practice.has_goal || graph_add_goal(graph, (uint32_t)draft.goal, error)) &&
           (!uses_estimate(practice.algorithm) ||
            add_estimates(graph, &draft, practice.is_directed, random, error)) &&
           graph_link(graph, error);
}

/* Which of two equals goes first could decide whether a mistake shows. */
static bool has_tie(const struct trace *trace) {
    for (uint32_t number = 0; number < trace->expanded; number++) {
        struct waiting next[2];
        if (step_waiting(step_numbered(trace, number), FRONTIER, next, 2) > 1 &&
            next[0].rank == next[1].rank)
            return true;
    }
    return false;
}

/* So that all students have about as much to do, and nobody too little. */
static bool is_of_usual_size(const struct trace *trace, struct practice practice) {
    const struct algorithm *algorithm = trace->algorithm;
    const size_t nodes = (size_t)practice.nodes;
    size_t lowered = 0;
    size_t roots = 0;
    struct step rest = {trace, 0, trace->event_count};
    for (struct move move; step_take_move(&rest, &move);)
        lowered += move.kind == MOVE_IMPROVE;
    for (uint32_t node = 0; node < nodes; node++)
        roots += !is_set(trace, PARENT, node);
    if (step_form_of(algorithm) == PASS_A_LINE)
        return !trace->is_cycle && trace->space->has_negative_cost && roots == 1 &&
               trace->passes.count == 4;
    if (step_form_of(algorithm) == EDGE_A_LINE)
        return trace->mark_count == nodes - 1;
    if (algorithm->pass)
        return trace->path.count > 0 && trace->expanded >= 3 * nodes / 2 &&
               trace->expanded <= 3 * nodes;
    const bool lowers =
        frontier_of(algorithm) == HEAP && algorithm->containers[FRONTIER].of_distance > 0;
    if (lowers &&
        (uses_estimate(algorithm) ? lowered == 0 : lowered < nodes / 4 || lowered > nodes / 4 + 1))
        return false;
    if (lowers && nodes <= MOST_WITHOUT_TIES && has_tie(trace))
        return false;
    if (seeks_goal(trace))
        return trace->path.count > 0 && trace->expanded < nodes + !uses_estimate(algorithm) &&
               trace->expanded >= (algorithm->promise && algorithm->other_way == FORWARDS
                                       ? 2 * nodes / 3 + 1
                                       : nodes / 2);
    if (finds(algorithm, "cycle") || finds(algorithm, "bipartite"))
        return trace->expanded >= 2 * nodes / 3;
    if (written_column(algorithm) != DISTANCE && has_joiners(algorithm))
        return true;
    return !algorithm->picks_its_starts || finds(algorithm, "mst")
               ? roots == 1
               : roots >= 2 && roots <= nodes / 2;
}

/* Whether a student who makes the mistake is told of just that one. */
static bool is_named(const struct classic_mistake *mistake, const struct trace *right, bool *named,
                     struct error *error) {
    struct trace faulty;
    struct steps steps = {0};
    struct steps_ruling ruling = {0};
    const bool judged = trace_run(&faulty, &mistake->faulty, right->space,
                                  (struct run_options){.detail = EVERY_ARC}, error) &&
                        steps_of_trace(&steps, &faulty, error) &&
                        judge_steps(&ruling, &steps, false, right, error);
    *named = ruling.mistake == mistake;
    steps_ruling_finish(&ruling);
    steps_finish(&steps);
    trace_finish(&faulty);
    return judged;
}

/* It stops counting at `enough`. */
static bool count_faults(const struct graph *graph, struct practice practice, int enough,
                         int *faults, struct error *error) {
    struct space *space = space_of_graph(graph, error);
    struct trace trace = {0};
    bool counted = space && space_follow(space, practice.conventions, error) &&
                   trace_run(&trace, practice.algorithm, space,
                             (struct run_options){.detail = EVERY_ARC}, error);
    *faults = counted && is_of_usual_size(&trace, practice) ? 0 : WORTHLESS;
    for (const struct classic_mistake *mistake = practice.algorithm->mistakes;
         counted && mistake && mistake->fault && *faults < enough; mistake++) {
        bool named = true;
        counted = !practice_exposes(practice, mistake) || is_named(mistake, &trace, &named, error);
        *faults += !named;
    }
    trace_finish(&trace);
    space_free(space);
    return counted;
}

struct phrase settings_for(const struct algorithm *algorithm, struct conventions conventions) {
    struct phrase text = phrase_of("search: %s", algorithm->name);
    for (size_t i = 0; i < CONVENTION_COUNT; i++) {
        const struct phrase value = conventions_get(conventions, convention_names[i]);
        if (strcmp(value.text,
                   conventions_get((struct conventions){0}, convention_names[i]).text) != 0)
            phrase_add(&text, "\n%s: %s", convention_names[i], value.text);
    }
    return text;
}

char *practice_graph(struct practice practice, const char *title, const char *seed,
                     struct error *error) {
    struct random random = random_from_seed(seed);
    struct graph best = {0};
    int fewest = WORTHLESS + 1;
    bool made = true;
    practice = completed(practice);
    for (int i = 0; made && fewest > 0 && i < MOST_DRAWS; i++) {
        struct graph graph = {0};
        int faults = 0;
        made = draw(&graph, practice, &random, error) &&
               count_faults(&graph, practice, min_int(fewest, WORTHLESS), &faults, error);
        graph_finish(faults < fewest ? &best : &graph);
        best = faults < fewest ? graph : best;
        fewest = min_int(fewest, faults);
    }
    struct written text;
    if (made && written_open(&text, error))
        write_graph(text.file, &best, title,
                    settings_for(practice.algorithm, practice.conventions).text);
    graph_finish(&best);
    return made ? written_close(&text, error) : NULL;
}
