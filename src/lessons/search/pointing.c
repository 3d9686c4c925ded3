/* Finds what a click or an arrow means in the drawing of a graph. */
#include "pointing.h"

#include <math.h>

/* In columns, of which a row counts as 2. */
static const double edge_reach = 1.5;
static const double room_from_nodes = 8;
static const double room_from_edges = 5;

struct vector drawing_point(const struct drawing *drawing, struct point screen) {
    const struct placement placement = drawing->pins->placement;
    return (struct vector){(screen.x + 0.5 - placement.origin.x) / placement.size,
                           (screen.y + 0.5 - placement.origin.y) / placement.size};
}

/* With no more decimals than it takes to tell the drawing's columns or rows apart. */
static double coordinate_of(double offset, double unit) {
    const double ten = 10;
    const double steps = pow(ten, fmax(0, ceil(log10(unit * ten))));
    const double coordinate = round(offset / unit * steps) / steps + 0; /* never -0 */
    return fmax(-GRAPH_MAX_NUMBER, fmin(coordinate, GRAPH_MAX_NUMBER));
}

struct position drawing_position(const struct drawing *drawing, struct vector point) {
    const struct pins *pins = drawing->pins;
    point = (struct vector){fmax(0, fmin(point.x, pins->fit.size.x)),
                            fmax(0, fmin(point.y, pins->fit.size.y))};
    return (struct position){coordinate_of(point.x - pins->origin.x, pins->unit.x),
                             coordinate_of(point.y - pins->origin.y, pins->unit.y)};
}

static double distance_to_box(struct rect box, struct vector point) {
    const struct vector centre = centre_of_box(box);
    return hypot(fmax(0, fabs(point.x - centre.x) - box.width / 2.0),
                 2 * fmax(0, fabs(point.y - centre.y) - box.height / 2.0));
}

static double distance_to_curve(const struct network_edge *edge, struct vector point) {
    double least = INFINITY;
    for (int i = 1; i < CURVE_POINTS; i++) {
        const struct vector from = edge->curve[i - 1];
        const struct vector step = {edge->curve[i].x - from.x, 2 * (edge->curve[i].y - from.y)};
        const struct vector offset = {point.x - from.x, 2 * (point.y - from.y)};
        const double along =
            (offset.x * step.x + offset.y * step.y) / (step.x * step.x + step.y * step.y);
        const double share = fmin(fmax(along, 0), 1); /* 0 too for a step of no length */
        least = fmin(least, hypot(offset.x - share * step.x, offset.y - share * step.y));
    }
    return least;
}

/* Of nodes that overlap, the last is on top. */
uint32_t drawing_node_at(const struct drawing *drawing, struct vector point, uint32_t except) {
    for (uint32_t node = (uint32_t)drawing->network.node_count; node-- > 0;)
        if (node != except && distance_to_box(drawing->network.nodes[node].box, point) == 0)
            return node;
    return NO_NODE;
}

uint32_t drawing_edge_at(const struct graph_problem *problem, struct vector point) {
    const struct drawing *drawing = problem->drawing;
    uint32_t nearest = NO_EDGE;
    double least = edge_reach;
    for (uint32_t edge = 0; edge < problem->graph.edge_count; edge++) {
        const double distance =
            distance_to_curve(&drawing->network.edges[drawing->curve_of[edge]], point);
        nearest = distance < least ? edge : nearest;
        least = fmin(least, distance);
    }
    return nearest;
}

/* 1 where there is all the room that a node wants, and 0 on top of something. */
static double room_at(const struct network *network, struct vector point, double needed) {
    double room = 1;
    for (size_t node = 0; node < network->node_count; node++)
        room = fmin(room, distance_to_box(network->nodes[node].box, point) / room_from_nodes);
    for (size_t edge = 0; room >= needed && edge < network->edge_count; edge++)
        room = fmin(room, distance_to_curve(&network->edges[edge], point) / room_from_edges);
    return room;
}

struct vector drawing_free_point(const struct drawing *drawing, struct vector near) {
    const struct rect inner = rect_inset(drawing->pins->window, 2, 1);
    struct vector best = near;
    double most_room = 0;
    double least_distance = INFINITY;
    for (int y = inner.y; y <= inner.y + inner.height; y++) {
        for (int x = inner.x; x <= inner.x + inner.width; x += 2) {
            const struct vector point = {x, y};
            const double room = room_at(&drawing->network, point, most_room);
            const double distance = hypot(x - near.x, 2 * (y - near.y));
            if (room > most_room || (room == most_room && distance <= least_distance)) {
                best = point;
                most_room = room;
                least_distance = distance;
            }
        }
    }
    return best;
}
