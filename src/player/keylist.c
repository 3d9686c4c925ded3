#include "keylist.h"

static void add(struct keylist *list, struct key_row row) {
    if (list->count < KEYLIST_CAPACITY)
        list->rows[list->count++] = row;
}

static void add_hint(struct keylist *list, const char *label, const char *hint) {
    add(list, (struct key_row){.label = label, .hint = hint});
}

static void add_unless_taken(struct keylist *list, const struct mode *mode, struct key_row row) {
    const enum key key = row.bindings[0].key;
    if (key != KEY_NONE && (!mode || key_table_find(mode->keys, key) == ACTION_NONE))
        add(list, row);
}

struct keylist keylist_for_help(const struct player *player) {
    const struct mode *mode = player->mode;
    const struct lesson *lesson = player->problem->lesson;
    const struct key_table own = player_keys();
    struct keylist list = {0};
    for (size_t i = 0; mode && i < mode->keys.count; i++)
        add(&list, mode->keys.rows[i]);
    for (size_t i = 0; i < own.count; i++) {
        /* The modes stand between the keys that play and the keys that open. */
        for (size_t m = 0; own.rows[i].bindings[0].action == ACTION_OPEN && m < lesson->mode_count;
             m++)
            add_unless_taken(&list, mode, lesson->modes[m]->opener);
        if (own.rows[i].bindings[0].action != ACTION_ZOOM_IN || !player->problem->figure.is_diagram)
            add_unless_taken(&list, mode, own.rows[i]);
    }
    return list;
}

static bool is_worth_a_hint(const struct player *player, const struct view *view,
                            const struct key_row *row) {
    switch (row->bindings[0].action) {
    case ACTION_ZOOM_IN:
        return view->partial || view->zoom <= ZOOM_CHARACTERS;
    case ACTION_PAN_LEFT:
        return view->partial;
    case ACTION_SCROLL_UP:
        return view->figure.is_diagram;
    case ACTION_REWIND:
        return (player->mode != NULL) == (row->bindings[0].key == KEY_PAGE_UP);
    case ACTION_LEAVE:
        return player->mode != NULL;
    case ACTION_HELP:
        return true;
    case ACTION_NOTES:
        return !player->mode && player->problem->notes;
    default:
        return !player->mode && row->hint;
    }
}

static struct keylist keys_of_map(const struct player *player) {
    const struct keylist all = keylist_for_help(player);
    const struct view view = player_view(player);
    const size_t of_mode = player->mode ? player->mode->keys.count : 0;
    struct keylist list = {0};
    for (size_t i = 0; i < all.count; i++)
        if (i < of_mode ? all.rows[i].hint != NULL : is_worth_a_hint(player, &view, &all.rows[i]))
            add(&list, all.rows[i]);
    return list;
}

struct keylist keylist_for_bar(const struct player *player) {
    const struct key_row up_and_down = {{{.key = KEY_ARROW_UP}, {.key = KEY_ARROW_DOWN}},
                                        .hint = player->picker ? "choose" : "scroll"};
    struct keylist list = {0};
    switch (player->overlay) {
    case OVERLAY_NONE:
        return keys_of_map(player);
    case OVERLAY_PICKER:
        add(&list, up_and_down);
        add_hint(&list, "type", "filter");
        add(&list, (struct key_row){{{.key = KEY_ARROW_LEFT}}, .hint = "folder above"});
        add_hint(&list, "enter", "open");
        add_hint(&list, "esc", player->problem ? "back" : "quit");
        break;
    case OVERLAY_QUESTION:
        add_hint(&list, "enter", "done");
        add_hint(&list, "esc", "cancel");
        break;
    case OVERLAY_CONFIRMATION:
        add_hint(&list, "y", "yes");
        add_hint(&list, "n", "no");
        break;
    case OVERLAY_HELP:
    case OVERLAY_NOTES:
        add(&list, up_and_down);
        add_hint(&list, "esc", "close");
        break;
    }
    return list;
}
