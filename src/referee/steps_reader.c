/* Reads steps as people type them: with numbers before the lines, titles and remarks between them,
 * or as the rows of a table that has a column for each node. What could mean two things is refused,
 * since a misreading would be a wrong mark. */
#include "reading.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define REMARKS                                                                                    \
    " path answer order name start init initial result total final distances tree queue heap "     \
    "stack "
#define SEPARATORS "\t|;,"

/* Returns the index of the first token after the step's number, if the line has one. */
static size_t pass_over_counter(const struct step_reading *self) {
    const struct step_token *tokens = self->tokens;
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

/* Whether the number is what the node has: its value, its estimate, or their sum. */
static bool is_own_value(const struct step_reading *self, uint32_t node, double number) {
    if (node == NO_NODE)
        return false;
    const double written = reading_last_value(self, node);
    const double value = isnan(written) ? 0 : written;
    const double estimate =
        uses_estimate(self->model->algorithm) ? space_estimate(self->model->space, node) : 0;
    return is_near(number, value) || is_near(number, value + estimate) ||
           (estimate > 0 && is_near(number, estimate));
}

static bool keep_item(struct step_reading *self, const struct step_item *item) {
    const struct steps *steps = self->steps;
    const struct written_step *line = &steps->lines[steps->count - 1];
    const struct phrase name = space_name(self->model->space, item->node);
    double value = NAN;
    if (item->count == 0 && item->has_colon && !item->is_void)
        return refuse(self, "'%s:' begins another step; give each step a line", name.text);
    if (!reading_value_of(self, item, &value))
        return false;
    /* The line's own node after a value is the parent, as in `Cape 35 (Holm)`. */
    if (isnan(value) &&
        (item->count > 0 || item->is_void || item->node == line->node || line->node == NO_NODE))
        return true;
    for (size_t i = line->first; i < steps->value_count; i++) {
        const struct written_value *other = &steps->values[i];
        if (other->node != item->node || isnan(other->value))
            continue;
        if (isnan(value))
            return true;
        if (value != other->value && line->node != NO_NODE)
            return refuse(self, "%s gets two values in one step", name.text);
    }
    return steps_set_value(self->steps, item->node, value, self->error);
}

static bool read_values(struct step_reading *self, size_t at) {
    const uint32_t subject = self->steps->lines[self->steps->count - 1].node;
    for (struct step_item item; at < self->count;) {
        const struct step_token *token = &self->tokens[at];
        if (token->node != NO_NODE) {
            item = (struct step_item){.node = self->tokens[at++].node};
            if (!reading_take_numbers(self, &at, 1, &item) || !keep_item(self, &item))
                return false;
        } else if (is_unknown(token) && at + 1 < self->count && !isnan(token[1].number)) {
            return refuse_word(self, token);
        } else if (!isnan(token->number) && !is_own_value(self, subject, token->number)) {
            return refuse(self,
                          "it is not clear whose value %.10g is; write a step on one line, "
                          "as in 'X: Y 7, Z 4'",
                          token->number);
        } else {
            at++;
        }
    }
    return true;
}

static bool add_line(struct step_reading *self, uint32_t node, uint32_t other) {
    struct steps *steps = self->steps;
    /* A first line that only gives the start its 0 is no step. */
    if (self->form == NODE_A_LINE && steps->count == 1 && steps->lines[0].node == node &&
        (steps->value_count == 0 || (steps->value_count == 1 && steps->values[0].node == node)))
        steps_truncate(steps, 0);
    if (steps->count == STEPS_MOST_LINES)
        return refuse(self, "an answer may have at most %d steps", STEPS_MOST_LINES);
    return steps_add_line(steps, node, other, self->error);
}

/* What stands between the node and a colon is the node's own value, which is known. */
static bool read_node_line(struct step_reading *self, size_t at) {
    size_t colon = at + 1;
    while (colon < self->count && !is_sign(&self->tokens[colon], ":") &&
           (self->tokens[colon].node == NO_NODE || !isnan(self->tokens[colon].number)))
        colon++;
    const bool has_colon = colon < self->count && is_sign(&self->tokens[colon], ":");
    const struct step_token *head = &self->tokens[at];
    if (self->steps->count == 0)
        self->uses_colons = has_colon;
    /* A path or a list of distances starts where the search did. */
    const bool has_own_value = has_colon && colon + 2 == self->count &&
                               self->tokens[colon + 1].node == NO_NODE &&
                               !isnan(self->tokens[colon + 1].number);
    if (self->uses_colons && self->steps->count > 1 && head->node == self->steps->lines[0].node &&
        (has_own_value || (!has_colon && at + 1 < self->count)))
        return refuse(self, "it is not clear whether this is a step or a final result");
    if (self->model->algorithm->keeps_edges && !has_colon && at + 2 < self->count &&
        is_sign(head + 1, "-–") && head[2].node != NO_NODE)
        return refuse(self, "this looks like an edge; write the node and each key, as in 'X: Y 7'");
    return add_line(self, head->node, NO_NODE) && read_values(self, has_colon ? colon : at + 1);
}

/* Several may share a line. */
static bool read_visits_or_edges(struct step_reading *self, size_t at) {
    const bool has_edges = self->form == EDGE_A_LINE;
    for (size_t i = at; has_edges && i < self->count; i++)
        if ((self->tokens[i].is_word && is_among(self->tokens[i].text, REFUSALS)) ||
            is_sign(&self->tokens[i], "✗×"))
            return true;
    const size_t room = has_edges ? 0 : has_times(self->model) ? OWN_VALUES : 1;
    while (at < self->count) {
        struct step_item item = {.node = self->tokens[at++].node};
        if (!reading_take_numbers(self, &at, room, &item))
            return false;
        if (has_edges && at == self->count)
            return refuse(self, "an edge has two ends, as in 'X - Y'");
        struct step_item end = {.node = has_edges ? self->tokens[at++].node : NO_NODE};
        if ((has_edges && !reading_take_numbers(self, &at, 1, &end)) ||
            !add_line(self, item.node, end.node))
            return false;
        for (size_t i = 0; !has_edges && i < min_size(item.count, OWN_VALUES); i++)
            self->steps->lines[self->steps->count - 1].own[i] = item.numbers[i];
    }
    return true;
}

/* What a line is made of, after its step's number. */
struct outline {
    size_t names, numbers;
    size_t listed; /* names before any number */
    bool has_name_with_number;
    bool has_colon; /* after a name */
    bool has_link;  /* a dash or an arrow */
};

static struct outline outline_of(const struct step_reading *self, size_t first) {
    struct outline line = {0};
    bool follows_name = false;
    for (const struct step_token *token = self->tokens + first; token < self->tokens + self->count;
         token++) {
        line.has_name_with_number |= follows_name && !isnan(token->number);
        line.has_colon |= line.names > 0 && is_sign(token, ":");
        line.has_link |= is_sign(token, "-–→");
        line.numbers += isnan(token->number) ? 0 : 1;
        line.names += token->node != NO_NODE;
        line.listed += token->node != NO_NODE && line.numbers == 0;
        follows_name = token->node != NO_NODE || (follows_name && !token->is_word);
    }
    return line;
}

/* A path from either end, or all nodes in some order. Visits without times may be listed so too. */
static bool is_list(const struct step_reading *self, struct outline line, uint32_t first) {
    const struct algorithm *algorithm = self->model->algorithm;
    if (line.has_colon || line.listed < 3 || line.listed < line.names)
        return false;
    if (self->form != NODE_A_LINE && (!has_times(self->model) || algorithm->other_way == BACKWARDS))
        return false;
    return self->steps->count == 0
               ? algorithm->counts_costs || line.names == self->model->space->size
               : line.names == self->model->space->size ||
                     steps_find_line(self->steps, first) <
                         (self->uses_colons ? self->steps->count : 1);
}

/* Of lists, only a topological order is judged. Words round it may spell names, so the order is
 * the longest run of names. */
static bool read_list(struct step_reading *self) {
    struct node_list *order = &self->steps->order;
    size_t start = 0;
    size_t most = 0;
    for (size_t i = 0, from = 0, count = 0; i < self->count; i++) {
        const bool breaks = self->tokens[i].is_word || is_sign(&self->tokens[i], ":");
        from = breaks ? i + 1 : from;
        count = breaks ? 0 : count + (self->tokens[i].node != NO_NODE);
        start = count > most ? from : start;
        most = max_size(most, count);
    }
    if (self->model->algorithm->containers[OUTPUT].kind == NO_CONTAINER || most < 2)
        return true;
    bool added = true;
    for (order->count = 0; added && order->count < most; start++)
        added = self->tokens[start].node == NO_NODE ||
                node_list_add(order, self->tokens[start].node, self->error);
    return added;
}

static bool has_word(const struct step_reading *self, const char *words) {
    for (size_t i = 0; i < self->count; i++)
        if (self->tokens[i].is_word && is_among(self->tokens[i].text, words))
            return true;
    return false;
}

static bool read_remark(struct step_reading *self, struct outline line) {
    self->is_summary |= self->steps->count > 0 && line.names == 0 && has_word(self, " final ") &&
                        !has_word(self, COUNTERS);
    return has_word(self, " cycle finish finishing finished discovery stack queue ") ||
           !has_word(self, " order sort sorted answer result ") || read_list(self);
}

/* `first` is the token after its number, and `at` its first name. */
static bool read_step(struct step_reading *self, struct outline line, size_t first, size_t at) {
    const struct step_token *tokens = self->tokens;
    if (at < self->count && is_list(self, line, tokens[at].node))
        return self->steps->count > 0
                   ? read_list(self)
                   : refuse(self, "this is only a list; give each step a line of its own");
    /* A summary only tells again of what the steps have. */
    if (self->is_summary && at < self->count)
        return (self->form > PASS_A_LINE
                    ? self->form == EDGE_A_LINE ||
                          steps_find_line(self->steps, tokens[at].node) < self->steps->count
                    : !line.has_colon || (line.numbers > 0 && line.listed == 1)) ||
               refuse(self, "it is not clear whether this is a step or a final result");
    if (self->form == PASS_A_LINE) {
        /* Once passes have numbers, a line without one goes on with the last. */
        const bool goes_on = first == 0 && self->counts_passes;
        self->counts_passes |= first > 0;
        return (first == 0 && at == self->count) ||
               ((goes_on || add_line(self, NO_NODE, NO_NODE)) && read_values(self, first));
    }
    if (at == self->count)
        return true;
    if (self->steps->order.count < self->model->space->size) /* it was the order so far */
        self->steps->order.count = 0;
    return self->form == NODE_A_LINE ? read_node_line(self, at) : read_visits_or_edges(self, at);
}

/* A title or a remark is passed over, but a word that may be a misspelt name is not. */
static bool read_line(struct step_reading *self) {
    const struct step_token *tokens = self->tokens;
    const size_t first = pass_over_counter(self);
    const struct outline line = outline_of(self, first);
    size_t at = first;
    if (self->count == 0 || is_sign(tokens, "#") ||
        (first > 0 && tokens[first - 1].number == 0 && self->form == PASS_A_LINE))
        return true;
    /* The headings `Node d f` of a table may spell names. */
    if (self->steps->count == 0 && tokens->is_word && is_among(tokens->text, " node step ") &&
        line.numbers == 0 && !line.has_colon && !line.has_link &&
        (first == 0 || tokens[first - 1].is_word))
        return true;
    for (; at < self->count && tokens[at].node == NO_NODE; at++) {
        if (tokens[at].is_word && is_among(tokens[at].text, REMARKS))
            return read_remark(self, line);
        const bool is_bare_head =
            self->steps->count > 0 && at + 2 == self->count && is_sign(&tokens[at + 1], ":");
        if (is_unknown(&tokens[at]) && !(self->form == PASS_A_LINE && first > 0))
            return line.has_name_with_number || is_bare_head ? refuse_word(self, &tokens[at])
                                                             : read_remark(self, line);
    }
    return read_step(self, line, first, at);
}

/* Unlike span_take_word, it keeps an empty cell. */
static struct span take_cell(struct span *row, char separator) {
    const char *end = memchr(row->start, separator, row->length);
    const struct span cell = {row->start, end ? (size_t)(end - row->start) : row->length};
    *row = span_after(*row, cell.length + (end != NULL));
    return span_trim(cell, " \r\"");
}

/* Returns how many of the cells name a node. */
static size_t read_columns(struct step_reading *self, struct span line, char separator) {
    size_t named = 0;
    bool has_exact = false;
    for (size_t i = 0; i < MOST_TABLE_COLUMNS; i++)
        self->columns[i] = NO_NODE;
    for (size_t count = 0; line.length > 0 && count < MOST_TABLE_COLUMNS; count++) {
        const struct span cell = take_cell(&line, separator);
        const struct step_token token =
            cell.length > 0 ? reading_find_name(self, cell) : (struct step_token){.node = NO_NODE};
        if (token.node == NO_NODE || token.text.length != cell.length) {
            if (starts_with_digit(cell))
                break;
            continue;
        }
        /* Before the columns of `s` and `t`, an `S` heads the nodes that are settled. */
        const bool is_exact = span_is(cell, self->names[token.node]);
        for (size_t i = 0; is_exact && !has_exact && cell.length == 1 && i < count; i++) {
            named = 0;
            self->columns[i] = NO_NODE;
        }
        has_exact |= is_exact;
        self->columns[count] = token.node;
        named++;
    }
    return named;
}

/* It names each node, or all but one, in a cell of its own, and has other cells before those. */
static bool read_heading(struct step_reading *self, struct span line) {
    for (const char *separator = SEPARATORS; *separator && !span_contains(line, span_of(":"));
         separator++) {
        const size_t named = read_columns(self, line, *separator);
        if (named > 1 && named + 1 >= self->model->space->size && self->columns[0] == NO_NODE) {
            self->separator = *separator;
            return true;
        }
    }
    return false;
}

/* The cell may list all nodes so far, and then the new one is meant. */
static bool read_subject(struct step_reading *self, uint32_t *subject) {
    size_t fresh = 0;
    for (const struct step_token *token = self->tokens; token < self->tokens + self->count;
         token++) {
        if (token->node == NO_NODE)
            continue;
        const bool is_fresh = steps_find_line(self->steps, token->node) == self->steps->count;
        *subject = is_fresh || fresh == 0 ? token->node : *subject;
        fresh += is_fresh && (fresh == 0 || isnan(token->number));
    }
    return fresh < 2 || self->form == PASS_A_LINE ||
           refuse(self, "it is not clear which %s this row takes out",
                  self->model->space->nouns.node);
}

/* The parent may stand before the value. */
static bool read_cell(struct step_reading *self, uint32_t node, double *value) {
    struct step_item item = {.node = node};
    size_t at = 0;
    while (at < self->count && !self->tokens[at].is_word && isnan(self->tokens[at].number))
        at++;
    return reading_take_numbers(self, &at, 1, &item) && reading_value_of(self, &item, value);
}

/* The node that is taken is in the last of the other cells that names one. */
static bool read_row(struct step_reading *self, struct span line) {
    uint32_t subject = NO_NODE;
    double values[MOST_TABLE_COLUMNS];
    size_t count = 0;
    bool has_values = false;
    for (; line.length > 0 && count < MOST_TABLE_COLUMNS; count++) {
        reading_split(self, take_cell(&line, self->separator));
        values[count] = NAN;
        if (self->columns[count] == NO_NODE
                ? !read_subject(self, &subject)
                : !read_cell(self, self->columns[count], &values[count]))
            return false;
        has_values |= !isnan(values[count]) && values[count] != 0;
    }
    if (self->form == PASS_A_LINE ? !has_values : subject == NO_NODE)
        return !has_values || refuse(self, "this row does not say which %s is taken out",
                                     self->model->space->nouns.node);
    bool read = add_line(self, self->form == PASS_A_LINE ? NO_NODE : subject, NO_NODE);
    for (size_t i = 0; read && i < count; i++)
        if (self->columns[i] != NO_NODE && !isnan(values[i]))
            read = steps_set_value(self->steps, self->columns[i], values[i], self->error);
    return read;
}

/* Visits may be listed by name or as they finish. One wrong time must not move its line, though,
 * and such a time is too large or comes twice. */
static void sort_by_discovery(struct steps *steps) {
    size_t count = 0;
    while (count < steps->count && steps_find_line(steps, steps->lines[count].node) == count &&
           !isnan(steps->lines[count].own[0]))
        count++;
    size_t descents = 0;
    bool has_slip = false;
    for (size_t i = 0; i < count; i++) {
        const double time = steps->lines[i].own[0];
        descents += i > 0 && time < steps->lines[i - 1].own[0];
        has_slip |= !(time > 0 && time < steps->lines[i].own[1]);
        for (size_t k = 0; k < count; k++)
            has_slip |=
                (k != i && time == steps->lines[k].own[0]) || time == steps->lines[k].own[1];
    }
    for (size_t i = 1; descents > has_slip && i < count; i++) {
        size_t place = i;
        while (place > 0 && steps->lines[place - 1].own[0] > steps->lines[i].own[0])
            place--;
        steps_move_back(steps, i, place);
    }
}

static bool read_lines(struct step_reading *self, struct span text) {
    struct lines lines = {text, 0};
    bool read = true;
    for (struct span line; read && lines_next(&lines, &line);) {
        self->line = lines.number;
        reading_split(self, line);
        if (self->separator && !self->is_summary &&
            memchr(line.start, self->separator, line.length) &&
            !has_word(self, " path order final "))
            read = read_row(self, line);
        else if (self->steps->count > 0 || self->form > PASS_A_LINE || !read_heading(self, line))
            read = read_line(self);
    }
    if (read && self->steps->count == 0 && span_trim(text, BLANKS "\r\n").length > 0)
        return error_set(self->error, "no step is in it");
    if (has_times(self->model))
        sort_by_discovery(self->steps);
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
    struct step_reading self = {steps,
                                model,
                                step_form_of(model->algorithm),
                                error,
                                .names = memory_array(space->node_count, sizeof(char *), error),
                                .tokens =
                                    memory_array(MOST_TOKENS, sizeof(struct step_token), error)};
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
