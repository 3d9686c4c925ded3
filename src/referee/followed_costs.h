#pragma once

#include "towerviz/referee/followed.h"

struct cost_fault {
    struct fault fault; /* without a name if there is none */
    size_t line; /* of the record: the wrong mark, or the next step after one that is missing */
};

bool find_wrong_cost(struct cost_fault *found, const struct followed_run *run,
                     const struct space *space, struct error *error);
