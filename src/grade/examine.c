#include "examine.h"

#include "ahead.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/read.h"

#include <string.h>

enum {
    MOST_TIME_OUTS = 3, /* after these the larger maps would only cost the teacher's time */
    ERROR_LINES_SHOWN = 10,
};

struct examination {
    const struct program *program;
    struct ahead *ahead;
    struct suspects suspects;
    size_t counts[RESULT_COUNT];
    size_t tried;
    struct trial *smallest;     /* that failed */
    struct trial *other_ending; /* the smallest that failed in another way, without an answer */
};

const char *result_name(enum result result) {
    static const char *const names[] = {[RESULT_RIGHT] = "right",
                                        [RESULT_WRONG_ANSWER] = "wrong answer",
                                        [RESULT_CRASH] = "crash",
                                        [RESULT_TIME_OUT] = "time-out",
                                        [RESULT_ENDLESS_OUTPUT] = "endless output",
                                        [RESULT_CANNOT_START] = "cannot start",
                                        [RESULT_NOT_GRADED] = "not graded"};
    return names[result];
}

static bool run_suite(struct examination *exam, const struct suite *suite, struct error *error) {
    for (; exam->tried < SUITE_SIZE && exam->counts[RESULT_TIME_OUT] < MOST_TIME_OUTS;
         exam->tried++) {
        struct program program = *exam->program;
        program.ran = ahead_find(exam->ahead, exam->tried);
        struct trial *trial =
            trial_run(&program, map_copy(suite->maps[exam->tried], error), WIDTH_FIRST, error);
        if (!trial)
            return false;
        const enum result result = trial->run.result;
        const bool narrowed = !trial->answer || suspects_narrow(&exam->suspects, trial->map,
                                                                TICK_NEVER, trial->answer, error);
        exam->counts[result]++;
        if (result != RESULT_RIGHT && !exam->smallest)
            exam->smallest = trial;
        else if (result > RESULT_WRONG_ANSWER && !exam->other_ending &&
                 result != exam->smallest->run.result)
            exam->other_ending = trial;
        else
            trial_free(trial);
        if (!narrowed)
            return false;
    }
    return true;
}

/* No classic mistake shows on this map, so a program that fails it, and yet passes with the sizes
 * the other way round or prints it on end, has them swapped. */
static bool find_swapped_sizes(const struct examination *exam, bool *swapped, struct error *error) {
    for (enum sizes sizes = WIDTH_FIRST; sizes <= HEIGHT_FIRST; sizes++) {
        struct trial *trial =
            trial_run(exam->program, read_map_text("3\n1\nA..\n", error), sizes, error);
        if (!trial)
            return false;
        const bool passed = trial->run.result == RESULT_RIGHT;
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
    write_indented(out, span_of(trial->text), SIZE_MAX);
    fputc('\n', out);
    if (trial->answer &&
        !answer_write_differences(out, trial->answer, trial->right, TICK_NEVER, error))
        return false;
    if (!trial->answer)
        fprintf(out, "%s: %s\n", result_name(trial->run.result), trial->run.how.text);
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
    if (exam->other_ending)
        fprintf(out, "\nAnother map, on which it gives no answer:\n\n");
    return !exam->other_ending || write_trial(out, exam->other_ending, error);
}

static bool conclude(struct examination *exam, struct mark *mark, struct error *error) {
    mark->passed = exam->counts[RESULT_RIGHT];
    if (exam->smallest) {
        /* A few answers fit too many mistakes to say anything. */
        const size_t answered = mark->passed + exam->counts[RESULT_WRONG_ANSWER];
        if (exam->counts[RESULT_WRONG_ANSWER] > 0 && 2 * answered >= SUITE_SIZE)
            mark->mistakes = suspects_left(&exam->suspects);
        if ((answered > 0 && !find_swapped_sizes(exam, &mark->swaps_sizes, error)) ||
            !trial_shrink(exam->program, &exam->smallest, error))
            return false;
        mark->result = exam->smallest->run.result;
        memcpy(mark->failing_map, exam->smallest->text, sizeof mark->failing_map);
    }
    FILE *out = fmemopen(mark->report, sizeof mark->report - 1, "w");
    if (!out)
        return error_no_memory(error);
    const bool written = write_report(out, exam, mark, error);
    fclose(out);
    return written;
}

void examine_give_up(struct mark *mark, enum result result, const char *reason) {
    struct phrase line = phrase_of("%s: %s", result_name(result), reason);
    text_make_safe(line.text);
    *mark = (struct mark){.result = result, .total = SUITE_SIZE};
    snprintf(mark->report, sizeof mark->report, "%s\n", line.text);
}

void examine(const struct program *program, const struct suite *suite, struct mark *mark) {
    struct examination exam = {.program = program, .ahead = ahead_run(program, suite)};
    struct error error;
    suspects_init(&exam.suspects);
    *mark = (struct mark){.result = RESULT_RIGHT, .total = SUITE_SIZE};
    const bool ran = run_suite(&exam, suite, &error);
    if (ran && exam.smallest && exam.counts[RESULT_CANNOT_START] == exam.tried)
        examine_give_up(mark, RESULT_CANNOT_START, exam.smallest->run.how.text);
    else if (!ran || !conclude(&exam, mark, &error))
        examine_give_up(mark, RESULT_NOT_GRADED, error.message.text);
    ahead_free(exam.ahead);
    trial_free(exam.smallest);
    trial_free(exam.other_ending);
}
