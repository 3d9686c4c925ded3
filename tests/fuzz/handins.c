/* The names of submissions. Each line is a path, and may go on with `=` and the file's text. */
#include "fuzz.h"

#include "grade/languages.h"
#include "towerviz/grade/handins.h"

static void check(struct handin *handin, const struct person *person, FILE *out) {
    const struct candidates candidates = candidates_find(&handin->files, false);
    for (size_t i = 0; i < candidates.count; i++) {
        struct sources sources = sources_gather(&handin->files, candidates.files[i]);
        words_finish(&sources.paths);
    }
    fprintf(out, "%s %s %s %s\n", person->name, person->id, person->file_name, handin->fault.text);
    assert(!strchr(".-", person->file_name[0]) && !strchr(person->file_name, '/'));
    for (size_t i = 0; i < handin->files.count; i++) {
        const char *path = handin->files.files[i].path;
        fprintf(out, "%s\n", path);
        assert(!strchr("./", path[0]) && !strstr(path, "/."));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct uploads uploads = {.most_bytes = CLASS_MOST_BYTES, .most_files = CLASS_MOST_FILES};
    struct handins handins = {0};
    struct lines lines = {{(const char *)data, size}, 0};
    struct error error;
    for (struct span line; lines_next(&lines, &line);) {
        struct upload file = {0};
        char *path = span_copy(span_take_word(&line, "="));
        buffer_add(&file.bytes, line, &error);
        uploads_add(&uploads, path, &file, &error);
        free(file.bytes.text);
        free(path);
    }
    static const char *const people[][2] = {{"Li, Zoë", "7"}, {"Bo", "bo"}, {"Bo", ""}};
    for (size_t i = 0; size % 2 && i < COUNT_OF(people); i++)
        roster_add(&handins.roster, span_of(people[i][0]), span_of(people[i][1]), &error);
    struct capture capture;
    capture_start(&capture);
    if (handins_sort_out(&handins, &uploads, true, &error))
        for (size_t i = 0; i < handins.roster.count; i++)
            check(&handins.items[i], &handins.roster.people[i], capture.file);
    capture_finish(&capture);
    handins_finish(&handins);
    uploads_finish(&uploads);
    return 0;
}
