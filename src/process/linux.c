#include "system.h"

#include "towerviz/base/span.h"
#include "towerviz/process/process.h"

#include <dirent.h>
#include <glob.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

size_t process_count_processors(void) {
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? (size_t)CPU_COUNT(&usable) : 1;
}

const char *process_executable(void) {
    return "/proc/self/exe";
}

char *const *system_environment(void) {
    return environ;
}

bool process_has_sandbox(void) {
    return true;
}

void system_adopt_orphans(int signal) {
    prctl(PR_SET_PDEATHSIG, signal);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* /proc lists every process. Our children are those among them that waitpid accepts. */
void system_kill_children(void) {
    for (DIR *all; waitpid(-1, NULL, WNOHANG) >= 0 && (all = opendir("/proc")); closedir(all)) {
        for (const struct dirent *entry; (entry = readdir(all));) {
            uint64_t id = 0;
            if (span_to_number(span_of(entry->d_name), &id) &&
                waitpid((pid_t)id, NULL, WNOHANG) == 0) {
                kill((pid_t)id, SIGKILL);
                waitpid((pid_t)id, NULL, 0);
            }
        }
    }
}

/* Fields of a `stat` file, as proc(5) numbers them. */
enum {
    FIELD_STATE = 3,
    FIELD_PARENT = 4,
    FIELD_FIRST_TIME = 14,
    FIELD_LAST_TIME = 17,
    FIELD_RESIDENT_PAGES = 24,
};

struct task {
    uint64_t parent, ticks, pages;
};

/* All zero if it has gone. */
static struct task read_task(const char *path) {
    struct task task = {0};
    char line[PHRASE_SIZE];
    FILE *file = fopen(path, "re");
    if (!file)
        return task;
    struct span rest = {line, fread(line, 1, sizeof line, file)};
    fclose(file);
    const char *name_end = span_find_last(rest, ')');
    rest = span_after(rest, name_end ? (size_t)(name_end + 1 - line) : rest.length);
    for (int field = FIELD_STATE; field <= FIELD_RESIDENT_PAGES; field++) {
        uint64_t number = 0;
        if (!span_to_number(span_take_word(&rest, " "), &number))
            continue;
        if (field == FIELD_PARENT)
            task.parent = number;
        if (field >= FIELD_FIRST_TIME && field <= FIELD_LAST_TIME)
            task.ticks += number;
        if (field == FIELD_RESIDENT_PAGES)
            task.pages = number;
    }
    return task;
}

static bool is_descendant(uint64_t id) {
    const uint64_t self = (uint64_t)getpid();
    do
        id = read_task(phrase_of("/proc/%ju/stat", (uintmax_t)id).text).parent;
    while (id != 0 && id != self);
    return id == self;
}

struct usage system_usage(void) {
    size_t most_ticks = 0;
    size_t pages = 0;
    DIR *all = opendir("/proc");
    for (const struct dirent *entry; all && (entry = readdir(all));) {
        uint64_t id = 0;
        glob_t threads;
        if (!span_to_number(span_of(entry->d_name), &id) || !is_descendant(id) ||
            glob(phrase_of("/proc/%s/task/*/stat", entry->d_name).text, 0, NULL, &threads) != 0)
            continue;
        for (size_t i = 0; i < threads.gl_pathc; i++) {
            const struct task thread = read_task(threads.gl_pathv[i]);
            most_ticks = max_size(most_ticks, (size_t)thread.ticks);
            pages += i == 0 ? (size_t)thread.pages : 0; /* each thread reports those of all */
        }
        globfree(&threads);
    }
    if (all)
        closedir(all);
    return (struct usage){.seconds = (double)most_ticks / (double)sysconf(_SC_CLK_TCK),
                          .memory = pages * (size_t)sysconf(_SC_PAGESIZE)};
}
