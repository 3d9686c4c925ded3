/* The forms of a graph's file. Each says how surely a text is its own, and the surest reads it. */
#pragma once

#include "table.h"

#include "towerviz/base/literal.h"
#include "towerviz/graph/read.h"

enum {
    WHOLE_TEXT_MOST_MIB = 128, /* for a form that is not read line by line */
};

/* The signs that a text is written with. Each form has one. */
enum notation {
    SIGNED,     /* the file starts by saying what it is, as DOT does */
    STATEMENTS, /* a -- b */
    ARROWS,     /* a -> b, c */
    COLONS,     /* a: b c */
    BRACKETS,   /* {'a': ['b', 'c']} */
    FIELDS,     /* a b */
};

/* The start of a file, from which its form is told. */
struct sample {
    struct span text; /* in which the lines that start with one of `keywords` are comments */
    bool is_whole;
    const char *ending;
    enum notation notation;
    unsigned keywords;  /* a bit for each kind of statement that may stand among a list's rows */
    struct table table; /* what stands between its fields */
    struct literal literal; /* for BRACKETS */
    char bytes[GRAPH_HEAD_BYTES];
};

/* The text of an edge that is taken for its cost. It starts out zeroed. */
struct weight {
    struct span key, value;
    size_t rank; /* the higher, the surer it is that the key means a cost */
};

/* One file on its way into a graph. */
struct graph_reading {
    struct reader *reader;
    struct graph *graph;
    const struct sample *sample;
    struct graph_options options;

    const char *form;      /* for the message: "an edge list" */
    bool takes_directed;   /* the file does not say which way its edges go */
    struct phrase details; /* of how it was read, each with "; " before it */
    struct warnings doubts;

    struct buffer statements; /* that stand among a list's rows, each after its line's number */

    /* Of a form whose edges have attributes. */
    size_t weighted_count;
    struct phrase weight_key, unit, unused_key;

    /* Of a matrix. */
    size_t minus_one_line;
    bool has_other_mark; /* than -1, for no edge */

    /* Of a form whose nodes have labels beside their IDs. */
    struct graph labels;
    struct node_list labelled; /* the node of each label */
    bool has_bad_label;
};

struct form {
    const char *title;
    const char *name; /* for --form; null for one that is never in doubt */
    enum notation notation;
    enum certainty (*judge)(const struct sample *sample);
    bool (*read)(struct graph_reading *reading); /* which links the graph */
};

extern const struct form edge_list_form, colon_lists_form, arrow_lists_form, bare_lists_form;
extern const struct form matrix_form, colon_matrix_form, dimacs_form, matrix_market_form, gml_form;
extern const struct form dictionary_form, node_link_form, listed_edges_form, listed_neighbours_form,
    listed_matrix_form;

/* recognise.c */

void sample_take(struct sample *sample, struct span head, bool is_whole_file, const char *ending,
                 enum first_row first_row);

/* The surest form, or the one of that name. Null if there is none, or if two are as sure. */
const struct form *form_choose(const struct sample *sample, const char *name, struct error *error);

/* These two need a library, and a build without it has ones that say so. */
bool read_dot(struct graph_reading *reading);
bool read_graphml(struct graph_reading *reading);

/* survey.c */

/* As opposed to a piece of a map's row, such as `A..#` or `██`. */
bool looks_like_name(struct field name);

enum certainty judge_edge_list(const struct sample *sample);

/* Whether each field of an edge list is one character, as the cells of a map are. */
bool could_be_cells(const struct sample *sample);

/* adjacency.c */

/* Splits `a: b c` at its colon. False for any other line. */
bool split_adjacency(struct span line, struct field *node, struct span *neighbours);

/* literals.c */

/* The first literal that could be a graph. `text` is left just after it. */
bool find_literal(struct span *text, struct literal *literal);

/* matrix.c */

/* Over pairs of which each comes in both orders, these add up to 0, and hardly ever otherwise. */
static inline uint64_t pair_imbalance(uint64_t a, uint64_t b) {
    a = span_hash((struct span){(const char *)&a, sizeof a});
    b = span_hash((struct span){(const char *)&b, sizeof b});
    return a * b * (b - a);
}

/* What the cells of a seeming matrix are like. It starts out zeroed. */
struct square {
    size_t rows, columns;
    bool is_ragged, has_text, has_loop, has_gap, has_weight, has_long_weight;
    uint64_t imbalance; /* 0 if it is symmetric */
};

void square_add_cell(struct square *square, size_t column, struct span cell);
void square_end_row(struct square *square, size_t columns);
enum certainty square_certainty(const struct square *square, bool is_whole);
bool take_matrix_cell(struct graph_reading *reading, uint32_t from, uint32_t to, struct span cell);

/* reading.c: what several forms have in common. */

/* The next line of a list. It passes over comments, and keeps statements for later. */
bool next_list_line(struct graph_reading *reading);

/* Adds the nodes `first`, `first + 1` and so on. */
bool add_numbered_nodes(struct graph_reading *reading, uint64_t first, uint64_t count);
bool add_numbered_node(struct graph_reading *reading, uint64_t number, uint32_t *node);

/* Links a graph of one-way edges, and makes one edge of two that mirror each other. The search
 * still takes each node's neighbours in the order in which they were listed. */
enum lone_edges {
    LONE_EDGES_STAY,
    LONE_EDGES_GO_BOTH_WAYS,
    LONE_EDGES_GO_BOTH_WAYS_WITH_WARNING,
};
bool link_twins(struct graph_reading *reading, enum lone_edges lone);

/* Call the first for each attribute of an edge, and then the second. */
void offer_weight(struct graph_reading *reading, struct weight *best, struct span key,
                  struct span value);
bool take_weight(struct graph_reading *reading, struct weight weight, double *cost);

/* For a name that was worked out from the text at `place`, such as one with escapes. */
bool take_decoded_node(struct graph_reading *reading, struct span name, struct span place,
                       uint32_t *node);

/* If in the end every node has a label of its own, those are the names. */
void label_node(struct graph_reading *reading, uint32_t node, struct span label);

/* Applies the statements and the labels, and says what became of the weights. */
bool reading_conclude(struct graph_reading *reading);
void reading_finish(struct graph_reading *reading);
