#include "canvas.h"

#include "towerviz/base/text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

enum {
    FONT_SIZE = 64, /* text is laid out at this size and scaled, so that nothing is rounded */
    MISSING_MAX_BYTES = 60,
    FONTS_BYTES = 32 << 20, /* less than loading the fonts takes, with its threads */
};

static const double points_a_millimetre = 72 / 25.4;

struct canvas {
    struct painter painter;
    FILE *out;
    enum format format;
    cairo_t *cairo;
    PangoLayout *layout;
    struct phrase *missing;
    int page_count;
};

static struct canvas *canvas_of(struct painter *painter) {
    return (struct canvas *)painter;
}

static cairo_t *with_colour(struct painter *painter, rgb colour) {
    const double full = UINT8_MAX;
    cairo_t *cairo = canvas_of(painter)->cairo;
    cairo_set_source_rgb(cairo, rgb_red(colour) / full, rgb_green(colour) / full,
                         rgb_blue(colour) / full);
    return cairo;
}

static void path_line(struct painter *painter, const struct vector *points, size_t count) {
    cairo_new_sub_path(canvas_of(painter)->cairo);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(canvas_of(painter)->cairo, points[i].x, points[i].y);
}

static void path_box(struct painter *painter, struct box box, double radius) {
    cairo_t *cairo = canvas_of(painter)->cairo;
    if (radius <= 0) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        return;
    }
    cairo_new_sub_path(cairo);
    for (int corner = 0; corner < 4; corner++) /* clockwise from the bottom right */
        cairo_arc(cairo, box.x + (corner == 0 || corner == 3 ? box.width - radius : radius),
                  box.y + (corner < 2 ? box.height - radius : radius), radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(cairo);
}

static void fill(struct painter *painter, rgb colour) {
    cairo_fill(with_colour(painter, colour));
}

static void stroke(struct painter *painter, rgb colour, double width, double dash) {
    cairo_t *cairo = with_colour(painter, colour);
    cairo_set_line_width(cairo, width);
    cairo_set_dash(cairo, &dash, dash > 0 ? 1 : 0, 0);
    cairo_stroke(cairo);
}

static void clip(struct painter *painter, const struct box *box) {
    cairo_reset_clip(canvas_of(painter)->cairo);
    if (box) {
        path_box(painter, *box, 0);
        cairo_clip(canvas_of(painter)->cairo);
    }
}

/* Viewers of SVG and PDF blur an image that they enlarge, so there each pixel is repeated. */
static void draw_pixels(struct painter *painter, struct box box, const rgb *pixels, int columns,
                        int rows) {
    static const double pixels_per_unit[FORMAT_COUNT] = {[FORMAT_SVG] = 4, [FORMAT_PDF] = 6};
    const struct canvas *canvas = canvas_of(painter);
    const int repeat =
        max_int(1, (int)lround(box.width / columns * pixels_per_unit[canvas->format]));
    const int width = columns * repeat;
    const int height = rows * repeat;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    rgb *next = (rgb *)cairo_image_surface_get_data(image); /* RGB24 rows have no padding */
    for (int y = 0; next && y < height; y++)
        for (int x = 0; x < width; x++)
            *next++ = pixels[y / repeat * columns + x / repeat];
    cairo_surface_mark_dirty(image);
    cairo_save(canvas->cairo);
    path_box(painter, box, 0);
    cairo_translate(canvas->cairo, box.x, box.y);
    cairo_scale(canvas->cairo, box.width / width, box.height / height);
    cairo_set_source_surface(canvas->cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(canvas->cairo), CAIRO_FILTER_NEAREST);
    cairo_fill(canvas->cairo);
    cairo_restore(canvas->cairo);
    cairo_surface_destroy(image);
}

static void set_font(const struct canvas *canvas, enum font kind) {
    PangoFontDescription *font = pango_font_description_from_string(
        kind == FONT_CODE ? "DejaVu Sans Mono, monospace" : "DejaVu Sans, sans-serif");
    pango_font_description_set_absolute_size(font, FONT_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      kind == FONT_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(canvas->layout, font);
    pango_font_description_free(font);
}

static void list_as_missing(struct phrase *missing, gunichar point) {
    const struct phrase code = phrase_of("(U+%04X)", point);
    char character[UTF8_MAX_BYTES + 1] = "?";
    if (strstr(missing->text, code.text) || strstr(missing->text, "others"))
        return;
    if (g_unichar_isprint(point))
        g_unichar_to_utf8(point, character);
    if (missing->length > MISSING_MAX_BYTES)
        phrase_add(missing, " and others");
    else
        phrase_add(missing, "%s%s %s", missing->length > 0 ? ", " : "", character, code.text);
}

/* Unicode will never assign these 66 code points, and cairo fails a PDF that has one. */
static bool is_noncharacter(gunichar point) {
    return (point >= 0xFDD0 && point <= 0xFDEF) || (point & 0xFFFE) == 0xFFFE;
}

static struct phrase made_safe(const struct canvas *canvas, struct span text) {
    struct phrase safe = phrase_of("%.*s", SPAN_ARGUMENTS(text));
    struct phrase shown = {0};
    text_make_safe(safe.text);
    for (char *at = safe.text; *at; at = g_utf8_next_char(at)) {
        if (is_noncharacter(g_utf8_get_char(at))) {
            list_as_missing(canvas->missing, g_utf8_get_char(at));
            phrase_add(&shown, "\uFFFD");
        } else {
            phrase_add(&shown, "%.*s", (int)(g_utf8_next_char(at) - at), at);
        }
    }
    return shown;
}

static PangoLayoutLine *lay_out(const struct canvas *canvas, struct span text) {
    pango_layout_set_text(canvas->layout, made_safe(canvas, text).text, -1);
    PangoLayoutLine *line = pango_layout_get_line_readonly(canvas->layout, 0);
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *string = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < string->num_glyphs; i++)
            if (string->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                list_as_missing(canvas->missing,
                                string->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
    }
    return line;
}

static void draw_text(struct painter *painter, struct vector start, struct span text, double size,
                      enum font font, rgb colour) {
    const double middle_above_baseline = 0.36 * FONT_SIZE;
    cairo_t *cairo = with_colour(painter, colour);
    set_font(canvas_of(painter), font);
    PangoLayoutLine *line = lay_out(canvas_of(painter), text);
    cairo_save(cairo);
    cairo_translate(cairo, start.x, start.y);
    cairo_scale(cairo, size / FONT_SIZE, size / FONT_SIZE);
    cairo_move_to(cairo, 0, middle_above_baseline);
    pango_cairo_show_layout_line(cairo, line);
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

static double measure_text(struct painter *painter, struct span text, enum font font) {
    int width = 0;
    set_font(canvas_of(painter), font);
    lay_out(canvas_of(painter), text);
    pango_layout_get_size(canvas_of(painter)->layout, &width, NULL);
    return (double)max_int(width, 1) / PANGO_SCALE / FONT_SIZE;
}

static void start_text(struct canvas *canvas) {
    /* Fontconfig can loop for ever if memory runs out as it starts. This ends the process first. */
    g_free(g_malloc(FONTS_BYTES));
    canvas->layout = pango_cairo_create_layout(canvas->cairo);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(canvas->layout), options);
    pango_context_set_round_glyph_positions(pango_layout_get_context(canvas->layout), false);
    cairo_font_options_destroy(options);
}

static cairo_status_t write_bytes(void *file, const unsigned char *bytes, unsigned int length) {
    fwrite(bytes, 1, length, file);
    return CAIRO_STATUS_SUCCESS;
}

struct painter *canvas_open(FILE *out, enum format format, struct box size, enum theme theme,
                            struct phrase *missing) {
    const double scales[FORMAT_COUNT] = {
        [FORMAT_SVG] = 1, [FORMAT_PNG] = 2, [FORMAT_GIF] = 1, [FORMAT_PDF] = points_a_millimetre};
    const double width = size.width * scales[format];
    const double height = size.height * scales[format];
    cairo_surface_t *surface = NULL;
    if (format == FORMAT_SVG)
        surface = cairo_svg_surface_create_for_stream(write_bytes, out, width, height);
    else if (format == FORMAT_PDF)
        surface = cairo_pdf_surface_create_for_stream(write_bytes, out, width, height);
    else
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    struct canvas *canvas = g_new(struct canvas, 1);
    *canvas = (struct canvas){{path_line, path_box, fill, stroke, draw_text, measure_text,
                               draw_pixels, clip, .theme = theme},
                              out,
                              format,
                              cairo_create(surface),
                              .missing = missing};
    cairo_surface_destroy(surface);
    start_text(canvas);
    cairo_scale(canvas->cairo, scales[format], scales[format]);
    if (format != FORMAT_PDF)
        paint_box(&canvas->painter, size, 0, theme_colours(theme, style_of(ROLE_PLAIN)).ground);
    return &canvas->painter;
}

void canvas_begin_page(struct painter *painter, struct box size, const char *bookmark) {
    struct canvas *canvas = canvas_of(painter);
    cairo_surface_t *surface = cairo_get_target(canvas->cairo);
    /* In whole points, since cairo leaves the rest of a point white. */
    cairo_pdf_surface_set_size(surface, round(size.width * points_a_millimetre),
                               round(size.height * points_a_millimetre));
    cairo_paint(with_colour(painter, theme_colours(painter->theme, style_of(ROLE_PLAIN)).ground));
    canvas->page_count++;
    if (bookmark)
        cairo_pdf_surface_add_outline(surface, CAIRO_PDF_OUTLINE_ROOT,
                                      made_safe(canvas, span_of(bookmark)).text,
                                      phrase_of("page=%d", canvas->page_count).text, 0);
}

void canvas_end_page(struct painter *painter) {
    cairo_show_page(canvas_of(painter)->cairo);
}

const rgb *painter_pixels(struct painter *painter) {
    cairo_surface_t *surface = cairo_get_target(canvas_of(painter)->cairo);
    cairo_surface_flush(surface);
    return (const rgb *)cairo_image_surface_get_data(surface);
}

bool canvas_close(struct painter *painter, struct error *error) {
    struct canvas *canvas = canvas_of(painter);
    cairo_surface_t *surface = cairo_get_target(canvas->cairo);
    cairo_status_t status =
        painter->incomplete ? CAIRO_STATUS_NO_MEMORY : cairo_status(canvas->cairo);
    if (status == CAIRO_STATUS_SUCCESS && canvas->format == FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, write_bytes, canvas->out);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    g_object_unref(canvas->layout);
    cairo_destroy(canvas->cairo);
    g_free(canvas);
    return status == CAIRO_STATUS_SUCCESS ||
           error_set(error, "cannot draw it: %s", cairo_status_to_string(status));
}
