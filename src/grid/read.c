/* Decides how a map file is written, by trying readings in a fixed order. The first that fits
 * wins. If none does, the one that got furthest explains why. */
#include "towerviz/grid/read.h"

#include "header.h"
#include "rows.h"

#include <stdlib.h>
#include <string.h>

struct choice {
    struct rows_source source;
    struct reading reading; /* once one fits, it has both sizes */
    struct rows_found found;
};

/* The readings that failed so far, of which only the best one's error is kept. */
struct attempts {
    struct choice *choice;
    size_t best_score;
    struct error best_error;
};

/* A separator that the user made a wall or floor is no separator. */
static bool legend_allows(const struct legend *legend, enum layout layout) {
    if (layout == LAYOUT_PLAIN)
        return !legend_names_any(legend, " ");
    return !legend_names_any(legend, layout_separator(layout));
}

/* Some readings fit almost any text, so they need a sign that they are meant. */
static bool is_plausible(const struct choice *choice) {
    const struct rows_found *found = &choice->found;
    const bool has_sizes = choice->reading.height > 0;
    switch (choice->reading.layout) {
    case LAYOUT_PLAIN:
        return true;
    case LAYOUT_BLANK_FLOOR:
        if (found->has_separator && !found->has_blank)
            return false; /* it is a spreadsheet with a row that is too short */
        return !found->has_floor || legend_names_any(choice->source.legend, " ");
    case LAYOUT_SPACED:
        /* As in `# - #`, where the floor has not been named yet. */
        return has_sizes || (found->cells_in_first_row > 1 &&
                             (found->has_floor || (found->floor_like_towers > 1 &&
                                                   found->rows > 1 && !found->has_uneven_gaps)));
    default:
        return has_sizes || found->cells_in_first_row > 1;
    }
}

static size_t score(const struct choice *choice) {
    /* Three cells with separators between them are no accident. */
    const bool split =
        *layout_separator(choice->reading.layout) && choice->found.cells_in_first_row >= 3;
    /* With no other floor in sight, a blank is not what is wrong with a row. */
    const bool blank_floor =
        choice->reading.layout == LAYOUT_BLANK_FLOOR && choice->found.has_blank;
    return 1 + 4 * choice->found.rows + (split ? 2 : 0) + (blank_floor ? 1 : 0);
}

static bool try_reading(struct attempts *attempts, struct reading reading) {
    struct choice *choice = attempts->choice;
    if (attempts->best_error.cancelled || !legend_allows(choice->source.legend, reading.layout))
        return false;
    struct error error;
    choice->reading = reading;
    const bool fits = rows_walk(&choice->source, &reading, NULL, &choice->found, &error);
    if (!fits && (error.cancelled || attempts->best_score == 0 ||
                  (is_plausible(choice) && score(choice) > attempts->best_score))) {
        attempts->best_score = is_plausible(choice) ? score(choice) : 0;
        attempts->best_error = error;
    }
    return fits && is_plausible(choice);
}

static bool try_layout(struct attempts *attempts, enum layout layout, size_t first, size_t second,
                       bool either_order) {
    const bool has_empty_rows = layout_has_fields(layout) || layout == LAYOUT_BLANK_FLOOR;
    for (int drops = 0; drops <= has_empty_rows; drops++)
        if (try_reading(attempts, (struct reading){layout, first, second, drops}) ||
            (either_order && try_reading(attempts, (struct reading){layout, second, first, drops})))
            return true;
    return false;
}

static bool try_sizes(struct attempts *attempts, size_t first, size_t second, bool either_order) {
    static const enum layout order[] = {LAYOUT_PLAIN,      LAYOUT_TABS,   LAYOUT_COMMAS,
                                        LAYOUT_SEMICOLONS, LAYOUT_SPACED, LAYOUT_BLANK_FLOOR};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (try_layout(attempts, order[i], first, second, either_order))
            return true;
    return false;
}

static bool choose_with_sizes(struct choice *choice, const struct header *header,
                              struct error *error) {
    if (header->kind == HEADER_BROKEN) {
        *error = header->fault;
        return false;
    }
    choice->source.lines = header->rows;
    const size_t width = (size_t)header->width;
    const size_t height = (size_t)header->height;
    struct attempts attempts = {.choice = choice};
    if (header->kind == HEADER_MOVING_AI) {
        choice->reading = (struct reading){LAYOUT_PLAIN, width, height, false};
        return rows_walk(&choice->source, &choice->reading, NULL, &choice->found, error);
    }
    /* A separator after a size shows that a spreadsheet wrote the file, so try its layout first. */
    const bool either_order = header->kind == HEADER_ONE_LINE;
    const enum layout hinted = header->separator == ',' ? LAYOUT_COMMAS : LAYOUT_SEMICOLONS;
    struct attempts unreported = {.choice = choice};
    if ((header->separator && try_layout(&unreported, hinted, width, height, either_order)) ||
        try_sizes(&attempts, width, height, either_order))
        return true;
    *error = attempts.best_error;
    if (header->kind == HEADER_TWO_LINES && width != height &&
        try_sizes(&attempts, height, width, false) && choice->found.widest == height)
        return error_at(error, header->line, 0,
                        "width and height are swapped: the rows are %zu wide and %zu high, so "
                        "write %zu first, then %zu",
                        height, width, height, width);
    return false;
}

/* Where the rows end alike, blanks after them are stray. Where they do not, blanks that every
 * row reaches to are floor. */
static size_t width_found(const struct rows_found *found) {
    if (found->narrowest == found->widest)
        return found->widest;
    return max_size(found->widest, found->narrowest_typed);
}

static bool try_without_sizes(struct attempts *attempts, bool allow_ragged) {
    static const enum layout order[] = {LAYOUT_TABS,  LAYOUT_COMMAS, LAYOUT_SEMICOLONS,
                                        LAYOUT_PLAIN, LAYOUT_SPACED, LAYOUT_BLANK_FLOOR};
    const struct span text = attempts->choice->source.lines.rest;
    const size_t rule_width = strlen(NOTES_RULE);
    struct attempts unreported = {.choice = attempts->choice};
    if (span_contains(text, span_of(NOTES_RULE)) &&
        try_reading(&unreported, (struct reading){.layout = LAYOUT_PLAIN, .width = rule_width}))
        return true;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if ((allow_ragged || order[i] != LAYOUT_BLANK_FLOOR) &&
            try_reading(attempts, (struct reading){.layout = order[i]}))
            return true;
    return false;
}

static bool choose_list(struct choice *choice, struct error *error) {
    choice->reading = (struct reading){.layout = LAYOUT_LIST};
    const bool fits = rows_walk(&choice->source, &choice->reading, NULL, &choice->found, error);
    choice->reading.width = choice->found.widest;
    choice->reading.height = choice->found.rows;
    return fits;
}

static bool choose_without_sizes(struct choice *choice, bool allow_ragged, struct error *error) {
    struct attempts attempts = {.choice = choice};
    if (!try_without_sizes(&attempts, allow_ragged)) {
        *error = attempts.best_error;
        return false;
    }
    choice->reading.width = width_found(&choice->found);
    choice->reading.height = choice->found.rows;
    return true;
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
    if (has_numbers && choose_with_sizes(choice, header, error))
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
        if (choose_with_sizes(choice, header, error))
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
    *copy = kept.length > 0 ? span_copy(kept) : NULL;
    free(prose);
    return *copy || kept.length == 0 || error_no_memory(error);
}

/* The first line is the title and the rest are notes, whether they stand above, below or both. */
static bool read_prose(struct map *map, const struct choice *choice, struct span above,
                       struct error *error) {
    struct buffer all = {0};
    const bool joined =
        buffer_add(&all, above, error) && buffer_add(&all, choice->found.notes, error);
    struct lines lines = {{all.text, joined ? all.length : 0}, 0};
    struct span title;
    const bool copied = !lines_next_filled(&lines, SEPARATORS, &title) ||
                        (copy_prose(title, choice->reading.layout, &map->title, error) &&
                         copy_prose(lines.rest, choice->reading.layout, &map->notes, error));
    free(all.text);
    return joined && copied;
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
    if (legend_init(&meanings, legend, error) &&
        read_within_limits(input, &meanings, progress, error))
        map = parse(input_text(input), &meanings, warnings, progress, error);
    legend_finish(&meanings);
    return map;
}

struct map *read_map_text(const char *text, struct error *error) {
    struct input input;
    struct warnings ignored = {0};
    struct map *map = input_open_text(&input, span_of(text), error)
                          ? read_map(&input, (struct legend_choice){0}, &ignored, NULL, error)
                          : NULL;
    input_close(&input);
    return map;
}
