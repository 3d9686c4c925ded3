#include "notes.h"

#include "towerviz/grid/maze.h"

#include <stdlib.h>
#include <string.h>

/* Whether the line is `key: value`, with any quotes and separators that a spreadsheet adds. */
static bool has_key(struct span line, const char *key, struct span *value) {
    line = span_trim(line, SEPARATORS "\"");
    const char *colon = memchr(line.start, ':', line.length);
    if (!colon)
        return false;
    const struct span before = {line.start, (size_t)(colon - line.start)};
    *value = span_trim(span_after(line, before.length + 1), BLANKS);
    return span_equals_ignoring_case(span_trim(before, BLANKS), span_of(key));
}

bool is_lesson_line(struct span line) {
    struct span value;
    return has_key(line, "lesson", &value) && span_equals_ignoring_case(value, span_of("path"));
}

bool is_cell_line(struct span line, const char *key, struct span *cell) {
    return has_key(line, key, cell) && span_is(span_trim(*cell, DIGITS BLANKS), ",");
}

/* The rows of a map have no colon, as a rule, so memchr passes over them in one go. */
bool text_asks_for_maze(struct span text) {
    for (const char *colon; (colon = memchr(text.start, ':', text.length));) {
        const char *end =
            span_find_last((struct span){text.start, (size_t)(colon - text.start)}, '\n');
        struct lines lines = {span_after(text, end ? (size_t)(end - text.start) + 1 : 0), 0};
        struct span line;
        if (lines_next(&lines, &line) && is_lesson_line(line))
            return true;
        text = lines.rest;
    }
    return false;
}

/* Copies the lines without what a spreadsheet adds to them. Leaves null if there is no text. */
static bool copy_prose(struct span text, enum row_layout layout, char **copy, struct error *error) {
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

/* A maze's starts and goals become towers. As notes too, they would go stale when it is edited. */
static bool add_prose(struct buffer *all, struct span text, bool is_maze, struct error *error) {
    struct lines lines = {text, 0};
    for (struct span line, cell; lines_next(&lines, &line);) {
        if (is_maze &&
            (is_cell_line(line, START_KEY, &cell) || is_cell_line(line, GOAL_KEY, &cell)))
            continue;
        if (!buffer_add(all, line, error) || !buffer_add(all, span_of("\n"), error))
            return false;
    }
    return true;
}

bool notes_read(struct map *map, struct span above, struct span below, enum row_layout layout,
                const struct legend *legend, struct error *error) {
    struct buffer all = {0};
    bool copied = add_prose(&all, above, legend->is_maze, error) &&
                  add_prose(&all, below, legend->is_maze, error);
    const struct span prose = {all.text, all.length};
    struct lines lines = {prose, 0};
    struct span title;
    if (copied && lines_next_filled(&lines, SEPARATORS, &title))
        copied = legend->is_maze && is_lesson_line(title)
                     ? copy_prose(prose, layout, &map->notes, error)
                     : copy_prose(title, layout, &map->title, error) &&
                           copy_prose(lines.rest, layout, &map->notes, error);
    free(all.text);
    return copied;
}
