#include "towerviz/graph/write.h"

#include "statements.h"

#include <float.h>
#include <math.h>
#include <string.h>

static void write_comments(FILE *out, const char *text) {
    struct lines lines = {span_of(text ? text : ""), 0};
    for (struct span line; lines_next_filled(&lines, BLANKS, &line);)
        fprintf(out, "# %.*s\n", SPAN_ARGUMENTS(line));
}

static void write_quoted(FILE *out, const char *text, const char *padding) {
    fprintf(out, "\"%s", padding);
    for (; *text; text++)
        fprintf(out, *text == '"' ? "\"%c" : "%c", *text);
    fprintf(out, "%s\"", padding);
}

/* A name that would be read as something else gets quotes, and so needs a blank inside them. */
static void write_name(FILE *out, const struct graph *graph, uint32_t node) {
    const char *name = graph_name(graph, node);
    const struct span text = span_of(name);
    const bool has_blank = strchr(name, ' ') != NULL;
    if (!has_blank && statement_of(text).kind == NAME_STATEMENT && !strchr("#\"%", name[0]) &&
        !strchr(LIST_MARKS, name[text.length - 1])) {
        fputs(name, out);
        return;
    }
    write_quoted(out, name, has_blank && !has_arrow(text) ? "" : " ");
}

/* With as few digits as give the same number back. */
static void write_number(FILE *out, double number) {
    char text[32];
    double read = NAN;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && read != number; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        span_to_real(span_of(text), &read);
    }
    fprintf(out, " %s", text);
}

static void write_statement(FILE *out, const char *keyword, const struct graph *graph,
                            uint32_t node, const double *numbers, size_t count) {
    fputs(keyword, out);
    write_name(out, graph, node);
    for (size_t i = 0; i < count; i++)
        write_number(out, numbers[i]);
    fputc('\n', out);
}

/* A node's number is its place among first mentions. So before a line that names `a` and then `b`,
 * the lower nodes that are still unnamed get lines of their own. `named` counts the named ones. */
static void name_nodes_before(FILE *out, const struct graph *graph, uint32_t a, uint32_t b,
                              uint32_t *named) {
    const uint32_t last = a > b ? a : b;
    for (; *named < (b == a + 1 ? a : last); ++*named)
        write_statement(out, "", graph, *named, NULL, 0);
    if (*named <= last)
        *named = last + 1;
}

static struct node_list ends_to_write(struct node_list replaced, uint32_t *nodes, size_t count) {
    return replaced.count > 0 ? replaced : (struct node_list){nodes, count, count};
}

static void write_ends(FILE *out, const char *keyword, const struct graph *graph,
                       struct node_list ends, uint32_t *named) {
    for (size_t i = 0; i < ends.count; i++) {
        name_nodes_before(out, graph, ends.nodes[i], ends.nodes[i], named);
        write_statement(out, keyword, graph, ends.nodes[i], NULL, 0);
    }
}

static void write_positions(FILE *out, const struct graph *graph, uint32_t *named) {
    for (uint32_t node = 0; graph->positions && node < graph->names.count; node++) {
        const struct position at = graph->positions[node];
        if (isnan(at.x))
            continue;
        name_nodes_before(out, graph, node, node, named);
        write_statement(out, "at ", graph, node, (const double[]){at.x, at.y}, 2);
    }
}

static void write_edge(FILE *out, const struct graph *graph, struct edge edge) {
    write_name(out, graph, edge.from);
    fputs(edge.both_ways ? " -- " : " -> ", out);
    write_name(out, graph, edge.to);
    if (graph->is_weighted)
        write_number(out, edge.cost);
    if (edge.label > 0) {
        fputc(' ', out);
        write_quoted(out, graph_label(graph, edge), "");
    }
    fputc('\n', out);
}

static void write_neighbours(FILE *out, const struct graph *graph, uint32_t node) {
    fputs("neighbours ", out);
    write_name(out, graph, node);
    for (uint32_t i = graph->first_arc[node]; i < graph->first_arc[node + 1]; i++) {
        fputc(' ', out);
        write_name(out, graph, graph->arcs[i].to);
    }
    fputc('\n', out);
}

void write_graph(FILE *out, const struct graph *graph, const char *title, const char *notes) {
    write_comments(out, title);
    write_comments(out, notes);
    const struct node_list starts =
        ends_to_write(graph->replaced_starts, graph->starts, graph->start_count);
    const struct node_list goals =
        ends_to_write(graph->replaced_goals, graph->goals, graph->goal_count);
    uint32_t named = 0;
    /* The starts stand at the top, unless other nodes would have to be listed above them. */
    const bool starts_lead = starts.count > 0 && starts.nodes[0] == 0;
    if (starts_lead)
        write_ends(out, "start ", graph, starts, &named);
    write_positions(out, graph, &named);
    for (size_t i = 0; i < graph->edge_count; i++) {
        name_nodes_before(out, graph, graph->edges[i].from, graph->edges[i].to, &named);
        write_edge(out, graph, graph->edges[i]);
    }
    name_nodes_before(out, graph, graph->names.count, graph->names.count, &named);
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (graph_has_own_order(graph, node))
            write_neighbours(out, graph, node);
    if (!starts_lead)
        write_ends(out, "start ", graph, starts, &named);
    write_ends(out, "goal ", graph, goals, &named);
    for (uint32_t node = 0; graph->estimates && node < graph->names.count; node++)
        if (!isnan(graph->estimates[node]))
            write_statement(out, "estimate ", graph, node, &graph->estimates[node], 1);
}
