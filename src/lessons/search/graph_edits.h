/* The edits of a graph. Each is one entry in the history, leaves a graph that has a node and a
 * position for every node, and replies with whatever else it changed. */
#pragma once

#include "graph.h"
#include "towerviz/graph/edit.h"
#include "towerviz/modes/history.h"

/* The new node or edge is the last. An edge is one-way if all the others are. */
struct reply edit_add_node(struct mode *mode, struct position at);
struct reply edit_add_edge(struct mode *mode, uint32_t from, uint32_t to);

struct reply edit_move_node(struct mode *mode, uint32_t node, struct position to,
                            enum change change);
struct reply edit_rename_node(struct mode *mode, uint32_t node, const char *typed);
struct reply edit_set_estimate(struct mode *mode, uint32_t node, const char *typed);
struct reply edit_remove_node(struct mode *mode, uint32_t node);

/* Makes the node the only start or goal, or else one more. If it is that already, it ceases to be.
 * From then on a save writes the starts or goals that are shown, and not the file's own. */
struct reply edit_set_end(struct mode *mode, uint32_t node, bool is_goal, bool keeps_others);

struct reply edit_set_weight(struct mode *mode, uint32_t edge, const char *typed);
/* From both ways to away from `node`, then to towards it, then to both ways again. */
struct reply edit_turn_edge(struct mode *mode, uint32_t edge, uint32_t node);
struct reply edit_remove_edge(struct mode *mode, uint32_t edge);

/* With one node, which is the start. */
struct reply edit_new_graph(struct mode *mode);
