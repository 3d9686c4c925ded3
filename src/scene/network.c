/* Lengths here are in columns both ways, so a row counts as 2. Each choice is made by trying a few
 * and keeping the one whose faults weigh least. */
#include "towerviz/scene/network.h"

#include <math.h>
#include <stdlib.h>

static const double node_gap = 2;
static const double edge_gap = 1;     /* between an edge and a stranger */
static const double least_length = 4; /* of an edge, beside its label */
static const double most_stretch = 2;

/* What each fault weighs, for each column that it is deep. */
static const double overlap_weight = 30;
static const double stranger_weight = 3;
static const double shortness_weight = 3;
static const double crossing_weight = 6;
static const double disorder_weight = 8;
static const double straying_weight = 0.1;

static struct vector minus(struct vector a, struct vector b) {
    return (struct vector){a.x - b.x, a.y - b.y};
}

static struct vector along(struct vector start, struct vector way, double times) {
    return (struct vector){start.x + way.x * times, start.y + way.y * times};
}

static double dot(struct vector a, struct vector b) {
    return a.x * b.x + a.y * b.y;
}

static struct vector turned(struct vector way) {
    return (struct vector){-way.y, way.x};
}

static double length_of(struct vector way) {
    return sqrt(dot(way, way));
}

static struct vector unit_of(struct vector way) {
    const double length = length_of(way);
    return length > 0 ? (struct vector){way.x / length, way.y / length} : (struct vector){1, 0};
}

/* A rectangle whose corners are rounded by `radius`. */
struct shape {
    struct vector centre, half;
    double radius;
};

static struct shape shape_of(const struct network *network, size_t node) {
    const struct rect box = network->nodes[node].box;
    const struct vector half = {box.width / 2.0, box.height};
    return (struct shape){
        {box.x + half.x, 2 * box.y + half.y}, half, network->is_picture ? fmin(half.x, half.y) : 0};
}

/* Negative inside. */
static double distance_to(struct shape shape, struct vector point) {
    const struct vector beyond = {fabs(point.x - shape.centre.x) - shape.half.x + shape.radius,
                                  fabs(point.y - shape.centre.y) - shape.half.y + shape.radius};
    return length_of((struct vector){fmax(beyond.x, 0), fmax(beyond.y, 0)}) +
           fmin(fmax(beyond.x, beyond.y), 0) - shape.radius;
}

/* From its centre to its rim, as a rectangle has it. */
static double reach_of(struct shape shape, struct vector way) {
    return 1 / fmax(fabs(way.x) / shape.half.x, fabs(way.y) / shape.half.y);
}

static double overlap_of(struct shape a, struct shape b, double gap) {
    const double depth = fmin(a.half.x + b.half.x - fabs(a.centre.x - b.centre.x),
                              a.half.y + b.half.y - fabs(a.centre.y - b.centre.y));
    return fmax(0, depth + gap);
}

/* How far a straight line would have to move sideways to clear a shape by `gap`. */
static double depth_in(struct shape shape, struct vector from, struct vector to, double gap) {
    const struct vector line = minus(to, from);
    const struct vector offset = minus(shape.centre, from);
    if (dot(offset, line) <= 0 || dot(offset, line) >= dot(line, line))
        return 0;
    const struct vector side = turned(unit_of(line));
    const double extent = fabs(side.x) * (shape.half.x - shape.radius) +
                          fabs(side.y) * (shape.half.y - shape.radius) + shape.radius;
    return fmax(0, extent + gap - fabs(dot(offset, side)));
}

static bool are_on_both_sides(struct vector from, struct vector to, struct vector a,
                              struct vector b) {
    const struct vector side = turned(minus(to, from));
    return dot(side, minus(a, from)) * dot(side, minus(b, from)) < 0;
}

static bool touches(const struct network_edge *edge, size_t node) {
    return edge->from == node || edge->to == node;
}

static struct shape label_shape(const struct network_edge *edge, struct vector centre) {
    return (struct shape){centre, {edge->label_width / 2.0, 1}, 0};
}

static double faults_of_edge(const struct network *network, const struct network_edge *edge) {
    const struct shape from = shape_of(network, edge->from);
    const struct shape to = shape_of(network, edge->to);
    const struct vector line = minus(to.centre, from.centre);
    const struct vector way = unit_of(line);
    const double label =
        edge->label_width > 0 ? 2 * reach_of(label_shape(edge, from.centre), way) : 0;
    double faults = shortness_weight * fmax(0, least_length + label + reach_of(from, way) +
                                                   reach_of(to, way) - length_of(line));
    for (size_t node = 0; node < network->node_count; node++)
        if (!touches(edge, node))
            faults += stranger_weight *
                      depth_in(shape_of(network, node), from.centre, to.centre, edge_gap);
    for (const struct network_edge *other = network->edges;
         other < network->edges + network->edge_count; other++) {
        if (touches(other, edge->from) || touches(other, edge->to))
            continue;
        const struct vector a = shape_of(network, other->from).centre;
        const struct vector b = shape_of(network, other->to).centre;
        if (are_on_both_sides(from.centre, to.centre, a, b) &&
            are_on_both_sides(a, b, from.centre, to.centre))
            faults += crossing_weight;
    }
    return faults;
}

static struct vector wanted_centre(const struct network *network, size_t node) {
    const struct vector wanted = network->nodes[node].wanted;
    return (struct vector){network->origin.x + wanted.x * network->unit.x,
                           2 * (network->origin.y + wanted.y * network->unit.y)};
}

/* By how far two nodes stand the other way round than they were wanted, on either axis. */
static double disorder_of(const struct network *network, size_t a, size_t b) {
    const struct vector wanted = minus(wanted_centre(network, a), wanted_centre(network, b));
    const struct vector actual = minus(shape_of(network, a).centre, shape_of(network, b).centre);
    const double level = 1; /* nodes that were wanted as near as this count as level */
    return (fabs(wanted.x) > level && wanted.x * actual.x < 0 ? 1 + fabs(actual.x) : 0) +
           (fabs(wanted.y) > level && wanted.y * actual.y < 0 ? 1 + fabs(actual.y) : 0);
}

static double faults_of_node(const struct network *network, size_t node) {
    const struct shape own = shape_of(network, node);
    double faults =
        straying_weight * fmax(0, length_of(minus(own.centre, wanted_centre(network, node))) - 2);
    for (size_t other = 0; other < network->node_count; other++)
        if (other != node)
            faults +=
                overlap_weight * overlap_of(own, shape_of(network, other), node_gap) +
                (network->keeps_columns ? 0 : disorder_weight * disorder_of(network, node, other));
    for (const struct network_edge *edge = network->edges;
         edge < network->edges + network->edge_count; edge++) {
        if (!touches(edge, node))
            faults += stranger_weight * depth_in(own, shape_of(network, edge->from).centre,
                                                 shape_of(network, edge->to).centre, edge_gap);
        else if (edge->from != edge->to)
            faults += faults_of_edge(network, edge);
    }
    return faults;
}

static void put_within(struct rect *box, struct point at, struct point size) {
    box->x = clamp_int(at.x, 0, size.x - box->width);
    box->y = clamp_int(at.y, 0, size.y - box->height);
}

/* Stretches the wanted places over the whole rectangle. */
static void spread(struct network *network, struct point size) {
    struct vector low = {INFINITY, INFINITY};
    struct vector high = {-INFINITY, -INFINITY};
    struct point largest = {0, 0};
    for (const struct network_node *node = network->nodes;
         node < network->nodes + network->node_count; node++) {
        low = (struct vector){fmin(low.x, node->wanted.x), fmin(low.y, node->wanted.y)};
        high = (struct vector){fmax(high.x, node->wanted.x), fmax(high.y, node->wanted.y)};
        largest = (struct point){max_int(largest.x, node->box.width),
                                 max_int(largest.y, node->box.height)};
    }
    struct vector unit = {
        high.x > low.x ? max_int(size.x - largest.x, 1) / (high.x - low.x) : INFINITY,
        high.y > low.y ? max_int(size.y - largest.y, 1) / (high.y - low.y) : INFINITY};
    if (isinf(unit.x) && isinf(unit.y))
        unit = (struct vector){2, 1};
    if (!network->keeps_columns || isinf(unit.x) || isinf(unit.y))
        unit = (struct vector){fmin(unit.x, 2 * most_stretch * unit.y),
                               fmin(unit.y, most_stretch * unit.x / 2)};
    network->unit = unit;
    network->origin = (struct vector){(size.x - (low.x + high.x) * unit.x) / 2,
                                      (size.y - (low.y + high.y) * unit.y) / 2};
    for (size_t node = 0; node < network->node_count; node++) {
        struct rect *box = &network->nodes[node].box;
        const struct vector centre = wanted_centre(network, node);
        put_within(box,
                   (struct point){(int)lround(centre.x - box->width / 2.0),
                                  (int)lround((centre.y - box->height) / 2)},
                   size);
    }
}

/* Returns whether it found a better place nearby. */
static bool nudge(struct network *network, size_t node, struct point size) {
    static const struct point ways[] = {{0, -1},  {0, 1},  {-1, 0}, {1, 0},
                                        {-2, -1}, {2, -1}, {-2, 1}, {2, 1}};
    const size_t way_count = network->keeps_columns ? 2 : COUNT_OF(ways);
    const int farthest = 4;
    struct rect *box = &network->nodes[node].box;
    const struct rect start = *box;
    struct rect best = start;
    double least = faults_of_node(network, node);
    for (int times = 1; times <= farthest && least > 0; times *= 2) {
        for (size_t i = 0; i < way_count; i++) {
            put_within(box,
                       (struct point){start.x + times * ways[i].x, start.y + times * ways[i].y},
                       size);
            const double faults = faults_of_node(network, node);
            best = faults < least ? *box : best;
            least = fmin(least, faults);
        }
    }
    *box = best;
    return best.x != start.x || best.y != start.y;
}

struct bezier {
    struct vector points[4];
};

static struct vector point_of(struct bezier curve, double share) {
    for (int count = 3; count > 0; count--)
        for (int i = 0; i < count; i++)
            curve.points[i] =
                along(curve.points[i], minus(curve.points[i + 1], curve.points[i]), share);
    return curve.points[0];
}

/* Where the curve leaves a shape, between a share that is inside it and the middle. */
static double rim_of(struct bezier curve, struct shape shape, double inside) {
    const int halvings = 10;
    double outside = 0.5;
    for (int i = 0; i < halvings; i++) {
        const double middle = (inside + outside) / 2;
        *(distance_to(shape, point_of(curve, middle)) < 0 ? &inside : &outside) = middle;
    }
    return outside;
}

/* An edge bulges sideways by `bend` steps. For a loop, that says which way it points. */
static void set_curve(const struct network *network, struct network_edge *edge, int bend) {
    const struct shape from = shape_of(network, edge->from);
    const struct shape to = shape_of(network, edge->to);
    const struct vector line = minus(to.centre, from.centre);
    struct vector outwards[2];
    if (edge->from == edge->to) {
        const double eighth_turn = 0.785;
        const struct vector way = {sin(bend * eighth_turn), -cos(bend * eighth_turn)};
        const struct vector tip =
            along((struct vector){0, 0}, way, 1.33 * (reach_of(from, way) + least_length));
        outwards[0] = along(tip, turned(way), -1.5 * least_length);
        outwards[1] = along(tip, turned(way), 1.5 * least_length);
    } else {
        const struct vector bulge = along((struct vector){0, 0}, turned(unit_of(line)), 2.5 * bend);
        outwards[0] = along(bulge, line, 0.25);
        outwards[1] = along(bulge, line, -0.25);
    }
    struct bezier curve = {{from.centre, along(from.centre, outwards[0], 1),
                            along(to.centre, outwards[1], 1), to.centre}};
    /* In characters, a level edge between two rows would be split over both. */
    for (size_t i = 0; !network->is_picture && line.y == 0 && fmod(from.centre.y, 2) == 0 &&
                       i < COUNT_OF(curve.points);
         i++)
        curve.points[i].y--;
    const double first = rim_of(curve, from, 0);
    const double last = rim_of(curve, to, 1);
    for (int i = 0; i < CURVE_POINTS; i++)
        edge->curve[i] = point_of(curve, first + (last - first) * i / (CURVE_POINTS - 1));
}

/* How deeply a curve runs into a shape that is made larger by `gap`. */
static double depth_of_curve(const struct network_edge *edge, struct shape shape, double gap) {
    double depth = 0;
    for (int i = 1; i < CURVE_POINTS; i++) {
        const struct vector step = minus(edge->curve[i], edge->curve[i - 1]);
        const double share =
            dot(minus(shape.centre, edge->curve[i - 1]), step) / fmax(dot(step, step), 1e-9);
        depth = fmax(depth, gap - distance_to(shape, along(edge->curve[i - 1], step,
                                                           fmin(fmax(share, 0), 1))));
    }
    return depth;
}

/* Only the edges before it have their curves yet. */
static double faults_of_curve(const struct network *network, const struct network_edge *edge,
                              struct point size) {
    const struct vector middle = edge->curve[CURVE_POINTS / 2];
    const struct shape all = {{size.x / 2.0, size.y}, {size.x / 2.0, size.y}, 0};
    double faults = 0;
    for (int i = 0; i < CURVE_POINTS; i++)
        faults += overlap_weight * fmax(0, distance_to(all, edge->curve[i]));
    for (size_t node = 0; node < network->node_count; node++)
        if (!touches(edge, node))
            faults += overlap_weight * depth_of_curve(edge, shape_of(network, node), edge_gap / 2);
    for (const struct network_edge *other = network->edges;
         other < network->edges + network->edge_count; other++) {
        const bool is_twin = touches(other, edge->from) && touches(other, edge->to) &&
                             touches(edge, other->from) && touches(edge, other->to);
        if (other < edge && (is_twin || edge->from == edge->to))
            faults += stranger_weight * depth_of_curve(other, label_shape(edge, middle), node_gap);
        else if (other > edge && is_twin && edge->from != edge->to) /* leaves it the other side */
            faults += stranger_weight * depth_in(label_shape(edge, middle),
                                                 shape_of(network, edge->from).centre,
                                                 shape_of(network, edge->to).centre, 0);
    }
    return faults;
}

static void route(const struct network *network, struct network_edge *edge, struct point size) {
    const int most_bend = 6;
    double least = INFINITY;
    int best = 0;
    for (int bend = 0; bend <= most_bend && least > abs(bend); bend = bend > 0 ? -bend : 1 - bend) {
        set_curve(network, edge, bend);
        const double faults = faults_of_curve(network, edge, size) + abs(bend);
        best = faults < least ? bend : best;
        least = fmin(least, faults);
    }
    set_curve(network, edge, best);
}

static double faults_of_label(const struct network *network, const struct network_edge *edge) {
    const struct shape own = label_shape(edge, edge->label);
    double faults = 0;
    for (size_t node = 0; node < network->node_count; node++)
        faults += overlap_weight * overlap_of(own, shape_of(network, node), 0) +
                  overlap_of(own, shape_of(network, node), node_gap);
    for (const struct network_edge *other = network->edges;
         other < network->edges + network->edge_count; other++) {
        if (other != edge)
            faults += crossing_weight * depth_of_curve(other, own, edge_gap / 2);
        if (other < edge && other->label_width > 0)
            faults +=
                overlap_weight * overlap_of(own, label_shape(other, other->label), edge_gap / 2);
    }
    return faults;
}

/* On its own edge, so that it is clear whose it is, and as near to the middle as is free. */
static void place_label(const struct network *network, struct network_edge *edge) {
    const double half = edge->label_width / 2.0;
    struct vector best = {0, 0};
    double least = INFINITY;
    for (int step = 0; step < CURVE_POINTS / 2 && least > straying_weight * abs(step);
         step = step > 0 ? -step : 1 - step) {
        edge->label = edge->curve[CURVE_POINTS / 2 + step];
        if (!network->is_picture)
            edge->label = (struct vector){round(edge->label.x - half) + half,
                                          2 * floor(edge->label.y / 2) + 1};
        const double faults = faults_of_label(network, edge) + straying_weight * abs(step);
        best = faults < least ? edge->label : best;
        least = fmin(least, faults);
    }
    edge->label = best;
}

void network_place(struct network *network, struct point size) {
    /* A round of nudges takes time by the square of the drawing's size. */
    const size_t most_work = 400000;
    const size_t most_rounds = 20;
    const size_t things = network->node_count + network->edge_count;
    if (things == 0)
        return;
    spread(network, size);
    bool has_moved = true;
    for (size_t round = 0; has_moved && round < min_size(most_rounds, most_work / things / things);
         round++) {
        has_moved = false;
        for (size_t node = 0; node < network->node_count; node++)
            has_moved |= nudge(network, node, size);
    }
    network_route(network, size);
}

void network_route(struct network *network, struct point size) {
    struct network_edge *const end = network->edges + network->edge_count;
    for (struct network_edge *edge = network->edges; edge < end; edge++)
        route(network, edge, size);
    for (struct network_edge *edge = network->edges; edge < end; edge++)
        if (edge->label_width > 0)
            place_label(network, edge);
    for (struct network_edge *edge = network->edges; edge < end; edge++) {
        edge->label =
            (struct vector){edge->label.x - edge->label_width / 2.0, (edge->label.y - 1) / 2};
        for (int i = 0; i < CURVE_POINTS; i++)
            edge->curve[i].y /= 2;
    }
}
