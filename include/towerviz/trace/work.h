/* The verbs in which an algorithm is written. Each does its job, and records in the trace that it
 * did, with the `line` of the listing that it stands for. After a failure every container seems
 * empty and every loop over, so an algorithm needs no checks of its own. */
#pragma once

#include "towerviz/trace/trace.h"

__attribute__((cold)) void record_deed(struct trace *t, int line, enum deed deed, unsigned which,
                                       uint32_t node, double value);
__attribute__((cold)) void record_arc(struct trace *t, int line, const struct arc *arc);

/* A line that changes nothing. */
static inline void note(struct trace *t, int line) {
    if (t->is_recorded)
        record_deed(t, line, DEED_LINE, true, 0, 0);
}

/* A line that tests something. */
static inline bool holds(struct trace *t, int line, bool condition) {
    if (t->is_recorded)
        record_deed(t, line, DEED_LINE, condition, 0, 0);
    return condition;
}

static inline void set(struct trace *t, int line, unsigned column, uint32_t node, double value) {
    if (t->is_recorded)
        record_deed(t, line, DEED_SET, column, node, value);
    if (column >= OWN_COLUMN && column >= t->column_count)
        return;
    const uint32_t slot =
        (t->slots[node] ? t->slots[node] : t->row_count++ << SLOT_BITS) | 1U << column;
    t->slots[node] = slot;
    t->values[(size_t)(slot >> SLOT_BITS) * t->column_count + column] = value;
}

/* Forgets all values. The list must have each node that has any. */
void clear_all(struct trace *t, const uint32_t *nodes, size_t count);
void clear(struct trace *t, unsigned column, uint32_t node);

static inline bool is_goal(const struct trace *t, uint32_t node) {
    return space_is_goal(t->space, node) && t->seeks_goal;
}

/* For a node that has not been reached, which a lone start always has. */
static inline bool is_other_start(const struct trace *t, uint32_t node) {
    return t->space->starts.count > 1 && space_is_start(t->space, node) &&
           !t->algorithm->picks_its_starts;
}

/* Containers. */

static inline bool is_empty(const struct trace *t, unsigned container) {
    return t->stores[container].waiting == 0 || t->is_over;
}

/* Whether a node has left a heap, and not come back. */
static inline bool is_closed(const struct trace *t, uint32_t node) {
    return is_set(t, DISTANCE, node) && !(t->slots[node] & SLOT_IS_WAITING);
}

/* In a heap, a node that is waiting already moves to its new rank. */
void put(struct trace *t, int line, unsigned container, uint32_t node);
uint32_t take(struct trace *t, int line, unsigned container);

/* For a mistake: takes this node out of the heap, whatever its rank. */
uint32_t take_out_of_turn(struct trace *t, int line, uint32_t node);
/* Both are about the frontier, which is a queue or a heap. */
bool is_waiting(const struct trace *t, uint32_t node);
void withdraw(struct trace *t, uint32_t node);

/* Loops. The order in which these give things is a free choice, which a guide may settle. */

/* The arcs last until the next call. */
struct arcs arcs_from(struct trace *t, uint32_t node, enum way way);

static inline bool next_arc(struct trace *t, int line, struct arcs *arcs, struct arc *arc) {
    const bool has_more = arcs->next < arcs->end;
    if (t->is_recorded)
        record_arc(t, line, has_more ? arcs->next : NULL);
    if (has_more)
        *arc = *arcs->next++;
    return has_more;
}

/* `done` starts at 0. The first passes over a start that has a distance, and the second over a node
 * whose `column` is set, unless that is ANY_NODE. */
bool next_start(struct trace *t, int line, uint32_t *done, uint32_t *node);
bool next_node(struct trace *t, int line, unsigned column, uint32_t *done, uint32_t *node);

enum {
    ANY_NODE = MOST_COLUMNS_DECLARED
};

/* The starts that somebody chose and then all other nodes, unless they have a distance. */
bool next_root(struct trace *t, int line, uint32_t *done, uint32_t *node);

/* A place among all edges, which starts out zeroed. One that goes both ways comes twice. */
struct edge_cursor {
    size_t done;
    uint32_t nodes_done, from;
    struct arcs arcs;
};

bool next_edge(struct trace *t, int line, struct edge_cursor *cursor, struct edge *edge);

/* For a frontier of EDGES. Each is a step. */
bool next_cheapest_edge(struct trace *t, int line, struct edge *edge);

/* Recursion, for a frontier of CALLS. A maze can be millions of calls deep, which the processor's
 * own stack would not hold, so the trace keeps each call's place among its neighbours. */

void call(struct trace *t, int line, uint32_t node, enum way way);
const struct arc *next_arc_of_call(struct trace *t, int line); /* null after the last */

/* Whether it is of the very edge by which the innermost call came. */
bool is_way_back(const struct trace *t, struct arc arc);

/* The node of the innermost call. To return from that, take it out of the frontier. */
static inline uint32_t caller(const struct trace *t) {
    const struct node_list *calls = &t->stores[FRONTIER].items;
    return calls->nodes[calls->count - 1];
}

/* Without a frontier: the last edge, and what it has done to this node, count as a step. */
void count_as_step(struct trace *t, uint32_t node);

/* A new tick. The next step begins here too. */
void begin_pass(struct trace *t, int line);

/* Results. */

/* Gives an edge one of the algorithm's kinds. */
void mark_edge(struct trace *t, int line, unsigned kind, struct edge edge);

/* Adds a node and its ancestors to the path, from the top down or from the node up. `top` is left
 * out, and NO_NODE goes all the way. */
void path_down_to(struct trace *t, uint32_t node, uint32_t top);
void path_up_from(struct trace *t, uint32_t node, uint32_t top);

/* Ends the run with the path as it stands. */
void find_path(struct trace *t, int line);
void find_cycle(struct trace *t, int line);

/* The same for a node whose parents lead round in a circle. False if they do not. */
bool find_cycle_of_parents(struct trace *t, int line, uint32_t node);

/* Tests for the goal, and there ends the run with the path that the parents give. */
static inline bool ends_at_goal(struct trace *t, int line, uint32_t node) {
    if (!is_goal(t, node))
        return holds(t, line, false) || t->is_over;
    path_down_to(t, node, NO_NODE);
    find_path(t, line);
    return true;
}

/* Room for an algorithm's own arrays, zeroed and freed after the run. Null on failure. */
void *work_array(struct trace *t, size_t count, size_t item_size);
const void *work_context(const struct trace *t);
