#include "paint.h"

#include "tiles.h"
#include "towerviz/base/text.h"

#include <math.h>
#include <stdlib.h>

static void paint_frame(const struct pen *pen, struct rect area, struct ink ink) {
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    pen_fill(pen, area, ink, L'─');
    pen_fill(pen, rect_inset(area, 0, 1), ink, L'│');
    pen_fill(pen, rect_inset(area, 1, 1), ink, L' ');
    pen_put(pen, (struct point){area.x, area.y}, ink, L'┌');
    pen_put(pen, (struct point){right, area.y}, ink, L'┐');
    pen_put(pen, (struct point){area.x, bottom}, ink, L'└');
    pen_put(pen, (struct point){right, bottom}, ink, L'┘');
}

static void paint_meter(const struct pen *pen, struct rect area, struct share share,
                        struct ink ink) {
    area.width = max_int(1, (int)lround(area.width * share.to));
    pen_fill(pen, area, ink, ink.colours.ground == COLOUR_DEFAULT && !ink.reverse ? L'━' : L' ');
}

static void paint_slider(const struct pen *pen, struct rect track, struct share share,
                         struct ink ink) {
    const int knob = clamp_int((int)lround((track.width - 1) * share.to), 0, track.width - 1);
    pen_fill(pen, rect_cut_left(&track, knob), ink, L'━');
    pen_fill(pen, rect_cut_left(&track, 1), ink, L'●');
    pen_fill(pen, track, pen_ink(pen, style_of(ROLE_FAINT)), L'─');
}

static void paint_extent(const struct pen *pen, struct rect track, struct share share,
                         struct ink ink) {
    const bool upright = track.height > track.width;
    const int length = upright ? track.height : track.width;
    const int from = clamp_int((int)floor(length * share.from), 0, length - 1);
    const int lit = clamp_int((int)ceil(length * share.to) - from, 1, length - from);
    pen_fill(pen, track, pen_ink(pen, style_of(ROLE_FAINT)), upright ? L'│' : L'─');
    if (upright)
        pen_fill(pen, (struct rect){track.x, track.y + from, 1, lit}, ink, L'┃');
    else
        pen_fill(pen, (struct rect){track.x + from, track.y, lit, 1}, ink, L'━');
}

enum side {
    SIDE_UP,
    SIDE_DOWN,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_COUNT,
};

/* The lines from the middle of one character to its sides. */
struct junction {
    enum tone sides[SIDE_COUNT];
};

static void paint_junction(const struct pen *pen, struct point at, struct junction junction) {
    /* By the sides that have a line: 1 for up, 2 for down, 4 for left and 8 for right. */
    static const wchar_t light[] = L" │││─┘┐┤─└┌├─┴┬┼";
    static const wchar_t heavy[] = L" ┃┃┃━┛┓┫━┗┏┣━┻┳╋";
    unsigned sides = 0;
    enum tone loudest = TONE_NONE;
    bool all_lit = !pen->ascii;
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        if (junction.sides[side] == TONE_NONE)
            continue;
        sides |= 1U << side;
        loudest = junction.sides[side] > loudest ? junction.sides[side] : loudest;
        all_lit &= junction.sides[side] == TONE_LIT;
    }
    pen_put(pen, at, pen_ink(pen, tone_style(loudest)), (all_lit ? heavy : light)[sides]);
}

/* `junctions` has one for each character of the screen, so that lines that meet are joined. */
static void paint_line(const struct pen *pen, const struct item *item, struct junction *junctions,
                       int columns) {
    const struct rect area = placed_rect(item->placement, item->area);
    const struct line line = item->line;
    struct point at = placed_point(item->placement, line.points[0]);
    for (size_t i = 1; i < line.count; i++) {
        for (const struct point to = placed_point(item->placement, line.points[i]);
             !point_equals(at, to);) {
            const bool across = at.x != to.x;
            const bool back = across ? to.x < at.x : to.y < at.y;
            const struct point from = at;
            *(across ? &at.x : &at.y) += back ? -1 : 1;
            for (int end = 0; end < 2; end++) {
                const struct point where = end ? at : from;
                if (!rect_contains(area, where))
                    continue;
                struct junction *junction = &junctions[where.y * columns + where.x];
                enum tone *side = &junction->sides[(across ? SIDE_LEFT : SIDE_UP) + (back == end)];
                *side = line.tone > *side ? line.tone : *side;
                paint_junction(pen, where, *junction);
            }
        }
    }
    if (line.tip != TIP_NONE && rect_contains(area, at))
        pen_put(pen, at, pen_ink(pen, item->style), line.tip == TIP_ARROW ? L'▸' : L'✗');
}

/* Characters have one size, so larger text stands in the middle of its area. */
static void paint_text(const struct pen *pen, struct rect area, struct span text, struct ink ink) {
    const struct rect middle = rect_centred(area, text_width(text), 1);
    pen_write(pen, (struct point){middle.x, middle.y}, ink, text);
}

void paint_characters(const struct pen *pen, const struct scene *scene) {
    struct junction *junctions =
        calloc((size_t)scene->area.width * (size_t)scene->area.height, sizeof *junctions);
    for (size_t i = 0; i < scene->count; i++) {
        const struct item *item = &scene->items[i];
        const struct rect area = placed_rect(item->placement, item->area);
        const struct ink ink = pen_ink(pen, item->style);
        switch (item->kind) {
        case ITEM_FILL:
            pen_fill(pen, area, ink, L' ');
            break;
        case ITEM_FRAME:
            paint_frame(pen, area, ink);
            break;
        case ITEM_TEXT:
            paint_text(pen, area, item->text, ink);
            break;
        case ITEM_GRID:
            tiles_paint_grid(pen, area, &item->grid);
            break;
        case ITEM_NODE:
            tiles_paint(pen, area, &item->node.tile);
            break;
        case ITEM_LINE:
            if (junctions)
                paint_line(pen, item, junctions, scene->area.width);
            break;
        case ITEM_METER:
            paint_meter(pen, area, item->share, ink);
            break;
        case ITEM_SLIDER:
            paint_slider(pen, area, item->share, ink);
            break;
        case ITEM_EXTENT:
            paint_extent(pen, area, item->share, ink);
            break;
        }
    }
    free(junctions);
}
