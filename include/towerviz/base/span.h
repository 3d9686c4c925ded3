/* A piece of a text that is stored elsewhere. It need not end in a NUL. */
#pragma once

#include "towerviz/base/basics.h"

struct span {
    const char *start;
    size_t length;
};

/* The two arguments that "%.*s" takes. */
#define SPAN_ARGUMENTS(span) (int)(span).length, (span).start

#define BLANKS " \t"

struct span span_of(const char *text);
bool span_is(struct span span, const char *text);
bool span_equals(struct span a, struct span b);
bool span_starts_with(struct span span, struct span start);
bool span_contains(struct span span, struct span part);

/* These two know the capitals of ASCII only. */
bool span_equals_ignoring_case(struct span a, struct span b);
bool span_contains_ignoring_case(struct span span, struct span part);

/* As a string, to be freed. Null when memory runs out. */
char *span_copy(struct span span);

/* Null if the byte is not there. */
const char *span_find_last(struct span span, char byte);

static inline struct span span_after(struct span span, size_t count) {
    return (struct span){span.start + count, span.length - count};
}

/* FNV-1a. Seeds go through it, so it may never change. */
static inline uint64_t span_hash(struct span span) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < span.length; i++)
        hash = (hash ^ (unsigned char)span.start[i]) * UINT64_C(0x100000001B3);
    return hash;
}

/* These drop the bytes that are in `set`. */
struct span span_trim_start(struct span span, const char *set);
struct span span_trim_end(struct span span, const char *set);
struct span span_trim(struct span span, const char *set);

/* Takes the next run of bytes that are not `separators` off `rest`; empty at the end. */
struct span span_take_word(struct span *rest, const char *separators);

/* A word, or a cell of a table. */
struct field {
    struct span text; /* without its quotes, and blanks at its ends */
    bool is_quoted;   /* then a quote in it is written twice */
};

/* Takes text in double quotes off the start of `rest`, if it starts so and the quote closes. */
bool take_quoted(struct span *rest, struct field *field);
void undouble_quotes(char *text);

/* Digits only. A number past UINT64_MAX reads as that, so that a range check refuses it. */
bool span_to_number(struct span span, uint64_t *number);

/* A decimal number such as -4, 0.5 or 3e8. One that is too large reads as infinity. */
bool span_to_real(struct span span, double *number);

/* Walks a text line by line. */
struct lines {
    struct span rest;
    size_t number; /* of the line taken last, from 1 */
};

bool lines_next(struct lines *lines, struct span *line);

/* Like lines_next, but passes over lines that hold nothing except `filler`. */
bool lines_next_filled(struct lines *lines, const char *filler, struct span *line);
