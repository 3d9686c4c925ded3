/* A student's answer, held against the right one. Both are kept as rows of text in one form, so
 * that they agree exactly when the texts are equal. */
#pragma once

#include "towerviz/base/input.h"
#include "towerviz/exercises/mistakes.h"

/* Both are to be freed, and null on failure. Reading drops empty lines and trailing blanks, and
 * stops once the text is far too long for the map. */
char *answer_read(struct input *input, const struct map *map, struct error *error);
char *answer_of(const struct record *record, uint32_t tick, struct error *error);

/* Empty if the answer has the map's shape. */
struct phrase answer_shape_fault(const char *answer, const struct map *map);

/* Whether its width and height are swapped, on a map that is not square. */
bool answer_is_turned(const char *answer, const struct map *map);

/* Whether it holds the `expected` rows in their order, and other text before or between or after
 * them. A prompt may stand before a row, on the same line. */
bool answer_has_extra_output(const char *answer, const char *expected, const struct map *map);

/* Says what is wrong, shows both grids side by side, and explains the earliest wrong cell. */
bool answer_write_differences(FILE *out, const char *answer, const struct record *right,
                              uint32_t tick, struct error *error);

/* The answer as a record for drawing, in which each cell arrives when it should have. A character
 * that is no tower's ID becomes floor or a wall, whichever is wrong there. */
struct record *answer_to_record(const char *answer, const struct record *right, uint32_t tick,
                                struct progress *progress, struct error *error);
