#include "towerviz/base/memory.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 16,
};

void *memory_array(size_t count, size_t item_size, struct error *error) {
    void *items = calloc(max_size(count, 1), item_size);
    if (!items)
        error_no_memory(error);
    return items;
}

void *memory_grow(void *items, size_t *capacity, size_t wanted, size_t item_size,
                  struct error *error) {
    if (items && wanted <= *capacity)
        return items;
    const size_t larger = max_size(wanted, *capacity + *capacity / 2 + FIRST_CAPACITY);
    void *moved = reallocarray(items, larger, item_size);
    if (!moved) {
        error_no_memory(error);
        return NULL;
    }
    *capacity = larger;
    return moved;
}
