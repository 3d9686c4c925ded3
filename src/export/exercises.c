/* The exercises of a page that has Python. */
#include "formats.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/exercise.h"

#include <stdlib.h>
#include <string.h>

#define TASK_FILE "task.txt"

/* A phone must get through the cases, and the page must stay small enough to send. */
enum {
    MOST_CASE_BYTES = 100 << 10,
    MOST_BYTES = 3 << 19,
    MOST_TASK_BYTES = 64 << 10,
};

static json_t *describe_exercise(const struct exercise *exercise) {
    return json_pack("{s:s, s:s, s:s, s:s, s:s, s:s, s:s}", "title", exercise->title, "task",
                     exercise->task, "example", exercise->example, "answer",
                     exercise->example_answer, "lesson", exercise->name, "search",
                     exercise->search ? exercise->search : "", "ending", exercise->ending);
}

/* Null on failure. */
static json_t *read_task(const char *folder, struct warnings *notes, struct error *error) {
    const struct phrase path = phrase_of("%s/" TASK_FILE, folder);
    if (!file_stamp(path.text).exists) {
        warnings_add(notes, "there is no %s, so the page shows only an example", path.text);
        return json_string("");
    }
    struct input file;
    const bool is_read =
        input_open(&file, path.text, error) &&
        input_read(&file, MOST_TASK_BYTES + 1, NULL, error) &&
        (file.ended || error_set(error, "a task has up to %d KiB", MOST_TASK_BYTES >> 10));
    json_t *task = is_read ? json_stringn(input_text(&file).start, input_text(&file).length) : NULL;
    input_close(&file);
    if (!task)
        error_name_file(error, path.text);
    return task;
}

/* With its escapes. */
static size_t size_in_page(const char *text) {
    size_t size = 0;
    for (; *text; text++)
        size += strchr("\"\\\n\t", *text)              ? 2
                : *text == '<' || (uint8_t)*text < ' ' ? sizeof "u0000"
                                                       : 1;
    return size;
}

/* Each skill with those of its cases that fit. */
static json_t *describe_skills(const struct suite *suite, const char **example, const char **answer,
                               struct warnings *notes) {
    json_t *skills = json_array();
    for (size_t i = 0; i < suite->exercise->skill_count; i++)
        skills =
            with_item(skills, json_pack("{s:s, s:i, s:[]}", "name", suite->exercise->skills[i].name,
                                        "points", (int)suite->exercise->skills[i].points, "cases"));
    size_t room = MOST_BYTES;
    size_t left_out = 0;
    for (const struct test_case *one = suite->cases; one < suite->cases + suite->count; one++) {
        const size_t size = strlen(one->input) + strlen(one->expected);
        const size_t in_page = size_in_page(one->input) + size_in_page(one->expected);
        if (size > MOST_CASE_BYTES || in_page > room) {
            left_out++;
            continue;
        }
        room -= in_page;
        *answer = *example ? *answer : one->expected;
        *example = *example ? *example : one->input;
        json_array_append_new(json_object_get(json_array_get(skills, one->skill), "cases"),
                              json_pack("[s, s]", one->input, one->expected));
    }
    if (left_out > 0)
        warnings_add(
            notes, "%zu large case%s left out; a page takes %d KiB a case and %d KiB in all",
            left_out, left_out == 1 ? " is" : "s are", MOST_CASE_BYTES >> 10, MOST_BYTES >> 10);
    return skills;
}

static json_t *describe_own(const char *folder, struct warnings *notes, struct error *error) {
    struct suite suite;
    const char *example = NULL;
    const char *answer = NULL;
    json_t *task = suite_read(&suite, folder, error) ? read_task(folder, notes, error) : NULL;
    json_t *skills = task ? describe_skills(&suite, &example, &answer, notes) : NULL;
    char *whole = path_absolute(folder);
    json_t *own = json_pack("[{s:s, s:o, s:s, s:s, s:o, s:i}]", "title",
                            text_spell_out(span_of(path_name(whole ? whole : folder))).text, "task",
                            task, "example", example, "answer", answer, "skills", skills,
                            "caseCount", (int)suite.count);
    if (task && !own)
        error_set(error, "%s: no case is small enough for a page", folder);
    if (own)
        warnings_add(notes, "the page holds these cases and their answers; mark with others");
    free(whole);
    suite_finish(&suite);
    return own;
}

json_t *describe_exercises(const struct export_job *job, struct warnings *notes,
                           struct error *error) {
    const struct read_options *read = job->data;
    if (job->cases)
        return describe_own(job->cases, notes, error);
    if (job->maps.path_count == 0 && (read->lesson || read->search)) {
        const struct exercise *only =
            exercise_named(read->lesson ? read->lesson->name : "graph",
                           read->search ? read->search->name : NULL, error);
        return only ? json_pack("[o]", describe_exercise(only)) : NULL;
    }
    json_t *all = json_array();
    for (const struct exercise *const *each = exercises; *each; each++)
        all = with_item(all, describe_exercise(*each));
    if (!all)
        error_no_memory(error);
    return all;
}
