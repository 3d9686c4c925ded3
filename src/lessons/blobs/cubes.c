#include "cubes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A cell is its three coordinates in one number, z highest, each made positive by an offset. */
enum {
    AXIS_BITS = 21,
    AXIS_OFFSET = 1 << (AXIS_BITS - 1),
};

static uint64_t cell_moved(uint64_t cell, enum axis axis, int step) {
    return cell + ((uint64_t)step << (AXIS_BITS * axis));
}

struct cube cube_at(const int64_t corner[AXIS_COUNT]) {
    struct cube cube = {0};
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        const int64_t positive = corner[axis] + (int64_t)AXIS_OFFSET * UNIT;
        cube.cell = cell_moved(cube.cell, axis, (int)(positive / UNIT));
        cube.inset[axis] = (int32_t)(positive % UNIT);
    }
    return cube;
}

int64_t cube_corner(const struct cube *cube, enum axis axis) {
    const int64_t cell = (int64_t)(cube->cell >> (AXIS_BITS * axis)) & ((1 << AXIS_BITS) - 1);
    return (cell - AXIS_OFFSET) * UNIT + cube->inset[axis];
}

static int compare_cubes(const void *left, const void *right) {
    const struct cube *a = left;
    const struct cube *b = right;
    if (a->cell != b->cell)
        return a->cell < b->cell ? -1 : 1;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        if (a->inset[axis] != b->inset[axis])
            return a->inset[axis] - b->inset[axis];
    return 0;
}

void cubes_close_case(struct cubes *cubes, uint32_t first) {
    struct cube_case made = {first, first, true};
    if (cubes->count > first)
        qsort(cubes->all + first, cubes->count - first, sizeof *cubes->all, compare_cubes);
    for (uint32_t i = first; i < cubes->count; i++) {
        const struct cube cube = cubes->all[i];
        if (made.end == first || compare_cubes(&cube, &cubes->all[made.end - 1]) != 0)
            cubes->all[made.end++] = cube;
        made.is_whole &=
            cube.inset[AXIS_X] == 0 && cube.inset[AXIS_Y] == 0 && cube.inset[AXIS_Z] == 0;
    }
    cubes->count = made.end;
    cubes->cases[cubes->case_count++] = made;
}

void cubes_finish(struct cubes *cubes) {
    free(cubes->all);
    free(cubes->cases);
}

/* The first cube of the range that is in this cell or a later one. */
static uint32_t first_from(const struct cubes *cubes, struct cube_range range, uint64_t cell) {
    while (range.first < range.end) {
        const uint32_t middle = range.first + (range.end - range.first) / 2;
        if (cubes->all[middle].cell < cell)
            range.first = middle + 1;
        else
            range.end = middle;
    }
    return range.first;
}

void cubes_near(const struct cubes *cubes, const struct cube_case *within, uint64_t cell,
                struct cube_range ranges[NEAR_RANGES]) {
    for (int i = 0; i < NEAR_RANGES; i++) {
        const uint64_t middle = cell_moved(cell_moved(cell, AXIS_Z, i / 3 - 1), AXIS_Y, i % 3 - 1);
        struct cube_range *range = &ranges[i];
        range->first = range->end =
            first_from(cubes, (struct cube_range){within->first, within->end}, middle - 1);
        while (range->end < within->end && cubes->all[range->end].cell <= middle + 1)
            range->end++;
    }
}

uint32_t cubes_beside(const struct cubes *cubes, const struct cube_case *within, uint32_t cube,
                      enum axis axis, int step) {
    const uint64_t cell = cell_moved(cubes->all[cube].cell, axis, step);
    /* Along x it can only be the next one in the order. */
    const uint32_t found =
        axis == AXIS_X ? cube + (uint32_t)step
                       : first_from(cubes, (struct cube_range){within->first, within->end}, cell);
    return found >= within->first && found < within->end && cubes->all[found].cell == cell
               ? found
               : UINT32_MAX;
}

static struct phrase decimal_text(const char *sign, uint64_t number, uint64_t one) {
    struct phrase text = phrase_of("%s%" PRIu64 ".%0*" PRIu64, sign, number / one,
                                   digit_count(one) - 1, number % one);
    text.length = span_trim_end(span_trim_end(span_of(text.text), "0"), ".").length;
    text.text[text.length] = '\0';
    return text;
}

struct phrase length_text(int64_t length) {
    return decimal_text(length < 0 ? "-" : "", (uint64_t)imaxabs(length), UNIT);
}

struct phrase area_text(uint64_t area) {
    return decimal_text("", area, (uint64_t)UNIT * UNIT);
}
