/* The player's scene for a picture, where cells can be square at any size. */
#include "bars.h"
#include "screen.h"

#include <math.h>

enum {
    PICTURE_COLUMNS = 96, /* with these rows, the shape of a slide */
    PICTURE_ROWS = 27,

    FIGURE_MOST_LETTERED = 64, /* cells along a side */
    FIGURE_MOST_RULED = 32,
    PICTURE_MOST_PIXELS = 512,
    FRAME_MOST_PIXELS = 256, /* dozens of frames share one file */
    DIAGRAM_COLUMNS = 78,    /* as on a projector */
    DIAGRAM_ROWS = 19,
};

static int longest_side(struct figure figure) {
    return max_int(figure.width, figure.height);
}

static struct figure for_paper(struct figure figure) {
    figure.is_square = true;
    figure.is_bare = longest_side(figure) > FIGURE_MOST_RULED;
    return figure;
}

/* The pane that the figure needs with cells of so many rows, or as pixels if it is too large for
 * letters. */
static struct rect pane_needed(struct figure figure, int rows_a_cell, int most_pixels) {
    if (figure.is_diagram)
        return (struct rect){0, 0, DIAGRAM_COLUMNS, DIAGRAM_ROWS};
    const int longest = longest_side(figure);
    return view_pane_for(
        figure, longest <= FIGURE_MOST_LETTERED ? rows_a_cell : -divide_up(longest, most_pixels));
}

static double detail_to_fit(struct rect needed, struct rect pane) {
    return fmax((double)needed.width / pane.width, (double)needed.height / pane.height);
}

/* The finer columns and rows that lie wholly inside `rect`. */
static struct rect magnified(struct rect rect, double factor) {
    const struct point corner = {(int)ceil(rect.x * factor), (int)ceil(rect.y * factor)};
    return (struct rect){corner.x, corner.y, (int)((rect.x + rect.width) * factor) - corner.x,
                         (int)((rect.y + rect.height) * factor) - corner.y};
}

/* How much finer than the text the figure is drawn, so that it just fills its pane. As near to 1 as
 * that allows, since it also sets the size of the rulers. */
static double choose_detail(struct figure figure, struct rect pane) {
    const double step = 1.001;
    int rows_a_cell = 1;
    while (longest_side(figure) <= FIGURE_MOST_LETTERED &&
           detail_to_fit(pane_needed(figure, rows_a_cell, PICTURE_MOST_PIXELS), pane) < 0.8)
        rows_a_cell++;
    const struct rect needed = pane_needed(figure, rows_a_cell, PICTURE_MOST_PIXELS);
    double detail = detail_to_fit(needed, pane);
    while (detail_to_fit(needed, magnified(pane, detail)) > 1) /* rounding took some of the room */
        detail *= step;
    return detail;
}

int player_draw_picture(struct player *player, struct scene *scene) {
    scene_reset(scene, PICTURE_COLUMNS, PICTURE_ROWS);
    struct layout layout =
        layout_of_picture(scene->area, player_figure(player), player->figure_alone);
    const struct figure figure = for_paper(player_figure(player));
    if (longest_side(figure) > FIGURE_MOST_LETTERED)
        rect_cut_bottom(&layout.figure, 1); /* an enlarged tower reaches over the edge */
    const double detail =
        player->viewport.zoomed || figure.is_diagram ? 1 : choose_detail(figure, layout.figure);
    const struct view view = view_of(figure, magnified(layout.figure, detail), player->viewport);
    struct view for_key = view;
    for_key.zoom = 1;
    for_key.shape.tile_width = PICTURE_COLUMNS;
    scene->is_picture = true;
    scene_fill(scene, scene->area, style_of(ROLE_PLAIN));
    bars_draw_title(player, layout.title, (struct phrase){0}, scene);
    screen_draw_commentary(player, layout, &for_key, scene);
    scene->placement.size = 1 / detail;
    screen_draw_figure(player, &view, scene);
    return view.scale;
}

int player_draw_figure(struct player *player, struct scene *scene) {
    const struct figure figure = for_paper(player_figure(player));
    const struct rect pane = pane_needed(figure, 2, FRAME_MOST_PIXELS);
    const struct view view = view_of(figure, pane, (struct viewport){0});
    scene_reset(scene, pane.width, pane.height);
    scene->is_picture = true;
    screen_draw_figure(player, &view, scene);
    return view.scale;
}
