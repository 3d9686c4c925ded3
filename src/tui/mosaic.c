#include "mosaic.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUARTERS = 4
};

bool mosaic_init(struct mosaic *mosaic, const struct pen *pen, struct rect area) {
    mosaic->pen = pen;
    mosaic->area = area;
    mosaic->inks[0] = pen_ink(pen, style_of(ROLE_PLAIN));
    mosaic->ink_count = 1;
    mosaic->quarters = calloc((size_t)area.width * (size_t)area.height, QUARTERS);
    return mosaic->quarters != NULL;
}

void mosaic_finish(struct mosaic *mosaic) {
    free(mosaic->quarters);
}

struct ink ink_inverse(struct ink ink) {
    const bool has_colour = ink.colours.ground != COLOUR_DEFAULT;
    return (struct ink){{ink.colours.ground, ink.colours.text},
                        .reverse = !has_colour && !ink.reverse};
}

static uint8_t number_of(struct mosaic *mosaic, struct ink ink) {
    int number = 0;
    for (const struct ink *known = mosaic->inks; number < mosaic->ink_count; number++, known++)
        if (known->colours.ground == ink.colours.ground && known->texture == ink.texture &&
            known->reverse == ink.reverse)
            return (uint8_t)number;
    if (number == MOSAIC_MOST_INKS)
        return 0;
    mosaic->inks[mosaic->ink_count++] =
        (struct ink){ink.colours, ink.texture, .reverse = ink.reverse};
    return (uint8_t)number;
}

void mosaic_fill(struct mosaic *mosaic, struct rect quarters, struct ink ink) {
    const struct rect area = mosaic->area;
    const uint8_t number = number_of(mosaic, ink);
    const int left = max_int(quarters.x - 2 * area.x, 0);
    const int right = min_int(quarters.x + quarters.width - 2 * area.x, 2 * area.width);
    const int bottom = min_int(quarters.y + quarters.height - 2 * area.y, 2 * area.height);
    for (int y = max_int(quarters.y - 2 * area.y, 0); y < bottom && left < right; y++)
        memset(&mosaic->quarters[y * 2 * area.width + left], number, (size_t)(right - left));
}

/* Quarters are numbered in reading order. */
static uint8_t quarter_at(const struct mosaic *mosaic, struct point character, int quarter) {
    const struct rect area = mosaic->area;
    return mosaic->quarters[(2 * (character.y - area.y) + quarter / 2) * 2 * area.width +
                            2 * (character.x - area.x) + quarter % 2];
}

/* A bit for each quarter that has this ink. */
static unsigned quarters_with(const struct mosaic *mosaic, struct point character, uint8_t ink) {
    unsigned bits = 0;
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        bits |= (unsigned)(quarter_at(mosaic, character, quarter) == ink) << quarter;
    return bits;
}

const struct ink *mosaic_plain_ink(const struct mosaic *mosaic, struct point character) {
    const uint8_t first = quarter_at(mosaic, character, 0);
    return quarters_with(mosaic, character, first) == (1U << QUARTERS) - 1 ? &mosaic->inks[first]
                                                                           : NULL;
}

/* The ink of the most quarters, other than `passed`. */
static uint8_t commonest(const struct mosaic *mosaic, struct point character, int passed) {
    static const int counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint8_t best = (uint8_t)passed;
    for (int quarter = 0, most = 0; quarter < QUARTERS; quarter++) {
        const uint8_t ink = quarter_at(mosaic, character, quarter);
        if (ink != passed && counts[quarters_with(mosaic, character, ink)] > most) {
            most = counts[quarters_with(mosaic, character, ink)];
            best = ink;
        }
    }
    return best;
}

/* Where three or four inks meet, the commonest takes the place of the rarest. */
static void paint_character(const struct mosaic *mosaic, struct point at) {
    const struct pen *pen = mosaic->pen;
    const uint8_t first = commonest(mosaic, at, -1);
    const uint8_t second = commonest(mosaic, at, first);
    const struct ink ground = mosaic->inks[first];
    const struct ink other = mosaic->inks[second];
    const unsigned bits = quarters_with(mosaic, at, second);
    if (ground.colours.ground != other.colours.ground)
        pen_put(pen, at, (struct ink){.colours = {other.colours.ground, ground.colours.ground}},
                quarter_blocks[bits]);
    else if (ground.reverse != other.reverse)
        pen_put(pen, at, (struct ink){ground.colours, .reverse = ground.reverse},
                quarter_blocks[bits]);
    else
        pen_put(pen, at, ground, pen_blank(pen, ground.texture ? ground : other));
}

void mosaic_paint(const struct mosaic *mosaic) {
    const struct rect area = mosaic->area;
    for (struct point at = {area.x, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            paint_character(mosaic, at);
}
