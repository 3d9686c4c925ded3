/* For open_memstream, which is in POSIX and in the second extension of the C library. */
#define __STDC_WANT_LIB_EXT2__ 1 /* NOLINT: the name is the standard's */

#include "towerviz/base/memory.h"

#include <stdlib.h>
#include <string.h>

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
    void *moved = larger <= SIZE_MAX / item_size ? realloc(items, larger * item_size) : NULL;
    if (!moved) {
        error_no_memory(error);
        return NULL;
    }
    *capacity = larger;
    return moved;
}

bool buffer_add(struct buffer *buffer, struct span more, struct error *error) {
    char *text =
        memory_grow(buffer->text, &buffer->capacity, buffer->length + more.length + 1, 1, error);
    if (!text)
        return false;
    if (more.length > 0)
        memcpy(text + buffer->length, more.start, more.length);
    buffer->text = text;
    buffer->length += more.length;
    text[buffer->length] = '\0';
    return true;
}

bool buffer_add_string(struct buffer *buffer, struct span more, struct error *error) {
    return buffer_add(buffer, more, error) && buffer_add(buffer, (struct span){"", 1}, error);
}

bool written_open(struct written *written, struct error *error) {
    *written = (struct written){0};
    written->file = open_memstream(&written->text, &written->length);
    return written->file || error_no_memory(error);
}

char *written_close(struct written *written, struct error *error) {
    if (written->file && fclose(written->file) == 0)
        return written->text;
    free(written->text);
    error_no_memory(error);
    return NULL;
}
