#include "pen.h"

#include "towerviz/base/text.h"

#include <curses.h>
#include <wchar.h>

const wchar_t quarter_blocks[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

struct ink pen_ink(const struct pen *pen, struct style style) {
    return theme_ink(pen->theme, pen->depth, style);
}

static wchar_t in_ascii(wchar_t symbol) {
    static const wchar_t fancy[] = L"‹›·…━─┃│●┌┐└┘╋←→↑↓▸◂✓✗╻╹├┤┬┴┼×◉↖↗↙↘∞";
    static const wchar_t plain[] = L"<>.~=-#|O+++++<>^v><=X||+++++x@\\//\\-";
    if (symbol < ASCII_END)
        return symbol;
    const wchar_t *found = wcschr(fancy, symbol);
    return found ? plain[found - fancy] : L'?';
}

static int palette_number(const struct pen *pen, rgb colour) {
    if (pen->depth == DEPTH_RICH)
        return xterm_nearest(colour);
    return (rgb_red(colour) ? COLOR_RED : 0) | (rgb_green(colour) ? COLOR_GREEN : 0) |
           (rgb_blue(colour) ? COLOR_BLUE : 0);
}

static cchar_t styled(const struct pen *pen, const wchar_t *points, struct ink ink) {
    const attr_t attributes = (ink.bold ? A_BOLD : A_NORMAL) |
                              (ink.reverse ? A_REVERSE : A_NORMAL) |
                              (ink.underline ? A_UNDERLINE : A_NORMAL);
    int pair = 0;
    if (ink.colours.ground != COLOUR_DEFAULT)
        pair = max_int(0, alloc_pair(palette_number(pen, ink.colours.text),
                                     palette_number(pen, ink.colours.ground)));
    cchar_t cell;
    setcchar(&cell, points, attributes, 0, &pair);
    return cell;
}

void pen_fill(const struct pen *pen, struct rect area, struct ink ink, wchar_t symbol) {
    const cchar_t cell = styled(pen, (wchar_t[]){pen->ascii ? in_ascii(symbol) : symbol, 0}, ink);
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
        mvhline_set(y, area.x, &cell, area.width);
}

void pen_put(const struct pen *pen, struct point at, struct ink ink, wchar_t symbol) {
    pen_fill(pen, (struct rect){at.x, at.y, 1, 1}, ink, symbol);
}

static void put_glyph(const struct pen *pen, struct point at, struct ink ink, struct glyph glyph) {
    if (glyph.points[0] < ASCII_END && glyph.count == 1) {
        pen_put(pen, at, ink, glyph.points[0]);
        return;
    }
    wchar_t points[GLYPH_MAX_POINTS + 1] = {0};
    for (int i = 0; i < glyph.count; i++)
        points[i] = glyph.points[i];
    /* Where the C library has another idea of the width, the rest of the row would shift. */
    if (pen->ascii || wcswidth(points, GLYPH_MAX_POINTS) != glyph.width) {
        pen_fill(pen, (struct rect){at.x, at.y, glyph.width, 1}, ink, L' ');
        pen_put(pen, at, ink, in_ascii(points[0]));
    } else if (glyph.count > 1 && wcwidth(points[1]) > 0) {
        pen_put(pen, at, ink, points[0]); /* the two halves of a flag */
        pen_put(pen, (struct point){at.x + 1, at.y}, ink, points[1]);
    } else {
        const cchar_t cell = styled(pen, points, ink);
        mvadd_wch(at.y, at.x, &cell);
    }
}

void pen_write(const struct pen *pen, struct point at, struct ink ink, struct span text) {
    while (text.length > 0) {
        const struct glyph glyph = text_glyph(text_take_character(&text));
        if (at.x + glyph.width > COLS)
            return;
        put_glyph(pen, at, ink, glyph);
        at.x += glyph.width;
    }
}

wchar_t pen_blank(const struct pen *pen, struct ink ink) {
    if (ink.texture == TEXTURE_NONE)
        return L' ';
    if (pen->ascii)
        return ink.texture == TEXTURE_WALL ? L'#' : L':';
    return L'░';
}
