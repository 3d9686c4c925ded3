/* Nested literals, as Python, JavaScript, JSON, C and GML write them. Nothing is built: a value is
 * a piece of the text, whose items are taken off one by one. */
#pragma once

#include "towerviz/base/memory.h"

enum token_kind {
    TOKEN_END,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_WORD,
    TOKEN_STRING,
    TOKEN_OPEN_STRING, /* whose line ends before it does */
};

struct token {
    enum token_kind kind;
    struct span text; /* of a string, without its quotes */
};

enum dialect {
    AS_CODE,
    AS_CELLS, /* in a row of a map, where `#`, `:` and round brackets are cells like any other */
};

/* Passes over blanks, line ends and comments. */
struct token literal_token(struct span *rest, enum dialect dialect);

enum literal_kind {
    LITERAL_WORD,
    LITERAL_STRING,
    LITERAL_LIST,
    LITERAL_TUPLE,
    LITERAL_BRACES, /* a dictionary or a set */
};

struct literal {
    enum literal_kind kind;
    bool is_key;      /* a colon follows it */
    struct span text; /* between the quotes or brackets */
};

static inline bool literal_has_items(struct literal value) {
    return value.kind >= LITERAL_LIST;
}

/* False after the last item. A call such as `set([1])` or `float('inf')` stands for its argument.
 * The end of the text closes all brackets, so that the start of a file can be looked at. */
bool literal_next(struct span *items, struct literal *item);

/* The value under `key` in a dictionary. */
bool literal_find(struct literal dictionary, struct span key, struct literal *value);

/* Moves `rest`, which is the end of `text`, on to a `[` or `{` that starts a line or follows `=`,
 * `(`, `]` or `:`, outside comments. False if there is none in the first few thousand bytes. */
bool literal_seek(struct span text, struct span *rest);

/* Takes the literal at the start off `text`. If it is broken, `text` starts at the fault. */
bool literal_check(struct span *text);

/* Takes a character off a string. Only a quote or a backslash loses the backslash before it. */
struct span literal_take_character(struct span *string);

/* Adds the string with its escapes resolved. */
bool literal_add_string(struct buffer *out, struct span string, struct error *error);
