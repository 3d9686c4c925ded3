#include "towerviz/search/trace.h"

#include "towerviz/base/memory.h"
#include "towerviz/search/replay.h"

#include <stdlib.h>

/* Makes room for one more item. Null on failure, which ends the search. */
static void *grown(struct trace *trace, void *items, size_t *room, size_t count, size_t size) {
    void *moved =
        trace->has_failed ? NULL : memory_grow(items, room, count + 1, size, trace->error);
    trace->has_failed = !moved;
    return moved;
}

static bool refuse_length(struct trace *trace) {
    trace->has_failed = true;
    if (!trace->events)
        return error_set(trace->error, "the search comes back to the same nodes again and again; "
                                       "an estimate may be far too high");
    return error_set(trace->error,
                     "the search is too long to record: the limit is %d nodes reached and %d "
                     "events; 'towerviz solve' has no such limit",
                     TRACE_MAX_VISITS, TRACE_MAX_EVENTS);
}

static void add_event(struct trace *trace, enum event_type type, uint32_t subject,
                      bool is_way_back) {
    if (trace->event_count == TRACE_MAX_EVENTS)
        refuse_length(trace);
    struct packed_event *events =
        grown(trace, trace->events, &trace->event_room, trace->event_count, sizeof *events);
    if (!events)
        return;
    trace->events = events;
    events[trace->event_count++] =
        (struct packed_event){subject & 0xFFFFFFF, type & 7, is_way_back};
}

/* Reopening nodes can take exponential time, so even the answer alone has a limit. */
static bool make_room_for_visit(struct trace *trace) {
    const struct space *space = trace->space;
    const size_t arcs = space->graph ? 2 * space->graph->edge_count
                                     : (size_t)space->node_count * MAZE_MOST_ARCS / 2;
    const size_t most = trace->events ? TRACE_MAX_VISITS : TRACE_MAX_VISITS + arcs;
    if (trace->visit_count >= most)
        return refuse_length(trace);
    struct visit *visits =
        grown(trace, trace->visits, &trace->visit_room, trace->visit_count, sizeof *visits);
    trace->visits = visits ? visits : trace->visits;
    trace->visit_room = min_size(trace->visit_room, most);
    return visits != NULL;
}

static void record_visit(struct trace *trace, enum event_type type, uint32_t earlier) {
    const uint32_t visit = trace->visit_count;
    struct stay *stays = grown(trace, trace->stays, &trace->stay_room, visit, sizeof *stays);
    if (!stays)
        return;
    trace->stays = stays;
    stays[visit] = (struct stay){trace->event_count, UINT32_MAX, earlier};
    if (type == EVENT_IMPROVE && stays[earlier].left == UINT32_MAX)
        stays[earlier].left = trace->event_count;
    add_event(trace, type, visit, false);
}

static void note_sight(struct trace *trace, uint32_t node) {
    if (trace->space->stops_at_sight && trace->sighted == NO_NODE &&
        space_is_goal(trace->space, node))
        trace->sighted = node;
}

static inline uint32_t add_visit(struct trace *trace, enum event_type type, uint32_t node,
                                 uint32_t parent, double distance) {
    if (trace->visit_count == trace->visit_room && !make_room_for_visit(trace))
        return 0;
    if (trace->events)
        record_visit(trace, type, trace_visit_of(trace, node));
    if (trace->has_failed)
        return 0;
    const bool is_backward = parent != NO_VISIT && trace->visits[parent].is_backward;
    trace->visits[trace->visit_count] =
        (struct visit){node & 0x3FFFFFFF, is_backward, false, parent, distance};
    trace->latest[node] = ++trace->visit_count;
    return trace->visit_count - 1;
}

uint32_t trace_push(struct trace *trace, uint32_t node, double distance) {
    note_sight(trace, node);
    return add_visit(trace, EVENT_PUSH, node, trace->current, distance);
}

uint32_t trace_improve(struct trace *trace, uint32_t node, double distance) {
    trace->visits[trace_visit_of(trace, node)].is_out = true;
    return add_visit(trace, EVENT_IMPROVE, node, trace->current, distance);
}

uint32_t trace_push_root(struct trace *trace, uint32_t node, bool is_backward) {
    const uint32_t visit = add_visit(trace, EVENT_PUSH, node, NO_VISIT, 0);
    trace->visits[visit].is_backward = is_backward;
    return visit;
}

void trace_skip(struct trace *trace, const struct arc *arc) {
    note_sight(trace, arc->to);
    if (!trace->events)
        return;
    const struct graph *graph = trace->space->graph;
    const uint32_t parent = trace->visits[trace->current].parent;
    const bool is_way_back =
        parent != NO_VISIT && trace->visits[parent].node == arc->to &&
        (!graph || trace->way == EITHER_WAY || graph->edges[arc->edge].both_ways);
    add_event(trace, EVENT_SKIP, arc->to, is_way_back);
}

static void end_tick(struct trace *trace) {
    uint32_t *ends =
        grown(trace, trace->tick_ends, &trace->tick_room, trace->last_tick + 1, sizeof *ends);
    if (!ends)
        return;
    trace->tick_ends = ends;
    ends[++trace->last_tick] = trace->expanded;
}

/* A tick takes out one layer from a queue, and on a maze all that Dijkstra finds at one cost.
 * Otherwise it takes out one node. */
static bool starts_a_tick(const struct trace *trace, uint32_t visit) {
    const struct search *search = trace->search;
    const bool by_layers =
        search->frontier == FRONTIER_QUEUE ||
        (trace->space->map && search->frontier == FRONTIER_HEAP && !search->uses_estimate);
    const struct visit before = trace->visits[trace->current];
    return !by_layers || visit >= trace->first_of_tick ||
           trace->visits[visit].distance != before.distance ||
           trace->visits[visit].is_backward != before.is_backward;
}

static void record_pop(struct trace *trace, uint32_t visit) {
    uint32_t *pops = grown(trace, trace->pops, &trace->pop_room, trace->expanded, sizeof *pops);
    if (!pops)
        return;
    trace->pops = pops;
    pops[trace->expanded] = visit;
    if (!trace->events)
        return;
    if (trace->expanded == 0 || starts_a_tick(trace, visit)) {
        trace->first_of_tick = trace->visit_count;
        if (trace->expanded > 0)
            end_tick(trace);
    }
    trace->stays[visit].left = trace->event_count;
    add_event(trace, EVENT_POP, visit, false);
}

static uint32_t depth_of(const struct trace *trace, uint32_t visit, uint32_t root) {
    uint32_t depth = 0;
    for (; visit != root; visit = trace->visits[visit].parent)
        depth++;
    return depth;
}

/* The path goes down from `root` to the visit `down`, and then up from the visit `up`, to just
 * before `up_to`. */
static void set_path(struct trace *trace, uint32_t root, uint32_t down, uint32_t up,
                     uint32_t up_to) {
    const uint32_t middle = depth_of(trace, down, root);
    const uint32_t length = middle + depth_of(trace, up, up_to);
    uint32_t *path = trace->path = memory_array(length + 1, sizeof *path, trace->error);
    trace->has_failed |= !path;
    if (!path)
        return;
    for (uint32_t i = middle; i-- > 0; down = trace->visits[down].parent)
        path[i] = trace->visits[down].node;
    for (uint32_t i = middle; i < length; i++, up = trace->visits[up].parent)
        path[i] = trace->visits[up].node;
    trace->path_length = length;
    trace->finder = trace->current;
    if (trace->events)
        add_event(trace, EVENT_FOUND, trace->current, false);
}

void trace_arrive(struct trace *trace, uint32_t visit) {
    set_path(trace, NO_VISIT, visit, NO_VISIT, NO_VISIT);
}

void trace_meet(struct trace *trace, uint32_t other) {
    const struct visit *visits = trace->visits;
    const uint32_t own = trace->current;
    if (visits[own].is_backward != visits[other].is_backward) {
        set_path(trace, NO_VISIT, visits[own].is_backward ? other : own,
                 visits[own].is_backward ? own : other, NO_VISIT);
        return;
    }
    /* A parent is older than its child, so the younger of the two climbs until they are one. */
    uint32_t ways[] = {own, other};
    while (ways[0] != ways[1])
        ways[ways[1] > ways[0]] = visits[ways[ways[1] > ways[0]]].parent;
    set_path(trace, visits[ways[0]].parent, own, other, ways[0]);
}

bool trace_pop(struct trace *trace, uint32_t visit) {
    const struct space *space = trace->space;
    if (trace->has_failed || trace->sighted != NO_NODE)
        return false;
    if (trace->pops)
        record_pop(trace, visit);
    trace->current = visit;
    trace->visits[visit].is_out = true;
    trace->expanded++;
    trace->has_failed |= !progress_step(trace->progress, "Searching", trace->expanded,
                                        max_size(space->node_count, trace->expanded), trace->error);
    const bool is_goal = space_is_goal(space, trace->visits[visit].node) &&
                         !space->stops_at_sight && !trace->visits[visit].is_backward &&
                         !trace->search->picks_its_starts;
    if (is_goal)
        trace_arrive(trace, visit);
    return !is_goal && !trace->has_failed;
}

static void set_checkpoints(struct trace *trace) {
    trace->last_left = memory_array(trace->visit_count / CHECKPOINT_VISITS + 1,
                                    sizeof *trace->last_left, trace->error);
    trace->has_failed |= !trace->last_left;
    for (uint32_t visit = 0; !trace->has_failed && visit < trace->visit_count; visit++) {
        uint32_t *last = &trace->last_left[visit / CHECKPOINT_VISITS];
        *last = (uint32_t)max_size(*last, trace->stays[visit].left);
    }
}

static void conclude(struct trace *trace) {
    if (trace->sighted != NO_NODE) {
        trace_arrive(trace, trace->current);
        if (trace->path)
            trace->path[trace->path_length++] = trace->sighted;
    }
    for (uint32_t i = 1; i < trace->path_length && !trace->search->picks_its_starts; i++)
        trace->path_cost += trace->space->is_weighted
                                ? space_cost(trace->space, trace->path[i - 1], trace->path[i])
                                : 1;
    if (trace->events && trace->expanded > 0)
        end_tick(trace);
    if (trace->events)
        set_checkpoints(trace);
}

static bool begin(struct trace *trace, enum keeping keeping) {
    const struct space *space = trace->space;
    struct error *error = trace->error;
    const bool keeps_pops =
        keeping == KEEP_EVENTS || space->goal_count == 0 || trace->search->picks_its_starts;
    trace->latest = memory_array(space->node_count, sizeof *trace->latest, error);
    trace->visits = memory_array(trace->visit_room = 1, sizeof *trace->visits, error);
    trace->pops = keeps_pops ? memory_array(1, sizeof *trace->pops, error) : NULL;
    if (keeping == KEEP_EVENTS) {
        trace->events = memory_array(1, sizeof *trace->events, error);
        trace->tick_ends = memory_array(1, sizeof *trace->tick_ends, error);
        if (!trace->events || !trace->tick_ends)
            return false;
        /* With no goal to stop at, that is known beforehand. */
        if (space->map && space->goal_count == 0 &&
            map_cell_count(space->map) - map_count_walls(space->map) > TRACE_MAX_VISITS)
            return refuse_length(trace);
    }
    return trace->latest && trace->visits && (trace->pops || !keeps_pops);
}

bool trace_run(struct trace *trace, const struct search *search, struct space *space,
               enum keeping keeping, struct progress *progress, struct error *error) {
    *trace = (struct trace){.search = search,
                            .space = space,
                            .way = search->picks_its_starts && !search->goes_backwards ? EITHER_WAY
                                                                                       : FORWARDS,
                            .finder = NO_VISIT,
                            .sighted = NO_NODE,
                            .progress = progress,
                            .error = error};
    if (!begin(trace, keeping) ||
        !space_prepare(space, search->goes_backwards ? BACKWARDS : trace->way, error))
        return false;
    for (size_t i = 0; !search->picks_its_starts && i < space->start_count; i++)
        if (!trace_has_reached(trace, space->starts[i]))
            trace_push_root(trace, space->starts[i], false);
    search->run(trace);
    if (!trace->has_failed)
        conclude(trace);
    return !trace->has_failed;
}

void trace_finish(struct trace *trace) {
    free(trace->visits);
    free(trace->latest);
    free(trace->path);
    free(trace->pops);
    free(trace->events);
    free(trace->stays);
    free(trace->last_left);
    free(trace->tick_ends);
    *trace = (struct trace){0};
}
