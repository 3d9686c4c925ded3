/* Many frames on a page: contact sheets, handouts and worksheets. */
#include "formats.h"

#include <math.h>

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

/* A4, in millimetres. */
enum {
    PAGE_WIDTH = 210,
    PAGE_HEIGHT = 297,
    MARGIN = 12,
    TITLE_HEIGHT = 9,
    LINE_HEIGHT = 5,
    SMALL_LINE_HEIGHT = 4,
    GAP = 5,
    WIDTH = PAGE_WIDTH - 2 * MARGIN,
    BOTTOM = PAGE_HEIGHT - MARGIN,

    HANDOUT_MAX_FRAMES = 60,
    HANDOUT_MIN_MARKED_CELL = 3,
    LEGEND_LINES = 2,
    SENTENCE_LINES = 3,
    TASK_LINES = 4,
    PENCIL_CELL = 7, /* the smallest that can be written in */
    LARGEST_CELL = 13,
    WORKSHEET_MAX_FRAMES = 6,
};

static const double slide_aspect = 9.0 / 16;
static const double wide_aspect = 0.55;
static const double tall_aspect = 1.3;

/* The height of the figure for a width of 1. */
static double figure_aspect(struct frames *frames) {
    const struct rect area = frames_figure(frames, 0)->area;
    return (double)area.height * ROW / (area.width * COLUMN);
}

static void paint_frame(struct frames *frames, struct painter *painter, uint32_t tick,
                        const char *caption, struct box box, double caption_height) {
    paint_paragraph(painter, (struct box){box.x, box.y, box.width, caption_height}, caption_height,
                    style_bold(ROLE_PLAIN), caption);
    box.y += caption_height;
    box.height -= caption_height;
    paint_scene(painter, frames_figure(frames, tick), box);
}

bool write_contact_sheet(FILE *out, enum format format, struct frames *frames, enum theme theme,
                         struct error *error) {
    const int count = frames_count(frames, SHEET_MAX_FRAMES);
    const double aspect = fmin(figure_aspect(frames), TALLEST_ASPECT);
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
    paint_paragraph(painter, heading, HEADING_HEIGHT, style_bold(ROLE_PLAIN), frames->title);
    for (int i = 0; i < count; i++) {
        const uint32_t tick = frames_tick(frames, i, count);
        const struct point slot = {i % columns, i / columns};
        const struct box box = {SHEET_MARGIN + slot.x * across, top + slot.y * down, width,
                                down - SHEET_MARGIN};
        paint_frame(frames, painter, tick, phrase_of("tick %u", tick).text, box, caption);
    }
    return canvas_close(painter, error);
}

struct painter *pages_open(FILE *out, enum theme theme, struct phrase *missing) {
    return canvas_open(out, FORMAT_PDF, (struct box){0, 0, PAGE_WIDTH, PAGE_HEIGHT}, theme,
                       missing);
}

static void paint_under_title(struct painter *pages, const char *words, int lines) {
    paint_paragraph(pages, (struct box){MARGIN, MARGIN + TITLE_HEIGHT, WIDTH, lines * LINE_HEIGHT},
                    LINE_HEIGHT, style_of(ROLE_PLAIN), words);
}

/* Returns the room that is left. */
static struct box start_page(struct painter *pages, const char *title, const char *words,
                             int lines) {
    const double top = MARGIN + TITLE_HEIGHT + lines * LINE_HEIGHT + GAP;
    paint_box(pages, (struct box){0, 0, PAGE_WIDTH, PAGE_HEIGHT}, 0,
              theme_colours(pages->theme, style_of(ROLE_PLAIN)).ground);
    paint_paragraph(pages, (struct box){MARGIN, MARGIN, WIDTH, TITLE_HEIGHT}, TITLE_HEIGHT - 1,
                    style_bold(ROLE_PLAIN), title);
    paint_under_title(pages, words, lines);
    return (struct box){MARGIN, top, WIDTH, BOTTOM - top};
}

static struct box slot_of(struct box room, int columns, int rows, int index) {
    const double across = (room.width + GAP) / columns;
    const double down = (room.height + GAP) / rows;
    const struct point slot = {index % columns, index / columns};
    return (struct box){room.x + slot.x * across, room.y + slot.y * down, across - GAP, down - GAP};
}

void pages_add_handout(struct painter *pages, struct frames *frames) {
    pages->min_marked_cell = HANDOUT_MIN_MARKED_CELL;
    const int count = frames_count(frames, HANDOUT_MAX_FRAMES);
    const double aspect = figure_aspect(frames);
    const int columns = aspect < wide_aspect ? 1 : 2;
    const int rows = aspect > tall_aspect ? 2 : 3;
    const double words = SENTENCE_LINES * SMALL_LINE_HEIGHT;
    const char *legend = player_problem(frames->player)->legend;
    const char *no_marks = "The cells are too small for marks, so they show only their colours.";
    for (int first = 0; first < count; first += columns * rows) {
        const struct box room = start_page(pages, frames->title, "", LEGEND_LINES);
        pages->omitted_marks = false;
        for (int i = first; i < min_int(count, first + columns * rows); i++) {
            struct box box = slot_of(room, columns, rows, i - first);
            const double figure = fmin(box.height - words, box.width * aspect);
            paint_scene(pages, frames_figure(frames, frames_tick(frames, i, count)),
                        (struct box){box.x, box.y, box.width, figure});
            paint_paragraph(pages, (struct box){box.x, box.y + figure + 1, box.width, words},
                            SMALL_LINE_HEIGHT, style_of(ROLE_PLAIN),
                            player_sentence(frames->player).text);
        }
        paint_under_title(pages, pages->omitted_marks ? no_marks : legend, LEGEND_LINES);
        canvas_end_page(pages);
    }
}

/* The boxes of a worksheet: the map's first, and then each grid's. */
struct worksheet_layout {
    int count;
    struct box boxes[WORKSHEET_MAX_FRAMES];
    double cell; /* the side of a cell in each grid */
};

/* The figure's size in cells, rulers and all. Its last grid is the map. */
static struct box extent_of(struct frames *frames) {
    const struct scene *scene = frames_figure(frames, 0);
    double cell = 1; /* in columns */
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
        if (item->kind == ITEM_GRID)
            cell = item->grid.tile_width * item->placement.size / frames->cells_per_pixel;
    return (struct box){0, 0, scene->area.width / cell, scene->area.height * 2 / cell};
}

static double cell_in(struct box box, struct box extent) {
    return fmin(LARGEST_CELL,
                fmin(box.width / extent.width, (box.height - LINE_HEIGHT) / extent.height));
}

/* As many grids as fit with cells that a pencil can write in; or else a small map and one grid. */
static struct worksheet_layout lay_out_worksheet(struct box room, struct box extent,
                                                 int max_frames) {
    for (int count = max_frames; count >= 2; count--) {
        struct worksheet_layout best = {.count = count};
        for (int columns = 1; columns <= count; columns++) {
            const int rows = divide_up(count, columns);
            const double cell = cell_in(slot_of(room, columns, rows, 0), extent);
            for (int i = 0; cell > best.cell && i < count; i++)
                best.boxes[i] = slot_of(room, columns, rows, i);
            best.cell = fmax(best.cell, cell);
        }
        if (best.cell >= PENCIL_CELL)
            return best;
    }
    struct worksheet_layout layout = {.count = 2,
                                      .boxes = {slot_of(room, 1, 3, 0), slot_of(room, 1, 3, 1)}};
    layout.boxes[1].height = BOTTOM - layout.boxes[1].y;
    layout.cell = cell_in(layout.boxes[1], extent);
    return layout;
}

void pages_add_worksheet(struct painter *pages, struct frames *frames, bool with_answers) {
    const struct box room =
        start_page(pages, phrase_of("%s%s", frames->title, with_answers ? ": answers" : "").text,
                   player_problem(frames->player)->task, TASK_LINES);
    const struct box extent = extent_of(frames);
    const int wanted = (int)min_size(frames->last_tick + 1, WORKSHEET_MAX_FRAMES);
    const struct worksheet_layout layout = lay_out_worksheet(room, extent, max_int(wanted, 2));
    if (layout.cell < PENCIL_CELL && !with_answers)
        warnings_add(frames->notes, "%s: scaled to cells of %.1f mm, which is small for a pencil",
                     frames->name, layout.cell);
    for (int i = 0; i < layout.count; i++) {
        const bool is_last = i == layout.count - 1;
        const uint32_t tick = is_last ? frames->last_tick : (uint32_t)i;
        const struct phrase caption =
            is_last ? phrase_of("At the end") : phrase_of("After tick %d", i);
        struct box box = layout.boxes[i];
        box.height = fmin(box.height, LINE_HEIGHT + layout.cell * extent.height);
        pages->for_pencil = i > 0;
        paint_frame(frames, pages, with_answers ? tick : 0, i == 0 ? "The map" : caption.text, box,
                    LINE_HEIGHT);
    }
    canvas_end_page(pages);
}
