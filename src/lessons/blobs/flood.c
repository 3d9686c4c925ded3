#include "flood.h"

#include "towerviz/base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

/* For cubes with decimals: a cube that is glued to the one in question. */
struct contact {
    uint32_t cube;
    int32_t offset[AXIS_COUNT]; /* from the cube in question */
};

/* It starts out zeroed, and is used again for each cube. */
struct contacts {
    struct contact *items;
    size_t count, capacity;
    struct cover *covers;
    size_t cover_capacity;
};

/* What is still open of one line across a face: from `low` up to `high`. */
struct gap {
    int32_t low, high;
};

/* Another cube's shadow on a face. It is as large as the face, so along each direction it reaches
 * one of the face's two edges. */
struct cover {
    int32_t edge;        /* where it starts or stops, from left to right */
    bool reaches_left;   /* it covers what is left of `edge`, and otherwise what is right of it */
    struct gap leaves;   /* the heights that it does not cover */
    struct gap on_right; /* what is left open by the covers from here on that reach the left */
};

/* They overlap or share a patch of face. Touching along two axes at once is only an edge. */
static bool are_glued(const struct cube *a, const struct cube *b, int32_t offset[AXIS_COUNT]) {
    int touching = 0;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        const int64_t distance = cube_corner(b, axis) - cube_corner(a, axis);
        if (imaxabs(distance) > UNIT)
            return false;
        touching += imaxabs(distance) == UNIT;
        offset[axis] = (int32_t)distance;
    }
    return touching <= 1;
}

static bool contacts_find(struct contacts *contacts, const struct cubes *cubes,
                          const struct cube_case *within, uint32_t cube, struct error *error) {
    struct cube_range ranges[NEAR_RANGES];
    size_t near = 0;
    cubes_near(cubes, within, cubes->all[cube].cell, ranges);
    for (int i = 0; i < NEAR_RANGES; i++)
        near += ranges[i].end - ranges[i].first;
    struct contact *items =
        memory_grow(contacts->items, &contacts->capacity, near, sizeof *items, error);
    if (!items)
        return false;
    contacts->items = items;
    struct cover *covers =
        memory_grow(contacts->covers, &contacts->cover_capacity, near, sizeof *covers, error);
    if (!covers)
        return false;
    contacts->covers = covers;
    contacts->count = 0;
    for (int i = 0; i < NEAR_RANGES; i++)
        for (uint32_t other = ranges[i].first; other < ranges[i].end; other++)
            if (other != cube &&
                are_glued(&cubes->all[cube], &cubes->all[other], items[contacts->count].offset))
                items[contacts->count++].cube = other;
    return true;
}

static void contacts_finish(struct contacts *contacts) {
    free(contacts->items);
    free(contacts->covers);
}

static struct gap narrowed(struct gap a, struct gap b) {
    return (struct gap){max_int(a.low, b.low), min_int(a.high, b.high)};
}

static int compare_edges(const void *left, const void *right) {
    return ((const struct cover *)left)->edge - ((const struct cover *)right)->edge;
}

/* Sweeps a line from left to right. Between two edges, the covers that count are those passed that
 * reach the right, and those ahead that reach the left. */
static uint64_t open_part(struct cover *covers, size_t count) {
    const struct gap whole = {0, UNIT};
    qsort(covers, count, sizeof *covers, compare_edges);
    struct gap ahead = whole;
    for (size_t i = count; i-- > 0;)
        covers[i].on_right = ahead =
            narrowed(ahead, covers[i].reaches_left ? covers[i].leaves : whole);
    struct gap passed = whole;
    uint64_t area = 0;
    for (size_t i = 0; i <= count; i++) {
        const struct gap open = narrowed(passed, i < count ? covers[i].on_right : whole);
        const int32_t width =
            (i < count ? covers[i].edge : UNIT) - (i > 0 ? covers[i - 1].edge : 0);
        area += (uint64_t)width * (uint64_t)max_int(0, open.high - open.low);
        if (i < count && !covers[i].reaches_left)
            passed = narrowed(passed, covers[i].leaves);
    }
    return area;
}

static struct cover cover_at(int32_t right, int32_t up) {
    return (struct cover){
        .edge = right > 0 ? right : UNIT + right,
        .reaches_left = right <= 0,
        .leaves = up > 0 ? (struct gap){0, up} : (struct gap){UNIT + up, UNIT},
    };
}

/* Where faces of several cubes lie in one plane, the cube that comes first gets what they share. */
static uint64_t contacts_open_area(struct contacts *contacts, uint32_t cube) {
    uint64_t area = 0;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        for (int outwards = -1; outwards <= 1; outwards += 2) {
            size_t count = 0;
            for (size_t i = 0; i < contacts->count; i++) {
                const int32_t *offset = contacts->items[i].offset;
                if (offset[axis] * outwards > 0 ||
                    (offset[axis] == 0 && contacts->items[i].cube < cube))
                    contacts->covers[count++] =
                        cover_at(offset[(axis + 1) % AXIS_COUNT], offset[(axis + 2) % AXIS_COUNT]);
            }
            area += open_part(contacts->covers, count);
        }
    }
    return area;
}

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
