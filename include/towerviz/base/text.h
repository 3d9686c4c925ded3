/* Unicode text, by utf8proc, so that no answer depends on the locale. A "character" here is what
 * a reader takes for one (a grapheme cluster), however many code points it has. */
#pragma once

#include "towerviz/base/memory.h"

#include <stdio.h>

enum {
    ASCII_END = 0x80,
    UTF8_MAX_BYTES = 4,
    GLYPH_MAX_POINTS = 5, /* all that one cell of a curses window holds */
};

static inline bool is_ascii(char byte) {
    return (unsigned char)byte < ASCII_END;
}

/* Takes the first character off `rest`, which is not empty. A stray byte counts as one. */
struct span text_take_character(struct span *rest);

size_t text_count_characters(struct span text);

/* Of a byte in the line, counting characters from 1. */
size_t text_column(struct span line, const char *byte);

/* The first code point, or -1 if the text does not start with UTF-8. */
int32_t text_first_point(struct span text);

/* What is no character becomes U+FFFD. */
bool text_add_point(struct buffer *text, int32_t point, struct error *error);

/* False for white space, controls, and marks with nothing to sit on. */
bool text_is_visible(struct span character);

/* Whether it is visible, and two of it in a row stay two. Half a flag does not. */
bool text_stands_alone(struct span character);

/* The composed form (NFC) of valid text, to be freed. Null when memory runs out. */
char *text_compose(struct span text);

/* How a small letter such as ø or ı is typed in plain letters, in up to two bytes; or empty. */
const char *text_plain_letter(int32_t point);

/* A person's name as its small letters without their accents, in the order of their code points. So
 * it is the same however the name's capitals, accents, blanks and order are spelt. */
struct phrase text_letters_of_name(struct span name);

bool text_equals_in_any_case(struct span a, struct span b);

/* The part of a character that every terminal draws at the same width. */
struct glyph {
    int32_t points[GLYPH_MAX_POINTS];
    int count;
    int width; /* in columns */
};

/* Controls and stray bytes become `?`, so that no text can steer a terminal. */
struct glyph text_glyph(struct span character);

int text_width(struct span text);

/* The longest start of `text` that fits in `width` columns. */
struct span text_fit(struct span text, int width);

/* Takes one line of at most `width` columns off `rest`, breaking between words if it can. */
struct span text_take_line(struct span *rest, int width);
int text_count_lines(struct span text, int width);

/* For quoting in a message: a tab becomes a blank, and another control its number, `<U+001B>`. */
struct phrase text_spell_out(struct span text);

/* Replaces each byte of a control, and each stray byte, by `?`. Line ends count as controls. */
void text_make_safe(char *text);
void text_print_safe(FILE *out, struct span text);
