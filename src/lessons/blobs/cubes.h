/* The problem: cases of unit cubes, each cube given by its lowest corner. Lengths are in
 * millionths, so that six decimals are exact. */
#pragma once

#include "towerviz/base/reader.h"

enum {
    UNIT = 1000000,
    CUBES_MAX_COORDINATE = 1000000,
    CUBES_MAX_COUNT = 2000000, /* in all cases together; and as many cases */
};

enum axis {
    AXIS_X,
    AXIS_Y,
    AXIS_Z,
    AXIS_COUNT,
};

struct cube {
    uint64_t cell;             /* of the unit grid, that holds the corner */
    int32_t inset[AXIS_COUNT]; /* of the corner in that cell */
};

/* Its cubes are sorted by cell, which makes them a sparse grid. None is there twice. */
struct cube_case {
    uint32_t first, end;
    bool is_whole; /* it has no decimals */
};

/* It starts out zeroed. */
struct cubes {
    struct cube *all;
    uint32_t count;
    size_t capacity;
    struct cube_case *cases;
    uint32_t case_count;
};

bool cubes_read(struct reader *reader, struct cubes *cubes);
void cubes_finish(struct cubes *cubes);

struct cube cube_at(const int64_t corner[AXIS_COUNT]);
int64_t cube_corner(const struct cube *cube, enum axis axis);

/* Makes a case of the cubes from `first` on. */
void cubes_close_case(struct cubes *cubes, uint32_t first);

struct cube_range {
    uint32_t first, end;
};

enum {
    NEAR_RANGES = 9
};

/* The cubes in the 27 cells around and at `cell`, which are all that can touch a cube there. */
void cubes_near(const struct cubes *cubes, const struct cube_case *within, uint64_t cell,
                struct cube_range ranges[NEAR_RANGES]);

/* In a case without decimals: the cube `step` cells from this one, or UINT32_MAX. */
uint32_t cubes_beside(const struct cubes *cubes, const struct cube_case *within, uint32_t cube,
                      enum axis axis, int step);

/* Without trailing zeros. An area is in millionths of millionths. */
struct phrase length_text(int64_t length);
struct phrase area_text(uint64_t area);
