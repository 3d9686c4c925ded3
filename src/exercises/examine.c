/* Runs one program on every case of a suite, and on smaller ones to find where it fails. */
#include "towerviz/exercises/examine.h"

#include "report.h"
#include "towerviz/base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TIME_FACTOR = 10,
    MOST_GROWTH = 25, /* of the time, for a case SCALE_DOWN times as large */
    MOST_SPREAD = 2,  /* of the time, among large cases of one size */
    SMALL_CASES = 5,
    /* Shrinking is limited by counts and not by time, so that a regrade ends on the same case. */
    MOST_SHRINK_RUNS = 150,
    MOST_SHRINK_TIME_OUTS = 2,
};

/* An attempt that owns its input, output and errors. */
struct trial {
    struct attempt attempt;
    struct trial *earlier;
};

struct examination {
    const struct runner *runner;
    const struct suite *suite;
    struct trial *trials; /* the latest */
    struct findings found;
    bool has_answered;
    double slowest_answer;
    double large_seconds; /* that the last large case took, if it passed */
};

/* Every case is run, since one that is not says nothing about a program. To bound the time, one
 * that keeps looping is held to its own pace, except where a case is meant to take longer. */
static double time_limit(const struct examination *exam, bool is_about_speed) {
    const double whole = exam->runner->timeout;
    if (exam->found.counts[RESULT_TIME_OUT] < PATIENT_TIME_OUTS ||
        (is_about_speed && exam->has_answered))
        return whole;
    return fmin(whole, fmax(whole / TIME_FACTOR, exam->slowest_answer * TIME_FACTOR));
}

/* Null on failure or interruption. Its answer is not judged yet. */
static struct attempt *run_once(struct examination *exam, const char *input, const char *expected,
                                double timeout, struct error *error) {
    struct trial *trial = memory_array(1, sizeof *trial, error);
    if (!trial)
        return NULL;
    trial->earlier = exam->trials;
    exam->trials = trial;
    struct attempt *attempt = &trial->attempt;
    *attempt = (struct attempt){.input = strdup(input), .expected = expected};
    const size_t most_output = exercise_most_output(input) + (expected ? 2 * strlen(expected) : 0);
    const bool has_run =
        (attempt->input || error_no_memory(error)) &&
        exam->runner->run(exam->runner->context, attempt, timeout, most_output, error);
    return has_run ? attempt : NULL;
}

/* A program that fails after it has printed the right answer has still searched rightly. */
static bool judge(const struct examination *exam, struct attempt *attempt, struct error *error) {
    enum judgement judgement = JUDGED_WRONG;
    if (attempt->result <= RESULT_CRASH &&
        !exam->suite->exercise->judge(attempt, &judgement, NULL, error))
        return false;
    if (judgement != JUDGED_WRONG)
        attempt->result = RESULT_RIGHT;
    attempt->is_untidy = judgement == JUDGED_UNTIDY;
    return true;
}

/* A large case gets longer than `limit` if the program is slow but its time grows as the case does:
 * then a slow machine or language, or lines on standard error, cost it nothing. A quadratic
 * program's time grows a hundredfold, less what the start and the reading take. Java's warming up
 * hides that, but not that one large case takes far longer than another. */
static struct attempt *run_case(struct examination *exam, const struct test_case *test_case,
                                double limit, struct error *error) {
    if (test_case->scaled_down) {
        const struct attempt *small = run_once(exam, test_case->scaled_down, NULL, limit, error);
        if (!small)
            return NULL;
        const double start_up = exam->found.attempts ? exam->found.attempts[0].seconds : 0;
        double linear = start_up + MOST_GROWTH * (small->seconds - start_up);
        if (exam->large_seconds > 0)
            linear = fmin(linear, MOST_SPREAD * exam->large_seconds);
        if (small->result != RESULT_TIME_OUT)
            limit = fmax(limit, fmin(linear, TIME_FACTOR * limit));
    }
    struct attempt *attempt = run_once(exam, test_case->input, test_case->expected, limit, error);
    if (!attempt || !judge(exam, attempt, error))
        return NULL;
    if (test_case->scaled_down && attempt->result == RESULT_RIGHT)
        exam->large_seconds = attempt->seconds;
    return attempt;
}

static void note_attempt(struct examination *exam, const struct attempt *attempt) {
    const enum result result = attempt->result;
    struct findings *found = &exam->found;
    found->counts[result]++;
    if (result <= RESULT_WRONG_ANSWER) {
        exam->has_answered = true;
        exam->slowest_answer = fmax(exam->slowest_answer, attempt->seconds);
    }
    if (result != RESULT_RIGHT && !found->smallest)
        found->smallest = attempt;
    else if (result > RESULT_WRONG_ANSWER && !found->other_failure &&
             result != found->smallest->result)
        found->other_failure = attempt;
}

static bool run_suite(struct examination *exam, struct error *error) {
    const struct suite *suite = exam->suite;
    for (size_t i = 0; i < suite->count; i++) {
        const double limit =
            time_limit(exam, suite->exercise->skills[suite->cases[i].skill].is_about_speed);
        const struct attempt *attempt = run_case(exam, &suite->cases[i], limit, error);
        if (!attempt)
            return false;
        exam->found.hurried += attempt->result == RESULT_TIME_OUT && limit < exam->runner->timeout;
        exam->found.attempts[i] = *attempt;
        note_attempt(exam, attempt);
    }
    return true;
}

static const struct attempt *experiment(void *context, const char *input, struct error *error) {
    struct examination *exam = context;
    struct attempt *attempt = run_once(exam, input, NULL, time_limit(exam, false), error);
    if (attempt)
        judge(exam, attempt,
              &(struct error){0}); /* which leaves it wrong if the input is no case */
    return attempt;
}

struct shrinking {
    struct examination *exam;
    int runs, time_outs;
    bool has_failed;
    struct error *error;
};

static enum shrink_step offer(void *context, const char *input) {
    struct shrinking *shrinking = context;
    struct examination *exam = shrinking->exam;
    if (shrinking->runs++ == MOST_SHRINK_RUNS || shrinking->time_outs == MOST_SHRINK_TIME_OUTS)
        return SHRINK_STOP;
    /* With the whole limit, so that the case in the report fails for anyone who tries it. */
    struct attempt *attempt = run_once(exam, input, NULL, exam->runner->timeout, shrinking->error);
    shrinking->has_failed = !attempt || !judge(exam, attempt, shrinking->error);
    if (shrinking->has_failed)
        return SHRINK_STOP;
    shrinking->time_outs += attempt->result == RESULT_TIME_OUT;
    if (attempt->result != exam->found.smallest->result)
        return SHRINK_REFUSED;
    exam->found.smallest = attempt;
    return SHRINK_KEPT;
}

static bool shrink(struct examination *exam, struct error *error) {
    struct shrinking shrinking = {.exam = exam, .error = error};
    const struct exercise *exercise = exam->suite->exercise;
    return !exercise->shrink || (exercise->shrink(exam->found.smallest->input,
                                                  &(struct shrinker){offer, &shrinking}, error) &&
                                 !shrinking.has_failed);
}

static bool explain_failures(struct examination *exam, struct mark *mark, FILE *out,
                             struct error *error) {
    const struct exercise *exercise = exam->suite->exercise;
    const struct evidence evidence = {.exercise = exercise,
                                      .attempts = exam->found.attempts,
                                      .count = exam->suite->count,
                                      .timeout = exam->runner->timeout,
                                      .run = experiment,
                                      .context = exam};
    return (!exercise->diagnose || exercise->diagnose(&evidence, &mark->mistakes, out, error)) &&
           shrink(exam, error);
}

/* Empty if the program alone is to blame for its crashes. */
static struct phrase find_doubt(const struct examination *exam) {
    const struct runner *runner = exam->runner;
    for (size_t i = 0; runner->excuse_crash && i < exam->suite->count; i++) {
        const struct attempt *attempt = &exam->found.attempts[i];
        const struct phrase excuse = attempt->result == RESULT_CRASH
                                         ? runner->excuse_crash(runner->context, attempt)
                                         : (struct phrase){0};
        if (excuse.length > 0)
            return excuse;
    }
    const struct exercise *exercise = exam->suite->exercise;
    return exercise->find_doubt ? exercise->find_doubt(exam->found.attempts, exam->suite->count)
                                : (struct phrase){0};
}

static bool conclude(struct examination *exam, struct mark *mark, struct error *error) {
    *mark = (struct mark){.doubt = find_doubt(exam)};
    struct written report;
    if (!written_open(&report, error))
        return false;
    FILE *out = report.file;
    report_points(out, exam->suite, &exam->found, mark);
    const bool written = (!exam->found.smallest || explain_failures(exam, mark, out, error)) &&
                         report_failures(out, exam->suite, &exam->found, mark, error);
    char *text = written_close(&report, &(struct error){0});
    snprintf(mark->report, sizeof mark->report, "%s", text ? text : "");
    free(text);
    return written && (mark->report[0] || error_no_memory(error));
}

static void free_text(const char *text) {
    free((void *)(uintptr_t)text); /* NOLINT: attempts are read-only to all but their owner */
}

static void examination_finish(struct examination *exam) {
    while (exam->trials) {
        struct trial *trial = exam->trials;
        exam->trials = trial->earlier;
        free_text(trial->attempt.input);
        free_text(trial->attempt.output.start);
        free_text(trial->attempt.errors.start);
        free(trial);
    }
    free(exam->found.attempts);
}

void examine(const struct runner *runner, const struct suite *suite, struct mark *mark) {
    struct error error;
    struct examination exam = {
        .runner = runner,
        .suite = suite,
        .found.attempts = memory_array(suite->count, sizeof(struct attempt), &error),
    };
    const bool ran = exam.found.attempts && run_suite(&exam, &error);
    const struct phrase missing =
        ran && runner->find_missing_file && exam.found.counts[RESULT_CRASH] == suite->count
            ? runner->find_missing_file(runner->context, exam.found.smallest)
            : (struct phrase){0};
    if (missing.length > 0)
        mark_give_up(mark, suite, RESULT_CANNOT_START, missing.text);
    else if (ran && exam.found.counts[RESULT_CANNOT_START] == suite->count)
        mark_give_up(mark, suite, RESULT_CANNOT_START, exam.found.attempts[0].failure.text);
    else if (!ran || !conclude(&exam, mark, &error))
        mark_give_up(mark, suite, RESULT_NOT_GRADED, error.message.text);
    examination_finish(&exam);
}

/* One time-out stands for all, since each is slow to repeat. */
static bool fails_as_before(struct examination *exam, const struct mark *mark) {
    struct error error;
    bool has_timed_out = false;
    for (size_t i = 0; i < exam->suite->count; i++) {
        const enum result before = mark->results[i];
        const bool sets_pace = exam->suite->cases[i].scaled_down != NULL;
        if ((before == RESULT_RIGHT && !sets_pace) || (before == RESULT_TIME_OUT && has_timed_out))
            continue;
        has_timed_out |= before == RESULT_TIME_OUT;
        const struct attempt *attempt =
            run_case(exam, &exam->suite->cases[i], exam->runner->timeout, &error);
        if (!attempt)
            return true; /* an interruption leaves the mark as it is */
        if (attempt->result != before)
            return false;
    }
    return true;
}

void reexamine(const struct runner *runner, const struct suite *suite, struct mark *mark) {
    struct examination exam = {.runner = runner, .suite = suite};
    const bool stands = fails_as_before(&exam, mark);
    examination_finish(&exam);
    if (!stands)
        examine(runner, suite, mark);
}

bool passes_small_case(const struct runner *runner, const struct suite *suite) {
    struct examination exam = {.runner = runner, .suite = suite};
    const struct attempt *attempt = NULL;
    for (size_t i = 0; i < min_size(suite->count, SMALL_CASES); i++) {
        attempt = run_case(&exam, &suite->cases[i], runner->timeout, &(struct error){0});
        if (!attempt || attempt->result == RESULT_RIGHT || attempt->result == RESULT_TIME_OUT)
            break;
    }
    const bool passes = attempt && attempt->result == RESULT_RIGHT;
    examination_finish(&exam);
    return passes;
}
