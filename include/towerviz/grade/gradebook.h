/* The roster again with the marks filled in, in the form that its platform imports. */
#pragma once

#include "towerviz/grade/roster.h"

#include <stdio.h>

enum platform {
    PLATFORM_NONE, /* so there is no gradebook */
    PLATFORM_CANVAS,
    PLATFORM_MOODLE,
    PLATFORM_OTHER, /* any table, if the teacher asks for a column in it */
};

struct gradebook {
    const struct roster *roster;
    enum platform platform;
    size_t column;       /* that gets the marks; past the roster's last for a new one */
    struct phrase title; /* of a new one */
    double maximum;
    bool has_decimal_comma;
    struct phrase lack; /* what the teacher must still say to get one; may be empty */
};

/* `title` may be null, and `out_of` 0. It fails if one of those cannot be followed. */
bool gradebook_plan(struct gradebook *gradebook, const struct roster *roster, const char *title,
                    double out_of, struct error *error);

/* What a student gets, out of FULL_POINTS. */
struct entry {
    bool is_certain; /* if not, the roster's cell stays as it is */
    bool is_missing; /* a 0 that takes the place of no mark that is there already */
    unsigned points;
};

/* `entries` has one for each of the roster's people. */
void gradebook_write(FILE *out, const struct gradebook *gradebook, const struct entry *entries);
