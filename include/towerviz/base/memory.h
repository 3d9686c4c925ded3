/* Allocations whose size depends on the input. They fail with an error and never exit. */
#pragma once

#include "towerviz/base/error.h"
#include "towerviz/base/span.h"

#include <stdio.h>

/* A zeroed array, to be freed with free(). Null on failure. */
void *memory_array(size_t count, size_t item_size, struct error *error);

/* Returns the array with room for `wanted` items, or null with the old array left as it was. */
void *memory_grow(void *items, size_t *capacity, size_t wanted, size_t item_size,
                  struct error *error);

/* For a large array that will be filled from its start. Where the system has large pages, that
 * takes a fraction of the time. */
void memory_will_fill(void *items, size_t bytes);

/* A string that grows. It starts out zeroed, and `text` is to be freed. */
struct buffer {
    char *text;
    size_t length, capacity;
};

bool buffer_add(struct buffer *buffer, struct span more, struct error *error);

/* Keeps the NUL after it too, for a buffer that holds strings one after another. */
bool buffer_add_string(struct buffer *buffer, struct span more, struct error *error);

/* A string that is written as a file is. It must not be moved. */
struct written {
    FILE *file; /* null if it could not be opened */
    char *text;
    size_t length;
};

bool written_open(struct written *written, struct error *error);
/* The text, to be freed. Null on failure, also that of written_open. */
char *written_close(struct written *written, struct error *error);
