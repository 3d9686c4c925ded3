#include "towerviz/graph/typos.h"

#include "towerviz/base/text.h"
#include "towerviz/graph/read.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TYPED_NAMES = 500,       /* a file with more was written by a program */
    MOST_COMPARISONS = 100000000, /* of bytes, in the search for the nearest name */
};

/* Wikipedia's titles have `,_` where a comma is meant, as in `Paris,_Texas`. A name with a blank
 * was marked off on purpose. */
static const char *find_comma(const char *name) {
    const char *mark = strpbrk(name, ",;");
    return mark && mark[1] != '_' && !strchr(name, ' ') ? mark : NULL;
}

void warn_of_commas(const struct graph *graph, struct warnings *warnings) {
    uint32_t count = 0;
    uint32_t first = 0;
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (find_comma(graph_name(graph, node)) && count++ == 0)
            first = node;
    /* Where every name has one, they are coordinates such as `2,3`. */
    if (count > 0 && count < graph->names.count)
        warnings_add(warnings,
                     "'%s' is read as one name, with its %s; only blanks stand between names",
                     graph_name(graph, first),
                     *find_comma(graph_name(graph, first)) == ',' ? "comma" : "semicolon");
}

bool warn_if_alone(const struct graph *graph, uint32_t node, const char *edge_noun,
                   struct warnings *warnings) {
    size_t last = 0; /* names after it are in no edge either */
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        if (edge.from == node || edge.to == node)
            return false;
        last = max_size(last, max_size(edge.from, edge.to));
    }
    if (graph->edge_count == 0)
        return false;
    struct phrase text = phrase_of("'%s' is in no %s", graph_name(graph, node), edge_noun);
    uint32_t alike = 0;
    if (names_find_alike(&graph->names, node, (uint32_t)last + 1, &alike))
        phrase_add(&text, ", but '%s' is", graph_name(graph, alike));
    warnings_add(warnings, "%s", text.text);
    return true;
}

void warn_of_alike_names(const struct graph *graph, struct warnings *warnings) {
    if (graph->names.count > MOST_TYPED_NAMES)
        return;
    uint32_t alike = 0;
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (names_find_alike(&graph->names, node, node, &alike)) {
            warnings_add(warnings, "'%s' and '%s' are read as two different names",
                         graph_name(graph, alike), graph_name(graph, node));
            return;
        }
}

/* Levenshtein's distance in bytes, but another capital costs only half a slip. */
static int edit_distance(struct span a, struct span b) {
    int row[GRAPH_MAX_NAME_BYTES + 1];
    for (size_t j = 0; j <= b.length; j++)
        row[j] = 2 * (int)j;
    for (size_t i = 0; i < a.length; i++) {
        int diagonal = row[0];
        row[0] += 2;
        for (size_t j = 0; j < b.length; j++) {
            const bool is_same_letter = span_equals_ignoring_case((struct span){a.start + i, 1},
                                                                  (struct span){b.start + j, 1});
            const int changed = diagonal + (a.start[i] != b.start[j]) + !is_same_letter;
            diagonal = row[j + 1];
            row[j + 1] = min_int(changed, min_int(row[j], row[j + 1]) + 2);
        }
    }
    return row[b.length];
}

static uint32_t nearest_node(const struct graph *graph, struct span name) {
    name.length = min_size(name.length, GRAPH_MAX_NAME_BYTES);
    uint32_t nearest = 0;
    int least = INT32_MAX;
    size_t compared = 0;
    for (uint32_t node = 0; node < graph->names.count && compared < MOST_COMPARISONS; node++) {
        const struct span other = span_of(graph_name(graph, node));
        const int distance = edit_distance(other, name);
        compared += other.length * name.length;
        if (distance < least) {
            least = distance;
            nearest = node;
        }
    }
    return nearest;
}

bool graph_find_node(const struct graph *graph, const char *name, uint32_t *node,
                     struct error *error) {
    char *composed = text_compose(span_of(name)); /* null too for text that is not UTF-8 */
    const struct span wanted = span_trim(span_of(composed ? composed : name), BLANKS);
    const bool found = names_find(&graph->names, wanted, node) ||
                       names_find(&graph->names, span_trim(wanted, "\""), node);
    if (!found)
        error_set(error, "there is no node '%s'", reader_quote(wanted).text);
    if (!found && graph->names.count > 0)
        phrase_add(&error->message, "; the nearest name is '%s'",
                   graph_name(graph, nearest_node(graph, wanted)));
    free(composed);
    return found;
}
