#include "ahead.h"

#include "towerviz/grid/edit.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    MOST_RUNNERS = 4
};

/* In memory that the runners share. */
struct ahead {
    atomic_size_t next;
    atomic_bool has_failed;
    bool is_right[SUITE_SIZE];
    struct run runs[SUITE_SIZE];
};

static void run_maps(struct ahead *ahead, const struct program *program,
                     const struct suite *suite) {
    struct error error;
    run_prepare();
    for (size_t map; !ahead->has_failed && (map = ahead->next++) < SUITE_SIZE;) {
        struct trial *trial =
            trial_run(program, map_copy(suite->maps[map], &error), WIDTH_FIRST, &error);
        if (!trial)
            return;
        ahead->runs[map] = trial->run;
        ahead->is_right[map] = trial->run.result == RESULT_RIGHT;
        if (!ahead->is_right[map])
            ahead->has_failed = true;
        trial_free(trial);
    }
}

struct ahead *ahead_run(const struct program *program, const struct suite *suite) {
    const size_t count = min_size(program->processors, MOST_RUNNERS);
    struct ahead *ahead = count < 2 ? MAP_FAILED
                                    : mmap(NULL, sizeof *ahead, PROT_READ | PROT_WRITE,
                                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (ahead == MAP_FAILED)
        return NULL;
    pid_t runners[MOST_RUNNERS];
    size_t running = 0;
    for (size_t i = 0; i < count; i++) {
        runners[i] = fork();
        if (runners[i] == 0) {
            run_maps(ahead, program, suite);
            _exit(EXIT_SUCCESS);
        }
        running += runners[i] > 0;
    }
    for (; running > 0; running--)
        run_await(runners, count, NULL);
    return ahead;
}

void ahead_free(struct ahead *ahead) {
    if (ahead)
        munmap(ahead, sizeof *ahead);
}

const struct run *ahead_find(const struct ahead *ahead, size_t map) {
    return ahead && ahead->is_right[map] ? &ahead->runs[map] : NULL;
}
