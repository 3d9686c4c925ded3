/* Predict, then reveal. Position 2n shows step n and position 2n + 1 asks about the next, so that a
 * clicker alone asks and reveals. */
#include "towerviz/modes/subject.h"
#include "towerviz/trace/sentences.h"

#include <stdlib.h>

enum {
    MOST_REASONS = 16
};

struct question {
    uint32_t step;
    struct guesses guesses;
};

struct predict_mode {
    struct mode mode;
    struct question *questions; /* those that were guessed at */
    size_t count, capacity;
    uint32_t brush, stroke;
};

static const struct quiz *quiz_of(const struct mode *mode) {
    return subject_of(mode->problem)->quiz;
}

static bool is_asking(const struct mode *mode) {
    return mode->position % 2 == 1;
}

static uint32_t step_shown(const struct mode *mode) {
    return mode->position / 2;
}

static struct frame frame_shown(const struct mode *mode) {
    const struct trace *trace = problem_trace(mode->problem);
    const uint32_t step = step_shown(mode);
    struct frame frame = frame_of(mode->problem, trace ? step_numbered(trace, step)
                                                       : (struct step){NULL, step, step});
    frame.cursor = mode->cursor;
    return frame;
}

/* Null if there are none. Those about a step that has been revealed come judged. */
static struct guesses *guesses_about(struct mode *mode, uint32_t step) {
    const struct predict_mode *self = (struct predict_mode *)mode;
    for (struct question *each = self->questions; each && each < self->questions + self->count;
         each++) {
        if (each->step != step)
            continue;
        if (step <= step_shown(mode) && each->guesses.marked > 0 && !each->guesses.is_judged)
            quiz_of(mode)->judge(&each->guesses, mode->problem, step, &(struct error){0});
        return &each->guesses;
    }
    return NULL;
}

static const struct guesses *guesses_shown(struct mode *mode) {
    const struct guesses *guesses = guesses_about(mode, step_shown(mode) + is_asking(mode));
    return guesses && guesses->marked > 0 ? guesses : NULL;
}

static struct reply mark(struct mode *mode, enum gesture gesture) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const uint32_t asked = step_shown(mode) + 1;
    struct error error;
    if (gesture == GESTURE_MOVE || mode->cursor == NO_ID)
        return reply_of(REPLY_DONE);
    if (2 * asked > mode->last_position)
        return reply_text(REPLY_SAY, phrase_of("That was the last %s. Home starts again.",
                                               problem_trace(mode->problem) ? "step" : "tick"));
    if (!guesses_about(mode, asked)) {
        struct question *all =
            memory_grow(self->questions, &self->capacity, self->count + 1, sizeof *all, &error);
        if (!all)
            return reply_error(&error);
        self->questions = all;
        all[self->count++] = (struct question){.step = asked};
    }
    return quiz_of(mode)->mark(frame_shown(mode), gesture, &self->brush, &self->stroke,
                               guesses_about(mode, asked), &error)
               ? reply_seek(2 * asked - 1)
               : reply_error(&error);
}

static struct phrase narrate(struct mode *mode) {
    const struct guesses *guesses = guesses_shown(mode);
    const uint32_t step = step_shown(mode);
    const bool has_trace = problem_trace(mode->problem) != NULL;
    if (is_asking(mode))
        return phrase_of("%s%s", quiz_of(mode)->ask(mode->problem, step + 1).text,
                         mode_hint(mode, " PageDown reveals."));
    if (step == 0 && !mode->is_exported)
        return phrase_of("PageDown asks about %s 1.", has_trace ? "step" : "tick");
    for (size_t i = 0; guesses && i < guesses->count; i++)
        if (guesses->items[i].result != GUESS_RIGHT && guesses->items[i].id == mode->cursor)
            return quiz_of(mode)->explain(frame_shown(mode), guesses, guesses->items[i]);
    if (guesses && guesses->remark.length > 0)
        return guesses->remark;
    return has_trace ? phrase_of("Step %u: %s", step, narrate_step(frame_shown(mode).step).text)
                     : subject_of(mode->problem)->narrate(frame_shown(mode), step);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    static const enum outline outlines[] = {[GUESS_RIGHT] = OUTLINE_RIGHT,
                                            [GUESS_MISSED] = OUTLINE_MISSED,
                                            [GUESS_WRONG] = OUTLINE_WRONG};
    const struct guesses *guesses = guesses_shown(mode);
    const size_t count = !guesses ? 0 : is_asking(mode) ? guesses->marked : guesses->count;
    struct overlay *overlays = memory_array(count, sizeof *overlays, &(struct error){0});
    struct frame frame = frame_shown(mode);
    scene->incomplete |= !overlays;
    for (frame.overlays = overlays; overlays && frame.overlay_count < count;
         frame.overlay_count++) {
        const struct guess guess = guesses->items[frame.overlay_count];
        overlays[frame.overlay_count] = (struct overlay){
            guess.id, is_asking(mode) ? quiz_of(mode)->look(mode->problem, guess)
                                      : (struct tile){.outline = outlines[guess.result]}};
    }
    subject_of(mode->problem)->draw(frame, view, scene);
    free(overlays);
}

static void tally(const struct guesses *guesses, size_t counts[GUESS_RESULT_COUNT]) {
    for (size_t i = 0; guesses->is_judged && i < guesses->count; i++)
        counts[guesses->items[i].result]++;
}

static void add_score(struct predict_mode *self, struct panels *panels) {
    size_t counts[GUESS_RESULT_COUNT] = {0};
    for (size_t i = 0; i < self->count; i++)
        if (self->questions[i].step <= step_shown(&self->mode))
            tally(guesses_about(&self->mode, self->questions[i].step), counts);
    panels_add_text(panels, style_bold(ROLE_PLAIN),
                    phrase_of("Score: %zu of %zu", counts[GUESS_RIGHT],
                              counts[GUESS_RIGHT] + counts[GUESS_MISSED] + counts[GUESS_WRONG])
                        .text);
}

static void add_verdicts(struct mode *mode, const struct guesses *guesses, struct panels *panels) {
    size_t counts[GUESS_RESULT_COUNT] = {0};
    tally(guesses, counts);
    panels_add(panels, (struct panel){PANEL_FACTS, 1, .rows = 1});
    panels_add_text(panels, style_of(ROLE_RIGHT),
                    phrase_of("✓%zu right", counts[GUESS_RIGHT]).text);
    panels_add_text(panels, style_of(ROLE_MISSED),
                    phrase_of("?%zu missed", counts[GUESS_MISSED]).text);
    panels_add_text(panels, style_of(ROLE_WRONG),
                    phrase_of("✗%zu wrong", counts[GUESS_WRONG]).text);
    const struct panel *reasons =
        panels_add(panels, (struct panel){PANEL_PROSE, 2,
                                          .total = counts[GUESS_MISSED] + counts[GUESS_WRONG]});
    for (size_t i = 0; i < guesses->count && reasons->count < MOST_REASONS; i++)
        if (guesses->items[i].result != GUESS_RIGHT)
            panels_add_text(
                panels, style_of(ROLE_PLAIN),
                quiz_of(mode)->explain(frame_shown(mode), guesses, guesses->items[i]).text);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const struct trace *trace = problem_trace(mode->problem);
    const struct guesses *guesses = guesses_shown(mode);
    const bool can_mark = !mode->is_exported && mode->position < mode->last_position;
    (void)view;
    panels_add(panels, (struct panel){PANEL_FACTS, .rank = 0});
    if (trace)
        panels_add_text(panels, style_bold(ROLE_ACCENT), trace->algorithm->title);
    if (!mode->is_exported)
        add_score(self, panels);
    if (guesses && !is_asking(mode)) {
        add_verdicts(mode, guesses, panels);
        return;
    }
    quiz_of(mode)->add_panels(frame_shown(mode),
                              !can_mark ? NULL
                              : guesses ? guesses
                                        : &(struct guesses){0},
                              self->brush, panels);
    panels_add_prose(panels, 2, ROLE_ACCENT, guesses ? NULL : mode_notes(mode));
}

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    const struct trace *trace = problem_trace(mode->problem);
    return trace ? trace_ticks_by(trace, step_numbered(trace, position / 2).to) : position / 2;
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    const struct trace *trace = problem_trace(mode->problem);
    return 2 * (trace ? trace_steps_by(trace, step_of_tick(trace, tick).to) : tick);
}

/* At the last step it opens at the start. */
static struct reply enter(struct mode *mode, const char *argument) {
    const uint32_t position = position_of(mode, mode->position);
    (void)argument;
    mode->last_position = position_of(mode, mode->last_tick);
    mode->keys.count -=
        !quiz_of(mode)->next_brush || quiz_of(mode)->next_brush(mode->problem, 0) == 0;
    if (mode->last_position == 0)
        return reply_text(
            REPLY_FAIL, phrase_of("Nothing happens on this map, so there is nothing to predict."));
    return reply_seek(position < mode->last_position ? position : 0);
}

static struct reply next_brush(struct mode *mode, int action, const char *answer) {
    struct predict_mode *self = (struct predict_mode *)mode;
    (void)action, (void)answer;
    self->brush = quiz_of(mode)->next_brush(mode->problem, self->brush);
    return reply_of(REPLY_DONE);
}

static void finish(struct mode *mode) {
    struct predict_mode *self = (struct predict_mode *)mode;
    for (size_t i = 0; i < self->count; i++)
        free(self->questions[i].guesses.items);
    free(self->questions);
}

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_RETURN, ACTION_PRESS}}, .help = "mark, unmark; or click", .hint = "mark"},
    {{{KEY_TAB, ACTION_OF_MODE}}, .help = "next tower, or tie", .hint = "whose"},
};

const struct mode_type predict_mode = {
    .name = "predict",
    .title = "Predict",
    .opener = {{{'p', ACTION_ENTER}}, .help = "predict, then reveal"},
    .keys = KEY_TABLE(keys),
    .pointing = PAINTS_BY_CURSOR,
    .panel_rows = 6,
    .size = sizeof(struct predict_mode),
    .enter = enter,
    .act = next_brush,
    .point = mark,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
    .finish = finish,
};
