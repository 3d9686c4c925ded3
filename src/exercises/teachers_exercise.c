/* An exercise that a teacher gives as files: each input with its right output. */
#include "towerviz/base/files.h"
#include "towerviz/base/reader.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/exercise.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define POINTS_FILE "points.txt"
#define PROMPT_SIGNS ":?>="
#define SIGNS_OF_PROSE PROMPT_SIGNS "-*!"
#define LINE_ENDS BLANKS "\r\n"

enum {
    MOST_FILE_BYTES = 16 << 20,
    MOST_WEIGHT = 1000000,
    SHOWN_WIDTH = 100,
    MOST_PLACES_TRIED = 100,
};

struct teachers_exercise {
    struct exercise exercise;
    struct skill skills[MOST_SKILLS];
    struct phrase names[MOST_SKILLS];
    double weights[MOST_SKILLS];
};

/* The first line in which two texts differ, apart from line ends and trailing blanks. */
struct difference {
    size_t line; /* from 1; 0 if there is none */
    struct span expected, given;
};

static struct difference first_difference(struct span expected, struct span given) {
    struct lines left = {span_trim_end(expected, LINE_ENDS), 0};
    struct lines right = {span_trim_end(given, LINE_ENDS), 0};
    for (size_t line = 1; left.rest.length + right.rest.length > 0; line++) {
        struct difference found = {line, span_of(""), span_of("")};
        lines_next(&left, &found.expected);
        lines_next(&right, &found.given);
        if (!span_equals(span_trim_end(found.expected, LINE_ENDS),
                         span_trim_end(found.given, LINE_ENDS)))
            return found;
    }
    return (struct difference){0};
}

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte) || !is_ascii(byte);
}

/* As a set of bits, which is the same for texts that have the same words. Numbers do not count. */
static uint64_t words_of(struct span text) {
    uint64_t words = 0;
    for (size_t start = 0, end = 0; end <= text.length; end++) {
        if (end < text.length && is_letter(text.start[end]))
            continue;
        if (end > start)
            words |= UINT64_C(1) << span_hash((struct span){text.start + start, end - start}) % 64;
        start = end + 1;
    }
    return words;
}

static bool has_digit(struct span text) {
    return span_take_word(&(struct span){text.start, text.length}, "0123456789").length <
           text.length;
}

/* A number without a word on its line may well be meant as a part of the answer. */
static bool has_bare_number(struct span text) {
    struct lines lines = {text, 0};
    for (struct span line; lines_next(&lines, &line);)
        if (words_of(line) == 0 && span_trim(line, LINE_ENDS SIGNS_OF_PROSE).length > 0)
            return true;
    return false;
}

/* What an output has round the right answer. */
struct surroundings {
    bool has_answer, has_bare_number, has_later_number;
    uint64_t words_before, words_after;
};

/* Takes the answer's lines off the start of `text`, if they are there. */
static bool take_answer(struct span *text, struct span answer) {
    struct lines lines = {answer, 0};
    for (struct span line; lines_next(&lines, &line);) {
        line = span_trim_end(line, LINE_ENDS);
        if (!span_starts_with(*text, line))
            return false;
        *text = span_after(*text, line.length);
        if (lines.rest.length == 0)
            break;
        *text = span_trim_start(*text, BLANKS "\r");
        if (!span_starts_with(*text, span_of("\n")))
            return false;
        *text = span_after(*text, 1);
    }
    return text->length == 0 || strchr(LINE_ENDS, text->start[0]);
}

static struct surroundings surroundings_of(const struct attempt *attempt) {
    const struct span answer = span_trim_end(span_of(attempt->expected), LINE_ENDS);
    const struct span output = attempt->output;
    struct surroundings found = {0};
    const struct span first_word = {answer.start, strcspn(answer.start, LINE_ENDS)};
    int tries = 0;
    for (size_t at = output.length; at-- > 0 && answer.length > 0 && tries < MOST_PLACES_TRIED;) {
        struct span after = span_after(output, at);
        if ((at > 0 && !strchr(LINE_ENDS PROMPT_SIGNS, output.start[at - 1])) ||
            after.length < answer.length || !span_starts_with(after, first_word))
            continue;
        tries++;
        if (!take_answer(&after, answer))
            continue;
        const struct span before = {output.start, at};
        found = (struct surroundings){true, has_bare_number(before) || has_bare_number(after),
                                      has_digit(after), words_of(before), words_of(after)};
        if (!found.has_bare_number)
            break;
    }
    return found;
}

/* Nothing is known of the task. So other text is taken for prompts and remarks only if it has the
 * same words every time and no later number, either of which may be the answer that is meant. */
static struct phrase find_doubt(const struct attempt *attempts, size_t count) {
    struct surroundings usual = {0};
    bool varies = false;
    bool has_all = true;
    bool fails = false;
    for (const struct attempt *at = attempts; at < attempts + count; at++) {
        const struct surroundings found = surroundings_of(at);
        has_all &= found.has_answer;
        fails |= at->result == RESULT_WRONG_ANSWER;
        if (at->result != RESULT_RIGHT || !found.has_answer)
            continue;
        varies |= found.has_later_number;
        usual = usual.has_answer ? usual : found;
        varies |=
            found.words_before != usual.words_before || found.words_after != usual.words_after;
    }
    return phrase_of("%s", varies || (has_all && fails)
                               ? "its output has right answers, but with other text that may be "
                                 "a part of its answer"
                               : "");
}

static void write_line(FILE *out, const char *title, struct span line) {
    const struct span shown = text_fit(span_trim_end(line, LINE_ENDS), SHOWN_WIDTH);
    fprintf(out, "  %-8s  %s\n", title, line.length > 0 ? text_spell_out(shown).text : "(nothing)");
}

static bool judge(const struct attempt *attempt, enum judgement *judgement, FILE *out,
                  struct error *error) {
    (void)error;
    const struct span expected = span_of(attempt->expected);
    const struct difference found = first_difference(expected, attempt->output);
    const struct surroundings other =
        found.line > 0 ? surroundings_of(attempt) : (struct surroundings){0};
    *judgement = other.has_answer && !other.has_bare_number ? JUDGED_UNTIDY : JUDGED_WRONG;
    if (found.line == 0)
        *judgement = JUDGED_RIGHT;
    if (out && *judgement == JUDGED_WRONG) {
        fprintf(out, "The answer is wrong in line %zu.\n\n", found.line);
        write_line(out, "expected", found.expected);
        write_line(out, "actual", found.given);
    }
    return true;
}

/* With a line end after its last line. To be freed; null on failure. */
static char *read_text(const char *path, struct error *error) {
    struct input file;
    struct buffer text = {0};
    bool read =
        input_open(&file, path, error) && input_read(&file, MOST_FILE_BYTES + 1, NULL, error) &&
        (file.ended || error_set(error, "it has more than %d MiB", MOST_FILE_BYTES >> 20)) &&
        buffer_add(&text, input_text(&file), error);
    if (read && text.length > 0 && text.text[text.length - 1] != '\n')
        read = buffer_add(&text, span_of("\n"), error);
    input_close(&file);
    if (read)
        return text.text;
    free(text.text);
    error_name_file(error, path);
    return NULL;
}

/* Either half of a pair needs the other, so that no case is dropped for a slip in a name. */
static bool add_pair(struct suite *suite, const char *folder, const char *name,
                     struct error *error) {
    const char *ending = path_ending(name);
    const struct phrase stem =
        phrase_of("%s/%.*s", folder, (int)(strlen(name) - strlen(ending)), name);
    const struct phrase input = phrase_of("%s.in", stem.text);
    if (strcmp(ending, ".out") == 0 && !file_stamp(input.text).exists)
        return error_set(error, "%s.out has no %s beside it", stem.text, path_name(input.text));
    if (strcmp(ending, ".in") != 0)
        return true;
    struct test_case test_case = {.input = read_text(input.text, error),
                                  .skill = suite->exercise->skill_count};
    if (test_case.input)
        test_case.expected = read_text(phrase_of("%s.out", stem.text).text, error);
    if (test_case.expected)
        return suite_insert(suite, test_case, error);
    free(test_case.input);
    return false;
}

bool suite_begin_own(struct suite *suite, struct error *error) {
    struct teachers_exercise *own = memory_array(1, sizeof *own, error);
    *suite = (struct suite){.own = own};
    if (!own)
        return false;
    own->exercise = (struct exercise){.name = "cases",
                                      .noun = "case",
                                      .skills = own->skills,
                                      .judge = judge,
                                      .find_doubt = find_doubt};
    suite->exercise = &own->exercise;
    return true;
}

bool suite_add_skill(struct suite *suite, const char *name, unsigned points, struct error *error) {
    struct teachers_exercise *own = suite->own;
    const size_t skill = own->exercise.skill_count;
    if (skill == MOST_SKILLS)
        return error_set(error, "there may be at most %d skills", MOST_SKILLS);
    own->names[skill] = text_spell_out(span_of(name));
    /* Any of her cases may be a large one. */
    own->skills[skill] = (struct skill){own->names[skill].text, points, .is_about_speed = true};
    own->weights[skill] = 1;
    own->exercise.skill_count++;
    return true;
}

/* A folder without cases is no skill. */
static bool add_skill(struct suite *suite, const char *folder, const char *name, bool is_top,
                      struct error *error) {
    struct listing listing;
    const size_t before = suite->count;
    bool added = listing_read(&listing, folder, error) || error_name_file(error, folder);
    for (size_t i = 0; added && i < listing.count; i++) {
        const struct folder_entry *entry = &listing.entries[i];
        if (!entry->is_folder)
            added = add_pair(suite, folder, entry->name, error);
        else if (!is_top)
            added = error_set(error, "%s/%s: a skill's folder may hold only files", folder,
                              entry->name);
    }
    listing_finish(&listing);
    return added && (suite->count == before || suite_add_skill(suite, name, 0, error) ||
                     error_name_file(error, folder));
}

static bool read_weight(struct teachers_exercise *own, struct reader *reader) {
    const char *separators = BLANKS ":=,;";
    struct span name = span_trim(reader->line, separators);
    while (name.length > 0 && !strchr(separators, name.start[name.length - 1]))
        name.length--;
    const struct span number =
        span_trim_end(span_after(span_trim(reader->line, separators), name.length), "%");
    name = span_trim(span_trim_end(name, separators), "\"/");
    double weight = 0;
    if (name.length == 0 || !span_to_real(number, &weight) || weight < 0 || weight > MOST_WEIGHT)
        return reader_fail(reader, reader->line,
                           "a line must have a skill's folder and its points");
    for (size_t skill = 0; skill < own->exercise.skill_count; skill++) {
        if (!span_equals_ignoring_case(name, span_of(own->skills[skill].name)))
            continue;
        const bool is_new = own->weights[skill] < 0;
        own->weights[skill] = weight;
        return is_new || reader_fail(reader, name, "this skill has its points already");
    }
    return reader_fail(reader, name, "no folder of cases is called '%s'", reader_quote(name).text);
}

static bool read_weights(struct teachers_exercise *own, const char *path, struct error *error) {
    struct input file;
    struct heading heading = {0};
    struct reader reader = {.input = &file, .error = error, .heading = &heading};
    for (size_t skill = 0; skill < MOST_SKILLS; skill++)
        own->weights[skill] = -1;
    bool read = input_open(&file, path, error);
    while (read && reader_next_line(&reader))
        read = read_weight(own, &reader);
    input_close(&file);
    read = read && !reader.failed;
    double sum = 0;
    for (size_t skill = 0; read && skill < own->exercise.skill_count; skill++) {
        sum += own->weights[skill];
        read = own->weights[skill] >= 0 ||
               error_set(error, "no line gives the points of '%s'", own->skills[skill].name);
    }
    return (read && (sum > 0 || error_set(error, "no skill has any points"))) ||
           error_name_file(error, path);
}

/* Rounding the running total makes the shares add up exactly. */
static void share_points(struct teachers_exercise *own) {
    double whole = 0;
    for (size_t skill = 0; skill < own->exercise.skill_count; skill++)
        whole += own->weights[skill];
    double so_far = 0;
    unsigned given = 0;
    for (size_t skill = 0; skill < own->exercise.skill_count; skill++) {
        so_far += own->weights[skill];
        own->skills[skill].points = (unsigned)lround(FULL_POINTS * so_far / whole) - given;
        given += own->skills[skill].points;
    }
}

bool suite_read(struct suite *suite, const char *folder, struct error *error) {
    if (!suite_begin_own(suite, error))
        return false;
    struct teachers_exercise *own = suite->own;
    struct listing listing = {0};
    bool read =
        add_skill(suite, folder, "cases", true, error) && listing_read(&listing, folder, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        if (listing.entries[i].is_folder)
            read = add_skill(suite, phrase_of("%s/%s", folder, name).text, name, false, error);
    }
    listing_finish(&listing);
    const struct phrase points = phrase_of("%s/" POINTS_FILE, folder);
    read = read &&
           (suite->count > 0 ||
            error_set(error, "%s: there is no NAME.in with its NAME.out in it", folder)) &&
           (!file_stamp(points.text).exists || read_weights(own, points.text, error));
    if (read)
        share_points(own);
    return read;
}
