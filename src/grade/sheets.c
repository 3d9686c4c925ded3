/* Marks answers that were typed in, each against the student's own sheet. */
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/grade/marking.h"
#include "towerviz/grid/read.h"
#include "towerviz/towers/search.h"

#include <stdlib.h>
#include <string.h>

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

/* The file's grid, to be freed. Null, with the reason, if it has none of the map's size. */
static char *read_grid(const struct upload *file, const struct map *map, struct error *error) {
    struct input typed;
    char *answer = input_open_text(&typed, upload_text(file), error)
                       ? answer_read(&typed, map, NULL, error)
                       : NULL;
    input_close(&typed);
    const struct phrase fault = answer ? answer_shape_fault(answer, map) : (struct phrase){0};
    if (answer && fault.length == 0)
        return answer;
    if (answer)
        error_set(error, "no grid of %dx%d is in it: %s", map->width, map->height, fault.text);
    error_name_file(error, file->path);
    free(answer);
    return NULL;
}

/* The one grid among the files that is not the sheet itself. To be freed; null if that is not
 * certain. */
static char *find_answer(const struct uploads *files, const struct map *map, const char *sheet,
                         struct phrase *path, struct error *error) {
    char *found = NULL;
    error_set(error, "no file could be read");
    for (const struct upload *file = files->files; file < files->files + files->count; file++) {
        char *grid = file->fault == UPLOAD_SOUND ? read_grid(file, map, error) : NULL;
        if (grid && (!found || strcmp(found, sheet) == 0)) {
            free(found);
            found = grid;
            *path = phrase_of("%s", file->path);
            continue;
        }
        const bool is_rival = grid && strcmp(grid, found) != 0 && strcmp(grid, sheet) != 0;
        free(grid);
        if (is_rival) {
            free(found);
            error_set(error, "%s and %s have different grids", path->text, file->path);
            return NULL;
        }
    }
    return found;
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

static bool judge(const struct record *right, const char *start, const char *expected,
                  const char *answer, struct mark *mark, struct error *error) {
    const bool is_right = strcmp(answer, expected) == 0;
    mark->result = is_right ? RESULT_RIGHT : RESULT_WRONG_ANSWER;
    mark->points = is_right ? FULL_POINTS : share_of_cells(start, expected, answer);
    FILE *out = fmemopen(mark->report, sizeof mark->report - 1, "w");
    if (!out)
        return error_no_memory(error);
    fprintf(out, "points: %u/%d\n", mark->points, FULL_POINTS);
    struct mistake_set made = {0};
    const bool judged = answer_report(out, answer, right, TICK_NEVER, &made, error);
    fclose(out);
    if (!is_right)
        mark->mistakes =
            mistake_set_size(made) > 0 ? mistake_set_names(made) : phrase_of("unknown");
    return judged;
}

static bool mark_sheet(const struct markbook *book, const char *folder,
                       struct submission *submission, struct error *error) {
    const struct handin *handin = submission->context;
    if (handin->standing == STANDING_UNMATCHED || handin->is_of_group)
        return error_set(error, "it is not known whose sheet this answers");
    if (handin->fault.length > 0)
        return error_set(error, "%s", handin->fault.text);
    const struct phrase path =
        phrase_of("%s/%s" SHEET_ENDING, folder, markbook_person(book, handin)->file_name);
    char *sheet = exercise_read(&towers_exercise, path.text, error);
    if (!sheet)
        return error_name_file(error, path.text);
    struct mark *mark = &submission->mark;
    *mark = (struct mark){0};
    struct map *map = read_map_text(sheet, error);
    struct record *right = map ? search_map(map, NULL, error) : NULL;
    char *start = right ? answer_of(right, 0, error) : NULL;
    char *expected = start ? answer_of(right, TICK_NEVER, error) : NULL;
    char *answer = expected ? find_answer(&handin->files, map, start, &mark->file, error) : NULL;
    const bool marked = answer && judge(right, start, expected, answer, mark, error);
    free(answer);
    free(expected);
    free(start);
    record_free(right);
    map_free(map);
    free(sheet);
    return marked;
}

bool mark_sheets(struct markbook *book, const char *folder, struct progress *progress,
                 struct error *error) {
    if (!markbook_begin(book, error))
        return false;
    for (size_t i = 0; i < book->count; i++) {
        struct submission *submission = &book->submissions[i];
        struct error fault;
        if (!signals_pending() && !mark_sheet(book, folder, submission, &fault))
            mark_give_up(&submission->mark, book->suite, RESULT_NOT_GRADED, fault.message.text);
        markbook_enter(book, submission);
        if (!signals_pending())
            progress_report(progress, "graded", i + 1, book->count, &fault);
    }
    return true;
}
