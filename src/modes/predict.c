/* A search by hand. The student picks what each step takes and types its values, and the figure and
 * the table show her own work. Position 2n shows n steps and position 2n + 1 asks for the next, so
 * that with a clicker alone, and nothing marked, it asks a class and then reveals. */
#include "pair.h"
#include "towerviz/base/memory.h"
#include "towerviz/base/progress.h"
#include "towerviz/exercises/practice.h"
#include "towerviz/modes/traced.h"
#include "towerviz/referee/steps.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/trace/sentences.h"

#include <stdlib.h>

enum {
    UNDO = ACTION_OF_MODE,
    BESIDE,
    ANOTHER,
    MOST_UNDOS = 64,
    MOST_LISTED = 40,
};

struct predict_mode {
    struct mode mode;
    struct steps work; /* up to her last line */
    struct steps undos[MOST_UNDOS];
    size_t undo_count;
    /* Of all her lines, and the lines of its run, which go on where hers end. */
    struct steps_ruling ruling;
    struct steps rest;
    size_t touched;      /* the number of the line that the last press changed */
    uint32_t touched_at; /* and the position that this led to */
    uint32_t first_end;  /* of an edge that is half picked; or NO_NODE */
    struct trace right;  /* while it is shown beside her run */
};

static struct problem *problem_of(const struct predict_mode *self) {
    return self->mode.own_problem ? self->mode.own_problem : self->mode.problem;
}

static const struct trace *model_of(const struct predict_mode *self) {
    return &problem_of(self)->trace;
}

static enum step_form form_of(const struct predict_mode *self) {
    return step_form_of(model_of(self)->algorithm);
}

/* Then there are no verdicts, and nothing is revealed. */
static bool is_homework(const struct predict_mode *self) {
    return self->mode.type == &homework_mode;
}

static bool is_asking(const struct mode *mode) {
    return mode->position % 2 == 1;
}

static bool is_beside(const struct predict_mode *self) {
    return self->right.algorithm != NULL;
}

/* Where a line of the right run stands among the student's, which go on with those. */
static size_t number_in_rest(const struct predict_mode *self, size_t number) {
    return number - self->work.count + self->ruling.lines_run;
}

/* A call that finishes after the next discovery has not finished yet. */
static void keep_times_before(struct steps *steps, const struct steps *known, double time) {
    for (struct written_step *line = steps->lines; line < steps->lines + steps->count; line++) {
        for (size_t i = 0; known && i < known->count && isnan(line->own[1]); i++)
            line->own[1] = known->lines[i].node == line->node && !isnan(line->own[0])
                               ? known->lines[i].own[1]
                               : NAN;
        line->own[1] = line->own[1] > time ? NAN : line->own[1];
    }
}

/* Her first so many lines, and past her last one those that are revealed. */
static bool copy_lines(struct steps *copy, const struct predict_mode *self, size_t count,
                       struct error *error) {
    const struct steps *work = &self->work;
    const bool reveals = count > work->count && !is_beside(self);
    bool copied = true;
    for (size_t i = 0; copied && i < count &&
                       (i < work->count || (reveals && number_in_rest(self, i) < self->rest.count));
         i++) {
        copied = i < work->count
                     ? steps_copy_line(copy, work, i, error)
                     : steps_copy_line(copy, &self->rest, number_in_rest(self, i), error);
        if (copied)
            copy->lines[i].was_shown = i >= work->count || work->lines[i].was_shown;
    }
    const struct steps *source = reveals ? &self->rest : work;
    const size_t next = reveals ? number_in_rest(self, count) : count;
    if (has_times(model_of(self)) && next < source->count &&
        source->lines[next].own[0] > (double)next)
        keep_times_before(copy, reveals ? source : NULL, source->lines[next].own[0]);
    else if (has_times(model_of(self)) && reveals)
        keep_times_before(copy, source, INFINITY);
    return copied;
}

/* After any change to her work. A problem that is too large to judge can still be revealed. */
static struct reply review(struct predict_mode *self, size_t position) {
    const struct trace *model = model_of(self);
    struct error error;
    steps_ruling_finish(&self->ruling);
    steps_finish(&self->rest);
    self->first_end = NO_NODE;
    const bool is_judged = is_homework(self) || model->space->node_count > STEPS_MOST_NODES ||
                           (judge_steps(&self->ruling, &self->work, true, model, &error) &&
                            steps_of_trace(&self->rest, &self->ruling.trace, &error));
    const size_t lines = self->work.count == 0
                             ? trace_count_lines(model)
                             : self->work.count + self->rest.count -
                                   min_size(self->ruling.lines_run, self->rest.count);
    self->mode.last_position =
        (uint32_t)(is_homework(self)
                       ? 2 * self->work.count
                       : 2 * max_size(lines,
                                      is_beside(self) ? trace_count_lines(&self->right) : 0));
    self->mode.last_tick = problem_of(self)->last_tick;
    self->mode.figures = (struct figures){
        problem_of(self)->figure, is_beside(self) ? problem_of(self)->figure : (struct figure){0},
        is_beside(self)};
    self->mode.panel_rows = is_beside(self) ? PANELS_IN_A_STRIP : self->mode.type->panel_rows;
    self->mode.has_work = self->mode.own_problem || self->work.count > 0;
    self->touched_at = (uint32_t)position;
    return is_judged ? reply_seek((uint32_t)position) : reply_error(&error);
}

/* Keeps her work for undoing, and cuts it back to the first so many lines. */
static bool begin_change(struct predict_mode *self, size_t count, struct error *error) {
    struct steps kept = {0};
    if (!copy_lines(&kept, self, count, error)) {
        steps_finish(&kept);
        return false;
    }
    if (self->undo_count == MOST_UNDOS) {
        steps_finish(&self->undos[0]);
        for (size_t i = 1; i < MOST_UNDOS; i++)
            self->undos[i - 1] = self->undos[i];
        self->undo_count--;
    }
    self->undos[self->undo_count++] = self->work;
    self->work = kept;
    return true;
}

/* Pressing on a node whose call is open finishes it, and on any other begins a call. The clock runs
 * by itself. */
static bool visit(struct predict_mode *self, uint32_t node, struct error *error) {
    struct steps *work = &self->work;
    double clock = 0;
    size_t earlier = work->count;
    for (size_t i = 0; i < work->count; i++) {
        clock = fmax(clock, fmax(work->lines[i].own[0], work->lines[i].own[1]));
        earlier = work->lines[i].node == node && earlier == work->count ? i : earlier;
    }
    const bool is_timed = has_times(model_of(self));
    if (is_timed && earlier < work->count && isnan(work->lines[earlier].own[1])) {
        work->lines[earlier].own[1] = clock + 1;
        work->lines[earlier].was_shown = false;
        self->touched = earlier + 1;
        return true;
    }
    const bool is_new = earlier == work->count;
    if (!steps_add_line(work, node, NO_NODE, error))
        return false;
    work->lines[work->count - 1].own[0] = is_timed && is_new ? clock + 1 : NAN;
    return true;
}

static struct reply press(struct mode *mode, enum gesture gesture) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const struct space *space = model_of(self)->space;
    const enum step_form form = form_of(self);
    const size_t done = mode->position / 2;
    const uint32_t node = mode->cursor;
    struct error error;
    if (gesture != GESTURE_PRESS || node >= space->node_count || !space_has_node(space, node) ||
        is_beside(self))
        return reply_of(REPLY_DONE);
    if (space->node_count > STEPS_MOST_NODES || done + 1 >= STEPS_MOST_LINES)
        return reply_text(
            REPLY_FAIL,
            phrase_of("This is too large to do by hand, but it can be asked and revealed."));
    if (!is_homework(self) && mode->position == mode->last_position && !has_times(model_of(self)))
        return reply_text(REPLY_SAY, phrase_of("That was the last step."));
    const bool has_line = is_asking(mode) && done < self->work.count;
    if (form == PASS_A_LINE ||
        (form == NODE_A_LINE && has_line && self->work.lines[done].node != node))
        return reply_text(REPLY_ASK, phrase_of("New %s of %s:", steps_value_name(model_of(self)),
                                               space_name(space, node).text));
    if (form == EDGE_A_LINE && (self->first_end == NO_NODE || self->first_end == node)) {
        self->first_end = self->first_end == node ? NO_NODE : node;
        return reply_of(REPLY_DONE);
    }
    self->touched = done + 1;
    /* A second press on the node that leaves takes the line back. */
    const bool takes_back = form == NODE_A_LINE && has_line;
    if (!begin_change(self, done, &error) ||
        !(takes_back ||
          (form == VISIT_A_LINE
               ? visit(self, node, &error)
               : steps_add_line(&self->work, form == EDGE_A_LINE ? self->first_end : node,
                                form == EDGE_A_LINE ? node : NO_NODE, &error))))
        return reply_error(&error);
    return review(self, form == NODE_A_LINE ? 2 * done + 1 : 2 * self->work.count);
}

static struct reply set_value(struct predict_mode *self, const char *typed) {
    const size_t done = self->mode.position / 2;
    const bool has_line = is_asking(&self->mode) && done < self->work.count;
    struct phrase number = phrase_of("%s", typed);
    double value = 0;
    struct error error;
    for (char *at = number.text; *at; at++) /* a phone's keypad may have only a comma */
        *at = *at == ',' ? '.' : *at;
    if (!span_to_real(span_of(number.text), &value) || !(fabs(value) <= GRAPH_MAX_NUMBER))
        return reply_text(REPLY_FAIL, phrase_of("'%s' is not a number.", typed));
    self->touched = done + 1;
    return begin_change(self, done + has_line, &error) &&
                   (has_line || steps_add_line(&self->work, NO_NODE, NO_NODE, &error)) &&
                   steps_set_value(&self->work, self->mode.cursor, value, &error)
               ? review(self, 2 * done + 1)
               : reply_error(&error);
}

static void forget_work(struct predict_mode *self) {
    steps_finish(&self->work);
    while (self->undo_count > 0)
        steps_finish(&self->undos[--self->undo_count]);
    trace_finish(&self->right);
    steps_ruling_finish(&self->ruling);
}

static struct reply practise(struct predict_mode *self) {
    const struct trace *model = model_of(self);
    struct practice practice = {model->algorithm, model->space->conventions, PRACTICE_USUAL_NODES,
                                .is_directed = model->space->is_directed};
    struct error error;
    practice.conventions.order =
        practice.conventions.order == ORDER_OF_SIDES ? NAME_ORDER : practice.conventions.order;
    char *text =
        practice_graph(practice, "Practice", phrase_of("%.9f", clock_seconds()).text, &error);
    struct problem *fresh =
        text ? problem_of_text(self->mode.problem->lesson->example_lesson, text, &error) : NULL;
    free(text);
    if (!fresh)
        return reply_error(&error);
    forget_work(self);
    problem_free(self->mode.own_problem);
    self->mode.own_problem = fresh;
    self->mode.cursor = 0;
    self->mode.shows_notes = false;
    self->mode.title = "Predict, on a fresh graph";
    return review(self, 1);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct predict_mode *self = (struct predict_mode *)mode;
    struct error error;
    if (answer || action == ANOTHER)
        return answer ? set_value(self, answer) : practise(self);
    if (action == BESIDE && is_beside(self)) {
        trace_finish(&self->right);
        return review(self, 2 * self->work.count);
    }
    if (self->undo_count == 0 && (action == UNDO || self->work.count == 0))
        return reply_text(REPLY_SAY, phrase_of("You have marked nothing yet."));
    if (action == BESIDE) {
        if (run_like_steps(&self->right, &self->work, model_of(self), &error))
            return review(self,
                          self->ruling.wrong_count > 0 ? 2 * self->ruling.wrong[0].number : 0);
        trace_finish(&self->right);
        return reply_error(&error);
    }
    steps_finish(&self->work);
    self->work = self->undos[--self->undo_count];
    self->touched = self->work.count;
    const bool is_open = form_of(self) <= PASS_A_LINE && self->work.count > 0 &&
                         !self->work.lines[self->work.count - 1].was_shown;
    return review(self, 2 * self->work.count - is_open);
}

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
        frame_of(problem_of(self), step_of_line(model_of(self), is_homework(self) ? 0 : done));
    const bool is_own = self->work.count > 0 || is_homework(self);
    if (copy_lines(&shown->lines, self, done + is_open, &error) && is_own &&
        steps_replay(&shown->replay, &shown->stand_in, &shown->lines, shown->lines.count,
                     model_of(self), &error))
        shown->frame.step = step_at_end(&shown->replay);
    /* At the end of right work, the real run has the result to show. */
    if (is_own && !is_homework(self) && self->mode.position == self->mode.last_position &&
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
        : shown.is_hers && !is_homework(self)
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

static struct phrase narrate(struct mode *mode) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const bool is_last = mode->position == mode->last_position;
    const size_t done = mode->position / 2;
    if (is_homework(self) || self->first_end != NO_NODE ||
        (!is_beside(self) && (is_asking(mode) || done == 0)))
        return phrase_of(
            "%s%s", ask(self).text,
            is_asking(mode) && !is_homework(self)
                ? mode_hint_or(
                      mode, done < self->work.count ? " PageDown checks." : " PageDown reveals.",
                      done < self->work.count ? "" : " Tap your answer, or step on to see it.")
                : "");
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
    size_t judged = 0;
    if (lines->count > 0 && !is_beside(self))
        panels_add(panels,
                   (struct panel){PANEL_TABLE, 1, "Steps", .columns = 2, .first = first,
                                  .total = lines->count, .focus = lines->count - first - 1});
    for (size_t i = 0; i < lines->count; i++) {
        const bool is_judged =
            !is_homework(self) && !lines->lines[i].was_shown && i < self->mode.position / 2;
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
        panels_add_text(panels, style_of(ROLE_PLAIN),
                        steps_line_text(lines, i, model_of(self)).text);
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
    if (!mode->is_exported && !is_homework(self))
        panels_add_text(panels, style_bold(ROLE_PLAIN), "");
    if (ruling->mistake && ruling->wrong[0].number <= mode->position / 2)
        panels_add_prose(
            panels, 0, ROLE_FRESH,
            phrase_of("%s: %s", ruling->mistake->faulty.name, ruling->mistake->cure).text);
    const size_t judged = add_lines(self, &shown.lines, &right, panels);
    if (!mode->is_exported && !is_homework(self))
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
    mode->keys.count -= !is_homework(self) && !mode->problem->lesson->example_lesson;
    mode->asks_for_numbers = true;
    if (written && !steps_read(&self->work, span_of(written), model_of(self), &error))
        return reply_error(&error);
    const struct reply reply = review(self, 0);
    if (mode->last_position == 0 && !is_homework(self))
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
    forget_work(self);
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
    .enter = enter, .act = act, .point = press, .draw = draw, .add_panels = add_panels,            \
    .narrate = narrate, .tick_of = tick_of, .position_of = position_of, .write_work = write_work,  \
    .finish = finish

const struct mode_type predict_mode = {PREDICT_MODE, .keys = KEY_TABLE(keys), BY_HAND};
const struct mode_type homework_mode = {
    .name = "homework", .title = "Homework", .keys = {keys, 3}, BY_HAND};
