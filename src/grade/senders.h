/* Finds each sender on the roster: by ID, by a name that fits one student and that no other
 * sender's fits, or as a group. */
#pragma once

#include "delivery.h"
#include "towerviz/grade/handins.h"

#define NOBODY SIZE_MAX

struct sender {
    struct delivery delivery; /* of the first file */
    struct handin handin;
    size_t student; /* on the roster, or NOBODY */
    bool is_by_id;
    bool is_group; /* that of `student` on the roster */
};

/* Moves each sender's handin to its place in `handins`, which it adds if there is none. */
bool senders_match(struct handins *handins, struct sender *senders, size_t count,
                   struct error *error);
