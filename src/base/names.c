#include "towerviz/base/names.h"

#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SLOT_COUNT = 64,
    SHORTEST_STEM = 2, /* so that `ms` is no plural of `m` */
};

#define IS_HASHED (UINT64_C(1) << 63)

/* A short name is its own key, so finding it needs no look at the strings, which in a large table
 * would be two more waits for memory. */
static uint64_t key_of(struct span name) {
    if (name.length >= sizeof(uint64_t))
        return span_hash(name) | IS_HASHED;
    uint64_t key = 1;
    for (size_t i = 0; i < name.length; i++)
        key = key << 8 | (unsigned char)name.start[i];
    return key;
}

static uint64_t key_in(const struct name_slot *slot) {
    return (uint64_t)slot->key[0] << 32 | slot->key[1];
}

/* Fibonacci hashing: a product's upper half depends on all the bits below it. */
static size_t first_slot(uint64_t key, size_t slot_count) {
    return (size_t)(((key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15)) >> 32) & (slot_count - 1);
}

static bool double_slots(struct names *names, struct error *error) {
    const size_t count = max_size(2 * names->slot_count, FIRST_SLOT_COUNT);
    struct name_slot *slots = memory_array(count, sizeof *slots, error);
    if (!slots)
        return false;
    for (size_t old = 0; old < names->slot_count; old++) {
        if (names->slots[old].number_plus_one == 0)
            continue;
        size_t at = first_slot(key_in(&names->slots[old]), count);
        while (slots[at].number_plus_one != 0)
            at = (at + 1) & (count - 1);
        slots[at] = names->slots[old];
    }
    free(names->slots);
    names->slots = slots;
    names->slot_count = count;
    return true;
}

static bool append(struct names *names, struct span name, struct error *error) {
    uint32_t *offsets = memory_grow(names->offsets, &names->offset_capacity, names->count + 1,
                                    sizeof *offsets, error);
    if (!offsets)
        return false;
    names->offsets = offsets;
    offsets[names->count] = (uint32_t)names->strings.length;
    if (!buffer_add_string(&names->strings, name, error))
        return false;
    names->count++;
    return true;
}

/* The slot that holds the name, or else the free one where it belongs. */
static struct name_slot *slot_of(const struct names *names, struct span name, uint64_t key) {
    const size_t mask = names->slot_count - 1;
    for (size_t at = first_slot(key, names->slot_count);; at = (at + 1) & mask) {
        struct name_slot *slot = &names->slots[at];
        if (slot->number_plus_one == 0 ||
            (key_in(slot) == key &&
             (!(key & IS_HASHED) || span_is(name, names_get(names, slot->number_plus_one - 1)))))
            return slot;
    }
}

bool names_number(struct names *names, struct span name, uint32_t *number, struct error *error) {
    if (2 * (size_t)names->count >= names->slot_count && !double_slots(names, error))
        return false;
    const uint64_t key = key_of(name);
    struct name_slot *slot = slot_of(names, name, key);
    if (slot->number_plus_one == 0) {
        if (!append(names, name, error))
            return false;
        *slot = (struct name_slot){{(uint32_t)(key >> 32), (uint32_t)key}, names->count};
    }
    *number = slot->number_plus_one - 1;
    return true;
}

bool names_find(const struct names *names, struct span name, uint32_t *number) {
    const uint32_t found = names->count ? slot_of(names, name, key_of(name))->number_plus_one : 0;
    *number = found - 1;
    return found > 0;
}

/* What `inch` shares with `inches`, and `century` with `centuries`. */
static struct span stem_of(const char *name) {
    struct span stem = span_of(name);
    while (stem.length > SHORTEST_STEM && strchr("eisyEISY", name[stem.length - 1]))
        stem.length--;
    return stem;
}

bool names_find_alike(const struct names *names, uint32_t number, uint32_t count, uint32_t *alike) {
    const struct span stem = stem_of(names_get(names, number));
    for (*alike = 0; *alike < count; ++*alike)
        if (*alike != number && text_equals_in_any_case(stem, stem_of(names_get(names, *alike))))
            return true;
    return false;
}

void names_finish(struct names *names) {
    free(names->strings.text);
    free(names->offsets);
    free(names->slots);
}
