/* Tells the page what to show as text, and which controls to make of the tables of keys. */
#include "web.h"

#include "towerviz/player/pictures.h"
#include "towerviz/scene/panels.h"

enum {
    MOST_KEY_ROWS = 48
};

static void set_number(const char *name, uint32_t number) {
    page_set(name, phrase_of("%u", number).text);
}

static void set_text(const char *name, const char *text) {
    page_set(name, text ? text : "");
}

static void describe_colours(enum theme theme) {
    static const struct {
        const char *name;
        enum role role;
    } parts[] = {{"plain", ROLE_PLAIN},   {"faint", ROLE_FAINT}, {"accent", ROLE_ACCENT},
                 {"floor", ROLE_FLOOR},   {"bar", ROLE_BAR},     {"selected", ROLE_SELECTED},
                 {"notice", ROLE_NOTICE}, {"error", ROLE_ERROR}};
    page_set("theme", theme_name(theme));
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct colours colours = theme_colours(theme, style_of(parts[i].role));
        page_add("colours", phrase_of("--%s-text", parts[i].name).text, "", (int)colours.text,
                 false);
        page_add("colours", phrase_of("--%s-ground", parts[i].name).text, "", (int)colours.ground,
                 false);
    }
}

static void describe_modes(const struct mode *mode) {
    const struct mode_type *const *types = mode->problem->lesson->modes;
    for (int i = 0; types[i]; i++) {
        const struct key_row *opener = &types[i]->opener;
        const struct phrase help =
            phrase_of("%s (%s)", opener->help ? opener->help : "the search as it runs",
                      i == 0 ? "esc" : key_row_label(opener, false).text);
        if (i == 0 || opener->bindings[0].key != KEY_NONE)
            page_add("modes",
                     i == 0         ? "steps"
                     : opener->hint ? opener->hint
                                    : types[i]->name,
                     help.text, i, types[i] == mode->type);
    }
}

/* Where help is "undo, redo", each of the row's two keys has its own word. Otherwise a row is one
 * button, or one for each key if those are what tells them apart, as digits are. */
static void add_buttons(const char *list, const struct key_row *row) {
    struct span rest = span_of(row->help);
    rest = span_take_word(&rest, ";(");
    size_t count = 0;
    while (count < ROW_MAX_BINDINGS && row->bindings[count].key != KEY_NONE)
        count++;
    const bool has_own_words = count > 1 && span_contains(rest, span_of(", "));
    for (size_t i = 0; i < count && rest.length > 0; i++) {
        const struct phrase key =
            key_row_label(&(struct key_row){{row->bindings[i]}, .help = ""}, false);
        const struct span words =
            span_trim(has_own_words ? span_take_word(&rest, ",") : rest, BLANKS);
        page_add(list,
                 count > 1 && !has_own_words ? key.text
                                             : phrase_of("%.*s", SPAN_ARGUMENTS(words)).text,
                 phrase_of("%s (%s)", row->help, key.text).text, (int)row->bindings[i].key, false);
    }
}

/* The page has controls of its own for the rest, and a finger does what the cursor does. */
static const char *list_for(int action, bool is_modes_own) {
    switch (action) {
    case ACTION_SLOWER:
    case ACTION_ZOOM_IN:
    case ACTION_SCROLL_UP:
    case ACTION_MAP_ALONE:
    case ACTION_THEME:
    case ACTION_NOTES:
    case ACTION_RELOAD:
    case ACTION_SAVE_PICTURE:
    case ACTION_HELP:
        return "more";
    case ACTION_OF_LESSON:
    case ACTION_NEXT_LINE:
    case ACTION_PREVIOUS_LINE:
    case ACTION_SWITCH_STEP:
        return "tools";
    default:
        return is_modes_own && action >= ACTION_OF_MODE ? "tools" : NULL;
    }
}

static void describe_keys(const struct player *player, const struct mode *mode) {
    struct key_row rows[MOST_KEY_ROWS];
    const size_t count = player_list_keys(player, rows, COUNT_OF(rows));
    for (size_t i = 0; i < count; i++) {
        const int action = rows[i].bindings[0].action;
        const char *list = list_for(action, i < mode->keys.count && !mode->menu);
        if (action != ACTION_QUIT)
            page_add("keys", key_row_label(&rows[i], false).text, rows[i].help, 0, false);
        if (list && (action != ACTION_OF_LESSON || rows[i].hint))
            add_buttons(list, &rows[i]);
    }
}

void describe_player(struct player *player) {
    static const char *const places[] = {
        [PANELS_NOWHERE] = "none", [PANELS_AT_THE_SIDE] = "side", [PANELS_UNDERNEATH] = "under"};
    const struct player_status status = player_status(player);
    const struct mode *mode = status.mode;
    set_text("title", player_title(player));
    set_text("notes", mode->problem->notes);
    set_text("ending", mode->problem->lesson->endings[0]);
    set_text("sentence", player_sentence(player).text);
    set_text("panels", places[status.panels]);
    set_text(status.banner_is_error ? "error" : "notice", status.banner.text);
    set_text(status.wants_yes_or_no ? "confirmation" : "question", status.question);
    set_text("suggestion", status.suggestion);
    set_text("menuHeading", mode->menu ? mode->menu->heading : NULL);
    set_number("firstRevision", mode->problem->first_revision);
    set_number("tick", status.tick);
    set_number("lastTick", mode->last_tick);
    set_number("position", mode->position);
    set_number("lastPosition", mode->last_position);
    set_number("panelRows", (uint32_t)max_int(mode->panel_rows, 0));
    set_number("isPlaying", status.is_playing);
    for (int i = 0; mode->menu && i < mode->menu->count; i++) {
        const struct menu_item item = mode->menu->items[i];
        page_add("menu", item.name,
                 phrase_of(item.remark ? "%s (%s)" : "%s", item.summary, item.remark).text, i,
                 i == mode->menu->chosen);
    }
    describe_colours(player_theme(player));
    describe_modes(mode);
    describe_keys(player, mode);
}
