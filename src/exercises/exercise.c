/* What all exercises share: the check of one answer, and a suite of cases. */
#include "towerviz/exercises/exercise.h"

#include "towerviz/base/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_DRAWS = 100000,
    LEAST_OUTPUT = 2 << 20,
    OUTPUT_PER_INPUT_BYTE = 4,
    OUTPUT_PER_ITEM = 16,
};

const char *result_name(enum result result) {
    static const char *const names[] = {[RESULT_RIGHT] = "right",
                                        [RESULT_WRONG_ANSWER] = "wrong answer",
                                        [RESULT_CRASH] = "crash",
                                        [RESULT_TIME_OUT] = "time-out",
                                        [RESULT_ENDLESS_OUTPUT] = "endless output",
                                        [RESULT_CANNOT_START] = "cannot start",
                                        [RESULT_DOES_NOT_COMPILE] = "does not compile",
                                        [RESULT_NOT_GRADED] = "not graded"};
    return names[result];
}

bool attempt_mentions(const struct attempt *attempt, const char *const *words) {
    for (; *words; words++)
        if (span_contains(attempt->errors, span_of(*words)) ||
            span_contains(attempt->output, span_of(*words)))
            return true;
    return false;
}

bool exercise_check(const struct exercise *exercise, const char *input, struct span answer,
                    bool *is_right, FILE *out, struct error *error) {
    enum judgement judgement = JUDGED_WRONG;
    if (!exercise->judge(&(struct attempt){.input = input, .output = answer}, &judgement, out,
                         error))
        return false;
    *is_right = judgement != JUDGED_WRONG;
    fputs(*is_right ? "The answer is right.\n" : "\n", out);
    return *is_right || exercise->diagnose_answer(input, answer, out, error);
}

/* A short input can ask for a long answer, as a graph of many nodes and no edges does. */
size_t exercise_most_output(const char *input) {
    struct span rest = span_of(input);
    uint64_t items = 0;
    span_to_number(span_take_word(&rest, BLANKS "\n"), &items);
    return LEAST_OUTPUT + OUTPUT_PER_INPUT_BYTE * strlen(input) +
           OUTPUT_PER_ITEM * (size_t)(items > GRAPH_MAX_NODES ? 0 : items);
}

char *exercise_read(const struct exercise *exercise, const char *path, struct error *error) {
    struct input file;
    char *input = input_open(&file, path, error) ? exercise->read(&file, error) : NULL;
    input_close(&file);
    return input;
}

bool suite_make(struct suite *suite, const struct exercise *exercise, const char *seed,
                struct error *error) {
    *suite = (struct suite){.exercise = exercise};
    return exercise->make(suite, seed, error);
}

void test_case_finish(const struct test_case *test_case) {
    free(test_case->input);
    free(test_case->expected);
    free(test_case->scaled_down);
}

void suite_finish(struct suite *suite) {
    while (suite->count > 0)
        test_case_finish(&suite->cases[--suite->count]);
    free(suite->own);
    suite->own = NULL;
}

bool suite_insert(struct suite *suite, struct test_case test_case, struct error *error) {
    if (suite->count == SUITE_MOST_CASES) {
        test_case_finish(&test_case);
        return error_set(error, "a suite can have at most %d cases", SUITE_MOST_CASES);
    }
    const size_t length = strlen(test_case.input);
    size_t slot = suite->count++;
    /* A large case goes last, since the one before it sets its pace. */
    for (; slot > 0 && !test_case.scaled_down && strlen(suite->cases[slot - 1].input) > length;
         slot--)
        suite->cases[slot] = suite->cases[slot - 1];
    suite->cases[slot] = test_case;
    return true;
}

bool suite_add(struct suite *suite, char *input, struct error *error) {
    struct test_case test_case = {.input = input};
    if (input && suite->exercise->skill_of(input, &test_case.skill, error))
        return suite_insert(suite, test_case, error);
    free(input);
    return false;
}

bool suite_add_copy(struct suite *suite, const char *input, struct error *error) {
    char *copy = strdup(input);
    return copy ? suite_add(suite, copy, error) : error_no_memory(error);
}

bool suite_draw(struct suite *suite, size_t skill,
                char *(*draw)(const void *plan, struct random *random, struct error *error),
                const void *plan, struct random *random, struct error *error) {
    for (int i = 0; i < MOST_DRAWS; i++) {
        size_t found = 0;
        char *input = draw(plan, random, error);
        const bool made = input && suite->exercise->skill_of(input, &found, error);
        if (made && found == skill)
            return suite_add(suite, input, error);
        free(input);
        if (!made)
            return false;
    }
    return error_set(error, "this seed gives no suite; try another");
}

static bool add_file(struct suite *suite, const char *folder, const char *name,
                     struct error *error) {
    char *path = path_join(folder, name);
    const bool added = path
                           ? suite_add(suite, exercise_read(suite->exercise, path, error), error) ||
                                 error_name_file(error, path)
                           : error_no_memory(error);
    free(path);
    return added;
}

bool suite_add_folder(struct suite *suite, const char *folder, struct error *error) {
    struct listing listing = {0};
    const size_t before = suite->count;
    bool added = listing_read(&listing, folder, error) || error_name_file(error, folder);
    for (size_t i = 0; added && i < listing.count; i++)
        added =
            listing.entries[i].is_folder || add_file(suite, folder, listing.entries[i].name, error);
    listing_finish(&listing);
    return added && (suite->count > before ||
                     error_set(error, "%s: there is no %s in it", folder, suite->exercise->noun));
}
