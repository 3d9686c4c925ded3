#include "flood.h"

#include "contact.h"
#include "towerviz/base/memory.h"

#include <stdlib.h>

enum {
    MANY_CONTACTS = 64 /* from here on, one cube is slow enough for a progress report of its own */
};

struct flooding {
    struct flood *flood;
    const struct cube_case *within;
    struct contacts contacts;
    struct progress *progress;
    struct error *error;
};

static void reach(struct flood *flood, uint32_t cube, uint32_t tick) {
    if (flood->ticks[cube] != 0)
        return;
    flood->ticks[cube] = tick;
    flood->queue[flood->queued++] = cube;
}

/* With whole numbers, each of the six faces has either a neighbour or the open air. */
static void spread_whole(struct flooding *flooding, uint32_t cube) {
    struct flood *flood = flooding->flood;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        for (int step = -1; step <= 1; step += 2) {
            const uint32_t neighbour =
                cubes_beside(flood->cubes, flooding->within, cube, axis, step);
            if (neighbour == UINT32_MAX)
                flood->areas[cube] += (uint64_t)UNIT * UNIT;
            else
                reach(flood, neighbour, flood->ticks[cube] + 1);
        }
    }
}

static bool spread_decimal(struct flooding *flooding, uint32_t cube) {
    struct flood *flood = flooding->flood;
    if (!contacts_find(&flooding->contacts, flood->cubes, flooding->within, cube, flooding->error))
        return false;
    for (size_t i = 0; i < flooding->contacts.count; i++)
        reach(flood, flooding->contacts.items[i].cube, flood->ticks[cube] + 1);
    flood->areas[cube] = contacts_open_area(&flooding->contacts, cube);
    return flooding->contacts.count < MANY_CONTACTS ||
           progress_report(flooding->progress, "Flooding", flood->queued, flood->cubes->count,
                           flooding->error);
}

static bool fill_blob(struct flooding *flooding, uint32_t seed, struct wave *wave) {
    struct flood *flood = flooding->flood;
    uint32_t taken = flood->queued;
    reach(flood, seed, flood->last_tick + 1);
    wave->blobs++;
    while (taken < flood->queued) {
        for (wave->queued = flood->queued; taken < wave->queued; taken++) {
            const uint32_t cube = flood->queue[taken];
            if (flooding->within->is_whole)
                spread_whole(flooding, cube);
            else if (!spread_decimal(flooding, cube))
                return false;
            wave->area += flood->areas[cube];
            if (!progress_step(flooding->progress, "Flooding", taken, flood->cubes->count,
                               flooding->error))
                return false;
        }
        flood->waves[++flood->last_tick] = *wave;
    }
    return true;
}

static bool fill_case(struct flooding *flooding, uint32_t index) {
    struct flood *flood = flooding->flood;
    struct wave wave = {.queued = flood->queued, .case_index = index};
    flooding->within = &flood->cubes->cases[index];
    for (uint32_t cube = flooding->within->first; cube < flooding->within->end; cube++)
        if (flood->ticks[cube] == 0 && !fill_blob(flooding, cube, &wave))
            return false;
    if (wave.blobs == 0)
        flood->waves[++flood->last_tick] = wave;
    return true;
}

/* Counting them takes a fraction of the time that working through them would. */
static bool check_pairs(const struct cubes *cubes, struct error *error) {
    uint64_t twice = 0;
    for (const struct cube_case *within = cubes->cases; within < cubes->cases + cubes->case_count;
         within++) {
        for (uint32_t cube = within->first; !within->is_whole && cube < within->end; cube++) {
            struct cube_range ranges[NEAR_RANGES];
            cubes_near(cubes, within, cubes->all[cube].cell, ranges);
            for (int i = 0; i < NEAR_RANGES; i++)
                twice += ranges[i].end - ranges[i].first;
            if (--twice > 2 * (uint64_t)FLOOD_MAX_PAIRS)
                return error_set(
                    error, "with decimals, the limit is %d pairs of cubes that lie close together",
                    FLOOD_MAX_PAIRS);
        }
    }
    return true;
}

bool flood_run(struct flood *flood, const struct cubes *cubes, struct progress *progress,
               struct error *error) {
    *flood = (struct flood){
        .cubes = cubes,
        .queue = memory_array(cubes->count, sizeof *flood->queue, error),
        .ticks = memory_array(cubes->count, sizeof *flood->ticks, error),
        .areas = memory_array(cubes->count, sizeof *flood->areas, error),
        .waves = memory_array(cubes->count + cubes->case_count + 1, sizeof *flood->waves, error),
    };
    struct flooding flooding = {.flood = flood, .progress = progress, .error = error};
    bool filled =
        flood->queue && flood->ticks && flood->areas && flood->waves && check_pairs(cubes, error);
    for (uint32_t index = 0; filled && index < cubes->case_count; index++)
        filled = fill_case(&flooding, index);
    contacts_finish(&flooding.contacts);
    return filled;
}

void flood_finish(struct flood *flood) {
    free(flood->queue);
    free(flood->ticks);
    free(flood->areas);
    free(flood->waves);
}
