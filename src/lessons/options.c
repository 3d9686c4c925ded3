/* The options that say how a file is read, as the command line and an exported page give them. */
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"

#include <string.h>

static void keep_text(struct read_options *options, const char *name, const char *value,
                      size_t most_repeats) {
    const struct {
        const char *name;
        const char **text;
        struct texts *list;
    } fields[] = {
        {"wall", .text = &options->wall},          {"floor", .text = &options->floor},
        {"seed", .text = &options->seed},          {"moves", .text = &options->moves},
        {"mistake", .text = &options->mistake},    {"tower", .list = &options->towers},
        {"from", .list = &options->from},          {"to", .list = &options->to},
        {"search", .text = &options->search_name}, {"find", .text = &options->find_name},
        {"form", .text = &options->graph.form},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(name, fields[i].name) != 0)
            continue;
        if (fields[i].text)
            *fields[i].text = value;
        if (fields[i].list && fields[i].list->count < most_repeats)
            fields[i].list->items[fields[i].list->count++] = value;
    }
}

bool read_options_set(struct read_options *options, const char *name, const char *value,
                      size_t most_repeats, struct error *error) {
    keep_text(options, name, value, most_repeats);
    for (size_t i = 0; i < CONVENTION_COUNT; i++) {
        if (strcmp(name, convention_names[i]) != 0)
            continue;
        options->conventions[i] = *value ? value : "yes";
        return conventions_set(&(struct conventions){0}, name, span_of(options->conventions[i]),
                               error);
    }
    if (strcmp(name, "search") == 0 || strcmp(name, "find") == 0)
        return (options->search = algorithm_for(
                    span_of(options->find_name ? options->find_name : ""),
                    span_of(options->search_name ? options->search_name : ""), error));
    if (strcmp(name, "versus") == 0)
        return (options->find_name && (options->versus = algorithm_for(span_of(options->find_name),
                                                                       span_of(value), error))) ||
               (options->versus = algorithm_named(span_of(value), error));
    uint64_t count = 0;
    if (strcmp(name, "towers") == 0 && span_to_number(span_of(value), &count))
        options->random_towers = (size_t)count;
    options->prefers_maze |= strcmp(name, "prefer-maze") == 0;
    options->graph.directed |= strcmp(name, "directed") == 0;
    if (strcmp(name, "header") == 0 || strcmp(name, "no-header") == 0)
        options->graph.first_row = *name == 'h' ? FIRST_ROW_HEADER : FIRST_ROW_EDGE;
    return strcmp(name, "lesson") != 0 || (options->lesson = lesson_named(value, error));
}
