/* The forms of a graph's file, and their readers. */
#pragma once

#include "table.h"

#include "towerviz/graph/read.h"

enum graph_form {
    STATEMENTS_FORM,
    EDGE_LIST_FORM,
    ADJACENCY_FORM,
    DOT_FORM,
};

enum graph_form form_of(struct span head, const char *ending);

/* The first GRAPH_HEAD_BYTES of a text, less a line that is cut off. */
struct span head_of(struct span text, bool is_whole_file);

/* As opposed to a piece of a map's row, such as `A..#` or `██`. */
bool looks_like_name(struct field name);

enum likeness judge_edge_list(struct span head, bool is_whole_file);

/* Whether each field of an edge list is one character, as the cells of a map are. */
bool could_be_cells(struct span head);

/* One file on its way into a graph. */
struct graph_reading {
    struct reader *reader;
    struct graph *graph;
    bool is_directed;
    struct phrase form;    /* for the message: "an edge list" */
    struct phrase details; /* of how it was read, each with "; " before it */
    struct warnings doubts;
};

/* Each links the graph. `head` is valid only until the reader's next line. */
bool read_edge_list(struct graph_reading *reading, struct span head);
bool read_adjacency(struct graph_reading *reading, struct span head);
bool read_dot(struct graph_reading *reading);

/* Splits `a: b c` at its colon. False for any other line. */
bool split_adjacency(struct span line, struct field *node, struct span *neighbours);
