/* The question about the towers: which cells does the next tick reach, and for whom? */
#include "towers.h"

/* Pressing on a cell that has been reached picks its owner for the brush. */
static bool mark(struct frame frame, enum gesture gesture, uint32_t *brush, uint32_t *stroke,
                 struct guesses *guesses, struct error *error) {
    const struct record *record = board_in(frame.problem)->record;
    const uint32_t owner =
        cell_owner_at(record_cell(record, map_point(record->map, frame.cursor)), frame.step.to);
    if (gesture == GESTURE_PRESS) {
        *brush = owner_is_reached(owner) ? owner : *brush;
        *stroke = guesses_owner(guesses, frame.cursor) == *brush ? OWNER_NOBODY : *brush;
    }
    return owner_is_reached(owner) || guesses_set(guesses, frame.cursor, *stroke, error);
}

static struct tile look(const struct problem *problem, struct guess guess) {
    struct tile tile = board_owner_tile(board_in(problem), guess.owner);
    tile.badge = BADGE_GUESS;
    return tile;
}

static bool judge(struct guesses *guesses, struct problem *problem, uint32_t tick,
                  struct error *error) {
    return judge_next_tick(guesses, board_in(problem)->record, tick, error);
}

static struct phrase ask(const struct problem *problem, uint32_t tick) {
    return phrase_of("Which cells will tick %u reach%s?", tick,
                     has_rivals(board_in(problem)->record->map) ? ", and whose will they be" : "");
}

static struct phrase explain(struct frame frame, const struct guesses *guesses,
                             struct guess guess) {
    const struct record *record = board_in(frame.problem)->record;
    const struct phrase reason =
        explain_cell(record, map_point(record->map, guess.id), frame.step.to);
    (void)guesses;
    return guess.result == GUESS_MISSED
               ? phrase_of("Missed: %s", reason.text)
               : phrase_of("Not %s: %s", record_mark(record, guess.owner), reason.text);
}

static void add_panels(struct frame frame, const struct guesses *guesses, uint32_t brush,
                       struct panels *panels) {
    const struct board *board = board_in(frame.problem);
    const bool has_brush = has_rivals(board->record->map);
    if (guesses && has_brush)
        add_tower(board, brush, "Marks go to", "", panels);
    if (guesses)
        panels_add_prose(
            panels, 3, ROLE_FAINT,
            phrase_of("Answer aloud, or mark the cells first: %sEnter or a click marks.",
                      has_brush ? "Tab picks whose, and " : "")
                .text);
}

static uint32_t next_brush(const struct problem *problem, uint32_t brush) {
    const struct map *map = board_in(problem)->record->map;
    if (!has_rivals(map) || brush == OWNER_TIE)
        return 0;
    return brush + 1 < map->tower_count ? brush + 1 : OWNER_TIE;
}

const struct quiz towers_quiz = {mark, look, judge, ask, explain, add_panels, next_brush};
