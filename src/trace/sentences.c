/* The words for a line, a step and a node. None of them knows which algorithm it speaks of. */
#include "towerviz/trace/sentences.h"

#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NAMED = 3,
    MOST_NAMES_WIDTH = 40,
    MOST_TOLD_WIDTH = 110,
    MOST_EVENTS_READ = 1 << 18, /* of one tick, so that no frame takes long */
};

struct phrase count_of(size_t count, const char *noun) {
    return phrase_of("%zu %s%s", count, noun, plural(count));
}

struct phrase costs_with(double a, const char *between, double b) {
    if (strcmp(cost_text(a).text, cost_text(b).text) == 0)
        return phrase_of("%.10g%s%.10g", a, between, b);
    return phrase_of("%s%s%s", cost_text(a).text, between, cost_text(b).text);
}

static struct phrase name_of(const struct trace *trace, uint32_t node) {
    return node == NO_NODE ? phrase_of("-") : space_name(trace->space, node);
}

static const char *frontier_name(const struct trace *trace) {
    return trace->algorithm->containers[FRONTIER].name;
}

struct phrase step_value(struct step step, unsigned column, uint32_t node) {
    const struct trace *trace = step.trace;
    const struct column *declared = &trace->columns[column];
    const struct node_state state = step_node(step, node);
    const double value = state.values[column];
    if (declared->kind == SHOWS_ESTIMATE)
        return cost_text(space_estimate(trace->space, node));
    if (declared->kind == SHOWS_RANK && has_value(&state, DISTANCE))
        return cost_text(rank_at(trace, node, state.values[DISTANCE]));
    if (!has_value(&state, column))
        return phrase_of(column == DISTANCE ? "∞" : "-");
    if (declared->kind == HOLDS_CARRIED)
        return trace->space->carried(trace->space->lesson, node, value);
    if (declared->kind == HOLDS_NODE || declared->kind == HOLDS_LEADER)
        return name_of(trace,
                       declared->kind == HOLDS_NODE ? (uint32_t)value : step_group(step, &state));
    return declared->words ? phrase_of("%s", declared->words[(size_t)value]) : cost_text(value);
}

struct phrase describe_rank(const struct trace *trace, uint32_t node, double distance) {
    const struct phrase estimate = cost_text(rank_at(trace, node, 0));
    if (!uses_estimate(trace->algorithm))
        return phrase_of("%s %s", trace->columns[DISTANCE].heading, cost_text(distance).text);
    if (trace->algorithm->containers[FRONTIER].of_distance == 0)
        return phrase_of("estimate %s", estimate.text);
    return phrase_of("cost %s + estimate %s = %s", cost_text(distance).text, estimate.text,
                     cost_text(rank_at(trace, node, distance)).text);
}

const char *describe_first(const struct algorithm *algorithm) {
    const struct container *frontier = &algorithm->containers[FRONTIER];
    if (frontier->kind == HEAP && frontier->of_estimate > 0)
        return frontier->of_distance > 0 ? "the lowest in cost plus estimate"
                                         : "the lowest in estimate";
    if (frontier->kind == HEAP || frontier->kind == EDGES)
        return "the cheapest";
    return frontier->kind == QUEUE ? "the oldest" : "the newest";
}

/* `name` is what stands between a pattern's braces. */
static struct phrase fill_in(struct step step, struct span name, uint32_t x) {
    const struct trace *trace = step.trace;
    const struct span word = span_take_word(&name, "[");
    const char letter = (name.length > 1 ? name.start + 1 : word.start)[0];
    const struct variables now = letter == 'x' ? (struct variables){0} : step_variables(step);
    const uint32_t node = letter == 'x' ? x : letter == 'v' ? now.v : now.u;
    if (span_is(word, "node") || span_is(word, "edge"))
        return phrase_of("%s", letter == 'n' ? trace->space->nouns.node : trace->space->nouns.edge);
    if (span_is(word, "kind"))
        return phrase_of("%s", trace->algorithm->edge_kinds[trace->events[step.to - 1].which]);
    if (span_is(word, "pass") || span_is(word, "limit"))
        return phrase_of("%zu", count_up_to(trace->passes.nodes, trace->passes.count, step.to - 1) -
                                    (letter == 'l'));
    if (span_is(word, "end"))
        return trace_conclude(trace);
    if (span_is(word, "w") || node == NO_NODE)
        return node == NO_NODE ? phrase_of("?") : cost_text(now.cost);
    if (span_is(word, "d") && name.length == 0)
        return cost_text(cost_plus(step_node(step, node).values[DISTANCE], now.cost));
    if (span_is(word, "rank"))
        return describe_rank(trace, node, step_node(step, node).values[DISTANCE]);
    for (unsigned column = 0; name.length > 0 && column < trace->column_count; column++)
        if (span_is(word, trace->columns[column].name))
            return step_value(step, column, node);
    return name_of(trace, node);
}

struct phrase step_say(struct step step, const char *pattern, uint32_t node) {
    struct phrase text = {0};
    while (*pattern) {
        const size_t plain = strcspn(pattern, "{");
        phrase_add(&text, "%.*s", (int)plain, pattern);
        pattern += plain;
        const size_t length = strcspn(pattern, "}");
        if (*pattern)
            phrase_add(&text, "%s",
                       fill_in(step, (struct span){pattern + 1, length - 1}, node).text);
        pattern += *pattern ? length + 1 : 0;
    }
    return text;
}

struct phrase step_say_line(struct step step) {
    const struct trace_event *event = &step.trace->events[step.to - 1];
    const struct code_line *line = trace_line(step.trace, event->line);
    const bool has_failed = event->deed >= DEED_FOCUS && !event->which;
    const char *pattern = !line ? NULL : has_failed ? line->otherwise : line->says;
    return step_say(step, pattern ? pattern : "", event->node);
}

struct phrase step_label(struct step step, uint32_t node, bool is_short) {
    const struct algorithm *algorithm = step.trace->algorithm;
    const char *label =
        is_short && algorithm->short_label ? algorithm->short_label : algorithm->label;
    const struct node_state state = step_node(step, node);
    if (!label)
        return step_value(step, DISTANCE, node);
    for (unsigned column = 0; column < step.trace->column_count; column++)
        if (has_value(&state, column))
            return step_say(step, label, node);
    return step_say(step, algorithm->first_label ? algorithm->first_label : "", node);
}

struct phrase describe_conventions(const struct trace *trace) {
    static const char *const sides[] = {"up", "down", "left", "right"};
    static const char *const orders[] = {[FILE_ORDER] = "in the file's order",
                                         [NAME_ORDER] = "by name, as do equals",
                                         [REVERSE_ORDER] = "in reverse order",
                                         [ORDER_OF_SIDES] = ""};
    const struct conventions conventions = trace->space->conventions;
    const enum container_kind frontier = frontier_of(trace->algorithm);
    struct phrase text = {0};
    if (conventions.order != ANY_ORDER)
        phrase_add(&text, " %s go %s",
                   frontier == EDGES || frontier == NO_CONTAINER ? "Edges" : "Neighbours",
                   conventions.order == NAME_ORDER && frontier != HEAP ? "by name"
                                                                       : orders[conventions.order]);
    for (size_t i = 0; conventions.order == ORDER_OF_SIDES && i < DIRECTION_COUNT; i++)
        phrase_add(&text, "%s%s", i > 0 ? ", " : "", sides[conventions.sides[i]]);
    phrase_add(&text, "%s%s%s%s", text.length > 0 ? "." : "",
               trace->tests_at_push ? " The goal counts when it joins." : "",
               conventions.ignores_goal && trace->space->goals.count > 0 &&
                       !trace->algorithm->picks_its_starts
                   ? " It runs on past the goal."
                   : "",
               conventions.never_reopens && may_reopen(trace->algorithm)
                   ? " No node is taken twice."
                   : "");
    return text;
}

struct phrase describe_edge_order(const struct trace *trace) {
    const struct step pass = step_of_tick(trace, 1);
    struct phrase text = {0};
    if (frontier_of(trace->algorithm) == EDGES)
        return text;
    if (trace->space->is_regular)
        return phrase_of(
            "The edges go cell by cell in reading order, and from each up, down, left and right. ");
    for (const struct trace_event *event = trace->events + pass.from;
         event < trace->events + pass.to; event++)
        if (event->deed == DEED_ARC)
            phrase_add(&text, "%s%s→%s", text.length > 0 ? ", " : "The edges go in the order ",
                       space_name(trace->space, event->node).text,
                       space_name(trace->space, event->other).text);
    phrase_add(&text, text.length > 0 ? ". " : "");
    return text;
}

struct phrase describe_path(const struct trace *trace) {
    struct phrase text =
        phrase_of(" Its parents give a path of %s", count_of(trace->path.count - 1, "step").text);
    phrase_add(&text, trace->space->is_weighted ? ", which costs %s." : ".",
               cost_text(trace->path_cost).text);
    if (trace->space->is_weighted && !trace->algorithm->counts_costs)
        phrase_add(&text, " It may not be the cheapest.");
    return text;
}

struct phrase describe_reach(const struct trace *trace) {
    const struct space *space = trace->space;
    size_t unreached = space->size;
    if (seeks_goal(trace))
        return phrase_of("so there is no path to the goal.");
    for (uint32_t node = 0; node < space->node_count; node++)
        unreached -= is_set(trace, DISTANCE, node);
    if (unreached == 0)
        return phrase_of("and every %s has been reached.", space->nouns.node);
    return phrase_of("and %s %s unreachable.", count_of(unreached, space->nouns.node).text,
                     unreached == 1 ? "is" : "are");
}

struct phrase trace_conclude(const struct trace *trace) {
    const struct space *space = trace->space;
    const bool has_calls = frontier_of(trace->algorithm) == CALLS;
    if (trace->is_cut_off)
        return phrase_of("the search is cut off, with %zu still waiting.",
                         step_waiting(step_at_end(trace), FRONTIER, NULL, 0));
    if (trace->algorithm->conclude)
        return trace->algorithm->conclude(trace);
    if (trace->path.count > 0 && has_calls)
        return phrase_of("the goal is discovered.%s", describe_path(trace).text);
    if (trace->path.count > 0)
        return phrase_of("the goal %s the %s.%s",
                         !trace->tests_at_push &&
                                 space_is_goal(space, step_variables(step_at_end(trace)).u)
                             ? "leaves"
                             : "joins",
                         frontier_name(trace), describe_path(trace).text);
    const struct phrase over = has_calls ? phrase_of("the last call has returned")
                                         : phrase_of("the %s is empty", frontier_name(trace));
    return phrase_of("%s, %s", over.text, describe_reach(trace).text);
}

/* The moves of one kind within a step. */
struct group {
    uint32_t count;
    struct move first[MOST_NAMED];
};

/* Their names if those are few and short, and otherwise how many they are. */
static struct phrase name_group(const struct trace *trace, const struct group *group) {
    struct phrase names = {0};
    for (uint32_t i = 0; i < group->count && group->count <= MOST_NAMED; i++)
        phrase_add(&names, "%s%s", list_separator(i, group->count),
                   name_of(trace, group->first[i].node).text);
    /* In a list, the commas of cells would run together. */
    const bool is_clear =
        !(trace->space->is_regular || trace->space->is_puzzle) || group->count < MOST_NAMED;
    return names.length > 0 && is_clear && text_width(span_of(names.text)) <= MOST_NAMES_WIDTH
               ? names
               : count_of(group->count, trace->space->nouns.node);
}

static const char *verb_ending(const struct group *group) {
    return group->count == 1 ? "s" : "";
}

static void add_pushes(struct phrase *text, const struct trace *trace,
                       const struct group groups[]) {
    const struct group *pushed = &groups[MOVE_PUSH];
    const struct group *improved = &groups[MOVE_IMPROVE];
    const struct group *skipped = &groups[MOVE_SKIP];
    if (pushed->count == 0)
        phrase_add(text, ". Nothing joins it");
    else
        phrase_add(text, ". %s join%s it", name_group(trace, pushed).text, verb_ending(pushed));
    if (pushed->count > 0 && trace->algorithm->ticks == TICK_A_LAYER)
        phrase_add(
            text, " at distance %s",
            cost_text(trace_distance_at(trace, pushed->first[0].node, pushed->first[0].time)).text);
    if (improved->count > 0)
        phrase_add(text, ", and %s get%s %s", name_group(trace, improved).text,
                   verb_ending(improved),
                   trace->algorithm->counts_costs ? "cheaper" : "a new parent");
    else if (skipped->count > 0 && !trace->space->is_regular)
        phrase_add(text, ", and %s lead%s to a %s already seen",
                   count_of(skipped->count, trace->space->nouns.edge).text, verb_ending(skipped),
                   trace->space->nouns.node);
}

static struct phrase tell_moves(struct step step) {
    const struct trace *trace = step.trace;
    struct group groups[MOVE_MARK + 1] = {0};
    uint32_t new_root = NO_NODE;
    struct step rest = step;
    for (struct move move; step_take_move(&rest, &move);) {
        struct group *group = &groups[move.kind];
        if (step.from > 0 && move.kind == MOVE_PUSH && move.from == NO_NODE)
            new_root = move.node;
        else if (!move.is_way_back && group->count++ < MOST_NAMED)
            group->first[group->count - 1] = move;
    }
    const struct group *popped = &groups[MOVE_POP];
    if (popped->count == 0)
        return phrase_of("the %s starts with %s.", frontier_name(trace),
                         name_group(trace, &groups[MOVE_PUSH]).text);
    const struct move first = popped->first[0];
    struct phrase text = phrase_of("%s leave%s the %s", name_group(trace, popped).text,
                                   verb_ending(popped), frontier_name(trace));
    if (frontier_of(trace->algorithm) == HEAP)
        phrase_add(
            &text, " with %s",
            describe_rank(trace, first.node, trace_distance_at(trace, first.node, first.time))
                .text);
    if (trace->column_count > OWN_COLUMN && trace->columns[OWN_COLUMN].words)
        phrase_add(&text, " with the %s %s", trace->columns[OWN_COLUMN].name,
                   step_value(step, OWN_COLUMN, first.node).text);
    if (new_root != NO_NODE)
        phrase_add(&text, ", which is then empty. The search starts again at %s",
                   name_of(trace, new_root).text);
    else
        add_pushes(&text, trace, groups);
    phrase_add(&text, ".%s", trace->algorithm->remark ? trace->algorithm->remark : "");
    return text;
}

static bool is_told_by_lines(const struct trace *trace) {
    for (unsigned number = FIRST_LINE; number < MOST_LINES; number++)
        if (trace_line(trace, number) && trace_line(trace, number)->is_told)
            return true;
    return false;
}

static struct phrase tell_lines(struct step step) {
    struct phrase text = {0};
    for (uint32_t time = step.from; time < min_size(step.to, step.from + MOST_EVENTS_READ);
         time++) {
        const struct code_line *line = trace_line(step.trace, step.trace->events[time].line);
        if (!line || !line->is_told || !trace_stops_at(step.trace, time))
            continue;
        const struct phrase more = step_say_line((struct step){step.trace, time, time + 1});
        if (text.length > 0 && text.length + more.length > MOST_TOLD_WIDTH)
            return phrase_of("%s And so on.", text.text);
        if (more.length > 0)
            phrase_add(&text, "%s%s", text.length > 0 ? " " : "", more.text);
    }
    return text.length > 0 ? text
                           : phrase_of("nothing has changed%s.", step.from > 0 ? "" : " yet");
}

static bool is_whole_pass(struct step step) {
    const struct step tick = step_of_tick(step.trace, trace_ticks_by(step.trace, step.to));
    return step.trace->algorithm->pass && step.from > 0 && tick.from == step.from &&
           tick.to == step.to;
}

static struct phrase tell_pass(struct step step) {
    const struct trace *trace = step.trace;
    const uint32_t last = trace_steps_by(trace, step.to);
    struct phrase text = step_say(step, trace->algorithm->pass, NO_NODE);
    uint32_t done = trace_steps_by(trace, step.from);
    for (const char *comma = ""; done < last && text.length < MOST_TOLD_WIDTH; comma = ",") {
        const struct step each = step_numbered(trace, ++done);
        phrase_add(&text, "%s %s", comma,
                   step_say(each, trace->algorithm->in_pass, step_subject(each)).text);
    }
    phrase_add(&text, done < last ? " and %u more." : ".", last - done);
    return text;
}

/* Up to where the loops begin to end. */
static uint32_t last_change(struct step step) {
    uint32_t end = step.from + 1;
    while (end < step.to && step.trace->events[end].deed != DEED_FOCUS &&
           (step.trace->events[end].deed != DEED_LINE || end == step.from + 1))
        end++;
    return end;
}

struct phrase narrate_step(struct step step) {
    /* The last step of a spanning tree matters as much as any. */
    if (step_is_last(step) && step.from > 0 && step.from < step.to &&
        step.trace->algorithm->keeps_edges && frontier_of(step.trace->algorithm) != CALLS)
        return phrase_of("%s So %s",
                         tell_lines((struct step){step.trace, step.from, last_change(step)}).text,
                         trace_conclude(step.trace).text);
    if (step_is_last(step) && (step.from > 0 || step.trace->expanded == 0))
        return trace_conclude(step.trace);
    return phrase_of("%s%s",
                     (is_whole_pass(step)            ? tell_pass
                      : is_told_by_lines(step.trace) ? tell_lines
                                                     : tell_moves)(step)
                         .text,
                     step.from == 0 ? describe_conventions(step.trace).text : "");
}

static void add_origin(struct phrase *text, struct step step, uint32_t node,
                       const struct node_state *state) {
    const struct trace *trace = step.trace;
    const uint32_t parent = parent_in(state);
    const double distance = state->values[DISTANCE];
    if (parent == NO_NODE) {
        phrase_add(text, " is where the search starts.");
    } else if (!trace->algorithm->counts_costs) {
        phrase_add(text, " has distance %.0f, one more than %s, which reached it first.", distance,
                   name_of(trace, parent).text);
    } else {
        const uint32_t time = state->set_at[DISTANCE];
        const double before = trace_distance_at(trace, parent, time);
        const struct node_state earlier = step_node((struct step){trace, time, time}, node);
        phrase_add(text, " costs %s: %s to reach %s, and %s from there.", cost_text(distance).text,
                   cost_text(before).text, name_of(trace, parent).text,
                   cost_text(distance - before).text);
        if (has_value(&earlier, DISTANCE))
            phrase_add(text, " By way of %s it was %s.", name_of(trace, parent_in(&earlier)).text,
                       cost_text(earlier.values[DISTANCE]).text);
    }
}

static void add_wait(struct phrase *text, struct step step, uint32_t node,
                     const struct node_state *state) {
    const struct trace *trace = step.trace;
    const enum container_kind kind = frontier_of(trace->algorithm);
    const char *ahead = kind == HEAP    ? "that ranked no worse"
                        : kind == QUEUE ? "that joined earlier"
                                        : "that joined later";
    const double distance = state->values[DISTANCE];
    if (state->left != NO_TIME) {
        const uint32_t others =
            trace_steps_by(trace, state->left) - trace_steps_by(trace, state->joined);
        if (others > 0)
            phrase_add(text, " It waited for %u %s.", others, ahead);
    } else if (step_is_last(step)) {
        const uint32_t last = step_variables(step).u;
        phrase_add(text, " It was never expanded: the search ended first");
        if (kind == HEAP && trace->path.count > 0 && !trace->tests_at_push)
            phrase_add(text, ", at %s against its %s",
                       cost_text(rank_at(trace, last, get(trace, DISTANCE, last))).text,
                       cost_text(rank_at(trace, node, distance)).text);
        phrase_add(text, ".");
    } else if (kind == HEAP) {
        phrase_add(text, " It waits with %s.", describe_rank(trace, node, distance).text);
    } else {
        phrase_add(text, " It waits behind those %s.", ahead);
    }
}

/* The sentences of the lines that last set its values, in the order in which they ran. */
static struct phrase tell_writes(struct step step, struct node_state state) {
    struct phrase text = {0};
    qsort(state.set_at, COUNT_OF(state.set_at), sizeof *state.set_at, compare_uint32);
    for (size_t i = 0; i < COUNT_OF(state.set_at) && state.set_at[i] != NO_TIME; i++) {
        const struct phrase more = step_say_line((struct step){step.trace, 0, state.set_at[i] + 1});
        phrase_add(&text, "%s%s", text.length > 0 && more.length > 0 ? " " : "", more.text);
    }
    return text;
}

struct phrase explain_node(struct step step, uint32_t node) {
    const struct trace *trace = step.trace;
    const struct node_state state = step_node(step, node);
    struct phrase text = name_of(trace, node);
    if (!space_has_node(trace->space, node)) {
        phrase_add(&text, " is a wall.");
    } else if (step_is_last(step) && trace->is_cycle && trace->algorithm->promise == LEAST_COST) {
        phrase_add(&text, " has no least cost that is known, since there is a negative cycle.");
    } else if (is_told_by_lines(trace) && tell_writes(step, state).length > 0) {
        text = tell_writes(step, state);
    } else if (state.standing != UNSEEN) {
        add_origin(&text, step, node, &state);
        if (trace->column_count > OWN_COLUMN && trace->columns[OWN_COLUMN].words)
            phrase_add(&text, " Its %s is %s.", trace->columns[OWN_COLUMN].name,
                       step_value(step, OWN_COLUMN, node).text);
        add_wait(&text, step, node, &state);
    } else if (!step_is_last(step)) {
        phrase_add(&text,
                   " has not been reached yet: no neighbour that leads to it has been expanded.");
    } else {
        phrase_add(&text, " is never reached: %s.",
                   trace->path.count > 0 || trace->algorithm->other_way == BACKWARDS
                       ? "the search ended before it got there"
                       : "no path leads to it");
    }
    if (trace->algorithm->explain && space_has_node(trace->space, node))
        phrase_add(&text, "%s", trace->algorithm->explain(trace, node).text);
    return text;
}
