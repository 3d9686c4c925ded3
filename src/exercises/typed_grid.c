/* Finds the grid in a student's answer. The map's size and IDs are known, so a name above the grid,
 * prompts, separators and small letters can all be told from its cells. */
#include "towerviz/exercises/answer.h"

#include "towerviz/base/literal.h"
#include "towerviz/base/names.h"
#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS " \t,;|[](){}'\"`"
#define FIELD_SEPARATORS "\t,;"
#define PROMPT_ENDS " \t:>?="

/* One more row, so that an answer that was cut off is never taken for right. */
#define UNREAD_REST "(and more)\n"

enum {
    BYTES_PER_CELL = 16,
    LONGEST_ROW_NUMBER = 3,
    SPARE_BYTES = 1 << 20,
};

/* Rows in the tidy form, each with its line end. */
struct rows {
    struct buffer text;
    size_t count;
};

struct finder {
    const struct map *map;
    struct names marks; /* what a cell may hold: the IDs, floor, wall and tie */
    struct buffer line; /* the cells of the current line */
    struct rows all;
    struct rows unlabelled; /* those with no prompt or number before them */
    struct error *error;
};

static bool is_mark(const struct finder *finder, struct span character) {
    return names_find(&finder->marks, character, &(uint32_t){0});
}

/* As the map writes it, so that case matters only where the map has both. Empty if it is no mark.
 */
static struct span as_mark(const struct finder *finder, struct span character) {
    uint32_t mark = 0;
    if (names_find(&finder->marks, character, &mark))
        return character;
    for (mark = 0; mark < finder->marks.count; mark++)
        if (text_equals_in_any_case(character, span_of(names_get(&finder->marks, mark))))
            return span_of(names_get(&finder->marks, mark));
    return (struct span){character.start, 0};
}

static bool is_among(const struct finder *finder, struct span character, const char *signs) {
    return character.length == 1 && strchr(signs, character.start[0]) &&
           !is_mark(finder, character);
}

/* Empty at the end. */
static struct span take_cell(const struct finder *finder, struct span *line) {
    while (line->length > 0) {
        const struct span character = text_take_character(line);
        if (!is_among(finder, character, SEPARATORS))
            return character;
    }
    return *line;
}

static size_t count_cells(const struct finder *finder, struct span line) {
    size_t count = 0;
    while (take_cell(finder, &line).length > 0)
        count++;
    return count;
}

/* Copies the line with a dot for each cell that was left empty: a spreadsheet's field, or in a line
 * without fields, a blank. */
static bool fill_gaps(const struct finder *finder, struct span line, struct buffer *filled) {
    bool has_fields = false;
    for (struct span rest = line; rest.length > 0;)
        has_fields |= is_among(finder, text_take_character(&rest), FIELD_SEPARATORS);
    bool is_empty = has_fields;
    bool added = true;
    while (added && line.length > 0) {
        const struct span character = text_take_character(&line);
        const bool ends_field = is_among(finder, character, FIELD_SEPARATORS);
        const bool is_gap = has_fields ? ends_field && is_empty : span_is(character, " ");
        added = buffer_add(filled, is_gap ? span_of(FLOOR_MARK) : character, finder->error);
        is_empty = ends_field || (is_empty && is_among(finder, character, SEPARATORS));
    }
    return added && buffer_add(filled, span_of(is_empty ? FLOOR_MARK : ""), finder->error);
}

/* Takes `count` cells off the line, if they are a prompt or a row's number. Otherwise the row is
 * too long. On a map with many towers, every letter of a prompt may be an ID. */
static bool take_label(const struct finder *finder, struct span *line, size_t count) {
    bool has_text = false;
    struct span last = {0};
    for (size_t i = 0; i < count; i++) {
        last = take_cell(finder, line);
        has_text |= !is_mark(finder, last);
    }
    const bool ends_in_sign = last.length == 1 && strchr(PROMPT_ENDS, last.start[0]);
    const bool is_apart = is_among(finder, (struct span){line->start, 1}, SEPARATORS);
    const bool is_words = count > LONGEST_ROW_NUMBER;
    const struct span row = span_trim(*line, BLANKS);
    const bool is_before_word =
        is_apart && row.length > 1 && count_cells(finder, row) == text_count_characters(row);
    return is_before_word || (has_text && is_words) ||
           (has_text ? ends_in_sign || is_apart : ends_in_sign && is_words);
}

static bool add_rows(struct rows *rows, const struct buffer *more, size_t count,
                     struct error *error) {
    rows->count += count;
    return buffer_add(&rows->text, (struct span){more->text, more->length}, error);
}

/* A slip of the finger may put a stranger in a row, but not in half of it, nor after a label. */
static bool read_cells(struct finder *finder, struct span line, size_t count, bool is_labelled) {
    const size_t width = (size_t)finder->map->width;
    size_t strangers = 0;
    finder->line.length = 0;
    for (size_t i = 1; i <= count; i++) {
        const struct span cell = take_cell(finder, &line);
        const struct span mark = as_mark(finder, cell);
        strangers += mark.length == 0;
        if (!buffer_add(&finder->line, mark.length > 0 ? mark : cell, finder->error) ||
            (i % width == 0 && !buffer_add(&finder->line, span_of("\n"), finder->error)))
            return false;
    }
    return (is_labelled ? strangers > 0 : 2 * strangers >= count) ||
           (add_rows(&finder->all, &finder->line, count / width, finder->error) &&
            (is_labelled ||
             add_rows(&finder->unlabelled, &finder->line, count / width, finder->error)));
}

/* As Python prints a list of characters, whose signs may be IDs too. */
static bool is_printed_list(struct span line, size_t width, struct buffer *cells,
                            struct error *error) {
    struct literal list;
    struct literal cell;
    size_t count = 0;
    if (!literal_next(&line, &list) || list.kind != LITERAL_LIST || line.length > 0)
        return false;
    while (literal_next(&list.text, &cell) && cell.kind == LITERAL_STRING && cell.text.length > 0 &&
           buffer_add(cells, literal_take_character(&cell.text), error) && cell.text.length == 0)
        count++;
    return count == width && list.text.length == 0;
}

static bool read_line(struct finder *finder, struct span line) {
    const size_t width = (size_t)finder->map->width;
    struct buffer listed = {0};
    const bool is_list = is_printed_list(line, width, &listed, finder->error);
    const bool is_read = is_list && read_cells(finder, span_of(listed.text), width, false);
    free(listed.text);
    if (is_list)
        return is_read;
    const size_t count = count_cells(finder, line);
    const bool is_whole_list = count == map_cell_count(finder->map) && span_find_last(line, ',');
    if (count == width || is_whole_list)
        return read_cells(finder, line, count, false);
    if (count > width)
        return !take_label(finder, &line, count - width) || read_cells(finder, line, width, true);
    struct buffer filled = {0};
    bool read = count == 0 || fill_gaps(finder, line, &filled);
    const struct span cells = {filled.text, filled.length};
    if (read && count_cells(finder, cells) == width)
        read = read_cells(finder, cells, width, false);
    free(filled.text);
    return read;
}

static size_t count_floor(struct span grid) {
    size_t count = 0;
    for (size_t i = 0; i < grid.length; i++)
        count += grid.start[i] == FLOOR_MARK[0];
    return count;
}

/* The map and earlier ticks may come with the answer, which is the fullest grid, or the last of
 * those. With a row too many or too few it is not known which rows are meant. Empty then. */
static struct span fullest_grid(const struct finder *finder) {
    const size_t height = (size_t)finder->map->height;
    const size_t unlabelled = finder->unlabelled.count;
    const bool needs_labelled = unlabelled == 0 || unlabelled % height != 0;
    const struct rows *rows = needs_labelled ? &finder->all : &finder->unlabelled;
    struct span fullest = span_of("");
    if (!rows->text.text)
        return fullest;
    if (rows->count % height != 0 && unlabelled > height)
        return fullest;
    struct lines lines = {{rows->text.text, rows->text.length}, 0};
    struct span grid = lines.rest;
    for (struct span line; lines_next(&lines, &line);) {
        if ((rows->count - lines.number) % height != 0)
            continue;
        grid.length -= lines.rest.length;
        if (lines.number >= height &&
            (fullest.length == 0 || count_floor(grid) <= count_floor(fullest)))
            fullest = grid;
        grid = lines.rest;
    }
    return fullest;
}

static bool learn_marks(struct finder *finder) {
    bool learnt = true;
    for (const char *mark = FLOOR_MARK WALL_MARK TIE_MARK; learnt && *mark; mark++)
        learnt =
            names_number(&finder->marks, (struct span){mark, 1}, &(uint32_t){0}, finder->error);
    for (uint32_t tower = 0; learnt && tower < finder->map->tower_count; tower++)
        learnt = names_number(&finder->marks, span_of(map_id(finder->map, tower)), &(uint32_t){0},
                              finder->error);
    return learnt;
}

char *answer_read(struct input *input, const struct map *map, bool *is_bare, struct error *error) {
    if (!input_read(input, map_cell_count(map) * BYTES_PER_CELL + SPARE_BYTES, NULL, error))
        return NULL;
    struct finder finder = {.map = map, .error = error};
    struct buffer typed = {0};
    char *text = text_compose(input_text(input));
    bool read = text && learn_marks(&finder);
    struct lines lines = {span_of(text ? text : ""), 0};
    for (struct span line; read && lines_next_filled(&lines, BLANKS, &line);)
        read = buffer_add(&typed, span_trim_end(line, BLANKS), error) &&
               buffer_add(&typed, span_of("\n"), error) && read_line(&finder, line);
    read = read && buffer_add(&typed, span_of(input->ended ? "" : UNREAD_REST), error);
    const struct span grid = input->ended ? fullest_grid(&finder) : span_of("");
    char *answer = read ? span_copy(grid.length > 0 ? grid : span_of(typed.text)) : NULL;
    if (!answer)
        error_no_memory(error);
    else if (is_bare)
        *is_bare = strcmp(answer, typed.text) == 0;
    free(text);
    free(typed.text);
    free(finder.line.text);
    free(finder.all.text.text);
    free(finder.unlabelled.text.text);
    names_finish(&finder.marks);
    return answer;
}
