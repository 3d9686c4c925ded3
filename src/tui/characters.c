#include "characters.h"

#include "lines.h"
#include "towerviz/base/text.h"

#include <curses.h>
#include <math.h>
#include <stdlib.h>

enum {
    CROSS_MIN_HEIGHT = 3,
    SIGN_WIDTH = 3,
};

static wchar_t texture_symbol(const struct pen *pen, enum texture texture) {
    if (texture == TEXTURE_NONE)
        return L' ';
    if (pen->ascii)
        return texture == TEXTURE_WALL ? L'#' : L':';
    return L'░';
}

/* Returns how many columns each side arm of the cross takes. */
static int paint_cross(const struct pen *pen, struct rect area, struct point middle,
                       struct ink ink) {
    const int rows = max_int(1, (area.height - 1) / 3);
    const int columns = min_int(2 * rows, middle.x - area.x - 1);
    pen_fill(pen, (struct rect){middle.x, middle.y - rows, 1, 2 * rows + 1}, ink,
             pen->ascii ? L'|' : L'┃');
    pen_fill(pen, (struct rect){middle.x - columns, middle.y, 2 * columns + 1, 1}, ink,
             pen->ascii ? L'-' : L'━');
    pen_put(pen, middle, ink, L'╋');
    /* Half strokes, or the crosses of a column of ties would join up. */
    pen_put(pen, (struct point){middle.x, middle.y - rows}, ink, L'╻');
    pen_put(pen, (struct point){middle.x, middle.y + rows}, ink, L'╹');
    return columns;
}

/* An outline's sign. In a tall tile it goes under the label, well away from the next tile. */
static void paint_sign(const struct pen *pen, struct rect area, enum outline outline) {
    const struct outline_look look = outline_look(outline);
    const struct ink ink = pen_ink(pen, style_bold(look.role));
    struct point at = {area.x + area.width - 1, area.y + (area.height - 1) / 2};
    if (area.height > 1) {
        at = (struct point){area.x + (area.width - 1) / 2, at.y + 1};
        pen_fill(pen, (struct rect){at.x - 1, at.y, SIGN_WIDTH, 1}, ink, L' ');
    }
    pen_write(pen, at, ink, span_of(look.right));
}

/* A sign at each side. In a narrow tile there is only the right one, which may hide the label. */
static void paint_outline(const struct pen *pen, struct rect area, enum outline outline,
                          int label_width) {
    const struct outline_look look = outline_look(outline);
    const struct ink ink = pen_ink(pen, style_bold(look.role));
    const int middle = area.y + (area.height - 1) / 2;
    const int right = area.x + area.width - 1;
    if (look.left &&
        (area.width >= label_width + 2 || (label_width > 1 && area.width == label_width))) {
        pen_fill(pen, (struct rect){area.x, area.y, 1, area.height}, ink, L' ');
        pen_write(pen, (struct point){area.x, middle}, ink, span_of(look.left));
    }
    if (look.left)
        pen_fill(pen, (struct rect){right, area.y, 1, area.height}, ink, L' ');
    pen_write(pen, (struct point){right, middle}, ink, span_of(look.right));
}

static void paint_tile(const struct pen *pen, struct rect area, const struct tile *tile) {
    static const wchar_t brackets[][2] = {
        [BADGE_SOURCE] = {L'[', L']'}, [BADGE_FRESH] = {L'‹', L'›'}, [BADGE_GUESS] = {L'(', L')'}};
    struct ink ink = pen_ink(pen, tile->style);
    const struct span label = text_fit(span_of(tile->label ? tile->label : ""), area.width);
    int width = text_width(label);
    const int label_width = width;
    const bool outlined = tile->outline != OUTLINE_NONE;
    const bool has_brackets = tile->badge != BADGE_NONE && width + (outlined ? 4 : 2) <= area.width;
    if (tile->badge != BADGE_NONE && tile->badge != BADGE_FRESH && !has_brackets && !outlined)
        ink = theme_reversed_ink(pen->theme, pen->depth, tile->style);
    pen_fill(pen, area, ink, texture_symbol(pen, ink.texture));

    struct point at = {area.x + (area.width - width) / 2, area.y + (area.height - 1) / 2};
    if (tile_is_cross(tile) && area.height >= CROSS_MIN_HEIGHT && tile->badge != BADGE_GUESS &&
        !outlined) {
        const int reach = paint_cross(pen, area, at, ink);
        at.x -= reach;
        width += 2 * reach;
    } else {
        pen_write(pen, at, ink, label);
    }
    if (has_brackets) {
        pen_put(pen, (struct point){at.x - 1, at.y}, ink, brackets[tile->badge][0]);
        pen_put(pen, (struct point){at.x + width, at.y}, ink, brackets[tile->badge][1]);
    }
    if (tile->outline == OUTLINE_CURSOR || (outlined && area.height == 1))
        paint_outline(pen, area, tile->outline, label_width);
    else if (outlined)
        paint_sign(pen, area, tile->outline);
    if (tile->under_cursor != OUTLINE_NONE && area.width >= label_width + 2)
        paint_sign(pen, area, tile->under_cursor);
}

static void paint_node(const struct pen *pen, struct rect area, const struct node *node) {
    const struct span detail = text_fit(span_of(node->detail ? node->detail : ""), area.width);
    const struct tile tile = node->tile;
    struct rect name = area;
    if (detail.length > 0) { /* the outline's signs go beside the name, since the detail is below */
        const struct ink ink =
            pen_ink(pen, (struct style){tile.style.role, tile.style.tint, false});
        name = (struct rect){area.x, area.y + (area.height - 1) / 2, area.width, 1};
        pen_fill(pen, area, ink, texture_symbol(pen, ink.texture));
        pen_write(pen, (struct point){area.x + (area.width - text_width(detail)) / 2, name.y + 1},
                  ink, detail);
    }
    paint_tile(pen, name, &tile);
}

static bool has_narrow_label(const struct tile *tile) {
    return tile->label && text_width(span_of(tile->label)) == 1;
}

/* Two pixels share a character. If colour cannot show both, the more important one is shown. */
static void paint_pixels(const struct pen *pen, struct point at, const struct tile *upper,
                         const struct tile *lower) {
    if (upper->outline != OUTLINE_NONE || lower->outline != OUTLINE_NONE) {
        const bool on_top = upper->outline != OUTLINE_NONE && lower->outline != OUTLINE_CURSOR;
        paint_outline(pen, (struct rect){at.x, at.y, 1, 1}, (on_top ? upper : lower)->outline, 1);
        return;
    }
    const struct ink upper_ink = pen_ink(pen, upper->style);
    const struct ink lower_ink = pen_ink(pen, lower->style);
    const bool has_colour = upper_ink.colours.ground != COLOUR_DEFAULT;
    const struct tile *important = lower->style.role > upper->style.role ? lower : upper;
    const struct tile *source = lower->badge == BADGE_SOURCE ? lower : upper;
    if (source->badge == BADGE_SOURCE && important->style.role != ROLE_TIE &&
        has_narrow_label(source)) {
        pen_write(pen, at, pen_ink(pen, source->style), span_of(source->label));
    } else if (has_colour && !pen->ascii && !upper_ink.texture && !lower_ink.texture) {
        const struct colours both = {upper_ink.colours.ground, lower_ink.colours.ground};
        pen_put(pen, at, (struct ink){.colours = both}, both.text == both.ground ? L' ' : L'▀');
    } else {
        const struct ink ink = important == upper ? upper_ink : lower_ink;
        if (important->style.role == ROLE_FRONTIER)
            pen_put(pen, at, ink, L'*');
        else if (has_narrow_label(important))
            pen_write(pen, at, ink, span_of(important->label));
        else
            pen_put(pen, at, ink, important->label ? L'o' : texture_symbol(pen, ink.texture));
    }
}

static void paint_grid(const struct pen *pen, struct rect area, const struct grid *grid) {
    static const struct tile nothing = {.style.role = ROLE_PLAIN};
    const bool pixels = grid->tile_height == 0;
    for (int y = 0; y < grid->rows; y += pixels ? 2 : 1) {
        for (int x = 0; x < grid->columns; x++) {
            const struct tile *tile = grid_tile(grid, (struct point){x, y});
            const struct point from = {area.width * x / grid->columns,
                                       area.height * y / grid->rows};
            const struct point to = {area.width * (x + 1) / grid->columns,
                                     area.height * (y + 1) / grid->rows};
            if (pixels)
                paint_pixels(pen, (struct point){area.x + x, area.y + y / 2}, tile,
                             y + 1 < grid->rows ? tile + grid->columns : &nothing);
            else
                paint_tile(
                    pen,
                    (struct rect){area.x + from.x, area.y + from.y, to.x - from.x, to.y - from.y},
                    tile);
        }
    }
}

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

void paint_characters(const struct scene *scene, enum theme theme) {
    /* A terminal with more than 256 colours takes their numbers as RGB, so it gets the basic 8. */
    const enum depth depth = COLORS == XTERM_COLOURS ? DEPTH_RICH : DEPTH_BASIC;
    const struct pen *pen = &(struct pen){
        theme, has_colors() && COLORS > COLOR_WHITE ? depth : DEPTH_NONE, scene->ascii};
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
