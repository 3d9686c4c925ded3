/* Warnings about names that were probably meant to be others. */
#pragma once

#include "towerviz/graph/graph.h"

/* Of a name such as `b,c`, which may be a list. */
void warn_of_commas(const struct graph *graph, struct warnings *warnings);

/* Of a node that no edge names. `edge_noun` is the lesson's word for an edge. Returns whether it
 * warned. */
bool warn_if_alone(const struct graph *graph, uint32_t node, const char *edge_noun,
                   struct warnings *warnings);

/* Of two names such as `Tea` and `tea`. Worth saying only when the search missed something. */
void warn_of_alike_names(const struct graph *graph, struct warnings *warnings);
