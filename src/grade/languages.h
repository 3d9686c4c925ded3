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

/* It starts out zeroed. */
struct sources {
    const struct language *language; /* null if no file has a known ending */
    struct words paths;              /* the main file first; none if it is not clear which it is */
    struct phrase main_class;
    struct phrase fault; /* why there is no main file */
    bool is_unclear;     /* there are programs, and only a person can choose among them */
};

/* It renames a Java file after its public class. `paths` must be finished. */
void sources_find(struct sources *sources, struct uploads *files);
