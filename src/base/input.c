#include "towerviz/base/input.h"

#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    CHUNK_SIZE = 1 << 18,
    BLOCK_SIZE = 32,
    PATIENCE_MS = 50, /* between progress reports while a pipe is silent */
    NO_BREAK_SPACE = 0xA0,
    FIRST_OTHER_SPACE = 0x1680,
    LAST_OTHER_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xFEFF,
};

const char *input_name(const char *path) {
    return strcmp(path, STANDARD_INPUT) == 0 ? "<stdin>" : path;
}

struct span input_text(const struct input *input) {
    return (struct span){input->bytes ? input->bytes : "", input->length};
}

/* Fails at the place where the tidy text ends. */
static bool refuse(const struct input *input, const char *cause, struct error *error) {
    const struct span text = input_text(input);
    struct lines lines = {text, input->lines_dropped};
    struct span line = {0};
    while (lines_next(&lines, &line))
        continue;
    if (text.length == 0 || text.start[text.length - 1] == '\n')
        return error_at(error, lines.number + 1, 1, "%s", cause);
    return error_at(error, lines.number, text_count_characters(line) + 1, "%s", cause);
}

/* Read as signed, every byte outside ASCII is negative. */
static bool is_ordinary(char byte) {
    return ((signed char)byte > '\r') | (byte == '\n') | (byte == '\t');
}

static size_t count_ordinary(struct span raw) {
    size_t count = 0;
    /* The compiler checks a block of fixed length in a few vector instructions. */
    for (; count + BLOCK_SIZE <= raw.length && is_ordinary(raw.start[count]); count += BLOCK_SIZE) {
        unsigned char odd = 0;
        for (size_t i = 0; i < BLOCK_SIZE; i++)
            odd |= !is_ordinary(raw.start[count + i]);
        if (odd)
            break;
    }
    while (count < raw.length && is_ordinary(raw.start[count]))
        count++;
    return count;
}

/* The ranges spare most scripts a look into Unicode's tables. */
static bool is_space(int32_t point) {
    return point == NO_BREAK_SPACE || (point >= FIRST_OTHER_SPACE && point <= LAST_OTHER_SPACE &&
                                       utf8proc_category(point) == UTF8PROC_CATEGORY_ZS);
}

static utf8proc_ssize_t decode(struct span raw, int32_t *point) {
    return utf8proc_iterate((const uint8_t *)raw.start, (utf8proc_ssize_t)raw.length, point);
}

/* How many bytes at the start can stay as they are. */
static size_t count_tidy(struct span raw, size_t *non_ascii_bytes) {
    struct span rest = raw;
    while (rest.length > 0) {
        if (is_ordinary(rest.start[0])) {
            const bool is_run = rest.length > 1 && is_ordinary(rest.start[1]);
            rest = span_after(rest, is_run ? count_ordinary(rest) : 1);
            continue;
        }
        int32_t point = 0;
        const utf8proc_ssize_t size = decode(rest, &point);
        if (size < 0 || point == 0 || point == '\r' || point == BYTE_ORDER_MARK || is_space(point))
            break;
        *non_ascii_bytes += size > 1 ? (size_t)size : 0;
        rest = span_after(rest, (size_t)size);
    }
    return raw.length - rest.length;
}

/* `raw` starts at the first byte that is not text. UTF-16 and binary files are full of NULs. */
static const char *why_not_text(const struct input *input, struct span raw) {
    const char *bytes = raw.start;
    if (input->length <= 1 && raw.length >= 4 &&
        (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0 ||
         (!bytes[0] && is_ordinary(bytes[1]) && !bytes[2] && bytes[3])))
        return "this text is UTF-16; save it as UTF-8";
    if (memchr(bytes + 1, '\0', raw.length - 1))
        return "this is a binary file, such as a picture or a workbook; only plain text and CSV "
               "can be read";
    return bytes[0] ? "this text is not UTF-8; save it as UTF-8" : "this is a NUL byte; remove it";
}

/* Takes the character that count_tidy stopped at off `raw`, and adds what stands for it. */
static bool tidy_character(struct input *input, struct span *raw, struct error *error) {
    int32_t point = 0;
    const utf8proc_ssize_t size = decode(*raw, &point);
    if (size < 0 || point == 0)
        return refuse(input, why_not_text(input, *raw), error);
    *raw = span_after(*raw, (size_t)size);
    const bool line_end_follows = raw->length > 0 && raw->start[0] == '\n';
    if (point != BYTE_ORDER_MARK && !(point == '\r' && line_end_follows))
        input->bytes[input->length++] = point == '\r' ? '\n' : ' ';
    return true;
}

/* Works in place, since tidy text is never longer than what it came from. */
static bool tidy_pending(struct input *input, struct progress *progress, struct error *error) {
    struct span raw = {input->bytes + input->length, input->pending};
    for (;;) {
        const struct span chunk = {raw.start, min_size(raw.length, CHUNK_SIZE)};
        const size_t tidy = count_tidy(chunk, &input->non_ascii_bytes);
        if (tidy > 0)
            memmove(input->bytes + input->length, raw.start, tidy);
        input->length += tidy;
        raw = span_after(raw, tidy);
        if (raw.length < (input->ended ? 1 : UTF8_MAX_BYTES))
            break;
        const bool is_chunk_done = tidy + UTF8_MAX_BYTES > CHUNK_SIZE;
        if (is_chunk_done
                ? !progress_report(progress, "Reading", input->length, input->source.size, error)
                : !tidy_character(input, &raw, error))
            return false;
    }
    memmove(input->bytes + input->length, raw.start, raw.length);
    input->pending = raw.length;
    return true;
}

static bool make_room(struct input *input, size_t more, struct error *error) {
    char *bytes = memory_grow(input->bytes, &input->capacity, input->length + input->pending + more,
                              1, error);
    if (bytes)
        input->bytes = bytes;
    return bytes != NULL;
}

bool input_open(struct input *input, const char *path, struct error *error) {
    *input = (struct input){0};
    return source_open(&input->source, path, error);
}

bool input_open_text(struct input *input, struct span text, struct error *error) {
    *input = (struct input){.ended = true};
    if (!make_room(input, text.length, error))
        return false;
    memcpy(input->bytes, text.start, text.length);
    input->pending = input->bytes_read = text.length;
    return tidy_pending(input, NULL, error);
}

bool input_fetch(struct input *input, size_t total, struct progress *progress,
                 struct error *error) {
    while (!input->ended && input->bytes_read < total) {
        if (!progress_report(progress, "Reading", input->bytes_read, input->source.size, error) ||
            !make_room(input, CHUNK_SIZE, error))
            return false;
        size_t count = min_size(CHUNK_SIZE, total - input->bytes_read);
        const enum read_result result =
            source_read(&input->source, input->bytes + input->length + input->pending, &count,
                        progress ? PATIENCE_MS : -1, error);
        if (result == READ_FAILED)
            return false;
        if (result == READ_NOTHING_YET)
            continue;
        input->ended = count == 0;
        input->pending += count;
        input->bytes_read += count;
    }
    return true;
}

bool input_read(struct input *input, size_t total, struct progress *progress, struct error *error) {
    do {
        if (!input_fetch(input, min_size(total, input->bytes_read + CHUNK_SIZE), progress, error) ||
            !tidy_pending(input, progress, error))
            return false;
    } while (!input->ended && input->bytes_read < total);
    return true;
}

void input_drop(struct input *input, size_t count, size_t line) {
    input->length -= count;
    input->lines_dropped = line;
    if (count > 0)
        memmove(input->bytes, input->bytes + count, input->length + input->pending);
}

void input_close(struct input *input) {
    source_close(&input->source);
    free(input->bytes);
    *input = (struct input){0};
}
