#include "towerviz/player/plan.h"

#include "towerviz/base/files.h"
#include "towerviz/base/input.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    MOST_BYTES = 1 << 20
};

/* In the order of a table's columns. */
enum plan_column {
    MAP,
    ASK,
    STEPS,
    ANSWER,
    COLUMN_COUNT,
};

/* The backticks of Markdown's `code` are left out. */
static struct phrase plain_text(struct span cell) {
    struct phrase text = {0};
    while (cell.length > 0) {
        const struct span part = span_take_word(&cell, "`");
        phrase_add(&text, "%.*s", SPAN_ARGUMENTS(part));
    }
    return text;
}

static void read_row(struct span row, uint64_t map, struct plan *plan) {
    struct span cells[COLUMN_COUNT];
    uint64_t number = 0;
    for (enum plan_column column = MAP; column < COLUMN_COUNT; column++)
        cells[column] = span_trim(span_take_word(&row, "|"), BLANKS);
    if (!span_to_number(cells[MAP], &number) || number != map)
        return;
    plan->question = plain_text(cells[ASK]);
    plan->answer = plain_text(cells[ANSWER]);
    while (plan->stop_count < PLAN_MOST_STOPS &&
           span_to_number(span_take_word(&cells[STEPS], ", "), &number))
        plan->stops[plan->stop_count++] = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

struct plan plan_of_map(const char *path) {
    const char *name = path_name(path);
    char *folder = path_folder(path);
    char *file = folder ? path_join(folder, "plan.md") : NULL;
    struct plan plan = {0};
    struct input input = {0};
    struct error error;
    uint64_t map = 0;
    if (file && file_stamp(file).is_plain &&
        span_to_number((struct span){name, strspn(name, DIGITS)}, &map)) {
        const bool is_read =
            input_open(&input, file, &error) && input_read(&input, MOST_BYTES, NULL, &error);
        struct lines lines = {is_read ? input_text(&input) : span_of(""), 0};
        for (struct span line; lines_next(&lines, &line);) {
            if (plan.lecture.length == 0 && span_starts_with(line, span_of("# ")))
                plan.lecture = plain_text(span_trim(line, "# "));
            else if (span_starts_with(line, span_of("|")))
                read_row(line, map, &plan);
        }
        input_close(&input);
    }
    free(file);
    free(folder);
    return plan;
}
