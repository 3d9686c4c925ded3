/* The classic mistakes on mazes and graphs, each as a search that really makes it, and what a
 * comparison with the correct search shows. */
#pragma once

#include "towerviz/search/replay.h"

struct search_mistake {
    struct search search; /* with the mistake's name and summary */
    const struct search *correct;
    const char *fault; /* what the faulty code does, and then what it should do */
    const char *cure;
    const char *example; /* a .graph file that exposes it, and would not with anything less */
};

enum {
    SEARCH_MISTAKE_COUNT = 9
};

extern const struct search_mistake search_mistakes[SEARCH_MISTAKE_COUNT];

/* Null on failure. */
const struct search_mistake *search_mistake_named(struct span name, struct error *error);

/* Dijkstra's search stands in for A* where the graph's own estimates are too high. Null on failure.
 */
const struct search *search_mistake_correct(const struct search_mistake *mistake,
                                            struct space *space, struct error *error);

/* The rest takes traces of one space that kept their events. */

/* How a faulty search ends. Any path that is as good as the correct one is right. */
enum harm {
    HARM_NONE,
    HARM_CUT_OFF,
    HARM_NO_PATH,
    HARM_WORSE_PATH,
    HARM_UNREACHED,
    HARM_WRONG_DISTANCE,
    HARM_REPEATS, /* the answer is right, but a node was taken out again */
};

struct verdict {
    enum harm harm;
    uint32_t node; /* the first to suffer, for the last three; otherwise NO_NODE */
};

struct verdict verdict_of(const struct trace *correct, const struct trace *faulty);

/* The first thing that a faulty search does differently. */
enum slip {
    SLIP_NONE,
    SLIP_TAKES_ANOTHER,
    SLIP_PUSHES_AGAIN,
    SLIP_CHANGES_PARENT,
    SLIP_STOPS,
    SLIP_MISSES_NODE,
    SLIP_MISSES_CHEAPER_WAY,
};

struct difference {
    enum slip slip;
    uint32_t pops; /* how many have been taken out once it has happened */
    uint32_t node; /* to which it happens */
    struct trace_event correct, faulty;
};

struct difference first_difference(const struct trace *correct, const struct trace *faulty);

/* Whether the node had been pushed before, and this visit did not replace that one. */
bool visit_is_repeat(const struct trace *trace, uint32_t visit);

/* Whether the correct search knows a better way to the node of a faulty search's visit. */
bool visit_is_too_far(const struct trace *correct, struct visit visit);

/* By more than the rounding of decimals can explain. */
static inline bool cost_is_less(double a, double b) {
    const double rounding = 1e-9;
    return a < b * (1 - rounding);
}
