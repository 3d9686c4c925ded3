#include "towerviz/towers/solve.h"

#include "prefetch.h"

#include <stdlib.h>

/* A cell is its owner times four, plus its tick modulo three. That is enough to tell a tie, since
 * the neighbours of a cell are reached a tick before it, with it, or a tick after it. */
enum {
    TICK_BITS = 2,
    TICK_MASK = (1 << TICK_BITS) - 1,
    OWNERS = 1 << (16 - TICK_BITS),
    TIE = OWNERS - 1,
    WALL = (OWNERS - 2) << TICK_BITS | TICK_MASK,
    FREE = (OWNERS - 3) << TICK_BITS | TICK_MASK,
    MOST_TOWERS = OWNERS - 3,
};

/* The cells that one tick reached. */
struct layer {
    uint32_t *cells;
    size_t count, capacity;
};

bool solve_can_take(const struct map *map) {
    for (uint32_t tower = 0; tower < map->tower_count; tower++)
        if (tower == MOST_TOWERS || map_id(map, tower)[1] != '\0')
            return false;
    return true;
}

/* With a row of walls above and below, and a wall between each row and the next. */
static void lay_out_grid(uint16_t *grid, const struct map *map, size_t stride) {
    for (size_t x = 0; x < stride; x++)
        grid[x] = grid[((size_t)map->height + 1) * stride + x] = WALL;
    for (int y = 0; y < map->height; y++) {
        uint16_t *row = grid + ((size_t)y + 1) * stride;
        const size_t first = map_index(map, (struct point){0, y});
        for (size_t x = 0; x < (size_t)map->width; x++) {
            const uint64_t word = map->walls[(first + x) / WALLS_PER_WORD];
            row[x] = (uint16_t)(FREE + (WALL - FREE) * (word >> (first + x) % WALLS_PER_WORD & 1));
        }
        for (size_t x = (size_t)map->width; x < stride; x++)
            row[x] = WALL;
    }
}

/* The rule of search_arrive. Returns the new end of the queue. It does not branch on whether the
 * cell is free, since among random walls the processor would guess that wrong. */
static inline uint32_t *visit(uint16_t *grid, uint32_t index, uint16_t troops, unsigned tick,
                              uint32_t *tail) {
    const uint16_t found = grid[index];
    const bool is_free = found == FREE;
    const bool ties = ((found & TICK_MASK) == tick) & (found != troops);
    if (ties)
        grid[index] = (uint16_t)(TIE << TICK_BITS | tick);
    else
        grid[index] = (uint16_t)(found ^ ((found ^ troops) & -is_free)); /* troops, if it is free */
    *tail = index;
    return tail + is_free;
}

/* `next` has room for all the neighbours of `frontier`. */
static void expand(uint16_t *grid, uint32_t stride, unsigned tick, struct layer frontier,
                   struct layer *next) {
    uint32_t *tail = next->cells;
    for (size_t i = 0; i < frontier.count; i++) {
        prefetch_small_cells(grid, stride, frontier.cells, i, frontier.count);
        const uint32_t index = frontier.cells[i];
        const uint16_t troops = (uint16_t)((grid[index] & ~TICK_MASK) | (int)tick);
        tail = visit(grid, index - stride, troops, tick, tail);
        tail = visit(grid, index + stride, troops, tick, tail);
        tail = visit(grid, index - 1, troops, tick, tail);
        tail = visit(grid, index + 1, troops, tick, tail);
    }
    next->count = (size_t)(tail - next->cells);
}

static bool make_room(struct layer *frontier, size_t count, struct error *error) {
    uint32_t *cells =
        memory_grow(frontier->cells, &frontier->capacity, count, sizeof *cells, error);
    frontier->cells = cells ? cells : frontier->cells;
    return cells != NULL;
}

static bool search(uint16_t *grid, uint32_t stride, const struct map *map, struct error *error) {
    struct layer now = {0};
    struct layer next = {0};
    bool going = make_room(&now, map->tower_count, error);
    for (uint32_t tower = 0; going && tower < map->tower_count; tower++) {
        const struct point at = map->towers[tower].at;
        now.cells[now.count++] = (uint32_t)(at.y + 1) * stride + (uint32_t)at.x;
        grid[now.cells[tower]] = (uint16_t)(tower << TICK_BITS);
    }
    for (unsigned tick = 1;
         going && now.count > 0 && (going = make_room(&next, 4 * now.count, error));
         tick = (tick + 1) % 3) {
        expand(grid, stride, tick, now, &next);
        const struct layer used = now;
        now = next;
        next = used;
    }
    free(now.cells);
    free(next.cells);
    return going;
}

/* The text overwrites the grid as it goes, since it is shorter. */
static void write_grid(FILE *out, uint16_t *grid, size_t stride, const struct map *map) {
    char marks[OWNERS] = {0};
    marks[TIE] = *TIE_MARK;
    marks[WALL >> TICK_BITS] = *WALL_MARK;
    marks[FREE >> TICK_BITS] = *FLOOR_MARK;
    for (uint32_t tower = 0; tower < map->tower_count; tower++)
        marks[tower] = *map_id(map, tower);
    char *end = (char *)grid;
    const size_t width = (size_t)map->width;
    for (size_t y = 1; y <= (size_t)map->height; y++) {
        for (size_t x = 0; x < width; x++)
            *end++ = marks[grid[y * stride + x] >> TICK_BITS];
        *end++ = '\n';
    }
    fwrite(grid, 1, (size_t)(end - (char *)grid), out);
}

bool solve_and_write(FILE *out, const struct map *map, struct error *error) {
    const uint32_t stride = map_stride(map);
    uint16_t *grid = memory_array((size_t)stride * ((size_t)map->height + 2), sizeof *grid, error);
    if (grid)
        lay_out_grid(grid, map, stride);
    const bool solved = grid && search(grid, stride, map, error);
    if (solved)
        write_grid(out, grid, stride, map);
    free(grid);
    return solved;
}
