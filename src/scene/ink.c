/* A painter that paints nothing, and notes how far the ink would reach. */
#include "towerviz/base/text.h"
#include "towerviz/scene/painter.h"

#include <math.h>

struct bounds {
    struct vector low, high;
};

static const struct bounds nothing = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
static const struct bounds everything = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

struct gauge {
    struct painter painter;
    struct bounds path, clip, ink;
};

static struct gauge *gauge_of(struct painter *painter) {
    return (struct gauge *)painter;
}

static struct bounds bounds_of(struct box box) {
    return (struct bounds){{box.x, box.y}, {box.x + box.width, box.y + box.height}};
}

static void widen(struct bounds *bounds, struct bounds more) {
    *bounds =
        (struct bounds){{fmin(bounds->low.x, more.low.x), fmin(bounds->low.y, more.low.y)},
                        {fmax(bounds->high.x, more.high.x), fmax(bounds->high.y, more.high.y)}};
}

static void path_line(struct painter *painter, const struct vector *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        widen(&gauge_of(painter)->path, (struct bounds){points[i], points[i]});
}

static void path_box(struct painter *painter, struct box box, double radius) {
    (void)radius;
    widen(&gauge_of(painter)->path, bounds_of(box));
}

/* What has the colour of the page leaves no ink. */
static void stroke(struct painter *painter, rgb colour, double width, double dash) {
    struct gauge *gauge = gauge_of(painter);
    const struct bounds path = gauge->path;
    const struct bounds clip = gauge->clip;
    const struct bounds shown = {
        {fmax(path.low.x - width / 2, clip.low.x), fmax(path.low.y - width / 2, clip.low.y)},
        {fmin(path.high.x + width / 2, clip.high.x), fmin(path.high.y + width / 2, clip.high.y)}};
    (void)dash;
    if (colour != theme_colours(painter->theme, style_of(ROLE_PLAIN)).ground &&
        shown.low.x < shown.high.x && shown.low.y < shown.high.y)
        widen(&gauge->ink, shown);
    gauge->path = nothing;
}

static void fill(struct painter *painter, rgb colour) {
    stroke(painter, colour, 0, 0);
}

/* Exact for digits, which is what stands at a figure's edges. */
static double guess_width(struct painter *painter, struct span words, enum font font) {
    const double digit = 0.64;
    const double bold_digit = 0.7;
    (void)painter;
    return text_width(words) * (font == FONT_BOLD ? bold_digit : digit);
}

static void text(struct painter *painter, struct vector start, struct span words, double size,
                 enum font font, rgb colour) {
    const double above = 0.5; /* the middle, in sizes of the font */
    const double below = 0.6;
    path_box(painter,
             (struct box){start.x, start.y - above * size, size * guess_width(painter, words, font),
                          (above + below) * size},
             0);
    fill(painter, colour);
}

static void pixels(struct painter *painter, struct box box, const rgb *image, int columns,
                   int rows) {
    (void)image, (void)columns, (void)rows;
    widen(&gauge_of(painter)->ink, bounds_of(box));
}

static void clip(struct painter *painter, const struct box *box) {
    gauge_of(painter)->clip = box ? bounds_of(*box) : everything;
}

void add_ink_of_scene(struct box *ink, const struct scene *scene, struct box box,
                      enum theme theme) {
    struct gauge gauge = {
        {path_line, path_box, fill, stroke, text, guess_width, pixels, clip, .theme = theme},
        nothing,
        everything,
        ink->width > 0 ? bounds_of(*ink) : nothing};
    paint_scene(&gauge.painter, scene, box);
    const struct bounds all = gauge.ink;
    if (all.low.x < all.high.x)
        *ink = (struct box){all.low.x, all.low.y, all.high.x - all.low.x, all.high.y - all.low.y};
}
