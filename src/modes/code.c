/* An algorithm as a textbook prints it, one step or one line at a time, with its variables. A
 * position is the number of a step. */
#include "towerviz/modes/traced.h"
#include "towerviz/trace/sentences.h"

enum {
    CODE_PANEL_ROWS = 18,
    VARIABLE_ROWS = 2,
    MARK_LATE = ACTION_OF_MODE,
    ROWS_FOR_STAND_IN = 1,
};

struct code_mode {
    struct mode mode;
    const struct trace *trace;
    struct trace own; /* where the problem has none */
    enum run_use use;
    struct phrase title;
};

static const struct trace *trace_of(const struct mode *mode) {
    return ((const struct code_mode *)mode)->trace;
}

/* The events of the step's line of that number, from 1; or with 0, of all. Counts the lines. */
static struct step find_line(const struct mode *mode, uint32_t wanted, uint32_t *count) {
    const struct step whole = step_numbered(trace_of(mode), mode->position);
    const uint32_t most_events = 1 << 16;
    struct step found = whole;
    *count = 0;
    for (uint32_t time = whole.from, from = time;
         time < whole.to && whole.to - whole.from < most_events; time++) {
        if (!trace_stops_at(whole.trace, time))
            continue;
        if (++*count == wanted)
            found = (struct step){whole.trace, from, time + 1};
        from = time + 1;
    }
    return found;
}

static uint32_t count_lines(struct mode *mode) {
    uint32_t count = 0;
    find_line(mode, 0, &count);
    return (uint32_t)max_size(count, 1);
}

static struct frame frame_shown(const struct mode *mode) {
    struct frame frame = frame_of(mode->problem, find_line(mode, mode->line, &(uint32_t){0}));
    const struct variables now = step_variables(frame.step);
    frame.tried = mode->line > 0 && now.u != NO_NODE && !step_is_last(frame.step) ? now.v : NO_ID;
    return frame;
}

static struct phrase narrate(struct mode *mode) {
    const struct step step = frame_shown(mode).step;
    const struct phrase line =
        mode->line > 0 && step.to > 0 ? step_say_line(step) : (struct phrase){0};
    return line.length > 0 ? line
                           : phrase_of("Step %u: %s", mode->position, narrate_step(step).text);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    struct frame frame = frame_shown(mode);
    const struct overlay current = {step_variables(frame.step).u, {.outline = OUTLINE_CURSOR}};
    frame.overlays = &current;
    frame.overlay_count = current.id != NO_NODE && !step_shows_path(frame.step);
    subject_of(mode->problem)->draw(frame, view, scene);
}

static void add_listing(struct step step, struct panels *panels) {
    uint32_t time = step.to;
    while (time > step.from && !trace_stops_at(step.trace, time - 1))
        time--;
    struct panel *code = panels_add(panels, (struct panel){PANEL_CODE, .rank = 0});
    for (unsigned number = FIRST_LINE; number < MOST_LINES; number++) {
        const struct code_line *line = trace_line(step.trace, number);
        const bool is_lit = time > step.from && step.trace->events[time - 1].line == number;
        code->focus = is_lit ? code->count : code->focus;
        if (line)
            panels_add_text(panels, style_of(is_lit ? ROLE_SELECTED : ROLE_PLAIN), line->code);
    }
}

static void add_variable(struct step step, const char *name, uint32_t node, struct panels *panels) {
    const struct trace *trace = step.trace;
    const struct style style = style_bold(ROLE_ACCENT);
    if (node == NO_NODE)
        return;
    panels_add_cell(panels, (struct panel_cell){space_name(trace->space, node).text, style, name,
                                                .starts_row = true});
    for (unsigned column = 0; column < trace->column_count; column++) {
        const struct column *declared = &trace->columns[column];
        const bool is_shown = (declared->kind == HOLDS_CARRIED &&
                               (trace->algorithm->label || trace->space->starts.count > 1)) ||
                              (declared->heading && (column != PARENT || *name == 'v'));
        if (is_shown)
            panels_add_cell(panels, (struct panel_cell){step_value(step, column, node).text, style,
                                                        .name = declared->name});
    }
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct frame frame = frame_shown(mode);
    const struct variables now = step_variables(frame.step);
    const bool has_v = mode->line > 0 && now.v != NO_NODE;
    (void)view;
    add_listing(frame.step, panels);
    if (mode_notes(mode) && mode->position == 0) {
        panels_add_prose(panels, 2, ROLE_ACCENT, mode_notes(mode));
    } else {
        panels_add(panels, (struct panel){PANEL_FACTS, 2,
                                          .rows = VARIABLE_ROWS +
                                                  (frame.step.trace->column_count > OWN_COLUMN)});
        add_variable(frame.step, "u =", now.u, panels);
        add_variable(frame.step, now.u == NO_NODE ? "s =" : "v =", has_v ? now.v : NO_NODE, panels);
    }
    add_containers(frame, 1, panels);
    add_table(frame, 3, panels);
}

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    const struct trace *trace = trace_of(mode);
    return (uint32_t)min_size(trace_ticks_by(trace, step_numbered(trace, position).to),
                              mode->last_tick);
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return trace_steps_by(trace_of(mode), step_of_tick(trace_of(mode), tick).to);
}

static struct reply start(struct code_mode *self, enum run_use use, uint32_t tick) {
    struct mode *mode = &self->mode;
    const struct subject *subject = subject_of(mode->problem);
    struct error error;
    if (subject->stand_in) {
        const struct algorithm *algorithm = subject->stand_in(mode->problem, use, &error);
        struct trace fresh = {0};
        const bool ran =
            algorithm &&
            trace_run(&fresh, algorithm, mode->problem->space,
                      (struct run_options){EVERY_LINE, .progress = mode->progress}, &error);
        trace_finish(ran ? &self->own : &fresh);
        if (!ran)
            return reply_error(&error);
        self->own = fresh;
    }
    self->use = use;
    mode->argument = use == TO_SHOW_LATE_CODE ? "late" : NULL;
    self->trace = subject->stand_in ? &self->own : problem_trace(mode->problem);
    self->title = phrase_of("%s: %s", mode->type->title, self->trace->algorithm->title);
    mode->title = self->title.text;
    mode->last_position = self->trace->expanded;
    return reply_seek(position_of(mode, tick));
}

static bool accepts(const struct problem *problem, struct span argument, struct error *error) {
    if (!subject_of(problem)->stand_in)
        return error_set(error, "the code takes nothing after its name here");
    return span_is(argument, "late") ||
           error_set(error, "the queue takes only 'late', to mark on dequeue, and not '%s'",
                     reader_quote(argument).text);
}

static struct reply enter(struct mode *mode, const char *late) {
    mode->keys.count -= subject_of(mode->problem)->stand_in ? 0 : ROWS_FOR_STAND_IN;
    return start((struct code_mode *)mode, late ? TO_SHOW_LATE_CODE : TO_SHOW_CODE, mode->position);
}

static struct reply switch_marking(struct mode *mode, int action, const char *answer) {
    struct code_mode *self = (struct code_mode *)mode;
    (void)action, (void)answer;
    return start(self, self->use == TO_SHOW_CODE ? TO_SHOW_LATE_CODE : TO_SHOW_CODE,
                 tick_of(mode, mode->position));
}

static void finish(struct mode *mode) {
    trace_finish(&((struct code_mode *)mode)->own);
}

#define KEY_ROWS(step, other_step)                                                                 \
    LINE_KEY_ROWS(step, other_step), {{{'u', ACTION_LEAVE}}, .help = "back to whole ticks"}, {     \
        {{'l', MARK_LATE}}, .buttons = "Mark late", .help = "mark late (on dequeue)",              \
                            .hint = "mark late"                                                    \
    }

static const struct key_row keys[] = {KEY_ROWS("step", "line")};
static const struct key_row keys_by_lines[] = {KEY_ROWS("line", "step")};

const struct mode_type code_mode = {
    .name = "queue",
    .other_name = "dequeue",
    .title = "Code",
    .size = sizeof(struct code_mode),
    .opener = {{{'u', ACTION_ENTER}}, .help = "the code, step by step", .hint = "code"},
    .keys = KEY_TABLE(keys),
    .keys_by_lines = KEY_TABLE(keys_by_lines),
    .panel_rows = CODE_PANEL_ROWS,
    .counts_steps = true,
    .accepts = accepts,
    .enter = enter,
    .act = switch_marking,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
    .count_lines = count_lines,
    .finish = finish,
};
