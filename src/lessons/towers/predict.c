/* Predict, then reveal. Position 2t shows tick t, and position 2t + 1 asks about the next. */
#include "towers.h"

#include "towerviz/base/text.h"
#include "towerviz/exercises/guesses.h"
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
    {{{KEY_RETURN, ACTION_PRESS}}, .help = "mark, unmark; or click", .hint = "mark"},
};

static bool is_asking(const struct mode *mode) {
    return mode->position % 2 == 1;
}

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
    const uint32_t shown = mode->position / 2;
    const struct point at = cursor_cell(mode);
    const uint32_t owner = cell_owner_at(record_cell(record, at), shown);
    if (gesture == GESTURE_MOVE)
        return reply_of(REPLY_DONE);
    if (shown == record->last_tick)
        return reply_text(REPLY_SAY, phrase_of("That was the last tick. Home starts again."));
    if (gesture == GESTURE_PRESS) {
        if (owner_is_reached(owner))
            self->brush = owner; /* pressing on a reached cell picks its owner */
        const bool again = guesses_owner(&self->guesses, shown + 1, at) == self->brush;
        self->stroke = again ? OWNER_NOBODY : self->brush;
    }
    struct error error;
    if (!owner_is_reached(owner) &&
        !guesses_set(&self->guesses, (struct guess){shown + 1, at, self->stroke}, &error))
        return reply_error(&error);
    return reply_seek(2 * shown + 1);
}

static struct reply enter(struct mode *mode, const char *argument) {
    (void)argument;
    if (mode->last_tick == 0)
        return reply_text(
            REPLY_FAIL, phrase_of("Nothing happens on this map, so there is nothing to predict."));
    mode->last_position = 2 * mode->last_tick;
    return reply_seek(mode->position < mode->last_tick ? 2 * mode->position : 0);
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
    const uint32_t tick = mode->position / 2;
    return is_asking(mode)
               ? (struct score){0}
               : guesses_score(&self->guesses, board_of(&self->mode)->record, tick, tick);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    static const enum outline outlines[] = {[GUESS_RIGHT] = OUTLINE_RIGHT,
                                            [GUESS_MISSED] = OUTLINE_MISSED,
                                            [GUESS_WRONG] = OUTLINE_WRONG};
    const struct predict_mode *self = (struct predict_mode *)mode;
    const struct board *board = board_of(mode);
    const struct record *record = board->record;
    const uint32_t tick = mode->position / 2;
    const struct grid grid = board_draw(board, tick, view, scene);
    const bool judged = score_total(latest_score(self)) > 0;
    for (uint32_t i = record->tick_start[tick]; judged && i < record->tick_start[tick + 1]; i++)
        view_outline(view, &grid, record_point(record, record->queue[i]), OUTLINE_MISSED);
    for (size_t i = 0; i < self->guesses.count; i++) {
        const struct guess guess = self->guesses.items[i];
        struct tile *tile = view_tile(view, &grid, guess.at);
        if (tile && judged && guess.tick == tick) {
            tile->outline = outlines[guesses_judge(&self->guesses, record, tick, guess.at)];
        } else if (tile && is_asking(mode) && guess.tick == tick + 1) {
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
        return phrase_of("Not %s: %s", record_mark(record, guesses_owner(&self->guesses, tick, at)),
                         explain_cell(record, at, tick).text);
    return (struct phrase){0};
}

/* Returns whether there was room for it, with a row to spare. */
static bool list_error(struct phrase text, struct rect *area, struct scene *scene) {
    if (text_count_lines(span_of(text.text), area->width) >= area->height)
        return false;
    scene_paragraph(scene, area, style_of(ROLE_PLAIN), text.text);
    return true;
}

/* The wrong marks first, then what was missed. */
static void draw_errors(const struct predict_mode *self, uint32_t tick, size_t errors,
                        struct rect area, struct scene *scene) {
    const struct record *record = board_of(&self->mode)->record;
    bool room = true;
    for (size_t i = 0; room && i < self->guesses.count; i++) {
        const struct guess guess = self->guesses.items[i];
        if (guess.tick == tick &&
            guesses_judge(&self->guesses, record, tick, guess.at) == GUESS_WRONG) {
            room = list_error(explain_error(self, tick, guess.at), &area, scene);
            errors -= room;
        }
    }
    for (uint32_t i = record->tick_start[tick]; room && i < record->tick_start[tick + 1]; i++) {
        const struct point at = record_point(record, record->queue[i]);
        if (guesses_judge(&self->guesses, record, tick, at) == GUESS_MISSED) {
            room = list_error(explain_error(self, tick, at), &area, scene);
            errors -= room;
        }
    }
    if (errors > 0)
        scene_print(scene, &area, style_of(ROLE_FAINT), "%zu more: move the cursor there", errors);
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    const struct predict_mode *self = (struct predict_mode *)mode;
    const struct board *board = board_of(mode);
    const struct score all = guesses_score(&self->guesses, board->record, 1, mode->position / 2);
    const struct score latest = latest_score(self);
    struct flow flow = flow_in(area);
    struct rect rows = flow_take(&flow, 2);
    struct rect line = rect_cut_top(&rows, 1);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "Score: %zu of %zu", all.right,
                score_total(all));
    scene_print(scene, &rows, style_of(ROLE_FAINT), "Marks go to ");
    if (self->brush == OWNER_TIE) {
        scene_swatch(scene, &rows, board_swatch_width(board), board_owner_tile(board, OWNER_TIE));
        scene_print(scene, &rows, style_of(ROLE_PLAIN), "a tie");
    } else {
        draw_tower_line(board, self->brush, rows, scene);
    }
    if (score_total(latest) == 0) {
        draw_mode_notes(mode, &flow, scene);
        flow_paragraph(&flow, scene, style_of(ROLE_FAINT),
                       "Answer aloud, or mark the cells first: Tab picks whose, and Enter or a "
                       "click marks.");
        return;
    }
    line = flow_take(&flow, 1);
    scene_print(scene, &line, style_of(ROLE_RIGHT), "✓%zu right", latest.right);
    rect_cut_left(&line, 1);
    scene_print(scene, &line, style_of(ROLE_MISSED), "?%zu missed", latest.missed);
    rect_cut_left(&line, 1);
    scene_print(scene, &line, style_of(ROLE_WRONG), "✗%zu wrong", latest.wrong);
    draw_errors(self, mode->position / 2, latest.missed + latest.wrong,
                flow_take(&flow, area.height), scene);
}

static struct phrase narrate(struct mode *mode) {
    const struct predict_mode *self = (struct predict_mode *)mode;
    const uint32_t tick = mode->position / 2;
    if (is_asking(mode))
        return phrase_of(
            "Which cells will tick %u reach, and whose will they be? PageDown reveals.", tick + 1);
    const struct phrase fault = explain_error(self, tick, cursor_cell(mode));
    if (fault.length > 0 && score_total(latest_score(self)) > 0)
        return fault;
    return tick == 0 ? phrase_of("PageDown asks about tick 1.")
                     : narrate_tick(board_of(mode), tick);
}

static void finish(struct mode *mode) {
    guesses_finish(&((struct predict_mode *)mode)->guesses);
}

const struct mode_type predict_mode = {
    .name = "predict",
    .opener = {{{'p', ACTION_ENTER}}, .help = "predict, then reveal"},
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
