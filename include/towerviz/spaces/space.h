/* A space is all that an algorithm sees: nodes as small numbers, the arcs between them, and an
 * estimate. A maze and a graph each stand behind this table, and no algorithm knows which it has.
 */
#pragma once

#include "towerviz/graph/graph.h"

#include <limits.h>
#include <stdio.h>

enum {
    SPACE_MOST_MADE_ARCS = 8, /* from one node, in a space that makes them when asked */
};

struct arcs {
    const struct arc *next, *end;
};

/* What sentences call things. */
struct nouns {
    const char *node, *edge, *path;
};

enum lookup {
    LOOKUP_FOUND,
    LOOKUP_OUTSIDE, /* it is spelt as a node is, but lies outside the space */
    LOOKUP_UNKNOWN,
};

struct space;

struct space_type {
    /* Those that leave a node, or lead to it. A space that does not store them uses `room`. */
    struct arcs (*arcs)(const struct space *space, uint32_t node, enum way way,
                        struct arc room[SPACE_MOST_MADE_ARCS]);
    /* The edge that an arc belongs to, as the problem lists it. */
    struct edge (*edge)(const struct space *space, uint32_t from, struct arc arc);
    /* Of the cost from a node to the nearest goal. Only where the space `has_estimate`. */
    double (*estimate)(const struct space *space, uint32_t node);
    /* Writes at most PHRASE_SIZE bytes with no NUL, and returns their end. */
    char *(*spell)(const struct space *space, uint32_t node, bool as_one_word, char *text);
    /* `is_turned` asks for the other reading of a name that has two, as `Y,X` is. */
    enum lookup (*find)(const struct space *space, struct span name, bool is_turned,
                        uint32_t *node);
    void (*finish)(struct space *space);
    const char *goal_advice; /* how a user gives it a goal */

    /* The rest may be null. */
    bool (*prepare)(struct space *space, enum way way, struct error *error);
    bool (*has_node)(const struct space *space, uint32_t node);
    /* Of a regular space: where a node lies, and what it costs to enter, which is 0 for a wall. */
    struct point (*place)(const struct space *space, uint32_t node);
    int (*entry_cost)(const struct space *space, uint32_t node);
    /* Where a move that is named by a letter leads, or NO_NODE. */
    uint32_t (*follow)(const struct space *space, uint32_t node, char letter);
    /* The name of the mistake that takes two nodes for neighbours, or null. */
    const char *(*name_leap)(const struct space *space, uint32_t from, uint32_t to);
};

/* Each kind of space has a struct of its own, which starts with this one. */
struct space {
    const struct space_type *type;
    struct nouns nouns;
    uint32_t node_count; /* nodes are numbered below it, though not every number need be one */
    uint32_t size;       /* how many are */
    size_t most_arcs;
    size_t edge_count;        /* that it lists, as arcs number them; none if it is regular */
    int degree;               /* of a regular space's nodes, at most */
    const uint8_t *arc_bytes; /* by node, what `arcs` reads first, to be fetched ahead; or null */
    struct node_list starts, goals;
    uint8_t *start_bits, *goal_bits; /* by node */
    bool is_weighted;                /* not every arc costs 1 */
    bool has_estimate;
    bool estimate_is_given; /* by the user, so it may be too high */
    bool is_regular;        /* many nodes are alike, and their names say little, as in a grid */

    /* Words for a value that only the lesson understands, such as an owner. May be null. */
    struct phrase (*carried)(const void *lesson, uint32_t node, double value);
    const void *lesson;
};

/* Makes `space` the first member of a zeroed struct of that size. Null on failure. */
struct space *space_new(size_t size, struct space space, struct error *error);
void space_free(struct space *space);
bool space_add_start(struct space *space, uint32_t node, struct error *error);
bool space_add_goal(struct space *space, uint32_t node, struct error *error);
void space_drop_goals(struct space *space);

/* Before asking for arcs any other way than forwards. */
static inline bool space_prepare(struct space *space, enum way way, struct error *error) {
    return !space->type->prepare || space->type->prepare(space, way, error);
}

static inline bool space_is_start(const struct space *space, uint32_t node) {
    return space->start_bits[node / CHAR_BIT] >> node % CHAR_BIT & 1;
}

static inline bool space_is_goal(const struct space *space, uint32_t node) {
    return space->goal_bits[node / CHAR_BIT] >> node % CHAR_BIT & 1;
}

/* False for a wall. */
static inline bool space_has_node(const struct space *space, uint32_t node) {
    return !space->type->has_node || space->type->has_node(space, node);
}

static inline double space_estimate(const struct space *space, uint32_t node) {
    return space->type->estimate(space, node);
}

/* Of the cheapest arc from one node to another; infinite if there is none. */
double space_cost(const struct space *space, uint32_t from, uint32_t to, enum way way);

struct phrase space_name(const struct space *space, uint32_t node);

/* One line, with a blank between each name and the next. */
void space_write_nodes(FILE *out, const struct space *space, const uint32_t *nodes, size_t count);

/* The order of names in a table, in which 2 comes before 10. */
bool is_name_before(const char *a, const char *b);
