/* Changes to a map, for the editor and for shrinking. Towers stay in reading order. */
#pragma once

#include "towerviz/base/random.h"
#include "towerviz/grid/map.h"

/* With title and notes. What lies beyond a smaller size is dropped, and a larger one adds floor. */
struct map *map_copy_resized(const struct map *map, uint64_t width, uint64_t height,
                             struct error *error);
struct map *map_copy(const struct map *map, struct error *error);

void map_remove_tower(struct map *map, uint32_t tower);

/* Each replaces whatever was on the cell, which keeps its cost. */
void map_put_terrain(struct map *map, struct point at, bool wall);
bool map_put_tower(struct map *map, struct point at, struct span id, struct error *error);

/* Reads `WxH`. */
bool map_parse_size(struct span text, uint64_t *width, uint64_t *height, struct error *error);

/* `request` is `X,Y` or `X,Y,ID`. */
bool map_place_tower(struct map *map, const char *request, struct error *error);

/* On free floor, each cell as likely as any other. */
bool map_place_random_towers(struct map *map, size_t count, struct random *random,
                             struct error *error);

/* The first of A to Z, a to z and 0 to 9 that no tower has, or A when all are taken. */
struct span map_unused_id(const struct map *map);
