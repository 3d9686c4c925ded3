#include "header.h"

#include "cells.h"

#include <string.h>

enum {
    MOST_SIZES = 2,
    MEBIBYTE = 1 << 20,
    BLOCK_SIZE = 64,
    HEAD_BYTES = 1 << 16,       /* looked at for sizes before more is read */
    SPARE_BYTES = 4 * MEBIBYTE, /* for a title, notes and empty lines */
    MOST_BYTES = 384 * MEBIBYTE,
};

/* Some spreadsheets put every cell in quotes. */
#define NUMBER_BREAKS SEPARATORS "\""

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
    for (struct span line; lines_next(&header.rows, &line) && !is_padded_rule(line);) {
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

bool text_is_two_numbers(struct span text) {
    for (int i = 0; i < MOST_SIZES; i++) {
        const struct span word = span_take_word(&text, SEPARATORS "\n");
        uint64_t number = 0;
        if (!span_to_number(word, &number) || (word.start[0] == '0' && word.length > 1))
            return false;
    }
    return span_take_word(&text, SEPARATORS "\n").length == 0;
}

bool digits_may_be_cells(struct span text, const struct legend *legend) {
    return legend->is_maze || legend_names_any(legend, DIGITS) ||
           span_trim_start(text, DIGITS SEPARATORS "\n").length == 0;
}

/* Counts the ASCII bytes that cannot be a separator or a quote. Outside a list, each is a cell or
 * part of the notes. The last few are not counted. */
static size_t count_sure_cells(struct span text) {
    size_t count = 0;
    /* The compiler counts a block of fixed length in a few vector instructions. */
    for (; text.length >= BLOCK_SIZE; text = span_after(text, BLOCK_SIZE)) {
        unsigned char in_block = 0;
        for (size_t i = 0; i < BLOCK_SIZE; i++) {
            const char byte = text.start[i];
            in_block += (unsigned char)(((signed char)byte > '"') & (byte != ',') & (byte != ';'));
        }
        count += in_block;
    }
    return count;
}

/* The header in the whole lines read so far, if they settle it. */
static struct header header_so_far(const struct input *input, const struct legend *legend) {
    struct span head = input_text(input);
    const char *last_end = span_find_last(head, '\n');
    const bool unsettled = !last_end || digits_may_be_cells(head, legend);
    head.length = unsettled ? 0 : (size_t)(last_end - head.start);
    return header_find(head);
}

static bool refuse_excess(const struct header *header, struct error *error) {
    if (header->kind > HEADER_BROKEN)
        return error_at(error, header->line, 0,
                        "the file is far longer than the %jux%ju cells that its sizes promise",
                        (uintmax_t)header->width, (uintmax_t)header->height);
    return error_set(error, "the input is too large: the limit is %dx%d cells, in %d MiB of text",
                     MAP_MAX_SIDE, MAP_MAX_SIDE, MOST_BYTES / MEBIBYTE);
}

bool read_within_limits(struct input *input, const struct legend *legend, struct progress *progress,
                        struct error *error) {
    if (!input_read(input, HEAD_BYTES, progress, error))
        return false;
    if (input->ended)
        return true;
    const struct header header = header_so_far(input, legend);
    if (header.kind == HEADER_BROKEN && header.height > 0) {
        *error = header.fault;
        return false;
    }
    const size_t cells =
        header.kind > HEADER_BROKEN ? (size_t)(header.width * header.height) : MAP_MAX_CELLS;
    const size_t most_bytes =
        min_size(min_size(cells, MOST_BYTES / MAP_MAX_ID_BYTES) * MAP_MAX_ID_BYTES + SPARE_BYTES,
                 MOST_BYTES);
    size_t counted = 0;
    size_t sure_cells = 0;
    while (!input->ended) {
        if (max_size(input->bytes_read, input->source.size) > most_bytes ||
            sure_cells > cells + SPARE_BYTES)
            return refuse_excess(&header, error);
        if (!input_fetch(input, input->bytes_read + MEBIBYTE, progress, error))
            return false;
        const struct span all = {input->bytes, input->length + input->pending};
        if (all.length > cells + SPARE_BYTES) {
            sure_cells += count_sure_cells(span_after(all, counted));
            counted = all.length;
        }
    }
    return input_read(input, input->bytes_read, progress, error);
}
