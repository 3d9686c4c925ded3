/* A search by hand. The student picks what each step takes and types its values, and the figure and
 * the table show her own work. Position 2n shows n steps and position 2n + 1 asks for the next, so
 * that with a clicker alone, and nothing marked, it asks a class and then reveals. */
#include "predict.h"

#include "pair.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/trace/sentences.h"

#include <stdlib.h>

enum {
    MOST_LISTED = 40,
};

/* What is drawn and told at one position. It must not be moved, and shown_finish must follow. */
struct shown {
    struct steps lines;
    struct algorithm stand_in;
    struct trace replay;
    struct frame frame;
    size_t number; /* of the line that is told of, or 0 */
    const struct wrong_step *wrong;
    bool is_hers;
};

static void show(struct shown *shown, struct predict_mode *self) {
    const size_t done = self->mode.position / 2;
    const bool is_open = is_asking(&self->mode) && done < self->work.count && !is_beside(self);
    struct error error;
    *shown = (struct shown){.number = self->mode.position == self->touched_at && self->touched > 0
                                          ? self->touched
                                          : done};
    shown->frame =
        frame_of(problem_of(self), step_of_line(model_of(self), self->is_homework ? 0 : done));
    const bool is_own = self->work.count > 0 || self->is_homework;
    const bool is_copied = predict_copy_lines(&shown->lines, self, done + is_open, &error);
    predict_hide_later_times(&shown->lines, self, done + is_open);
    if (is_copied && is_own &&
        steps_replay(&shown->replay, &shown->stand_in, &shown->lines, shown->lines.count,
                     model_of(self), &error))
        shown->frame.step = step_at_end(&shown->replay);
    /* At the end of right work, the real run has the result to show. */
    if (is_own && !self->is_homework && self->mode.position == self->mode.last_position &&
        self->ruling.wrong_count == 0 && form_of(self) != VISIT_A_LINE)
        shown->frame.step = step_of_line(&self->ruling.trace, SIZE_MAX / 2);
    shown->frame.cursor = is_beside(self) || self->mode.is_tapped ? NO_ID : self->mode.cursor;
    shown->is_hers = !is_asking(&self->mode) && shown->number > 0 &&
                     shown->number <= self->work.count &&
                     !self->work.lines[shown->number - 1].was_shown;
    for (size_t i = 0; shown->is_hers && i < self->ruling.wrong_count; i++)
        shown->wrong =
            self->ruling.wrong[i].number == shown->number ? &self->ruling.wrong[i] : shown->wrong;
}

static void shown_finish(struct shown *shown) {
    trace_finish(&shown->replay);
    steps_finish(&shown->lines);
}

static void draw(struct mode *mode, struct view *views, struct scene *scene) {
    struct predict_mode *self = (struct predict_mode *)mode;
    struct shown shown;
    show(&shown, self);
    const uint32_t picked = self->first_end != NO_NODE ? self->first_end
                            : shown.lines.count > mode->position / 2
                                ? shown.lines.lines[shown.lines.count - 1].node
                                : NO_NODE;
    const struct overlay overlay =
        shown.wrong ? (struct overlay){shown.wrong->node, {.outline = OUTLINE_WRONG}}
        : shown.is_hers && !self->is_homework
            ? (struct overlay){self->work.lines[shown.number - 1].node, {.outline = OUTLINE_RIGHT}}
            : (struct overlay){picked, {diagram_style(ROLE_FRONTIER, PINK), .badge = BADGE_GUESS}};
    shown.frame.overlays = &overlay;
    shown.frame.overlay_count = overlay.id != NO_NODE;
    if (is_beside(self))
        pair_draw((struct pair_side[]){{shown.frame, .name = "Yours"},
                                       {frame_of(problem_of(self),
                                                 step_of_line(&self->right, mode->position / 2)),
                                        .name = "Right"}},
                  views, scene);
    else
        subject_of(problem_of(self))->draw(shown.frame, views, scene);
    shown_finish(&shown);
}

static struct phrase ask(const struct predict_mode *self) {
    const struct trace *model = model_of(self);
    const char *noun = model->space->nouns.node;
    const size_t done = self->mode.position / 2;
    const char *value = steps_value_name(model);
    switch (form_of(self)) {
    case PASS_A_LINE:
        return phrase_of("Which costs does pass %zu lower, and to what?", done + 1);
    case EDGE_A_LINE:
        return phrase_of(self->first_end == NO_NODE
                             ? "Which edge is taken next? It is marked by its two ends."
                             : "And its other end?");
    case VISIT_A_LINE:
        return phrase_of(has_times(model) ? "Which %s is discovered next, or finishes?"
                                          : "Which %s is visited next?",
                         noun);
    default:
        if (is_asking(&self->mode) && done < self->work.count)
            return phrase_of("%s leaves. Mark each %s that gets a new %s, and then step on.",
                             space_name(model->space, self->work.lines[done].node).text, noun,
                             value);
        return phrase_of("Which %s leaves the %s next, and which of its neighbours get a new %s?",
                         noun, model->algorithm->containers[FRONTIER].name, value);
    }
}

static const char *how_to_go_on(const struct predict_mode *self) {
    const struct mode *mode = &self->mode;
    if (!is_asking(mode) || self->is_homework)
        return "";
    return mode->position / 2 < self->work.count
               ? mode_hint_or(mode, " PageDown checks.", "")
               : mode_hint_or(mode, " PageDown reveals.",
                              " Tap your answer, or step on to see it.");
}

static struct phrase narrate(struct mode *mode) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const bool is_last = mode->position == mode->last_position;
    const size_t done = mode->position / 2;
    if (self->is_homework || self->first_end != NO_NODE ||
        (!is_beside(self) && (is_asking(mode) || done == 0)))
        return phrase_of("%s%s", ask(self).text, how_to_go_on(self));
    struct shown shown;
    show(&shown, self);
    struct phrase text = phrase_of("Step %zu", shown.number);
    const struct trace *run = is_beside(self)        ? &self->right
                              : self->work.count > 0 ? &self->ruling.trace
                                                     : model_of(self);
    if (shown.wrong)
        phrase_add(&text, " is wrong: %s%s", shown.wrong->reason.text,
                   is_last && !is_beside(self)
                       ? mode_hint_or(mode, " z takes it back.", " Undo takes it back.")
                       : "");
    else if (shown.is_hers && is_last && self->ruling.wrong_count == 0 &&
             form_of(self) != VISIT_A_LINE)
        phrase_add(&text, " is right, and so %s", trace_conclude(run).text);
    else if (shown.is_hers)
        phrase_add(&text, " is right. %s",
                   is_beside(self) || (is_last && form_of(self) != VISIT_A_LINE) ? ""
                                                                                 : ask(self).text);
    else
        phrase_add(&text, ": %s",
                   narrate_step(step_of_line(run, is_beside(self) || done <= self->work.count
                                                      ? done
                                                      : number_in_rest(self, done)))
                       .text);
    shown_finish(&shown);
    return text;
}

static bool is_wrong(const struct predict_mode *self, size_t number) {
    for (size_t i = 0; i < self->ruling.wrong_count; i++)
        if (self->ruling.wrong[i].number == number)
            return true;
    return false;
}

/* Returns how many of them are her own and judged, and counts the right ones. */
static size_t add_lines(const struct predict_mode *self, const struct steps *lines, size_t *right,
                        struct panels *panels) {
    const size_t first = lines->count - min_size(lines->count, MOST_LISTED);
    const size_t total = max_size(lines->count, self->work.count);
    size_t judged = 0;
    if (total > 0 && !is_beside(self))
        panels_add(panels,
                   (struct panel){PANEL_TABLE, 1, "Steps", .columns = 2, .first = first,
                                  .total = total, .focus = max_size(lines->count - first, 1) - 1});
    for (size_t i = 0; i < min_size(total, lines->count + MOST_LISTED); i++) {
        const bool is_later = i >= lines->count;
        const bool is_judged = !self->is_homework && !is_later && !lines->lines[i].was_shown &&
                               i < self->mode.position / 2;
        const struct style style = style_of(!is_judged              ? ROLE_FAINT
                                            : is_wrong(self, i + 1) ? ROLE_WRONG
                                                                    : ROLE_RIGHT);
        judged += is_judged;
        *right += is_judged && !is_wrong(self, i + 1);
        if (i < first || is_beside(self))
            continue;
        panels_add_text(panels, style,
                        phrase_of("%zu%s", i + 1,
                                  !is_judged              ? ""
                                  : is_wrong(self, i + 1) ? " ✗"
                                                          : " ✓")
                            .text);
        panels_add_text(panels, style_of(is_later ? ROLE_FAINT : ROLE_PLAIN),
                        steps_line_text(is_later ? &self->work : lines, i, model_of(self)).text);
    }
    return judged;
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const struct steps_ruling *ruling = &self->ruling;
    struct shown shown;
    size_t right = 0;
    (void)view;
    show(&shown, self);
    panels_add(panels, (struct panel){PANEL_FACTS, .rank = 0});
    panels_add_text(panels, style_bold(ROLE_ACCENT), model_of(self)->algorithm->title);
    struct panel_cell *score = &panels->cells[panels->cell_count];
    if (!mode->is_exported && !self->is_homework)
        panels_add_text(panels, style_bold(ROLE_PLAIN), "");
    if (ruling->mistake && ruling->wrong[0].number <= mode->position / 2)
        panels_add_prose(
            panels, 0, ROLE_FRESH,
            phrase_of("%s: %s", ruling->mistake->faulty.name, ruling->mistake->cure).text);
    const size_t judged = add_lines(self, &shown.lines, &right, panels);
    if (!mode->is_exported && !self->is_homework)
        score->text =
            scene_keep(panels->scene, span_of(phrase_of("Score: %zu of %zu", right, judged).text));
    if (!is_beside(self) && form_of(self) != EDGE_A_LINE)
        add_table(shown.frame, 3, panels);
    if (self->work.count == 0 && !is_beside(self))
        panels_add_prose(panels, 2, ROLE_ACCENT, mode_notes(mode));
    if (self->work.count == 0)
        panels_add_prose(panels, 4, ROLE_FAINT,
                         mode_hint_or(mode, "Answer aloud, or mark first, with Enter or a click.",
                                      "Tap the figure to answer."));
    shown_finish(&shown);
}

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    const struct trace *trace = model_of((const struct predict_mode *)mode);
    return trace_ticks_by(trace, step_of_line(trace, position / 2).to);
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    const struct trace *trace = model_of((const struct predict_mode *)mode);
    if (step_form_of(trace->algorithm) != EDGE_A_LINE)
        return 2 * (step_form_of(trace->algorithm) == PASS_A_LINE
                        ? tick
                        : trace_steps_by(trace, step_of_tick(trace, tick).to));
    uint32_t marks = 0;
    for (uint32_t time = 0, end = step_of_tick(trace, tick).to; time < end; time++)
        marks += trace->events[time].deed == DEED_MARK;
    return 2 * marks;
}

/* With steps that were written earlier it opens after them, and at the last step at the start. */
static struct reply enter(struct mode *mode, const char *written) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const uint32_t position = position_of(mode, mode->position);
    struct error error;
    self->is_homework = mode->type == &homework_mode;
    mode->keys.count -= !self->is_homework && !mode->problem->lesson->example_lesson;
    mode->asks_for_numbers = true;
    if (written && !steps_read(&self->work, span_of(written), model_of(self), &error))
        return reply_error(&error);
    const struct reply reply = predict_review(self, 0);
    if (mode->last_position == 0 && !self->is_homework)
        return reply_text(
            REPLY_FAIL, phrase_of("Nothing happens on this map, so there is nothing to predict."));
    if (reply.kind == REPLY_SEEK && written)
        return reply_seek(
            (uint32_t)(2 * (self->ruling.wrong_count > 0 ? self->ruling.wrong[0].number
                                                         : self->work.count)));
    return reply.kind == REPLY_SEEK ? reply_seek(position < mode->last_position ? position : 0)
                                    : reply;
}

static void write_work(const struct mode *mode, FILE *out) {
    const struct predict_mode *self = (const struct predict_mode *)mode;
    steps_write(out, &self->work, model_of(self));
}

static void finish(struct mode *mode) {
    struct predict_mode *self = (struct predict_mode *)mode;
    predict_forget_work(self);
    steps_finish(&self->rest);
    problem_free(self->mode.own_problem);
}

/* Homework has only the first three. */
static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_RETURN, ACTION_PRESS}}, .help = "mark; or click", .hint = "mark"},
    {{{'z', UNDO}}, .buttons = "Undo", .help = "undo", .hint = "undo"},
    {{{'R', BESIDE}},
     .buttons = "Compare",
     .help = "your run beside the right one",
     .hint = "compare"},
    {{{'N', ANOTHER}},
     .buttons = "Another",
     .help = "another graph to practise on",
     .hint = "another"},
};

#define BY_HAND                                                                                    \
    .pointing = PAINTS_BY_CURSOR, .panel_rows = 6, .size = sizeof(struct predict_mode),            \
    .enter = enter, .act = predict_act, .point = predict_press, .draw = draw,                      \
    .add_panels = add_panels, .narrate = narrate, .tick_of = tick_of, .position_of = position_of,  \
    .write_work = write_work, .finish = finish

const struct mode_type predict_mode = {PREDICT_MODE, .keys = KEY_TABLE(keys), BY_HAND};
const struct mode_type homework_mode = {
    .name = "homework", .title = "Homework", .keys = {keys, 3}, BY_HAND};
