/* A student's Python program, with her source, her variables, and her frontier on the figure. A
 * position is the lines from one pop up to the next. */
#include "towerviz/base/memory.h"
#include "towerviz/modes/traced.h"
#include "towerviz/referee/followed.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/trace/work.h"

#include <stdlib.h>

enum {
    TO_FAULT = ACTION_OF_MODE,
    MOST_VARIABLES = 40,
    MOST_SOURCE_LINES = 400, /* that are listed round the one that runs */
    SHORT_VALUE = 14,
    LEAST_SOURCE_ROWS = 5,
    ROWS_UNDER_SOURCE = 10,
};

struct node_facts {
    uint32_t waiting; /* so many of its items */
    bool was_taken, is_marked;
    struct span value;
};

/* How things stand after some line of the record. */
struct state {
    size_t end;
    struct node_facts *nodes;
    struct node_list puts; /* each item's line of the record, or NO_NODE once it has left */
    size_t waiting;
    uint32_t current;
    size_t variables[MOST_VARIABLES]; /* the line of the record that last set each */
    size_t variable_count;
    size_t begun; /* where the program's last line begins in the record */
};

struct follow_mode {
    struct mode mode;
    char *record;
    struct followed_run run;
    struct node_list ends;   /* in the record, of each line of the program that has run */
    struct node_list firsts; /* among those, of each position, and last their count */
    uint32_t fault_position;
    struct state state;
    struct overlay *overlays;
};

static uint32_t node_named(const struct follow_mode *self, struct span name) {
    const struct space *space = self->mode.problem->space;
    uint32_t node = NO_NODE;
    return space->type->find(space, name, false, &node) == LOOKUP_FOUND ? node : NO_NODE;
}

static void change_variable(struct state *state, const struct record_line *lines) {
    const struct record_line *line = &lines[state->end];
    size_t at = 0;
    while (at < state->variable_count && !span_equals(lines[state->variables[at]].name, line->name))
        at++;
    if (line->verb == VERB_SET && at < MOST_VARIABLES) {
        state->variables[at] = state->end;
        state->variable_count += at == state->variable_count;
    } else if (line->verb == VERB_UNSET && at < state->variable_count) {
        for (state->variable_count--; at < state->variable_count; at++)
            state->variables[at] = state->variables[at + 1];
    }
}

static void take_item(struct follow_mode *self, struct span operand) {
    struct state *state = &self->state;
    uint64_t number = 0;
    if (!span_to_number(operand, &number) || number >= state->puts.count ||
        state->puts.nodes[number] == NO_NODE)
        return;
    const uint32_t node = node_named(self, self->run.lines[state->puts.nodes[number]].name);
    state->puts.nodes[number] = NO_NODE;
    state->waiting--;
    if (node != NO_NODE) {
        state->nodes[node].waiting--;
        state->nodes[node].was_taken = true;
    }
}

static void apply_line(struct follow_mode *self) {
    struct state *state = &self->state;
    const struct record_line *line = &self->run.lines[state->end];
    const uint32_t node = line->verb >= VERB_PUT ? node_named(self, line->name) : NO_NODE;
    struct node_facts *facts = node == NO_NODE ? &(struct node_facts){0} : &state->nodes[node];
    if (line->verb == VERB_LINE) {
        state->begun = state->end;
    } else if (line->verb == VERB_SET || line->verb == VERB_UNSET) {
        change_variable(state, self->run.lines);
    } else if (line->verb == VERB_PUT &&
               node_list_add(&state->puts, (uint32_t)state->end, &(struct error){0})) {
        facts->waiting++;
        state->waiting++;
    } else if (line->verb == VERB_TAKE) {
        take_item(self, line->operand);
    } else if (line->verb == VERB_STEP) {
        state->current = node;
    } else if (line->verb == VERB_UNMARK && line->name.length == 0) {
        for (uint32_t i = 0; i < self->mode.problem->space->node_count; i++)
            state->nodes[i] = (struct node_facts){.waiting = state->nodes[i].waiting};
    } else if (line->verb == VERB_MARK || line->verb == VERB_UNMARK) {
        facts->is_marked = line->verb == VERB_MARK;
        facts->value = line->text;
    }
}

static uint32_t count_lines(struct mode *mode) {
    const uint32_t *firsts = ((struct follow_mode *)mode)->firsts.nodes + mode->position;
    return (uint32_t)max_size(firsts[1] - firsts[0], 1);
}

/* To go back, it starts afresh. */
static const struct state *state_shown(struct follow_mode *self) {
    struct state *state = &self->state;
    const uint32_t *firsts = self->firsts.nodes + self->mode.position;
    const size_t count =
        self->mode.line > 0 ? min_size(firsts[0] + self->mode.line, firsts[1]) : firsts[1];
    const size_t end = count > 0 ? self->ends.nodes[count - 1] : 0;
    if (end < state->end || state->end == 0) {
        *state = (struct state){.nodes = state->nodes, .puts = state->puts, .current = NO_NODE};
        state->puts.count = 0;
        for (uint32_t i = 0; i < self->mode.problem->space->node_count; i++)
            state->nodes[i] = (struct node_facts){0};
    }
    for (; state->end < end; state->end++)
        apply_line(self);
    return state;
}

static bool is_at_fault(const struct follow_mode *self) {
    return self->run.fault.name && self->state.end == self->run.fault_end;
}

static bool is_at_end(const struct follow_mode *self) {
    return self->ends.count == 0 || self->state.end == self->ends.nodes[self->ends.count - 1];
}

static void set_values(struct trace *t) {
    const struct state *state = work_context(t);
    double value = 0;
    for (uint32_t node = 0; node < t->space->node_count; node++)
        if (state->nodes[node].value.length > 0 && span_to_real(state->nodes[node].value, &value))
            set(t, NO_LINE, DISTANCE, node, value);
}

static struct tile tile_of(const struct follow_mode *self, uint32_t node, struct scene *scene) {
    const struct space *space = self->mode.problem->space;
    const struct node_facts *facts = &self->state.nodes[node];
    const bool waits = facts->waiting > 0;
    struct tile tile = {.outline = node == self->state.current ? OUTLINE_CURSOR : OUTLINE_NONE};
    if (is_at_fault(self) && node == self->run.fault.node)
        tile.outline = self->run.fault.is_left_out ? OUTLINE_MISSED : OUTLINE_WRONG;
    if (!waits && !facts->was_taken && !facts->is_marked)
        return tile;
    tile.style = waits ? diagram_style(ROLE_FRONTIER, GOLD) : diagram_style(ROLE_TERRITORY, TEAL);
    if (space_is_start(space, node) || space_is_goal(space, node))
        return tile;
    tile.badge = waits ? BADGE_FRESH : BADGE_NONE;
    tile.label = facts->value.length > 0 ? scene_keep(scene, facts->value) : waits ? "o" : "x";
    return tile;
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    static const struct algorithm her_values = {
        "values", "", .run = set_values, {A_QUEUE}, .label = "{dist[x]}"};
    struct follow_mode *self = (struct follow_mode *)mode;
    const struct state *state = state_shown(self);
    struct space *space = mode->problem->space;
    struct trace values;
    const bool ran =
        trace_run(&values, &her_values, space, (struct run_options){EVERY_ARC, .context = state},
                  &(struct error){0});
    struct frame frame = frame_of(mode->problem, step_at_end(&values));
    frame.overlays = self->overlays;
    for (uint32_t node = 0; node < space->node_count; node++) {
        const struct tile tile = tile_of(self, node, scene);
        if (tile.style.role != ROLE_PLAIN || tile.outline != OUTLINE_NONE)
            self->overlays[frame.overlay_count++] = (struct overlay){node, tile};
    }
    if (ran)
        subject_of(mode->problem)->draw(frame, view, scene);
    trace_finish(&values);
}

static struct phrase text_of(struct span span) {
    return phrase_of("%.*s", SPAN_ARGUMENTS(span));
}

static void add_source(const struct follow_mode *self, int rows, struct panels *panels) {
    const size_t count = self->run.source_count;
    const size_t lit = followed_line_before(&self->run, self->state.end);
    const size_t first = count > MOST_SOURCE_LINES ? lit - min_size(lit, MOST_SOURCE_LINES / 2) : 0;
    panels_add(panels, (struct panel){PANEL_CODE, .rows = min_int(rows, (int)count),
                                      .focus = max_size(lit, 1) - 1 - first});
    for (size_t i = first; i < min_size(count, first + MOST_SOURCE_LINES); i++)
        panels_add_text(panels, style_of(i + 1 == lit ? ROLE_SELECTED : ROLE_PLAIN),
                        phrase_of("%*zu %.*s", digit_count((uint32_t)count), i + 1,
                                  SPAN_ARGUMENTS(self->run.lines[i].operand))
                            .text);
}

/* Numbers share a row, and what the last line changed stands out. */
static void add_variables(const struct follow_mode *self, struct panels *panels) {
    const struct state *state = &self->state;
    panels_add(panels, (struct panel){PANEL_FACTS, .rank = 2});
    for (int is_long = 0; is_long <= 1; is_long++) {
        for (size_t i = 0; i < state->variable_count; i++) {
            const struct record_line *line = &self->run.lines[state->variables[i]];
            const bool is_fresh = state->variables[i] > state->begun;
            if ((line->text.length > SHORT_VALUE) == is_long)
                panels_add_cell(
                    panels,
                    (struct panel_cell){text_of(line->text).text,
                                        is_fresh ? style_bold(ROLE_FRESH) : style_of(ROLE_PLAIN),
                                        phrase_of("%.*s =", SPAN_ARGUMENTS(line->name)).text,
                                        .starts_row = is_long});
        }
    }
}

static void add_frontier(const struct follow_mode *self, struct panels *panels) {
    const struct state *state = &self->state;
    const struct phrase heading =
        phrase_of("%.*s: %zu", SPAN_ARGUMENTS(self->run.facts[VERB_FRONTIER]), state->waiting);
    const struct panel *list = panels_add(
        panels, (struct panel){PANEL_LIST, 1, heading.text, .rows = 3, .total = state->waiting});
    for (size_t i = 0; i < state->puts.count && list->count < PANEL_MOST_ITEMS; i++)
        if (state->puts.nodes[i] != NO_NODE)
            panels_add_text(panels, diagram_style(ROLE_FRONTIER, GOLD),
                            text_of(self->run.lines[state->puts.nodes[i]].text).text);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    struct follow_mode *self = (struct follow_mode *)mode;
    const struct followed_run *run = &self->run;
    state_shown(self);
    add_source(self, max_int(view->pane.height - ROWS_UNDER_SOURCE, LEAST_SOURCE_ROWS), panels);
    if (!run->facts[VERB_FRONTIER].start ||
        (is_at_end(self) && run->fault.name && run->facts[VERB_FAILURE].start))
        panels_add_prose(panels, 1, ROLE_ACCENT, followed_conclusion(run).text);
    if (run->facts[VERB_FRONTIER].start)
        add_frontier(self, panels);
    add_variables(self, panels);
}

static struct phrase describe_moves(const struct follow_mode *self, size_t number) {
    const struct mode *mode = &self->mode;
    const struct followed_run *run = &self->run;
    const struct state *state = &self->state;
    const uint32_t first = self->firsts.nodes[mode->position];
    struct phrase text = mode->line > 0 ? phrase_of("Line %zu", number)
                                        : phrase_of("Step %u: the program", mode->position);
    const char *joint = " ";
    for (size_t i = mode->line > 0 ? state->begun
                    : first > 0    ? self->ends.nodes[first - 1]
                                   : 0;
         i < state->end; i++) {
        const struct record_line *line = &run->lines[i];
        const bool is_told = line->verb == VERB_PUT || line->verb == VERB_STEP ||
                             (line->verb == VERB_MARK && (mode->line > 0 || !run->is_judged));
        if (is_told)
            phrase_add(&text, "%s%s %.*s", joint,
                       line->verb == VERB_PUT    ? "puts in"
                       : line->verb == VERB_STEP ? "takes"
                                                 : "marks",
                       SPAN_ARGUMENTS(line->name));
        joint = is_told ? ", " : joint;
    }
    phrase_add(&text, *joint != ' ' ? "." : mode->line > 0 ? " has run." : " has run up to here.");
    return text;
}

static struct phrase narrate(struct mode *mode) {
    struct follow_mode *self = (struct follow_mode *)mode;
    const struct followed_run *run = &self->run;
    const struct state *state = state_shown(self);
    const size_t number = followed_line_before(run, state->end);
    if (is_at_fault(self) && !(is_at_end(self) && run->facts[VERB_FAILURE].start))
        return followed_conclusion(run);
    if (is_at_end(self) && run->facts[VERB_FAILURE].start)
        return phrase_of("Line %zu: %.*s", number, SPAN_ARGUMENTS(run->facts[VERB_FAILURE]));
    if (is_at_end(self))
        return phrase_of("%s %.*s",
                         run->facts[VERB_FRONTIER].start ? followed_conclusion(run).text
                         : run->facts[VERB_CUT].start    ? "It was followed up to here."
                                                         : "The program has ended.",
                         SPAN_ARGUMENTS(run->facts[VERB_ANSWER]));
    return describe_moves(self, number);
}

/* A position begins at each pop, or without a frontier at each mark. The fault ends one, and also
 * the whole timeline unless the program fails later. */
static bool divide(struct follow_mode *self, struct error *error) {
    const struct followed_run *run = &self->run;
    const size_t count =
        run->fault.name && !run->facts[VERB_FAILURE].start ? run->fault_end : run->count;
    const enum verb divider = run->facts[VERB_FRONTIER].start ? VERB_STEP : VERB_MARK;
    bool added = node_list_add(&self->firsts, 0, error);
    for (size_t i = 0; added && i < count; i++) {
        if (run->lines[i].verb == VERB_LINE)
            added = node_list_add(&self->ends, 0, error);
        if (!added || self->ends.count == 0)
            continue;
        const uint32_t last = (uint32_t)self->ends.count - 1;
        self->ends.nodes[last] = (uint32_t)i + 1;
        if ((run->lines[i].verb == divider || (run->fault.name && i == run->fault_end)) &&
            self->firsts.nodes[self->firsts.count - 1] != last)
            added = node_list_add(&self->firsts, last, error);
        if (i < run->fault_end)
            self->fault_position = (uint32_t)self->firsts.count - 1;
    }
    return added && node_list_add(&self->firsts, (uint32_t)self->ends.count, error);
}

static struct reply enter(struct mode *mode, const char *record) {
    struct follow_mode *self = (struct follow_mode *)mode;
    struct error error;
    const struct algorithm *algorithm = algorithm_to_watch(mode->problem, &error);
    struct space *space = mode->problem->space;
    const bool is_read =
        algorithm && ((self->record = span_copy(span_of(record))) || error_no_memory(&error)) &&
        followed_read(&self->run, span_of(self->record), algorithm, space, &error) &&
        divide(self, &error) &&
        (self->state.nodes = memory_array(space->node_count, sizeof *self->state.nodes, &error)) &&
        (self->overlays = memory_array(space->node_count, sizeof *self->overlays, &error));
    if (!is_read)
        return reply_error(&error);
    mode->last_position = mode->last_tick = (uint32_t)self->firsts.count - 2;
    if (mode->last_position == 0 &&
        !self->run.facts[VERB_FAILURE].start) { /* only lines lead anywhere */
        mode->by_lines = true;
        mode->keys = mode->type->keys_by_lines;
    }
    return reply_seek(self->run.facts[VERB_FAILURE].start ? mode->last_position
                                                          : self->fault_position);
}

static struct reply go_to_fault(struct mode *mode, int action, const char *answer) {
    const struct follow_mode *self = (struct follow_mode *)mode;
    (void)action, (void)answer;
    return reply_seek(self->run.fault.name ? self->fault_position : mode->last_position);
}

static void finish(struct mode *mode) {
    struct follow_mode *self = (struct follow_mode *)mode;
    followed_finish(&self->run);
    free(self->record);
    free(self->ends.nodes);
    free(self->firsts.nodes);
    free(self->state.puts.nodes);
    free(self->state.nodes);
    free(self->overlays);
}

#define KEY_ROWS(step, other_step)                                                                 \
    LINE_KEY_ROWS(step, other_step), {                                                             \
        {{'j', TO_FAULT}}, .buttons = "Verdict", .help = "jump to the first fault, or the end",    \
                           .hint = "verdict"                                                       \
    }

static const struct key_row keys[] = {KEY_ROWS("step", "line")};
static const struct key_row keys_by_lines[] = {KEY_ROWS("line", "step")};

const struct mode_type follow_mode = {
    .name = "follow",
    .title = "Your program",
    .size = sizeof(struct follow_mode),
    .keys = KEY_TABLE(keys),
    .keys_by_lines = KEY_TABLE(keys_by_lines),
    .panel_rows = PANELS_FOR_SOURCE,
    .counts_steps = true,
    .enter = enter,
    .act = go_to_fault,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
    .count_lines = count_lines,
    .finish = finish,
};
