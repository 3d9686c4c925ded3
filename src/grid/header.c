#include "header.h"

#include "towerviz/base/text.h"
#include "towerviz/grid/map.h"

#include <string.h>

/* Some spreadsheets put every cell in quotes. */
#define NUMBER_BREAKS SEPARATORS "\""

enum {
    MOST_SIZES = 2
};

static size_t count_cell_borders(const char *from, const char *to) {
    size_t count = 0;
    for (; from < to; from++)
        count += strchr("\t,;", *from) != NULL;
    return count;
}

/* Returns how many sizes the line holds, or 0 if it holds anything else. */
static int read_sizes(struct span line, uint64_t sizes[MOST_SIZES]) {
    int count = 0;
    line = span_trim_start(line, BLANKS "\"");
    if (line.length == 0 || !strchr(DIGITS, line.start[0]))
        return 0;
    const char *start = line.start;
    for (struct span word; (word = span_take_word(&line, NUMBER_BREAKS)).length > 0; count++) {
        /* Two numbers with an empty cell between them are towers in a row. */
        if (count == MOST_SIZES || word.start[0] == '0' || !span_to_number(word, &sizes[count]) ||
            count_cell_borders(start, word.start) > 1)
            return 0;
    }
    return count;
}

static bool next_line_starts(struct lines *lines, const char *keyword, struct span *rest) {
    return lines_next_filled(lines, BLANKS, rest) && span_is(span_take_word(rest, BLANKS), keyword);
}

static bool read_named_size(struct lines *lines, const char *name, uint64_t *size) {
    struct span rest;
    return next_line_starts(lines, name, &rest) && span_to_number(span_trim(rest, BLANKS), size);
}

static bool find_moving_ai(struct span text, struct header *header) {
    struct lines lines = {text, 0};
    struct span rest;
    if (!next_line_starts(&lines, "type", &rest))
        return false;
    const bool octile = span_is(span_trim(rest, BLANKS), "octile");
    header->line = lines.number + 1;
    if (read_named_size(&lines, "height", &header->height) &&
        read_named_size(&lines, "width", &header->width) &&
        next_line_starts(&lines, "map", &rest)) {
        header->kind = HEADER_MOVING_AI;
        header->rows = lines;
    } else if (octile) {
        header->kind = HEADER_BROKEN;
        error_at(&header->fault, lines.number, 0,
                 "a Moving AI map starts with the lines 'type octile', 'height H', 'width W' "
                 "and 'map'");
    }
    return header->kind != HEADER_NONE;
}

static char separator_after_size(struct span line) {
    const struct span after = span_trim_start(line, DIGITS " \"");
    return (char)(after.length > 0 && strchr(",;", after.start[0]) ? after.start[0] : '\0');
}

static void find_numbers(struct span text, struct header *header) {
    struct lines lines = {text, 0};
    struct span line;
    uint64_t first[MOST_SIZES] = {0};
    uint64_t second[MOST_SIZES] = {0};
    int count = 0;
    while (count == 0 && lines_next(&lines, &line))
        count = read_sizes(line, first);
    if (count == 0)
        return;
    header->line = lines.number;
    header->above = (struct span){text.start, (size_t)(line.start - text.start)};
    header->width = first[0];
    header->separator = separator_after_size(line);
    if (count == MOST_SIZES) {
        header->kind = HEADER_ONE_LINE;
        header->height = first[1];
    } else if (lines_next_filled(&lines, SEPARATORS, &line) && read_sizes(line, second) == 1) {
        header->kind = HEADER_TWO_LINES;
        header->height = second[0];
    } else {
        header->kind = HEADER_BROKEN;
        error_at(&header->fault, header->line, 0,
                 "this is the only size here; above its rows a map needs its width and its height, "
                 "each a whole number from 1 with no leading zero");
    }
    header->rows = lines;
}

static struct header within_limit(struct header header) {
    if (header.kind > HEADER_BROKEN &&
        !map_size_is_allowed(header.width, header.height, &header.fault)) {
        header.kind = HEADER_BROKEN;
        header.fault.line = header.line;
    }
    return header;
}

struct header header_find(struct span text) {
    struct header header = {.kind = HEADER_NONE};
    if (!find_moving_ai(text, &header))
        find_numbers(text, &header);
    return within_limit(header);
}

static bool take_size(struct span *rest, uint64_t *size) {
    const struct span from = span_trim_start(*rest, BLANKS "\"");
    *rest = span_trim_start(from, DIGITS);
    return span_to_number((struct span){from.start, from.length - rest->length}, size) &&
           from.start[0] != '0';
}

static bool take_times_sign(struct span *rest) {
    *rest = span_trim_start(*rest, BLANKS);
    const struct span sign = rest->length > 0 ? text_take_character(rest) : *rest;
    return span_is(sign, "x") || span_is(sign, "X") || span_is(sign, "×") || span_is(sign, "*");
}

struct header header_find_product(struct span text) {
    struct header header = {.kind = HEADER_ONE_LINE, .rows = {text, 0}};
    for (struct span line;
         lines_next(&header.rows, &line) && !span_is(span_trim(line, NUMBER_BREAKS), NOTES_RULE);) {
        struct span rest = line;
        if (take_size(&rest, &header.width) && take_times_sign(&rest) &&
            take_size(&rest, &header.height) && span_trim(rest, NUMBER_BREAKS).length == 0) {
            header.line = header.rows.number;
            header.above = (struct span){text.start, (size_t)(line.start - text.start)};
            header.separator = separator_after_size(rest);
            return within_limit(header);
        }
    }
    return (struct header){.kind = HEADER_NONE};
}

bool text_is_all_numbers(struct span text) {
    return span_trim_start(text, DIGITS SEPARATORS "\n").length == 0;
}

bool text_is_two_numbers(struct span text) {
    for (int i = 0; i < MOST_SIZES; i++) {
        const struct span word = span_take_word(&text, SEPARATORS "\n");
        uint64_t number = 0;
        if (!span_to_number(word, &number) || (word.start[0] == '0' && word.length > 1))
            return false;
    }
    return span_take_word(&text, SEPARATORS "\n").length == 0;
}
