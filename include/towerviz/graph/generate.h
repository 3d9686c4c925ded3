/* Makes connected graphs to teach on. A seed gives the same one on every machine. */
#pragma once

#include "towerviz/graph/graph.h"

/* Fills a zeroed graph and links it. It has positions, a start and a far goal, and no two edges
 * cross. Costs are whole, and at least the straight-line distance, as is the cost of 1 without
 * them. `edges` is 0 for a sensible number. */
bool graph_generate(struct graph *graph, uint32_t nodes, uint32_t edges, bool with_costs,
                    const char *seed, struct error *error);
