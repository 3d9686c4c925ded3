/* macOS cannot adopt orphans, so a program that leaves its process group on purpose outlives its
 * run. It charges a program for the time of all its threads. */
#include "system.h"

#include "towerviz/base/basics.h"
#include "towerviz/process/process.h"

#include <crt_externs.h>
#include <libproc.h>
#include <mach/mach_time.h>
#include <math.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_CHILDREN = 256
};

size_t process_count_processors(void) {
    return (size_t)max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

const char *process_executable(void) {
    static char path[PROC_PIDPATHINFO_MAXSIZE];
    return proc_pidpath(getpid(), path, sizeof path) > 0 ? path : "";
}

char *const *system_environment(void) {
    return *_NSGetEnviron();
}

bool process_has_sandbox(void) {
    return false;
}

void system_adopt_orphans(int signal) {
    (void)signal;
}

static size_t list_children(pid_t parent, pid_t children[MOST_CHILDREN]) {
    const int bytes =
        proc_listpids(PROC_PPID_ONLY, (uint32_t)parent, children, MOST_CHILDREN * sizeof *children);
    return (size_t)max_int(bytes, 0) / sizeof *children;
}

void system_kill_children(void) {
    pid_t children[MOST_CHILDREN];
    for (size_t left = list_children(getpid(), children); left-- > 0;)
        if (children[left] > 0 && kill(children[left], SIGKILL) == 0)
            waitpid(children[left], NULL, 0);
}

static void add_usage_below(pid_t parent, double seconds_a_tick, struct usage *usage) {
    pid_t children[MOST_CHILDREN];
    for (size_t left = list_children(parent, children); left-- > 0;) {
        struct proc_taskinfo task;
        if (children[left] <= 0 ||
            proc_pidinfo(children[left], PROC_PIDTASKINFO, 0, &task, sizeof task) != sizeof task)
            continue;
        const double ticks = (double)(task.pti_total_user + task.pti_total_system);
        usage->seconds = fmax(usage->seconds, ticks * seconds_a_tick);
        usage->memory += task.pti_resident_size;
        add_usage_below(children[left], seconds_a_tick, usage);
    }
}

/* Times come in the ticks of mach_absolute_time, which are nanoseconds only on Intel's processors.
 */
struct usage system_usage(void) {
    const double nanosecond = 1e-9;
    mach_timebase_info_data_t tick;
    struct usage usage = {0};
    mach_timebase_info(&tick);
    add_usage_below(getpid(), nanosecond * tick.numer / tick.denom, &usage);
    return usage;
}
