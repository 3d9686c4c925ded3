/* The options that say how a file is read, as the command line and an exported page give them. */
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"

#include <string.h>

bool read_options_set(struct read_options *options, const char *name, const char *value,
                      size_t most_repeats, struct error *error) {
    const struct {
        const char *name;
        const char **text;
        struct texts *list;
        const struct algorithm **search;
    } fields[] = {
        {"wall", .text = &options->wall},       {"floor", .text = &options->floor},
        {"seed", .text = &options->seed},       {"moves", .text = &options->moves},
        {"mistake", .text = &options->mistake}, {"tower", .list = &options->towers},
        {"from", .list = &options->from},       {"to", .list = &options->to},
        {"search", .search = &options->search}, {"find", .search = &options->search},
        {"form", .text = &options->graph.form}, {"versus", .search = &options->versus},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(name, fields[i].name) != 0)
            continue;
        if (fields[i].text)
            *fields[i].text = value;
        if (fields[i].list && fields[i].list->count < most_repeats)
            fields[i].list->items[fields[i].list->count++] = value;
        if (fields[i].search)
            *fields[i].search = algorithm_named(strcmp(name, "find") == 0 ? findings : searches,
                                                span_of(value), error);
        return !fields[i].search || *fields[i].search;
    }
    uint64_t count = 0;
    if (strcmp(name, "towers") == 0 && span_to_number(span_of(value), &count))
        options->random_towers = (size_t)count;
    options->prefers_maze |= strcmp(name, "prefer-maze") == 0;
    options->graph.directed |= strcmp(name, "directed") == 0;
    if (strcmp(name, "header") == 0 || strcmp(name, "no-header") == 0)
        options->graph.first_row = *name == 'h' ? FIRST_ROW_HEADER : FIRST_ROW_EDGE;
    return strcmp(name, "lesson") != 0 || (options->lesson = lesson_named(value, error));
}
