/* The parts of a subject that follow from a trace, whatever its algorithm and its space. */
#pragma once

#include "towerviz/modes/subject.h"

extern const struct comparison_type faulty_run, rival_search, own_search, given_answer, printed_run;

struct phrase narrate_trace(struct frame frame, uint32_t tick);

/* The counts, the containers or the path, the table and the notes. */
void add_trace_panels(struct frame frame, const struct view *view, struct panels *panels);
void add_containers(struct frame frame, int rank, struct panels *panels);
void add_table(struct frame frame, int rank, struct panels *panels);

/* What a count of steps is called. */
static inline const char *steps_word(const struct algorithm *algorithm) {
    const enum container_kind frontier = frontier_of(algorithm);
    return frontier == EDGES                                  ? "edges tried"
           : frontier == NO_CONTAINER                         ? "lowered"
           : frontier == CALLS && algorithm->picks_its_starts ? "calls"
                                                              : "expanded";
}

#define TRACED_SUBJECT                                                                             \
    .narrate = narrate_trace, .homework = &homework_mode, .mistakes = &faulty_run,                 \
    .answers = &given_answer

/* As diagram_style numbers them. */
enum hue {
    GOLD,
    PLUM,
    TEAL,
    BLUE,
    RED,
    GREEN,
    PINK = 7,
};

/* How a node looks, without a label. */
struct tile node_tile(struct step step, const struct node_state *state);

/* Adds the frame's overlays and cursor to a node's tile. */
void frame_overlay(struct frame frame, uint32_t node, struct tile *tile);

/* What a student's program is held against. It gives the problem a space. Null on failure. */
const struct algorithm *algorithm_to_watch(struct problem *problem, struct error *error);
