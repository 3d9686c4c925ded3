/* Predict, then reveal: which cells does the next tick reach, and for whom? Position 2n shows tick
 * n and position 2n + 1 asks about the next, so that a clicker alone asks and reveals. As homework
 * there is one question, about the end, and nothing is revealed. */
#include "towers.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REASONS = 16
};

enum guess_result {
    GUESS_RIGHT,
    GUESS_MISSED,
    GUESS_WRONG,
    GUESS_RESULT_COUNT,
};

struct guess {
    uint32_t tick, cell, owner;
};

struct predict_mode {
    struct mode mode;
    struct guess *guesses;
    size_t count, capacity;
    uint32_t brush;  /* whose the marks are */
    uint32_t stroke; /* what the last press did, for a drag to do too */
};

static const struct record *record_of(const struct mode *mode) {
    return board_in(mode->problem)->record;
}

static bool is_homework(const struct mode *mode) {
    return mode->type == &owners_homework_mode;
}

static bool is_asking(const struct mode *mode) {
    return mode->position % 2 == 1 || is_homework(mode);
}

static struct frame frame_shown(const struct mode *mode) {
    struct frame frame =
        frame_of(mode->problem, (struct step){NULL, mode->position / 2, mode->position / 2});
    frame.cursor = mode->is_tapped ? NO_ID : mode->cursor;
    return frame;
}

/* Null if there is none. */
static struct guess *guess_at(const struct predict_mode *self, uint32_t tick, uint32_t cell) {
    for (size_t i = 0; i < self->count; i++)
        if (self->guesses[i].tick == tick && self->guesses[i].cell == cell)
            return &self->guesses[i];
    return NULL;
}

/* OWNER_NOBODY takes it back. */
static bool set_guess(struct predict_mode *self, struct guess guess, struct error *error) {
    struct guess *old = guess_at(self, guess.tick, guess.cell);
    if (old)
        *old = self->guesses[--self->count];
    struct guess *all =
        memory_grow(self->guesses, &self->capacity, self->count + 1, sizeof guess, error);
    self->guesses = all ? all : self->guesses;
    if (all && guess.owner != OWNER_NOBODY)
        all[self->count++] = guess;
    self->mode.has_work = self->count > 0;
    return all != NULL;
}

/* Pressing on a cell that has been reached picks its owner for the brush. */
static struct reply mark(struct mode *mode, enum gesture gesture) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const struct record *record = record_of(mode);
    const uint32_t asked = mode->position / 2 + 1;
    struct error error;
    if (gesture == GESTURE_MOVE || mode->cursor == NO_ID)
        return reply_of(REPLY_DONE);
    if (2 * asked > mode->last_position && !is_homework(mode))
        return reply_text(REPLY_SAY, phrase_of("That was the last tick."));
    const struct point at = map_point(record->map, mode->cursor);
    const uint32_t owner = cell_owner_at(record_cell(record, at), asked - 1);
    const struct guess *old = guess_at(self, asked, mode->cursor);
    if (gesture == GESTURE_PRESS) {
        self->brush = owner_is_reached(owner) ? owner : self->brush;
        self->stroke = old && old->owner == self->brush ? OWNER_NOBODY : self->brush;
    }
    const bool is_fixed =
        owner_is_reached(owner) || (is_homework(mode) && map_is_wall(record->map, at));
    return is_fixed || set_guess(self, (struct guess){asked, mode->cursor, self->stroke}, &error)
               ? reply_seek(2 * asked - 1)
               : reply_error(&error);
}

/* One guess about a tick, or a cell that it reached and nobody marked. */
struct verdict_on_cell {
    struct guess guess;
    enum guess_result result;
};

/* `done` starts at 0. A tick without guesses has no verdicts. As on paper, the right ID is enough.
 */
static bool next_verdict(const struct predict_mode *self, uint32_t tick, size_t *done,
                         struct verdict_on_cell *verdict) {
    const struct record *record = record_of(&self->mode);
    bool has_guesses = false;
    for (; *done < self->count; ++*done) {
        const struct guess guess = self->guesses[*done];
        if (guess.tick != tick)
            continue;
        const struct cell cell = record_cell(record, map_point(record->map, guess.cell));
        const bool is_right = cell.tick == tick && strcmp(record_mark(record, cell.owner),
                                                          record_mark(record, guess.owner)) == 0;
        *verdict = (struct verdict_on_cell){guess, is_right ? GUESS_RIGHT : GUESS_WRONG};
        ++*done;
        return true;
    }
    for (size_t i = 0; i < self->count; i++)
        has_guesses |= self->guesses[i].tick == tick;
    while (has_guesses && tick <= self->mode.position / 2 &&
           record->tick_start[tick] + *done - self->count < record->tick_start[tick + 1]) {
        const uint32_t reached = record->queue[record->tick_start[tick] + (*done)++ - self->count];
        const uint32_t cell = (uint32_t)map_index(record->map, record_point(record, reached));
        *verdict =
            (struct verdict_on_cell){{tick, cell, record->cells[reached].owner}, GUESS_MISSED};
        if (!guess_at(self, tick, cell))
            return true;
    }
    return false;
}

static struct phrase explain(const struct mode *mode, struct verdict_on_cell verdict) {
    const struct record *record = record_of(mode);
    const struct phrase reason =
        explain_cell(record, map_point(record->map, verdict.guess.cell), verdict.guess.tick);
    return verdict.result == GUESS_MISSED
               ? phrase_of("Missed: %s", reason.text)
               : phrase_of("Not %s: %s", record_mark(record, verdict.guess.owner), reason.text);
}

static struct phrase narrate(struct mode *mode) {
    const uint32_t tick = mode->position / 2;
    const bool has_brush = has_rivals(record_of(mode)->map);
    if (is_homework(mode))
        return phrase_of("Mark each cell with its owner at the end.%s",
                         has_brush ? " First pick a tower, or the tie." : "");
    if (is_asking(mode))
        return phrase_of(
            "Which cells will tick %u reach%s?%s", tick + 1,
            has_brush ? ", and whose will they be" : "",
            mode_hint_or(mode, " PageDown reveals.", " Tap them, and step on to see."));
    if (tick == 0 && !mode->is_exported)
        return phrase_of(mode->has_buttons ? "Tap the cells that tick 1 will reach."
                                           : "PageDown asks about tick 1.");
    struct verdict_on_cell verdict;
    for (size_t done = 0; next_verdict((struct predict_mode *)mode, tick, &done, &verdict);)
        if (verdict.result != GUESS_RIGHT && verdict.guess.cell == mode->cursor)
            return explain(mode, verdict);
    return subject_of(mode->problem)->narrate(frame_shown(mode), tick);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    static const enum outline outlines[] = {[GUESS_RIGHT] = OUTLINE_RIGHT,
                                            [GUESS_MISSED] = OUTLINE_MISSED,
                                            [GUESS_WRONG] = OUTLINE_WRONG};
    struct frame frame = frame_shown(mode);
    struct overlay *overlays = NULL;
    struct verdict_on_cell verdict;
    for (size_t done = 0, room = 0; next_verdict(
             (struct predict_mode *)mode, mode->position / 2 + is_asking(mode), &done, &verdict);) {
        struct overlay *more =
            memory_grow(overlays, &room, frame.overlay_count + 1, sizeof *more, &(struct error){0});
        scene->incomplete |= !more;
        if (!more)
            break;
        struct tile tile = board_owner_tile(board_in(mode->problem), verdict.guess.owner);
        tile.badge = is_homework(mode) ? BADGE_NONE : BADGE_GUESS;
        overlays = more;
        overlays[frame.overlay_count++] = (struct overlay){
            verdict.guess.cell,
            is_asking(mode) ? tile : (struct tile){.outline = outlines[verdict.result]}};
    }
    frame.overlays = overlays;
    subject_of(mode->problem)->draw(frame, view, scene);
    free(overlays);
}

static size_t tally(const struct predict_mode *self, uint32_t tick,
                    size_t counts[GUESS_RESULT_COUNT]) {
    struct verdict_on_cell verdict;
    for (size_t done = 0; next_verdict(self, tick, &done, &verdict);)
        counts[verdict.result]++;
    return counts[GUESS_RIGHT] + counts[GUESS_MISSED] + counts[GUESS_WRONG];
}

static void add_verdicts(const struct predict_mode *self, const size_t counts[GUESS_RESULT_COUNT],
                         struct panels *panels) {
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
    struct verdict_on_cell verdict;
    for (size_t done = 0; reasons->count < MOST_REASONS &&
                          next_verdict(self, self->mode.position / 2, &done, &verdict);)
        if (verdict.result != GUESS_RIGHT)
            panels_add_text(panels, style_of(ROLE_PLAIN), explain(&self->mode, verdict).text);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct predict_mode *self = (struct predict_mode *)mode;
    const bool has_brush = has_rivals(record_of(mode)->map);
    size_t all[GUESS_RESULT_COUNT] = {0};
    size_t latest[GUESS_RESULT_COUNT] = {0};
    size_t total = 0;
    (void)view;
    for (uint32_t tick = 1; self->count > 0 && tick <= mode->position / 2; tick++)
        total = tally(self, tick, all);
    panels_add(panels, (struct panel){PANEL_FACTS, .rank = 0});
    if (!mode->is_exported && !is_homework(mode))
        panels_add_text(panels, style_bold(ROLE_PLAIN),
                        phrase_of("Score: %zu of %zu", all[GUESS_RIGHT], total).text);
    const bool has_marks = tally(self, mode->position / 2 + is_asking(mode), latest) > 0;
    if (has_marks && !is_asking(mode)) {
        add_verdicts(self, latest, panels);
        return;
    }
    const bool can_mark =
        !mode->is_exported && (mode->position < mode->last_position || is_homework(mode));
    if (can_mark && has_brush)
        add_tower(board_in(mode->problem), self->brush, "Marks go to", "", panels);
    if (can_mark)
        panels_add_prose(
            panels, 3, ROLE_FAINT,
            mode_hint(mode,
                      has_brush
                          ? "Answer aloud, or mark the cells first: Tab picks whose, and Enter or "
                            "a click marks."
                          : "Answer aloud, or mark the cells first: Enter or a click marks."));
    panels_add_prose(panels, 2, ROLE_ACCENT, has_marks ? NULL : mode_notes(mode));
}

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    (void)mode;
    return position / 2;
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    (void)mode;
    return 2 * tick;
}

/* From rows as write_rows_of_work wrote them. */
static bool read_rows_of_work(struct predict_mode *self, const char *written, struct error *error) {
    const struct map *map = record_of(&self->mode)->map;
    struct lines lines = {span_of(written), 0};
    bool read = true;
    for (struct span row;
         read && lines_next(&lines, &row) && lines.number <= (size_t)map->height;) {
        for (struct point at = {0, (int)lines.number - 1};
             read && at.x < map->width && row.length > 0; at.x++) {
            const struct span letter = text_take_character(&row);
            uint32_t owner = span_is(letter, TIE_MARK) ? OWNER_TIE : OWNER_NOBODY;
            for (uint32_t tower = map->tower_count; tower-- > 0;)
                owner = span_is(letter, map_id(map, tower)) ? tower : owner;
            if (record_cell(record_of(&self->mode), at).tick != 0)
                read =
                    set_guess(self, (struct guess){1, (uint32_t)map_index(map, at), owner}, error);
        }
    }
    return read;
}

static void write_rows_of_work(const struct mode *mode, FILE *out) {
    const struct predict_mode *self = (const struct predict_mode *)mode;
    const struct record *record = record_of(mode);
    for (struct point at = {0, 0}; self->count > 0 && at.y < record->map->height; at.y++) {
        for (at.x = 0; at.x < record->map->width; at.x++) {
            const struct guess *guess = guess_at(self, 1, (uint32_t)map_index(record->map, at));
            fputs(record_mark(record,
                              guess ? guess->owner : cell_owner_at(record_cell(record, at), 0)),
                  out);
        }
        fputc('\n', out);
    }
}

/* Outside homework a cell may have a guess at each tick, so each is written as three numbers. */
static void write_work(const struct mode *mode, FILE *out) {
    const struct predict_mode *self = (const struct predict_mode *)mode;
    if (is_homework(mode))
        write_rows_of_work(mode, out);
    for (size_t i = 0; !is_homework(mode) && i < self->count; i++)
        fprintf(out, "%u %u %u ", self->guesses[i].tick, self->guesses[i].cell,
                self->guesses[i].owner);
}

/* Stops at the first guess that does not suit the map. */
static bool read_work(struct predict_mode *self, const char *written, struct error *error) {
    const struct map *map = record_of(&self->mode)->map;
    if (is_homework(&self->mode))
        return read_rows_of_work(self, written, error);
    struct span rest = span_of(written);
    for (uint64_t tick, cell, owner;
         span_to_number(span_take_word(&rest, BLANKS), &tick) && tick > 0 &&
         tick <= self->mode.last_tick && span_to_number(span_take_word(&rest, BLANKS), &cell) &&
         cell < map_cell_count(map) && span_to_number(span_take_word(&rest, BLANKS), &owner) &&
         (owner < map->tower_count || owner == OWNER_TIE);)
        if (!set_guess(self, (struct guess){(uint32_t)tick, (uint32_t)cell, (uint32_t)owner},
                       error))
            return false;
    return true;
}

/* At the last tick it opens at the start. */
static struct reply enter(struct mode *mode, const char *written) {
    const uint32_t position = 2 * mode->position;
    struct error error;
    mode->last_position = is_homework(mode) ? 0 : 2 * mode->last_tick;
    mode->keys.count -= !has_rivals(record_of(mode)->map);
    if (written && !read_work((struct predict_mode *)mode, written, &error))
        return reply_error(&error);
    if (mode->last_position == 0 && !is_homework(mode))
        return reply_text(
            REPLY_FAIL, phrase_of("Nothing happens on this map, so there is nothing to predict."));
    return reply_seek(position < mode->last_position ? position : 0);
}

static struct reply next_brush(struct mode *mode, int action, const char *answer) {
    struct predict_mode *self = (struct predict_mode *)mode;
    (void)answer;
    if (action != ACTION_OF_MODE)
        self->brush = OWNER_TIE;
    else
        self->brush = self->brush == OWNER_TIE                              ? 0
                      : self->brush + 1 < record_of(mode)->map->tower_count ? self->brush + 1
                                                                            : OWNER_TIE;
    return reply_of(REPLY_DONE);
}

static void finish(struct mode *mode) {
    free(((struct predict_mode *)mode)->guesses);
}

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_RETURN, ACTION_PRESS}}, .help = "mark, unmark; or click", .hint = "mark"},
    {{{KEY_TAB, ACTION_OF_MODE}, {'T', ACTION_OF_MODE + 1}},
     .buttons = "Next tower|Tie",
     .help = "next tower, or tie",
     .hint = "whose",
     .label = "tab"},
};

#define MARKS_CELLS                                                                                \
    .keys = KEY_TABLE(keys), .pointing = PAINTS_BY_CURSOR, .panel_rows = 6,                        \
    .size = sizeof(struct predict_mode), .enter = enter, .act = next_brush, .point = mark,         \
    .draw = draw, .add_panels = add_panels, .narrate = narrate, .tick_of = tick_of,                \
    .position_of = position_of, .write_work = write_work, .finish = finish

const struct mode_type predict_owners_mode = {PREDICT_MODE, MARKS_CELLS};
const struct mode_type owners_homework_mode = {
    .name = "homework", .title = "Homework", MARKS_CELLS};
