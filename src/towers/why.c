#include "towerviz/towers/why.h"

#include <stdlib.h>
#include <string.h>

struct origin origin_of(const struct record *record, struct point at) {
    struct origin origin = {
        .at = at, .nearer = DIRECTION_COUNT, .first = OWNER_NOBODY, .second = OWNER_NOBODY};
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point neighbour = neighbour_of(at, direction);
        const struct cell cell = record_cell(record, neighbour);
        if (!owner_is_reached(cell.owner) || cell.tick + 1 != record_cell(record, at).tick)
            continue;
        if (origin.nearer == DIRECTION_COUNT)
            origin.nearer = direction;
        if (cell.owner == OWNER_TIE) {
            origin.inherits = true;
            origin.tie = neighbour;
        } else if (cell.owner < origin.first) {
            origin.second = origin.first;
            origin.first = cell.owner;
        } else if (cell.owner > origin.first && cell.owner < origin.second) {
            origin.second = cell.owner;
        }
    }
    return origin;
}

struct phrase origin_meeting(const struct record *record, const struct origin *origin) {
    const char *first = record_mark(record, origin->first);
    const char *second = record_mark(record, origin->second);
    if (strcmp(first, second) == 0)
        return phrase_of("Two towers named %s arrive together", first);
    return phrase_of("%s and %s arrive together", first, second);
}

/* The neighbour that left the queue first, since that one claimed the cell. */
static struct point parent_of(const struct record *record, struct point at) {
    for (uint32_t i = record->tick_start[record_cell(record, at).tick - 1];; i++) {
        const struct point taken = record_point(record, record->queue[i]);
        if (abs(taken.x - at.x) + abs(taken.y - at.y) == 1)
            return taken;
    }
}

static struct phrase explain(const struct record *record, struct point at, uint32_t tick,
                             bool speaks_of_rivals) {
    const struct cell cell = record_cell(record, at);
    if (cell.owner == OWNER_WALL)
        return phrase_of("%d,%d is a wall, and troops never enter one.", at.x, at.y);
    if (cell.tick == TICK_NEVER && tick >= record->last_tick)
        return phrase_of("%d,%d is sealed off: no tower has a way to it.", at.x, at.y);
    if (cell.tick > tick)
        return phrase_of("%d,%d is more than %u step%s from every tower.", at.x, at.y, tick,
                         plural(tick));
    const char *mark = record_mark(record, cell.owner);
    if (cell.tick == 0)
        return phrase_of("%d,%d is where tower %s stands.", at.x, at.y, mark);
    const struct origin origin = origin_of(record, at);
    if (origin.second != OWNER_NOBODY)
        return phrase_of("%s at %d,%d at tick %u, so it is a tie.",
                         origin_meeting(record, &origin).text, at.x, at.y, cell.tick);
    if (origin.inherits)
        return phrase_of("%d,%d inherits the tie from its neighbour %d,%d at tick %u.", at.x, at.y,
                         origin.tie.x, origin.tie.y, cell.tick);
    const struct point parent = parent_of(record, at);
    return phrase_of("%s%s reaches %d,%d at tick %u, from %d,%d.", mark,
                     speaks_of_rivals ? " alone" : "", at.x, at.y, cell.tick, parent.x, parent.y);
}

struct phrase explain_cell(const struct record *record, struct point at, uint32_t tick) {
    return explain(record, at, tick, record->map->tower_count > 1);
}

struct phrase explain_cell_in_report(const struct record *record, struct point at, uint32_t tick) {
    return explain(record, at, tick, true);
}

bool why_init(struct why *why, const struct record *record, struct progress *progress,
              struct error *error) {
    *why = (struct why){.record = record, .probe = record_new(record->map, progress, error)};
    return why->probe != NULL;
}

void why_finish(struct why *why) {
    record_free(why->probe);
    free(why->nearest);
}

static void restart_probe(struct record *probe, struct point at) {
    for (uint32_t i = 0; i < probe->queued; i++)
        probe->cells[probe->queue[i]] = FREE_CELL;
    probe->queue[0] = record_index(probe, at);
    probe->cells[probe->queue[0]] = (struct cell){.tick = 0, .owner = 0};
    probe->queued = probe->tick_start[1] = 1;
    probe->last_tick = 0;
}

/* Notes the towers among the cells that the probe has just reached. */
static bool note_towers(struct why *why, uint32_t nearest_distance, struct error *error) {
    const struct record *probe = why->probe;
    for (uint32_t i = probe->tick_start[probe->last_tick]; i < probe->queued; i++) {
        const struct cell cell = why->record->cells[probe->queue[i]];
        if (cell.tick != 0)
            continue;
        if (probe->last_tick > nearest_distance) {
            why->runner_up = (uint32_t)min_size(why->runner_up, cell.owner);
            why->runner_up_distance = probe->last_tick;
            continue;
        }
        uint32_t *nearest = memory_grow(why->nearest, &why->nearest_capacity,
                                        why->nearest_count + 1, sizeof *nearest, error);
        if (!nearest)
            return false;
        why->nearest = nearest;
        nearest[why->nearest_count++] = cell.owner;
    }
    return true;
}

bool why_ask(struct why *why, struct point at, struct progress *progress, struct error *error) {
    const struct cell cell = record_cell(why->record, at);
    why->at = at;
    why->nearest_count = 0;
    why->runner_up = OWNER_NOBODY;
    if (!owner_is_reached(cell.owner))
        return true;
    restart_probe(why->probe, at);
    enum search_status status = SEARCH_ADVANCED;
    while (status == SEARCH_ADVANCED) {
        if (why->probe->last_tick >= cell.tick && !note_towers(why, cell.tick, error))
            return false;
        if (why->runner_up != OWNER_NOBODY || why->nearest_count == why->record->map->tower_count)
            break;
        status =
            progress_step(progress, "Searching", why->probe->queued, why->record->queued, error)
                ? search_tick(why->probe, error)
                : SEARCH_FAILED;
    }
    if (why->nearest_count > 1)
        qsort(why->nearest, why->nearest_count, sizeof *why->nearest, compare_uint32);
    return status != SEARCH_FAILED;
}

enum direction why_way_on(const struct why *why, struct point from) {
    return origin_of(why->probe, from).nearer;
}

struct phrase why_verdict(const struct why *why) {
    const struct cell cell = record_cell(why->record, why->at);
    struct phrase text =
        phrase_of("%d,%d: %s ", why->at.x, why->at.y, record_mark(why->record, cell.owner));
    if (cell.owner == OWNER_WALL)
        phrase_add(&text, "is a wall");
    else if (cell.owner == OWNER_NOBODY)
        phrase_add(&text, "is never reached");
    else
        phrase_add(&text, "at tick %u", cell.tick);
    return text;
}

void why_write(FILE *out, const struct why *why) {
    const struct map *map = why->record->map;
    fprintf(out, "%s\n", why_verdict(why).text);
    for (size_t i = 0; i < why->nearest_count && !ferror(out); i++) {
        struct point at = map->towers[why->nearest[i]].at;
        fprintf(out, "%s at %d,%d: %d,%d", map_id(map, why->nearest[i]), at.x, at.y, at.x, at.y);
        while (!point_equals(at, why->at)) {
            at = neighbour_of(at, why_way_on(why, at));
            fprintf(out, " %d,%d", at.x, at.y);
        }
        fputc('\n', out);
    }
    if (why->runner_up != OWNER_NOBODY) {
        const struct point at = map->towers[why->runner_up].at;
        fprintf(out, "runner-up: %s (%d,%d), %u step%s away\n", map_id(map, why->runner_up), at.x,
                at.y, why->runner_up_distance, plural(why->runner_up_distance));
    } else if (why->nearest_count > 0) {
        fprintf(out, "runner-up: none\n");
    }
    const struct cell cell = record_cell(why->record, why->at);
    const struct origin origin = origin_of(why->record, why->at);
    if (cell.owner == OWNER_NOBODY)
        fprintf(out, "It is sealed off: no tower has a way to it.\n");
    else if (origin.inherits)
        fprintf(out, "The tie is inherited from its neighbour %d,%d.\n", origin.tie.x,
                origin.tie.y);
}
