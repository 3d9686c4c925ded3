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

static void paint_wire(const struct canvas *canvas, struct point at, struct wire wire,
                       enum tone tone) {
    static const struct point steps[] = {
        [SIDE_UP] = {0, -1}, [SIDE_DOWN] = {0, 1}, [SIDE_LEFT] = {-1, 0}, [SIDE_RIGHT] = {1, 0}};
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        if (wire.sides[side] != tone)
            continue;
        cairo_move_to(canvas->cairo, (at.x + 0.5) * COLUMN, (at.y + 0.5) * ROW);
        cairo_rel_line_to(canvas->cairo, steps[side].x * COLUMN / 2.0, steps[side].y * ROW / 2.0);
    }
}

static void paint_wires(const struct canvas *canvas, struct wires wires) {
    static const double widths[] = {[TONE_FAINT] = 1, [TONE_PLAIN] = 1.5, [TONE_LIT] = 3};
    const struct rect area = wires.area;
    cairo_set_line_cap(canvas->cairo, CAIRO_LINE_CAP_SQUARE);
    for (enum tone tone = TONE_FAINT; tone <= TONE_LIT; tone++) {
        for (int y = 0; y < area.height; y++)
            for (int x = 0; x < area.width; x++)
                paint_wire(canvas, (struct point){area.x + x, area.y + y},
                           wires.cells[y * area.width + x], tone);
        canvas_use(canvas, canvas_colours(canvas, tone_style(tone)).text);
        cairo_set_line_width(canvas->cairo, widths[tone]);
        cairo_stroke(canvas->cairo);
    }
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
    case ITEM_WIRES:
        paint_wires(canvas, item->wires);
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
        cairo_translate(canvas->cairo, box.x, box.y);
        cairo_scale(canvas->cairo, scale / item->detail, scale / item->detail);
        has_marks &= paint_item(canvas, item, scale / item->detail);
        cairo_restore(canvas->cairo);
    }
    return has_marks;
}
