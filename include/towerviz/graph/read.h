/* The files that hold a graph. Each reader fills a zeroed graph and links it. */
#pragma once

#include "towerviz/base/reader.h"
#include "towerviz/graph/units.h"

/* What the first row of a list is. */
enum first_row {
    FIRST_ROW_UNKNOWN,
    FIRST_ROW_HEADER,
    FIRST_ROW_EDGE,
};

struct graph_options {
    bool directed; /* the edges of a list go one way */
    enum first_row first_row;
    const char *form; /* one of graph_form_names, where the text leaves a doubt; may be null */
    bool has_start;   /* so none is assumed or announced */
};

extern const char *const graph_form_names[];

#define GRAPH_FORMS                                                                                \
    "an edge list, adjacency lists, a matrix, a Python or JSON literal, .graph, DOT, GML, "        \
    "GraphML, DIMACS or Matrix Market"

/* Reads any of the forms in towerviz(5). `ending` is that of the file's name, with its dot. */
bool read_graph(struct reader *reader, const char *ending, struct graph_options options,
                struct graph *graph, struct warnings *warnings);

/* What read_graph ends with, unless it `has_start`. */
bool graph_settle_starts(struct graph *graph, struct warnings *warnings, struct error *error);

bool read_links(struct reader *reader, struct graph *graph);
bool read_units(struct reader *reader, struct graph *graph, struct units *units);

/* For a name as a user typed it. The error gives the nearest one. */
bool graph_find_node(const struct graph *graph, const char *name, uint32_t *node,
                     struct error *error);

enum {
    GRAPH_HEAD_BYTES = 64 << 10, /* how much of a file is looked at to tell its form */
};

/* How surely a text is in a form. */
enum certainty {
    UNFIT,
    IF_ASKED, /* it can be read so, but nothing shows that it is meant so */
    POSSIBLE, /* unless it looks like a map */
    LIKELY,
    CERTAIN,
};

struct recognition {
    enum certainty certainty;
    const char *form; /* the surest, such as "an edge list" */
};

/* From the tidy text at the start of a file. `ending` is as for read_graph. */
struct recognition graph_recognise(struct span head, bool is_whole_file, const char *ending);
