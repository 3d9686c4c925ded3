/* Any rectangle of text could be read as towers. This tells whether a text was meant as a map. */
#include "cells.h"
#include "header.h"

#include <ctype.h>
#include <string.h>

#define LIST_SIGNS "[]{}\"'"
#define TERRAIN ".#%@"

enum {
    MOST_TOWERS_A_MARK = 4
};

struct tally {
    size_t terrain, others;
    size_t digits;
    size_t touching; /* different letters or digits side by side, as in words; and brackets */
    size_t gaps;     /* separators */
    size_t holes;    /* separators that follow no cell, and so may be floor */
    size_t width;    /* of the first line, in characters */
    bool is_ragged;
};

static void count_line(struct tally *tally, struct span line, bool has_costs) {
    unsigned char last = ' ';
    const size_t width = text_count_characters(line);
    tally->is_ragged |= width > 0 && tally->width > 0 && width != tally->width;
    tally->width = tally->width > 0 ? tally->width : width;
    while (line.length > 0) {
        const unsigned char first = (unsigned char)text_take_character(&line).start[0];
        const bool is_decimal_point = first == '.' && isdigit(last) && line.length > 0 &&
                                      isdigit((unsigned char)line.start[0]);
        if (strchr(SEPARATORS, first)) {
            tally->gaps++;
            tally->holes += last == first;
        } else if ((strchr(TERRAIN, first) && !is_decimal_point) ||
                   (has_costs && isdigit(first) && first != '0')) {
            tally->terrain++;
        } else if (strchr(LIST_SIGNS, first)) {
            tally->touching++;
        } else {
            tally->others++;
            tally->digits += isdigit(first) != 0;
            tally->touching += isalnum(first) && isalnum(last) && first != last;
        }
        last = first;
    }
}

/* A row or two may be missing or wrong, which the reader then points out. */
static bool fits_sizes(struct header header) {
    struct span row;
    if (header.kind == HEADER_MOVING_AI)
        return true;
    if (header.kind == HEADER_NONE || header.kind == HEADER_BROKEN)
        return false;
    if (!lines_next_filled(&header.rows, BLANKS, &row))
        return true;
    size_t cells = 0;
    for (struct span rest = row; rest.length > 0;)
        cells += !strchr(SEPARATORS, text_take_character(&rest).start[0]);
    return header.kind == HEADER_TWO_LINES || cells == header.width || cells == header.height;
}

bool text_looks_like_map(struct span head, bool has_costs) {
    struct tally tally = {0};
    struct list list;
    struct lines lines = {list_find(head, &list) ? list.rest : head, 0};
    for (struct span line; lines_next(&lines, &line);) {
        if (is_padded_rule(line) && lines.number > 1)
            return true;
        count_line(&tally, line, has_costs);
    }
    const bool has_terrain = MOST_TOWERS_A_MARK * tally.terrain >= tally.others ||
                             (tally.terrain > 0 && tally.gaps == 0);
    const bool has_signs = span_contains(head, span_of("->")) ||
                           span_contains(head, span_of(", ")) ||
                           span_contains(head, span_of(":\n"));
    const bool has_blank_floor =
        !has_signs && MOST_TOWERS_A_MARK * tally.touching <= tally.others &&
        (tally.digits == 0 && !tally.is_ragged ? tally.gaps : tally.holes) > 0;
    return has_terrain || has_blank_floor || fits_sizes(header_find(head)) ||
           fits_sizes(header_find_product(head));
}
