/* The modes that follow one run: tick by tick, and why a cell or a node is so. */
#include "towerviz/modes/subject.h"

void overlay_tile(const struct overlay *overlay, struct tile *tile) {
    const struct tile over = overlay->tile;
    tile->style = over.style.role != ROLE_PLAIN ? over.style : tile->style;
    tile->outline = over.outline;
    tile->badge = over.badge ? over.badge : tile->badge;
    tile->label = over.label ? over.label : tile->label;
}

struct frame frame_of_tick(const struct mode *mode) {
    const struct trace *trace = problem_trace(mode->problem);
    return frame_of(mode->problem, trace ? step_of_tick(trace, mode->position)
                                         : (struct step){NULL, mode->position, mode->position});
}

static struct frame frame_shown(const struct mode *mode) {
    struct frame frame = frame_of_tick(mode);
    frame.cursor = mode->type == &why_mode ? mode->cursor : NO_ID;
    frame.is_asked = frame.cursor != NO_ID;
    return frame;
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    subject_of(mode->problem)->draw(frame_shown(mode), view, scene);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct frame frame = frame_shown(mode);
    subject_of(mode->problem)->add_panels(frame, view, panels);
    if (!frame.step.trace && frame.is_asked)
        panels_add_prose(panels, 3, ROLE_ACCENT, mode_notes(mode));
}

static struct phrase narrate(struct mode *mode) {
    return subject_of(mode->problem)->narrate(frame_shown(mode), mode->position);
}

const struct mode_type plain_mode = {
    .name = PLAIN_MODE, .draw = draw, .add_panels = add_panels, .narrate = narrate};

static bool accepts(const struct problem *problem, struct span name, struct error *error) {
    return subject_of(problem)->find(problem, name, &(uint32_t){0}, error);
}

static struct reply ask(struct mode *mode, enum gesture gesture) {
    const struct subject *subject = subject_of(mode->problem);
    struct error error;
    (void)gesture;
    return !subject->ask || subject->ask(mode->problem, mode->cursor, mode->progress, &error)
               ? reply_of(REPLY_DONE)
               : reply_error(&error);
}

static struct reply enter(struct mode *mode, const char *name) {
    uint32_t id = 0;
    if (name &&
        subject_of(mode->problem)->find(mode->problem, span_of(name), &id, &(struct error){0}))
        mode->cursor = id;
    return ask(mode, GESTURE_MOVE);
}

static const struct key_row cursor_keys[] = {CURSOR_KEY_ROW};

const struct mode_type why_mode = {
    .name = "why",
    .title = "Why?",
    .opener = {{{'i', ACTION_ENTER}}, .help = "why is this one so?", .hint = "why?"},
    .keys = KEY_TABLE(cursor_keys),
    .pointing = POINTS_BY_CURSOR,
    .panel_rows = 6,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
    .accepts = accepts,
    .enter = enter,
    .point = ask,
};
