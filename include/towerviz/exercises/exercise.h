/* A programming exercise, as one table: make cases, judge an answer, shrink a case, name the
 * mistakes. Cases and answers are text, as a student's program reads and prints them, so whoever
 * runs the program need know nothing else. */
#pragma once

#include "towerviz/base/input.h"
#include "towerviz/base/random.h"
#include "towerviz/graph/graph.h"
#include "towerviz/grid/map.h"

#include <stdio.h>

/* How one run ended. */
enum result {
    RESULT_RIGHT,
    RESULT_WRONG_ANSWER,
    RESULT_CRASH,
    RESULT_TIME_OUT,
    RESULT_ENDLESS_OUTPUT,
    RESULT_CANNOT_START,
    RESULT_DOES_NOT_COMPILE,
    RESULT_NOT_GRADED, /* the grader itself failed, or was interrupted */
    RESULT_COUNT,
};

const char *result_name(enum result result);

enum {
    FULL_POINTS = 100,
    MOST_SKILLS = 20,
    SUITE_MOST_CASES = 512,
    SCALE_DOWN = 10,
};

struct skill {
    const char *name;
    unsigned points;     /* those of an exercise add up to FULL_POINTS */
    bool is_about_speed; /* so its cases take longer than the others */
};

struct test_case {
    char *input;
    char *expected; /* null where the exercise works the answer out */
    /* Null, or the same case made SCALE_DOWN times smaller. It shows how a program's time grows,
     * which does not depend on the machine. */
    char *scaled_down;
    size_t skill; /* the one that it counts for */
};

void test_case_finish(const struct test_case *test_case);

/* The shortest input comes first. */
struct suite {
    const struct exercise *exercise;
    struct test_case cases[SUITE_MOST_CASES];
    size_t count;
    struct teachers_exercise *own; /* null unless the exercise was read from a folder */
};

enum judgement {
    JUDGED_WRONG,
    JUDGED_UNTIDY, /* the right answer, with other text or in another form than the task asks */
    JUDGED_RIGHT,
};

/* One run of a program on one case. */
struct attempt {
    const char *input, *expected; /* as in struct test_case */
    enum result result;           /* right even if it is untidy, or the exit status is not 0 */
    bool is_untidy;
    struct span output;
    struct span errors;      /* the end of its standard error */
    struct phrase failure;   /* how it ended, in words; empty for a normal end */
    int exit_status, signal; /* 0 where there is none, or where it was stopped */
    double seconds;          /* of the processor */
};

/* Whether either of its streams has one of these words, of which the last is null. */
bool attempt_mentions(const struct attempt *attempt, const char *const *words);

/* All that is known of a program, and the way to learn more. */
struct evidence {
    const struct exercise *exercise;
    const struct attempt *attempts; /* one for each case of the suite, in its order */
    size_t count;
    double timeout;
    /* Runs it on one more input. That need not be a valid case, and then no answer is right. The
     * attempt lasts as long as the evidence. Null on failure. */
    const struct attempt *(*run)(void *context, const char *input, struct error *error);
    void *context;
};

enum shrink_step {
    SHRINK_KEPT, /* the program fails on it in the same way, so go on from there */
    SHRINK_REFUSED,
    SHRINK_STOP,
};

struct shrinker {
    enum shrink_step (*offer)(void *context, const char *input);
    void *context;
};

/* An `input` is a case as `make` or `read` gave it. */
struct exercise {
    const char *name;   /* that of its lesson */
    const char *search; /* as --search asks for it; null for the lesson's first exercise */
    const char *noun;   /* for a case */
    const char *ending; /* of a case's file */
    /* For a student: what to write, with a case and its answer. */
    const char *title, *task, *example, *example_answer;
    const struct skill *skills;
    size_t skill_count;

    /* Calls suite_add for each case. A teacher's exercise has none of these three. */
    bool (*make)(struct suite *suite, const char *seed, struct error *error);
    /* A file as a case, in the exact form that a program gets. To be freed; null on failure. */
    char *(*read)(struct input *file, struct error *error);
    bool (*skill_of)(const char *input, size_t *skill, struct error *error);

    /* Unless `out` is null, it says there what is wrong with a wrong answer. */
    bool (*judge)(const struct attempt *attempt, enum judgement *judgement, FILE *out,
                  struct error *error);

    /* Each of the rest may be null. */

    /* Why these attempts, one for each case, give no certain mark. Empty if they do. */
    struct phrase (*find_doubt)(const struct attempt *attempts, size_t count);

    /* Offers ever smaller cases. */
    bool (*shrink)(const char *input, const struct shrinker *shrinker, struct error *error);

    /* For a program that failed somewhere. It writes the `mistake:` line with its explanation and
     * any `hint:` lines, and sets `names`, with ", " between them, or leaves it empty. */
    bool (*diagnose)(const struct evidence *evidence, struct phrase *names, FILE *out,
                     struct error *error);
    /* The same lines, from one wrong answer alone. */
    bool (*diagnose_answer)(const char *input, struct span answer, FILE *out, struct error *error);
    /* A small case on which the player shows a mistake that `failing` has made. Null if it cannot.
     */
    const char *(*case_to_show)(const char *mistake, const char *failing);
};

extern const struct exercise towers_exercise, path_exercise, graph_exercise, dijkstra_exercise;
extern const struct exercise *const exercises[]; /* the last is null */

/* As a case of its exercise, to be freed; null on failure. The first takes over `maze`, which may
 * be null. In the second, the graph's first node becomes node 1. */
char *path_case_of(struct map *maze, struct error *error);
char *graph_case_of(const struct graph *graph, bool has_weights, struct error *error);

/* `search` may be null. Null on failure. */
const struct exercise *exercise_named(const char *name, const char *search, struct error *error);

/* Judges an answer that was typed or pasted, which may be untidy, and writes what `towerviz check`
 * prints. */
bool exercise_check(const struct exercise *exercise, const char *input, struct span answer,
                    bool *is_right, FILE *out, struct error *error);

/* Whatever this returns, suite_finish must follow. */
bool suite_make(struct suite *suite, const struct exercise *exercise, const char *seed,
                struct error *error);
/* A teacher's own exercise: files NAME.in and NAME.out, and a subfolder for each skill. An error
 * names its file. */
bool suite_read(struct suite *suite, const char *folder, struct error *error);
/* The same from memory: each skill in turn, and then its cases by suite_insert. */
bool suite_begin_own(struct suite *suite, struct error *error);
bool suite_add_skill(struct suite *suite, const char *name, unsigned points, struct error *error);
void suite_finish(struct suite *suite);

/* Takes over the case's texts. */
bool suite_insert(struct suite *suite, struct test_case test_case, struct error *error);

/* Takes over `input`, which is null if it could not be made. */
bool suite_add(struct suite *suite, char *input, struct error *error);
bool suite_add_copy(struct suite *suite, const char *input, struct error *error);

/* Draws cases until one counts for `skill`, and adds that. */
bool suite_draw(struct suite *suite, size_t skill,
                char *(*draw)(const void *plan, struct random *random, struct error *error),
                const void *plan, struct random *random, struct error *error);

/* Adds each file of the folder as a case. An error names its file. */
bool suite_add_folder(struct suite *suite, const char *folder, struct error *error);

/* In bytes, far more than a right answer to it takes, even with debug lines. */
size_t exercise_most_output(const char *input);

/* The file at `path` as a case, to be freed. Null on failure. */
char *exercise_read(const struct exercise *exercise, const char *path, struct error *error);
