/* Reads a roster. With a row of titles it is a table, and without one a list of names. */
#include "towerviz/grade/roster.h"

#include "table.h"
#include "towerviz/base/text.h"

#include <string.h>

#define TITLES_CURE "give the columns titles in the first row, such as Name and ID"
#define DIGITS "0123456789"

/* Rows of a gradebook that are nobody. */
#define NOT_STUDENTS POINTS_ROW " studenttest teststudent total average mean"

static bool add(struct roster *roster, const struct phrase *name, struct span id, size_t line,
                struct error *error) {
    if (name->length >= PERSON_TEXT_SIZE || id.length >= PERSON_TEXT_SIZE)
        return error_at(error, line, 0, "a name or an ID may have at most %d bytes",
                        PERSON_TEXT_SIZE - 1);
    if (roster->count == ROSTER_MOST_STUDENTS)
        return error_at(error, line, 0, "a roster may have at most %d students",
                        ROSTER_MOST_STUDENTS);
    if (!roster_add(roster, span_of(name->text), id, error))
        return false;
    const struct person *added = &roster->people[roster->count - 1];
    for (const struct person *other = roster->people; added->id[0] && other < added; other++) {
        if (strcmp(other->id, added->id) != 0)
            continue;
        roster->count--; /* a student in two sections has two rows */
        return strcmp(other->name, added->name) == 0 ||
               error_at(error, line, 0, "%s has the ID %s, which is that of %s", added->name,
                        added->id, other->name);
    }
    return true;
}

/* Or the fence round a text that was pasted from Markdown. */
static bool is_comment(struct span text) {
    return text.length > 0 && (text.start[0] == '#' || text.start[0] == '`');
}

/* Without Moodle's word before it, or the `.0` that a data tool puts after a whole number. */
static struct span plain_id(struct roster *roster, const struct csv_table *table, struct span id) {
    const struct span word = span_trim_end(id, DIGITS);
    if (word.length > 0 && word.length < id.length &&
        (table_is_worksheet(table) || span_is(word, "Participant "))) {
        roster->participant = cell_text(word);
        return span_after(id, word.length);
    }
    if (span_is(span_trim_start(id, DIGITS), ".0"))
        id.length -= strlen(".0");
    return id;
}

/* Moodle's status reads like "Submitted for grading - 2 hours late". */
static void read_standing(struct person *person, const struct csv_table *table,
                          const struct csv_row *row) {
    const struct span status =
        table_is_worksheet(table) ? row->cells[table->columns[COLUMN_STATUS]] : span_of("");
    struct phrase group = cell_text(row->cells[table->columns[COLUMN_GROUP]]);
    text_make_safe(group.text);
    snprintf(person->group, sizeof person->group, "%.*s", PERSON_TEXT_SIZE - 1, group.text);
    person->line = row->line;
    person->has_submitted =
        span_contains(status, span_of("Submitted")) || span_contains(status, span_of("abgegeben"));
    person->is_late =
        span_contains(status, span_of(" late")) || span_contains(status, span_of("zu spät"));
}

static bool read_table(struct roster *roster, struct csv_table *table, struct error *error) {
    const size_t *columns = table->columns;
    for (struct csv_row row; table->rest.length > 0;) {
        if (!table_take_row(table, &row, error))
            return false;
        const struct span first = row.cells[columns[COLUMN_FIRST_NAME]];
        const struct span last = row.cells[columns[COLUMN_LAST_NAME]];
        const struct span id = row.cells[columns[COLUMN_ID]];
        struct phrase name = cell_text(first);
        if (last.length > 0)
            phrase_add(&name, "%s%s", first.length > 0 ? " " : "", cell_text(last).text);
        if (name.length == 0)
            name = cell_text(id);
        const bool repeats_titles = span_equals(row.cells[0], table->header.cells[0]) &&
                                    span_equals(row.cells[1], table->header.cells[1]) &&
                                    row.count == table->header.count;
        if (name.length == 0 || repeats_titles || is_comment(row.cells[0]) ||
            cell_is_among(span_of(name.text), NOT_STUDENTS))
            continue;
        if (row.count > table->header.count)
            return error_at(error, row.line, 0,
                            "this row has more cells than there are titles; put a name that has "
                            "'%c' in it between quotes",
                            table->separator);
        const size_t count = roster->count;
        if (!add(roster, &name, plain_id(roster, table, id), row.line, error))
            return false;
        if (roster->count > count)
            read_standing(&roster->people[count], table, &row);
    }
    return true;
}

/* A name may have a comma, as in `Lovelace, Ada`, but then no number or address follows it. */
static bool has_columns(struct span line) {
    size_t count = 0;
    bool has_data = false;
    for (struct span cell; (cell = span_take_word(&line, CSV_SEPARATORS)).length > 0; count++)
        has_data |= span_find_last(cell, '@') || span_trim(cell, "0123456789\" ").length == 0 ||
                    (count >= 2 && cell.start[0] != ' ');
    return count > 1 && has_data;
}

static bool read_list(struct roster *roster, struct span text, struct error *error) {
    struct lines lines = {text, 0};
    for (struct span line; lines_next_filled(&lines, CSV_SEPARATORS "\" ", &line);) {
        line = span_trim(line, CSV_SEPARATORS " ");
        if (is_comment(line) || span_is(line, "sep="))
            continue;
        if (has_columns(line))
            return error_at(error, lines.number, 0, "this row has several columns; " TITLES_CURE);
        if (line.length > 2 && line.start[0] == '"' && line.start[line.length - 1] == '"')
            line = span_trim((struct span){line.start + 1, line.length - 2}, BLANKS);
        const struct phrase name = cell_text(line);
        if (!add(roster, &name, span_of(""), lines.number, error))
            return false;
    }
    return true;
}

/* One column with a title is still a list, in which a comma needs no quotes. */
static bool read_text(struct roster *roster, struct span text, struct error *error) {
    struct csv_table table;
    if (!table_open(&table, text))
        return read_list(roster, text, error);
    if (table.header.count > 1) {
        roster->table = span_copy(text);
        return roster->table ? read_table(roster, &table, error) : error_no_memory(error);
    }
    const bool read = read_list(roster, table.rest, error);
    if (!read && error->line > 0)
        error->line += table.lines_taken;
    return read;
}

bool roster_read(struct roster *roster, struct input *input, struct error *error) {
    *roster = (struct roster){0};
    if (!input_read(input, ROSTER_MOST_BYTES + 1, NULL, error)) {
        if (error->line > 0)
            phrase_add(&error->message, " (in Excel: Save As, CSV UTF-8)");
        return false;
    }
    if (input->bytes_read > ROSTER_MOST_BYTES)
        return error_set(error, "a roster may have at most %d MiB", ROSTER_MOST_BYTES >> 20);
    return read_text(roster, input_text(input), error) &&
           (roster->count > 0 || error_set(error, "there is no student in this roster")) &&
           roster_name_files(roster, error);
}
