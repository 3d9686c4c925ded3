/* Reads the rows of a roster's CSV, and knows its columns by their titles. */
#include "table.h"

#include "towerviz/grade/roster.h"

#include <string.h>

enum {
    MOST_ROWS_ABOVE_TITLES = 10
};

/* As keys: without capitals, accents and blanks. Moodle's are in the teacher's language. */
static const char *const titles[COLUMN_COUNT] = {
    [COLUMN_NAME] = "student students name names fullname studentname studentnames "
                    "vollstandigername nomcomplet nombrecompleto nomecompleto nome",
    [COLUMN_FIRST_NAME] = "firstname first givenname forename vorname prenom nombre",
    [COLUMN_LAST_NAME] = "lastname last surname familyname nachname nom nomdefamille apellido "
                         "apellidos cognome sobrenome",
    [COLUMN_ID] = "id userid studentid",
    [COLUMN_IDENTIFIER] = "identifier identifiant identificador identificativo",
    [COLUMN_LOGIN] = "githubusername",
    [COLUMN_GROUP] = "group groupname team gruppe groupe grupo gruppo",
    [COLUMN_SECTION] = "section",
    [COLUMN_STATUS] = "status",
    [COLUMN_GRADE] = "grade bewertung note calificacion avaliacao nota valutazione",
    [COLUMN_MAXIMUM] = "maximumgrade bestwertung notemaximale calificacionmaxima notamaxima "
                       "valutazionemassima",
    [COLUMN_GRADE_MODIFIED] = "lastmodifiedgrade zuletztgeandertbewertung dernieremodificationnote "
                              "ultimamodificacioncalificacion ultimaatualizacaoavaliacao "
                              "ultimamodificavalutazione",
};

bool table_take_row(struct csv_table *table, struct csv_row *row, struct error *error) {
    *row = (struct csv_row){.line = ++table->lines_taken};
    for (size_t i = 0; i <= MOST_CSV_COLUMNS; i++)
        row->cells[i] = span_of("");
    for (size_t column = 0; table->rest.length > 0; column++) {
        table->rest = span_trim_start(table->rest, " ");
        struct field field = {span_of(""), false};
        if (span_starts_with(table->rest, span_of("\"")) && !take_quoted(&table->rest, &field))
            return error_at(error, row->line, 0, "a quote opens in this row and never closes");
        const struct span quoted = field.text;
        for (size_t i = 0; i < quoted.length; i++)
            table->lines_taken += quoted.start[i] == '\n';
        const struct span rest = table->rest;
        size_t end = 0;
        while (end < rest.length && rest.start[end] != table->separator && rest.start[end] != '\n')
            end++;
        const struct span bare = span_trim((struct span){rest.start, end}, BLANKS);
        if (quoted.length > 0 && bare.length > 0)
            return error_at(error, row->line, 0, "a quote must close at the end of its cell");
        const struct span cell = bare.length > 0 ? bare : span_trim(quoted, BLANKS "\n");
        if (column < MOST_CSV_COLUMNS && cell.length > 0) {
            row->cells[column] = cell;
            row->count = column + 1;
        }
        table->rest = span_after(rest, min_size(end + 1, rest.length));
        if (end == rest.length || rest.start[end] == '\n')
            break;
    }
    return true;
}

struct phrase cell_text(struct span cell) {
    struct phrase text = phrase_of("%.*s", SPAN_ARGUMENTS(cell));
    undouble_quotes(text.text);
    text.length = strlen(text.text);
    return text;
}

bool cell_is_among(struct span cell, const char *keys) {
    const struct name_key key = name_key_of(cell_text(cell).text, DROP_ACCENTS);
    for (struct span rest = span_of(keys); rest.length > 0;)
        if (span_is(span_take_word(&rest, " "), key.letters))
            return true;
    return false;
}

bool table_is_worksheet(const struct csv_table *table) {
    return table->columns[COLUMN_ID] != NO_CSV_COLUMN &&
           table->columns[COLUMN_GRADE] != NO_CSV_COLUMN &&
           table->columns[COLUMN_GRADE_MODIFIED] != NO_CSV_COLUMN;
}

/* How many of the header's titles are known; 0 if none of them is that of a name. */
static size_t find_columns(struct csv_table *table) {
    size_t *columns = table->columns;
    size_t known = 0;
    for (enum roster_column column = 0; column < COLUMN_COUNT; column++) {
        columns[column] = NO_CSV_COLUMN;
        for (size_t i = table->header.count; i-- > 0;)
            if (cell_is_among(table->header.cells[i], titles[column]))
                columns[column] = i;
        known += columns[column] != NO_CSV_COLUMN;
    }
    if (columns[COLUMN_LOGIN] != NO_CSV_COLUMN) {
        columns[COLUMN_ID] = columns[COLUMN_LOGIN];
        columns[COLUMN_NAME] = min_size(columns[COLUMN_IDENTIFIER], columns[COLUMN_NAME]);
    } else if (columns[COLUMN_ID] == NO_CSV_COLUMN) {
        columns[COLUMN_ID] = columns[COLUMN_IDENTIFIER];
    }
    /* An anonymous worksheet has no names. */
    if (table_is_worksheet(table) && columns[COLUMN_NAME] == NO_CSV_COLUMN)
        columns[COLUMN_NAME] = columns[COLUMN_ID];
    /* Beside one half of a name, "Name" is the other half. */
    if (columns[COLUMN_FIRST_NAME] == NO_CSV_COLUMN)
        columns[COLUMN_FIRST_NAME] = columns[COLUMN_NAME];
    else if (columns[COLUMN_LAST_NAME] == NO_CSV_COLUMN)
        columns[COLUMN_LAST_NAME] = columns[COLUMN_NAME];
    return min_size(columns[COLUMN_FIRST_NAME], columns[COLUMN_LAST_NAME]) != NO_CSV_COLUMN ? known
                                                                                            : 0;
}

/* The row and the separator that give the most known titles, and then the most columns. */
bool table_open(struct csv_table *table, struct span text) {
    size_t most = 0;
    for (const char *separator = CSV_SEPARATORS; *separator; separator++) {
        struct csv_table tried = {.rest = text, .separator = *separator};
        struct error ignored;
        while (tried.lines_taken <= MOST_ROWS_ABOVE_TITLES &&
               table_take_row(&tried, &tried.header, &ignored)) {
            const size_t known = find_columns(&tried);
            const size_t fit = known > 0 ? known * MOST_CSV_COLUMNS + tried.header.count : 0;
            if (fit > most)
                *table = tried;
            most = max_size(most, fit);
        }
    }
    return most > 0;
}
