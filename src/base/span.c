/* Compares, trims and splits pieces of text. */
#include "towerviz/base/span.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_REAL = 127,
};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

struct span span_of(const char *text) {
    return (struct span){text, strlen(text)};
}

bool span_equals(struct span a, struct span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

bool span_is(struct span span, const char *text) {
    return span_equals(span, span_of(text));
}

bool span_starts_with(struct span span, struct span start) {
    return span_equals((struct span){span.start, min_size(span.length, start.length)}, start);
}

bool span_contains(struct span span, struct span part) {
    for (const char *at; part.length > 0 && span.length >= part.length;
         span = span_after(span, (size_t)(at - span.start) + 1)) {
        at = memchr(span.start, part.start[0], span.length - part.length + 1);
        if (!at || memcmp(at, part.start, part.length) == 0)
            return at != NULL;
    }
    return part.length == 0;
}

/* Unlike tolower, this does not depend on the locale. */
static int lower_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool span_equals_ignoring_case(struct span a, struct span b) {
    size_t same = 0;
    while (same < min_size(a.length, b.length) &&
           lower_case(a.start[same]) == lower_case(b.start[same]))
        same++;
    return same == a.length && same == b.length;
}

bool span_contains_ignoring_case(struct span span, struct span part) {
    for (size_t i = 0; i + part.length <= span.length; i++)
        if (span_equals_ignoring_case((struct span){span.start + i, part.length}, part))
            return true;
    return false;
}

char *span_copy(struct span span) {
    char *copy = calloc(span.length + 1, 1);
    return copy && span.length > 0 ? memcpy(copy, span.start, span.length) : copy;
}

const char *span_find_last(struct span span, char byte) {
    for (size_t i = span.length; i-- > 0;)
        if (span.start[i] == byte)
            return span.start + i;
    return NULL;
}

struct span span_trim_start(struct span span, const char *set) {
    while (span.length > 0 && strchr(set, span.start[0]))
        span = span_after(span, 1);
    return span;
}

struct span span_trim_end(struct span span, const char *set) {
    while (span.length > 0 && strchr(set, span.start[span.length - 1]))
        span.length--;
    return span;
}

struct span span_trim(struct span span, const char *set) {
    return span_trim_end(span_trim_start(span, set), set);
}

struct span span_take_word(struct span *rest, const char *separators) {
    *rest = span_trim_start(*rest, separators);
    struct span word = {rest->start, 0};
    while (word.length < rest->length && !strchr(separators, word.start[word.length]))
        word.length++;
    *rest = span_after(*rest, word.length);
    return word;
}

bool take_quoted(struct span *rest, struct field *field) {
    if (rest->length == 0 || rest->start[0] != '"')
        return false;
    for (size_t i = 1; i < rest->length; i++) {
        if (rest->start[i] != '"')
            continue;
        if (++i < rest->length && rest->start[i] == '"')
            continue;
        *field = (struct field){span_trim((struct span){rest->start + 1, i - 2}, BLANKS), true};
        *rest = span_after(*rest, i);
        return true;
    }
    return false;
}

void undouble_quotes(char *text) {
    char *end = text;
    for (; *text; text += text[0] == '"' && text[1] == '"' ? 2 : 1)
        *end++ = *text;
    *end = '\0';
}

bool span_to_number(struct span span, uint64_t *number) {
    const uint64_t base = 10;
    *number = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (!is_digit(span.start[i]))
            return false;
        const uint64_t digit = (uint64_t)(span.start[i] - '0');
        *number = *number > (UINT64_MAX - digit) / base ? UINT64_MAX : *number * base + digit;
    }
    return span.length > 0;
}

/* Up to 15 digits and a point. A double holds both the digits and the power of ten exactly, so
 * their quotient is what strtod would give, in a fraction of its time. */
static bool read_short_real(struct span span, double *number) {
    if (span.length > DBL_DIG)
        return false;
    int64_t digits = 0;
    int64_t power = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (is_digit(span.start[i])) {
            digits = digits * 10 + (span.start[i] - '0');
            power *= 10;
        } else if (span.start[i] == '.' && power == 0 && span.length > 1) {
            power = 1;
        } else {
            return false;
        }
    }
    *number = power ? (double)digits / (double)power : (double)digits;
    return span.length > 0;
}

bool span_to_real(struct span span, double *number) {
    if (read_short_real(span, number))
        return true;
    char text[LONGEST_REAL + 1];
    if (span.length == 0 || span.length > LONGEST_REAL ||
        span_trim_start(span, "0123456789.+-eE").length > 0)
        return false;
    memcpy(text, span.start, span.length);
    text[span.length] = '\0';
    char *end = NULL;
    *number = strtod(text, &end) + 0.0; /* which turns -0 into 0 */
    return *end == '\0';
}

bool lines_next(struct lines *lines, struct span *line) {
    if (lines->rest.length == 0)
        return false;
    const char *start = lines->rest.start;
    const char *end = memchr(start, '\n', lines->rest.length);
    *line = (struct span){start, end ? (size_t)(end - start) : lines->rest.length};
    lines->rest = span_after(lines->rest, line->length + (end ? 1 : 0));
    lines->number++;
    return true;
}

bool lines_next_filled(struct lines *lines, const char *filler, struct span *line) {
    while (lines_next(lines, line))
        if (span_trim_start(*line, filler).length > 0)
            return true;
    return false;
}
