#include "tiles.h"

#include "towerviz/base/text.h"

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

/* Returns how far its arms reach to each side. */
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

/* Stands in for brackets. Plain reverse video would give a tower the colour of a tie. */
static struct ink reversed(const struct pen *pen, struct style style) {
    const struct ink own = pen_ink(
        pen, (struct style){style.role == ROLE_TIE ? ROLE_TIE : ROLE_FRONTIER, style.tint, false});
    return (struct ink){
        .colours = {own.colours.ground, pen_ink(pen, style_of(ROLE_PLAIN)).colours.ground},
        .bold = true,
        .underline = true};
}

/* In a high tile it stands under the label, where it cannot be taken for the neighbour's. */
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

/* With room for only one sign it goes after the label, and with none it takes the label's place. */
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

void tiles_paint(const struct pen *pen, struct rect area, const struct tile *tile) {
    static const wchar_t brackets[][2] = {
        [BADGE_SOURCE] = {L'[', L']'}, [BADGE_FRESH] = {L'‹', L'›'}, [BADGE_GUESS] = {L'(', L')'}};
    struct ink ink = pen_ink(pen, tile->style);
    const struct span label = text_fit(span_of(tile->label ? tile->label : ""), area.width);
    int width = text_width(label);
    const int label_width = width;
    const bool outlined = tile->outline != OUTLINE_NONE;
    const bool has_brackets = tile->badge != BADGE_NONE && width + (outlined ? 4 : 2) <= area.width;
    if (tile->badge != BADGE_NONE && tile->badge != BADGE_FRESH && !has_brackets && !outlined)
        ink = reversed(pen, tile->style);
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

static bool is_solid(struct ink ink) {
    return ink.colours.ground != COLOUR_DEFAULT && ink.texture == TEXTURE_NONE;
}

static bool has_narrow_label(const struct tile *tile) {
    return tile->label && text_width(span_of(tile->label)) == 1;
}

/* Two pixels share a character. Where colour alone cannot show them, the louder one gets it. */
static void paint_pixels(const struct pen *pen, struct point at, const struct tile *upper,
                         const struct tile *lower) {
    if (upper->outline != OUTLINE_NONE || lower->outline != OUTLINE_NONE) {
        const bool on_top = upper->outline != OUTLINE_NONE && lower->outline != OUTLINE_CURSOR;
        paint_outline(pen, (struct rect){at.x, at.y, 1, 1}, (on_top ? upper : lower)->outline, 1);
        return;
    }
    const struct ink upper_ink = pen_ink(pen, upper->style);
    const struct ink lower_ink = pen_ink(pen, lower->style);
    const struct tile *louder = lower->style.role > upper->style.role ? lower : upper;
    const struct tile *source = lower->badge == BADGE_SOURCE ? lower : upper;
    if (source->badge == BADGE_SOURCE && louder->style.role != ROLE_TIE &&
        has_narrow_label(source)) {
        pen_write(pen, at, pen_ink(pen, source->style), span_of(source->label));
    } else if (!pen->ascii && is_solid(upper_ink) && is_solid(lower_ink)) {
        const struct colours both = {upper_ink.colours.ground, lower_ink.colours.ground};
        pen_put(pen, at, (struct ink){.colours = both}, both.text == both.ground ? L' ' : L'▀');
    } else {
        const struct ink ink = louder == upper ? upper_ink : lower_ink;
        if (louder->style.role == ROLE_FRONTIER)
            pen_put(pen, at, ink, L'*');
        else if (has_narrow_label(louder))
            pen_write(pen, at, ink, span_of(louder->label));
        else
            pen_put(pen, at, ink, louder->label ? L'o' : texture_symbol(pen, ink.texture));
    }
}

void tiles_paint_grid(const struct pen *pen, struct rect area, const struct grid *grid) {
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
                tiles_paint(
                    pen,
                    (struct rect){area.x + from.x, area.y + from.y, to.x - from.x, to.y - from.y},
                    tile);
        }
    }
}
