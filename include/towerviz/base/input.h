/* Reads a file as tidy text, only as far as its reader asks. Tidy text is valid UTF-8 with no
 * byte-order mark, `\n` for every kind of line end, and ` ` for every kind of space. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/base/span.h"

#define STANDARD_INPUT "-"

/* A file, a pipe or standard input, open for reading. */
struct source {
    bool is_open;
    int descriptor;
    size_t size; /* 0 for a pipe */
};

struct input {
    struct source source;
    bool ended;
    char *bytes;
    size_t capacity;
    size_t length;  /* of the tidy text */
    size_t pending; /* bytes after it that are not tidied yet */
    size_t bytes_read;
    size_t non_ascii_bytes; /* among those that are tidied */
    size_t lines_dropped;
};

/* Whatever these two return, input_close must follow. */
bool input_open(struct input *input, const char *path, struct error *error);
bool input_open_text(struct input *input, struct span text, struct error *error);

/* Reads on until the input ends or `total` bytes of it have been read. */
bool input_read(struct input *input, size_t total, struct progress *progress, struct error *error);

/* The same, but the bytes stay pending until input_read. That is far quicker for input that may
 * yet be refused for its length. */
bool input_fetch(struct input *input, size_t total, struct progress *progress, struct error *error);

/* Valid until the next read. */
struct span input_text(const struct input *input);

/* Forgets the first bytes of the text, which end with line number `line`. */
void input_drop(struct input *input, size_t count, size_t line);

void input_close(struct input *input);

/* What messages call the file at `path`. */
const char *input_name(const char *path);
