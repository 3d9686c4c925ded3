/* What the files of the towers lesson share. */
#pragma once

#include "towerviz/lessons/mode.h"
#include "towerviz/scene/panels.h"
#include "towerviz/towers/search.h"
#include "towerviz/towers/tally.h"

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
};

static inline const struct board *board_of(const struct mode *mode) {
    return &((const struct towers_problem *)mode->problem)->board;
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

/* The columns that a tile takes in a table or a key. */
int board_swatch_width(const struct board *board);

/* Returns the grid, so that the caller can mark tiles. */
struct grid board_draw(const struct board *board, uint32_t tick, const struct view *view,
                       struct scene *scene);

const char *arrow_of(enum direction direction);

/* Says in plain words what a tick did. */
struct phrase narrate_tick(const struct board *board, uint32_t tick);

/* The panels beside the map: the towers, their frontiers, the notes and the key. A long list is
 * turned to tower `shown`, or to the viewport's page if that is OWNER_NOBODY. */
void tables_draw(const struct mode *mode, struct view *view, uint32_t shown, struct rect area,
                 struct scene *scene);

/* A line with a tower's swatch and `J at 4,5`. Returns what is left of the line. */
struct rect draw_tower_line(const struct board *board, uint32_t tower, struct rect line,
                            struct scene *scene);

extern const struct mode_type why_mode, overlay_mode, queue_mode, predict_mode, mistakes_mode,
    edit_mode, answer_mode;
