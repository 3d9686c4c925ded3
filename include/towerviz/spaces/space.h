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

enum order {
    ANY_ORDER, /* none is stated: an algorithm takes the file's, and a student may take any */
    FILE_ORDER,
    NAME_ORDER,    /* also of equals in a heap, and of new starts */
    REVERSE_ORDER, /* of neighbours only */
    ORDER_OF_SIDES,
};

/* What courses settle in different ways. Zeroed, it has the defaults. */
struct conventions {
    enum order order;
    enum direction sides[DIRECTION_COUNT]; /* for ORDER_OF_SIDES */
    bool tests_goal_at_push;
    bool ignores_goal;
    bool never_reopens;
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
    /* Writes under PHRASE_SIZE bytes, and returns their end, where there need be no NUL. */
    char *(*spell)(const struct space *space, uint32_t node, bool as_one_word, char *text);
    /* `is_turned` asks for the other reading of a name that has two, as `Y,X` is. */
    enum lookup (*find)(const struct space *space, struct span name, bool is_turned,
                        uint32_t *node);
    /* Puts its arcs into the order of its conventions, and for NAME_ORDER fills in `ranks`. */
    bool (*arrange)(struct space *space, struct error *error);
    void (*finish)(struct space *space);
    const char *goal_advice; /* how a user gives it a goal */

    /* The rest may be null. */
    bool (*prepare)(struct space *space, enum way way, struct error *error);
    const char *(*label)(const struct space *space, struct edge edge); /* such as a move's name */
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
    bool is_directed;                /* some edge that is no loop goes one way */
    bool has_negative_cost;
    bool is_puzzle;        /* its nodes are states, and its edges moves */
    bool start_is_assumed; /* nobody chose it */
    struct conventions conventions;
    uint32_t *ranks; /* by node, its place among the names; null unless they give the order */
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

/* After a failure the space can only be freed, or given other conventions. */
bool space_follow(struct space *space, struct conventions conventions, struct error *error);

enum {
    CONVENTION_COUNT = 4
};

/* Their names as options and among the notes. */
extern const char *const convention_names[CONVENTION_COUNT];

/* A flag's value is yes or no. */
bool conventions_set(struct conventions *conventions, const char *name, struct span value,
                     struct error *error);
struct phrase conventions_get(struct conventions conventions, const char *name);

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

static inline uint32_t space_rank(const struct space *space, uint32_t node) {
    return space->ranks ? space->ranks[node] : node;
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

/* The label of that same arc, forwards. It may be empty. */
const char *space_move(const struct space *space, uint32_t from, uint32_t to);

struct phrase space_name(const struct space *space, uint32_t node);

/* One line, with a blank between each name and the next. */
void space_write_nodes(FILE *out, const struct space *space, const uint32_t *nodes, size_t count);

/* As strcmp, but numbers count as numbers, so that v2 comes before v10, and capitals count last. */
int compare_names(const char *a, const char *b);
