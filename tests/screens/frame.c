/* Ctrl-L makes the player clear the screen and paint it again, after it has handled every earlier
 * key. So a clear shows that the keys have arrived, and the next one ends a whole frame. */
#include "frame.h"

#include "support/support.h"
#include "towerviz/base/progress.h"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#define REPAINT "\f"
#define CLEAR "\033[2J"

enum {
    PATIENCE_SECONDS = 20,
    QUIET_MS = 20,
    MOST_REPAINTS = 20,
};

struct recorder {
    int master;
    VTerm *terminal;
    char unread[1 << 17];
    size_t length;
};

static const char *bytes_of_key(const char *word) {
    static const char *const keys[][2] = {
        {"Up", "\033OA"},    {"Down", "\033OB"}, {"Right", "\033OC"}, {"Left", "\033OD"},
        {"PgDn", "\033[6~"}, {"End", "\033OF"},  {"Enter", "\r"},     {"Tab", "\t"},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(word, keys[i][0]) == 0)
            return keys[i][1];
    return word;
}

/* Types `keys`, and shows all output up to the next clear, but not the clear itself. */
static void run_to_clear(struct recorder *recorder, const char *keys) {
    ck_assert(write(recorder->master, keys, strlen(keys)) == (ssize_t)strlen(keys));
    const double deadline = clock_seconds() + PATIENCE_SECONDS;
    const char *clear = NULL;
    /* The search skips a byte, since what is unread starts with the last clear. */
    while (!(clear = strstr(recorder->unread + 1, CLEAR))) {
        ck_assert_msg(clock_seconds() < deadline, "the screen was not painted again");
        struct pollfd waiting = {.fd = recorder->master, .events = POLLIN};
        if (poll(&waiting, 1, QUIET_MS) <= 0)
            continue;
        const ssize_t count = read(recorder->master, recorder->unread + recorder->length,
                                   sizeof recorder->unread - recorder->length - 1);
        ck_assert_msg(count > 0, "it ended after:\n%.2000s", recorder->unread);
        recorder->length += (size_t)count;
        recorder->unread[recorder->length] = '\0';
    }
    const size_t shown = (size_t)(clear - recorder->unread);
    vterm_input_write(recorder->terminal, recorder->unread, shown);
    recorder->length -= shown;
    memmove(recorder->unread, clear, recorder->length + 1);
}

/* Repaints until the text stands still, which a display of progress does not. */
static void settle(struct recorder *recorder) {
    const VTermRect all = {.end_row = FRAME_ROWS, .end_col = FRAME_COLUMNS};
    char texts[2][FRAME_ROWS * FRAME_COLUMNS * 8];
    for (int i = 0; i < MOST_REPAINTS; i++) {
        run_to_clear(recorder, REPAINT);
        char *text = texts[i % 2];
        text[vterm_screen_get_text(vterm_obtain_screen(recorder->terminal), text,
                                   sizeof texts[0] - 1, all)] = '\0';
        if (i > 0 && strcmp(texts[0], texts[1]) == 0)
            return;
    }
    ck_abort_msg("the screen goes on changing");
}

static pid_t start(const char *command, int *master) {
    const struct winsize size = {.ws_row = FRAME_ROWS, .ws_col = FRAME_COLUMNS};
    fflush(NULL);
    const pid_t child = forkpty(master, NULL, NULL, &size);
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        setenv("TERM", "xterm-256color", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        unsetenv("NO_COLOR");
        execlp("sh", "sh", "-c", format("towerviz() { exec \"$0\" \"$@\"; }; %s", command),
               TOWERVIZ, (char *)NULL);
        _exit(127);
    }
    return child;
}

void frame_capture(struct frame *frame, const char *command, const char *keys) {
    struct recorder *recorder = keep(calloc(1, sizeof *recorder));
    const pid_t child = start(command, &recorder->master);
    recorder->terminal = vterm_new(FRAME_ROWS, FRAME_COLUMNS);
    vterm_set_utf8(recorder->terminal, 1);
    VTermScreen *screen = vterm_obtain_screen(recorder->terminal);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);

    run_to_clear(recorder, ""); /* curses clears the screen as it starts */
    settle(recorder);
    for (char *rest = (char *)format("%s", keys); rest;)
        run_to_clear(recorder, format("%s" REPAINT, bytes_of_key(strsep(&rest, " "))));
    settle(recorder);

    for (int y = 0; y < FRAME_ROWS; y++)
        for (int x = 0; x < FRAME_COLUMNS; x++)
            vterm_screen_get_cell(screen, (VTermPos){y, x}, &frame->cells[y][x]);
    vterm_free(recorder->terminal);
    close(recorder->master);
    ck_assert(waitpid(child, NULL, 0) == child);
}
