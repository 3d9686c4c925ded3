#include "contact.h"

#include "towerviz/base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

/* What is still open of one line across a face: from `low` up to `high`. */
struct gap {
    int32_t low, high;
};

/* Another cube's shadow on a face. It is as large as the face, so along each direction it reaches
 * one of the face's two edges. */
struct cover {
    int32_t edge;        /* where it starts or stops, from left to right */
    bool reaches_left;   /* it covers what is left of `edge`, and otherwise what is right of it */
    struct gap leaves;   /* from bottom to top */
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

bool contacts_find(struct contacts *contacts, const struct cubes *cubes,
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

void contacts_finish(struct contacts *contacts) {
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

uint64_t contacts_open_area(struct contacts *contacts, uint32_t cube) {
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
