#include "rulers.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>

enum {
    /* With decimals, longer parts are split, so that the drawing is roughly to scale. */
    FINE_PART = UNIT / 4,
    MOST_SPLIT_CUBES = 1000,
};

static int compare_lengths(const void *left, const void *right) {
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

/* Adds marks up to `mark`, no further than `longest` apart unless there is a wide gap before it. */
static bool advance(struct rulers *rulers, size_t first, int64_t mark, int64_t longest,
                    struct error *error) {
    const int64_t widest_kept = 2 * (int64_t)UNIT;
    const int64_t length =
        rulers->count > first ? mark - rulers->marks[rulers->count - 1] : INT64_MAX;
    const int64_t parts = length > widest_kept ? 1 : (length + longest - 1) / longest;
    int64_t *marks = memory_grow(rulers->marks, &rulers->capacity, rulers->count + (size_t)parts,
                                 sizeof mark, error);
    if (!marks)
        return false;
    rulers->marks = marks;
    for (int64_t left = parts - 1; left >= 0; left--)
        marks[rulers->count++] = mark - length * left / parts;
    return true;
}

/* The ends are in the same order as the starts, so the two are merged. */
static bool mark_case(struct rulers *rulers, const int64_t *starts, size_t count, int64_t longest,
                      struct error *error) {
    const size_t first = rulers->count;
    for (size_t start = 0, end = 0; end < count;) {
        const int64_t mark = start < count && starts[start] < starts[end] + UNIT
                                 ? starts[start++]
                                 : starts[end++] + UNIT;
        if (!advance(rulers, first, mark, longest, error))
            return false;
    }
    return true;
}

bool rulers_init(struct rulers *rulers, const struct cubes *cubes, enum axis axis,
                 struct error *error) {
    int64_t *starts = memory_array(cubes->count, sizeof *starts, error);
    rulers->first = memory_array(cubes->case_count + 1, sizeof *rulers->first, error);
    bool marked = starts && rulers->first;
    for (uint32_t index = 0; marked && index < cubes->case_count; index++) {
        const struct cube_case within = cubes->cases[index];
        const size_t count = within.end - within.first;
        for (size_t i = 0; i < count; i++)
            starts[i] = cube_corner(&cubes->all[within.first + i], axis);
        qsort(starts, count, sizeof *starts, compare_lengths);
        int64_t longest = within.is_whole || count > MOST_SPLIT_CUBES ? UNIT : FINE_PART;
        if (axis == AXIS_Z)
            longest = 2 * (int64_t)UNIT;
        marked = mark_case(rulers, starts, count, longest, error);
        rulers->first[index + 1] = rulers->count;
    }
    free(starts);
    return marked;
}

void rulers_finish(struct rulers *rulers) {
    free(rulers->marks);
    free(rulers->first);
}

struct ruler rulers_of_case(const struct rulers *rulers, uint32_t index) {
    const size_t count = rulers->first[index + 1] - rulers->first[index];
    return (struct ruler){count > 0 ? rulers->marks + rulers->first[index] : NULL, (int)count - 1};
}

int ruler_find(struct ruler ruler, int64_t corner) {
    const int64_t *found =
        bsearch(&corner, ruler.marks, (size_t)ruler.parts, sizeof corner, compare_lengths);
    return found ? (int)(found - ruler.marks) : 0;
}
