/* Gives each different name a number, from 0 in the order in which they come. */
#pragma once

#include "towerviz/base/memory.h"

struct name_slot {
    uint32_t key[2];          /* in halves, so that a slot needs no padding */
    uint32_t number_plus_one; /* 0 in a free slot */
};

struct names {
    struct buffer strings;
    uint32_t *offsets; /* into `strings`, by number */
    size_t offset_capacity;
    uint32_t count;
    struct name_slot *slots; /* a hash table, whose size is a power of two */
    size_t slot_count;
};

/* Adds the name if it is new. */
bool names_number(struct names *names, struct span name, uint32_t *number, struct error *error);
bool names_find(const struct names *names, struct span name, uint32_t *number);

/* Finds another name, among the first `count`, that differs from name `number` only in its capitals
 * or in an ending such as a plural's. */
bool names_find_alike(const struct names *names, uint32_t number, uint32_t count, uint32_t *alike);

void names_finish(struct names *names);

static inline const char *names_get(const struct names *names, uint32_t number) {
    return names->strings.text + names->offsets[number];
}
