/* The files of a marked class: marks.csv, a student's feedback, and the summary. */
#include "class.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/exercises/search_mistakes.h"
#include "towerviz/grade/marking.h"

#include <stdlib.h>
#include <string.h>

/* Without it, Excel reads a CSV in the Windows code page. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define PLAIN_IN_SHELL "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_./-"

static bool has_handed_in(const struct handin *handin) {
    return handin->standing >= STANDING_HANDED_IN;
}

bool markbook_open(struct markbook *book, const char *folder, const struct suite *suite,
                   struct handins *handins, struct error *error) {
    *book = (struct markbook){.folder = folder, .suite = suite, .handins = handins};
    book->submissions = memory_array(handins->roster.count, sizeof *book->submissions, error);
    if (!book->submissions)
        return false;
    for (size_t i = 0; i < handins->roster.count; i++) {
        if (!has_handed_in(&handins->items[i]))
            continue;
        struct submission *submission = &book->submissions[book->count++];
        submission->context = &handins->items[i];
        mark_give_up(&submission->mark, suite, RESULT_NOT_GRADED, "the grading was interrupted");
    }
    const struct phrase feedback = phrase_of("%s/feedback", folder);
    return path_make_folders(feedback.text, error) || error_name_file(error, feedback.text);
}

void markbook_finish(struct markbook *book) {
    free(book->submissions);
    *book = (struct markbook){0};
}

const struct person *markbook_person(const struct markbook *book, const struct handin *handin) {
    return &book->handins->roster.people[handin - book->handins->items];
}

static struct phrase feedback_path(const struct markbook *book, const struct handin *handin) {
    return phrase_of("%s/feedback/%s.txt", book->folder, markbook_person(book, handin)->file_name);
}

/* One file that cannot be written does not stop the others. The first failure is kept. */
static void note_failure(struct markbook *book, const struct error *error, const char *path) {
    if (!book->failed) {
        book->error = *error;
        error_name_file(&book->error, path);
    }
    book->failed = true;
}

static void write_file(struct markbook *book, const char *path,
                       void (*write)(FILE *out, struct markbook *book, const void *subject),
                       const void *subject) {
    struct output output;
    struct error error;
    const bool opened = output_open(&output, path, &error);
    if (opened)
        write(output.file, book, subject);
    if (!opened || !output_commit(&output, &error))
        note_failure(book, &error, path);
}

static void write_cell(FILE *out, const char *text) {
    if (*text)
        class_write_field(out, text);
}

/* The points stay empty where a teacher must look first, so that no import takes them for 0. */
static void write_marks(FILE *out, struct markbook *book, const void *unused) {
    (void)unused;
    const struct submission *next = book->submissions;
    fputs(BYTE_ORDER_MARK "student,id,points,result,mistake,late\n", out);
    for (size_t i = 0; i < book->handins->roster.count; i++) {
        const struct handin *handin = &book->handins->items[i];
        const struct mark *mark = has_handed_in(handin) ? &(next++)->mark : NULL;
        write_cell(out, markbook_person(book, handin)->name);
        fputc(',', out);
        write_cell(out, markbook_person(book, handin)->id);
        if (!mark)
            fputs(handin->standing == STANDING_MISSING ? ",0,missing," : ",,unmatched,", out);
        else if (mark->result == RESULT_NOT_GRADED)
            fprintf(out, ",,%s,", result_name(mark->result));
        else
            fprintf(out, ",%u,%s,", mark->points, result_name(mark->result));
        write_cell(out, mark ? mark_cause(mark) : "");
        fputs(handin->is_late ? ",yes\n" : ",\n", out);
    }
}

static void write_feedback(FILE *out, struct markbook *book, const void *subject) {
    const struct submission *submission = subject;
    const struct handin *handin = submission->context;
    fprintf(out, "%s%s\n", markbook_person(book, handin)->name, handin->is_late ? " (late)" : "");
    if (submission->file)
        fprintf(out, "file: %s\n", submission->file);
    fprintf(out, "%s\n%s", handin->notes.text, submission->mark.report);
}

static void write_absence(FILE *out, struct markbook *book, const void *subject) {
    const struct handin *handin = subject;
    fprintf(out, "%s\n\n%s\n", markbook_person(book, handin)->name,
            handin->standing == STANDING_MISSING
                ? "missing: nothing was handed in"
                : "unmatched: no submission is known to be this student's");
}

static void write_text(FILE *out, struct markbook *book, const void *text) {
    (void)book;
    fputs(text, out);
}

void markbook_enter(struct markbook *book, const struct submission *submission) {
    write_file(book, feedback_path(book, submission->context).text, write_feedback, submission);
    if (submission->mark.result != RESULT_NOT_GRADED)
        write_file(book, phrase_of("%s/marks.csv", book->folder).text, write_marks, NULL);
}

/* As a word that a shell takes for nothing else. */
static void write_path(FILE *out, const char *path) {
    const bool is_plain = path[strspn(path, PLAIN_IN_SHELL)] == '\0';
    struct phrase safe = phrase_of("%s%s", path[0] == '-' ? "./" : "", path);
    text_make_safe(safe.text);
    fputs(is_plain ? "" : "'", out);
    for (const char *at = safe.text; *at; at++)
        fprintf(out, *at == '\'' ? "'\\'%c" : "%c", *at);
    fputs(is_plain ? "" : "'", out);
}

/* A small case on which the player can show the mistake. Null for one that is no search. */
static const char *case_for(const struct markbook *book, const char *name,
                            const struct mark *mark) {
    enum mistake mistake = 0;
    struct error ignored;
    if (book->suite->exercise == &towers_exercise)
        return mistake_search_from_name(span_of(name), &mistake, &ignored) ? mistakes[mistake].trap
                                                                           : NULL;
    return search_mistake_named(span_of(name), &ignored) ? mark_failing_case(mark, book->suite)
                                                         : NULL;
}

static void write_how_to_show(FILE *out, const char *name, void *context) {
    struct markbook *book = context;
    const struct submission *example = book->submissions;
    while (!mark_has_mistake(&example->mark, name))
        example++;
    const char *input = case_for(book, name, &example->mark);
    if (!input) {
        fputs("cat ", out);
        write_path(out, feedback_path(book, example->context).text);
        return;
    }
    const struct exercise *exercise = book->suite->exercise;
    const struct phrase folder = phrase_of("%s/maps", book->folder);
    const struct phrase path = phrase_of("%s/%s.%s", folder.text, name,
                                         exercise == &towers_exercise ? "txt" : exercise->name);
    struct error error;
    if (!path_make_folders(folder.text, &error))
        note_failure(book, &error, folder.text);
    write_file(book, path.text, write_text, input);
    fprintf(out, "towerviz --mistake %s ", name);
    write_path(out, path.text);
}

static void write_lines(FILE *out, const char **heading, const char *name, struct span text) {
    struct lines lines = {text, 0};
    for (struct span line; lines_next_filled(&lines, " ", &line); *heading = "") {
        fprintf(out, "%s  %s%s", *heading, name, *name ? ": " : "");
        text_print_safe(out, line);
        fputc('\n', out);
    }
}

static void write_standing(FILE *out, const struct markbook *book, enum standing standing,
                           const char *heading) {
    for (size_t i = 0; i < book->handins->roster.count; i++) {
        const struct handin *handin = &book->handins->items[i];
        if (handin->standing == standing)
            write_lines(out, &heading, "",
                        span_of(standing == STANDING_UNMATCHED
                                    ? handin->stray.text
                                    : markbook_person(book, handin)->name));
    }
}

static void write_troubles(FILE *out, const struct markbook *book) {
    const char *heading = "\nNot run:\n";
    for (const struct submission *at = book->submissions; at < book->submissions + book->count;
         at++) {
        const char *reason = strchr(at->mark.report, ':');
        if ((at->mark.result == RESULT_CANNOT_START || at->mark.result == RESULT_NOT_GRADED) &&
            reason)
            write_lines(out, &heading, markbook_person(book, at->context)->name,
                        span_trim((struct span){reason, strcspn(reason, "\n")}, ": "));
    }
    heading = "\nFiles that were left out:\n";
    for (size_t i = 0; i < book->handins->roster.count; i++)
        write_lines(out, &heading, book->handins->roster.people[i].name,
                    span_of(book->handins->items[i].notes.text));
    if (book->handins->left_out.text)
        write_lines(out, &heading, "", span_of(book->handins->left_out.text));
}

static void write_summary(FILE *out, struct markbook *book) {
    size_t late = 0;
    for (size_t i = 0; i < book->handins->roster.count; i++)
        late += book->handins->items[i].is_late;
    fprintf(out, "Of %zu submission%s", book->count, plural(book->count));
    fprintf(out, late > 0 ? " (%zu late):\n" : ":\n", late);
    class_write_counts(out, book->suite->exercise, book->submissions, book->count,
                       &(struct count_remark){write_how_to_show, book});
    write_standing(out, book, STANDING_MISSING, "\nHanded in nothing:\n");
    write_standing(out, book, STANDING_UNMATCHED,
                   "\nNot matched to the roster, and marked under the file's name:\n");
    write_standing(out, book, STANDING_UNSURE, "\nMay have sent one of those:\n");
    write_troubles(out, book);
}

bool markbook_sum_up(struct markbook *book, FILE *out, struct error *error) {
    for (size_t i = 0; i < book->handins->roster.count; i++) {
        const struct handin *handin = &book->handins->items[i];
        if (!has_handed_in(handin))
            write_file(book, feedback_path(book, handin).text, write_absence, handin);
    }
    write_file(book, phrase_of("%s/marks.csv", book->folder).text, write_marks, NULL);
    char *summary = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&summary, &size);
    if (text)
        write_summary(text, book);
    if (!text || fclose(text) != 0)
        return error_no_memory(error);
    write_file(book, phrase_of("%s/summary.txt", book->folder).text, write_text, summary);
    fputs(summary, out);
    free(summary);
    *error = book->error;
    return !book->failed;
}
