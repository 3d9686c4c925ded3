/* What the files that read written steps share: the words and numbers of a line, and the value that
 * those after a name stand for. */
#pragma once

#include "towerviz/base/reader.h"
#include "towerviz/referee/steps.h"

#include <ctype.h>

/* Lists of words, each between blanks. */
#define COUNTERS " step pass round iteration limit "
#define FILLERS                                                                                    \
    " pop take taken visit visited expand node out at via from by to set sets and cost dist "      \
    "distance key in g d value new update updates none nothing depth part component time weight "  \
    "edge min "
#define ESTIMATES " f h "
#define OLD_VALUES " was old instead of not "
#define NO_VALUES " inf infinity oo "
#define REFUSALS " skip skipped no not reject rejected cycle "

enum {
    MOST_TOKENS = 8 * STEPS_MOST_NODES,
    MOST_TABLE_COLUMNS = 64,
};

/* A name such as 7 is both a node and a number. Any other sign is a token too. */
struct step_token {
    struct span text;
    uint32_t node; /* or NO_NODE */
    double number; /* or NaN */
    bool is_word;
};

struct step_reading {
    struct steps *steps;
    const struct trace *model;
    enum step_form form;
    struct error *error;
    size_t line;
    char **names; /* by node; null for a wall */
    struct step_token *tokens;
    size_t count;
    bool uses_colons;   /* by the first step */
    bool counts_passes; /* their lines have numbers */
    bool is_summary;    /* the lines come after a heading such as `Final distances` */
    /* Once a table's heading has been read. */
    char separator;
    uint32_t columns[MOST_TABLE_COLUMNS]; /* the node of each, or NO_NODE */
};

static inline bool is_among(struct span word, const char *list) {
    return word.length > 0 &&
           span_contains_ignoring_case(span_of(list),
                                       span_of(phrase_of(" %.*s ", SPAN_ARGUMENTS(word)).text));
}

static inline bool is_sign(const struct step_token *token, const char *signs) {
    return token->node == NO_NODE && !token->is_word && isnan(token->number) &&
           span_contains(span_of(signs), token->text);
}

static inline bool starts_with_digit(struct span text) {
    return text.length > 0 && isdigit((unsigned char)*text.start);
}

static inline bool is_unknown(const struct step_token *token) {
    return token->is_word &&
           !is_among(token->text, FILLERS COUNTERS ESTIMATES OLD_VALUES NO_VALUES);
}

/* An estimate with a square root in it is written to one decimal. */
static inline bool is_near(double a, double b) {
    return fabs(a - b) < 0.051;
}

#define refuse(self, ...) error_at((self)->error, (self)->line, 0, __VA_ARGS__)

static inline bool refuse_word(const struct step_reading *self, const struct step_token *token) {
    return refuse(self, "'%s' is not the name of a %s here", reader_quote(token->text).text,
                  self->model->space->nouns.node);
}

/* reading_tokens.c */

/* The longest name at the start of the text, and of two that are as long the one that is spelt so.
 */
struct step_token reading_find_name(const struct step_reading *self, struct span text);
void reading_split(struct step_reading *self, struct span text);

/* reading_values.c */

/* The numbers that follow a name. */
struct step_item {
    uint32_t node;
    double numbers[4];
    size_t count;
    size_t plus;      /* the index of the number after a plus, or 0 */
    size_t equals;    /* the same for the last equals sign */
    bool is_moved;    /* as in 40 -> 35 */
    bool is_compared; /* as in min(40, 35) */
    bool is_void;     /* as in an infinity */
    bool is_refused;  /* as in 45 (no) */
    bool has_remark;  /* after its numbers */
    bool has_colon;
};

/* Takes tokens up to the next name. `room` numbers are values even if they are names too. */
bool reading_take_numbers(struct step_reading *self, size_t *at, size_t room,
                          struct step_item *item);
/* NaN if it sets none. */
bool reading_value_of(const struct step_reading *self, const struct step_item *item, double *value);
/* As she has written it, or NaN. */
double reading_last_value(const struct step_reading *self, uint32_t node);
