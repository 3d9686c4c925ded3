/* Gives each submission a process of its own, which keeps one program's troubles from the rest. */
#include "examine.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    MOST_WORKERS = 64
};

struct crew {
    const char *const *command;
    const struct grading *grading;
    struct suite suite;
    pid_t workers[MOST_WORKERS]; /* 0 while one is idle */
    struct submission *submissions[MOST_WORKERS];
    struct mark *marks; /* one for each, in memory that they share with this process */
    size_t size, processors_each;
};

/* A name on its own gets `./`, so that it is taken neither for an option nor looked up in PATH. */
static char *fill_in(const char *word, const char *file, bool is_program) {
    char *filled = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&filled, &size);
    if (!out)
        return NULL;
    if (file && strstr(word, GRADE_PLACEHOLDER) == word &&
        (file[0] == '-' || (is_program && !strchr(file, '/'))))
        fputs("./", out);
    for (const char *found; file && (found = strstr(word, GRADE_PLACEHOLDER));
         word = found + strlen(GRADE_PLACEHOLDER))
        fprintf(out, "%.*s%s", (int)(found - word), word, file);
    fputs(word, out);
    fclose(out);
    return filled;
}

static void work(const struct crew *crew, const char *file, struct mark *mark) {
    size_t count = 0;
    while (crew->command[count])
        count++;
    char **words = calloc(count + 1, sizeof *words);
    bool ready = words != NULL;
    for (size_t i = 0; ready && i < count; i++)
        ready = (words[i] = fill_in(crew->command[i], file, i == 0)) != NULL;
    run_prepare();
    if (file && access(file, F_OK) != 0)
        examine_give_up(mark, RESULT_CANNOT_START, phrase_of("%s: %s", file, strerror(errno)).text);
    else if (ready)
        examine(&(struct program){words, crew->grading->timeout, crew->processors_each, NULL},
                &crew->suite, mark);
    for (size_t i = 0; words && i < count; i++)
        free(words[i]);
    free(words);
}

/* Returns whether it is under way. */
static bool start(struct crew *crew, size_t slot, struct submission *submission) {
    if (grade_ending_signal()) {
        examine_give_up(&submission->mark, RESULT_NOT_GRADED, INTERRUPTED);
        return false;
    }
    examine_give_up(&crew->marks[slot], RESULT_NOT_GRADED, "there is not enough memory");
    const pid_t process = fork();
    if (process == 0) {
        work(crew, submission->file, &crew->marks[slot]);
        _exit(EXIT_SUCCESS);
    }
    if (process < 0)
        examine_give_up(&submission->mark, RESULT_NOT_GRADED, strerror(errno));
    else
        crew->workers[slot] = process;
    crew->submissions[slot] = submission;
    return process > 0;
}

static void await_one(struct crew *crew) {
    int status = 0;
    const size_t slot = run_await(crew->workers, crew->size, &status);
    if (status != 0)
        examine_give_up(&crew->marks[slot], RESULT_NOT_GRADED,
                        "the process that graded it was killed");
    crew->submissions[slot]->mark = crew->marks[slot];
}

static void grade_with(struct crew *crew, struct submission *submissions, size_t count,
                       struct progress *progress, struct error *error) {
    size_t started = 0;
    size_t running = 0;
    while (started < count || running > 0) {
        for (size_t slot = 0; slot < crew->size && started < count; slot++)
            if (crew->workers[slot] == 0)
                running += start(crew, slot, &submissions[started++]);
        if (running > 0) {
            await_one(crew);
            running--;
        }
        if (!grade_ending_signal())
            progress_report(progress, "graded", started - running, count, error);
    }
}

/* No more programs run at once than this, or a time-out would depend on the neighbours. */
static size_t count_processors(void) {
    cpu_set_t usable;
    const int processors =
        sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
    return (size_t)clamp_int(processors, 1, MOST_WORKERS);
}

bool grade_all(struct submission *submissions, size_t count, const char *const *command,
               const struct grading *grading, struct progress *progress, struct error *error) {
    struct crew crew = {.command = command, .grading = grading};
    crew.size = max_size(1, min_size(count, count_processors()));
    crew.processors_each = count_processors() / crew.size;
    const size_t bytes = crew.size * sizeof *crew.marks;
    crew.marks = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (crew.marks == MAP_FAILED)
        return error_no_memory(error);
    /* If whoever started us ignored it, there would be nothing to wait for. */
    signal(SIGCHLD, SIG_DFL);
    run_catch_signals();
    const bool ready = suite_init(&crew.suite, grading->seed, error);
    if (ready)
        grade_with(&crew, submissions, count, progress, error);
    suite_finish(&crew.suite);
    munmap(crew.marks, bytes);
    return ready;
}
