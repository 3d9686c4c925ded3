/* The figures, lists and answers of a worksheet, which are all read from one trace. */
#include "sheet.h"
#include "towerviz/exercises/practice.h"

#include "towerviz/referee/referee.h"

#include "towerviz/base/memory.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/towers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS_AT_A_TIME = 5, /* a table grows by so many, so as not to say how long the search is */
    MOST_STEPS = 40,     /* that two pages have rows for */
    MOST_WAITING = PHRASE_SIZE / 2, /* more than a phrase holds */
    ROWS_A_CELL = 3,                /* odd, so that a row's number is level with its middle */
    GRAPH_COLUMNS = 78,
    GRAPH_ROWS = 19,
    LARGE_GRAPH_NODES = 12,
    LARGE_GRAPH_ROWS = 28,
};

static struct space *space_without_goals(const struct worksheet *sheet, struct error *error) {
    const struct space *model = sheet->problem->space;
    if (sheet->has_towers)
        return space_of_maze(towers_record(sheet->problem)->map,
                             (struct maze_rules){.starts_at_towers = true}, error);
    struct space *space = map_in(model) ? space_of_maze(map_in(model), as_maze(model)->rules, error)
                                        : space_of_graph(graph_in(model), error);
    struct conventions conventions = model->conventions;
    conventions.ignores_goal = true;
    if (!space || space_follow(space, conventions, error))
        return space;
    space_free(space);
    return NULL;
}

/* Distances and parents are wanted of all nodes, so where the search can do without its goal, it
 * runs again without. */
static bool choose_run(struct worksheet *sheet, struct error *error) {
    const struct algorithm *search =
        sheet->has_towers ? &bfs_search : sheet->problem->trace.algorithm;
    if (sheet->question == ASK_DISTANCES && !search->picks_its_starts)
        search = search->counts_costs ? algorithm_that_runs(&dijkstra_search, sheet->problem->space)
                                      : &bfs_search;
    const bool is_of_all = sheet->question == ASK_DISTANCES || sheet->question == ASK_PARENTS;
    if (!sheet->has_towers && (!is_of_all || search->needs_goal || search->picks_its_starts)) {
        sheet->trace = &sheet->problem->trace;
        return true;
    }
    sheet->trace = &sheet->own_trace;
    sheet->own_space = space_without_goals(sheet, error);
    return sheet->own_space && trace_run(&sheet->own_trace, search, sheet->own_space,
                                         (struct run_options){.detail = EVERY_ARC}, error);
}

/* By name, since a file often has its nodes in the order in which they are reached. A search that
 * picks its own starts goes by the file, so then the lists have to. */
static void order_nodes(struct worksheet *sheet) {
    const struct trace *trace = sheet->trace;
    const struct graph *graph = graph_in(trace->space);
    for (uint32_t node = 0; graph && node < graph->names.count; node++) {
        uint32_t index = node;
        for (;
             index > 0 && (!trace->algorithm->picks_its_starts || trace->space->ranks) &&
             compare_names(graph_name(graph, node), graph_name(graph, sheet->nodes[index - 1])) < 0;
             index--)
            sheet->nodes[index] = sheet->nodes[index - 1];
        sheet->nodes[index] = node;
    }
}

struct worksheet *worksheet_new(struct problem *problem, enum question question,
                                struct error *error) {
    struct worksheet *sheet = memory_array(1, sizeof *sheet, error);
    if (!sheet)
        return NULL;
    *sheet = (struct worksheet){question, problem, .has_towers = !problem_trace(problem)};
    if (!choose_run(sheet, error) ||
        (question == ASK_STEPS && !steps_of_trace(&sheet->steps, sheet->trace, error))) {
        worksheet_free(sheet);
        return NULL;
    }
    order_nodes(sheet);
    return sheet;
}

void worksheet_free(struct worksheet *sheet) {
    if (!sheet)
        return;
    trace_finish(&sheet->own_trace);
    space_free(sheet->own_space);
    steps_finish(&sheet->steps);
    free(sheet);
}

/* Exact, unless square roots have gone into it. */
static struct phrase number_text(const struct trace *trace, double number) {
    const double hundredths = 100;
    const struct space *space = trace->space;
    const bool has_roots =
        space->degree > DIRECTION_COUNT ||
        (uses_estimate(trace->algorithm) && graph_in(space) && !graph_in(space)->estimates);
    return phrase_of("%.10g", has_roots ? round(number * hundredths) / hundredths : number);
}

/* Empty where the cell stays so. */
static struct phrase answer_in_cell(const struct worksheet *sheet, uint32_t node) {
    const struct trace *trace = sheet->trace;
    const double distance = is_set(trace, DISTANCE, node) ? get(trace, DISTANCE, node) : NAN;
    if (sheet->question == ASK_DISTANCES && !isnan(distance))
        /* Blanks keep a long number clear of the next cell's. */
        return phrase_of(distance == floor(distance) ? "%.0f" : " %.1f ", distance);
    if (sheet->question == ASK_PARENTS && is_set(trace, PARENT, node))
        return phrase_of("%s", arrow_between(trace->space, node, get_node(trace, PARENT, node)));
    return (struct phrase){0};
}

static void fill_cells(const struct worksheet *sheet, enum sheet_figure figure,
                       const struct grid *grid, struct scene *scene) {
    const struct trace *trace = sheet->trace;
    const struct space *space = trace->space;
    for (struct point at = {0, 0}; at.y < grid->rows; at.y++) {
        for (at.x = 0; at.x < grid->columns; at.x++) {
            const uint32_t node = maze_node(space, at);
            const int cost = maze_cost(space, node);
            struct phrase label = {0};
            if (figure == FIGURE_SOLVED && sheet->question != ASK_PATH)
                label = answer_in_cell(sheet, node);
            else if (figure != FIGURE_BLANK && cost > 1)
                label = phrase_of("%d", cost);
            *grid_tile(grid, at) =
                (struct tile){.style = style_of(cost == 0 ? ROLE_WALL : ROLE_PLAIN),
                              .label = scene_keep(scene, span_of(label.text))};
        }
    }
    for (uint32_t i = 1;
         figure == FIGURE_SOLVED && sheet->question == ASK_PATH && i < trace->path.count; i++) {
        struct tile *tile = grid_tile(grid, maze_point(space, trace->path.nodes[i - 1]));
        *tile = (struct tile){
            .style = style_bold(ROLE_TIE),
            .label = arrow_between(space, trace->path.nodes[i - 1], trace->path.nodes[i]),
            .corner = *tile->label ? tile->label : NULL};
    }
}

/* A goal is marked only where the task speaks of it. Its cell may have an answer too. */
static void mark_ends(const struct worksheet *sheet, const struct grid *grid, struct scene *scene) {
    const struct trace *trace = sheet->trace;
    const struct map *map = map_in(trace->space);
    for (uint32_t i = 0; i < map->tower_count && !trace->algorithm->picks_its_starts; i++) {
        struct tile *tile = grid_tile(grid, map->towers[i].at);
        const bool is_start = sheet->has_towers || maze_is_start(map, i);
        const bool has_more = !is_start && *tile->label;
        if (!is_start && !seeks_goal(trace))
            continue;
        tile->badge = is_start ? BADGE_SOURCE : BADGE_GUESS;
        tile->style.bold = true;
        tile->label = scene_keep(
            scene, span_of(phrase_of("%s%s", map_id(map, i), has_more ? tile->label : "").text));
    }
}

static bool draw_grid(const struct worksheet *sheet, enum sheet_figure kind, struct scene *scene) {
    const bool is_written_in = !asks_step_by_step(sheet->question) && sheet->question != ASK_PATH;
    const bool has_costs = map_in(sheet->trace->space)->costs != NULL;
    if (kind == FIGURE_GIVEN && !(has_costs && is_written_in))
        return false;
    if (asks_step_by_step(sheet->question) || (kind == FIGURE_BLANK && !is_written_in))
        kind = FIGURE_GIVEN;
    struct figure figure = sheet->problem->figure;
    figure.on_paper = true;
    const struct rect pane = figure.type->size_on_paper(figure, ROWS_A_CELL, SHEET_MOST_SIDE);
    const struct view view = view_of(figure, pane, (struct viewport){0});
    scene_reset(scene, pane.width, pane.height);
    const struct grid grid = view_draw_grid(&view, scene);
    if (grid.tiles) {
        fill_cells(sheet, kind, &grid, scene);
        mark_ends(sheet, &grid, scene);
    }
    return true;
}

/* The frame before the first event has nothing to give away, but says that all is unreached. */
static void clear_nodes(const struct trace *trace, struct scene *scene) {
    const struct space *space = trace->space;
    for (struct item *item = scene->items; item && item < scene->items + scene->count; item++) {
        if (item->kind != ITEM_NODE)
            continue;
        item->node.detail = "";
        item->node.tile.style = style_of(ROLE_PLAIN);
        for (size_t i = 0; i < space->starts.count && !trace->algorithm->picks_its_starts; i++)
            if (space->starts.nodes[i] == item->node.id)
                item->node.tile.badge = BADGE_SOURCE;
    }
}

/* The other views put the nodes in order of distance, so without positions there is no figure. */
static bool draw_graph(const struct worksheet *sheet, enum sheet_figure kind, struct scene *scene) {
    const struct trace *trace = sheet->trace;
    if (kind == FIGURE_GIVEN ||
        !choose_view(sheet->problem, span_of("drawing"), &(struct error){0}))
        return false;
    const bool is_solved = kind == FIGURE_SOLVED && !asks_step_by_step(sheet->question);
    const uint32_t time = is_solved ? trace->event_count : 0;
    scene_reset(scene, GRAPH_COLUMNS,
                trace->space->node_count > LARGE_GRAPH_NODES ? LARGE_GRAPH_ROWS : GRAPH_ROWS);
    struct view view = view_of(sheet->problem->figure, scene->area, (struct viewport){0});
    drawing_draw(frame_of(sheet->problem, (struct step){trace, time, time}), &view, scene->area,
                 scene);
    if (!is_solved)
        clear_nodes(trace, scene);
    return true;
}

bool worksheet_draw(const struct worksheet *sheet, enum sheet_figure figure, struct scene *scene) {
    scene->is_picture = scene->is_bare = true;
    return (map_in(sheet->trace->space) ? draw_grid : draw_graph)(sheet, figure, scene);
}

size_t worksheet_count_lists(const struct worksheet *sheet) {
    const struct space *space = sheet->trace->space;
    return graph_in(space) ? space->node_count : 0;
}

static struct phrase list_neighbours(const struct space *space, uint32_t node, enum way way) {
    const struct arcs arcs = space->type->arcs(space, node, way, NULL);
    struct phrase list = phrase_of("%s", arcs.next == arcs.end ? "–" : "");
    for (const struct arc *arc = arcs.next; arc < arcs.end; arc++) {
        phrase_add(&list, "%s%s", arc > arcs.next ? ", " : "", space_name(space, arc->to).text);
        if (space->is_weighted)
            phrase_add(&list, " (%.10g)", arc->cost);
    }
    return list;
}

struct phrase worksheet_list(const struct worksheet *sheet, size_t index) {
    const struct trace *trace = sheet->trace;
    const struct space *space = trace->space;
    const uint32_t node = sheet->nodes[index];
    const struct phrase forwards = list_neighbours(
        space, node, trace->algorithm->other_way == EITHER_WAY ? EITHER_WAY : FORWARDS);
    struct phrase text = phrase_of("%s: %s", space_name(space, node).text, forwards.text);
    if (uses_estimate(trace->algorithm))
        phrase_add(&text, "; estimate %s", number_text(trace, space_estimate(space, node)).text);
    if (trace->algorithm->other_way == BACKWARDS &&
        strcmp(list_neighbours(space, node, BACKWARDS).text, forwards.text) != 0)
        phrase_add(&text, "; backwards: %s", list_neighbours(space, node, BACKWARDS).text);
    return text;
}

size_t worksheet_count_blanks(const struct worksheet *sheet) {
    const struct trace *trace = sheet->trace;
    const struct space *space = trace->space;
    if (sheet->question == ASK_PATH)
        return 1 + (space->is_weighted ? 1U : 0U) + (graph_in(space) ? 1U : 0U);
    const size_t lines = sheet->steps.count;
    if (sheet->question == ASK_STEPS) /* the number of rows must not tell that of the steps */
        return lines <= space->size && space->size <= PRACTICE_MOST_NODES && !trace->algorithm->pass
                   ? space->size
                   : (lines / STEPS_AT_A_TIME + 1) * STEPS_AT_A_TIME;
    if (sheet->question != ASK_QUEUE)
        return worksheet_count_lists(sheet);
    const size_t rounded = ((size_t)trace->expanded / STEPS_AT_A_TIME + 1) * STEPS_AT_A_TIME;
    return 1 +
           min_size(max_size(min_size(space->size, max_size(rounded, (size_t)2 * STEPS_AT_A_TIME)),
                             trace->expanded),
                    MOST_STEPS);
}

static struct blank blank_of_step(const struct trace *trace, uint32_t number) {
    const struct space *space = trace->space;
    struct blank blank = {.label = phrase_of("%u", number)};
    if (number > trace->expanded)
        return blank;
    /* The calls are wanted as they stand when a node is discovered, and not after it returns. */
    struct step step = step_numbered(trace, number);
    const uint32_t node = number > 0 ? claim_of_step(trace, number).node : NO_NODE;
    if (frontier_of(trace->algorithm) == CALLS && number > 0)
        step.to = step_node(step, node).joined + 1;
    struct waiting items[MOST_WAITING];
    const size_t waiting = step_waiting(step, FRONTIER, items, MOST_WAITING);
    blank.answer = number > 0 ? space_name(space, node) : phrase_of("–");
    blank.rest = phrase_of("%s", waiting == 0 ? "empty" : "");
    for (size_t i = 0; i < min_size(waiting, MOST_WAITING); i++) {
        phrase_add(&blank.rest, "%s%s",
                   i == 0              ? ""
                   : space->is_regular ? "; "
                                       : ", ",
                   space_name(space, items[i].node).text);
        if (frontier_of(trace->algorithm) == HEAP)
            phrase_add(&blank.rest, " (%s)", number_text(trace, items[i].rank).text);
    }
    return blank;
}

static struct blank blank_of_line(const struct worksheet *sheet, size_t index) {
    struct blank blank = {.label = phrase_of("%zu", index + 1)};
    if (index >= sheet->steps.count)
        return blank;
    const struct phrase head = steps_line_head(&sheet->steps, index, sheet->trace);
    const struct phrase line = steps_line_text(&sheet->steps, index, sheet->trace);
    blank.answer = head;
    blank.rest =
        line.length + 1 == PHRASE_SIZE
            ? line
            : phrase_of("%s", line.length > head.length + 1 ? line.text + head.length + 2 : "–");
    return blank;
}

static struct blank blank_of_path(const struct trace *trace, size_t index) {
    struct blank blank = {.label = phrase_of("Path")};
    if (index == 0)
        blank =
            (struct blank){phrase_of("Steps"), .answer = phrase_of("%zu", trace->path.count - 1)};
    else if (index == 1 && trace->space->is_weighted)
        blank = (struct blank){phrase_of("Cost"), .answer = number_text(trace, trace->path_cost)};
    else
        for (uint32_t i = 0; i < trace->path.count; i++)
            phrase_add(&blank.answer, "%s%s", i > 0 ? " → " : "",
                       space_name(trace->space, trace->path.nodes[i]).text);
    blank.answer = trace->path.count > 0 ? blank.answer : phrase_of("none");
    return blank;
}

struct blank worksheet_blank(const struct worksheet *sheet, size_t index) {
    const struct trace *trace = sheet->trace;
    if (sheet->question == ASK_QUEUE)
        return blank_of_step(trace, (uint32_t)index);
    if (sheet->question == ASK_STEPS)
        return blank_of_line(sheet, index);
    if (sheet->question == ASK_PATH)
        return blank_of_path(trace, index);
    const uint32_t node = sheet->nodes[index];
    const uint32_t parent = get_node(trace, PARENT, node);
    struct blank blank = {.label = space_name(trace->space, node)};
    if (sheet->question == ASK_PARENTS)
        blank.answer = parent == NO_NODE ? phrase_of("–") : space_name(trace->space, parent);
    else
        blank.answer = is_set(trace, DISTANCE, node)
                           ? number_text(trace, get(trace, DISTANCE, node))
                           : phrase_of("∞");
    return blank;
}
