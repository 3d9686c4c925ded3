/* JSON Lines, as towerviz(5) describes them. One line is built at a time, since jansson takes about
 * 40 bytes for a number. */
#include "formats.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/trace/replay.h"

#include <jansson.h>
#include <math.h>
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

/* A node is its name, or in a grid [x, y]. */
static json_t *describe_node(const struct space *space, uint32_t node) {
    if (node == NO_NODE)
        return json_null();
    if (!space->is_regular)
        return json_string(space_name(space, node).text);
    const struct point at = space->type->place(space, node);
    return json_pack("[i, i]", at.x, at.y);
}

static json_t *list_nodes(const struct space *space, const uint32_t *nodes, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        list = with_item(list, describe_node(space, nodes[i]));
    return list;
}

static json_t *describe_cost(double cost) {
    if (isnan(cost))
        return json_null();
    return fabs(cost) < UINT32_MAX && cost == floor(cost) ? json_integer((json_int_t)cost)
                                                          : json_real(cost);
}

static json_t *describe_lists(const struct space *space) {
    json_t *nodes = json_array();
    json_t *edges = json_array();
    for (uint32_t node = 0; node < space->node_count; node++)
        nodes = with_item(nodes, describe_node(space, node));
    for (uint32_t i = 0; i < space->edge_count; i++) {
        const struct edge edge = space->type->edge(space, NO_NODE, (struct arc){.edge = i});
        edges = with_item(edges,
                          json_pack("{s:o, s:o, s:o, s:b}", "from", describe_node(space, edge.from),
                                    "to", describe_node(space, edge.to), "cost",
                                    describe_cost(edge.cost), "directed", !edge.both_ways));
    }
    return json_pack("{s:o, s:o}", "nodes", nodes, "edges", edges);
}

static json_t *describe_rows(const struct space *space, struct figure grid) {
    char *row = malloc((size_t)grid.width);
    json_t *rows = row ? json_array() : NULL;
    for (uint32_t node = 0; row && node < space->node_count;) {
        for (int x = 0; x < grid.width; x++)
            row[x] = "#.23456789"[space->type->entry_cost(space, node++)];
        rows = with_item(rows, json_stringn(row, (size_t)grid.width));
    }
    free(row);
    return json_pack("{s:i, s:i, s:i, s:o}", "width", grid.width, "height", grid.height, "moves",
                     space->degree, "rows", rows);
}

static json_t *describe_search(const struct problem *problem, const struct trace *trace) {
    const struct space *space = trace->space;
    json_t *line = json_pack("{s:s, s:s, s:s?, s:s?, s:o, s:o, s:i}", "lesson",
                             problem->lesson->name, "search", trace->algorithm->name, "title",
                             problem->title, "notes", problem->notes, "starts",
                             list_nodes(space, space->starts.nodes, space->starts.count), "goals",
                             list_nodes(space, space->goals.nodes, space->goals.count), "last_tick",
                             (int)problem->last_tick);
    if (json_object_update_new(line, space->is_regular ? describe_rows(space, problem->figure)
                                                       : describe_lists(space)) == 0)
        return line;
    json_decref(line);
    return NULL;
}

static json_t *describe_move(const struct trace *trace, struct move move, uint32_t tick) {
    const struct space *space = trace->space;
    if (move.kind == MOVE_FOUND)
        return json_pack("{s:i, s:s, s:o, s:o}", "tick", (int)tick, "event", move_name(trace, move),
                         "cost", describe_cost(trace->path_cost), "path",
                         list_nodes(space, trace->path.nodes, trace->path.count));
    return json_pack("{s:i, s:s, s:o, s:o, s:o}", "tick", (int)tick, "event",
                     move_name(trace, move), "node", describe_node(space, move.node), "from",
                     describe_node(space, move.from), "distance",
                     describe_cost(trace_distance_at(trace, move.node, move.time)));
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
    size_t count = 0;
    struct move move;
    for (struct step all = {trace, 0, trace->event_count}; step_take_move(&all, &move);)
        count++;
    if (count > MAX_EVENTS || trace->is_abridged)
        return error_set(error, "the limit for .jsonl is %d events, and this search has %zu",
                         MAX_EVENTS, count);
    bool written = write_line(out, describe_search(problem, trace), error);
    for (uint32_t tick = 0; written && tick <= problem->last_tick && !ferror(out); tick++)
        for (struct step step = step_of_tick(trace, tick); written && step_take_move(&step, &move);)
            written = write_line(out, describe_move(trace, move, tick), error);
    return written;
}
