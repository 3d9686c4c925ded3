/* The languages that `mark` knows, and which of a student's files is the program. */
#pragma once

#include "towerviz/grade/uploads.h"
#include "towerviz/process/sandbox.h"

enum language_id {
    LANGUAGE_PYTHON,
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_JAVA,
    LANGUAGE_JAVASCRIPT,
    LANGUAGE_RUST,
    LANGUAGE_COUNT,
};

enum start {
    START_SCRIPT,     /* `run` is followed by the file */
    START_EXECUTABLE, /* the build leaves a.out */
    START_CLASS,      /* `run` is followed by the folder and the class */
};

struct language {
    const char *name;
    const char *endings;
    const char *tool;   /* the program that it needs */
    const char *locate; /* a shell command that prints where that is, behind any version manager */
    const char *probe;  /* a shell command that succeeds if the tool can start */
    const char *build;  /* a shell command that gets the sources, the main one first; may be null */
    enum start start;
    const char *run;
    const char *input_words; /* of which a program that reads its input has one */
};

extern const struct language languages[LANGUAGE_COUNT];

/* Null if the file has no known ending. */
const struct language *language_of(const struct upload *file);

enum {
    MOST_CANDIDATES = 8
};

/* The files that could be the program, the likeliest first. */
struct candidates {
    struct upload *files[MOST_CANDIDATES];
    size_t count;
    bool is_first_clear; /* it can start and reads the input, and no other reads any */
    struct phrase fault; /* why there is none */
};

/* With `any_ending`, for a teacher's own commands, a file need not be in a known language. */
struct candidates candidates_find(struct uploads *files, bool any_ending);

/* What is built and run for one candidate. */
struct sources {
    const struct language *language; /* null if its ending is not known */
    struct words paths;              /* the main file first */
    struct phrase main_class;
    bool is_module; /* Python must run it as a part of its package */
};

/* It renames a Java file after its public class. `paths` must be finished. */
struct sources sources_gather(struct uploads *files, struct upload *main);
