/* For cubes with decimals: which are glued to one, and how much of its surface they leave open. */
#pragma once

#include "cubes.h"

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

bool contacts_find(struct contacts *contacts, const struct cubes *cubes,
                   const struct cube_case *within, uint32_t cube, struct error *error);
void contacts_finish(struct contacts *contacts);

/* Where faces of several cubes lie in one plane, the cube that comes first gets what they share. */
uint64_t contacts_open_area(struct contacts *contacts, uint32_t cube);
