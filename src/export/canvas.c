#include "canvas.h"

#include "towerviz/base/text.h"

#include <string.h>

enum {
    FONT_SIZE = 64, /* text is laid out at this size and scaled, so that nothing is rounded */
    PAPER = 255,
    PENCIL = 110,
    WALL_GREY = 130,
    MIXED_GREY = 205,
    FRONTIER_GREY = 215,
    MISSING_MOST_BYTES = 60,
};

static void set_font(const struct canvas *canvas, bool bold) {
    PangoFontDescription *font = pango_font_description_from_string("DejaVu Sans Mono, monospace");
    pango_font_description_set_absolute_size(font, FONT_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(canvas->layout, font);
    pango_font_description_free(font);
}

struct canvas canvas_on(cairo_surface_t *surface, enum theme theme, struct phrase *missing) {
    struct canvas canvas = {.cairo = cairo_create(surface), .theme = theme, .missing = missing};
    cairo_surface_destroy(surface);
    canvas.layout = pango_cairo_create_layout(canvas.cairo);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(canvas.layout), options);
    pango_context_set_round_glyph_positions(pango_layout_get_context(canvas.layout), false);
    cairo_font_options_destroy(options);
    int width = 0;
    set_font(&canvas, false);
    pango_layout_set_text(canvas.layout, "0", 1);
    pango_layout_get_size(canvas.layout, &width, NULL);
    canvas.advance = (double)max_int(width, 1) / PANGO_SCALE / FONT_SIZE;
    return canvas;
}

bool canvas_finish(struct canvas *canvas, struct error *error) {
    cairo_surface_t *surface = cairo_get_target(canvas->cairo);
    cairo_status_t status = cairo_status(canvas->cairo);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    g_object_unref(canvas->layout);
    cairo_destroy(canvas->cairo);
    return status == CAIRO_STATUS_SUCCESS ||
           error_set(error, "cannot draw it: %s", cairo_status_to_string(status));
}

/* A failure stays in the FILE, where it is found with its cause when the file is committed. */
cairo_status_t canvas_write(void *file, const unsigned char *bytes, unsigned int length) {
    fwrite(bytes, 1, length, file);
    return CAIRO_STATUS_SUCCESS;
}

static struct rgb grey(uint8_t level) {
    return (struct rgb){level, level, level};
}

/* Black on white, as on paper. */
static struct colours mono_colours(struct style style) {
    static const uint8_t grounds[ROLE_COUNT] = {
        [ROLE_WALL] = WALL_GREY, [ROLE_MIXED] = MIXED_GREY, [ROLE_FRONTIER] = FRONTIER_GREY};
    if (theme_ink(THEME_MONO, DEPTH_NONE, style).reverse)
        return (struct colours){grey(PAPER), grey(0)};
    return (struct colours){grey(style.role == ROLE_FAINT || style.role == ROLE_FLOOR ? PENCIL : 0),
                            grey(grounds[style.role] ? grounds[style.role] : PAPER)};
}

struct colours canvas_colours(const struct canvas *canvas, struct style style) {
    if (canvas->theme == THEME_MONO)
        return mono_colours(style);
    const struct ink ink = theme_ink(canvas->theme, DEPTH_RICH, style);
    return (struct colours){theme_rgb(ink.text), theme_rgb(ink.ground)};
}

void canvas_use(const struct canvas *canvas, struct rgb colour) {
    const double full = UINT8_MAX;
    cairo_set_source_rgb(canvas->cairo, colour.red / full, colour.green / full, colour.blue / full);
}

void canvas_fill(const struct canvas *canvas, struct box box, struct rgb colour) {
    canvas_use(canvas, colour);
    cairo_rectangle(canvas->cairo, box.x, box.y, box.width, box.height);
    cairo_fill(canvas->cairo);
}

static void list_as_missing(struct phrase *missing, gunichar point) {
    const struct phrase code = phrase_of("(U+%04X)", point);
    char character[UTF8_MAX_BYTES + 1] = "?";
    if (strstr(missing->text, code.text) || strstr(missing->text, "others"))
        return;
    if (g_unichar_isprint(point))
        g_unichar_to_utf8(point, character);
    if (missing->length > MISSING_MOST_BYTES)
        phrase_add(missing, " and others");
    else
        phrase_add(missing, "%s%s %s", missing->length > 0 ? ", " : "", character, code.text);
}

void canvas_warn_of_missing(const struct phrase *missing, const char *file,
                            struct warnings *notes) {
    if (missing->length > 0)
        warnings_add(notes, "%s: no installed font can draw %s", file, missing->text);
}

/* Unicode keeps these 66 free for ever, and cairo fails a PDF that has one. */
static bool is_noncharacter(gunichar point) {
    return (point >= 0xFDD0 && point <= 0xFDEF) || (point & 0xFFFE) == 0xFFFE;
}

static PangoLayoutLine *lay_out(const struct canvas *canvas, struct span text) {
    struct phrase safe = phrase_of("%.*s", SPAN_ARGUMENTS(text));
    struct phrase shown = {0};
    text_make_safe(safe.text);
    for (const char *at = safe.text; *at; at = g_utf8_next_char(at)) {
        if (is_noncharacter(g_utf8_get_char(at))) {
            list_as_missing(canvas->missing, g_utf8_get_char(at));
            phrase_add(&shown, "\uFFFD");
        } else {
            phrase_add(&shown, "%.*s", (int)(g_utf8_next_char(at) - at), at);
        }
    }
    pango_layout_set_text(canvas->layout, shown.text, -1);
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

void canvas_text(const struct canvas *canvas, struct box box, double advance, bool bold,
                 struct span text) {
    set_font(canvas, bold);
    PangoLayoutLine *line = lay_out(canvas, text);
    int width = 0;
    pango_layout_get_size(canvas->layout, &width, NULL);
    const double size = advance / canvas->advance;
    const double scale = size / FONT_SIZE;
    const double natural = scale * width / PANGO_SCALE;
    /* Characters from other fonts can be wider than their columns. */
    const double squeeze = natural > box.width ? box.width / natural : 1;
    const double middle_above_baseline = 0.36;
    if (natural <= 0 || box.width <= 0)
        return;
    cairo_save(canvas->cairo);
    cairo_translate(canvas->cairo, box.x + (box.width - natural * squeeze) / 2,
                    box.y + box.height / 2 + size * middle_above_baseline);
    cairo_scale(canvas->cairo, scale * squeeze, scale);
    cairo_move_to(canvas->cairo, 0, 0);
    pango_cairo_show_layout_line(canvas->cairo, line);
    cairo_restore(canvas->cairo);
}
