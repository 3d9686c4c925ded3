/* PDF: handouts and worksheets, on A4. Lengths here are in millimetres. */
#include "formats.h"
#include "shapes.h"

#include <cairo-pdf.h>
#include <math.h>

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

    HANDOUT_MOST_FRAMES = 60,
    HANDOUT_LEAST_LETTERED = 3,
    IMAGE_DENSITY = 6,
    LEGEND_LINES = 2,
    SENTENCE_LINES = 3,
    TASK_LINES = 4,
    PENCIL_CELL = 7, /* the smallest that can be written in */
    LARGEST_CELL = 13,
    WORKSHEET_MOST_FRAMES = 6,
};

static const double points_per_millimetre = 72 / 25.4;
static const double wide_aspect = 0.55;
static const double tall_aspect = 1.3;

struct canvas pages_open(FILE *out, enum theme theme) {
    struct canvas pages = canvas_on(
        cairo_pdf_surface_create_for_stream(canvas_write, out, PAGE_WIDTH * points_per_millimetre,
                                            PAGE_HEIGHT * points_per_millimetre),
        theme, NULL);
    pages.image_density = IMAGE_DENSITY;
    cairo_scale(pages.cairo, points_per_millimetre, points_per_millimetre);
    return pages;
}

static void paint_under_title(const struct canvas *pages, const char *words, int lines) {
    paint_words(pages, (struct box){MARGIN, MARGIN + TITLE_HEIGHT, WIDTH, lines * LINE_HEIGHT},
                LINE_HEIGHT, style_of(ROLE_PLAIN), words);
}

/* Returns the room that is left. */
static struct box start_page(const struct canvas *pages, const char *title, const char *words,
                             int lines) {
    const double top = MARGIN + TITLE_HEIGHT + lines * LINE_HEIGHT + GAP;
    canvas_fill(pages, (struct box){0, 0, PAGE_WIDTH, PAGE_HEIGHT},
                canvas_colours(pages, style_of(ROLE_PLAIN)).ground);
    paint_words(pages, (struct box){MARGIN, MARGIN, WIDTH, TITLE_HEIGHT}, TITLE_HEIGHT - 1,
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

void pages_add_handout(struct canvas *pages, struct subject *subject) {
    pages->least_lettered = HANDOUT_LEAST_LETTERED;
    const int count = (int)subject_sample_size(subject, HANDOUT_MOST_FRAMES);
    const double aspect = subject_aspect(subject);
    const int columns = aspect < wide_aspect ? 1 : 2;
    const int rows = aspect > tall_aspect ? 2 : 3;
    const double words = SENTENCE_LINES * SMALL_LINE_HEIGHT;
    for (int first = 0; first < count; first += columns * rows) {
        const struct box room = start_page(pages, subject_title(subject), "", LEGEND_LINES);
        bool has_marks = true;
        for (int i = first; i < min_int(count, first + columns * rows); i++) {
            struct box box = slot_of(room, columns, rows, i - first);
            const double figure = fmin(box.height - words, box.width * aspect);
            has_marks &= shapes_paint(
                pages,
                subject_figure(subject, subject_sample(subject, (uint32_t)i, (uint32_t)count)),
                (struct box){box.x, box.y, box.width, figure});
            paint_words(pages, (struct box){box.x, box.y + figure + 1, box.width, words},
                        SMALL_LINE_HEIGHT, style_of(ROLE_PLAIN),
                        player_sentence(subject->player).text);
        }
        paint_under_title(
            pages,
            has_marks ? player_problem(subject->player)->lesson->legend
                      : "The cells are too small for marks, so they show only their colours.",
            LEGEND_LINES);
        cairo_show_page(pages->cairo);
    }
}

/* The boxes of a worksheet: the map's first, and then each grid's. */
struct plan {
    int count;
    struct box boxes[WORKSHEET_MOST_FRAMES];
    double cell; /* of the grids */
};

/* The figure's size in cells, rulers and all. A lesson with a task draws its grid last. */
static struct box extent_of(struct subject *subject) {
    const struct scene *scene = subject_figure(subject, 0);
    const struct figure figure = player_problem(subject->player)->figure;
    const double cell = (double)scene->items[scene->count - 1].area.width * COLUMN / figure.width;
    return (struct box){0, 0, scene->area.width * COLUMN / cell, scene->area.height * ROW / cell};
}

static double cell_in(struct box box, struct box extent) {
    return fmin(LARGEST_CELL,
                fmin(box.width / extent.width, (box.height - LINE_HEIGHT) / extent.height));
}

/* As many grids as leave a pencil room. Failing that, the map gives way to one large grid. */
static struct plan plan_worksheet(struct box room, struct box extent, int most_frames) {
    for (int count = most_frames; count >= 2; count--) {
        struct plan best = {.count = count};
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
    struct plan plan = {.count = 2, .boxes = {slot_of(room, 1, 3, 0), slot_of(room, 1, 3, 1)}};
    plan.boxes[1].height = BOTTOM - plan.boxes[1].y;
    plan.cell = cell_in(plan.boxes[1], extent);
    return plan;
}

void pages_add_worksheet(struct canvas *pages, struct subject *subject, bool with_answers) {
    const struct box room = start_page(
        pages, phrase_of("%s%s", subject_title(subject), with_answers ? ": answers" : "").text,
        player_problem(subject->player)->lesson->task, TASK_LINES);
    const struct box extent = extent_of(subject);
    const struct plan plan =
        plan_worksheet(room, extent,
                       clamp_int((int)min_size(subject->last_tick, WORKSHEET_MOST_FRAMES) + 1, 2,
                                 WORKSHEET_MOST_FRAMES));
    if (plan.cell < PENCIL_CELL && !with_answers)
        warnings_add(subject->notes, "%s: scaled to cells of %.1f mm, which is small for a pencil",
                     subject->name, plan.cell);
    for (int i = 0; i < plan.count; i++) {
        const bool is_last = i == plan.count - 1;
        const uint32_t tick = is_last ? subject->last_tick : (uint32_t)i;
        const struct phrase caption =
            is_last ? phrase_of("At the end") : phrase_of("After tick %d", i);
        struct box box = plan.boxes[i];
        box.height = fmin(box.height, LINE_HEIGHT + plan.cell * extent.height);
        pages->ruled = i > 0;
        subject_paint_frame(subject, pages, with_answers ? tick : 0,
                            i == 0 ? "The map" : caption.text, box, LINE_HEIGHT);
    }
    cairo_show_page(pages->cairo);
}
