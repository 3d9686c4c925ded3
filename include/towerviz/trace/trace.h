/* What an algorithm leaves behind: the lines that ran, the values that were set, and the nodes that
 * were put and taken. Nothing runs backwards. A "time" is a number of events, and to step back is
 * to ask about an earlier one. Algorithms write it through work.h, and replay.h reads it. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/trace/algorithm.h"

#include <math.h>

#define NO_TIME UINT32_MAX

enum {
    TRACE_INDEX_BITS = 26, /* enough for any node, and the limit for events */
    TRACE_MAX_EVENTS = (1 << TRACE_INDEX_BITS) - 1,
    SLOT_IS_WAITING = 1 << MOST_COLUMNS_DECLARED, /* in a heap */
    SLOT_BITS = MOST_COLUMNS_DECLARED + 1,
};

enum deed {
    DEED_SET,
    DEED_PUT,
    DEED_TAKE,
    DEED_MARK, /* of an edge, with its kind */
    DEED_FIND,
    /* The rest changes nothing. */
    DEED_ARC,   /* v is now a neighbour of u, or a start if the two are one */
    DEED_FOCUS, /* u is now this node, and there is no v */
    DEED_LINE,
};

/* It is packed, since a large maze has tens of millions. */
struct trace_event {
    uint32_t node : TRACE_INDEX_BITS;
    uint32_t line : 6;
    /* Of an arc or a mark, its other end. Otherwise one more than the time of the event before this
     * one that changed the node, or 0. */
    uint32_t other : TRACE_INDEX_BITS;
    uint32_t deed : 3;
    uint32_t which : 3; /* column, container, kind of edge or kind of arc; or whether a test held */
    union {
        double value; /* that was set, or NaN to clear it; an arc's cost; a take's time of put */
        struct {
            uint32_t left; /* the time at which it was taken out or replaced, or NO_TIME */
            uint32_t from; /* the node in hand when it was put, or NO_NODE */
        } put;
    };
};

enum arc_kind {
    ARC_ONWARDS,
    ARC_BACK_TO_PARENT, /* along the very edge by which the search came */
    ARC_TO_START,
};

/* How much is recorded. */
enum detail {
    ANSWER_ALONE,
    EVERY_ARC,
    EVERY_LINE, /* and every arc, as far as a reader could ever step; then only the changes */
};

/* Settles an algorithm's free choices, and may stop it. */
struct guide {
    /* Of neighbours, starts and equals in a heap, the lowest goes first. `other` is NO_NODE unless
     * the choice is among edges. Null leaves them in the space's order. */
    uint32_t (*place)(struct guide *guide, uint32_t node, uint32_t other);
    /* After the first event of each step. Returns whether to go on. */
    bool (*check)(struct guide *guide, const struct trace *trace);
    /* These two let it take over a student's slip, and may be null. The first is told which node
     * the frontier gives out, and may put another that waits in its place. The second may change
     * values after each loop over neighbours or edges. */
    uint32_t (*choose)(struct guide *guide, struct trace *trace, uint32_t node);
    void (*correct)(struct guide *guide, struct trace *trace);
};

struct heap_item;

/* One container. */
struct store {
    struct node_list
        items; /* while the algorithm runs; of a queue or a heap, all that ever joined */
    size_t head, waiting;
    struct heap_item *heap;
    size_t heap_count, heap_room;

    struct node_list puts, leavings; /* times */
    uint32_t *last_left;             /* by block of puts, to pass over those that have all left */
};

/* A node as it was taken out. */
struct visit {
    uint32_t node;
    double distance;
};

struct marked_edge {
    struct edge edge;
    unsigned kind;
};

struct tree;

/* Once the algorithm has run, it is never changed again. */
struct trace {
    const struct algorithm *algorithm;
    struct space *space;
    const struct column *columns;
    unsigned column_count;

    /* As they stand, and after the run as they ended. */
    double *values;  /* a row of columns for each node that has any, in the order of the first */
    uint32_t *slots; /* by node: its row, shifted up past a bit for each column that is set */
    uint32_t row_count;
    struct store stores[CONTAINER_COUNT];

    uint32_t expanded; /* how many steps it took */
    struct node_list
        path; /* from a start to a goal; or a cycle, whose first node is not repeated */
    double path_cost;
    enum way last_way; /* in which the last step followed its arcs */
    bool is_cycle;
    bool is_cut_off;      /* it would have gone on */
    struct visit *visits; /* by step; only where the answer lists the nodes as they were taken */
    struct marked_edge *marks; /* only if the algorithm `keeps_edges` */
    size_t mark_count;

    /* For the answer alone these stay empty. */
    struct trace_event *events;
    uint32_t event_count;
    uint32_t *latest;              /* by node, as an event's `other` */
    struct node_list steps, ticks; /* the times at which each but step 0 and tick 0 begins */
    struct node_list passes;       /* and each pass */
    bool is_abridged;              /* from some time on, only the changes were recorded */
    struct tree *tree;             /* which trace_tree makes when it is first asked for */

    struct work *work; /* only while the algorithm runs */
    bool is_recorded, is_over;
    bool seeks_goal, tests_at_push;
};

struct run_options {
    enum detail detail;
    struct guide *guide;       /* may be null */
    struct progress *progress; /* may be null */
    const void *context;       /* for an algorithm that replays what a student did */
};

/* Whatever this returns, trace_finish must follow. */
bool trace_run(struct trace *trace, const struct algorithm *algorithm, struct space *space,
               struct run_options options, struct error *error);
void trace_finish(struct trace *trace);

static inline bool seeks_goal(const struct trace *trace) {
    return trace->seeks_goal;
}

static inline bool is_set(const struct trace *t, unsigned column, uint32_t node) {
    return t->slots[node] >> column & 1;
}

/* Only for a value that is set. */
static inline double get(const struct trace *t, unsigned column, uint32_t node) {
    return t->values[(size_t)(t->slots[node] >> SLOT_BITS) * t->column_count + column];
}

/* NO_NODE if it is not set. */
static inline uint32_t get_node(const struct trace *t, unsigned column, uint32_t node) {
    return is_set(t, column, node) ? (uint32_t)get(t, column, node) : NO_NODE;
}

/* By more than the rounding of decimals can explain. */
static inline bool is_less(double a, double b) {
    const double rounding = 1e-12;
    return a < b - rounding * (b < 0 ? -b : b);
}

/* Of two that rank alike in a heap, the lower goes first. */
uint32_t tie_in_heap(const struct trace *trace, uint32_t node);

/* What a node at that distance waits with in the frontier. */
double rank_at(const struct trace *trace, uint32_t node, double distance);

/* Where the two cancel, it is 0, and not what the rounding of decimals leaves over. */
static inline double cost_plus(double a, double b) {
    const double rounding = 1e-11;
    return fabs(a + b) < rounding * fabs(b) ? 0 : a + b;
}
