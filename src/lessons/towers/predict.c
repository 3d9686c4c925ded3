/* Predict, then reveal: which cells does the next tick reach, and for whom? */
#include "towers.h"

#include "towerviz/lessons/quiz.h"
#include "towerviz/towers/why.h"

struct predict_mode {
    struct mode mode;
    struct guesses guesses;
    uint32_t brush;  /* a tower, or OWNER_TIE */
    uint32_t stroke; /* the owner that the current drag guesses */
};

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_TAB, ACTION_OF_MODE}}, .help = "next tower, or tie", .hint = "whose"},
    MARK_KEY_ROW,
};

static const struct key_row keys_without_rivals[] = {CURSOR_KEY_ROW, MARK_KEY_ROW};

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    (void)mode;
    return position / 2;
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    (void)mode;
    return 2 * tick;
}

static struct reply mark(struct mode *mode, enum gesture gesture) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const struct record *record = board_of(&self->mode)->record;
    const uint32_t shown = quiz_step(mode);
    const struct point at = cursor_cell(mode);
    const uint32_t owner = cell_owner_at(record_cell(record, at), shown);
    if (gesture == GESTURE_MOVE)
        return reply_of(REPLY_DONE);
    if (shown == record->last_tick)
        return reply_text(REPLY_SAY, phrase_of("That was the last tick. Home starts again."));
    if (gesture == GESTURE_PRESS) {
        if (owner_is_reached(owner))
            self->brush = owner; /* pressing on a reached cell picks its owner */
        const bool again = guesses_owner(&self->guesses, shown + 1, mode->cursor) == self->brush;
        self->stroke = again ? OWNER_NOBODY : self->brush;
    }
    struct error error;
    if (!owner_is_reached(owner) &&
        !guesses_set(&self->guesses, (struct guess){shown + 1, mode->cursor, self->stroke}, &error))
        return reply_error(&error);
    return reply_seek(2 * shown + 1);
}

static struct reply enter(struct mode *mode, const char *argument) {
    (void)argument;
    if (!has_rivals(board_of(mode)->record->map))
        mode->keys = (struct key_table)KEY_TABLE(keys_without_rivals);
    return quiz_enter(mode, mode->position, mode->last_tick);
}

static struct reply next_brush(struct mode *mode, int action, const char *answer) {
    struct predict_mode *self = (struct predict_mode *)mode;
    (void)action, (void)answer;
    self->brush = self->brush == OWNER_TIE ? 0 : self->brush + 1;
    if (self->brush == board_of(mode)->record->map->tower_count)
        self->brush = OWNER_TIE;
    return reply_of(REPLY_DONE);
}

/* Of the tick that has just been revealed; all zero if it was not guessed at. */
static struct score latest_score(const struct predict_mode *self) {
    const struct mode *mode = &self->mode;
    const uint32_t tick = quiz_step(mode);
    return quiz_is_asking(mode)
               ? (struct score){0}
               : guesses_score(&self->guesses, board_of(&self->mode)->record, tick, tick);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct predict_mode *self = (struct predict_mode *)mode;
    const struct board *board = board_of(mode);
    const struct record *record = board->record;
    const uint32_t tick = quiz_step(mode);
    const struct grid grid = board_draw(board, tick, view, scene);
    const bool judged = score_total(latest_score(self)) > 0;
    for (uint32_t i = record->tick_start[tick]; judged && i < record->tick_start[tick + 1]; i++)
        view_outline(view, &grid, record_point(record, record->queue[i]), OUTLINE_MISSED);
    for (size_t i = 0; i < self->guesses.count; i++) {
        const struct guess guess = self->guesses.items[i];
        const struct point at = map_point(record->map, guess.place);
        struct tile *tile = view_tile(view, &grid, at);
        if (tile && judged && guess.tick == tick) {
            tile->outline = quiz_outline(guesses_judge(&self->guesses, record, tick, at));
        } else if (tile && quiz_is_asking(mode) && guess.tick == tick + 1) {
            *tile = board_owner_tile(board, guess.owner);
            tile->badge = BADGE_GUESS;
        }
    }
    view_outline(view, &grid, cursor_cell(mode), OUTLINE_CURSOR);
}

/* Empty unless the cell is an error of that tick. */
static struct phrase explain_error(const struct predict_mode *self, uint32_t tick,
                                   struct point at) {
    const struct record *record = board_of(&self->mode)->record;
    const enum guess_result verdict = guesses_judge(&self->guesses, record, tick, at);
    if (verdict == GUESS_MISSED)
        return phrase_of("Missed: %s", explain_cell(record, at, tick).text);
    if (verdict == GUESS_WRONG)
        return phrase_of("Not %s: %s",
                         record_mark(record, guesses_owner(&self->guesses, tick,
                                                           (uint32_t)map_index(record->map, at))),
                         explain_cell(record, at, tick).text);
    return (struct phrase){0};
}

/* The wrong marks first, then what was missed. */
static void draw_errors(const struct predict_mode *self, uint32_t tick, struct reasons reasons,
                        struct scene *scene) {
    const struct record *record = board_of(&self->mode)->record;
    const struct guess_range marks = guesses_of_tick(&self->guesses, tick);
    for (const struct guess *guess = marks.first; !reasons.is_full && guess != marks.end; guess++) {
        const struct point at = map_point(record->map, guess->place);
        if (guesses_judge(&self->guesses, record, tick, at) == GUESS_WRONG)
            reasons_add(&reasons, explain_error(self, tick, at), scene);
    }
    for (uint32_t i = record->tick_start[tick];
         !reasons.is_full && i < record->tick_start[tick + 1]; i++) {
        const struct point at = record_point(record, record->queue[i]);
        if (guesses_judge(&self->guesses, record, tick, at) == GUESS_MISSED)
            reasons_add(&reasons, explain_error(self, tick, at), scene);
    }
    reasons_end(&reasons, scene);
}

static void draw_brush(const struct predict_mode *self, struct rect line, struct scene *scene) {
    const struct board *board = board_of(&self->mode);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Marks go to ");
    if (self->brush == OWNER_TIE) {
        scene_swatch(scene, &line, board_swatch_width(board), board_owner_tile(board, OWNER_TIE));
        scene_print(scene, &line, style_of(ROLE_PLAIN), "a tie");
    } else {
        draw_tower_line(board, self->brush, line, scene);
    }
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    const struct predict_mode *self = (struct predict_mode *)mode;
    const struct record *record = board_of(mode)->record;
    const bool has_brush = has_rivals(record->map);
    const struct score latest = latest_score(self);
    struct flow flow = flow_in(area);
    if (mode->is_exported) {
        draw_mode_notes(mode, &flow, scene);
        return;
    }
    struct rect rows = flow_take(&flow, has_brush ? 2 : 1);
    quiz_draw_total(guesses_score(&self->guesses, record, 1, quiz_step(mode)),
                    rect_cut_top(&rows, 1), scene);
    if (has_brush)
        draw_brush(self, rows, scene);
    if (score_total(latest) == 0) {
        draw_mode_notes(mode, &flow, scene);
        flow_paragraph(&flow, scene, style_of(ROLE_FAINT),
                       phrase_of("Answer aloud, or mark the cells first: %sEnter or a click marks.",
                                 has_brush ? "Tab picks whose, and " : "")
                           .text);
        return;
    }
    quiz_draw_latest(latest, flow_take(&flow, 1), scene);
    draw_errors(
        self, quiz_step(mode),
        (struct reasons){flow_take(&flow, area.height), .left = latest.missed + latest.wrong},
        scene);
}

static struct phrase narrate(struct mode *mode) {
    const struct predict_mode *self = (struct predict_mode *)mode;
    const uint32_t tick = quiz_step(mode);
    if (quiz_is_asking(mode))
        return phrase_of("Which cells will tick %u reach%s?%s", tick + 1,
                         has_rivals(board_of(mode)->record->map) ? ", and whose will they be" : "",
                         mode_hint(mode, " PageDown reveals."));
    const struct phrase fault = explain_error(self, tick, cursor_cell(mode));
    if (fault.length > 0 && score_total(latest_score(self)) > 0)
        return fault;
    return tick == 0 && !mode->is_exported ? phrase_of("PageDown asks about tick 1.")
                                           : narrate_tick(board_of(mode), tick);
}

static void finish(struct mode *mode) {
    guesses_finish(&((struct predict_mode *)mode)->guesses);
}

const struct mode_type predict_mode = {
    .name = "predict",
    .opener = QUIZ_OPENER,
    .pointing = PAINTS_BY_CURSOR,
    .panel_rows = 6,
    .size = sizeof(struct predict_mode),
    .title = "Predict",
    .keys = KEY_TABLE(keys),
    .enter = enter,
    .act = next_brush,
    .point = mark,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
    .finish = finish,
};
