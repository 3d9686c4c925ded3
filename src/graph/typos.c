#include "towerviz/graph/typos.h"

#include <string.h>

enum {
    MOST_TYPED_NAMES = 500 /* a file with more was written by a program */
};

/* Wikipedia's titles have `,_` where a comma is meant, as in `Paris,_Texas`. */
static const char *find_comma(const char *name) {
    const char *mark = strpbrk(name, ",;");
    return mark && mark[1] != '_' ? mark : NULL;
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
