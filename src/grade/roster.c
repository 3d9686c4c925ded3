/* Reads a roster. With a row of titles it is a table, and without one a list of names. */
#include "towerviz/grade/roster.h"

#include "towerviz/base/text.h"

#include <string.h>

#define SEPARATORS ",;\t|"
#define MOODLE_ID_START "Participant "
#define TITLES_CURE "give the columns titles in the first row, such as Name and ID"

enum {
    MOST_COLUMNS = 64, /* those after them hold grades, and are passed over */
    NO_COLUMN = MOST_COLUMNS,
    MOST_ROWS_ABOVE_TITLES = 10,
};

enum column {
    COLUMN_NAME,
    COLUMN_FIRST_NAME,
    COLUMN_LAST_NAME,
    COLUMN_ID,
    COLUMN_IDENTIFIER, /* Moodle's is the ID, and GitHub Classroom's the name */
    COLUMN_LOGIN,
    COLUMN_COUNT,
};

/* As keys: without capitals, accents and blanks. */
static const char *const titles[COLUMN_COUNT] = {
    [COLUMN_NAME] = "student students name names fullname studentname studentnames "
                    "vollstandigername nomcomplet nombrecompleto",
    [COLUMN_FIRST_NAME] = "firstname first givenname forename vorname prenom nombre",
    [COLUMN_LAST_NAME] = "lastname last surname familyname nachname nom nomdefamille apellido "
                         "apellidos",
    [COLUMN_ID] = "id userid studentid",
    [COLUMN_IDENTIFIER] = "identifier",
    [COLUMN_LOGIN] = "githubusername",
};

/* Rows of a gradebook that are nobody. */
static const char *const not_students = "pointspossible studenttest teststudent total average mean";

struct row {
    /* A quote inside one is still written twice. The last is always empty. */
    struct span cells[MOST_COLUMNS + 1];
    size_t count; /* without the empty ones at the end */
    size_t line;
};

struct table {
    struct span rest;
    size_t lines_taken;
    char separator;
    size_t columns[COLUMN_COUNT];
    struct row header;
};

/* Takes `"...` off the text, up to the quote that closes it. False if none does. */
static bool take_quoted(struct table *table, struct span *cell) {
    const struct span text = table->rest;
    for (size_t i = 1; i < text.length; i++) {
        table->lines_taken += text.start[i] == '\n';
        if (text.start[i] != '"' || (++i < text.length && text.start[i] == '"'))
            continue;
        *cell = (struct span){text.start + 1, i - 2};
        table->rest = span_after(text, i);
        return true;
    }
    return false;
}

static bool take_row(struct table *table, struct row *row, struct error *error) {
    *row = (struct row){.line = ++table->lines_taken};
    for (size_t i = 0; i <= MOST_COLUMNS; i++)
        row->cells[i] = span_of("");
    for (size_t column = 0; table->rest.length > 0; column++) {
        table->rest = span_trim_start(table->rest, " ");
        struct span quoted = span_of("");
        if (table->rest.length > 0 && table->rest.start[0] == '"' && !take_quoted(table, &quoted))
            return error_at(error, row->line, 0, "a quote opens in this row and never closes");
        const struct span rest = table->rest;
        size_t end = 0;
        while (end < rest.length && rest.start[end] != table->separator && rest.start[end] != '\n')
            end++;
        const struct span bare = span_trim((struct span){rest.start, end}, BLANKS);
        if (quoted.length > 0 && bare.length > 0)
            return error_at(error, row->line, 0, "a quote must close at the end of its cell");
        const struct span cell = bare.length > 0 ? bare : span_trim(quoted, BLANKS "\n");
        if (column < MOST_COLUMNS && cell.length > 0) {
            row->cells[column] = cell;
            row->count = column + 1;
        }
        table->rest = span_after(rest, min_size(end + 1, rest.length));
        if (end == rest.length || rest.start[end] == '\n')
            break;
    }
    return true;
}

static struct phrase unquoted(struct span cell) {
    struct phrase text = {0};
    for (size_t i = 0; i < cell.length && text.length + 1 < sizeof text.text; i++) {
        text.text[text.length++] = cell.start[i];
        i += cell.start[i] == '"' && i + 1 < cell.length && cell.start[i + 1] == '"';
    }
    return text;
}

static bool is_listed(const char *text, const char *list) {
    const struct name_key key = name_key_of(text, DROP_ACCENTS);
    for (struct span rest = span_of(list); rest.length > 0;)
        if (span_is(span_take_word(&rest, " "), key.letters))
            return true;
    return false;
}

/* How many of the header's titles are known; 0 if none of them is that of a name. */
static size_t find_columns(struct table *table) {
    size_t *columns = table->columns;
    size_t known = 0;
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        columns[column] = NO_COLUMN;
        for (size_t i = table->header.count; i-- > 0;)
            if (is_listed(unquoted(table->header.cells[i]).text, titles[column]))
                columns[column] = i;
        known += columns[column] != NO_COLUMN;
    }
    if (columns[COLUMN_LOGIN] != NO_COLUMN) {
        columns[COLUMN_ID] = columns[COLUMN_LOGIN];
        columns[COLUMN_NAME] = min_size(columns[COLUMN_IDENTIFIER], columns[COLUMN_NAME]);
    } else if (columns[COLUMN_ID] == NO_COLUMN) {
        columns[COLUMN_ID] = columns[COLUMN_IDENTIFIER];
    }
    /* Beside one half of a name, "Name" is the other half. */
    if (columns[COLUMN_FIRST_NAME] == NO_COLUMN)
        columns[COLUMN_FIRST_NAME] = columns[COLUMN_NAME];
    else if (columns[COLUMN_LAST_NAME] == NO_COLUMN)
        columns[COLUMN_LAST_NAME] = columns[COLUMN_NAME];
    return min_size(columns[COLUMN_FIRST_NAME], columns[COLUMN_LAST_NAME]) != NO_COLUMN ? known : 0;
}

/* The row and the separator that give the most known titles, and then the most columns. */
static bool find_header(struct span text, struct table *best) {
    size_t most = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        struct table table = {.rest = text, .separator = *separator};
        struct error ignored;
        while (table.lines_taken <= MOST_ROWS_ABOVE_TITLES &&
               take_row(&table, &table.header, &ignored)) {
            const size_t known = find_columns(&table);
            const size_t fit = known > 0 ? known * MOST_COLUMNS + table.header.count : 0;
            if (fit > most)
                *best = table;
            most = max_size(most, fit);
        }
    }
    return most > 0;
}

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
static struct span plain_id(struct span id) {
    const size_t word = strlen(MOODLE_ID_START);
    if (id.length > word && strncmp(id.start, MOODLE_ID_START, word) == 0)
        return span_after(id, word);
    if (span_is(span_trim_start(id, "0123456789"), ".0"))
        id.length -= strlen(".0");
    return id;
}

static bool read_table(struct roster *roster, struct table *table, struct error *error) {
    const size_t *columns = table->columns;
    for (struct row row; table->rest.length > 0;) {
        if (!take_row(table, &row, error))
            return false;
        const struct span first = row.cells[columns[COLUMN_FIRST_NAME]];
        const struct span last = row.cells[columns[COLUMN_LAST_NAME]];
        const struct span id = row.cells[columns[COLUMN_ID]];
        struct phrase name = unquoted(first);
        if (last.length > 0)
            phrase_add(&name, "%s%s", first.length > 0 ? " " : "", unquoted(last).text);
        if (name.length == 0)
            name = unquoted(id);
        const bool repeats_titles = span_equals(row.cells[0], table->header.cells[0]) &&
                                    span_equals(row.cells[1], table->header.cells[1]) &&
                                    row.count == table->header.count;
        if (name.length == 0 || repeats_titles || is_comment(row.cells[0]) ||
            is_listed(name.text, not_students))
            continue;
        if (row.count > table->header.count)
            return error_at(error, row.line, 0,
                            "this row has more cells than there are titles; put a name that has "
                            "'%c' in it between quotes",
                            table->separator);
        if (!add(roster, &name, plain_id(id), row.line, error))
            return false;
    }
    return true;
}

/* A name may have a comma, as in `Lovelace, Ada`, but then no number or address follows it. */
static bool has_columns(struct span line) {
    size_t count = 0;
    bool has_data = false;
    for (struct span cell; (cell = span_take_word(&line, SEPARATORS)).length > 0; count++)
        has_data |= span_find_last(cell, '@') || span_trim(cell, "0123456789\" ").length == 0 ||
                    (count >= 2 && cell.start[0] != ' ');
    return count > 1 && has_data;
}

static bool read_list(struct roster *roster, struct span text, struct error *error) {
    struct lines lines = {text, 0};
    for (struct span line; lines_next_filled(&lines, SEPARATORS "\" ", &line);) {
        line = span_trim(line, SEPARATORS " ");
        if (is_comment(line) || span_is(line, "sep="))
            continue;
        if (has_columns(line))
            return error_at(error, lines.number, 0, "this row has several columns; " TITLES_CURE);
        if (line.length > 2 && line.start[0] == '"' && line.start[line.length - 1] == '"')
            line = span_trim((struct span){line.start + 1, line.length - 2}, BLANKS);
        const struct phrase name = unquoted(line);
        if (!add(roster, &name, span_of(""), lines.number, error))
            return false;
    }
    return true;
}

/* One column with a title is still a list, in which a comma needs no quotes. */
static bool read_text(struct roster *roster, struct span text, struct error *error) {
    struct table table;
    if (!find_header(text, &table))
        return read_list(roster, text, error);
    if (table.header.count > 1)
        return read_table(roster, &table, error);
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
