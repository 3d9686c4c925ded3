/* Draws one step of a search on the graph itself. */
#include "placement.h"

#include <math.h>

/* Of the edges that lead from one node to another, the one that the search took. */
static uint32_t edge_between(const struct trace *trace, uint32_t from, uint32_t to, enum way way) {
    const struct arcs arcs = trace->space->arcs(trace->space, from, way, NULL);
    const struct arc *best = NULL;
    for (const struct arc *arc = arcs.first; arc < arcs.end; arc++)
        if (arc->to == to && (!best || (trace->search->counts_costs && arc->cost < best->cost)))
            best = arc;
    return best ? best->edge : NO_EDGE;
}

/* How an edge looks. */
struct stroke {
    enum tone tone;
    enum tip tip;
    bool is_dashed;
    uint32_t towards; /* the node at which its tip is */
};

static void set_stroke(struct stroke *strokes, const struct trace *trace, uint32_t visit,
                       struct stroke stroke) {
    const struct visit from = trace->visits[visit];
    const uint32_t edge =
        edge_between(trace, from.node, stroke.towards, from.is_backward ? BACKWARDS : trace->way);
    if (edge != NO_EDGE && (stroke.tip != TIP_CROSS || strokes[edge].tone != TONE_FRESH))
        strokes[edge] = stroke;
}

static void choose_strokes(struct moment moment, struct stroke *strokes) {
    const struct step step = moment.step;
    const struct trace *trace = step.trace;
    const bool shows_path = step_shows_path(step);
    for (uint32_t node = 0; node < trace->space->node_count; node++) {
        const uint32_t visit = step_visit_of(step, node);
        if (visit == NO_VISIT || trace->visits[visit].parent == NO_VISIT)
            continue;
        const bool is_new = !shows_path && trace->stays[visit].pushed >= step.from;
        set_stroke(strokes, trace, trace->visits[visit].parent,
                   (struct stroke){is_new ? TONE_FRESH : TONE_LIT, is_new ? TIP_ARROW : TIP_NONE,
                                   false, node});
    }
    /* In a whole tick there are so many ways back that they would hide the tree. */
    const bool is_one_event = step.to - step.from == 1;
    for (uint32_t time = step.from; time < step.to && !step_is_last(step); time++) {
        const struct trace_event event = trace_event_at(trace, time);
        if (event.type == EVENT_SKIP && (is_one_event || !event.is_way_back))
            set_stroke(strokes, trace, event.parent,
                       (struct stroke){TONE_FRESH, TIP_CROSS, true, event.node});
    }
    if (moment.tried != NO_NODE && step_current(step) != NO_VISIT)
        set_stroke(strokes, trace, step_current(step),
                   (struct stroke){TONE_FRESH, TIP_ARROW, true, moment.tried});
    const uint32_t length = shows_path ? trace->path_length : 0;
    for (uint32_t i = trace->search->picks_its_starts ? 0 : 1; i < length; i++) {
        const uint32_t edge =
            edge_between(trace, trace->path[(i + length - 1) % length], trace->path[i], trace->way);
        if (edge != NO_EDGE)
            strokes[edge] = (struct stroke){.tone = TONE_PATH};
    }
}

static void draw_edge(const struct search_problem *problem, uint32_t index, struct stroke stroke,
                      struct rect window, struct scene *scene) {
    const struct network_edge *edge =
        &problem->drawing->network.edges[problem->drawing->curve_of[index]];
    const bool has_arrow = !problem->graph.edges[index].both_ways || problem->units.ratios;
    /* An edge's own arrow goes before one that shows which way the search went. */
    const bool keeps_arrow = has_arrow && (stroke.tip != TIP_CROSS || stroke.towards != edge->to);
    const bool is_reversed = !has_arrow && stroke.towards != edge->to;
    struct vector points[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++)
        points[i] = edge->curve[is_reversed ? CURVE_POINTS - 1 - i : i];
    scene_line(scene, window,
               (struct line){points, CURVE_POINTS, stroke.tone ? stroke.tone : TONE_FAINT,
                             keeps_arrow ? TIP_ARROW : stroke.tip, stroke.is_dashed,
                             .is_slanted = true});
}

static bool is_within(struct rect window, struct rect box) {
    return rect_contains(window, (struct point){box.x, box.y}) &&
           rect_contains(window, (struct point){box.x + box.width - 1, box.y + box.height - 1});
}

/* In a picture it is a little smaller than the room that was kept for it. */
static void draw_edge_label(const struct search_problem *problem, uint32_t index, enum tone tone,
                            struct rect window, struct scene *scene) {
    const struct network_edge *edge =
        &problem->drawing->network.edges[problem->drawing->curve_of[index]];
    const struct placement outside = scene->placement;
    const struct rect box = {0, 0, edge->label_width, 1};
    const double margin = scene->is_picture ? 0.1 : 0;
    if (edge->label_width == 0 ||
        !is_within(window, (struct rect){(int)edge->label.x, (int)edge->label.y, box.width, 1}))
        return;
    scene->placement.origin.x += (edge->label.x + margin * box.width) * outside.size;
    scene->placement.origin.y += (edge->label.y + margin) * outside.size;
    scene->placement.size *= 1 - 2 * margin;
    if (scene->is_picture)
        scene_fill(scene, box, style_of(ROLE_PLAIN));
    diagram_put(scene, box, (struct point){0, 0}, tone_style(tone ? tone : TONE_PLAIN),
                edge_label(problem, index).text);
    scene->placement = outside;
}

static struct phrase detail_of(struct moment moment, uint32_t visit) {
    const struct units *units = &moment.problem->units;
    if (visit == NO_VISIT)
        return phrase_of(units->ratios ? "?" : "∞");
    return units->values ? amount_brief(units->values[visit])
                         : cost_text(moment.step.trace->visits[visit].distance);
}

static void draw_node(struct moment moment, uint32_t node, struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    const struct drawing *drawing = moment.problem->drawing;
    const uint32_t visit = step_visit_of(moment.step, node);
    struct tile tile = visit_tile(moment.run, moment.step, visit);
    const bool is_goal = space_is_goal(trace->space, node) && !trace->search->picks_its_starts;
    if (is_goal && tile.badge == BADGE_NONE)
        tile.badge = BADGE_GUESS;
    if (visit == NO_VISIT)
        tile.style = is_goal ? goal_style() : style_of(scene->is_picture ? ROLE_FLOOR : ROLE_MIXED);
    for (uint32_t i = 0; step_shows_path(moment.step) && i < trace->path_length; i++)
        if (trace->path[i] == node && !trace->search->picks_its_starts)
            tile.style = style_bold(ROLE_TIE);
    moment_mark(moment, node, &tile);
    struct phrase label = name_label(&moment.problem->graph, node);
    const struct phrase detail = detail_of(moment, visit);
    if (drawing->rows == 1)
        phrase_add(&label, ":%s", detail.text);
    tile.label = scene_keep(scene, span_of(label.text));
    scene_node(scene, drawing->network.nodes[node].box,
               (struct node){tile, node,
                             drawing->rows > 1 ? scene_keep(scene, span_of(detail.text)) : NULL,
                             .is_round = true});
}

static void draw_headings(const struct drawing *drawing, struct rect window, struct scene *scene) {
    const struct network *network = &drawing->network;
    double last = 0;
    for (size_t node = 0; node < network->node_count; node++)
        last = fmax(last, network->nodes[node].wanted.x);
    const struct rect line = {window.x, window.y - 1, window.width, 1};
    for (int column = 0; column <= last; column++) {
        const struct phrase text =
            drawing->has_unreached && column == last ? phrase_of("∞") : phrase_of("%d", column);
        diagram_put(scene, line,
                    (struct point){(int)(network->origin.x + column * network->unit.x), line.y},
                    style_bold(ROLE_FAINT), text.text);
    }
}

void drawing_draw(struct moment moment, struct view *view, struct rect area, struct scene *scene) {
    const struct search_problem *problem = moment.problem;
    const struct drawing *drawing = problem->drawing;
    if (area.width < 2 || area.height < 2) {
        if (drawing->pins)
            drawing->pins->are_set = false; /* they hold a drawing that is no longer there */
        return;
    }
    const struct rect window = drawing_fit(moment, view, area, scene);
    struct stroke strokes[DRAWING_MOST_EDGES] = {0};
    choose_strokes(moment, strokes);
    if (drawing->view == VIEW_COLUMNS)
        draw_headings(drawing, window, scene);
    scene_begin_lines(scene);
    /* A search meets an edge before its repeats, so the first has the stroke. */
    for (uint32_t edge = 0, curve = 0; edge < problem->graph.edge_count; edge++) {
        if (drawing->curve_of[edge] < curve)
            continue;
        curve++;
        draw_edge(problem, edge, strokes[edge], window, scene);
        draw_edge_label(problem, edge, strokes[edge].tone, window, scene);
    }
    for (uint32_t node = 0; node < problem->graph.names.count; node++)
        if (is_within(window, drawing->network.nodes[node].box))
            draw_node(moment, node, scene);
    diagram_end(view, scene);
}
