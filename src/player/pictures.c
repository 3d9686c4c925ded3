/* Scenes for painters of real shapes, where cells can be square at any size: the screen as a
 * picture, the figure alone, and a slide. */
#include "towerviz/player/pictures.h"

#include "screen.h"
#include "towerviz/scene/diagram.h"

#include <math.h>

enum {
    PICTURE_COLUMNS = 96, /* with these rows, the shape of a slide */
    PICTURE_ROWS = 27,
    PICTURE_MOST_PIXELS = 512,
    FRAME_MOST_PIXELS = 256, /* dozens of frames share one file */
    PAIR_LEAST_COLUMNS = 76, /* for its two captions */
    PAIR_MOST_ROWS_A_CELL = 8,
    CROWDED_ROWS = 25, /* two such frames fill a page */

    SLIDE_MARGIN = 3,
    STAGE_COLUMNS = PICTURE_COLUMNS - 2 * SLIDE_MARGIN,
    STAGE_ROWS = 19,
    STAGE_PANEL_COLUMNS = PANEL_MIN_WIDTH + 1,
    STAGE_STRIP_ROWS = 3,
    STAGE_GAP = 3,
    COUNTER_COLUMNS = 14,
};

static struct figures on_paper(const struct mode *mode) {
    struct figures figures = mode->figures;
    figures.first.on_paper = figures.second.on_paper = true;
    return figures;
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
static double choose_detail(struct figures figures, struct rect *pane) {
    const double nearly_one = 0.8;
    const double step = 1.001;
    struct rect needed = figures_size_on_paper(figures, 1, PICTURE_MOST_PIXELS);
    const bool grows =
        figures_size_on_paper(figures, 2, PICTURE_MOST_PIXELS).height > needed.height;
    if (!grows)
        rect_cut_bottom(pane, 1); /* among pixels, an enlarged tower reaches over the edge */
    for (int rows_a_cell = 2; grows && detail_to_fit(needed, *pane) < nearly_one; rows_a_cell++)
        needed = figures_size_on_paper(figures, rows_a_cell, PICTURE_MOST_PIXELS);
    double detail = detail_to_fit(needed, *pane);
    while (detail_to_fit(needed, magnified(*pane, detail)) > 1) /* rounding took some of the room */
        detail *= step;
    return detail;
}

/* One that only marks things says nothing in an export. A mode without a cursor uses the same
 * outline for the node that it works on. */
static void hide_cursor(const struct mode *mode, struct scene *scene) {
    const enum pointing least = scene->is_bare ? POINTS_BY_CURSOR : PAINTS_BY_CURSOR;
    if (!mode->is_exported || mode->type->pointing < least)
        return;
    for (struct item *item = scene->items; item && item < scene->items + scene->count; item++) {
        const bool is_grid = item->kind == ITEM_GRID;
        struct tile *tiles = is_grid ? item->grid.tiles : &item->node.tile;
        const int count = is_grid ? item->grid.columns * item->grid.rows : item->kind == ITEM_NODE;
        for (int i = 0; i < count; i++)
            if (tiles[i].outline == OUTLINE_CURSOR)
                tiles[i].outline = tiles[i].under_cursor;
    }
}

static void begin_picture(struct scene *scene, int columns, int rows) {
    scene_reset(scene, columns, rows);
    scene->is_picture = true;
    scene->is_bare = scene->is_slide = false;
}

/* As large as the pane allows. */
static void draw_figures(const struct viewer *viewer, struct rect pane, struct view views[2],
                         struct scene *scene) {
    const struct figures figures = on_paper(viewer->mode);
    const struct placement outside = scene->placement;
    /* Two diagrams fit themselves to a slide, where their captions must stay as large as its text.
     */
    const bool fits_itself = scene->is_slide && figures.second.type == &diagram_figure;
    const double detail =
        viewer->viewport.zoomed || fits_itself ? 1 : choose_detail(figures, &pane);
    views_of(figures, magnified(pane, detail), viewer->viewport, views);
    scene->placement.size /= detail;
    viewer->mode->type->draw(viewer->mode, views, scene);
    scene->placement = outside;
    hide_cursor(viewer->mode, scene);
}

int player_draw_picture(struct player *player, struct scene *scene) {
    const struct viewer *viewer = &player->viewer;
    struct view views[2];
    begin_picture(scene, PICTURE_COLUMNS, PICTURE_ROWS);
    const struct layout layout = layout_of_picture(scene->area, on_paper(viewer->mode),
                                                   viewer_panel_rows(viewer), viewer->figure_alone);
    scene_fill(scene, scene->area, style_of(ROLE_PLAIN));
    draw_title(player, layout.title, (struct phrase){0}, scene);
    draw_figures(viewer, layout.figure, views, scene);
    draw_commentary(viewer->mode, layout, views, scene);
    return views[0].scale;
}

static int draw_alone(struct mode *mode, bool is_bare, struct scene *scene) {
    const struct figures figures = on_paper(mode);
    const int most_pixels = is_bare ? PICTURE_MOST_PIXELS : FRAME_MOST_PIXELS;
    int rows_a_cell = is_bare ? 3 : 2; /* odd puts a row's number level with its middle */
    struct rect pane = figures_size_on_paper(figures, rows_a_cell, most_pixels);
    while (figures.second.type && pane.width < PAIR_LEAST_COLUMNS &&
           rows_a_cell < PAIR_MOST_ROWS_A_CELL)
        pane = figures_size_on_paper(figures, ++rows_a_cell, most_pixels);
    if (!figures.second.type && figure_is_crowded(figures.first))
        pane.height = CROWDED_ROWS;
    struct view views[2];
    views_of(figures, pane, (struct viewport){0}, views);
    begin_picture(scene, pane.width, pane.height);
    scene->is_bare = is_bare;
    mode->type->draw(mode, views, scene);
    hide_cursor(mode, scene);
    return views[0].scale;
}

int player_draw_figure(struct player *player, struct scene *scene) {
    return draw_alone(player->viewer.mode, true, scene);
}

/* Cuts its room off the stage. Tables that may give way on the screen are left out, and so are
 * panels that turn out to have nothing to say. */
static struct rect cut_panels(struct mode *mode, struct rect *stage) {
    if (mode->type->add_panels && mode->figures.second.type) {
        struct rect strip = rect_cut_bottom(stage, STAGE_STRIP_ROWS);
        rect_cut_top(&strip, mode->panel_rows == PANELS_IN_A_STRIP ? 1 : 0);
        return strip;
    }
    struct scene trial = {.is_picture = true};
    struct panels panels;
    const struct view view = view_of(on_paper(mode).first, *stage, (struct viewport){0});
    fill_panels(mode, &view, &panels, &trial);
    scene_finish(&trial);
    if (mode->panel_rows <= 0 || panels.cell_count == 0)
        return (struct rect){0};
    const struct rect room = rect_cut_right(stage, STAGE_PANEL_COLUMNS);
    rect_cut_right(stage, STAGE_GAP);
    return room;
}

/* The figure, and the panels that the mode is about. */
static int draw_stage(const struct viewer *viewer, struct scene *scene) {
    struct mode *mode = viewer->mode;
    struct rect stage = {0, 0, STAGE_COLUMNS, STAGE_ROWS};
    const struct rect panels = cut_panels(mode, &stage);
    struct view views[2];
    draw_figures(viewer, stage, views, scene);
    if (!rect_is_empty(panels))
        draw_panels(mode, views, panels, scene);
    return views[0].scale;
}

int player_draw_frame(struct player *player, struct scene *scene) {
    if (!player->viewer.mode->type->count_lines)
        return draw_alone(player->viewer.mode, false, scene);
    begin_picture(scene, STAGE_COLUMNS, STAGE_ROWS);
    return draw_stage(&player->viewer, scene);
}

bool player_shows_one_figure(const struct player *player) {
    const struct mode *mode = player->viewer.mode;
    return !mode->figures.second.type && !mode->type->count_lines;
}

void player_fill_panels(struct player *player, bool as_code, struct panels *panels,
                        struct scene *scene) {
    struct problem *problem = player->document.problem;
    const struct mode_type *type = mode_named(problem->lesson, span_of(CODE_MODE));
    const struct view view = viewer_view(&player->viewer);
    struct mode *code = as_code && type ? mode_new(type, problem, &(struct error){0}) : NULL;
    panels->count = 0;
    if (!as_code || (code && type->enter(code, NULL).kind != REPLY_FAIL))
        fill_panels(as_code ? code : player->viewer.mode, &view, panels, scene);
    mode_free(code);
}

const char *player_title(const struct player *player) {
    const char *title = player->document.problem->title;
    return title ? title : path_name(input_name(player->document.path));
}

struct phrase player_step_name(const struct player *player) {
    const struct mode *mode = player->viewer.mode;
    return mode->type->counts_steps ? phrase_of("step %u", mode->position)
                                    : phrase_of("tick %u", viewer_tick(&player->viewer));
}

/* A band of a slide, measured in its rows. */
struct band {
    double top, row_height;
    int rows, columns;
};

static void draw_band(struct band band, struct style style, const char *text, struct scene *scene) {
    scene->placement = (struct placement){{SLIDE_MARGIN, band.top}, band.row_height};
    scene_prose(scene, (struct rect){0, 0, (int)(band.columns / band.row_height), band.rows}, style,
                text);
}

static void draw_counter(struct player *player, struct scene *scene) {
    static const struct placement corner = {{SLIDE_MARGIN, 1.2}, 0.75};
    scene->placement = corner;
    scene_print_right(scene, &(struct rect){0, 0, (int)(STAGE_COLUMNS / corner.size), 1},
                      style_of(ROLE_FAINT), "%s", player_step_name(player).text);
}

int player_draw_slide(struct player *player, struct scene *scene) {
    static const struct band title = {0.6, 1.9, 1, STAGE_COLUMNS - COUNTER_COLUMNS};
    static const struct band question = {2.5, 1.2, 1, STAGE_COLUMNS};
    static const struct band sentence = {23.8, 1.3, 2, STAGE_COLUMNS};
    const double stage_top = 4.3;
    struct problem *problem = player->document.problem;
    char *notes = problem->notes;
    begin_picture(scene, PICTURE_COLUMNS, PICTURE_ROWS);
    scene->is_slide = true;
    scene_fill(scene, scene->area, style_of(ROLE_PLAIN));
    draw_band(title, style_bold(ROLE_PLAIN), player_title(player), scene);
    draw_counter(player, scene);
    draw_band(question, style_of(ROLE_ACCENT), phrase_of("%s", notes ? notes : "").text, scene);

    problem->notes = NULL; /* or a panel or the sentence would repeat them */
    scene->placement = (struct placement){{SLIDE_MARGIN, stage_top}, 1};
    const int scale = draw_stage(&player->viewer, scene);
    draw_band(sentence, style_of(ROLE_PLAIN), player_sentence(player).text, scene);
    problem->notes = notes;
    return scale;
}
