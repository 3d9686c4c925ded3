/* A search as a textbook prints it, with one line lit. No record keeps the lines that ran: a mode
 * finds them when asked, by walking through the one dequeue that they belong to. */
#pragma once

#include "towerviz/lessons/mode.h"

/* What a line does, in the order in which every listing has its lines. */
enum operation {
    OP_CLEAR,
    OP_FOR_START,
    OP_COUNT_START,
    OP_START_DISTANCE,
    OP_START_FRONTIER,
    OP_START_IS_GOAL,
    OP_WHILE,
    OP_TAKE,
    OP_MARK,
    OP_IS_GOAL,
    OP_FOR_NEIGHBOUR,
    OP_IS_WALL,
    OP_COST,
    OP_IS_NEW,
    OP_DISTANCE,
    OP_PARENT,
    OP_CARRY, /* whatever else passes from a node to its child */
    OP_PUSH,
    OP_CLASHES, /* tests a neighbour that was not new */
    OP_RETURN_CLASH,
    OP_SEES_GOAL,
    OP_RETURN_SIGHT,
    OP_RETURN,
    OPERATION_COUNT,
};

/* A search has only some of the lines, and the others are null. None is wider than the narrowest
 * panel, less a column for the pointer. */
struct code_listing {
    const char *lines[OPERATION_COUNT];
};

/* Counts the lines that one dequeue runs, and finds one of them. */
struct walk {
    const struct code_listing *listing;
    uint32_t wanted; /* from 1; 0 means the last */
    uint32_t count;
    enum operation lit;
};

/* Runs a line, if the listing has it. True unless it comes after the wanted one, so that a caller
 * who notes the state each time is left with the state after that line. */
bool walk_runs(struct walk *walk, enum operation operation);

enum {
    CODE_PANEL_ROWS = 18,
    CODE_VALUE_ROWS = 3,
};

/* The rows for the variables, which wrap like words. */
struct values {
    struct rect line, rest;
};

struct code_room {
    struct values values;
    struct rect rest;
};

/* `notes`, unless null, take the place of the values. Blank rows part the panels only if that
 * leaves `frontier_rows` for the rest. */
struct code_room code_draw(const struct code_listing *listing, enum operation lit,
                           const char *notes, int frontier_rows, struct rect area,
                           struct scene *scene);

/* If there is none left, the values go on in the same row. */
void values_start_row(struct values *values);
void values_add(struct values *values, const char *name, const char *value, struct scene *scene);

/* The first rows of a mode's `keys`, and of its `keys_by_lines`. */
#define CODE_KEY_ROWS(step, other_step)                                                            \
    {{{KEY_ARROW_DOWN, ACTION_NEXT_LINE}, {KEY_ARROW_UP, ACTION_PREVIOUS_LINE}},                   \
     .help = "one line on, back",                                                                  \
     .hint = "line"},                                                                              \
        {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},                        \
         .help = "one " step " back, on",                                                          \
         .hint = (step)},                                                                          \
    {                                                                                              \
        {{KEY_TAB, ACTION_SWITCH_STEP}}, .help = "step and play by " other_step "s",               \
                                         .hint = "by " other_step "s"                              \
    }
