/* Errors and warnings as values, since only the command line may print. */
#pragma once

#include "towerviz/base/phrase.h"

/* One way to settle a doubt: an option, which the command line names and the page offers. */
struct choice {
    const char *option, *value; /* the value may be empty */
    const char *meaning;        /* "an edge", to follow "if it is" */
};

/* Words of a message that would mean nothing in the page. */
#ifdef __wasm__
#define FOR_COMMAND_LINE(words) ""
#else
#define FOR_COMMAND_LINE(words) words
#endif

struct error {
    size_t line, column; /* from 1; 0 where there is none */
    bool cancelled;      /* the user stopped the work, so nothing is wrong */
    struct phrase message;
    struct choice choices[2]; /* with a null option where there is nothing to choose */
};

/* These five return false, so that a failure is one line: `return error_set(...)`. */
#define error_set(error, ...) error_at(error, 0, 0, __VA_ARGS__)
bool error_at(struct error *error, size_t line, size_t column, const char *format, ...)
    PRINTF_LIKE(4);
bool error_offer(struct error *error, struct choice first, struct choice second);
bool error_from_errno(struct error *error, const char *attempt);
bool error_no_memory(struct error *error);

/* `FILE:LINE:COLUMN: message`, with the choices, less the parts that are not known. `file` may be
 * null. */
struct phrase error_describe(const struct error *error, const char *file);

/* Makes that the message, for a caller who does not know which file it was. Returns false. */
bool error_name_file(struct error *error, const char *file);

enum {
    WARNINGS_MAX = 4
};

struct warnings {
    size_t count, left_out;
    struct phrase items[WARNINGS_MAX];
};

void warnings_add(struct warnings *warnings, const char *format, ...) PRINTF_LIKE(2);
