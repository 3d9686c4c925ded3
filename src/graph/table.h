/* An edge list as a table: what stands between its fields, and what its first rows mean. */
#pragma once

#include "parts.h"

#include "towerviz/graph/read.h"

enum {
    MOST_COLUMNS = 64,
    NO_COLUMN = MOST_COLUMNS,
};

struct row {
    struct field fields[MOST_COLUMNS];
    size_t count; /* without the empty ones at the end */
};

enum counts {
    NO_COUNTS,
    COUNTS_ON_TWO_LINES,
    COUNTS_ON_ONE_LINE,
    COUNTS_OR_EDGE, /* two numbers, above more pairs: only the whole file can tell */
};

struct table {
    char separator;         /* a blank stands for any run of blanks and tabs */
    bool keeps_empty_cells; /* where tabs do not merely line the columns up */
    bool has_dashes;        /* between an edge's two names, as in `A-B 3` */
    bool has_blank_in_name;
    enum counts counts;
    uint64_t node_count, edge_count;
    bool has_header;
    size_t title_rows;             /* above the header */
    size_t from, to, weight, type; /* columns; the last two may be NO_COLUMN */
    size_t columns;                /* the most that a row may have */
};

/* Whether a line is a comment, or a spreadsheet's empty row. */
bool is_filler(struct span line);

/* Takes the next line that is no filler, without the blanks at its start. */
bool next_filled_line(struct lines *lines, struct span *line);

/* Takes a field and the separator after it. False at the line's end, or at a comment. */
bool take_field(struct span *rest, char separator, struct field *field);

/* Whether a field starts with a quote that does not end where the field does. */
static inline bool has_stray_quote(struct field field) {
    return !field.is_quoted && field.text.length > 0 && field.text.start[0] == '"';
}

void split_row(const struct table *table, struct span line, struct row *row);

/* From the first lines of a file. Any text gives some table. */
struct table table_of(struct span head, enum first_row first_row);

/* How many filled lines stand above the first edge, taking COUNTS_OR_EDGE for counts. */
size_t rows_above_edges(const struct table *table);

/* Whether one of the words in a title such as `fromPersonId` or `Distance (km)` is in the list. */
bool has_word(struct span title, const char *list);
