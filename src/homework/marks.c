/* Marks the answer to a sheet, question by question. */
#include "towerviz/homework/homework.h"

#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/exercises/exercise.h"
#include "towerviz/lessons/lesson.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/referee/steps.h"

#include <stdlib.h>
#include <string.h>

/* What a word processor or Markdown may put round a heading. */
#define DECORATION BLANKS "\r#*_=-:."

enum {
    /* So many lines more than are due may be another question's answer. */
    STRAY_LINES = 3,
};

static struct span take_cell(struct span *row) {
    return row->length > 0 ? text_take_character(row) : *row;
}

/* The share that is right, of the cells that the troops or the student have changed. So a copy of
 * the map earns nothing. */
static unsigned share_of_cells(const char *start, const char *expected, const char *answer) {
    struct lines texts[] = {{span_of(start), 0}, {span_of(expected), 0}, {span_of(answer), 0}};
    size_t changed = 0;
    size_t right = 0;
    for (struct span rows[3]; lines_next(&texts[0], &rows[0]) && lines_next(&texts[1], &rows[1]);) {
        if (!lines_next(&texts[2], &rows[2]))
            rows[2] = span_of("");
        while (rows[0].length > 0) {
            const struct span before = take_cell(&rows[0]);
            const struct span wanted = take_cell(&rows[1]);
            const struct span typed = take_cell(&rows[2]);
            const bool counts = !span_equals(before, wanted) || !span_equals(before, typed);
            changed += counts;
            right += counts && span_equals(wanted, typed);
        }
    }
    return (unsigned)min_size(FULL_POINTS * right / max_size(changed, 1), FULL_POINTS - 1);
}

static void add_mistakes(struct sheet_mark *mark, const char *names) {
    struct span rest = span_of(names);
    for (struct span name; (name = span_take_word(&rest, ", ")).length > 0;)
        if (!span_contains(span_of(phrase_of(" %s,", mark->mistakes.text).text),
                           span_of(phrase_of(" %.*s,", SPAN_ARGUMENTS(name)).text)))
            phrase_add(&mark->mistakes, "%s%.*s", mark->mistakes.length > 0 ? ", " : "",
                       SPAN_ARGUMENTS(name));
}

static bool mark_grid(const struct problem *problem, struct span typed, struct sheet_mark *mark,
                      FILE *out, struct error *error) {
    const struct record *right = towers_record(problem);
    struct input input;
    char *answer =
        input_open_text(&input, typed, error) ? answer_read(&input, right->map, NULL, error) : NULL;
    char *start = answer ? answer_of(right, 0, error) : NULL;
    char *expected = start ? answer_of(right, TICK_NEVER, error) : NULL;
    const struct phrase fault =
        expected ? answer_shape_fault(answer, right->map) : (struct phrase){0};
    struct mistake_set made = {0};
    bool marked = expected && (fault.length == 0 ||
                               error_set(error, "no grid of %dx%d is in it: %s", right->map->width,
                                         right->map->height, fault.text));
    if (marked) {
        mark->points =
            strcmp(answer, expected) == 0 ? FULL_POINTS : share_of_cells(start, expected, answer);
        mark->is_blank = strcmp(answer, start) == 0 && mark->points == 0;
        fprintf(out, "points: %u/%d\n", mark->points, FULL_POINTS);
        marked = answer_report(out, answer, right, TICK_NEVER, &made, error);
        mark->mistakes = mistake_set_names(made);
    }
    input_close(&input);
    free(answer);
    free(start);
    free(expected);
    return marked;
}

static bool mark_steps(const struct trace *model, struct span typed, struct sheet_mark *mark,
                       FILE *out, struct error *error) {
    struct steps steps = {0};
    struct steps_ruling ruling = {0};
    const bool marked = steps_read(&steps, typed, model, error) &&
                        judge_steps(&ruling, &steps, false, model, error);
    if (marked) {
        *mark = (struct sheet_mark){
            steps_points(&ruling), .has_steps = true,
            .runs_on = steps.count >= trace_count_lines(model) + STRAY_LINES,
            .mistakes = phrase_of("%s", ruling.mistake ? ruling.mistake->faulty.name : "")};
        write_steps_ruling(out, &ruling);
    }
    steps_ruling_finish(&ruling);
    steps_finish(&steps);
    return marked;
}

/* Other words, such as "see my photo", are for the teacher to read. */
static bool says_nothing(struct span typed) {
    static const char *const words[] = {"",    "skip",      "skipped",  "blank",        "none",
                                        "n/a", "no answer", "not done", "not attempted"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_equals_ignoring_case(span_trim(typed, BLANKS "\r\n-?.()"), span_of(words[i])))
            return true;
    return false;
}

static bool mark_question(const struct sheet_question *question, struct span typed,
                          struct sheet_mark *mark, FILE *out, struct error *error) {
    *mark = (struct sheet_mark){.is_blank = says_nothing(typed)};
    if (mark->is_blank) {
        fprintf(out, "points: 0/%d\nThere is no answer.\n", FULL_POINTS);
        return true;
    }
    struct loading loading = {&(struct read_options){0}, .purpose = FOR_WRITING};
    struct problem *problem = problem_load_text(phrase_of("question%s", question->ending).text,
                                                span_of(question->text), &loading);
    if (!problem)
        return error_set(error, "the question cannot be read: %s", loading.error.message.text);
    const bool marked =
        problem->lesson == &towers_lesson ? mark_grid(problem, typed, mark, out, error)
        : problem_trace(problem)          ? mark_steps(&problem->trace, typed, mark, out, error)
                                          : error_set(error, "the question has no search");
    problem_free(problem);
    return marked;
}

/* What follows the word at the start of the line. Its start is null if the word is not there. */
static struct span after_word(struct span line, const char *word) {
    line = span_trim(line, DECORATION);
    const struct span start = {line.start, min_size(strlen(word), line.length)};
    return span_equals_ignoring_case(start, span_of(word)) ? span_after(line, start.length)
                                                           : (struct span){0};
}

/* Of a line such as `question 2` or `Q2.`; otherwise 0. After the whole word more may follow. */
static uint64_t heading_number(struct span line, const char *word) {
    const bool is_short = !after_word(line, word).start;
    struct span rest = after_word(line, is_short ? "q" : word);
    uint64_t number = 0;
    if (!rest.start || (is_short && rest.length > 0 && strchr(DECORATION, *rest.start)))
        return 0;
    rest = span_trim(rest, DECORATION ")");
    return span_to_number(is_short ? rest : span_take_word(&rest, DECORATION ",()"), &number)
               ? number
               : 0;
}

/* The first that the answer uses, since beside questions `Exercise 5` is a title. */
static const char *heading_word(struct span answer) {
    static const char *const words[] = {"question", "problem", "exercise", "task"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        struct lines lines = {answer, 0};
        for (struct span line; lines_next(&lines, &line);)
            if (heading_number(line, words[i]) > 0)
                return words[i];
    }
    return words[0];
}

struct phrase student_of_answer(struct span answer) {
    struct lines lines = {answer, 0};
    for (struct span line; lines_next(&lines, &line) && heading_number(line, "question") == 0;) {
        struct span name = after_word(line, "student");
        const struct span field = after_word(name.start ? name : line, "name");
        name = field.length > 0 && *field.start == ':' ? field : name;
        if (name.length > 0 && strchr(DECORATION, *name.start) &&
            text_letters_of_name(name).length > 0 && !after_word(name, "id").start &&
            !after_word(name, "number").start)
            return text_spell_out(span_trim(name, DECORATION));
    }
    return (struct phrase){0};
}

struct section {
    struct span text;
    size_t lines_before;
};

/* A question without a heading earns nothing, so its answer must not be hiding under a mistyped
 * one: a line of one long word and the question's number. */
static bool check_headings(const struct sheet *sheet, struct span answer,
                           const struct section *sections, struct error *error) {
    struct lines lines = {answer, 0};
    for (struct span line; lines_next(&lines, &line);) {
        const struct span text = span_trim(line, DECORATION ")");
        const struct span word = span_trim_end(span_trim_end(text, "0123456789"), DECORATION);
        uint64_t number = 0;
        if (span_to_number(span_trim(span_after(text, word.length), DECORATION), &number) &&
            number > 0 && number <= sheet->count && !sections[number - 1].text.start &&
            word.length > strlen("step") && text_letters_of_name(word).length == word.length)
            return error_at(error, lines.number, 0, "this may be meant as 'question %ju'",
                            (uintmax_t)number);
    }
    return true;
}

static bool refuse_lost_heading(size_t number, struct error *error) {
    return error_set(error, "it has no line 'question %zu', so it is not clear what answers what",
                     number);
}

/* A lone question needs no heading. */
static bool split_answer(const struct sheet *sheet, struct span answer, struct section *sections,
                         struct error *error) {
    struct lines lines = {answer, 0};
    struct section *section = NULL;
    const char *word = sheet->count > 1 ? heading_word(answer) : "question";
    size_t steps_above = 0;
    for (struct span line; lines_next(&lines, &line);) {
        const uint64_t number = heading_number(line, word);
        if (number > sheet->count || (number > 0 && sections[number - 1].text.start))
            return error_at(error, lines.number, 0,
                            number > sheet->count ? "there is no question %ju"
                                                  : "question %ju comes twice",
                            (uintmax_t)number);
        if (number > 0)
            *(section = &sections[number - 1]) =
                (struct section){{lines.rest.start, 0}, lines.number};
        else if (section)
            section->text.length = (size_t)(lines.rest.start - section->text.start);
        else
            steps_above += span_contains(line, span_of(":"));
    }
    if (!section && sheet->count == 1)
        sections[0].text = answer;
    if (!sections[0].text.start && (!section || steps_above >= STRAY_LINES))
        return refuse_lost_heading(1, error);
    return check_headings(sheet, answer, sections, error);
}

bool sheet_mark(const struct sheet *sheet, struct span answer, struct sheet_mark *mark, FILE *out,
                struct error *error) {
    struct section sections[MOST_QUESTIONS] = {0};
    struct written feedback = {0};
    unsigned earned = 0;
    unsigned most = 0;
    bool marked = split_answer(sheet, answer, sections, error) && written_open(&feedback, error);
    *mark = (struct sheet_mark){.is_blank = true};
    for (size_t i = 0; marked && i < sheet->count; i++) {
        struct sheet_mark own;
        if (sheet->count > 1)
            fprintf(feedback.file, "\nquestion %zu\n", i + 1);
        marked = mark_question(&sheet->questions[i],
                               sections[i].text.start ? sections[i].text : span_of(""), &own,
                               feedback.file, error);
        error->line += !marked && error->line > 0 ? sections[i].lines_before : 0;
        if (!marked && sheet->count > 1)
            error->message = phrase_of("question %zu: %s", i + 1, error->message.text);
        else if (own.runs_on && i + 1 < sheet->count && !sections[i + 1].text.start)
            marked = refuse_lost_heading(i + 2, error);
        earned += own.points * sheet->questions[i].points;
        most += sheet->questions[i].points;
        mark->has_steps |= own.has_steps;
        mark->is_blank &= own.is_blank;
        add_mistakes(mark, own.mistakes.text);
    }
    char *text = feedback.file ? written_close(&feedback, error) : NULL;
    if (marked && text) {
        mark->points =
            earned == FULL_POINTS * most
                ? FULL_POINTS
                : (unsigned)min_size((earned + most / 2) / max_size(most, 1), FULL_POINTS - 1);
        if (sheet->count > 1)
            fprintf(out, "points: %u/%d\n", mark->points, FULL_POINTS);
        fputs(text, out);
    }
    free(text);
    return marked && text;
}
