/* Lets a program be examined as a process. */
#pragma once

#include "towerviz/grade/grade.h"

#define INTERRUPTED "the grading was interrupted"

/* It points to `program`. */
struct runner runner_of(const struct program *program);
