/* The classic mistakes, each as a search that really makes it. */
#pragma once

#include "towerviz/towers/search.h"

enum mistake {
    MISTAKE_FIRST_WINS,
    MISTAKE_SAME_ID,
    MISTAKE_TIE_BLOCKS,
    MISTAKE_TIE_FORGETS,
    MISTAKE_SELF_TIE,
    MISTAKE_DIAGONAL, /* the first that is not about ties */
    MISTAKE_THROUGH_WALLS,
    MISTAKE_STACK,
    MISTAKE_IN_PLACE,
    MISTAKE_WRAPS,
    MISTAKE_FILLS_SEALED,
    MISTAKE_LATE_MARK,
    MISTAKE_SKIPS_EDGE,
    MISTAKE_SWAPPED_BOUNDS,
    MISTAKE_MISSES_DIRECTION,
    MISTAKE_EARLY_BREAK,
    MISTAKE_SHARED_ROWS,
    MISTAKE_LETTERS_ONLY,
    MISTAKE_NO_WALL_CHECK,
    MISTAKE_UNTIL_FULL,
    MISTAKE_EXTRA_OUTPUT, /* the first that is not in the search */
    MISTAKE_EXIT_STATUS,
    MISTAKE_COUNT,
};

enum {
    /* A seed gives the same maps in every release, so random choices among mistakes keep to
     * these first ones, in this order. */
    MISTAKES_IN_SEEDS = 11
};

struct mistake_facts {
    const char *name;
    const char *summary; /* a few words, for lists */
    const char *fault;   /* what the faulty code does */
    const char *cure;
    const char *trap; /* a map of at most a dozen cells on which it shows */
};

extern const struct mistake_facts mistakes[MISTAKE_COUNT];

bool mistake_from_name(struct span name, enum mistake *mistake, struct error *error);

/* Only a search can be run, and shown beside the right one. */
static inline bool mistake_is_search(enum mistake mistake) {
    return mistake < MISTAKE_EXTRA_OUTPUT;
}

/* Like mistake_from_name, but it refuses a mistake that is no search. */
bool mistake_search_from_name(struct span name, enum mistake *mistake, struct error *error);

struct mistake_set {
    bool has[MISTAKE_COUNT];
};

size_t mistake_set_size(struct mistake_set set);

/* With commas between them. */
struct phrase mistake_set_names(struct mistake_set set);

enum tower_order {
    BY_ROW,
    BY_ROW_REVERSED,
    BY_COLUMN,
    BY_COLUMN_REVERSED,
    TOWER_ORDER_COUNT,
};

enum claim_result {
    CLAIM_ON_PUSH,
    CLAIM_ON_POP,
    CLAIM_TOWERS_ON_POP, /* even a tower's own cell goes to whoever pops it first */
    CLAIM_COUNT,
};

/* What a bound that is off by one does to the cells along an edge. */
enum bound {
    BOUND_NEVER_ENTERS,
    BOUND_NEVER_LEAVES,
    BOUND_NEITHER,       /* enters nor leaves */
    BOUND_NO_STEP_TO,    /* from the next row or column; along the edge, troops still walk */
    BOUND_NO_STEP_FROM,  /* the same the other way */
    BOUND_MISSES_TOWERS, /* in the loop that looks for them */
    BOUND_LETS_STEP_OFF, /* x <= width */
};

/* What a program finds when its bounds let it look off the map. That depends on its language. */
enum beyond {
    BEYOND_WALL,
    BEYOND_FLOOR,    /* the unused part of a larger array */
    BEYOND_NEXT_ROW, /* in one array for all rows */
    BEYOND_CRASH,
    BEYOND_GARBAGE, /* so its answer could be anything */
    BEYOND_COUNT,
};

/* What becomes of a tower that the code does not take for one. */
enum overlooked {
    OVERLOOKED_BLOCKS,
    OVERLOOKED_IS_TAKEN,  /* if troops reach it */
    OVERLOOKED_IS_FLOOR,  /* even if they do not */
    OVERLOOKED_IS_PASSED, /* troops walk through it, but it keeps its ID */
    OVERLOOKED_COUNT,
};

/* One of the ways in which a program can make a mistake. */
struct variant {
    enum mistake mistake;
    enum direction neighbours[DIRECTION_COUNT];
    enum tower_order towers;
    enum claim_result claim; /* for the stack mistake */
    bool without_ties;       /* for stack and in-place */
    bool stays_negative;     /* for wraps: it walks on from index -1, as Python would */
    bool fills_with_tie;     /* for fills-sealed */

    bool edges[DIRECTION_COUNT];         /* for skips-edge and early-break */
    enum bound bound;                    /* for skips-edge */
    enum beyond beyond;                  /* for skips-edge and swapped-bounds */
    bool x_by_height, y_by_width;        /* for swapped-bounds */
    enum direction missed;               /* for misses-direction */
    struct point mistyped;               /* the step in its place; 0,0 if there is none */
    bool breaks_at_wall, breaks_at_seen; /* for early-break */
    bool shares_owners;                  /* for shared-rows, which always shares the ticks */
    const char *tower_ranges;            /* for letters-only: "AZ09" is A to Z and 0 to 9 */
    enum overlooked overlooked;          /* for letters-only and skips-edge */
    bool stops_on_wall;                  /* for no-wall-check: it tests the cell that it leaves */
};

/* The engine with only the named fault changed. */
struct variant variant_usual(enum mistake mistake);

/* An ordinary record of a faulty search. Null on failure. */
struct record *faulty_search(const struct map *map, const struct variant *variant,
                             struct progress *progress, struct error *error);

/* The same, and whether the search looked at a cell off the map. */
struct record *faulty_search_watched(const struct map *map, const struct variant *variant,
                                     bool *strays, struct error *error);

/* How often late-mark puts each cell into the queue at least: once for each shortest way to it. By
 * record_index; to be freed, and null on failure. A count that no float holds is infinite. */
float *count_copies(const struct record *right, struct error *error);

/* The cells of floor that nobody reaches. */
size_t count_sealed(const struct record *right);

/* Whether the usual variant goes wrong on this map: it gives another answer than `right`, queues a
 * cell twice, or never ends. False on failure. */
bool mistake_shows(const struct record *right, enum mistake mistake, bool *shows,
                   struct error *error);
