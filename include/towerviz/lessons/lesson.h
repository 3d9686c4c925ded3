/* The list of lessons, and the opening of a file in the one that it belongs to. */
#pragma once

#include "towerviz/modes/mode.h"

/* Takes one option by its name on the command line. It keeps `value`, and adds it to a list only if
 * that has fewer than `most_repeats`. */
bool read_options_set(struct read_options *options, const char *name, const char *value,
                      size_t most_repeats, struct error *error);

/* The last is null. */
extern const struct lesson *const lessons[];

/* Null on failure. */
const struct lesson *lesson_named(const char *name, struct error *error);

/* The lesson that a file of this name opens in, unless its contents say otherwise. */
const struct lesson *lesson_for(const char *path, const struct read_options *options);

/* Whether some lesson's files end as this name does. */
bool lessons_know_ending(const char *path);

/* `path` may be STANDARD_INPUT. With text in memory, `name` stands in for it. Null on failure. */
struct problem *problem_load(const char *path, struct loading *loading);
struct problem *problem_load_text(const char *name, struct span text, struct loading *loading);
