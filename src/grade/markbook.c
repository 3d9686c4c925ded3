/* The files of a marked class: marks.csv, gradebook.csv, each student's feedback, and the summary.
 */
#include "class.h"
#include "runner.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/grade/marking.h"

#include <stdlib.h>
#include <string.h>

#define PLAIN_IN_SHELL "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_./-"

static bool has_files(const struct handin *handin) {
    return handin->standing >= STANDING_HANDED_IN && !handin->same_as;
}

bool markbook_open(struct markbook *book, struct error *error) {
    struct handins *handins = book->handins;
    book->submissions = memory_array(handins->roster.count, sizeof *book->submissions, error);
    if (!book->submissions)
        return false;
    for (size_t i = 0; i < handins->roster.count; i++) {
        if (!has_files(&handins->items[i]))
            continue;
        struct submission *submission = &book->submissions[book->count++];
        submission->context = &handins->items[i];
        mark_give_up(&submission->mark, book->suite, RESULT_NOT_GRADED, INTERRUPTED);
    }
    return true;
}

bool markbook_begin(struct markbook *book, struct error *error) {
    static const char *const names[] = {"marks.csv", "gradebook.csv", "summary.txt", "feedback"};
    struct phrase aside = {0};
    for (size_t number = 1; aside.length == 0 || file_stamp(aside.text).exists; number++)
        aside = phrase_of("%s/earlier-%zu", book->folder, number);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct phrase path = phrase_of("%s/%s", book->folder, names[i]);
        if (!file_stamp(path.text).exists)
            continue;
        if (!path_make_folders(aside.text, error) ||
            (rename(path.text, phrase_of("%s/%s", aside.text, names[i]).text) != 0 &&
             !error_from_errno(error, "cannot move it aside")))
            return error_name_file(error, path.text);
        book->earlier = aside;
    }
    const struct phrase feedback = phrase_of("%s/feedback", book->folder);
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

static int compare_with_submission(const void *handin, const void *submission) {
    const struct handin *other = ((const struct submission *)submission)->context;
    return ((const struct handin *)handin > other) - ((const struct handin *)handin < other);
}

/* The student's own, or their group's. Null if they have none. */
static const struct mark *mark_of(const struct markbook *book, const struct handin *handin) {
    const struct submission *found =
        bsearch(handin->same_as ? handin->same_as : handin, book->submissions, book->count,
                sizeof *found, compare_with_submission);
    return found ? &found->mark : NULL;
}

/* The points stay empty where a teacher must look first, so that no import takes them for 0. */
static struct entry entry_of(const struct markbook *book, const struct handin *handin) {
    const struct mark *mark = mark_of(book, handin);
    const bool is_missing = handin->standing == STANDING_MISSING;
    return (struct entry){.is_certain = mark ? mark->result != RESULT_NOT_GRADED : is_missing,
                          .is_missing = is_missing,
                          .points = mark ? mark->points : 0};
}

static void write_marks(FILE *out, struct markbook *book, const void *unused) {
    (void)unused;
    fputs(BYTE_ORDER_MARK "student,id,points,result,mistake,late\n", out);
    for (size_t i = 0; i < book->handins->roster.count; i++) {
        const struct handin *handin = &book->handins->items[i];
        const struct mark *mark = mark_of(book, handin);
        const struct entry entry = entry_of(book, handin);
        const char *absence = entry.is_missing ? "missing" : "unmatched";
        write_cell(out, markbook_person(book, handin)->name);
        fputc(',', out);
        write_cell(out, markbook_person(book, handin)->id);
        fprintf(out, ",%s,%s,", entry.is_certain ? phrase_of("%u", entry.points).text : "",
                mark ? result_name(mark->result) : absence);
        write_cell(out, mark ? mark->mistakes.text : "");
        fputs(handin->is_late ? ",yes\n" : ",\n", out);
    }
}

static void write_gradebook(FILE *out, struct markbook *book, const void *unused) {
    (void)unused;
    struct entry entries[ROSTER_MOST_STUDENTS];
    for (size_t i = 0; i < min_size(book->handins->roster.count, COUNT_OF(entries)); i++)
        entries[i] = entry_of(book, &book->handins->items[i]);
    gradebook_write(out, book->gradebook, entries);
}

static void write_feedback(FILE *out, struct markbook *book, const void *subject) {
    const struct handin *handin = subject;
    const struct handin *sender = handin->same_as ? handin->same_as : handin;
    const struct person *person = markbook_person(book, handin);
    const struct mark *mark = mark_of(book, handin);
    fprintf(out, "%s%s\n", person->name, handin->is_late ? " (late)" : "");
    if (sender->is_of_group)
        fprintf(out, "group: %s\n", text_spell_out(span_of(person->group)).text);
    if (mark && mark->file.length > 0)
        fprintf(out, "file: %s\n", mark->file.text);
    const char *absence = handin->standing == STANDING_MISSING
                              ? "missing: nothing was handed in\n"
                              : "unmatched: no submission is known to be this student's\n";
    fprintf(out, "%s\n%s", sender->notes.text, mark ? mark->report : absence);
}

static void write_text(FILE *out, struct markbook *book, const void *text) {
    (void)book;
    fputs(text, out);
}

void markbook_enter(struct markbook *book, const struct submission *submission) {
    const struct handins *handins = book->handins;
    for (const struct handin *at = handins->items; at < handins->items + handins->roster.count;
         at++)
        if (at == submission->context || at->same_as == submission->context)
            write_file(book, feedback_path(book, at).text, write_feedback, at);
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

static void write_how_to_show(FILE *out, const char *name, void *context) {
    struct markbook *book = context;
    const struct submission *example = book->submissions;
    while (!mark_has_mistake(&example->mark, name))
        example++;
    const struct exercise *exercise = book->suite->exercise;
    const struct classic_mistake *classic =
        book->has_steps ? mistake_named(span_of(name), &(struct error){0}).mistake : NULL;
    const char *input =
        classic ? classic->example
        : exercise->case_to_show
            ? exercise->case_to_show(name, mark_failing_case(&example->mark, book->suite))
            : NULL;
    if (!input) {
        fputs("cat ", out);
        write_path(out, feedback_path(book, example->context).text);
        return;
    }
    const struct phrase folder = phrase_of("%s/maps", book->folder);
    const struct phrase path =
        phrase_of("%s/%s.%s", folder.text, name, classic ? "graph" : exercise->ending);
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

static void write_standing(FILE *out, const struct markbook *book, enum handin_status standing,
                           const char *heading) {
    for (size_t i = 0; i < book->handins->roster.count; i++) {
        const struct handin *handin = &book->handins->items[i];
        const char *name = markbook_person(book, handin)->name;
        if (handin->standing == standing)
            write_lines(out, &heading, standing == STANDING_UNSURE ? name : "",
                        span_of(standing == STANDING_MISSING ? name : handin->stray.text));
    }
}

static void write_troubles(FILE *out, const struct markbook *book) {
    const char *heading = "\nLeft empty, for you to look at:\n";
    for (size_t i = 0; i < book->handins->roster.count; i++) {
        const struct mark *mark = mark_of(book, &book->handins->items[i]);
        if (mark && mark->result == RESULT_NOT_GRADED)
            write_lines(out, &heading, book->handins->roster.people[i].name,
                        span_of(mark->doubt.text));
    }
    heading = "\nMarked under two names, of which the better counts:\n";
    for (size_t i = 0; book->homework && i < book->handins->roster.count; i++) {
        const struct mark *mark = mark_of(book, &book->handins->items[i]);
        if (mark && mark->result != RESULT_NOT_GRADED)
            write_lines(out, &heading, book->handins->roster.people[i].name,
                        span_of(mark->doubt.text));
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
    class_write_counts(out, book->submissions, book->count,
                       &(struct count_remark){write_how_to_show, book});
    write_standing(out, book, STANDING_MISSING, "\nHanded in nothing:\n");
    write_standing(out, book, STANDING_UNMATCHED,
                   "\nNot matched to the roster, and marked under the file's name:\n");
    write_standing(out, book, STANDING_UNSURE,
                   "\nLeft empty, since they may have handed something in:\n");
    write_troubles(out, book);
    write_lines(out, &(const char *){"\nThere is no gradebook.csv:\n"}, "",
                span_of(book->gradebook->lack.text));
    write_lines(out, &(const char *){"\nWhat an earlier marking left here is now in:\n"}, "",
                span_of(book->earlier.text));
}

bool markbook_sum_up(struct markbook *book, FILE *out, struct error *error) {
    for (size_t i = 0; i < book->handins->roster.count; i++) {
        const struct handin *handin = &book->handins->items[i];
        if (!mark_of(book, handin))
            write_file(book, feedback_path(book, handin).text, write_feedback, handin);
    }
    if (book->gradebook->platform != PLATFORM_NONE)
        write_file(book, phrase_of("%s/gradebook.csv", book->folder).text, write_gradebook, NULL);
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
