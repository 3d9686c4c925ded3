#include "towerviz/exercises/answer.h"

#include "towerviz/base/names.h"
#include "towerviz/base/text.h"
#include "towerviz/towers/why.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_COLUMNS = 34, /* so that both grids fit in 80 */
    SHOWN_ROWS = 40,
    GAP = 4,
};

static bool collect(void *buffer, struct span rows) {
    return buffer_add(buffer, rows, &(struct error){0});
}

char *answer_of(const struct record *record, uint32_t tick, struct error *error) {
    struct buffer rows = {0};
    if (record_send_rows(record, tick, collect, &rows))
        return rows.text;
    free(rows.text);
    error_no_memory(error);
    return NULL;
}

static struct phrase shape_fault(const char *answer, int width, int height) {
    struct lines lines = {span_of(answer), 0};
    struct phrase odd_row = {0};
    for (struct span line; lines_next(&lines, &line);) {
        const size_t cells = text_count_characters(line);
        if (cells != (size_t)width && odd_row.length == 0)
            odd_row = phrase_of("row %zu has %zu cell%s, but the map is %d wide", lines.number - 1,
                                cells, plural(cells), width);
    }
    if (lines.number == 0)
        return phrase_of("it is empty");
    if (lines.number != (size_t)height)
        return phrase_of("it has %zu row%s, but the map has %d", lines.number, plural(lines.number),
                         height);
    return odd_row;
}

struct phrase answer_shape_fault(const char *answer, const struct map *map) {
    return shape_fault(answer, map->width, map->height);
}

bool answer_is_turned(const char *answer, const struct map *map) {
    const int across = map->height;
    const int down = map->width;
    return across != down && shape_fault(answer, across, down).length == 0;
}

/* The different IDs on a map, and the first tower that has each. */
struct tower_ids {
    struct names ids;
    uint32_t *first_tower;
};

static bool index_towers(struct tower_ids *towers, const struct map *map, struct error *error) {
    towers->first_tower = memory_array(map->tower_count, sizeof *towers->first_tower, error);
    for (uint32_t tower = map->tower_count; towers->first_tower && tower-- > 0;) {
        uint32_t id = 0;
        if (!names_number(&towers->ids, span_of(map_id(map, tower)), &id, error))
            return false;
        towers->first_tower[id] = tower;
    }
    return towers->first_tower != NULL;
}

static uint32_t owner_of_mark(const struct tower_ids *towers, struct span mark,
                              uint32_t otherwise) {
    uint32_t id = 0;
    if (names_find(&towers->ids, mark, &id))
        return towers->first_tower[id];
    if (span_is(mark, TIE_MARK))
        return OWNER_TIE;
    if (span_is(mark, WALL_MARK))
        return OWNER_WALL;
    return span_is(mark, FLOOR_MARK) ? OWNER_NOBODY : otherwise;
}

struct record *answer_to_record(const char *answer, const struct record *right, uint32_t tick,
                                struct progress *progress, struct error *error) {
    const struct map *map = right->map;
    const struct phrase fault = answer_shape_fault(answer, map);
    if (fault.length > 0) {
        error_set(error, "the answer has the wrong shape: %s", fault.text);
        return NULL;
    }
    tick = (uint32_t)min_size(tick, right->last_tick);
    struct tower_ids towers = {0};
    struct record *record =
        index_towers(&towers, map, error) ? record_new(map, progress, error) : NULL;
    struct span rest = span_of(answer);
    bool going = record != NULL;
    for (struct point at = {0, 0}; going && at.y < map->height;
         at.y++, rest = span_after(rest, 1)) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const struct span mark = text_take_character(&rest);
            struct cell cell = record_cell(right, at);
            cell.owner = cell_owner_at(cell, tick);
            if (!span_is(mark, record_mark(right, cell.owner)))
                cell.owner = owner_of_mark(&towers, mark,
                                           cell.owner == OWNER_NOBODY ? OWNER_WALL : OWNER_NOBODY);
            cell.tick =
                cell.owner == OWNER_NOBODY ? TICK_NEVER : (uint32_t)min_size(cell.tick, tick);
            record->cells[record_index(record, at)] = cell;
        }
        going = progress_step(progress, "Reading", map_index(map, at), map_cell_count(map), error);
    }
    names_finish(&towers.ids);
    free(towers.first_tower);
    if (going && record_rebuild_queue(record, progress, error))
        return record;
    record_free(record);
    return NULL;
}

struct differences {
    size_t count;
    struct point earliest;
    struct span mark; /* what the answer has at `earliest` */
};

static struct differences find_differences(const char *answer, const struct record *right,
                                           uint32_t tick) {
    struct differences found = {0};
    struct span rest = span_of(answer);
    for (struct point at = {0, 0}; at.y < right->map->height; at.y++, rest = span_after(rest, 1)) {
        for (at.x = 0; at.x < right->map->width; at.x++) {
            const struct span mark = text_take_character(&rest);
            const struct cell cell = record_cell(right, at);
            if (span_is(mark, record_mark(right, cell_owner_at(cell, tick))))
                continue;
            if (found.count++ == 0 || cell.tick < record_cell(right, found.earliest).tick) {
                found.earliest = at;
                found.mark = mark;
            }
        }
    }
    return found;
}

/* The part of both grids that is shown, in cells, and the columns that a cell and a grid take. */
struct window {
    struct point corner;
    int cell_width, grid_width, number_width;
};

static struct span take_cell(struct span *row) {
    return row->length > 0 ? text_take_character(row) : *row;
}

static void add_padded(struct phrase *line, struct span cell, int width) {
    const bool usable = cell.length <= MAP_MAX_ID_BYTES &&
                        (cell.length == 0 || span_is(cell, " ") || text_is_visible(cell));
    cell = usable ? cell : span_of("?");
    phrase_add(line, "%.*s%*s", SPAN_ARGUMENTS(cell), max_int(width - text_width(cell), 0), "");
}

static void write_line(FILE *out, const struct window *window, const char *number,
                       const struct phrase *left, const struct phrase *right) {
    const int padding = window->grid_width + GAP - text_width(span_of(left->text));
    fprintf(out, "%*s  ", window->number_width, number);
    text_print_safe(out, span_of(left->text));
    fprintf(out, "%*s", max_int(padding, 1), "");
    text_print_safe(out, span_trim_end(span_of(right->text), " "));
    fputc('\n', out);
}

static void write_row(FILE *out, const struct window *window, int y, struct span expected,
                      struct span given) {
    struct phrase left = {0};
    struct phrase right = {0};
    struct phrase marks = {0};
    for (int x = 0; x < window->corner.x + SHOWN_COLUMNS && expected.length + given.length > 0;
         x++) {
        const struct span wanted = take_cell(&expected);
        const struct span got = take_cell(&given);
        if (x < window->corner.x)
            continue;
        add_padded(&left, wanted, wanted.length > 0 ? window->cell_width : 0);
        add_padded(&right, got, window->cell_width);
        phrase_add(&marks, "%-*s", window->cell_width, span_equals(wanted, got) ? "" : "^");
    }
    write_line(out, window, phrase_of("%d", y).text, &left, &right);
    const struct phrase under_left =
        phrase_of("%.*s", (int)text_width(span_of(left.text)), marks.text);
    if (strchr(marks.text, '^'))
        write_line(out, window, "", &under_left, &marks);
}

static void write_grids(FILE *out, const char *expected, const char *answer, const struct map *map,
                        struct point focus) {
    const struct phrase headings[] = {phrase_of("expected"), phrase_of("actual")};
    const struct window window = {
        .corner = {clamp_int(focus.x - SHOWN_COLUMNS / 2, 0, map->width - SHOWN_COLUMNS),
                   clamp_int(focus.y - SHOWN_ROWS / 2, 0, map->height - SHOWN_ROWS)},
        .cell_width = map->id_width,
        .grid_width =
            max_int(min_int(map->width, SHOWN_COLUMNS) * map->id_width, (int)headings[0].length),
        .number_width = digit_count((uint64_t)map->height) + 1,
    };
    if (map->width > SHOWN_COLUMNS || map->height > SHOWN_ROWS)
        fprintf(out, "Only the part from %d,%d is shown.\n", window.corner.x, window.corner.y);
    write_line(out, &window, "", &headings[0], &headings[1]);
    struct lines left = {span_of(expected), 0};
    struct lines right = {span_of(answer), 0};
    for (int y = 0; y < window.corner.y + SHOWN_ROWS && left.rest.length + right.rest.length > 0;
         y++) {
        struct span wanted = {"", 0};
        struct span got = {"", 0};
        lines_next(&left, &wanted);
        lines_next(&right, &got);
        if (y >= window.corner.y)
            write_row(out, &window, y, wanted, got);
    }
}

bool answer_write_differences(FILE *out, const char *answer, const struct record *right,
                              uint32_t tick, struct error *error) {
    char *expected = answer_of(right, tick, error);
    if (!expected)
        return false;
    const struct phrase fault = answer_shape_fault(answer, right->map);
    const struct differences found =
        fault.length > 0 ? (struct differences){0} : find_differences(answer, right, tick);
    if (fault.length > 0)
        fprintf(out, "The answer has the wrong shape: %s.\n\n", fault.text);
    else
        fprintf(out, "The answer is wrong in %zu cell%s.\n\n", found.count, plural(found.count));
    write_grids(out, expected, answer, right->map, found.earliest);
    free(expected);
    if (found.count == 0)
        return true;
    const struct point at = found.earliest;
    fprintf(out, "\nThe earliest wrong cell is %d,%d. It should be '%s', not '", at.x, at.y,
            record_mark(right, cell_owner_at(record_cell(right, at), tick)));
    text_print_safe(out, found.mark);
    fprintf(out, "':\n%s\n", explain_cell_in_report(right, at, tick).text);
    return true;
}
