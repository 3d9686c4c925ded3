/* Answers questions about a recorded trace. A node's events form a chain, from the latest back. */
#include "towerviz/trace/replay.h"

#include "working.h"

#include <math.h>

static struct step step_in(const struct trace *trace, const struct node_list *times,
                           uint32_t number) {
    number = (uint32_t)min_size(number, times->count);
    return (struct step){trace, number > 0 ? times->nodes[number - 1] : 0,
                         number < times->count ? times->nodes[number] : trace->event_count};
}

struct step step_numbered(const struct trace *trace, uint32_t number) {
    return step_in(trace, &trace->steps, number);
}

struct step step_of_tick(const struct trace *trace, uint32_t tick) {
    return step_in(trace, &trace->ticks, tick);
}

static uint32_t count_before(const struct node_list *times, uint32_t time) {
    return time > 0 ? (uint32_t)count_up_to(times->nodes, times->count, time - 1) : 0;
}

uint32_t trace_steps_by(const struct trace *trace, uint32_t time) {
    return count_before(&trace->steps, time);
}

uint32_t trace_ticks_by(const struct trace *trace, uint32_t time) {
    return count_before(&trace->ticks, time);
}

struct variables step_variables(struct step step) {
    const bool has_calls = frontier_of(step.trace->algorithm) == CALLS;
    for (uint32_t time = step.to; time-- > 0;) {
        const struct trace_event *event = &step.trace->events[time];
        if (event->deed == DEED_ARC || event->deed == DEED_MARK)
            return (struct variables){
                event->deed == DEED_ARC && event->which == ARC_TO_START ? NO_NODE : event->node,
                event->other, event->value};
        if (event->deed == DEED_FOCUS || event->deed == DEED_TAKE ||
            (event->deed == DEED_PUT && event->which == FRONTIER && has_calls))
            return (struct variables){event->node, NO_NODE, 0};
    }
    return (struct variables){NO_NODE, NO_NODE, 0};
}

uint32_t step_subject(struct step step) {
    static const enum deed deeds[] = {
        [NO_CONTAINER] = DEED_SET, [QUEUE] = DEED_TAKE, [STACK] = DEED_TAKE,
        [HEAP] = DEED_TAKE,        [CALLS] = DEED_PUT,  [EDGES] = DEED_ARC};
    const enum deed deed = deeds[frontier_of(step.trace->algorithm)];
    const struct trace_event *event = &step.trace->events[step.from];
    while (event->deed != deed || (deed != DEED_ARC && event->which != FRONTIER))
        event++;
    return event->node;
}

const struct code_line *trace_line(const struct trace *trace, unsigned number) {
    for (const struct algorithm *owner = trace->algorithm; owner; owner = owner->like) {
        const struct code_line *line = owner->lines ? &owner->lines[number] : NULL;
        const bool is_used[] = {[ALWAYS] = true,
                                [WITH_GOAL] = seeks_goal(trace),
                                [WITHOUT_GOAL] = !seeks_goal(trace),
                                [WITH_GOAL_AT_POP] = seeks_goal(trace) && !trace->tests_at_push,
                                [WITH_GOAL_AT_PUSH] = trace->tests_at_push,
                                [NEVER] = false};
        if (line && (line->code || line->use == NEVER))
            return is_used[line->use] && (!line->applies || line->applies(trace->space)) ? line
                                                                                         : NULL;
    }
    return NULL;
}

/* The end of a loop is one only if the line has words for it. */
bool trace_stops_at(const struct trace *trace, uint32_t time) {
    const struct trace_event *event = &trace->events[time];
    const struct code_line *line = trace_line(trace, event->line);
    return line && (event->deed < DEED_FOCUS || event->which || line->otherwise);
}

static void note_event(struct node_state *state, const struct trace_event *event, uint32_t time,
                       uint32_t now, unsigned *known) {
    const unsigned bit = event->deed == DEED_SET ? 1U << event->which : SLOT_IS_WAITING;
    if (*known & bit || event->deed == DEED_TAKE ||
        (event->deed == DEED_PUT && event->which != FRONTIER))
        return;
    *known |= bit;
    if (event->deed == DEED_PUT) {
        state->joined = time;
        state->left = event->put.left < now ? event->put.left : NO_TIME;
        state->standing = state->left == NO_TIME ? WAITING : FINISHED;
    } else if (isnan(event->value)) {
        *known |= SLOT_IS_WAITING; /* what came before the clearing is forgotten */
    } else {
        state->values[event->which] = event->value;
        state->set_at[event->which] = time;
    }
}

struct node_state step_node(struct step step, uint32_t node) {
    const struct trace *trace = step.trace;
    const unsigned all = ((1U << trace->column_count) - 1) | SLOT_IS_WAITING;
    struct node_state state = {.joined = NO_TIME, .left = NO_TIME};
    unsigned known = 0;
    for (size_t i = 0; i < MOST_COLUMNS_DECLARED; i++) {
        state.values[i] = NAN;
        state.set_at[i] = NO_TIME;
    }
    for (uint32_t next = trace->latest[node]; next > 0 && known != all;
         next = trace->events[next - 1].other)
        if (next <= step.to)
            note_event(&state, &trace->events[next - 1], next - 1, step.to, &known);
    const enum container_kind frontier = frontier_of(trace->algorithm);
    if (known != 0 && (frontier == NO_CONTAINER || frontier == EDGES))
        state.standing = FINISHED;
    return state;
}

uint32_t step_group(struct step step, const struct node_state *state) {
    for (unsigned column = OWN_COLUMN; column < step.trace->column_count; column++) {
        const enum column_kind kind = step.trace->columns[column].kind;
        if ((kind != HOLDS_GROUP && kind != HOLDS_LEADER) || !has_value(state, column))
            continue;
        uint32_t group = (uint32_t)state->values[column];
        for (uint32_t last = NO_NODE; kind == HOLDS_LEADER && group != last;)
            group = (uint32_t)step_node(step, last = group).values[column];
        return group;
    }
    return NO_NODE;
}

double trace_distance_at(const struct trace *trace, uint32_t node, uint32_t time) {
    return step_node((struct step){trace, time, time + 1}, node).values[DISTANCE];
}

static uint32_t left_at(const struct trace *trace, const struct store *store, size_t index) {
    return trace->events[store->puts.nodes[index]].put.left;
}

/* Goes from a put in either direction, and passes over whole blocks that have left. */
static size_t find_waiting(struct step step, const struct store *store, size_t index, size_t end,
                           bool goes_back) {
    while (index < end) {
        if (store->last_left[index / BLOCK_OF_PUTS] < step.to)
            index +=
                goes_back ? -(index % BLOCK_OF_PUTS) : BLOCK_OF_PUTS - 1 - index % BLOCK_OF_PUTS;
        else if (left_at(step.trace, store, index) >= step.to)
            return index;
        index += goes_back ? SIZE_MAX : 1;
    }
    return SIZE_MAX;
}

size_t step_next_waiting(struct step step, size_t index) {
    const struct store *store = &step.trace->stores[FRONTIER];
    return find_waiting(step, store, index, count_before(&store->puts, step.to), false);
}

static struct waiting waiting_of(const struct trace *trace, uint32_t time, bool is_heap) {
    const struct trace_event *event = &trace->events[time];
    struct waiting item = {event->node, .joined = time};
    while (is_heap && (event->deed != DEED_SET || event->which != DISTANCE))
        event = &trace->events[event->other - 1];
    if (is_heap) {
        item.rank = rank_at(trace, item.node, event->value);
        item.estimate = rank_at(trace, item.node, 0);
        item.tie = tie_in_heap(trace, item.node);
    }
    return item;
}

static bool leaves_before(struct waiting a, struct waiting b) {
    return a.rank != b.rank ? a.rank < b.rank : a.tie < b.tie;
}

size_t step_waiting(struct step step, unsigned container, struct waiting *items, size_t room) {
    const struct store *store = &step.trace->stores[container];
    const enum container_kind kind = step.trace->algorithm->containers[container].kind;
    const bool goes_back = kind == STACK || kind == CALLS;
    const size_t end = count_before(&store->puts, step.to);
    size_t kept = 0;
    for (size_t index = goes_back ? end - 1 : 0;
         (kept < room || (kind == HEAP && room > 0)) &&
         (index = find_waiting(step, store, index, end, goes_back)) != SIZE_MAX;
         index += goes_back ? SIZE_MAX : 1) {
        const struct waiting item = waiting_of(step.trace, store->puts.nodes[index], kind == HEAP);
        if (kept == room && !leaves_before(item, items[kept - 1]))
            continue;
        size_t place = kept == room ? kept - 1 : kept++;
        for (; place > 0 && leaves_before(item, items[place - 1]); place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
    return end - count_before(&store->leavings, step.to);
}

/* The first event after `time` that is none of these deeds, or the step's end. */
static uint32_t pass_over(struct step step, uint32_t time, unsigned deeds) {
    while (++time < step.to && deeds >> step.trace->events[time].deed & 1)
        continue;
    return time;
}

/* An arc is skipped if nothing is set before the loop goes on. */
static bool is_skipped(struct step step, uint32_t time) {
    const struct step whole = {step.trace, 0, step.trace->event_count};
    const uint32_t next = pass_over(whole, time, 1U << DEED_LINE | 1U << DEED_MARK);
    return step.trace->events[time].which != ARC_TO_START && next <= step.to &&
           (next == whole.to || step.trace->events[next].deed > DEED_PUT);
}

/* Without a frontier, or where a node keeps its place in it, a new parent is all that shows. */
static bool arrives_by_parent(const struct trace *trace, uint32_t time) {
    const struct step whole = {trace, 0, trace->event_count};
    const struct trace_event *event = &trace->events[time];
    if (event->which != PARENT || isnan(event->value))
        return false;
    const uint32_t next =
        pass_over(whole, time, 1U << DEED_LINE | 1U << DEED_MARK | 1U << DEED_SET);
    return next == whole.to || trace->events[next].deed != DEED_PUT ||
           trace->events[next].node != event->node;
}

static bool improves(const struct trace *trace, const struct trace_event *event) {
    if (event->deed == DEED_PUT && frontier_of(trace->algorithm) != HEAP)
        return false;
    for (uint32_t next = event->other; next > 0; next = trace->events[next - 1].other)
        if (trace->events[next - 1].deed == event->deed &&
            trace->events[next - 1].which == event->which)
            return true;
    return false;
}

static bool read_move(struct step step, uint32_t time, struct move *move) {
    const struct trace *trace = step.trace;
    const struct trace_event *event = &trace->events[time];
    *move = (struct move){MOVE_POP, event->node, NO_NODE, .time = time};
    switch (event->deed) {
    case DEED_SET:
    case DEED_PUT:
        if (event->deed == DEED_PUT ? event->which != FRONTIER : !arrives_by_parent(trace, time))
            return false;
        move->kind = improves(trace, event) ? MOVE_IMPROVE : MOVE_PUSH;
        move->from = event->deed == DEED_PUT ? event->put.from : (uint32_t)event->value;
        return true;
    case DEED_TAKE:
        move->from = trace->events[(uint32_t)event->value].put.from;
        return event->which == FRONTIER;
    case DEED_FIND:
        move->kind = MOVE_FOUND;
        return true;
    case DEED_MARK:
    case DEED_ARC:
        *move = (struct move){event->deed == DEED_MARK ? MOVE_MARK : MOVE_SKIP, event->other,
                              event->node, time,
                              event->deed == DEED_ARC && event->which == ARC_BACK_TO_PARENT};
        return event->deed == DEED_MARK || is_skipped(step, time);
    default:
        return false;
    }
}

bool step_take_move(struct step *step, struct move *move) {
    while (step->from < step->to)
        if (read_move(*step, step->from++, move))
            return true;
    return false;
}

enum standing step_arrival(struct step step, uint32_t time) {
    const struct trace_event *event = &step.trace->events[time];
    if (time >= step.to)
        return UNSEEN;
    if (event->deed == DEED_SET) {
        const struct node_state state = step_node(step, event->node);
        return state.set_at[PARENT] == time ? state.standing : REPLACED;
    }
    if (event->put.left >= step.to)
        return WAITING;
    return step.trace->events[event->put.left].deed == DEED_TAKE ? FINISHED : REPLACED;
}

const char *move_name(const struct trace *trace, struct move move) {
    static const char *const names[] = {[MOVE_PUSH] = "push",
                                        [MOVE_POP] = "pop",
                                        [MOVE_IMPROVE] = "improve",
                                        [MOVE_SKIP] = "skip",
                                        [MOVE_FOUND] = "found"};
    return move.kind == MOVE_MARK ? trace->algorithm->edge_kinds[trace->events[move.time].which]
                                  : names[move.kind];
}
