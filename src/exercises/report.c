#include "report.h"

#include "towerviz/base/text.h"
#include "towerviz/exercises/mistakes.h"

#include <string.h>

enum {
    LINES_SHOWN = 10,
    MOST_INPUT_LINES_SHOWN = 60,
    MOST_LINE_WIDTH = 200,
    SKILL_WIDTH = 16,
};

/* What can be wrong with a run whose answer is right. Each costs FLAW_POINTS, however often. */
static const enum mistake flaws[] = {MISTAKE_EXTRA_OUTPUT, MISTAKE_EXIT_STATUS};

/* The smallest case that has the flaw, or null. */
static const struct attempt *find_flaw(const struct suite *suite, const struct findings *found,
                                       enum mistake flaw) {
    for (const struct attempt *at = found->attempts; at < found->attempts + suite->count; at++)
        if (at->result == RESULT_RIGHT &&
            (flaw == MISTAKE_EXTRA_OUTPUT ? at->is_untidy : at->failure.length > 0))
            return at;
    return NULL;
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

/* The page leaves out the largest cases, so there a skill may have none. */
static void write_skills(FILE *out, const struct exercise *exercise, const struct mark *mark) {
    unsigned possible = 0;
    for (size_t i = 0; i < exercise->skill_count; i++)
        possible += mark->skills[i].total > 0 ? exercise->skills[i].points : 0;
    fprintf(out, "points: %u/%u\n", mark->points, possible);
    for (size_t i = 0; i < exercise->skill_count; i++) {
        const struct skill_mark *skill = &mark->skills[i];
        const char *name = exercise->skills[i].name;
        fprintf(out, "  %s%*s ", name, max_int(SKILL_WIDTH - text_width(span_of(name)), 0), "");
        if (skill->total == 0)
            fprintf(out, "(%u) not tried here\n", exercise->skills[i].points);
        else
            fprintf(out, "%2u/%-2u  %zu of %zu %s%s\n", skill->points, exercise->skills[i].points,
                    skill->passed, skill->total, exercise->noun, plural(skill->total));
    }
}

void report_points(FILE *out, const struct suite *suite, const struct findings *found,
                   struct mark *mark) {
    const struct exercise *exercise = suite->exercise;
    for (size_t i = 0; i < suite->count; i++)
        mark->results[i] = (uint8_t)found->attempts[i].result;
    count_points(mark, suite);
    for (size_t i = 0; i < COUNT_OF(flaws); i++)
        mark->deducted += find_flaw(suite, found, flaws[i]) ? FLAW_POINTS : 0;
    mark->deducted = (unsigned)min_size(mark->deducted, mark->points);
    mark->points -= mark->deducted;

    fprintf(out, "score: %zu/%zu %ss passed\n", mark->passed, mark->total, exercise->noun);
    for (enum result result = RESULT_WRONG_ANSWER; result < RESULT_COUNT; result++)
        if (found->counts[result] > 0)
            fprintf(out, "  %s on %zu\n", result_name(result), found->counts[result]);
    if (found->hurried > 0)
        fprintf(out, "  after %d time-outs, %zu more came at a shorter limit\n", PATIENT_TIME_OUTS,
                found->hurried);
    write_skills(out, exercise, mark);
    for (size_t i = 0; i < COUNT_OF(flaws); i++)
        if (find_flaw(suite, found, flaws[i]))
            fprintf(out, "  %-*s -%d\n", SKILL_WIDTH, mistakes[flaws[i]].name, FLAW_POINTS);
    if (mark->doubt.length > 0)
        fprintf(out, "not certain: %s\n", mark->doubt.text);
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
    if (attempt->result == RESULT_RIGHT)
        fprintf(out, "The answer is right%s%s.\n", attempt->failure.length > 0 ? ", but " : "",
                attempt->failure.text);
    else if (attempt->result != RESULT_WRONG_ANSWER)
        fprintf(out, "%s: %s\n", result_name(attempt->result), attempt->failure.text);
    else if (!exercise->judge(attempt, &(enum judgement){0}, out, error))
        return false;
    /* PHP prints its errors there. */
    if (attempt->result == RESULT_CRASH || attempt->is_untidy)
        write_end_of(out, "output", attempt->output);
    write_end_of(out, "error", attempt->errors);
    return true;
}

/* Adds their names to the mark's. Returns the first case that has one, or null. */
static const struct attempt *write_flaws(FILE *out, const struct suite *suite,
                                         const struct findings *found, struct mark *mark) {
    const struct attempt *first = NULL;
    struct phrase advice = {0};
    for (size_t i = 0; i < COUNT_OF(flaws); i++) {
        const struct attempt *flawed = find_flaw(suite, found, flaws[i]);
        const struct mistake_facts *facts = &mistakes[flaws[i]];
        if (!flawed)
            continue;
        first = first ? first : flawed;
        phrase_add(&mark->mistakes, "%s%s", mark->mistakes.length > 0 ? ", " : "", facts->name);
        phrase_add(&advice, "%s%s\n  %s\n", found->smallest ? "hint: " : "  ", facts->fault,
                   facts->cure);
    }
    if (first && !found->smallest)
        fprintf(out, "mistake: %s\n", mark->mistakes.text);
    fputs(advice.text, out);
    return first;
}

bool report_failures(FILE *out, const struct suite *suite, const struct findings *found,
                     struct mark *mark, struct error *error) {
    const struct exercise *exercise = suite->exercise;
    mark->result = found->smallest ? found->smallest->result : RESULT_RIGHT;
    if (mark->result == RESULT_WRONG_ANSWER && mark->mistakes.length == 0)
        mark->mistakes = phrase_of("unknown");
    const struct attempt *flawed = write_flaws(out, suite, found, mark);
    const struct attempt *shown = found->smallest ? found->smallest : flawed;
    if (!shown)
        return true;
    const size_t length = strlen(shown->input);
    const bool is_small = length < sizeof mark->small_case;
    if (is_small)
        memcpy(mark->small_case, shown->input, length);
    fprintf(out, "\nA %s%s that %s:\n\n", is_small ? "small " : "", exercise->noun,
            found->smallest ? "it fails on" : "shows it");
    if (!write_attempt(out, exercise, shown, error))
        return false;
    if (found->other_failure)
        fprintf(out, "\nAnother %s, on which it gives no answer:\n\n", exercise->noun);
    return !found->other_failure || write_attempt(out, exercise, found->other_failure, error);
}

void mark_give_up(struct mark *mark, const struct suite *suite, enum result result,
                  const char *reason) {
    struct phrase doubt = phrase_of("%s", reason);
    text_make_safe(doubt.text);
    *mark = (struct mark){.result = result, .doubt = doubt};
    memset(mark->results, (int)result, sizeof mark->results);
    count_points(mark, suite);
    snprintf(mark->report, sizeof mark->report, "%s: %s\n", result_name(result), doubt.text);
}

const char *mark_failing_case(const struct mark *mark, const struct suite *suite) {
    if (mark->small_case[0])
        return mark->small_case;
    for (size_t i = 0; mark->result < RESULT_CANNOT_START && i < suite->count; i++)
        if (mark->results[i] != RESULT_RIGHT)
            return suite->cases[i].input;
    return NULL;
}
