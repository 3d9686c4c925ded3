/* JSON Lines, as towerviz(5) describes them. One line is built at a time, since jansson takes about
 * 40 bytes for a number. */
#include "formats.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"

#include <jansson.h>
#include <stdlib.h>

enum {
    MAX_CELLS = 1 << 22, /* listed, in all the ticks together */
    MAX_TOWERS = 1 << 20,
    MAX_EVENTS = 1 << 22,
    COST_DIGITS = 10,
};

/* Takes over `line`, which is null if memory ran out. */
static bool write_line(FILE *out, json_t *line, struct error *error) {
    if (!line)
        return error_no_memory(error);
    json_dumpf(line, out, JSON_COMPACT | JSON_REAL_PRECISION(COST_DIGITS));
    fputc('\n', out);
    json_decref(line);
    return true;
}

static json_t *describe_map(const struct problem *problem, struct error *error) {
    const struct record *record = towers_record(problem);
    const struct map *map = record->map;
    char *text = answer_of(record, 0, error);
    if (!text)
        return NULL;
    json_t *rows = json_array();
    struct lines lines = {span_of(text), 0};
    for (struct span row; lines_next(&lines, &row);)
        rows = with_item(rows, json_stringn(row.start, row.length));
    free(text);
    json_t *towers = json_array();
    for (uint32_t tower = 0; tower < map->tower_count; tower++)
        towers =
            with_item(towers, json_pack("{s:s, s:i, s:i}", "id", map_id(map, tower), "x",
                                        map->towers[tower].at.x, "y", map->towers[tower].at.y));
    return json_pack("{s:i, s:i, s:s?, s:s?, s:o, s:o, s:i}", "width", map->width, "height",
                     map->height, "title", problem->title, "notes", problem->notes, "rows", rows,
                     "towers", towers, "last_tick", (int)record->last_tick);
}

static json_t *list_cells(struct frontier frontier) {
    json_t *cells = json_array();
    for (struct point at; frontier_next(&frontier, &at);)
        cells = with_item(cells, json_pack("[i, i]", at.x, at.y));
    return cells;
}

static json_t *describe_tick(const struct record *record, uint32_t tick) {
    json_t *frontiers = json_array();
    uint32_t listed = OWNER_TIE;
    for (uint32_t i = record->tick_start[tick]; i < record->tick_start[tick + 1]; i++) {
        const uint32_t owner = record->cells[record->queue[i]].owner;
        if (owner == OWNER_TIE || owner == listed)
            continue;
        /* Searching for its start again would cross the same ties for every tower. */
        const struct frontier frontier = {record, owner, i, record->tick_start[tick + 1]};
        listed = owner;
        frontiers = with_item(frontiers,
                              json_pack("{s:i, s:s, s:o}", "tower", (int)owner, "id",
                                        map_id(record->map, owner), "cells", list_cells(frontier)));
    }
    return json_pack("{s:i, s:o, s:o}", "tick", (int)tick, "frontiers", frontiers, "ties",
                     list_cells(record_frontier(record, tick, OWNER_TIE)));
}

static bool write_towers(FILE *out, const struct problem *problem, struct warnings *notes,
                         struct error *error) {
    const struct record *record = towers_record(problem);
    if (record->map->tower_count > MAX_TOWERS)
        return error_set(error, "the limit for .jsonl is %d towers", MAX_TOWERS);
    const uint32_t step = (uint32_t)max_int(1, divide_up((int)record->queued, MAX_CELLS));
    if (step > 1)
        warnings_add(notes, "sampled to one tick in %u, and the last", step);
    bool written = write_line(out, describe_map(problem, error), error);
    for (uint32_t tick = 0; written && tick <= record->last_tick && !ferror(out); tick++)
        if (tick % step == 0 || tick == record->last_tick)
            written = write_line(out, describe_tick(record, tick), error);
    return written;
}

/* A graph's node is its name, and a maze's [x, y]. */
static json_t *describe_node(const struct space *space, uint32_t node) {
    if (space->graph)
        return json_string(graph_name(space->graph, node));
    return json_pack("[i, i]", maze_point(space, node).x, maze_point(space, node).y);
}

static json_t *list_nodes(const struct space *space, const uint32_t *nodes, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        list = with_item(list, describe_node(space, nodes[i]));
    return list;
}

static json_t *describe_cost(double cost) {
    return cost < UINT32_MAX && cost == (uint32_t)cost ? json_integer((uint32_t)cost)
                                                       : json_real(cost);
}

static json_t *describe_graph(const struct graph *graph) {
    json_t *nodes = json_array();
    json_t *edges = json_array();
    for (uint32_t node = 0; node < graph->names.count; node++)
        nodes = with_item(nodes, json_string(graph_name(graph, node)));
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct edge *edge = &graph->edges[i];
        edges = with_item(edges,
                          json_pack("{s:s, s:s, s:o, s:b}", "from", graph_name(graph, edge->from),
                                    "to", graph_name(graph, edge->to), "cost",
                                    describe_cost(edge->cost), "directed", !edge->both_ways));
    }
    return json_pack("{s:o, s:o}", "nodes", nodes, "edges", edges);
}

static json_t *describe_maze(const struct space *space) {
    const struct map *map = space->map;
    char *row = malloc((size_t)map->width);
    json_t *rows = row ? json_array() : NULL;
    for (struct point at = {0, 0}; row && at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++)
            row[at.x] = "#.23456789"[space->costs[maze_node(space, at)]];
        rows = with_item(rows, json_stringn(row, (size_t)map->width));
    }
    free(row);
    return json_pack("{s:i, s:i, s:i, s:o}", "width", map->width, "height", map->height, "moves",
                     space->has_diagonals ? 8 : 4, "rows", rows);
}

static json_t *describe_search(const struct problem *problem, const struct trace *trace) {
    const struct space *space = trace->space;
    json_t *line = json_pack(
        "{s:s, s:s, s:s?, s:s?, s:o, s:o, s:i}", "lesson", problem->lesson->name, "search",
        trace->search->name, "title", problem->title, "notes", problem->notes, "starts",
        list_nodes(space, space->starts, space->start_count), "goals",
        list_nodes(space, space->goals, space->goal_count), "last_tick", (int)trace->last_tick);
    if (json_object_update_new(line, space->graph ? describe_graph(space->graph)
                                                  : describe_maze(space)) == 0)
        return line;
    json_decref(line);
    return NULL;
}

static json_t *describe_event(const struct trace *trace, uint32_t time, uint32_t tick) {
    const struct space *space = trace->space;
    const struct trace_event event = trace_event_at(trace, time);
    const char *name = event_type_name(event.type);
    if (event.type == EVENT_FOUND)
        return json_pack("{s:i, s:s, s:o, s:o}", "tick", (int)tick, "event", name, "cost",
                         describe_cost(trace->path_cost), "path",
                         list_nodes(space, trace->path, trace->path_length));
    json_t *parent = event.parent == NO_VISIT
                         ? json_null()
                         : describe_node(space, trace->visits[event.parent].node);
    return json_pack("{s:i, s:s, s:o, s:o, s:o}", "tick", (int)tick, "event", name, "node",
                     describe_node(space, event.node), "from", parent, "distance",
                     event.visit == NO_VISIT ? json_null()
                                             : describe_cost(trace->visits[event.visit].distance));
}

bool write_jsonl(FILE *out, const struct problem *problem, struct warnings *notes,
                 struct error *error) {
    const struct trace *trace = problem_trace(problem);
    if (problem->lesson == &towers_lesson)
        return write_towers(out, problem, notes, error);
    if (!trace)
        return error_set(
            error, ".jsonl is for towers, mazes and graphs, and this file is of the lesson %s",
            problem->lesson->name);
    if (trace->event_count > MAX_EVENTS)
        return error_set(error, "the limit for .jsonl is %d events, and this search has %u",
                         MAX_EVENTS, trace->event_count);
    bool written = write_line(out, describe_search(problem, trace), error);
    for (uint32_t tick = 0; written && tick <= trace->last_tick && !ferror(out); tick++) {
        const struct step step = step_of_tick(trace, tick);
        for (uint32_t time = step.from; written && time < step.to; time++)
            written = write_line(out, describe_event(trace, time, tick), error);
    }
    return written;
}
