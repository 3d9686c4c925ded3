#include "terminal.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY_MS = 25
};

/* ncurses turns on clicks, but not reports of movement while a button is down. */
#define REPORT_DRAGS_ON "\033[?1002h"
#define REPORT_DRAGS_OFF "\033[?1002l"
/* ncurses asks for codes from the keypad, on which terminals disagree: PuTTY's + and - are xterm's
 * comma and F4. Asked for the characters on its keys, they all send the same. */
#define KEYPAD_CODES "\033="
#define KEYPAD_CHARACTERS "\033>"

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t wants_to_suspend;

static void note_signal(int number) {
    if (number == SIGTSTP)
        wants_to_suspend = 1;
    else if (!ending_signal)
        ending_signal = number;
}

static void set_handler(int number, void (*handler)(int)) {
    const struct sigaction action = {.sa_handler = handler};
    sigaction(number, &action, NULL);
}

/* Signals are let in only during a wait, so none can slip in between a check and the sleep, or
 * break off the writing of a file. The handlers stay to the end, since a hang-up comes twice: from
 * the terminal and from the shell. */
static void catch_signals(struct terminal *terminal) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH); /* ncurses has the handler */
    sigaddset(&blocked, SIGTTOU);  /* it would stop a program that is ending in the background */
    for (size_t i = 0; i < COUNT_OF(caught_signals); i++) {
        struct sigaction inherited;
        sigaction(caught_signals[i], NULL, &inherited);
        if (inherited.sa_handler == SIG_IGN)
            continue;
        sigaddset(&blocked, caught_signals[i]);
        set_handler(caught_signals[i], note_signal);
    }
    sigprocmask(SIG_BLOCK, &blocked, &terminal->usual_mask);
}

/* In the background, tcdrain stops the program until it has the terminal. Unlike the calls of
 * ncurses, it gives way to a signal. False if the terminal is gone for good. */
static bool await_foreground(const struct terminal *terminal) {
    while (!ending_signal && tcdrain(fileno(terminal->keyboard)) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

/* What ncurses does not set up, and so does not bring back after Ctrl-Z. */
static void take_screen(const struct terminal *terminal) {
    refresh();
    keypad(stdscr, true); /* now, or the next read would do it and undo what follows */
    const char *keypad_on = tigetstr("smkx");
    if (keypad_on && strstr(keypad_on, KEYPAD_CODES))
        fputs(KEYPAD_CHARACTERS, stdout);
    if (terminal->has_mouse)
        fputs(REPORT_DRAGS_ON, stdout);
    fflush(stdout);
}

static void leave_screen(const struct terminal *terminal) {
    if (isendwin())
        return;
    if (terminal->has_mouse)
        fputs(REPORT_DRAGS_OFF, stdout);
    fflush(stdout);
    endwin();
}

static void configure(struct terminal *terminal) {
    cbreak();
    noecho();
    nonl();
    nodelay(stdscr, true);
    leaveok(stdscr, true);
    const char *escape_delay = getenv("ESCDELAY"); /* which ncurses has read */
    if (!escape_delay || !*escape_delay)
        set_escdelay(ESCAPE_DELAY_MS);
    typeahead(-1);
    curs_set(0);
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    mouseinterval(0);
    terminal->has_mouse = mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL) != 0;
    take_screen(terminal);
}

bool terminal_open(struct terminal *terminal, struct error *error) {
    /* Standard input may be the map, so the keys come from the terminal itself. */
    *terminal =
        (struct terminal){.keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "re")};
    if (!terminal->keyboard)
        return error_from_errno(error, "cannot read keys from the terminal");
    /* A shell that exports these would pin the size, and resizing would do nothing. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    await_foreground(terminal);
    catch_signals(terminal);
    terminal->screen = newterm(NULL, stdout, terminal->keyboard);
    if (terminal->screen && tigetstr("cup")) {
        configure(terminal);
        return true;
    }
    terminal_close(terminal);
    const char *type = getenv("TERM");
    return error_set(error,
                     "this terminal (TERM=%s) cannot show the player; set TERM, for instance to "
                     "xterm-256color, or use 'towerviz frames'",
                     type ? type : "");
}

void terminal_close(struct terminal *terminal) {
    if (terminal->screen) {
        leave_screen(terminal);
        delscreen(terminal->screen);
    }
    if (terminal->keyboard != stdin)
        fclose(terminal->keyboard);
    sigprocmask(SIG_SETMASK, &terminal->usual_mask, NULL);
}

/* A shell that ends a stopped job also continues it, so the signal is noted in here. */
static void suspend(const struct terminal *terminal) {
    sigset_t blocked;
    wants_to_suspend = 0;
    leave_screen(terminal);
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    sigprocmask(SIG_SETMASK, &terminal->usual_mask, &blocked);
    if (!await_foreground(terminal))
        note_signal(SIGHUP);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    set_handler(SIGTSTP, note_signal);
    if (!ending_signal)
        take_screen(terminal);
}

void terminal_wait(struct terminal *terminal, double seconds) {
    const double nanoseconds = 1e9;
    const struct timespec limit = {(time_t)seconds, (long)(fmod(seconds, 1) * nanoseconds)};
    struct pollfd keyboard = {.fd = fileno(terminal->keyboard), .events = POLLIN};
    ppoll(&keyboard, 1, seconds < 0 ? NULL : &limit, &terminal->usual_mask);
    if (keyboard.revents & (POLLHUP | POLLERR | POLLNVAL))
        note_signal(SIGHUP);
    if (wants_to_suspend && !ending_signal)
        suspend(terminal);
}

int terminal_ending_signal(void) {
    return ending_signal;
}
