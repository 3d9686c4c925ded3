#include "towerviz/towers/dequeue.h"

#include <stdlib.h>

static struct cell *cell_at(const struct dequeue *dequeue, struct point at) {
    return &dequeue->grid->cells[record_index(dequeue->grid, at)];
}

static enum visit_result result_if_unchanged(const struct dequeue *dequeue, struct point at) {
    if (!map_contains(dequeue->record->map, at))
        return VISIT_EDGE;
    return cell_at(dequeue, at)->owner == OWNER_WALL ? VISIT_WALL : VISIT_SEEN;
}

static void note_cells(struct dequeue *dequeue, struct point taken) {
    dequeue->taken_before = *cell_at(dequeue, taken);
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        dequeue->before[direction] = *cell_at(dequeue, neighbour_of(taken, direction));
}

/* The record's queue already has the cells that this claims, in this order. */
static void take_marking_early(struct dequeue *dequeue) {
    const struct queue_entry taken = dequeue_entry(dequeue, dequeue->step++);
    const struct cell troops = {taken.troops.tick + 1, taken.troops.owner};
    note_cells(dequeue, taken.at);
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point at = neighbour_of(taken.at, direction);
        const enum arrival arrival = search_arrive(cell_at(dequeue, at), troops);
        dequeue->tail += arrival == ARRIVAL_CLAIMS;
        if (arrival == ARRIVAL_CHANGES_NOTHING)
            dequeue->results[direction] = result_if_unchanged(dequeue, at);
        else
            dequeue->results[direction] = arrival == ARRIVAL_CLAIMS ? VISIT_CLAIMED : VISIT_TIE;
    }
}

static void take_marking_late(struct dequeue *dequeue) {
    const struct queue_entry taken = dequeue->entries[dequeue->step++];
    note_cells(dequeue, taken.at);
    search_arrive(cell_at(dequeue, taken.at), taken.troops);
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point at = neighbour_of(taken.at, direction);
        const bool unmarked = cell_at(dequeue, at)->tick == TICK_NEVER;
        dequeue->results[direction] = unmarked ? VISIT_QUEUED : result_if_unchanged(dequeue, at);
        if (unmarked)
            dequeue->entries[dequeue->tail++] =
                (struct queue_entry){at, {taken.troops.tick + 1, taken.troops.owner}};
    }
}

/* Runs the faulty search once, to learn how long it goes on. */
static bool run_marking_late(struct dequeue *dequeue, struct error *error) {
    const struct map *map = dequeue->record->map;
    const size_t most =
        (size_t)map->tower_count + MARK_LATE_MAX_STEPS + MARK_LATE_MAX_WAITING + DIRECTION_COUNT;
    dequeue->entries = memory_array(most, sizeof *dequeue->entries, error);
    if (!dequeue->entries)
        return false;
    for (uint32_t tower = 0; tower < map->tower_count; tower++) {
        dequeue->entries[tower] = (struct queue_entry){map->towers[tower].at, {0, tower}};
        *cell_at(dequeue, map->towers[tower].at) = FREE_CELL;
    }
    while (dequeue->step < dequeue->tail && dequeue->step < MARK_LATE_MAX_STEPS &&
           dequeue->tail - dequeue->step < MARK_LATE_MAX_WAITING)
        take_marking_late(dequeue);
    dequeue->steps = dequeue->step;
    dequeue->settled = dequeue->tail;
    dequeue->capped = dequeue->step < dequeue->tail;
    return true;
}

bool dequeue_init(struct dequeue *dequeue, const struct record *record, enum marking marking,
                  struct progress *progress, struct error *error) {
    *dequeue = (struct dequeue){
        .record = record,
        .marking = marking,
        .steps = record->queued,
        .tail = record->map->tower_count,
        .settled = record->map->tower_count,
        .grid = record_new(record->map, progress, error),
    };
    return dequeue->grid && (marking == MARK_ON_ENQUEUE || run_marking_late(dequeue, error));
}

void dequeue_finish(struct dequeue *dequeue) {
    record_free(dequeue->grid);
    free(dequeue->entries);
    *dequeue = (struct dequeue){0};
}

/* Back or forward to the start of a tick, by copying from the record. */
static void copy_from_record(struct dequeue *dequeue, uint32_t tick) {
    const struct record *record = dequeue->record;
    const uint32_t wanted = record->tick_start[tick + 1];
    for (uint32_t i = wanted; i < dequeue->tail; i++)
        dequeue->grid->cells[record->queue[i]] = FREE_CELL;
    for (uint32_t i = dequeue->settled; i < wanted; i++)
        dequeue->grid->cells[record->queue[i]] = record->cells[record->queue[i]];
    dequeue->step = record->tick_start[tick];
    dequeue->settled = dequeue->tail = wanted;
}

/* Nothing runs backwards: a seek starts from a known state, and replays from there. */
void dequeue_seek(struct dequeue *dequeue, uint32_t step) {
    const struct record *record = dequeue->record;
    if (dequeue->marking == MARK_ON_ENQUEUE) {
        if (step != dequeue->step)
            copy_from_record(dequeue, step > 0 ? record->cells[record->queue[step - 1]].tick : 0);
        while (dequeue->step < step)
            take_marking_early(dequeue);
        return;
    }
    if (step < dequeue->step) {
        while (dequeue->step > 0)
            *cell_at(dequeue, dequeue->entries[--dequeue->step].at) = FREE_CELL;
        dequeue->tail = record->map->tower_count;
    }
    while (dequeue->step < step)
        take_marking_late(dequeue);
}

struct queue_entry dequeue_entry(const struct dequeue *dequeue, uint32_t index) {
    if (dequeue->marking == MARK_ON_DEQUEUE)
        return dequeue->entries[index];
    const uint32_t cell = dequeue->record->queue[index];
    return (struct queue_entry){record_point(dequeue->record, cell), dequeue->grid->cells[cell]};
}

uint32_t dequeue_first_of(const struct dequeue *dequeue, uint32_t tick) {
    const struct record *record = dequeue->record;
    if (dequeue->marking == MARK_ON_ENQUEUE)
        return record->tick_start[min_size(tick, (size_t)record->last_tick + 1)];
    uint32_t index = 0;
    while (index < dequeue->settled && dequeue->entries[index].troops.tick < tick)
        index++;
    return index;
}

/* Marked early, a tick's cells appear while the tick before is taken out; marked late, only while
 * they are taken out themselves. */
uint32_t dequeue_tick_of(const struct dequeue *dequeue, uint32_t step) {
    const struct record *record = dequeue->record;
    if (step == 0)
        return 0;
    const uint32_t tick = dequeue->marking == MARK_ON_ENQUEUE
                              ? record->cells[record->queue[step - 1]].tick + 1
                              : dequeue->entries[step - 1].troops.tick;
    return (uint32_t)min_size(tick, record->last_tick);
}

uint32_t dequeue_step_of(const struct dequeue *dequeue, uint32_t tick) {
    const uint32_t first_left = dequeue->marking == MARK_ON_ENQUEUE ? tick : tick + 1;
    return (uint32_t)min_size(dequeue_first_of(dequeue, first_left), dequeue->steps);
}
