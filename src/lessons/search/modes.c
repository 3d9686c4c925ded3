/* The modes that follow one run: tick by tick, pop by pop, and why a node is so. */
#include "shared.h"

static struct moment moment_of(const struct mode *mode) {
    const struct search_problem *problem = problem_of(mode);
    const struct trace *trace = &problem->run.trace;
    const struct step step = mode->type->counts_steps ? step_of_pop(trace, mode->position)
                                                      : step_of_tick(trace, mode->position);
    struct moment moment = moment_at(problem, &problem->run, step);
    moment.cursor = mode->type->pointing ? node_of_id(problem, mode->cursor) : NO_NODE;
    return moment;
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    moment_draw(moment_of(mode), view, scene);
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    moment_draw_panels(moment_of(mode), view, area, scene);
}

static struct phrase narrate(struct mode *mode) {
    return phrase_of("%s %u: %s", mode->type->counts_steps ? "Step" : "Tick", mode->position,
                     narrate_step(moment_of(mode)).text);
}

const struct mode_type ticks_mode = {
    .name = "plain", .panel_rows = 6, .draw = draw, .draw_panels = draw_panels, .narrate = narrate};

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    return trace_tick_of_pops(&problem_of(mode)->run.trace, position);
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return problem_of(mode)->run.trace.tick_ends[tick];
}

static struct reply enter_dequeue(struct mode *mode, const char *argument) {
    (void)argument;
    mode->last_position = problem_of(mode)->run.trace.expanded;
    return reply_seek(position_of(mode, mode->position));
}

static const struct key_row dequeue_keys[] = {
    {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},
     .help = "one dequeue back, on",
     .hint = "dequeue"},
};

/* A position is the number of nodes taken out. */
const struct mode_type dequeue_mode = {
    .name = "dequeue",
    .title = "Queue",
    .opener = {{{'u', ACTION_ENTER}}, .help = "the queue, step by step", .hint = "dequeue"},
    .keys = KEY_TABLE(dequeue_keys),
    .panel_rows = 6,
    .counts_steps = true,
    .enter = enter_dequeue,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
};

static struct phrase explain(struct mode *mode) {
    const struct moment moment = moment_of(mode);
    return moment.cursor == NO_NODE ? narrate(mode) : explain_node(moment, moment.cursor);
}

static const struct key_row cursor_keys[] = {CURSOR_KEY_ROW};

const struct mode_type node_mode = {
    .name = "why",
    .title = "Why?",
    .opener = {{{'i', ACTION_ENTER}}, .help = "why is this node so?", .hint = "why?"},
    .keys = KEY_TABLE(cursor_keys),
    .pointing = POINTS_BY_CURSOR,
    .panel_rows = 6,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = explain,
};
