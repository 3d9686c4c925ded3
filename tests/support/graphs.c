#include "graphs.h"

#include "towerviz/graph/edit.h"
#include "towerviz/graph/write.h"

struct result read_text(const char *text, const char *ending, bool directed) {
    struct result result = {.said = ""};
    struct input input;
    struct error error = {0};
    struct warnings warnings = {0};
    struct heading heading = {0};
    struct reader reader = {.input = &input, .error = &error, .heading = &heading};
    result.is_read = input_open_text(&input, span_of(text), &error) &&
                     read_graph(&reader, ending, (struct graph_options){.directed = directed},
                                &result.graph, &warnings);
    input_close(&input);
    for (size_t i = 0; i < warnings.count; i++)
        result.said = format("%s%s\n", result.said, warnings.items[i].text);
    if (!result.is_read)
        result.said = format("%s", error_describe(&error, "file").text);
    return result;
}

struct result must_read_graph(const char *text, bool directed) {
    const struct result result = read_text(text, "", directed);
    ck_assert_msg(result.is_read, "%.2000s\ngives %s", text, result.said);
    return result;
}

const char *lines_of(const char *text) {
    char *lines = keep(strdup(format("%s/", text)));
    for (char *at = lines; (at = strchr(at, '/'));)
        *at = '\n';
    return lines;
}

const char *summary(const struct graph *graph) {
    const char *text = "";
    bool *is_in_edge = keep(calloc(graph->names.count, sizeof(bool)));
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        text = format("%s %s%c%s%s", text, graph_name(graph, edge.from), edge.both_ways ? '-' : '>',
                      graph_name(graph, edge.to), edge.cost == 1 ? "" : format("=%g", edge.cost));
        is_in_edge[edge.from] = is_in_edge[edge.to] = true;
    }
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (!is_in_edge[node])
            text = format("%s %s", text, graph_name(graph, node));
    return text + 1;
}

void need_graphviz(void) {
    if (!HAS_GRAPHVIZ)
        skip("built without Graphviz");
}

const char *written(const struct graph *graph) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    write_graph(out, graph, NULL, NULL);
    fclose(out);
    return keep(text);
}

const char *neighbours_of(const struct graph *graph, uint32_t node) {
    const char *text = format("%s:", graph_name(graph, node));
    for (uint32_t i = graph->first_arc[node]; i < graph->first_arc[node + 1]; i++)
        text = format("%s %s", text, graph_name(graph, graph->arcs[i].to));
    return text;
}

void check_round_trip(const struct graph *graph) {
    const char *text = written(graph);
    struct result again = read_text(text, ".graph", false);
    ck_assert_msg(again.is_read, "%s\ngives %s", text, again.said);
    ck_assert_str_eq(summary(&again.graph), summary(graph));
    for (uint32_t node = 0; node < graph->names.count; node++)
        ck_assert_str_eq(neighbours_of(&again.graph, node), neighbours_of(graph, node));
    /* Only after graph_link do repeated edges of an adjacency list have one fixed order. */
    struct graph copy = {0};
    struct error error;
    ck_assert(graph_copy(&copy, graph, &error) && graph_link(&copy, &error));
    ck_assert_str_eq(written(&again.graph), written(&copy));
    graph_finish(&copy);
    graph_finish(&again.graph);
}

int steps_between(const struct graph *graph, uint32_t from, uint32_t to) {
    int *steps = keep(calloc(graph->names.count, sizeof *steps));
    steps[from] = 1;
    for (int round = 1; round < (int)graph->names.count; round++)
        for (size_t i = 0; i < graph->edge_count; i++) {
            const struct edge edge = graph->edges[i];
            if (steps[edge.from] == round && !steps[edge.to])
                steps[edge.to] = round + 1;
            if (edge.both_ways && steps[edge.to] == round && !steps[edge.from])
                steps[edge.from] = round + 1;
        }
    return steps[to] - 1;
}
