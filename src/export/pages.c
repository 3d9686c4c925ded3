/* Pages of frames: contact sheets, slides, and figures alone. */
#include "formats.h"

#include <math.h>
#include <string.h>

/* A contact sheet, in pixels. */
enum {
    SHEET_MIN_MARKED_CELL = 9,
    SHEET_WIDTH = 1200,
    SHEET_MAX_FRAMES = 48,
    SHEET_MARGIN = 16,
    HEADING_HEIGHT = 32,
    TALLEST_ASPECT = 4,
    CAPTION_SHARE = 6, /* a frame is at least so many times as wide as its caption is high */
};

static const double slide_aspect = 9.0 / 16;

bool write_contact_sheet(FILE *out, enum format format, struct frames *frames, enum theme theme,
                         struct error *error) {
    const int count = frames_choose(frames, SHEET_MAX_FRAMES);
    const double aspect = fmin(aspect_of(frames_draw_small(frames, 0)), TALLEST_ASPECT);
    /* About the shape of a slide, with the last row as full as it can be. */
    const int rows = clamp_int((int)lround(sqrt(count * slide_aspect / aspect)), 1, count);
    const int columns = max_int(1, divide_up(count, rows));
    const double across = (double)(SHEET_WIDTH - SHEET_MARGIN) / columns;
    const double width = across - SHEET_MARGIN;
    const double caption = fmin(ROW, width / CAPTION_SHARE);
    const double down = fmin(width * aspect, SHEET_WIDTH) + caption + SHEET_MARGIN;
    const double top = HEADING_HEIGHT + 2 * SHEET_MARGIN;

    struct painter *painter = canvas_open(
        out, format, (struct box){0, 0, SHEET_WIDTH, ceil(top + divide_up(count, columns) * down)},
        theme, &frames->missing);
    painter->min_marked_cell = SHEET_MIN_MARKED_CELL;
    const struct box heading = {SHEET_MARGIN, SHEET_MARGIN, SHEET_WIDTH - 2 * SHEET_MARGIN,
                                HEADING_HEIGHT};
    paint_prose(painter, heading, HEADING_HEIGHT, style_bold(ROLE_PLAIN),
                span_of(player_title(frames->player)));
    for (int i = 0; i < count; i++) {
        const struct point slot = {i % columns, i / columns};
        struct box box = {SHEET_MARGIN + slot.x * across, top + slot.y * down, width,
                          down - SHEET_MARGIN};
        const struct scene *frame = frames_draw_small(frames, i);
        paint_prose(painter, box_cut_top(&box, caption), caption, style_bold(ROLE_PLAIN),
                    span_of(player_step_name(frames->player).text));
        paint_scene(painter, frame, box);
    }
    return canvas_close(painter, error);
}

static struct box scaled(struct box box, double factor) {
    return (struct box){box.x * factor, box.y * factor, box.width * factor, box.height * factor};
}

void pages_add_steps(struct painter *pages, struct frames *frames) {
    /* A slide has the usual 13 1/3 by 7 1/2 inches, and a figure fits a page's text. */
    const double millimetres_a_pixel = frames->job->form == FORM_SLIDES ? 25.4 / 72 : 0.15;
    const int count = frames_choose(frames, STORYBOARD_MOST_STILLS);
    const struct framing framing = frames_framing(frames, pages->theme);
    pages->min_marked_cell = PAPER_MIN_MARKED_CELL;
    for (int i = 0; i < count; i++) {
        canvas_begin_page(pages, scaled(framing.page, millimetres_a_pixel),
                          i == 0 ? player_title(frames->player) : NULL);
        paint_scene(pages, frames_draw(frames, i), scaled(framing.scene, millimetres_a_pixel));
        canvas_end_page(pages);
    }
}
