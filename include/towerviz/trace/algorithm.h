/* What an algorithm declares about itself. Every mode, judge and front works from these
 * declarations and from the trace that `run` leaves, and none of them knows more of it. */
#pragma once

#include "towerviz/spaces/space.h"

struct trace;

/* A column holds one value for each node. All algorithms have these two first. */
enum {
    DISTANCE,
    PARENT,
    OWN_COLUMN, /* the number of an algorithm's first own one */
    MOST_COLUMNS_DECLARED = 5,
};

enum column_kind {
    HOLDS_NUMBER,
    HOLDS_NODE,
    HOLDS_GROUP,   /* a small number, which gives the node its colour */
    HOLDS_LEADER,  /* a node; those that lead on to the same last one are a set, of one colour */
    HOLDS_CARRIED, /* whatever the space's `carried` makes of it */
    /* These are never set, but worked out. */
    SHOWS_ESTIMATE,
    SHOWS_RANK,
};

struct column {
    const char *name;    /* in the code and in sentences */
    const char *heading; /* in the table; null leaves it out */
    enum column_kind kind;
    bool is_for_show; /* the answer does not need it, nor any after it, so `solve` keeps none */
    const char *const *words; /* for a group, in place of its numbers; may be null */
};

#define STEP_COLUMNS                                                                               \
    {"dist", "dist", .kind = HOLDS_NUMBER}, {                                                      \
        "parent", "parent", .kind = HOLDS_NODE                                                     \
    }

/* A container holds nodes. The first is the frontier, from which each step takes one. */
enum {
    FRONTIER,
    OUTPUT,
    CONTAINER_COUNT,
};

enum container_kind {
    NO_CONTAINER, /* as a frontier: each step gives one node a better value */
    QUEUE,        /* the oldest leaves first */
    STACK,        /* the newest */
    HEAP,         /* that of the lowest rank; then of the lower estimate; then the oldest */
    CALLS,        /* of a recursion: a step begins where a node joins, and not where it leaves */
    EDGES,        /* no nodes at all: each step takes the cheapest edge that is left */
};

struct container {
    enum container_kind kind;
    const char *name;
    double of_distance, of_estimate; /* in a heap, a node's rank is this sum of the two */
    const char *order; /* words for it, where those of its kind would mislead; may be null */
};

#define A_QUEUE                                                                                    \
    { QUEUE, .name = "queue" }
#define A_STACK                                                                                    \
    { STACK, .name = "stack" }
#define A_HEAP(distance, estimate)                                                                 \
    { HEAP, "heap", .of_distance = (distance), .of_estimate = (estimate) }

enum line_use {
    ALWAYS,
    WITH_GOAL,
    WITHOUT_GOAL,
    WITH_GOAL_AT_POP,
    WITH_GOAL_AT_PUSH,
    NEVER, /* for a line of the algorithm that this one is `like` */
};

/* In a sentence, {u} is the node in hand, {v} its neighbour or a start, and {x} the node that the
 * line itself changes. {dist[v]} is a value, {rank[v]} what v waits with, {w} the arc's cost and
 * {d} that plus dist[u]. {kind} is that of a marked edge, {node} and {edge} are the space's nouns,
 * {pass} counts the passes from 1 and {limit} from 0, and {end} is the conclusion. */
struct code_line {
    const char *code; /* at most 29 columns, which is what the narrowest panel has */
    const char *says;
    const char *otherwise; /* for a test that fails, or a loop that is over */
    enum line_use use;
    bool is_told; /* a step is told by such lines, and not by what left and joined the frontier */
    bool (*applies)(const struct space *space); /* for a line that only some spaces have */
};

enum {
    NO_LINE,
    FIRST_LINE,
    MOST_LINES = 28,
};

/* How much a tick shows. */
enum tick_rule {
    TICK_A_STEP,
    TICK_A_LAYER,            /* all that wait at one distance */
    TICK_A_LAYER_IF_REGULAR, /* in other spaces a step */
    TICK_A_PASS,             /* the algorithm calls begin_pass */
};

/* What a path or a distance is sure to be. */
enum promise {
    PROMISES_NOTHING,
    FEWEST_STEPS,
    LEAST_COST,
};

struct algorithm {
    const char *name;    /* no other has it */
    const char *title;   /* as a textbook writes it */
    const char *summary; /* a few words, for a list */
    void (*run)(struct trace *t);
    struct container containers[CONTAINER_COUNT];
    enum tick_rule ticks;
    enum promise promise;
    bool counts_costs; /* its distances are costs, and not steps */
    bool needs_goal;
    bool picks_its_starts; /* and has no use for a goal */
    bool may_test_at_push; /* for the goal, and is still right */
    bool keeps_edges;      /* that it marks, for its answer */
    enum way other_way;    /* in which it follows edges, if not only forwards */
    int variant;           /* for a `run` that serves several */

    /* The rest may be null. Lists end in an item without a name. */
    const struct column *columns; /* without them it has a distance and a parent */
    const char *other_name;
    const char *finds, *method;    /* as --find and --search ask for it, if it finds no path */
    const char *label;             /* what a node shows; without it, its distance */
    const char *short_label;       /* where there is no room for that */
    const char *first_label;       /* while the node has no value */
    const char *pass, *in_pass;    /* a pass is told by the first, and the second for each step */
    const char *remark;            /* after the sentence on each step */
    const char *const *edge_kinds; /* as mark_edge numbers them */
    const struct code_line *lines; /* MOST_LINES of them, in the order of the listing */
    const struct algorithm *like;  /* has the lines that this one leaves empty */
    const char *rules; /* for a worksheet; with a heap, what goes first among equals is added */
    const struct algorithm *rival; /* that a course would set against it */
    const char *advantage;         /* why it takes out fewer nodes than that one */
    const struct classic_mistake *mistakes;
    const struct algorithm *variants; /* other right ways to do the same job */

    struct phrase (*explain)(const struct trace *trace, uint32_t node); /* more, for "why" */

    /* Without these two, the result is a path, or with no goal every distance. */
    struct phrase (*conclude)(const struct trace *trace); /* ends the last step's sentence */
    bool (*write_answer)(const struct trace *trace, FILE *out, struct error *error);
};

/* A classic mistake, as an algorithm that really makes it. */
struct classic_mistake {
    struct algorithm faulty; /* with the mistake's name and summary */
    const char *fault;       /* what the faulty code does, and then what it should do */
    const char *cure;
    const char *example; /* a .graph file that exposes it, and would not with anything less */
};

static inline enum container_kind frontier_of(const struct algorithm *algorithm) {
    return algorithm->containers[FRONTIER].kind;
}

/* Whether a step has nodes that join, beside what it takes. */
static inline bool has_joiners(const struct algorithm *algorithm) {
    const enum container_kind frontier = frontier_of(algorithm);
    return frontier == QUEUE || frontier == STACK || frontier == HEAP;
}

static inline bool uses_estimate(const struct algorithm *algorithm) {
    return algorithm->containers[FRONTIER].of_estimate > 0;
}

/* An estimate can bring a node out of the heap before its cheapest way is known. */
static inline bool may_reopen(const struct algorithm *algorithm) {
    return uses_estimate(algorithm) && algorithm->containers[FRONTIER].of_distance > 0;
}

static inline bool looks_for_goal(const struct algorithm *algorithm, const struct space *space) {
    return space->goals.count > 0 && !algorithm->picks_its_starts &&
           !space->conventions.ignores_goal;
}

/* Fails, naming the cure, where the space lacks something that the algorithm needs. */
bool algorithm_can_run(const struct algorithm *algorithm, const struct space *space,
                       struct error *error);
