/* The modes that follow one run: tick by tick, and why a node is so. */
#include "shared.h"

static struct moment moment_of(const struct mode *mode) {
    const struct search_problem *problem = problem_of(mode);
    struct moment moment =
        moment_at(problem, &problem->run, step_of_tick(&problem->run.trace, mode->position));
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
    return phrase_of("Tick %u: %s", mode->position, narrate_step(moment_of(mode)).text);
}

const struct mode_type ticks_mode = {
    .name = "plain", .panel_rows = 6, .draw = draw, .draw_panels = draw_panels, .narrate = narrate};

static struct phrase explain(struct mode *mode) {
    const struct moment moment = moment_of(mode);
    return moment.cursor == NO_NODE ? narrate(mode) : explain_node(moment, moment.cursor);
}

static bool has_node(const struct problem *problem, struct span name, struct error *error) {
    return problem_find_node((const struct search_problem *)problem,
                             phrase_of("%.*s", SPAN_ARGUMENTS(name)).text, &(uint32_t){0}, error);
}

static struct reply point_at_node(struct mode *mode, const char *name) {
    uint32_t node = 0;
    if (name && problem_find_node(problem_of(mode), name, &node, &(struct error){0}))
        mode->cursor = id_of_node(problem_of(mode), node);
    return reply_of(REPLY_DONE);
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
    .accepts = has_node,
    .enter = point_at_node,
};
