#include "cubes.h"

#include "towerviz/base/memory.h"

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

#define CUBE_FORM "a cube, as 'x y z' or 'x,y,z'"

enum {
    MOST_DECIMALS = 6
};

static bool take_coordinate(struct reader *reader, struct span word, int64_t *length) {
    const bool is_signed = word.length > 0 && strchr("+-", word.start[0]);
    const struct span number = span_after(word, is_signed ? 1 : 0);
    const char *point = memchr(number.start, '.', number.length);
    const struct span whole = {number.start,
                               point ? (size_t)(point - number.start) : number.length};
    const struct span typed = span_after(number, whole.length + (point ? 1 : 0));
    const struct span decimals = span_trim_end(typed, "0");
    uint64_t units = 0;
    uint64_t part = 0;
    if (whole.length + typed.length == 0 || (whole.length > 0 && !span_to_number(whole, &units)) ||
        (decimals.length > 0 && !span_to_number(decimals, &part)))
        return reader_fail(reader, word,
                           "a coordinate must be a number such as -3 or 0.25, not '%s'",
                           reader_quote(word).text);
    if (decimals.length > MOST_DECIMALS)
        return reader_fail(reader, word, "'%s' has more than %d decimals", reader_quote(word).text,
                           MOST_DECIMALS);
    if (units > CUBES_MAX_COORDINATE || (units == CUBES_MAX_COORDINATE && part > 0))
        return reader_fail(reader, word, "a coordinate must be from -%d to %d, not '%s'",
                           CUBES_MAX_COORDINATE, CUBES_MAX_COORDINATE, reader_quote(word).text);
    for (size_t i = decimals.length; i < MOST_DECIMALS; i++)
        part *= 10;
    *length = (int64_t)(units * UNIT + part) * (word.start[0] == '-' ? -1 : 1);
    return true;
}

/* A line with a comma has only commas between its numbers, so that `0,5 1` is not three of them. */
static bool split_cube(struct reader *reader, struct span words[AXIS_COUNT]) {
    struct span rest = reader->rest;
    if (!memchr(rest.start, ',', rest.length))
        return reader_words(reader, words, AXIS_COUNT, CUBE_FORM);
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        const char *comma = memchr(rest.start, ',', rest.length);
        if ((comma != NULL) != (axis != AXIS_Z)) {
            reader_fail(reader, reader->rest,
                        "expected " CUBE_FORM " with a point before decimals, not '%s'",
                        reader_quote(reader->rest).text);
            return false;
        }
        const struct span field = {rest.start, comma ? (size_t)(comma - rest.start) : rest.length};
        words[axis] = span_trim(field, BLANKS);
        rest = span_after(rest, field.length + (comma ? 1 : 0));
    }
    return true;
}

static bool read_cube(struct reader *reader, struct cubes *cubes, size_t *total) {
    struct span words[AXIS_COUNT] = {0};
    int64_t corner[AXIS_COUNT] = {0};
    if (++*total > CUBES_MAX_COUNT)
        return reader_fail(reader, reader->rest, "the limit is %d cubes", CUBES_MAX_COUNT);
    if (!split_cube(reader, words))
        return false;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        if (!take_coordinate(reader, words[axis], &corner[axis]))
            return false;
    struct cube *all =
        memory_grow(cubes->all, &cubes->capacity, cubes->count + 1, sizeof *all, reader->error);
    if (!all)
        return false;
    cubes->all = all;
    all[cubes->count++] = cube_at(corner);
    return true;
}

static bool read_bare(struct reader *reader, struct cubes *cubes) {
    size_t total = 0;
    do {
        if (!read_cube(reader, cubes, &total))
            return false;
    } while (reader_next_line(reader));
    cubes_close_case(cubes, 0);
    return !reader->failed;
}

static bool read_cases(struct reader *reader, struct cubes *cubes, uint64_t cases) {
    size_t total = 0;
    for (uint64_t done = 0; done < cases; done++) {
        const uint32_t first = cubes->count;
        uint64_t count = 0;
        if (!reader_need_item(reader, done, cases, "case") ||
            !reader_number(reader, reader->rest,
                           "the first line counts cases, so a case's count of cubes comes here; it",
                           0, CUBES_MAX_COUNT, &count))
            return false;
        for (uint64_t i = 0; i < count; i++)
            if (!reader_need_item(reader, i, count, "cube") || !read_cube(reader, cubes, &total))
                return false;
        cubes_close_case(cubes, first);
    }
    return reader_need_end(reader, "as many cases and cubes as its counts say");
}

bool cubes_read(struct reader *reader, struct cubes *cubes) {
    if (!reader_need_line(reader, "the first cube"))
        return false;
    uint64_t cases = 1;
    uint64_t number = 0;
    const bool has_counts = span_to_number(reader->rest, &number);
    if (has_counts &&
        !reader_number(reader, reader->rest, "the count of cases", 1, CUBES_MAX_COUNT, &cases))
        return false;
    cubes->cases = memory_array((size_t)cases, sizeof *cubes->cases, reader->error);
    return cubes->cases &&
           (has_counts ? read_cases(reader, cubes, cases) : read_bare(reader, cubes));
}
