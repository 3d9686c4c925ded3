/* Holds signals, runs a function in a child, and runs a program within limits. */
#include "towerviz/process/process.h"

#include "system.h"
#include "towerviz/base/progress.h"
#include "towerviz/base/span.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_END,
    WRITE_END,
    STREAMS = 3,
    POLL_MS = 2,
    SHORT_PAUSE_US = 100,
    MOST_SHORT_PAUSES = 20,
    SHELL_SIGNAL_BASE = 128,
    READ_BYTES = 1 << 16,
    MIB = 1 << 20,
    OPEN_FILES = 1024,
    STOP_SIGNAL = SIGUSR1, /* asks a child to stop, even one that ignores the usual signals */
};

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, STOP_SIGNAL};
static sigset_t held_signals, usual_mask;

void signals_hold(void) {
    /* Whoever started us may have had these two ignored, and no child could be managed then. */
    signal(SIGCHLD, SIG_DFL);
    signal(STOP_SIGNAL, SIG_DFL);
    sigemptyset(&held_signals);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        struct sigaction action; /* A signal that is ignored, as under nohup, stays ignored. */
        if (sigaction(ending_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&held_signals, ending_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &held_signals, &usual_mask);
}

void signals_release(void) {
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
}

bool signals_pending(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        if (sigismember(&pending, ending_signals[i]) &&
            sigismember(&held_signals, ending_signals[i]))
            return true;
    return false;
}

static struct phrase describe_status(int status) {
    return WIFSIGNALED(status) ? phrase_of("it was ended by signal %d (%s)", WTERMSIG(status),
                                           strsignal(WTERMSIG(status)))
                               : phrase_of("it ended with exit status %d", WEXITSTATUS(status));
}

/* A system that is out of memory kills a process. Under a limit an allocation fails instead, and
 * then a library aborts, traps or follows the null pointer. */
static bool suggests_lack_of_memory(int number) {
    struct rlimit space;
    struct rlimit data;
    const bool limited = getrlimit(RLIMIT_AS, &space) == 0 && getrlimit(RLIMIT_DATA, &data) == 0 &&
                         (space.rlim_cur != RLIM_INFINITY || data.rlim_cur != RLIM_INFINITY);
    return number == SIGKILL ||
           (limited && (number == SIGABRT || number == SIGTRAP || number == SIGSEGV));
}

/* A limit on addresses would stop Java, Node and any program with threads, which reserve far more
 * than they use. So wait_for_end watches the memory that is in use instead. */
static const struct {
    rlim_t value;
    uint8_t resource;
    char ulimit_option;
} limits[] = {
    {(rlim_t)MIB * RUN_MEMORY_MIB, RLIMIT_STACK, 's'},
    {RLIM_INFINITY, RLIMIT_AS, 'v'},
    {RLIM_INFINITY, RLIMIT_DATA, 'd'},
    {RLIM_INFINITY, RLIMIT_CPU, 't'},
    {RLIM_INFINITY, RLIMIT_FSIZE, 'f'},
    {OPEN_FILES, RLIMIT_NOFILE, 'n'},
    {0, RLIMIT_CORE, 'c'},
};

/* Programs inherit them, so that no mark depends on the limits of the teacher's shell. */
static void set_limits(void) {
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        struct rlimit now;
        getrlimit(limits[i].resource, &now);
        const struct rlimit ours = {
            limits[i].value, now.rlim_max > limits[i].value ? now.rlim_max : limits[i].value};
        if (setrlimit(limits[i].resource, &ours) != 0)
            setrlimit(limits[i].resource, &(struct rlimit){now.rlim_max, now.rlim_max});
    }
}

char program_low_hard_limit(void) {
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        struct rlimit now;
        if (getrlimit(limits[i].resource, &now) == 0 && now.rlim_cur < limits[i].value)
            return limits[i].ulimit_option;
    }
    return 0;
}

static _Noreturn void run_function(const struct child *child) {
    if (child->runs_programs) {
        /* A program starts out in our group, where a hang-up that we ignore would still end it. */
        setpgid(0, 0);
        system_adopt_orphans(STOP_SIGNAL);
        set_limits();
    } else {
        sigprocmask(SIG_UNBLOCK, &held_signals, NULL);
        /* A library's complaints would land in the middle of whatever the parent is showing. */
        dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    }
    child->function(child->argument, child->result);
    memcpy(child->shared, child->result, child->result_size);
    child->shared[child->result_size] = true;
    _exit(0);
}

bool child_start(struct child *child) {
    const size_t size = child->result_size + 1;
    child->shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t id = child->shared == MAP_FAILED ? -1 : fork();
    if (id == 0)
        run_function(child);
    child->id = max_int(id, 0);
    child->failure =
        id > 0 ? (struct phrase){0} : phrase_of("it could not start: %s", strerror(errno));
    if (id < 0 && child->shared != MAP_FAILED)
        munmap(child->shared, size);
    return id > 0;
}

static struct child *take_result(struct child *child, int status) {
    if (child->shared[child->result_size]) {
        memcpy(child->result, child->shared, child->result_size);
    } else if (signals_pending()) {
        child->failure = phrase_of("it was interrupted");
    } else {
        child->failure = describe_status(status);
        if (WIFSIGNALED(status) && suggests_lack_of_memory(WTERMSIG(status)))
            phrase_add(&child->failure, ", perhaps for lack of memory");
    }
    munmap(child->shared, child->result_size + 1);
    child->id = 0;
    return child;
}

/* It polls, since a held signal would not end a wait that blocks. */
struct child *child_wait(struct child *children, size_t count) {
    for (;; poll(NULL, 0, POLL_MS)) {
        for (struct child *child = children; child < children + count; child++) {
            int status = 0;
            if (child->id > 0 && signals_pending())
                kill(child->id, child->runs_programs ? STOP_SIGNAL : SIGKILL);
            if (child->id > 0 && waitpid(child->id, &status, WNOHANG) != 0)
                return take_result(child, status);
        }
    }
}

/* In a session of its own, the program cannot reach the terminal, and is killed as one group. */
static int spawn(const struct program *program, const int streams[STREAMS], pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigset_t none;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    for (int stream = 0; stream < STREAMS; stream++)
        posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    if (program->folder)
        posix_spawn_file_actions_addchdir_np(&actions, program->folder);
    /* Even bubblewrap's own environment could be read from inside, in /proc. */
    char *const *environment = program->is_sandboxed ? (char *[]){NULL} : system_environment();
    const int failure = posix_spawnp(child, program->command[0], &actions, &attributes,
                                     program->command, environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static void keep_end_of_errors(struct run *run, const char *bytes, size_t count) {
    const size_t added = min_size(count, RUN_ERRORS_KEPT);
    const size_t kept = min_size(run->errors_length, RUN_ERRORS_KEPT - added);
    memmove(run->errors, run->errors + run->errors_length - kept, kept);
    memcpy(run->errors + kept, bytes + count - added, added);
    run->errors_length = kept + added;
}

/* Our ends of a program's streams. Its input, and one that has ended, have negative descriptors. */
struct exchange {
    const struct program *program;
    struct pollfd streams[STREAMS];
    size_t most_output;
    struct run *run;
};

static void end_stream(struct pollfd *stream) {
    if (stream->fd >= 0)
        close(stream->fd);
    stream->fd = -1;
}

static size_t receive(struct pollfd *stream, char *bytes, size_t room) {
    const ssize_t count = stream->revents ? read(stream->fd, bytes, room) : -1;
    if (count == 0)
        end_stream(stream);
    return count > 0 ? (size_t)count : 0;
}

/* Returns whether any stream was ready. */
static bool exchange_bytes(struct exchange *exchange, int wait_ms) {
    struct run *run = exchange->run;
    if (poll(exchange->streams, STREAMS, wait_ms) <= 0)
        return false;
    run->output_length +=
        receive(&exchange->streams[STDOUT_FILENO], run->output + run->output_length,
                exchange->most_output - run->output_length);
    char bytes[READ_BYTES];
    const size_t count = receive(&exchange->streams[STDERR_FILENO], bytes, sizeof bytes);
    const size_t logged = min_size(count, exchange->program->log_size - run->log_length);
    if (logged > 0)
        memcpy(exchange->program->log + run->log_length, bytes, logged);
    run->log_length += logged;
    keep_end_of_errors(run, bytes, count);
    return true;
}

static bool is_flooded(const struct exchange *exchange) {
    return exchange->run->output_length == exchange->most_output ||
           (exchange->program->log && exchange->run->log_length == exchange->program->log_size);
}

/* Leaves the child unreaped, so that its group's ID is not reused before we kill the group. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

static void set_status(struct run *run, enum run_status status, struct phrase failure) {
    run->status = status;
    run->failure = failure;
}

static double seconds_of(struct timeval time) {
    const double microsecond = 1e-6;
    return (double)time.tv_sec + (double)time.tv_usec * microsecond;
}

/* Stops waiting, with the run's status set, when the program is past a limit. */
static void wait_for_end(pid_t child, struct exchange *exchange) {
    const double pause = 0.1; /* between two looks at what it has used */
    const struct program *program = exchange->program;
    const size_t memory_mib = program->memory_mib > 0 ? program->memory_mib : RUN_MEMORY_MIB;
    const double start = clock_seconds();
    double next_look = start + fmin(pause, program->timeout);
    struct run *run = exchange->run;
    int short_pauses = 0;
    while (run->status == RUN_SUCCEEDED && !has_ended(child) && !signals_pending() &&
           !is_flooded(exchange)) {
        const double now = clock_seconds();
        if (now >= next_look) {
            const struct usage usage = system_usage();
            if (usage.memory > memory_mib * MIB)
                set_status(run, RUN_CRASHED,
                           phrase_of("it was stopped at %zu MiB of memory", memory_mib));
            else if (usage.seconds >= program->timeout)
                set_status(run, RUN_TIMED_OUT,
                           phrase_of("it was stopped after %.3g seconds", program->timeout));
            else if (now >= start + RUN_PATIENCE * program->timeout)
                set_status(run, RUN_TIMED_OUT,
                           phrase_of("it was stopped after %.3g seconds, most of which it spent "
                                     "waiting",
                                     RUN_PATIENCE * program->timeout));
            next_look = now + fmin(pause, fmax(program->timeout - usage.seconds, pause / 5));
        }
        /* Its streams close just before it ends, and a whole pause would add much to a short run.
         */
        if (exchange->streams[STDOUT_FILENO].fd < 0 && exchange->streams[STDERR_FILENO].fd < 0 &&
            short_pauses++ < MOST_SHORT_PAUSES)
            usleep(SHORT_PAUSE_US);
        else
            exchange_bytes(exchange, POLL_MS);
    }
}

/* Of all children that were reaped. A sandbox hands its time on through an orphan. */
static double children_seconds(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
}

/* bubblewrap reports a signal as a shell does. */
static int status_inside_sandbox(int status) {
    const int number = WIFEXITED(status) ? WEXITSTATUS(status) - SHELL_SIGNAL_BASE : 0;
    return number > 0 && number <= SIGSYS ? W_EXITCODE(0, number) : status;
}

static void watch(pid_t child, struct exchange *exchange) {
    const struct program *program = exchange->program;
    const double seconds_before = children_seconds();
    struct run *run = exchange->run;
    wait_for_end(child, exchange);
    int status = 0;
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    status = program->is_sandboxed ? status_inside_sandbox(status) : status;
    system_kill_children(); /* any process that left the group is our child by now */
    while (!is_flooded(exchange) && exchange_bytes(exchange, 0))
        continue;

    run->seconds =
        run->status == RUN_TIMED_OUT ? program->timeout : children_seconds() - seconds_before;
    if (is_flooded(exchange)) {
        set_status(run, RUN_PRINTED_TOO_MUCH,
                   phrase_of("it was stopped because it kept on printing"));
        /* A grading keeps hundreds of runs, and the start of such output tells all there is. */
        run->output_length = min_size(run->output_length, RUN_MOST_OUTPUT);
        char *kept = realloc(run->output, RUN_MOST_OUTPUT);
        run->output = kept ? kept : run->output;
    } else if (run->status != RUN_TIMED_OUT && status != 0) {
        if (run->status == RUN_SUCCEEDED)
            set_status(run, RUN_CRASHED, describe_status(status));
        run->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
}

static bool close_on_exec(int descriptor) {
    return fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

/* A file, as on a contest's judge, since some programs ask for its size. It is readable by all, so
 * that another user can open /dev/stdin. */
static FILE *hold_input(const char *input) {
    FILE *file = tmpfile();
    if (file && fputs(input, file) >= 0 && fseek(file, 0, SEEK_SET) == 0 &&
        fchmod(fileno(file), S_IRUSR | S_IRGRP | S_IROTH) == 0 && close_on_exec(fileno(file)))
        return file;
    if (file)
        fclose(file);
    return NULL;
}

void program_run(const struct program *program, const char *input, struct run *run) {
    struct exchange exchange = {
        .program = program,
        .streams = {{.fd = -1}, {.fd = -1}, {.fd = -1}},
        .most_output = program->most_output > 0 ? program->most_output : RUN_MOST_OUTPUT,
        .run = run,
    };
    *run = (struct run){.output = malloc(exchange.most_output)};
    FILE *given = run->output ? hold_input(input) : NULL;
    int theirs[STREAMS] = {given ? fileno(given) : -1, -1, -1};
    bool ready = given != NULL;
    for (int stream = STDOUT_FILENO; ready && stream < STREAMS; stream++) {
        int ends[2] = {-1, -1};
        ready = pipe(ends) == 0 && close_on_exec(ends[READ_END]) && close_on_exec(ends[WRITE_END]);
        if (ready) /* so that another user can open /dev/stdout */
            fchmod(ends[READ_END], DEFFILEMODE);
        exchange.streams[stream] = (struct pollfd){ends[READ_END], POLLIN, 0};
        theirs[stream] = ends[WRITE_END];
    }
    pid_t child = 0;
    const int failure = ready ? spawn(program, theirs, &child) : errno;
    close(theirs[STDOUT_FILENO]);
    close(theirs[STDERR_FILENO]);
    if (given)
        fclose(given);
    if (child > 0 && failure == 0)
        watch(child, &exchange);
    else
        set_status(run, RUN_NOT_STARTED,
                   phrase_of("%s: %s", program->command[0], strerror(failure)));
    for (int stream = 0; stream < STREAMS; stream++)
        end_stream(&exchange.streams[stream]);
}

void program_run_finish(struct run *run) {
    free(run->output);
    run->output = NULL;
}
