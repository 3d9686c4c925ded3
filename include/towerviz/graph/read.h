/* The files that hold a graph. Each reader fills a zeroed graph and links it. */
#pragma once

#include "towerviz/base/reader.h"
#include "towerviz/graph/units.h"

struct graph_options {
    bool directed;  /* the edges of a list go one way */
    bool has_start; /* the command line names one, so none is assumed or announced */
};

/* Reads any of the forms in towerviz(5). `ending` is that of the file's name, with its dot. */
bool read_graph(struct reader *reader, const char *ending, struct graph_options options,
                struct graph *graph, struct warnings *warnings);

bool read_links(struct reader *reader, struct graph *graph);
bool read_units(struct reader *reader, struct graph *graph, struct units *units);

/* For a name as a user typed it. The error gives the nearest one. */
bool graph_find_node(const struct graph *graph, const char *name, uint32_t *node,
                     struct error *error);

enum {
    GRAPH_HEAD_BYTES = 64 << 10, /* how much of a file is looked at to tell its form */
};

enum likeness {
    NOT_A_GRAPH,
    IS_A_GRAPH,
    MAY_BE_A_GRAPH, /* it is as likely to be a map */
};

/* From the tidy text at the start of a file whose ending does not say what it holds. */
enum likeness graph_recognise(struct span head, bool is_whole_file);
