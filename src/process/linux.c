/* All that only Linux has. A port to another system replaces this file. */
#include "linux.h"

#include "towerviz/base/span.h"
#include "towerviz/process/process.h"

#include <dirent.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

size_t process_count_processors(void) {
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? (size_t)CPU_COUNT(&usable) : 1;
}

const char *process_executable(void) {
    return "/proc/self/exe";
}

void linux_adopt_orphans(int signal) {
    prctl(PR_SET_PDEATHSIG, signal);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* /proc lists every process. Our children are those among them that waitpid accepts. */
void linux_kill_children(void) {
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
