/* A sentence or two, built piece by piece and passed by value. What does not fit is cut off. */
#pragma once

#include "towerviz/base/basics.h"

#include <stdarg.h>

enum {
    PHRASE_SIZE = 768
};

struct phrase {
    size_t length;
    char text[PHRASE_SIZE];
};

struct phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);
void phrase_add(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2);
void phrase_add_list(struct phrase *phrase, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* What comes before item `index` of `count` in "a, b and c". */
const char *list_separator(size_t index, size_t count);

/* The ending of a noun that follows `count`. */
const char *plural(size_t count);

int digit_count(uint64_t number);

enum {
    NUMBER_MOST_BYTES = 24
};

/* Writes up to ten significant digits and no NUL, and returns their end. For a whole number it is
 * many times as fast as printf. */
char *put_number(char *text, double number);

/* A distance or a cost, in a few characters. */
struct phrase cost_text(double cost);
