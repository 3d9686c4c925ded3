/* Warnings about names that were probably meant to be others. */
#pragma once

#include "towerviz/graph/graph.h"

/* Warns of a name such as `b,c`, which may be a list. */
void warn_of_commas(const struct graph *graph, struct warnings *warnings);

/* Warns, and returns true, if no edge names the node. `edge_noun` is the lesson's word for one. */
bool warn_if_alone(const struct graph *graph, uint32_t node, const char *edge_noun,
                   struct warnings *warnings);

/* Warns of names such as `Tea` and `tea`. Worth saying only when the search missed something. */
void warn_of_alike_names(const struct graph *graph, struct warnings *warnings);
