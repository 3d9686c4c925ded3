/* What all modes share: their making, their keys, and the lines of the notes that ask for one. */
#include "towerviz/lessons/mode.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>
#include <string.h>

const struct mode_type *mode_named(const struct lesson *lesson, struct span name) {
    for (const struct mode_type *const *type = lesson->modes; *type; type++)
        if (span_is(name, (*type)->name))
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
                              .title = type->title};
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

/* Returns whether the line asks for a mode that there is. One with an argument goes first. */
static bool choose_mode(struct problem *problem, struct span line, struct warnings *warnings) {
    const struct span keyword = span_take_word(&line, BLANKS);
    const struct span value = span_trim(line, BLANKS);
    struct error error = {0};
    for (const struct mode_type *const *type = problem->lesson->modes; *type; type++) {
        if ((*type)->keyword && span_is(keyword, (*type)->keyword) &&
            (*type)->accepts(problem, value, &error)) {
            problem->first_mode =
                (struct mode_choice){*type, phrase_of("%.*s", SPAN_ARGUMENTS(value))};
            return true;
        }
    }
    if (span_is(keyword, "mode:")) {
        const struct mode_type *type = mode_named(problem->lesson, value);
        if (type && problem->first_mode.argument.length == 0)
            problem->first_mode.type = type;
        if (type)
            return true;
        error_set(&error, "there is no mode called '%.*s'", SPAN_ARGUMENTS(value));
    }
    /* With blanks in it, it is a sentence that happens to start that way. */
    if (warnings && error.message.length > 0 && !memchr(value.start, ' ', value.length))
        warnings_add(warnings, "in the notes, %s", error.message.text);
    return false;
}

void problem_set_prose(struct problem *problem, const char *title, const char *notes,
                       struct warnings *warnings) {
    char *kept = notes ? calloc(strlen(notes) + 2, 1) : NULL;
    size_t length = 0;
    struct lines lines = {span_of(kept ? notes : ""), 0};
    problem->first_mode = (struct mode_choice){0};
    for (struct span line; kept && lines_next(&lines, &line);) {
        if (!choose_mode(problem, line, warnings)) {
            memcpy(kept + length, line.start, line.length);
            length += line.length;
            kept[length++] = '\n';
        }
    }
    const struct span trimmed = span_trim((struct span){kept, length}, "\n");
    free(problem->title);
    free(problem->notes);
    problem->title = title && *title ? span_copy(span_of(title)) : NULL;
    problem->notes = trimmed.length > 0 ? span_copy(trimmed) : NULL;
    free(kept);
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
