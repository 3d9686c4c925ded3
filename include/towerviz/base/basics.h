/* The few helpers that C lacks and every layer wants. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check a function's arguments as it checks those of printf. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/* Where the bounds cross, `low` wins. */
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b) {
    return a > b ? a : b;
}

static inline int divide_up(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

/* For qsort. */
static inline int compare_uint32(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* How many of these sorted numbers are at most `limit`. bsearch finds only exact matches. */
static inline size_t count_up_to(const uint32_t *sorted, size_t count, uint32_t limit) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (sorted[middle] <= limit)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* A cell of a grid, or a position on the screen; 0,0 is the top left. */
struct point {
    int x, y;
};

static inline bool point_equals(struct point a, struct point b) {
    return a.x == b.x && a.y == b.y;
}

static inline struct point point_plus(struct point a, struct point b) {
    return (struct point){a.x + b.x, a.y + b.y};
}

/* In the order in which every search tries a cell's neighbours. */
enum direction {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    DIRECTION_COUNT,
};

static inline struct point neighbour_of(struct point at, enum direction direction) {
    const struct point steps[] = {
        [UP] = {0, -1}, [DOWN] = {0, 1}, [LEFT] = {-1, 0}, [RIGHT] = {1, 0}};
    return point_plus(at, steps[direction]);
}
