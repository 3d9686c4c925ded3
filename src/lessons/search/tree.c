/* Draws the search as a tree: its layers as columns, with the edges between them. Each row ends in
 * one leaf, and a node stands on the row of its first child. An edge to a node that was seen
 * already is a leaf too, so no two edges cross. */
#include "graph.h"

#include "towerviz/base/text.h"
#include "towerviz/referee/referee.h"
#include "towerviz/trace/tree.h"

#include <string.h>

enum {
    MOST_ROWS = 100,
    MOST_STILL_ROWS = 60,
    MOST_COLUMNS = 40,
    LEAST_GAP = 4,
    MOST_GAP = 8,
    BRACKETS = 2,
    MOST_LABEL_WIDTH = 24,
    SAMPLE_SIZE = 32,
};

#define NO_SKIP UINT32_MAX

struct leaf {
    uint32_t slot, layer;
    uint32_t skip; /* if not NO_SKIP, the leaf is this skip of the slot's */
};

struct layer_column {
    int x, width;
    uint32_t latest;  /* the slot drawn last, whose children come next */
    struct point end; /* of that one's label */
    uint32_t drawn;
};

/* The part of the tree that there is room for. */
struct part {
    struct frame frame;
    const struct tree *tree;
    const struct trace *trace;
    uint32_t current; /* the slot of the node in hand, or NO_SLOT */
    uint32_t newest;  /* the layer that the step pushes into */
    uint32_t until;   /* arrivals from this time on get no room */
    uint32_t deepest; /* the last layer that has any before it */
    uint32_t first_layer, last_layer;
    int room, count;             /* leaves */
    const struct puzzle *puzzle; /* null unless nodes are pictures */
    int move_width;              /* of the longest label on an edge */
    struct leaf leaves[MOST_ROWS];
    struct layer_column columns[MOST_COLUMNS];
    struct rect area;
    struct scene *scene;
};

struct phrase node_label(struct step step, uint32_t node) {
    const struct trace *trace = step.trace;
    const struct phrase name = space_name(trace->space, node);
    return trace->space->carried
               ? phrase_of("%s %s", step_label(step_at_end(trace), node, true).text, name.text)
               : name;
}

static uint32_t child_count(const struct tree *tree, uint32_t slot) {
    return tree->slots[slot + 1].first_child - tree->slots[slot].first_child;
}

static uint32_t skip_count(const struct tree *tree, uint32_t slot) {
    return tree->slots[slot + 1].first_skip - tree->slots[slot].first_skip;
}

static uint32_t layer_of(const struct tree *tree, uint32_t slot) {
    return (uint32_t)count_up_to(tree->layer_start, tree->last_layer + 1, slot) - 1;
}

static bool add_leaf(struct part *part, struct leaf leaf) {
    if (part->count == part->room)
        return false;
    part->leaves[part->count++] = leaf;
    return true;
}

static bool add_skips(struct part *part, struct leaf leaf, uint32_t passed) {
    const struct branch *branch = &part->tree->slots[leaf.slot];
    for (leaf.skip = branch->first_skip + passed; leaf.skip < branch[1].first_skip; leaf.skip++)
        if (!add_leaf(part, leaf))
            return false;
    return true;
}

static bool gets_room(const struct part *part, uint32_t slot) {
    return part->tree->slots[slot].time < part->until;
}

/* Walks the tree depth first, down to `deepest`, with the skips of the visits that were taken out
 * within `skipping`. False if that needs too many rows. */
static bool try_whole(struct part *part, uint32_t deepest, struct step skipping) {
    const struct tree *tree = part->tree;
    const uint32_t first = part->first_layer;
    struct leaf at = {tree->layer_start[first], first, NO_SKIP};
    bool is_new = true; /* as opposed to come back to from its last child */
    part->count = 0;
    while (at.layer > first || at.slot < tree->layer_start[first + 1]) {
        const struct branch *branch = &tree->slots[at.slot];
        const bool goes_on = at.layer < deepest;
        if (is_new && goes_on && child_count(tree, at.slot) > 0 &&
            gets_room(part, branch->first_child)) {
            at = (struct leaf){branch->first_child, at.layer + 1, NO_SKIP};
            continue;
        }
        const bool skips = goes_on && skip_count(tree, at.slot) > 0 &&
                           tree->skips[branch->first_skip] < skipping.to &&
                           tree->skips[branch[1].first_skip - 1] >= skipping.from;
        if (skips ? !add_skips(part, at, 0) : is_new && !add_leaf(part, at))
            return false;
        is_new = at.layer == first || (at.slot + 1 < tree->slots[branch->parent + 1].first_child &&
                                       gets_room(part, at.slot + 1));
        at = is_new ? (struct leaf){at.slot + 1, at.layer, NO_SKIP}
                    : (struct leaf){branch->parent, at.layer - 1, NO_SKIP};
    }
    return true;
}

/* The row that should be in sight. In a crowd of dead ends, that is the first with something new.
 */
static uint32_t row_of_action(const struct part *part) {
    const struct step step = part->frame.step;
    const struct tree *tree = part->tree;
    uint32_t slot = part->current;
    struct step rest = step;
    for (struct move move; !step_shows_path(step) && step_take_move(&rest, &move);) {
        if (move.kind == MOVE_PUSH && move.from != NO_NODE) {
            slot = tree->slots[tree_slot_at(tree, move.time)].parent;
            break;
        }
    }
    const struct branch *branch = &tree->slots[slot == NO_SLOT ? part->current : slot];
    const uint32_t goal =
        step.trace->path.count > 0 ? step.trace->path.nodes[step.trace->path.count - 1] : NO_NODE;
    for (uint32_t child = branch->first_child;
         step_shows_path(step) && child < branch[1].first_child; child++)
        if (step.trace->events[tree->slots[child].time].node == goal)
            return branch->first_row + child - branch->first_child;
    for (uint32_t skip = branch->first_skip; step_shows_path(step) && skip < branch[1].first_skip;
         skip++)
        if (step.trace->events[tree->skips[skip]].other == goal)
            return branch[1].first_row - (branch[1].first_skip - skip);
    return branch->first_row;
}

static uint32_t slot_with_row(const struct tree *tree, uint32_t low, uint32_t high, uint32_t row) {
    while (low + 1 < high) {
        const uint32_t middle = low + (high - low) / 2;
        *(tree->slots[middle].first_row <= row ? &low : &high) = middle;
    }
    return low;
}

static void choose_branches(struct part *part, uint32_t layer, int *shift) {
    const struct tree *tree = part->tree;
    const uint32_t start = tree->layer_start[layer];
    const uint32_t end = tree->layer_start[layer + 1];
    const uint32_t top = tree->slots[start].first_row;
    const int followed =
        layer + 1 == part->newest ? (int)(row_of_action(part) - top) - part->room / 3 : 0;
    const uint32_t row =
        top + (uint32_t)diagram_window(followed, shift, part->room - 1,
                                       (int)(tree->slots[end].first_row - top) - part->room);
    uint32_t slot = slot_with_row(tree, start, end, row);
    for (uint32_t passed = row - tree->slots[slot].first_row;
         slot < end && part->count < part->room; slot++, passed = 0) {
        const uint32_t children = child_count(tree, slot);
        const struct leaf own = {slot, layer, NO_SKIP};
        for (uint32_t i = passed;
             i < children &&
             add_leaf(part, (struct leaf){tree->slots[slot].first_child + i, layer + 1, NO_SKIP});)
            i++;
        add_skips(part, own, passed - (uint32_t)min_size(passed, children));
        if (children + skip_count(tree, slot) == 0)
            add_leaf(part, own);
    }
}

static void choose_nodes(struct part *part, uint32_t layer, int *shift) {
    const uint32_t start = part->tree->layer_start[layer];
    const uint32_t end = part->tree->layer_start[layer + 1];
    uint32_t slot =
        start + (uint32_t)diagram_window(0, shift, part->room - 1, (int)(end - start) - part->room);
    while (slot < end && add_leaf(part, (struct leaf){slot, layer, NO_SKIP}))
        slot++;
}

/* Best is room for all that is still to come, since then nothing moves from tick to tick. */
static void choose_leaves(struct part *part, int *shift) {
    const struct step step = part->frame.step;
    const uint32_t newest = (uint32_t)min_size(part->newest, part->last_layer);
    if (try_whole(part, part->last_layer, (struct step){step.trace, 0, UINT32_MAX}) ||
        try_whole(part, part->last_layer, step) || try_whole(part, newest, step)) {
        *shift = 0;
        return;
    }
    part->count = 0;
    if (newest > part->first_layer)
        choose_branches(part, newest - 1, shift);
    else
        choose_nodes(part, part->first_layer, shift);
}

/* Where costs count, each arrival shows its own. */
static struct phrase slot_value(const struct trace *trace, uint32_t slot) {
    const uint32_t time = trace->tree->slots[slot].time;
    return trace->algorithm->counts_costs
               ? step_label((struct step){trace, time, time + 1}, trace->events[time].node, true)
               : (struct phrase){0};
}

static struct phrase slot_label(const struct trace *trace, uint32_t slot) {
    const struct phrase value = slot_value(trace, slot);
    struct phrase label =
        node_label(step_at_end(trace), trace->events[trace->tree->slots[slot].time].node);
    if (value.length > 0)
        phrase_add(&label, " %s", value.text);
    return label;
}

static const char *skipped_name(const struct trace *trace, uint32_t skip) {
    return graph_name(graph_of_space(trace->space), trace->events[trace->tree->skips[skip]].other);
}

/* A crowded layer is judged by a sample, and gets room for its count. */
static int names_width(const struct trace *trace, uint32_t layer) {
    const struct tree *tree = trace->tree;
    const uint32_t *start = tree->layer_start;
    const uint32_t size = start[layer + 1] - start[layer];
    int width = max_int(digit_count(layer),
                        size > SAMPLE_SIZE / 4 ? digit_count(size) + (int)strlen("more") : 0);
    for (uint32_t slot = start[layer]; slot < start[layer + 1]; slot += size / SAMPLE_SIZE + 1)
        width = max_int(width,
                        text_width(span_of(slot_label(trace, slot).text)) + (size > SAMPLE_SIZE));
    const uint32_t first = tree->slots[start[layer > 0 ? layer - 1 : 0]].first_skip;
    const uint32_t end = tree->slots[start[layer]].first_skip;
    for (uint32_t skip = first; skip < end; skip += (end - first) / (4 * SAMPLE_SIZE) + 1)
        width = max_int(width, text_width(span_of(skipped_name(trace, skip))));
    return min_int(width, MOST_LABEL_WIDTH) + BRACKETS;
}

/* With the labels on the edges that lead to it. */
static int layer_width(const struct part *part, uint32_t layer) {
    return (layer > 0 ? part->move_width : 0) +
           (part->puzzle ? state_size(part->puzzle).x : names_width(part->trace, layer));
}

/* The columns that the whole tree takes, or more than `most` if it takes more. */
static int tree_width(const struct part *part, int most) {
    int width = -LEAST_GAP;
    for (uint32_t layer = 0; layer <= part->deepest && width <= most; layer++)
        width += LEAST_GAP + layer_width(part, layer);
    return width;
}

/* How many layers fit, going from `layer` in `direction`; at least one. */
static uint32_t count_fitting(const struct part *part, uint32_t layer, int direction, int width) {
    const uint32_t available = direction > 0 ? part->deepest + 1 - layer : layer + 1;
    uint32_t count = 0;
    for (width += LEAST_GAP; count < available && count < MOST_COLUMNS; count++) {
        width -= LEAST_GAP + layer_width(part, direction > 0 ? layer + count : layer - count);
        if (width < 0)
            break;
    }
    return (uint32_t)max_size(count, 1);
}

static void place_columns(struct part *part, int *shift) {
    const struct rect area = part->area;
    const int least_last = (int)count_fitting(part, 0, 1, area.width) - 1;
    const int beyond = (int)part->newest - least_last;
    part->last_layer =
        (uint32_t)(least_last + diagram_window(beyond, shift, 1, (int)part->deepest - least_last));
    const int count = (int)count_fitting(part, part->last_layer, -1, area.width);
    part->first_layer = part->last_layer + 1 - (uint32_t)count;
    int spare = area.width;
    for (int i = 0; i < count; i++) {
        part->columns[i] = (struct layer_column){
            .width = layer_width(part, part->first_layer + (uint32_t)i), .latest = NO_SLOT};
        spare -= part->columns[i].width;
    }
    const int gap = clamp_int(spare / max_int(count - 1, 1), LEAST_GAP, MOST_GAP);
    for (int i = 0, x = area.x; i < count; x += part->columns[i++].width + gap)
        part->columns[i].x = x;
    for (int i = part->first_layer == 0; i < count; i++) {
        part->columns[i].x += i > 0 ? part->move_width : 0;
        part->columns[i].width -= part->move_width;
    }
}

/* Whether the path has this node so many steps from its start, or in a search from both ends from
 * its end. */
static bool is_on_path(const struct part *part, uint32_t node, uint32_t layer) {
    const struct trace *trace = part->trace;
    if (!step_shows_path(part->frame.step))
        return false;
    for (uint32_t i = 0; trace->is_cycle && i < trace->path.count; i++)
        if (trace->path.nodes[i] == node)
            return true;
    return layer < trace->path.count &&
           (trace->path.nodes[layer] == node ||
            (trace->algorithm->other_way == BACKWARDS &&
             trace->path.nodes[trace->path.count - 1 - layer] == node));
}

/* From the latest node of the column before. */
static void draw_edge(const struct part *part, const struct layer_column *column, int y,
                      enum tone tone, enum tip tip) {
    const struct vector from = middle_of(column[-1].end);
    const struct vector fork =
        middle_of((struct point){column->x - part->move_width - LEAST_GAP + 1, y});
    const double touching = 0.01;
    const struct vector points[] = {from, {fork.x, from.y}, fork, {column->x - touching, fork.y}};
    scene_line(part->scene, part->area, (struct line){points, COUNT_OF(points), tone, .tip = tip});
}

/* Returns where it ends. */
static struct point draw_label(const struct part *part, const struct layer_column *column, int y,
                               struct node node) {
    const struct span whole = span_of(node.tile.label);
    const bool fits = text_width(whole) <= column->width - BRACKETS;
    const struct phrase cut =
        phrase_of("%.*s…", SPAN_ARGUMENTS(text_fit(whole, column->width - BRACKETS - 1)));
    node.tile.label = fits ? node.tile.label : cut.text;
    const struct point at = {column->x, y};
    return (struct point){at.x + diagram_node(part->scene, part->area, at, node) - 1, y};
}

/* The picture has its middle on that row, and any value under its edge. */
static struct point draw_picture(const struct part *part, uint32_t slot, struct point at,
                                 struct node look) {
    const uint32_t node = part->trace->events[part->tree->slots[slot].time].node;
    const struct point size = state_size(part->puzzle);
    look.tile.label = scene_keep(part->scene, span_of(space_name(part->trace->space, node).text));
    draw_state(part->puzzle, node, look, (struct point){at.x, at.y - size.y / 2}, part->scene);
    const struct phrase value = slot_value(part->trace, slot);
    const int left = at.x - (int)value.length - 1;
    const int right = at.x + size.x + (part->deepest == 0); /* or else edges need that room */
    diagram_put(part->scene, part->area,
                (struct point){left < part->area.x ? right : left, at.y + 1},
                style_bold(ROLE_PLAIN), value.text);
    return (struct point){at.x + size.x - 1, at.y};
}

static void draw_move(const struct part *part, uint32_t slot, struct point node_at,
                      enum tone tone) {
    const struct branch *slots = part->tree->slots;
    const char *move =
        space_move(part->trace->space, part->trace->events[slots[slots[slot].parent].time].node,
                   part->trace->events[slots[slot].time].node);
    /* Beside a picture there is room above the edge. */
    const struct rect room = part->puzzle ? (struct rect){node_at.x - part->move_width - 2,
                                                          node_at.y - 1, part->move_width + 1, 1}
                                          : (struct rect){node_at.x - part->move_width - 1,
                                                          node_at.y, part->move_width - 1, 1};
    const struct rect box = rect_centred(room, text_width(span_of(move)), 1);
    scene_fill(part->scene, box, style_of(ROLE_PLAIN));
    diagram_put(part->scene, room, (struct point){box.x, box.y}, tone_style(tone), move);
}

static void draw_node(struct part *part, uint32_t layer, uint32_t slot, int y) {
    const struct frame frame = part->frame;
    const uint32_t time = part->tree->slots[slot].time;
    const uint32_t node = part->trace->events[time].node;
    struct node_state state = step_node(frame.step, node);
    state.standing = step_arrival(frame.step, time);
    const bool is_replaced = state.standing == REPLACED;
    const bool is_lit = !is_replaced && is_on_path(part, node, layer);
    const struct phrase label = slot_label(frame.step.trace, slot);
    struct layer_column *column = &part->columns[layer - part->first_layer];
    struct tile tile =
        is_replaced ? (struct tile){.style = style_of(ROLE_FAINT)} : node_tile(frame.step, &state);
    tile.label = label.text;
    tile.style = is_lit ? style_bold(ROLE_TIE) : tile.style;
    if (!is_replaced)
        frame_overlay(frame, node, &tile);
    column->latest = slot;
    column->drawn++;
    const struct node look = {tile, .id = is_replaced ? NO_ID : node};
    column->end = part->puzzle ? draw_picture(part, slot, (struct point){column->x, y}, look)
                               : draw_label(part, column, y, look);
    const bool is_new = time >= frame.step.from;
    /* A picture may be so small that only a heavy line shows the path. */
    const enum tone tone = is_lit && scene_is_still(part->scene)             ? TONE_PATH
                           : (step_shows_path(frame.step) ? is_lit : is_new) ? TONE_LIT
                                                                             : TONE_PLAIN;
    if (layer > part->first_layer)
        draw_edge(part, column, y, is_replaced ? TONE_FAINT : tone,
                  is_replaced ? TIP_CROSS : TIP_ARROW);
    if (layer > part->first_layer && part->move_width > 0)
        draw_move(part, slot, (struct point){column->x, y}, tone);
}

static void draw_skip(struct part *part, struct leaf leaf, int y) {
    const struct trace *trace = part->trace;
    const uint32_t time = part->tree->skips[leaf.skip];
    const struct layer_column *column = &part->columns[leaf.layer + 1 - part->first_layer];
    const uint32_t node = trace->events[time].other;
    const bool closes_path = trace->events[time].node == step_variables(step_at_end(trace)).u &&
                             is_on_path(part, node, leaf.layer + 1);
    struct tile tile = {.style = style_of(time >= part->frame.step.from ? ROLE_PLAIN : ROLE_FAINT)};
    if (closes_path)
        tile = (struct tile){.style = style_bold(ROLE_TIE), .badge = BADGE_SOURCE};
    tile.label = skipped_name(trace, leaf.skip);
    draw_label(part, column, y, (struct node){tile, .id = NO_ID});
    draw_edge(part, column, y, closes_path ? TONE_LIT : TONE_FAINT,
              closes_path ? TIP_ARROW : TIP_CROSS);
}

static bool is_reached(const struct part *part, uint32_t slot) {
    return part->tree->slots[slot].time < part->frame.step.to;
}

/* The leaf, and those of its ancestors that no row above has drawn. */
static void draw_row(struct part *part, struct leaf leaf, int y) {
    const int count = (int)(leaf.layer - part->first_layer) + 1;
    uint32_t path[MOST_COLUMNS];
    for (uint32_t i = (uint32_t)count, slot = leaf.slot; i-- > 0;
         slot = part->tree->slots[slot].parent)
        path[i] = slot;
    for (int i = 0; i < count; i++)
        if (path[i] != part->columns[i].latest && is_reached(part, path[i]))
            draw_node(part, part->first_layer + (uint32_t)i, path[i], y);
    if (leaf.skip != NO_SKIP && part->tree->skips[leaf.skip] < part->frame.step.to)
        draw_skip(part, leaf, y);
}

/* Above each column its depth, and below it how many of its nodes are not drawn. */
static void draw_margins(const struct part *part, struct rect top, struct rect bottom) {
    for (uint32_t layer = part->first_layer; layer <= part->last_layer; layer++) {
        const struct layer_column *column = &part->columns[layer - part->first_layer];
        const bool hides_earlier = layer == part->first_layer && layer > 0;
        size_t size = 0;
        for (uint32_t slot = part->tree->layer_start[layer];
             slot < part->tree->layer_start[layer + 1]; slot++)
            size += is_reached(part, slot);
        if (size > 0)
            diagram_put(part->scene, top, (struct point){column->x, top.y}, style_bold(ROLE_FAINT),
                        phrase_of("%s%u", hides_earlier ? "…" : " ", layer).text);
        if (size > column->drawn)
            diagram_put(part->scene, bottom, (struct point){column->x, bottom.y},
                        style_of(ROLE_ACCENT),
                        phrase_of("+%zu%s", size - column->drawn,
                                  column->width > (int)strlen("more") ? " more" : "")
                            .text);
    }
}

static uint32_t current_slot(struct step step, const struct tree *tree) {
    const uint32_t steps = trace_steps_by(step.trace, step.to);
    if (steps == 0 || tree->count == 0)
        return NO_SLOT;
    const struct node_state state = step_node(step, claim_of_step(step.trace, steps).node);
    const uint32_t time = state.joined != NO_TIME ? state.joined : state.set_at[PARENT];
    return time == NO_TIME ? NO_SLOT : tree_slot_at(tree, time);
}

/* Leaves no room for what is still to come, so that a few states can be large. Returns how many
 * leaves there are then. */
static size_t keep_to_reached(struct part *part) {
    part->until = part->frame.step.to;
    part->deepest = 0;
    part->room = MOST_ROWS;
    for (uint32_t slot = part->tree->count; slot-- > 0 && part->deepest == 0;)
        part->deepest = is_reached(part, slot) ? layer_of(part->tree, slot) : 0;
    try_whole(part, part->deepest, part->frame.step);
    return (size_t)part->count;
}

/* A puzzle's states from the start to the goal, in lines like words. False if they do not fit. */
static bool draw_solution(const struct part *part, struct rect area) {
    const struct node_list path = part->trace->path;
    const struct space *space = part->trace->space;
    const struct point size = state_size(part->puzzle);
    const int gap = part->move_width + 3;
    const int across = area.width / (size.x + gap);
    if (across == 0 || path.count > (size_t)across * (size_t)(area.height / (size.y + 1)))
        return false;
    scene_print(part->scene, (struct rect[]){area}, style_of(ROLE_FAINT),
                "The path; pan to see the tree");
    for (int i = 0; i < (int)path.count; i++) {
        const uint32_t node = path.nodes[i];
        const struct point at = {area.x + i % across * (size.x + gap),
                                 area.y + 1 + i / across * (size.y + 1)};
        struct tile tile = {style_bold(ROLE_TIE),
                            .label =
                                scene_keep(part->scene, span_of(space_name(space, node).text))};
        frame_overlay(part->frame, node, &tile);
        draw_state(part->puzzle, node, (struct node){tile, .id = node}, at, part->scene);
        if (i + 1 == (int)path.count)
            break;
        const struct point from = {at.x + size.x + 1, at.y + size.y / 2};
        const struct vector ends[] = {middle_of(from),
                                      middle_of((struct point){from.x + gap - 3, from.y})};
        scene_line(part->scene, area,
                   (struct line){ends, COUNT_OF(ends), TONE_LIT, .tip = TIP_ARROW});
        diagram_put(part->scene, area, (struct point){from.x, from.y - 1}, tone_style(TONE_LIT),
                    space_move(space, node, path.nodes[i + 1]));
    }
    return true;
}

/* Where only a corner of the tree would show, unless the user is looking round it. */
static bool wants_solution(const struct part *part, const struct view *view, bool tree_fits) {
    return part->puzzle && step_shows_path(part->frame.step) && !tree_fits &&
           !scene_is_still(part->scene) && part->frame.cursor == NO_ID &&
           point_equals(view->viewport.centre, (struct point){0, 0}) && view->viewport.page == 0;
}

void tree_draw(struct frame frame, struct view *view, struct rect area, struct scene *scene) {
    const struct tree *tree = trace_tree(frame.step.trace);
    scene->incomplete |= !tree;
    if (!tree)
        return;
    const uint32_t count = tree->count;
    const uint32_t current = current_slot(frame.step, tree);
    size_t leaves = tree->slots[count].first_row - (count - tree->layer_start[1]);
    const struct graph_problem *problem = as_graph_problem(frame.problem);
    struct part part = {
        .frame = frame,
        .tree = tree,
        .trace = frame.step.trace,
        .puzzle = problem->puzzle.states ? &problem->puzzle : NULL,
        .scene = scene,
        .current = current,
        .until = UINT32_MAX,
        .deepest = tree->last_layer,
        .newest = current == NO_SLOT ? 0 : layer_of(tree, current) + 1,
    };
    for (uint32_t i = 0; i < min_size(problem->graph.labels.count, SAMPLE_SIZE); i++)
        part.move_width = clamp_int(text_width(span_of(names_get(&problem->graph.labels, i))) + 1,
                                    part.move_width, MOST_LABEL_WIDTH);
    part.move_width = part.puzzle ? max_int(part.move_width - 2, 1) : part.move_width;
    if (part.puzzle && scene_is_still(scene) && count > 0)
        leaves = keep_to_reached(&part);
    const int rows = part.puzzle ? state_size(part.puzzle).y : 1;
    const struct point needed = {
        tree_width(&part, scene_is_still(scene) ? MOST_COLUMNS * MOST_LABEL_WIDTH : area.width),
        (scene_is_still(scene) && rows == 1 && leaves > (size_t)area.height / 2 ? 1 : rows + 1) *
                (int)min_size(leaves, scene_is_still(scene) ? (size_t)MOST_STILL_ROWS / (size_t)rows
                                                            : MOST_ROWS) +
            1 + scene_is_still(scene)};
    area = diagram_begin(view, area, needed, scene);
    const bool fits = needed.x <= area.width && (size_t)rows * leaves + 2 <= (size_t)area.height;
    if (wants_solution(&part, view, fits) && draw_solution(&part, area)) {
        diagram_end(view, scene);
        return;
    }
    const struct rect top = rect_cut_top(&area, 1);
    const struct rect bottom = rect_cut_bottom(&area, 1);
    const int gap = !part.puzzle || part.puzzle->kind != JUGS; /* which have air above them */
    if (part.puzzle && (area.width < state_size(part.puzzle).x || area.height < rows)) {
        diagram_end(view, scene);
        return;
    }
    part.area = area;
    part.room = min_int(rows > 1 ? (area.height + 1) / (rows + gap) : area.height, MOST_ROWS);
    place_columns(&part, &view->viewport.centre.x);
    choose_leaves(&part, diagram_shift_down(view));
    const int pitch = rows + ((rows + 1) * part.count - 1 <= area.height);
    for (int row = 0; row < part.count; row++)
        draw_row(&part, part.leaves[row], area.y + row * pitch + rows / 2);
    draw_margins(&part, top, bottom);
    diagram_end(view, scene);
}
