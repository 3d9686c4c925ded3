/* A graph behind the table of a space. Its estimate is the file's, or else the straight line. */
#include "towerviz/spaces/graph_space.h"

#include <math.h>
#include <string.h>

enum {
    MOST_GOALS_TRIED = 32 /* among more, the estimate is 0 */
};

static const struct graph_space *own(const struct space *space) {
    return (const struct graph_space *)space;
}

static struct arcs arcs(const struct space *space, uint32_t node, enum way way,
                        struct arc room[SPACE_MOST_MADE_ARCS]) {
    const struct adjacency lists = own(space)->lists[way];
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
    return (char *)memcpy(text, name, length) + length;
}

static enum lookup find(const struct space *space, struct span name, bool is_turned,
                        uint32_t *node) {
    const struct names *names = &own(space)->graph->names;
    return !is_turned && (names_find(names, name, node) ||
                          names_find(names, span_trim(name, "\"'"), node))
               ? LOOKUP_FOUND
               : LOOKUP_UNKNOWN;
}

static bool prepare(struct space *space, enum way way, struct error *error) {
    struct adjacency *lists = &((struct graph_space *)space)->lists[way];
    return lists->first || graph_adjacency(own(space)->graph, way, lists, error);
}

static void finish(struct space *space) {
    adjacency_finish(&((struct graph_space *)space)->lists[BACKWARDS]);
    adjacency_finish(&((struct graph_space *)space)->lists[EITHER_WAY]);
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
        self->cost_of_length =
            fmin(self->cost_of_length, each->cost / straight_line(graph, each->from, each->to));
    }
    self->space.estimate_is_given = graph->estimates != NULL;
    self->space.has_estimate = graph->estimates || has_positions;
}

struct space *space_of_graph(const struct graph *graph, struct error *error) {
    static const struct space_type type = {
        arcs, edge, estimate, spell, find, finish, "add a line 'goal NAME'", .prepare = prepare};
    struct space *space = space_new(sizeof(struct graph_space),
                                    (struct space){&type,
                                                   {"node", "edge", "Path"},
                                                   .node_count = graph->names.count,
                                                   .size = graph->names.count,
                                                   .most_arcs = 2 * graph->edge_count,
                                                   .edge_count = graph->edge_count,
                                                   .is_weighted = graph->is_weighted},
                                    error);
    bool made = space != NULL;
    for (size_t i = 0; made && i < graph->start_count; i++)
        made = space_add_start(space, graph->starts[i], error);
    for (size_t i = 0; made && i < graph->goal_count; i++)
        made = space_add_goal(space, graph->goals[i], error);
    if (!made) {
        space_free(space);
        return NULL;
    }
    struct graph_space *self = (struct graph_space *)space;
    self->graph = graph;
    self->lists[FORWARDS] = (struct adjacency){graph->first_arc, graph->arcs};
    if (graph->goal_count > 0)
        choose_estimate(self);
    return space;
}
