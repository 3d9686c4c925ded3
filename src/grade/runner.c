#include "runner.h"

#include "towerviz/base/files.h"

static bool run_process(const void *context, struct attempt *attempt, double timeout,
                        size_t most_output, struct error *error) {
    static const enum result results[] = {[RUN_SUCCEEDED] = RESULT_WRONG_ANSWER,
                                          [RUN_CRASHED] = RESULT_CRASH,
                                          [RUN_TIMED_OUT] = RESULT_TIME_OUT,
                                          [RUN_PRINTED_TOO_MUCH] = RESULT_ENDLESS_OUTPUT,
                                          [RUN_NOT_STARTED] = RESULT_CANNOT_START};
    struct program program = *(const struct program *)context;
    program.timeout = timeout;
    program.most_output = most_output;
    struct run run;
    program_run(&program, attempt->input, &run);
    attempt->result = results[run.status];
    attempt->output = (struct span){run.output, run.output_length};
    attempt->errors =
        (struct span){span_copy((struct span){run.errors, run.errors_length}), run.errors_length};
    attempt->failure = run.failure;
    attempt->exit_status = run.exit_status;
    attempt->signal = run.signal;
    attempt->seconds = run.seconds;
    if (signals_pending())
        return error_set(error, INTERRUPTED);
    return (attempt->output.start && attempt->errors.start) || error_no_memory(error);
}

static struct phrase excuse_crash(const void *context, const struct attempt *attempt) {
    static const char *const missing_library[] = {"ModuleNotFoundError", "Cannot find module",
                                                  "Cannot find package", NULL};
    static const char *const missing_file[] = {"FileNotFound", "ENOENT", "Read-only file system",
                                               NULL};
    const struct program *program = context;
    const char low_limit = program_low_hard_limit();
    if (attempt_mentions(attempt, missing_library))
        return phrase_of("it imports a module that is neither installed nor among its files");
    if (program->is_sandboxed && attempt_mentions(attempt, missing_file))
        return phrase_of("it opens a file that the sandbox does not let it");
    if (low_limit)
        return phrase_of("it crashed under a hard limit of this shell ('ulimit -H%c') that is "
                         "lower than the exercise's; grade it from a shell without that limit",
                         low_limit);
    return (struct phrase){0};
}

/* One that the command names and the run complains of, as `python3 ada.py` does without ada.py. */
static struct phrase find_missing_file(const void *context, const struct attempt *attempt) {
    const struct program *program = context;
    const char *folder = program->folder ? program->folder : ".";
    for (char *const *word = program->command + 1; !program->is_sandboxed && *word; word++) {
        const struct phrase path = phrase_of("%s/%s", **word == '/' ? "" : folder, *word);
        if (**word != '-' && *path_ending(*word) && !file_stamp(path.text).exists &&
            attempt_mentions(attempt, (const char *const[]){path_name(*word), NULL}))
            return phrase_of("the file %s is missing", *word);
    }
    return (struct phrase){0};
}

struct runner runner_of(const struct program *program) {
    return (struct runner){program, program->timeout, run_process, excuse_crash, find_missing_file};
}
