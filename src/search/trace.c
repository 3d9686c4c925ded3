#include "towerviz/search/trace.h"

#include "towerviz/base/memory.h"
#include "towerviz/search/replay.h"

#include <stdlib.h>
#include <string.h>

enum {
    POPS_BETWEEN_REPORTS = 1 << 12,
    MOST_RESERVED = 1 << 22, /* items of an array, before any is needed */
};

/* Makes room for one more item. Null on failure, which ends the search. */
static void *grown(struct trace *trace, void *items, size_t *room, size_t count, size_t size) {
    if (count < *room && !trace->has_failed)
        return items;
    void *moved =
        trace->has_failed ? NULL : memory_grow(items, room, count + 1, size, trace->error);
    trace->has_failed = !moved;
    return moved;
}

static bool refuse_length(struct trace *trace) {
    trace->has_failed = true;
    if (trace->most_visits > TRACE_MAX_VISITS)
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

static bool make_room_for_visit(struct trace *trace) {
    if (trace->visit_count >= trace->most_visits)
        return refuse_length(trace);
    struct visit *visits =
        grown(trace, trace->visits, &trace->visit_room, trace->visit_count, sizeof *visits);
    trace->visits = visits ? visits : trace->visits;
    trace->visit_room = min_size(trace->visit_room, trace->most_visits);
    trace->plain_visits = trace->watches_arcs ? 0 : (uint32_t)trace->visit_room;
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
    if (trace->visit_count >= trace->plain_visits && !make_room_for_visit(trace))
        return 0;
    if (trace->events)
        record_visit(trace, type, trace_visit_of(trace, node));
    if (trace->has_failed)
        return 0;
    const bool is_backward = parent != NO_VISIT && trace->current_is_backward;
    return trace_append(trace,
                        (struct visit){node & 0x3FFFFFFF, is_backward, false, parent, distance});
}

uint32_t trace_push_fully(struct trace *trace, uint32_t node, double distance) {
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

void trace_skip_fully(struct trace *trace, const struct arc *arc) {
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

bool trace_pop_fully(struct trace *trace, uint32_t visit) {
    const struct space *space = trace->space;
    if (trace->has_failed || trace->sighted != NO_NODE)
        return false;
    if (trace->pops)
        record_pop(trace, visit);
    trace_take_out(trace, visit);
    if (!trace->pops && !trace->watches_arcs)
        trace->plain_pops = trace->expanded + POPS_BETWEEN_REPORTS;
    trace->has_failed |= !progress_step(trace->progress, "Searching", trace->expanded,
                                        max_size(space->node_count, trace->expanded), trace->error);
    const bool is_goal = space_is_goal(space, trace->current_node) && !space->stops_at_sight &&
                         !trace->current_is_backward && !trace->search->picks_its_starts;
    if (is_goal)
        trace_arrive(trace, visit);
    return !is_goal && !trace->has_failed;
}

static void set_checkpoints(struct trace *trace) {
    trace->checkpoints = memory_array(trace->visit_count / CHECKPOINT_VISITS + 1,
                                      sizeof *trace->checkpoints, trace->error);
    trace->has_failed |= !trace->checkpoints;
    uint32_t replaced = 0;
    for (uint32_t visit = 0; !trace->has_failed && visit < trace->visit_count; visit++) {
        uint32_t *last = &trace->checkpoints[visit / CHECKPOINT_VISITS].last_left;
        *last = (uint32_t)max_size(*last, trace->stays[visit].left);
        replaced += trace_replaces(trace, visit);
        if ((visit + 1) % CHECKPOINT_VISITS == 0)
            trace->checkpoints[(visit + 1) / CHECKPOINT_VISITS].replaced = replaced;
    }
}

static void conclude(struct trace *trace) {
    if (trace->sighted != NO_NODE) {
        trace_arrive(trace, trace->current);
        if (trace->path)
            trace->path[trace->path_length++] = trace->sighted;
    }
    for (uint32_t i = 1; trace->path && i < trace->path_length && !trace->search->picks_its_starts;
         i++)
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
    /* Room that is never written takes no memory, while an array that moves leaves a hole. */
    const size_t likely = min_size(space->node_count, MOST_RESERVED);
    trace->watches_arcs = keeping == KEEP_EVENTS || space->stops_at_sight;
    trace->latest = memory_array(space->node_count, sizeof *trace->latest, error);
    trace->has_failed = !trace->latest;
    trace->visits = grown(trace, NULL, &trace->visit_room, likely, sizeof *trace->visits);
    if (keeps_pops)
        trace->pops = grown(trace, NULL, &trace->pop_room, likely, sizeof *trace->pops);
    if (keeping == KEEP_EVENTS) {
        trace->events = grown(trace, NULL, &trace->event_room, likely, sizeof *trace->events);
        trace->stays = grown(trace, NULL, &trace->stay_room, likely, sizeof *trace->stays);
        trace->tick_ends = grown(trace, NULL, &trace->tick_room, likely, sizeof *trace->tick_ends);
        if (trace->tick_ends)
            trace->tick_ends[0] = 0;
    } else if (!trace->watches_arcs && trace->search->skips_finished_cells && space->map &&
               !space->has_diagonals) {
        trace->unfinished = grown(trace, NULL, &(size_t){0}, space->node_count, 1);
        if (trace->unfinished)
            memcpy(trace->unfinished, space->costs, space->node_count);
    }
    return !trace->has_failed;
}

/* `trace` has its search, its limit, and where to report. */
static bool run(struct trace *trace, struct space *space, enum keeping keeping) {
    const struct search *search = trace->search;
    if (!begin(trace, keeping) ||
        !space_prepare(space, search->goes_backwards ? BACKWARDS : trace->way, trace->error))
        return false;
    for (size_t i = 0; !search->picks_its_starts && i < space->start_count; i++)
        if (!trace_has_reached(trace, space->starts[i]))
            trace_push_root(trace, space->starts[i], false);
    search->run(trace);
    free(trace->unfinished);
    trace->unfinished = NULL;
    if (!trace->has_failed)
        conclude(trace);
    return !trace->has_failed;
}

/* A maze with more floor than a trace can hold is searched without events first, which comes to
 * the limit several times sooner. With no goal to stop at, even that is needless. */
static bool fits(struct trace *trace, struct space *space) {
    if (!space->map || map_cell_count(space->map) - map_count_walls(space->map) <= TRACE_MAX_VISITS)
        return true;
    if (space->goal_count == 0 || trace->search->picks_its_starts)
        return refuse_length(trace);
    struct trace rehearsal = *trace;
    const bool ran = run(&rehearsal, space, KEEP_ANSWER);
    trace_finish(&rehearsal);
    return ran;
}

bool trace_run(struct trace *trace, const struct search *search, struct space *space,
               enum keeping keeping, struct progress *progress, struct error *error) {
    /* Reopening nodes can take exponential time, so even the answer alone has a limit. */
    const size_t arcs = space->graph ? 2 * space->graph->edge_count + 1
                                     : (size_t)space->node_count * MAZE_MOST_ARCS / 2;
    *trace = (struct trace){.search = search,
                            .space = space,
                            .way = search->picks_its_starts && !search->goes_backwards ? EITHER_WAY
                                                                                       : FORWARDS,
                            .finder = NO_VISIT,
                            .sighted = NO_NODE,
                            .most_visits = TRACE_MAX_VISITS + (keeping == KEEP_ANSWER ? arcs : 0),
                            .progress = progress,
                            .error = error};
    return (keeping == KEEP_ANSWER || fits(trace, space)) && run(trace, space, keeping);
}

void trace_finish(struct trace *trace) {
    free(trace->visits);
    free(trace->latest);
    free(trace->path);
    free(trace->pops);
    free(trace->events);
    free(trace->stays);
    free(trace->checkpoints);
    free(trace->tick_ends);
    *trace = (struct trace){0};
}
