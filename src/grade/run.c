#include "run.h"

#include "towerviz/base/span.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_END,
    WRITE_END,
    STREAMS = 3,
    POLL_MS = 2,
    MOST_ERROR_BYTES = 64 << 20,
    STOP_SIGNAL = SIGUSR1, /* for our own children, which may be ignoring all the usual ones */
};

static volatile sig_atomic_t interrupted; /* by this signal */

static void note_signal(int number) {
    if (!interrupted)
        interrupted = number;
}

void run_catch_signals(void) {
    const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    /* A second Ctrl-C must not break off the printing of the marks. */
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction inherited;
        if (sigaction(endings[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
    }
    sigaction(STOP_SIGNAL, &action, NULL);
}

int grade_ending_signal(void) {
    return interrupted;
}

/* It looks again and again, since a signal could come just before a wait that blocks. */
size_t run_await(pid_t *children, size_t count, int *status) {
    for (;; poll(NULL, 0, POLL_MS)) {
        for (size_t i = 0; i < count; i++) {
            if (children[i] > 0 && interrupted)
                kill(children[i], STOP_SIGNAL);
            if (children[i] > 0 && waitpid(children[i], status, WNOHANG) != 0) {
                children[i] = 0;
                return i;
            }
        }
    }
}

void run_prepare(void) {
    /* A program starts out in this group, where a hang-up that we ignore would still end it. */
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, STOP_SIGNAL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* In a session of its own, so that it can neither reach the terminal nor outlive its group. */
static int spawn(char *const *command, int pipes[STREAMS][2], pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    for (int stream = 0; stream < STREAMS; stream++)
        posix_spawn_file_actions_adddup2(
            &actions, pipes[stream][stream == STDIN_FILENO ? READ_END : WRITE_END], stream);
    const int failure = posix_spawnp(child, command[0], &actions, &attributes, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* Whatever left the program's group has become a child of this process by now. Only a child can
 * be waited for, which is how they are told from all others. */
static void end_strays(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        DIR *processes = opendir("/proc");
        if (!processes)
            return;
        for (const struct dirent *entry; (entry = readdir(processes));) {
            uint64_t id = 0;
            if (span_to_number(span_of(entry->d_name), &id) &&
                waitpid((pid_t)id, NULL, WNOHANG) == 0) {
                kill((pid_t)id, SIGKILL);
                waitpid((pid_t)id, NULL, 0);
            }
        }
        closedir(processes);
    }
}

static void keep_end_of_errors(struct run *run, const char *bytes, size_t count) {
    const size_t added = min_size(count, RUN_ERRORS_KEPT);
    const size_t kept = min_size(run->errors_length, RUN_ERRORS_KEPT - added);
    memmove(run->errors, run->errors + run->errors_length - kept, kept);
    memcpy(run->errors + kept, bytes + count - added, added);
    run->errors_length = kept + added;
}

/* Returns whether anything came. A stream that has ended gets a negative descriptor. */
static bool collect(struct pollfd streams[2], int wait_ms, size_t *error_bytes, struct run *run) {
    if (poll(streams, 2, wait_ms) <= 0)
        return false;
    for (int i = 0; i < 2; i++) {
        char bytes[RUN_MOST_OUTPUT];
        const size_t room = i == 0 ? RUN_MOST_OUTPUT - run->output_length : sizeof bytes;
        const ssize_t count = streams[i].revents ? read(streams[i].fd, bytes, room) : -1;
        if (count == 0) {
            streams[i].fd = -1;
        } else if (count > 0 && i == 0) {
            memcpy(run->output + run->output_length, bytes, (size_t)count);
            run->output_length += (size_t)count;
        } else if (count > 0) {
            keep_end_of_errors(run, bytes, (size_t)count);
            *error_bytes += (size_t)count;
        }
    }
    return true;
}

/* It is not reaped, so that its number, which is also its group's, cannot go to another. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

static void set_result(struct run *run, enum result result, struct phrase how) {
    run->result = result;
    run->how = how;
}

static void watch(pid_t child, struct pollfd streams[2], double timeout, struct run *run) {
    const double deadline = clock_seconds() + timeout;
    size_t error_bytes = 0;
    bool ended = false;
    while (!(ended = has_ended(child)) && !interrupted && clock_seconds() < deadline &&
           run->output_length < RUN_MOST_OUTPUT && error_bytes < MOST_ERROR_BYTES)
        collect(streams, POLL_MS, &error_bytes, run);
    int status = 0;
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    end_strays();
    while (error_bytes < MOST_ERROR_BYTES && collect(streams, 0, &error_bytes, run))
        continue;

    if (run->output_length == RUN_MOST_OUTPUT || error_bytes >= MOST_ERROR_BYTES)
        set_result(run, RESULT_ENDLESS_OUTPUT,
                   phrase_of("it was stopped because it kept on printing"));
    else if (!ended)
        set_result(run, RESULT_TIME_OUT, phrase_of("it was stopped after %g seconds", timeout));
    else if (WIFSIGNALED(status))
        set_result(run, RESULT_CRASH,
                   phrase_of("it was ended by signal %d (%s)", WTERMSIG(status),
                             strsignal(WTERMSIG(status))));
    else if (WEXITSTATUS(status) != 0)
        set_result(run, RESULT_CRASH,
                   phrase_of("it ended with exit status %d", WEXITSTATUS(status)));
}

static void close_end(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

void run_program(char *const *command, const char *input, double timeout, struct run *run) {
    set_result(run, RESULT_RIGHT, (struct phrase){0});
    run->output_length = run->errors_length = 0;
    int pipes[STREAMS][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    bool ready = true;
    for (int stream = 0; stream < STREAMS; stream++)
        ready = ready && pipe2(pipes[stream], O_CLOEXEC) == 0;
    ready = ready && write(pipes[STDIN_FILENO][WRITE_END], input, strlen(input)) >= 0;
    pid_t child = 0;
    const int failure = ready ? spawn(command, pipes, &child) : errno;
    for (int stream = 0; stream < STREAMS; stream++)
        close_end(&pipes[stream][WRITE_END]);
    struct pollfd streams[2] = {{.fd = pipes[STDOUT_FILENO][READ_END], .events = POLLIN},
                                {.fd = pipes[STDERR_FILENO][READ_END], .events = POLLIN}};
    if (child > 0 && failure == 0)
        watch(child, streams, timeout, run);
    else
        set_result(run, RESULT_CANNOT_START, phrase_of("%s: %s", command[0], strerror(failure)));
    for (int stream = 0; stream < STREAMS; stream++)
        close_end(&pipes[stream][READ_END]);
}
