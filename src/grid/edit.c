#include "towerviz/grid/edit.h"

#include <stdlib.h>
#include <string.h>

static const char all_ids[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

enum {
    ID_COUNT = sizeof all_ids - 1,
};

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
    if (map->costs && !map_allocate_costs(copy, error))
        return false;
    for (struct point at = {0, 0}; map->costs && at.y < min_int(map->height, copy->height); at.y++)
        memcpy(&copy->costs[map_index(copy, at)], &map->costs[map_index(map, at)],
               (size_t)min_int(map->width, copy->width));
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

void map_remove_tower(struct map *map, uint32_t tower) {
    memmove(&map->towers[tower], &map->towers[tower + 1],
            (--map->tower_count - tower) * sizeof *map->towers);
}

void map_put_terrain(struct map *map, struct point at, bool wall) {
    for (const struct tower *tower; (tower = map_tower_at(map, at));)
        map_remove_tower(map, (uint32_t)(tower - map->towers));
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

/* Hands out the unused IDs first, then all of them over and over. */
struct id_supply {
    bool taken[UCHAR_MAX + 1];
    size_t next;
};

static struct id_supply id_supply_for(const struct map *map) {
    struct id_supply supply = {0};
    for (uint32_t tower = 0; tower < map->tower_count; tower++)
        supply.taken[(unsigned char)map_id(map, tower)[0]] = true;
    return supply;
}

static struct span next_id(struct id_supply *supply) {
    while (supply->next < ID_COUNT && supply->taken[(unsigned char)all_ids[supply->next]])
        supply->next++;
    return (struct span){&all_ids[supply->next++ % ID_COUNT], 1};
}

struct span map_unused_id(const struct map *map) {
    struct id_supply supply = id_supply_for(map);
    return next_id(&supply);
}

bool map_place_tower(struct map *map, const char *request, struct error *error) {
    const char *first_comma = strchr(request, ',');
    const char *second_comma = first_comma ? strchr(first_comma + 1, ',') : NULL;
    const struct span cell = {request,
                              second_comma ? (size_t)(second_comma - request) : strlen(request)};
    const struct span id = second_comma ? span_of(second_comma + 1) : map_unused_id(map);
    struct point at;
    if (!map_parse_point(map, cell, &at, error) || !map_id_is_allowed(id, error))
        return false;
    if (map_is_wall(map, at))
        return error_set(error, "%d,%d is a wall", at.x, at.y);
    if (map_tower_at(map, at))
        return error_set(error, "%d,%d has a tower already", at.x, at.y);
    return map_put_tower(map, at, id, error);
}

/* Floyd's sampling: one draw for each choice, however few cells are left to sample from. */
static void sample(bool *chosen, size_t total, size_t count, struct random *random) {
    for (size_t last = total - count; last < total; last++) {
        const size_t drawn = random_below(random, (uint32_t)last + 1);
        chosen[chosen[drawn] ? last : drawn] = true;
    }
}

/* `chosen` has an entry for each free cell, in reading order. */
static bool add_chosen(struct map *map, const bool *chosen, struct error *error) {
    struct id_supply supply = id_supply_for(map);
    const uint32_t old_count = map->tower_count;
    uint32_t next_old = 0;
    for (struct point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            if (next_old < old_count && point_equals(map->towers[next_old].at, at))
                next_old++;
            else if (!map_is_wall(map, at) && *chosen++ &&
                     !map_add_tower(map, at, next_id(&supply), error))
                return false;
        }
    }
    if (old_count > 0)
        map_sort_towers(map);
    return true;
}

bool map_place_random_towers(struct map *map, size_t count, struct random *random,
                             struct error *error) {
    const size_t free_cells = map_cell_count(map) - map_count_walls(map) - map->tower_count;
    if (count > free_cells)
        return error_set(error, "there is room for only %zu more tower%s, not %zu", free_cells,
                         plural(free_cells), count);
    bool *chosen = memory_array(free_cells, sizeof *chosen, error);
    if (!chosen)
        return false;
    sample(chosen, free_cells, count, random);
    const bool added = add_chosen(map, chosen, error);
    free(chosen);
    return added;
}
