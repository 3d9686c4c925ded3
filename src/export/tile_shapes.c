/* Grids as shapes: a ring for a tower, chevrons for what is new, a cross for a tie. */
#include "shapes.h"
#include "towerviz/base/text.h"

#include <math.h>

/* Shares of a tile's shorter side. */
static const double stroke_share = 0.05;
static const double label_share = 0.33;
static const double ring_share = 0.39;
static const double cross_share = 0.24;

static void stroke(const struct canvas *canvas, double width) {
    cairo_set_line_width(canvas->cairo, width);
    cairo_stroke(canvas->cairo);
}

static void paint_badge(const struct canvas *canvas, struct box box, double side,
                        enum badge badge) {
    cairo_t *cairo = canvas->cairo;
    const double x = box.x + box.width / 2;
    const double y = box.y + box.height / 2;
    cairo_new_path(cairo);
    if (badge == BADGE_SOURCE || badge == BADGE_GUESS)
        cairo_arc(cairo, x, y, side * (ring_share + (box.width > side ? stroke_share : 0)), 0,
                  2 * M_PI);
    for (int sign = -1; badge == BADGE_FRESH && sign <= 1; sign += 2) {
        const double tip = x + sign * (box.width / 2 - side * 0.07);
        const double arm = side * 0.1;
        cairo_move_to(cairo, tip - sign * arm, y - 1.4 * arm);
        cairo_line_to(cairo, tip, y);
        cairo_line_to(cairo, tip - sign * arm, y + 1.4 * arm);
    }
    const double dash = side * 2 * stroke_share;
    cairo_set_dash(cairo, &dash, badge == BADGE_GUESS ? 1 : 0, 0);
    stroke(canvas, side * stroke_share);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static void paint_outline(const struct canvas *canvas, struct box box, double side,
                          enum outline outline) {
    const struct outline_look look = outline_look(outline);
    const struct colours colours = canvas_colours(canvas, style_of(look.role));
    const double width = side * 2 * stroke_share;
    const struct box corner = {box.x + box.width - side / 3, box.y, side / 3, side / 3};
    /* A line of the page's colour inside it, since the tile may have the outline's colour. */
    canvas_use(canvas, canvas_colours(canvas, style_of(ROLE_PLAIN)).ground);
    cairo_rectangle(canvas->cairo, box.x + width, box.y + width, box.width - 2 * width,
                    box.height - 2 * width);
    stroke(canvas, width);
    canvas_use(canvas, colours.ground);
    cairo_rectangle(canvas->cairo, box.x + width / 2, box.y + width / 2, box.width - width,
                    box.height - width);
    stroke(canvas, width);
    if (outline == OUTLINE_CURSOR)
        return;
    canvas_fill(canvas, corner, colours.ground);
    canvas_use(canvas, colours.text);
    canvas_text(canvas, corner, side / 4, true, span_of(look.right));
}

static void paint_marks(const struct canvas *canvas, struct box box, const struct tile *tile) {
    const double side = fmin(box.width, box.height);
    const struct span label = span_of(tile->label ? tile->label : "");
    canvas_use(canvas, canvas_colours(canvas, tile->style).text);
    if (tile_is_cross(tile)) {
        const double arm = side * cross_share;
        cairo_move_to(canvas->cairo, box.x + box.width / 2 - arm, box.y + box.height / 2);
        cairo_rel_line_to(canvas->cairo, 2 * arm, 0);
        cairo_rel_move_to(canvas->cairo, -arm, -arm);
        cairo_rel_line_to(canvas->cairo, 0, 2 * arm);
        stroke(canvas, arm / 2);
    } else if (label.length > 0 && !(canvas->ruled && tile->style.role == ROLE_FLOOR)) {
        const double narrowing = text_width(label) > 1 ? 0.8 : 1;
        const double in_a_line = box.width > side ? 1.3 : 1; /* a swatch, among text */
        canvas_text(canvas, box, side * label_share * narrowing * in_a_line, tile->style.bold,
                    label);
    }
    if (tile->badge != BADGE_NONE)
        paint_badge(canvas, box, side, tile->badge);
    if (tile->outline != OUTLINE_NONE)
        paint_outline(canvas, box, side, tile->outline);
    if (tile->under_cursor != OUTLINE_NONE)
        paint_outline(canvas, box, side, tile->under_cursor);
}

static void paint_lines(const struct canvas *canvas, struct box box, const struct grid *grid) {
    const bool on_paper = canvas->theme == THEME_MONO || canvas->ruled;
    const struct colours plain = canvas_colours(canvas, style_of(ROLE_FAINT));
    for (int x = 0; x <= grid->columns; x++) {
        cairo_move_to(canvas->cairo, box.x + box.width * x / grid->columns, box.y);
        cairo_rel_line_to(canvas->cairo, 0, box.height);
    }
    for (int y = 0; y <= grid->rows; y++) {
        cairo_move_to(canvas->cairo, box.x, box.y + box.height * y / grid->rows);
        cairo_rel_line_to(canvas->cairo, box.width, 0);
    }
    canvas_use(canvas, on_paper ? plain.text : plain.ground);
    stroke(canvas, box.height / grid->rows * stroke_share / 2);
}

/* Pixels have no letters, so without colours it takes greys to tell territories apart. */
static struct rgb pixel_colour(const struct canvas *canvas, const struct tile *tile) {
    static const uint8_t territories[HUES_BASIC] = {225, 180, 210, 165, 195, 238};
    const uint8_t frontier = 70;
    const struct style style =
        tile->outline ? style_of(outline_look(tile->outline).role) : tile->style;
    if (canvas->theme != THEME_MONO ||
        (style.role != ROLE_TERRITORY && style.role != ROLE_FRONTIER))
        return canvas_colours(canvas, style).ground;
    const uint8_t grey = style.role == ROLE_FRONTIER ? frontier : territories[style.tint.basic];
    return (struct rgb){grey, grey, grey};
}

/* One image, since a shape for each tile would make the file huge. Viewers blur an image that they
 * enlarge, so each tile is a square of `repeat` pixels a side. */
static void paint_pixels(const struct canvas *canvas, struct box box, const struct grid *grid,
                         int repeat) {
    const int width = grid->columns * repeat;
    const int height = grid->rows * repeat;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    unsigned char *bytes = cairo_image_surface_get_data(image);
    for (int y = 0; bytes && y < height; y++) {
        uint32_t *row = (uint32_t *)(bytes + (ptrdiff_t)y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < grid->columns; x++) {
            const struct rgb colour =
                pixel_colour(canvas, grid_tile(grid, (struct point){x, y / repeat}));
            for (int i = 0; i < repeat; i++)
                *row++ = (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
        }
    }
    cairo_surface_mark_dirty(image);
    cairo_save(canvas->cairo);
    cairo_translate(canvas->cairo, box.x, box.y);
    cairo_scale(canvas->cairo, box.width / width, box.height / height);
    cairo_set_source_surface(canvas->cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(canvas->cairo), CAIRO_FILTER_NEAREST);
    cairo_rectangle(canvas->cairo, 0, 0, width, height);
    cairo_fill(canvas->cairo);
    cairo_restore(canvas->cairo);
    cairo_surface_destroy(image);
}

/* Larger than their pixels, so that they can be read, as long as they hide little. */
static void paint_sources(const struct canvas *canvas, struct box box, const struct grid *grid,
                          double least_side) {
    const double most_hidden = 0.15;
    const double sources_along_a_side = 26;
    const double longest = fmax(box.width, box.height);
    const double side = fmax(least_side, longest / sources_along_a_side);
    int count = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++)
        count += grid->tiles[i].badge == BADGE_SOURCE;
    if (count * side * side > most_hidden * longest * longest)
        return;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const struct point at = {i % grid->columns, i / grid->columns};
        if (grid->tiles[i].badge != BADGE_SOURCE)
            continue;
        const double x = box.x + (at.x + 0.5) * box.width / grid->columns;
        const double y = box.y + (at.y + 0.5) * box.height / grid->rows;
        canvas_use(canvas, canvas_colours(canvas, grid->tiles[i].style).ground);
        cairo_new_path(canvas->cairo);
        cairo_arc(canvas->cairo, x, y, side * ring_share, 0, 2 * M_PI);
        cairo_fill(canvas->cairo);
        paint_marks(canvas, (struct box){x - side / 2, y - side / 2, side, side}, &grid->tiles[i]);
    }
}

bool shapes_paint_grid(const struct canvas *canvas, struct box box, const struct grid *grid,
                       double scale) {
    const int most_always_lettered = 100; /* tiles; the nodes of a diagram are grids too */
    const double width = box.width / grid->columns;
    const double height = grid->tile_height ? box.height / grid->rows : width;
    if (grid->tile_height == 0 || (height * scale < canvas->least_lettered &&
                                   grid->columns * grid->rows > most_always_lettered)) {
        box.height = height * grid->rows;
        paint_pixels(canvas, box, grid,
                     max_int(1, (int)lround(width * scale * canvas->image_density)));
        paint_sources(canvas, box, grid, fmax(2 * COLUMN, canvas->least_lettered / scale));
        return false;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int y = 0; y < grid->rows; y++) {
            for (int x = 0; x < grid->columns; x++) {
                const struct tile *tile = grid_tile(grid, (struct point){x, y});
                const struct box place = {box.x + x * width, box.y + y * height, width, height};
                if (pass == 0)
                    canvas_fill(canvas, place, canvas_colours(canvas, tile->style).ground);
                else
                    paint_marks(canvas, place, tile);
            }
        }
        if (pass == 0)
            paint_lines(canvas, box, grid);
    }
    return true;
}
