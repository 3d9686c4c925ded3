#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    LAST_POINT = 0x10FFFF,
    NOT_UTF8 = -1,
    ZERO_WIDTH_JOINER = 0x200D,
    FIRST_VARIATION_SELECTOR = 0xFE00,
    LAST_VARIATION_SELECTOR = 0xFE0F,
};

static int32_t take_point(struct span *rest) {
    int32_t point = NOT_UTF8;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)rest->start, (utf8proc_ssize_t)rest->length, &point);
    *rest = span_after(*rest, length > 0 ? (size_t)length : min_size(1, rest->length));
    return length > 0 ? point : NOT_UTF8;
}

int32_t text_first_point(struct span text) {
    return take_point(&text);
}

struct span text_take_character(struct span *rest) {
    const char *start = rest->start;
    if (is_ascii(start[0]) && (rest->length == 1 || is_ascii(start[1]))) {
        *rest = span_after(*rest, 1);
        return (struct span){start, 1};
    }
    int32_t state = 0;
    int32_t previous = take_point(rest);
    while (previous != NOT_UTF8 && rest->length > 0) {
        struct span after = *rest;
        const int32_t next = take_point(&after);
        if (next == NOT_UTF8 || utf8proc_grapheme_break_stateful(previous, next, &state))
            break;
        previous = next;
        *rest = after;
    }
    return (struct span){start, (size_t)(rest->start - start)};
}

size_t text_count_characters(struct span text) {
    size_t count = 0;
    for (; text.length > 0; count++)
        text_take_character(&text);
    return count;
}

bool text_add_point(struct buffer *text, int32_t point, struct error *error) {
    utf8proc_uint8_t bytes[UTF8_MAX_BYTES];
    struct span character = {(const char *)bytes, 0};
    if (point > 0 && point <= LAST_POINT)
        character.length = (size_t)utf8proc_encode_char(point, bytes);
    const bool is_valid = character.length > 0 && text_first_point(character) == point;
    return buffer_add(text, is_valid ? character : span_of("\uFFFD"), error);
}

size_t text_column(struct span line, const char *byte) {
    return text_count_characters((struct span){line.start, (size_t)(byte - line.start)}) + 1;
}

/* What moves the cursor, starts an escape sequence or turns the line around. */
static bool is_control(int32_t point) {
    if (point == NOT_UTF8)
        return true;
    const utf8proc_property_t *property = utf8proc_get_property(point);
    return property->boundclass == UTF8PROC_BOUNDCLASS_CONTROL ||
           property->category == UTF8PROC_CATEGORY_CC;
}

bool text_is_visible(struct span character) {
    const int32_t point = text_first_point(character);
    return !is_control(point) && utf8proc_category(point) != UTF8PROC_CATEGORY_ZS &&
           !utf8proc_get_property(point)->ignorable && utf8proc_charwidth(point) > 0;
}

bool text_stands_alone(struct span character) {
    int32_t state = 0;
    const int32_t first = text_first_point(character);
    int32_t last = first;
    if (!text_is_visible(character))
        return false;
    for (take_point(&character); character.length > 0;) {
        const int32_t next = take_point(&character);
        utf8proc_grapheme_break_stateful(last, next, &state);
        last = next;
    }
    return utf8proc_grapheme_break_stateful(last, first, &state);
}

char *text_compose(struct span text) {
    uint8_t *composed = NULL;
    utf8proc_map((const uint8_t *)text.start, (utf8proc_ssize_t)text.length, &composed,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    return (char *)composed;
}

/* Letters whose stroke or join is no accent to Unicode, and how they are typed without it. */
static const struct {
    int32_t point;
    const char *plain;
} plain_letters[] = {{0xDF, "ss"}, {0xE6, "ae"}, {0xF0, "d"},  {0xF8, "o"},   {0xFE, "th"},
                     {0x111, "d"}, {0x131, "i"}, {0x142, "l"}, {0x153, "oe"}, {0x3C2, "σ"}};

const char *text_plain_letter(int32_t point) {
    for (size_t i = 0; i < COUNT_OF(plain_letters); i++)
        if (plain_letters[i].point == point)
            return plain_letters[i].plain;
    return "";
}

struct phrase text_letters_of_name(struct span name) {
    uint8_t *apart = NULL;
    uint32_t points[PHRASE_SIZE / UTF8_MAX_BYTES];
    size_t count = 0;
    utf8proc_map((const uint8_t *)name.start, (utf8proc_ssize_t)name.length, &apart,
                 UTF8PROC_STABLE | UTF8PROC_DECOMPOSE);
    for (struct span rest = span_of(apart ? (char *)apart : "");
         rest.length > 0 && count + 2 < COUNT_OF(points);) {
        const int32_t point = utf8proc_tolower(take_point(&rest));
        const utf8proc_category_t category = utf8proc_category(point);
        struct span plain = span_of(text_plain_letter(point));
        if (plain.length == 0 &&
            ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
             category == UTF8PROC_CATEGORY_ND))
            points[count++] = (uint32_t)point;
        while (plain.length > 0)
            points[count++] = (uint32_t)take_point(&plain);
    }
    free(apart);
    qsort(points, count, sizeof *points, compare_uint32);
    struct phrase letters = {0};
    for (size_t i = 0; i < count; i++)
        letters.length += (size_t)utf8proc_encode_char((int32_t)points[i],
                                                       (uint8_t *)letters.text + letters.length);
    return letters;
}

bool text_equals_in_any_case(struct span a, struct span b) {
    while (a.length > 0 && b.length > 0)
        if (utf8proc_tolower(take_point(&a)) != utf8proc_tolower(take_point(&b)))
            return false;
    return a.length == b.length;
}

/* Terminals disagree on how wide an emoji is once these have changed it. */
static bool restyles_emoji(int32_t point) {
    return point == ZERO_WIDTH_JOINER ||
           (point >= FIRST_VARIATION_SELECTOR && point <= LAST_VARIATION_SELECTOR);
}

static bool is_half_a_flag(int32_t point) {
    return utf8proc_get_property(point)->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
}

struct glyph text_glyph(struct span character) {
    const int32_t base = take_point(&character);
    if (is_control(base) || utf8proc_charwidth(base) == 0)
        return (struct glyph){.points = {'?'}, .count = 1, .width = 1};
    struct glyph glyph = {.points = {base}, .count = 1, .width = utf8proc_charwidth(base)};
    while (character.length > 0 && glyph.count < GLYPH_MAX_POINTS) {
        const int32_t next = take_point(&character);
        if (is_half_a_flag(next))
            glyph.width = 2;
        else if (restyles_emoji(next) || utf8proc_charwidth(next) > 0)
            break;
        glyph.points[glyph.count++] = next;
    }
    return glyph;
}

int text_width(struct span text) {
    int width = 0;
    while (text.length > 0)
        width += text_glyph(text_take_character(&text)).width;
    return width;
}

struct span text_fit(struct span text, int width) {
    struct span fitting = {text.start, 0};
    while (text.length > 0) {
        const struct span character = text_take_character(&text);
        width -= text_glyph(character).width;
        if (width < 0)
            break;
        fitting.length += character.length;
    }
    return fitting;
}

struct span text_take_line(struct span *rest, int width) {
    struct span line = text_fit(*rest, max_int(width, 2));
    const char *end = memchr(line.start, '\n', line.length);
    if (!end && line.length < rest->length && !strchr(" \n", line.start[line.length]))
        end = span_find_last(line, ' ');
    if (end)
        line.length = (size_t)(end - line.start);
    *rest = span_trim_start(span_after(*rest, line.length), " ");
    if (rest->length > 0 && rest->start[0] == '\n')
        *rest = span_after(*rest, 1);
    return line;
}

int text_count_lines(struct span text, int width) {
    int count = 0;
    for (; text.length > 0; count++)
        text_take_line(&text, width);
    return count;
}

struct phrase text_spell_out(struct span text) {
    struct phrase spelled = {0};
    while (text.length > 0) {
        const char *start = text.start;
        const int32_t point = take_point(&text);
        if (point == '\t' || point == NOT_UTF8)
            phrase_add(&spelled, point == '\t' ? " " : "?");
        else if (is_control(point))
            phrase_add(&spelled, "<U+%04X>", (unsigned)point);
        else
            phrase_add(&spelled, "%.*s", (int)(text.start - start), start);
    }
    return spelled;
}

void text_make_safe(char *text) {
    for (struct span rest = span_of(text); rest.length > 0;) {
        char *start = text + (rest.start - text);
        if (is_control(take_point(&rest)))
            memset(start, '?', (size_t)(rest.start - start));
    }
}

void text_print_safe(FILE *out, struct span text) {
    while (text.length > 0) {
        const char *start = text.start;
        if (is_control(take_point(&text)))
            fputc('?', out);
        else
            fwrite(start, 1, (size_t)(text.start - start), out);
    }
}
