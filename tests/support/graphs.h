/* Graphs from text and back, for the tests of their files and their positions. */
#pragma once

#include "support.h"
#include "towerviz/graph/read.h"

struct result {
    struct graph graph;
    bool is_read;
    const char *said; /* the warnings, or else the error */
};

struct result read_text(const char *text, const char *ending, bool directed);

struct result must_read_graph(const char *text, bool directed);

/* In the tables, `/` is a line end. */
const char *lines_of(const char *text);

/* As `a-b b>c=4 d`: the edges, then the nodes that are in none. */
const char *summary(const struct graph *graph);

void need_graphviz(void);

const char *written(const struct graph *graph);

/* As `a: c b`, in the order in which a search tries them. */
const char *neighbours_of(const struct graph *graph, uint32_t node);

void check_round_trip(const struct graph *graph);

/* In edges, by relaxing all of them again and again. Negative if there is no path. */
int steps_between(const struct graph *graph, uint32_t from, uint32_t to);
