/* Changes to a graph, for the editor. graph_link must follow them. */
#pragma once

#include "towerviz/base/phrase.h"
#include "towerviz/graph/graph.h"

/* Each fills a zeroed graph from a linked one, and whatever it returns, graph_finish must follow.
 * Without a node, its edges go too, and the nodes after it move up by one. A new name is as a user
 * typed it. */
bool graph_copy(struct graph *copy, const struct graph *graph, struct error *error);
bool graph_copy_without(struct graph *copy, const struct graph *graph, uint32_t node,
                        struct error *error);
bool graph_copy_renamed(struct graph *copy, const struct graph *graph, uint32_t node,
                        const char *name, struct error *error);

void graph_remove_edge(struct graph *graph, uint32_t edge);

/* The first that can be followed from one node to the other, or NO_EDGE. */
uint32_t graph_find_edge(const struct graph *graph, uint32_t from, uint32_t to);

/* A number if the last node's name is one, and otherwise a letter while there is a free one. */
struct phrase graph_unused_name(const struct graph *graph);

/* Reads a cost or an estimate as a file would. `what` is "The weight", or the like. */
bool graph_parse_cost(const char *text, const char *what, bool may_be_negative, double *cost,
                      struct error *error);
