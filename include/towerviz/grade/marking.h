/* Marks a whole class, and keeps its marks, feedback and summary in one folder. */
#pragma once

#include "towerviz/grade/grade.h"
#include "towerviz/grade/gradebook.h"
#include "towerviz/grade/handins.h"
#include "towerviz/homework/homework.h"

/* Set for the programs that are marked, so that towerviz gives them no answers even where no
 * sandbox hides it. */
#define MARKING_VARIABLE "TOWERVIZ_MARKING"

struct markbook {
    const char *folder;
    const struct suite *suite;
    struct handins *handins;
    const struct gradebook *gradebook;
    /* For work by hand: the homework, or else the folder of sheets. Both are null for programs. */
    const struct homework *homework;
    const char *sheets;
    bool has_roster;

    struct phrase earlier; /* the folder to which an earlier marking was moved; may be empty */
    struct submission *submissions; /* of those who handed in; a context is its struct handin */
    size_t count;
    bool has_steps; /* some question is answered by the steps of a search */
    bool failed;    /* a file could not be written */
    struct error error;
};

/* For a book whose fields above `earlier` are set. Nobody is graded yet. Whatever this returns,
 * markbook_finish must follow. */
bool markbook_open(struct markbook *book, struct error *error);
void markbook_finish(struct markbook *book);

/* Makes the folder, and moves the files of an earlier marking aside, since the teacher may have
 * corrected them. */
bool markbook_begin(struct markbook *book, struct error *error);

const struct person *markbook_person(const struct markbook *book, const struct handin *handin);

/* Writes the feedback of this student or group, and marks.csv as it now stands. */
void markbook_enter(struct markbook *book, const struct submission *submission);

/* Writes the summary to `out` and into the folder, with the maps that it names. False if this or
 * any earlier write failed. */
bool markbook_sum_up(struct markbook *book, FILE *out, struct error *error);

struct marking {
    const char *build, *run; /* shell commands, with {} for the main file; may be null */
    double timeout;
    bool is_sandboxed;
    const char *const *private_paths; /* the teacher's; the last is null */
};

/* Builds and runs every submission. Signals must be held. It fails only if nothing can be marked,
 * as where the sandbox cannot start. */
bool mark_programs(struct markbook *book, const struct marking *marking, struct progress *progress,
                   struct error *error);

/* Everyone who has a sheet in this folder, by the names of its files. */
bool sheets_roster(struct roster *roster, const char *folder, struct error *error);

/* Holds each typed answer against the student's own sheet. */
bool mark_sheets(struct markbook *book, struct progress *progress, struct error *error);
