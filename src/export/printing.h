/* Fills numbered sheets of paper from the top, and begins another where one is full. Lengths are in
 * millimetres. */
#pragma once

#include "canvas.h"
#include "towerviz/export/export.h"

enum {
    LINE_HEIGHT = 5,
    GAP = 5,
    PADDING = 2,
};

/* It starts zeroed, but for its painter. */
struct printing {
    struct painter *painter;
    enum paper paper;
    struct phrase title;
    int page_number;
    struct box room; /* that is left on this page */
};

/* A new page with a title, which is also its bookmark. printing_end must follow. */
void printing_begin(struct printing *page, enum paper paper, struct phrase title);
void printing_end(struct printing *page);
/* Goes on to the next page unless so much is left on this one, and returns whether it did. */
bool printing_need(struct printing *page, double height);
/* The same, and cuts that strip off the room. */
struct box printing_take(struct printing *page, double height);

void print_paragraph(struct printing *page, struct style style, const char *text);
/* A ruled box, which is cut off the left of `row`. */
void print_field(const struct printing *page, struct box *row, double width, double line_height,
                 struct style style, const char *text);

/* Cuts a strip off `box` and returns it. */
struct box box_cut_top(struct box *box, double height);
struct box slot_of(struct box room, int columns, int rows, int index);
