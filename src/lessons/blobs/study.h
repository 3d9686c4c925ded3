/* The blobs lesson. */
#pragma once

#include "flood.h"
#include "lessons/diagram.h"
#include "rulers.h"

struct blobs_problem {
    struct diagram_problem diagram;
    struct cubes cubes;
    struct flood flood;
    struct rulers rulers[AXIS_COUNT];
};

static inline const struct blobs_problem *blobs_of(const struct problem *problem) {
    return (const struct blobs_problem *)problem;
}

/* Blobs are counted from 1 and lettered from A. */
static inline char blob_letter(uint32_t blob) {
    return (char)('A' + (blob - 1) % ('Z' - 'A' + 1));
}

void blobs_draw(const struct problem *problem, uint32_t tick, const struct view *view,
                struct scene *scene);
