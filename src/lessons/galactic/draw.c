#include "draw.h"

#include "towerviz/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    TREE_MOST_NODES = 256
};

struct tree_node {
    uint32_t colony;
    uint32_t hidden; /* if above 0, the node stands for so many colonies */
    int parent;      /* a node; -1 at the root */
    int depth;
    int x, width; /* of the subtree that this node is the root of */
    bool is_on_way;
};

struct tree {
    struct tree_node nodes[TREE_MOST_NODES]; /* breadth first */
    int count;
    int label_width; /* of a colony, with its brackets */
    int depth;       /* of the lowest node */
};

struct tree_limits {
    int width, depth;
    int padding; /* columns around each colony */
};

enum {
    MOST_CHILDREN = 64,
    BRACKETS = 2,
};

struct layout {
    struct tree *tree;
    const struct forest *forest;
    uint32_t tick;
    int most_depth;
    uint32_t most_children; /* of one colony, besides those on the way */
};

/* The child of `colony` through which one of the proposal's colonies is reached, or else itself. */
static uint32_t child_towards(const struct layout *layout, uint32_t colony, int end) {
    const struct galaxy *galaxy = layout->forest->galaxy;
    if (layout->tick == 0)
        return colony;
    for (uint32_t at = galaxy->proposals[layout->tick - 1].colonies[end];
         galaxy->colonies[at].joined <= layout->tick; at = galaxy->colonies[at].parent)
        if (galaxy->colonies[at].parent == colony)
            return at;
    return colony;
}

static bool add(struct tree *tree, struct tree_node node) {
    if (tree->count == TREE_MOST_NODES)
        return false;
    node.depth = tree->nodes[node.parent].depth + 1;
    tree->depth = node.depth;
    tree->nodes[tree->count++] = node;
    return true;
}

static bool add_children(const struct layout *layout, int parent) {
    const struct forest *forest = layout->forest;
    const struct tree_node node = layout->tree->nodes[parent];
    const uint32_t ways[] = {child_towards(layout, node.colony, 0),
                             child_towards(layout, node.colony, 1)};
    const uint32_t count = forest_child_count(forest, node.colony, layout->tick);
    uint32_t hidden = forest_cluster(forest, node.colony, layout->tick).size - 1;
    /* In the last row there is room only for those with nothing below them. */
    const bool are_last = node.depth + 1 == layout->most_depth;
    uint32_t children[MOST_CHILDREN + 2];
    size_t chosen = 0;
    for (; chosen < count && chosen < layout->most_children; chosen++)
        children[chosen] = forest_child(forest, node.colony, (uint32_t)chosen);
    for (int end = 0; end < 2; end++) {
        bool is_chosen = ways[end] == node.colony;
        for (size_t i = 0; i < chosen; i++)
            is_chosen |= children[i] == ways[end];
        if (!is_chosen)
            children[chosen++] = ways[end];
    }
    for (size_t i = 0; i < chosen; i++) {
        const uint32_t size = forest_cluster(forest, children[i], layout->tick).size;
        if (are_last && size > 1)
            continue;
        if (!add(layout->tree,
                 (struct tree_node){children[i], .parent = parent,
                                    .is_on_way = children[i] == ways[0] || children[i] == ways[1]}))
            return false;
        hidden -= size;
    }
    return hidden == 0 ||
           add(layout->tree, (struct tree_node){node.colony, hidden, .parent = parent});
}

/* Widths add up from the leaves, and then each node shares its own out among its children. */
static void place_nodes(struct tree *tree) {
    for (int i = tree->count - 1; i >= 0; i--) {
        struct tree_node *node = &tree->nodes[i];
        node->width = max_int(node->width, tree->label_width + 1);
        if (i > 0)
            tree->nodes[node->parent].width += node->width;
    }
    for (int i = 1; i < tree->count; i++) {
        struct tree_node *node = &tree->nodes[i];
        node->x = node[-1].parent == node->parent ? node[-1].x + node[-1].width
                                                  : tree->nodes[node->parent].x;
    }
}

static bool try_layout(const struct layout *layout, uint32_t root) {
    struct tree *tree = layout->tree;
    tree->nodes[0] = (struct tree_node){root, .parent = -1};
    tree->count = 1;
    tree->depth = 0;
    bool is_whole = true;
    for (int i = 0; is_whole && i < tree->count; i++)
        if (tree->nodes[i].hidden == 0 && tree->nodes[i].depth < layout->most_depth)
            is_whole = add_children(layout, i);
    place_nodes(tree);
    return is_whole;
}

/* Lays out one cluster's tree from the top down. What does not fit becomes a count, but the ways
 * from the proposal's colonies to their roots stay. */
static void lay_out_tree(struct tree *tree, const struct forest *forest, uint32_t root,
                         uint32_t tick, struct tree_limits limits) {
    static const uint32_t most_children[] = {MOST_CHILDREN, 8, 5, 3, 2, 1, 0};
    tree->label_width = digit_count(forest->galaxy->colony_count) + BRACKETS + limits.padding;
    for (size_t i = 0; i < COUNT_OF(most_children); i++)
        if (try_layout(&(struct layout){tree, forest, tick, limits.depth, most_children[i]},
                       root) &&
            tree->nodes[0].width <= limits.width)
            return;
}

enum {
    MOST_TREES = 400,
    FEW_COLONIES = 24,
    MOST_COLONY_ROWS = 9,
    CHARACTERS_A_COLONY = 40, /* about what one takes in packed trees, with the gaps */
    LINK_ROWS = 2,            /* at least, between colonies that are spread out */
};

/* Trees stand side by side, in rows, until the pane is full. */
struct tree_rows {
    const struct forest *forest;
    uint32_t tick;
    const struct proposal *proposal; /* null at tick 0 */
    struct tree_limits limits;
    struct rect area;
    struct scene *scene; /* null while only measuring */
    int pitch;           /* rows from a colony to its children */
    struct point colony; /* the size of each, or zero for one row that is as wide as its number */
    struct point next;
    int bottom;
};

static uint32_t count_clusters(const struct galaxy *galaxy, uint32_t tick) {
    uint32_t count = 0;
    for (uint32_t colony = 0; colony < galaxy->colony_count; colony++)
        count += galaxy->colonies[colony].joined > tick;
    return count;
}

/* The rows of a colony, and of a wealth. */
static int height_of(const struct tree_rows *rows) {
    return max_int(1, rows->colony.y);
}

static struct tree_rows packed_rows(const struct forest *forest, uint32_t tick, struct rect pane) {
    return (struct tree_rows){
        .forest = forest,
        .tick = tick,
        .proposal = tick > 0 ? &forest->galaxy->proposals[tick - 1] : NULL,
        .limits = {pane.width, max_int(0, (pane.height - 2) / 2), 0},
        .area = pane,
        .pitch = 2,
        .next = {pane.x, pane.y},
        .bottom = pane.y,
    };
}

/* Of the deepest colony at the last tick. */
static int final_depth(const struct galaxy *galaxy) {
    int deepest = 0;
    for (uint32_t colony = 0; colony < galaxy->colony_count; colony++) {
        int depth = 0;
        for (uint32_t at = colony; galaxy->colonies[at].joined != NEVER_JOINED;
             at = galaxy->colonies[at].parent)
            depth++;
        deepest = max_int(deepest, depth);
    }
    return deepest;
}

/* A few colonies stand in one row of trees that fills the pane. Their size does not depend on the
 * tick, but the gaps between them do. Returns `rows` as it is if there is no room for that. */
static struct tree_rows spread_out(struct tree_rows rows) {
    const struct galaxy *galaxy = rows.forest->galaxy;
    const struct rect pane = rows.area;
    const int count = (int)galaxy->colony_count;
    const int least_width = digit_count(galaxy->colony_count) + BRACKETS;
    const int depth = final_depth(galaxy);
    const int widest = (pane.width + 1) / count - 1;
    const int highest = (pane.height - LINK_ROWS * depth) / (depth + 2);
    if (widest <= least_width || highest < 1)
        return rows;
    int leaves = 0;
    for (uint32_t colony = 0; colony < galaxy->colony_count; colony++)
        leaves += forest_child_count(rows.forest, colony, rows.tick) == 0;
    const int height = min_int(min_int(highest, MOST_COLONY_ROWS), widest / 2);
    const int gaps = (int)count_clusters(galaxy, rows.tick) - 1;
    const int share = (pane.width - gaps) / max_int(leaves, 1);
    /* An odd width has a middle for the links. */
    rows.colony = (struct point){clamp_int(2 * height, least_width, widest - 1) | 1, height};
    rows.pitch = min_int((pane.height - 2 * height) / max_int(depth, 1), 2 * height + LINK_ROWS);
    rows.limits = (struct tree_limits){pane.width, depth + 1, share - 1 - least_width};
    rows.next.y = rows.bottom = rect_centred(pane, 1, 2 * height + rows.pitch * depth).y;
    return rows;
}

/* The middle of its top row. */
static struct point top_of(const struct tree_rows *rows, const struct tree_node *node,
                           struct point corner) {
    return (struct point){corner.x + node->x + (node->width - 2) / 2 + (rows->colony.x > 0),
                          corner.y + height_of(rows) + rows->pitch * node->depth};
}

static void draw_node(const struct tree_rows *rows, struct point top, struct node node) {
    if (rows->colony.x == 0) {
        top.x -= ((int)strlen(node.tile.label) + 1) / 2;
        diagram_node(rows->scene, rows->area, top, node);
        return;
    }
    node.tile.label = scene_keep(rows->scene, span_of(node.tile.label));
    node.is_round = true;
    scene_node(rows->scene,
               (struct rect){top.x - rows->colony.x / 2, top.y, rows->colony.x, rows->colony.y},
               node);
}

/* In the middle of `line`, which ends just above the root. */
static void draw_wealth(const struct tree_rows *rows, struct rect line, struct span wealth) {
    if (line.height > 1) {
        const struct tile tile = {style_bold(ROLE_PLAIN), .label = scene_keep(rows->scene, wealth)};
        const int width = min_int(line.width, ((int)wealth.length + 1) * line.height);
        scene_node(rows->scene, rect_centred(line, width, line.height),
                   (struct node){tile, NO_ID, .is_round = true});
    } else {
        line = rect_centred(line, (int)wealth.length, 1);
        scene_text(rows->scene, &line, style_bold(ROLE_PLAIN), wealth);
    }
}

/* The cluster that has just joined keeps its own colour for this tick. */
static void draw_colony(const struct tree_rows *rows, const struct tree *tree,
                        const struct tree_node *node, struct point corner) {
    const struct galaxy *galaxy = rows->forest->galaxy;
    const bool is_asked = rows->proposal && (node->colony == rows->proposal->colonies[0] ||
                                             node->colony == rows->proposal->colonies[1]);
    const uint32_t former_root =
        galaxy_root(galaxy, node->colony, rows->tick > 0 ? rows->tick - 1 : 0);
    const bool has_moved = former_root != tree->nodes[0].colony;
    const struct phrase label =
        node->hidden > 0 ? phrase_of("+%u", node->hidden) : phrase_of("%u", node->colony + 1);
    const struct point top = top_of(rows, node, corner);
    struct node drawn = {{.style = style_of(ROLE_FAINT), .label = label.text}, .id = NO_ID};
    if (node->hidden == 0) {
        drawn.id = node->colony;
        drawn.tile.style =
            diagram_style(has_moved || is_asked ? ROLE_FRONTIER : ROLE_TERRITORY, former_root);
        drawn.tile.badge = is_asked ? BADGE_FRESH : BADGE_NONE;
    }
    draw_node(rows, top, drawn);
    if (node->parent < 0)
        return;
    const struct vector from = middle_of(top);
    struct vector to = middle_of(top_of(rows, &tree->nodes[node->parent], corner));
    to.y += height_of(rows) - 1;
    const double bend = from.y - floor((from.y - to.y) / 2);
    const struct vector points[] = {from, {from.x, bend}, {to.x, bend}, to};
    const bool is_built = rows->proposal && rows->proposal->verdict == VERDICT_BUILT;
    const bool is_lit =
        is_built ? node->hidden == 0 && galaxy->colonies[node->colony].joined == rows->tick
                 : node->is_on_way;
    scene_line(
        rows->scene, rows->area,
        (struct line){points, COUNT_OF(points), is_lit ? TONE_LIT : TONE_PLAIN, .tip = TIP_NONE});
}

/* False if there is no room for it. */
static bool place_tree(struct tree_rows *rows, uint32_t root) {
    const struct rect pane = rows->area;
    const struct phrase wealth =
        phrase_of("$%" PRIu64, forest_cluster(rows->forest, root, rows->tick).wealth);
    struct tree tree;
    lay_out_tree(&tree, rows->forest, root, rows->tick, rows->limits);
    const int width = max_int(tree.nodes[0].width, (int)wealth.length + 1);
    if (rows->next.x > pane.x && rows->next.x + width > pane.x + pane.width)
        rows->next = (struct point){pane.x, rows->bottom + 1};
    const int bottom = rows->next.y + 2 * height_of(rows) + rows->pitch * tree.depth;
    if (bottom > pane.y + pane.height)
        return false;
    const struct point corner = {rows->next.x + (width - tree.nodes[0].width) / 2, rows->next.y};
    for (int i = 0; rows->scene && i < tree.count; i++)
        draw_colony(rows, &tree, &tree.nodes[i], corner);
    if (rows->scene)
        draw_wealth(
            rows,
            (struct rect){rows->next.x, corner.y, min_int(width, pane.width), height_of(rows)},
            span_of(wealth.text));
    rows->next.x += width + 1;
    rows->bottom = max_int(rows->bottom, bottom);
    return true;
}

/* In order of their roots, without the first `skipped` and those in `drawn`. Returns how many. */
static uint32_t place_others(struct tree_rows *rows, const uint32_t drawn[2], int skipped) {
    const struct galaxy *galaxy = rows->forest->galaxy;
    uint32_t count = 0;
    for (uint32_t root = 0; root < galaxy->colony_count && count < MOST_TREES; root++) {
        if (galaxy->colonies[root].joined <= rows->tick || root == drawn[0] || root == drawn[1] ||
            skipped-- > 0)
            continue;
        if (!place_tree(rows, root))
            break;
        count++;
    }
    return count;
}

static bool all_fit(struct tree_rows trial) {
    const uint32_t none[2] = {UINT32_MAX, UINT32_MAX};
    return place_others(&trial, none, 0) == count_clusters(trial.forest->galaxy, trial.tick);
}

static bool can_spread(struct tree_rows rows) {
    rows = spread_out(rows);
    return rows.colony.x > 0 && all_fit(rows);
}

/* If not all fit, the proposal's own come first. Returns how many are left out. */
static uint32_t draw_trees(struct tree_rows rows, int *shift, struct scene *scene) {
    const struct galaxy *galaxy = rows.forest->galaxy;
    uint32_t left = count_clusters(galaxy, rows.tick);
    uint32_t first[2] = {UINT32_MAX, UINT32_MAX};
    const bool is_whole = all_fit(rows);
    rows.scene = scene;
    if (!is_whole && rows.proposal) {
        for (int i = 0; i < 2; i++)
            first[i] = galaxy_root(galaxy, rows.proposal->colonies[i], rows.tick);
        if (first[0] != first[1])
            rows.limits.width = rows.limits.width / 2 - 1;
        left -= place_tree(&rows, first[0]);
        left -= first[0] != first[1] && place_tree(&rows, first[1]);
    }
    const int step = max_int(1, rows.area.width / (digit_count(galaxy->colony_count) + 4));
    return left -
           place_others(&rows, first, diagram_window(0, shift, step, is_whole ? 0 : (int)left - 1));
}

/* A few colonies fill the area as it is. Many are enlarged if they would leave most of it empty. */
uint32_t forest_draw(const struct forest *forest, uint32_t tick, struct view *view,
                     struct rect area, struct scene *scene) {
    const struct galaxy *galaxy = forest->galaxy;
    const struct tree_rows plain = packed_rows(forest, tick, area);
    if (galaxy->colony_count <= FEW_COLONIES && can_spread(plain)) {
        view->viewport.zoom = 0; /* all is in sight, and as large as it can be */
        scene_begin_lines(scene);
        return draw_trees(spread_out(plain), diagram_shift_down(view), scene);
    }
    const int side = (int)sqrt((double)galaxy->colony_count * CHARACTERS_A_COLONY);
    area = diagram_begin(view, area,
                         (struct point){max_int(2 * side, FOREST_LEAST_WIDTH), side / 2}, scene);
    const uint32_t left =
        draw_trees(packed_rows(forest, tick, area), diagram_shift_down(view), scene);
    diagram_end(view, scene);
    return left;
}
