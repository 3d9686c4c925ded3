#include "apart.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Not those that are ignored, as under nohup. */
static sigset_t awaited_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&set, endings[i]);
    }
    return set;
}

sigset_t apart_hold_signals(void) {
    const sigset_t held = awaited_signals();
    sigset_t usual;
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, there would be nothing to wait for */
    sigprocmask(SIG_BLOCK, &held, &usual);
    return usual;
}

static void await(pid_t child, struct error *error) {
    const sigset_t awaited = awaited_signals();
    int status = 0;
    int ending = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        const int number = sigwaitinfo(&awaited, NULL);
        if (number > 0 && number != SIGCHLD) {
            ending = number;
            kill(child, SIGKILL);
        }
    }
    if (ending)
        raise(ending);
    if (WIFSIGNALED(status))
        error_set(error, "the drawing broke off (%s), most likely for lack of memory",
                  strsignal(WTERMSIG(status)));
}

static void prepare_child(void) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* The libraries' own complaints would land in the middle of the player's screen. */
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
}

struct outcome run_apart(void (*work)(const void *context, struct outcome *outcome),
                         const void *context) {
    struct outcome outcome = {0};
    struct outcome *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        error_no_memory(&outcome.error);
        return outcome;
    }
    error_set(&shared->error, "the drawing broke off");
    const pid_t child = fork();
    if (child == 0) {
        prepare_child();
        work(context, &outcome);
        outcome.came_to_its_end = true;
        *shared = outcome;
        _exit(EXIT_SUCCESS);
    }
    if (child < 0)
        error_from_errno(&shared->error, "cannot start drawing");
    else
        await(child, &shared->error);
    outcome = *shared;
    munmap(shared, sizeof *shared);
    return outcome;
}
