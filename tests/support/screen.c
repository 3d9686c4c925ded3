#include "screen.h"

#include "towerviz/base/progress.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utf8proc.h>

enum {
    PATIENCE_SECONDS = 20,
    MOST_COLUMNS = 256,
};

static struct {
    int master, columns, rows;
    pid_t child;
    VTerm *terminal;
    VTermScreen *screen;
    bool alternate, cursor_hidden, reports_mouse;
    double deadline;
} session;

static int note_property(VTermProp property, VTermValue *value, void *user) {
    (void)user;
    if (property == VTERM_PROP_ALTSCREEN)
        session.alternate = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        session.cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_MOUSE)
        session.reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void send_bytes(const char *bytes, size_t length, void *user) {
    (void)user;
    ck_assert(write(session.master, bytes, length) == (ssize_t)length);
}

void screen_start(int columns, int rows, const char *const *words) {
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    fflush(NULL);
    session.child = forkpty(&session.master, NULL, NULL, &size);
    ck_assert_int_ge(session.child, 0);
    if (session.child == 0) {
        /* As in a new terminal, even if the tests were started by nohup or in the background. */
        for (int number = 1; number < NSIG; number++)
            signal(number, SIG_DFL);
        setenv("TERM", "xterm-256color", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        unsetenv("NO_COLOR");
        execvp(words[0], (char *const *)words);
        _exit(127);
    }
    if (session.terminal)
        vterm_free(session.terminal);
    session.columns = columns;
    session.rows = rows;
    session.terminal = vterm_new(rows, columns);
    vterm_set_utf8(session.terminal, 1);
    vterm_output_set_callback(session.terminal, send_bytes, NULL);
    session.screen = vterm_obtain_screen(session.terminal);
    vterm_screen_set_callbacks(session.screen, &callbacks, NULL);
    vterm_screen_enable_altscreen(session.screen, 1);
    vterm_screen_reset(session.screen, 1);
}

pid_t screen_process(void) {
    return session.child;
}

void type(const char *text) {
    send_bytes(text, strlen(text), NULL);
}

void press(VTermKey key) {
    vterm_keyboard_key(session.terminal, key, VTERM_MOD_NONE);
}

void press_shifted(VTermKey key) {
    vterm_keyboard_key(session.terminal, key, VTERM_MOD_SHIFT);
}

void mouse_move(struct point at) {
    vterm_mouse_move(session.terminal, at.y, at.x, VTERM_MOD_NONE);
}

void mouse_down(struct point at) {
    mouse_move(at);
    vterm_mouse_button(session.terminal, 1, true, VTERM_MOD_NONE);
}

void mouse_up(void) {
    vterm_mouse_button(session.terminal, 1, false, VTERM_MOD_NONE);
}

void click(struct point at) {
    mouse_down(at);
    mouse_up();
}

void wheel(struct point at, bool up) {
    mouse_move(at);
    vterm_mouse_button(session.terminal, up ? 4 : 5, true, VTERM_MOD_NONE);
}

void resize(int columns, int rows) {
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    /* libvterm 0.1.4 crashes on a screen of one cell, so only the program's idea of it shrinks. */
    session.columns = max_int(columns, session.columns);
    session.rows = max_int(rows, session.rows);
    vterm_set_size(session.terminal, session.rows, session.columns);
    ck_assert(ioctl(session.master, TIOCSWINSZ, &size) == 0);
}

VTermScreenCell screen_cell(struct point at) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(session.screen, (VTermPos){at.y, at.x}, &cell);
    return cell;
}

int background_at(struct point at) {
    const VTermColor colour = screen_cell(at).bg;
    return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : -1;
}

/* Fills in the column of each byte too. */
static void row_text(int y, char *text, int *columns) {
    size_t length = 0;
    for (int x = 0; x < session.columns; x++) {
        const VTermScreenCell cell = screen_cell((struct point){x, y});
        const size_t start = length;
        if (cell.chars[0] == 0)
            text[length++] = ' ';
        for (int i = 0; i < 2 && cell.chars[i] && cell.chars[0] != UINT32_MAX; i++)
            length +=
                (size_t)utf8proc_encode_char((int32_t)cell.chars[i], (uint8_t *)text + length);
        for (size_t i = start; i < length; i++)
            columns[i] = x;
    }
    text[length] = '\0';
}

const char *screen_text(void) {
    char *all = keep(calloc((size_t)session.rows, (size_t)MOST_COLUMNS * 8));
    int columns[MOST_COLUMNS * 8];
    for (int y = 0; y < session.rows; y++) {
        row_text(y, all + strlen(all), columns);
        all[strlen(all)] = '\n';
    }
    return all;
}

/* False once the program has closed the terminal. */
static bool pump(const char *wanted) {
    char bytes[1 << 16];
    struct pollfd waiting = {.fd = session.master, .events = POLLIN};
    const int left = (int)((session.deadline - clock_seconds()) * 1000);
    if (left < 0 || poll(&waiting, 1, left) <= 0)
        ck_abort_msg("still waiting for %s:\n%.3000s", wanted, screen_text());
    const ssize_t count = read(session.master, bytes, sizeof bytes);
    if (count > 0)
        vterm_input_write(session.terminal, bytes, (size_t)count);
    return count > 0;
}

#define WAIT_UNTIL(condition, wanted)                                                              \
    for (session.deadline = clock_seconds() + PATIENCE_SECONDS; !(condition);)                     \
    ck_assert_msg(pump(wanted), "it ended before %s:\n%.3000s", wanted, screen_text())

enum {
    ANY = -2
};

/* `at` says where to look, with ANY for anywhere, and is set to where it was found. */
static bool find(const char *text, int background, struct point *at) {
    char row[MOST_COLUMNS * 8];
    int columns[MOST_COLUMNS * 8];
    for (int y = 0; y < session.rows; y++) {
        row_text(y, row, columns);
        for (const char *hit = strstr(row, text); hit; hit = strstr(hit + 1, text)) {
            const struct point found = {columns[hit - row], y};
            if ((at->x == ANY || point_equals(*at, found)) &&
                (background == ANY || background_at(found) == background)) {
                *at = found;
                return true;
            }
        }
    }
    return false;
}

struct point see_on(const char *text, int background) {
    struct point at = {ANY, ANY};
    WAIT_UNTIL(find(text, background, &at), text);
    return at;
}

struct point see(const char *text) {
    return see_on(text, ANY);
}

void see_at(struct point at, const char *text) {
    WAIT_UNTIL(find(text, ANY, &at), text);
}

void see_no(const char *text) {
    ck_assert_msg(find(text, ANY, &(struct point){ANY, ANY}), "%s was not there to go:\n%.3000s",
                  text, screen_text());
    WAIT_UNTIL(!find(text, ANY, &(struct point){ANY, ANY}), format("the end of %s", text));
}

bool screen_is_restored(void) {
    struct termios modes;
    return !session.alternate && !session.cursor_hidden && !session.reports_mouse &&
           tcgetattr(session.master, &modes) == 0 && (modes.c_lflag & ECHO) &&
           (modes.c_lflag & ICANON);
}

void see_restored(bool restored) {
    WAIT_UNTIL(restored ? screen_is_restored() : session.reports_mouse, "the terminal's modes");
}

static int reap(void) {
    int status = 0;
    ck_assert(waitpid(session.child, &status, 0) == session.child);
    return exit_status(status);
}

int screen_end(void) {
    session.deadline = clock_seconds() + PATIENCE_SECONDS;
    while (pump("the end"))
        continue;
    return reap();
}

int screen_hang_up(void) {
    close(session.master);
    return reap();
}

void quit(void) {
    type("q");
    const int status = screen_end();
    ck_assert_msg(status == 0, "status %d:\n%.3000s", status, screen_text());
    ck_assert(screen_is_restored());
}
