/* Runs a faulty search, and makes an ordinary record of what it left. */
#include "towerviz/exercises/mistakes.h"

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

static uint32_t index_of(const struct faulty *search, struct point at) {
    return record_index(search->record, wrapped(search->record->map, at));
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
    struct cell *cell = &search->record->cells[index_of(search, entry.at)];
    if (cell->tick == TICK_NEVER) {
        *cell = entry.troops;
        return true;
    }
    if (cell->tick == entry.troops.tick && ties(search, cell->owner, entry.troops.owner))
        cell->owner = OWNER_TIE;
    return false;
}

static bool try_step(struct faulty *search, struct worklist_entry next) {
    const struct variant *variant = search->variant;
    const struct map *map = search->record->map;
    if (!map_contains(map, makes(search, MISTAKE_WRAPS) ? wrapped(map, next.at) : next.at))
        return true;
    if (!variant->stays_negative)
        next.at = wrapped(map, next.at);
    return (variant->claim == CLAIM_ON_PUSH && !arrive(search, next)) || push(search, next);
}

static bool expand(struct faulty *search, struct worklist_entry entry) {
    static const struct point diagonals[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const struct cell cell = search->record->cells[index_of(search, entry.at)];
    if (cell.owner == OWNER_TIE && makes(search, MISTAKE_TIE_BLOCKS))
        return true;
    const struct cell troops = {
        cell.tick + 1, makes(search, MISTAKE_TIE_FORGETS) ? entry.troops.owner : cell.owner};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const enum direction direction = search->variant->neighbours[i];
        if (!try_step(search, (struct worklist_entry){neighbour_of(entry.at, direction), troops}))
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

static bool push_towers(struct faulty *search) {
    struct record *record = search->record;
    const struct variant *variant = search->variant;
    for (uint32_t tower = 0; tower < record->map->tower_count; tower++) {
        const struct point at = record->map->towers[tower].at;
        if (variant->claim == CLAIM_TOWERS_ON_POP)
            record->cells[record_index(record, at)] = FREE_CELL;
        if (!push(search, (struct worklist_entry){at, {0, tower}}))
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
    const enum claim claim = search->variant->claim;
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

/* For through-walls, every wall is free until the search is over. */
static void set_walls(struct record *record, struct cell cell) {
    for (struct point at = {0, 0}; at.y < record->map->height; at.y++)
        for (at.x = 0; at.x < record->map->width; at.x++)
            if (map_is_wall(record->map, at))
                record->cells[record_index(record, at)] = cell;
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
    if (mistake == MISTAKE_THROUGH_WALLS)
        set_walls(record, FREE_CELL);
    if (!(mistake == MISTAKE_IN_PLACE ? search_in_place(search) : search_with_list(search)))
        return false;
    if (mistake == MISTAKE_THROUGH_WALLS)
        set_walls(record, WALL_CELL);
    if (!record_rebuild_queue(record, search->progress, search->error))
        return false;
    if (mistake != MISTAKE_FILLS_SEALED)
        return true;
    fill_sealed(record, search->variant->fills_with_tie ? OWNER_TIE : OWNER_WALL);
    return record_rebuild_queue(record, search->progress, search->error);
}

struct record *faulty_search(const struct map *map, const struct variant *variant,
                             struct progress *progress, struct error *error) {
    struct record *record = record_new(map, progress, error);
    if (record && run(&(struct faulty){
                      .record = record, .variant = variant, .progress = progress, .error = error}))
        return record;
    record_free(record);
    return NULL;
}
