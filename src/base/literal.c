#include "towerviz/base/literal.h"

#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

#define BRACKETS "[]{}()"
#define QUOTES "\"'"
#define SPACES BLANKS "\n"

enum {
    MOST_BYTES_ABOVE = 4096,
    MOST_DEPTH = 32,
    FIRST_HIGH_SURROGATE = 0xD800,
    FIRST_LOW_SURROGATE = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED_POINT = 0x10000,
};

static bool starts_with(struct span text, const char *start) {
    return span_starts_with(text, span_of(start));
}

/* Whether there was one. */
static bool skip_comment(struct span *rest) {
    if (rest->length == 0 || (rest->start[0] != '#' && rest->start[0] != '/'))
        return false;
    const char *end = starts_with(*rest, "/*") ? "*/" : "\n";
    if (*end == '\n' && !starts_with(*rest, "#") && !starts_with(*rest, "//"))
        return false;
    while (rest->length > 0 && !starts_with(*rest, end))
        *rest = span_after(*rest, 1);
    *rest = span_after(*rest, min_size(rest->length, strlen(end)));
    return true;
}

static enum token_kind kind_of(char byte, enum dialect dialect) {
    static const enum token_kind signs[ASCII_END] = {
        ['['] = TOKEN_OPEN,  ['{'] = TOKEN_OPEN,  ['('] = TOKEN_OPEN,  [']'] = TOKEN_CLOSE,
        ['}'] = TOKEN_CLOSE, [')'] = TOKEN_CLOSE, [','] = TOKEN_COMMA, [':'] = TOKEN_COLON,
    };
    if (byte == ' ' || byte == '\n' || byte == '\t')
        return TOKEN_END;
    const bool is_cell = dialect == AS_CELLS && (byte == '(' || byte == ')' || byte == ':');
    return is_ascii(byte) && signs[(int)byte] && !is_cell ? signs[(int)byte] : TOKEN_WORD;
}

static struct token take_string(struct span *rest) {
    const struct span all = *rest;
    size_t end = 1;
    while (end < all.length && all.start[end] != all.start[0] && all.start[end] != '\n')
        end += all.start[end] == '\\' && end + 1 < all.length ? 2 : 1;
    const bool is_closed = end < all.length && all.start[end] != '\n';
    *rest = span_after(all, end + is_closed);
    return is_closed ? (struct token){TOKEN_STRING, {all.start + 1, end - 1}}
                     : (struct token){TOKEN_OPEN_STRING, {all.start, end}};
}

struct token literal_token(struct span *rest, enum dialect dialect) {
    do
        while (rest->length > 0 && kind_of(rest->start[0], dialect) == TOKEN_END)
            *rest = span_after(*rest, 1);
    while (dialect == AS_CODE && skip_comment(rest));
    if (rest->length == 0)
        return (struct token){TOKEN_END, *rest};
    if (rest->start[0] == '"' || rest->start[0] == '\'')
        return take_string(rest);
    struct token token = {kind_of(rest->start[0], dialect), {rest->start, 1}};
    while (token.kind == TOKEN_WORD && token.text.length < rest->length &&
           kind_of(rest->start[token.text.length], dialect) == TOKEN_WORD)
        token.text.length++;
    *rest = span_after(*rest, token.text.length);
    return token;
}

/* `rest` starts just inside the brackets. */
static struct span take_items(struct span *rest) {
    const char *start = rest->start;
    for (size_t depth = 1;;) {
        const struct token token = literal_token(rest, AS_CODE);
        depth += token.kind == TOKEN_OPEN;
        if (token.kind == TOKEN_END || (token.kind == TOKEN_CLOSE && --depth == 0))
            return (struct span){start, (size_t)(token.text.start - start)};
    }
}

/* Leaves a call's name aside, and gives its arguments as a tuple. */
static bool take_value(struct span *items, struct literal *item, bool *is_call) {
    struct token token;
    do
        token = literal_token(items, AS_CODE);
    while (token.kind == TOKEN_COMMA ||
           (token.kind == TOKEN_WORD && span_is(token.text, "new") && starts_with(*items, " ")));
    *is_call = token.kind == TOKEN_WORD && starts_with(*items, "(");
    if (*is_call)
        token = literal_token(items, AS_CODE);
    *item = (struct literal){token.kind == TOKEN_STRING ? LITERAL_STRING : LITERAL_WORD,
                             .text = token.text};
    if (token.kind == TOKEN_OPEN) {
        item->kind = token.text.start[0] == '[' ? LITERAL_LIST : LITERAL_BRACES;
        item->kind = token.text.start[0] == '(' ? LITERAL_TUPLE : item->kind;
        item->text = take_items(items);
    }
    return token.kind != TOKEN_END && token.kind != TOKEN_CLOSE;
}

bool literal_next(struct span *items, struct literal *item) {
    bool is_call = false;
    if (!take_value(items, item, &is_call))
        return false;
    for (int depth = 0; is_call && depth < MOST_DEPTH; depth++) {
        struct span arguments = item->text;
        struct literal first;
        if (take_value(&arguments, &first, &is_call) &&
            (literal_has_items(first) || span_trim(arguments, SPACES).length == 0))
            *item = first;
    }
    struct span after = span_trim_start(*items, BLANKS);
    item->is_key = starts_with(after, ":");
    if (item->is_key)
        *items = span_after(after, 1);
    return true;
}

bool literal_find(struct literal dictionary, struct span key, struct literal *value) {
    for (struct literal name; dictionary.kind == LITERAL_BRACES &&
                              literal_next(&dictionary.text, &name) && name.is_key &&
                              literal_next(&dictionary.text, value);)
        if (span_equals(name.text, key))
            return true;
    return false;
}

bool literal_seek(struct span text, struct span *rest) {
    while (rest->length > 0 && text.length - rest->length < MOST_BYTES_ABOVE) {
        const struct span before =
            span_trim_end((struct span){text.start, text.length - rest->length}, BLANKS);
        const char *last = before.length > 0 ? &before.start[before.length - 1] : "\n";
        if (strchr("[{", rest->start[0]) && strchr("\n=(]:", *last))
            return true;
        if (*last != '\n' || !skip_comment(rest))
            *rest = span_after(*rest, 1);
    }
    return false;
}

bool literal_check(struct span *text) {
    const char *openers[MOST_DEPTH];
    size_t depth = 0;
    do {
        const struct token token = literal_token(text, AS_CODE);
        const char *fault = token.text.start;
        if (token.kind == TOKEN_OPEN && depth < MOST_DEPTH) {
            openers[depth++] = token.text.start;
            continue;
        }
        if (token.kind == TOKEN_CLOSE && depth > 0 &&
            *fault == strchr(BRACKETS, *openers[depth - 1])[1]) {
            depth--;
            continue;
        }
        if (token.kind > TOKEN_CLOSE && token.kind != TOKEN_OPEN_STRING)
            continue;
        fault = token.kind == TOKEN_END && depth > 0 ? openers[depth - 1] : fault;
        *text = (struct span){fault, (size_t)(text->start - fault) + text->length};
        return false;
    } while (depth > 0);
    return true;
}

struct span literal_take_character(struct span *string) {
    const char *start = string->start;
    if (string->length > 1 && *start == '\\') {
        *string = span_after(*string, 1);
        start += strchr(QUOTES "\\", start[1]) != NULL;
    }
    text_take_character(string);
    return (struct span){start, (size_t)(string->start - start)};
}

/* Takes `\u00e9` or `\xe9` off the string. 0 if it starts with neither. */
static int32_t take_escaped_point(struct span *string) {
    const size_t length = starts_with(*string, "\\u") ? 4 : 2;
    char digits[sizeof "00e9"] = "";
    char *end = digits;
    if (string->length >= 2 + length && (length == 4 || starts_with(*string, "\\x")))
        memcpy(digits, string->start + 2, length);
    const long point = strtol(digits, &end, 16);
    if (end != digits + length || point <= 0)
        return 0;
    *string = span_after(*string, 2 + length);
    return (int32_t)point;
}

bool literal_add_string(struct buffer *out, struct span string, struct error *error) {
    bool added = buffer_add(out, span_of(""), error);
    while (added && string.length > 0) {
        int32_t point = take_escaped_point(&string);
        if (point >= FIRST_HIGH_SURROGATE && point < FIRST_LOW_SURROGATE)
            point = FIRST_PAIRED_POINT + (point - FIRST_HIGH_SURROGATE) * SURROGATE_COUNT +
                    take_escaped_point(&string) % SURROGATE_COUNT;
        if (point == 0 && starts_with(string, "\\/"))
            string = span_after(string, 1);
        added = point > 0 ? text_add_point(out, point, error)
                          : buffer_add(out, literal_take_character(&string), error);
    }
    return added;
}
