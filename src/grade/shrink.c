/* Finds a smaller map on which a program still fails. */
#include "towerviz/grid/edit.h"
#include "trial.h"

/* Counted, not timed, so that a regrade ends on the same map. */
enum {
    MOST_RUNS = 150,
    MOST_TIME_OUTS = 2,
};

struct shrinking {
    const struct program *program;
    struct trial *best;
    int runs, time_outs;
    bool failed;
    struct error *error;
};

static bool may_go_on(const struct shrinking *shrinking) {
    return !shrinking->failed && shrinking->runs < MOST_RUNS &&
           shrinking->time_outs < MOST_TIME_OUTS;
}

/* Takes over `map`. Returns whether it became the best. */
static bool try_map(struct shrinking *shrinking, struct map *map) {
    struct trial *trial = trial_run(shrinking->program, map, WIDTH_FIRST, shrinking->error);
    shrinking->failed = !trial;
    if (!trial)
        return false;
    shrinking->runs++;
    shrinking->time_outs += trial->run.result == RESULT_TIME_OUT;
    const bool fails_alike = trial->run.result == shrinking->best->run.result;
    trial_free(fails_alike ? shrinking->best : trial);
    if (fails_alike)
        shrinking->best = trial;
    return fails_alike;
}

/* Without `size.x` columns from `from.x` on, and `size.y` rows from `from.y` on. */
static struct map *without_strip(const struct map *map, struct point from, struct point size,
                                 struct error *error) {
    struct map *cut =
        map_new((uint64_t)(map->width - size.x), (uint64_t)(map->height - size.y), error);
    for (size_t i = 0; cut && i < map_cell_count(cut); i++) {
        const struct point at = map_point(cut, i);
        const struct point source = {at.x + (at.x >= from.x ? size.x : 0),
                                     at.y + (at.y >= from.y ? size.y : 0)};
        const struct tower *tower = map_tower_at(map, source);
        map_set_wall(cut, at, map_is_wall(map, source));
        if (tower &&
            !map_add_tower(cut, at, span_of(map_id(map, (uint32_t)(tower - map->towers))), error)) {
            map_free(cut);
            return NULL;
        }
    }
    return cut;
}

static int side_of(const struct shrinking *shrinking, bool rows) {
    return rows ? shrinking->best->map->height : shrinking->best->map->width;
}

/* Wide strips first, since each that goes saves many runs. */
static bool cut_strips(struct shrinking *shrinking, bool rows) {
    bool shrank = false;
    for (int size = side_of(shrinking, rows) / 2; size > 0; size /= 2) {
        for (int from = 0; from + size <= side_of(shrinking, rows) &&
                           size < side_of(shrinking, rows) && may_go_on(shrinking);) {
            const struct point extent = {rows ? 0 : size, rows ? size : 0};
            if (try_map(shrinking, without_strip(shrinking->best->map, (struct point){from, from},
                                                 extent, shrinking->error)))
                shrank = true;
            else
                from += size;
        }
    }
    return shrank;
}

static bool clear_cells(struct shrinking *shrinking) {
    bool cleared = false;
    for (size_t i = 0; i < map_cell_count(shrinking->best->map) && may_go_on(shrinking); i++) {
        const struct map *map = shrinking->best->map;
        const struct point at = map_point(map, i);
        if (!map_is_wall(map, at) && !map_tower_at(map, at))
            continue;
        struct map *copy = map_copy(map, shrinking->error);
        if (copy)
            map_put_terrain(copy, at, false);
        cleared |= try_map(shrinking, copy);
    }
    return cleared;
}

bool trial_shrink(const struct program *program, struct trial **trial, struct error *error) {
    struct shrinking shrinking = {.program = program, .best = *trial, .error = error};
    while (may_go_on(&shrinking) && (cut_strips(&shrinking, true) ||
                                     cut_strips(&shrinking, false) || clear_cells(&shrinking)))
        continue;
    *trial = shrinking.best;
    return !shrinking.failed;
}
