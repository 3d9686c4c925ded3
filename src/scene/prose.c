/* Fits text into boxes. Only the painter knows how wide it is. */
#include "towerviz/base/text.h"
#include "towerviz/scene/painter.h"

#include <math.h>
#include <string.h>

static const double font_share = 0.8; /* of a row */

/* Takes one line off `rest`, breaking between words if it can. `room` is in sizes of the font. */
static struct span take_line(struct painter *painter, struct span *rest, double room, bool bold) {
    const char *end = memchr(rest->start, '\n', rest->length);
    struct span line = {rest->start, end ? (size_t)(end - rest->start) : rest->length};
    for (double width;
         (width = painter->text_width(painter, line, bold ? FONT_BOLD : FONT_REGULAR)) > room;) {
        /* Nearly all that is too much goes at once, so that a long text is measured few times. */
        const double slack = 1.2;
        const int columns = text_width(line);
        struct span left = line;
        const struct span shorter = text_take_line(
            &left, clamp_int((int)(slack * columns * room / width), 1, max_int(columns - 1, 1)));
        if (shorter.length == 0 || shorter.length == line.length)
            break;
        line = shorter;
    }
    *rest = span_trim_start(span_after(*rest, (size_t)(line.start - rest->start) + line.length),
                            BLANKS);
    if (rest->length > 0 && *rest->start == '\n')
        *rest = span_after(*rest, 1);
    return line;
}

struct box prose_extent(struct painter *painter, double width, double row_height, bool bold,
                        struct span text) {
    const double size = row_height * font_share;
    struct box extent = {0};
    while (text.length > 0) {
        const struct span line = take_line(painter, &text, width / size, bold);
        extent.width =
            fmax(extent.width,
                 size * painter->text_width(painter, line, bold ? FONT_BOLD : FONT_REGULAR));
        extent.height += row_height;
    }
    return extent;
}

void paint_prose(struct painter *painter, struct box box, double row_height, struct style style,
                 struct span text) {
    const int most_shrinkings = 7;
    const double shrinking = 0.9;
    const double height = box.height * 1.001; /* so that rounding costs no row */
    for (int i = 0; i < most_shrinkings &&
                    prose_extent(painter, box.width, row_height, style.bold, text).height > height;
         i++)
        row_height *= shrinking;
    const double size = row_height * font_share;
    const int rows = max_int((int)(height / row_height), 1);
    for (int row = 0; row < rows && text.length > 0; row++) {
        const struct span line = take_line(painter, &text, box.width / size, style.bold);
        const bool is_cut_short = row + 1 == rows && text.length > 0;
        painter->text(
            painter, (struct vector){box.x, box.y + (row + 0.5) * row_height},
            span_of(phrase_of("%.*s%s", SPAN_ARGUMENTS(line), is_cut_short ? " …" : "").text), size,
            font_of(style), theme_colours(painter->theme, style).text);
    }
}

void paint_label(struct painter *painter, struct box box, struct span text, double size,
                 enum font font, rgb colour) {
    if (text.length == 0 || box.width <= 0)
        return;
    const double width = painter->text_width(painter, text, font);
    size = fmin(size, box.width / width);
    painter->text(painter,
                  (struct vector){box.x + (box.width - size * width) / 2, box.y + box.height / 2},
                  text, size, font, colour);
}
