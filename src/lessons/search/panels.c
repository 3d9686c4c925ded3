/* What stands with the figure: the counts, the frontier, the table of distances, notes and a key.
 */
#include "shared.h"

#include "towerviz/base/text.h"

#include <string.h>

enum {
    MOST_LISTED = 48,
    MOST_NAME_WIDTH = 12,
    KEY_ROWS = 3,
    SWATCH_WIDTH = 3,
};

static void draw_graph_key(struct moment moment, struct rect line, struct scene *scene) {
    const struct search *search = moment.step.trace->search;
    diagram_key(scene, &line, diagram_style(ROLE_FRONTIER, 0), "‹a›",
                phrase_of("in the %s", frontier_name(search)).text);
    if (!search->picks_its_starts)
        diagram_key(scene, &line, diagram_style(ROLE_TERRITORY, 2), " a ", "taken out");
    diagram_key(scene, &line, style_of(ROLE_PLAIN), "✗ a", "seen");
    diagram_key(scene, &line, style_bold(ROLE_FAINT), "0 1 2",
                search->frontier == FRONTIER_QUEUE ? "distance" : "depth");
}

void moment_draw(struct moment moment, struct view *view, struct scene *scene) {
    if (moment.problem->map) {
        maze_draw(moment, view, scene);
        return;
    }
    struct rect area = view->pane;
    draw_graph_key(moment, rect_cut_bottom(&area, 1), scene);
    tree_draw(moment, view, area, scene);
}

static void draw_count(struct scene *scene, struct rect *line, const char *name,
                       struct phrase value) {
    scene_print(scene, line, style_of(ROLE_FAINT), "%s ", name);
    scene_print(scene, line, style_bold(ROLE_PLAIN), "%s", value.text);
    rect_cut_left(line, 2);
}

static void draw_counts(struct moment moment, struct rect area, struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    const bool is_found = step_shows_path(moment.step);
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_bold(ROLE_ACCENT), "%s  ", trace->search->title);
    draw_count(scene, &line, "expanded", phrase_of("%u", trace_pops_by(trace, moment.step.to)));
    if (trace->space->goal_count == 0 || trace->search->picks_its_starts)
        return;
    const struct phrase unknown = phrase_of(step_is_last(moment.step) ? "none" : "?");
    draw_count(scene, &area, "steps", is_found ? phrase_of("%u", trace->path_length - 1) : unknown);
    if (!trace->space->stops_at_sight)
        draw_count(scene, &area, "cost", is_found ? cost_text(trace->path_cost) : unknown);
}

/* Writes one of `left` items into the rows of `area`, or else says how many there are. */
static bool list_item(struct scene *scene, struct rect *line, struct rect *area, struct style style,
                      struct phrase text, size_t left) {
    const int width = text_width(span_of(text.text));
    if (width > line->width && area->height > 0)
        *line = rect_cut_top(area, 1);
    const int after = left > 1 && area->height == 0 ? (int)phrase_of(" +%zu", left - 1).length : 0;
    if (width + after > line->width) {
        scene_print(scene, line, style_of(ROLE_ACCENT), "+%zu", left);
        return false;
    }
    scene_text(scene, line, style, span_of(text.text));
    rect_cut_left(line, 1);
    return true;
}

/* With its priority, if it is in a heap. */
static struct phrase frontier_label(const struct trace *trace, uint32_t visit) {
    const struct phrase name = space_name(trace->space, trace->visits[visit].node);
    if (trace->search->frontier != FRONTIER_HEAP)
        return phrase_of("‹%s›", name.text);
    return phrase_of("‹%s›%s", name.text, cost_text(rank_of(trace, visit).priority).text);
}

void moment_draw_frontier(struct moment moment, struct rect area, struct scene *scene) {
    static const char *const headings[][2] = {[FRONTIER_QUEUE] = {"Queue", "oldest first"},
                                              [FRONTIER_STACK] = {"Stack", "newest first"},
                                              [FRONTIER_HEAP] = {"Heap", "by cost"}};
    const struct trace *trace = moment.step.trace;
    const struct search *search = trace->search;
    uint32_t visits[MOST_LISTED];
    const uint32_t count = step_frontier(moment.step, visits, MOST_LISTED);
    const char *by_estimate = search->ranks_by_distance ? "by cost + estimate" : "by estimate";
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "%s: %u", headings[search->frontier][0],
                count);
    scene_print(scene, &line, style_of(ROLE_FAINT), ", %s",
                search->uses_estimate ? by_estimate : headings[search->frontier][1]);
    line = rect_cut_top(&area, 1);
    for (uint32_t i = 0; i < min_size(count, MOST_LISTED); i++) {
        area.height = i + 1 == MOST_LISTED ? 0 : area.height;
        if (!list_item(scene, &line, &area, visit_tile(moment.run, moment.step, visits[i]).style,
                       frontier_label(trace, visits[i]), count - i))
            return;
    }
    if (count > MOST_LISTED)
        scene_print(scene, &line, style_of(ROLE_ACCENT), "+%u", count - MOST_LISTED);
}

static void draw_path(struct moment moment, struct rect area, struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "%s ",
                trace->search->picks_its_starts ? "Odd cycle" : moment.problem->words->path);
    for (uint32_t i = 0; i < trace->path_length; i++) {
        const struct phrase item = phrase_of("%s%s", space_name(trace->space, trace->path[i]).text,
                                             i + 1 < trace->path_length ? " →" : "");
        if (!list_item(scene, &line, &area, style_bold(ROLE_ACCENT), item, trace->path_length - i))
            return;
    }
}

static void draw_table_row(struct moment moment, uint32_t node, int name_width, struct rect line,
                           struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    const struct graph *graph = &moment.problem->graph;
    const uint32_t visit = step_visit_of(moment.step, node);
    const bool is_new = visit != NO_VISIT && trace->stays[visit].pushed >= moment.step.from;
    struct style style =
        is_new ? style_bold(ROLE_ACCENT) : style_of(visit == NO_VISIT ? ROLE_FAINT : ROLE_PLAIN);
    if (node == moment.cursor) {
        style = style_of(ROLE_SELECTED);
        scene_fill(scene, line, style);
    }
    struct rect cell = rect_cut_left(&line, name_width);
    scene_text(scene, &cell, style, span_of(graph_name(graph, node)));
    cell = rect_cut_left(&line, (int)strlen(" cost "));
    scene_print_right(scene, &cell, style, "%s",
                      visit == NO_VISIT ? "-" : cost_text(trace->visits[visit].distance).text);
    rect_cut_left(&line, 2);
    if (visit != NO_VISIT && trace->visits[visit].parent != NO_VISIT)
        scene_text(scene, &line, style,
                   span_of(graph_name(graph, trace->visits[trace->visits[visit].parent].node)));
}

/* Every node if there is room, and otherwise those that were reached last. */
void moment_draw_table(struct moment moment, struct rect area, struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    const uint32_t room = (uint32_t)clamp_int(area.height - 1, 0, MOST_LISTED);
    uint32_t nodes[MOST_LISTED];
    uint32_t count = 0;
    for (; trace->space->node_count <= room && count < trace->space->node_count; count++)
        nodes[count] = count;
    uint32_t low = 0;
    for (uint32_t high = trace->visit_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (trace->stays[middle].pushed < moment.step.to)
            low = middle + 1;
        else
            high = middle;
    }
    for (uint32_t visit = low - (uint32_t)min_size(low, room);
         trace->space->node_count > room && visit < low; visit++)
        if (step_visit_of(moment.step, trace->visits[visit].node) == visit)
            nodes[count++] = trace->visits[visit].node;
    int width = (int)strlen(moment.problem->words->node);
    for (uint32_t i = 0; i < count; i++)
        width = clamp_int(text_width(span_of(graph_name(&moment.problem->graph, nodes[i]))), width,
                          MOST_NAME_WIDTH);
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "%-*s%6s  parent", width,
                moment.problem->words->node, trace->search->counts_costs ? "cost" : "dist");
    for (uint32_t i = 0; i < count; i++)
        draw_table_row(moment, nodes[i], width, rect_cut_top(&area, 1), scene);
}

static void draw_maze_key(struct moment moment, struct rect area, struct scene *scene) {
    const struct search *search = moment.step.trace->search;
    const bool has_costs = moment.problem->map->costs != NULL;
    const struct {
        struct tile tile;
        const char *name;
    } entries[2 * KEY_ROWS] = {
        {{diagram_style(ROLE_FRONTIER, 0), BADGE_FRESH, .label = "o"}, "waiting"},
        {{diagram_style(ROLE_TERRITORY, 2), .label = " "}, "taken out"},
        {{style_of(ROLE_WALL), .label = " "}, "wall"},
        {{style_bold(ROLE_TIE), .label = "→"}, "path"},
        {{style_of(ROLE_FLOOR), .label = "·"}, has_costs ? "costs 1" : "floor"},
        {{style_of(ROLE_MIXED), .label = "5"}, has_costs ? "costs 5" : NULL},
    };
    struct rect line = {0};
    for (size_t i = 0; i < COUNT_OF(entries) && !search->picks_its_starts; i++) {
        if (i % 2 == 0)
            line = rect_cut_top(&area, 1);
        struct rect entry = i % 2 ? line : rect_cut_left(&line, PANEL_MIN_WIDTH / 2);
        if (!entries[i].name)
            continue;
        scene_swatch(scene, &entry, SWATCH_WIDTH, entries[i].tile);
        scene_text(scene, &entry, style_of(ROLE_PLAIN), span_of(entries[i].name));
    }
}

void moment_draw_panels(struct moment moment, const struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    enum {
        COUNTS,
        FRONTIER,
        TABLE,
        NOTES,
        KEY,
        PANEL_COUNT
    };
    const struct search_problem *problem = moment.problem;
    const char *notes = problem->problem.notes ? problem->problem.notes : "";
    const int notes_rows =
        text_count_lines(text_fit(span_of(notes), area.width * area.height), panels_width(area));
    const int count_rows = problem->space.goal_count > 0 ? 2 : 1;
    const int table_rows =
        problem->map ? 0 : (int)min_size(problem->space.node_count, MOST_LISTED) + 1;
    struct panel panels[PANEL_COUNT] = {
        [COUNTS] = {count_rows, count_rows, .rank = 0},
        [FRONTIER] = {2, area.height > 2 * table_rows ? 5 : 3, .rank = 1},
        [TABLE] = {min_int(table_rows, area.height / 2), table_rows, .rank = 3},
        [NOTES] = {min_int(notes_rows, 3), notes_rows, .rank = 2},
        [KEY] = {KEY_ROWS, problem->map ? KEY_ROWS : 0, .rank = 4},
    };
    panels_place(panels, PANEL_COUNT, area);
    draw_counts(moment, panels[COUNTS].area, scene);
    (step_shows_path(moment.step) ? draw_path : moment_draw_frontier)(moment, panels[FRONTIER].area,
                                                                      scene);
    scene_paragraph(scene, &panels[NOTES].area, style_of(ROLE_ACCENT), notes);
    if (problem->map)
        draw_maze_key(moment, panels[KEY].area, scene);
    else
        moment_draw_table(moment, panels[TABLE].area, scene);
}
