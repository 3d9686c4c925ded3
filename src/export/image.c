/* SVG and PNG: one tick, or all of them on a contact sheet. */
#include "formats.h"
#include "shapes.h"

#include <cairo-svg.h>
#include <math.h>

enum {
    PNG_SCALE = 2, /* which makes one tick 1920x1080 */
    SVG_IMAGE_DENSITY = 4,
    SHEET_LEAST_LETTERED = 9,
    SHEET_WIDTH = 1200,
    SHEET_MOST_FRAMES = 48,
    SHEET_MARGIN = 16,
    HEADING_HEIGHT = 32,
    TALLEST_ASPECT = 4,
    CAPTION_SHARE = 6, /* a frame is at least so many times as wide as its caption is high */
};

static const double slide_aspect = 9.0 / 16;

static struct canvas open_image(FILE *out, enum image_format format, struct box size,
                                enum theme theme, struct phrase *missing) {
    cairo_surface_t *surface =
        format == IMAGE_SVG
            ? cairo_svg_surface_create_for_stream(canvas_write, out, size.width, size.height)
            : cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.width * PNG_SCALE,
                                         (int)size.height * PNG_SCALE);
    struct canvas canvas = canvas_on(surface, theme, missing);
    if (format == IMAGE_PNG)
        cairo_scale(canvas.cairo, PNG_SCALE, PNG_SCALE);
    else
        canvas.image_density = SVG_IMAGE_DENSITY;
    canvas_fill(&canvas, size, canvas_colours(&canvas, style_of(ROLE_PLAIN)).ground);
    return canvas;
}

static bool close_image(FILE *out, enum image_format format, struct canvas *canvas,
                        struct error *error) {
    const cairo_status_t status =
        format == IMAGE_PNG
            ? cairo_surface_write_to_png_stream(cairo_get_target(canvas->cairo), canvas_write, out)
            : CAIRO_STATUS_SUCCESS;
    return canvas_finish(canvas, error) &&
           (status == CAIRO_STATUS_SUCCESS || error_no_memory(error));
}

bool write_image(FILE *out, enum image_format format, const struct scene *scene, enum theme theme,
                 struct phrase *missing, struct error *error) {
    const struct box size = {0, 0, (double)scene->area.width * COLUMN,
                             (double)scene->area.height * ROW};
    struct canvas canvas = open_image(out, format, size, theme, missing);
    shapes_paint(&canvas, scene, size);
    return close_image(out, format, &canvas, error);
}

bool write_contact_sheet(FILE *out, enum image_format format, struct subject *subject,
                         enum theme theme, struct error *error) {
    const int count = (int)subject_sample_size(subject, SHEET_MOST_FRAMES);
    const double aspect = fmin(subject_aspect(subject), TALLEST_ASPECT);
    /* About the shape of a slide, with the last row as full as it can be. */
    const int rows = clamp_int((int)lround(sqrt(count * slide_aspect / aspect)), 1, count);
    const int columns = max_int(1, divide_up(count, rows));
    const double across = (double)(SHEET_WIDTH - SHEET_MARGIN) / columns;
    const double width = across - SHEET_MARGIN;
    const double caption = fmin(ROW, width / CAPTION_SHARE);
    const double down = fmin(width * aspect, SHEET_WIDTH) + caption + SHEET_MARGIN;
    const double top = HEADING_HEIGHT + 2 * SHEET_MARGIN;

    struct canvas canvas = open_image(
        out, format, (struct box){0, 0, SHEET_WIDTH, ceil(top + divide_up(count, columns) * down)},
        theme, &subject->missing);
    canvas.least_lettered = SHEET_LEAST_LETTERED;
    paint_words(
        &canvas,
        (struct box){SHEET_MARGIN, SHEET_MARGIN, SHEET_WIDTH - 2 * SHEET_MARGIN, HEADING_HEIGHT},
        HEADING_HEIGHT, style_bold(ROLE_PLAIN), subject_title(subject));
    for (int i = 0; i < count; i++) {
        const uint32_t tick = subject_sample(subject, (uint32_t)i, (uint32_t)count);
        const struct point slot = {i % columns, i / columns};
        const struct box box = {SHEET_MARGIN + slot.x * across, top + slot.y * down, width,
                                down - SHEET_MARGIN};
        subject_paint_frame(subject, &canvas, tick, phrase_of("tick %u", tick).text, box, caption);
    }
    return close_image(out, format, &canvas, error);
}
