/* The students of a class: a list of names, or the CSV of Canvas, Moodle or GitHub Classroom. */
#pragma once

#include "towerviz/base/input.h"

enum {
    ROSTER_MOST_STUDENTS = 5000,
    ROSTER_MOST_BYTES = 16 << 20,
    PERSON_TEXT_SIZE = 200,
    PERSON_FILE_NAME_SIZE = 240,
};

/* Its texts are composed (NFC) and safe for a terminal. */
struct person {
    char name[PERSON_TEXT_SIZE];
    char id[PERSON_TEXT_SIZE];    /* the LMS's, or a GitHub login; may be empty */
    char group[PERSON_TEXT_SIZE]; /* may be empty */
    size_t line;                  /* of its row in a table; 0 if it has none */
    bool has_submitted, is_late;  /* as far as the roster says */
    /* Without an ending. No other in the roster has it, even where capitals count for nothing. */
    char file_name[PERSON_FILE_NAME_SIZE];
};

/* It starts out zeroed. */
struct roster {
    struct person *people;
    size_t count, capacity;
    char *table;               /* the text that it was read from, if that has columns */
    struct phrase participant; /* the word before each of Moodle's IDs, in the teacher's language */
};

/* Whatever this returns, roster_finish must follow. */
bool roster_read(struct roster *roster, struct input *input, struct error *error);

/* Takes any bytes, and cuts off what does not fit. */
bool roster_add(struct roster *roster, struct span name, struct span id, struct error *error);
void roster_finish(struct roster *roster);

/* Gives a file name to each who has none yet: the name, and the ID too where names are shared. */
bool roster_name_files(struct roster *roster, struct error *error);

/* A name without capitals, blanks and punctuation, for comparing. */
struct name_key {
    char letters[PERSON_TEXT_SIZE];
    bool starts_word[PERSON_TEXT_SIZE];
    size_t length;
};

enum accents {
    KEEP_ACCENTS,
    DROP_ACCENTS,
};

struct name_key name_key_of(const char *name, enum accents accents);

/* Whether they are equal once some words move from the end to the start, as a surname may. */
bool name_keys_match(const struct name_key *a, const struct name_key *b);
