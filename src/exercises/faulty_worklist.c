/* A search as a student might write it, with each mistake at the line where it is made. */
#include "faulty.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct job {
    struct point at; /* negative where a step off the edge was never mended */
    struct cell troops;
};

struct worklist {
    const struct faulty *faulty;
    struct job *jobs;
    size_t head, count, capacity;
};

static bool makes(const struct worklist *list, enum mistake mistake) {
    return list->faulty->variant->mistake == mistake;
}

static bool push(struct worklist *list, struct job job) {
    if (list->count == list->capacity && list->head > list->count / 2) {
        list->count -= list->head;
        memmove(list->jobs, list->jobs + list->head, list->count * sizeof job);
        list->head = 0;
    }
    struct job *jobs =
        memory_grow(list->jobs, &list->capacity, list->count + 1, sizeof job, list->faulty->error);
    if (!jobs)
        return false;
    list->jobs = jobs;
    jobs[list->count++] = job;
    return true;
}

static struct job take(struct worklist *list) {
    return makes(list, MISTAKE_STACK) ? list->jobs[--list->count] : list->jobs[list->head++];
}

static struct point wrapped(const struct map *map, struct point at) {
    return (struct point){at.x < 0 ? at.x + map->width : at.x,
                          at.y < 0 ? at.y + map->height : at.y};
}

static uint32_t place_of(const struct worklist *list, struct point at) {
    return record_index(list->faulty->record, wrapped(list->faulty->record->map, at));
}

/* Whether a second arrival in the same tick makes a tie. */
static bool ties(const struct worklist *list, uint32_t holder, uint32_t newcomer) {
    const struct record *record = list->faulty->record;
    if (makes(list, MISTAKE_FIRST_WINS) || list->faulty->variant->without_ties)
        return false;
    if (makes(list, MISTAKE_SAME_ID))
        return strcmp(record_mark(record, holder), record_mark(record, newcomer)) != 0;
    return makes(list, MISTAKE_SELF_TIE) || holder != newcomer;
}

/* Returns whether the cell was free. */
static bool arrive(struct worklist *list, struct job job) {
    struct cell *cell = &list->faulty->record->cells[place_of(list, job.at)];
    if (cell->tick == TICK_NEVER) {
        *cell = job.troops;
        return true;
    }
    if (cell->tick == job.troops.tick && ties(list, cell->owner, job.troops.owner))
        cell->owner = OWNER_TIE;
    return false;
}

static bool try_step(struct worklist *list, struct job next) {
    const struct variant *variant = list->faulty->variant;
    const struct map *map = list->faulty->record->map;
    if (!map_contains(map, makes(list, MISTAKE_WRAPS) ? wrapped(map, next.at) : next.at))
        return true;
    if (!variant->stays_negative)
        next.at = wrapped(map, next.at);
    return (variant->claim == CLAIM_ON_PUSH && !arrive(list, next)) || push(list, next);
}

static bool expand(struct worklist *list, struct job job) {
    static const struct point diagonals[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const struct cell cell = list->faulty->record->cells[place_of(list, job.at)];
    if (cell.owner == OWNER_TIE && makes(list, MISTAKE_TIE_BLOCKS))
        return true;
    const struct cell troops = {cell.tick + 1,
                                makes(list, MISTAKE_TIE_FORGETS) ? job.troops.owner : cell.owner};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const enum direction direction = list->faulty->variant->neighbours[i];
        if (!try_step(list, (struct job){neighbour_of(job.at, direction), troops}))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(diagonals) && makes(list, MISTAKE_DIAGONAL); i++)
        if (!try_step(list, (struct job){point_plus(job.at, diagonals[i]), troops}))
            return false;
    return true;
}

static int compare_by_column(const void *left, const void *right) {
    const struct point a = ((const struct job *)left)->at;
    const struct point b = ((const struct job *)right)->at;
    return a.x != b.x ? a.x - b.x : a.y - b.y;
}

static bool push_towers(struct worklist *list) {
    struct record *record = list->faulty->record;
    const struct variant *variant = list->faulty->variant;
    for (uint32_t tower = 0; tower < record->map->tower_count; tower++) {
        const struct point at = record->map->towers[tower].at;
        if (variant->claim == CLAIM_TOWERS_ON_POP)
            record->cells[record_index(record, at)] = FREE_CELL;
        if (!push(list, (struct job){at, {0, tower}}))
            return false;
    }
    if (list->count > 0 && (variant->towers == BY_COLUMN || variant->towers == BY_COLUMN_REVERSED))
        qsort(list->jobs, list->count, sizeof *list->jobs, compare_by_column);
    const bool reversed =
        variant->towers == BY_ROW_REVERSED || variant->towers == BY_COLUMN_REVERSED;
    for (size_t i = 0; reversed && i < list->count / 2; i++) {
        const struct job swapped = list->jobs[i];
        list->jobs[i] = list->jobs[list->count - 1 - i];
        list->jobs[list->count - 1 - i] = swapped;
    }
    return true;
}

bool faulty_worklist(const struct faulty *faulty) {
    const enum claim claim = faulty->variant->claim;
    const size_t cells = map_cell_count(faulty->record->map);
    struct worklist list = {.faulty = faulty};
    bool going = push_towers(&list);
    for (size_t done = 0; going && list.head < list.count;) {
        const struct job job = take(&list);
        const bool claimed_already =
            claim == CLAIM_ON_PUSH || (claim == CLAIM_ON_POP && job.troops.tick == 0);
        if (claimed_already || arrive(&list, job))
            going = expand(&list, job) &&
                    progress_step(faulty->progress, "Going wrong", done++, cells, faulty->error);
    }
    free(list.jobs);
    return going;
}
