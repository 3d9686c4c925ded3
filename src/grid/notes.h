/* The title and notes of a map file, and the lines among them that describe a maze. */
#pragma once

#include "cells.h"

#define LESSON_LINE "lesson: path"
#define START_KEY "start"
#define GOAL_KEY "goal"

bool is_lesson_line(struct span line);

/* Whether the line is `key: X,Y`. */
bool is_cell_line(struct span line, const char *key, struct span *cell);

/* The first line is the title and the rest are notes, whether they stand above, below or both.
 * A maze whose first line is LESSON_LINE has no title. */
bool notes_read(struct map *map, struct span above, struct span below, enum row_layout layout,
                const struct legend *legend, struct error *error);
