/* Shares the screen among the figure, the panels, the sentence and the bars. */
#include "layout.h"

#include "towerviz/modes/mode.h"
#include "towerviz/scene/panels.h"

enum {
    FULL_MIN_HEIGHT = 10, /* below this there is only the title bar and the figure */
    ROOMY_HEIGHT = 28,
    SENTENCE_ROWS = 2,
    SIDE_SENTENCE_ROWS = 4,
    SIDE_GAP = 2,
    SIDE_MOST_WIDTH = 48,
    SOURCE_WIDTH = 2 * PANEL_MIN_WIDTH + 2, /* any more would be two columns */
    SIDE_MIN_HEIGHT = 12,
    ROOMY_DIAGRAM_WIDTH = 70,
    BELOW_MIN_ROWS = 6,
    BELOW_MOST_ROWS = 10,
    STRIP_ROWS = 2,
    PICTURE_SIDE_WIDTH = 40,
    PICTURE_ROWS_BELOW = 4,
    LONG_NUMBERS_SIDE = 1000, /* from here on, coordinates and counts need a wider table */
    LONG_NUMBERS_EXTRA = 4,
};

/* In order of preference. */
enum arrangement {
    PANELS_BESIDE,
    PANELS_AND_SENTENCE_BESIDE, /* two more rows for the figure */
    ALL_BESIDE, /* the timeline too: a map of ten rows then has two for each at 80x24 */
    PANELS_BELOW,
    NO_PANELS,
};

/* Of the first figure. A pair counts as wide as the pane. */
static struct view fitted(struct figures figures, struct rect pane) {
    struct view views[2];
    if (views_of(figures, pane, (struct viewport){0}, views) > 1)
        views[0].width = pane.width;
    return views[0];
}

static bool put_beside(struct layout *layout, struct figures figures) {
    struct rect *body = &layout->figure;
    const bool long_numbers =
        max_int(figures.first.width, figures.first.height) >= LONG_NUMBERS_SIDE;
    const int least = PANEL_MIN_WIDTH + (long_numbers ? LONG_NUMBERS_EXTRA : 0);
    if (body->width < 2 * PANEL_MIN_WIDTH || body->height < SIDE_MIN_HEIGHT)
        return false;
    struct rect widest = *body;
    rect_cut_right(&widest, least + SIDE_GAP);
    const struct view view = fitted(figures, widest);
    /* A figure of pixels is going to be zoomed into, and will use all the width it can get. */
    int spare = view_has_pixels(&view) ? 0 : widest.width - view.width;
    if (figures.first.width == 0 && !figures.second.type) /* a diagram would take any width */
        spare = max_int(0, (widest.width - ROOMY_DIAGRAM_WIDTH) / 2);
    layout->panels = rect_cut_right(body, min_int(least + spare, SIDE_MOST_WIDTH));
    rect_cut_right(body, SIDE_GAP);
    return true;
}

static bool put_below(struct layout *layout, struct figures figures, int least_rows) {
    struct rect *body = &layout->figure;
    struct rect highest = *body;
    rect_cut_bottom(&highest, least_rows + 1);
    if (highest.height < BELOW_MIN_ROWS || body->width < PANEL_MIN_WIDTH)
        return false;
    const int spare =
        figures.second.type ? 0 : highest.height - fitted(figures, highest).area.height - 1;
    layout->panels = rect_cut_bottom(body, min_int(least_rows + spare, BELOW_MOST_ROWS));
    rect_cut_bottom(body, 1);
    return true;
}

static void put_in_strip(struct layout *layout, struct figures figures) {
    const int rows =
        layout->figure.height >= ROOMY_HEIGHT - STRIP_ROWS ? STRIP_ROWS + 1 : STRIP_ROWS;
    struct rect rest = layout->figure;
    const struct rect strip = rect_cut_bottom(&rest, rows);
    const int needed = min_int((int)fitted(figures, layout->figure).legibility, SMALL_CELLS);
    if (rest.height >= SIDE_MIN_HEIGHT && (int)fitted(figures, rest).legibility >= needed) {
        layout->figure = rest;
        layout->panels = strip;
    }
}

/* `layout->figure` starts as all the room between the two bars. */
static bool arrange(struct layout *layout, struct figures figures, int panel_rows,
                    enum arrangement arrangement) {
    struct rect *body = &layout->figure;
    const int margin = body->height >= ROOMY_HEIGHT && arrangement != ALL_BESIDE;
    rect_cut_top(body, margin);
    const bool has_sentence_beside =
        arrangement == PANELS_AND_SENTENCE_BESIDE || arrangement == ALL_BESIDE;
    if (!has_sentence_beside)
        layout->sentence = rect_cut_bottom(body, SENTENCE_ROWS);
    if (arrangement != ALL_BESIDE)
        layout->timeline = rect_cut_bottom(body, 1);
    rect_cut_bottom(body, margin);
    if (arrangement == NO_PANELS)
        return true;
    if (arrangement == PANELS_BELOW)
        return put_below(
            layout, figures,
            max_int(panel_rows > BELOW_MOST_ROWS ? divide_up(panel_rows, 2) : panel_rows,
                    BELOW_MIN_ROWS));
    if (!put_beside(layout, figures))
        return false;
    if (arrangement == ALL_BESIDE)
        layout->timeline = rect_cut_bottom(&layout->panels, 1);
    if (has_sentence_beside)
        layout->sentence = rect_cut_bottom(&layout->panels, SIDE_SENTENCE_ROWS);
    return true;
}

struct layout layout_of_picture(struct rect screen, struct figures figures, int panel_rows,
                                bool figure_alone) {
    struct layout layout = {.title = rect_cut_top(&screen, 1)};
    layout.figure = rect_inset(screen, 1, 0);
    if (figure_alone)
        return layout;
    layout.sentence = rect_cut_bottom(&layout.figure, SENTENCE_ROWS);
    layout.timeline = rect_cut_bottom(&layout.figure, 1);
    rect_cut_top(&layout.figure, 1);
    if (panel_rows == WITHOUT_PANELS)
        return layout;
    if (figures.second.type) {
        layout.panels = rect_cut_bottom(
            &layout.figure, panel_rows == PANELS_IN_A_STRIP ? STRIP_ROWS + 1 : PICTURE_ROWS_BELOW);
        rect_cut_top(&layout.panels, 1);
    } else {
        layout.panels = rect_cut_right(&layout.figure, figures.first.width > 0 ? PICTURE_SIDE_WIDTH
                                                                               : PANEL_MIN_WIDTH);
        rect_cut_right(&layout.figure, SIDE_GAP);
    }
    return layout;
}

struct layout layout_of(struct rect screen, struct figures figures, int panel_rows,
                        bool figure_alone) {
    struct layout bare = {.title = rect_cut_top(&screen, screen.height > 1 ? 1 : 0)};
    bare.figure = screen;
    if (figure_alone || screen.height < FULL_MIN_HEIGHT)
        return bare;
    bare.keys = rect_cut_bottom(&screen, 1);
    bare.figure = rect_inset(screen, 1, 0);

    struct layout best = bare;
    if (panel_rows == WITHOUT_PANELS || panel_rows == PANELS_IN_A_STRIP) {
        arrange(&best, figures, 0, NO_PANELS);
        if (panel_rows == PANELS_IN_A_STRIP)
            put_in_strip(&best, figures);
        return best;
    }
    if (panel_rows == PANELS_FOR_SOURCE) {
        arrange(&best, figures, 0, NO_PANELS);
        best.panels =
            rect_cut_right(&best.figure, min_int(best.figure.width * 2 / 3, SOURCE_WIDTH));
        rect_cut_right(&best.figure, SIDE_GAP);
        return best;
    }
    int best_legibility = -1;
    bool is_crowded = false; /* so that even the panels that a mode needs give way */
    for (enum arrangement arrangement = 0; arrangement <= NO_PANELS; arrangement++) {
        struct layout layout = bare;
        if (!arrange(&layout, figures, panel_rows, arrangement) ||
            (panels_rows(layout.panels) < panel_rows && best_legibility >= 0 &&
             !(is_crowded && arrangement == NO_PANELS)))
            continue;
        const struct view view = fitted(figures, layout.figure);
        /* Once cells are square and have their letters, more size is not worth the panels. */
        const int most = arrangement == NO_PANELS ? SMALL_CELLS : LARGE_CELLS;
        const int legibility = view.scale > 1 ? 0 : 1 + min_int((int)view.legibility, most);
        if (legibility > best_legibility) {
            best = layout;
            best_legibility = legibility;
            is_crowded = figures.first.least_room > 0 && view_has_pixels(&view);
        }
    }
    return best;
}

struct rect layout_track(struct layout layout, uint32_t last) {
    rect_cut_left(&layout.timeline, 2);
    rect_cut_right(&layout.timeline, digit_count(last) + 1);
    return layout.timeline;
}
