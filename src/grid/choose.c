#include "choose.h"

#include <string.h>

struct contest {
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

static bool try_reading(struct contest *contest, struct reading reading) {
    struct choice *choice = contest->choice;
    if (contest->best_error.cancelled || !legend_allows(choice->source.legend, reading.layout))
        return false;
    struct error error;
    choice->reading = reading;
    const bool fits = rows_walk(&choice->source, &reading, NULL, &choice->found, &error);
    if (!fits && (error.cancelled || contest->best_score == 0 ||
                  (is_plausible(choice) && score(choice) > contest->best_score))) {
        contest->best_score = is_plausible(choice) ? score(choice) : 0;
        contest->best_error = error;
    }
    return fits && is_plausible(choice);
}

static bool try_layout(struct contest *contest, enum layout layout, size_t first, size_t second,
                       bool either_order) {
    const bool has_empty_rows = layout_has_fields(layout) || layout == LAYOUT_BLANK_FLOOR;
    for (int drops = 0; drops <= has_empty_rows; drops++)
        if (try_reading(contest, (struct reading){layout, first, second, drops}) ||
            (either_order && try_reading(contest, (struct reading){layout, second, first, drops})))
            return true;
    return false;
}

static bool try_sizes(struct contest *contest, size_t first, size_t second, bool either_order) {
    static const enum layout order[] = {LAYOUT_PLAIN,      LAYOUT_TABS,   LAYOUT_COMMAS,
                                        LAYOUT_SEMICOLONS, LAYOUT_SPACED, LAYOUT_BLANK_FLOOR};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (try_layout(contest, order[i], first, second, either_order))
            return true;
    return false;
}

bool choose_with_sizes(struct choice *choice, const struct header *header, struct error *error) {
    const size_t width = (size_t)header->width;
    const size_t height = (size_t)header->height;
    struct contest contest = {.choice = choice};
    if (header->kind == HEADER_MOVING_AI) {
        choice->reading = (struct reading){LAYOUT_PLAIN, width, height, false};
        return rows_walk(&choice->source, &choice->reading, NULL, &choice->found, error);
    }
    /* Sizes that a spreadsheet wrote are no part of the puzzle's form, and tell what follows. */
    const bool either_order = header->kind == HEADER_ONE_LINE;
    const enum layout hinted = header->separator == ',' ? LAYOUT_COMMAS : LAYOUT_SEMICOLONS;
    struct contest aside = {.choice = choice};
    if ((header->separator && try_layout(&aside, hinted, width, height, either_order)) ||
        try_sizes(&contest, width, height, either_order))
        return true;
    *error = contest.best_error;
    if (header->kind == HEADER_TWO_LINES && width != height &&
        try_sizes(&contest, height, width, false) && choice->found.widest == height)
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

static bool try_without_sizes(struct contest *contest, bool allow_ragged) {
    static const enum layout order[] = {LAYOUT_TABS,  LAYOUT_COMMAS, LAYOUT_SEMICOLONS,
                                        LAYOUT_PLAIN, LAYOUT_SPACED, LAYOUT_BLANK_FLOOR};
    const struct span text = contest->choice->source.lines.rest;
    const size_t rule_width = strlen(NOTES_RULE);
    struct contest aside = {.choice = contest->choice};
    if (memmem(text.start, text.length, NOTES_RULE, rule_width) &&
        try_reading(&aside, (struct reading){.layout = LAYOUT_PLAIN, .width = rule_width}))
        return true;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if ((allow_ragged || order[i] != LAYOUT_BLANK_FLOOR) &&
            try_reading(contest, (struct reading){.layout = order[i]}))
            return true;
    return false;
}

bool choose_list(struct choice *choice, struct error *error) {
    choice->reading = (struct reading){.layout = LAYOUT_LIST};
    const bool fits = rows_walk(&choice->source, &choice->reading, NULL, &choice->found, error);
    choice->reading.width = choice->found.widest;
    choice->reading.height = choice->found.rows;
    return fits;
}

bool choose_without_sizes(struct choice *choice, bool allow_ragged, struct error *error) {
    struct contest contest = {.choice = choice};
    if (!try_without_sizes(&contest, allow_ragged)) {
        *error = contest.best_error;
        return false;
    }
    choice->reading.width = width_found(&choice->found);
    choice->reading.height = choice->found.rows;
    return true;
}
