#include "towerviz/grid/edit.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char all_ids[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

enum {
    ID_COUNT = sizeof all_ids - 1
};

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

struct span place_unused_id(const struct map *map) {
    struct id_supply supply = id_supply_for(map);
    return next_id(&supply);
}

bool place_tower(struct map *map, const char *request, struct error *error) {
    const char *first_comma = strchr(request, ',');
    const char *second_comma = first_comma ? strchr(first_comma + 1, ',') : NULL;
    const struct span cell = {request,
                              second_comma ? (size_t)(second_comma - request) : strlen(request)};
    const struct span id = second_comma ? span_of(second_comma + 1) : place_unused_id(map);
    struct point at;
    if (!map_parse_point(map, cell, &at, error) || !map_id_is_allowed(id, error))
        return false;
    if (map_is_wall(map, at))
        return error_set(error, "%d,%d is a wall", at.x, at.y);
    if (map_tower_at(map, at))
        return error_set(error, "%d,%d has a tower already", at.x, at.y);
    if (!map_add_tower(map, at, id, error))
        return false;
    map_sort_towers(map);
    return true;
}

/* Floyd's sampling: one draw for each choice, however few cells are left to choose from. */
static void choose(bool *chosen, size_t total, size_t count, struct random *random) {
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

bool place_random_towers(struct map *map, size_t count, struct random *random,
                         struct error *error) {
    const size_t free_cells = map_cell_count(map) - map_count_walls(map) - map->tower_count;
    if (count > free_cells)
        return error_set(error, "there is room for only %zu more tower%s, not %zu", free_cells,
                         plural(free_cells), count);
    bool *chosen = memory_array(free_cells, sizeof *chosen, error);
    if (!chosen)
        return false;
    choose(chosen, free_cells, count, random);
    const bool added = add_chosen(map, chosen, error);
    free(chosen);
    return added;
}
