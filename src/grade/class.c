/* The marks of a whole class, as a table and as a spreadsheet. */
#include "class.h"

#include "towerviz/base/names.h"
#include "towerviz/base/text.h"

#include <string.h>

enum {
    MOST_NAME_WIDTH = 40,
    RESULT_WIDTH = 14,
    MISTAKE_WIDTH = 17,
    MOST_REPORT_NAME_BYTES = 200,
};

static struct phrase safe_name(const struct submission *submission) {
    struct phrase name = phrase_of("%s", submission->file);
    text_make_safe(name.text);
    return name;
}

bool mark_has_mistake(const struct mark *mark, const char *name) {
    struct span rest = span_of(mark->mistakes.text);
    for (struct span word; (word = span_take_word(&rest, ",")).length > 0;)
        if (span_is(span_trim(word, " "), name))
            return true;
    return false;
}

static size_t count_mistake(const struct submission *submissions, size_t count, const char *name) {
    size_t made_by = 0;
    for (size_t i = 0; i < count; i++)
        made_by += mark_has_mistake(&submissions[i].mark, name);
    return made_by;
}

static void write_count(FILE *out, size_t count, const char *name) {
    if (count > 0)
        fprintf(out, "%5zu  %s\n", count, name);
}

static void write_mistake(FILE *out, size_t count, const char *name,
                          const struct count_remark *remark) {
    fprintf(out, "%5zu  %-*s%s", count, remark ? MISTAKE_WIDTH : 0, name, remark ? " " : "");
    if (remark)
        remark->write(out, name, remark->context);
    fputc('\n', out);
}

/* The commonest mistake first, since that is the one to teach again. */
void class_write_counts(FILE *out, const struct submission *submissions, size_t count,
                        const struct count_remark *remark) {
    size_t by_result[RESULT_COUNT] = {0};
    struct names made = {0};
    for (const struct submission *at = submissions; at < submissions + count; at++) {
        by_result[at->mark.result] += at->mark.result != RESULT_RIGHT || mark_is_full(&at->mark);
        struct span rest = span_of(at->mark.mistakes.text);
        for (struct span name; (name = span_take_word(&rest, ",")).length > 0;)
            names_number(&made, span_trim(name, " "), &(uint32_t){0}, &(struct error){0});
    }
    write_count(out, by_result[RESULT_RIGHT], result_name(RESULT_RIGHT));
    for (size_t most = count, next = 0; most > 0; most = next, next = 0) {
        for (uint32_t i = 0; i < made.count; i++) {
            const size_t made_by = count_mistake(submissions, count, names_get(&made, i));
            if (made_by == most)
                write_mistake(out, made_by, names_get(&made, i), remark);
            else if (made_by < most)
                next = max_size(next, made_by);
        }
    }
    names_finish(&made);
    for (enum result result = RESULT_CRASH; result < RESULT_COUNT; result++)
        write_count(out, by_result[result], result_name(result));
}

void class_write_table(FILE *out, const struct submission *submissions, size_t count) {
    int width = (int)strlen("file");
    for (size_t i = 0; i < count; i++)
        width =
            clamp_int(text_width(span_of(safe_name(&submissions[i]).text)), width, MOST_NAME_WIDTH);
    fprintf(out, "%-*s  score  %-*s  mistake\n", width, "file", RESULT_WIDTH, "result");
    for (size_t i = 0; i < count; i++) {
        const struct mark *mark = &submissions[i].mark;
        const struct phrase name = safe_name(&submissions[i]);
        const struct phrase rest =
            phrase_of("%2zu/%zu  %-*s  %s", mark->passed, mark->total, RESULT_WIDTH,
                      result_name(mark->result), mark->mistakes.text);
        fprintf(out, "%s%*s  %.*s\n", name.text, max_int(width - text_width(span_of(name.text)), 0),
                "", SPAN_ARGUMENTS(span_trim_end(span_of(rest.text), " ")));
    }
    fprintf(out, "\nOf %zu program%s:\n", count, plural(count));
    class_write_counts(out, submissions, count, NULL);
}

bool is_like_formula(struct span text) {
    text = span_trim_start(text, BLANKS);
    return text.length > 0 && strchr("=+-@", text.start[0]);
}

void class_write_field(FILE *out, const char *text) {
    fputs(is_like_formula(span_of(text)) ? "\"'" : "\"", out);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', out);
        fputc(*text, out);
    }
    fputc('"', out);
}

void class_write_csv(FILE *out, const struct submission *submissions, size_t count) {
    fprintf(out, "file,passed,maps,result,mistake\n");
    for (size_t i = 0; i < count; i++) {
        const struct mark *mark = &submissions[i].mark;
        class_write_field(out, safe_name(&submissions[i]).text);
        fprintf(out, ",%zu,%zu,%s,", mark->passed, mark->total, result_name(mark->result));
        class_write_field(out, mark->mistakes.text);
        fputc('\n', out);
    }
}

/* Its path after the folders that all have in common, which is where the students' names are. */
static struct phrase flat_name(const struct submission *submission, size_t common) {
    struct phrase name = phrase_of("%.*s", MOST_REPORT_NAME_BYTES, submission->file + common);
    name.text[span_trim_end(span_of(name.text), "/").length] = '\0';
    text_make_safe(name.text);
    for (char *at = name.text; *at; at++)
        if (*at == '/' || (at == name.text && *at == '.'))
            *at = '_';
    return name;
}

struct phrase class_report_name(const struct submission *submissions, size_t count, size_t index) {
    const char *first = submissions[0].file;
    size_t common = span_trim_end(span_of(first), "/").length;
    for (size_t i = 0; i < count; i++)
        while (common > 0 &&
               (first[common - 1] != '/' || strncmp(first, submissions[i].file, common) != 0))
            common--;
    const struct phrase name = flat_name(&submissions[index], common);
    bool shared = false;
    for (size_t i = 0; i < count; i++)
        shared |= i != index && strcmp(flat_name(&submissions[i], common).text, name.text) == 0;
    /* No other name ends as a numbered one does. */
    return shared ? phrase_of("%s.txt.%zu", name.text, index + 1) : phrase_of("%s.txt", name.text);
}
