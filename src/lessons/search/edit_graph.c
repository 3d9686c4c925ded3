/* The graph editor: what the keys and the mouse ask for, and what it shows. The cursor is always on
 * a node, and one of that node's edges may be chosen too. */
#include "graph_edits.h"
#include "pointing.h"

#include <string.h>

enum {
    ADD_NODE = ACTION_AFTER_HISTORY,
    JOIN,
    NEXT_EDGE,
    CARRY,
    RENAME,
    WEIGH,
    TURN,
    SET_START,
    SET_GOAL,
    ADD_START,
    ADD_GOAL,
    ESTIMATE,
    REMOVE,
    NEW_GRAPH,
    PUSH, /* plus a direction */
};

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    UNDO_KEY_ROW,
    SAVE_KEY_ROW,
    {{{'n', ADD_NODE}}, .buttons = "Add node", .help = "add a node; or click", .hint = "node"},
    {{{KEY_RETURN, JOIN}}, .help = "join; or drag to a node", .hint = "join"},
    {{{'v', CARRY}}, .help = "move a node; or drag"},
    {{{KEY_TAB, NEXT_EDGE}}, .buttons = "Next edge", .help = "pick an edge; or click"},
    {{{'w', WEIGH}, {'d', TURN}}, .buttons = "Weight|Direction", .help = "weight, direction"},
    {{{'c', RENAME}, {'h', ESTIMATE}}, .buttons = "Name|Estimate", .help = "node's name, estimate"},
    {{{'b', SET_START}, {'g', SET_GOAL}},
     .buttons = "Make start|Make goal",
     .help = "make start, make goal"},
    {{{'B', ADD_START}, {'G', ADD_GOAL}},
     .buttons = "Add start|Add goal",
     .help = "add start, add goal"},
    {{{KEY_ERASE, REMOVE}}, .buttons = "Remove", .help = "remove node or edge"},
    {{{'N', NEW_GRAPH}}, .buttons = "New graph", .help = "start a new graph", .drops_edits = true},
};

/* It takes the place of the first while a node is carried. */
static const struct key_row push_row = {{{KEY_ARROW_UP, PUSH + UP},
                                         {KEY_ARROW_DOWN, PUSH + DOWN},
                                         {KEY_ARROW_LEFT, PUSH + LEFT},
                                         {KEY_ARROW_RIGHT, PUSH + RIGHT}},
                                        .help = "move the node",
                                        .hint = "move",
                                        .label = "arrows"};

enum {
    FIRST_ROW_IN_PANEL = 3 /* the bar at the bottom explains the rows before it */
};

enum task {
    TASK_NONE,
    TASK_CARRYING, /* the cursor's node, by the arrows or to a click */
    TASK_JOINING,  /* `first` to the node that the cursor comes to */
    TASK_DRAGGING, /* the cursor's node */
};

struct graph_editor {
    struct mode mode;
    struct key_row rows[COUNT_OF(keys)];
    struct pins pins;
    uint32_t edge; /* or NO_EDGE */
    enum task task;
    uint32_t first;
    bool task_edited; /* it has its entry in the undo history already */

    /* Of a drag. */
    struct vector grip; /* from the mouse to the node's centre */
    struct point last;  /* on the screen */
    uint32_t target;    /* the other node that the mouse is on, or NO_NODE */
    bool is_new_node;
};

static const struct graph *graph_of(const struct graph_editor *self) {
    return &as_graph_problem(self->mode.problem)->graph;
}

static const struct drawing *drawing_of(const struct graph_editor *self) {
    return as_graph_problem(self->mode.problem)->drawing;
}

static struct vector cursor_centre(const struct graph_editor *self) {
    return centre_of_box(drawing_of(self)->network.nodes[self->mode.cursor].box);
}

static void begin(struct graph_editor *self, enum task task) {
    self->task = task;
    self->task_edited = self->is_new_node = false;
    self->first = self->mode.cursor;
    self->target = NO_NODE;
    self->rows[0] = task == TASK_CARRYING ? push_row : keys[0];
}

/* After anything that may have given nodes and edges other numbers. */
static struct reply settle(struct graph_editor *self, struct reply reply) {
    self->mode.cursor = (uint32_t)min_size(self->mode.cursor, graph_of(self)->names.count - 1);
    self->edge = NO_EDGE;
    return reply;
}

static struct reply undo(struct graph_editor *self, int step) {
    struct error error;
    const bool moved = history_move(self->mode.problem, step, self->mode.progress, &error);
    mode_follow_problem(&self->mode);
    return settle(self, moved ? reply_of(REPLY_DONE) : reply_error(&error));
}

static struct reply add_node(struct graph_editor *self, struct vector at, enum task task) {
    const struct reply reply = edit_add_node(&self->mode, drawing_position(drawing_of(self), at));
    if (reply.kind == REPLY_FAIL)
        return reply;
    self->mode.cursor = graph_of(self)->names.count - 1;
    begin(self, task);
    self->task_edited = self->is_new_node = true;
    return settle(self, reply);
}

static struct reply move_node(struct graph_editor *self, struct vector to) {
    const struct reply reply =
        edit_move_node(&self->mode, self->mode.cursor, drawing_position(drawing_of(self), to),
                       self->task_edited ? CHANGE_SAME_STROKE : CHANGE_EDIT);
    self->task_edited |= reply.kind != REPLY_FAIL;
    return reply;
}

/* Chooses the edge, whether it is new or was there. */
static struct reply join(struct graph_editor *self, uint32_t from, uint32_t to) {
    const bool is_new = graph_find_edge(graph_of(self), from, to) == NO_EDGE;
    const struct reply reply = is_new ? edit_add_edge(&self->mode, from, to) : reply_of(REPLY_DONE);
    self->task_edited = is_new && reply.kind != REPLY_FAIL;
    self->edge = graph_find_edge(graph_of(self), from, to);
    return reply;
}

/* Round the cursor's edges, and then to none. */
static struct reply choose_next_edge(struct graph_editor *self) {
    const struct graph *graph = graph_of(self);
    const uint32_t node = self->mode.cursor;
    const bool had_none = self->edge == NO_EDGE;
    uint32_t edge = had_none ? 0 : self->edge + 1;
    while (edge < graph->edge_count && graph->edges[edge].from != node &&
           graph->edges[edge].to != node)
        edge++;
    self->edge = edge < graph->edge_count ? edge : NO_EDGE;
    return had_none && self->edge == NO_EDGE
               ? reply_text(REPLY_SAY,
                            phrase_of("%s has no edge. Drag from it to join it to another node.",
                                      graph_name(graph, node)))
               : reply_of(REPLY_DONE);
}

static struct phrase edge_name(const struct graph_editor *self) {
    const struct graph *graph = graph_of(self);
    const struct edge edge = graph->edges[self->edge];
    return phrase_of("%s %s %s", name_label(graph, edge.from, NAME_MOST_WIDTH).text,
                     edge.both_ways ? "--" : "->",
                     name_label(graph, edge.to, NAME_MOST_WIDTH).text);
}

static struct reply act_on_edge(struct graph_editor *self, int action, const char *answer) {
    struct mode *mode = &self->mode;
    if (self->edge == NO_EDGE)
        return reply_text(REPLY_SAY, phrase_of("Pick an edge first%s.",
                                               mode_hint(mode, ", with Tab or a click")));
    if (action == TURN)
        return edit_turn_edge(mode, self->edge, mode->cursor);
    return answer ? edit_set_weight(mode, self->edge, answer)
                  : reply_text(REPLY_ASK, phrase_of("Weight of %s:", edge_name(self).text));
}

static struct reply act_on_node(struct mode *mode, int action, const char *answer) {
    const struct phrase name =
        name_label(&as_graph_problem(mode->problem)->graph, mode->cursor, NAME_MOST_WIDTH);
    if (action == RENAME)
        return answer ? edit_rename_node(mode, mode->cursor, answer)
                      : reply_text(REPLY_ASK, phrase_of("New name for %s:", name.text));
    if (action == ESTIMATE)
        return answer
                   ? edit_set_estimate(mode, mode->cursor, answer)
                   : reply_text(REPLY_ASK, phrase_of("Estimate from %s to the goal:", name.text));
    return edit_set_end(mode, mode->cursor, action == SET_GOAL || action == ADD_GOAL,
                        action == ADD_START || action == ADD_GOAL);
}

static struct reply push(struct graph_editor *self, enum direction direction) {
    const struct point way = neighbour_of((struct point){0, 0}, direction);
    const struct vector from = cursor_centre(self);
    return move_node(self, (struct vector){from.x + 2 * way.x, from.y + way.y});
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct graph_editor *self = (struct graph_editor *)mode;
    const enum task task = self->task;
    const uint32_t first = self->first;
    self->pins.ignores_cursor = false;
    if (!self->pins.are_set && (action == ADD_NODE || action >= PUSH))
        return reply_text(REPLY_SAY, phrase_of("The window is too small to place a node."));
    if (action >= PUSH)
        return push(self, (enum direction)(action - PUSH));
    begin(self, TASK_NONE);
    switch (action) {
    case ACTION_UNDO:
    case ACTION_REDO:
        return undo(self, action == ACTION_UNDO ? -1 : 1);
    case ADD_NODE:
        return add_node(self, drawing_free_point(drawing_of(self), cursor_centre(self)),
                        TASK_CARRYING);
    case JOIN:
        if (task == TASK_JOINING && first != mode->cursor)
            return join(self, first, mode->cursor);
        begin(self, task == TASK_JOINING || task == TASK_CARRYING ? TASK_NONE : TASK_JOINING);
        return settle(self, reply_of(REPLY_DONE));
    case CARRY:
        begin(self, task == TASK_CARRYING ? TASK_NONE : TASK_CARRYING);
        return settle(self, reply_of(REPLY_DONE));
    case NEXT_EDGE:
        return choose_next_edge(self);
    case WEIGH:
    case TURN:
        return act_on_edge(self, action, answer);
    case REMOVE:
        return settle(self, self->edge == NO_EDGE ? edit_remove_node(mode, mode->cursor)
                                                  : edit_remove_edge(mode, self->edge));
    case NEW_GRAPH:
        self->pins.are_set = false;
        return settle(self, edit_new_graph(mode));
    default:
        return act_on_node(mode, action, answer);
    }
}

static struct reply press(struct graph_editor *self, struct vector at) {
    const struct rect window = self->pins.window;
    const uint32_t node = drawing_node_at(drawing_of(self), at, NO_NODE);
    const uint32_t first = self->task == TASK_JOINING ? self->first : node;
    const bool is_outside = at.x < window.x || at.y < window.y || at.x > window.x + window.width ||
                            at.y > window.y + window.height;
    self->edge = NO_EDGE;
    self->grip = (struct vector){0, 0};
    if (self->task == TASK_CARRYING && node == NO_NODE && !is_outside) {
        self->task = TASK_DRAGGING;
        self->rows[0] = keys[0];
        return move_node(self, at);
    }
    begin(self, TASK_NONE);
    if (is_outside)
        return reply_of(REPLY_DONE);
    if (node != NO_NODE) {
        self->mode.cursor = node;
        if (first != node)
            return join(self, first, node);
        begin(self, TASK_DRAGGING);
        self->grip = (struct vector){cursor_centre(self).x - at.x, cursor_centre(self).y - at.y};
        return reply_of(REPLY_DONE);
    }
    self->edge = drawing_edge_at(as_graph_problem(self->mode.problem), at);
    if (self->edge == NO_EDGE)
        return add_node(self, at, TASK_DRAGGING);
    self->mode.cursor = graph_of(self)->edges[self->edge].from;
    return reply_of(REPLY_DONE);
}

/* On another node, the dragged one goes back to its place and is joined to that. A drag is one
 * edit, so whichever of the two it was before is undone. */
static struct reply drag(struct graph_editor *self, struct vector at) {
    const uint32_t before = self->target;
    const uint32_t target = drawing_node_at(drawing_of(self), at, self->mode.cursor);
    if (target != NO_NODE && (target == before || self->is_new_node))
        return reply_of(REPLY_DONE);
    if (target != before && self->task_edited) {
        const struct reply reply = undo(self, -1);
        if (reply.kind == REPLY_FAIL)
            return reply;
        self->task_edited = false;
    }
    self->target = target;
    self->edge = NO_EDGE;
    return target == NO_NODE
               ? move_node(self, (struct vector){at.x + self->grip.x, at.y + self->grip.y})
               : join(self, self->mode.cursor, target);
}

static struct reply point(struct mode *mode, enum gesture gesture) {
    struct graph_editor *self = (struct graph_editor *)mode;
    const bool has_moved = !point_equals(mode->pointer, self->last);
    self->last = mode->pointer;
    self->pins.ignores_cursor = gesture != GESTURE_MOVE;
    if (gesture == GESTURE_MOVE || !self->pins.are_set)
        return settle(self, reply_of(REPLY_DONE));
    const struct vector at = drawing_point(drawing_of(self), mode->pointer);
    if (gesture == GESTURE_PRESS)
        return press(self, at);
    return self->task == TASK_DRAGGING && has_moved ? drag(self, at) : reply_of(REPLY_DONE);
}

static struct reply enter(struct mode *mode, const char *argument) {
    struct graph_editor *self = (struct graph_editor *)mode;
    struct error error;
    (void)argument;
    if (!drawing_pin(as_graph_problem(mode->problem), &self->pins, &error))
        return reply_error(&error);
    memcpy(self->rows, keys, sizeof keys);
    mode->keys = (struct key_table)KEY_TABLE(self->rows);
    return settle(self, editor_seek_first(mode));
}

/* The drawing is then fitted to its pane again. */
static void finish(struct mode *mode) {
    struct drawing *drawing = as_graph_problem(mode->problem)->drawing;
    drawing->pins = NULL;
    drawing->size = (struct point){0, 0};
}

/* The edge that is being made, or the weight of the chosen one between brackets. */
static void draw_over(const struct graph_editor *self, struct scene *scene) {
    const struct drawing *drawing = drawing_of(self);
    const struct placement outside = scene->placement;
    scene->placement = self->pins.placement;
    if (self->task == TASK_JOINING && self->first != self->mode.cursor) {
        const struct vector ends[] = {centre_of_box(drawing->network.nodes[self->first].box),
                                      cursor_centre(self)};
        scene_line(
            scene, self->pins.window,
            (struct line){ends, COUNT_OF(ends), TONE_FRESH, .is_dashed = true, .is_slanted = true});
    } else if (self->edge != NO_EDGE) {
        const struct network_edge *edge = &drawing->network.edges[drawing->curve_of[self->edge]];
        const struct vector at =
            edge->label_width > 0 ? edge->label : edge->curve[CURVE_POINTS / 2];
        diagram_put(scene, self->pins.window,
                    (struct point){max_int((int)at.x - 1, self->pins.window.x), (int)at.y},
                    style_bold(ROLE_SELECTED),
                    phrase_of("[%s]", cost_text(graph_of(self)->edges[self->edge].cost).text).text);
    }
    scene->placement = outside;
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct graph_editor *self = (struct graph_editor *)mode;
    const struct overlay first = {self->first, {.outline = OUTLINE_CURSOR}};
    struct frame frame = frame_of_tick(mode);
    frame.cursor = mode->cursor;
    frame.overlays = &first;
    frame.overlay_count = self->task == TASK_JOINING;
    graph_draw(frame, view, scene);
    if (self->pins.are_set && !scene_is_still(scene))
        draw_over(self, scene);
}

static struct phrase describe_choice(const struct graph_editor *self) {
    const struct graph *graph = graph_of(self);
    const struct problem *problem = self->mode.problem;
    if (self->edge != NO_EDGE)
        return phrase_of("weight %.10g", graph->edges[self->edge].cost);
    if (problem->space->has_estimate &&
        (graph->estimates || uses_estimate(problem->trace.algorithm)))
        return phrase_of("estimate %s%s",
                         cost_text(space_estimate(problem->space, self->mode.cursor)).text,
                         graph->estimates ? "" : ", from its place");
    return phrase_of("%s, %s", count_of(graph->names.count, "node").text,
                     count_of(graph->edge_count, "edge").text);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct graph_editor *self = (struct graph_editor *)mode;
    const struct space *space = mode->problem->space;
    const bool is_node = self->edge == NO_EDGE;
    const struct phrase roles =
        phrase_of("%s%s", is_node && space_is_start(space, mode->cursor) ? ", start" : "",
                  is_node && space_is_goal(space, mode->cursor) ? ", goal" : "");
    (void)view;
    panels_add(panels, (struct panel){PANEL_FACTS, .rank = 0});
    panels_add_cell(
        panels,
        (struct panel_cell){
            (is_node ? name_label(graph_of(self), mode->cursor, NAME_MOST_WIDTH) : edge_name(self))
                .text,
            style_bold(ROLE_ACCENT), is_node ? "Node" : "Edge", .detail = roles.text});
    panels_add_cell(panels, (struct panel_cell){describe_choice(self).text, style_of(ROLE_FAINT),
                                                .starts_row = true});
    editor_add_result(mode, panels);
    mode_add_keys(mode, FIRST_ROW_IN_PANEL, 2, panels);
    panels_add_prose(panels, 3, ROLE_ACCENT, mode_notes(mode));
}

static struct phrase narrate(struct mode *mode) {
    const struct graph_editor *self = (struct graph_editor *)mode;
    if (self->task == TASK_CARRYING)
        return phrase_of("The node %s %s",
                         name_label(graph_of(self), mode->cursor, NAME_MOST_WIDTH).text,
                         mode_hint_or(mode, "follows the arrows. Enter puts it down.",
                                      "goes to the empty spot that you tap."));
    if (self->task == TASK_JOINING)
        return phrase_of(
            "Go to the node to join %s to, and press Enter. Enter on %s itself cancels.",
            name_label(graph_of(self), self->first, NAME_MOST_WIDTH).text,
            name_label(graph_of(self), self->first, NAME_MOST_WIDTH).text);
    return editor_narrate(mode);
}

const struct mode_type graph_editor = {
    .name = "edit",
    .is_editor = true,
    .title = "Editor",
    .keys = KEY_TABLE(keys),
    .opener = {{{'e', ACTION_ENTER}}, .buttons = "Edit", .help = "edit the graph", .hint = "edit"},
    .pointing = PAINTS_BY_POINTER,
    .panel_rows = 6,
    .size = sizeof(struct graph_editor),
    .enter = enter,
    .act = act,
    .point = point,
    .finish = finish,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
};
