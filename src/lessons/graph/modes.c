/* The modes of the lessons on graphs: the tree, with the queue, a key, the graph itself and a sentence. */
#include "graphs.h"

#include "towerviz/base/text.h"

#include <string.h>

enum {
    LEAST_TREE_WIDTH = 26,
    ROOMY_HEIGHT = 19,
};

/* Adds one of `left` items to a line, or says how many there are if that is all it has room for. */
static bool list_item(struct scene *scene, struct rect *line, struct style style, const char *text,
                      size_t left) {
    const size_t after = left > 1 ? phrase_of(" +%zu more", left - 1).length : 0;
    if (text_width(span_of(text)) + (int)after > line->width) {
        scene_print(scene, line, style_of(ROLE_ACCENT), "+%zu more", left);
        return false;
    }
    scene_text(scene, line, style, span_of(text));
    rect_cut_left(line, 1);
    return true;
}

static void draw_queue(const struct graph_problem *problem, struct step step, struct rect line,
                       struct scene *scene) {
    const struct bfs *bfs = &problem->bfs;
    const uint32_t end = bfs->queue[step.to].queued;
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "Queue ");
    for (uint32_t place = step.to; place < end; place++) {
        if (!list_item(scene, &line, tree_node_tile(bfs, step, place).style,
                       phrase_of("‹%s›", bfs_name(bfs, place)).text, end - place))
            return;
    }
    if (step.to < end)
        return;
    uint32_t left = bfs->graph->names.count - bfs->queued;
    scene_print(scene, &line, style_of(ROLE_FAINT), "empty   ");
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "%s", left > 0 ? "Unreachable " : "");
    for (uint32_t node = 0; left > 0; node++)
        if (bfs->places[node] == NO_PLACE &&
            !list_item(scene, &line, style_of(ROLE_PLAIN), graph_name(bfs->graph, node), left--))
            return;
}

/* As much of its end as fits. */
static void draw_path(const struct graph_problem *problem, struct rect line, struct scene *scene) {
    const struct bfs *bfs = &problem->bfs;
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "%s ", problem->words->path);
    struct phrase path = phrase_of("%s", graph_name(bfs->graph, bfs->goal));
    for (uint32_t place = bfs->finder; place != NO_PLACE; place = bfs->queue[place].parent) {
        const struct phrase longer = phrase_of("%s → %s", bfs_name(bfs, place), path.text);
        const int kept = bfs->queue[place].parent == NO_PLACE ? 0 : text_width(span_of("… → "));
        if (text_width(span_of(longer.text)) + kept > line.width ||
            longer.length + 1 == PHRASE_SIZE) {
            scene_print(scene, &line, style_bold(ROLE_ACCENT), "… → ");
            break;
        }
        path = longer;
    }
    scene_text(scene, &line, style_bold(ROLE_ACCENT), span_of(path.text));
}

static void draw_key(const struct graph_problem *problem, struct rect line, struct scene *scene) {
    const struct step sample = {.from = 1, .to = 1};
    diagram_key(scene, &line, style_bold(ROLE_FAINT), "0 1 2", "distance");
    diagram_key(scene, &line, tree_node_tile(&problem->bfs, sample, 1).style, "‹a›",
                "in the queue");
    diagram_key(scene, &line, tree_node_tile(&problem->bfs, sample, 0).style, " a ", "taken out");
    diagram_key(scene, &line, style_of(ROLE_PLAIN), "✗ a", "already seen");
}

/* Returns the rows that it took of `area`. */
static int draw_neighbours(const struct graph_problem *problem, uint32_t node, struct style style,
                           struct rect area, struct scene *scene) {
    const struct graph *graph = &problem->graph;
    const uint32_t end = graph->first_arc[node + 1];
    struct phrase text = {0};
    for (uint32_t i = graph->first_arc[node]; i < end && text.length + 1 < PHRASE_SIZE; i++) {
        phrase_add(&text, " %s", graph_name(graph, graph->arcs[i].to));
        if (problem->units.values)
            phrase_add(&text, " ×%.4Lg", units_factor(&problem->units, graph, graph->arcs[i]));
        phrase_add(&text, "%s", i + 1 < end ? "," : "");
    }
    struct rect line = rect_cut_top(&area, 1);
    style.bold = true;
    scene_print(scene, &line, style, "%s:", graph_name(graph, node));
    style.bold = false;
    struct span rest = span_of(text.text);
    const struct span fitting = text_fit(rest, line.width);
    const char *comma = span_find_last(fitting, ',');
    if (area.height == 0 || fitting.length == rest.length || !comma) {
        scene_text(scene, &line, style, rest);
        return 1;
    }
    rest = span_after(rest, (size_t)(comma + 1 - rest.start));
    scene_text(scene, &line, style, (struct span){text.text, text.length - rest.length});
    scene_print(scene, &area, style, " %s", rest.start);
    return 2;
}

/* So that a class can say what the next tick will do. */
static void draw_graph(const struct graph_problem *problem, struct step step, struct rect side,
                       struct scene *scene) {
    const uint32_t count = problem->graph.names.count;
    diagram_draw_notes(problem->problem.notes, &side, scene);
    struct rect line = rect_cut_top(&side, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Neighbours");
    for (uint32_t node = 0; node < count && side.height > 0; node++) {
        const uint32_t place = problem->bfs.places[node];
        const struct style style = style_of(place < step.to ? ROLE_FAINT : ROLE_PLAIN);
        const bool may_wrap = (uint32_t)side.height > count - node;
        line = (struct rect){side.x, side.y, side.width, may_wrap ? 2 : 1};
        int rows = 1;
        if (side.height == 1 && node + 1 < count)
            scene_print(scene, &line, style_of(ROLE_FAINT), "+%u more", count - node);
        else
            rows = draw_neighbours(problem, node, style, line, scene);
        rect_cut_top(&side, rows);
    }
}

static void draw_step(const struct mode *mode, struct step step, struct view *view, struct scene *scene) {
    const struct graph_problem *problem = graph_of(mode->problem);
    struct rect area = view->pane;
    draw_key(problem, rect_cut_bottom(&area, 1), scene);
    struct rect spare_line = rect_cut_bottom(&area, view->pane.height >= ROOMY_HEIGHT ? 1 : 0);
    if (step_lights_path(&problem->bfs, step))
        draw_path(problem, rect_cut_bottom(&area, 1), scene);
    else
        draw_queue(problem, step, rect_cut_bottom(&area, 1), scene);
    /* The graph stays beside the tree until the tree has grown into its room. */
    const int needed = tree_width(problem, step.tick, area.width);
    struct rect side = diagram_cut_side(&area, max_int(needed, LEAST_TREE_WIDTH));
    if (rect_is_empty(side) && problem->problem.notes)
        scene_text(scene, &spare_line, style_of(ROLE_ACCENT),
                   span_of(problem->problem.notes));
    rect_cut_bottom(&side, 1);
    draw_graph(problem, step, side, scene);
    tree_draw(problem, step, mode->type->pointing ? mode->cursor : NO_ID, view, area, scene);
}

enum {
    MOST_NAMED = 3,
    MOST_NAMES_WIDTH = 40,
};

/* Their names if those are few and short, and otherwise how many they are. */
static struct phrase name_places(const struct graph_problem *problem, uint32_t from, uint32_t to) {
    const uint32_t count = to - from;
    struct phrase names = {0};
    for (uint32_t i = 0; i < count && count <= MOST_NAMED; i++)
        phrase_add(&names, "%s%s", list_separator(i, count), bfs_name(&problem->bfs, from + i));
    if (names.length > 0 && text_width(span_of(names.text)) <= MOST_NAMES_WIDTH)
        return names;
    return phrase_of("%u %s%s", count, problem->words->node, plural(count));
}

static struct phrase describe(const struct graph_problem *problem, struct step step) {
    const struct bfs *bfs = &problem->bfs;
    const struct visit *before = &bfs->queue[step.from];
    const struct visit *after = &bfs->queue[step.to];
    if (step.to == 0)
        return phrase_of("the queue starts with %s.", name_places(problem, 0, after->queued).text);
    if (step_is_last(bfs, step))
        return problem->words->conclude(problem);
    const uint32_t repeats = after->repeats - before->repeats;
    struct phrase text =
        phrase_of("%s leave%s the queue", name_places(problem, step.from, step.to).text,
                  step.to - step.from == 1 ? "s" : "");
    if (after->queued == before->queued)
        phrase_add(&text, ". Nothing joins it");
    else
        phrase_add(&text, ". %s join%s it at distance %u",
                   name_places(problem, before->queued, after->queued).text,
                   after->queued - before->queued == 1 ? "s" : "", step.tick);
    if (repeats > 0)
        phrase_add(&text, ", and %u %s%s lead%s to a %s already seen", repeats,
                   problem->words->edge, plural(repeats), repeats == 1 ? "s" : "",
                   problem->words->node);
    phrase_add(&text, ".");
    return text;
}

static struct step step_of_tick(const struct bfs *bfs, uint32_t tick) {
    return (struct step){tick, tick > 0 ? bfs_taken_by(bfs, tick - 1) : 0, bfs_taken_by(bfs, tick)};
}


static const struct key_row keys[] = {
    {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},
     .help = "one dequeue back, on",
     .hint = "dequeue"},
};

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    return position > 0 ? bfs_layer_of(&graph_of(mode->problem)->bfs, position - 1) + 1 : 0;
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return bfs_taken_by(&graph_of(mode->problem)->bfs, tick);
}

static struct step step_at(const struct mode *mode, uint32_t position) {
    return (struct step){tick_of(mode, position), position > 0 ? position - 1 : 0, position};
}

static struct reply enter(struct mode *mode, const char *argument) {
    (void)argument;
    mode->last_position = graph_of(mode->problem)->bfs.taken;
    return reply_seek(position_of(mode, mode->position));
}

static struct step step_of(const struct mode *mode) {
    return mode->type->counts_steps ? step_at(mode, mode->position) : step_of_tick(&graph_of(mode->problem)->bfs, mode->position);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    draw_step(mode, step_of(mode), view, scene);
}

static struct phrase narrate(struct mode *mode) {
    return phrase_of("%s %u: %s", mode->type->counts_steps ? "Step" : "Tick", mode->position, describe(graph_of(mode->problem), step_of(mode)).text);
}

static struct phrase explain_node(struct mode *mode) {
    const struct bfs *bfs = &graph_of(mode->problem)->bfs;
    const uint32_t place = mode->cursor == NO_ID ? 0 : bfs->places[mode->cursor];
    const uint32_t parent = bfs->queue[place].parent;
    if (parent == NO_PLACE)
        return phrase_of("The search starts at %s, so its distance is 0.", bfs_name(bfs, place));
    return phrase_of("%s is at distance %u, one more than %s, the first of its neighbours to leave the queue.", bfs_name(bfs, place), bfs_layer_of(bfs, place), bfs_name(bfs, parent));
}

const struct mode_type layers_mode = {.name = "plain", .draw = draw, .narrate = narrate};

/* A position is the number of nodes taken out. */
const struct mode_type dequeue_mode = {
    .name = "dequeue",
    .title = "Queue",
    .opener = {{{'u', ACTION_ENTER}}, .help = "the queue, step by step", .hint = "dequeue"},
    .keys = KEY_TABLE(keys),
    .counts_steps = true,
    .enter = enter,
    .draw = draw,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
};

static const struct key_row cursor_keys[] = {CURSOR_KEY_ROW};

const struct mode_type node_mode = {
    .name = "why",
    .title = "Why?",
    .opener = {{{'i', ACTION_ENTER}}, .help = "why is this node so?"},
    .keys = KEY_TABLE(cursor_keys),
    .pointing = POINTS_BY_CURSOR,
    .draw = draw,
    .narrate = explain_node,
};
