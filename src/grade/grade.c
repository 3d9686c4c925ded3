/* Grades each program in a worker process of its own, and writes its report. */
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/read.h"
#include "trial.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_TIME_OUTS = 3, /* after these the larger maps would only cost the teacher's time */
    ERROR_LINES_SHOWN = 10,
    MOST_WORKERS = 64,
};

struct examination {
    const struct program *program;
    struct diagnosis diagnosis;
    size_t counts[RESULT_COUNT];
    size_t tried;
    struct trial *smallest;      /* the smallest trial that failed */
    struct trial *other_failure; /* the smallest that failed in another way, without an answer */
};

static bool run_suite(struct examination *exam, struct map *const *suite, struct error *error) {
    for (; exam->tried < SUITE_SIZE && exam->counts[RESULT_TIME_OUT] < MOST_TIME_OUTS;
         exam->tried++) {
        struct trial *trial =
            trial_run(exam->program, map_copy(suite[exam->tried], error), WIDTH_FIRST, error);
        if (!trial)
            return false;
        const enum result result = trial->result;
        const bool narrowed = !trial->answer || diagnosis_narrow(&exam->diagnosis, trial->map,
                                                                 TICK_NEVER, trial->answer, error);
        exam->counts[result]++;
        if (result != RESULT_RIGHT && !exam->smallest)
            exam->smallest = trial;
        else if (result > RESULT_WRONG_ANSWER && !exam->other_failure &&
                 result != exam->smallest->result)
            exam->other_failure = trial;
        else
            trial_free(trial);
        if (!narrowed)
            return false;
    }
    return true;
}

/* No classic mistake shows on this map. So a program that fails it has width and height swapped if
 * it prints the map transposed, or passes when it is given the height first. */
static bool find_swapped_sizes(const struct examination *exam, bool *swapped, struct error *error) {
    for (enum sizes sizes = WIDTH_FIRST; sizes <= HEIGHT_FIRST; sizes++) {
        struct trial *trial =
            trial_run(exam->program, read_map_text("3\n1\nA..\n", error), sizes, error);
        if (!trial)
            return false;
        const bool passed = trial->result == RESULT_RIGHT;
        *swapped = sizes == HEIGHT_FIRST
                       ? passed
                       : trial->answer && answer_is_turned(trial->answer, trial->map);
        trial_free(trial);
        if (passed || *swapped)
            break;
    }
    return true;
}

static void write_indented(FILE *out, struct span text, size_t most_lines) {
    struct lines lines = {text, 0};
    struct span line;
    while (lines_next(&lines, &line))
        continue;
    const size_t skipped = lines.number - min_size(lines.number, most_lines);
    for (lines = (struct lines){text, 0}; lines_next(&lines, &line);) {
        if (lines.number <= skipped)
            continue;
        fputs("    ", out);
        text_print_safe(out, span_trim(line, "\t\r"));
        fputc('\n', out);
    }
}

static bool write_trial(FILE *out, const struct trial *trial, struct error *error) {
    write_indented(out, span_of(trial->input), SIZE_MAX);
    fputc('\n', out);
    if (trial->answer &&
        !answer_write_differences(out, trial->answer, trial->right, TICK_NEVER, error))
        return false;
    if (!trial->answer)
        fprintf(out, "%s: %s\n", result_name(trial->result), trial->run.failure.text);
    if (trial->run.errors_length > 0) {
        fprintf(out, "\nThe end of its standard error:\n");
        write_indented(out, (struct span){trial->run.errors, trial->run.errors_length},
                       ERROR_LINES_SHOWN);
    }
    return true;
}

static bool write_report(FILE *out, const struct examination *exam, const struct mark *mark,
                         struct error *error) {
    fprintf(out, "score: %zu/%zu maps passed\n", mark->passed, mark->total);
    if (!exam->smallest)
        return true;
    for (enum result result = RESULT_WRONG_ANSWER; result < RESULT_COUNT; result++)
        if (exam->counts[result] > 0)
            fprintf(out, "  %s on %zu\n", result_name(result), exam->counts[result]);
    if (exam->tried < SUITE_SIZE)
        fprintf(out, "  the %zu largest were then not run, and count as failed\n",
                SUITE_SIZE - exam->tried);
    diagnosis_write(out, mark->mistakes);
    if (mark->swaps_sizes)
        fprintf(out, "%s\n", SWAPPED_HINT);
    fprintf(out, "\nA small map that it fails on:\n\n");
    if (!write_trial(out, exam->smallest, error))
        return false;
    if (exam->other_failure)
        fprintf(out, "\nAnother map, on which it gives no answer:\n\n");
    return !exam->other_failure || write_trial(out, exam->other_failure, error);
}

static bool conclude(struct examination *exam, struct mark *mark, struct error *error) {
    mark->passed = exam->counts[RESULT_RIGHT];
    if (exam->smallest) {
        /* With answers to under half of the maps, too many mistakes would fit to name any. */
        const size_t answered = mark->passed + exam->counts[RESULT_WRONG_ANSWER];
        if (exam->counts[RESULT_WRONG_ANSWER] > 0 && 2 * answered >= SUITE_SIZE)
            mark->mistakes = diagnosis_mistakes(&exam->diagnosis);
        if ((answered > 0 && !find_swapped_sizes(exam, &mark->swaps_sizes, error)) ||
            !trial_shrink(exam->program, &exam->smallest, error))
            return false;
        mark->result = exam->smallest->result;
        memcpy(mark->failing_map, exam->smallest->input, sizeof mark->failing_map);
    }
    FILE *out = fmemopen(mark->report, sizeof mark->report - 1, "w");
    if (!out)
        return error_no_memory(error);
    const bool written = write_report(out, exam, mark, error);
    fclose(out);
    return written;
}

/* The mark of a program that could not be examined. */
static void give_up(struct mark *mark, enum result result, const char *reason) {
    struct phrase line = phrase_of("%s: %s", result_name(result), reason);
    text_make_safe(line.text);
    *mark = (struct mark){.result = result, .total = SUITE_SIZE};
    snprintf(mark->report, sizeof mark->report, "%s\n", line.text);
}

static void examine(const struct program *program, struct map *const *suite, struct mark *mark) {
    struct examination exam = {.program = program};
    struct error error;
    diagnosis_init(&exam.diagnosis);
    *mark = (struct mark){.result = RESULT_RIGHT, .total = SUITE_SIZE};
    const bool ran = run_suite(&exam, suite, &error);
    if (ran && exam.smallest && exam.counts[RESULT_CANNOT_START] == exam.tried)
        give_up(mark, RESULT_CANNOT_START, exam.smallest->run.failure.text);
    else if (!ran || !conclude(&exam, mark, &error))
        give_up(mark, RESULT_NOT_GRADED, error.message.text);
    trial_free(exam.smallest);
    trial_free(exam.other_failure);
}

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

struct job {
    const char *const *command;
    const char *file;
    double timeout;
    struct map *suite[SUITE_SIZE];
};

/* What a worker does. */
static void grade_job(const void *argument, void *mark) {
    const struct job *job = argument;
    size_t count = 0;
    while (job->command[count])
        count++;
    char **words = calloc(count + 1, sizeof *words);
    bool ready = words != NULL;
    for (size_t i = 0; ready && i < count; i++)
        ready = (words[i] = fill_in(job->command[i], job->file, i == 0)) != NULL;
    if (job->file && access(job->file, F_OK) != 0)
        give_up(mark, RESULT_CANNOT_START, phrase_of("%s: %s", job->file, strerror(errno)).text);
    else if (ready)
        examine(&(struct program){words, job->timeout}, job->suite, mark);
    else
        give_up(mark, RESULT_NOT_GRADED, "there is not enough memory");
    for (size_t i = 0; words && i < count; i++)
        free(words[i]);
    free(words);
}

static void note_failure(const struct child *worker) {
    const struct phrase reason = phrase_of("the grading broke off: %s", worker->failure.text);
    give_up(worker->result, RESULT_NOT_GRADED, signals_pending() ? INTERRUPTED : reason.text);
}

/* The worker gets a copy of the job as it is now, so the next worker can be given the same one. */
static bool start_worker(struct child *worker, struct job *job, struct submission *submission) {
    job->file = submission->file;
    *worker = (struct child){.function = grade_job,
                             .argument = job,
                             .result = &submission->mark,
                             .result_size = sizeof submission->mark,
                             .runs_programs = true};
    if (!signals_pending() && child_start(worker))
        return true;
    note_failure(worker);
    return false;
}

bool grade_all(struct submission *submissions, size_t count, const char *const *command,
               const struct grading *grading, struct progress *progress, struct error *error) {
    struct job job = {.command = command, .timeout = grading->timeout};
    struct child workers[MOST_WORKERS] = {0};
    /* With more programs at once than processors, a time-out would depend on the others. */
    const size_t worker_count = min_size(process_count_processors(), MOST_WORKERS);
    const bool ready = suite_make(job.suite, grading->seed, error);
    for (size_t started = 0, running = 0; ready && (started < count || running > 0);) {
        for (size_t i = 0; i < worker_count && started < count; i++)
            if (workers[i].id == 0)
                running += start_worker(&workers[i], &job, &submissions[started++]);
        if (running > 0) {
            const struct child *ended = child_wait(workers, worker_count);
            if (ended->failure.length > 0)
                note_failure(ended);
            running--;
        }
        if (!signals_pending())
            progress_report(progress, "graded", started - running, count, error);
    }
    for (size_t i = 0; i < SUITE_SIZE; i++)
        map_free(job.suite[i]);
    return ready;
}
