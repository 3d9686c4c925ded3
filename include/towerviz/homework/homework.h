/* Homework by hand: a file that says what to ask, each student's own sheet of questions, and the
 * marking of what she writes. Questions and answers are text, so a caller knows no lesson. */
#pragma once

#include "towerviz/exercises/alike.h"
#include "towerviz/exercises/practice.h"

#define HOMEWORK_ENDING ".homework"
/* Among a student's questions, where they are not all worth the same. */
#define POINTS_FILE "points"

enum {
    MOST_QUESTIONS = 20,
    HOMEWORK_MOST_BYTES = 1 << 16,
};

enum question_kind {
    ON_GRAPH,
    ON_MAZE,
    ON_TOWERS,
    ON_FILE, /* the teacher's own, and the same for all */
};

/* One line `ask`. */
struct ask {
    enum question_kind kind;
    struct practice practice; /* of which a maze or a file needs only the search */
    struct recipe recipe;     /* of towers; of a maze, only its kind and size */
    struct difficulty usual;  /* of towers */
    char *file;               /* the whole question, in towerviz's own form */
    const char *ending;
    unsigned points;
};

/* It starts out zeroed. */
struct homework {
    struct phrase title, seed;
    struct ask asks[MOST_QUESTIONS];
    size_t count;
};

static inline bool is_homework_file(const char *path) {
    const struct span name = span_of(path);
    const size_t length = sizeof HOMEWORK_ENDING - 1;
    return name.length >= length &&
           span_equals_ignoring_case(span_after(name, name.length - length),
                                     span_of(HOMEWORK_ENDING));
}

/* The files that it names are read from `folder`. If that is null, the caller fills in each `file`.
 * Whatever these two return, homework_finish must follow. */
bool homework_read(struct homework *homework, struct span text, const char *folder,
                   struct error *error);
bool homework_load(struct homework *homework, const char *path, struct error *error);
void homework_finish(struct homework *homework);

/* One student's questions. It starts out zeroed. */
struct sheet {
    struct sheet_question {
        char *text; /* a file that towerviz opens */
        const char *ending;
        unsigned points;
    } questions[MOST_QUESTIONS];
    size_t count;
};

/* It depends only on the homework and the letters of the name. Whatever these two return,
 * sheet_finish must follow. */
bool sheet_make(struct sheet *sheet, const struct homework *homework, const char *student,
                struct error *error);
/* As gen wrote it: FOLDER/NAME/1.graph and so on, or for one question FOLDER/NAME.graph. */
bool sheet_load(struct sheet *sheet, const char *folder, const char *name, struct error *error);
struct phrase sheet_title(const struct homework *homework, size_t question, const char *student);
void sheet_finish(struct sheet *sheet);
/* Whether a file of this name may be a question. */
bool is_question_file(const char *path);

/* What follows `student` or `Name:` at the top of an answer; empty if there is no such line. */
struct phrase student_of_answer(struct span answer);

struct sheet_mark {
    unsigned points;        /* of 100 */
    struct phrase mistakes; /* their names, with ", " between them */
    bool has_steps;         /* and not only grids */
    bool is_blank;          /* it answers nothing */
    bool runs_on;           /* far past the end of the search */
};

/* Writes the feedback to `out`. Fails where it cannot be sure what the answer says. */
bool sheet_mark(const struct sheet *sheet, struct span answer, struct sheet_mark *mark, FILE *out,
                struct error *error);
