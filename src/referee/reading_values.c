/* Works out which value a student means by what she writes after a name, such as `10 + 25 = 35`,
 * `from 40 to 35` or `g=3 f=8`. */
#include "reading.h"

double reading_last_value(const struct step_reading *self, uint32_t node) {
    const struct steps *steps = self->steps;
    for (size_t i = steps->value_count; i-- > 0;)
        if (steps->values[i].node == node && !isnan(steps->values[i].value))
            return steps->values[i].value;
    return space_is_start(self->model->space, node) &&
                   written_column(self->model->algorithm) == DISTANCE
               ? 0
               : NAN;
}

/* `d=4` names no node d where the node before it still waits for its value, and neither does the
 * f of `g=1 f=6`. */
static bool is_label(const struct step_reading *self, size_t at, bool is_expected) {
    return is_expected && at + 1 < self->count && is_sign(&self->tokens[at + 1], "=") &&
           is_among(self->tokens[at].text, " d f g h ") &&
           islower((unsigned char)*self->tokens[at].text.start);
}

/* `is_near_by` until a comma has ended what is said of this node. */
static void note_token(struct step_item *item, const struct step_token *token, bool is_near_by) {
    const bool follows_number = item->count > 0 && is_near_by;
    const bool is_arrow = is_sign(token, "→") || (is_sign(token, ">") && is_sign(token - 1, "-=–"));
    item->plus = is_sign(token, "+") ? item->count : item->plus;
    item->equals = is_sign(token, "=") ? item->count : item->equals;
    item->is_moved |= follows_number && (is_arrow || is_among(token->text, " to "));
    item->is_compared |= is_among(token->text, " min ") || (!is_arrow && is_sign(token, "<>≤≥"));
    item->is_void |= is_sign(token, "∞") || is_among(token->text, NO_VALUES);
    item->has_colon |= is_sign(token, ":");
    item->is_refused |= follows_number && (is_sign(token, "✗×") || is_among(token->text, REFUSALS));
    item->has_remark |=
        follows_number && token->is_word && !is_among(token->text, " via from by and ");
}

/* A comma with a blank after it ends what is said of a node. */
static bool is_break(const struct step_reading *self, const struct step_token *token) {
    return is_sign(token, ",;") && token + 1 < self->tokens + self->count &&
           token[1].text.start > token->text.start + 1;
}

/* After an arrow and the like comes a number, even if a node has that name. */
static size_t room_after(const struct step_reading *self, const struct step_item *item,
                         const struct step_token *token, size_t room) {
    const bool breaks = is_break(self, token);
    if (item->count > 0 && (is_sign(token, "+>→/=") || is_among(token->text, " to was of ") ||
                            (breaks && item->is_compared && item->count == 1)))
        return max_size(room, 1);
    return breaks ? 0 : room;
}

bool reading_take_numbers(struct step_reading *self, size_t *at, size_t room,
                          struct step_item *item) {
    const bool has_estimates = uses_estimate(self->model->algorithm);
    bool has_labels = *at > 0 && isupper((unsigned char)*self->tokens[*at - 1].text.start);
    bool skips_number = false;
    bool is_near_by = true;
    for (; *at < self->count; ++*at) {
        const struct step_token *token = &self->tokens[*at];
        const bool is_value = !isnan(token->number) && (token->node == NO_NODE || room > 0);
        const bool is_tag = is_label(self, *at, room > 0 || (has_estimates && has_labels));
        if (token->node != NO_NODE && !is_value && !is_tag)
            break;
        if (is_unknown(token) && *at + 1 < self->count && !isnan(token[1].number))
            return refuse_word(self, token);
        if (is_value) {
            if (!skips_number && item->count < COUNT_OF(item->numbers))
                item->numbers[item->count++] = token->number;
            item->is_refused = item->has_remark = skips_number = false;
            is_near_by = true;
            room -= room > 0;
            continue;
        }
        has_labels |= is_tag;
        skips_number |= self->form <= PASS_A_LINE &&
                        is_among(token->text, item->count > 0 ? ESTIMATES OLD_VALUES : ESTIMATES);
        is_near_by &= !is_break(self, token);
        note_token(item, token, is_near_by);
        room = room_after(self, item, token, room);
    }
    return true;
}

/* Whether these are the cost of the line's node, as last written, and that of the edge from it. */
static bool adds_edge(const struct step_reading *self, uint32_t node, double left, double right) {
    const struct steps *steps = self->steps;
    const uint32_t from = steps->count > 0 ? steps->lines[steps->count - 1].node : NO_NODE;
    return from != NO_NODE && left == reading_last_value(self, from) &&
           right == space_cost(self->model->space, from, node, FORWARDS);
}

/* Puts one number in place of a sum and its result. That is her result, unless what she adds is
 * the node's estimate. */
static void add_up(const struct step_reading *self, struct step_item *item) {
    double *left = &item->numbers[item->plus - 1];
    const bool has_result = item->count == 3 && !item->is_compared && !item->is_moved;
    const bool adds_estimate = uses_estimate(self->model->algorithm) &&
                               is_near(left[1], space_estimate(self->model->space, item->node)) &&
                               !adds_edge(self, item->node, left[0], left[1]);
    if (has_result)
        item->numbers[0] = adds_estimate ? *left : item->numbers[item->plus == 1 ? 2 : 0];
    else if (!adds_estimate)
        *left = item->equals == item->plus + 1 && item->equals < item->count ? left[2]
                                                                             : *left + left[1];
    item->equals -= item->equals > item->plus;
    item->count = has_result ? 1 : item->count - 1;
    for (size_t i = item->plus; i < item->count; i++)
        item->numbers[i] = item->numbers[i + 1];
}

/* NaN if there is no telling. */
static double pick_number(const struct step_reading *self, struct step_item item) {
    if (item.plus > 0 && item.plus < item.count)
        add_up(self, &item);
    const double first = item.numbers[0];
    const double last = item.numbers[item.count - 1];
    if (item.is_compared && (item.count < 3 || item.equals != item.count - 1))
        return fmin(fmin(first, last), item.numbers[item.count / 2]);
    if (item.is_compared || item.is_moved || (item.count < 3 && first == last))
        return last;
    if (!uses_estimate(self->model->algorithm))
        return NAN;
    return is_near(first, last + space_estimate(self->model->space, item.node)) ? last : first;
}

bool reading_value_of(const struct step_reading *self, const struct step_item *item,
                      double *value) {
    const struct phrase name = space_name(self->model->space, item->node);
    *value = item->count > 0 ? pick_number(self, *item) : NAN;
    if (item->count > 0 && isnan(*value))
        return refuse(self, "it is not clear whether %s gets %.10g or %.10g", name.text,
                      item->numbers[0], item->numbers[item->count - 1]);
    if (!item->is_refused && !item->has_remark)
        return true;
    /* An offer that she turns down sets nothing. */
    const double old = reading_last_value(self, item->node);
    if (item->is_refused && *value >= old)
        *value = NAN;
    else if (item->is_refused || *value > old)
        return refuse(self, "it is not clear whether %s gets the %.10g", name.text, *value);
    return true;
}
