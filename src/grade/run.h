/* Runs a student's program once. Only for a process that has no other children. */
#pragma once

#include "towerviz/grade/grade.h"

#include <sys/types.h>

#define INTERRUPTED "the grading was interrupted"

enum {
    RUN_MOST_OUTPUT = 1 << 16,
    RUN_ERRORS_KEPT = 1 << 10,
};

struct run {
    enum result result; /* RESULT_RIGHT only says that it ended well */
    struct phrase how;  /* it did not */
    size_t output_length, errors_length;
    char output[RUN_MOST_OUTPUT];
    char errors[RUN_ERRORS_KEPT]; /* the end of its standard error */
};

/* Makes this process the heir of whatever the programs start, and has it stop if its parent does.
 */
void run_prepare(void);

/* From here on, a signal that would end this process or its copies is only noted, unless it was
 * being ignored. */
void run_catch_signals(void);

/* Waits until one of these copies ends, sets its entry to 0, and returns its index. At least one
 * must be running. After a signal they are all told to stop. */
size_t run_await(pid_t *children, size_t count, int *status);

/* Leaves no process behind. `input` must fit in a pipe, as any map within the puzzle's limits does.
 */
void run_program(char *const *command, const char *input, double timeout, struct run *run);
