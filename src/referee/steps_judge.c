/* Judges written steps against the algorithm, and then against its classic mistakes to name one. */
#include "marker.h"

#include "towerviz/base/text.h"

#include <stdlib.h>

enum {
    FULL_MARKS = 100,
    MOST_WRONG_STEPS_TOLD = 8,
    MOST_PEN_SLIPS = 2,
    /* Each guess at a slip is a run, whose work is the square of its lines. */
    MOST_GUESSING = 1 << 21,
    MOST_LINES_BACK = 8,
};

/* Whatever the student takes sooner goes first. What she only names comes after that. */
static uint32_t place_in_work(struct guide *guide, uint32_t node, uint32_t other) {
    const struct marker *self = (struct marker *)guide;
    const struct steps *steps = self->steps;
    const size_t first = guide->choose      ? self->next
                         : other != NO_NODE ? 0
                                            : self->ruling->trace.expanded;
    for (size_t done = 0; done < steps->count; done++) {
        const struct written_step *line = &steps->lines[(first + done) % steps->count];
        const bool is_behind = guide->choose && first + done >= steps->count;
        if (!is_behind && is_same_step(line, &(struct written_step){node, .other = other}))
            return (uint32_t)(first + done);
    }
    size_t named = 0;
    while (named < steps->value_count && steps->values[named].node != node)
        named++;
    return (uint32_t)((size_t)2 * STEPS_MOST_LINES + named);
}

/* Of what is pushed onto a stack, the last comes out first. A faulty queue may hold a node many
 * times, so there only the order within the line tells that of the pushes. */
static uint32_t place(struct guide *guide, uint32_t node, uint32_t other) {
    const struct marker *self = (struct marker *)guide;
    const enum container_kind frontier =
        guide->choose ? frontier_of(self->ruling->trace.algorithm) : NO_CONTAINER;
    if (frontier == STACK)
        return UINT32_MAX - place_in_work(guide, node, other);
    if (frontier != QUEUE || self->takes_over || !self->line)
        return place_in_work(guide, node, other);
    for (uint32_t i = 0; i < self->line->count; i++)
        if (self->steps->values[self->line->first + i].node == node)
            return i;
    return (uint32_t)self->line->count + place_in_work(guide, node, other);
}

struct trial {
    const struct steps *steps;
    struct space *space;
    bool goes_on, is_free;
};

static bool try_algorithm(struct steps_ruling *ruling, struct trial trial,
                          const struct algorithm *algorithm, bool takes_over, struct error *error) {
    struct marker marker = {{.place = trial.is_free ? place : NULL},
                            trial.steps,
                            ruling,
                            error,
                            trial.goes_on,
                            .takes_over = takes_over};
    *ruling = (struct steps_ruling){.has_only_wrong_numbers = true};
    if (!(step_form_of(algorithm) <= PASS_A_LINE ? mark_values : mark_order)(&marker, algorithm,
                                                                             trial.space))
        return false;
    mark_output(&marker);
    return !marker.has_failed;
}

/* Not counting those that are missing at the end. */
static size_t count_wrong(const struct steps_ruling *ruling) {
    return ruling->total - ruling->right - ruling->missing;
}

/* How well a mistake explains the work, or 0 if it does not. It may leave one slip over if it
 * explains several, and to explain an early end it must end there too. */
static int fit_of(const struct steps_ruling *faulty, const struct steps_ruling *correct) {
    if (count_wrong(faulty) > 0)
        return count_wrong(faulty) == 1 && count_wrong(correct) > 2 && faulty->missing == 0;
    return faulty->missing == 0 ? 3 : count_wrong(correct) > 0 ? 2 : 0;
}

/* Raises `fit` to that of the variant, if it is better. */
static bool try_variant(int *fit, struct algorithm faulty, const struct steps_ruling *correct,
                        struct trial trial, struct error *error) {
    struct steps_ruling other;
    const bool is_heap = frontier_of(&faulty) == HEAP;
    if (step_form_of(&faulty) != step_form_of(correct->trace.algorithm) ||
        !algorithm_can_run(&faulty, trial.space, &(struct error){0}))
        return true;
    const bool ran = try_algorithm(&other, trial, &faulty, is_heap, error);
    if (ran && (is_heap || count_wrong(&other) == 0))
        *fit = max_int(*fit, fit_of(&other, correct));
    steps_ruling_finish(&other);
    return ran;
}

/* Of two that fit as well, the later in the list is the milder. A* can make Dijkstra's mistakes
 * too. */
static bool find_mistake(struct steps_ruling *ruling, struct trial trial,
                         const struct algorithm *meant, struct error *error) {
    const struct classic_mistake *lists[] = {may_reopen(meant) ? meant->like->mistakes : NULL,
                                             meant->mistakes};
    int best = 1;
    bool ran = true;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (const struct classic_mistake *mistake = lists[list]; mistake && mistake->fault;
             mistake++) {
            const struct algorithm *variant = &mistake->faulty;
            int fit = 0;
            for (size_t i = 0; ran && variant && variant->name;
                 variant = mistake->faulty.variants ? &mistake->faulty.variants[i++] : NULL) {
                struct algorithm faulty = *variant;
                if (list == 0 && frontier_of(&faulty) == HEAP)
                    faulty.containers[FRONTIER] = meant->containers[FRONTIER];
                ran = try_variant(&fit, faulty, ruling, trial, error);
            }
            ruling->mistake = fit >= best ? mistake : ruling->mistake;
            best = max_int(best, fit);
        }
    }
    return ran;
}

/* What a pass does depends on the order in ways that its lines do not show. */
static bool has_free_order(const struct trace *model) {
    return model->space->conventions.order == ANY_ORDER && !model->algorithm->pass;
}

/* Work that makes the search shorter must not make each step worth more. */
static void settle_total(struct steps_ruling *ruling, const struct trace *model) {
    if (!(ruling->has_only_wrong_numbers && ruling->right + 1 == ruling->total))
        ruling->total = max_size(ruling->total, model->algorithm->pass ? model->passes.count - 1
                                                                       : model->expanded);
}

/* The best way so far to read a student's wrong lines. */
struct rereading {
    struct trial trial; /* of the steps before this guess */
    const struct trace *model;
    struct steps steps;
    struct steps_ruling ruling;
    unsigned points;
    size_t work;
};

static bool guess_slip(struct rereading *best, size_t index, uint32_t node, enum pen_slip slip,
                       struct error *error) {
    const struct steps *written = best->trial.steps;
    struct steps steps = {0};
    struct steps_ruling ruling = {0};
    bool ran = true;
    if (best->work > MOST_GUESSING)
        return true;
    best->work += written->count * written->count;
    for (size_t i = 0; ran && i < written->count; i++)
        ran = (i != index || slip != LEFT_OUT || steps_add_line(&steps, node, NO_NODE, error)) &&
              steps_copy_line(&steps, written, i, error);
    if (ran && index < steps.count) {
        struct trial trial = best->trial;
        trial.steps = &steps;
        steps.order = written->order;
        steps.lines[index].node = node;
        steps.lines[index].slip = slip;
        ran = try_algorithm(&ruling, trial, best->model->algorithm, true, error);
        settle_total(&ruling, best->model);
    }
    if (ran && steps_points(&ruling) > best->points) {
        const struct rereading worse = *best;
        best->points = steps_points(&ruling);
        best->steps = steps;
        best->ruling = ruling;
        steps = worse.steps;
        ruling = worse.ruling;
    }
    steps.order = (struct node_list){0}; /* it was only lent */
    steps_finish(&steps);
    steps_ruling_finish(&ruling);
    return ran;
}

/* The slip may show only some lines later. The node that she meant waits, and no line takes it. */
static bool guess_slips(struct rereading *best, const struct steps_ruling *before,
                        struct error *error) {
    const struct steps *written = best->trial.steps;
    const struct trace *run = &before->trace;
    const size_t last = min_size(before->first_meant, written->count);
    bool ran =
        last == 0 || guess_slip(best, last - 1, written->lines[last - 1].node, WRONG_VALUE, error);
    for (size_t i = last; ran && !run->algorithm->pass && i-- > 0 && i + MOST_LINES_BACK >= last;) {
        const struct step step = step_of_line(run, i);
        const uint32_t next =
            i < run->steps.count ? step_subject(step_of_line(run, i + 1)) : NO_NODE;
        for (uint32_t node = 0; ran && node < run->space->node_count; node++)
            if ((node == next || step_node(step, node).standing == WAITING) &&
                steps_find_line(written, node) == written->count)
                ran = guess_slip(best, i, node, LEFT_OUT, error) &&
                      guess_slip(best, i, node, WRONG_NODE, error);
    }
    return ran;
}

/* A wrong letter or a missing line would spoil all that follows, if it were taken as meant. So such
 * a slip of the pen is believed if it leaves most of the work right; and against a misconception
 * that fits, if it leaves all the rest right. */
static bool forgive_slips(struct steps_ruling *ruling, struct trial trial,
                          const struct trace *model, struct error *error) {
    struct rereading rounds[MOST_PEN_SLIPS] = {0};
    struct steps_ruling *best = ruling;
    bool ran = true;
    for (struct rereading *round = rounds;
         ran && round < rounds + MOST_PEN_SLIPS && best->right + 1 < best->total; round++) {
        *round = (struct rereading){trial, model, .points = steps_points(best)};
        ran = guess_slips(round, best, error);
        if (round->steps.count == 0)
            break;
        best = &round->ruling;
        trial.steps = &round->steps;
    }
    if (best != ruling &&
        (ruling->mistake ? best->right + 1 == best->total : 2 * best->right > best->total)) {
        const struct steps_ruling as_written = *ruling;
        *ruling = *best;
        ruling->mistake = as_written.mistake;
        *best = as_written;
    }
    for (size_t i = 0; i < MOST_PEN_SLIPS; i++) {
        rounds[i].steps.order = (struct node_list){0};
        steps_finish(&rounds[i].steps);
        steps_ruling_finish(&rounds[i].ruling);
    }
    return ran;
}

bool judge_steps(struct steps_ruling *ruling, const struct steps *steps, bool goes_on,
                 const struct trace *model, struct error *error) {
    const struct algorithm *algorithm = model->algorithm;
    const bool is_free = has_free_order(model);
    struct trial trial = {steps, model->space, goes_on, .is_free = is_free && !goes_on};
    /* Work that goes on is first held to the usual order, in which the rest would be shown. */
    bool judged = try_algorithm(ruling, trial, algorithm, true, error);
    if (judged && is_free && goes_on && ruling->wrong_count > 0) {
        trial.is_free = true;
        steps_ruling_finish(ruling);
        judged = try_algorithm(ruling, trial, algorithm, true, error);
    }
    if (!judged || ruling->wrong_count == 0)
        return judged;
    /* One old value that is written again, by someone who repeats no other, is a sum gone wrong. So
     * is a wrong time in a right order. */
    const bool is_slip =
        (ruling->wrong_count == 1 && ruling->repeats == 1 && ruling->wrong_repeats == 1) ||
        (step_form_of(algorithm) > PASS_A_LINE && ruling->has_only_wrong_numbers &&
         ruling->missing == 0);
    judged = steps->count == 0 || is_slip || find_mistake(ruling, trial, algorithm, error);
    if (!judged || step_form_of(algorithm) > PASS_A_LINE)
        return judged;
    settle_total(ruling, model);
    return goes_on || forgive_slips(ruling, trial, model, error);
}

bool run_like_steps(struct trace *trace, const struct steps *steps, const struct trace *model,
                    struct error *error) {
    struct steps_ruling ruling = {0};
    struct marker marker = {
        {.place = has_free_order(model) ? place : NULL}, steps, .ruling = &ruling};
    const bool ran = trace_run(&ruling.trace, model->algorithm, model->space,
                               (struct run_options){EVERY_LINE, .guide = &marker.guide}, error);
    *trace = ruling.trace;
    return ran;
}

void steps_ruling_finish(struct steps_ruling *ruling) {
    trace_finish(&ruling->trace);
    free(ruling->wrong);
    *ruling = (struct steps_ruling){0};
}

unsigned steps_points(const struct steps_ruling *ruling) {
    if (ruling->wrong_count == 0)
        return FULL_MARKS;
    return (unsigned)min_size((FULL_MARKS * ruling->right + ruling->total / 2) / ruling->total,
                              FULL_MARKS - 1);
}

struct phrase describe_mistake(const struct classic_mistake *mistake) {
    return phrase_of("That is: %s. %s", mistake->faulty.summary, mistake->cure);
}

void write_steps_ruling(FILE *out, const struct steps_ruling *ruling) {
    fprintf(out, "points: %u/%d\n", steps_points(ruling), FULL_MARKS);
    for (size_t i = 0; i < min_size(ruling->wrong_count, MOST_WRONG_STEPS_TOLD); i++) {
        fprintf(out, i == 0 ? "first wrong step: %zu\n  " : "step %zu: ", ruling->wrong[i].number);
        text_print_safe(out, span_of(ruling->wrong[i].reason.text));
        fputc('\n', out);
    }
    if (ruling->wrong_count > MOST_WRONG_STEPS_TOLD)
        fprintf(out, "and %zu more\n", ruling->wrong_count - MOST_WRONG_STEPS_TOLD);
    if (ruling->mistake)
        fprintf(out, "mistake: %s\n  %s\n", ruling->mistake->faulty.name,
                describe_mistake(ruling->mistake).text);
}
