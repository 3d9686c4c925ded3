#include "towerviz/grid/edit.h"

#include <string.h>

static bool copy_text(const char *text, char **copy, struct error *error) {
    *copy = text ? strdup(text) : NULL;
    return !text || *copy || error_no_memory(error);
}

static bool copy_contents(struct map *copy, const struct map *map, struct error *error) {
    const bool same_size = map->width == copy->width && map->height == copy->height;
    if (same_size)
        memcpy(copy->walls, map->walls,
               (map_cell_count(map) / WALLS_PER_WORD + 1) * sizeof *map->walls);
    for (struct point at = {0, 0}; !same_size && at.y < min_int(map->height, copy->height); at.y++)
        for (at.x = 0; at.x < min_int(map->width, copy->width); at.x++)
            map_set_wall(copy, at, map_is_wall(map, at));
    for (uint32_t tower = 0; tower < map->tower_count; tower++)
        if (map_contains(copy, map->towers[tower].at) &&
            !map_add_tower(copy, map->towers[tower].at, span_of(map_id(map, tower)), error))
            return false;
    return copy_text(map->title, &copy->title, error) && copy_text(map->notes, &copy->notes, error);
}

struct map *map_copy_resized(const struct map *map, uint64_t width, uint64_t height,
                             struct error *error) {
    struct map *copy = map_new(width, height, error);
    if (copy && copy_contents(copy, map, error))
        return copy;
    map_free(copy);
    return NULL;
}

struct map *map_copy(const struct map *map, struct error *error) {
    return map_copy_resized(map, (uint64_t)map->width, (uint64_t)map->height, error);
}

void map_put_terrain(struct map *map, struct point at, bool wall) {
    const struct tower *tower = map_tower_at(map, at);
    if (tower) {
        const size_t index = (size_t)(tower - map->towers);
        memmove(&map->towers[index], tower + 1, (--map->tower_count - index) * sizeof *tower);
    }
    map_set_wall(map, at, wall);
}

bool map_put_tower(struct map *map, struct point at, struct span id, struct error *error) {
    map_put_terrain(map, at, false);
    if (!map_add_tower(map, at, id, error))
        return false;
    map_sort_towers(map);
    return true;
}

bool map_parse_size(struct span text, uint64_t *width, uint64_t *height, struct error *error) {
    const char *const separators = "xX, ";
    struct span rest = text;
    if (!span_to_number(span_take_word(&rest, separators), width) ||
        !span_to_number(span_take_word(&rest, separators), height) ||
        span_trim(rest, BLANKS).length > 0)
        return error_set(error, "'%.*s' is not a size; write width and height, as in 12x8",
                         SPAN_ARGUMENTS(text));
    return map_size_is_allowed(*width, *height, error);
}
