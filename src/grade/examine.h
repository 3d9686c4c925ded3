/* What a worker does with one program. */
#pragma once

#include "towerviz/grade/grade.h"

#define INTERRUPTED "the grading was interrupted"

void examine(const struct program *program, const struct suite *suite, struct mark *mark);
