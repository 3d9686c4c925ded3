/* Runs one program on every case of a suite, counts its points, and writes its report. */
#include "examine.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENT_TIME_OUTS = 4, /* after these, time_limit gives less */
    TIME_FACTOR = 10,
    /* Shrinking is limited by counts and not by time, so that a regrade ends on the same case. */
    MOST_SHRINK_RUNS = 150,
    MOST_SHRINK_TIME_OUTS = 2,
    LINES_SHOWN = 10,
    MOST_INPUT_LINES_SHOWN = 60,
    MOST_LINE_WIDTH = 200,
    SKILL_WIDTH = 16,
};

/* An attempt with the texts that it points into. */
struct trial {
    struct attempt attempt;
    char *input;
    struct run run;
    struct trial *earlier;
};

struct examination {
    const struct program *program;
    const struct suite *suite;
    struct trial *trials;     /* the latest */
    struct attempt *attempts; /* by case */
    size_t counts[RESULT_COUNT];
    size_t hurried; /* time-outs that came before the whole limit */
    bool has_answered;
    double slowest_answer;
    const struct attempt *smallest;      /* that failed */
    const struct attempt *other_failure; /* the smallest that failed otherwise, without an answer */
};

/* Every case is run, since one that is not says nothing about a program. To bound the time, one
 * that keeps looping is held to its own pace, except where a case is meant to take longer. */
static double time_limit(const struct examination *exam, bool is_about_speed) {
    const double whole = exam->program->timeout;
    if (exam->counts[RESULT_TIME_OUT] < PATIENT_TIME_OUTS || (is_about_speed && exam->has_answered))
        return whole;
    return fmin(whole, fmax(whole / TIME_FACTOR, exam->slowest_answer * TIME_FACTOR));
}

/* Null on failure or interruption. A normal end is not judged yet. */
static struct attempt *run_once(struct examination *exam, const char *input, double timeout,
                                struct error *error) {
    static const enum result results[] = {[RUN_SUCCEEDED] = RESULT_WRONG_ANSWER,
                                          [RUN_CRASHED] = RESULT_CRASH,
                                          [RUN_TIMED_OUT] = RESULT_TIME_OUT,
                                          [RUN_PRINTED_TOO_MUCH] = RESULT_ENDLESS_OUTPUT,
                                          [RUN_NOT_STARTED] = RESULT_CANNOT_START};
    struct trial *trial = memory_array(1, sizeof *trial, error);
    if (!trial)
        return NULL;
    trial->earlier = exam->trials;
    exam->trials = trial;
    trial->input = strdup(input);
    struct program program = *exam->program;
    program.timeout = timeout;
    program.most_output = exercise_most_output(input);
    const struct run *run = &trial->run;
    program_run(&program, input, &trial->run);
    if (!trial->input || !run->output || signals_pending()) {
        error_set(error, signals_pending() ? INTERRUPTED : "there is not enough memory");
        return NULL;
    }
    trial->attempt = (struct attempt){.input = trial->input,
                                      .result = results[run->status],
                                      .output = {run->output, run->output_length},
                                      .errors = {run->errors, run->errors_length},
                                      .failure = run->failure,
                                      .exit_status = run->exit_status,
                                      .signal = run->signal,
                                      .seconds = run->seconds};
    return &trial->attempt;
}

static bool judge(const struct examination *exam, struct attempt *attempt, struct error *error) {
    bool is_right = false;
    if (attempt->result == RESULT_WRONG_ANSWER &&
        !exam->suite->exercise->judge(attempt->input, attempt->output, &is_right, NULL, error))
        return false;
    if (is_right)
        attempt->result = RESULT_RIGHT;
    return true;
}

static void note_attempt(struct examination *exam, const struct attempt *attempt) {
    const enum result result = attempt->result;
    exam->counts[result]++;
    if (result <= RESULT_WRONG_ANSWER) {
        exam->has_answered = true;
        exam->slowest_answer = fmax(exam->slowest_answer, attempt->seconds);
    }
    if (result != RESULT_RIGHT && !exam->smallest)
        exam->smallest = attempt;
    else if (result > RESULT_WRONG_ANSWER && !exam->other_failure &&
             result != exam->smallest->result)
        exam->other_failure = attempt;
}

static bool run_suite(struct examination *exam, struct error *error) {
    const struct suite *suite = exam->suite;
    for (size_t i = 0; i < suite->count; i++) {
        const double limit =
            time_limit(exam, suite->exercise->skills[suite->cases[i].skill].is_about_speed);
        struct attempt *attempt = run_once(exam, suite->cases[i].input, limit, error);
        if (!attempt || !judge(exam, attempt, error))
            return false;
        exam->hurried += attempt->result == RESULT_TIME_OUT && limit < exam->program->timeout;
        exam->attempts[i] = *attempt;
        note_attempt(exam, attempt);
    }
    return true;
}

static const struct attempt *experiment(void *context, const char *input, struct error *error) {
    struct examination *exam = context;
    struct attempt *attempt = run_once(exam, input, time_limit(exam, false), error);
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
    struct attempt *attempt = run_once(exam, input, exam->program->timeout, shrinking->error);
    shrinking->has_failed = !attempt || !judge(exam, attempt, shrinking->error);
    if (shrinking->has_failed)
        return SHRINK_STOP;
    shrinking->time_outs += attempt->result == RESULT_TIME_OUT;
    if (attempt->result != exam->smallest->result)
        return SHRINK_REFUSED;
    exam->smallest = attempt;
    return SHRINK_KEPT;
}

static bool shrink(struct examination *exam, struct error *error) {
    struct shrinking shrinking = {.exam = exam, .error = error};
    return exam->suite->exercise->shrink(exam->smallest->input,
                                         &(struct shrinker){offer, &shrinking}, error) &&
           !shrinking.has_failed;
}

static size_t count_lines(struct span text) {
    struct lines lines = {text, 0};
    for (struct span line; lines_next(&lines, &line);)
        continue;
    return lines.number;
}

/* `count` lines, after the first `skipped`. */
static void write_indented(FILE *out, struct span text, size_t skipped, size_t count) {
    struct lines lines = {text, 0};
    for (struct span line; lines.number < skipped + count && lines_next(&lines, &line);) {
        if (lines.number <= skipped)
            continue;
        line = span_trim(line, "\t\r");
        const struct span shown = text_fit(line, MOST_LINE_WIDTH);
        fputs("    ", out);
        text_print_safe(out, (struct span){shown.start, min_size(shown.length, PHRASE_SIZE)});
        fputs(shown.length < line.length ? "...\n" : "\n", out);
    }
}

static void write_end_of(FILE *out, const char *stream, struct span text) {
    const size_t count = count_lines(text);
    if (text.length == 0)
        return;
    fprintf(out, "\nThe end of its standard %s:\n", stream);
    write_indented(out, text, count - min_size(count, LINES_SHOWN), LINES_SHOWN);
}

static bool write_attempt(FILE *out, const struct exercise *exercise, const struct attempt *attempt,
                          struct error *error) {
    const size_t count = count_lines(span_of(attempt->input));
    const size_t shown = count > MOST_INPUT_LINES_SHOWN ? LINES_SHOWN : count;
    write_indented(out, span_of(attempt->input), 0, shown);
    if (shown < count)
        fprintf(out, "    and %zu more lines\n", count - shown);
    fputc('\n', out);
    if (attempt->result != RESULT_WRONG_ANSWER)
        fprintf(out, "%s: %s\n", result_name(attempt->result), attempt->failure.text);
    else if (!exercise->judge(attempt->input, attempt->output, &(bool){false}, out, error))
        return false;
    /* PHP prints its errors there. */
    if (attempt->result == RESULT_CRASH)
        write_end_of(out, "output", attempt->output);
    write_end_of(out, "error", attempt->errors);
    return true;
}

static void write_score(FILE *out, const struct examination *exam, const struct mark *mark) {
    const struct exercise *exercise = exam->suite->exercise;
    fprintf(out, "score: %zu/%zu %ss passed\n", mark->passed, mark->total, exercise->noun);
    for (enum result result = RESULT_WRONG_ANSWER; result < RESULT_COUNT; result++)
        if (exam->counts[result] > 0)
            fprintf(out, "  %s on %zu\n", result_name(result), exam->counts[result]);
    if (exam->hurried > 0)
        fprintf(out, "  after %d time-outs, %zu more came at a shorter limit\n", PATIENT_TIME_OUTS,
                exam->hurried);
    fprintf(out, "points: %u/%d\n", mark->points, FULL_POINTS);
    for (size_t i = 0; i < exercise->skill_count; i++) {
        const struct skill_mark *skill = &mark->skills[i];
        fprintf(out, "  %-*s %2u/%-2u  %zu of %zu %s%s\n", SKILL_WIDTH, exercise->skills[i].name,
                skill->points, exercise->skills[i].points, skill->passed, skill->total,
                exercise->noun, plural(skill->total));
    }
}

static bool write_failures(FILE *out, struct examination *exam, struct mark *mark,
                           struct error *error) {
    const struct exercise *exercise = exam->suite->exercise;
    const struct evidence evidence = {.attempts = exam->attempts,
                                      .count = exam->suite->count,
                                      .timeout = exam->program->timeout,
                                      .run = experiment,
                                      .context = exam};
    if (!exercise->diagnose(&evidence, &mark->mistakes, out, error) || !shrink(exam, error))
        return false;
    mark->result = exam->smallest->result;
    const size_t length = strlen(exam->smallest->input);
    const bool is_small = length < sizeof mark->small_case;
    if (is_small)
        memcpy(mark->small_case, exam->smallest->input, length);
    fprintf(out, "\nA %s%s that it fails on:\n\n", is_small ? "small " : "", exercise->noun);
    if (!write_attempt(out, exercise, exam->smallest, error))
        return false;
    if (exam->other_failure)
        fprintf(out, "\nAnother %s, on which it gives no answer:\n\n", exercise->noun);
    return !exam->other_failure || write_attempt(out, exercise, exam->other_failure, error);
}

/* A skill's points are rounded down, so that only a program that passes all gets them all. */
static void count_points(struct mark *mark, const struct suite *suite) {
    mark->total = suite->count;
    for (size_t i = 0; i < suite->count; i++) {
        struct skill_mark *skill = &mark->skills[suite->cases[i].skill];
        skill->total++;
        skill->passed += mark->results[i] == RESULT_RIGHT;
    }
    for (size_t i = 0; i < suite->exercise->skill_count; i++) {
        struct skill_mark *skill = &mark->skills[i];
        skill->points = (unsigned)(suite->exercise->skills[i].points * skill->passed /
                                   max_size(skill->total, 1));
        mark->points += skill->points;
        mark->passed += skill->passed;
    }
}

static bool conclude(struct examination *exam, struct mark *mark, struct error *error) {
    *mark = (struct mark){.result = RESULT_RIGHT};
    for (size_t i = 0; i < exam->suite->count; i++)
        mark->results[i] = (uint8_t)exam->attempts[i].result;
    count_points(mark, exam->suite);
    FILE *out = fmemopen(mark->report, sizeof mark->report - 1, "w");
    if (!out)
        return error_no_memory(error);
    write_score(out, exam, mark);
    const bool written = !exam->smallest || write_failures(out, exam, mark, error);
    fclose(out);
    return written;
}

void mark_give_up(struct mark *mark, const struct suite *suite, enum result result,
                  const char *reason) {
    struct phrase line = phrase_of("%s: %s", result_name(result), reason);
    text_make_safe(line.text);
    *mark = (struct mark){.result = result};
    memset(mark->results, (int)result, sizeof mark->results);
    count_points(mark, suite);
    snprintf(mark->report, sizeof mark->report, "%s\n", line.text);
}

const char *mark_failing_case(const struct mark *mark, const struct suite *suite) {
    if (mark->small_case[0])
        return mark->small_case;
    for (size_t i = 0; mark->result < RESULT_CANNOT_START && i < suite->count; i++)
        if (mark->results[i] != RESULT_RIGHT)
            return suite->cases[i].input;
    return NULL;
}

static void examination_finish(struct examination *exam) {
    while (exam->trials) {
        struct trial *trial = exam->trials;
        exam->trials = trial->earlier;
        program_run_finish(&trial->run);
        free(trial->input);
        free(trial);
    }
    free(exam->attempts);
}

void examine(const struct program *program, const struct suite *suite, struct mark *mark) {
    struct error error;
    struct examination exam = {
        .program = program,
        .suite = suite,
        .attempts = memory_array(suite->count, sizeof *exam.attempts, &error),
    };
    const bool ran = exam.attempts && run_suite(&exam, &error);
    if (ran && exam.smallest && exam.counts[RESULT_CANNOT_START] == suite->count)
        mark_give_up(mark, suite, RESULT_CANNOT_START, exam.smallest->failure.text);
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
        if (before == RESULT_RIGHT || (before == RESULT_TIME_OUT && has_timed_out))
            continue;
        has_timed_out |= before == RESULT_TIME_OUT;
        struct attempt *attempt =
            run_once(exam, exam->suite->cases[i].input, exam->program->timeout, &error);
        if (!attempt || !judge(exam, attempt, &error))
            return true; /* an interruption leaves the mark as it is */
        if (attempt->result != before)
            return false;
    }
    return true;
}

void reexamine(const struct program *program, const struct suite *suite, struct mark *mark) {
    struct examination exam = {.program = program, .suite = suite};
    const bool stands = fails_as_before(&exam, mark);
    examination_finish(&exam);
    if (!stands)
        examine(program, suite, mark);
}
