/* How a trace looks and reads: its nodes' colours, its counts, its containers and its table. */
#include "towerviz/modes/traced.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/trace/sentences.h"

#include <ctype.h>

struct tile node_tile(struct step step, const struct node_state *state) {
    const struct trace *trace = step.trace;
    if (state->standing == UNSEEN)
        return (struct tile){.style = style_of(ROLE_FLOOR)};
    const bool waits =
        state->standing == WAITING || (frontier_of(trace->algorithm) == NO_CONTAINER &&
                                       state->set_at[DISTANCE] >= step.from && !step_is_last(step));
    const uint32_t group = step_group(step, state);
    size_t hue = waits ? GOLD : TEAL;
    if (group != NO_NODE && trace->algorithm->picks_its_starts)
        hue = group + HUES_RICH - 1;
    else if (group != NO_NODE && group > 0)
        hue = waits ? BLUE : PLUM;
    struct tile tile = {.style = diagram_style(waits ? ROLE_FRONTIER : ROLE_TERRITORY, hue)};
    tile.style.bold = state->left >= step.from;
    if (waits || (parent_in(state) == NO_NODE && state->values[DISTANCE] == 0))
        tile.badge = waits ? BADGE_FRESH : BADGE_SOURCE;
    return tile;
}

void frame_overlay(struct frame frame, uint32_t node, struct tile *tile) {
    for (size_t i = 0; i < frame.overlay_count; i++)
        if (frame.overlays[i].id == node)
            overlay_tile(&frame.overlays[i], tile);
    if (tile->outline == OUTLINE_DIFFERS) /* a node is a region of its own */
        tile->outline = OUTLINE_WRONG;
    if (node == frame.cursor) {
        tile->under_cursor = tile->outline;
        tile->outline = OUTLINE_CURSOR;
    }
}

struct phrase narrate_trace(struct frame frame, uint32_t tick) {
    return frame.is_asked ? explain_node(frame.step, frame.cursor)
                          : phrase_of("Tick %u: %s", tick, narrate_step(frame.step).text);
}

static void add_counts(struct step step, struct panels *panels) {
    const struct trace *trace = step.trace;
    const bool is_found = step_shows_path(step);
    panels_add(panels, (struct panel){PANEL_FACTS, .rank = 0});
    panels_add_text(panels, style_bold(ROLE_ACCENT), trace->algorithm->title);
    panels_add_fact(panels, steps_word(trace->algorithm),
                    phrase_of("%u", trace_steps_by(trace, step.to)).text);
    if (!seeks_goal(trace) || !step_is_last(step))
        return;
    panels_add_cell(panels, (struct panel_cell){
                                is_found ? phrase_of("%zu", trace->path.count - 1).text : "none",
                                style_bold(ROLE_PLAIN), "steps", .starts_row = true});
    if (!trace->algorithm->conclude || trace->algorithm->promise)
        panels_add_fact(panels, "cost", is_found ? cost_text(trace->path_cost).text : "none");
}

static const char *order_of(const struct container *container) {
    if (container->order)
        return container->order;
    if (container->kind == HEAP && container->of_estimate > 0)
        return container->of_distance > 0 ? "by cost + estimate" : "by estimate";
    if (container->kind == HEAP || container->kind == EDGES)
        return "by cost";
    return container->kind == QUEUE ? "oldest first" : "newest first";
}

/* They are the steps that are still to come. */
static void add_edges(struct step step, struct panels *panels) {
    const struct trace *trace = step.trace;
    const size_t done = trace_steps_by(trace, step.to);
    for (size_t i = done; i < min_size(trace->steps.count, done + PANEL_MOST_ITEMS); i++) {
        const uint32_t time = trace->steps.nodes[i];
        const struct step next = {trace, time, time + 1};
        panels_add_cell(panels, (struct panel_cell){step_say(next, "{u}–{v}", 0).text,
                                                    diagram_style(ROLE_FRONTIER, GOLD),
                                                    .detail = step_say(next, "{w}", 0).text,
                                                    .badge = BADGE_FRESH});
    }
}

/* In a queue that holds two layers, a bar stands between them. */
static void add_item(struct frame frame, unsigned which, const struct waiting *item, bool is_first,
                     struct panels *panels) {
    const struct trace *trace = frame.step.trace;
    const struct subject *subject = subject_of(frame.problem);
    struct node_state state = step_node(frame.step, item->node);
    state.standing = which == FRONTIER ? WAITING : state.standing;
    const struct tile tile = subject->look_of_waiting
                                 ? subject->look_of_waiting(frame, item->joined)
                                 : node_tile(frame.step, &state);
    const bool begins_layer =
        !is_first && trace->algorithm->ticks == TICK_A_LAYER &&
        trace_ticks_by(trace, item->joined + 1) > trace_ticks_by(trace, item[-1].joined + 1);
    panels_add_cell(
        panels,
        (struct panel_cell){
            space_name(trace->space, item->node).text, tile.style, begins_layer ? "│" : NULL,
            .detail = trace->algorithm->containers[which].kind == HEAP ? cost_text(item->rank).text
                                                                       : NULL,
            .badge = which == FRONTIER && !subject->look_of_waiting ? BADGE_FRESH : BADGE_NONE});
}

static void add_container(struct frame frame, unsigned which, int rank, struct panels *panels) {
    const struct trace *trace = frame.step.trace;
    const struct container *container = &trace->algorithm->containers[which];
    struct waiting items[PANEL_MOST_ITEMS];
    const size_t listed = step_waiting(frame.step, which, items, COUNT_OF(items));
    const size_t count = container->kind == EDGES
                             ? trace->steps.count - trace_steps_by(trace, frame.step.to)
                             : listed;
    /* At the end, the table has better use for the room of an empty list. */
    if (count == 0 && which == OUTPUT && step_is_last(frame.step))
        return;
    struct phrase heading = phrase_of("%s: %zu", container->name, count);
    heading.text[0] = (char)toupper((unsigned char)heading.text[0]);
    panels_add(panels, (struct panel){PANEL_LIST, rank, heading.text, order_of(container),
                                      .rows = trace->space->is_regular ? 5 : 3, .total = count});
    if (container->kind == EDGES)
        add_edges(frame.step, panels);
    for (size_t i = 0; i < min_size(listed, COUNT_OF(items)); i++)
        add_item(frame, which, &items[i], i == 0, panels);
}

void add_containers(struct frame frame, int rank, struct panels *panels) {
    for (unsigned which = 0; which < CONTAINER_COUNT; which++)
        if (frame.step.trace->algorithm->containers[which].kind != NO_CONTAINER)
            add_container(frame, which, rank, panels);
}

static void add_moves(const struct trace *trace, struct panels *panels) {
    const struct node_list path = trace->path;
    panels_add(panels, (struct panel){PANEL_LIST, 1, "Moves", .total = path.count - 1});
    for (size_t i = 1; i < min_size(path.count, PANEL_MOST_ITEMS); i++)
        panels_add_cell(
            panels, (struct panel_cell){space_move(trace->space, path.nodes[i - 1], path.nodes[i]),
                                        style_bold(ROLE_ACCENT),
                                        .detail = i + 1 < path.count ? "," : NULL});
}

static void add_path(const struct trace *trace, struct panels *panels) {
    const struct node_list path = trace->path;
    panels_add(panels,
               (struct panel){PANEL_LIST, 1, trace->is_cycle ? "Cycle" : trace->space->nouns.path,
                              .total = path.count});
    for (size_t i = 0; i < min_size(path.count, PANEL_MOST_ITEMS); i++)
        panels_add_cell(panels, (struct panel_cell){space_name(trace->space, path.nodes[i]).text,
                                                    style_bold(ROLE_ACCENT),
                                                    .detail = i + 1 < path.count ? " →" : NULL});
}

/* Every node by name if they are few, and otherwise those that changed last. */
static size_t choose_rows(struct step step, uint32_t nodes[PANEL_MOST_ITEMS]) {
    const struct space *space = step.trace->space;
    size_t count = 0;
    for (uint32_t node = 0; space->node_count <= PANEL_MOST_ITEMS && node < space->node_count;
         node++) {
        const struct phrase name = space_name(space, node);
        size_t index = count++;
        for (; index > 0 && compare_names(name.text, space_name(space, nodes[index - 1]).text) < 0;
             index--)
            nodes[index] = nodes[index - 1];
        nodes[index] = node;
    }
    const uint32_t earliest = step.to - (uint32_t)min_size(step.to, UINT16_MAX);
    for (uint32_t time = step.to;
         space->node_count > PANEL_MOST_ITEMS && count < PANEL_MOST_ITEMS && time-- > earliest;) {
        size_t known = 0;
        while (known < count && nodes[known] != step.trace->events[time].node)
            known++;
        if (known == count && step.trace->events[time].deed == DEED_SET)
            nodes[count++] = step.trace->events[time].node;
    }
    return count;
}

/* The parent comes last. */
static unsigned column_at(const struct trace *trace, unsigned place) {
    return place == 0 ? DISTANCE : place + 1 < trace->column_count ? place + 1 : PARENT;
}

static bool has_numbers(const struct column *column) {
    return column->kind == HOLDS_NUMBER || column->kind >= SHOWS_ESTIMATE;
}

static enum importance importance_of(struct frame frame, uint32_t node, bool is_new) {
    if (node == frame.cursor || node == step_variables(frame.step).u)
        return IMPORTANCE_TOP;
    if (is_new)
        return IMPORTANCE_HIGH;
    return step_node(frame.step, node).standing == UNSEEN ? IMPORTANCE_LOW : IMPORTANCE_MIDDLE;
}

/* Returns whether the step has changed it. */
static bool add_row(struct frame frame, uint32_t node, struct panels *panels) {
    const struct trace *trace = frame.step.trace;
    const struct node_state state = step_node(frame.step, node);
    bool is_new = false;
    for (unsigned column = 0; column < trace->column_count; column++)
        is_new |= has_value(&state, column) && state.set_at[column] >= frame.step.from;
    struct style style = is_new ? style_bold(ROLE_FRESH)
                                : style_of(state.standing == UNSEEN ? ROLE_FAINT : ROLE_PLAIN);
    style = node == frame.cursor ? style_of(ROLE_SELECTED) : style;
    panels_add_cell(panels, (struct panel_cell){space_name(trace->space, node).text, style,
                                                .importance = importance_of(frame, node, is_new)});
    for (unsigned i = 0; i < trace->column_count; i++) {
        const unsigned column = column_at(trace, i);
        if (trace->columns[column].heading)
            panels_add_cell(panels,
                            (struct panel_cell){step_value(frame.step, column, node).text, style,
                                                .is_number = has_numbers(&trace->columns[column])});
    }
    return is_new;
}

void add_table(struct frame frame, int rank, struct panels *panels) {
    const struct trace *trace = frame.step.trace;
    uint32_t nodes[PANEL_MOST_ITEMS];
    if (trace->space->is_regular || trace->space->is_puzzle)
        return;
    struct panel *table = panels_add(
        panels, (struct panel){PANEL_TABLE, rank, .columns = 1, .total = trace->space->size});
    panels_add_text(panels, style_of(ROLE_FAINT), trace->space->nouns.node);
    for (unsigned i = 0; i < trace->column_count; i++) {
        const struct column *column = &trace->columns[column_at(trace, i)];
        table->columns += column->heading != NULL;
        if (column->heading)
            panels_add_cell(panels, (struct panel_cell){column->heading, style_of(ROLE_FAINT),
                                                        .is_number = has_numbers(column)});
    }
    for (size_t row = 0, count = choose_rows(frame.step, nodes); row < count; row++)
        if ((add_row(frame, nodes[row], panels) && frame.cursor == NO_ID &&
             count == table->total) ||
            nodes[row] == frame.cursor)
            table->focus = row;
}

void add_trace_panels(struct frame frame, const struct view *view, struct panels *panels) {
    (void)view;
    add_counts(frame.step, panels);
    if (step_shows_path(frame.step))
        (frame.step.trace->space->is_puzzle ? add_moves : add_path)(frame.step.trace, panels);
    /* What is left in a heap shows why the search chose as it did. */
    if (!step_shows_path(frame.step) || (frontier_of(frame.step.trace->algorithm) == HEAP &&
                                         step_waiting(frame.step, FRONTIER, NULL, 0) > 0))
        add_containers(frame, 1, panels);
    add_table(frame, 3, panels);
    panels_add_prose(panels, 2, ROLE_ACCENT, frame.problem->notes);
}
