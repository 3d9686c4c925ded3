/* What a press does to the steps that a student writes in Predict. A change to one step keeps the
 * later ones, and can be undone. */
#include "predict.h"

#include "towerviz/base/progress.h"
#include "towerviz/exercises/practice.h"

#include <stdlib.h>
#include <string.h>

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

bool predict_copy_lines(struct steps *copy, const struct predict_mode *self, size_t count,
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
    return copied;
}

void predict_hide_later_times(struct steps *copy, const struct predict_mode *self, size_t count) {
    const bool reveals = count > self->work.count && !is_beside(self);
    const struct steps *source = reveals ? &self->rest : &self->work;
    const size_t next = reveals ? number_in_rest(self, count) : count;
    if (has_times(model_of(self)) && next < source->count &&
        source->lines[next].own[0] > (double)next)
        keep_times_before(copy, reveals ? source : NULL, source->lines[next].own[0]);
    else if (has_times(model_of(self)) && reveals)
        keep_times_before(copy, source, INFINITY);
}

/* A problem that is too large to judge can still be revealed. */
struct reply predict_review(struct predict_mode *self, size_t position) {
    const struct trace *model = model_of(self);
    struct error error;
    steps_ruling_finish(&self->ruling);
    steps_finish(&self->rest);
    self->first_end = NO_NODE;
    const bool is_judged = self->is_homework || model->space->node_count > STEPS_MOST_NODES ||
                           (judge_steps(&self->ruling, &self->work, true, model, &error) &&
                            steps_of_trace(&self->rest, &self->ruling.trace, &error));
    const size_t lines = self->work.count == 0
                             ? trace_count_lines(model)
                             : self->work.count + self->rest.count -
                                   min_size(self->ruling.lines_run, self->rest.count);
    self->mode.last_position =
        (uint32_t)(self->is_homework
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

/* Keeps her work for undoing, and sets aside all but the first so many lines. */
static bool begin_change(struct predict_mode *self, size_t count, struct error *error) {
    struct steps kept = {0};
    if (!predict_copy_lines(&kept, self, count, error)) {
        steps_finish(&kept);
        return false;
    }
    if (count > self->work.count)
        predict_hide_later_times(&kept, self, count);
    if (self->undo_count == MOST_UNDOS) {
        steps_finish(&self->undos[0].work);
        for (size_t i = 1; i < MOST_UNDOS; i++)
            self->undos[i - 1] = self->undos[i];
        self->undo_count--;
    }
    self->undos[self->undo_count++] = (struct undo){self->work, self->mode.position};
    self->work = kept;
    return true;
}

/* Puts back the lines that were set aside, from this one on. */
static bool end_change(struct predict_mode *self, size_t from, struct error *error) {
    const struct steps *before = &self->undos[self->undo_count - 1].work;
    bool copied = true;
    for (size_t i = from; copied && i < before->count; i++)
        copied = steps_copy_line(&self->work, before, i, error);
    return copied;
}

/* Takes a tick out of the clock, or with a `change` of 1 makes room for one. */
static void shift_times(struct steps *work, double from, double change) {
    for (struct written_step *line = work->lines; line < work->lines + work->count; line++)
        for (size_t i = 0; i < OWN_VALUES; i++)
            line->own[i] += line->own[i] >= from ? change : 0;
}

static double last_time(const struct steps *work) {
    double time = 0;
    for (size_t i = 0; i < work->count; i++)
        time = fmax(time, fmax(work->lines[i].own[0], work->lines[i].own[1]));
    return time;
}

/* A press discovers a node, finishes its open call, or opens a finished call again. The clock runs
 * by itself, so what she had put later moves here and the other times make way. */
static struct reply press_on_call(struct predict_mode *self, uint32_t node) {
    struct steps *work = &self->work;
    size_t done = self->mode.position / 2;
    struct error error;
    if (!begin_change(self, done, &error) || !end_change(self, done, &error))
        return reply_error(&error);
    done = min_size(done, work->count);
    const size_t index = steps_find_line(work, node);
    if (index >= work->count && !steps_add_line(work, node, NO_NODE, &error))
        return reply_error(&error);
    const bool is_found = index < done;
    double *time = &work->lines[index].own[is_found];
    const double old = *time;
    const double now = done < work->count && !isnan(work->lines[done].own[0])
                           ? work->lines[done].own[0]
                           : last_time(work) + 1;
    shift_times(work, old, -1);
    *time = NAN;
    if (!(old < now)) {
        shift_times(work, now, 1);
        *time = now;
    }
    work->lines[index].was_shown = false;
    steps_move_back(work, index, min_size(index, done));
    self->touched = min_size(index, done) + 1;
    return predict_review(self, 2 * (done + !is_found));
}

/* Kosaraju's second pass comes to a finished node again, and has no times. */
static bool has_times_at(const struct predict_mode *self, uint32_t node) {
    const size_t done = self->mode.position / 2;
    const struct steps *work = done > self->work.count ? &self->rest : &self->work;
    const size_t index = steps_find_line(work, node);
    if (model_of(self)->algorithm->other_way != BACKWARDS || index >= min_size(done, work->count))
        return has_times(model_of(self));
    for (size_t i = 0; i < work->count; i++)
        if (!isnan(work->lines[i].own[0]) && (i >= done || isnan(work->lines[i].own[1])))
            return has_times(model_of(self));
    return false;
}

/* The line goes in before any later ones. To pick what the step has already takes that back, though
 * a line with values is first opened. */
static struct reply pick(struct predict_mode *self, struct written_step line) {
    const size_t done = self->mode.position / 2;
    const bool has_values = form_of(self) == NODE_A_LINE;
    const bool is_there = done < self->work.count && is_same_step(&self->work.lines[done], &line);
    struct error error;
    if (is_there && has_values && !is_asking(&self->mode))
        return reply_seek(self->mode.position + 1);
    self->touched = is_there ? 0 : done + 1;
    if (!begin_change(self, done, &error) ||
        !(is_there || steps_add_line(&self->work, line.node, line.other, &error)) ||
        !end_change(self, done + is_there, &error))
        return reply_error(&error);
    return predict_review(self, is_there
                                    ? 2 * done + (done == self->work.count && !self->is_homework)
                                    : 2 * done + (has_values ? 1 : 2));
}

struct reply predict_press(struct mode *mode, enum gesture gesture) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const struct space *space = model_of(self)->space;
    const enum step_form form = form_of(self);
    const size_t done = mode->position / 2;
    const uint32_t node = mode->cursor;
    if (gesture != GESTURE_PRESS || node >= space->node_count || !space_has_node(space, node) ||
        is_beside(self))
        return reply_of(REPLY_DONE);
    if (space->node_count > STEPS_MOST_NODES || done + 1 >= STEPS_MOST_LINES)
        return reply_text(
            REPLY_FAIL,
            phrase_of("This is too large to do by hand, but it can be asked and revealed."));
    if (!self->is_homework && mode->position == mode->last_position && !has_times(model_of(self)))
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
    if (form == EDGE_A_LINE)
        return pick(self, (struct written_step){self->first_end, .other = node});
    return has_times_at(self, node) ? press_on_call(self, node)
                                    : pick(self, (struct written_step){node, .other = NO_NODE});
}

static struct reply set_value(struct predict_mode *self, const char *typed) {
    const size_t done = self->mode.position / 2;
    const bool has_line = done < self->work.count;
    struct phrase number = phrase_of("%s", typed);
    double value = 0;
    struct error error;
    for (char *at = number.text; *at; at++) /* a phone's keypad may have only a comma */
        if (*at == ',')
            *at = '.';
    /* One that is written with an exponent could not be read back. */
    if (!span_to_real(span_of(number.text), &value) || !(fabs(value) <= GRAPH_MAX_NUMBER) ||
        strchr(phrase_of("%.10g", value).text, 'e'))
        return reply_text(REPLY_FAIL, phrase_of("'%s' is not a number.", typed));
    self->touched = done + 1;
    return begin_change(self, done + has_line, &error) &&
                   (has_line || steps_add_line(&self->work, NO_NODE, NO_NODE, &error)) &&
                   steps_set_value(&self->work, self->mode.cursor, value, &error) &&
                   end_change(self, done + 1, &error)
               ? predict_review(self, 2 * done + 1)
               : reply_error(&error);
}

void predict_forget_work(struct predict_mode *self) {
    steps_finish(&self->work);
    while (self->undo_count > 0)
        steps_finish(&self->undos[--self->undo_count].work);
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
    predict_forget_work(self);
    problem_free(self->mode.own_problem);
    self->mode.own_problem = fresh;
    self->mode.cursor = 0;
    self->mode.shows_notes = false;
    self->mode.title = "Predict, on a fresh graph";
    return predict_review(self, 1);
}

/* Work that was read back has no history, so there the last value, time or line goes. */
static struct reply undo(struct predict_mode *self) {
    struct steps *work = &self->work;
    if (self->undo_count > 0) {
        const struct undo last = self->undos[--self->undo_count];
        steps_finish(work);
        *work = last.work;
        return predict_review(self, last.position);
    }
    struct written_step *line = &work->lines[work->count - 1];
    const bool is_open = line->count > 0;
    const double time = isnan(line->own[0]) ? NAN : last_time(work);
    size_t finished = 0;
    while (finished < work->count && work->lines[finished].own[1] != time)
        finished++;
    if (finished < work->count) {
        work->lines[finished].own[1] = NAN;
    } else if (is_open) {
        line->count--;
        work->value_count--;
    } else {
        steps_truncate(work, work->count - 1);
    }
    return predict_review(self, 2 * work->count - is_open);
}

struct reply predict_act(struct mode *mode, int action, const char *answer) {
    struct predict_mode *self = (struct predict_mode *)mode;
    struct error error;
    self->touched = 0;
    if (answer || action == ANOTHER)
        return answer ? set_value(self, answer) : practise(self);
    if (action == BESIDE && is_beside(self)) {
        trace_finish(&self->right);
        return predict_review(self, 2 * self->work.count);
    }
    if (self->work.count == 0 && (action != UNDO || self->undo_count == 0))
        return reply_text(REPLY_SAY, phrase_of("You have marked nothing yet."));
    if (action == BESIDE) {
        if (run_like_steps(&self->right, &self->work, model_of(self), &error))
            return predict_review(
                self, self->ruling.wrong_count > 0 ? 2 * self->ruling.wrong[0].number : 0);
        trace_finish(&self->right);
        return reply_error(&error);
    }
    return undo(self);
}
