/* Names the mistake of a program that searches a maze or a graph. Each faulty search is suspected
 * until it fails to do what the program did. */
#include "search_cases.h"
#include "towerviz/base/text.h"
#include "towerviz/trace/work.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    NEIGHBOUR_ORDERS = 4 * 3 * 2,
    MOST_INPUT_BYTES = 1 << 16, /* a larger case shows no more, and takes longer */
    TEXT_WIDTH = 76,
};

static const struct {
    const char *name, *explanation;
} step_mistakes[] = {
    [STEPS_DIAGONALLY] = {"diagonal",
                          "The code tries eight neighbours. Try only up, down, left and right."},
    [STEPS_THROUGH_WALLS] =
        {"through-walls",
         "The code counts its steps as if there were no walls. Search, and push only "
         "the cells that are not #."},
    [STEPS_ROUND_EDGES] =
        {"wraps", "The code lets a step off the top or left edge come in at the other side, "
                  "like index -1 in Python. Check that x >= 0 and y >= 0."},
    [STEPS_AS_IF_EQUAL] = {"ignores-weights", "The code counts edges, as BFS does. Add up their "
                                              "weights, and take the cheapest node first."},
    [STEPS_DEAREST_FIRST] = {"dearest-first",
                             "The code takes out the dearest node, as priority_queue does in C++ "
                             "unless it is given greater<>. Take out the cheapest."},
};

/* As late-mark, but with one distance for each node, which a later push overwrites. It is only run
 * where late-mark is not cut off. */
static void run_overwriting_distances(struct trace *t) {
    bool *is_marked = work_array(t, t->space->node_count, sizeof *is_marked);
    set(t, NO_LINE, DISTANCE, t->space->starts.nodes[0], 0);
    put(t, NO_LINE, FRONTIER, t->space->starts.nodes[0]);
    while (!is_empty(t, FRONTIER)) {
        const uint32_t u = take(t, NO_LINE, FRONTIER);
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        is_marked[u] = true;
        for (struct arc arc; !ends_at_goal(t, NO_LINE, u) && next_arc(t, NO_LINE, &arcs, &arc);) {
            if (!is_marked[arc.to]) {
                set(t, NO_LINE, DISTANCE, arc.to, get(t, DISTANCE, u) + 1);
                put(t, NO_LINE, FRONTIER, arc.to);
            }
        }
    }
}

static const struct algorithm overwriting_search = {.run = run_overwriting_distances, {A_QUEUE}};

enum weighted_slip {
    FOLLOWS_ONE_WAY,
    TAKES_DEAREST,
};

/* As programs have it: a node that is done may still get cheaper, but is not expanded again. */
static void run_with_visited_set(struct trace *t) {
    set(t, NO_LINE, DISTANCE, t->space->starts.nodes[0], 0);
    put(t, NO_LINE, FRONTIER, t->space->starts.nodes[0]);
    while (!is_empty(t, FRONTIER)) {
        const uint32_t u = take(t, NO_LINE, FRONTIER);
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, NO_LINE, &arcs, &arc);) {
            const double cost = get(t, DISTANCE, u) + arc.cost;
            const bool is_new = !is_set(t, DISTANCE, arc.to);
            if ((t->algorithm->variant == FOLLOWS_ONE_WAY &&
                 t->space->type->edge(t->space, u, arc).from != u) ||
                (!is_new && cost >= get(t, DISTANCE, arc.to)))
                continue;
            const bool is_done = is_closed(t, arc.to);
            set(t, NO_LINE, DISTANCE, arc.to, cost);
            if (!is_done)
                put(t, NO_LINE, FRONTIER, arc.to);
        }
    }
}

/* With that promise the heap gives out a node's first item, be it stale or not, as a program's
 * does. */
static const struct algorithm one_way_search = {
    .run = run_with_visited_set, {A_HEAP(1, 0)}, .promise = LEAST_COST};
static const struct algorithm dearest_search = {
    .run = run_with_visited_set, {A_HEAP(-1, 0)}, .promise = LEAST_COST, .variant = TAKES_DEAREST};

enum cost {
    ENDS_IN_TIME,
    EXPLODES,   /* where the faulty search is cut off, the program may time out */
    NEVER_ENDS, /* and it must, unless it comes upon a goal */
};

static const struct suspect {
    const char *name;               /* of a classic mistake; null for one in step_mistakes */
    const struct algorithm *search; /* gives its answers; null for the faulty search of that name */
    enum cost cost;
    enum stepping stepping;
} suspects[] = {
    {"no-visited", &bfs_search, NEVER_ENDS, STEPS_RIGHTLY},
    {"late-mark", &bfs_search, EXPLODES, STEPS_RIGHTLY},
    {"late-mark", NULL, EXPLODES, STEPS_RIGHTLY},
    {"late-mark", &overwriting_search, EXPLODES, STEPS_RIGHTLY},
    {"stack", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"stack", &dfs_search, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"start-unmarked", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"one-way", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"new-parent", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
    {NULL, &bfs_search, ENDS_IN_TIME, STEPS_DIAGONALLY},
    {NULL, &bfs_search, ENDS_IN_TIME, STEPS_THROUGH_WALLS},
    {NULL, &bfs_search, ENDS_IN_TIME, STEPS_ROUND_EDGES},
    {NULL, &bfs_search, ENDS_IN_TIME, STEPS_AS_IF_EQUAL},
    {NULL, &dearest_search, ENDS_IN_TIME, STEPS_DEAREST_FIRST},
    {"one-way", &one_way_search, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"bfs-on-weights", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"never-lowers", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"always-overwrites", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
    {"edge-only", NULL, ENDS_IN_TIME, STEPS_RIGHTLY},
};

enum {
    FIRST_FOR_WEIGHTS = 12
};

/* Of one suspect with one order of neighbours. */
struct fit {
    bool is_cleared, explains_answer, explains_time_out;
};

struct diagnosis {
    struct fit fits[COUNT_OF(suspects)][NEIGHBOUR_ORDERS];
    size_t answered;
    size_t wrong_numbers, one_too_many, for_not_reached; /* the last two are among the first */
};

static const struct classic_mistake *mistake_of(const struct suspect *suspect) {
    return mistake_named(span_of(suspect->name), &(struct error){0}).mistake;
}

static const char *name_of(const struct suspect *suspect) {
    return suspect->name ? suspect->name : step_mistakes[suspect->stepping].name;
}

static void set_order(struct search_case *problem, int order) {
    for (int i = 0; i < DIRECTION_COUNT; order /= i + 1, i++) {
        const int other = order % (i + 1);
        problem->order[i] = problem->order[other];
        problem->order[other] = (enum direction)i;
    }
}

static bool begins_with(struct span output, const struct distances *answer) {
    int64_t number = 0;
    for (size_t i = 0; i < answer->count; i++)
        if (!take_integer(&output, &number) || number != answer->numbers[i])
            return false;
    return true;
}

static bool is_cut_off(struct search_case *problem, const struct suspect *suspect, bool *is_cut,
                       struct error *error) {
    struct distances answer = {0};
    const bool ran = suspect->cost == ENDS_IN_TIME ||
                     search_case_answer(problem, &mistake_of(suspect)->faulty, &answer, error);
    *is_cut = answer.is_cut_off;
    free(answer.numbers);
    return ran;
}

static bool question(struct search_case *problem, const struct suspect *suspect,
                     const struct attempt *attempt, const struct distances *right, struct fit *fit,
                     struct error *error) {
    bool is_cut = false;
    if (!is_cut_off(problem, suspect, &is_cut, error))
        return false;
    if (attempt->result == RESULT_TIME_OUT) {
        fit->is_cleared = !is_cut;
        fit->explains_time_out = true;
        return true;
    }
    if (is_cut && suspect->cost == NEVER_ENDS &&
        (!problem->maze || right->numbers[0] == NOT_REACHED)) {
        fit->is_cleared = true;
        return true;
    }
    if (is_cut && suspect->search != &bfs_search)
        return true; /* so its answer is not known */
    struct distances answer;
    const bool ran = search_case_answer(
        problem, suspect->search ? suspect->search : &mistake_of(suspect)->faulty, &answer, error);
    fit->is_cleared = !ran || !begins_with(attempt->output, &answer);
    fit->explains_answer |= !begins_with(attempt->output, right);
    free(answer.numbers);
    return ran;
}

static void count_wrong_numbers(struct diagnosis *diagnosis, struct span output,
                                const struct distances *right) {
    for (size_t i = 0; i < right->count && span_trim(output, SPACES).length > 0; i++) {
        int64_t number = 0;
        const bool is_number = take_integer(&output, &number);
        if (is_number && number == right->numbers[i])
            continue;
        diagnosis->wrong_numbers++;
        if (right->numbers[i] == NOT_REACHED)
            diagnosis->for_not_reached++;
        else
            diagnosis->one_too_many += is_number && number == right->numbers[i] + 1;
    }
}

static bool study(struct diagnosis *diagnosis, const struct search_kind *kind,
                  const struct attempt *attempt, struct error *error) {
    struct search_case problem;
    struct distances right = {0};
    bool examined = kind->open(&problem, attempt->input, error) &&
                    search_case_answer(&problem, right_search(&problem), &right, error);
    if (examined && attempt->result != RESULT_TIME_OUT) {
        diagnosis->answered++;
        count_wrong_numbers(diagnosis, attempt->output, &right);
    }
    for (size_t i = 0; i < COUNT_OF(suspects); i++) {
        for (int order = 0; examined && order < NEIGHBOUR_ORDERS; order++) {
            struct fit *fit = &diagnosis->fits[i][order];
            fit->is_cleared |=
                kind->has_weights != (i >= FIRST_FOR_WEIGHTS) ||
                (kind->has_weights ? order > 1 : !problem.maze && (order > 0 || !suspects[i].name));
            /* A program's heap gives out equals by age, or by their numbers. */
            const struct conventions ties = {.order = order ? NAME_ORDER : ANY_ORDER};
            problem.stepping = suspects[i].stepping;
            set_order(&problem, order);
            examined =
                fit->is_cleared || ((problem.maze || space_follow(problem.space, ties, error)) &&
                                    question(&problem, &suspects[i], attempt, &right, fit, error));
        }
    }
    free(right.numbers);
    search_case_finish(&problem);
    return examined;
}

struct grounds {
    bool has_enough_answers, passes_probe;
};

static bool explains_all(const struct diagnosis *diagnosis, size_t index, struct grounds grounds) {
    for (int order = 0; order < NEIGHBOUR_ORDERS; order++) {
        const struct fit fit = diagnosis->fits[index][order];
        if (!fit.is_cleared && ((fit.explains_answer && grounds.has_enough_answers) ||
                                (fit.explains_time_out && diagnosis->answered > 0 &&
                                 (suspects[index].cost == NEVER_ENDS || grounds.passes_probe))))
            return true;
    }
    return false;
}

static void write_explanation(FILE *out, const struct suspect *suspect, bool is_one_of_several) {
    struct phrase text =
        is_one_of_several ? phrase_of("If it is %s: ", name_of(suspect)) : (struct phrase){0};
    if (suspect->name)
        phrase_add(&text, "%s %s", mistake_of(suspect)->fault, mistake_of(suspect)->cure);
    else
        phrase_add(&text, "%s", step_mistakes[suspect->stepping].explanation);
    for (struct span rest = span_of(text.text); rest.length > 0;) {
        const struct span line = text_take_line(&rest, TEXT_WIDTH);
        fprintf(out, "  %.*s\n", SPAN_ARGUMENTS(line));
    }
}

static void write_verdict(FILE *out, const struct diagnosis *diagnosis, struct grounds grounds,
                          struct phrase *names) {
    const struct suspect *fitting[COUNT_OF(suspects)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(suspects); i++) {
        if (!explains_all(diagnosis, i, grounds) ||
            (count > 0 && strcmp(name_of(fitting[count - 1]), name_of(&suspects[i])) == 0))
            continue;
        phrase_add(names, "%s%s", count > 0 ? ", " : "", name_of(&suspects[i]));
        fitting[count++] = &suspects[i];
    }
    fprintf(out, "mistake: %s\n", count > 0 ? names->text : "unknown");
    for (size_t i = 0; i < count; i++)
        write_explanation(out, fitting[i], count > 1);
    if (count > 0 || diagnosis->wrong_numbers == 0)
        return;
    if (diagnosis->for_not_reached == diagnosis->wrong_numbers)
        fprintf(out, "hint: it is wrong only where there is no way, for which the answer is -1\n");
    else if (diagnosis->one_too_many == diagnosis->wrong_numbers)
        fprintf(out, "hint: each wrong number is 1 too large; the start is 0 steps from itself\n");
}

static bool try_probe(const struct search_kind *kind, const struct evidence *evidence, bool *passes,
                      struct error *error) {
    char *input = kind->probe(error);
    const struct attempt *attempt = input ? evidence->run(evidence->context, input, error) : NULL;
    free(input);
    *passes = attempt && attempt->result <= RESULT_WRONG_ANSWER;
    return attempt != NULL;
}

/* The first number of a case is its width or its count of nodes, and a maze's second its height. */
static uint64_t size_of(const char *input) {
    struct span rest = span_of(input);
    int64_t sizes[2] = {0};
    const bool is_maze = input[strcspn(input, " \n")] == '\n';
    take_integer(&rest, &sizes[0]);
    take_integer(&rest, &sizes[1]);
    return (uint64_t)(is_maze && sizes[1] > sizes[0] ? sizes[1] : sizes[0]);
}

/* An overflow may do no harm on some large cases, so it is enough that all the smaller ones pass.
 */
static void write_size_hint(FILE *out, const struct search_kind *kind,
                            const struct evidence *evidence) {
    uint64_t least_failed = UINT64_MAX;
    for (const struct attempt *at = evidence->attempts; at < evidence->attempts + evidence->count;
         at++)
        if ((at->result == RESULT_WRONG_ANSWER || at->result == RESULT_CRASH) &&
            size_of(at->input) < least_failed)
            least_failed = size_of(at->input);
    size_t smaller = 0;
    for (size_t i = 0; i < evidence->count; i++)
        smaller += size_of(evidence->attempts[i].input) < least_failed;
    if (least_failed < UINT64_MAX && 2 * smaller > evidence->count)
        fprintf(out,
                "hint: it is right on all cases of under %" PRIu64 " %s.\n"
                "  Is an array too small, or a limit too low? %s\n",
                least_failed, kind->unit, kind->limits);
}

bool search_diagnose(const struct search_kind *kind, const struct evidence *evidence,
                     struct phrase *names, FILE *out, struct error *error) {
    struct diagnosis diagnosis = {0};
    struct grounds grounds = {0};
    bool has_time_out = false;
    bool is_only_slow = true;
    for (size_t i = 0; i < evidence->count; i++) {
        const struct attempt *attempt = &evidence->attempts[i];
        const bool is_large = strlen(attempt->input) > MOST_INPUT_BYTES;
        const bool timed_out = attempt->result == RESULT_TIME_OUT;
        is_only_slow &= attempt->result == RESULT_RIGHT || (is_large && timed_out);
        if (is_large || attempt->is_untidy || (attempt->result > RESULT_WRONG_ANSWER && !timed_out))
            continue;
        has_time_out |= timed_out;
        if (!study(&diagnosis, kind, attempt, error))
            return false;
    }
    /* With answers to under half of the cases, too many mistakes would fit to name any. */
    grounds.has_enough_answers = 2 * diagnosis.answered >= evidence->count;
    if (has_time_out && kind->probe && !try_probe(kind, evidence, &grounds.passes_probe, error))
        return false;
    write_verdict(out, &diagnosis, grounds, names);
    if (names->length == 0)
        write_size_hint(out, kind, evidence);
    if (is_only_slow)
        fprintf(out,
                "hint: it is right but slow. Look for a step that walks a whole list:\n"
                "  %s\n",
                kind->has_weights
                    ? "a scan of all nodes for the cheapest, or sorting; a heap does neither"
                    : "pop(0), 'in' on a list, or a scan of all nodes or edges for each distance");
    return true;
}

bool search_diagnose_answer(const struct search_kind *kind, const char *input, struct span answer,
                            FILE *out, struct error *error) {
    struct diagnosis diagnosis = {0};
    const struct attempt attempt = {
        .input = input, .result = RESULT_WRONG_ANSWER, .output = answer};
    if (strlen(input) <= MOST_INPUT_BYTES && !study(&diagnosis, kind, &attempt, error))
        return false;
    write_verdict(out, &diagnosis, (struct grounds){.has_enough_answers = true},
                  &(struct phrase){0});
    return true;
}

const char *search_case_to_show(const char *mistake, const char *failing) {
    return mistake_named(span_of(mistake), &(struct error){0}).mistake ? failing : NULL;
}
