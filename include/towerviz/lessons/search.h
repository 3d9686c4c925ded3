/* The lessons that run an algorithm on a space. */
#pragma once

#include "towerviz/grid/map.h"
#include "towerviz/lessons/lesson.h"

extern const struct lesson path_lesson, graph_lesson, blackhole_lesson, units_lesson;

/* Where a graph's nodes are drawn. Null for any other problem, or if that is unknown. */
const struct position *problem_positions(const struct problem *problem);

/* Takes over the maze, and searches it for drawing. Null on failure. */
struct problem *problem_of_maze(struct map *maze, struct progress *progress, struct error *error);

/* As write_problem, but with the search and its conventions among the notes, and a graph's nodes
 * where they are drawn. */
void write_with_search(FILE *out, const struct problem *problem);
