/* What the files of the lessons on graphs share: graph, blackhole and units. */
#pragma once

#include "searching.h"

#include "towerviz/graph/puzzle.h"
#include "towerviz/graph/units.h"
#include "towerviz/scene/network.h"
#include "towerviz/spaces/graph_space.h"

/* As a problem's `view`. */
enum graph_view {
    VIEW_BEST, /* the drawing, or the tree wherever the graph does not fit */
    VIEW_DRAWN,
    VIEW_COLUMNS,
    VIEW_TREE,
    VIEW_COUNT,
};

enum {
    NODE_FORM_COUNT = 7
};

/* How much a node shows. Where room is short, that is less. */
struct node_form {
    int rows, name_width;
    bool is_short; /* its value, without what that is made of */
};

/* Where a graph's nodes and edges stand. It is worked out when first drawn, and again for another
 * view or size. */
struct drawing {
    enum graph_view view;       /* as it was last drawn */
    struct position *positions; /* by node; null if neither the file nor Graphviz has given them */
    struct network network;
    uint32_t
        *curve_of; /* by edge: its index in the network, where an edge and its repeats are one */
    struct point size; /* for which the network is placed; zero for none */
    struct node_form form;
    /* What the nodes were measured for, and the result. */
    const struct algorithm *algorithm;
    uint32_t events;
    int detail_widths[2]; /* in full, and short */
    int rooms[NODE_FORM_COUNT];
    bool has_unreached; /* in a last column */
    struct pins *pins;  /* the editor's, while that is open */
};

struct graph_problem {
    struct problem problem;
    struct graph graph;
    struct buffer heading;                  /* of its file, to be saved with it */
    struct units units;                     /* without ratios, except in the lesson on units */
    struct puzzle puzzle;                   /* without states, except in the lesson on puzzles */
    struct drawing *drawing;                /* if it is to be drawn */
    const struct position *given_positions; /* only while it loads */
};

static inline struct graph_problem *as_graph_problem(struct problem *problem) {
    return (struct graph_problem *)problem;
}

/* graph_lesson.c */

/* In the view that its notes ask for. */
bool prepare_drawing(struct graph_problem *problem, const struct reader *reader,
                     struct loading *loading);
void graph_problem_finish(struct problem *problem);
void write_graph_tick(const struct problem *problem, uint32_t tick, FILE *out);
extern const struct subject graph_subject;

/* What every lesson on a graph has in its table. */
#define GRAPH_LESSON                                                                               \
    .legend = "Under each name is what the algorithm has noted of it. A dashed outline marks a "   \
              "node that is waiting, and a thick edge one that was taken.",                        \
    .size = sizeof(struct graph_problem), .finish = graph_problem_finish,                          \
    .write_tick = write_graph_tick, .write_why = write_search_why, .subject = &graph_subject,      \
    .own_key = view_key, .act = next_view, .choose_view = choose_view

/* placement.c, drawing.c and tree.c */

/* Starts the drawing of the problem's graph anew, in the view that is named or else the best. */
bool drawing_init(struct graph_problem *problem, struct span view, struct error *error);
void drawing_free(struct drawing *drawing);
/* The columns times rows that it needs at the least, or 0 if it is to be shown as a tree. */
int drawing_least_room(const struct graph_problem *problem);
enum graph_view drawing_view(const struct graph_problem *problem, struct rect area,
                             bool is_picture);

/* For a lesson's table: the key that goes round the views, and a view by its name. */
struct key_row view_key(const struct problem *problem);
struct reply next_view(struct problem *problem, struct progress *progress);
bool choose_view(struct problem *problem, struct span name, struct error *error);

/* The first has its key, and is whichever of the other two suits. */
void graph_draw(struct frame frame, struct view *view, struct scene *scene);
void drawing_draw(struct frame frame, struct view *view, struct rect area, struct scene *scene);
void tree_draw(struct frame frame, struct view *view, struct rect area, struct scene *scene);

/* A node's name, after the value carried to it if there is one. */
struct phrase node_label(struct step step, uint32_t node);

/* states.c: a puzzle's state as a small picture. */

struct point state_size(const struct puzzle *puzzle);
void draw_state(const struct puzzle *puzzle, uint32_t node, struct node look, struct point corner,
                struct scene *scene);

extern const struct mode_type graph_editor;
