/* Every form of a graph's file. Whatever is accepted must be written and read back the same. */
#include "fuzz.h"

#include "towerviz/graph/edit.h"
#include "towerviz/graph/layout.h"
#include "towerviz/graph/read.h"
#include "towerviz/graph/write.h"
#include "towerviz/grid/read.h"

#include <math.h>

enum {
    MOST_LAID_OUT = 6, /* nodes; more are only slow */
    MOST_NODES = 10000,
};

/* A few bytes can count millions of nodes, which is legal and only slow. */
static bool may_go_on(void *context, const char *stage, size_t done, size_t total) {
    (void)context;
    (void)stage;
    (void)done;
    return total < MOST_NODES;
}

static bool read_text(struct span text, const char *ending, bool directed, struct graph *graph) {
    struct input input;
    struct error error = {0};
    struct heading heading = {0};
    struct warnings warnings = {0};
    struct progress progress = {.report = may_go_on};
    struct reader reader = {
        .input = &input, .progress = &progress, .error = &error, .heading = &heading};
    bool is_read = input_open_text(&input, text, &error);
    if (is_read) {
        graph_recognise(input_text(&input), directed, ending);
        text_looks_like_map(input_text(&input), directed);
        const struct graph_options options = {.directed = directed};
        is_read = read_graph(&reader, ending, options, graph, &warnings);
    }
    input_close(&input);
    assert(is_read || error.message.length > 0);
    return is_read;
}

static void check_arcs(const struct graph *graph) {
    size_t ends = 0;
    for (size_t i = 0; i < graph->edge_count; i++)
        ends += 1 + (size_t)graph->edges[i].both_ways;
    assert(ends == graph->first_arc[graph->names.count]);
    for (uint32_t node = 0; node < graph->names.count; node++)
        for (uint32_t i = graph->first_arc[node]; i < graph->first_arc[node + 1]; i++) {
            const struct edge edge = graph->edges[graph->arcs[i].edge];
            assert(edge.from + edge.to == node + graph->arcs[i].to);
        }
}

static char *written(const struct graph *graph) {
    struct capture saved;
    write_graph(capture_start(&saved), graph, NULL, NULL);
    fclose(saved.file);
    return saved.text;
}

static void check_round_trip(const struct graph *graph) {
    struct graph again = {0};
    /* Only after graph_link do repeated edges of an adjacency list have one fixed order. */
    struct graph copy = {0};
    struct error error;
    const bool is_copied = graph_copy(&copy, graph, &error) && graph_link(&copy, &error);
    assert(is_copied);
    char *first = written(&copy);
    graph_finish(&copy);
    const bool is_read = read_text(span_of(first), ".graph", false, &again);
    assert(is_read && again.names.count == graph->names.count);
    char *second = written(&again);
    assert(strcmp(first, second) == 0);
    free(first);
    free(second);
    graph_finish(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct graph graph = {0};
    if (read_text((struct span){(const char *)data, size}, "", size % 2, &graph) &&
        graph.names.count < MOST_NODES) {
        check_arcs(&graph);
        check_round_trip(&graph);
        struct position at[MOST_LAID_OUT];
        if (size % 8 == 0 && graph.names.count <= MOST_LAID_OUT && graph_lay_out(&graph, at))
            for (uint32_t node = 0; node < graph.names.count; node++)
                assert(isfinite(at[node].x) && isfinite(at[node].y));
    }
    graph_finish(&graph);
    return 0;
}
