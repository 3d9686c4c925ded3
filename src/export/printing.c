#include "printing.h"

#include <math.h>

enum {
    MARGIN = 12,
    TITLE_HEIGHT = 9,
};

static const struct box papers[] = {
    [PAPER_A4] = {0, 0, 210, 297}, [PAPER_LETTER] = {0, 0, 215.9, 279.4}};

struct box box_cut_top(struct box *box, double height) {
    const struct box strip = {box->x, box->y, box->width, height};
    box->y += height;
    box->height -= height;
    return strip;
}

struct box slot_of(struct box room, int columns, int rows, int index) {
    const double across = (room.width + GAP) / columns;
    const double down = (room.height + GAP) / rows;
    const struct point slot = {index % columns, index / columns};
    return (struct box){room.x + slot.x * across, room.y + slot.y * down, across - GAP, down - GAP};
}

static void begin_page(struct printing *page, bool is_first) {
    const struct box paper = papers[page->paper];
    canvas_begin_page(page->painter, paper, is_first ? page->title.text : NULL);
    page->page_number++;
    page->room = (struct box){MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN};
    paint_prose(page->painter, box_cut_top(&page->room, TITLE_HEIGHT),
                is_first ? TITLE_HEIGHT - 1 : LINE_HEIGHT,
                is_first ? style_bold(ROLE_PLAIN) : style_of(ROLE_FAINT),
                span_of(phrase_of(is_first ? "%s" : "%s, continued", page->title.text).text));
}

void printing_begin(struct printing *page, enum paper paper, struct phrase title) {
    page->paper = paper;
    page->title = title;
    begin_page(page, true);
}

void printing_end(struct printing *page) {
    const struct box paper = papers[page->paper];
    const double size = 3;
    paint_label(page->painter, (struct box){0, paper.height - MARGIN, paper.width, MARGIN - GAP},
                span_of(phrase_of("%d", page->page_number).text), size, FONT_REGULAR,
                theme_colours(page->painter->theme, style_of(ROLE_FAINT)).text);
    canvas_end_page(page->painter);
}

bool printing_need(struct printing *page, double height) {
    if (height <= page->room.height)
        return false;
    printing_end(page);
    begin_page(page, false);
    return true;
}

struct box printing_take(struct printing *page, double height) {
    printing_need(page, height);
    return box_cut_top(&page->room, height);
}

void print_paragraph(struct printing *page, struct style style, const char *text) {
    const struct span words = span_of(text ? text : "");
    const double most_height = 100;
    const double height =
        fmin(most_height,
             prose_extent(page->painter, page->room.width, LINE_HEIGHT, style.bold, words).height);
    paint_prose(page->painter, printing_take(page, height), LINE_HEIGHT, style, words);
    box_cut_top(&page->room, height > 0 ? PADDING : 0);
}

void print_field(const struct printing *page, struct box *row, double width, double line_height,
                 struct style style, const char *text) {
    const double line_width = 0.2;
    struct painter *painter = page->painter;
    struct box inside = {row->x + PADDING, row->y, width - 2 * PADDING, 0};
    inside.height =
        fmin(prose_extent(painter, inside.width, line_height, style.bold, span_of(text)).height,
             row->height);
    inside.y += (row->height - inside.height) / 2;
    painter->path_box(painter, (struct box){row->x, row->y, width, row->height}, 0);
    painter->stroke(painter, theme_colours(painter->theme, style_of(ROLE_FAINT)).text, line_width,
                    0);
    paint_prose(painter, inside, line_height, style, span_of(text));
    row->x += width;
    row->width -= width;
}
