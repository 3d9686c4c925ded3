/* Grades each program in a worker process of its own, several at a time. */
#include "runner.h"
#include "scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_WORKERS = 64
};

/* A name on its own gets `./`, so that it is taken neither for an option nor looked up in PATH. */
static char *fill_in(const char *word, const char *file, bool is_program) {
    char *filled = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&filled, &size);
    if (!out)
        return NULL;
    if (file && strstr(word, GRADE_PLACEHOLDER) == word &&
        (file[0] == '-' || (is_program && !strchr(file, '/'))))
        fputs("./", out);
    for (const char *found; file && (found = strstr(word, GRADE_PLACEHOLDER));
         word = found + strlen(GRADE_PLACEHOLDER))
        fprintf(out, "%.*s%s", (int)(found - word), word, file);
    fputs(word, out);
    fclose(out);
    return filled;
}

static void free_words(char **words) {
    for (size_t i = 0; words && words[i]; i++)
        free(words[i]);
    free(words);
}

static char **command_of(const struct submission *submission) {
    size_t count = 0;
    while (submission->command && submission->command[count])
        count++;
    char **words = calloc(count + 1, sizeof *words);
    for (size_t i = 0; words && i < count; i++) {
        words[i] = fill_in(submission->command[i], submission->file, i == 0);
        if (!words[i]) {
            free_words(words);
            return NULL;
        }
    }
    return words;
}

struct job {
    const struct grading *grading;
    const struct submission *submission;
    bool is_second_try;
};

static void examine_command(const struct job *job, char *const *words, const char *folder,
                            struct mark *mark) {
    const struct program program = {words, job->grading->timeout, .folder = folder};
    const struct runner runner = runner_of(&program);
    (job->is_second_try ? reexamine : examine)(&runner, job->grading->suite, mark);
}

static void grade_command(const struct job *job, struct mark *mark) {
    const struct grading *grading = job->grading;
    const char *file = job->submission->file;
    char **words = command_of(job->submission);
    struct scratch scratch = {0};
    struct error error;
    if (!words)
        mark_give_up(mark, grading->suite, RESULT_NOT_GRADED, "there is not enough memory");
    else if (file && access(file, F_OK) != 0)
        mark_give_up(mark, grading->suite, RESULT_CANNOT_START,
                     phrase_of("%s: %s", file, strerror(errno)).text);
    else if (grading->shares_files && !scratch_make(&scratch, words, &error))
        mark_give_up(mark, grading->suite, RESULT_NOT_GRADED, error.message.text);
    else
        examine_command(job, words, scratch.folder, mark);
    scratch_remove(&scratch);
    free_words(words);
}

/* What a worker does. */
static void grade_job(const void *argument, void *result) {
    const struct job *job = argument;
    if (job->grading->grade)
        job->grading->grade(job->grading, job->submission, job->is_second_try, result);
    else
        grade_command(job, result);
}

static void finish(const struct child *worker, const struct grading *grading,
                   struct submission *submission) {
    const struct phrase reason = phrase_of("the grading broke off: %s", worker->failure.text);
    if (worker->failure.length > 0)
        mark_give_up(&submission->mark, grading->suite, RESULT_NOT_GRADED,
                     signals_pending() ? INTERRUPTED : reason.text);
    if (grading->finished)
        grading->finished(grading, submission);
}

static bool start_worker(struct child *worker, const struct job *job, struct mark *mark) {
    *worker = (struct child){.function = grade_job,
                             .argument = job,
                             .result = mark,
                             .result_size = sizeof *mark,
                             .runs_programs = true};
    if (signals_pending())
        worker->failure = phrase_of(INTERRUPTED);
    return worker->failure.length == 0 && child_start(worker);
}

/* Two programs may still have met in a file that both name by its full path. */
static void confirm_alone(struct submission *submission, const struct grading *grading) {
    struct child worker;
    struct mark *mark = &submission->mark;
    const struct mark before = *mark;
    if (mark->result == RESULT_RIGHT || mark->result >= RESULT_CANNOT_START ||
        !start_worker(&worker, &(struct job){grading, submission, true}, mark))
        return;
    child_wait(&worker, 1);
    if (grading->finished && strcmp(before.report, mark->report) != 0)
        grading->finished(grading, submission);
}

void grade_all(struct submission *submissions, size_t count, const struct grading *grading,
               struct progress *progress) {
    struct child workers[MOST_WORKERS] = {0};
    struct submission *graded_by[MOST_WORKERS] = {0};
    const size_t worker_count = min_size(process_count_processors(), MOST_WORKERS);
    for (size_t started = 0, running = 0; started < count || running > 0;) {
        for (size_t i = 0; i < worker_count && started < count; i++) {
            if (workers[i].id != 0)
                continue;
            struct submission *next = graded_by[i] = &submissions[started++];
            if (start_worker(&workers[i], &(struct job){grading, next, false}, &next->mark))
                running++;
            else
                finish(&workers[i], grading, next);
        }
        if (running > 0) {
            const struct child *ended = child_wait(workers, worker_count);
            finish(ended, grading, graded_by[ended - workers]);
            running--;
        }
        if (!signals_pending())
            progress_report(progress, "graded", started - running, count, &(struct error){0});
    }
    const bool may_have_met = grading->shares_files && min_size(count, worker_count) > 1;
    for (size_t i = 0; may_have_met && i < count; i++)
        confirm_alone(&submissions[i], grading);
}
