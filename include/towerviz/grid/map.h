/* The problem: a grid of walls and floor, with towers on it. maze.h gives it a second use. */
#pragma once

#include "towerviz/base/memory.h"

#include <limits.h>
#include <stdio.h>

enum {
    MAP_MAX_SIDE = 8192, /* of a square; other shapes may have as many cells */
    MAP_MAX_CELLS = MAP_MAX_SIDE * MAP_MAX_SIDE,
    MAP_MAX_ID_BYTES = 64,
    MAP_MAX_COST = 9,
    WALLS_PER_WORD = 64,
};

#define WALL_MARK "#"
#define FLOOR_MARK "."
#define TIE_MARK "+"
#define NOTES_RULE "---"

struct tower {
    struct point at;
    uint32_t id; /* where its ID starts in the map's `ids` */
};

struct map {
    int width, height;
    uint64_t *walls;      /* one bit a cell, row after row */
    uint8_t *costs;       /* of entering each cell, by map_index; null while all are 1 */
    struct tower *towers; /* in reading order; a tower's number is its index here */
    uint32_t tower_count;
    size_t tower_capacity;
    struct buffer ids;   /* strings, one after another */
    int id_width;        /* columns that the widest ID takes on a screen */
    char *title, *notes; /* null where there is none */
    bool is_other_form;  /* write_map would not give the form that its file had */
};

/* All floor. Null if it is past the limit or memory runs out. */
struct map *map_new(uint64_t width, uint64_t height, struct error *error);
void map_free(struct map *map);

bool map_size_is_allowed(uint64_t width, uint64_t height, struct error *error);

static inline size_t map_cell_count(const struct map *map) {
    return (size_t)map->width * (size_t)map->height;
}

static inline bool map_contains(const struct map *map, struct point at) {
    return at.x >= 0 && at.y >= 0 && at.x < map->width && at.y < map->height;
}

/* A cell's index in reading order, and back. */
static inline size_t map_index(const struct map *map, struct point at) {
    return (size_t)at.y * (size_t)map->width + (size_t)at.x;
}

static inline struct point map_point(const struct map *map, size_t index) {
    return (struct point){(int)(index % (size_t)map->width), (int)(index / (size_t)map->width)};
}

/* The length of a row in a search's grid, which has a wall between each row and the next. Rows that
 * lie a round power of two apart would compete for the same few lines of the processor's cache. */
static inline uint32_t map_stride(const struct map *map) {
    const int round = 512;
    const int offset = 24;
    return (uint32_t)(map->width + (map->width % round == 0 ? offset : 1));
}

static inline bool map_is_wall(const struct map *map, struct point at) {
    const size_t index = map_index(map, at);
    return (map->walls[index / WALLS_PER_WORD] >> (index % WALLS_PER_WORD)) & 1;
}

static inline void map_set_wall(struct map *map, struct point at, bool wall) {
    const size_t index = map_index(map, at);
    const uint64_t bit = UINT64_C(1) << (index % WALLS_PER_WORD);
    uint64_t *word = &map->walls[index / WALLS_PER_WORD];
    *word = wall ? *word | bit : *word & ~bit;
}

/* Makes walls of those of the 64 cells from `at` on whose bits are set, lowest bit first. */
void map_add_walls(struct map *map, struct point at, uint64_t bits);

size_t map_count_walls(const struct map *map);

/* From 1 to MAP_MAX_COST. */
static inline int map_cost(const struct map *map, struct point at) {
    return map->costs ? map->costs[map_index(map, at)] : 1;
}

bool map_put_cost(struct map *map, struct point at, int cost, struct error *error);

/* Makes sure that `costs` is not null. */
bool map_allocate_costs(struct map *map, struct error *error);

static inline const char *map_id(const struct map *map, uint32_t tower) {
    return map->ids.text + map->towers[tower].id;
}

/* One visible character that is not the mark of a wall, floor or a tie. */
bool map_id_is_allowed(struct span id, struct error *error);

/* Appends. After adding towers out of reading order, call map_sort_towers. */
bool map_add_tower(struct map *map, struct point at, struct span id, struct error *error);
void map_sort_towers(struct map *map);

/* The tower on a cell, or null. Where a start and a goal share the cell, it is either. */
const struct tower *map_tower_at(const struct map *map, struct point at);

/* Reads `X,Y`, which must be on the map. */
bool map_parse_point(const struct map *map, struct span text, struct point *at,
                     struct error *error);

/* In the puzzle's exact form. A cell that costs more than 1 is its digit, whatever stands on it. */
void write_map_rows(FILE *out, const struct map *map);

/* The same, then the title and notes if there are any. */
void write_map(FILE *out, const struct map *map);
