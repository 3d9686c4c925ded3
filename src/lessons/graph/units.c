/* Unit Rescue: the search carries a value from the source to the target. */
#include "lessons/list.h"
#include "study.h"
#include "towerviz/graph/read.h"
#include "towerviz/graph/typos.h"

static struct phrase conclude(const struct graph_problem *problem) {
    const uint32_t place = problem->bfs.places[problem->units.target];
    if (place == NO_PLACE)
        return phrase_of("the queue is empty, and no chain leads to %s: IMPOSSIBLE.",
                         graph_name(&problem->graph, problem->units.target));
    return phrase_of("the target is reached: %s is %s.", graph_problem_label(problem, 0).text,
                     graph_problem_label(problem, place).text);
}

static void warn_of_typos(const struct graph_problem *problem, struct warnings *warnings) {
    const struct graph *graph = &problem->graph;
    warn_of_commas(graph, warnings);
    if (problem->bfs.places[problem->units.target] != NO_PLACE)
        return;
    const bool no_source = warn_if_alone(graph, graph->starts[0], "ratio", warnings);
    const bool no_target = warn_if_alone(graph, problem->units.target, "ratio", warnings);
    if (!no_source && !no_target)
        warn_of_alike_names(graph, warnings);
}

static bool fill(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct graph_words words = {"unit", "ratio", "Chain", conclude};
    struct graph_problem *own = (struct graph_problem *)problem;
    own->words = &words;
    const bool solved = read_units(reader, &own->graph, &own->units) &&
                        units_convert(&own->units, &own->graph, &own->bfs, &loading->warnings,
                                      loading->progress, &loading->error);
    problem->last_tick = own->bfs.last_tick;
    if (solved)
        warn_of_typos(own, &loading->warnings);
    return solved;
}

static struct problem *solve(struct input *input, struct loading *loading) {
    return diagram_solve(&units_lesson, sizeof(struct graph_problem), input, loading, fill);
}

static void write_answer(const struct problem *problem, FILE *out) {
    const struct units *units = &graph_of(problem)->units;
    const uint32_t place = graph_of(problem)->bfs.places[units->target];
    fprintf(out, "%s\n",
            place == NO_PLACE ? "IMPOSSIBLE" : amount_plain(units->values[place]).text);
}

const struct lesson units_lesson = {
    .name = "units",
    .endings = (const char *const[]){".units", NULL},
    .solve = solve,
    .write_answer = write_answer,
    GRAPH_LESSON_PARTS,
};
