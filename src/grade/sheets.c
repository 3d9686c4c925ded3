/* Marks answers that were typed in, each against the student's own sheet. */
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/grade/marking.h"
#include "towerviz/grid/read.h"
#include "towerviz/towers/search.h"

#include <stdlib.h>
#include <string.h>

#define MISTAKE_LINE "\nmistake: "

static bool is_sheet(const struct folder_entry *entry) {
    return !entry->is_folder && strcmp(path_ending(entry->name), SHEET_ENDING) == 0;
}

bool sheets_roster(struct roster *roster, const char *folder, struct error *error) {
    struct listing listing;
    bool read = listing_read(&listing, folder, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        const struct span stem = {name, (size_t)(upload_ending(name) - name)};
        if (!is_sheet(&listing.entries[i]))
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

/* The only file, or else the only one that ends in .txt. Null if that leaves none or several. */
static const struct upload *find_answer(const struct uploads *files) {
    const struct upload *last[2] = {NULL, NULL};
    size_t counts[2] = {0, 0};
    for (size_t i = 0; i < files->count; i++) {
        const struct upload *file = &files->files[i];
        const bool is_text =
            span_equals_ignoring_case(span_of(path_ending(file->path)), span_of(".txt"));
        if (file->fault == UPLOAD_SOUND) {
            counts[is_text]++;
            last[is_text] = file;
        }
    }
    const bool has_text = counts[true] > 0;
    return counts[has_text] == 1 ? last[has_text] : NULL;
}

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

static bool count_points(const char *sheet, struct input *typed, unsigned *points,
                         struct error *error) {
    struct map *map = read_map_text(sheet, error);
    struct record *right = map ? search_map(map, NULL, error) : NULL;
    char *start = right ? answer_of(right, 0, error) : NULL;
    char *expected = start ? answer_of(right, TICK_NEVER, error) : NULL;
    char *answer = expected ? answer_read(typed, map, error) : NULL;
    const bool counted = answer != NULL;
    if (counted)
        *points = share_of_cells(start, expected, answer);
    free(answer);
    free(expected);
    free(start);
    record_free(right);
    map_free(map);
    return counted;
}

static bool judge(const char *sheet, struct input *typed, struct mark *mark, struct error *error) {
    char findings[MARK_REPORT_SIZE - PHRASE_SIZE] = "";
    bool is_right = false;
    FILE *out = fmemopen(findings, sizeof findings - 1, "w");
    if (!out)
        return error_no_memory(error);
    const bool judged =
        exercise_check(&towers_exercise, sheet, input_text(typed), &is_right, out, error);
    fclose(out);
    *mark = (struct mark){.result = is_right ? RESULT_RIGHT : RESULT_WRONG_ANSWER,
                          .points = FULL_POINTS};
    if (!judged || (!is_right && !count_points(sheet, typed, &mark->points, error)))
        return false;
    const char *line = strstr(findings, MISTAKE_LINE);
    struct span rest = span_of(line ? line + strlen(MISTAKE_LINE) : "");
    const struct span names = span_take_word(&rest, "\n");
    if (!span_is(names, "unknown"))
        mark->mistakes = phrase_of("%.*s", SPAN_ARGUMENTS(names));
    snprintf(mark->report, sizeof mark->report, "points: %u/%d\n%s", mark->points, FULL_POINTS,
             findings);
    return true;
}

static bool mark_sheet(const struct markbook *book, const char *folder,
                       struct submission *submission, struct error *error) {
    const struct handin *handin = submission->context;
    const struct upload *file = find_answer(&handin->files);
    if (handin->standing == STANDING_UNMATCHED)
        return error_set(error, "it is not known whose sheet this answers");
    if (handin->fault.length > 0)
        return error_set(error, "%s", handin->fault.text);
    if (!file)
        return error_set(error, "the answer must be one text file");
    submission->file = file->path;
    const struct phrase path =
        phrase_of("%s/%s" SHEET_ENDING, folder, markbook_person(book, handin)->file_name);
    char *sheet = exercise_read(&towers_exercise, path.text, error);
    if (!sheet)
        return error_name_file(error, path.text);
    struct input typed;
    const bool marked = (input_open_text(&typed, upload_text(file), error) &&
                         judge(sheet, &typed, &submission->mark, error)) ||
                        error_name_file(error, file->path);
    input_close(&typed);
    free(sheet);
    return marked;
}

void mark_sheets(struct markbook *book, const char *folder, struct progress *progress) {
    for (size_t i = 0; i < book->count; i++) {
        struct submission *submission = &book->submissions[i];
        struct error error;
        if (!signals_pending() && !mark_sheet(book, folder, submission, &error))
            mark_give_up(&submission->mark, book->suite, RESULT_NOT_GRADED, error.message.text);
        markbook_enter(book, submission);
        if (!signals_pending())
            progress_report(progress, "graded", i + 1, book->count, &error);
    }
}
