/* Where a graph's nodes and edges stand: as the file or Graphviz has put them, or in columns by
 * distance. */
#include "placement.h"

#include "towerviz/trace/sentences.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"
#include "towerviz/graph/layout.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_IN_PICTURE = 60, /* nodes, unless the drawing is asked for */
    MOST_CHANGES_MEASURED = 12,
    BRACKETS = 2,
    MOST_ZOOM = 4,
};

static const char *const view_names[VIEW_COUNT] = {
    [VIEW_DRAWN] = "drawing", [VIEW_COLUMNS] = "columns", [VIEW_TREE] = "tree"};

static bool can_show(const struct graph_problem *problem, enum graph_view view) {
    const struct graph *graph = &problem->graph;
    return view == VIEW_TREE ||
           (graph->names.count <= DRAWING_MOST_NODES && graph->edge_count <= DRAWING_MOST_EDGES &&
            (view == VIEW_COLUMNS || problem->drawing->positions));
}

/* The editor may save them, and where an edge is about 1 long, more decimals are only clutter. */
static void round_positions(struct position *positions, size_t count) {
    const double steps = 1000;
    for (struct position *at = positions; at < positions + count; at++)
        *at = (struct position){round(at->x * steps) / steps, round(at->y * steps) / steps};
}

static bool find_positions(const struct graph_problem *problem, struct error *error) {
    struct drawing *drawing = problem->drawing;
    const struct graph *graph = &problem->graph;
    const struct position *given =
        problem->given_positions ? problem->given_positions : graph->positions;
    struct position *positions = memory_array(graph->names.count, sizeof *positions, error);
    bool has_all = positions && given;
    for (uint32_t node = 0; has_all && node < graph->names.count; node++) {
        positions[node] = given[node];
        has_all = !isnan(positions[node].x);
    }
    if (positions && (has_all || graph_lay_out(graph, positions)))
        drawing->positions = positions;
    else
        free(positions);
    if (drawing->positions && !graph->positions)
        round_positions(drawing->positions, graph->names.count);
    return positions != NULL;
}

static bool are_alike(const struct graph_problem *problem, struct edge a, struct edge b) {
    const bool has_same_ends =
        (a.from == b.from && a.to == b.to) || (a.both_ways && a.from == b.to && a.to == b.from);
    return has_same_ends && a.both_ways == b.both_ways && a.cost == b.cost && a.label == b.label &&
           !problem->units.ratios;
}

struct phrase edge_label(const struct graph_problem *problem, uint32_t edge) {
    const struct graph *graph = &problem->graph;
    const char *words = graph_label(graph, graph->edges[edge]);
    if (!problem->units.ratios)
        return phrase_of("%s%s%s", words, *words && graph->is_weighted ? " " : "",
                         graph->is_weighted ? cost_text(graph->edges[edge].cost).text : "");
    const struct ratio ratio = problem->units.ratios[edge];
    if (ratio.times == 1 && ratio.over > 1)
        return phrase_of("/%s", cost_text((double)ratio.over).text);
    return phrase_of("×%s", cost_text((double)ratio.times / (double)ratio.over).text);
}

static bool make_network(const struct graph_problem *problem, struct error *error) {
    const struct graph *graph = &problem->graph;
    uint32_t *curve_of = problem->drawing->curve_of =
        memory_array(graph->edge_count, sizeof *curve_of, error);
    struct network *network = &problem->drawing->network;
    network->nodes =
        memory_array(network->node_count = graph->names.count, sizeof *network->nodes, error);
    network->edges = memory_array(graph->edge_count, sizeof *network->edges, error);
    if (!curve_of || !network->nodes || !network->edges)
        return false;
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        uint32_t first = 0;
        while (first < i && !are_alike(problem, graph->edges[first], graph->edges[i]))
            first++;
        curve_of[i] = first < i ? curve_of[first] : (uint32_t)network->edge_count++;
        if (first == i)
            network->edges[curve_of[i]] =
                (struct network_edge){graph->edges[i].from, .to = graph->edges[i].to};
    }
    return true;
}

/* To the one that the user has chosen. */
static enum graph_view nearest_view(const struct graph_problem *problem) {
    enum graph_view view = (enum graph_view)max_int(problem->problem.view, VIEW_DRAWN);
    while (!can_show(problem, view))
        view++;
    return view;
}

bool drawing_init(struct graph_problem *problem, struct span view, struct error *error) {
    drawing_free(problem->drawing);
    struct drawing *drawing = problem->drawing = memory_array(1, sizeof *drawing, error);
    if (!drawing)
        return false;
    if (can_show(problem, VIEW_COLUMNS) &&
        !(make_network(problem, error) && find_positions(problem, error)))
        return false;
    enum graph_view named = VIEW_DRAWN;
    while (named < VIEW_COUNT && !span_is(view, view_names[named]))
        named++;
    if (named == VIEW_COUNT && view.length > 0)
        return error_set(error, "there is no view called '%s'; there are drawing, columns and tree",
                         reader_quote(view).text);
    problem->problem.view = (int)(named < VIEW_COUNT ? named : VIEW_BEST);
    drawing->view = nearest_view(problem);
    return true;
}

void drawing_free(struct drawing *drawing) {
    if (!drawing)
        return;
    free(drawing->positions);
    free(drawing->curve_of);
    free(drawing->network.nodes);
    free(drawing->network.edges);
    free(drawing);
}

bool choose_view(struct problem *problem, struct span name, struct error *error) {
    struct graph_problem *own = (struct graph_problem *)problem;
    return drawing_init(own, name, error) &&
           (span_is(name, view_names[own->drawing->view]) ||
            error_set(error, "this graph cannot be shown as '%s', only as '%s'",
                      reader_quote(name).text, view_names[own->drawing->view]));
}

struct key_row view_key(const struct problem *problem) {
    (void)problem;
    return (struct key_row){{{'d', ACTION_OF_LESSON}},
                            .buttons = "Next view",
                            .help = "drawing, columns or tree",
                            .hint = "view"};
}

struct reply next_view(struct problem *problem, struct progress *progress) {
    const struct graph_problem *own = (struct graph_problem *)problem;
    struct drawing *drawing = own->drawing;
    (void)progress;
    if (!can_show(own, VIEW_COLUMNS))
        return reply_text(REPLY_SAY,
                          phrase_of("A graph of over %d nodes or %d edges is shown only as a tree.",
                                    DRAWING_MOST_NODES, DRAWING_MOST_EDGES));
    do
        drawing->view = drawing->view % VIEW_TREE + 1;
    while (!can_show(own, drawing->view));
    problem->view = (int)drawing->view;
    drawing->size = (struct point){0, 0};
    return reply_of(REPLY_DONE);
}

/* The fewest steps give each node its column, whichever search is shown. Those that are never
 * reached stand in one more. Returns how many are reached. */
static uint32_t want_columns(struct network *network, const struct graph *graph) {
    uint32_t queue[DRAWING_MOST_NODES];
    uint32_t count = 0;
    int sizes[DRAWING_MOST_NODES + 1] = {0};
    struct network_node *nodes = network->nodes;
    for (size_t node = 0; node < network->node_count; node++)
        nodes[node].wanted.x = -1;
    for (size_t i = 0; i < graph->start_count; i++) {
        if (nodes[graph->starts[i]].wanted.x < 0)
            queue[count++] = graph->starts[i];
        nodes[graph->starts[i]].wanted.x = 0;
    }
    for (uint32_t head = 0; head < count; head++) {
        for (uint32_t i = graph->first_arc[queue[head]]; i < graph->first_arc[queue[head] + 1];
             i++) {
            if (nodes[graph->arcs[i].to].wanted.x < 0) {
                nodes[graph->arcs[i].to].wanted.x = nodes[queue[head]].wanted.x + 1;
                queue[count++] = graph->arcs[i].to;
            }
        }
    }
    const uint32_t reached = count;
    const double beyond = count > 0 ? nodes[queue[count - 1]].wanted.x + 1 : 0;
    for (uint32_t node = 0; node < network->node_count; node++) {
        if (nodes[node].wanted.x < 0) {
            nodes[node].wanted.x = beyond;
            queue[count++] = node;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        nodes[queue[i]].wanted.y = sizes[(int)nodes[queue[i]].wanted.x]++;
    for (uint32_t i = 0; i < count; i++)
        nodes[i].wanted.y = (nodes[i].wanted.y + 0.5) / sizes[(int)nodes[i].wanted.x];
    return reached;
}

bool drawing_pin(struct graph_problem *problem, struct pins *pins, struct error *error) {
    const struct graph *graph = &problem->graph;
    struct drawing *drawing = problem->drawing;
    if (!can_show(problem, VIEW_COLUMNS))
        return error_set(error, "The editor's limit is %d nodes and %d edges.", DRAWING_MOST_NODES,
                         DRAWING_MOST_EDGES);
    if (!drawing->positions) {
        const double height = sqrt(graph->names.count);
        drawing->positions = memory_array(graph->names.count, sizeof *drawing->positions, error);
        if (!drawing->positions)
            return false;
        want_columns(&drawing->network, graph);
        for (uint32_t node = 0; node < graph->names.count; node++) {
            const struct vector wanted = drawing->network.nodes[node].wanted;
            drawing->positions[node] = (struct position){wanted.x, wanted.y * height};
        }
        round_positions(drawing->positions, graph->names.count);
    }
    drawing->pins = pins;
    drawing->view = VIEW_DRAWN;
    problem->problem.view = VIEW_DRAWN;
    drawing->size = (struct point){0, 0};
    return true;
}

/* The first letters would not do where another name starts with the same. */
struct phrase name_label(const struct graph *graph, uint32_t node, int most_width) {
    const struct span name = span_of(graph_name(graph, node));
    if (text_width(name) <= most_width)
        return phrase_of("%s", name.start);
    const struct span head = span_trim_end(text_fit(name, most_width - 1), " ");
    for (uint32_t other = 0; other < graph->names.count; other++) {
        if (other == node || !span_starts_with(span_of(graph_name(graph, other)), head))
            continue;
        struct span tail = name;
        while (text_width(tail) > most_width / 2)
            text_take_character(&tail);
        return phrase_of("%.*s…%s", SPAN_ARGUMENTS(text_fit(name, (most_width - 1) / 2)),
                         tail.start);
    }
    return phrase_of("%.*s…", SPAN_ARGUMENTS(head));
}

/* Of the widest that any node comes to show, so that nothing moves from step to step. */
static int detail_width(const struct graph_problem *problem, bool is_short) {
    const struct trace *trace = &problem->problem.trace;
    int width = 1;
    for (uint32_t node = 0; node < problem->graph.names.count; node++) {
        const uint32_t first = (uint32_t)max_size(trace->latest[node], 1);
        for (uint32_t time = first, count = 0; time > 0 && count < MOST_CHANGES_MEASURED; count++) {
            width = max_int(
                width, text_width(span_of(
                           step_label((struct step){trace, time, time}, node, is_short).text)));
            time = trace->latest[node] > 0 ? trace->events[time - 1].other : 0;
        }
    }
    return width;
}

/* A node of one row has its value after its name. In characters the name is in the very middle. In
 * a picture widths are even, so that nodes that are wanted above one another stand so. */
static int node_width(const struct graph *graph, uint32_t node, int detail, struct node_form form,
                      bool is_picture) {
    const int name = text_width(span_of(name_label(graph, node, form.name_width).text)) + BRACKETS;
    const int width =
        form.rows == 1 ? name + 1 + detail : max_int(max_int(name, detail), 2 * form.rows);
    return width + (form.rows > 1 ? (width + (is_picture ? 0 : name)) % 2 : 0);
}

/* From the fullest to the smallest. */
static const struct node_form forms[NODE_FORM_COUNT] = {{2, NAME_MOST_WIDTH, false},
                                                        {2, NAME_MOST_WIDTH, true},
                                                        {2, 9, true},
                                                        {2, 7, true},
                                                        {2, 5, true},
                                                        {1, 5, true},
                                                        {1, 3, true}};

/* The room of all nodes in each form, with a margin round each. */
static void measure_forms(const struct graph_problem *problem) {
    struct drawing *drawing = problem->drawing;
    if (drawing->algorithm == problem->problem.trace.algorithm &&
        drawing->events == problem->problem.trace.event_count)
        return;
    drawing->algorithm = problem->problem.trace.algorithm;
    drawing->events = problem->problem.trace.event_count;
    drawing->size = (struct point){0, 0};
    for (int is_short = 0; is_short <= 1; is_short++)
        drawing->detail_widths[is_short] = detail_width(problem, is_short);
    for (size_t i = 0; i < NODE_FORM_COUNT; i++) {
        drawing->rooms[i] = 1;
        for (uint32_t node = 0; node < problem->graph.names.count; node++)
            drawing->rooms[i] +=
                (node_width(&problem->graph, node, drawing->detail_widths[forms[i].is_short],
                            forms[i], false) +
                 2) *
                (forms[i].rows + 1);
    }
}

static struct vector wanted_centre(const struct pins *pins, struct position at) {
    return (struct vector){pins->origin.x + at.x * pins->unit.x,
                           pins->origin.y + at.y * pins->unit.y};
}

/* Undoing may bring back a node that lies outside the drawing as it was pinned. */
static bool pins_hold(const struct drawing *drawing, struct rect area, int zoom) {
    const struct pins *pins = drawing->pins;
    bool hold = pins->are_set && pins->zoom == zoom && pins->area.width == area.width &&
                pins->area.height == area.height;
    for (size_t node = 0; hold && node < drawing->network.node_count; node++) {
        const struct vector at = wanted_centre(pins, drawing->positions[node]);
        hold = at.x >= -1 && at.y >= -1 && at.x <= pins->fit.size.x + 1 &&
               at.y <= pins->fit.size.y + 1;
    }
    return hold;
}

static void set_pins(const struct drawing *drawing, struct rect area, int zoom, struct fit fit) {
    const struct network *network = &drawing->network;
    struct pins *pins = drawing->pins;
    *pins = (struct pins){
        true, area, zoom, fit, network->origin, network->unit, .count = network->node_count};
    for (size_t node = 0; node < network->node_count; node++)
        pins->nodes[node] =
            (struct pin){drawing->positions[node], centre_of_box(network->nodes[node].box)};
}

/* A node finds its pin by its position, since an edit may change its number or its name. */
static void put_on_pins(struct drawing *drawing) {
    const struct pins *pins = drawing->pins;
    bool is_taken[DRAWING_MOST_NODES] = {0};
    for (size_t node = 0; node < drawing->network.node_count; node++) {
        const struct position at = drawing->positions[node];
        struct vector centre = wanted_centre(pins, at);
        for (size_t i = 0; i < pins->count; i++) {
            const struct pin pin = pins->nodes[i];
            if (!is_taken[i] && pin.position.x == at.x && pin.position.y == at.y) {
                centre = pin.centre;
                is_taken[i] = true;
                break;
            }
        }
        /* Centres fall on halves, so rounding must not turn on those. */
        const double quarter = 0.25;
        struct rect *box = &drawing->network.nodes[node].box;
        box->x = clamp_int((int)floor(centre.x - box->width / 2.0 + quarter), 0,
                           pins->fit.size.x - box->width);
        box->y = clamp_int((int)floor(centre.y - box->height / 2.0 + quarter), 0,
                           pins->fit.size.y - box->height);
    }
    network_route(&drawing->network, pins->fit.size);
}

/* Whether edges need room for a letter. */
static bool has_kinds(const struct graph_problem *problem) {
    const struct algorithm *algorithm = problem->problem.trace.algorithm;
    return algorithm->edge_kinds && frontier_of(algorithm) == CALLS;
}

static void place(const struct graph_problem *problem, struct point size, struct node_form form,
                  bool is_picture, bool is_pinned) {
    const struct graph *graph = &problem->graph;
    struct drawing *drawing = problem->drawing;
    struct network *network = &drawing->network;
    const int detail = drawing->detail_widths[form.is_short];
    for (uint32_t node = 0; node < graph->names.count; node++)
        network->nodes[node].box =
            (struct rect){0, 0, node_width(graph, node, detail, form, is_picture), form.rows};
    for (uint32_t i = 0; i < graph->edge_count; i++)
        network->edges[drawing->curve_of[i]].label_width =
            text_width(span_of(edge_label(problem, i).text)) + has_kinds(problem);
    network->keeps_columns = drawing->view == VIEW_COLUMNS;
    network->is_picture = is_picture;
    for (uint32_t node = 0; drawing->view == VIEW_DRAWN && node < graph->names.count; node++)
        network->nodes[node].wanted =
            (struct vector){drawing->positions[node].x, drawing->positions[node].y};
    if (drawing->view == VIEW_COLUMNS)
        drawing->has_unreached = want_columns(network, graph) < graph->names.count;
    if (is_pinned)
        put_on_pins(drawing);
    else
        network_place(network, size);
    drawing->size = size;
    drawing->form = form;
}

/* The share of a drawing that its nodes take. They grow until they have the first, show fewer
 * values to stay under the second, and less of their names to stay under the third. Beyond the
 * last, the drawing is larger than its pane. */
static const double best_share = 0.27;
static const double crowded_share = 0.36;
static const double cutting_share = 0.44;
static const double most_share = 0.5;

static size_t form_that_fits(const struct drawing *drawing, size_t first, double room) {
    const double worth_it = 0.93; /* of the room; to save less, no name is cut */
    size_t best = first;
    for (size_t i = first; i < NODE_FORM_COUNT; i++) {
        const bool cuts_names = forms[i].name_width < NAME_MOST_WIDTH;
        if (drawing->rooms[best] > (cuts_names ? cutting_share : crowded_share) * room &&
            drawing->rooms[i] < worth_it * drawing->rooms[best])
            best = i;
    }
    return best;
}

int drawing_least_room(const struct graph_problem *problem) {
    if (!can_show(problem, VIEW_COLUMNS) || problem->problem.view == VIEW_TREE)
        return 0;
    measure_forms(problem);
    return (int)(problem->drawing->rooms[form_that_fits(problem->drawing, 0, 0)] / most_share);
}

enum graph_view drawing_view(const struct graph_problem *problem, struct rect area,
                             bool is_picture) {
    struct drawing *drawing = problem->drawing;
    if (problem->problem.view != VIEW_BEST || !can_show(problem, VIEW_COLUMNS)) {
        drawing->size.x = drawing->view == nearest_view(problem) ? drawing->size.x : 0;
        return drawing->view = nearest_view(problem);
    }
    const bool fits = is_picture ? problem->graph.names.count <= MOST_IN_PICTURE
                                 : drawing_least_room(problem) <= area.width * area.height;
    drawing->view = can_show(problem, VIEW_DRAWN) ? VIEW_DRAWN : VIEW_COLUMNS;
    return drawing->view = fits ? drawing->view : VIEW_TREE;
}

static struct rect window_of(const struct drawing *drawing, struct rect area, double scale) {
    return (struct rect){0, 0, (int)(area.width / scale),
                         (int)(area.height / scale) - (drawing->view == VIEW_COLUMNS)};
}

static struct fit choose_fit(const struct graph_problem *problem, struct rect area, int zoom_steps,
                             bool is_picture) {
    const double zoom = 1 + zoom_steps / 2.0;
    const double room = zoom * zoom * area.width * area.height;
    const struct drawing *drawing = problem->drawing;
    /* The editor's nodes keep their size whatever the search. A picture can shrink its names. */
    const size_t first = drawing->pins != NULL;
    const size_t form = is_picture ? min_size(form_that_fits(drawing, first, 2 * room), 1)
                                   : form_that_fits(drawing, first, room);
    const double share = drawing->rooms[form] / room;
    const double fewest_rows = 9;
    const double largest = fmin(sqrt((share > crowded_share ? crowded_share : best_share) / share),
                                zoom * area.height / fewest_rows);
    const double scale = is_picture ? largest : fmax(1, floor(largest));
    const double growth = zoom * (share > most_share && !is_picture ? sqrt(share / most_share) : 1);
    const struct rect window = window_of(drawing, area, scale);
    return (struct fit){
        scale, {(int)(window.width * growth), (int)(window.height * growth)}, forms[form]};
}

struct rect drawing_fit(struct frame frame, struct view *view, struct rect area,
                        struct scene *scene) {
    const struct graph_problem *problem = as_graph_problem(frame.problem);
    const struct drawing *drawing = problem->drawing;
    struct viewport *viewport = &view->viewport;
    viewport->zoom = clamp_int(viewport->zoom, 0, MOST_ZOOM);
    measure_forms(problem);
    struct pins *pins = scene_is_still(scene) ? NULL : drawing->pins;
    const bool is_pinned = pins && pins_hold(drawing, area, viewport->zoom);
    const struct fit fit =
        is_pinned ? pins->fit : choose_fit(problem, area, viewport->zoom, scene->is_picture);
    const double scale = fit.scale;
    const struct point size = fit.size;
    const int heading = drawing->view == VIEW_COLUMNS;
    struct rect window = window_of(drawing, area, scale);
    if (!point_equals(size, drawing->size) || fit.form.rows != drawing->form.rows ||
        fit.form.name_width != drawing->form.name_width ||
        fit.form.is_short != drawing->form.is_short ||
        scene->is_picture != drawing->network.is_picture || (pins && !is_pinned))
        place(problem, size, fit.form, scene->is_picture, is_pinned);
    if (pins && !is_pinned)
        set_pins(drawing, area, viewport->zoom, fit);
    const uint32_t followed = frame.cursor != NO_NODE ? frame.cursor : step_variables(frame.step).u;
    struct rect box = followed != NO_NODE ? drawing->network.nodes[followed].box : (struct rect){0};
    if (pins)
        box = pins->followed = pins->ignores_cursor ? pins->followed : box;
    window.x = diagram_window(box.x - window.width / 2, &viewport->centre.x, window.width / 4,
                              size.x - window.width);
    window.y = diagram_window(box.y - window.height / 2, diagram_shift_down(view),
                              window.height / 4, size.y - window.height);

    const struct placement outside = view->outside = scene->placement;
    scene->placement = (struct placement){
        {outside.origin.x + outside.size * (area.x - window.x * scale),
         outside.origin.y + outside.size * (area.y + (heading - window.y) * scale)},
        outside.size * scale};
    if (pins) {
        pins->window = window;
        pins->placement = scene->placement;
    }
    return window;
}
