/* An open file: its problem, and whether that is saved. */
#include "document.h"

#include <stdlib.h>
#include <string.h>

/* An empty file with this ending stands beside each recovery file that has not been mentioned. */
#define UNMENTIONED ".new"

bool document_load(struct document *document, const char *path, struct span text,
                   struct loading *loading) {
    *document = (struct document){
        .path = span_copy(span_of(path)),
        .has_file = !text.start && strcmp(path, STANDARD_INPUT) != 0,
        .stamp = file_stamp(path), /* before reading, so that a change during it counts as one */
    };
    if (!document->path)
        return error_no_memory(&loading->error);
    document->problem =
        text.start ? problem_load_text(path, text, loading) : problem_load(path, loading);
    return document->problem != NULL;
}

void document_finish(struct document *document) {
    problem_free(document->problem);
    free(document->path);
}

bool document_is_unsaved(const struct document *document) {
    return document->problem && document->problem->revision != document->revision;
}

bool document_is_new(const struct document *document) {
    return document->problem->first_revision != document->first_revision;
}

static bool is_own_file(const struct document *document, const char *path) {
    return document->has_file && !document_is_new(document) && strcmp(path, document->path) == 0;
}

const char *document_risk(const struct document *document, const char *path) {
    const struct file_stamp now = file_stamp(path);
    if (!now.exists || now.is_folder)
        return NULL;
    if (!is_own_file(document, path))
        return "exists already";
    if (!file_stamp_equals(document->stamp, now))
        return "has changed on disk since it was read";
    const char *warning = document->problem->lesson->form_warning;
    if (!document->problem->is_other_form)
        return NULL;
    return warning ? warning : "is in another form than the puzzle's, which it will get";
}

static bool write_to(struct output *output, const struct problem *problem, struct error *error) {
    problem->lesson->write_problem(problem, output->file);
    return output_commit(output, error);
}

bool document_suits_name(const struct document *document, const char *path) {
    const struct lesson *own = document->problem->lesson;
    return !own->needs_ending || lesson_for(path, &(struct read_options){0}) == own;
}

static bool check_name(const struct document *document, const char *path, struct error *error) {
    const struct lesson *own = document->problem->lesson;
    const struct lesson *by_name = lesson_for(path, &(struct read_options){0});
    if (!document_suits_name(document, path))
        return error_set(error, "under that name the file might be misread; end it in %s",
                         own->endings[0]);
    if (is_own_file(document, path) || (own->names_itself && by_name == lessons[0]))
        by_name = own;
    const struct file_stamp stamp = file_stamp(path);
    if (by_name != own || strcmp(path, STANDARD_INPUT) == 0)
        return error_set(error,
                         "that name means %s%s, so the file would not open again; end it in %s",
                         by_name != own ? "the lesson " : "standard input",
                         by_name != own ? by_name->name : "", own->endings[0]);
    return !stamp.exists || stamp.is_plain || error_set(error, "this is not a plain file");
}

bool document_save(struct document *document, const char *path, struct error *error) {
    struct problem *problem = document->problem;
    struct output output;
    if (problem->lesson->check_problem && !problem->lesson->check_problem(problem, error))
        return false;
    char *copy = span_copy(span_of(path));
    if (!copy)
        return error_no_memory(error);
    if (!check_name(document, path, error) || !output_open(&output, path, error) ||
        !write_to(&output, problem, error)) {
        free(copy);
        return false;
    }
    free(document->path);
    *document = (struct document){
        problem, copy, true, file_stamp(copy), problem->revision, problem->first_revision};
    problem->is_other_form = false;
    return true;
}

/* Where the XDG Base Directory Specification puts such things. To be freed. */
static char *recovery_folder(void) {
    const char *state = getenv("XDG_STATE_HOME");
    return state && *state ? path_join(state, "towerviz")
                           : path_as_typed(".", "~/.local/state/towerviz");
}

/* The empty file comes first and reserves the name, so that the work appears whole or not at all,
 * and never without being mentioned. It is private, since the map may be. */
static bool keep_in(const char *folder, const struct document *document, struct phrase *kept,
                    struct error *error) {
    const int most_name_bytes = 100;
    const char *name = path_name(document->path);
    const char *ending = document->problem->lesson->endings[0];
    const int stem = min_int((int)(strlen(name) - strlen(path_ending(name))), most_name_bytes);
    struct phrase note =
        phrase_of("%s/unsaved-%.*s-XXXXXX%s" UNMENTIONED, folder, stem, name, ending);
    const bool is_reserved =
        path_make_folders(folder, error) &&
        file_create_unique(note.text, strlen(ending) + strlen(UNMENTIONED), error);
    *kept = phrase_of("%.*s", (int)(path_ending(note.text) - note.text), note.text);
    struct output output;
    const bool written = is_reserved && output_open_private(&output, kept->text, error) &&
                         write_to(&output, document->problem, error);
    if (is_reserved && !written)
        file_remove(note.text);
    return written;
}

struct phrase document_rescue(const struct document *document) {
    char *folder = recovery_folder();
    struct phrase kept = {0};
    struct error error;
    const bool rescued =
        folder ? keep_in(folder, document, &kept, &error) : error_no_memory(&error);
    free(folder);
    return rescued ? phrase_of("unsaved work is in %s", kept.text)
                   : phrase_of("unsaved work is lost: %s", error_describe(&error, kept.text).text);
}

void recovery_mention(struct warnings *mentions) {
    char *folder = recovery_folder();
    struct listing listing = {0};
    struct error error;
    if (folder)
        listing_read(&listing, folder, &error);
    for (size_t i = 0; i < listing.count && mentions->count < WARNINGS_MAX; i++) {
        const char *name = listing.entries[i].name;
        const struct phrase kept =
            phrase_of("%s/%.*s", folder, (int)(path_ending(name) - name), name);
        if (strcmp(path_ending(name), UNMENTIONED) != 0 || !file_stamp(kept.text).exists)
            continue;
        warnings_add(mentions, "unsaved work from last time was recovered: %s", kept.text);
        file_remove(phrase_of("%s/%s", folder, name).text);
    }
    listing_finish(&listing);
    free(folder);
}
