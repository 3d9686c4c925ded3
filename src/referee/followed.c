#include "towerviz/referee/followed.h"

#include "followed_costs.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/memory.h"
#include "towerviz/referee/log.h"

#include <stdlib.h>
#include <string.h>

char *follow_request(const struct space *space, const struct algorithm *algorithm,
                     const char *input, struct error *error) {
    struct written request;
    if (space->node_count > FOLLOWED_MOST_NODES) {
        error_set(error, "a program is followed on up to %d %ss", FOLLOWED_MOST_NODES,
                  space->nouns.node);
        return NULL;
    }
    if (!written_open(&request, error))
        return NULL;
    const struct point last = space->is_regular ? space->type->place(space, space->node_count - 1)
                                                : (struct point){-1, -1};
    fprintf(request.file, "%d %d %d\n", last.x + 1, last.y + 1, frontier_of(algorithm) == CALLS);
    for (uint32_t node = 0; node < space->node_count; node++) {
        struct arc room[SPACE_MOST_MADE_ARCS];
        if (!space_has_node(space, node))
            continue;
        fprintf(request.file, "%c%s",
                space_is_start(space, node)  ? 'S'
                : space_is_goal(space, node) ? 'G'
                                             : '-',
                space_name(space, node).text);
        for (struct arcs arcs = space->type->arcs(space, node, FORWARDS, room);
             arcs.next < arcs.end; arcs.next++)
            fprintf(request.file, "\t%s", space_name(space, arcs.next->to).text);
        fputc('\n', request.file);
    }
    fprintf(request.file, "\f\n%s", input);
    return written_close(&request, error);
}

static struct record_line read_line(struct span text) {
    static const char *const verbs[VERB_UNKNOWN] = {
        "source", "frontier", "layers", "restarts", "unjudged", "cut",  "failure", "answer", "line",
        "set",    "unset",    "put",    "take",     "step",     "mark", "unmark",  "push",   "pop"};
    const char *blank = memchr(text.start, ' ', text.length);
    const struct span word = {text.start, blank ? (size_t)(blank - text.start) : text.length};
    struct record_line line = {.operand = span_after(text, word.length + (blank != NULL))};
    while (line.verb < VERB_UNKNOWN && !span_is(word, verbs[line.verb]))
        line.verb++;
    line.text = line.operand;
    line.name = span_take_word(&line.text, "\t");
    line.text = span_trim_start(line.text, "\t");
    return line;
}

static size_t end_of_line(const struct followed_run *run, size_t at) {
    while (at < run->count && run->lines[at].verb != VERB_LINE)
        at++;
    return at;
}

/* Just after the program's line that made the push or pop with this number, or else the last. */
static size_t end_of_claim(const struct followed_run *run, size_t number) {
    size_t end = 0;
    for (size_t i = 0, claims = 0; i < run->count && claims <= number; i++) {
        const bool is_claim = run->lines[i].verb == VERB_PUSH || run->lines[i].verb == VERB_POP;
        claims += is_claim;
        end = is_claim ? i : end;
    }
    return end_of_line(run, end);
}

static size_t find_last(const struct followed_run *run, enum verb verb, size_t end) {
    while (end > 0 && run->lines[end - 1].verb != verb)
        end--;
    return end;
}

/* A neighbour that is left out shows only at a later pop, or at the end. The run is to stop where
 * its loop turns again instead, so that she sees the step that lacks it. */
static void stop_before_next_pop(struct followed_run *run, bool has_next_pop) {
    size_t end = has_next_pop ? find_last(run, VERB_LINE, run->fault_end) - 1 : run->count;
    const size_t step = find_last(run, VERB_STEP, end);
    if (step == 0 || find_last(run, VERB_LINE, step) == 0)
        return;
    const size_t header = followed_line_before(run, find_last(run, VERB_LINE, step) - 1);
    size_t turn = end;
    while (turn > step && followed_line_before(run, turn) != header)
        turn = find_last(run, VERB_LINE, turn) - 1;
    run->fault_end = turn > step ? turn : end;
    run->step_line = followed_line_before(run, step);
}

/* Takes the place of the best ruling so far, if it finds no fault or a later one. */
static bool try_other(struct log_ruling *best, const struct algorithm *algorithm,
                      struct space *space, struct span record, struct error *error) {
    struct log_ruling other;
    const bool judged = judge_log(&other, algorithm, space, record, error);
    const bool is_better =
        judged && best->ruling.fault.name &&
        (!other.ruling.fault.name || other.ruling.accepted > best->ruling.accepted);
    log_ruling_finish(is_better ? best : &other);
    *best = is_better ? other : *best;
    return judged;
}

/* One small case seldom tells why a neighbour is left out, so no cause is named. */
static void blame(struct followed_run *run, struct fault fault, size_t accepted,
                  const struct transcript *transcript) {
    const bool has_next = accepted < transcript->count;
    run->fault = fault;
    run->fault_end = end_of_claim(run, accepted);
    if (fault.is_left_out)
        run->fault.name = "left-out";
    if (fault.is_left_out && !(has_next && transcript->claims[accepted].is_push))
        stop_before_next_pop(run, has_next);
}

/* A wrong cost takes the place of any later fault, which is only its consequence. */
static bool judge_costs(struct followed_run *run, const struct space *space, struct error *error) {
    struct cost_fault found;
    if (!find_wrong_cost(&found, run, space, error))
        return false;
    if (!found.fault.name || (run->fault.name && run->fault_end <= found.line))
        return true;
    run->fault = found.fault;
    run->fault_end = end_of_line(run, found.line);
    run->step_line = 0;
    if (found.fault.is_left_out)
        stop_before_next_pop(run, true);
    return true;
}

static bool judge(struct followed_run *run, struct span record, const struct algorithm *algorithm,
                  struct space *space, struct error *error) {
    const bool restarts = run->facts[VERB_RESTARTS].start != NULL;
    const bool has_layers = run->facts[VERB_LAYERS].start && frontier_of(algorithm) == QUEUE;
    /* With equal costs, Dijkstra's search is BFS with a free order within each layer. */
    struct algorithm by_layers = dijkstra_search;
    by_layers.containers[FRONTIER].name = "frontier";
    by_layers.mistakes = NULL;
    struct log_ruling log;
    const struct ruling *ruling = &log.ruling;
    bool judged = judge_log(&log, algorithm, space, record, error);
    for (const struct algorithm *variant = algorithm->variants;
         judged && restarts && variant && variant->name; variant++)
        judged = try_other(&log, variant, space, record, error);
    /* A neighbour that is left out is a fault in any order, and BFS says it more plainly. */
    const struct fault plain = ruling->fault;
    const size_t plain_accepted = ruling->accepted;
    if (judged && has_layers && !space->is_weighted)
        judged = try_other(&log, &by_layers, space, record, error);
    const bool is_plain = plain.is_left_out && plain.node == ruling->fault.node;
    /* A run that broke off has not left anything out, and the record has the cells' true order. */
    const bool broke_off = run->facts[VERB_CUT].start || run->facts[VERB_FAILURE].start || restarts;
    const bool only_ends = ruling->accepted == log.transcript.count && !log.transcript.is_cut;
    run->is_judged = !log.is_turned && !(restarts && has_layers && ruling->fault.name);
    if (judged && ruling->fault.name && run->is_judged && !(broke_off && only_ends))
        blame(run, is_plain ? plain : ruling->fault, is_plain ? plain_accepted : ruling->accepted,
              &log.transcript);
    log_ruling_finish(&log);
    return judged && (!algorithm->counts_costs || !run->is_judged || restarts ||
                      judge_costs(run, space, error));
}

bool followed_read(struct followed_run *run, struct span record, const struct algorithm *algorithm,
                   struct space *space, struct error *error) {
    struct lines lines = {record, 0};
    *run = (struct followed_run){.algorithm = algorithm->title};
    for (struct span text; lines_next(&lines, &text);) {
        const struct record_line line = read_line(text);
        if (line.verb == VERB_UNKNOWN)
            continue;
        struct record_line *grown =
            memory_grow(run->lines, &run->capacity, run->count + 1, sizeof line, error);
        if (!grown)
            return false;
        run->lines = grown;
        run->source_count += line.verb == VERB_SOURCE && run->source_count == run->count;
        run->lines[run->count++] = line;
        if (line.verb < VERB_LINE)
            run->facts[line.verb] = line.operand;
    }
    return !run->facts[VERB_FRONTIER].start || run->facts[VERB_UNJUDGED].start ||
           frontier_of(algorithm) == NO_CONTAINER || frontier_of(algorithm) == EDGES ||
           judge(run, record, algorithm, space, error);
}

void followed_finish(struct followed_run *run) {
    free(run->lines);
    *run = (struct followed_run){0};
}

size_t followed_line_before(const struct followed_run *run, size_t end) {
    uint64_t number = 0;
    end = find_last(run, VERB_LINE, end);
    return end > 0 && span_to_number(run->lines[end - 1].operand, &number) ? (size_t)number : 0;
}

/* The cause of what is left out lies between the pop and the line that pushes. */
static struct phrase describe_fault(const struct followed_run *run) {
    const size_t put = find_last(run, VERB_PUT, run->count);
    const size_t push_line =
        find_last(run, VERB_STEP, put) > 0 ? followed_line_before(run, put) : 0;
    const char *reason = run->fault.reason.text;
    if (run->step_line == 0)
        return phrase_of("Line %zu: %s", followed_line_before(run, run->fault_end), reason);
    return push_line > run->step_line
               ? phrase_of("Lines %zu to %zu: %s", run->step_line, push_line, reason)
               : phrase_of("After line %zu: %s", run->step_line, reason);
}

struct phrase followed_conclusion(const struct followed_run *run) {
    const struct span name = run->facts[VERB_FRONTIER];
    if (run->facts[VERB_UNJUDGED].length > 0)
        return phrase_of("%.*s", SPAN_ARGUMENTS(run->facts[VERB_UNJUDGED]));
    if (!name.start)
        return phrase_of("It is not clear which container is the frontier, so only the answer is "
                         "judged.");
    if (run->fault.name)
        return describe_fault(run);
    if (!run->is_judged)
        return phrase_of("The search in %.*s goes its own way, so only the answer is judged.",
                         SPAN_ARGUMENTS(name));
    return phrase_of("Every step of the search in %.*s is one that %s could take%s.",
                     SPAN_ARGUMENTS(name), run->algorithm,
                     run->facts[VERB_RESTARTS].start ? ", up to where it starts again"
                     : run->facts[VERB_CUT].start    ? ", as far as it was followed"
                                                     : "");
}
