#include "tree.h"

#include "excerpt.h"
#include "towerviz/base/text.h"

#include <string.h>

enum {
    MOST_COLUMNS = 40,
    LEAST_GAP = 4,
    MOST_GAP = 8,
    BRACKETS = 2,
    MOST_LABEL_WIDTH = 24,
    SAMPLE_SIZE = 32,
};

struct column {
    int x, width;
    uint32_t lit;     /* the place on the lit path, or NO_PLACE */
    uint32_t latest;  /* the place drawn last, whose children come next */
    struct point end; /* of that one's label */
    uint32_t drawn;
};

struct tree {
    const struct graph_problem *problem;
    struct step step;
    struct excerpt excerpt;
    struct column columns[MOST_COLUMNS];
    struct rect area;
    struct scene *scene;
};

struct tile tree_node_tile(const struct bfs *bfs, struct step step, uint32_t place) {
    if (place >= step.to)
        return (struct tile){.style = diagram_style(ROLE_FRONTIER, 0), .badge = BADGE_FRESH};
    struct style style = diagram_style(ROLE_TERRITORY, 2);
    style.bold = place >= step.from;
    return (struct tile){.style = style,
                         .badge = bfs->queue[place].parent == NO_PLACE ? BADGE_SOURCE : BADGE_NONE};
}

static int widest_repeat(const struct bfs *bfs, uint32_t place) {
    const struct graph *graph = bfs->graph;
    const uint32_t first = graph->first_arc[bfs->queue[place].node];
    const size_t end = min_size(graph->first_arc[bfs->queue[place].node + 1], first + SAMPLE_SIZE);
    int width = 0;
    for (uint32_t i = first; i < end; i++)
        if (bfs_is_repeat(bfs, place, graph->arcs[i]))
            width = max_int(width, text_width(span_of(graph_name(graph, graph->arcs[i].to))));
    return width;
}

/* A crowded layer is judged by a sample, and gets room for its count. */
static int layer_width(const struct graph_problem *problem, uint32_t layer) {
    const uint32_t *start = problem->bfs.layer_start;
    const uint32_t size = start[layer + 1] - start[layer];
    int width = max_int(digit_count(layer),
                        size > SAMPLE_SIZE / 4 ? digit_count(size) + (int)strlen("more") : 0);
    for (uint32_t place = start[layer]; place < start[layer + 1]; place += size / SAMPLE_SIZE + 1)
        width = max_int(width, text_width(span_of(graph_problem_label(problem, place).text)) +
                                   (size > SAMPLE_SIZE));
    for (uint32_t place = start[layer > 0 ? layer - 1 : 0]; place < start[layer];
         place += (start[layer] - start[layer - 1]) / SAMPLE_SIZE + 1)
        width = max_int(width, widest_repeat(&problem->bfs, place));
    return min_int(width, MOST_LABEL_WIDTH) + BRACKETS;
}

int tree_width(const struct graph_problem *problem, uint32_t last, int most) {
    int width = -LEAST_GAP;
    for (uint32_t layer = 0; layer <= last && width <= most; layer++)
        width += LEAST_GAP + layer_width(problem, layer);
    return width;
}

/* How many layers fit, going from `layer` in `direction`; at least one. */
static uint32_t count_fitting(const struct graph_problem *problem, uint32_t layer, int direction,
                              int width) {
    const uint32_t available = direction > 0 ? problem->bfs.last_tick + 1 - layer : layer + 1;
    uint32_t count = 0;
    for (width += LEAST_GAP; count < available && count < MOST_COLUMNS; count++) {
        width -= LEAST_GAP + layer_width(problem, direction > 0 ? layer + count : layer - count);
        if (width < 0)
            break;
    }
    return (uint32_t)max_size(count, 1);
}

static void place_columns(struct tree *tree, struct rect area, int *shift) {
    struct excerpt *excerpt = &tree->excerpt;
    const int least_last = (int)count_fitting(tree->problem, 0, 1, area.width) - 1;
    const int beyond = (int)tree->step.tick - least_last;
    excerpt->last_layer = (uint32_t)(least_last + diagram_window(beyond, shift, 1, beyond));
    const int count = (int)count_fitting(tree->problem, excerpt->last_layer, -1, area.width);
    excerpt->first_layer = excerpt->last_layer + 1 - (uint32_t)count;
    int spare = area.width;
    for (int i = 0; i < count; i++) {
        tree->columns[i] =
            (struct column){.width = layer_width(tree->problem, excerpt->first_layer + (uint32_t)i),
                            .lit = NO_PLACE,
                            .latest = NO_PLACE};
        spare -= tree->columns[i].width;
    }
    const int gap = clamp_int(spare / max_int(count - 1, 1), LEAST_GAP, MOST_GAP);
    for (int i = 0, x = area.x; i < count; x += tree->columns[i++].width + gap)
        tree->columns[i].x = x;
}

static struct column *column_of(struct tree *tree, uint32_t layer) {
    return &tree->columns[layer - tree->excerpt.first_layer];
}

static void light_path(struct tree *tree) {
    const struct bfs *bfs = &tree->problem->bfs;
    if (tree->excerpt.last_layer == bfs->last_tick)
        column_of(tree, bfs->last_tick)->lit = bfs->places[bfs->goal];
    uint32_t place = bfs->finder;
    for (uint32_t layer = bfs->last_tick; layer-- > tree->excerpt.first_layer;
         place = bfs->queue[place].parent)
        if (layer <= tree->excerpt.last_layer)
            column_of(tree, layer)->lit = place;
}

/* From the latest node of the column before. */
static void draw_edge(const struct tree *tree, const struct column *column, int y, enum tone tone,
                      enum tip tip) {
    const struct vector from = middle_of(column[-1].end);
    const struct vector fork = middle_of((struct point){column->x - LEAST_GAP + 1, y});
    const double touching = 0.01;
    const struct vector points[] = {from, {fork.x, from.y}, fork, {column->x - touching, fork.y}};
    scene_line(tree->scene, tree->area, (struct line){points, COUNT_OF(points), tone, tip});
}

/* Returns where it ends. */
static struct point draw_label(const struct tree *tree, const struct column *column, int y,
                               struct node node) {
    const struct span whole = span_of(node.tile.label);
    const bool fits = text_width(whole) <= column->width - BRACKETS;
    const struct phrase cut =
        phrase_of("%.*s…", SPAN_ARGUMENTS(text_fit(whole, column->width - BRACKETS - 1)));
    node.tile.label = fits ? node.tile.label : cut.text;
    const struct point at = {column->x, y};
    return (struct point){at.x + diagram_node(tree->scene, tree->area, at, node) - 1, y};
}

static void draw_node(struct tree *tree, uint32_t layer, uint32_t place, int y) {
    const struct bfs *bfs = &tree->problem->bfs;
    struct column *column = column_of(tree, layer);
    const struct phrase label = graph_problem_label(tree->problem, place);
    struct tile tile = tree_node_tile(bfs, tree->step, place);
    tile.label = label.text;
    if (place == column->lit)
        tile.style = style_bold(ROLE_TIE);
    column->latest = place;
    column->drawn++;
    column->end = draw_label(tree, column, y, (struct node){tile, bfs->queue[place].node});
    const bool is_lit = step_lights_path(bfs, tree->step)
                            ? place == column->lit
                            : bfs->queue[place].parent >= tree->step.from;
    if (layer > tree->excerpt.first_layer)
        draw_edge(tree, column, y, is_lit ? TONE_LIT : TONE_PLAIN, TIP_ARROW);
}

static void draw_repeat(struct tree *tree, struct leaf leaf, int y) {
    const struct bfs *bfs = &tree->problem->bfs;
    const struct column *column = column_of(tree, leaf.layer + 1);
    const bool is_goal = leaf.repeat == bfs->goal && step_lights_path(bfs, tree->step);
    struct tile tile = {.style = style_of(leaf.place >= tree->step.from ? ROLE_PLAIN : ROLE_FAINT)};
    if (is_goal)
        tile = (struct tile){.style = style_bold(ROLE_TIE), .badge = BADGE_SOURCE};
    tile.label = graph_name(bfs->graph, leaf.repeat);
    draw_label(tree, column, y, (struct node){tile, NO_ID});
    draw_edge(tree, column, y, is_goal ? TONE_LIT : TONE_FAINT, is_goal ? TIP_ARROW : TIP_CROSS);
}

/* The leaf, and those of its ancestors that no row above has drawn. */
static void draw_row(struct tree *tree, struct leaf leaf, int y) {
    const struct bfs *bfs = &tree->problem->bfs;
    const uint32_t first = tree->excerpt.first_layer;
    const int count = (int)(leaf.layer - first) + 1;
    uint32_t path[MOST_COLUMNS];
    for (uint32_t i = (uint32_t)count, place = leaf.place; i-- > 0;
         place = bfs->queue[place].parent)
        path[i] = place;
    for (int i = 0; i < count; i++)
        if (path[i] != tree->columns[i].latest && path[i] < bfs->queue[tree->step.to].queued)
            draw_node(tree, first + (uint32_t)i, path[i], y);
    if (leaf.repeat != NO_NODE && leaf.place < tree->step.to)
        draw_repeat(tree, leaf, y);
}

/* Above each column its distance, and below it how many of its nodes are not drawn. */
static void draw_margins(struct tree *tree, struct rect top, struct rect bottom) {
    const struct bfs *bfs = &tree->problem->bfs;
    const size_t reached = bfs->queue[tree->step.to].queued;
    for (uint32_t layer = tree->excerpt.first_layer;
         layer <= tree->excerpt.last_layer && layer <= tree->step.tick; layer++) {
        const struct column *column = column_of(tree, layer);
        const size_t size =
            min_size(bfs->layer_start[layer + 1], reached) - bfs->layer_start[layer];
        const bool hides_earlier = layer == tree->excerpt.first_layer && layer > 0;
        if (size > 0 || column->lit != NO_PLACE)
            diagram_put(tree->scene, top, (struct point){column->x, top.y}, style_bold(ROLE_FAINT),
                        phrase_of("%s%u", hides_earlier ? "…" : " ", layer).text);
        if (size > column->drawn)
            diagram_put(tree->scene, bottom, (struct point){column->x, bottom.y},
                        style_of(ROLE_ACCENT),
                        phrase_of("+%zu%s", size - column->drawn,
                                  column->width > (int)strlen("more") ? " more" : "")
                            .text);
    }
}

void tree_draw(const struct graph_problem *problem, struct step step, const struct view *view,
               struct rect area, struct scene *scene) {
    struct tree tree = {.problem = problem, .step = step, .scene = scene};
    const struct rect top = rect_cut_top(&area, 1);
    const struct rect bottom = rect_cut_bottom(&area, 1);
    place_columns(&tree, area, &view->shift->across);
    tree.excerpt.room = min_int(area.height, EXCERPT_MOST_ROWS);
    excerpt_choose(&tree.excerpt, problem, step, diagram_shift_down(view));
    if (step_lights_path(&problem->bfs, step))
        light_path(&tree);
    tree.area = area;
    scene_begin_lines(scene);
    const int pitch = 2 * tree.excerpt.count - 1 <= area.height ? 2 : 1;
    for (int row = 0; row < tree.excerpt.count; row++)
        draw_row(&tree, tree.excerpt.leaves[row], area.y + row * pitch);
    draw_margins(&tree, top, bottom);
}
