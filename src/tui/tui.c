/* Takes over the terminal, runs the player on it, and gives it back whatever happens. */
#include "towerviz/tui/tui.h"

#include "characters.h"
#include "events.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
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

struct tui {
    SCREEN *screen;
    FILE *keyboard;
    bool has_mouse;
    sigset_t usual_mask;
    struct player *player;
    struct events events;
    struct scene scene;
};

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

static volatile sig_atomic_t ending_signal; /* a terminal that has gone counts as SIGHUP */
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
static void catch_signals(struct tui *tui) {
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
    sigprocmask(SIG_BLOCK, &blocked, &tui->usual_mask);
}

/* In the background, tcdrain stops the program until it has the terminal. Unlike the calls of
 * ncurses, it gives way to a signal. False if the terminal is gone for good. */
static bool await_foreground(const struct tui *tui) {
    while (!ending_signal && tcdrain(fileno(tui->keyboard)) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

/* What ncurses does not set up, and so does not bring back after Ctrl-Z. */
static void take_screen(const struct tui *tui) {
    refresh();
    keypad(stdscr, true); /* now, or the next read would do it and undo what follows */
    const char *keypad_on = tigetstr("smkx");
    if (keypad_on && strstr(keypad_on, KEYPAD_CODES))
        fputs(KEYPAD_CHARACTERS, stdout);
    if (tui->has_mouse)
        fputs(REPORT_DRAGS_ON, stdout);
    fflush(stdout);
}

static void leave_screen(const struct tui *tui) {
    if (isendwin())
        return;
    if (tui->has_mouse)
        fputs(REPORT_DRAGS_OFF, stdout);
    fflush(stdout);
    endwin();
}

static void configure(struct tui *tui) {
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
    tui->has_mouse = mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL) != 0;
    take_screen(tui);
    events_define_keys(); /* last, because the first call of keypad loads the keys of terminfo */
}

static void terminal_close(struct tui *tui) {
    if (tui->screen) {
        leave_screen(tui);
        delscreen(tui->screen);
    }
    if (tui->keyboard != stdin)
        fclose(tui->keyboard);
    sigprocmask(SIG_SETMASK, &tui->usual_mask, NULL);
}

/* From here on, a signal that would end the program is only noted in `ending_signal`. */
static bool terminal_open(struct tui *tui, struct error *error) {
    /* Standard input may be the map, so the keys come from the terminal itself. */
    tui->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "re");
    if (!tui->keyboard)
        return error_from_errno(error, "cannot read keys from the terminal");
    /* A shell that exports these would pin the size, and resizing would do nothing. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    await_foreground(tui);
    catch_signals(tui);
    tui->screen = newterm(NULL, stdout, tui->keyboard);
    if (tui->screen && tigetstr("cup")) {
        configure(tui);
        return true;
    }
    terminal_close(tui);
    const char *type = getenv("TERM");
    return error_set(error,
                     "this terminal (TERM=%s) cannot show the player; set TERM, for instance to "
                     "xterm-256color, or use 'towerviz frames'",
                     type ? type : "");
}

/* Ctrl-Z. A shell that kills a stopped job also wakes it, so an ending signal can arrive here. */
static void suspend(const struct tui *tui) {
    sigset_t blocked;
    wants_to_suspend = 0;
    leave_screen(tui);
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    sigprocmask(SIG_SETMASK, &tui->usual_mask, &blocked);
    if (!await_foreground(tui))
        note_signal(SIGHUP);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    set_handler(SIGTSTP, note_signal);
    if (!ending_signal)
        take_screen(tui);
}

/* Sleeps until there is input or a signal, or until `seconds` have passed unless that is negative.
 */
static void terminal_wait(struct tui *tui, double seconds) {
    const double nanoseconds = 1e9;
    const struct timespec limit = {(time_t)seconds, (long)(fmod(seconds, 1) * nanoseconds)};
    const int keyboard = fileno(tui->keyboard);
    fd_set waiting;
    FD_ZERO(&waiting);
    FD_SET(keyboard, &waiting);
    pselect(keyboard + 1, &waiting, NULL, NULL, seconds < 0 ? NULL : &limit, &tui->usual_mask);
    if (!isatty(keyboard)) /* it has hung up */
        note_signal(SIGHUP);
    if (wants_to_suspend && !ending_signal)
        suspend(tui);
}

static void show(struct tui *tui) {
    scene_reset(&tui->scene, COLS, LINES);
    tui->scene.ascii = strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    tui->scene.is_unshaded = tui->scene.ascii || terminal_depth() != DEPTH_RICH ||
                             player_theme(tui->player) == THEME_MONO;
    player_draw(tui->player, &tui->scene);
    paint_characters(&tui->scene, player_theme(tui->player));
    refresh();
}

/* Called during slow work, which Escape and `q` cancel. Keys stay queued, except after Escape. */
static bool keep_waiting(void *context) {
    struct tui *tui = context;
    terminal_wait(tui, 0);
    if (ending_signal)
        return false;
    events_read(&tui->events);
    for (size_t i = 0; i < tui->events.count; i++) {
        const int action = key_table_find(player_keys(), tui->events.items[i].key);
        if (action == ACTION_LEAVE)
            tui->events.count = 0;
        if (action == ACTION_LEAVE || action == ACTION_QUIT)
            return false;
    }
    show(tui);
    return true;
}

static bool is_over(const struct tui *tui) {
    return player_has_quit(tui->player) || ending_signal;
}

static void loop(struct tui *tui) {
    show(tui); /* the player must know the screen's size before the first key */
    while (!is_over(tui)) {
        /* All that has arrived is handled before one repaint, so a held key never lags. */
        events_read(&tui->events);
        for (struct event event; !is_over(tui) && events_take(&tui->events, &event);)
            player_handle(tui->player, event);
        if (is_over(tui))
            return;
        const double wait = player_advance(tui->player, clock_seconds());
        show(tui);
        /* curses may hold keys that the terminal no longer shows as waiting. */
        events_read(&tui->events);
        const bool resized = COLS != tui->scene.area.width || LINES != tui->scene.area.height;
        const bool wants_repaint = resized || is_cleared(curscr); /* as Ctrl-L leaves it */
        terminal_wait(tui, tui->events.count > 0 || wants_repaint ? 0 : wait);
    }
}

bool tui_run(struct player *player, struct tui_ending *ending, struct error *error) {
    struct tui tui = {.player = player};
    *ending = (struct tui_ending){0};
    if (!terminal_open(&tui, error))
        return false;
    const bool started =
        player_start(player, (struct player_host){keep_waiting, &tui, NULL}, error);
    if (started)
        loop(&tui);
    /* First, because a terminal that has stalled can hold up its closing for ever. */
    ending->rescue = player_rescue(player);
    terminal_close(&tui);
    scene_finish(&tui.scene);
    ending->signal = ending_signal;
    return started;
}
