/* Runs a faulty search, and makes an ordinary record of what it left. */
#include "towerviz/exercises/mistakes.h"

#include "towerviz/grid/edit.h"

#include <stdlib.h>
#include <string.h>

struct worklist_entry {
    struct point at; /* negative after a step off the edge that the student's code did not catch */
    struct cell troops;
};

/* A search as a student might write it, with each mistake at the line where it is made. It starts
 * from the record of tick 0, and fills in its cells. */
struct faulty {
    struct record *record;
    const struct variant *variant;
    struct progress *progress;
    struct error *error;
    struct worklist_entry *entries; /* the queue, or the stack */
    size_t head, count, capacity;
    struct point bounds;  /* what the code takes for the width and the height */
    struct cell *one_row; /* for shared-rows: the list that stands for every row */
    bool strays;          /* it has looked at a cell off the map */
};

static bool makes(const struct faulty *search, enum mistake mistake) {
    return search->variant->mistake == mistake;
}

static bool push(struct faulty *search, struct worklist_entry entry) {
    if (search->count == search->capacity && search->head > search->count / 2) {
        search->count -= search->head;
        memmove(search->entries, search->entries + search->head, search->count * sizeof entry);
        search->head = 0;
    }
    struct worklist_entry *entries = memory_grow(search->entries, &search->capacity,
                                                 search->count + 1, sizeof entry, search->error);
    if (!entries)
        return false;
    search->entries = entries;
    entries[search->count++] = entry;
    return true;
}

static struct worklist_entry pop(struct faulty *search) {
    return makes(search, MISTAKE_STACK) ? search->entries[--search->count]
                                        : search->entries[search->head++];
}

static struct point wrapped(const struct map *map, struct point at) {
    return (struct point){at.x < 0 ? at.x + map->width : at.x,
                          at.y < 0 ? at.y + map->height : at.y};
}

/* Where the code keeps what it knows of a cell. */
static struct cell *cell_of(const struct faulty *search, struct point at) {
    struct record *record = search->record;
    struct cell *cell = &record->cells[record_index(record, wrapped(record->map, at))];
    return search->variant->shares_owners && cell->owner != OWNER_WALL ? &search->one_row[at.x]
                                                                       : cell;
}

/* Whether a second arrival in the same tick makes a tie. */
static bool ties(const struct faulty *search, uint32_t holder, uint32_t newcomer) {
    const struct record *record = search->record;
    if (makes(search, MISTAKE_FIRST_WINS) || search->variant->without_ties)
        return false;
    if (makes(search, MISTAKE_SAME_ID))
        return strcmp(record_mark(record, holder), record_mark(record, newcomer)) != 0;
    return makes(search, MISTAKE_SELF_TIE) || holder != newcomer;
}

/* Returns whether the cell was free. */
static bool arrive(struct faulty *search, struct worklist_entry entry) {
    struct cell *cell = cell_of(search, entry.at);
    if (cell->tick == TICK_NEVER && search->one_row) {
        struct cell *shared = &search->one_row[entry.at.x];
        /* Another row has set this tick, and the code finds that the owner here is not itself. */
        if (shared->tick == entry.troops.tick)
            *cell = (struct cell){shared->tick, OWNER_TIE};
        if (shared->tick != TICK_NEVER)
            return false;
        *shared = *cell = entry.troops;
        return true;
    }
    if (cell->tick == TICK_NEVER) {
        *cell = entry.troops;
        return true;
    }
    if (cell->tick == entry.troops.tick && ties(search, cell->owner, entry.troops.owner))
        cell->owner = OWNER_TIE;
    return false;
}

/* The cells between `at` and one edge of the map. Negative off the map. */
static int room_to(const struct map *map, struct point at, enum direction edge) {
    const int rooms[] = {[UP] = at.y,
                         [DOWN] = map->height - 1 - at.y,
                         [LEFT] = at.x,
                         [RIGHT] = map->width - 1 - at.x};
    return rooms[edge];
}

static bool is_skipped(const struct faulty *search, struct point from, struct point to) {
    for (enum direction edge = 0; edge < DIRECTION_COUNT; edge++) {
        const bool leaves = room_to(search->record->map, from, edge) == 0;
        const bool enters = room_to(search->record->map, to, edge) == 0;
        const bool skips[] = {[BOUND_NEVER_ENTERS] = enters,
                              [BOUND_NEVER_LEAVES] = leaves,
                              [BOUND_NEITHER] = enters || leaves,
                              [BOUND_NO_STEP_TO] = enters && !leaves,
                              [BOUND_NO_STEP_FROM] = leaves && !enters,
                              [BOUND_MISSES_TOWERS] = false,
                              [BOUND_LETS_STEP_OFF] = false};
        if (search->variant->edges[edge] && skips[search->variant->bound])
            return true;
    }
    return false;
}

static bool breaks_at(const struct faulty *search, struct worklist_entry next) {
    const struct variant *variant = search->variant;
    for (enum direction edge = 0; edge < DIRECTION_COUNT; edge++)
        if (room_to(search->record->map, next.at, edge) < 0)
            return variant->edges[edge];
    const struct cell cell = *cell_of(search, next.at);
    return cell.owner == OWNER_WALL ? variant->breaks_at_wall
                                    : variant->breaks_at_seen && cell.tick < next.troops.tick;
}

static bool try_step(struct faulty *search, struct worklist_entry next) {
    const struct variant *variant = search->variant;
    const struct map *map = search->record->map;
    const struct point at = makes(search, MISTAKE_WRAPS) ? wrapped(map, next.at) : next.at;
    if (at.x < 0 || at.y < 0 || at.x >= search->bounds.x || at.y >= search->bounds.y)
        return true;
    if (!map_contains(map, at)) {
        search->strays = true;
        if (variant->beyond != BEYOND_NEXT_ROW || map_index(map, at) >= map_cell_count(map))
            return true;
        next.at = map_point(map, map_index(map, at));
    }
    if (!variant->stays_negative)
        next.at = wrapped(map, next.at);
    return (variant->claim == CLAIM_ON_PUSH && !arrive(search, next)) || push(search, next);
}

static bool expand(struct faulty *search, struct worklist_entry entry) {
    static const struct point diagonals[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const struct variant *variant = search->variant;
    const struct cell cell = *cell_of(search, entry.at);
    if ((cell.owner == OWNER_TIE && makes(search, MISTAKE_TIE_BLOCKS)) ||
        (variant->stops_on_wall && map_is_wall(search->record->map, entry.at)))
        return true;
    const struct cell troops = {
        cell.tick + 1, makes(search, MISTAKE_TIE_FORGETS) ? entry.troops.owner : cell.owner};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct worklist_entry next = {neighbour_of(entry.at, variant->neighbours[i]), troops};
        if (makes(search, MISTAKE_MISSES_DIRECTION) && variant->neighbours[i] == variant->missed)
            next.at = point_plus(entry.at, variant->mistyped);
        if (makes(search, MISTAKE_SKIPS_EDGE) && is_skipped(search, entry.at, next.at))
            continue;
        if (makes(search, MISTAKE_EARLY_BREAK) && breaks_at(search, next))
            break;
        if (!try_step(search, next))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(diagonals) && makes(search, MISTAKE_DIAGONAL); i++)
        if (!try_step(search, (struct worklist_entry){point_plus(entry.at, diagonals[i]), troops}))
            return false;
    return true;
}

static int compare_by_column(const void *left, const void *right) {
    const struct point a = ((const struct worklist_entry *)left)->at;
    const struct point b = ((const struct worklist_entry *)right)->at;
    return a.x != b.x ? a.x - b.x : a.y - b.y;
}

/* An ID outside ASCII counts as a letter. */
static bool is_overlooked(const struct faulty *search, uint32_t tower) {
    const struct map *map = search->record->map;
    for (enum direction edge = 0; edge < DIRECTION_COUNT; edge++)
        if (search->variant->bound == BOUND_MISSES_TOWERS && search->variant->edges[edge] &&
            room_to(map, map->towers[tower].at, edge) == 0)
            return true;
    const unsigned char id = (unsigned char)map_id(map, tower)[0];
    if (!makes(search, MISTAKE_LETTERS_ONLY) || id > SCHAR_MAX)
        return false;
    for (const char *range = search->variant->tower_ranges; *range; range += 2)
        if (id >= range[0] && id <= range[1])
            return false;
    return true;
}

static bool push_towers(struct faulty *search) {
    struct record *record = search->record;
    const struct variant *variant = search->variant;
    for (uint32_t tower = 0; tower < record->map->tower_count; tower++) {
        const struct point at = record->map->towers[tower].at;
        const bool overlooked = is_overlooked(search, tower);
        if (variant->claim == CLAIM_TOWERS_ON_POP ||
            (overlooked && variant->overlooked != OVERLOOKED_BLOCKS))
            record->cells[record_index(record, at)] = FREE_CELL;
        if (search->one_row)
            search->one_row[at.x] = (struct cell){0, tower};
        if (!overlooked && !push(search, (struct worklist_entry){at, {0, tower}}))
            return false;
    }
    if (search->count > 0 &&
        (variant->towers == BY_COLUMN || variant->towers == BY_COLUMN_REVERSED))
        qsort(search->entries, search->count, sizeof *search->entries, compare_by_column);
    const bool reversed =
        variant->towers == BY_ROW_REVERSED || variant->towers == BY_COLUMN_REVERSED;
    for (size_t i = 0; reversed && i < search->count / 2; i++) {
        const struct worklist_entry swapped = search->entries[i];
        search->entries[i] = search->entries[search->count - 1 - i];
        search->entries[search->count - 1 - i] = swapped;
    }
    return true;
}

/* Every mistake that keeps a list of cells to visit, which is all but in-place. */
static bool search_with_list(struct faulty *search) {
    const enum claim_result claim = search->variant->claim;
    const size_t cells = map_cell_count(search->record->map);
    bool going = push_towers(search);
    for (size_t done = 0; going && search->head < search->count;) {
        const struct worklist_entry entry = pop(search);
        const bool claimed_already =
            claim == CLAIM_ON_PUSH || (claim == CLAIM_ON_POP && entry.troops.tick == 0);
        if (claimed_already || arrive(search, entry))
            going = expand(search, entry) &&
                    progress_step(search->progress, "Going wrong", done++, cells, search->error);
    }
    free(search->entries);
    return going;
}

static void enqueue_if_free(struct record *record, uint32_t index, uint32_t tick) {
    if (record->cells[index].tick == TICK_NEVER) {
        record->cells[index].tick = tick;
        record->queue[record->queued++] = index;
    }
}

/* The neighbours of the last scan's cells, and whatever lies right of or below one of these. */
static void find_cells(struct record *record, uint32_t last_start, uint32_t tick) {
    const uint32_t start = record->queued;
    for (uint32_t i = last_start; i < record->queued; i++) {
        const uint32_t index = record->queue[i];
        enqueue_if_free(record, index + 1, tick);
        enqueue_if_free(record, index + record->stride, tick);
        if (i < start) {
            enqueue_if_free(record, index - 1, tick);
            enqueue_if_free(record, index - record->stride, tick);
        }
    }
}

static uint32_t owner_from_neighbours(const struct faulty *search, struct point at) {
    uint32_t owner = OWNER_NOBODY;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const struct point neighbour = neighbour_of(at, search->variant->neighbours[i]);
        const uint32_t other = record_cell(search->record, neighbour).owner;
        if (!owner_is_reached(other) || other == owner)
            continue;
        if (owner == OWNER_NOBODY)
            owner = other;
        else if (!search->variant->without_ties)
            owner = OWNER_TIE;
    }
    return owner;
}

/* The scan that changes the grid as it goes. Scanning every cell at every tick would take hours on
 * a large maze, so each tick first finds the cells that its scan will change, and visits those. */
static bool search_in_place(const struct faulty *search) {
    struct record *record = search->record;
    for (uint32_t tick = 1, last_start = 0; last_start < record->queued; tick++) {
        const uint32_t start = record->queued;
        find_cells(record, last_start, tick);
        qsort(record->queue + start, record->queued - start, sizeof *record->queue, compare_uint32);
        for (uint32_t i = start; i < record->queued; i++) {
            const uint32_t index = record->queue[i];
            record->cells[index].owner = owner_from_neighbours(search, record_point(record, index));
        }
        last_start = start;
        if (!progress_step(search->progress, "Going wrong", start, map_cell_count(record->map),
                           search->error))
            return false;
    }
    return true;
}

static void free_walls(struct record *record) {
    for (struct point at = {0, 0}; at.y < record->map->height; at.y++)
        for (at.x = 0; at.x < record->map->width; at.x++)
            if (map_is_wall(record->map, at))
                record->cells[record_index(record, at)] = FREE_CELL;
}

/* What the code prints for a cell, where that is not what its search has put into the record. */
static struct cell as_printed(const struct faulty *search, struct point at) {
    const struct cell cell = record_cell(search->record, at);
    if (map_is_wall(search->record->map, at))
        return makes(search, MISTAKE_NO_WALL_CHECK) && cell.tick != TICK_NEVER ? cell : WALL_CELL;
    if (!search->variant->shares_owners || cell.tick == 0)
        return cell;
    /* Only towers are drawn at tick 0. */
    const struct cell shared = search->one_row[at.x];
    return (struct cell){shared.tick == 0 ? 1 : shared.tick, shared.owner};
}

static void print_cells(const struct faulty *search) {
    struct record *record = search->record;
    for (struct point at = {0, 0}; at.y < record->map->height; at.y++)
        for (at.x = 0; at.x < record->map->width; at.x++)
            record->cells[record_index(record, at)] = as_printed(search, at);
}

static void print_overlooked(const struct faulty *search) {
    const enum overlooked overlooked = search->variant->overlooked;
    const struct map *map = search->record->map;
    for (uint32_t tower = 0; tower < map->tower_count; tower++) {
        struct cell *cell = cell_of(search, map->towers[tower].at);
        if (overlooked == OVERLOOKED_IS_PASSED ||
            (overlooked == OVERLOOKED_IS_TAKEN && cell->tick == TICK_NEVER))
            *cell = (struct cell){0, tower};
    }
}

/* A student's code does this just before it prints, so it counts as the last tick. */
static void fill_sealed(struct record *record, uint32_t owner) {
    for (uint32_t index = 0; index < record_index_count(record); index++)
        if (record->cells[index].owner == OWNER_NOBODY)
            record->cells[index] = (struct cell){record->last_tick, owner};
}

static bool run(struct faulty *search) {
    struct record *record = search->record;
    const enum mistake mistake = search->variant->mistake;
    const bool ignores_walls = mistake == MISTAKE_THROUGH_WALLS || mistake == MISTAKE_NO_WALL_CHECK;
    if (ignores_walls)
        free_walls(record);
    if (mistake == MISTAKE_SHARED_ROWS) {
        search->one_row =
            memory_array((size_t)record->map->width, sizeof(struct cell), search->error);
        if (!search->one_row)
            return false;
        for (int x = 0; x < record->map->width; x++)
            search->one_row[x] = FREE_CELL;
    }
    if (!(mistake == MISTAKE_IN_PLACE ? search_in_place(search) : search_with_list(search)))
        return false;
    if (ignores_walls || mistake == MISTAKE_SHARED_ROWS)
        print_cells(search);
    if (search->variant->overlooked != OVERLOOKED_BLOCKS)
        print_overlooked(search);
    if (!record_rebuild_queue(record, search->progress, search->error))
        return false;
    if (mistake != MISTAKE_FILLS_SEALED)
        return true;
    fill_sealed(record, search->variant->fills_with_tie ? OWNER_TIE : OWNER_WALL);
    return record_rebuild_queue(record, search->progress, search->error);
}

static struct point bounds_of(const struct map *map, const struct variant *variant) {
    const bool steps_off = variant->bound == BOUND_LETS_STEP_OFF;
    return (struct point){
        (variant->x_by_height ? map->height : map->width) + (steps_off && variant->edges[RIGHT]),
        (variant->y_by_width ? map->width : map->height) + (steps_off && variant->edges[DOWN])};
}

static struct record *search_on(const struct map *map, struct faulty *search) {
    search->record = record_new(map, search->progress, search->error);
    const bool ran = search->record && run(search);
    free(search->one_row);
    if (ran)
        return search->record;
    record_free(search->record);
    return NULL;
}

/* Searches a map that has floor as far as the code's bounds, and keeps the part that is printed. */
static struct record *search_with_floor_beyond(const struct map *map, struct faulty *search) {
    struct map *larger =
        map_copy_resized(map, (uint64_t)max_int(map->width, search->bounds.x),
                         (uint64_t)max_int(map->height, search->bounds.y), search->error);
    struct record *whole = larger ? search_on(larger, search) : NULL;
    struct record *record = whole ? record_new(map, search->progress, search->error) : NULL;
    for (struct point at = {0, 0}; record && at.y < larger->height; at.y++) {
        for (at.x = 0; at.x < larger->width; at.x++) {
            if (map_contains(map, at))
                record->cells[record_index(record, at)] = record_cell(whole, at);
            else
                search->strays |= record_cell(whole, at).tick != TICK_NEVER;
        }
    }
    record_free(whole);
    map_free(larger);
    if (record && record_rebuild_queue(record, search->progress, search->error))
        return record;
    record_free(record);
    return NULL;
}

static struct record *search_map_with(const struct map *map, struct faulty *search) {
    search->bounds = bounds_of(map, search->variant);
    return search->variant->beyond == BEYOND_FLOOR ? search_with_floor_beyond(map, search)
                                                   : search_on(map, search);
}

struct record *faulty_search(const struct map *map, const struct variant *variant,
                             struct progress *progress, struct error *error) {
    return search_map_with(
        map, &(struct faulty){.variant = variant, .progress = progress, .error = error});
}

struct record *faulty_search_watched(const struct map *map, const struct variant *variant,
                                     bool *strays, struct error *error) {
    struct faulty search = {.variant = variant, .error = error};
    struct record *record = search_map_with(map, &search);
    *strays = search.strays;
    return record;
}
