/* The player's own keys, and the lists for the help and the bottom bar. */
#include "keymap.h"

static const struct key_row rows[] = {
    {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},
     .help = "rewind, step",
     .hint = "step"},
    {{{KEY_PAGE_UP, ACTION_REWIND}, {KEY_PAGE_DOWN, ACTION_STEP}},
     .help = "rewind, step (clicker)",
     .hint = "step"},
    {{{KEY_SPACE, ACTION_PLAY}}, .help = "play or pause", .hint = "play"},
    {{{'<', ACTION_SLOWER}, {'>', ACTION_FASTER}},
     .buttons = "Slower|Faster",
     .help = "slower, faster"},
    {{{KEY_TO_START, ACTION_FIRST}, {KEY_TO_END, ACTION_LAST}}, .help = "first, last tick"},
    {{{'g', ACTION_GO_TO}}, .help = "go to a tick"},
    {{{'+', ACTION_ZOOM_IN}, {'-', ACTION_ZOOM_OUT}, {'=', ACTION_ZOOM_IN}},
     .buttons = "Zoom in|Zoom out",
     .help = "zoom in, zoom out; wheel",
     .hint = "zoom",
     .label = "+ -"},
    {{{KEY_SHIFT_UP, ACTION_PAN + UP},
      {KEY_SHIFT_DOWN, ACTION_PAN + DOWN},
      {KEY_SHIFT_LEFT, ACTION_PAN + LEFT},
      {KEY_SHIFT_RIGHT, ACTION_PAN + RIGHT}},
     .help = "pan; or drag the map",
     .label = "shift-arrows"},
    {{{'H', ACTION_PAN + LEFT},
      {'J', ACTION_PAN + DOWN},
      {'K', ACTION_PAN + UP},
      {'L', ACTION_PAN + RIGHT}},
     .help = "pan left, down, up, right",
     .hint = "pan"},
    {{{'o', ACTION_OPEN}}, .help = "open a map", .hint = "open", .drops_edits = true},
    {{{'[', ACTION_PREVIOUS_MAP}, {']', ACTION_NEXT_MAP}},
     .help = "previous, next map",
     .hint = "maps",
     .drops_edits = true},
    {{{'r', ACTION_RELOAD}},
     .buttons = "Reload the map",
     .help = "reload the map",
     .drops_edits = true},
    {{{'x', ACTION_SAVE_PICTURE}}, .buttons = "Save a picture", .help = "save a picture"},
    {{{'n', ACTION_NOTES}}, .help = "the map's notes in full", .hint = "notes"},
    {{{KEY_ARROW_UP, ACTION_SCROLL_UP}, {KEY_ARROW_DOWN, ACTION_SCROLL_DOWN}},
     .help = "scroll up, scroll down",
     .hint = "scroll"},
    {{{'f', ACTION_MAP_ALONE}}, .help = "the map alone"},
    {{{'t', ACTION_THEME}}, .buttons = "Next theme", .help = "next theme"},
    {{{KEY_ESCAPE, ACTION_LEAVE}}, .help = "leave, close or cancel", .hint = "leave"},
    {{{'?', ACTION_HELP}}, .buttons = "Keys", .help = "this help", .hint = "help"},
    {{{'q', ACTION_QUIT}}, .help = "quit", .hint = "quit", .drops_edits = true},
};

struct key_table player_keys(void) {
    return (struct key_table)KEY_TABLE(rows);
}

static void add(struct keylist *list, struct key_row row) {
    if (list->count < KEYLIST_CAPACITY)
        list->rows[list->count++] = row;
}

static void add_hint(struct keylist *list, const char *label, const char *hint) {
    add(list, (struct key_row){.label = label, .hint = hint});
}

static void add_unless_taken(struct keylist *list, const struct mode *mode, struct key_row row) {
    const enum key key = row.bindings[0].key;
    if (key != KEY_NONE && key_table_find(mode->keys, key) == ACTION_NONE)
        add(list, row);
}

static void add_keys_of_lesson(struct keylist *list, const struct mode *mode) {
    const struct lesson *lesson = mode->problem->lesson;
    if (lesson->own_key)
        add_unless_taken(list, mode, lesson->own_key(mode->problem));
    for (const struct mode_type *const *type = lesson->modes; *type; type++)
        add_unless_taken(list, mode, (*type)->opener);
}

/* The lesson's keys stand between those that play and those that open. */
struct keylist keylist_for_help(const struct mode *mode) {
    struct keylist list = {0};
    for (size_t i = 0; i < mode->keys.count; i++)
        add(&list, mode->keys.rows[i]);
    for (const struct key_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (row->bindings[0].action == ACTION_OPEN)
            add_keys_of_lesson(&list, mode);
        add_unless_taken(&list, mode, *row);
    }
    return list;
}

static bool is_worth_a_hint(const struct viewer *viewer, const struct view *view,
                            const struct key_row *row) {
    const bool is_plain = viewer_is_plain(viewer);
    switch (row->bindings[0].action) {
    case ACTION_ZOOM_IN:
        return view->partial || view->legibility <= CHARACTERS;
    case ACTION_PAN + LEFT:
        return view->partial;
    case ACTION_SCROLL_UP:
        return view->figure.type->follows_action;
    case ACTION_REWIND:
        return is_plain != (row->bindings[0].key == KEY_PAGE_UP);
    case ACTION_LEAVE:
        return !is_plain;
    case ACTION_HELP:
        return true;
    case ACTION_NOTES:
        return is_plain && viewer->mode->problem->notes;
    default:
        return is_plain && row->hint;
    }
}

static struct keylist keys_of_map(const struct viewer *viewer) {
    const struct keylist all = keylist_for_help(viewer->mode);
    const struct view view = viewer_view(viewer);
    struct keylist list = {0};
    for (size_t i = 0; i < all.count; i++)
        if (i < viewer->mode->keys.count ? all.rows[i].hint != NULL
                                         : is_worth_a_hint(viewer, &view, &all.rows[i]))
            add(&list, all.rows[i]);
    return list;
}

struct keylist keylist_for_bar(const struct viewer *viewer, enum dialog_kind dialog) {
    const struct key_row up_and_down = {{{.key = KEY_ARROW_UP}, {.key = KEY_ARROW_DOWN}},
                                        .hint = dialog == DIALOG_PICKER ? "choose" : "scroll"};
    struct keylist list = {0};
    switch (dialog) {
    case DIALOG_NONE:
        return keys_of_map(viewer);
    case DIALOG_PICKER:
        add(&list, up_and_down);
        add_hint(&list, "type", "filter");
        add(&list, (struct key_row){{{.key = KEY_ARROW_LEFT}}, .hint = "folder above"});
        add_hint(&list, "enter", "open");
        add_hint(&list, "esc", viewer->mode ? "back" : "quit");
        break;
    case DIALOG_QUESTION:
        add_hint(&list, "enter", "done");
        add_hint(&list, "esc", "cancel");
        break;
    case DIALOG_CONFIRMATION:
        add_hint(&list, "y", "yes");
        add_hint(&list, "n", "no");
        break;
    case DIALOG_HELP:
    case DIALOG_NOTES:
        add(&list, up_and_down);
        add_hint(&list, "esc", "close");
        break;
    }
    return list;
}
