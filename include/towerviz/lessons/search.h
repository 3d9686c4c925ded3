/* The lessons that run on a trace. */
#pragma once

#include "towerviz/lessons/lesson.h"
#include "towerviz/search/replay.h"

extern const struct lesson path_lesson, graph_lesson, blackhole_lesson, units_lesson;

/* Null if the problem is of another lesson. */
const struct trace *problem_trace(const struct problem *problem);

/* Of a problem that has a trace: where its nodes are drawn. Null for a maze, or if that is unknown.
 */
const struct position *problem_positions(const struct problem *problem);

/* Takes over the maze, and searches it for drawing. Null on failure. */
struct problem *problem_of_maze(struct map *maze, struct progress *progress, struct error *error);

/* For towers, mazes and graphs: the run of a student's program, from the lines that it printed. */
extern const struct mode_type watch_mode;
/* For a maze or a graph: a program's answer beside the correct one. */
extern const struct mode_type search_answer_mode;
bool watch_write_verdict(FILE *out, struct problem *problem, struct span log, bool *is_right,
                         struct error *error);
