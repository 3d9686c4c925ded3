/* Pages of frames: contact sheets, handouts, slides, and figures alone. */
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

/* A handout, in millimetres. */
enum {
    SMALL_LINE_HEIGHT = 4,
    HANDOUT_MAX_FRAMES = 60,
    HANDOUT_MIN_MARKED_CELL = 3,
    LEGEND_LINES = 2,
    SENTENCE_LINES = 3,
};

static const double slide_aspect = 9.0 / 16;
static const double wide_aspect = 0.55;
static const double tall_aspect = 1.3;

struct box box_cut_top(struct box *box, double height) {
    const struct box strip = {box->x, box->y, box->width, height};
    box->y += height;
    box->height -= height;
    return strip;
}

/* The height of the figure for a width of 1. */
static double figure_aspect(struct frames *frames) {
    const struct rect area = frames_draw_small(frames, 0)->area;
    return (double)area.height * ROW / (area.width * COLUMN);
}

bool write_contact_sheet(FILE *out, enum format format, struct frames *frames, enum theme theme,
                         struct error *error) {
    const int count = frames_choose(frames, SHEET_MAX_FRAMES);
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
    paint_paragraph(painter, heading, HEADING_HEIGHT, style_bold(ROLE_PLAIN),
                    player_title(frames->player));
    for (int i = 0; i < count; i++) {
        const struct point slot = {i % columns, i / columns};
        struct box box = {SHEET_MARGIN + slot.x * across, top + slot.y * down, width,
                          down - SHEET_MARGIN};
        const struct scene *frame = frames_draw_small(frames, i);
        paint_paragraph(painter, box_cut_top(&box, caption), caption, style_bold(ROLE_PLAIN),
                        player_step_name(frames->player).text);
        paint_scene(painter, frame, box);
    }
    return canvas_close(painter, error);
}

struct box pages_begin(struct painter *pages, const struct frames *frames, bool is_first) {
    static const struct box papers[] = {
        [PAPER_A4] = {0, 0, 210, 297}, [PAPER_LETTER] = {0, 0, 215.9, 279.4}};
    const struct box paper = papers[frames->job->paper];
    canvas_begin_page(pages, paper, is_first ? player_title(frames->player) : NULL);
    return (struct box){MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN};
}

struct box slot_of(struct box room, int columns, int rows, int index) {
    const double across = (room.width + GAP) / columns;
    const double down = (room.height + GAP) / rows;
    const struct point slot = {index % columns, index / columns};
    return (struct box){room.x + slot.x * across, room.y + slot.y * down, across - GAP, down - GAP};
}

/* A handout has no title bar to say which step a sentence is about. */
static struct phrase numbered_sentence(struct player *player) {
    const struct phrase sentence = player_sentence(player);
    const bool has_number = strncmp(sentence.text, "Tick ", strlen("Tick ")) == 0 ||
                            strncmp(sentence.text, "Step ", strlen("Step ")) == 0;
    return has_number ? sentence
                      : phrase_of("(%s) %s", player_step_name(player).text, sentence.text);
}

void pages_add_handout(struct painter *pages, struct frames *frames) {
    pages->min_marked_cell = HANDOUT_MIN_MARKED_CELL;
    const int count = frames_choose(frames, HANDOUT_MAX_FRAMES);
    const double aspect = figure_aspect(frames);
    const bool is_alone = frames->job->has_tick;
    const int columns = aspect < wide_aspect || is_alone ? 1 : 2;
    const int rows = is_alone ? 1 : aspect > tall_aspect ? 2 : 3;
    const double words = SENTENCE_LINES * SMALL_LINE_HEIGHT;
    const char *legend = player_problem(frames->player)->legend;
    const char *no_marks = "The cells are too small for marks, so they show only their colours.";
    for (int first = 0; first < count; first += columns * rows) {
        struct box room = pages_begin(pages, frames, first == 0);
        paint_paragraph(pages, box_cut_top(&room, TITLE_HEIGHT), TITLE_HEIGHT - 1,
                        style_bold(ROLE_PLAIN), player_title(frames->player));
        const struct box under_title = box_cut_top(&room, LEGEND_LINES * LINE_HEIGHT);
        box_cut_top(&room, GAP);
        pages->omitted_marks = false;
        for (int i = first; i < min_int(count, first + columns * rows); i++) {
            struct box box = slot_of(room, columns, rows, i - first);
            const double figure = fmin(box.height - words, box.width * aspect);
            paint_scene(pages, frames_draw_small(frames, i), box_cut_top(&box, figure));
            paint_paragraph(pages, (struct box){box.x, box.y + 1, box.width, words},
                            SMALL_LINE_HEIGHT, style_of(ROLE_PLAIN),
                            numbered_sentence(frames->player).text);
        }
        paint_paragraph(pages, under_title, LINE_HEIGHT, style_of(ROLE_PLAIN),
                        pages->omitted_marks ? no_marks : legend);
        canvas_end_page(pages);
    }
}

static struct box scaled(struct box box, double factor) {
    return (struct box){box.x * factor, box.y * factor, box.width * factor, box.height * factor};
}

void pages_add_steps(struct painter *pages, struct frames *frames) {
    /* A slide has the usual 13 1/3 by 7 1/2 inches, and a figure fits a page's text. */
    const double millimetres_a_pixel = frames->job->form == FORM_SLIDES ? 25.4 / 72 : 0.15;
    const int count = frames_choose(frames, STORYBOARD_MOST_STILLS);
    const struct framing framing = frames_framing(frames, pages->theme);
    pages->min_marked_cell = HANDOUT_MIN_MARKED_CELL;
    for (int i = 0; i < count; i++) {
        canvas_begin_page(pages, scaled(framing.page, millimetres_a_pixel),
                          i == 0 ? player_title(frames->player) : NULL);
        paint_scene(pages, frames_draw(frames, i), scaled(framing.scene, millimetres_a_pixel));
        canvas_end_page(pages);
    }
}
