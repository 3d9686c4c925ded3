/* Turns what a program did into its points and its report. */
#pragma once

#include "towerviz/exercises/examine.h"

enum {
    PATIENT_TIME_OUTS = 4 /* after these, a case gets less time */
};

struct findings {
    struct attempt *attempts; /* by case */
    size_t counts[RESULT_COUNT];
    size_t hurried;                      /* time-outs that came before the whole limit */
    const struct attempt *smallest;      /* that failed; may be null */
    const struct attempt *other_failure; /* the smallest that failed otherwise, without an answer */
};

/* The report's two halves, between which the diagnosis goes. Each fills in its part of the mark. */
void report_points(FILE *out, const struct suite *suite, const struct findings *found,
                   struct mark *mark);
bool report_failures(FILE *out, const struct suite *suite, const struct findings *found,
                     struct mark *mark, struct error *error);
