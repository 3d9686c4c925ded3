/* Runs one program on the cases of a suite, and gives it a mark. */
#pragma once

#include "towerviz/exercises/exercise.h"

enum {
    MARK_CASE_SIZE = 1 << 12,
    MARK_REPORT_SIZE = 1 << 15,
    FLAW_POINTS = 5, /* what extra-output costs, and exit-status */
};

struct skill_mark {
    size_t passed, total;
    unsigned points;
};

/* It has no pointers, since it comes from another process. */
struct mark {
    enum result result; /* on the case in its report; right if it has only flaws */
    size_t passed, total;
    unsigned points;                       /* of FULL_POINTS */
    struct skill_mark skills[MOST_SKILLS]; /* in the exercise's order */
    unsigned deducted;                     /* for flaws, from the skills' points */
    struct phrase mistakes;                /* their names, with ", " between them */
    struct phrase doubt; /* why it was not run, or why the machine may be to blame; often empty */
    struct phrase file;  /* the one that was marked, of those that a student handed in */
    uint8_t results[SUITE_MOST_CASES]; /* by case, of enum result */
    char small_case[MARK_CASE_SIZE];   /* read it through mark_failing_case */
    char report[MARK_REPORT_SIZE];     /* safe for a terminal */
};

/* The smallest input on which it was seen to fail, or null if there is none. */
const char *mark_failing_case(const struct mark *mark, const struct suite *suite);

static inline bool mark_is_full(const struct mark *mark) {
    return mark->result == RESULT_RIGHT && mark->points == FULL_POINTS;
}

bool mark_has_mistake(const struct mark *mark, const char *name);

/* Makes it the mark of a program that could not be examined. Its report is one line. */
void mark_give_up(struct mark *mark, const struct suite *suite, enum result result,
                  const char *reason);

/* Whatever runs the program: a process, or the page's Python. */
struct runner {
    const void *context;
    double timeout; /* seconds for each case */
    /* Sets all of the attempt but its case. A normal end is RESULT_WRONG_ANSWER until it is judged.
     * The output and the errors become the caller's, to be freed, even on failure. */
    bool (*run)(const void *context, struct attempt *attempt, double timeout, size_t most_output,
                struct error *error);

    /* Both may be null, and give an empty phrase if they find nothing. */
    struct phrase (*excuse_crash)(const void *context, const struct attempt *attempt);
    /* For a program that crashed on every case. */
    struct phrase (*find_missing_file)(const void *context, const struct attempt *attempt);
};

void examine(const struct runner *runner, const struct suite *suite, struct mark *mark);

/* Runs it again where it failed, and examines it anew if any result is another one. */
void reexamine(const struct runner *runner, const struct suite *suite, struct mark *mark);

/* Whether it passes any of the smallest cases, which a file that is no solution does not. */
bool passes_small_case(const struct runner *runner, const struct suite *suite);
