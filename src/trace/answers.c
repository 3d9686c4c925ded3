/* Writes the result of a trace as text. */
#include "towerviz/trace/answers.h"

#include <math.h>
#include <stdlib.h>

void write_item(FILE *out, const struct space *space, const char *word, struct edge item) {
    char line[2 * (PHRASE_SIZE + 1) + NUMBER_MOST_BYTES + 1];
    char *end = space->type->spell(space, item.from, true, line);
    if (item.to != NO_NODE) {
        *end++ = ' ';
        end = space->type->spell(space, item.to, true, end);
    }
    if (!isnan(item.cost)) {
        *end++ = ' ';
        end = put_number(end, item.cost);
    }
    *end++ = '\n';
    if (word)
        fprintf(out, "%s ", word);
    fwrite(line, 1, (size_t)(end - line), out);
}

void write_cycle(FILE *out, const char *words, const struct trace *trace) {
    fprintf(out, "%s ", words);
    space_write_nodes(out, trace->space, trace->path.nodes, trace->path.count);
}

static int compare_visits(const void *left, const void *right) {
    const struct visit *a = left;
    const struct visit *b = right;
    return a->distance != b->distance ? (a->distance > b->distance ? 1 : -1)
                                      : compare_uint32(&a->node, &b->node);
}

/* In the order in which they were taken, or where a node can be taken twice, the nearest first. */
static bool write_distances(FILE *out, const struct trace *trace, struct error *error) {
    const struct space *space = trace->space;
    char name[PHRASE_SIZE];
    struct visit *sorted =
        memory_array(trace->visits ? 0 : trace->row_count, sizeof *sorted, error);
    size_t count = trace->visits ? trace->expanded : 0;
    if (!sorted)
        return false;
    for (uint32_t node = 0; !trace->visits && node < space->node_count; node++)
        if (is_set(trace, DISTANCE, node))
            sorted[count++] = (struct visit){node, get(trace, DISTANCE, node)};
    qsort(sorted, trace->visits ? 0 : count, sizeof *sorted, compare_visits);
    for (const struct visit *visit = trace->visits ? trace->visits : sorted; count-- > 0; visit++)
        write_item(out, space, NULL, (struct edge){visit->node, NO_NODE, .cost = visit->distance});
    free(sorted);
    for (uint32_t node = 0; node < space->node_count; node++)
        if (!is_set(trace, DISTANCE, node))
            fprintf(out, "%.*s unreachable\n",
                    (int)(space->type->spell(space, node, true, name) - name), name);
    return true;
}

/* Only if each of the path's edges has a label. */
static void write_moves(FILE *out, const struct trace *trace) {
    const struct node_list *path = &trace->path;
    for (size_t i = 1; i < path->count; i++)
        if (!*space_move(trace->space, path->nodes[i - 1], path->nodes[i]))
            return;
    for (size_t i = 1; i < path->count; i++)
        fprintf(out, "%s%s%s", i == 1 ? "moves " : "",
                space_move(trace->space, path->nodes[i - 1], path->nodes[i]),
                i + 1 < path->count ? ", " : "\n");
}

bool trace_write_answer(const struct trace *trace, FILE *out, struct error *error) {
    if (trace->is_cut_off) {
        fprintf(out, "cut off\nexpanded %u\n", trace->expanded);
    } else if (trace->algorithm->write_answer) {
        return trace->algorithm->write_answer(trace, out, error);
    } else if (answers_with_distances(trace)) {
        return write_distances(out, trace, error);
    } else if (trace->is_cycle) {
        write_cycle(out, "negative cycle", trace);
    } else if (trace->path.count == 0) {
        fprintf(out, "no path\nexpanded %u\n", trace->expanded);
    } else {
        fprintf(out, "steps %zu\ncost %.10g\nexpanded %u\npath ", trace->path.count - 1,
                trace->path_cost, trace->expanded);
        space_write_nodes(out, trace->space, trace->path.nodes, trace->path.count);
        write_moves(out, trace);
    }
    return true;
}

uint32_t count_groups(const struct trace *trace, unsigned column) {
    double count = 0;
    for (uint32_t node = 0; node < trace->space->node_count; node++)
        if (is_set(trace, column, node) && get(trace, column, node) > count)
            count = get(trace, column, node);
    return (uint32_t)count;
}

/* A counting sort, so that many groups cost no more than few. */
bool write_groups(const struct trace *trace, unsigned column, uint32_t count, FILE *out,
                  struct error *error) {
    const struct space *space = trace->space;
    uint32_t *ends = memory_array(count + 2 + (size_t)space->size, sizeof *ends, error);
    if (!ends)
        return false;
    uint32_t *nodes = ends + count + 2;
    for (uint32_t node = 0; node < space->node_count; node++)
        if (is_set(trace, column, node))
            ends[get_node(trace, column, node) + 1]++;
    for (uint32_t group = 1; group <= count; group++)
        ends[group + 1] += ends[group];
    for (uint32_t node = 0; node < space->node_count; node++)
        if (is_set(trace, column, node))
            nodes[ends[get_node(trace, column, node)]++] = node;
    for (uint32_t group = 1; group <= count; group++)
        space_write_nodes(out, space, nodes + ends[group - 1], ends[group] - ends[group - 1]);
    free(ends);
    return true;
}
