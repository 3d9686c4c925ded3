/* What all modes share: their making and their keys. */
#include "towerviz/modes/mode.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>

enum {
    TRACE_PANEL_ROWS = 6 /* its frontier never gives way to the figure */
};

const struct mode_type *mode_named(const struct lesson *lesson, struct span name) {
    for (const struct mode_type *const *type = lesson->modes; *type; type++)
        if (span_is(name, (*type)->name) ||
            ((*type)->other_name && span_is(name, (*type)->other_name)) ||
            ((*type)->count_lines && span_is(name, CODE_MODE)))
            return *type;
    return NULL;
}

struct mode *mode_new(const struct mode_type *type, struct problem *problem, struct error *error) {
    struct mode *mode = memory_array(1, max_size(type->size, sizeof *mode), error);
    if (mode) {
        *mode = (struct mode){.type = type,
                              .problem = problem,
                              .cursor = NO_ID,
                              .keys = type->keys,
                              .title = type->title,
                              .panel_rows = problem->trace.algorithm && type->panel_rows == 0
                                                ? TRACE_PANEL_ROWS
                                                : type->panel_rows};
        mode_follow_problem(mode);
    }
    return mode;
}

void mode_free(struct mode *mode) {
    if (mode && mode->type->finish)
        mode->type->finish(mode);
    free(mode);
}

void mode_follow_problem(struct mode *mode) {
    mode->figures = (struct figures){.first = mode->problem->figure};
    mode->last_position = mode->last_tick = mode->problem->last_tick;
}

static int action_in_row(const struct key_row *row, enum key key) {
    for (size_t i = 0; row && i < ROW_MAX_BINDINGS; i++)
        if (row->bindings[i].key == key)
            return row->bindings[i].action;
    return ACTION_NONE;
}

const struct key_row *key_table_row(struct key_table table, enum key key) {
    for (size_t i = 0; i < table.count; i++)
        if (action_in_row(&table.rows[i], key) != ACTION_NONE)
            return &table.rows[i];
    return NULL;
}

int key_table_find(struct key_table table, enum key key) {
    return action_in_row(key_table_row(table, key), key);
}

static void add_key_name(struct phrase *label, enum key key, bool ascii) {
    static const struct {
        enum key key;
        const char *word, *symbol;
    } names[] = {
        {KEY_SPACE, "space", NULL},      {KEY_ARROW_UP, "up", "↑"},
        {KEY_ARROW_DOWN, "down", "↓"},   {KEY_ARROW_LEFT, "left", "←"},
        {KEY_ARROW_RIGHT, "right", "→"}, {KEY_PAGE_UP, "PgUp", NULL},
        {KEY_PAGE_DOWN, "PgDn", NULL},   {KEY_TO_START, "home", NULL},
        {KEY_TO_END, "end", NULL},       {KEY_RETURN, "enter", NULL},
        {KEY_ESCAPE, "esc", NULL},       {KEY_TAB, "tab", NULL},
        {KEY_ERASE, "delete", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            phrase_add(label, "%s", names[i].symbol && !ascii ? names[i].symbol : names[i].word);
            return;
        }
    }
    phrase_add(label, "%c", (char)key);
}

struct phrase key_row_label(const struct key_row *row, bool ascii) {
    if (row->label)
        return phrase_of("%s", row->label);
    struct phrase label = {0};
    for (size_t i = 0; i < ROW_MAX_BINDINGS && row->bindings[i].key != KEY_NONE; i++) {
        phrase_add(&label, "%s", i > 0 ? " " : "");
        add_key_name(&label, row->bindings[i].key, ascii);
    }
    return label;
}

void mode_add_keys(const struct mode *mode, size_t first_row, int rank, struct panels *panels) {
    const struct key_table keys = mode->keys;
    if (mode->has_buttons)
        return;
    panels_add(panels, (struct panel){PANEL_FACTS, .rank = rank});
    for (const struct key_row *row = keys.rows + first_row; row < keys.rows + keys.count; row++)
        panels_add_cell(
            panels,
            (struct panel_cell){
                row->help,
                .name = phrase_of("%-6s", key_row_label(row, panels->scene->ascii).text).text,
                .starts_row = true});
}

static const struct key_row menu_rows[] = {
    MENU_KEY_ROW,
    {{{KEY_RETURN, ACTION_MENU_RUN}}, .help = "run it", .hint = "run it"},
};

const struct key_table menu_keys = KEY_TABLE(menu_rows);
