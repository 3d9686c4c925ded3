/* Draws a record as a grid of tiles. */
#pragma once

#include "study.h"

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
