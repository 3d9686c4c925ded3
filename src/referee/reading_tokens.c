/* Splits a line of written steps into names, numbers, words and signs. */
#include "reading.h"

#include "towerviz/base/text.h"

#include <string.h>

/* Between the two ranges lie Unicode's dashes, arrows and other signs. */
static bool starts_with_letter(struct span text) {
    const int32_t point = text.length > 0 ? text_first_point(text) : 0;
    return point < ASCII_END ? point > 0 && (isalpha(point) || point == '_')
                             : (point >= 0xC0 && point < 0x2000) || point >= 0x3040;
}

enum likeness {
    EXACT,
    IN_ANY_CASE,
    WITHOUT_ACCENTS,
};

static bool is_like(struct span wanted, struct span there, enum likeness likeness) {
    if (span_equals(wanted, there) || (likeness > EXACT && text_equals_in_any_case(wanted, there)))
        return true;
    return likeness == WITHOUT_ACCENTS && wanted.length > 1 && starts_with_letter(there) &&
           strcmp(text_letters_of_name(wanted).text, text_letters_of_name(there).text) == 0;
}

/* How many bytes at the start of the text spell the name, or 0. A cell's comma may have a blank
 * after it. */
static size_t length_of_name(struct span text, struct span name, enum likeness likeness) {
    size_t length = 0;
    for (struct span rest = name; rest.length > 0;) {
        const struct span wanted = text_take_character(&rest);
        struct span ahead = span_after(text, length);
        const struct span there = ahead.length > 0 ? text_take_character(&ahead) : ahead;
        if (!is_like(wanted, there, likeness))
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

static bool may_begin(const char *name, struct span text) {
    return name && (!is_ascii(*name) || span_equals_ignoring_case((struct span){name, 1},
                                                                  (struct span){text.start, 1}));
}

struct step_token reading_find_name(const struct step_reading *self, struct span text) {
    struct step_token token = {{text.start, 0}, NO_NODE, NAN, false};
    for (enum likeness likeness = EXACT; likeness <= WITHOUT_ACCENTS; likeness++) {
        for (uint32_t node = 0; node < self->model->space->node_count; node++) {
            const char *name = self->names[node];
            const size_t length =
                may_begin(name, text) ? length_of_name(text, span_of(name), likeness) : 0;
            if (length > token.text.length)
                token = (struct step_token){{text.start, length}, node, NAN, false};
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

/* Of an edge such as `AF`, whose ends are single letters, the first. Otherwise the word itself. */
static struct step_token split_edge(const struct step_reading *self, struct step_token word) {
    struct step_token ends[2];
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (self->form != EDGE_A_LINE || word.text.length != 2 ||
            !isupper((unsigned char)word.text.start[i]))
            return word;
        ends[i] = reading_find_name(self, (struct span){word.text.start + i, 1});
    }
    return ends[0].node != NO_NODE && ends[1].node != NO_NODE ? ends[0] : word;
}

/* In `d(B) = 3` the d is no node. */
static void unname_functions(struct step_reading *self) {
    for (struct step_token *token = self->tokens; token + 4 < self->tokens + self->count; token++)
        if (is_among(token->text, " d g f h ") && is_sign(token + 1, "([") &&
            token[2].node != NO_NODE && isnan(token[2].number) && is_sign(token + 4, "="))
            *token = (struct step_token){token->text, NO_NODE, NAN, true};
}

void reading_split(struct step_reading *self, struct span text) {
    self->count = 0;
    for (const char *start = text.start;
         (text = span_trim_start(text, " \r")).length > 0 && self->count < MOST_TOKENS;) {
        struct step_token token = reading_find_name(self, text);
        double number = NAN;
        const size_t digits = take_number(
            text, text.start == start || !isalnum((unsigned char)text.start[-1]), &number);
        if (digits > 0 && digits >= token.text.length)
            token = (struct step_token){{text.start, digits},
                                        digits == token.text.length ? token.node : NO_NODE,
                                        number,
                                        false};
        token.is_word = token.text.length == 0 && starts_with_letter(text);
        struct span rest = span_after(text, token.text.length);
        while (rest.length > 0 &&
               (rest.start == text.start || (token.is_word && starts_with_letter(rest))))
            text_take_character(&rest);
        token.text.length = text.length - rest.length;
        token = token.is_word ? split_edge(self, token) : token;
        self->tokens[self->count++] = token;
        text = span_after(text, token.text.length);
    }
    unname_functions(self);
}
