/* Draws the search's layers as columns, with the edges between them. */
#include "graphs.h"

#include "towerviz/base/text.h"

#include <string.h>

enum {
    EXCERPT_MOST_ROWS = 100
};

struct leaf {
    uint32_t place, layer;
    uint32_t repeat; /* if not NO_NODE, the leaf is the edge from `place` to this node */
};

/* The part of the tree that is drawn. Each row ends in one leaf, and a node stands on the row of
 * its first child. An edge to a node already seen is a leaf too, so no two edges cross. */
struct excerpt {
    uint32_t first_layer, last_layer;
    int room, count; /* rows */
    struct leaf leaves[EXCERPT_MOST_ROWS];
    bool is_partial; /* only some branches of one layer are in it */
};

struct phrase graph_label(const struct graph_problem *problem, uint32_t place) {
    const char *name = bfs_name(&problem->bfs, place);
    return problem->units.values
               ? phrase_of("%s %s", amount_brief(problem->units.values[place]).text, name)
               : phrase_of("%s", name);
}

static uint32_t child_count(const struct bfs *bfs, uint32_t place) {
    return bfs->queue[place + 1].queued - bfs->queue[place].queued;
}

static uint32_t repeat_count(const struct bfs *bfs, uint32_t place) {
    return bfs->queue[place + 1].repeats - bfs->queue[place].repeats;
}

uint32_t tree_rows_of(const struct bfs *bfs, uint32_t place) {
    return (uint32_t)max_size(1, child_count(bfs, place) + repeat_count(bfs, place));
}

static bool add(struct excerpt *excerpt, struct leaf leaf) {
    if (excerpt->count == excerpt->room)
        return false;
    excerpt->leaves[excerpt->count++] = leaf;
    return true;
}

static bool add_repeats(struct excerpt *excerpt, const struct bfs *bfs, struct leaf leaf,
                        uint32_t skipped) {
    const struct graph *graph = bfs->graph;
    const uint32_t node = bfs->queue[leaf.place].node;
    uint32_t left = repeat_count(bfs, leaf.place);
    for (uint32_t i = graph->first_arc[node]; left > 0; i++) {
        if (!bfs_is_repeat(bfs, leaf.place, graph->arcs[i]))
            continue;
        left--;
        leaf.repeat = graph->arcs[i].to;
        if (skipped > 0)
            skipped--;
        else if (!add(excerpt, leaf))
            return false;
    }
    return true;
}

/* Walks the tree depth first, down to `deepest`, with the repeats of the places that `repeating`
 * took out. False if that needs too many rows. */
static bool try_whole(struct excerpt *excerpt, const struct bfs *bfs, uint32_t deepest,
                      struct step repeating) {
    struct leaf at = {bfs->layer_start[excerpt->first_layer], excerpt->first_layer, NO_NODE};
    bool is_new = true; /* as opposed to come back to from its last child */
    excerpt->count = 0;
    while (at.layer > excerpt->first_layer || at.place < bfs->layer_start[at.layer + 1]) {
        const struct visit *visit = &bfs->queue[at.place];
        const bool goes_on = at.layer < deepest;
        if (is_new && goes_on && child_count(bfs, at.place) > 0) {
            at = (struct leaf){visit->queued, at.layer + 1, NO_NODE};
            continue;
        }
        const bool repeats = goes_on && at.place >= repeating.from && at.place < repeating.to &&
                             repeat_count(bfs, at.place) > 0;
        if (repeats ? !add_repeats(excerpt, bfs, at, 0) : is_new && !add(excerpt, at))
            return false;
        is_new =
            at.layer == excerpt->first_layer || at.place + 1 < bfs->queue[visit->parent + 1].queued;
        at = is_new ? (struct leaf){at.place + 1, at.layer, NO_NODE}
                    : (struct leaf){visit->parent, at.layer - 1, NO_NODE};
    }
    return true;
}

/* Which of the finder's rows has the goal. */
static uint32_t goal_row(const struct bfs *bfs) {
    const struct visit *finder = &bfs->queue[bfs->finder];
    if (bfs->places[bfs->goal] >= finder->queued)
        return bfs->places[bfs->goal] - finder->queued;
    uint32_t row = child_count(bfs, bfs->finder);
    for (const struct arc *arc = &bfs->graph->arcs[bfs->graph->first_arc[finder->node]];
         arc->to != bfs->goal; arc++)
        row += bfs_is_repeat(bfs, bfs->finder, *arc);
    return row;
}

/* The row that should be in sight. In a crowd of dead ends, that is the first with something new.
 */
static uint32_t row_of_action(const struct graph_problem *problem, struct step step) {
    const struct bfs *bfs = &problem->bfs;
    if (step_lights_path(bfs, step))
        return problem->rows_before[bfs->finder] + goal_row(bfs);
    const uint32_t first_new = bfs->queue[step.from].queued;
    return problem
        ->rows_before[first_new < bfs->queue[step.to].queued ? bfs->queue[first_new].parent
                                                             : step.from];
}

static void choose_branches(struct excerpt *excerpt, const struct graph_problem *problem,
                            struct step step, uint32_t layer, int *shift) {
    const struct bfs *bfs = &problem->bfs;
    const uint32_t *before = problem->rows_before;
    const uint32_t end = bfs->layer_start[layer + 1];
    const uint32_t top = before[bfs->layer_start[layer]];
    const int followed =
        layer + 1 == step.tick ? (int)(row_of_action(problem, step) - top) - excerpt->room / 3 : 0;
    const uint32_t row = top + (uint32_t)diagram_window(followed, shift, excerpt->room - 1,
                                                        (int)(before[end] - top) - excerpt->room);
    uint32_t place = (uint32_t)count_up_to(before, end, row) - 1;
    for (uint32_t skipped = row - before[place]; place < end && excerpt->count < excerpt->room;
         place++, skipped = 0) {
        const uint32_t children = child_count(bfs, place);
        const struct leaf own = {place, layer, NO_NODE};
        for (uint32_t i = skipped;
             i < children &&
             add(excerpt, (struct leaf){bfs->queue[place].queued + i, layer + 1, NO_NODE});)
            i++;
        add_repeats(excerpt, bfs, own, skipped - (uint32_t)min_size(skipped, children));
        if (children + repeat_count(bfs, place) == 0)
            add(excerpt, own);
    }
}

static void choose_nodes(struct excerpt *excerpt, const struct bfs *bfs, uint32_t layer,
                         int *shift) {
    const uint32_t start = bfs->layer_start[layer];
    const uint32_t end = bfs->layer_start[layer + 1];
    uint32_t place = start + (uint32_t)diagram_window(0, shift, excerpt->room - 1,
                                                      (int)(end - start) - excerpt->room);
    while (place < end && add(excerpt, (struct leaf){place, layer, NO_NODE}))
        place++;
}

/* Best is room for all that is still to come, since then nothing moves from tick to tick. */
static void excerpt_choose(struct excerpt *excerpt, const struct graph_problem *problem,
                           struct step step, int *shift) {
    const struct bfs *bfs = &problem->bfs;
    const uint32_t newest = (uint32_t)min_size(step.tick, excerpt->last_layer);
    excerpt->is_partial =
        !try_whole(excerpt, bfs, excerpt->last_layer, (struct step){0, 0, bfs->taken}) &&
        !try_whole(excerpt, bfs, excerpt->last_layer, step) &&
        !try_whole(excerpt, bfs, newest, step);
    if (!excerpt->is_partial) {
        *shift = 0;
        return;
    }
    excerpt->count = 0;
    if (newest > excerpt->first_layer)
        choose_branches(excerpt, problem, step, newest - 1, shift);
    else
        choose_nodes(excerpt, bfs, excerpt->first_layer, shift);
}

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
    uint32_t cursor;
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
        width = max_int(width, text_width(span_of(graph_label(problem, place).text)) +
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
    const struct phrase label = graph_label(tree->problem, place);
    struct tile tile = tree_node_tile(bfs, tree->step, place);
    tile.label = label.text;
    tile.outline = bfs->queue[place].node == tree->cursor ? OUTLINE_CURSOR : OUTLINE_NONE;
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

void tree_draw(const struct graph_problem *problem, struct step step, uint32_t cursor,
               struct view *view, struct rect area, struct scene *scene) {
    struct tree tree = {.problem = problem, .step = step, .cursor = cursor, .scene = scene};
    const struct bfs *bfs = &problem->bfs;
    const size_t leaves = problem->rows_before[bfs->queued] - (bfs->queued - bfs->layer_start[1]);
    const struct point needed = {tree_width(problem, bfs->last_tick, area.width),
                                 2 * (int)min_size(leaves, EXCERPT_MOST_ROWS) + 1};
    area = diagram_begin(view, area, needed, scene);
    const struct rect top = rect_cut_top(&area, 1);
    const struct rect bottom = rect_cut_bottom(&area, 1);
    place_columns(&tree, area, &view->viewport.centre.x);
    tree.excerpt.room = min_int(area.height, EXCERPT_MOST_ROWS);
    excerpt_choose(&tree.excerpt, problem, step, diagram_shift_down(view));
    if (step_lights_path(&problem->bfs, step))
        light_path(&tree);
    tree.area = area;
    const int pitch = 2 * tree.excerpt.count - 1 <= area.height ? 2 : 1;
    for (int row = 0; row < tree.excerpt.count; row++)
        draw_row(&tree, tree.excerpt.leaves[row], area.y + row * pitch);
    draw_margins(&tree, top, bottom);
    diagram_end(view, scene);
}
