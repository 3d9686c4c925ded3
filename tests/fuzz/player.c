/* Keys, clicks, resizes and the passing of time. The first byte picks the map to start on. */
#include "fuzz.h"

#include "player/state.h"
#include "towerviz/base/files.h"

#include <unistd.h>

enum {
    /* The picker can climb one folder an event, and must not get out to other people's files. */
    MOST_PICKER_EVENTS = 24,
    MOST_SIZE_DIGITS = 2, /* a map of millions of cells is only slow */
    NAMED_KEYS = KEY_ERASE_LINE - KEY_FIRST_NAMED + 1,
    FIRST_MOUSE_BYTE = 0xC0,
    FIRST_RESIZE_BYTE = 0xF0,
};

static const char *const files[][2] = {
    {"a.txt", "6\n4\nA..#..\n.#...B\n..A#.#\n###.#.\n---\nTitle\nNotes\n"},
    {"b.txt", "塔..é\n---\n\033[2J\nmode: predict\n"},
    {"c.txt", "1\n1\n.\n"},
    {"d.txt", "3\n3\nbad\n"},
    {"e.graph", "# T\n# N\nstart a z\na--b\na--c\nb--c\nc->d\nd--e\ne--f\nf--g\ng--h\nx--y\n"},
    {"f.blackhole", "3\na\na b\nb c\nc a\n"},
    {"g.units", "2\na b 2 1\nc b 1 3\n1.5 a c\n"},
    {"h.pegs", "-\nXX\n-X-\n-XX-\n--X--\n"},
    {"i.galactic", "4 5\n9 9 9 1\n1 2 1\n3 4 2\n3 4 1\n2 4 0\n1 3 0\n"},
    {"j.blobs", "3\n3\n0 0 0\n1 0 0\n9 9 9\n0\n2\n0 0 0\n.5 .5 .5\n"},
    {"k.txt",
     "40\n30\nA  #\n \n \n \n \n \n \n \n \n \n   B\n \n \n \n \n \n \n \n \n \n \n \n \n \n"
     " \n \n \n \n \n#\n"},
    {"l.path", "S.3#.\n.#9..\n...#E\n"},
    {"m.graph", "start s\ngoal t\ns -- a 4\ns -> b 1\nb -- a 1.5\na -- t 2\nt -- t 1\n"},
};

/* The run before may have saved maps. */
static void reset_files(void) {
    struct listing listing;
    struct error error;
    listing_read(&listing, ".", &error);
    for (size_t i = 0; i < listing.count; i++)
        unlink(listing.entries[i].name);
    listing_finish(&listing);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_bytes(files[i][0], files[i][1], strlen(files[i][1]));
}

static enum key key_of(uint8_t byte) {
    if (byte < NAMED_KEYS)
        return (enum key)(KEY_FIRST_NAMED + byte);
    if (byte == '/') /* a typed path could lead anywhere */
        return (enum key)L'塔';
    return (enum key)byte;
}

static bool is_typing_a_huge_size(const struct player *player) {
    size_t digits = 0;
    for (const char *at = player->dialog.typed.text; *at && digits <= MOST_SIZE_DIGITS; at++)
        digits = strchr("0123456789", *at) ? digits + 1 : 0;
    return digits > MOST_SIZE_DIGITS && player->dialog.action != ACTION_GO_TO;
}

static void play(struct player *player, const uint8_t *at, const uint8_t *end) {
    struct point screen = {80, 24};
    int picker_events = 0;
    for (double now = 0; at < end && !player_has_quit(player) && !is_typing_a_huge_size(player);) {
        draw_checked(player, screen);
        picker_events += player->dialog.kind == DIALOG_PICKER;
        if (picker_events > MOST_PICKER_EVENTS)
            return;
        const uint8_t byte = *at++;
        if (byte < FIRST_MOUSE_BYTE || end - at < 2) {
            press_key(player, key_of(byte));
        } else if (byte < FIRST_RESIZE_BYTE) {
            player_handle(player, (struct event){.kind = EVENT_PRESS + byte % EVENT_WHEEL_DOWN,
                                                 .at = {at[0] % screen.x, at[1] % screen.y}});
            at += 2;
        } else {
            screen = (struct point){1 + at[0] % 160, 1 + at[1] % 50};
            at += 2;
        }
        now += 0.3;
        player_advance(player, now);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    enter_scratch(MOST_PICKER_EVENTS);
    reset_files();
    const size_t choice = data[0] % (COUNT_OF(files) + 1);
    const char *path = choice < COUNT_OF(files) ? files[choice][0] : ".";
    const struct player_setup setup = {
        .paths = &path, .path_count = 1, .options = &(struct read_options){0}};
    struct error error;
    struct player *player = player_new(&setup, &error);
    if (player_start(player, (struct player_host){0}, &error))
        play(player, data + 1, data + size);
    player_free(player);
    return 0;
}
