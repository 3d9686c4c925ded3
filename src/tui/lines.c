/* Level and upright lines are drawn with box characters, and slanted ones with braille, which has
 * two by four dots in each character. */
#include "lines.h"

#include <math.h>

enum {
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4,
    BRAILLE = 0x2800,
    DASH_DOTS = 3,
    LARGE_SIZE = 2,
};

struct sheet {
    const struct pen *pen;
    struct junction *junctions;
    int columns;
    struct rect area;
    struct line line;
    bool is_large; /* so each line is drawn a weight heavier */
};

/* Null outside the line's area. */
static struct junction *junction_at(const struct sheet *sheet, struct point at) {
    return rect_contains(sheet->area, at) ? &sheet->junctions[at.y * sheet->columns + at.x] : NULL;
}

static enum direction side_towards(struct point from, struct point to) {
    if (from.x != to.x)
        return to.x < from.x ? LEFT : RIGHT;
    return to.y < from.y ? UP : DOWN;
}

static void add_side(const struct sheet *sheet, struct point at, enum direction added) {
    /* By the sides that have a line: 1 for up, 2 for down, 4 for left and 8 for right. */
    static const wchar_t light[] = L" │││─┘┐┤─└┌├─┴┬┼";
    static const wchar_t heavy[] = L" ┃┃┃━┛┓┫━┗┏┣━┻┳╋";
    struct junction *junction = junction_at(sheet, at);
    if (!junction)
        return;
    unsigned sides = 0;
    int loudest = TONE_NONE;
    bool all_lit = !sheet->pen->ascii;
    junction->sides[added] = (uint8_t)max_int(junction->sides[added], (int)sheet->line.tone);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        if (junction->sides[side] == TONE_NONE)
            continue;
        sides |= 1U << side;
        loudest = max_int(loudest, junction->sides[side]);
        all_lit &= junction->sides[side] >= TONE_LIT;
    }
    pen_put(sheet->pen, at, pen_ink(sheet->pen, tone_style((enum tone)loudest)),
            (all_lit ? heavy : light)[sides]);
}

static void paint_square_line(const struct sheet *sheet, struct placement placement) {
    const struct line line = sheet->line;
    struct point at = placed_point(placement, line.points[0]);
    for (size_t i = 1; i < line.count; i++) {
        for (const struct point to = placed_point(placement, line.points[i]);
             !point_equals(at, to);) {
            const struct point next = neighbour_of(at, side_towards(at, to));
            add_side(sheet, at, side_towards(at, next));
            add_side(sheet, next, side_towards(next, at));
            at = next;
        }
    }
    if (line.tip != TIP_NONE && junction_at(sheet, at))
        pen_put(sheet->pen, at, pen_ink(sheet->pen, tone_style(line.tone)),
                line.tip == TIP_ARROW ? L'▸' : L'✗');
}

/* From 0 for right, clockwise. */
static int eighth_of(struct vector way) {
    const int eighths = 8;
    return ((int)lround(atan2(way.y, way.x) / atan2(1, 1)) + eighths) % eighths;
}

static struct point character_of(struct vector dot) {
    return (struct point){(int)floor(dot.x / DOTS_ACROSS), (int)floor(dot.y / DOTS_DOWN)};
}

/* The path is solid: a quarter of the character for each pair of dots that it touches. */
static wchar_t symbol_of_dots(const struct sheet *sheet, struct junction junction) {
    const unsigned dots = junction.dots;
    if (junction.tone < (sheet->is_large ? TONE_LIT : TONE_PATH))
        return (wchar_t)(BRAILLE + dots);
    return quarter_blocks[(dots & 0x03 ? 1 : 0) | (dots & 0x18 ? 2 : 0) | (dots & 0x44 ? 4 : 0) |
                          (dots & 0xA0 ? 8 : 0)];
}

static wchar_t plain_symbol(struct line line, struct vector way) {
    if (line.tone == TONE_LIT)
        return L"-\\|/"[eighth_of(way) % 4];
    if (line.tone == TONE_FRESH)
        return line.is_dashed ? L'~' : L'*';
    return line.tone == TONE_PATH ? L'#' : L'.';
}

/* A character has one colour, so a louder line takes it for itself. */
static void add_dot(const struct sheet *sheet, struct vector dot, struct vector way) {
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    const struct point at = character_of(dot);
    const enum tone tone = sheet->line.tone;
    struct junction *junction = junction_at(sheet, at);
    if (!junction || junction->has_tip || junction->tone > tone)
        return;
    junction->dots = junction->tone == tone ? junction->dots : 0;
    junction->dots |= bits[(int)dot.y % DOTS_DOWN][(int)dot.x % DOTS_ACROSS];
    junction->tone = (uint8_t)tone;
    pen_put(sheet->pen, at, pen_ink(sheet->pen, tone_style(tone)),
            sheet->pen->ascii ? plain_symbol(sheet->line, way) : symbol_of_dots(sheet, *junction));
}

static struct vector dot_of(struct placement placement, struct vector point) {
    return (struct vector){DOTS_ACROSS * (placement.origin.x + point.x * placement.size),
                           DOTS_DOWN * (placement.origin.y + point.y * placement.size)};
}

static void paint_slanted_tip(const struct sheet *sheet, struct vector last, struct vector way) {
    const struct line line = sheet->line;
    struct junction *junction = junction_at(sheet, character_of(last));
    if (line.tip == TIP_NONE || !junction || (junction->has_tip && junction->tone > line.tone))
        return;
    *junction = (struct junction){.tone = (uint8_t)line.tone, .has_tip = true};
    const wchar_t arrow = (sheet->pen->ascii ? L">vvv<^^^" : L"►◢▼◣◄◤▲◥")[eighth_of(way)];
    pen_put(sheet->pen, character_of(last),
            pen_ink(sheet->pen, tone_style(line.tone == TONE_FAINT ? TONE_PLAIN : line.tone)),
            line.tip == TIP_ARROW ? arrow : L'✗');
}

/* In dots. */
static double half_thickness(const struct sheet *sheet) {
    const struct line line = sheet->line;
    const bool is_heavy = sheet->is_large
                              ? line.tone == TONE_PATH || line.tone < TONE_LIT
                              : line.tone >= TONE_LIT && line.tone != TONE_PATH && !line.is_dashed;
    return !is_heavy || sheet->pen->ascii ? 0 : line.tone == TONE_PATH ? 1 : 0.5;
}

/* It has one dot in each column of dots that it crosses, or in each row if it is steep. */
static void paint_slanted_line(const struct sheet *sheet, struct placement placement) {
    const struct line line = sheet->line;
    const double aside_by = half_thickness(sheet);
    const int dash = sheet->is_large ? 2 * DASH_DOTS : DASH_DOTS;
    struct vector last = dot_of(placement, line.points[0]);
    struct vector way = {1, 0};
    int count = 0;
    for (size_t i = 1; i < line.count; i++) {
        const struct vector from = dot_of(placement, line.points[i - 1]);
        const struct vector to = dot_of(placement, line.points[i]);
        way = (struct vector){to.x - from.x, to.y - from.y};
        const bool is_steep = fabs(way.y) > fabs(way.x);
        const double start = is_steep ? from.y : from.x;
        const double length = is_steep ? way.y : way.x;
        const int step = length < 0 ? -1 : 1;
        for (int place = (int)lround(start) - (step < 0);
             (place + 0.5 - start) / length < 1 && length != 0; place += step) {
            const double share = (place + 0.5 - start) / length;
            last = (struct vector){from.x + share * way.x, from.y + share * way.y};
            if (line.is_dashed && !sheet->pen->ascii && count++ / dash % 2)
                continue;
            const struct vector aside = {is_steep ? aside_by : 0, is_steep ? 0 : aside_by};
            add_dot(sheet, (struct vector){last.x - aside.x, last.y - aside.y}, way);
            add_dot(sheet, (struct vector){last.x + aside.x, last.y + aside.y}, way);
        }
    }
    paint_slanted_tip(sheet, last, way);
}

void paint_line(const struct pen *pen, const struct item *item, struct junction *junctions,
                int columns) {
    const struct sheet sheet = {pen,        junctions,
                                columns,    placed_rect(item->placement, item->area),
                                item->line, item->placement.size >= LARGE_SIZE};
    (item->line.is_slanted ? paint_slanted_line : paint_square_line)(&sheet, item->placement);
}
