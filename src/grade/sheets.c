/* Marks answers that were typed in, each against the student's own sheet. */
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/grade/marking.h"
#include "towerviz/process/process.h"

#include <stdlib.h>
#include <string.h>

bool sheets_roster(struct roster *roster, const char *folder, struct error *error) {
    struct listing listing;
    bool read = listing_read(&listing, folder, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        const struct folder_entry *entry = &listing.entries[i];
        const struct span stem = {
            entry->name, entry->is_folder ? strlen(entry->name)
                                          : (size_t)(upload_ending(entry->name) - entry->name)};
        struct sheet sheet = {0};
        const bool is_sheet = entry->is_folder
                                  ? sheet_load(&sheet, folder, entry->name, &(struct error){0})
                                  : is_question_file(entry->name);
        sheet_finish(&sheet);
        if (!is_sheet)
            continue;
        read = roster_add(roster, stem, span_of(""), error);
        if (read)
            snprintf(roster->people[roster->count - 1].file_name, PERSON_FILE_NAME_SIZE, "%.*s",
                     SPAN_ARGUMENTS(stem));
    }
    listing_finish(&listing);
    return read &&
           (roster->count > 0 ||
            error_set(error, "there is no sheet in it; 'towerviz gen --roster' makes them"));
}

static bool is_same_name(struct span a, struct span b) {
    return strcmp(text_letters_of_name(a).text, text_letters_of_name(b).text) == 0;
}

/* Whether each word of the first, which has at least two, is one of the second. */
static bool is_part_of_name(struct span part, struct span name) {
    size_t count = 0;
    for (struct span word; (word = span_take_word(&part, " ,-")).length > 0; count++) {
        struct span rest = name;
        struct span other;
        while ((other = span_take_word(&rest, " ,-")).length > 0 && !is_same_name(word, other))
            continue;
        if (other.length == 0)
            return false;
    }
    return count >= 2;
}

/* The page makes the questions from the name as it is typed. That may have a middle name more or
 * less than the roster, but must not be anyone else's. */
static bool choose_name(const struct markbook *book, const struct handin *handin,
                        struct phrase typed, struct phrase *name, struct error *error) {
    const struct person *sender = markbook_person(book, handin);
    const struct roster *roster = &book->handins->roster;
    const bool is_known = handin->standing != STANDING_UNMATCHED && book->has_roster;
    *name = typed.length > 0 ? typed : phrase_of("%s", sender->name);
    if (handin->is_of_group ||
        (handin->standing == STANDING_UNMATCHED && (typed.length == 0 || !book->homework)))
        return error_set(error, "it is not known whose sheet this answers");
    if (!is_known || is_same_name(span_of(name->text), span_of(sender->name)))
        return true;
    for (const struct person *other = roster->people; other < roster->people + roster->count;
         other++)
        if (is_same_name(span_of(typed.text), span_of(other->name)) &&
            book->handins->items[other - roster->people].standing != STANDING_UNMATCHED)
            return error_set(error, "it has the name of another student, %s", other->name);
    return !book->homework || is_part_of_name(span_of(typed.text), span_of(sender->name)) ||
           is_part_of_name(span_of(sender->name), span_of(typed.text)) ||
           error_set(
               error,
               "it has the name '%s'; if that is the student's, mark it again without --roster",
               typed.text);
}

static bool mark_as(struct markbook *book, const struct handin *handin, const char *name,
                    struct span answer, struct mark *mark, bool *is_blank, struct error *error) {
    struct sheet sheet = {0};
    struct sheet_mark result = {0};
    FILE *out = fmemopen(mark->report, sizeof mark->report - 1, "w");
    if (out && mark->doubt.length > 0)
        fprintf(out, "%s\n", mark->doubt.text);
    const bool marked =
        (out || error_no_memory(error)) &&
        (book->homework
             ? sheet_make(&sheet, book->homework, name, error)
             : sheet_load(&sheet, book->sheets, markbook_person(book, handin)->file_name, error)) &&
        sheet_mark(&sheet, answer, &result, out, error);
    if (out)
        fclose(out);
    mark->points = result.points;
    mark->result = result.points == FULL_POINTS ? RESULT_RIGHT : RESULT_WRONG_ANSWER;
    mark->mistakes = mark->result == RESULT_RIGHT || result.mistakes.length > 0
                         ? result.mistakes
                         : phrase_of(result.has_steps ? "slips-or-gaps" : "unknown");
    *is_blank = result.is_blank;
    book->has_steps |= result.has_steps;
    sheet_finish(&sheet);
    return marked;
}

/* Where the typed name is not quite the roster's, she may have had the page's questions for the
 * one, or the paper's for the other. The better mark tells which. */
static bool mark_file(struct markbook *book, const struct handin *handin, const struct upload *file,
                      struct mark *mark, bool *is_blank, struct error *error) {
    struct input typed;
    struct phrase name = {0};
    const char *listed = markbook_person(book, handin)->name;
    const bool is_named =
        input_open_text(&typed, upload_text(file), error) &&
        choose_name(book, handin, student_of_answer(input_text(&typed)), &name, error);
    const bool has_two = book->homework && book->has_roster &&
                         handin->standing != STANDING_UNMATCHED &&
                         !is_same_name(span_of(name.text), span_of(listed));
    size_t count = 0;
    *mark = (struct mark){0};
    for (size_t i = 0; is_named && i <= has_two; i++) {
        struct mark other = {.file = phrase_of("%s", file->path)};
        bool is_empty = false;
        const char *tried = i == 0 ? name.text : listed;
        if (has_two)
            other.doubt = phrase_of("It has the name '%s', and fits best the questions of '%s'.",
                                    name.text, tried);
        if (mark_as(book, handin, tried, input_text(&typed), &other, &is_empty, error) &&
            (count++ == 0 || other.points > mark->points)) {
            *mark = other;
            *is_blank = is_empty;
        }
    }
    input_close(&typed);
    /* Full marks show whose questions they were, even if the answer makes no sense on the others.
     */
    return count > has_two || mark->points == FULL_POINTS || error_name_file(error, file->path);
}

/* By the one file that answers something. A copy of the sheet may lie beside it. */
static bool mark_files(struct markbook *book, const struct handin *handin, struct mark *mark,
                       struct error *error) {
    const struct uploads *files = &handin->files;
    bool has_mark = false;
    bool was_blank = false;
    bool has_unread = false;
    if (handin->fault.length > 0)
        return error_set(error, "%s", handin->fault.text);
    error_set(error, "no file could be read");
    for (const struct upload *file = files->files; file < files->files + files->count; file++) {
        struct mark other;
        bool is_blank = false;
        if (file->fault != UPLOAD_SOUND ||
            !mark_file(book, handin, file, &other, &is_blank, error)) {
            has_unread = true;
            continue;
        }
        if (has_mark && !was_blank && !is_blank && strcmp(mark->report, other.report) != 0)
            return error_set(error, "%s and %s have different answers", mark->file.text,
                             file->path);
        if (!has_mark || was_blank) {
            *mark = other;
            was_blank = is_blank;
        }
        has_mark = true;
    }
    /* Beside a blank sheet, a file that could not be read may be the answer. */
    return has_mark && !(was_blank && has_unread);
}

bool mark_sheets(struct markbook *book, struct progress *progress, struct error *error) {
    if (!markbook_begin(book, error))
        return false;
    for (size_t i = 0; i < book->count; i++) {
        struct submission *submission = &book->submissions[i];
        struct error fault;
        if (!signals_pending() && !mark_files(book, submission->context, &submission->mark, &fault))
            mark_give_up(&submission->mark, book->suite, RESULT_NOT_GRADED, fault.message.text);
        markbook_enter(book, submission);
        if (!signals_pending())
            progress_report(progress, "graded", i + 1, book->count, &fault);
    }
    return true;
}
