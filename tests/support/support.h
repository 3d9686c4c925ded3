/* What the test files share. */
#pragma once

#include "towerviz/base/random.h"
#include "towerviz/towers/record.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JEDI MAPS "/jedi.txt"
#define JEDI_ANSWER                                                                                \
    "JJ#.#DDD##\n#JJ#J#DDDD\nJJJJJ+DDD#\nJJ#JJ#DD#I\nJJJJJED#II\n"                                 \
    "JJ#JJEDII#\nJJ#JJEDI#I\nJJJJJ#DI#I\nJJJJJ+DIII\nJJJJJ+DIII\n"

#define ASSERT_CONTAINS(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%s", part, text)
#define ASSERT_LACKS(text, part) ck_assert_msg(!strstr(text, part), "\"%s\" in:\n%s", part, text)

#define ADD_LOOP(tests, test, cases) tcase_add_loop_test(tests, test, 0, (int)COUNT_OF(cases))

/* Frees `memory` when the test ends, so that tests need not. All text returned below is kept. */
void *keep(void *memory);

const char *format(const char *pattern, ...) PRINTF_LIKE(1);
const char *repeat(const char *text, size_t count);

/* Each test has a folder of its own, and runs in it. */
void scratch_enter(void);
void scratch_leave(void);
const char *write_file(const char *path, const char *text);
const char *read_file(const char *path);

/* Ends a test that needs what this machine lacks. Check has no such result, so it is a failure
 * whose message starts with SKIPPED, which tests/main.c counts apart. */
#define SKIPPED "skipped: "
void skip(const char *reason);

/* Debian's starts many times faster than a version manager's wrapper does. */
const char *python(void);

/* The folder of other people's files. Without one, the test is skipped. */
const char *shared_data(void);

struct map *must_read(const char *text);
struct record *must_search(const struct map *map);
const char *rows_at(const struct record *record, uint32_t tick);

/* In the puzzle's form, with IDs that often repeat. */
const char *random_map(struct random *random, int longest_side, int most_towers);

/* The real program, run to its end. */
struct outcome {
    int status; /* the exit code, or 128 plus the signal */
    const char *out, *err;
};

struct outcome run_program(const char *input, const char *const *words);
#define RUN(...) run_program("", (const char *const[]){TOWERVIZ, __VA_ARGS__, NULL})
#define RUN_WITH(input, ...) run_program(input, (const char *const[]){TOWERVIZ, __VA_ARGS__, NULL})
/* In the script, $0 is the program. */
#define RUN_SHELL(script) run_program("", (const char *const[]){"sh", "-c", script, TOWERVIZ, NULL})

/* Exit 2, one line of complaint with `cause` in it, and nothing on standard output. */
void assert_refused(struct outcome outcome, const char *cause);

int exit_status(int wait_status);
