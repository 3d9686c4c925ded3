/* The main loop. */
#include "towerviz/tui/tui.h"

#include "events.h"
#include "paint.h"
#include "terminal.h"

struct tui {
    struct player *player;
    struct terminal terminal;
    struct events events;
    struct scene scene;
};

static void show(struct tui *tui) {
    const struct pen pen = pen_for_terminal(player_theme(tui->player));
    scene_reset(&tui->scene, COLS, LINES);
    tui->scene.ascii = pen.ascii;
    player_draw(tui->player, &tui->scene);
    paint_characters(&pen, &tui->scene);
    refresh();
}

/* Other keys wait their turn. `q` stays too, to be obeyed once the load has stopped. */
static bool keep_waiting(void *context) {
    struct tui *tui = context;
    terminal_wait(&tui->terminal, 0);
    if (terminal_ending_signal())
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
    return player_has_quit(tui->player) || terminal_ending_signal();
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
        terminal_wait(&tui->terminal, tui->events.count > 0 || resized ? 0 : wait);
    }
}

bool tui_run(struct player *player, struct tui_ending *ending, struct error *error) {
    struct tui tui = {.player = player};
    *ending = (struct tui_ending){0};
    if (!terminal_open(&tui.terminal, error))
        return false;
    events_define_keys();
    const bool started = player_start(player, (struct player_host){keep_waiting, &tui}, error);
    if (started)
        loop(&tui);
    /* First, because a terminal that has stalled can hold up its closing for ever. */
    ending->rescue = player_rescue(player);
    terminal_close(&tui.terminal);
    scene_finish(&tui.scene);
    ending->signal = terminal_ending_signal();
    return started;
}
