/* The web page: the player as the build made it, and then the maps as JSON. */
#include "formats.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/lessons/search.h"
#include "towerviz/player/plan.h"

#include <stdlib.h>

enum {
    MOST_BYTES = 1 << 20, /* of one map, since the page must open it within a second */
    MOST_REPEATS = 64,    /* of one option */
};

static json_t *with_option(json_t *options, const char *name, const char *value) {
    return value ? with_item(options, json_pack("[s, s]", name, value)) : options;
}

static json_t *with_options(json_t *options, const char *name, struct texts values) {
    for (size_t i = 0; i < values.count; i++)
        options = with_option(options, name, values.items[i]);
    return options;
}

/* As read_options_set takes them. */
static json_t *describe_options(const struct read_options *read) {
    json_t *options = with_option(json_array(), "lesson", read->lesson ? read->lesson->name : NULL);
    options = with_option(with_option(options, "wall", read->wall), "floor", read->floor);
    options = with_option(with_option(options, "seed", read->seed), "moves", read->moves);
    options = with_options(with_options(options, "from", read->from), "to", read->to);
    options = with_option(with_options(options, "tower", read->towers), "mistake", read->mistake);
    options = with_option(options, "towers",
                          read->random_towers ? phrase_of("%zu", read->random_towers).text : NULL);
    options = with_option(options, "directed", read->graph.directed ? "" : NULL);
    options = with_option(options, "versus", read->versus ? read->versus->name : NULL);
    for (size_t i = 0; i < CONVENTION_COUNT; i++)
        options = with_option(options, convention_names[i], read->conventions[i]);
    return with_option(options, "search", read->search ? read->search->name : NULL);
}

static json_t *describe_positions(const struct problem *problem) {
    const struct position *positions = problem_positions(problem);
    json_t *list = json_array();
    for (uint32_t node = 0; positions && node < problem->space->node_count; node++)
        list = with_item(list, json_pack("[f, f]", positions[node].x, positions[node].y));
    return list;
}

/* The page reads neither DOT nor XML, so it gets what may be either in our own form. So it does a
 * file whose form the options have settled. */
static json_t *describe_map(const struct problem *problem, const char *path, struct span text,
                            const struct read_options *options) {
    const bool is_rewritten =
        problem->lesson->takes & TAKES_GRAPH_FORM && problem->is_other_form &&
        (span_contains(text, span_of("{")) || span_contains(text, span_of("<")) ||
         options->graph.form || options->graph.first_row);
    char *rewritten = NULL;
    FILE *out = is_rewritten ? open_memstream(&rewritten, &text.length) : NULL;
    if (out) {
        problem->lesson->write_problem(problem, out);
        fclose(out);
        text.start = rewritten;
    }
    struct phrase name =
        phrase_of("%s%s", path_name(input_name(path)), out ? problem->lesson->endings[0] : "");
    text_make_safe(name.text);
    json_t *map = json_pack("{s:s, s:s%, s:s*, s:o, s:o}", "name", name.text, "text", text.start,
                            text.length, "title", problem->title, "options",
                            describe_options(options), "positions", describe_positions(problem));
    struct plan plan = plan_of_map(path);
    text_make_safe(plan.lecture.text);
    text_make_safe(plan.answer.text);
    text_make_safe(plan.question.text);
    json_object_set_new(map, "lecture", json_string(plan.lecture.text));
    json_object_set_new(map, "ask", json_string(plan.question.text));
    json_object_set_new(map, "answer", json_string(plan.answer.text));
    free(rewritten);
    return map;
}

/* Null on failure. The map is loaded here too, so that the teacher sees its faults. */
static json_t *read_map_for_page(const struct export_job *job, const char *path,
                                 struct warnings *notes, struct error *error) {
    struct loading loading = {job->maps.options, .purpose = FOR_DRAWING};
    struct input file;
    const bool is_read =
        input_open(&file, path, &loading.error) &&
        input_read(&file, MOST_BYTES + 1, NULL, &loading.error) &&
        (file.ended ||
         error_set(&loading.error, "this is too big for a page, where a map has up to 1 MiB"));
    struct problem *problem = is_read ? problem_load_text(path, input_text(&file), &loading) : NULL;
    json_t *map = problem ? describe_map(problem, path, input_text(&file), job->data) : NULL;
    for (size_t i = 0; i < loading.warnings.count; i++)
        warnings_add(notes, "%s: %s", input_name(path), loading.warnings.items[i].text);
    if (problem && !map)
        error_set(&loading.error, "the options are not UTF-8, or there is not enough memory");
    *error = loading.error;
    if (!map)
        error_name_file(error, input_name(path));
    problem_free(problem);
    input_close(&file);
    return map;
}

/* The address names a map, so two of one name get numbers. */
static bool add_map(json_t *maps, json_t *map, struct error *error) {
    const char *name = json_string_value(json_object_get(map, "name"));
    for (size_t i = 0; map && i < json_array_size(maps); i++) {
        if (json_equal(json_object_get(json_array_get(maps, i), "name"),
                       json_object_get(map, "name"))) {
            json_object_set_new(map, "name",
                                json_sprintf("%zu-%s", json_array_size(maps) + 1, name));
            break;
        }
    }
    return map && (json_array_append_new(maps, map) == 0 || error_no_memory(error));
}

/* With no `<` in it, no text can end the script or open a comment. */
static int write_for_script(const char *json, size_t length, void *out) {
    for (size_t i = 0; i < length; i++)
        if (json[i] == '<')
            fputs("\\u003c", out);
        else
            fputc(json[i], out);
    return 0;
}

/* Its text, and that of each question from a file of the teacher's own. */
static json_t *describe_homework(const struct export_job *job, struct error *error) {
    const struct homework *homework = job->homework;
    struct input file;
    json_t *files = json_array();
    for (size_t i = 0; i < homework->count; i++)
        files =
            with_item(files, homework->asks[i].file ? json_pack("[s, s]", homework->asks[i].file,
                                                                homework->asks[i].ending)
                                                    : json_null());
    const bool is_read = input_open(&file, job->maps.paths[0], error) &&
                         input_read(&file, HOMEWORK_MOST_BYTES, NULL, error);
    json_t *described = json_pack("{s:s, s:s%, s:o}", "title", homework->title.text, "text",
                                  is_read ? input_text(&file).start : NULL,
                                  input_text(&file).length, "files", files);
    input_close(&file);
    return described;
}

bool write_page(FILE *out, const struct export_job *job, bool is_for_platform,
                struct warnings *notes, struct error *error) {
    const struct read_options *read = job->data;
    if (max_size(read->towers.count, max_size(read->from.count, read->to.count)) > MOST_REPEATS)
        return error_set(error, "for a page, an option may be given up to %d times", MOST_REPEATS);
    struct input page;
    json_t *maps = json_array();
    bool written =
        (input_open(&page, job->page, error) && input_read(&page, SIZE_MAX, NULL, error)) ||
        error_name_file(error, job->page);
    for (size_t i = 0; written && !job->homework && i < job->maps.path_count; i++)
        written = add_map(maps, read_map_for_page(job, job->maps.paths[i], notes, error), error);
    json_t *lecture = json_pack("{s:o, s:b, s:o}", "maps", maps, "isForPlatform", is_for_platform,
                                "theme", job->has_theme ? json_integer(job->theme) : json_null());
    if (job->homework &&
        json_object_set_new(lecture, "homework", describe_homework(job, error)) != 0)
        written = written && error_no_memory(error);
    if (written && job->has_python)
        written =
            json_object_set_new(lecture, "exercises", describe_exercises(job, notes, error)) == 0;
    written = written && (lecture || error_no_memory(error));
    if (written) {
        fwrite(input_text(&page).start, 1, input_text(&page).length, out);
        json_dump_callback(lecture, write_for_script, out, JSON_COMPACT | JSON_REAL_PRECISION(9));
        fputs("\n</script>\n</body>\n</html>\n", out);
    }
    json_decref(lecture);
    input_close(&page);
    return written;
}
