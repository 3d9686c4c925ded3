/* A student's answer, held against the right one. Both are kept as rows of text in one form, so
 * that they agree exactly when the texts are equal. */
#pragma once

#include "towerviz/base/input.h"
#include "towerviz/exercises/mistakes.h"

/* Finds the last grid of the map's size in a text, however it is typed. Without one, it gives the
 * text's lines. `is_bare` may be null, and is set if the text had just those rows, apart from empty
 * lines and trailing blanks. It stops once the text is far too long for the map. To be freed; null
 * on failure. */
char *answer_read(struct input *input, const struct map *map, bool *is_bare, struct error *error);

/* To be freed; null on failure. */
char *answer_of(const struct record *record, uint32_t tick, struct error *error);

/* Empty if the answer has the map's shape. */
struct phrase answer_shape_fault(const char *answer, const struct map *map);

/* Whether its width and height are swapped, on a map that is not square. */
bool answer_is_turned(const char *answer, const struct map *map);

/* Says what is wrong, shows both grids side by side, and explains the earliest wrong cell. */
bool answer_write_differences(FILE *out, const char *answer, const struct record *right,
                              uint32_t tick, struct error *error);

/* The answer as a record for drawing, in which each cell arrives when it should have. A character
 * that is no tower's ID becomes floor or a wall, whichever is wrong there. */
struct record *answer_to_record(const char *answer, const struct record *right, uint32_t tick,
                                struct progress *progress, struct error *error);
