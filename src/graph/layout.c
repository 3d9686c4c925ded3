/* Draws each component by itself, turns it to lie flat, and packs them all in rows. */
#include "towerviz/graph/layout.h"

#include "untangle.h"

#include <math.h>
#include <stdlib.h>

#define EFFORT 2e7     /* about a tenth of a second */
#define GAP 1.0        /* between components, in lengths of an edge */
#define BEST_SHAPE 2.0 /* width over height, of the room that a screen has for a figure */
#define LEAST_SHAPE 1.25

struct component {
    uint32_t first, count; /* of its nodes, in `order` */
    struct position size, corner;
};

struct layout {
    const struct graph *graph;
    struct position *positions;
    bool is_joined[LAYOUT_MAX_NODES][LAYOUT_MAX_NODES];
    bool is_seen[LAYOUT_MAX_NODES];
    uint32_t order[LAYOUT_MAX_NODES]; /* the nodes, component by component */
    uint32_t ordered;
    struct component components[LAYOUT_MAX_NODES];
    uint32_t component_count;

    /* The room for one drawing. */
    struct position at[LAYOUT_MAX_NODES];
    bool is_pinned[LAYOUT_MAX_NODES];
    struct segment lines[LAYOUT_MAX_EDGES];
};

static bool has_position(const struct graph *graph, uint32_t node) {
    return graph->positions && !isnan(graph->positions[node].x);
}

/* Adds the nodes that `root` leads to, by breadth-first search. */
static void gather(struct layout *layout, uint32_t root) {
    if (layout->is_seen[root])
        return;
    uint32_t next = layout->ordered;
    layout->is_seen[root] = true;
    layout->order[layout->ordered++] = root;
    for (; next < layout->ordered; next++)
        for (uint32_t node = 0; node < layout->graph->names.count; node++)
            if (layout->is_joined[layout->order[next]][node] && !layout->is_seen[node]) {
                layout->is_seen[node] = true;
                layout->order[layout->ordered++] = node;
            }
}

/* Makes a component of the nodes gathered since the last one. */
static void end_component(struct layout *layout, uint32_t first) {
    if (layout->ordered > first)
        layout->components[layout->component_count++] =
            (struct component){.first = first, .count = layout->ordered - first};
}

static struct sketch drawing_of(struct layout *layout, const struct component *component) {
    const uint32_t *nodes = layout->order + component->first;
    struct sketch drawing = {component->count, 0, layout->at, layout->is_pinned, layout->lines};
    for (uint32_t i = 0; i < component->count; i++) {
        drawing.is_pinned[i] = has_position(layout->graph, nodes[i]);
        drawing.at[i] =
            drawing.is_pinned[i] ? layout->graph->positions[nodes[i]] : (struct position){0, 0};
        for (uint32_t j = 0; j < i; j++)
            if (layout->is_joined[nodes[i]][nodes[j]])
                drawing.lines[drawing.line_count++] = (struct segment){j, i};
    }
    return drawing;
}

/* Turns the axis along which the nodes spread most to the horizontal, with node 0 on the left. */
static void lay_flat(struct sketch *drawing) {
    struct position *at = drawing->at;
    struct position mean = {0, 0};
    for (uint32_t i = 0; i < drawing->node_count; i++) {
        mean.x += at[i].x / drawing->node_count;
        mean.y += at[i].y / drawing->node_count;
    }
    double skew = 0;
    double excess = 0;
    for (uint32_t i = 0; i < drawing->node_count; i++) {
        at[i] = (struct position){at[i].x - mean.x, at[i].y - mean.y};
        skew += 2 * at[i].x * at[i].y;
        excess += at[i].x * at[i].x - at[i].y * at[i].y;
    }
    /* A ring or a square has no such axis, and is turned by its first node. */
    const bool is_round = hypot(skew, excess) < 0.01 * drawing->node_count;
    const double angle = is_round ? atan2(at[0].y, at[0].x) : atan2(skew, excess) / 2;
    for (uint32_t i = 0; i < drawing->node_count; i++)
        at[i] = (struct position){at[i].x * cos(angle) + at[i].y * sin(angle),
                                  at[i].y * cos(angle) - at[i].x * sin(angle)};
    /* The first neighbour goes on top, where reading starts. */
    const double x_sign = at[0].x > 0 ? -1 : 1;
    const double y_sign = drawing->node_count > 1 && at[1].y > at[0].y ? -1 : 1;
    for (uint32_t i = 0; i < drawing->node_count; i++)
        at[i] = (struct position){at[i].x * x_sign, at[i].y * y_sign};
}

/* Moves the drawing's top left corner to 0,0. Returns where it was, and sets the size. */
static struct position move_to_origin(struct sketch *drawing, struct position *size) {
    struct position low = drawing->at[0];
    struct position high = low;
    for (uint32_t i = 0; i < drawing->node_count; i++) {
        low = (struct position){fmin(low.x, drawing->at[i].x), fmin(low.y, drawing->at[i].y)};
        high = (struct position){fmax(high.x, drawing->at[i].x), fmax(high.y, drawing->at[i].y)};
    }
    for (uint32_t i = 0; i < drawing->node_count; i++)
        drawing->at[i] = (struct position){drawing->at[i].x - low.x, drawing->at[i].y - low.y};
    *size = (struct position){high.x - low.x, high.y - low.y};
    return low;
}

/* What counts as the length of an edge among the positions that the file gives: the mean of their
 * distances, each divided by the number of steps that it spans. */
static double unit_of(const struct sketch *drawing) {
    double sum = 0;
    int count = 0;
    for (uint32_t root = 0; root < drawing->node_count; root++) {
        uint32_t steps[LAYOUT_MAX_NODES] = {0}; /* plus one */
        steps[root] = 1;
        bool is_done = !drawing->is_pinned[root];
        for (uint32_t step = 1; !is_done; step++) {
            bool has_grown = false;
            for (uint32_t i = 0; i < 2 * drawing->line_count; i++) {
                const struct segment line = drawing->lines[i / 2];
                const uint32_t to = i % 2 ? line.from : line.to;
                if (steps[i % 2 ? line.to : line.from] != step || steps[to] > 0)
                    continue;
                steps[to] = step + 1;
                has_grown = true;
                if (drawing->is_pinned[to]) {
                    sum += hypot(drawing->at[to].x - drawing->at[root].x,
                                 drawing->at[to].y - drawing->at[root].y) /
                           step;
                    count++;
                    is_done = true;
                }
            }
            is_done |= !has_grown;
        }
    }
    return sum > 0 ? sum / count : 0;
}

static void scale(struct sketch *drawing, double factor) {
    for (uint32_t i = 0; i < drawing->node_count; i++)
        drawing->at[i] = (struct position){drawing->at[i].x * factor, drawing->at[i].y * factor};
}

/* Works in lengths of an edge, from the corner of the pinned nodes. `unit` and `origin` lead back
 * to the file's coordinates. */
static bool place_round_pins(struct sketch *drawing, double *unit, struct position *origin) {
    uint32_t pinned = 0;
    for (uint32_t i = 0; i < drawing->node_count; i++)
        pinned += drawing->is_pinned[i];
    for (uint32_t i = 0; i < drawing->node_count; i++)
        if (!drawing->is_pinned[i])
            drawing->at[i] = drawing->at[0];
    struct position size;
    *origin = move_to_origin(drawing, &size);
    const double extent = fmax(size.x, size.y);
    *unit = unit_of(drawing);
    if (*unit == 0)
        *unit = extent > 0 ? extent / sqrt(drawing->node_count) : 1;
    *unit = fmax(*unit, extent / LAYOUT_MAX_NODES);
    scale(drawing, 1 / *unit);
    return pinned == drawing->node_count || untangle(drawing, EFFORT);
}

/* In rows no wider than `width`, if they can be. Returns the size of it all. */
static struct position pack(struct layout *layout, double width) {
    struct position size = {0, 0};
    struct position next = {0, 0};
    for (uint32_t i = 0; i < layout->component_count; i++) {
        struct component *component = &layout->components[i];
        if (next.x > 0 && next.x + component->size.x > width)
            next = (struct position){0, size.y + GAP};
        component->corner = next;
        size = (struct position){fmax(size.x, next.x + component->size.x),
                                 fmax(size.y, next.y + component->size.y)};
        next.x += component->size.x + GAP;
    }
    return size;
}

/* Of all widths for the first row, takes the one that can be drawn largest. */
static struct position pack_best(struct layout *layout) {
    double width = 0;
    double best_width = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < layout->component_count; i++) {
        width += layout->components[i].size.x + GAP;
        const struct position size = pack(layout, width - GAP / 2);
        const double room = fmax(size.x + GAP, BEST_SHAPE * (size.y + GAP));
        if (room < least) {
            least = room;
            best_width = width - GAP / 2;
        }
    }
    return pack(layout, best_width);
}

static int compare_sizes(const void *left, const void *right) {
    const struct component *a = left;
    const struct component *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return a->first < b->first ? -1 : 1;
}

/* The first component holds all that hangs on nodes with positions, or else the first start. */
static void find_components(struct layout *layout) {
    const struct graph *graph = layout->graph;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        layout->is_joined[edge.from][edge.to] = layout->is_joined[edge.to][edge.from] = true;
    }
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (has_position(graph, node))
            gather(layout, node);
    if (layout->ordered == 0)
        gather(layout, graph->start_count > 0 ? graph->starts[0] : 0);
    end_component(layout, 0);
    for (uint32_t node = 0; node < graph->names.count; node++) {
        const uint32_t first = layout->ordered;
        gather(layout, node);
        end_component(layout, first);
    }
    qsort(layout->components + 1, layout->component_count - 1, sizeof *layout->components,
          compare_sizes);
}

static bool lay_out(struct layout *layout) {
    const struct graph *graph = layout->graph;
    double unit = 1;
    struct position origin = {0, 0};
    find_components(layout);
    for (uint32_t i = 0; i < layout->component_count; i++) {
        struct component *component = &layout->components[i];
        struct sketch drawing = drawing_of(layout, component);
        const bool is_pinned = drawing.is_pinned[0];
        if (is_pinned ? !place_round_pins(&drawing, &unit, &origin)
                      : !untangle(&drawing, EFFORT * component->count / graph->names.count))
            return false;
        if (!is_pinned)
            lay_flat(&drawing);
        const struct position corner = move_to_origin(&drawing, &component->size);
        if (is_pinned)
            origin = (struct position){origin.x + corner.x * unit, origin.y + corner.y * unit};
        for (uint32_t j = 0; j < component->count; j++)
            layout->positions[layout->order[component->first + j]] = drawing.at[j];
    }
    const struct position size = pack_best(layout);
    const bool is_narrow = !graph->positions && size.x > 0 && size.x < LEAST_SHAPE * size.y;
    const double stretch = is_narrow ? LEAST_SHAPE * size.y / size.x : 1;
    for (uint32_t i = 0; i < layout->component_count; i++) {
        const struct component *component = &layout->components[i];
        for (uint32_t j = 0; j < component->count; j++) {
            const uint32_t node = layout->order[component->first + j];
            struct position *at = &layout->positions[node];
            *at = has_position(graph, node)
                      ? graph->positions[node]
                      : (struct position){origin.x + (component->corner.x + at->x) * unit * stretch,
                                          origin.y + (component->corner.y + at->y) * unit};
        }
    }
    return true;
}

bool graph_lay_out(const struct graph *graph, struct position *positions) {
    if (graph->names.count == 0 || graph->names.count > LAYOUT_MAX_NODES ||
        graph->edge_count > LAYOUT_MAX_EDGES)
        return false;
    struct layout *layout = calloc(1, sizeof *layout);
    if (!layout)
        return false;
    layout->graph = graph;
    layout->positions = positions;
    const bool is_laid_out = lay_out(layout);
    free(layout);
    return is_laid_out;
}
