/* A student's own search, from the lines `push NODE` and `pop NODE` that it printed. */
#pragma once

#include "towerviz/referee/referee.h"

struct log_ruling {
    struct transcript transcript;
    struct ruling ruling;
    bool is_turned; /* cells were printed as Y,X */
};

bool log_has_trace(struct span log);

/* What follows the last push or pop, such as the message of a crash. */
struct span log_after_trace(struct span log);

/* Whatever this returns, log_ruling_finish must follow. */
bool judge_log(struct log_ruling *run, const struct algorithm *algorithm, struct space *space,
               struct span log, struct error *error);
void log_ruling_finish(struct log_ruling *run);

/* In sentences, and if there is a fault, a last line `mistake: NAME`. */
void write_log_ruling(FILE *out, const struct log_ruling *run);

#define TURNED_CELLS "The cells were read as Y,X, since they fit better so."
