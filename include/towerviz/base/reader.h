/* Reads a problem line by line and word by word, holding little more than one line in memory. It
 * passes over empty lines and lines that start with `#`. */
#pragma once

#include "towerviz/base/input.h"
#include "towerviz/base/memory.h"

enum {
    READER_MAX_BYTES = 512 << 20,
    READER_MAX_LINE_BYTES = 64 << 20,
    READER_MAX_LINES = 10000000,
};

/* The `#` lines at the top of a file. The first is the title, and the others are notes. */
struct heading {
    struct phrase title, notes;
    struct phrase settings; /* lines such as `mode: queue`, kept apart, each ended by \n */
};

struct reader {
    struct input *input;
    struct progress *progress; /* may be null */
    struct error *error;
    struct heading *heading;
    struct buffer *heading_lines; /* gets the heading whole, without each `#`; may be null */

    struct span line, rest; /* the current line, and what is left of it */
    size_t number;          /* of the current line */
    bool failed;
    bool is_past_heading;
    bool has_other_comments; /* than the heading */
    size_t next;             /* where the next line starts in the input's text */
};

/* False at the end, and on failure, which sets `failed`. */
bool reader_next_line(struct reader *reader);

/* Makes all that is left the current line, for a form that does not go by lines. */
bool reader_take_rest(struct reader *reader, size_t most_mib, const char *form);

/* Like reader_next_line, but the end is an error that says `what` is missing. */
bool reader_need_line(struct reader *reader, const char *what);

/* The same for line `index`, from 0, of a list whose length the file gave. */
bool reader_need_item(struct reader *reader, uint64_t index, uint64_t count, const char *noun);

/* Fails if a line follows `last`. */
bool reader_need_end(struct reader *reader, const char *last);

/* Empty at the end of the line. */
struct span reader_word(struct reader *reader);

/* Takes the rest of the line as exactly `count` words. `form` shows the user what they are. */
bool reader_words(struct reader *reader, struct span *words, size_t count, const char *form);

/* A word of the current line, as a whole number in this range. */
bool reader_number(struct reader *reader, struct span word, const char *what, uint64_t low,
                   uint64_t high, uint64_t *number);

/* The next line, which holds one count. */
bool reader_count(struct reader *reader, const char *what, uint64_t most, uint64_t *count);

/* An error at `place`, which lies in the current line. Returns false. */
bool reader_fail(struct reader *reader, struct span place, const char *format, ...) PRINTF_LIKE(3);

/* The start of a word, short enough for a message. */
struct phrase reader_quote(struct span word);
