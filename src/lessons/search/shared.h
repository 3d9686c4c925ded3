/* What the four lessons that run on a trace share: path, graph, blackhole and units. */
#pragma once

#include "towerviz/graph/units.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/mode.h"
#include "towerviz/lessons/search.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/scene/network.h"
#include "towerviz/scene/panels.h"

/* The visits as a tree, layer by layer, so that the children of each stand together. A "slot" is an
 * index into it. */
struct branch {
    uint32_t visit;
    uint32_t parent; /* a slot, or NO_VISIT */
    /* Totals over the slots before it, so that the next slot has those that include it. */
    uint32_t first_child, first_skip, first_row;
};

struct tree {
    struct branch *slots;  /* with one more at the end, for the totals */
    uint32_t *slot_of;     /* by visit */
    uint32_t *skips;       /* the times of the skips, except those straight back */
    uint32_t *layer_start; /* up to last_layer + 1 */
    uint32_t last_layer;
};

/* A trace, and what drawing it needs. */
struct run {
    struct trace trace;
    struct tree tree; /* of a graph */
    uint32_t *roots;  /* of a search that picks its own starts: the visit that begins each part */
    uint32_t root_count;
};

enum graph_view {
    VIEW_DRAWN,
    VIEW_COLUMNS,
    VIEW_TREE,
    VIEW_COUNT,
};

/* Where a graph's nodes and edges stand. It is worked out when first drawn, and again for another
 * view or size. */
struct drawing {
    enum graph_view view;
    bool
        is_chosen; /* by the user; otherwise the view is the tree wherever the graph does not fit */
    struct position *positions; /* by node; null if neither the file nor Graphviz has given them */
    struct network network;
    uint32_t
        *curve_of; /* by edge: its index in the network, where an edge and its repeats are one */
    struct point size;  /* for which the network is placed; zero for none */
    int rows;           /* of a node */
    bool has_unreached; /* in a last column */
    struct pins *pins;  /* the editor's, while that is open */
};

struct search_problem {
    struct problem problem;
    const struct words *words;
    struct map *map;                    /* of a maze; null for a graph */
    struct replaced_ends replaced_ends; /* of a maze that may be saved */
    struct graph graph;
    struct buffer heading; /* of a graph's file, to be saved with it */
    struct units units;    /* without values, except in the lesson on units */
    struct space space;
    struct run run;
    const struct search *stalled;           /* chosen, but unable to run since an edit; or null */
    struct drawing *drawing;                /* of a graph that is to be drawn */
    const struct position *given_positions; /* only while it loads */
    struct run versus;                      /* only for the answer, where --versus asks for one */
};

struct words {
    const char *node, *edge;
    const char *path; /* what the lit path is */
    /* Ends the sentence on the last step. */
    struct phrase (*conclude)(const struct search_problem *problem, const struct run *run);
};

static inline struct search_problem *problem_of(const struct mode *mode) {
    return (struct search_problem *)mode->problem;
}

/* Put on a node by a mode, over what the search shows there. */
struct mark {
    uint32_t node;
    enum outline outline;
    enum badge badge;          /* BADGE_NONE leaves it its own */
    const struct style *style; /* and so does null */
};

/* One step of one run, as it is to be drawn. */
struct moment {
    const struct search_problem *problem;
    const struct run *run;
    struct step step;
    uint32_t cursor; /* a node, or NO_NODE */
    uint32_t
        tried; /* a neighbour of the node taken out last, whose event is yet to come; or NO_NODE */
    const struct mark *marks;
    size_t mark_count;
};

static inline struct moment moment_at(const struct search_problem *problem, const struct run *run,
                                      struct step step) {
    return (struct moment){problem, run, step, .cursor = NO_NODE, .tried = NO_NODE};
}

/* run.c */

/* Whatever this returns, run_finish must follow. */
bool run_init(struct run *run, struct space *space, const struct search *search,
              enum purpose purpose, struct progress *progress, struct error *error);
void run_finish(struct run *run);

/* Makes the run the problem's own, in place of the one that it had. */
void problem_take_run(struct search_problem *problem, struct run run);

/* Which component a visit belongs to, from 0. */
uint32_t run_component_of(const struct run *run, uint32_t visit);

/* A figure's ID for a node, and back. */
uint32_t id_of_node(const struct search_problem *problem, uint32_t node);
uint32_t node_of_id(const struct search_problem *problem, uint32_t id);

/* How a visit looks, without a label. */
struct tile visit_tile(const struct run *run, struct step step, uint32_t visit);

/* Of a goal that has not been reached. */
struct style goal_style(void);

void mark_tile(struct mark mark, struct tile *tile);

/* Adds the moment's marks and cursor to a node's tile. */
void moment_mark(struct moment moment, uint32_t node, struct tile *tile);

/* A node's name, and the value carried to it if there is one. */
struct phrase visit_label(const struct search_problem *problem, const struct trace *trace,
                          uint32_t visit);

/* A distance or a cost, in a few characters. */
struct phrase cost_text(double cost);

/* narrate.c */

const char *frontier_name(const struct search *search);
struct phrase conclude_search(const struct search_problem *problem, const struct run *run);

/* What a visit waits with in a heap, as in "cost 3 + estimate 4 = 7". */
struct phrase describe_rank(const struct trace *trace, uint32_t visit);

/* What the step did, to follow "Tick 3: ". */
struct phrase narrate_step(struct moment moment);

/* Why a node has its distance, and why it waited, as far as that is known after the step. */
struct phrase explain_node(struct moment moment, uint32_t node);

/* answers.c: for a lesson's table */

bool write_search_answer(const struct problem *problem, FILE *out, struct error *error);
void write_search_tick(const struct problem *problem, uint32_t tick, FILE *out);
bool write_search_why(const struct problem *problem, const char *thing, FILE *out,
                      struct error *error);

/* By a graph's name for it, or as `X,Y`. */
bool problem_find_node(const struct search_problem *problem, const char *name, uint32_t *node,
                       struct error *error);

/* placement.c and drawing.c */

/* Starts the drawing of the problem's graph anew, in the view that is named or else the best. */
bool drawing_init(struct search_problem *problem, struct span view, struct error *error);
void drawing_free(struct drawing *drawing);
enum graph_view drawing_view(const struct search_problem *problem, struct rect area,
                             bool is_picture);
void drawing_draw(struct moment moment, struct view *view, struct rect area, struct scene *scene);

/* For a lesson's table: the key that goes round the views, and a view by its name. */
struct key_row view_key(const struct problem *problem);
struct reply next_view(struct problem *problem, struct progress *progress);
bool choose_view(struct problem *problem, struct span name, struct error *error);

/* maze.c, tree.c and panels.c */

/* From one cell of a maze to its neighbour. */
const char *arrow_between(const struct space *space, uint32_t from, uint32_t to);
struct grid maze_draw(struct moment moment, const struct view *view, struct scene *scene);
void tree_draw(struct moment moment, struct view *view, struct rect area, struct scene *scene);

/* The columns that the whole tree takes, or more than `most` if it takes more. */
int tree_width(const struct search_problem *problem, const struct run *run, int most);

/* The figure with its key, and the panels beside it. */
void moment_draw(struct moment moment, struct view *view, struct scene *scene);
void moment_draw_panels(struct moment moment, const struct view *view, struct rect area,
                        struct scene *scene);

/* Two of those panels: what is waiting, and a graph's distances and parents. */
void moment_draw_frontier(struct moment moment, struct rect area, struct scene *scene);
void moment_draw_table(struct moment moment, struct rect area, struct scene *scene);

/* The order of the table, in which 2 comes before 10. */
bool is_name_before(const char *a, const char *b);

/* For the whole table, which lies on its side if that saves it from taking more than `spare`. */
int table_rows_wanted(struct moment moment, int width, int spare);

/* modes.c, dequeue.c and predict.c */

extern const struct mode_type ticks_mode, node_mode, dequeue_mode, next_step_mode;

/* menu.c, versus.c and mistakes.c */

extern const struct mode_type searches_mode, versus_mode, search_mistakes_mode;

/* One that was read for --find may have none. */
bool problem_has_start(const struct search_problem *problem, struct error *error);

/* The items are `searches`, in that order. */
void search_menu_open(struct menu *menu, const char *heading, const struct search *chosen,
                      struct mode *mode);
void search_menu_draw(const struct menu *menu, const struct mode *mode, struct rect area,
                      struct scene *scene);

/* lesson.c */

/* Gives a problem that has its space a run of this search. */
bool problem_search(struct search_problem *problem, const struct search *search,
                    struct loading *loading);

/* For a graph, in the view that its notes ask for. */
bool problem_prepare_drawing(struct search_problem *problem, const struct reader *reader,
                             struct loading *loading);
void search_problem_finish(struct problem *problem);

#define GRAPH_LEGEND                                                                               \
    "Under each name is its distance, and arrowheads at its sides mark a node that is waiting. A " \
    "thick edge leads to a node from its parent."
