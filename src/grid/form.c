/* Decides how a map file is written, by trying readings in a fixed order. The first that fits
 * wins. If none does, the one that got furthest explains why. */
#include "form.h"

#include "notes.h"

#include <ctype.h>
#include <string.h>

/* The readings that failed so far, of which only the best one's error is kept. */
struct attempts {
    struct map_form *form;
    size_t best_score;
    struct error best_error;
};

/* A separator that the user made a wall or floor is no separator. */
static bool legend_allows(const struct legend *legend, enum row_layout layout) {
    if (layout == LAYOUT_PLAIN)
        return !legend_names_any(legend, " ");
    return !legend_names_any(legend, layout_separator(layout));
}

/* Whether two cells touch, other than the digits of a number. */
static bool has_touching_cells(struct span text) {
    bool follows_cell = false;
    bool follows_number = false;
    while (text.length > 0) {
        const char first = text_take_character(&text).start[0];
        const bool is_cell = !strchr(BLANKS "\n", first);
        const bool is_digit = isdigit((unsigned char)first);
        if (follows_cell && is_cell && !(follows_number && is_digit))
            return true;
        follows_cell = is_cell;
        follows_number = is_digit || first == '-';
    }
    return false;
}

/* A maze may have blanks beside other floor. Without sizes, that must not excuse a slip in rows
 * that have a blank between their cells. */
static bool may_mix_floors(const struct map_form *form) {
    return form->source.legend->is_maze && form->found.has_blank &&
           (form->reading.height > 0 || has_touching_cells(form_rows(form)));
}

/* Some readings fit almost any text, so they need a sign that they are meant. */
static bool is_plausible(const struct map_form *form) {
    const struct rows_found *found = &form->found;
    const bool has_sizes = form->reading.height > 0;
    switch (form->reading.layout) {
    case LAYOUT_PLAIN:
        return true;
    case LAYOUT_BLANK_FLOOR:
        if (found->has_separator && !found->has_blank)
            return false; /* it is a spreadsheet with a row that is too short */
        return !found->has_floor || legend_names_any(form->source.legend, " ") ||
               may_mix_floors(form);
    case LAYOUT_SPACED:
        /* As in `# - #`, where the floor has not been named yet. */
        return has_sizes || (found->cells_in_first_row > 1 &&
                             (found->has_floor || (found->floor_like_towers > 1 &&
                                                   found->rows > 1 && !found->has_uneven_gaps)));
    default:
        return has_sizes || found->cells_in_first_row > 1;
    }
}

static size_t score(const struct map_form *form) {
    /* Three cells with separators between them are no accident. */
    const bool split =
        *layout_separator(form->reading.layout) && form->found.cells_in_first_row >= 3;
    /* With no other floor in sight, a blank is not what is wrong with a row. */
    const bool blank_floor = form->reading.layout == LAYOUT_BLANK_FLOOR && form->found.has_blank;
    return 1 + 4 * form->found.rows + (split ? 2 : 0) + (blank_floor ? 1 : 0);
}

static bool try_reading(struct attempts *attempts, struct reading reading) {
    struct map_form *form = attempts->form;
    if (attempts->best_error.cancelled || !legend_allows(form->source.legend, reading.layout))
        return false;
    struct error error;
    form->reading = reading;
    const bool fits = rows_walk(&form->source, &reading, NULL, &form->found, &error);
    if (!fits && (error.cancelled || attempts->best_score == 0 ||
                  (is_plausible(form) && score(form) > attempts->best_score))) {
        attempts->best_score = is_plausible(form) ? score(form) : 0;
        attempts->best_error = error;
    }
    return fits && is_plausible(form);
}

static bool try_layout(struct attempts *attempts, enum row_layout layout, size_t first,
                       size_t second, bool either_order) {
    const bool has_empty_rows = layout_has_fields(layout) || layout == LAYOUT_BLANK_FLOOR;
    for (int drops = 0; drops <= has_empty_rows; drops++)
        if (try_reading(attempts, (struct reading){layout, first, second, drops}) ||
            (either_order && try_reading(attempts, (struct reading){layout, second, first, drops})))
            return true;
    return false;
}

static bool try_sizes(struct attempts *attempts, size_t first, size_t second, bool either_order) {
    static const enum row_layout order[] = {LAYOUT_PLAIN,      LAYOUT_TABS,   LAYOUT_COMMAS,
                                            LAYOUT_SEMICOLONS, LAYOUT_SPACED, LAYOUT_BLANK_FLOOR};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (try_layout(attempts, order[i], first, second, either_order))
            return true;
    return false;
}

static bool choose_with_sizes(struct map_form *form, const struct header *header,
                              struct error *error) {
    if (header->kind == HEADER_BROKEN) {
        *error = header->fault;
        return false;
    }
    form->source.lines = header->rows;
    const size_t width = (size_t)header->width;
    const size_t height = (size_t)header->height;
    struct attempts attempts = {.form = form};
    if (header->kind == HEADER_MOVING_AI) {
        form->reading = (struct reading){LAYOUT_PLAIN, width, height, false};
        return rows_walk(&form->source, &form->reading, NULL, &form->found, error);
    }
    /* A separator after a size shows that a spreadsheet wrote the file, so try its layout first. */
    const bool either_order = header->kind == HEADER_ONE_LINE;
    const enum row_layout hinted = header->separator == ',' ? LAYOUT_COMMAS : LAYOUT_SEMICOLONS;
    struct attempts unreported = {.form = form};
    if ((header->separator && try_layout(&unreported, hinted, width, height, either_order)) ||
        try_sizes(&attempts, width, height, either_order))
        return true;
    *error = attempts.best_error;
    if (header->kind == HEADER_TWO_LINES && width != height &&
        try_sizes(&attempts, height, width, false) && form->found.widest == height)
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
    static const enum row_layout order[] = {LAYOUT_TABS,  LAYOUT_COMMAS, LAYOUT_SEMICOLONS,
                                            LAYOUT_PLAIN, LAYOUT_SPACED, LAYOUT_BLANK_FLOOR};
    const struct span text = attempts->form->source.lines.rest;
    const size_t rule_width = strlen(NOTES_RULE);
    struct attempts unreported = {.form = attempts->form};
    if (span_contains(text, span_of(NOTES_RULE)) &&
        try_reading(&unreported, (struct reading){.layout = LAYOUT_PLAIN, .width = rule_width}))
        return true;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if ((allow_ragged || order[i] != LAYOUT_BLANK_FLOOR) &&
            try_reading(attempts, (struct reading){.layout = order[i]}))
            return true;
    return false;
}

static bool choose_list(struct map_form *form, struct error *error) {
    form->reading = (struct reading){.layout = LAYOUT_LIST};
    const bool fits = rows_walk(&form->source, &form->reading, NULL, &form->found, error);
    form->reading.width = form->found.widest;
    form->reading.height = form->found.rows;
    return fits;
}

static bool choose_without_sizes(struct map_form *form, bool allow_ragged, struct error *error) {
    struct attempts attempts = {.form = form};
    if (!try_without_sizes(&attempts, allow_ragged)) {
        *error = attempts.best_error;
        return false;
    }
    form->reading.width = width_found(&form->found);
    form->reading.height = form->found.rows;
    return true;
}

/* A maze without sizes may still have the line that asks for it on top. */
static bool choose_all_as_rows(struct map_form *form, struct span text, bool allow_ragged,
                               struct header *header, struct error *error) {
    struct lines lines = {text, 0};
    struct span first;
    if (!form->source.legend->is_maze || !lines_next_filled(&lines, SEPARATORS, &first) ||
        !is_lesson_line(first))
        lines = (struct lines){text, 0};
    form->source.lines = lines;
    *header = (struct header){.kind = HEADER_NONE,
                              .above = {text.start, text.length - lines.rest.length}};
    return choose_without_sizes(form, allow_ragged, error);
}

/* Whether the seeming title above a maze's seeming sizes starts with a row of that maze. */
static bool title_is_row(const struct header *header, const struct legend *legend) {
    struct lines lines = {header->above, 0};
    struct span line;
    bool found = legend->is_maze && lines_next_filled(&lines, BLANKS, &line);
    if (found && is_lesson_line(line))
        found = lines_next_filled(&lines, BLANKS, &line);
    while (found && line.length > 0) {
        const struct span character = text_take_character(&line);
        found = legend_meaning(legend, character) != MEANS_TOWER ||
                is_among(character, START_LETTERS GOAL_LETTERS SEPARATORS "\"0");
    }
    return found;
}

/* For a text whose seeming sizes do not fit. If this fails too, `error` keeps what was wrong with
 * them, unless they are more likely to be the costs of a maze. */
static bool try_sizes_as_row(struct map_form *form, struct span text, struct header *header,
                             struct error *error) {
    if (error->cancelled)
        return false;
    const struct header sizes = *header;
    const bool follows_row = title_is_row(&sizes, form->source.legend);
    struct error second;
    if (choose_all_as_rows(form, text, follows_row, header, &second))
        return true;
    const bool got_further =
        sizes.width > MAP_MAX_CELLS || second.line > max_size(error->line, sizes.rows.number + 1);
    if (second.cancelled || follows_row || (form->source.legend->is_maze && got_further))
        *error = second;
    return false;
}

/* Whether a maze's seeming sizes would also do as one of its rows. */
static bool sizes_fit_as_row(const struct map_form *form, struct span text) {
    struct map_form trial = {.source = form->source};
    struct error ignored;
    return form->source.legend->is_maze &&
           choose_all_as_rows(&trial, text, false, &trial.header, &ignored);
}

/* Leaves `header->kind` at HEADER_NONE if the map turned out to have no sizes. */
static bool choose(struct map_form *form, struct header *header, struct warnings *warnings,
                   struct error *error) {
    const struct span text = form->source.lines.rest;
    const struct legend *legend = form->source.legend;
    const struct list *list = &form->source.list;
    if (span_trim_start(text, BLANKS "\n").length == 0)
        return error_at(error, 1, 0, "the file is empty");
    const bool has_numbers = header->kind != HEADER_NONE;
    if (has_numbers && title_is_row(header, legend) && sizes_fit_as_row(form, text))
        return choose_all_as_rows(form, text, false, header, error);
    if (has_numbers && choose_with_sizes(form, header, error)) {
        if (header->kind == HEADER_ONE_LINE && sizes_fit_as_row(form, text))
            warnings_add(
                warnings,
                "line %zu was read as the sizes; if it is a row of costs, put the sizes above it",
                header->line);
        return true;
    }
    if (has_numbers && error->cancelled)
        return false;
    if (list_find(text, &form->source.list) && header_find(list->above).kind == HEADER_NONE) {
        *header = (struct header){.kind = HEADER_NONE, .above = list->above};
        return choose_list(form, error);
    }
    if (text_is_two_numbers(text) && !legend_names_any(legend, DIGITS))
        return !has_numbers && error_at(error, 1, 0, "a width or height must be at least 1");

    const struct header product = header_find_product(text);
    if (product.kind != HEADER_NONE &&
        (!has_numbers ||
         (product.line < header->line && digits_may_be_cells(product.rows.rest, legend)))) {
        *header = product;
        if (choose_with_sizes(form, header, error))
            return true;
        if (!try_sizes_as_row(form, text, header, error))
            return false;
        warnings_add(warnings,
                     "line %zu looks like sizes, but the rows below do not fit them, so "
                     "it was read as a row",
                     product.line);
        return true;
    }
    if (!has_numbers)
        return choose_all_as_rows(form, text, true, header, error);
    return digits_may_be_cells(text, legend) && try_sizes_as_row(form, text, header, error);
}

bool form_find(struct map_form *form, struct span text, struct legend *legend,
               struct warnings *warnings, struct progress *progress, struct error *error) {
    *form =
        (struct map_form){.header = header_find(text),
                          .source = {.lines = {text, 0}, .legend = legend, .progress = progress}};
    if (form->header.kind == HEADER_MOVING_AI)
        legend_add_moving_ai(legend);
    return choose(form, &form->header, warnings, error);
}

struct span form_rows(const struct map_form *form) {
    struct span rows =
        form->reading.layout == LAYOUT_LIST ? form->source.list.rest : form->source.lines.rest;
    rows.length -= form->found.notes.length;
    /* The rule above the notes is no row. */
    const char *rule =
        form->found.notes.start && rows.length > 0 && form->reading.layout != LAYOUT_LIST
            ? span_find_last((struct span){rows.start, rows.length - 1}, '\n')
            : NULL;
    return rule ? (struct span){rows.start, (size_t)(rule - rows.start)} : rows;
}

bool form_pads_mixed_floor(const struct map_form *form) {
    return form->reading.layout == LAYOUT_BLANK_FLOOR && form->found.has_floor &&
           form->found.narrowest_typed < form->reading.width;
}

static void warn_of_guesses(const struct map *map, const struct map_form *form,
                            struct warnings *warnings) {
    const struct rows_found *found = &form->found;
    const bool is_maze = form->source.legend->is_maze;
    const bool has_sizes = form->header.kind != HEADER_NONE;
    if (!has_sizes && is_maze)
        warnings_add(warnings, "no sizes: read as %dx%d", map->width, map->height);
    else if (!has_sizes)
        warnings_add(warnings, "no sizes: read as %dx%d with %u tower%s", map->width, map->height,
                     map->tower_count, plural(map->tower_count));
    else if (found->narrowest < (size_t)map->width && !found->has_blank && !found->has_floor)
        warnings_add(warnings, "short rows were filled out with floor, since the map has no '.'");
    if (is_maze && form_pads_mixed_floor(form))
        warnings_add(warnings, "short rows were filled out with blanks");
    if (!has_sizes && form->reading.layout == LAYOUT_BLANK_FLOOR && found->inner_gap)
        warnings_add(warnings,
                     "line %zu is empty and was left out; for a row of floor, type a blank",
                     found->inner_gap);
    if (!is_maze)
        advise_on_legend(map, !has_sizes || form->reading.layout == LAYOUT_BLANK_FLOOR, warnings);
}

struct map *form_read(const struct map_form *form, struct warnings *warnings, struct error *error) {
    struct map *map = map_new(form->reading.width, form->reading.height, error);
    if (!map)
        return NULL;
    const struct legend *legend = form->source.legend;
    const struct span above = form->header.above;
    struct rows_found filled;
    if (!rows_walk(&form->source, &form->reading, map, &filled, error) ||
        !notes_read(map, above, form->found.notes, form->reading.layout, legend, error)) {
        map_free(map);
        return NULL;
    }
    warn_of_guesses(map, form, warnings);
    map->is_other_form =
        form->header.kind != HEADER_TWO_LINES || form->reading.layout != LAYOUT_PLAIN ||
        span_trim(above, BLANKS "\n").length > 0 || *legend->wall || *legend->floor;
    return map;
}
