/* For the commands that work on towers alone. */
#pragma once

#include "towerviz/lessons/lesson.h"
#include "towerviz/towers/record.h"

extern const struct lesson towers_lesson;

/* Fails, naming `feature`, for any other lesson. */
bool towers_require(const struct lesson *lesson, const char *feature, struct error *error);

/* The problem must be one of towers_lesson. */
const struct record *towers_record(const struct problem *problem);
