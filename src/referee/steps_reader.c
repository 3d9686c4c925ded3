/* Reads steps as people type them: with numbers before the lines, brackets, equals signs, sums and
 * small letters, or as the rows of a table that has a column for each node. */
#include "towerviz/referee/steps.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/reader.h"
#include "towerviz/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Lists of words, each between blanks. */
#define COUNTERS " step pass round iteration limit "
#define FILLERS                                                                                    \
    " pop take taken visit visited expand node out at via from by to set sets and cost dist "      \
    "distance key in g d value new update updates none nothing depth part component time weight "  \
    "edge "
#define ESTIMATES " f h "
#define NO_VALUES " inf infinity oo "
#define REMARKS                                                                                    \
    " path answer order name start init initial result total final distances tree queue heap "     \
    "stack "
#define REFUSALS " skip skipped no not reject rejected cycle "
#define SEPARATORS "\t|;,"

enum {
    MOST_TOKENS = 8 * STEPS_MOST_NODES,
    MOST_COLUMNS = 64,
};

/* A name such as 7 is both a node and a number. Any other sign is a token too. */
struct token {
    struct span text;
    uint32_t node; /* or NO_NODE */
    double number; /* or NaN */
    bool is_word;
};

struct reading {
    struct steps *steps;
    const struct trace *model;
    enum step_form form;
    struct error *error;
    size_t line;
    char **names; /* by node; null for a wall */
    struct token *tokens;
    size_t count;
    /* Once a table's heading has been read. */
    char separator;
    uint32_t columns[MOST_COLUMNS]; /* the node of each, or NO_NODE */
};

static bool is_among(struct span word, const char *list) {
    return word.length > 0 &&
           span_contains_ignoring_case(span_of(list),
                                       span_of(phrase_of(" %.*s ", SPAN_ARGUMENTS(word)).text));
}

static bool is_sign(const struct token *token, const char *signs) {
    return token->node == NO_NODE && !token->is_word && isnan(token->number) &&
           span_contains(span_of(signs), token->text);
}

static bool starts_with_digit(struct span text) {
    return text.length > 0 && isdigit((unsigned char)*text.start);
}

/* Between the two ranges lie Unicode's dashes, arrows and other signs. */
static bool starts_with_letter(struct span text) {
    const int32_t point = text.length > 0 ? text_first_point(text) : 0;
    return point < ASCII_END ? point > 0 && (isalpha(point) || point == '_')
                             : (point >= 0xC0 && point < 0x2000) || point >= 0x3040;
}

/* How many bytes at the start of the text spell the name, or 0. A cell's comma may have a blank
 * after it. */
static size_t length_of_name(struct span text, struct span name, bool in_any_case) {
    size_t length = 0;
    for (struct span rest = name; rest.length > 0;) {
        const struct span wanted = text_take_character(&rest);
        const struct span there = {text.start + length,
                                   min_size(wanted.length, text.length - length)};
        if (!span_equals(wanted, there) && !(in_any_case && text_equals_in_any_case(wanted, there)))
            return 0;
        length += there.length;
        if (span_is(wanted, ",") && starts_with_digit(rest) && length < text.length &&
            text.start[length] == ' ')
            length++;
    }
    const struct span after = span_after(text, length);
    const bool ends_in_digit = length > 0 && isdigit((unsigned char)text.start[length - 1]);
    const bool has_decimals =
        after.length > 1 && *after.start == '.' && starts_with_digit(span_after(after, 1));
    return starts_with_letter(after) ||
                   (ends_in_digit && (starts_with_digit(after) || has_decimals))
               ? 0
               : length;
}

/* The longest name, and of two that are as long the one with the same capitals. */
static struct token find_name(const struct reading *self, struct span text) {
    struct token token = {{text.start, 0}, NO_NODE, NAN, false};
    for (int in_any_case = 0; in_any_case <= 1; in_any_case++) {
        for (uint32_t node = 0; node < self->model->space->node_count; node++) {
            const char *name = self->names[node];
            const bool may_fit =
                name && (!is_ascii(*name) || tolower(*name) == tolower((unsigned char)*text.start));
            const size_t length = may_fit ? length_of_name(text, span_of(name), in_any_case) : 0;
            if (length > token.text.length)
                token = (struct token){{text.start, length}, node, NAN, false};
        }
    }
    return token;
}

/* After a name, a hyphen is no minus. */
static size_t take_number(struct span text, bool may_be_negative, double *number) {
    const size_t sign = !may_be_negative                       ? 0
                        : span_starts_with(text, span_of("−")) ? strlen("−")
                                                               : *text.start == '-';
    struct span rest = span_trim_start(span_after(text, sign), "0123456789");
    if (rest.length == text.length - sign)
        return 0;
    if (rest.length > 1 && *rest.start == '.' && starts_with_digit(span_after(rest, 1)))
        rest = span_trim_start(span_after(rest, 1), "0123456789");
    span_to_real((struct span){text.start + sign, text.length - sign - rest.length}, number);
    *number = sign > 0 ? -*number : *number;
    return text.length - rest.length;
}

static void split(struct reading *self, struct span text) {
    self->count = 0;
    for (const char *start = text.start;
         (text = span_trim_start(text, " \r")).length > 0 && self->count < MOST_TOKENS;) {
        struct token token = find_name(self, text);
        double number = NAN;
        const size_t digits = take_number(
            text, text.start == start || !isalnum((unsigned char)text.start[-1]), &number);
        if (digits > 0 && digits >= token.text.length)
            token = (struct token){{text.start, digits},
                                   digits == token.text.length ? token.node : NO_NODE,
                                   number,
                                   false};
        token.is_word = token.text.length == 0 && starts_with_letter(text);
        struct span rest = span_after(text, token.text.length);
        while (rest.length > 0 &&
               (rest.start == text.start || (token.is_word && starts_with_letter(rest))))
            text_take_character(&rest);
        token.text.length = text.length - rest.length;
        self->tokens[self->count++] = token;
        text = rest;
    }
}

/* Returns the index of the first token after the step's number, if the line has one. */
static size_t pass_over_counter(const struct reading *self) {
    const struct token *tokens = self->tokens;
    size_t at = 0;
    while (at < self->count && is_sign(&tokens[at], "(|*-\t"))
        at++;
    const bool is_named =
        at < self->count && is_among(tokens[at].text, COUNTERS) && tokens[at].is_word;
    at += is_named;
    if (at == self->count || isnan(tokens[at].number))
        return is_named ? at : 0;
    size_t fields = 0;
    for (size_t i = at; i < self->count; i++)
        fields += !isnan(tokens[i].number) || tokens[i].node != NO_NODE;
    const bool has_sign = at + 1 < self->count;
    const bool is_next = tokens[at].number == (double)self->steps->count + 1;
    const bool is_counter = is_named || tokens[at].node == NO_NODE ||
                            (has_sign && is_sign(&tokens[at + 1], ".)")) ||
                            (is_next && has_sign &&
                             is_sign(&tokens[at + 1], self->form == PASS_A_LINE ? ":\t" : "\t") &&
                             (fields % 2 == 0 || self->form != NODE_A_LINE));
    return is_counter ? at + 1 : 0;
}

static bool refuse_word(const struct reading *self, const struct token *token) {
    return error_at(self->error, self->line, 0, "'%s' is not the name of a %s here",
                    reader_quote(token->text).text, self->model->space->nouns.node);
}

static bool is_unknown(const struct token *token) {
    return token->is_word && !is_among(token->text, FILLERS COUNTERS ESTIMATES NO_VALUES);
}

/* The numbers that follow a name. */
struct item {
    uint32_t node;
    double numbers[3];
    size_t count;
    size_t plus;   /* the index of the number after a plus, or 0 */
    bool is_moved; /* as in 40 -> 35 */
    bool is_void;  /* as in an infinity */
};

/* Whether these are the cost of the line's node, as last written, and that of the edge from it. */
static bool adds_edge(const struct reading *self, uint32_t node, double left, double right) {
    const struct steps *steps = self->steps;
    const uint32_t from = steps->lines[steps->count - 1].node;
    double so_far = 0;
    for (size_t i = 0; i < steps->value_count; i++)
        so_far = steps->values[i].node == from ? steps->values[i].value : so_far;
    return left == so_far && right == space_cost(self->model->space, from, node, FORWARDS);
}

/* Of `10 + 25 = 35` it is the sum, unless the 25 is the node's estimate. */
static double value_of(const struct reading *self, const struct item *item) {
    const double *numbers = item->numbers;
    if (item->count == 0 || item->plus == 0 || item->plus >= item->count)
        return item->count == 0 ? NAN : numbers[item->is_moved ? item->count - 1 : 0];
    const double left = numbers[item->plus - 1];
    const double right = numbers[item->plus];
    if (uses_estimate(self->model->algorithm) &&
        fabs(right - space_estimate(self->model->space, item->node)) < 0.01 &&
        !adds_edge(self, item->node, left, right))
        return left;
    return item->count < 3 ? left + right : numbers[item->plus == 1 ? 2 : 0];
}

/* `d=4` names no node d where the node before it still waits for its value. */
static bool is_label(const struct reading *self, size_t at, size_t room) {
    return room > 0 && at + 1 < self->count && is_sign(&self->tokens[at + 1], "=") &&
           is_among(self->tokens[at].text, " d f g h ") &&
           islower((unsigned char)*self->tokens[at].text.start);
}

/* Takes the numbers after the name at `*at`. So many are values even if they are nodes' names too.
 */
static bool take_item(struct reading *self, size_t *at, size_t room, struct item *item) {
    *item = (struct item){.node = self->tokens[*at].node};
    bool skips_number = false;
    for (++*at; *at < self->count; ++*at) {
        const struct token *token = &self->tokens[*at];
        const bool is_value = !isnan(token->number) && (token->node == NO_NODE || room > 0);
        if (token->node != NO_NODE && !is_value && !is_label(self, *at, room))
            break;
        if (is_unknown(token) && *at + 1 < self->count && !isnan(token[1].number))
            return refuse_word(self, token);
        if (is_value && !skips_number && item->count < COUNT_OF(item->numbers))
            item->numbers[item->count++] = token->number;
        skips_number = is_value ? false
                                : skips_number || (self->form == NODE_A_LINE &&
                                                   is_among(token->text, ESTIMATES));
        item->plus = is_sign(token, "+") ? item->count : item->plus;
        item->is_moved |= is_sign(token, ">→") && item->count > 0;
        item->is_void |= is_sign(token, "∞") || is_among(token->text, NO_VALUES);
        if (is_sign(token, "+>→/=") && item->count > 0)
            room = max_size(room, 1);
        else if (is_value || (is_sign(token, ",;") && token->text.start[1] == ' '))
            room = is_value && room > 0 ? room - 1 : 0;
    }
    return true;
}

static bool read_values(struct reading *self, size_t at) {
    const uint32_t subject = self->steps->lines[self->steps->count - 1].node;
    for (struct item item; at < self->count;) {
        const struct token *token = &self->tokens[at];
        if (token->node == NO_NODE && is_unknown(token) && at + 1 < self->count &&
            !isnan(token[1].number))
            return refuse_word(self, token);
        if (token->node == NO_NODE) {
            at++;
            continue;
        }
        if (!take_item(self, &at, 1, &item))
            return false;
        /* The line's own node after a value is the parent, as in `Cape 35 (Holm)`. */
        if ((item.count > 0 || (item.node != subject && !item.is_void && subject != NO_NODE)) &&
            !steps_set_value(self->steps, item.node, value_of(self, &item), self->error))
            return false;
    }
    return true;
}

static bool add_line(struct reading *self, uint32_t node, uint32_t other) {
    struct steps *steps = self->steps;
    /* A first line that only gives the start its 0 is no step. */
    if (self->form == NODE_A_LINE && steps->count == 1 && steps->lines[0].node == node &&
        (steps->value_count == 0 || (steps->value_count == 1 && steps->values[0].node == node)))
        steps_truncate(steps, 0);
    if (steps->count == STEPS_MOST_LINES)
        return error_at(self->error, self->line, 0, "an answer may have at most %d steps",
                        STEPS_MOST_LINES);
    return steps_add_line(steps, node, other, self->error);
}

/* What stands between the node and a colon is the node's own value, which is known. */
static bool read_node_line(struct reading *self, size_t at) {
    size_t colon = at + 1;
    while (colon < self->count && !is_sign(&self->tokens[colon], ":") &&
           (self->tokens[colon].node == NO_NODE || !isnan(self->tokens[colon].number)))
        colon++;
    const bool has_colon = colon < self->count && is_sign(&self->tokens[colon], ":");
    return add_line(self, self->tokens[at].node, NO_NODE) &&
           read_values(self, has_colon ? colon : at + 1);
}

/* Several may share a line. */
static bool read_visits_or_edges(struct reading *self, size_t at) {
    const bool has_edges = self->form == EDGE_A_LINE;
    for (size_t i = at; has_edges && i < self->count; i++)
        if ((self->tokens[i].is_word && is_among(self->tokens[i].text, REFUSALS)) ||
            is_sign(&self->tokens[i], "✗×"))
            return true;
    for (struct item item, end = {.node = NO_NODE}; at < self->count;) {
        if (!take_item(self, &at, has_edges ? 0 : has_times(self->model) ? OWN_VALUES : 1, &item))
            return false;
        if (has_edges && at == self->count)
            return error_at(self->error, self->line, 0, "an edge has two ends, as in 'X - Y'");
        if ((has_edges && !take_item(self, &at, 1, &end)) || !add_line(self, item.node, end.node))
            return false;
        for (size_t i = 0; !has_edges && i < min_size(item.count, OWN_VALUES); i++)
            self->steps->lines[self->steps->count - 1].own[i] = item.numbers[i];
    }
    return true;
}

static bool has_name_with_number(const struct reading *self) {
    bool follows_name = false;
    for (const struct token *token = self->tokens; token < self->tokens + self->count; token++) {
        if (follows_name && !isnan(token->number))
            return true;
        follows_name = token->node != NO_NODE || (follows_name && !token->is_word);
    }
    return false;
}

/* A title or a remark is passed over, but a word that may be a misspelt name is not. */
static bool read_line(struct reading *self) {
    const struct token *tokens = self->tokens;
    const size_t first = pass_over_counter(self);
    size_t at = first;
    if (self->count == 0 || is_sign(tokens, "#") ||
        (first > 0 && tokens[first - 1].number == 0 && self->form == PASS_A_LINE))
        return true;
    for (; at < self->count && tokens[at].node == NO_NODE; at++) {
        if (tokens[at].is_word && is_among(tokens[at].text, REMARKS))
            return true;
        const bool is_bare_head =
            self->steps->count > 0 && at + 2 == self->count && is_sign(&tokens[at + 1], ":");
        if (is_unknown(&tokens[at]) && !(self->form == PASS_A_LINE && first > 0))
            return has_name_with_number(self) || is_bare_head ? refuse_word(self, &tokens[at])
                                                              : true;
    }
    if (self->form == PASS_A_LINE)
        return (first == 0 && at == self->count) ||
               (add_line(self, NO_NODE, NO_NODE) && read_values(self, first));
    if (at == self->count)
        return true;
    return self->form == NODE_A_LINE ? read_node_line(self, at) : read_visits_or_edges(self, at);
}

/* Unlike span_take_word, it keeps an empty cell. */
static struct span take_cell(struct span *row, char separator) {
    const char *end = memchr(row->start, separator, row->length);
    const struct span cell = {row->start, end ? (size_t)(end - row->start) : row->length};
    *row = span_after(*row, cell.length + (end != NULL));
    return span_trim(cell, " \r\"");
}

/* It names each node, or all but one, in a cell of its own, and has other cells before those. */
static bool read_heading(struct reading *self, struct span line) {
    for (const char *separator = SEPARATORS; *separator && !span_contains(line, span_of(":"));
         separator++) {
        size_t named = 0;
        size_t count = 0;
        for (struct span rest = line; rest.length > 0 && count < MOST_COLUMNS; count++) {
            const struct span cell = take_cell(&rest, *separator);
            const struct token token =
                cell.length > 0 ? find_name(self, cell) : (struct token){.node = NO_NODE};
            self->columns[count] = token.text.length == cell.length ? token.node : NO_NODE;
            named += self->columns[count] != NO_NODE;
            if (self->columns[count] == NO_NODE && starts_with_digit(cell))
                break;
        }
        if (named > 1 && named + 1 >= self->model->space->size && self->columns[0] == NO_NODE) {
            self->separator = *separator;
            while (count < MOST_COLUMNS)
                self->columns[count++] = NO_NODE;
            return true;
        }
    }
    return false;
}

/* The node that is taken is the last that the other cells name, as they may list all so far. */
static bool read_row(struct reading *self, struct span line) {
    uint32_t subject = NO_NODE;
    double values[MOST_COLUMNS];
    size_t count = 0;
    bool has_values = false;
    for (; line.length > 0 && count < MOST_COLUMNS; count++) {
        split(self, take_cell(&line, self->separator));
        values[count] = self->count > 0 ? self->tokens[0].number : NAN;
        has_values |=
            self->columns[count] != NO_NODE && !isnan(values[count]) && values[count] != 0;
        for (size_t i = 0; self->columns[count] == NO_NODE && i < self->count; i++)
            subject = self->tokens[i].node != NO_NODE ? self->tokens[i].node : subject;
    }
    if (self->form == PASS_A_LINE ? !has_values : subject == NO_NODE)
        return !has_values ||
               error_at(self->error, self->line, 0, "this row does not say which %s is taken out",
                        self->model->space->nouns.node);
    bool read = add_line(self, self->form == PASS_A_LINE ? NO_NODE : subject, NO_NODE);
    for (size_t i = 0; read && i < count; i++)
        if (self->columns[i] != NO_NODE && !isnan(values[i]))
            read = steps_set_value(self->steps, self->columns[i], values[i], self->error);
    return read;
}

static bool read_lines(struct reading *self, struct span text) {
    struct lines lines = {text, 0};
    bool read = true;
    for (struct span line; read && lines_next(&lines, &line);) {
        self->line = lines.number;
        if (self->separator) {
            read = read_row(self, line);
        } else if (self->steps->count > 0 || self->form > PASS_A_LINE ||
                   !read_heading(self, line)) {
            split(self, line);
            read = read_line(self);
        }
    }
    bool has_a_time = false;
    for (size_t i = 0; i < self->steps->count; i++)
        has_a_time |= !isnan(self->steps->lines[i].own[0]);
    return read && (has_a_time || self->steps->count == 0 || !has_times(self->model) ||
                    error_set(self->error, "the steps have no times; write each as in 'X: 2/7'"));
}

bool steps_read(struct steps *steps, struct span text, const struct trace *model,
                struct error *error) {
    const struct space *space = model->space;
    if (space->node_count > STEPS_MOST_NODES || text.length > STEPS_MOST_BYTES)
        return error_set(error, "steps are read for up to %d %ss, from up to 1 MiB",
                         STEPS_MOST_NODES, space->nouns.node);
    struct reading self = {steps,
                           model,
                           step_form_of(model->algorithm),
                           error,
                           .names = memory_array(space->node_count, sizeof(char *), error),
                           .tokens = memory_array(MOST_TOKENS, sizeof(struct token), error)};
    bool read = self.names && self.tokens;
    for (uint32_t node = 0; read && node < space->node_count; node++)
        read = !space_has_node(space, node) ||
               (self.names[node] = span_copy(span_of(space_name(space, node).text))) ||
               error_no_memory(error);
    read = read && read_lines(&self, text);
    for (uint32_t node = 0; self.names && node < space->node_count; node++)
        free(self.names[node]);
    free(self.names);
    free(self.tokens);
    return read;
}
