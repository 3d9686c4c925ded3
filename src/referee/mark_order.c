/* Marks visits or edges. The algorithm makes the legal run that is closest to the student's order,
 * and the two lists are lined up as diff does, so that one line out of place costs one step. */
#include "marker.h"

#include "towerviz/base/memory.h"
#include "towerviz/trace/sentences.h"

#include <stdlib.h>

#define NO_LINE_MATCHED SIZE_MAX

/* A longest common subsequence. For each line that is due, `match` gets the student's. */
static bool line_up(const struct steps *due, const struct steps *own, size_t *match,
                    struct error *error) {
    const size_t width = own->count + 1;
    uint16_t *longest =
        memory_array(due->count + 1, width * sizeof *longest, error); /* from there on */
    if (!longest)
        return false;
    for (size_t i = due->count; i-- > 0;)
        for (size_t j = own->count; j-- > 0;)
            longest[i * width + j] =
                (uint16_t)(is_same_step(&due->lines[i], &own->lines[j])
                               ? longest[(i + 1) * width + j + 1] + 1
                               : max_int(longest[(i + 1) * width + j], longest[i * width + j + 1]));
    for (size_t i = 0, j = 0; i < due->count;) {
        if (j < own->count && is_same_step(&due->lines[i], &own->lines[j]))
            match[i++] = j++;
        else if (j < own->count && longest[i * width + j + 1] >= longest[(i + 1) * width + j])
            j++;
        else
            match[i++] = NO_LINE_MATCHED;
    }
    free(longest);
    return true;
}

static struct phrase name_of(const struct trace *trace, const struct written_step *line) {
    struct phrase name = space_name(trace->space, line->node);
    if (line->other != NO_NODE)
        phrase_add(&name, "–%s", space_name(trace->space, line->other).text);
    return name;
}

/* Of the first line that differs. `due` is null after the end of the run. */
static struct phrase explain_order(const struct trace *trace, size_t index,
                                   const struct written_step *due, const struct written_step *own) {
    const struct phrase name = name_of(trace, own);
    if (own->other != NO_NODE) {
        const double cost = space_cost(trace->space, own->node, own->other, EITHER_WAY);
        if (!isfinite(cost))
            return phrase_of("%s is no edge.", name.text);
        if (!due || !is_less(due->own[0], cost))
            return phrase_of(due && cost == due->own[0] &&
                                     trace->space->conventions.order != ANY_ORDER
                                 ? "%s is not next in the stated order of equals."
                                 : "%s would close a cycle, since its ends are joined already.",
                             name.text);
        return phrase_of("%s is taken, but %s is cheaper, at %s, and closes no cycle.", name.text,
                         name_of(trace, due).text, cost_text(due->own[0]).text);
    }
    if (!due)
        return phrase_of("The search is over before it comes to %s.", name.text);
    const struct node_state state = step_node(step_numbered(trace, (uint32_t)index + 1), due->node);
    if (parent_in(&state) == NO_NODE)
        return phrase_of("%s is visited, but the search should start at %s here.", name.text,
                         name_of(trace, due).text);
    return phrase_of(
        "%s is visited, but the search is at %s, and should go on to its neighbour %s.", name.text,
        space_name(trace->space, parent_in(&state)).text, name_of(trace, due).text);
}

/* What the student wrote where the clock showed this time; NaN if nothing. */
static double written_for(const struct marker *self, const struct steps *due, const size_t *match,
                          double time) {
    for (size_t i = 0; i < due->count; i++)
        for (size_t k = 0; k < OWN_VALUES; k++)
            if (due->lines[i].own[k] == time)
                return match[i] == NO_LINE_MATCHED ? NAN : self->steps->lines[match[i]].own[k];
    return NAN;
}

static struct phrase explain_number(const struct marker *self, const struct written_step *due,
                                    size_t k, double written, bool is_timed) {
    const struct phrase name = name_of(&self->ruling->trace, due);
    if (isnan(due->own[k]))
        return phrase_of("%s does not finish, since the search ends first.", name.text);
    struct phrase text = phrase_of("%s %s %s", name.text,
                                   !is_timed ? "should have"
                                   : k == 0  ? "is discovered at time"
                                             : "finishes at time",
                                   cost_text(due->own[k]).text);
    phrase_add(&text, isnan(written) ? "." : ", and not %s.", cost_text(written).text);
    if (is_timed && written < due->own[k] && self->goes_on)
        phrase_add(&text, k == 0 ? " A call with no new neighbour left finishes first."
                                 : " It finishes only when no new neighbour is left, and all "
                                   "deeper calls have finished.");
    return text;
}

/* A time is right too if it is one more than her own for the moment before. Empty if all is right.
 */
static struct phrase check_own_values(const struct marker *self, const struct steps *due,
                                      const size_t *match, size_t index) {
    const struct trace *trace = &self->ruling->trace;
    const struct written_step *line = &due->lines[index];
    const double *own = self->steps->lines[match[index]].own;
    const bool is_timed = has_times(trace) && (trace->passes.count == 0 ||
                                               trace->steps.nodes[index] < trace->passes.nodes[0]);
    for (size_t k = 0; frontier_of(trace->algorithm) == CALLS && k < OWN_VALUES; k++) {
        const bool may_lack = !is_timed || self->goes_on;
        if (own[k] == line->own[k] || (isnan(own[k]) && may_lack) ||
            (isnan(line->own[k]) && (isnan(own[k]) || !is_timed)) ||
            (is_timed && own[k] == written_for(self, due, match, line->own[k] - 1) + 1))
            continue;
        return explain_number(self, line, k, own[k], is_timed);
    }
    return (struct phrase){0};
}

static void count_steps(struct marker *self, const struct steps *due, const size_t *match) {
    struct steps_ruling *ruling = self->ruling;
    const struct steps *own = self->steps;
    size_t same = 0;
    while (same < min_size(due->count, own->count) &&
           is_same_step(&due->lines[same], &own->lines[same]))
        same++;
    const bool differs = same < own->count;
    if (differs)
        marker_blame(self, same + 1, own->lines[same].node,
                     explain_order(&ruling->trace, same,
                                   same < due->count ? &due->lines[same] : NULL,
                                   &own->lines[same]));
    for (size_t i = 0, j = 0; i <= due->count; i++) {
        if (i < due->count && match[i] == NO_LINE_MATCHED)
            continue;
        for (; j < (i < due->count ? match[i] : own->count); j++)
            marker_blame(
                self, j + 1, own->lines[j].node,
                phrase_of("%s is out of place.", name_of(&ruling->trace, &own->lines[j]).text));
        if (i == due->count)
            break;
        /* Before a wrong turn, the times of finishing follow from that turn. */
        const struct phrase fault =
            differs && i < same ? (struct phrase){0} : check_own_values(self, due, match, i);
        if (fault.length > 0)
            marker_blame(self, j + 1, own->lines[j].node, fault);
        ruling->right += fault.length == 0;
        ruling->lines_run = i + 1;
        j++;
    }
    ruling->total = max_size(due->count, own->count);
    ruling->missing = min_size(due->count - ruling->lines_run, ruling->total - own->count);
    ruling->has_only_wrong_numbers = !differs;
    if (ruling->missing > 0 && !self->goes_on)
        marker_blame(self, own->count + 1, due->lines[ruling->lines_run].node,
                     phrase_of("The steps end, but %s is still to come.",
                               name_of(&ruling->trace, &due->lines[ruling->lines_run]).text));
}

bool mark_order(struct marker *self, const struct algorithm *algorithm, struct space *space) {
    struct trace *trace = &self->ruling->trace;
    struct steps due = {0};
    const bool ran =
        trace_run(trace, algorithm, space, (struct run_options){EVERY_LINE, .guide = &self->guide},
                  self->error) &&
        steps_of_trace(&due, trace, self->error) &&
        (due.count <= STEPS_MOST_LINES ||
         error_set(self->error, "the search has over %d steps", STEPS_MOST_LINES));
    size_t *match = ran ? memory_array(due.count, sizeof *match, self->error) : NULL;
    const bool marked = match && line_up(&due, self->steps, match, self->error);
    if (marked)
        count_steps(self, &due, match);
    free(match);
    steps_finish(&due);
    return marked;
}
