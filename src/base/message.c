/* What the core tells its caller: phrases, and the errors, warnings and progress made of them. */
#include "towerviz/base/error.h"
#include "towerviz/base/phrase.h"
#include "towerviz/base/progress.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void phrase_add_list(struct phrase *phrase, const char *format, va_list arguments) {
    const size_t room = PHRASE_SIZE - phrase->length;
    const int wanted = vsnprintf(phrase->text + phrase->length, room, format, arguments);
    if (wanted > 0)
        phrase->length += min_size((size_t)wanted, room - 1);
}

void phrase_add(struct phrase *phrase, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(phrase, format, arguments);
    va_end(arguments);
}

struct phrase phrase_of(const char *format, ...) {
    struct phrase phrase = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&phrase, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *list_separator(size_t index, size_t count) {
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}

const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

int digit_count(uint64_t number) {
    return snprintf(NULL, 0, "%ju", (uintmax_t)number);
}

bool error_at(struct error *error, size_t line, size_t column, const char *format, ...) {
    *error = (struct error){.line = line, .column = column};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_offer(struct error *error, struct choice first, struct choice second) {
    error->choices[0] = first;
    error->choices[1] = second;
    return false;
}

bool error_from_errno(struct error *error, const char *attempt) {
    return error_set(error, "%s: %s", attempt, strerror(errno));
}

bool error_no_memory(struct error *error) {
    return error_set(error, "there is not enough memory");
}

struct phrase error_describe(const struct error *error, const char *file) {
    /* A long path loses its start, so that the cause always has room. */
    const size_t file_room = PHRASE_SIZE / 3;
    struct phrase text = {0};
    if (file) {
        const size_t length = strlen(file);
        const size_t cut = length > file_room ? length - file_room : 0;
        phrase_add(&text, "%s%s:", cut ? "..." : "", file + cut);
        if (error->line)
            phrase_add(&text, "%zu:", error->line);
        if (error->column)
            phrase_add(&text, "%zu:", error->column);
        phrase_add(&text, " ");
    }
    phrase_add(&text, "%s", error->message.text);
    for (size_t i = 0; i < COUNT_OF(error->choices) && error->choices[i].option; i++) {
        const struct choice choice = error->choices[i];
        phrase_add(&text, "%s --%s%s%s if it is %s", i == 0 ? "; pass" : ", or", choice.option,
                   *choice.value ? " " : "", choice.value, choice.meaning);
    }
    return text;
}

bool error_name_file(struct error *error, const char *file) {
    const struct error before = *error;
    error->choices[0].option = NULL;
    error_set(error, "%s", error_describe(error, file).text);
    return error_offer(error, before.choices[0], before.choices[1]);
}

void warnings_add(struct warnings *warnings, const char *format, ...) {
    if (warnings->count == WARNINGS_MAX) {
        warnings->left_out++;
        return;
    }
    struct phrase *warning = &warnings->items[warnings->count++];
    *warning = (struct phrase){0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(warning, format, arguments);
    va_end(arguments);
}

bool progress_report(struct progress *progress, const char *stage, size_t done, size_t total,
                     struct error *error) {
    if (!progress)
        return true;
    progress->last_reported = done;
    if (progress->report(progress->context, stage, done, total))
        return true;
    error_set(error, "cancelled");
    error->cancelled = true;
    return false;
}

char *put_number(char *text, double number) {
    if (!(number >= 0 && number < UINT32_MAX) || number != (uint32_t)number)
        return text + snprintf(text, NUMBER_MOST_BYTES, "%.10g", number);
    char digits[NUMBER_MOST_BYTES];
    int count = 0;
    for (uint32_t rest = (uint32_t)number; count == 0 || rest > 0; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count > 0)
        *text++ = digits[--count];
    return text;
}

struct phrase cost_text(double cost) {
    const double many = 1000;
    const double size = cost < 0 ? -cost : cost;
    return phrase_of(size >= many && size < many * many * many ? "%.0f" : "%.4g", cost);
}
