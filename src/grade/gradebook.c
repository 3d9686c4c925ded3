/* Canvas takes every column after Section for an assignment, and an empty cell for a mark to be
 * removed, so it gets only the one column. Moodle wants its worksheet back whole. */
#include "towerviz/grade/gradebook.h"

#include "class.h"
#include "table.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

/* Canvas writes an assignment as `Title (77)`. Empty for a column of another kind. */
static struct span assignment_title(struct span cell) {
    if (cell.length == 0 || cell.start[cell.length - 1] != ')')
        return span_of("");
    const struct span before = span_trim_end((struct span){cell.start, cell.length - 1}, DIGITS);
    const bool has_id = before.length > 0 && before.length + 1 < cell.length &&
                        before.start[before.length - 1] == '(';
    return has_id ? span_trim((struct span){cell.start, before.length - 1}, BLANKS) : span_of("");
}

static enum platform platform_of(const struct csv_table *table) {
    if (table_is_worksheet(table))
        return PLATFORM_MOODLE;
    const size_t id = table->columns[COLUMN_ID];
    const bool is_canvas = table->columns[COLUMN_SECTION] != NO_CSV_COLUMN &&
                           span_is(table->header.cells[id], "ID") &&
                           span_is(table->header.cells[0], id == 1 ? "Student" : "LastName");
    return is_canvas ? PLATFORM_CANVAS : PLATFORM_OTHER;
}

static bool has_title(struct span cell, const char *title) {
    return span_equals_ignoring_case(span_of(cell_text(cell).text), span_of(title)) ||
           span_equals_ignoring_case(span_of(cell_text(assignment_title(cell)).text),
                                     span_of(title));
}

/* How many columns have the title, or without one are assignments. It lists the assignments. */
static size_t find_column(struct gradebook *gradebook, const struct csv_table *table,
                          const char *title, struct phrase *choices) {
    size_t count = 0;
    for (size_t i = 0; i < table->header.count; i++) {
        const struct span cell = table->header.cells[i];
        const bool is_assignment =
            gradebook->platform == PLATFORM_CANVAS && assignment_title(cell).length > 0;
        const bool is_grade =
            gradebook->platform == PLATFORM_MOODLE && i == table->columns[COLUMN_GRADE];
        if (is_assignment || is_grade)
            phrase_add(choices, "%s'%s'", choices->length > 0 ? ", " : "", cell_text(cell).text);
        const bool may_be = is_assignment || is_grade || gradebook->platform == PLATFORM_OTHER;
        if (title ? may_be && has_title(cell, title) : is_assignment || is_grade) {
            gradebook->column = i;
            count++;
        }
    }
    return count;
}

static bool is_points_row(const struct csv_row *row) {
    return cell_is_among(row->cells[0], POINTS_ROW);
}

/* Leaves the maximum 0 if the roster has none. */
static void find_maximum(struct gradebook *gradebook, struct csv_table table) {
    const bool is_moodle = gradebook->platform == PLATFORM_MOODLE;
    struct csv_row row;
    while (table.rest.length > 0 && gradebook->maximum == 0 &&
           table_take_row(&table, &row, &(struct error){0})) {
        if (!is_moodle && !is_points_row(&row))
            continue;
        struct phrase number =
            cell_text(row.cells[is_moodle ? table.columns[COLUMN_MAXIMUM] : gradebook->column]);
        /* Canvas groups thousands, so only the last point or comma is the decimal one. */
        struct phrase plain = {0};
        for (const char *at = number.text; *at; at++)
            if (!strchr(".,", *at) || !strpbrk(at + 1, ".,"))
                phrase_add(&plain, "%c", *at == ',' ? '.' : *at);
        if (!span_to_real(span_of(plain.text), &gradebook->maximum) || !(gradebook->maximum > 0))
            gradebook->maximum = 0;
        gradebook->has_decimal_comma =
            is_moodle && strchr(number.text, ',') && !strchr(number.text, '.');
    }
}

bool gradebook_plan(struct gradebook *gradebook, const struct roster *roster, const char *title,
                    double out_of, struct error *error) {
    struct csv_table table;
    const bool is_asked_for = title || out_of > 0;
    *gradebook =
        (struct gradebook){.roster = roster, .title = phrase_of("%s", title ? title : "Points")};
    if (!roster->table || !table_open(&table, span_of(roster->table)))
        return !is_asked_for ||
               error_set(error, "--column and --out-of need a roster that is a table with titles");
    const enum platform platform = gradebook->platform = platform_of(&table);
    struct phrase choices = {0};
    gradebook->column = table.header.count;
    const size_t count = find_column(gradebook, &table, title, &choices);
    find_maximum(gradebook, table);
    const bool may_be_new =
        platform == PLATFORM_OTHER || (platform == PLATFORM_CANVAS && title && out_of > 0);
    struct phrase lack = {0};
    if (count > 1)
        lack = phrase_of("pick the assignment with --column: %s", choices.text);
    else if (count == 0 && !may_be_new && choices.length > 0)
        lack = phrase_of("no assignment is called '%s'; the roster has %s", title, choices.text);
    else if (count == 0 && !may_be_new)
        lack = phrase_of("the roster has no assignment; name a new one with --column and --out-of");
    else if (out_of > 0 && gradebook->maximum > 0 && out_of != gradebook->maximum)
        lack = phrase_of("the roster's maximum is %g, so leave out --out-of", gradebook->maximum);
    else if (out_of == 0 && gradebook->maximum == 0 && platform != PLATFORM_OTHER)
        lack = phrase_of("the roster has no maximum; give one with --out-of");
    if (gradebook->maximum == 0)
        gradebook->maximum = out_of > 0 ? out_of : FULL_POINTS;
    if (lack.length > 0 || (platform == PLATFORM_OTHER && !is_asked_for))
        gradebook->platform = PLATFORM_NONE;
    gradebook->lack = lack;
    return lack.length == 0 || !is_asked_for || error_set(error, "%s", lack.text);
}

/* Neither is a formula: a lone `-`, which is Moodle's word for never, and a negative number. */
static void write_cell(FILE *out, struct span cell, bool is_guarded) {
    const bool is_formula =
        is_guarded && is_like_formula(cell) && span_trim(cell, "-.," DIGITS).length > 0;
    bool needs_quotes = false;
    for (const char *sign = ",;\"\n"; *sign; sign++)
        needs_quotes |= span_find_last(cell, *sign) != NULL;
    fprintf(out, "%s%s", needs_quotes ? "\"" : "", is_formula ? "'" : "");
    for (size_t i = 0; i < cell.length; i++) {
        fputc(cell.start[i], out);
        if (cell.start[i] == '"') {
            fputc('"', out);
            i += i + 1 < cell.length && cell.start[i + 1] == '"';
        }
    }
    fputs(needs_quotes ? "\"" : "", out);
}

/* `mark` is null to leave the row's own. What follows Moodle's last date is the teacher's feedback,
 * which an apostrophe would change. */
static void write_row(FILE *out, const struct gradebook *gradebook, const struct csv_table *table,
                      const struct csv_row *row, const char *mark) {
    const bool is_canvas = gradebook->platform == PLATFORM_CANVAS;
    for (size_t i = 0; i < max_size(table->header.count, gradebook->column + 1); i++) {
        if (is_canvas && i > table->columns[COLUMN_SECTION] && i != gradebook->column)
            continue;
        fputs(i > 0 ? "," : "", out);
        write_cell(out, i == gradebook->column && mark ? span_of(mark) : row->cells[i],
                   i <= table->columns[COLUMN_GRADE_MODIFIED]);
    }
    fputc('\n', out);
}

/* To two decimals, as both platforms show marks. */
static struct phrase scaled(const struct gradebook *gradebook, unsigned points) {
    const double hundredths = round(100 * gradebook->maximum * points / FULL_POINTS);
    struct phrase number = phrase_of("%.12g", fmin(hundredths / 100, gradebook->maximum));
    char *point = strchr(number.text, '.');
    if (point && gradebook->has_decimal_comma)
        *point = ',';
    return number;
}

void gradebook_write(FILE *out, const struct gradebook *gradebook, const struct entry *entries) {
    const struct roster *roster = gradebook->roster;
    const bool is_canvas = gradebook->platform == PLATFORM_CANVAS;
    struct csv_table table;
    table_open(&table, span_of(roster->table));
    fputs(is_canvas ? "" : BYTE_ORDER_MARK, out);
    write_row(out, gradebook, &table, &table.header,
              gradebook->column == table.header.count ? gradebook->title.text : NULL);
    struct csv_row row = {.cells = {span_of("Points Possible")}};
    if (is_canvas)
        write_row(out, gradebook, &table, &row, scaled(gradebook, FULL_POINTS).text);
    for (size_t i = 0; i < roster->count && roster->people[i].line > 0; i++) {
        while (row.line < roster->people[i].line)
            table_take_row(&table, &row, &(struct error){0});
        const struct span before = row.cells[gradebook->column];
        const bool is_excused = is_canvas && span_equals_ignoring_case(before, span_of("EX"));
        const bool is_kept =
            !entries[i].is_certain || is_excused || (entries[i].is_missing && before.length > 0);
        const struct phrase mark = scaled(gradebook, entries[i].points);
        write_row(out, gradebook, &table, &row, is_kept ? NULL : mark.text);
    }
}
