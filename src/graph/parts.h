/* What all files of graphs are made of: names, numbers and edges. Each function that takes a reader
 * fails with a place in its current line. */
#pragma once

#include "towerviz/base/reader.h"
#include "towerviz/graph/graph.h"

#define LIST_MARKS ",;"
#define HASH_RULE "a line that starts with '#' is a comment"
#define STRAY_QUOTE "a quote must close at the end of its field, and on the same line"

/* Fails for a name that ends in a comma or a semicolon. */
bool check_ending(struct reader *reader, struct span name);

bool take_node(struct reader *reader, struct graph *graph, struct field name, uint32_t *node);
bool take_start(struct reader *reader, struct graph *graph, struct field name);
bool take_goal(struct reader *reader, struct graph *graph, struct field name);

/* For a name in a list, where a mark from some other notation must not become a node. */
bool take_listed_node(struct reader *reader, struct graph *graph, struct field name,
                      uint32_t *node);

/* `add_edge` is for an edge whose ends are known, and `take_edge` finds them by name. */
bool add_edge(struct reader *reader, struct graph *graph, struct edge edge);
bool take_edge(struct reader *reader, struct graph *graph, struct field from, struct field to,
               struct edge edge);

/* Why a word is not a number for a graph, to follow "the weight"; null if it is one. */
const char *parse_number(struct span word, bool may_be_negative, double *number);

/* `what` is "the weight", or the like. */
bool take_number(struct reader *reader, struct span word, const char *what, bool may_be_negative,
                 double *number);

/* Its place in a list of words with blanks between them, from 1 and in any case. 0 if it is not. */
size_t place_among(struct span word, const char *words);

static inline bool is_number(struct span word) {
    return span_to_real(word, &(double){0});
}

static inline struct field bare(struct span word) {
    return (struct field){word, false};
}
