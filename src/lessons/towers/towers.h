/* What the files of the towers lesson share. */
#pragma once

#include "towerviz/modes/mode.h"
#include "towerviz/modes/traced.h"
#include "towerviz/scene/panels.h"
#include "towerviz/towers/search.h"
#include "towerviz/towers/tally.h"
#include "towerviz/towers/why.h"

/* A record made ready for drawing. */
struct board {
    struct record *record;
    struct tally *tally;
    struct overview *overview;
    struct tint *tints; /* one a tower */
};

struct towers_problem {
    struct problem problem;
    struct map *map;
    struct board board; /* for the answer alone, there may be no record */
    struct why why;     /* of the cell that was last asked about */
};

static inline const struct board *board_in(const struct problem *problem) {
    return &((const struct towers_problem *)problem)->board;
}

static inline const struct board *board_of(const struct mode *mode) {
    return board_in(mode->problem);
}

/* Without them there are no ties, and the screen has no word of either. */
static inline bool has_rivals(const struct map *map) {
    return map->tower_count > 1;
}

static inline struct point cursor_cell(const struct mode *mode) {
    return map_point(board_of(mode)->record->map, mode->cursor);
}

/* Brings `problem` up to date with the map and its record. `warnings` may be null. */
void towers_describe(struct towers_problem *towers, struct warnings *warnings);

/* Builds all of a board that is not its record. */
bool board_prepare(struct board *board, struct progress *progress, struct error *error);

/* The same for another record of the same map, in the same colours. */
bool board_prepare_like(struct board *board, const struct board *model, struct progress *progress,
                        struct error *error);

struct figure board_figure(const struct board *board);

/* Takes the brightness and the brackets off the frontier. */
void board_calm(const struct grid *grid);

/* Frees all of it, the record too. */
void board_finish(struct board *board);

/* How an owner looks where it is neither a tower's own cell nor new. */
struct tile board_owner_tile(const struct board *board, uint32_t owner);

/* How a cell looks at a tick. */
struct tile board_tile(const struct board *board, struct cell cell, uint32_t tick);

/* Returns the grid, so that the caller can mark tiles. */
struct grid board_draw(const struct board *board, uint32_t tick, const struct view *view,
                       struct scene *scene);

const char *arrow_of(enum direction direction);

/* Says in plain words what a tick did. */
struct phrase narrate_tick(const struct board *board, uint32_t tick);

/* The panels beside the map: the towers, their frontiers, the notes and the key. A long list is
 * turned to tower `shown`, or as the user has turned it if that is OWNER_NOBODY. */
void add_tables(const struct problem *problem, uint32_t tick, uint32_t shown,
                const struct view *view, struct panels *panels);

/* A cell with a tower's swatch, `at 4,5` and more words. */
void add_tower(const struct board *board, uint32_t tower, const char *name, const char *more,
               struct panels *panels);

/* why.c */
bool towers_ask(struct problem *problem, uint32_t id, struct progress *progress,
                struct error *error);
void draw_ways(const struct problem *problem, const struct view *view, const struct grid *grid);
void add_reasons(const struct problem *problem, struct panels *panels);
struct phrase explain_asked(const struct problem *problem);

/* queue.c */
const struct algorithm *towers_stand_in(struct problem *problem, enum run_use use,
                                        struct error *error);
struct tile look_of_waiting(struct frame frame, uint32_t time);
struct grid draw_stand_in(struct frame frame, const struct view *view, struct scene *scene);

extern const struct mode_type predict_owners_mode, owners_homework_mode;
extern const struct comparison_type faulty_towers, towers_answer;
extern const struct mode_type overlay_mode, edit_mode;
