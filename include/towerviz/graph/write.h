/* Writes a linked graph as a .graph file, from which read_graph gets the same one back. */
#pragma once

#include "towerviz/graph/graph.h"

#include <stdio.h>

/* The title and the notes may be null. */
void write_graph(FILE *out, const struct graph *graph, const char *title, const char *notes);
