/* A program's answer beside the correct one: the steps and moves through a maze, or the distances
 * in a graph whose nodes count from 1. */
#include "pair.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define MOVES "UDLR" /* in the order of enum direction */
#define SPACES BLANKS "\r\n"

struct answer_mode {
    struct mode mode;
    struct search search; /* that does as the answer says */
    struct span answer;   /* only while that runs */
    struct run correct, given;
    struct mark *marks;
    size_t mark_count;
    struct phrase sentence;
};

static struct answer_mode *mode_of(const struct trace *trace) {
    return trace->search->context;
}

static void mark_wrong(struct answer_mode *self, uint32_t node) {
    self->marks[self->mark_count++] = (struct mark){.node = node, .outline = OUTLINE_WRONG};
}

/* Returns the cell that the moves end on, or at which they cannot go on. */
static uint32_t follow_moves(struct trace *trace, struct span moves, struct phrase *fault) {
    const struct space *space = trace->space;
    uint32_t node = trace->visits[0].node;
    for (size_t i = 0; trace_pop(trace, trace->visit_count - 1) && i < moves.length; i++) {
        const char *move = moves.start[i] ? strchr(MOVES, moves.start[i]) : NULL;
        const struct point to =
            move ? neighbour_of(maze_point(space, node), (enum direction)(move - MOVES))
                 : (struct point){-1, -1};
        if (!map_contains(space->map, to) || map_is_wall(space->map, to)) {
            *fault = phrase_of("Move %zu of the answer, from %s, does not lead to floor.", i + 1,
                               space_name(space, node).text);
            break;
        }
        trace_push(trace, node = maze_node(space, to), (double)i + 1);
    }
    return node;
}

static void run_on_maze(struct trace *trace) {
    struct answer_mode *self = mode_of(trace);
    const struct trace *correct = &self->correct.trace;
    const struct span steps = span_take_word(&self->answer, SPACES);
    const struct span moves = span_trim(self->answer, SPACES);
    struct phrase fault = {0};
    const uint32_t end = trace->visit_count > 0 ? follow_moves(trace, moves, &fault) : NO_NODE;
    if (moves.length > 0 && end != NO_NODE && trace->path_length == 0)
        mark_wrong(self, end);
    self->sentence = fault.length > 0 ? fault
                                      : phrase_of("The answer gives '%s' as the fewest steps.",
                                                  reader_quote(steps).text);
    if (fault.length == 0 && self->mark_count > 0)
        phrase_add(&self->sentence, " Its moves end at %s, short of the goal.",
                   space_name(trace->space, end).text);
    if (correct->path_length > 0)
        phrase_add(&self->sentence, " The shortest path has %u.", correct->path_length - 1);
    else
        phrase_add(&self->sentence, " There is no path, which is written -1.");
}

/* Each node that has a distance is a root of its own, since an answer names no parents. */
static void run_on_graph(struct trace *trace) {
    struct answer_mode *self = mode_of(trace);
    const struct trace *correct = &self->correct.trace;
    self->sentence = phrase_of("Every distance is right.");
    for (uint32_t number = 1, node = 0; number <= trace->space->node_count && !trace->has_failed;
         number++) {
        const struct span word = span_take_word(&self->answer, SPACES);
        uint64_t distance = 0;
        if (!names_find(&trace->space->graph->names, span_of(phrase_of("%u", number).text), &node))
            continue;
        if (span_to_number(word, &distance)) {
            const uint32_t visit = trace_has_reached(trace, node)
                                       ? trace_visit_of(trace, node)
                                       : trace_push_root(trace, node, false);
            trace->visits[visit].distance = (double)distance;
        }
        const uint32_t visit = trace_visit_of(correct, node);
        const struct phrase right =
            phrase_of("%.0f", visit == NO_VISIT ? -1 : correct->visits[visit].distance);
        if (!span_is(word, right.text) && self->mark_count == 0)
            self->sentence =
                phrase_of("The answer gives node %u the distance '%s'. It should have given it %s.",
                          number, reader_quote(word).text, right.text);
        if (!span_is(word, right.text))
            mark_wrong(self, node);
    }
    for (uint32_t visit = 0; visit < trace->visit_count; visit++)
        trace_pop(trace, visit);
}

static struct reply enter(struct mode *mode, const char *answer) {
    struct answer_mode *self = (struct answer_mode *)mode;
    struct search_problem *problem = problem_of(mode);
    struct error error;
    self->answer = span_of(answer);
    self->search = (struct search){.name = "answer",
                                   .title = "Answer",
                                   .run = problem->map ? run_on_maze : run_on_graph,
                                   .context = self};
    self->marks =
        memory_array(problem->map ? 1 : problem->space.node_count, sizeof *self->marks, &error);
    if (!self->marks ||
        !run_init(&self->correct, &problem->space, &bfs_search, FOR_DRAWING, mode->progress,
                  &error) ||
        !run_init(&self->given, &problem->space, &self->search, FOR_DRAWING, mode->progress,
                  &error))
        return reply_error(&error);
    mode->figures.second = mode->figures.first;
    mode->last_position = mode->last_tick = 0;
    return reply_seek(0);
}

static void draw(struct mode *mode, struct view *views, struct scene *scene) {
    const struct answer_mode *self = (struct answer_mode *)mode;
    for (enum side side = FIRST; side < SIDE_COUNT; side++) {
        const struct run *run = side == FIRST ? &self->correct : &self->given;
        const uint32_t end = run->trace.event_count;
        struct moment moment =
            moment_at(problem_of(mode), run, (struct step){&run->trace, end, end});
        struct rect caption = view_caption(&views[side]);
        moment.marks = self->marks;
        moment.mark_count = side == FIRST ? 0 : self->mark_count;
        scene_print(scene, &caption, style_bold(ROLE_PLAIN), side == FIRST ? "Correct" : "Answer");
        moment_draw(moment, &views[side], scene);
    }
}

static struct phrase narrate(struct mode *mode) {
    return ((struct answer_mode *)mode)->sentence;
}

static void finish(struct mode *mode) {
    struct answer_mode *self = (struct answer_mode *)mode;
    run_finish(&self->correct);
    run_finish(&self->given);
    free(self->marks);
}

/* It is in no lesson's list, and is entered with the answer. */
const struct mode_type search_answer_mode = {
    .name = "answer",
    .title = "Check",
    .size = sizeof(struct answer_mode),
    .enter = enter,
    .draw = draw,
    .narrate = narrate,
    .finish = finish,
};
