/* Reads an answer to any maze or graph: what `solve` prints, a list of nodes, a number of steps
 * with its moves, or a table or a dictionary of distances. */
#include "towerviz/base/reader.h"
#include "towerviz/referee/harm.h"
#include "towerviz/trace/sentences.h"
#include "towerviz/trace/work.h"

#include <math.h>
#include <string.h>

#define GAPS BLANKS "\r\n,;:=()[]{}\"'>"

enum {
    MOST_WORDS_IN_NAME = 5
};

/* What the replay is given, and what it finds on the way. */
struct answer {
    struct span text;
    const struct trace *correct;
    struct harm *harm;
};

static void object(const struct answer *answer, uint32_t node, struct phrase words) {
    if (answer->harm->words.length == 0)
        *answer->harm = (struct harm){words, node};
}

/* Passes over the shafts of arrows. */
static struct span take_token(struct span *rest) {
    struct span word = span_take_word(rest, GAPS);
    while (word.length > 0 && (span_is(word, "→") || (span_trim(word, "-").length == 0 &&
                                                      rest->length > 0 && rest->start[0] == '>')))
        word = span_take_word(rest, GAPS);
    return rest->length > 0 && rest->start[0] == '>' ? span_trim_end(word, "-") : word;
}

/* A name may have several words. Leaves `rest` as it was if there is none. */
static bool take_node(const struct space *space, struct span *rest, uint32_t *node) {
    struct span after = *rest;
    const char *start = span_trim_start(*rest, GAPS "-").start;
    for (int words = 0; words < MOST_WORDS_IN_NAME; words++) {
        const struct span word = take_token(&after);
        start = words == 0 ? word.start : start;
        if (word.length > 0 &&
            space->type->find(space,
                              (struct span){start, (size_t)(word.start - start) + word.length},
                              false, node) == LOOKUP_FOUND) {
            *rest = after;
            return true;
        }
    }
    return false;
}

/* NaN for a word that means that there is no way. False for any other. */
static bool as_distance(struct span word, double *distance) {
    static const char *const words[] = {"-1", "-",    "#",    ".",           "inf",
                                        "∞",  "none", "null", "unreachable", "infinity"};
    *distance = NAN;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_equals_ignoring_case(word, span_of(words[i])))
            return true;
    return span_to_real(word, distance);
}

static void set_distance(struct trace *t, uint32_t node, double distance) {
    if (isnan(distance) || is_set(t, DISTANCE, node))
        return;
    set(t, NO_LINE, DISTANCE, node, distance);
    set(t, NO_LINE, PARENT, node, NO_NODE);
}

/* With `t` null it only finds out whether the text is pairs of a name and a distance. */
static bool read_pairs(struct trace *t, const struct space *space, struct span rest) {
    double distance = 0;
    for (uint32_t node = 0; take_node(space, &rest, &node);) {
        if (!as_distance(take_token(&rest), &distance))
            return false;
        if (t)
            set_distance(t, node, distance);
    }
    return take_token(&rest).length == 0;
}

static void replay_distances(struct trace *t, const struct answer *answer) {
    const struct space *space = t->space;
    struct span rest = answer->text;
    size_t count = 0;
    for (struct span all = rest; take_token(&all).length > 0;)
        count++;
    const bool is_one_each =
        count == space->node_count && (space->is_regular || !memchr(rest.start, ':', rest.length));
    if (!is_one_each && count > 0 && read_pairs(NULL, space, rest)) {
        read_pairs(t, space, rest);
        return;
    }
    double distance = 0;
    for (uint32_t node = 0; is_one_each && node < space->node_count; node++) {
        const struct span word = take_token(&rest);
        if (as_distance(word, &distance))
            set_distance(t, node, distance);
        else
            object(answer, node, phrase_of("has '%s' for a distance", reader_quote(word).text));
    }
    if (!is_one_each)
        object(answer, NO_NODE,
               phrase_of("should give each %s with its distance, or just the %u distances in order",
                         space->nouns.node, space->node_count));
}

static bool walk_to(struct trace *t, const struct answer *answer, uint32_t from, uint32_t to) {
    const struct space *space = t->space;
    const double cost = from == NO_NODE ? 0 : space_cost(space, from, to, FORWARDS);
    if (from == NO_NODE ? !space_is_start(space, to) : isinf(cost)) {
        object(answer, to,
               from == NO_NODE
                   ? phrase_of("begins at %s, which is no start", space_name(space, to).text)
                   : phrase_of("goes from %s to %s, which is no neighbour of it",
                               space_name(space, from).text, space_name(space, to).text));
        return false;
    }
    const double step = answer->correct->algorithm->counts_costs ? cost : 1;
    set(t, NO_LINE, DISTANCE, to, from == NO_NODE ? 0 : get(t, DISTANCE, from) + step);
    set(t, NO_LINE, PARENT, to, from);
    path_up_from(t, to, from);
    return true;
}

/* Returns the node that they end on, or NO_NODE if the line is no path. */
static uint32_t walk(struct trace *t, const struct answer *answer, struct span line) {
    const struct space *space = t->space;
    const struct span moves = span_trim(line, GAPS);
    uint32_t at = NO_NODE;
    if (!space->type->follow || moves.length == 0 || span_trim(moves, "UDLR").length > 0) {
        for (uint32_t next = 0; take_node(space, &line, &next) && walk_to(t, answer, at, next);)
            at = next;
        return at;
    }
    walk_to(t, answer, NO_NODE, at = space->starts.nodes[0]);
    for (size_t i = 0; i < moves.length; i++) {
        const uint32_t next = space->type->follow(space, at, moves.start[i]);
        if (next == NO_NODE) {
            object(answer, at,
                   phrase_of("has a move %zu, from %s, that does not lead to floor", i + 1,
                             space_name(space, at).text));
            break;
        }
        walk_to(t, answer, at, next);
        at = next;
    }
    return at;
}

/* A number that has no word before it is what the search counts. */
static void check_number(const struct answer *answer, const struct trace *path, struct span word,
                         double number) {
    const struct trace *correct = answer->correct;
    const bool is_cost =
        span_is(word, "cost") || (!span_is(word, "steps") && correct->algorithm->counts_costs);
    const enum promise promise = correct->algorithm->promise;
    path = path->path.count > 0 ? path : correct;
    const double right = is_cost ? path->path_cost : (double)path->path.count - 1;
    if (path == correct && correct->path.count == 0 && !isnan(number))
        object(answer, NO_NODE, phrase_of("gives %.10g, but there is no path", number));
    else if ((path != correct || promise == (is_cost ? LEAST_COST : FEWEST_STEPS)) &&
             correct->path.count > 0 && !(fabs(number - right) <= 1e-6 * fabs(right)))
        object(answer, NO_NODE,
               phrase_of("gives '%s' as the %s, which should be %.10g",
                         isnan(number) ? "none" : phrase_of("%.10g", number).text,
                         is_cost ? "cost" : "steps", right));
}

/* A line with one number, and perhaps a word before it. */
static bool is_figure(struct span line, struct span *word, double *number) {
    *word = take_token(&line);
    const bool is_named =
        span_is(*word, "steps") || span_is(*word, "cost") || span_is(*word, "expanded");
    return as_distance(is_named ? take_token(&line) : *word, number) &&
           take_token(&line).length == 0;
}

static void replay_path(struct trace *t, const struct answer *answer) {
    struct lines lines = {answer->text, 0};
    struct span word;
    double number = 0;
    uint32_t end = NO_NODE;
    bool has_figure = false;
    for (struct span line; end == NO_NODE && lines_next(&lines, &line);) {
        if (is_figure(line, &word, &number))
            continue;
        struct span after = line;
        end = walk(t, answer,
                   span_equals_ignoring_case(take_token(&after), span_of("path")) ? after : line);
    }
    if (end != NO_NODE && !space_is_goal(t->space, end))
        object(answer, end,
               phrase_of("ends at %s, short of the goal", space_name(t->space, end).text));
    if (end != NO_NODE)
        find_path(t, NO_LINE);
    lines = (struct lines){answer->text, 0};
    for (struct span line; lines_next(&lines, &line);) {
        if (!is_figure(line, &word, &number) || span_is(word, "expanded"))
            continue;
        check_number(answer, t, word, number);
        has_figure = true;
    }
    if (end == NO_NODE && has_figure && answer->harm->words.length == 0)
        answer->harm->node = 0; /* the number alone is right */
    else if (end == NO_NODE && !span_contains(answer->text, span_of("no path")))
        object(answer, NO_NODE,
               phrase_of("has neither a path, nor its length, nor the words 'no path'"));
}

static void replay(struct trace *t) {
    const struct answer *answer = work_context(t);
    (seeks_goal(answer->correct) ? replay_path : replay_distances)(t, answer);
}

bool judge_answer(struct trace *given, struct harm *harm, const struct trace *correct,
                  struct space *space, struct span answer, struct error *error) {
    static const struct algorithm as_given = {"answer", "Answer", .run = replay};
    *given = (struct trace){0};
    *harm = (struct harm){.node = NO_NODE};
    if (correct->algorithm->write_answer)
        return error_set(error,
                         "an answer is judged for a search from a start; for %s, print the "
                         "lines 'push' and 'pop'",
                         correct->algorithm->name);
    const struct answer context = {answer, correct, harm};
    if (!trace_run(given, &as_given, space, (struct run_options){EVERY_ARC, .context = &context},
                   error))
        return false;
    if (harm->words.length == 0)
        *harm = harm->node == NO_NODE ? harm_of(correct, given) : (struct harm){.node = NO_NODE};
    return true;
}
