/* Writes a problem as it is being searched, so that the file opens in the same way anywhere. */
#include "towerviz/exercises/practice.h"
#include "towerviz/graph/write.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/search.h"
#include "towerviz/referee/steps.h"
#include "towerviz/spaces/graph_space.h"
#include "towerviz/spaces/maze_space.h"

#include <string.h>

void write_with_search(FILE *out, const struct problem *problem) {
    const struct trace *trace = problem_trace(problem);
    if (!trace || problem->space->node_count > STEPS_MOST_NODES) {
        problem->lesson->write_problem(problem, out);
        return;
    }
    const struct space *space = trace->space;
    struct phrase notes = settings_for(trace->algorithm, space->conventions);
    phrase_add(&notes, "%s%s%s", space->degree > DIRECTION_COUNT ? "\nmoves: 8" : "",
               problem->notes ? "\n" : "", problem->notes ? problem->notes : "");
    char title[] = "Untitled"; /* or the first note would be taken for the title */
    if (space->is_regular) {
        struct map maze = *as_maze(space)->map;
        maze.title = problem->title ? problem->title : title;
        maze.notes = notes.text;
        write_maze(out, &maze);
        return;
    }
    struct graph graph = *graph_of_space(space);
    if (graph.start_is_assumed && trace->algorithm->picks_its_starts)
        graph.start_count = 0;
    struct position positions[STEPS_MOST_NODES];
    const struct position *drawn = problem_positions(problem);
    graph.positions = drawn ? memcpy(positions, drawn, space->node_count * sizeof *drawn) : NULL;
    write_graph(out, &graph, problem->title ? problem->title : title, notes.text);
}
