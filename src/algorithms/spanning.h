/* What the two algorithms for a minimum spanning tree share: their answer. */
#pragma once

#include "writing.h"

enum {
    TAKEN = 0 /* the one kind of edge */
};

struct phrase conclude_spanning_tree(const struct trace *trace);
bool write_spanning_tree(const struct trace *trace, FILE *out, struct error *error);

#define AS_SPANNING_TREE                                                                           \
    .counts_costs = true, .picks_its_starts = true, .keeps_edges = true, .other_way = EITHER_WAY,  \
    .edge_kinds = (const char *const[]){"tree"}, .conclude = conclude_spanning_tree,               \
    .write_answer = write_spanning_tree
