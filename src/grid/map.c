#include "towerviz/grid/map.h"

#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

/* `ids` starts with every ASCII character and a NUL after each, so most towers add nothing. */
enum {
    ASCII_ID_SIZE = 2,
};

bool map_size_is_allowed(uint64_t width, uint64_t height, struct error *error) {
    if (width == 0 || height == 0)
        return error_set(error, "a width or height must be at least 1");
    if (width > MAP_MAX_CELLS / height)
        return error_set(error, "the map is too large: the limit is %dx%d cells, in any shape",
                         MAP_MAX_SIDE, MAP_MAX_SIDE);
    return true;
}

struct map *map_new(uint64_t width, uint64_t height, struct error *error) {
    if (!map_size_is_allowed(width, height, error))
        return NULL;
    struct map *map = memory_array(1, sizeof *map, error);
    if (!map)
        return NULL;
    *map = (struct map){.width = (int)width, .height = (int)height, .id_width = 1};
    map->walls = memory_array(map_cell_count(map) / WALLS_PER_WORD + 2, sizeof *map->walls, error);
    char ascii_ids[ASCII_END * ASCII_ID_SIZE] = {0};
    for (size_t character = 0; character < ASCII_END; character++)
        ascii_ids[character * ASCII_ID_SIZE] = (char)character;
    if (map->walls && buffer_add(&map->ids, (struct span){ascii_ids, sizeof ascii_ids}, error))
        return map;
    map_free(map);
    return NULL;
}

void map_free(struct map *map) {
    if (!map)
        return;
    free(map->walls);
    free(map->costs);
    free(map->towers);
    free(map->ids.text);
    free(map->title);
    free(map->notes);
    free(map);
}

/* The bits may straddle two words, which is why map_new allocates one to spare. */
void map_add_walls(struct map *map, struct point at, uint64_t bits) {
    const size_t index = map_index(map, at);
    const size_t shift = index % WALLS_PER_WORD;
    map->walls[index / WALLS_PER_WORD] |= bits << shift;
    if (shift > 0)
        map->walls[index / WALLS_PER_WORD + 1] |= bits >> (WALLS_PER_WORD - shift);
}

size_t map_count_walls(const struct map *map) {
    size_t count = 0;
    for (size_t i = 0; i <= map_cell_count(map) / WALLS_PER_WORD; i++)
        count += (size_t)__builtin_popcountll(map->walls[i]);
    return count;
}

bool map_allocate_costs(struct map *map, struct error *error) {
    if (map->costs)
        return true;
    map->costs = memory_array(map_cell_count(map), sizeof *map->costs, error);
    if (map->costs)
        memset(map->costs, 1, map_cell_count(map));
    return map->costs != NULL;
}

bool map_put_cost(struct map *map, struct point at, int cost, struct error *error) {
    if (cost == map_cost(map, at))
        return true;
    if (!map_allocate_costs(map, error))
        return false;
    map->costs[map_index(map, at)] = (uint8_t)cost;
    return true;
}

bool map_id_is_allowed(struct span id, struct error *error) {
    if (text_count_characters(id) != 1 || id.length > MAP_MAX_ID_BYTES || !text_stands_alone(id) ||
        span_is(id, WALL_MARK) || span_is(id, FLOOR_MARK) || span_is(id, TIE_MARK))
        return error_set(error, "a tower's ID is one visible character other than . # and +");
    return true;
}

/* Stores the composed form, so that the two ways to write an accent make one ID. */
static bool store_id(struct map *map, struct span id, uint32_t *offset, struct error *error) {
    if (id.length == 1) {
        *offset = (uint32_t)id.start[0] * ASCII_ID_SIZE;
        return true;
    }
    char *composed = text_compose(id);
    if (!composed)
        return error_no_memory(error);
    *offset = (uint32_t)map->ids.length;
    map->id_width = max_int(map->id_width, text_width(span_of(composed)));
    const bool stored = buffer_add_string(&map->ids, span_of(composed), error);
    free(composed);
    return stored;
}

bool map_add_tower(struct map *map, struct point at, struct span id, struct error *error) {
    struct tower *towers = memory_grow(map->towers, &map->tower_capacity,
                                       (size_t)map->tower_count + 1, sizeof *towers, error);
    if (!towers)
        return false;
    map->towers = towers;
    struct tower tower = {.at = at};
    if (!store_id(map, id, &tower.id, error))
        return false;
    towers[map->tower_count++] = tower;
    return true;
}

static int compare_reading_order(const void *left, const void *right) {
    const struct point a = ((const struct tower *)left)->at;
    const struct point b = ((const struct tower *)right)->at;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* qsort may leave equal items in any order, so on a shared cell the IDs decide: S before E. */
static int compare_towers(const void *left, const void *right) {
    const int order = compare_reading_order(left, right);
    return order != 0 ? order
                      : compare_uint32(&((const struct tower *)right)->id,
                                       &((const struct tower *)left)->id);
}

void map_sort_towers(struct map *map) {
    if (map->tower_count > 0)
        qsort(map->towers, map->tower_count, sizeof *map->towers, compare_towers);
}

const struct tower *map_tower_at(const struct map *map, struct point at) {
    if (map->tower_count == 0)
        return NULL;
    const struct tower key = {.at = at};
    return bsearch(&key, map->towers, map->tower_count, sizeof key, compare_reading_order);
}

bool map_parse_point(const struct map *map, struct span text, struct point *at,
                     struct error *error) {
    const char *comma = memchr(text.start, ',', text.length);
    const struct span first = {text.start, comma ? (size_t)(comma - text.start) : 0};
    uint64_t x = 0;
    uint64_t y = 0;
    if (!span_to_number(span_trim(first, BLANKS), &x) ||
        !span_to_number(span_trim(span_after(text, first.length + 1), BLANKS), &y))
        return error_set(error,
                         "'%.*s' is not a cell; write X,Y, counting from 0,0 at the top left",
                         SPAN_ARGUMENTS(text));
    if (x >= (uint64_t)map->width || y >= (uint64_t)map->height)
        return error_set(error, "%.*s is off the map, which runs from 0,0 to %d,%d",
                         SPAN_ARGUMENTS(text), map->width - 1, map->height - 1);
    *at = (struct point){(int)x, (int)y};
    return true;
}

void write_map_rows(FILE *out, const struct map *map) {
    fprintf(out, "%d\n%d\n", map->width, map->height);
    uint32_t tower = 0;
    for (struct point at = {0, 0}; at.y < map->height && !ferror(out); at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const uint32_t first = tower;
            while (tower < map->tower_count && point_equals(map->towers[tower].at, at))
                tower++;
            if (map_cost(map, at) > 1 && !map_is_wall(map, at))
                putc('0' + map_cost(map, at), out);
            else if (tower > first)
                fputs(map_id(map, first), out);
            else
                putc(*(map_is_wall(map, at) ? WALL_MARK : FLOOR_MARK), out);
        }
        fputc('\n', out);
    }
}

void write_map(FILE *out, const struct map *map) {
    write_map_rows(out, map);
    if (map->title || map->notes)
        fputs(NOTES_RULE "\n", out);
    if (map->title)
        fprintf(out, "%s\n", map->title);
    if (map->notes)
        fprintf(out, "%s\n", map->notes);
}
