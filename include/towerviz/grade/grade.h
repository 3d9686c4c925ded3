/* Grades students' programs by running them on the cases of an exercise. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/exercises/examine.h"
#include "towerviz/process/process.h"

#include <stdio.h>

/* In a command, it stands for the submission's file. */
#define GRADE_PLACEHOLDER "{}"

struct submission {
    const char *file;           /* null for a single program */
    const char *const *command; /* its last word is null; may be left to `grade` */
    void *context;              /* the caller's own */
    struct mark mark;
};

struct grading {
    const struct suite *suite;
    double timeout; /* seconds for each case */
    /* No sandbox keeps the programs apart. So a command gets a scratch folder, and at the end its
     * failures are tried again with nothing else running. */
    bool shares_files;

    /* Both may be null. The first takes the place of running the command, in the submission's
     * worker. At the second try, `mark` is that of the first. */
    void (*grade)(const struct grading *grading, const struct submission *submission,
                  bool is_second_try, struct mark *mark);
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
void class_write_table(FILE *out, const struct submission *submissions, size_t count);
void class_write_csv(FILE *out, const struct submission *submissions, size_t count);

/* The name of a submission's report, which no other in the class has. */
struct phrase class_report_name(const struct submission *submissions, size_t count, size_t index);
