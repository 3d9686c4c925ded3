/* What a worker does with one program. */
#pragma once

#include "towerviz/grade/grade.h"

#define INTERRUPTED "the grading was interrupted"

void examine(const struct program *program, const struct suite *suite, struct mark *mark);

/* Runs it again where it failed, and examines it anew if any result is another one. */
void reexamine(const struct program *program, const struct suite *suite, struct mark *mark);

/* Whether it passes any of the smallest cases, which a file that is no solution does not. */
bool passes_small_case(const struct program *program, const struct suite *suite);
