/* Keeps written steps, takes them from a trace, prints them, and replays them as a trace. */
#include "towerviz/referee/steps.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"
#include "towerviz/trace/sentences.h"
#include "towerviz/trace/work.h"

#include <stdlib.h>
#include <string.h>

enum step_form step_form_of(const struct algorithm *algorithm) {
    /* A stack is always a mistake, and is written as the algorithm that it was meant to be. */
    const bool is_mistake = frontier_of(algorithm) == STACK && algorithm->like;
    const enum container_kind frontier = frontier_of(is_mistake ? algorithm->like : algorithm);
    if (frontier == CALLS || frontier == EDGES)
        return frontier == CALLS ? VISIT_A_LINE : EDGE_A_LINE;
    return frontier == NO_CONTAINER ? PASS_A_LINE : NODE_A_LINE;
}

bool has_times(const struct trace *trace) {
    return step_form_of(trace->algorithm) == VISIT_A_LINE && !trace->algorithm->pass;
}

void steps_finish(struct steps *steps) {
    free(steps->lines);
    free(steps->values);
    free(steps->order.nodes);
    *steps = (struct steps){0};
}

bool steps_add_line(struct steps *steps, uint32_t node, uint32_t other, struct error *error) {
    struct written_step *lines =
        memory_grow(steps->lines, &steps->capacity, steps->count + 1, sizeof *lines, error);
    if (lines) {
        steps->lines = lines;
        lines[steps->count++] =
            (struct written_step){node, other, {NAN, NAN}, .first = steps->value_count};
    }
    return lines != NULL;
}

static bool add_value(struct steps *steps, struct written_value value, struct error *error) {
    struct written_value *values = memory_grow(steps->values, &steps->value_capacity,
                                               steps->value_count + 1, sizeof value, error);
    if (values) {
        steps->values = values;
        values[steps->value_count++] = value;
        steps->lines[steps->count - 1].count++;
    }
    return values != NULL;
}

bool steps_set_value(struct steps *steps, uint32_t node, double value, struct error *error) {
    const struct written_step *line = &steps->lines[steps->count - 1];
    /* Only in a problem too large to judge is a line longer, and there a search would take long. */
    for (size_t i = line->first; i < steps->value_count && line->count <= STEPS_MOST_NODES; i++) {
        if (steps->values[i].node == node) {
            steps->values[i].value = value;
            return true;
        }
    }
    return add_value(steps, (struct written_value){node, value}, error);
}

bool steps_copy_line(struct steps *steps, const struct steps *from, size_t index,
                     struct error *error) {
    const struct written_step *line = &from->lines[index];
    bool copied = steps_add_line(steps, line->node, line->other, error);
    if (copied) {
        memcpy(steps->lines[steps->count - 1].own, line->own, sizeof line->own);
        steps->lines[steps->count - 1].slip = line->slip;
    }
    for (size_t i = 0; copied && i < line->count; i++)
        copied = add_value(steps, from->values[line->first + i], error);
    return copied;
}

void steps_truncate(struct steps *steps, size_t count) {
    if (count < steps->count) {
        steps->value_count = steps->lines[count].first;
        steps->count = count;
    }
}

size_t steps_find_line(const struct steps *steps, uint32_t node) {
    size_t index = 0;
    while (index < steps->count && steps->lines[index].node != node)
        index++;
    return index;
}

void steps_move_back(struct steps *steps, size_t index, size_t place) {
    const struct written_step line = steps->lines[index];
    memmove(&steps->lines[place + 1], &steps->lines[place], (index - place) * sizeof line);
    steps->lines[place] = line;
}

/* What is set while an arc is tried. A new start's value is nobody's step. */
static bool add_values_set(struct steps *steps, struct step step, struct error *error) {
    const unsigned column = written_column(step.trace->algorithm);
    bool added = true;
    bool is_on_arc = false;
    for (uint32_t time = step.from; added && time < step.to; time++) {
        const struct trace_event *event = &step.trace->events[time];
        if (event->deed == DEED_ARC || event->deed == DEED_FOCUS)
            is_on_arc = event->deed == DEED_ARC && event->which != ARC_TO_START;
        if (event->deed == DEED_SET && event->which == column &&
            (is_on_arc || step.trace->is_abridged))
            added = steps_set_value(steps, event->node, event->value, error);
    }
    return added;
}

static uint32_t end_of_pass(const struct trace *trace, uint32_t time) {
    for (size_t i = 0; i < trace->passes.count; i++)
        if (trace->passes.nodes[i] > time)
            return trace->passes.nodes[i];
    return trace->event_count;
}

/* The numbers in its table that the visit gives its node, at once or by the end of its pass. */
static void fill_own_values(struct written_step *line, struct step step) {
    const struct trace *trace = step.trace;
    const uint32_t end = end_of_pass(trace, step.from);
    const struct node_state states[] = {step_node(step, line->node),
                                        step_node((struct step){trace, end, end}, line->node)};
    size_t count = 0;
    for (unsigned column = 0; column < trace->column_count && count < OWN_VALUES; column++) {
        const struct node_state *state = &states[!has_value(&states[0], column)];
        if (trace->columns[column].heading && column != PARENT && has_value(state, column) &&
            state->set_at[column] >= step.from)
            line->own[count++] = state->values[column];
    }
}

size_t trace_count_lines(const struct trace *trace) {
    const enum step_form form = step_form_of(trace->algorithm);
    return form == EDGE_A_LINE   ? trace->mark_count
           : form == PASS_A_LINE ? trace->passes.count
                                 : trace->steps.count;
}

struct step step_of_line(const struct trace *trace, size_t number) {
    const enum step_form form = step_form_of(trace->algorithm);
    if (form != EDGE_A_LINE || number == 0)
        return (form == PASS_A_LINE ? step_of_tick : step_numbered)(
            trace, (uint32_t)min_size(number, UINT32_MAX - 1));
    uint32_t time = 0;
    for (size_t marks = 0; marks < number && time < trace->event_count; time++)
        marks += trace->events[time].deed == DEED_MARK;
    return step_numbered(trace, trace_steps_by(trace, time));
}

bool steps_of_trace(struct steps *steps, const struct trace *trace, struct error *error) {
    const enum step_form form = step_form_of(trace->algorithm);
    bool added = true;
    for (size_t i = 0; added && i < trace_count_lines(trace); i++) {
        const struct step step = step_of_line(trace, form == EDGE_A_LINE ? 0 : i + 1);
        const struct edge edge =
            form == EDGE_A_LINE ? trace->marks[i].edge
                                : (struct edge){form == PASS_A_LINE ? NO_NODE : step_subject(step),
                                                NO_NODE, .cost = NAN};
        if (!steps_add_line(steps, edge.from, edge.to, error))
            return false;
        steps->lines[steps->count - 1].own[0] = edge.cost;
        if (form == VISIT_A_LINE)
            fill_own_values(&steps->lines[steps->count - 1], step);
        else if (form != EDGE_A_LINE)
            added = add_values_set(steps, step, error);
    }
    return added;
}

struct phrase steps_line_head(const struct steps *steps, size_t index, const struct trace *model) {
    const struct written_step *line = &steps->lines[index];
    struct phrase text = line->node == NO_NODE ? phrase_of("pass %zu", index + 1)
                                               : space_name(model->space, line->node);
    if (line->other != NO_NODE)
        phrase_add(&text, " - %s", space_name(model->space, line->other).text);
    return text;
}

static struct phrase head_text(const struct steps *steps, size_t index, const struct trace *model) {
    const double *own = steps->lines[index].own;
    struct phrase text = phrase_of("%s:", steps_line_head(steps, index, model).text);
    for (size_t i = 0; i < OWN_VALUES && !isnan(own[i]); i++)
        phrase_add(&text, "%c%.10g", i > 0 ? '/' : ' ', own[i]);
    return text;
}

static struct phrase value_text(const struct written_value *value, bool is_first,
                                const struct space *space) {
    struct phrase text = phrase_of("%s %s",
                                   is_first            ? ""
                                   : space->is_regular ? ";"
                                                       : ",",
                                   space_name(space, value->node).text);
    if (!isnan(value->value))
        phrase_add(&text, " %.10g", value->value);
    return text;
}

struct phrase steps_line_text(const struct steps *steps, size_t index, const struct trace *model) {
    const struct written_step *line = &steps->lines[index];
    struct phrase text = head_text(steps, index, model);
    for (size_t i = 0; i < line->count; i++)
        phrase_add(&text, "%s",
                   value_text(&steps->values[line->first + i], i == 0, model->space).text);
    return text;
}

void steps_write(FILE *out, const struct steps *steps, const struct trace *model) {
    for (size_t index = 0; index < steps->count; index++) {
        const struct written_step *line = &steps->lines[index];
        text_print_safe(out, span_of(head_text(steps, index, model).text));
        for (size_t i = 0; i < line->count; i++)
            text_print_safe(
                out,
                span_of(value_text(&steps->values[line->first + i], i == 0, model->space).text));
        fputc('\n', out);
    }
}

static void add_names(struct phrase *text, const char *before, struct node_list nodes,
                      const struct space *space) {
    for (size_t i = 0; i < nodes.count; i++)
        phrase_add(text, "%s%s", i == 0 ? before : ", ", space_name(space, nodes.nodes[i]).text);
}

struct phrase steps_task(const struct trace *model) {
    const struct algorithm *algorithm = model->algorithm;
    const struct space *space = model->space;
    const bool is_queue = frontier_of(algorithm) == QUEUE;
    const bool restarts =
        is_queue && algorithm->picks_its_starts && written_column(algorithm) == DISTANCE;
    struct phrase text = restarts ? phrase_of("%s: run BFS", algorithm->title)
                                  : phrase_of("Run %s", algorithm->title);
    if (!algorithm->picks_its_starts ||
        (!space->start_is_assumed && step_form_of(algorithm) != EDGE_A_LINE &&
         written_column(algorithm) == DISTANCE))
        add_names(&text, " from ", space->starts, space);
    if (seeks_goal(model) && step_form_of(algorithm) != PASS_A_LINE) {
        add_names(&text, " until ", space->goals, space);
        phrase_add(&text, model->tests_at_push || algorithm->other_way == BACKWARDS ? " is reached"
                          : has_joiners(algorithm) ? " is taken out"
                                                   : " is discovered");
    } else {
        phrase_add(&text, " to the end");
    }
    if (restarts)
        phrase_add(&text,
                   ". Whenever the queue is empty, start again at 0 from a %s not yet reached%s",
                   space->nouns.node,
                   algorithm->like ? ". Give distances, not colours, and stop at an edge between "
                                     "two equal ones"
                                   : "");
    if (is_queue && written_column(algorithm) != DISTANCE && space->conventions.order != ANY_ORDER)
        phrase_add(&text, ", with a queue");
    phrase_add(&text, ".%s", describe_conventions(model).text);
    if (step_form_of(algorithm) == PASS_A_LINE)
        phrase_add(&text, " %sUse each new cost at once.", describe_edge_order(model).text);
    else if (space->conventions.order == ANY_ORDER)
        phrase_add(&text, algorithm->pass ? " Neighbours go as they are listed."
                                          : " Where there is a choice, any is right.");
    return text;
}

const char *steps_value_name(const struct trace *model) {
    const struct algorithm *algorithm = model->algorithm;
    if (written_column(algorithm) != DISTANCE || algorithm->keeps_edges)
        return algorithm->keeps_edges ? "key" : "count of edges in";
    return uses_estimate(algorithm)  ? "cost so far (g)"
           : algorithm->counts_costs ? "cost"
                                     : "distance";
}

struct phrase steps_how_to_write(const struct trace *model) {
    const struct algorithm *algorithm = model->algorithm;
    const char *node = model->space->nouns.node;
    switch (step_form_of(algorithm)) {
    case PASS_A_LINE:
        return phrase_of(
            "Write a line for each pass, with each cost that it changes: \"pass 1: X 7, Y 4\".");
    case EDGE_A_LINE:
        return phrase_of("Write a line for each edge that is taken, in order: \"X - Y: 4\".");
    case VISIT_A_LINE:
        return phrase_of(!has_times(model)
                             ? "Write a line for each visit to a %s, limit after limit, with its "
                               "depth: \"X: 2\"."
                             : "Write a line for each %s as it is discovered, with that time and "
                               "the time at which it finishes: \"X: 2/7\".%s",
                         node,
                         algorithm->other_way == BACKWARDS
                             ? " In the second pass, give its component's number instead."
                             : "");
    default:
        return phrase_of("Write a line for each %s that is taken out, with each %s that it sets: "
                         "\"X: Y 7, Z 4\".",
                         node, steps_value_name(model));
    }
}

struct script {
    const struct steps *steps;
    size_t count;
    const struct trace *model;
};

/* What is given before the first step. */
static void replay_start(struct trace *t, const struct trace *model) {
    for (uint32_t time = 0; time < step_numbered(model, 0).to; time++) {
        const struct trace_event *event = &model->events[time];
        if (event->deed == DEED_SET)
            set(t, NO_LINE, event->which, event->node, event->value);
        else if (event->deed == DEED_PUT && event->which == FRONTIER)
            put(t, NO_LINE, FRONTIER, event->node);
    }
}

/* A node whose call is open is shown as waiting. */
static void replay_visit(struct trace *t, const struct written_step *line, bool is_timed) {
    put(t, NO_LINE, FRONTIER, line->node);
    for (unsigned i = 0; is_timed && i < OWN_VALUES && !isnan(line->own[i]); i++)
        set(t, NO_LINE, OWN_COLUMN + i, line->node, line->own[i]);
    if (!is_timed || !isnan(line->own[1]))
        take_out_of_turn(t, NO_LINE, line->node);
}

static void replay_values(struct trace *t, const struct script *script,
                          const struct written_step *line) {
    const unsigned column = written_column(script->model->algorithm);
    if (line->node != NO_NODE && !is_waiting(t, line->node))
        put(t, NO_LINE, FRONTIER, line->node);
    if (line->node != NO_NODE)
        take_out_of_turn(t, NO_LINE, line->node);
    for (size_t i = 0; i < line->count; i++) {
        const struct written_value value = script->steps->values[line->first + i];
        if (!isnan(value.value))
            set(t, NO_LINE, column, value.node, value.value);
        if (column == DISTANCE && line->node != NO_NODE)
            set(t, NO_LINE, PARENT, value.node, line->node);
        if (line->node != NO_NODE && (column == DISTANCE || value.value == 0))
            put(t, NO_LINE, FRONTIER, value.node);
    }
}

static void replay(struct trace *t) {
    const struct script *script = work_context(t);
    const enum step_form form = step_form_of(script->model->algorithm);
    if (form != EDGE_A_LINE)
        replay_start(t, script->model);
    for (size_t i = 0; i < script->count; i++) {
        const struct written_step *line = &script->steps->lines[i];
        if (form == EDGE_A_LINE)
            mark_edge(
                t, NO_LINE, 0,
                (struct edge){line->node, line->other,
                              .cost = space_cost(t->space, line->node, line->other, EITHER_WAY)});
        else if (form == VISIT_A_LINE)
            replay_visit(t, line,
                         has_times(script->model) && !isnan(line->own[0]) &&
                             !is_set(t, OWN_COLUMN, line->node));
        else
            replay_values(t, script, line);
    }
}

bool steps_replay(struct trace *trace, struct algorithm *stand_in, const struct steps *steps,
                  size_t count, const struct trace *model, struct error *error) {
    const struct script script = {steps, count, model};
    *stand_in = *model->algorithm;
    stand_in->run = replay;
    stand_in->ticks = TICK_A_STEP;
    stand_in->summary = NULL;
    stand_in->like = NULL;
    stand_in->containers[OUTPUT].kind = NO_CONTAINER;
    /* Only a heap gives out any node that it is asked for. */
    if (has_joiners(stand_in) || frontier_of(stand_in) == CALLS)
        stand_in->containers[FRONTIER].kind = HEAP;
    return trace_run(trace, stand_in, model->space,
                     (struct run_options){EVERY_ARC, .context = &script}, error);
}
