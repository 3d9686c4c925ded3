#include "characters.h"

#include "lines.h"
#include "polygons.h"
#include "tiles.h"
#include "towerviz/base/text.h"

#include <curses.h>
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

/* A terminal with more than 256 colours takes their numbers as RGB, so it gets the basic 8. */
enum depth terminal_depth(void) {
    if (!has_colors() || COLORS <= COLOR_WHITE)
        return DEPTH_NONE;
    return COLORS == XTERM_COLOURS ? DEPTH_RICH : DEPTH_BASIC;
}

void paint_characters(const struct scene *scene, enum theme theme) {
    const struct pen *pen = &(struct pen){theme, terminal_depth(), scene->ascii};
    struct junction *junctions =
        calloc((size_t)scene->area.width * (size_t)scene->area.height, sizeof *junctions);
    for (size_t i = 0; i < scene->count; i++) {
        const struct item *item = &scene->items[i];
        struct rect area = placed_rect(item->placement, item->area);
        const struct ink ink = pen_ink(pen, item->style);
        switch (item->kind) {
        case ITEM_FILL:
            pen_fill(pen, area, ink, L' ');
            break;
        case ITEM_FRAME:
            paint_frame(pen, area, ink);
            break;
        case ITEM_TEXT: /* characters have one size, so larger text is centred in its area */
            area = rect_centred(area, text_width(item->text), 1);
            pen_write(pen, (struct point){area.x, area.y}, ink, item->text);
            break;
        case ITEM_GRID:
            paint_grid(pen, area, &item->grid);
            break;
        case ITEM_NODE:
            paint_node(pen, area, &item->node);
            break;
        case ITEM_LINE:
            if (junctions)
                paint_line(pen, item, junctions, scene->area.width);
            break;
        case ITEM_POLYGONS:
            paint_polygons(pen, item);
            break;
        case ITEM_RULE:
            break;
        case ITEM_METER:
            area.width = max_int(1, (int)lround(area.width * item->share.to));
            pen_fill(pen, area, ink,
                     ink.colours.ground != COLOUR_DEFAULT || ink.reverse ? L' ' : L'━');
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
