#include "towerviz/grid/read.h"

#include "advice.h"
#include "choose.h"
#include "intake.h"

#include <stdlib.h>
#include <string.h>

static bool try_header(struct choice *choice, const struct header *header, struct error *error) {
    if (header->kind == HEADER_BROKEN) {
        *error = header->fault;
        return false;
    }
    choice->source.lines = header->rows;
    return choose_with_sizes(choice, header, error);
}

/* For a text whose seeming sizes do not fit. If this fails too, `error` keeps what was wrong with
 * them. */
static bool try_sizes_as_row(struct choice *choice, struct span text, struct header *header,
                             struct error *error) {
    if (error->cancelled)
        return false;
    struct error second;
    choice->source.lines = (struct lines){text, 0};
    *header = (struct header){.kind = HEADER_NONE};
    if (choose_without_sizes(choice, false, &second))
        return true;
    if (second.cancelled)
        *error = second;
    return false;
}

/* Leaves `header->kind` at HEADER_NONE if the map turned out to have no sizes. */
static bool choose(struct choice *choice, struct header *header, struct warnings *warnings,
                   struct error *error) {
    const struct span text = choice->source.lines.rest;
    const struct legend *legend = choice->source.legend;
    const struct list *list = &choice->source.list;
    if (span_trim_start(text, BLANKS "\n").length == 0)
        return error_at(error, 1, 0, "the file is empty");
    const bool has_numbers = header->kind != HEADER_NONE;
    if (has_numbers && try_header(choice, header, error))
        return true;
    if (has_numbers && error->cancelled)
        return false;
    if (list_find(text, &choice->source.list) && header_find(list->above).kind == HEADER_NONE) {
        *header = (struct header){.kind = HEADER_NONE, .above = list->above};
        return choose_list(choice, error);
    }
    if (text_is_two_numbers(text) && !legend_names_any(legend, DIGITS))
        return !has_numbers && error_at(error, 1, 0, "a width or height must be at least 1");

    const struct header product = header_find_product(text);
    if (product.kind != HEADER_NONE &&
        (!has_numbers ||
         (product.line < header->line && digits_may_be_cells(product.rows.rest, legend)))) {
        *header = product;
        if (try_header(choice, header, error))
            return true;
        if (!try_sizes_as_row(choice, text, header, error))
            return false;
        warnings_add(warnings,
                     "line %zu looks like sizes, but the rows below do not fit them, so "
                     "it was read as a row",
                     product.line);
        return true;
    }
    if (!has_numbers)
        return choose_without_sizes(choice, true, error);
    return digits_may_be_cells(text, legend) && try_sizes_as_row(choice, text, header, error);
}

/* Copies the lines without what a spreadsheet adds to them. Leaves null if there is no text. */
static bool copy_prose(struct span text, enum layout layout, char **copy, struct error *error) {
    const bool fields = layout_has_fields(layout);
    char *prose = malloc(text.length + 1);
    if (!prose)
        return error_no_memory(error);
    size_t length = 0;
    struct lines lines = {text, 0};
    for (struct span line; lines_next(&lines, &line);) {
        line = span_trim_end(line, fields ? SEPARATORS : BLANKS);
        if (fields && line.length > 1 && line.start[0] == '"' && line.start[line.length - 1] == '"')
            line = (struct span){line.start + 1, line.length - 2};
        for (size_t i = 0; i < line.length; i++)
            prose[length++] = (char)(line.start[i] == '\t' ? ' ' : line.start[i]);
        prose[length++] = '\n';
    }
    const struct span kept = span_trim((struct span){prose, length}, " \n");
    *copy = kept.length > 0 ? strndup(kept.start, kept.length) : NULL;
    free(prose);
    return *copy || kept.length == 0 || error_no_memory(error);
}

/* The first line is the title and the rest are notes, whether they stand above, below or both. */
static bool read_prose(struct map *map, const struct choice *choice, struct span above,
                       struct error *error) {
    const struct span below = choice->found.notes;
    char *all = NULL;
    if (asprintf(&all, "%.*s%.*s", (int)above.length, above.length > 0 ? above.start : "",
                 (int)below.length, below.length > 0 ? below.start : "") < 0)
        return error_no_memory(error);
    struct lines lines = {span_of(all), 0};
    struct span title;
    const bool copied = !lines_next_filled(&lines, SEPARATORS, &title) ||
                        (copy_prose(title, choice->reading.layout, &map->title, error) &&
                         copy_prose(lines.rest, choice->reading.layout, &map->notes, error));
    free(all);
    return copied;
}

static void warn_of_guesses(const struct map *map, const struct choice *choice,
                            const struct header *header, struct warnings *warnings) {
    const struct rows_found *found = &choice->found;
    if (header->kind == HEADER_NONE)
        warnings_add(warnings, "no sizes: read as %dx%d with %u tower%s", map->width, map->height,
                     map->tower_count, plural(map->tower_count));
    else if (found->narrowest < (size_t)map->width && !found->has_blank && !found->has_floor)
        warnings_add(warnings, "short rows were filled out with floor, since the map has no '.'");
    if (header->kind == HEADER_NONE && choice->reading.layout == LAYOUT_BLANK_FLOOR &&
        found->inner_gap)
        warnings_add(warnings,
                     "line %zu is empty and was left out; for a row of floor, type a blank",
                     found->inner_gap);
    advise_on_legend(
        map, header->kind == HEADER_NONE || choice->reading.layout == LAYOUT_BLANK_FLOOR, warnings);
}

static struct map *parse(struct span text, struct legend *legend, struct warnings *warnings,
                         struct progress *progress, struct error *error) {
    struct header header = header_find(text);
    if (header.kind == HEADER_MOVING_AI)
        legend_add_moving_ai(legend);
    struct choice choice = {.source = {.lines = {text, 0}, .legend = legend, .progress = progress}};
    if (!choose(&choice, &header, warnings, error))
        return NULL;
    struct map *map = map_new(choice.reading.width, choice.reading.height, error);
    if (!map)
        return NULL;
    struct rows_found filled;
    if (!rows_walk(&choice.source, &choice.reading, map, &filled, error) ||
        !read_prose(map, &choice, header.above, error)) {
        map_free(map);
        return NULL;
    }
    warn_of_guesses(map, &choice, &header, warnings);
    map->is_other_form = header.kind != HEADER_TWO_LINES || choice.reading.layout != LAYOUT_PLAIN ||
                         span_trim(header.above, BLANKS "\n").length > 0 || *legend->wall ||
                         *legend->floor;
    return map;
}

struct map *read_map(struct input *input, struct legend_choice legend, struct warnings *warnings,
                     struct progress *progress, struct error *error) {
    struct legend meanings;
    struct map *map = NULL;
    if (legend_init(&meanings, legend, error) && intake_map(input, &meanings, progress, error))
        map = parse(input_text(input), &meanings, warnings, progress, error);
    legend_finish(&meanings);
    return map;
}

struct map *read_map_text(const char *text, struct error *error) {
    struct input input;
    struct warnings unheard = {0};
    struct map *map = input_open_text(&input, span_of(text), error)
                          ? read_map(&input, (struct legend_choice){0}, &unheard, NULL, error)
                          : NULL;
    input_close(&input);
    return map;
}
