/* Students' names: how they are kept, compared, and turned into names of files. */
#include "towerviz/base/names.h"
#include "towerviz/base/text.h"
#include "towerviz/grade/roster.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    FILE_NAME_BYTES = 150, /* which leaves room for an ID and a number */
    FILE_ID_BYTES = 40,
};

/* The longest start of `text` that has at most `most` bytes, and ends with a whole character. */
static struct span cut(struct span text, size_t most) {
    struct span kept = {text.start, 0};
    while (text.length > 0) {
        const size_t length = text_take_character(&text).length;
        if (kept.length + length > most)
            break;
        kept.length += length;
    }
    return kept;
}

static bool store(char stored[PERSON_TEXT_SIZE], struct span text, struct error *error) {
    struct phrase spaced = {0};
    for (struct span word; (word = span_take_word(&text, BLANKS "\n")).length > 0;)
        phrase_add(&spaced, "%s%.*s", spaced.length > 0 ? " " : "", SPAN_ARGUMENTS(word));
    text_make_safe(spaced.text);
    char *composed = text_compose(span_of(spaced.text));
    if (!composed)
        return error_no_memory(error);
    snprintf(stored, PERSON_TEXT_SIZE, "%.*s",
             SPAN_ARGUMENTS(cut(span_of(composed), PERSON_TEXT_SIZE - 1)));
    free(composed);
    return true;
}

bool roster_add(struct roster *roster, struct span name, struct span id, struct error *error) {
    struct person *people =
        memory_grow(roster->people, &roster->capacity, roster->count + 1, sizeof *people, error);
    if (!people)
        return false;
    roster->people = people;
    struct person *person = &people[roster->count++];
    *person = (struct person){0};
    return store(person->name, name, error) && store(person->id, id, error);
}

void roster_finish(struct roster *roster) {
    free(roster->people);
    free(roster->table);
    *roster = (struct roster){0};
}

static bool is_part_of_word(int32_t point) {
    const utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

/* Only the marks that Latin, Greek and Cyrillic letters take. In other scripts a mark is a vowel.
 */
static bool is_accent(int32_t point) {
    return point >= 0x300 && point <= 0x36F;
}

struct name_key name_key_of(const char *name, enum accents accents) {
    struct name_key key = {0};
    int32_t points[4 * PERSON_TEXT_SIZE];
    const utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)name, 0, points, COUNT_OF(points),
                           UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    for (utf8proc_ssize_t i = 0; i < count && count <= (utf8proc_ssize_t)COUNT_OF(points) &&
                                 key.length + UTF8_MAX_BYTES < sizeof key.letters;
         i++) {
        const char *plain = accents == DROP_ACCENTS ? text_plain_letter(points[i]) : "";
        if (!is_part_of_word(points[i]))
            key.starts_word[key.length] = true;
        else if (*plain)
            key.length += (size_t)snprintf(key.letters + key.length, UTF8_MAX_BYTES, "%s", plain);
        else if (accents == KEEP_ACCENTS || !is_accent(points[i]))
            key.length +=
                (size_t)utf8proc_encode_char(points[i], (uint8_t *)key.letters + key.length);
    }
    return key;
}

static bool is_turned(const struct name_key *words, const char *other) {
    for (size_t at = 0; at < words->length; at++)
        if ((at == 0 || words->starts_word[at]) &&
            memcmp(words->letters + at, other, words->length - at) == 0 &&
            memcmp(words->letters, other + words->length - at, at) == 0)
            return true;
    return false;
}

bool name_keys_match(const struct name_key *a, const struct name_key *b) {
    return a->length == b->length && (is_turned(a, b->letters) || is_turned(b, a->letters));
}

/* Without what Windows forbids, and neither hidden nor like an option. */
static struct phrase fit_for_file(const char *text, size_t most) {
    struct phrase name = phrase_of("%.*s", SPAN_ARGUMENTS(cut(span_of(text), most)));
    for (char *at = name.text; *at; at++)
        if (strchr("/\\:*?\"<>|", *at) || (at == name.text && strchr(".-", *at)))
            *at = '_';
    return name.length > 0 ? name : phrase_of("_");
}

static struct phrase folded(const char *text) {
    struct phrase lower = {0};
    for (struct span rest = span_of(text); rest.length > 0;) {
        uint8_t bytes[UTF8_MAX_BYTES];
        const int32_t point = utf8proc_tolower(text_first_point(text_take_character(&rest)));
        phrase_add(&lower, "%.*s", (int)utf8proc_encode_char(point, bytes), (const char *)bytes);
    }
    return lower;
}

static bool is_among(const struct names *names, const char *text) {
    return names_find(names, span_of(folded(text).text), &(uint32_t){0});
}

static bool note(struct names *names, const char *text, struct error *error) {
    return names_number(names, span_of(folded(text).text), &(uint32_t){0}, error);
}

bool roster_name_files(struct roster *roster, struct error *error) {
    struct names seen = {0};
    struct names shared = {0};
    struct names taken = {0};
    bool named = true;
    for (size_t i = 0; named && i < roster->count; i++) {
        const struct person *person = &roster->people[i];
        const struct phrase name = fit_for_file(person->name, FILE_NAME_BYTES);
        named = note(is_among(&seen, name.text) ? &shared : &seen, name.text, error) &&
                (!person->file_name[0] || note(&taken, person->file_name, error));
    }
    for (size_t i = 0; named && i < roster->count; i++) {
        struct person *person = &roster->people[i];
        if (person->file_name[0])
            continue;
        struct phrase name = fit_for_file(person->name, FILE_NAME_BYTES);
        if (person->id[0] && is_among(&shared, name.text))
            phrase_add(&name, " (%s)", fit_for_file(person->id, FILE_ID_BYTES).text);
        struct phrase numbered = name;
        for (size_t row = i + 1; is_among(&taken, numbered.text); row++)
            numbered = phrase_of("%s (%zu)", name.text, row);
        snprintf(person->file_name, sizeof person->file_name, "%.*s", PERSON_FILE_NAME_SIZE - 1,
                 numbered.text);
        named = note(&taken, person->file_name, error);
    }
    names_finish(&seen);
    names_finish(&shared);
    names_finish(&taken);
    return named;
}
