/* Grades students' programs by running them on the cases of an exercise. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/exercises/exercise.h"
#include "towerviz/process/process.h"

#include <stdio.h>

/* In a command, it stands for the submission's file. */
#define GRADE_PLACEHOLDER "{}"

enum {
    MARK_CASE_SIZE = 1 << 12,
    MARK_REPORT_SIZE = 1 << 15,
};

struct skill_mark {
    size_t passed, total;
    unsigned points;
};

/* It has no pointers, since it comes from another process. */
struct mark {
    enum result result; /* on the case in its report */
    size_t passed, total;
    unsigned points;                       /* of FULL_POINTS */
    struct skill_mark skills[MOST_SKILLS]; /* in the exercise's order */
    struct phrase mistakes;                /* their names, with ", " between them */
    uint8_t results[SUITE_MOST_CASES];     /* by case, of enum result */
    char small_case[MARK_CASE_SIZE];       /* read it through mark_failing_case */
    char report[MARK_REPORT_SIZE];         /* safe for a terminal */
};

/* The smallest input on which it was seen to fail, or null if there is none. */
const char *mark_failing_case(const struct mark *mark, const struct suite *suite);

/* The mistakes' names, or `unknown` for a wrong answer that has none. */
const char *mark_cause(const struct mark *mark);
bool mark_has_mistake(const struct mark *mark, const char *name);

/* Makes it the mark of a program that could not be examined. Its report is one line. */
void mark_give_up(struct mark *mark, const struct suite *suite, enum result result,
                  const char *reason);

struct submission {
    const char *file;           /* null for a single program */
    const char *const *command; /* its last word is null; may be left to `prepare` */
    const char *folder;         /* in which it runs; null for the current one */
    void *context;              /* the caller's own */
    struct mark mark;
};

struct grading {
    const struct suite *suite;
    double timeout; /* seconds for each case */
    /* No sandbox keeps the programs apart. So each that has no folder gets a scratch one, and at
     * the end its failures are tried again with nothing else running. */
    bool shares_files;

    /* Both may be null. The first is called in the submission's worker, before the runs, so it may
     * use program_run. It may change the program, or give the mark itself and return false. */
    bool (*prepare)(const struct grading *grading, const struct submission *submission,
                    struct program *program, struct mark *mark);
    /* In the caller's process, as each gets its mark, even if that is RESULT_NOT_GRADED. It is
     * called again for one that gets another mark when it runs alone. */
    void (*finished)(const struct grading *grading, struct submission *submission);
    void *context; /* the caller's own */
};

/* Several at a time. Signals must be held; one that comes leaves the unfinished submissions not
 * graded. `progress` may be null. */
void grade_all(struct submission *submissions, size_t count, const struct grading *grading,
               struct progress *progress);

/* Each student's line, then how many made each mistake. */
void class_write_table(FILE *out, const struct exercise *exercise,
                       const struct submission *submissions, size_t count);
void class_write_csv(FILE *out, const struct submission *submissions, size_t count);

/* The name of a submission's report, which no other in the class has. */
struct phrase class_report_name(const struct submission *submissions, size_t count, size_t index);
