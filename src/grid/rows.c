#include "rows.h"

#include "towerviz/grid/maze.h"

#include <string.h>

struct walk {
    const struct legend *legend;
    const struct reading *reading;
    struct map *map;
    struct rows_found *found;
    struct error *error;
    struct span line;
    size_t line_number;
    size_t x;
};

static struct point here(const struct walk *walk) {
    return (struct point){(int)walk->x, (int)walk->found->rows};
}

static bool blanks_are_floor(const struct walk *walk) {
    return walk->reading->layout == LAYOUT_BLANK_FLOOR || walk->reading->layout == LAYOUT_LIST;
}

static bool take_costs(struct walk *walk, struct span cells) {
    if (!map_allocate_costs(walk->map, walk->error))
        return false;
    const uint8_t *cost_of = walk->legend->costs;
    uint8_t *costs = &walk->map->costs[map_index(walk->map, here(walk))];
    for (size_t i = 0; i < cells.length; i++)
        costs[i] = cost_of[(unsigned char)cells.start[i]];
    return true;
}

/* Nearly all of a big map is single bytes of wall and floor, which can be taken a word of walls at
 * a time, without the care below. */
static bool take_terrain(struct walk *walk, struct span *rest) {
    const enum meaning *meanings = walk->legend->bytes;
    const unsigned terrain =
        MEANS_WALL | MEANS_FLOOR | MEANS_COST | (blanks_are_floor(walk) ? MEANS_BLANK : 0);
    while (rest->length > 0) {
        const struct span cells = {rest->start, min_size(rest->length, WALLS_PER_WORD)};
        /* A byte with more than ASCII after it may be the start of a longer character. */
        if (cells.length < rest->length && !is_ascii(rest->start[cells.length]))
            break;
        uint64_t walls = 0;
        unsigned seen = 0;
#pragma GCC unroll 16
        for (size_t i = cells.length; i > 0; i--) {
            const enum meaning meaning = meanings[(unsigned char)cells.start[i - 1]];
            walls = 2 * walls + (meaning & MEANS_WALL);
            seen |= meaning;
        }
        if (seen & ~terrain)
            break;
        if (walk->map)
            map_add_walls(walk->map, here(walk), walls);
        if (walk->map && (seen & MEANS_COST) && !take_costs(walk, cells))
            return false;
        walk->found->has_floor |= (seen & (MEANS_FLOOR | MEANS_COST)) != 0;
        walk->found->has_blank |= (seen & MEANS_BLANK) != 0;
        walk->x += cells.length;
        *rest = span_after(*rest, cells.length);
    }
    return true;
}

static bool refuse_cell(const struct walk *walk, struct span cell, const char *cause) {
    return error_at(walk->error, walk->line_number, text_column(walk->line, cell.start), "%s",
                    cause);
}

static bool take_blank(struct walk *walk, struct span cell) {
    walk->found->has_blank = true;
    if (cell.start[0] == '\t')
        return refuse_cell(walk, cell, "a tab inside a row; put one between all cells, or none");
    if (blanks_are_floor(walk))
        return true;
    if (walk->legend->is_maze)
        return refuse_cell(walk, cell,
                           "if blanks stand between cells, give every row as many, each of one "
                           "character (a cost is 1 to 9); if blanks are floor, pass --floor ' '");
    const char *named = walk->legend->floor;
    const char *floor = *named ? named : FLOOR_MARK;
    const struct phrase cause = phrase_of(
        "a blank %s; remove it, write floor as '%s', or pass %s if blanks are floor too; a title "
        "needs the sizes below it",
        *named ? "where --floor names other floor" : "among dots", floor,
        legend_option("--floor", phrase_of(" %s", floor).text).text);
    return refuse_cell(walk, cell, cause.text);
}

static bool refuse_in_maze(const struct walk *walk, struct span cell) {
    if (span_is(cell, "0"))
        return refuse_cell(walk, cell,
                           "a cost is 1 to 9, not 0; say which digit is the wall, with --floor 0 "
                           "--wall 1 or with --wall 0, or pass --floor 0 alone");
    const struct phrase name = text_spell_out(cell);
    struct phrase cause = phrase_of(
        "'%s' means nothing in a maze; say what it is with %s, %s, --from or --to", name.text,
        legend_option("--wall", phrase_of("%s%s", walk->legend->wall, name.text).text).text,
        legend_option("--floor", phrase_of("%s%s", walk->legend->floor, name.text).text).text);
    if (walk->found->rows == 0 && walk->x == 0)
        phrase_add(&cause, "; a title goes below the rows, after a line '" NOTES_RULE "'");
    return refuse_cell(walk, cell, cause.text);
}

static bool take_start_or_goal(struct walk *walk, struct span cell) {
    const bool is_start = is_among(cell, walk->legend->starts.text);
    const bool is_goal = is_among(cell, walk->legend->goals.text);
    if (!is_start && !is_goal)
        return refuse_in_maze(walk, cell);
    return (!is_start || map_add_tower(walk->map, here(walk), span_of(START_MARK), walk->error)) &&
           (!is_goal || map_add_tower(walk->map, here(walk), span_of(GOAL_MARK), walk->error)) &&
           map_put_cost(walk->map, here(walk), walk->legend->costs[(unsigned char)cell.start[0]],
                        walk->error);
}

/* A spreadsheet's cost such as 12 or 1.5 has the shape of a cell, so it is no reason to try another
 * reading. */
static bool is_long_cost(const struct walk *walk, struct span cell) {
    const enum row_layout layout = walk->reading->layout;
    return walk->legend->is_maze && layout_has_fields(layout) &&
           span_contains(walk->line, span_of(layout_separator(layout))) &&
           span_trim_start(cell, DIGITS).length < cell.length;
}

static bool take_cell(struct walk *walk, struct span cell) {
    if (cell.length > 1 && !walk->map && is_long_cost(walk, cell))
        return true;
    if (cell.length > 1 && text_count_characters(cell) > 1)
        return refuse_cell(walk, cell,
                           walk->legend->is_maze
                               ? "this cell holds more than one character; a cost is 1 to 9"
                               : "this cell holds more than one character");
    switch (cell.length == 0 ? MEANS_FLOOR : legend_meaning(walk->legend, cell)) {
    case MEANS_FLOOR:
        walk->found->has_floor = true;
        return true;
    case MEANS_COST:
        walk->found->has_floor = true;
        return !walk->map || take_costs(walk, cell);
    case MEANS_WALL:
        if (walk->map)
            map_set_wall(walk->map, here(walk), true);
        return true;
    case MEANS_TOWER:
        walk->found->has_separator |= cell.start[0] == ',' || cell.start[0] == ';';
        if (walk->reading->layout == LAYOUT_SPACED && !walk->found->has_floor)
            walk->found->floor_like_towers += looks_like_floor(cell);
        if (walk->map && walk->legend->is_maze)
            return take_start_or_goal(walk, cell);
        return !walk->map || map_add_tower(walk->map, here(walk), cell, walk->error);
    case MEANS_TIE:
        /* It has the shape of a cell, so it is no reason to try another reading. */
        return !walk->map || refuse_cell(walk, cell,
                                         "a '+' marks a tie, so this looks like a solved map; "
                                         "if it is a wall, name the walls, as in --wall '+-|'");
    case MEANS_BLANK:
    case MEANS_TAB:
        return take_blank(walk, cell);
    case MEANS_NOTHING:
        break;
    }
    const struct phrase cause =
        phrase_of("the character U+%04X cannot be seen on its own, so it cannot be a "
                  "%s; remove it",
                  (unsigned)text_first_point(cell), walk->legend->is_maze ? "cell" : "tower's ID");
    return refuse_cell(walk, cell, cause.text);
}

static bool take_cells(struct walk *walk) {
    const struct reading *reading = walk->reading;
    struct cells cells = cells_of(walk->line, reading->layout);
    size_t filled = 0; /* up to the last cell that is not empty */
    for (walk->x = 0;; walk->x++) {
        if (walk->x % WALLS_PER_WORD == 0 && !*layout_separator(reading->layout) &&
            !take_terrain(walk, &cells.rest))
            return false;
        struct span cell;
        if (!cells_next(&cells, &cell))
            break;
        if (!take_cell(walk, cell))
            return false;
        if (cell.length > 0)
            filled = walk->x + 1;
    }
    /* A spreadsheet pads every row to its longest, which may be the one with the sizes. */
    if (layout_has_fields(reading->layout) && reading->width && walk->x > reading->width)
        walk->x = max_size(filled, reading->width);
    return true;
}

static bool check_width(const struct walk *walk) {
    const struct reading *reading = walk->reading;
    const struct rows_found *found = walk->found;
    const bool ragged = reading->layout == LAYOUT_BLANK_FLOOR;
    if (reading->width && (ragged ? walk->x > reading->width : walk->x != reading->width))
        return error_at(walk->error, walk->line_number, 0,
                        "this row is too %s: it has %zu cell%s, but the width is %zu",
                        walk->x < reading->width ? "short" : "long", walk->x, plural(walk->x),
                        reading->width);
    if (!ragged && found->rows > 0 && walk->x != found->widest)
        return error_at(walk->error, walk->line_number, 0,
                        "this row has %zu cell%s, but the first has %zu; with no sizes (two whole "
                        "numbers from 1) above the rows, every line is a row",
                        walk->x, plural(walk->x), found->widest);
    return true;
}

static bool take_row(struct walk *walk) {
    struct rows_found *found = walk->found;
    if (!take_cells(walk))
        return false;
    if (found->rows == 0)
        found->cells_in_first_row = walk->x;
    if (!check_width(walk))
        return false;
    const size_t blanks = walk->line.length - span_trim_end(walk->line, " ").length;
    found->has_blank |= blanks > 0;
    if (walk->reading->layout == LAYOUT_SPACED && !found->has_floor)
        found->has_uneven_gaps |= text_count_characters(walk->line) - blanks >= 2 * walk->x;
    found->widest = max_size(found->widest, walk->x);
    found->narrowest = min_size(found->narrowest, walk->x);
    found->narrowest_typed = min_size(found->narrowest_typed, walk->x + blanks);
    /* What a short row lacks is blanks, which the user may have made walls. */
    if (walk->map && walk->legend->bytes[' '] == MEANS_WALL)
        for (; walk->x < walk->reading->width; walk->x++)
            map_set_wall(walk->map, here(walk), true);
    found->rows++;
    return true;
}

/* In a map three cells wide, the rule is also a row of three towers. */
static bool starts_notes(const struct walk *walk) {
    const struct reading *reading = walk->reading;
    const bool row_is_due = !reading->height || walk->found->rows < reading->height;
    if (row_is_due && reading->width == strlen(NOTES_RULE) && !*layout_separator(reading->layout))
        return false;
    /* Where each character is a cell, separators and quotes could be towers. */
    const bool may_be_padded = !row_is_due || layout_has_fields(reading->layout);
    return may_be_padded ? is_padded_rule(walk->line)
                         : span_is(span_trim(walk->line, BLANKS), NOTES_RULE);
}

enum line_kind {
    LINE_GAP,
    LINE_EMPTY_ROW,
    LINE_ROW,
};

static enum line_kind kind_of_line(struct span line, enum row_layout layout) {
    const char *separator = layout_separator(layout);
    const char filler[] = {' ', '\t', separator[0], '\0'};
    if (span_trim_start(line, filler).length > 0)
        return LINE_ROW;
    if (layout == LAYOUT_BLANK_FLOOR)
        return line.length > 0 ? LINE_EMPTY_ROW : LINE_GAP;
    const bool has_cells = layout_has_fields(layout) && memchr(line.start, *separator, line.length);
    return has_cells ? LINE_EMPTY_ROW : LINE_GAP;
}

static bool check_height(const struct walk *walk) {
    const struct rows_found *found = walk->found;
    if (found->rows < walk->reading->height)
        return error_at(walk->error, walk->line_number + (found->notes.start ? 0 : 1), 0,
                        "rows are missing: the height is %zu, but the map ends after %zu%s",
                        walk->reading->height, found->rows,
                        found->inner_gap ? "; an empty line is not a row" : "");
    return found->rows > 0 || error_at(walk->error, 1, 0, "the file has no rows");
}

static bool walk_list(struct walk *walk, const struct rows_source *source) {
    struct rows_found *found = walk->found;
    struct list list = source->list;
    const size_t total = list.rest.length;
    enum list_token token = LIST_CELL;
    while (token == LIST_CELL || token == LIST_ROW_END) {
        struct span cell;
        token = list_next(&list, &cell);
        walk->line.start = list.line_start;
        walk->line_number = list.line;
        if (token == LIST_CELL) {
            if (!take_cell(walk, cell))
                return false;
            walk->x++;
        } else if (token == LIST_ROW_END) {
            if (found->rows++ > 0 && walk->x != found->widest)
                return error_at(walk->error, list.line, 0,
                                "row %zu of the list has %zu cell%s, but the first has %zu",
                                found->rows, walk->x, plural(walk->x), found->widest);
            found->narrowest = found->widest = walk->x;
            walk->x = 0;
            if (!progress_step(source->progress, "Reading rows", total - list.rest.length, total,
                               walk->error))
                return false;
        }
    }
    found->notes = list.rest;
    if (token == LIST_BROKEN)
        return refuse_cell(walk, list.rest,
                           "the list breaks off here; check its brackets, commas and quotes");
    return list.rest.length == 0 ||
           span_is(span_take_word(&found->notes, BLANKS "\n"), NOTES_RULE) ||
           refuse_cell(walk, list.rest,
                       "the list has ended; notes go after a line '" NOTES_RULE "'");
}

bool rows_walk(const struct rows_source *source, const struct reading *reading, struct map *map,
               struct rows_found *found, struct error *error) {
    *found = (struct rows_found){.narrowest = SIZE_MAX, .narrowest_typed = SIZE_MAX};
    struct walk walk = {
        .legend = source->legend, .reading = reading, .map = map, .found = found, .error = error};
    if (reading->layout == LAYOUT_LIST)
        return walk_list(&walk, source);
    struct lines lines = source->lines;
    const size_t total = lines.rest.length;
    bool starts_empty = false;
    size_t last_row_line = 0;
    while (lines_next(&lines, &walk.line)) {
        if (!progress_step(source->progress, "Reading rows", total - lines.rest.length, total,
                           error))
            return false;
        walk.line_number = lines.number;
        const enum line_kind kind = kind_of_line(walk.line, reading->layout);
        const bool full = reading->height && found->rows == reading->height;
        /* With spare empty rows at both ends, nothing tells which belong to the map. */
        const bool spare = reading->drops_empty_rows || (full && !starts_empty);
        if (kind == LINE_GAP || (kind == LINE_EMPTY_ROW && spare))
            continue;
        if (starts_notes(&walk)) {
            found->notes = lines.rest;
            break;
        }
        if (full)
            return error_at(error, lines.number, 0,
                            "an extra row: the height is %zu; a title and notes go after a line "
                            "'" NOTES_RULE "'",
                            reading->height);
        starts_empty |= found->rows == 0 && kind == LINE_EMPTY_ROW;
        if (found->rows > 0 && lines.number > last_row_line + 1)
            found->inner_gap = last_row_line + 1;
        last_row_line = lines.number;
        if (!take_row(&walk))
            return false;
    }
    walk.line_number = lines.number;
    return check_height(&walk);
}
