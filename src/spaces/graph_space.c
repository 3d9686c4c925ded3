/* A graph behind the table of a space. Its estimate is the file's, or else the straight line. */
#include "towerviz/spaces/graph_space.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_GOALS_TRIED = 32 /* among more, the estimate is 0 */
};

static const struct graph_space *own(const struct space *space) {
    return (const struct graph_space *)space;
}

static struct arcs arcs(const struct space *space, uint32_t node, enum way way,
                        struct arc room[SPACE_MOST_MADE_ARCS]) {
    const struct adjacency lists = own(space)->lists[space->is_directed ? way : FORWARDS];
    (void)room;
    return (struct arcs){lists.arcs + lists.first[node], lists.arcs + lists.first[node + 1]};
}

static struct edge edge(const struct space *space, uint32_t from, struct arc arc) {
    (void)from;
    return own(space)->graph->edges[arc.edge];
}

static double straight_line(const struct graph *graph, uint32_t a, uint32_t b) {
    return hypot(graph->positions[a].x - graph->positions[b].x,
                 graph->positions[a].y - graph->positions[b].y);
}

/* A node that the file gives none counts as 0, which is never too high. */
static double estimate(const struct space *space, uint32_t node) {
    const struct graph *graph = own(space)->graph;
    if (graph->estimates)
        return isnan(graph->estimates[node]) ? 0 : graph->estimates[node];
    double least = space->goals.count > MOST_GOALS_TRIED ? 0 : INFINITY;
    for (size_t i = 0; least > 0 && i < space->goals.count; i++)
        least = fmin(least, straight_line(graph, node, space->goals.nodes[i]));
    return own(space)->cost_of_length * least;
}

static char *spell(const struct space *space, uint32_t node, bool as_one_word, char *text) {
    const char *name = graph_name(own(space)->graph, node);
    const size_t length = strlen(name);
    if (as_one_word && strchr(name, ' ')) {
        const struct phrase quoted = graph_quoted_name(own(space)->graph, node);
        return (char *)memcpy(text, quoted.text, quoted.length) + quoted.length;
    }
    return (char *)memcpy(text, name, length + 1) + length;
}

static enum lookup find(const struct space *space, struct span name, bool is_turned,
                        uint32_t *node) {
    const struct names *names = &own(space)->graph->names;
    return !is_turned && (names_find(names, name, node) ||
                          names_find(names, span_trim(name, "\"'"), node))
               ? LOOKUP_FOUND
               : LOOKUP_UNKNOWN;
}

static const char *label(const struct space *space, struct edge edge) {
    return graph_label(own(space)->graph, edge);
}

static int compare_arcs(const void *left, const void *right) {
    const struct arc *a = left;
    const struct arc *b = right;
    return a->to != b->to ? compare_uint32(&a->to, &b->to) : compare_uint32(&a->edge, &b->edge);
}

/* While they are sorted, arcs lead to ranks in place of nodes. */
static void put_in_order(const struct graph_space *self, struct arc *first, struct arc *end) {
    for (struct arc *arc = first; self->space.ranks && arc < end; arc++)
        arc->to = self->space.ranks[arc->to];
    if (self->space.ranks)
        qsort(first, (size_t)(end - first), sizeof *first, compare_arcs);
    for (struct arc *arc = first; self->space.ranks && arc < end; arc++)
        arc->to = self->by_name[arc->to].node;
    for (; self->space.conventions.order == REVERSE_ORDER && first + 1 < end; first++, end--) {
        const struct arc kept = *first;
        *first = end[-1];
        end[-1] = kept;
    }
}

static bool prepare(struct space *space, enum way way, struct error *error) {
    struct graph_space *self = (struct graph_space *)space;
    way = space->is_directed ? way : FORWARDS;
    struct adjacency *lists = &self->lists[way];
    if (lists->arcs)
        return true;
    adjacency_finish(lists);
    if (!graph_adjacency(self->graph, way, lists, error))
        return false;
    /* The graph's own lists may have another order than its edges. */
    if (way == FORWARDS)
        memcpy(lists->arcs, self->graph->arcs,
               lists->first[space->node_count] * sizeof(struct arc));
    for (uint32_t node = 0; node < space->node_count; node++)
        put_in_order(self, lists->arcs + lists->first[node], lists->arcs + lists->first[node + 1]);
    return true;
}

static void finish(struct space *space) {
    struct graph_space *self = (struct graph_space *)space;
    if (!self->is_arranged)
        self->lists[FORWARDS] = (struct adjacency){0};
    for (size_t way = 0; way < COUNT_OF(self->lists); way++)
        adjacency_finish(&self->lists[way]);
    free(self->by_name);
    self->by_name = NULL;
}

static int compare_named(const void *left, const void *right) {
    return compare_names(((const struct named_node *)left)->name,
                         ((const struct named_node *)right)->name);
}

static bool arrange(struct space *space, struct error *error) {
    struct graph_space *self = (struct graph_space *)space;
    const uint32_t count = space->ranks ? space->node_count : 0;
    if (space->conventions.order == ORDER_OF_SIDES)
        return error_set(
            error, "letters give the order in a maze; in a graph it is file, name or reverse");
    finish(space);
    self->is_arranged = true;
    if (!(self->by_name = memory_array(count, sizeof *self->by_name, error)))
        return false;
    for (uint32_t node = 0; node < count; node++)
        self->by_name[node] = (struct named_node){graph_name(self->graph, node), node};
    qsort(self->by_name, count, sizeof *self->by_name, compare_named);
    for (uint32_t rank = 0; rank < count; rank++)
        space->ranks[self->by_name[rank].node] = rank;
    return prepare(space, FORWARDS, error);
}

/* Where edges cost less than their length, the straight line is scaled down to stay below them. */
static void choose_estimate(struct graph_space *self) {
    const struct graph *graph = self->graph;
    bool has_positions = graph->positions != NULL;
    for (uint32_t node = 0; has_positions && node < graph->names.count; node++)
        has_positions = !isnan(graph->positions[node].x);
    self->cost_of_length = 1;
    for (size_t i = 0; has_positions && i < graph->edge_count; i++) {
        const struct edge *each = &graph->edges[i];
        self->cost_of_length = fmin(
            self->cost_of_length, fmax(each->cost, 0) / straight_line(graph, each->from, each->to));
    }
    self->space.estimate_is_given = graph->estimates != NULL;
    self->space.has_estimate = graph->estimates || has_positions;
}

struct space *space_of_graph(const struct graph *graph, struct error *error) {
    static const struct space_type type = {arcs,
                                           edge,
                                           estimate,
                                           spell,
                                           find,
                                           arrange,
                                           finish,
                                           "add a line 'goal NAME'",
                                           .prepare = prepare,
                                           .label = label};
    struct space *space = space_new(sizeof(struct graph_space),
                                    (struct space){&type,
                                                   {"node", "edge", "Path"},
                                                   .node_count = graph->names.count,
                                                   .size = graph->names.count,
                                                   .most_arcs = 2 * graph->edge_count,
                                                   .edge_count = graph->edge_count,
                                                   .is_weighted = graph->is_weighted,
                                                   .start_is_assumed = graph->start_is_assumed},
                                    error);
    if (!space)
        return NULL;
    struct graph_space *self = (struct graph_space *)space;
    self->graph = graph;
    self->lists[FORWARDS] = (struct adjacency){graph->first_arc, graph->arcs};
    for (const struct edge *each = graph->edges; each && each < graph->edges + graph->edge_count;
         each++) {
        space->is_directed |= !each->both_ways && each->from != each->to;
        space->has_negative_cost |= each->cost < 0;
    }
    bool made = true;
    for (size_t i = 0; made && i < graph->start_count; i++)
        made = space_add_start(space, graph->starts[i], error);
    for (size_t i = 0; made && i < graph->goal_count; i++)
        made = space_add_goal(space, graph->goals[i], error);
    if (!made) {
        space_free(space);
        return NULL;
    }
    if (graph->goal_count > 0)
        choose_estimate(self);
    return space;
}
