#include "map_cases.h"

#include "towerviz/grid/edit.h"
#include "towerviz/grid/read.h"

#include <stdlib.h>
#include <string.h>

/* Staircases need fewer walls between them than straight rows do. */
const char long_corridor[] = "30\n30\n"
                             "S#....##....##....##...##....#\n"
                             ".#.##..#.##.##.##.##.#..#.##.#\n"
                             ".#...#...#..#..#..#..##.#..#.#\n"
                             "..##..###..#..#..#..###..#.#..\n"
                             "#.###.##..#..#..#..#...#...##.\n"
                             "..#...#..#..#..#..#..#.####...\n"
                             ".#..##..#..#..#..#..#..####.##\n"
                             ".#.##..#..#..#..#..#..#...#..#\n"
                             "...#..#..#..#..#..#..#..#..#..\n"
                             "###..#..#..#..#..#..#..###..#.\n"
                             "#...#..#..#..#..#..#..#...#...\n"
                             "#.##..#..#..#..#..#..#..#.####\n"
                             "..#..#..#..#..#..#..#..#..#...\n"
                             ".#..#..#..#..#..#..#..#..#..#.\n"
                             "...#..#..#..#..#..#..#..#..#..\n"
                             "###..#..#..#..#..#..#..#..##.#\n"
                             "#...#..#..#..#..#..#..#..###..\n"
                             "..##..#..#..#..#..#..#..#...#.\n"
                             ".#...#..#..#..#..#..#..#..#.#.\n"
                             ".#.##..#..#..#..#..#..#..#..#.\n"
                             ".#....#..#..#..#..#..#..#..##.\n"
                             "..####..#..#..#..#..#..#..#...\n"
                             "#...#..#..#..#..#..#..#..#..##\n"
                             "###...#..#..#..#..#..#..##.###\n"
                             "...###..#..#..#..#..#..###....\n"
                             ".#.#...#..#..#..#..#..#...###.\n"
                             ".#...##..#..#..#..##.#..#.###.\n"
                             ".#####..#..#..#..#...#.#..###.\n"
                             ".#...#.##.#..##.##.###.#.###..\n"
                             "...#...##...#E..##.....#.....#\n";

static char *case_of(const struct map *map, struct error *error) {
    struct buffer text = {0};
    bool added =
        buffer_add(&text, span_of(phrase_of("%d\n%d\n", map->width, map->height).text), error);
    uint32_t tower = 0;
    for (size_t i = 0; added && i < map_cell_count(map); i++) {
        const struct point at = map_point(map, i);
        const char *mark = map_is_wall(map, at) ? WALL_MARK : FLOOR_MARK;
        if (tower < map->tower_count && point_equals(map->towers[tower].at, at))
            mark = map_id(map, tower++);
        added = buffer_add(&text, span_of(mark), error) &&
                (at.x + 1 < map->width || buffer_add(&text, span_of("\n"), error));
    }
    if (added)
        return text.text;
    free(text.text);
    return NULL;
}

/* Null if the map is square. To be freed. */
static char *with_height_first(const char *input) {
    struct span rows = span_of(input);
    const struct span width = span_take_word(&rows, "\n");
    const struct span height = span_take_word(&rows, "\n");
    char *swapped = span_equals(width, height) ? NULL : strdup(input);
    if (swapped) {
        memcpy(swapped, height.start, height.length + 1);
        memcpy(swapped + height.length + 1, width.start, width.length);
    }
    return swapped;
}

/* One map could pass by chance, so a few are tried, and all must pass. */
bool reads_height_first(const struct evidence *evidence, bool *does, struct error *error) {
    const int enough = 3;
    int passed = 0;
    for (size_t i = 0; i < evidence->count && passed < enough; i++) {
        const struct attempt *failed = &evidence->attempts[i];
        const bool is_telling =
            failed->result == RESULT_WRONG_ANSWER || failed->result == RESULT_CRASH;
        char *input = is_telling ? with_height_first(failed->input) : NULL;
        if (!input)
            continue;
        const struct attempt *again = evidence->run(evidence->context, input, error);
        free(input);
        enum judgement judgement = JUDGED_WRONG;
        if (!again || !evidence->exercise->judge(
                          &(struct attempt){.input = failed->input, .output = again->output},
                          &judgement, NULL, error))
            return false;
        if (judgement == JUDGED_WRONG)
            break;
        passed++;
    }
    *does = passed == enough;
    return true;
}

char *map_into_case(struct map *map, struct error *error) {
    char *input = map ? case_of(map, error) : NULL;
    map_free(map);
    return input;
}

struct shrinking {
    const struct shrinker *shrinker;
    struct map *best; /* the smallest so far on which the program fails */
    bool keeps_towers, has_stopped, has_failed;
    struct error *error;
};

/* Takes over `map`. Returns whether it became the best. */
static bool try_map(struct shrinking *shrinking, struct map *map) {
    enum shrink_step step = SHRINK_REFUSED;
    if (!map || !shrinking->keeps_towers || map->tower_count == shrinking->best->tower_count) {
        char *input = map ? case_of(map, shrinking->error) : NULL;
        shrinking->has_failed = !input;
        step =
            input ? shrinking->shrinker->offer(shrinking->shrinker->context, input) : SHRINK_STOP;
        free(input);
    }
    shrinking->has_stopped = step == SHRINK_STOP;
    map_free(step == SHRINK_KEPT ? shrinking->best : map);
    if (step == SHRINK_KEPT)
        shrinking->best = map;
    return step == SHRINK_KEPT;
}

/* A copy without `size.x` columns from `from.x` on, and `size.y` rows from `from.y` on. */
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
    return rows ? shrinking->best->height : shrinking->best->width;
}

/* Wide strips first, since each that goes saves many runs. */
static bool cut_strips(struct shrinking *shrinking, bool rows) {
    bool shrank = false;
    for (int size = side_of(shrinking, rows) / 2; size > 0; size /= 2) {
        for (int from = 0; from + size <= side_of(shrinking, rows) &&
                           size < side_of(shrinking, rows) && !shrinking->has_stopped;) {
            const struct point extent = {rows ? 0 : size, rows ? size : 0};
            if (try_map(shrinking, without_strip(shrinking->best, (struct point){from, from},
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
    for (size_t i = 0; i < map_cell_count(shrinking->best) && !shrinking->has_stopped; i++) {
        const struct map *map = shrinking->best;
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

bool shrink_map(const char *input, bool keeps_towers, const struct shrinker *shrinker,
                struct error *error) {
    struct shrinking shrinking = {.shrinker = shrinker,
                                  .best = read_map_text(input, error),
                                  .keeps_towers = keeps_towers,
                                  .error = error};
    if (!shrinking.best)
        return false;
    while (cut_strips(&shrinking, true) || cut_strips(&shrinking, false) || clear_cells(&shrinking))
        continue;
    map_free(shrinking.best);
    return !shrinking.has_failed;
}
