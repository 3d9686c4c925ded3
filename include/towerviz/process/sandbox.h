/* Confines a program with bubblewrap: it sees the system's programs and one folder, has no network,
 * and is limited in its processes and in what it writes. */
#pragma once

#include "towerviz/process/process.h"

/* Where the program finds its folder. */
#define SANDBOX_FOLDER "/submission"

/* The end of its PATH, after the folders of its tools. */
#define SANDBOX_PATH "/usr/local/bin:/usr/bin:/bin"

/* A list of strings that ends in null. It starts out zeroed. */
struct words {
    char **items;
    size_t count, capacity;
    bool failed; /* memory ran out, so some are missing */
};

void words_add(struct words *words, const char *format, ...) PRINTF_LIKE(2);
/* Adds each word of a text that has blanks between them. */
void words_split(struct words *words, const char *text);
void words_finish(struct words *words);

enum sandbox_purpose {
    SANDBOX_BUILD, /* it starts in its folder, and may write there */
    SANDBOX_RUN,   /* it starts in an empty /tmp, and can only read its folder */
};

struct sandbox {
    enum sandbox_purpose purpose;
    const char *folder;         /* which everyone must be allowed to write; may be null */
    const struct words *tools;  /* the executables of toolchains, which may lie outside /usr */
    const struct words *hidden; /* absolute paths to cover, should they lie in what is visible */
};

/* Adds the words that go before a command to confine it. The program must be `is_sandboxed`. */
void sandbox_add_words(const struct sandbox *sandbox, struct words *command);
