/* Every node's distance from node 1, in a graph of `n m` and m undirected edges. In Dijkstra's
 * exercise each edge has a weight too. */
#include "search_cases.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/reader.h"
#include "towerviz/base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGE_GRAPH_SIZE = 50000, /* nodes and edges together */
    MOST_NODES = 350000,
    BROOM_HANDLE = 50000,
    LATTICE_SIDE = 20,
    PROBE_SIDE = 8,
    MOST_SIZE_SHRUNK = 5000,
    NUMBERS_SHOWN = 20,
    MOST_NODES_WITH_SMALL_WEIGHTS = 10,
    SMALL_WEIGHT = 30,
};

enum graph_skill {
    TREES,
    BOTH_WAYS,
    CYCLES,
    UNREACHED,
    LARGE_GRAPH,
};

static const struct skill skills[] = {
    [TREES] = {"trees", 15, false},
    [BOTH_WAYS] = {"edges both ways", 20, false},
    [CYCLES] = {"cycles", 30, false},
    [UNREACHED] = {"not reached", 15, false},
    [LARGE_GRAPH] = {"large graph", 20, true},
};

static const struct skill weighted_skills[] = {
    [TREES] = {"trees", 15, false},
    [BOTH_WAYS] = {"edges both ways", 15, false},
    [CYCLES] = {"cheaper ways", 35, false},
    [UNREACHED] = {"not reached", 15, false},
    [LARGE_GRAPH] = {"large graph", 20, true},
};

static const char *const weighted_edge_cases[] = {
    "1 0\n",
    "2 1\n1 2 7\n",
    "2 1\n2 1 7\n",
    "3 2\n1 2 0\n2 3 4\n",
    "4 1\n2 3 5\n",
    "4 2\n1 2 3\n3 4 5\n",
    "3 3\n1 2 1\n1 3 5\n2 3 2\n",
    "3 3\n1 2 1\n1 3 2\n2 3 4\n",
    "3 5\n1 2 6\n2 3 1\n3 3 2\n2 1 3\n1 2 8\n",
    "5 5\n1 2 9\n1 3 1\n3 4 2\n4 2 3\n2 5 1\n",
};

static const char *const edge_cases[] = {
    "1 0\n",
    "2 1\n1 2\n",
    "2 1\n2 1\n",
    "3 0\n",
    "4 1\n2 3\n",
    "4 2\n1 2\n3 4\n",
    "3 3\n1 2\n1 3\n2 3\n",
    "3 4\n1 2\n2 3\n3 3\n2 1\n",
    "5 5\n1 2\n1 3\n2 5\n3 4\n4 5\n",
    "5 5\n1 3\n1 2\n2 5\n3 4\n4 5\n",
};

/* A random tree, some more edges, and some nodes that it leaves out. */
static const struct plan {
    enum graph_skill skill;
    uint32_t nodes, more_edges, left_out;
    int count;
    bool has_weights;
} plans[] = {
    {TREES, 8, 0, 0, .count = 2},     {TREES, 60, 0, 0, .count = 2},
    {BOTH_WAYS, 7, 0, 0, .count = 3}, {BOTH_WAYS, 90, 0, 0, .count = 3},
    {CYCLES, 8, 4, 0, .count = 4},    {CYCLES, 25, 12, 0, .count = 3},
    {CYCLES, 30, 200, 0, .count = 1}, {CYCLES, 500, 300, 0, .count = 2},
    {UNREACHED, 9, 0, 3, .count = 4}, {UNREACHED, 70, 0, 20, .count = 3},
};

/* Nodes are counted from 0 here, and from 1 in the text. To be freed; null on failure. */
static char *case_of(uint32_t nodes, const struct edge *edges, size_t count, bool has_weights,
                     struct error *error) {
    const size_t line_size = sizeof "4294967295 4294967295 1000\n";
    char *text = memory_array(count + 1, line_size, error);
    if (!text)
        return NULL;
    char *end = text + snprintf(text, line_size, "%u %zu\n", nodes, count);
    for (size_t i = 0; i < count; i++)
        end += snprintf(end, line_size, has_weights ? "%u %u %u\n" : "%u %u\n", edges[i].from + 1,
                        edges[i].to + 1, (unsigned)edges[i].cost);
    return text;
}

char *graph_case_of(const struct graph *graph, bool has_weights, struct error *error) {
    return case_of(graph->names.count, graph->edges, graph->edge_count, has_weights, error);
}

/* Takes over `edges`, which may be null. Without `weights` to draw them from, they have none. */
static char *edges_into_case(uint32_t nodes, struct edge *edges, size_t count,
                             struct random *weights, struct error *error) {
    for (size_t i = 0; edges && weights && i < count; i++)
        edges[i].cost =
            1 + random_below(weights,
                             nodes < MOST_NODES_WITH_SMALL_WEIGHTS ? SMALL_WEIGHT : MOST_WEIGHT);
    char *input = edges ? case_of(nodes, edges, count, weights != NULL, error) : NULL;
    free(edges);
    return input;
}

static struct edge edge_of(uint32_t from, uint32_t to) {
    return (struct edge){from, to, true, .cost = 1};
}

/* Its bristles all wait in the queue at once, which is slow where a pop moves the whole queue. Its
 * handle, listed from the far end, has very many distances, which is slow where each takes a scan
 * of all nodes or edges. One that is all handle is as deep as a graph can be. */
static char *broom(uint32_t nodes, uint32_t handle, struct random *weights, struct error *error) {
    const uint32_t count = nodes - 1;
    struct edge *edges = memory_array(count, sizeof *edges, error);
    for (uint32_t i = 0; edges && i < count; i++)
        edges[i] = edge_of(i < handle ? count - i - 1 : 0, count - i);
    return edges_into_case(nodes, edges, count, weights, error);
}

static bool add_broom(struct suite *suite, uint32_t handle, struct random *weights,
                      struct error *error) {
    const struct test_case large = {
        .input = broom(MOST_NODES, handle, weights, error),
        .scaled_down = broom(MOST_NODES / SCALE_DOWN, handle / SCALE_DOWN, weights, error),
        .skill = LARGE_GRAPH};
    if (large.input && large.scaled_down)
        return suite_insert(suite, large, error);
    test_case_finish(&large);
    return false;
}

/* It has very many shortest paths. */
static char *lattice(uint32_t side, struct random *weights, struct error *error) {
    const uint32_t nodes = side * side;
    struct edge *edges = memory_array(nodes, 2 * sizeof *edges, error);
    size_t count = 0;
    for (uint32_t node = 0; edges && node < nodes; node++) {
        if ((node + 1) % side != 0)
            edges[count++] = edge_of(node, node + 1);
        if (node + side < nodes)
            edges[count++] = edge_of(node, node + side);
    }
    return edges_into_case(nodes, edges, count, weights, error);
}

static char *draw(const void *argument, struct random *random, struct error *error) {
    const struct plan *plan = argument;
    const uint32_t joined = plan->nodes - plan->left_out;
    uint32_t *labels = memory_array(plan->nodes, sizeof *labels, error);
    struct edge *edges =
        labels ? memory_array(plan->nodes + plan->more_edges, sizeof *edges, error) : NULL;
    for (uint32_t node = 1; edges && node < plan->nodes; node++) {
        const uint32_t other = 1 + random_below(random, node);
        labels[node] = labels[other];
        labels[other] = node;
    }
    uint32_t count = 0;
    for (uint32_t i = 1; edges && i < plan->nodes + plan->more_edges; i++) {
        if (i == joined && plan->left_out > 0)
            continue; /* the root of a second tree */
        const uint32_t to = i < plan->nodes ? i : 1 + random_below(random, joined - 1);
        const uint32_t root = to < joined ? 0 : joined;
        const uint32_t from = root + random_below(random, to - root);
        const bool turns = plan->skill != TREES && random_below(random, 2);
        const uint32_t slot = random_below(random, count + 1);
        edges[count++] = edges[slot];
        edges[slot] = edge_of(labels[turns ? to : from], labels[turns ? from : to]);
    }
    free(labels);
    return edges_into_case(plan->nodes, edges, count, plan->has_weights ? random : NULL, error);
}

static bool make(struct suite *suite, const char *seed, struct error *error) {
    struct random random = random_from_seed(seed);
    struct random *weights = suite->exercise->search ? &random : NULL;
    bool made = add_broom(suite, MOST_NODES, weights, error) &&
                add_broom(suite, BROOM_HANDLE, weights, error) &&
                suite_add(suite, lattice(LATTICE_SIDE, weights, error), error);
    for (size_t i = 0; made && i < COUNT_OF(edge_cases); i++)
        made = suite_add_copy(suite, (weights ? weighted_edge_cases : edge_cases)[i], error);
    for (const struct plan *plan = plans; plan < plans + COUNT_OF(plans); plan++) {
        struct plan own = *plan;
        own.has_weights = weights != NULL;
        for (int i = 0; made && i < plan->count; i++)
            made = suite_draw(suite, plan->skill, draw, &own, &random, error);
    }
    return made;
}

static char *read_as(bool has_weights, struct input *file, struct error *error) {
    struct graph graph = {0};
    char *input = graph_case_read(&graph, has_weights, file, error)
                      ? graph_case_of(&graph, has_weights, error)
                      : NULL;
    graph_finish(&graph);
    return input;
}

static char *read_case(struct input *file, struct error *error) {
    return read_as(false, file, error);
}

static char *read_weighted_case(struct input *file, struct error *error) {
    return read_as(true, file, error);
}

static bool reaches_all(struct search_case *problem, const struct algorithm *search, bool *all,
                        struct error *error) {
    struct distances answer;
    const bool ran = search_case_answer(problem, search, &answer, error);
    *all = true;
    for (size_t i = 0; ran && i < answer.count; i++)
        *all &= answer.numbers[i] != NOT_REACHED;
    free(answer.numbers);
    return ran;
}

static bool find_skill(struct search_case *problem, size_t *skill, struct error *error) {
    const struct graph *graph = &problem->graph;
    const struct classic_mistake *one_way = mistake_named(span_of("one-way"), error).mistake;
    bool is_connected = false;
    bool goes_outwards = false;
    *skill = LARGE_GRAPH;
    if (graph->names.count + graph->edge_count >= LARGE_GRAPH_SIZE)
        return true;
    if (!reaches_all(problem, &bfs_search, &is_connected, error) ||
        !reaches_all(problem, &one_way->faulty, &goes_outwards, error))
        return false;
    if (!is_connected)
        *skill = UNREACHED;
    else if (graph->edge_count >= graph->names.count)
        *skill = CYCLES;
    else
        *skill = goes_outwards ? TREES : BOTH_WAYS;
    return true;
}

static bool skill_of(const char *input, size_t *skill, struct error *error) {
    struct search_case problem;
    const bool found =
        graph_case_open(&problem, input, error) && find_skill(&problem, skill, error);
    search_case_finish(&problem);
    return found;
}

/* Empty if the answer is right. Of several wrong nodes it names the nearest, where the search first
 * went astray. */
static struct phrase fault_of(struct span answer, const struct distances *right) {
    struct phrase fault = {0};
    uint64_t nearest = UINT64_MAX;
    size_t count = 0;
    for (; (answer = span_trim_start(answer, SPACES)).length > 0; count++) {
        struct span rest = answer;
        int64_t given = 0;
        if (!take_integer(&answer, &given))
            return phrase_of("The answer should be only whole numbers, but it has '%s'.",
                             reader_quote(span_take_word(&rest, SPACES)).text);
        const int64_t wanted = count < right->count ? right->numbers[count] : given;
        if (given == wanted || (fault.length > 0 && (uint64_t)wanted >= nearest))
            continue;
        nearest = (uint64_t)wanted;
        fault = wanted == NOT_REACHED
                    ? phrase_of("No way leads to node %zu, so it gets -1", count + 1)
                    : phrase_of("The distance of node %zu is %" PRId64, count + 1, wanted);
        phrase_add(&fault, ", not %" PRId64 ".", given);
    }
    if (count != right->count)
        return phrase_of("The answer has %zu number%s, but the graph has %zu node%s.", count,
                         plural(count), right->count, plural(right->count));
    return fault;
}

static void write_both(FILE *out, struct span answer, const struct distances *right) {
    struct phrase expected = {0};
    struct phrase actual = {0};
    for (size_t i = 0; i < NUMBERS_SHOWN; i++) {
        const struct phrase wanted =
            i < right->count ? phrase_of("%" PRId64, right->numbers[i]) : (struct phrase){0};
        const struct phrase given = reader_quote(span_take_word(&answer, SPACES));
        const int width = (int)max_size(wanted.length, given.length);
        if (wanted.length > 0)
            phrase_add(&expected, " %*s", width, wanted.text);
        if (given.length > 0)
            phrase_add(&actual, " %*s", width, given.text);
    }
    fprintf(out, "\n  expected %s%s\n  actual   ", expected.text,
            right->count > NUMBERS_SHOWN ? " ..." : "");
    text_print_safe(out, span_of(actual.text));
    fputs(span_trim(answer, SPACES).length > 0 ? " ...\n" : "\n", out);
}

static bool judge(const struct attempt *attempt, enum judgement *judgement, FILE *out,
                  struct error *error) {
    const struct span answer = attempt->output;
    struct search_case problem;
    struct distances right = {0};
    const bool judged = graph_case_open(&problem, attempt->input, error) &&
                        search_case_answer(&problem, right_search(&problem), &right, error);
    const struct phrase fault = judged ? fault_of(answer, &right) : (struct phrase){0};
    *judgement = JUDGED_RIGHT;
    if (fault.length > 0)
        *judgement = has_numbers(answer, &right) ? JUDGED_UNTIDY : JUDGED_WRONG;
    if (*judgement == JUDGED_WRONG && out) {
        text_print_safe(out, span_of(fault.text));
        fputc('\n', out);
        write_both(out, answer, &right);
    }
    free(right.numbers);
    search_case_finish(&problem);
    return judged;
}

/* The graph that is being shrunk, and room for the edges of a smaller one. */
struct shrinking {
    const struct shrinker *shrinker;
    uint32_t nodes;
    struct edge *edges, *fewer;
    size_t edge_count;
    enum shrink_step step;
    bool has_weights, has_failed;
    struct error *error;
};

/* Offers it without `size` nodes and their edges, or `size` edges, from number `first` on. */
static bool try_without(struct shrinking *shrinking, bool of_nodes, uint32_t first, uint32_t size) {
    size_t count = 0;
    for (uint32_t i = 0; i < shrinking->edge_count; i++) {
        struct edge edge = shrinking->edges[i];
        if (of_nodes ? edge.from - first < size || edge.to - first < size : i - first < size)
            continue;
        edge.from -= of_nodes && edge.from > first ? size : 0;
        edge.to -= of_nodes && edge.to > first ? size : 0;
        shrinking->fewer[count++] = edge;
    }
    const uint32_t nodes = shrinking->nodes - (of_nodes ? size : 0);
    char *input = case_of(nodes, shrinking->fewer, count, shrinking->has_weights, shrinking->error);
    shrinking->has_failed = !input;
    shrinking->step =
        input ? shrinking->shrinker->offer(shrinking->shrinker->context, input) : SHRINK_STOP;
    free(input);
    if (shrinking->step != SHRINK_KEPT)
        return false;
    for (size_t i = 0; i < count; i++)
        shrinking->edges[i] = shrinking->fewer[i];
    shrinking->edge_count = count;
    shrinking->nodes = nodes;
    return true;
}

static uint32_t count_of(const struct shrinking *shrinking, bool of_nodes) {
    return of_nodes ? shrinking->nodes : (uint32_t)shrinking->edge_count;
}

/* Many at once first, since each cut that works saves many runs. Node 1 stays. */
static bool cut(struct shrinking *shrinking, bool of_nodes) {
    bool shrank = false;
    for (uint32_t size = (count_of(shrinking, of_nodes) + 1) / 2; size > 0; size /= 2) {
        for (uint32_t first = of_nodes ? 1 : 0;
             shrinking->step != SHRINK_STOP && first + size <= count_of(shrinking, of_nodes);) {
            if (try_without(shrinking, of_nodes, first, size))
                shrank = true;
            else
                first += size;
        }
    }
    return shrank;
}

/* A large graph stays whole: a program that fails only there fails for its size. */
static bool shrink(const char *input, const struct shrinker *shrinker, struct error *error) {
    struct search_case problem;
    const bool opened = graph_case_open(&problem, input, error);
    struct shrinking shrinking = {
        .shrinker = shrinker,
        .nodes = problem.graph.names.count,
        .edges = problem.graph.edges,
        .fewer =
            opened ? memory_array(problem.graph.edge_count + 1, sizeof(struct edge), error) : NULL,
        .edge_count = problem.graph.edge_count,
        .has_weights = problem.has_weights,
        .error = error,
    };
    shrinking.has_failed = !shrinking.fewer;
    while (shrinking.fewer && shrinking.nodes + shrinking.edge_count <= MOST_SIZE_SHRUNK &&
           (cut(&shrinking, true) || cut(&shrinking, false)))
        continue;
    free(shrinking.fewer);
    search_case_finish(&problem);
    return !shrinking.has_failed;
}

static char *probe(struct error *error) {
    return lattice(PROBE_SIDE, NULL, error);
}

static const struct search_kind kind = {graph_case_open, probe, false, "nodes",
                                        "There may be 350000 nodes, edges or steps."};
static const struct search_kind weighted_kind = {
    graph_case_open, NULL, true, "nodes", "There may be 350000 nodes, and costs up to 350000000."};

static bool diagnose(const struct evidence *evidence, struct phrase *names, FILE *out,
                     struct error *error) {
    return search_diagnose(evidence->exercise->search ? &weighted_kind : &kind, evidence, names,
                           out, error);
}

static bool diagnose_answer(const char *input, struct span answer, FILE *out, struct error *error) {
    return search_diagnose_answer(&kind, input, answer, out, error);
}

static bool diagnose_weighted_answer(const char *input, struct span answer, FILE *out,
                                     struct error *error) {
    return search_diagnose_answer(&weighted_kind, input, answer, out, error);
}

const struct exercise graph_exercise = {
    .name = "graph",
    .noun = "graph",
    .ending = "graph",
    .title = "Distances in a graph",
    .task =
        "Read a line with n and m, and then m lines that each have the two nodes of an edge. Nodes "
        "count from 1, and edges go both ways. An edge may repeat, or join a node to itself.\n"
        "Print the n distances from node 1, with blanks or line ends between them, and -1 for a "
        "node that is not reached.",
    .example = "6 5\n1 2\n3 1\n2 4\n3 4\n4 5\n",
    .example_answer = "0 1 1 2 3 -1\n",
    .skills = skills,
    .skill_count = COUNT_OF(skills),
    .make = make,
    .read = read_case,
    .skill_of = skill_of,
    .judge = judge,
    .shrink = shrink,
    .diagnose = diagnose,
    .diagnose_answer = diagnose_answer,
    .case_to_show = search_case_to_show,
};

const struct exercise dijkstra_exercise = {
    .name = "graph",
    .search = "dijkstra",
    .noun = "graph",
    .ending = "graph",
    .title = "Least costs, by Dijkstra's search",
    .task = "Read a line with n and m, and then m lines that each have the two nodes of an edge "
            "and its weight, from 0 to 1000. Nodes count from 1, and edges go both ways. An edge "
            "may repeat, or join a node to itself.\n"
            "Print the n least costs from node 1, with blanks or line ends between them, and -1 "
            "for a node that is not reached.",
    .example = "5 5\n1 2 7\n3 1 2\n3 2 3\n2 4 1\n3 4 8\n",
    .example_answer = "0 5 2 6 -1\n",
    .skills = weighted_skills,
    .skill_count = COUNT_OF(skills),
    .make = make,
    .read = read_weighted_case,
    .skill_of = skill_of,
    .judge = judge,
    .shrink = shrink,
    .diagnose = diagnose,
    .diagnose_answer = diagnose_weighted_answer,
    .case_to_show = search_case_to_show,
};
