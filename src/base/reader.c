#include "towerviz/base/reader.h"

#include "towerviz/base/text.h"

#include <inttypes.h>
#include <string.h>

enum {
    READ_SIZE = 1 << 18,
    MUCH_NON_ASCII = 6 << 20, /* bytes */
    QUOTED_BYTES = 40,
};

static bool read_more(struct reader *reader) {
    struct input *input = reader->input;
    input_drop(input, reader->next, reader->number);
    reader->next = 0;
    if (input->length > READER_MAX_LINE_BYTES)
        return error_at(reader->error, reader->number + 1, 0, "the limit for a line is %d MiB",
                        READER_MAX_LINE_BYTES >> 20);
    /* Text outside ASCII is slow to check, so first see whether a pipe of it ends in time. */
    if (input->source.size == 0 && input->non_ascii_bytes > MUCH_NON_ASCII &&
        !input_fetch(input, READER_MAX_BYTES + 1, reader->progress, reader->error))
        return false;
    if (max_size(input->bytes_read, input->source.size) > READER_MAX_BYTES)
        return error_set(reader->error, "the limit for a file is %d MiB", READER_MAX_BYTES >> 20);
    /* Doubling, so that a long line is not searched for its end over and over. */
    const size_t more = min_size(input->length, READER_MAX_LINE_BYTES - input->length);
    return input_read(input, input->bytes_read + max_size(READ_SIZE, more), reader->progress,
                      reader->error);
}

static bool take_line(struct reader *reader) {
    for (;;) {
        const struct span text = span_after(input_text(reader->input), reader->next);
        struct lines lines = {text, 0};
        const bool has_line = lines_next(&lines, &reader->line);
        if (reader->input->ended || (has_line && reader->line.length < text.length)) {
            reader->next += text.length - lines.rest.length;
            reader->number += lines.number;
            return has_line;
        }
        reader->failed = !read_more(reader);
        if (reader->failed)
            return false;
    }
}

static bool is_setting(struct span line) {
    const struct span key = span_take_word(&line, BLANKS);
    const struct span value = span_take_word(&line, BLANKS);
    return key.length > 1 && span_is(span_trim_start(key, "abcdefghijklmnopqrstuvwxyz-"), ":") &&
           value.length > 0 && line.length == 0;
}

static bool add_to_heading(struct reader *reader, struct span line) {
    struct heading *heading = reader->heading;
    const struct span words = span_trim(span_trim_start(line, "#"), BLANKS);
    struct phrase *part = heading->title.length == 0 ? &heading->title : &heading->notes;
    const int length = (int)min_size(words.length, PHRASE_SIZE);
    if (is_setting(words))
        phrase_add(&heading->settings, "%.*s\n", length, words.start);
    else if (length > 0 && part->length + 1 < PHRASE_SIZE)
        phrase_add(part, "%s%.*s", part->length > 0 ? " " : "", length, words.start);
    return !reader->heading_lines ||
           (buffer_add(reader->heading_lines, words, reader->error) &&
            buffer_add(reader->heading_lines, span_of("\n"), reader->error));
}

bool reader_next_line(struct reader *reader) {
    while (!reader->failed && take_line(reader)) {
        if (reader->number > READER_MAX_LINES)
            return reader_fail(reader, reader->line, "the limit for a file is %d lines",
                               READER_MAX_LINES);
        reader->rest = span_trim(reader->line, BLANKS);
        if (reader->rest.length == 0)
            continue;
        if (reader->rest.start[0] != '#') {
            reader->is_past_heading = true;
            return true;
        }
        if (reader->is_past_heading)
            reader->has_other_comments = true;
        else
            reader->failed = !add_to_heading(reader, reader->rest);
    }
    return false;
}

bool reader_take_rest(struct reader *reader, size_t most_mib, const char *form) {
    struct input *input = reader->input;
    const size_t most = most_mib << 20;
    if (input->source.size <= most && !input_read(input, most + 1, reader->progress, reader->error))
        return false;
    if (max_size(input->bytes_read, input->source.size) > most)
        return error_set(reader->error, "the limit for %s is %zu MiB; an edge list may be longer",
                         form, most_mib);
    reader->line = reader->rest = span_after(input_text(input), reader->next);
    reader->next += reader->line.length;
    reader->number++;
    return true;
}

bool reader_need_line(struct reader *reader, const char *what) {
    return reader_next_line(reader) ||
           (!reader->failed &&
            error_at(reader->error, reader->number + 1, 0, "the file ends before %s", what));
}

bool reader_need_item(struct reader *reader, uint64_t index, uint64_t count, const char *noun) {
    return reader_next_line(reader) ||
           (!reader->failed &&
            error_at(reader->error, reader->number + 1, 0,
                     "the file ends before %s %" PRIu64 " of %" PRIu64, noun, index + 1, count));
}

bool reader_need_end(struct reader *reader, const char *last) {
    if (reader_next_line(reader))
        return reader_fail(reader, reader->rest, "the file should end after %s", last);
    return !reader->failed;
}

struct span reader_word(struct reader *reader) {
    return span_take_word(&reader->rest, BLANKS);
}

bool reader_words(struct reader *reader, struct span *words, size_t count, const char *form) {
    const struct span all = reader->rest;
    for (size_t i = 0; i < count; i++)
        words[i] = reader_word(reader);
    const struct span extra = reader_word(reader);
    return (words[count - 1].length > 0 && extra.length == 0) ||
           reader_fail(reader, extra, "expected %s, not '%s'", form, reader_quote(all).text);
}

bool reader_number(struct reader *reader, struct span word, const char *what, uint64_t low,
                   uint64_t high, uint64_t *number) {
    return (span_to_number(word, number) && *number >= low && *number <= high) ||
           reader_fail(reader, word,
                       "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", what,
                       low, high, reader_quote(word).text);
}

bool reader_count(struct reader *reader, const char *what, uint64_t most, uint64_t *count) {
    return reader_need_line(reader, what) &&
           reader_number(reader, reader->rest, what, 0, most, count);
}

bool reader_fail(struct reader *reader, struct span place, const char *format, ...) {
    struct span line = reader->line;
    size_t number = reader->number;
    for (const char *at = line.start; at < place.start; at++)
        if (*at == '\n') {
            line.start = at + 1;
            number++;
        }
    *reader->error = (struct error){.line = number, .column = text_column(line, place.start)};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&reader->error->message, format, arguments);
    va_end(arguments);
    reader->failed = true;
    return false;
}

struct phrase reader_quote(struct span word) {
    const struct span start =
        text_fit((struct span){word.start, min_size(word.length, PHRASE_SIZE / 4)}, QUOTED_BYTES);
    return phrase_of("%s%s", text_spell_out(start).text, start.length < word.length ? "..." : "");
}
