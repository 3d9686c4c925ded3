#include "shapes.h"

#include <math.h>

static void paint_track(const struct canvas *canvas, struct box box, struct share share,
                        struct rgb colour) {
    const double thin = 1.5;
    const double thick = 4;
    const struct rgb faint = canvas_colours(canvas, style_of(ROLE_FAINT)).text;
    const double length = share.to - share.from;
    if (box.height > box.width) {
        const double middle = box.x + box.width / 2;
        canvas_fill(canvas, (struct box){middle - thin / 2, box.y, thin, box.height}, faint);
        canvas_fill(canvas,
                    (struct box){middle - thick / 2, box.y + share.from * box.height, thick,
                                 length * box.height},
                    colour);
    } else {
        const double middle = box.y + box.height / 2;
        canvas_fill(canvas, (struct box){box.x, middle - thin / 2, box.width, thin}, faint);
        canvas_fill(canvas,
                    (struct box){box.x + share.from * box.width, middle - thick / 2,
                                 length * box.width, thick},
                    colour);
    }
}

static void paint_meter(const struct canvas *canvas, struct box box, double share,
                        struct colours colours) {
    const double margin = 3;
    const bool on_paper = canvas->theme == THEME_MONO;
    canvas_fill(
        canvas,
        (struct box){box.x, box.y + margin, fmax(box.width * share, 2), box.height - 2 * margin},
        on_paper ? canvas_colours(canvas, style_of(ROLE_WALL)).ground : colours.ground);
}

static void paint_line(const struct canvas *canvas, struct box box, struct line line) {
    static const double widths[] = {[TONE_FAINT] = 1, [TONE_PLAIN] = 1.5, [TONE_LIT] = 3};
    const struct vector end = line.points[line.count - 1];
    cairo_rectangle(canvas->cairo, box.x, box.y, box.width, box.height);
    cairo_clip(canvas->cairo);
    for (size_t i = 0; i < line.count; i++)
        cairo_line_to(canvas->cairo,
                      (line.points[i].x - (i + 1 == line.count && line.tip)) * COLUMN,
                      line.points[i].y * ROW);
    canvas_use(canvas, canvas_colours(canvas, tone_style(line.tone)).text);
    cairo_set_line_width(canvas->cairo, widths[line.tone]);
    cairo_stroke(canvas->cairo);
    if (line.tip)
        canvas_text(canvas, (struct box){(end.x - 1) * COLUMN, (end.y - 0.5) * ROW, COLUMN, ROW},
                    COLUMN, false, span_of(line.tip == TIP_ARROW ? "▸" : "✗"));
}

static bool paint_item(const struct canvas *canvas, const struct item *item, double scale) {
    const struct rect area = item->area;
    const struct box box = {(double)area.x * COLUMN, (double)area.y * ROW,
                            (double)area.width * COLUMN, (double)area.height * ROW};
    const struct colours colours = canvas_colours(canvas, item->style);
    cairo_t *cairo = canvas->cairo;
    switch (item->kind) {
    case ITEM_FILL:
        canvas_fill(canvas, box, colours.ground);
        break;
    case ITEM_FRAME:
        canvas_use(canvas, colours.text);
        cairo_rectangle(cairo, box.x + COLUMN / 2.0, box.y + ROW / 2.0, box.width - COLUMN,
                        box.height - ROW);
        cairo_stroke(cairo);
        break;
    case ITEM_TEXT:
        if (item->style.role > ROLE_BAR) /* the others stand on their ground already */
            canvas_fill(canvas, box, colours.ground);
        canvas_use(canvas, colours.text);
        canvas_text(canvas, box, COLUMN, item->style.bold, item->text);
        break;
    case ITEM_GRID:
        return shapes_paint_grid(canvas, box, &item->grid, scale);
    case ITEM_NODE:
        canvas_fill(canvas, box, colours.ground);
        canvas_use(canvas, colours.text);
        canvas_text(canvas, box, COLUMN, item->style.bold, span_of(item->node.tile.label));
        break;
    case ITEM_LINE:
        paint_line(canvas, box, item->line);
        break;
    case ITEM_METER:
        paint_meter(canvas, box, item->share.to, colours);
        break;
    case ITEM_SLIDER:
        paint_track(canvas, box, item->share, colours.text);
        cairo_arc(cairo, box.x + box.width * item->share.to, box.y + box.height / 2, ROW / 3.0, 0,
                  2 * M_PI);
        cairo_fill(cairo);
        break;
    case ITEM_EXTENT:
        paint_track(canvas, box, item->share, colours.text);
        break;
    }
    return true;
}

bool shapes_paint(const struct canvas *canvas, const struct scene *scene, struct box box) {
    const double scale =
        fmin(box.width / scene->area.width / COLUMN, box.height / scene->area.height / ROW);
    bool has_marks = true;
    for (size_t i = 0; i < scene->count; i++) {
        const struct item *item = &scene->items[i];
        cairo_save(canvas->cairo);
        const struct placement placement = item->placement;
        cairo_translate(canvas->cairo, box.x + scale * placement.origin.x * COLUMN,
                        box.y + scale * placement.origin.y * ROW);
        cairo_scale(canvas->cairo, scale * placement.size, scale * placement.size);
        has_marks &= paint_item(canvas, item, scale * placement.size);
        cairo_restore(canvas->cairo);
    }
    return has_marks;
}
