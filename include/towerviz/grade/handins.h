/* Whose files are whose: the names that Canvas, Moodle and GitHub Classroom give them, held against
 * the roster. */
#pragma once

#include "towerviz/grade/roster.h"
#include "towerviz/grade/uploads.h"

enum handin_status {
    STANDING_MISSING,
    STANDING_UNSURE, /* a submission may be theirs, but that is not certain */
    STANDING_HANDED_IN,
    STANDING_UNMATCHED, /* handed in, by nobody whom the roster names for certain */
};

struct handin {
    enum handin_status standing;
    bool is_late;
    bool is_of_group;
    const struct handin *same_as; /* in a group, the member who has its files; else null */
    struct uploads files;         /* under the names that the student gave them, and unpacked */
    struct phrase fault;          /* why the files cannot be used; empty if they can */
    struct phrase notes; /* what was left out, for the student and the teacher; a line each */
    struct phrase stray; /* why it is unmatched or unsure */
};

/* Those on the roster in its order, and then any others who handed something in. */
struct handins {
    struct roster roster;
    struct handin *items;   /* one for each of the roster's people */
    struct buffer left_out; /* files that belong to no student; a line each */
};

/* `handins` is zeroed but for its roster, which may be empty. The files move out of `uploads`. They
 * may all lie in one folder if `may_be_wrapped`. Whatever this returns, handins_finish must follow.
 */
bool handins_sort_out(struct handins *handins, struct uploads *uploads, bool may_be_wrapped,
                      struct error *error);
void handins_finish(struct handins *handins);
