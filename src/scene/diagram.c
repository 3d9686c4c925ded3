/* A figure that is drawn in characters, and pans within its pane. */
#include "towerviz/scene/diagram.h"

#include "towerviz/base/text.h"

#include <math.h>
#include <stdlib.h>

enum {
    PAPER_COLUMNS = 78, /* as on a projector */
    PAPER_ROWS = 19,
    HALVES = 2, /* a drawing grows by half its first size at a time */
    MOST_HALVES = 8,
    PANS_ACROSS_PANE = 4,
    SIDE_WIDTH = 27,
    SIDE_MOST_WIDTH = 40,
    SIDE_GAP = 2,
    FINGER_COLUMNS = 1,
};

static void lay_out(struct view *view) {
    view->area = view->pane;
    view->width = view->pane.width;
    const int margins = 3; /* and a key */
    const int room =
        max_int(view->pane.width - margins, 0) * max_int(view->pane.height - margins, 0);
    view->legibility = room >= view->figure.least_room ? LARGE_CELLS : PIXELS;
}

static struct rect size_on_paper(struct figure figure, int rows_a_cell, int most_pixels) {
    (void)figure, (void)rows_a_cell, (void)most_pixels;
    return (struct rect){0, 0, PAPER_COLUMNS, PAPER_ROWS};
}

static struct phrase describe(const struct view *view) {
    return view->viewport.zoom ? phrase_of("zoom %+d  ", view->viewport.zoom) : (struct phrase){0};
}

/* A diagram's viewport counts steps from where it would look by itself. */
static struct viewport zoomed(const struct view *view, int step, const struct point *anchor) {
    (void)anchor;
    struct viewport viewport = view->viewport;
    viewport.zoom += step;
    return viewport;
}

static struct viewport panned(const struct view *view, struct point distance) {
    struct viewport viewport = view->viewport;
    viewport.centre.x += distance.x / max_int(view->area.width / PANS_ACROSS_PANE, 1);
    viewport.centre.y += distance.y / max_int(view->area.height / PANS_ACROSS_PANE, 1);
    return viewport;
}

static struct viewport showing(const struct view *view, uint32_t id) {
    (void)id; /* only a node that is in sight can be selected */
    return view->viewport;
}

/* Empty unless the item is a node that can be selected. */
static struct rect area_of_node(const struct item *item) {
    return item->kind == ITEM_NODE && item->node.id != NO_ID
               ? placed_rect(item->placement, item->area)
               : (struct rect){0};
}

/* How far the middle of a place on the screen lies outside a node, in columns. */
static double distance_to(const struct item *item, struct point screen) {
    const struct placement placed = item->placement;
    const struct rect area = item->area;
    const double x =
        fabs(screen.x + 0.5 - placed.origin.x - placed.size * (area.x + area.width / 2.0));
    const double y =
        fabs(screen.y + 0.5 - placed.origin.y - placed.size * (area.y + area.height / 2.0));
    return fmax(x - placed.size * area.width / 2, 2 * y - placed.size * area.height);
}

/* In a window a node need not lie on whole columns and rows, and a finger may miss it a little. */
static uint32_t id_at(const struct view *view, const struct scene *drawn, struct point screen) {
    double least = drawn->is_in_window ? FINGER_COLUMNS : 0;
    uint32_t id = NO_ID;
    (void)view;
    for (const struct item *item = drawn->items; item && item < drawn->items + drawn->count;
         item++) {
        if (item->kind != ITEM_NODE || item->node.id == NO_ID)
            continue;
        const double distance = drawn->is_in_window ? distance_to(item, screen)
                                                    : !rect_contains(area_of_node(item), screen);
        id = distance <= least ? item->node.id : id;
        least = fmin(least, distance);
    }
    return id;
}

/* That node if it is drawn, and otherwise the first. Null if there is none. */
static const struct item *find_node(const struct scene *drawn, uint32_t id) {
    const struct item *found = NULL;
    for (size_t i = 0; i < drawn->count; i++) {
        const struct item *item = &drawn->items[i];
        if (!rect_is_empty(area_of_node(item)) && (!found || item->node.id == id))
            found = item;
    }
    return found;
}

static uint32_t id_in_sight(const struct view *view, const struct scene *drawn, uint32_t id) {
    (void)view;
    const struct item *found = find_node(drawn, id);
    return found ? found->node.id : id;
}

/* The nearest node on that side, where straying from the straight line counts double. */
static uint32_t id_towards(const struct view *view, const struct scene *drawn, uint32_t id,
                           enum direction direction) {
    const struct item *start = find_node(drawn, id);
    if (!start || start->node.id != id)
        return id_in_sight(view, drawn, id);
    const struct rect from = area_of_node(start);
    const struct point way = neighbour_of((struct point){0, 0}, direction);
    int least = INT32_MAX;
    for (const struct item *item = drawn->items; item && item < drawn->items + drawn->count;
         item++) {
        const struct rect to = area_of_node(item);
        const struct point offset = {to.x - from.x, 2 * (to.y - from.y)};
        const int ahead = offset.x * way.x + offset.y * way.y;
        const int distance = ahead + 2 * abs(offset.x * way.y + offset.y * way.x);
        if (!rect_is_empty(to) && ahead > 0 && distance < least) {
            least = distance;
            id = item->node.id;
        }
    }
    return id;
}

const struct figure_type diagram_figure = {
    .lay_out = lay_out,
    .size_on_paper = size_on_paper,
    .describe = describe,
    .zoomed = zoomed,
    .panned = panned,
    .showing = showing,
    .follows_action = true,
    .id_at = id_at,
    .id_towards = id_towards,
    .id_in_sight = id_in_sight,
};

struct rect diagram_begin(struct view *view, struct rect area, struct point needed,
                          struct scene *scene) {
    const int fitting = min_int(HALVES * area.width / max_int(needed.x, 1),
                                HALVES * area.height / max_int(needed.y, 1));
    const int usual = clamp_int(fitting, HALVES, MOST_HALVES);
    const int halves = clamp_int(usual + view->viewport.zoom, HALVES, MOST_HALVES);
    /* Nobody can pan a still picture, so it shrinks until all is in it. */
    const double least_size = 0.2;
    const double whole = fmin(area.width / (needed.x + 1.0), area.height / (needed.y + 1.0));
    const double size =
        scene_is_still(scene) && whole < 1 ? fmax(whole, least_size) : (double)halves / HALVES;
    const struct placement outside = view->outside = scene->placement;
    view->viewport.zoom = halves - usual;
    scene->placement = (struct placement){
        {outside.origin.x + outside.size * area.x, outside.origin.y + outside.size * area.y},
        outside.size * size};
    scene_begin_lines(scene);
    return (struct rect){0, 0, (int)(area.width / size), (int)(area.height / size)};
}

void diagram_end(const struct view *view, struct scene *scene) {
    scene->placement = view->outside;
}

int diagram_window(int followed, int *shift, int step, int last) {
    step = max_int(step, 1);
    last = max_int(last, 0);
    followed = clamp_int(followed, 0, last);
    *shift = clamp_int(*shift, -divide_up(followed, step), divide_up(last - followed, step));
    return clamp_int(followed + *shift * step, 0, last);
}

int *diagram_shift_down(struct view *view) {
    view->viewport.centre.y += view->viewport.page;
    view->viewport.page = 0;
    return &view->viewport.centre.y;
}

struct rect diagram_cut_side(struct rect *pane, int least, const struct scene *scene) {
    const int spare = pane->width - least - SIDE_GAP;
    if (spare < SIDE_WIDTH || scene->is_bare)
        return (struct rect){0};
    const struct rect side = rect_cut_right(
        pane, clamp_int(min_int(spare, pane->width / 3), SIDE_WIDTH, SIDE_MOST_WIDTH));
    rect_cut_right(pane, SIDE_GAP);
    return side;
}

void diagram_draw_notes(const char *notes, struct rect *side, struct scene *scene) {
    if (!notes || rect_is_empty(*side))
        return;
    struct rect area = rect_cut_bottom(
        side, min_int(text_count_lines(span_of(notes), side->width), side->height / 3));
    rect_cut_bottom(side, 1);
    scene_paragraph(scene, &area, style_of(ROLE_ACCENT), notes);
}

void diagram_put(struct scene *scene, struct rect pane, struct point at, struct style style,
                 const char *text) {
    struct rect line = {at.x, at.y, pane.x + pane.width - at.x, 1};
    if (rect_contains(pane, at))
        scene_text(scene, &line, style, span_of(text));
}

int diagram_node(struct scene *scene, struct rect pane, struct point at, struct node node) {
    const struct span label = span_of(node.tile.label);
    const int width = min_int(text_width(label) + 2, pane.x + pane.width - at.x);
    node.tile.label = scene_keep(scene, label);
    if (rect_contains(pane, at))
        scene_node(scene, (struct rect){at.x, at.y, width, 1}, node);
    return width;
}

void diagram_key(struct scene *scene, struct rect *line, struct style style, const char *sample,
                 const char *meaning) {
    if (scene->is_bare ||
        text_width(span_of(sample)) + 1 + text_width(span_of(meaning)) > line->width)
        return;
    const bool is_fresh = span_starts_with(span_of(sample), span_of("‹"));
    if (scene->is_picture && style.role >= ROLE_TERRITORY && text_width(span_of(sample)) == 3)
        scene_node(scene, rect_cut_left(line, 3),
                   (struct node){{style, is_fresh ? BADGE_FRESH : BADGE_NONE, .label = ""},
                                 NO_ID,
                                 .is_round = true});
    else
        scene_text(scene, line, style, span_of(sample));
    scene_print(scene, line, style_of(ROLE_FAINT), " %s", meaning);
    rect_cut_left(line, 2);
}

struct style diagram_style(enum role role, size_t number) {
    return (struct style){role,
                          {(uint8_t)(number % HUES_RICH), (uint8_t)(number % HUES_BASIC)},
                          role == ROLE_FRONTIER};
}
