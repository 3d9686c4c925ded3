/* Runs an algorithm, and keeps its events, its steps and its result. */
#include "working.h"

#include "towerviz/trace/tree.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_LINE_EVENTS = 1 << 21, /* from here on, EVERY_LINE records only the changes */
    MOST_RESERVED = 1 << 22,    /* items of an array, before any is needed */
    LEAST_EVENTS_A_NODE = 4,
    MOST_RECORDED_NODES = TRACE_MAX_EVENTS / LEAST_EVENTS_A_NODE,
    MOST_EXTRA_PUTS = 1 << 24, /* reopening nodes can take exponential time */
};

bool algorithm_can_run(const struct algorithm *algorithm, const struct space *space,
                       struct error *error) {
    if (algorithm->needs_goal && space->goals.count == 0)
        return error_set(error, "%s needs a goal; %s; or pass --to", algorithm->name,
                         space->type->goal_advice);
    if (algorithm->other_way == BACKWARDS && algorithm->needs_goal &&
        space->conventions.ignores_goal)
        return error_set(error, "%s starts from the goal too, so it cannot run on past it",
                         algorithm->name);
    if (space->has_negative_cost && algorithm->promise == LEAST_COST &&
        frontier_of(algorithm) == HEAP)
        return error_set(error,
                         "%s goes wrong on a negative weight; Bellman-Ford does not; use "
                         "--search bellman-ford",
                         algorithm->title);
    if (uses_estimate(algorithm) && !space->has_estimate)
        return error_set(error,
                         "%s has nothing to estimate from; give each node a line 'estimate NAME H' "
                         "or 'at NAME X Y'; or use --search dijkstra",
                         algorithm->name);
    return true;
}

void *work_grow(struct trace *t, void *items, size_t *room, size_t count, size_t size) {
    void *moved = count < *room ? items : memory_grow(items, room, count + 1, size, t->work->error);
    if (!items)
        memory_will_fill(moved, *room * size);
    work_goes_on(t, moved != NULL);
    return moved;
}

void *work_array(struct trace *t, size_t count, size_t item_size) {
    void **slot = t->work->arrays;
    while (*slot)
        slot++;
    work_goes_on(t, (*slot = memory_array(count, item_size, t->work->error)) != NULL);
    return *slot;
}

const void *work_context(const struct trace *t) {
    return t->work->options.context;
}

static bool refuse_length(struct error *error) {
    return error_set(error,
                     "the search is too long to record: the limit is %d events, which is about %d "
                     "million nodes; 'towerviz solve' has no such limit",
                     TRACE_MAX_EVENTS, MOST_RECORDED_NODES / 1000000);
}

static struct trace_event *add_event(struct trace *t, int line, enum deed deed, unsigned which,
                                     uint32_t node) {
    struct work *work = t->work;
    const bool is_step = deed == DEED_ARC && frontier_of(t->algorithm) == EDGES;
    t->is_abridged |= work->options.detail == EVERY_LINE && t->event_count >= MOST_LINE_EVENTS;
    if ((deed >= DEED_ARC && t->is_abridged && !is_step) ||
        (deed == DEED_LINE && work->options.detail != EVERY_LINE) || work->has_failed ||
        !work_goes_on(t, t->event_count < TRACE_MAX_EVENTS || refuse_length(work->error)))
        return NULL;
    struct trace_event *events =
        work_grow(t, t->events, &work->event_room, t->event_count, sizeof *events);
    if (!events)
        return NULL;
    t->events = events;
    events[t->event_count] = (struct trace_event){.node = node & TRACE_MAX_EVENTS,
                                                  .line = (unsigned)line & 0x3F,
                                                  .deed = deed & 7,
                                                  .which = which & 7};
    return &events[t->event_count++];
}

void record_deed(struct trace *t, int line, enum deed deed, unsigned which, uint32_t node,
                 double value) {
    struct trace_event *event = add_event(t, line, deed, which, node);
    if (!event || deed > DEED_TAKE)
        return;
    event->other = t->latest[node] & TRACE_MAX_EVENTS;
    t->latest[node] = t->event_count;
    event->value = value;
    if (deed == DEED_PUT) {
        event->put.left = NO_TIME;
        event->put.from = t->work->node;
    }
}

void record_arc(struct trace *t, int line, const struct arc *arc) {
    const uint32_t from = t->work->node;
    if (!arc) {
        record_deed(t, line, from == NO_NODE ? DEED_LINE : DEED_FOCUS, false, from, 0);
        struct guide *guide = t->work->options.guide;
        if (guide && guide->correct)
            guide->correct(guide, t);
        return;
    }
    const bool is_back =
        from != NO_NODE && get_node(t, PARENT, from) == arc->to &&
        frontier_of(t->algorithm) != NO_CONTAINER &&
        (t->work->way == EITHER_WAY || t->space->type->edge(t->space, from, *arc).both_ways);
    struct trace_event *event = add_event(t, line, DEED_ARC,
                                          from == NO_NODE ? ARC_TO_START
                                          : is_back       ? ARC_BACK_TO_PARENT
                                                          : ARC_ONWARDS,
                                          from == NO_NODE ? arc->to : from);
    if (event) {
        event->other = arc->to & TRACE_MAX_EVENTS;
        event->value = arc->cost;
    }
}

void clear(struct trace *t, unsigned column, uint32_t node) {
    if (t->is_recorded && is_set(t, column, node))
        record_deed(t, NO_LINE, DEED_SET, column, node, NAN);
    t->slots[node] &= ~(1U << column);
}

void clear_all(struct trace *t, const uint32_t *nodes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (unsigned column = 0; column < t->column_count; column++)
            clear(t, column, nodes[i]);
        t->slots[nodes[i]] = 0;
    }
    t->row_count = 0;
}

/* What the nodes of one tick share, besides that all were waiting when it began. */
static double layer_of(const struct trace *t, uint32_t node) {
    const bool has_side = t->column_count > OWN_COLUMN && t->columns[OWN_COLUMN].words;
    return has_side && get(t, OWN_COLUMN, node) > 0 ? -1 - get(t, DISTANCE, node)
                                                    : get(t, DISTANCE, node);
}

static bool begins_tick(struct trace *t, uint32_t node, uint32_t joined) {
    struct work *work = t->work;
    const enum tick_rule rule = t->algorithm->ticks;
    if (rule == TICK_A_PASS)
        return false;
    if (rule == TICK_A_STEP || (rule == TICK_A_LAYER_IF_REGULAR && !t->space->is_regular))
        return true;
    const double layer = layer_of(t, node);
    const bool is_same =
        t->ticks.count > 0 && joined < t->ticks.nodes[t->ticks.count - 1] && layer == work->layer;
    work->layer = layer;
    return !is_same;
}

static void report(struct trace *t) {
    struct work *work = t->work;
    work_goes_on(
        t, progress_step(work->options.progress, "Searching", t->expanded,
                         max_size(t->space->size, t->expanded), work->error) &&
               (work->put_count <= work->most_puts ||
                (work->most_puts == MOST_RECORDED_NODES
                     ? refuse_length(work->error)
                     : error_set(work->error,
                                 "%s comes back to the same nodes again and again, and is given up "
                                 "after %zu steps%s",
                                 t->algorithm->title, work->most_puts,
                                 uses_estimate(t->algorithm) ? "; an estimate may be far too high"
                                                             : ""))));
}

void note_step(struct trace *t, uint32_t node, uint32_t time, uint32_t joined) {
    struct work *work = t->work;
    struct visit *visits =
        t->visits ? work_grow(t, t->visits, &work->visit_room, t->expanded, sizeof *visits) : NULL;
    if (visits) {
        t->visits = visits;
        visits[t->expanded - 1] = (struct visit){node, get(t, DISTANCE, node)};
    }
    if (t->expanded % STEPS_BETWEEN_REPORTS == 0)
        report(t);
    if (!t->is_recorded)
        return;
    if (begins_tick(t, node, joined))
        work_append(t, &t->ticks, time);
    time = work->pass_time > 0 ? work->pass_time : time;
    work->pass_time = 0;
    if (work_append(t, &t->steps, time) && work->options.guide && work->options.guide->check)
        t->is_over |= !work->options.guide->check(work->options.guide, t);
}

void count_as_step(struct trace *t, uint32_t node) {
    count_step(t, node, t->work->arc_time, 0);
}

void begin_pass(struct trace *t, int line) {
    t->work->pass_time = t->event_count;
    if (t->is_recorded && work_append(t, &t->passes, t->event_count))
        work_append(t, &t->ticks, t->event_count);
    note(t, line);
}

void mark_edge(struct trace *t, int line, unsigned kind, struct edge edge) {
    struct marked_edge *marks =
        t->algorithm->keeps_edges
            ? work_grow(t, t->marks, &t->work->mark_room, t->mark_count, sizeof *marks)
            : NULL;
    if (marks) {
        t->marks = marks;
        marks[t->mark_count++] = (struct marked_edge){edge, kind};
    }
    struct trace_event *event =
        t->is_recorded ? add_event(t, line, DEED_MARK, kind, edge.from) : NULL;
    if (event) {
        event->other = edge.to & TRACE_MAX_EVENTS;
        event->value = edge.cost;
    }
}

/* The parents that a faulty search leaves may go round in a circle. */
void path_up_from(struct trace *t, uint32_t node, uint32_t top) {
    for (uint32_t count = 0; node != top && node != NO_NODE && count < t->space->node_count &&
                             work_append(t, &t->path, node);
         count++)
        node = get_node(t, PARENT, node);
}

void path_down_to(struct trace *t, uint32_t node, uint32_t top) {
    size_t first = t->path.count;
    path_up_from(t, node, top);
    for (size_t end = t->path.count; first + 1 < end; first++, end--) {
        const uint32_t kept = t->path.nodes[first];
        t->path.nodes[first] = t->path.nodes[end - 1];
        t->path.nodes[end - 1] = kept;
    }
}

void find_path(struct trace *t, int line) {
    const uint32_t *path = t->path.nodes;
    for (size_t i = 1; i < t->path.count && !t->is_cycle; i++)
        t->path_cost = cost_plus(
            t->path_cost,
            t->space->is_weighted ? space_cost(t->space, path[i - 1], path[i], FORWARDS) : 1);
    if (t->is_recorded)
        record_deed(t, line, DEED_FIND, true, 0, 0);
    t->is_over = true;
}

void find_cycle(struct trace *t, int line) {
    t->is_cycle = true;
    find_path(t, line);
}

/* So many steps up from any node lead into the circle. It is given from its first node on. */
bool find_cycle_of_parents(struct trace *t, int line, uint32_t node) {
    for (uint32_t steps = 0; steps < t->row_count && node != NO_NODE; steps++)
        node = get_node(t, PARENT, node);
    if (node == NO_NODE)
        return false;
    uint32_t first = node;
    for (uint32_t other = get_node(t, PARENT, node); other != node;
         other = get_node(t, PARENT, other))
        first = space_rank(t->space, other) < space_rank(t->space, first) ? other : first;
    work_append(t, &t->path, first);
    path_down_to(t, get_node(t, PARENT, first), first);
    find_cycle(t, line);
    return true;
}

/* Room that is never written takes no memory, while an array that moves leaves a hole. */
static bool begin(struct trace *t, struct space *space) {
    static const struct column steps[] = {STEP_COLUMNS, {0}};
    static const struct column costs[] = {
        {"dist", "cost", .kind = HOLDS_NUMBER}, {"parent", "parent", .kind = HOLDS_NODE}, {0}};
    const struct algorithm *algorithm = t->algorithm;
    struct work *work = t->work;
    const size_t likely = min_size(space->size, MOST_RESERVED);
    t->seeks_goal = looks_for_goal(algorithm, space);
    t->tests_at_push =
        t->seeks_goal && algorithm->may_test_at_push && space->conventions.tests_goal_at_push;
    t->columns = algorithm->columns ? algorithm->columns : algorithm->counts_costs ? costs : steps;
    while (t->columns[t->column_count].name &&
           (t->is_recorded || !t->columns[t->column_count].is_for_show))
        t->column_count++;
    t->values = memory_array(space->node_count, t->column_count * sizeof *t->values, work->error);
    t->slots = memory_array(space->node_count, sizeof *t->slots, work->error);
    if (!t->values || !t->slots || !space_prepare(space, algorithm->other_way, work->error))
        return false;
    memory_will_fill(t->values, (size_t)space->size * t->column_count * sizeof *t->values);
    if (frontier_of(algorithm) == CALLS)
        work->frames = work_grow(t, NULL, &work->frame_room, likely, sizeof *work->frames);
    struct node_list *items = &t->stores[FRONTIER].items;
    items->nodes = work_grow(t, NULL, &items->capacity, likely, sizeof *items->nodes);
    if (!t->seeks_goal && !space->is_regular && !algorithm->write_answer && !algorithm->pass &&
        !uses_estimate(algorithm))
        t->visits = work_grow(t, NULL, &work->visit_room, likely, sizeof *t->visits);
    if (!t->is_recorded)
        return !work->has_failed;
    t->events =
        work_grow(t, NULL, &work->event_room, LEAST_EVENTS_A_NODE * likely, sizeof *t->events);
    t->latest = memory_array(space->node_count, sizeof *t->latest, work->error);
    t->tree = memory_array(1, sizeof *t->tree, work->error);
    return t->events && t->latest && t->tree;
}

static bool index_puts(const struct trace *t, struct store *store, struct error *error) {
    store->last_left =
        memory_array(store->puts.count / BLOCK_OF_PUTS + 1, sizeof *store->last_left, error);
    for (size_t i = 0; store->last_left && i < store->puts.count; i++) {
        uint32_t *last = &store->last_left[i / BLOCK_OF_PUTS];
        *last = (uint32_t)max_size(*last, t->events[store->puts.nodes[i]].put.left);
    }
    return store->last_left != NULL;
}

static bool run(struct trace *trace, const struct algorithm *algorithm, struct space *space,
                struct work work) {
    struct error *error = work.error;
    *trace = (struct trace){algorithm, space, .work = &work,
                            .is_recorded = work.options.detail != ANSWER_ALONE};
    bool ran = algorithm_can_run(algorithm, space, error) && begin(trace, space);
    if (ran)
        algorithm->run(trace);
    ran &= !work.has_failed;
    for (size_t i = 0; i < CONTAINER_COUNT; i++) {
        ran = ran && (!trace->is_recorded || index_puts(trace, &trace->stores[i], error));
        free(trace->stores[i].heap);
    }
    for (size_t i = 0; i < MOST_WORK_ARRAYS; i++)
        free(work.arrays[i]);
    free(work.arranged);
    free(work.frames);
    trace->last_way = work.way;
    trace->work = NULL;
    return ran;
}

/* A space with more nodes than a trace can hold is searched without events first, which comes to
 * the limit several times sooner. */
bool trace_run(struct trace *trace, const struct algorithm *algorithm, struct space *space,
               struct run_options options, struct error *error) {
    const struct work work = {options, error, .most_puts = MOST_EXTRA_PUTS + space->most_arcs,
                              .node = NO_NODE};
    if (options.detail != ANSWER_ALONE && !options.guide && !options.context &&
        space->size > MOST_RECORDED_NODES) {
        struct work rehearsal = work;
        rehearsal.options.detail = ANSWER_ALONE;
        rehearsal.most_puts = MOST_RECORDED_NODES;
        const bool fits = run(trace, algorithm, space, rehearsal);
        trace_finish(trace);
        if (!fits)
            return false;
    }
    return run(trace, algorithm, space, work);
}

void trace_finish(struct trace *trace) {
    for (size_t i = 0; i < CONTAINER_COUNT; i++) {
        free(trace->stores[i].items.nodes);
        free(trace->stores[i].puts.nodes);
        free(trace->stores[i].leavings.nodes);
        free(trace->stores[i].last_left);
    }
    free(trace->marks);
    tree_free(trace->tree);
    free(trace->values);
    free(trace->slots);
    free(trace->path.nodes);
    free(trace->visits);
    free(trace->events);
    free(trace->latest);
    free(trace->steps.nodes);
    free(trace->ticks.nodes);
    free(trace->passes.nodes);
    *trace = (struct trace){0};
}
