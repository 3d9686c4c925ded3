/* What solve, frames and why print. */
#include "shared.h"

#include "towerviz/base/memory.h"
#include "towerviz/graph/read.h"

#include <stdlib.h>

enum {
    BATCH_SIZE = 1 << 12, /* a call to printf for each cell would cost as much as the search */
    LONGEST_NUMBER = 32,
    NAMES_FETCHED = 64,
};

static const struct search_problem *own_of(const struct problem *problem) {
    return (const struct search_problem *)problem;
}

static char *put_whole(char *end, uint32_t number) {
    char digits[LONGEST_NUMBER];
    int count = 0;
    do
        digits[count++] = (char)('0' + number % 10);
    while (number /= 10);
    while (count > 0)
        *end++ = digits[--count];
    return end;
}

/* With up to ten significant digits. */
static char *put_cost(char *end, double cost) {
    if (cost < UINT32_MAX && cost == (uint32_t)cost)
        return put_whole(end, (uint32_t)cost);
    return end + snprintf(end, LONGEST_NUMBER, "%.10g", cost);
}

static void write_cost(FILE *out, const char *before, double cost) {
    char text[LONGEST_NUMBER + 1];
    char *end = put_cost(text, cost);
    *end++ = '\n';
    fputs(before, out);
    fwrite(text, 1, (size_t)(end - text), out);
}

/* One line, with a blank between each name and the next. */
static void write_nodes(FILE *out, const struct space *space, const uint32_t *nodes, size_t count) {
    char batch[BATCH_SIZE + 2 * LONGEST_NUMBER];
    char *end = batch;
    for (size_t i = 0; i < count; i++) {
        if (space->graph) {
            fprintf(out, "%s%s", i > 0 ? " " : "", graph_quoted_name(space->graph, nodes[i]).text);
            continue;
        }
        const struct point at = maze_point(space, nodes[i]);
        *end = ' ';
        end = put_whole(end + (i > 0), (uint32_t)at.x);
        *end++ = ',';
        end = put_whole(end, (uint32_t)at.y);
        if (end >= batch + BATCH_SIZE || i + 1 == count) {
            fwrite(batch, 1, (size_t)(end - batch), out);
            end = batch;
        }
    }
    fputc('\n', out);
}

static void write_path(FILE *out, const struct trace *trace) {
    if (trace->path_length == 0) {
        fprintf(out, "no path\nexpanded %u\n", trace->expanded);
        return;
    }
    fprintf(out, "steps %u\n", trace->path_length - 1);
    write_cost(out, "cost ", trace->path_cost);
    fprintf(out, "expanded %u\npath ", trace->expanded);
    write_nodes(out, trace->space, trace->path, trace->path_length);
}

static void write_graph_distances(FILE *out, const struct trace *trace) {
    const struct graph *graph = trace->space->graph;
    for (uint32_t i = 0; i < trace->expanded; i++) {
        /* The names lie far apart in memory, and printing would wait for each in turn. */
        if (i % NAMES_FETCHED == 0)
            for (uint32_t soon = i; soon < trace->expanded && soon < i + NAMES_FETCHED; soon++)
                __builtin_prefetch(graph_name(graph, trace->visits[trace->pops[soon]].node));
        const struct visit visit = trace->visits[trace->pops[i]];
        fputs(graph_quoted_name(graph, visit.node).text, out);
        write_cost(out, " ", visit.distance);
    }
    for (uint32_t node = 0; node < trace->space->node_count; node++)
        if (!trace_has_reached(trace, node))
            fprintf(out, "%s unreachable\n", graph_quoted_name(graph, node).text);
}

static void write_maze_distances(FILE *out, const struct trace *trace) {
    const struct space *space = trace->space;
    char batch[BATCH_SIZE + 2 * LONGEST_NUMBER];
    char *end = batch;
    for (struct point at = {0, 0}; at.y < space->map->height && !ferror(out); at.y++) {
        for (at.x = 0; at.x < space->map->width; at.x++) {
            const uint32_t node = maze_node(space, at);
            if (trace_has_reached(trace, node))
                end = put_cost(end, trace->visits[trace_visit_of(trace, node)].distance);
            else
                *end++ = *(space_has_node(space, node) ? FLOOR_MARK : WALL_MARK);
            *end++ = at.x + 1 < space->map->width ? ' ' : '\n';
            if (end >= batch + BATCH_SIZE) {
                fwrite(batch, 1, (size_t)(end - batch), out);
                end = batch;
            }
        }
    }
    fwrite(batch, 1, (size_t)(end - batch), out);
}

/* A line for each component, or for each of the two colours. */
static bool write_parts(FILE *out, const struct run *run, struct error *error) {
    const struct trace *trace = &run->trace;
    const bool by_colour = trace->search == &bipartite_search;
    uint32_t *nodes = memory_array(trace->visit_count, sizeof *nodes, error);
    if (!nodes)
        return false;
    if (by_colour)
        fprintf(out, "bipartite yes\n");
    else
        fprintf(out, "components %u\n", run->root_count);
    for (uint32_t part = 0; part < (by_colour ? 2 : run->root_count); part++) {
        const uint32_t end =
            by_colour || part + 1 == run->root_count ? trace->visit_count : run->roots[part + 1];
        size_t count = 0;
        for (uint32_t visit = by_colour ? 0 : run->roots[part]; visit < end; visit++)
            if (!by_colour || (uint32_t)trace->visits[visit].distance % 2 == part)
                nodes[count++] = trace->visits[visit].node;
        qsort(nodes, count, sizeof *nodes, compare_uint32);
        write_nodes(out, trace->space, nodes, count);
    }
    free(nodes);
    return true;
}

static bool write_run(const struct run *run, FILE *out, struct error *error) {
    const struct trace *trace = &run->trace;
    if (trace->search->picks_its_starts && trace->path_length == 0)
        return write_parts(out, run, error);
    if (trace->search->picks_its_starts) {
        fprintf(out, "bipartite no\nodd cycle ");
        write_nodes(out, trace->space, trace->path, trace->path_length);
    } else if (trace->is_cut_off) {
        fprintf(out, "cut off\nexpanded %u\n", trace->expanded);
    } else if (trace->space->goal_count > 0) {
        write_path(out, trace);
    } else if (trace->space->graph) {
        write_graph_distances(out, trace);
    } else {
        write_maze_distances(out, trace);
    }
    return true;
}

bool write_search_answer(const struct problem *problem, FILE *out, struct error *error) {
    const struct search_problem *own = own_of(problem);
    if (!own->versus.trace.search)
        return write_run(&own->run, out, error);
    fprintf(out, "search %s\n", own->run.trace.search->name);
    if (!write_run(&own->run, out, error))
        return false;
    fprintf(out, "search %s\n", own->versus.trace.search->name);
    return write_run(&own->versus, out, error);
}

static char mark_of(const struct search_problem *problem, struct step step, struct point at) {
    const struct space *space = &problem->space;
    const uint32_t node = maze_node(space, at);
    const enum node_state state = step_state_of(step, step_visit_of(step, node));
    if (!space_has_node(space, node))
        return *WALL_MARK;
    if (state != NODE_UNSEEN)
        return state == NODE_WAITING ? 'o' : 'x';
    return (char)(space->costs[node] > 1 ? '0' + space->costs[node] : *FLOOR_MARK);
}

/* The path, the starts and the goals are few, so they are put over the rest. */
static void write_maze_tick(const struct search_problem *problem, struct step step, FILE *out) {
    const struct map *map = problem->map;
    char *marks = memory_array(map_cell_count(map), 1, &(struct error){0});
    for (uint32_t i = 0; marks && step_shows_path(step) && i < step.trace->path_length; i++)
        marks[id_of_node(problem, step.trace->path[i])] = '*';
    for (uint32_t i = 0; marks && i < map->tower_count; i++)
        marks[map_index(map, map->towers[i].at)] = *map_id(map, i);
    for (struct point at = {0, 0}; at.y < map->height && !ferror(out); at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const size_t index = map_index(map, at);
            fputc(marks && marks[index] ? marks[index] : mark_of(problem, step, at), out);
        }
        fputc('\n', out);
    }
    free(marks);
}

static void write_graph_tick(const struct search_problem *problem, struct step step, FILE *out) {
    const struct trace *trace = step.trace;
    for (uint32_t time = step.from; time < step.to; time++) {
        const enum event_type type = trace->events[time].type;
        const bool is_implied = type == EVENT_POP && trace->search->frontier == FRONTIER_QUEUE;
        if (type == EVENT_SKIP || type == EVENT_FOUND || is_implied)
            continue;
        const struct trace_event event = trace_event_at(trace, time);
        fputs(visit_label(problem, trace, event.visit).text, out);
        if (type == EVENT_POP)
            fputs(" is taken out", out);
        else if (event.parent != NO_VISIT)
            fprintf(out, " from %s", graph_name(&problem->graph, trace->visits[event.parent].node));
        if (trace->search->counts_costs)
            write_cost(out, " at ", trace->visits[event.visit].distance);
        else
            fputc('\n', out);
    }
    if (step_is_last(step))
        fprintf(out, "%s\n", problem->words->conclude(problem, &problem->run).text);
}

void write_search_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct search_problem *own = own_of(problem);
    (own->map ? write_maze_tick : write_graph_tick)(own, step_of_tick(&own->run.trace, tick), out);
}

static bool write_way_back(FILE *out, const struct trace *trace, uint32_t visit,
                           struct error *error) {
    uint32_t length = 0;
    for (uint32_t at = visit; at != NO_VISIT; at = trace->visits[at].parent)
        length++;
    uint32_t *nodes = memory_array(length, sizeof *nodes, error);
    if (!nodes)
        return false;
    const bool is_backward = trace->visits[visit].is_backward;
    for (uint32_t i = 0; i < length; i++, visit = trace->visits[visit].parent)
        nodes[is_backward ? i : length - 1 - i] = trace->visits[visit].node;
    fputs("path ", out);
    write_nodes(out, trace->space, nodes, length);
    free(nodes);
    return true;
}

bool problem_find_node(const struct search_problem *problem, const char *name, uint32_t *node,
                       struct error *error) {
    struct point at = {0};
    if (!problem->map)
        return graph_find_node(&problem->graph, name, node, error);
    if (!map_parse_point(problem->map, span_of(name), &at, error))
        return false;
    *node = maze_node(&problem->space, at);
    return true;
}

bool write_search_why(const struct problem *problem, const char *thing, FILE *out,
                      struct error *error) {
    const struct search_problem *own = own_of(problem);
    const struct trace *trace = &own->run.trace;
    uint32_t node = 0;
    if (!problem_find_node(own, thing, &node, error))
        return false;
    const uint32_t visit = trace_visit_of(trace, node);
    fprintf(out, "%s: ", space_name(&own->space, node).text);
    if (visit == NO_VISIT)
        fprintf(out, "%s\n", space_has_node(&own->space, node) ? "not reached" : "wall");
    else
        write_cost(out, "distance ", trace->visits[visit].distance);
    if (visit != NO_VISIT && !write_way_back(out, trace, visit, error))
        return false;
    const struct moment end = moment_at(own, &own->run, step_of_tick(trace, trace->last_tick));
    fprintf(out, "%s\n", explain_node(end, node).text);
    return true;
}
