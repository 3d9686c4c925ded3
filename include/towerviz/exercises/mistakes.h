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
    MISTAKE_COUNT,
};

enum {
    /* A seed gives the same maps in every release, so `--exposes all` and grade's traps keep to
     * these first mistakes, in this order. A new one goes after them. */
    MISTAKES_IN_SEEDS = 11
};

struct mistake_facts {
    const char *name;
    const char *summary; /* a few words, for lists */
    const char *fault;   /* what the faulty code does */
    const char *cure;
    const char *trap; /* a map of at most a dozen cells on which it gives a wrong answer */
};

extern const struct mistake_facts mistakes[MISTAKE_COUNT];

bool mistake_from_name(struct span name, enum mistake *mistake, struct error *error);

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

enum claim {
    CLAIM_ON_PUSH,
    CLAIM_ON_POP,
    CLAIM_TOWERS_ON_POP, /* even a tower's own cell goes to whoever pops it first */
    CLAIM_COUNT,
};

/* One of the ways in which a program can make a mistake. */
struct variant {
    enum mistake mistake;
    enum direction neighbours[DIRECTION_COUNT];
    enum tower_order towers;
    enum claim claim;    /* for the stack mistake */
    bool without_ties;   /* for stack and in-place */
    bool stays_negative; /* for wraps: it walks on from index -1, as Python would */
    bool fills_with_tie; /* for fills-sealed */
};

/* The engine with only the named fault changed. */
struct variant variant_usual(enum mistake mistake);

/* An ordinary record of a faulty search. Null on failure. */
struct record *faulty_search(const struct map *map, const struct variant *variant,
                             struct progress *progress, struct error *error);

/* Whether the usual variant's answer differs from that in `right`. False on failure. */
bool mistake_shows(const struct record *right, enum mistake mistake, bool *shows,
                   struct error *error);
