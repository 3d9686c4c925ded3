/* The lessons that run on a trace. */
#pragma once

#include "towerviz/lessons/lesson.h"
#include "towerviz/search/replay.h"

extern const struct lesson path_lesson, graph_lesson, blackhole_lesson, units_lesson;

/* Null if the problem is of another lesson. */
const struct trace *problem_trace(const struct problem *problem);

/* Takes over the maze, and searches it for drawing. Null on failure. */
struct problem *problem_of_maze(struct map *maze, struct progress *progress, struct error *error);
