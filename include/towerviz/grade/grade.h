/* Grades students' programs by running them on maps. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/exercises/mistakes.h"

#include <stdio.h>

/* In a command, it stands for each submission's file. */
#define GRADE_PLACEHOLDER "{}"

/* How one run ended. A program's result is that of the map in its report. */
enum result {
    RESULT_RIGHT,
    RESULT_WRONG_ANSWER,
    RESULT_CRASH,
    RESULT_TIME_OUT,
    RESULT_ENDLESS_OUTPUT,
    RESULT_CANNOT_START,
    RESULT_NOT_GRADED, /* the grader itself failed, or was interrupted */
    RESULT_COUNT,
};

const char *result_name(enum result result);

struct grading {
    const char *seed;
    double timeout; /* seconds for each map */
};

enum {
    MARK_MAP_SIZE = 1 << 10,
    MARK_REPORT_SIZE = 1 << 15,
};

/* It has no pointers, since it comes from another process. */
struct mark {
    enum result result;
    size_t passed, total;
    struct mistake_set mistakes;
    bool swaps_sizes;
    char failing_map[MARK_MAP_SIZE]; /* in the puzzle's form; empty if there is none */
    char report[MARK_REPORT_SIZE];   /* safe for a terminal */
};

struct submission {
    const char *file; /* null for a single program */
    struct mark mark;
};

/* Runs `command`, which ends in null, with `{}` standing for each submission's file, several at a
 * time. Signals must be held; one that comes leaves the unfinished submissions not graded. It fails
 * only if no grading can be done at all. */
bool grade_all(struct submission *submissions, size_t count, const char *const *command,
               const struct grading *grading, struct progress *progress, struct error *error);

/* Each student's line, then how many made each mistake. */
void class_write_table(FILE *out, const struct submission *submissions, size_t count);
void class_write_csv(FILE *out, const struct submission *submissions, size_t count);

/* The name of a submission's report, which no other in the class has. */
struct phrase class_report_name(const struct submission *submissions, size_t count, size_t index);
