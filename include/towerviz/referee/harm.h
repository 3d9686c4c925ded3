/* Holds the result of a faulty run, or an answer that was typed, against the correct one. Both are
 * recorded traces of one space. Any path that is as good as the correct one is right. */
#pragma once

#include "towerviz/trace/replay.h"

struct harm {
    struct phrase words; /* to follow "The code" or "The answer"; empty if there is no harm */
    uint32_t node;       /* the first to suffer, or NO_NODE */
};

struct harm harm_of(const struct trace *correct, const struct trace *faulty);

/* Whether the node ends with another distance than the algorithm promises, or none. */
bool has_wrong_distance(const struct trace *correct, const struct trace *faulty, uint32_t node);

/* Whether the node had joined the frontier before, and this move does not replace that. */
bool move_repeats(const struct trace *trace, struct move move);

/* Reads a path, its length or every distance, in the forms that programs print, and replays that as
 * a trace. Whatever this returns, trace_finish must follow for `given`. */
bool judge_answer(struct trace *given, struct harm *harm, const struct trace *correct,
                  struct space *space, struct span answer, struct error *error);
