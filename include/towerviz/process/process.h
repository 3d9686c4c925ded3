/* Runs a child process: either a function of this program, or another program. */
#pragma once

#include "towerviz/base/phrase.h"

#include <sys/types.h>

/* Between these two calls, a signal that would end this process, such as Ctrl-C's, only stops its
 * children. It takes effect at the release, so there is time to save results and remove files. */
void signals_hold(void);
void signals_release(void);
bool signals_pending(void);

/* A call of `function` in a copy of this process, so that a crash in it does no harm here. All that
 * it changes is lost, except what it flushes to a file, and its result, which holds no pointers. */
struct child {
    void (*function)(const void *argument, void *result);
    const void *argument;
    void *result;
    size_t result_size;
    bool runs_programs; /* if so, it is asked to stop rather than killed, and must then return */

    pid_t id;              /* 0 unless it is running */
    char *shared;          /* the result on its way back, then a byte that says it is whole */
    struct phrase failure; /* why no result came back; empty if one did */
};

/* Signals must be held. Returns false if it could not start. */
bool child_start(struct child *child);

/* Returns the first of these children to end. At least one must be running. */
struct child *child_wait(struct child *children, size_t count);

struct program {
    char *const *command; /* its last word is null */
    /* In seconds of the processor, so that a busy machine costs it nothing. One that only waits is
     * stopped after RUN_PATIENCE times as long. */
    double timeout;
    const char *folder; /* in which it runs; null for this process's own */
    size_t most_output; /* in bytes; 0 for RUN_MOST_OUTPUT */
    size_t memory_mib;  /* for all its processes together; 0 for RUN_MEMORY_MIB */
    bool is_sandboxed;  /* the command starts with what sandbox_add_words gave */
    /* If not null, it gets the start of standard error, and the program is stopped once it is full.
     */
    char *log;
    size_t log_size;
};

enum {
    RUN_PATIENCE = 5,
    RUN_MEMORY_MIB = 1024, /* and the stack may take all of it */
    RUN_MOST_OUTPUT = 1 << 16,
    RUN_ERRORS_KEPT = 1 << 10,
};

enum run_status {
    RUN_SUCCEEDED,
    RUN_CRASHED,
    RUN_TIMED_OUT,
    RUN_PRINTED_TOO_MUCH,
    RUN_NOT_STARTED,
};

struct run {
    enum run_status status;
    struct phrase failure;   /* the status in words; empty if the program succeeded */
    int exit_status, signal; /* 0 unless it crashed */
    double seconds;          /* of the processor */
    size_t output_length, errors_length, log_length;
    char *output;
    char errors[RUN_ERRORS_KEPT]; /* the end of its standard error */
};

/* Only for a child that `runs_programs`. Leaves no process behind. program_run_finish must follow.
 */
void program_run(const struct program *program, const char *input, struct run *run);
void program_run_finish(struct run *run);

/* For such a child too. A program's limits are ours, but only root can raise a hard limit. This is
 * the option of `ulimit` that shows one that is too low, or 0 if there is none. */
char program_low_hard_limit(void);

/* How many processors this process may use, and a path that leads to its own executable. */
size_t process_count_processors(void);
const char *process_executable(void);

/* Whether this kind of system has one at all. */
bool process_has_sandbox(void);
