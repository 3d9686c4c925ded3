/* Draws one step of a search on the graph itself. */
#include "placement.h"

#include "towerviz/base/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    LEAST_ROWS_FOR_KEY = 14,
    LEAST_WINDOW_ROWS_FOR_KEY = 12, /* which a phone has for one figure, but not for two */
    KEY_COLUMNS = 54,
    LEAST_ROWS_FOR_MARGIN = 18,
    LINE_KEY_WIDTH = 2,
};

/* Of the edges between two nodes, the one that costs `cost`, or with NaN the one that a search
 * takes. It may lead either way where the algorithm does not mind. */
static uint32_t edge_between(const struct trace *trace, uint32_t from, uint32_t to, double cost) {
    const enum way ways[] = {FORWARDS, trace->algorithm->other_way};
    const struct arc *best = NULL;
    for (size_t i = 0; i < COUNT_OF(ways) && !best; i++) {
        const struct arcs arcs = trace->space->type->arcs(trace->space, from, ways[i], NULL);
        for (const struct arc *arc = arcs.next; arc < arcs.end; arc++)
            if (arc->to == to && (isnan(cost) || arc->cost == cost) &&
                (!best || (trace->algorithm->counts_costs && arc->cost < best->cost)))
                best = arc;
    }
    return best ? best->edge : NO_EDGE;
}

/* How an edge looks. */
struct stroke {
    enum tone tone;
    enum tip tip;
    bool is_dashed;
    uint32_t towards; /* the node at which its tip is */
    const char *kind; /* that the algorithm has given it, unless that is the first; or null */
};

/* A cross does not cover an edge that the same step took. */
static void set_stroke(struct stroke *strokes, uint32_t edge, struct stroke stroke) {
    if (edge == NO_EDGE || (stroke.tip == TIP_CROSS && strokes[edge].tone == TONE_FRESH))
        return;
    stroke.kind = stroke.kind ? stroke.kind : strokes[edge].kind;
    strokes[edge] = stroke;
}

static void stroke_marks(struct step step, struct stroke *strokes) {
    const struct trace *trace = step.trace;
    for (uint32_t time = 0; trace->algorithm->edge_kinds && time < step.to; time++) {
        const struct trace_event *event = &trace->events[time];
        if (event->deed != DEED_MARK)
            continue;
        const bool is_taken = event->which == 0;
        const enum tone tone = time >= step.from && !step_is_last(step) ? TONE_FRESH
                               : is_taken                               ? TONE_LIT
                                                                        : TONE_PLAIN;
        set_stroke(strokes, edge_between(trace, event->node, event->other, event->value),
                   (struct stroke){tone, TIP_NONE, !is_taken, event->other,
                                   is_taken ? NULL : trace->algorithm->edge_kinds[event->which]});
    }
}

static void choose_strokes(struct frame frame, struct stroke *strokes) {
    const struct step step = frame.step;
    const struct trace *trace = step.trace;
    const bool shows_path = step_shows_path(step);
    for (uint32_t node = 0; node < trace->space->node_count; node++) {
        const struct node_state state = step_node(step, node);
        const bool is_new = !shows_path && state.set_at[PARENT] >= step.from;
        if (parent_in(&state) != NO_NODE)
            set_stroke(strokes, edge_between(trace, parent_in(&state), node, NAN),
                       (struct stroke){is_new ? TONE_FRESH : TONE_LIT,
                                       is_new ? TIP_ARROW : TIP_NONE, .towards = node});
    }
    stroke_marks(step, strokes);
    /* There are so many ways back that they would hide the tree. */
    struct step rest = step;
    const bool tries_edges =
        !step_is_last(step) && !trace->algorithm->pass && trace_steps_by(trace, step.to) > 0;
    for (struct move move; tries_edges && step_take_move(&rest, &move);)
        if (move.kind == MOVE_SKIP && !move.is_way_back)
            set_stroke(strokes,
                       edge_between(trace, move.from, move.node, trace->events[move.time].value),
                       (struct stroke){TONE_FRESH, TIP_CROSS, true, .towards = move.node});
    const struct variables now = step_variables(step);
    if (frame.tried != NO_NODE &&
        parent_in((struct node_state[]){step_node(step, frame.tried)}) != now.u)
        set_stroke(strokes, edge_between(trace, now.u, frame.tried, now.cost),
                   (struct stroke){TONE_FRESH, TIP_ARROW, true, .towards = frame.tried});
    const size_t length = shows_path ? trace->path.count : 0;
    for (size_t i = trace->is_cycle ? 0 : 1; i < length; i++)
        set_stroke(strokes,
                   edge_between(trace, trace->path.nodes[(i + length - 1) % length],
                                trace->path.nodes[i], NAN),
                   (struct stroke){.tone = TONE_PATH});
}

static void draw_edge(const struct graph_problem *problem, uint32_t index, struct stroke stroke,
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

/* In print it is a little smaller than the room that was kept for it. A phone needs it all, and so
 * does a drawing that had to shrink. */
static void draw_edge_label(const struct graph_problem *problem, uint32_t index,
                            struct stroke stroke, struct rect window, struct scene *scene) {
    const struct network_edge *edge =
        &problem->drawing->network.edges[problem->drawing->curve_of[index]];
    const struct placement outside = scene->placement;
    struct phrase label = edge_label(problem, index);
    if (stroke.kind && edge->label_width > text_width(span_of(label.text)))
        phrase_add(&label, "%c", toupper((unsigned char)*stroke.kind));
    const struct rect box = {0, 0, text_width(span_of(label.text)), 1};
    const double margin = scene_is_still(scene) && outside.size >= 1 ? 0.1 : 0;
    if (box.width == 0 ||
        !is_within(window, (struct rect){(int)edge->label.x, (int)edge->label.y, box.width, 1}))
        return;
    scene->placement.origin.x += (edge->label.x + margin * box.width) * outside.size;
    scene->placement.origin.y += (edge->label.y + margin) * outside.size;
    scene->placement.size *= 1 - 2 * margin;
    if (scene->is_picture) { /* the gap in the edge has half a column more on each side */
        scene->placement.origin.x -= scene->placement.size / 2;
        scene_fill(scene, (struct rect){0, 0, box.width + 1, 1}, style_of(ROLE_PLAIN));
        scene->placement.origin.x += scene->placement.size / 2;
    }
    diagram_put(scene, box, (struct point){0, 0},
                tone_style(stroke.tone ? stroke.tone : TONE_PLAIN), label.text);
    scene->placement = outside;
}

/* The group of each node, and the colour of each group as diagram_style numbers them. */
struct groups {
    uint32_t of[DRAWING_MOST_NODES];
    size_t hues[DRAWING_MOST_NODES + 1];
};

/* Whether an edge joins the group to an earlier one that looks the same. */
static bool clashes(const struct graph *graph, const struct groups *groups, uint32_t group) {
    for (size_t i = 0; i < graph->edge_count; i++) {
        const uint32_t from = groups->of[graph->edges[i].from];
        const uint32_t to = groups->of[graph->edges[i].to];
        if (from != to && max_size(from, to) == group &&
            (groups->hues[from] % HUES_RICH == groups->hues[to] % HUES_RICH ||
             groups->hues[from] % HUES_BASIC == groups->hues[to] % HUES_BASIC))
            return true;
    }
    return false;
}

/* Each group keeps the colour of its number, unless a neighbour has that. */
static void colour_groups(const struct graph *graph, struct step step, struct groups *groups) {
    for (uint32_t node = 0; node < graph->names.count; node++)
        groups->of[node] = step.trace->algorithm->picks_its_starts
                               ? step_group(step, (struct node_state[]){step_node(step, node)})
                               : NO_NODE;
    for (uint32_t group = 0; group <= graph->names.count; group++) {
        groups->hues[group] = group + HUES_RICH - 1;
        for (int tries = HUES_RICH * HUES_BASIC; tries > 0 && clashes(graph, groups, group);
             tries--)
            groups->hues[group]++;
    }
}

static void draw_node(struct frame frame, uint32_t node, const struct groups *groups,
                      struct scene *scene) {
    const struct trace *trace = frame.step.trace;
    const struct drawing *drawing = as_graph_problem(frame.problem)->drawing;
    const struct node_state state = step_node(frame.step, node);
    struct tile tile = node_tile(frame.step, &state);
    if (groups->of[node] != NO_NODE)
        tile.style.tint = diagram_style(ROLE_TERRITORY, groups->hues[groups->of[node]]).tint;
    const bool is_goal = space_is_goal(trace->space, node) && seeks_goal(trace);
    if (is_goal && tile.badge == BADGE_NONE)
        tile.badge = BADGE_GUESS;
    if (state.standing == UNSEEN)
        tile.style = is_goal ? goal_style() : style_of(scene->is_picture ? ROLE_FLOOR : ROLE_MIXED);
    for (uint32_t i = 0; step_shows_path(frame.step) && i < trace->path.count; i++)
        if (trace->path.nodes[i] == node && !trace->is_cycle)
            tile.style = style_bold(ROLE_TIE);
    frame_overlay(frame, node, &tile);
    struct phrase label =
        name_label(&as_graph_problem(frame.problem)->graph, node, drawing->form.name_width);
    const struct phrase detail = step_label(frame.step, node, drawing->form.is_short);
    if (drawing->form.rows == 1 && detail.length > 0)
        phrase_add(&label, ":%s", detail.text);
    tile.label = scene_keep(scene, span_of(label.text));
    scene_node(
        scene, drawing->network.nodes[node].box,
        (struct node){tile, node,
                      drawing->form.rows > 1 ? scene_keep(scene, span_of(detail.text)) : NULL,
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

void drawing_draw(struct frame frame, struct view *view, struct rect area, struct scene *scene) {
    const struct graph_problem *problem = as_graph_problem(frame.problem);
    const struct drawing *drawing = problem->drawing;
    if (area.width < 2 || area.height < 2) {
        if (drawing->pins)
            drawing->pins->are_set = false; /* they hold a drawing that is no longer there */
        return;
    }
    const struct rect window = drawing_fit(frame, view, area, scene);
    struct stroke strokes[DRAWING_MOST_EDGES] = {0};
    choose_strokes(frame, strokes);
    if (drawing->view == VIEW_COLUMNS)
        draw_headings(drawing, window, scene);
    scene_begin_lines(scene);
    /* A search meets an edge before its repeats, so the first has the stroke. */
    for (uint32_t edge = 0, curve = 0; edge < problem->graph.edge_count; edge++) {
        if (drawing->curve_of[edge] < curve)
            continue;
        curve++;
        draw_edge(problem, edge, strokes[edge], window, scene);
        draw_edge_label(problem, edge, strokes[edge], window, scene);
    }
    struct groups groups;
    colour_groups(&problem->graph, frame.step, &groups);
    size_t beyond = 0;
    for (uint32_t node = 0; node < problem->graph.names.count; node++) {
        if (is_within(window, drawing->network.nodes[node].box))
            draw_node(frame, node, &groups, scene);
        else
            beyond++;
    }
    diagram_end(view, scene);
    if (beyond > 0)
        scene_print_right(scene, &area, style_bold(ROLE_NOTICE), " %zu more beyond the edges%s ",
                          beyond, scene->is_picture ? "" : ": pan with H J K L");
}

/* A short line, and what it means, if there is room for both. */
static void draw_line_key(struct rect *line, struct line sample, const char *meaning,
                          struct scene *scene) {
    if (scene->is_bare || LINE_KEY_WIDTH + 1 + (int)strlen(meaning) > line->width)
        return;
    const struct rect area = rect_cut_left(line, LINE_KEY_WIDTH);
    const struct vector points[] = {{area.x, area.y + 0.5}, {area.x + area.width, area.y + 0.5}};
    scene_line(scene, area,
               (struct line){points, COUNT_OF(points), sample.tone, TIP_NONE, sample.is_dashed,
                             .is_slanted = true});
    scene_print(scene, line, style_of(ROLE_FAINT), " %s", meaning);
    rect_cut_left(line, scene->is_picture ? 2 : 1);
}

/* Of a kind other than the first. */
static bool has_marks(struct step step) {
    for (uint32_t time = 0; time < step.to; time++)
        if (step.trace->events[time].deed == DEED_MARK && step.trace->events[time].which > 0)
            return true;
    return false;
}

static void draw_kinds_key(const struct trace *trace, struct rect line, struct scene *scene) {
    const struct algorithm *algorithm = trace->algorithm;
    draw_line_key(&line, (struct line){.tone = TONE_LIT}, "tree", scene);
    for (size_t kind = 1; kind <= (trace->space->is_directed ? 3 : 1); kind++)
        diagram_key(scene, &line, style_bold(ROLE_PLAIN),
                    phrase_of("%c", toupper((unsigned char)*algorithm->edge_kinds[kind])).text,
                    algorithm->edge_kinds[kind]);
}

static void draw_drawing_key(struct step step, struct rect line, struct scene *scene) {
    const struct algorithm *algorithm = step.trace->algorithm;
    scene_begin_lines(scene);
    if (frontier_of(algorithm) == NO_CONTAINER) {
        diagram_key(scene, &line, diagram_style(ROLE_FRONTIER, GOLD), "‹a›", "lowered");
    } else if (algorithm->edge_kinds && frontier_of(algorithm) == CALLS && has_marks(step)) {
        draw_kinds_key(step.trace, line, scene);
        return;
    } else if (frontier_of(algorithm) != EDGES &&
               (!algorithm->picks_its_starts || algorithm->edge_kinds)) {
        diagram_key(scene, &line, diagram_style(ROLE_FRONTIER, GOLD), "‹a›",
                    frontier_of(algorithm) == CALLS ? "open" : "waits");
        diagram_key(scene, &line, diagram_style(ROLE_TERRITORY, TEAL), " a ", "done");
    }
    draw_line_key(&line, (struct line){.tone = TONE_LIT},
                  algorithm->edge_kinds ? algorithm->edge_kinds[0] : "parent", scene);
    if (step_shows_path(step))
        draw_line_key(&line, (struct line){.tone = TONE_PATH},
                      step.trace->is_cycle ? "cycle" : "path", scene);
    else
        draw_line_key(&line, (struct line){.tone = TONE_FRESH}, "new", scene);
    draw_line_key(&line, (struct line){.tone = TONE_FRESH, .is_dashed = true}, "tried", scene);
}

static void draw_tree_key(const struct trace *trace, struct rect line, struct scene *scene) {
    const struct algorithm *algorithm = trace->algorithm;
    if (has_joiners(algorithm) || frontier_of(algorithm) == CALLS)
        diagram_key(scene, &line, diagram_style(ROLE_FRONTIER, GOLD), "‹a›",
                    phrase_of("in the %s", algorithm->containers[FRONTIER].name).text);
    if (!algorithm->picks_its_starts)
        diagram_key(scene, &line, diagram_style(ROLE_TERRITORY, TEAL), " a ", "taken out");
    if (!trace->space->is_puzzle && frontier_of(algorithm) != NO_CONTAINER)
        diagram_key(scene, &line, style_of(ROLE_PLAIN), "✗ a", "seen");
    diagram_key(scene, &line, style_bold(ROLE_FAINT), "0 1 2",
                frontier_of(algorithm) == QUEUE ? "distance" : "depth");
}

/* In a window the key shrinks, where a terminal would leave out its end. */
static void draw_key(struct step step, bool is_tree, struct rect line, struct scene *scene) {
    const struct placement outside = scene->placement;
    if (scene->is_in_window && line.width < KEY_COLUMNS) {
        scene->placement = (struct placement){
            {outside.origin.x + outside.size * line.x, outside.origin.y + outside.size * line.y},
            outside.size * line.width / KEY_COLUMNS};
        line = (struct rect){0, 0, KEY_COLUMNS, line.height};
    }
    if (is_tree)
        draw_tree_key(step.trace, line, scene);
    else
        draw_drawing_key(step, line, scene);
    scene->placement = outside;
}

void graph_draw(struct frame frame, struct view *view, struct scene *scene) {
    const int rows_for_key = scene->is_in_window ? LEAST_WINDOW_ROWS_FOR_KEY : LEAST_ROWS_FOR_KEY;
    struct rect area = view->pane;
    const struct rect key = rect_cut_bottom(&area, area.height > rows_for_key);
    const struct rect inner = rect_inset(area, 1, area.height >= LEAST_ROWS_FOR_MARGIN);
    const bool is_tree =
        drawing_view(as_graph_problem(frame.problem), inner, scene->is_picture) == VIEW_TREE;
    draw_key(frame.step, is_tree, key, scene);
    if (is_tree)
        tree_draw(frame, view, area, scene);
    else
        drawing_draw(frame, view, inner, scene);
}
