/* A maze is a map whose cells have costs, and whose towers are its starts and goals. A cell that is
 * both has two towers, the start first. towerviz(5) describes the files. */
#pragma once

#include "towerviz/grid/read.h"
#include "towerviz/grid/terrain.h"

#define START_MARK "S"
#define GOAL_MARK "E"

/* A tower that is no start is a goal. */
static inline bool maze_is_start(const struct map *maze, uint32_t tower) {
    return *map_id(maze, tower) == *START_MARK;
}

bool maze_has_start(const struct map *maze);

/* The starts and goals that a file has of its own, and those that it had once `from` and `to` had
 * replaced them. Zeroed, it says that nothing was replaced. */
struct replaced_ends {
    struct tower *own, *given;
    uint32_t own_count, given_count;
};

void replaced_ends_finish(struct replaced_ends *ends);

struct maze_options {
    struct legend_choice legend;
    /* Each is `X,Y` or one character. They replace the file's own starts or goals. */
    const char *const *from, *const *to;
    size_t from_count, to_count;
    bool needs_no_start;
    struct replaced_ends *replaced; /* to be filled in, or null */
};

/* Null on failure. Like read_map, it leaves the text in `input`. */
struct map *read_maze(struct input *input, const struct maze_options *options,
                      struct warnings *warnings, struct progress *progress, struct error *error);

/* Whether it has the line `lesson: path`. */
bool text_asks_for_maze(struct span text);

/* For a text that read_map refused: whether it is a maze, rather than towers with a slip. */
bool text_looks_like_maze(struct span text);

/* In the puzzle's form, with `lesson: path` among the notes. A start or goal that its cell cannot
 * show goes there too, as `start: X,Y` or `goal: X,Y`. */
void write_maze(FILE *out, const struct map *maze);

/* The same, but while the starts are still the given ones, the file's own take their place, if any
 * of those is still on floor. Likewise the goals. */
void write_maze_with_own_ends(FILE *out, const struct map *maze, const struct replaced_ends *ends);

/* With one start, and one goal far from it that it reaches. Null on failure. */
struct map *maze_generate(enum terrain_kind kind, uint64_t width, uint64_t height, bool with_costs,
                          const char *seed, struct error *error);

/* A copy of a map, in which each tower is START_MARK, GOAL_MARK or, for null, floor. Null on
 * failure. */
struct map *maze_of_towers(const struct map *map,
                           const char *(*mark_of)(const struct map *map, uint32_t tower),
                           struct error *error);
