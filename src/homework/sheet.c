/* Makes one student's questions, or reads them back from the files that gen wrote. */
#include "towerviz/homework/homework.h"

#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"

#include <stdlib.h>
#include <string.h>

static char *write_towers(const struct ask *ask, const char *title, const char *seed,
                          struct error *error) {
    struct map *map = generate_alike(&ask->recipe, seed, ask->usual, &(struct difficulty){0},
                                     &(struct mistake_set){0}, error);
    struct written text = {0};
    if (map && written_open(&text, error)) {
        write_map(text.file, map);
        fprintf(text.file, NOTES_RULE "\n%s\n", title);
    }
    map_free(map);
    return text.file ? written_close(&text, error) : NULL;
}

static char *write_a_maze(const struct ask *ask, const char *title, const char *seed,
                          struct error *error) {
    const struct algorithm *search = ask->practice.algorithm;
    struct map *maze = maze_generate(ask->recipe.kind, ask->recipe.width, ask->recipe.height,
                                     search->counts_costs, seed, error);
    struct written text = {0};
    if (maze && written_open(&text, error)) {
        maze->title = span_copy(span_of(title));
        maze->notes = span_copy(span_of(settings_for(search, ask->practice.conventions).text));
        write_maze(text.file, maze);
    }
    map_free(maze);
    return text.file ? written_close(&text, error) : NULL;
}

struct phrase sheet_title(const struct homework *homework, size_t question, const char *student) {
    return phrase_of("%s, question %zu: %s", homework->title.text, question,
                     text_spell_out(span_of(student)).text);
}

bool sheet_make(struct sheet *sheet, const struct homework *homework, const char *student,
                struct error *error) {
    const struct phrase letters = text_letters_of_name(span_of(student));
    if (letters.length == 0)
        return error_set(error, "a name needs a letter or a digit");
    for (const struct ask *ask = homework->asks; ask < homework->asks + homework->count; ask++) {
        const size_t number = sheet->count + 1;
        const struct phrase seed =
            phrase_of("%zu/%s/%s", number, letters.text, homework->seed.text);
        const struct phrase title = sheet_title(homework, number, student);
        char *text = ask->kind == ON_FILE ? span_copy(span_of(ask->file ? ask->file : ""))
                     : ask->kind == ON_GRAPH
                         ? practice_graph(ask->practice, title.text, seed.text, error)
                         : (ask->kind == ON_MAZE ? write_a_maze : write_towers)(ask, title.text,
                                                                                seed.text, error);
        if (!text)
            return ask->kind == ON_FILE && error_no_memory(error);
        sheet->questions[sheet->count++] = (struct sheet_question){text, ask->ending, ask->points};
    }
    return true;
}

static const char *ending_numbered(size_t number) {
    const struct lesson *const asked[] = {&towers_lesson, &graph_lesson, &path_lesson};
    return number < COUNT_OF(asked) ? asked[number]->endings[0] : NULL;
}

bool is_question_file(const char *path) {
    for (size_t i = 0; ending_numbered(i); i++)
        if (strcmp(path_ending(path), ending_numbered(i)) == 0)
            return true;
    return false;
}

/* To be freed. Null on failure. */
static char *read_whole(const char *path, struct error *error) {
    struct input input;
    char *text = input_open(&input, path, error) && input_read(&input, SIZE_MAX, NULL, error)
                     ? span_copy(input_text(&input))
                     : NULL;
    input_close(&input);
    if (!text)
        error_name_file(error, path);
    return text;
}

/* Adds the question, if there is a file with this stem. */
static bool load_question(struct sheet *sheet, struct phrase stem, struct error *error) {
    for (size_t i = 0; ending_numbered(i); i++) {
        const struct phrase path = phrase_of("%s%s", stem.text, ending_numbered(i));
        if (!file_stamp(path.text).exists)
            continue;
        char *text = read_whole(path.text, error);
        sheet->questions[sheet->count] = (struct sheet_question){text, ending_numbered(i), 1};
        sheet->count += text != NULL;
        return text != NULL;
    }
    return true;
}

bool sheet_load(struct sheet *sheet, const char *folder, const char *name, struct error *error) {
    const struct phrase stem = phrase_of("%s/%s", folder, name);
    const struct phrase points = phrase_of("%s/" POINTS_FILE, stem.text);
    bool loaded = load_question(sheet, stem, error);
    for (size_t count = 0;
         loaded && path_is_folder(stem.text) && count == sheet->count && count < MOST_QUESTIONS;
         count++)
        loaded = load_question(sheet, phrase_of("%s/%zu", stem.text, count + 1), error);
    char *list = loaded && file_stamp(points.text).exists ? read_whole(points.text, error) : NULL;
    struct span rest = span_of(list ? list : "");
    for (size_t i = 0; list && loaded && i < sheet->count; i++) {
        uint64_t number = 0;
        loaded = (span_to_number(span_take_word(&rest, BLANKS "\n"), &number) && number > 0 &&
                  number < UINT16_MAX) ||
                 error_set(error, "%s has no points for question %zu", points.text, i + 1);
        sheet->questions[i].points = (unsigned)number;
    }
    free(list);
    return loaded &&
           (sheet->count > 0 ||
            error_set(error, "there is no sheet %s.txt, nor a folder of that name", stem.text));
}

void sheet_finish(struct sheet *sheet) {
    while (sheet->count > 0)
        free(sheet->questions[--sheet->count].text);
}
