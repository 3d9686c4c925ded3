/* What the files of the lesson on mazes share. */
#pragma once

#include "searching.h"

#include "towerviz/grid/maze.h"
#include "towerviz/spaces/maze_space.h"

struct maze_problem {
    struct problem problem;
    struct map *map;
    struct replaced_ends replaced_ends; /* of a maze that may be saved */
};

static inline struct figure figure_of_maze(const struct map *map) {
    return (struct figure){&grid_figure, map->width, map->height, .label_width = 1};
}

/* From one cell to its neighbour. */
const char *arrow_between(const struct space *space, uint32_t from, uint32_t to);

/* Of a frame whose trace is of a maze. Returns the grid, so that the caller can mark tiles. */
struct grid maze_draw(struct frame frame, const struct view *view, struct scene *scene);
void maze_add_key(const struct trace *trace, struct panels *panels);

extern const struct mode_type maze_editor;
