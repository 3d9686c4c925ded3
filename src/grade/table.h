/* A roster as a spreadsheet: its rows, and which column holds what. */
#pragma once

#include "towerviz/base/error.h"
#include "towerviz/base/span.h"

#define CSV_SEPARATORS ",;\t|"

/* As a key, the name in the row of Canvas's gradebook that has each assignment's maximum. */
#define POINTS_ROW "pointspossible"

enum {
    MOST_CSV_COLUMNS = 1024, /* those after them are passed over */
    NO_CSV_COLUMN = MOST_CSV_COLUMNS,
};

enum roster_column {
    COLUMN_NAME,
    COLUMN_FIRST_NAME,
    COLUMN_LAST_NAME,
    COLUMN_ID,
    COLUMN_IDENTIFIER, /* Moodle's is the ID, and GitHub Classroom's the name */
    COLUMN_LOGIN,
    COLUMN_GROUP,
    COLUMN_SECTION, /* in Canvas's gradebook, the last before the assignments */
    COLUMN_STATUS,  /* the rest are those of Moodle's worksheet */
    COLUMN_GRADE,
    COLUMN_MAXIMUM,
    COLUMN_GRADE_MODIFIED,
    COLUMN_COUNT,
};

struct csv_row {
    /* A quote inside one is still written twice. The last is always empty. */
    struct span cells[MOST_CSV_COLUMNS + 1];
    size_t count; /* without the empty ones at the end */
    size_t line;
};

struct csv_table {
    struct span rest;
    size_t lines_taken;
    char separator;
    size_t columns[COLUMN_COUNT];
    struct csv_row header;
};

/* Finds the row of titles, and leaves the table at the row after it. False if there is none. */
bool table_open(struct csv_table *table, struct span text);

bool table_take_row(struct csv_table *table, struct csv_row *row, struct error *error);

/* Whether it is the grading worksheet of Moodle. */
bool table_is_worksheet(const struct csv_table *table);

struct phrase cell_text(struct span cell);

/* Whether its letters and digits, without capitals and accents, are one of these words. */
bool cell_is_among(struct span cell, const char *keys);
