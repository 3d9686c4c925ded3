/* The form of a .graph file: one statement a line, such as `start a` or `a -- b 4`. */
#pragma once

#include "parts.h"

enum statement_kind {
    NO_STATEMENT,
    EDGE_STATEMENT,
    START_STATEMENT,
    GOAL_STATEMENT,
    AT_STATEMENT,
    ESTIMATE_STATEMENT,
    NEIGHBOURS_STATEMENT,
    NAME_STATEMENT,
};

struct statement {
    enum statement_kind kind;
    struct field words[4]; /* the first ones; of an edge: from, arrow, to and weight */
    struct field label;    /* of an edge */
    size_t word_count;     /* 5 if there are more */
};

struct statement statement_of(struct span line);

/* Whether `--` or `->` stands anywhere in the text. */
bool has_arrow(struct span text);

/* For a whole line that starts with `start`, `goal`, `at` or `estimate`, 1 << its kind; else 0. */
unsigned keyword_bit(struct span line);

/* Makes such a line a statement, where it was typed as `Start: a` or `goal,b`. */
void tidy_statement(char *line, size_t length);

/* The reader's current line, and all its lines. */
bool read_statement(struct reader *reader, struct graph *graph);
bool read_statements(struct reader *reader, struct graph *graph);
