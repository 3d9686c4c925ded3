/* One program's mark as the results.json that Gradescope reads. */
#include "towerviz/export/export.h"
#include "towerviz/grade/grade.h"

#include <jansson.h>

static json_t *skill_test(const struct exercise *exercise, const struct mark *mark, size_t index) {
    const struct skill_mark *skill = &mark->skills[index];
    const struct phrase output = phrase_of("%zu of %zu %s%s passed", skill->passed, skill->total,
                                           exercise->noun, plural(skill->total));
    return json_pack("{s:s, s:i, s:i, s:s, s:s}", "name", exercise->skills[index].name, "score",
                     (int)skill->points, "max_score", (int)exercise->skills[index].points, "status",
                     skill->passed == skill->total ? "passed" : "failed", "output", output.text);
}

bool export_gradescope(FILE *out, const struct exercise *exercise, const struct mark *mark,
                       struct error *error) {
    json_t *tests = json_array();
    bool made = true;
    for (size_t i = 0; i < exercise->skill_count; i++)
        made &= json_array_append_new(tests, skill_test(exercise, mark, i)) == 0;
    if (mark->deducted > 0)
        made &=
            json_array_append_new(
                tests, json_pack("{s:s, s:i, s:i, s:s}", "name", "output and exit status", "score",
                                 -(int)mark->deducted, "max_score", 0, "status", "failed")) == 0;
    /* As plain text, since the report quotes what the student's program printed. */
    json_t *results = json_pack("{s:i, s:s, s:s, s:o}", "score", (int)mark->points, "output",
                                mark->report, "output_format", "text", "tests", tests);
    made = made && results;
    if (made) {
        json_dumpf(results, out, JSON_INDENT(2));
        fputc('\n', out);
    }
    json_decref(results);
    return made || error_no_memory(error);
}
