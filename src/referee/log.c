/* Reads what a program printed in each way that it might be meant, and keeps the best. */
#include "towerviz/referee/log.h"

#include "towerviz/base/reader.h"
#include "towerviz/base/text.h"

#include <stdlib.h>

struct entry {
    bool is_push;
    struct span name;
};

/* Passes over other lines. */
static bool next_entry(struct lines *lines, struct entry *entry) {
    for (struct span line; lines_next(lines, &line);) {
        const struct span verb = span_take_word(&line, BLANKS ":");
        *entry = (struct entry){span_equals_ignoring_case(verb, span_of("push")),
                                span_trim(line, BLANKS ":\r")};
        if (entry->name.length > 0 &&
            (entry->is_push || span_equals_ignoring_case(verb, span_of("pop"))))
            return true;
    }
    return false;
}

bool log_has_trace(struct span log) {
    return next_entry(&(struct lines){log, 0}, &(struct entry){0});
}

struct span log_after_trace(struct span log) {
    for (struct lines lines = {log, 0}; next_entry(&lines, &(struct entry){0});)
        log = lines.rest;
    return log;
}

struct reading {
    const struct algorithm *algorithm;
    bool is_turned;
    bool pushes_are_calls; /* and pops are returns */
};

static enum lookup find_claim(const struct space *space, struct reading reading, struct span name,
                              struct claim *claim) {
    if (frontier_of(reading.algorithm) != EDGES)
        return space->type->find(space, name, reading.is_turned, &claim->node);
    const struct span first = span_take_word(&name, BLANKS);
    const enum lookup found = space->type->find(space, first, reading.is_turned, &claim->node);
    return found ? found
                 : space->type->find(space, span_take_word(&name, BLANKS), reading.is_turned,
                                     &claim->other);
}

static struct fault not_deepest(const struct space *space, uint32_t node, uint32_t caller,
                                uint32_t due) {
    return (struct fault){
        "not-deepest",
        phrase_of("%s is called from %s, but should be from %s.", space_name(space, node).text,
                  caller == NO_NODE ? "the top" : space_name(space, caller).text,
                  due == NO_NODE ? "the top, as a new start" : space_name(space, due).text),
        .node = node};
}

/* The referee has heard the calls. Each must also come from the node whose call is innermost, and
 * only that one can return. The first call or return that does not cuts the transcript short. */
static bool check_returns(struct log_ruling *run, struct reading reading, const struct space *space,
                          struct span log, struct error *error) {
    struct ruling *ruling = &run->ruling;
    struct node_list open = {0};
    struct lines lines = {log, 0};
    struct fault fault = {0};
    bool checked = true;
    bool has_returns = false;
    size_t calls = 0;
    for (struct entry entry; !has_returns && next_entry(&lines, &entry);)
        has_returns = !entry.is_push;
    lines = (struct lines){log, 0};
    for (struct entry entry; has_returns && checked && !fault.name &&
                             calls < ruling->accepted + 1 && next_entry(&lines, &entry);) {
        struct claim claim = {.other = NO_NODE};
        if (find_claim(space, reading, entry.name, &claim) != LOOKUP_FOUND ||
            (entry.is_push && calls == ruling->accepted))
            break;
        const uint32_t innermost = open.count > 0 ? open.nodes[open.count - 1] : NO_NODE;
        const uint32_t time = entry.is_push ? ruling->times[calls] : 0;
        const struct node_state state =
            step_node((struct step){&ruling->trace, time, time}, claim.node);
        const bool is_new = entry.is_push && state.joined + 1 == time;
        if (is_new && parent_in(&state) != innermost)
            fault = not_deepest(space, claim.node, innermost, parent_in(&state));
        else if (entry.is_push)
            checked = node_list_add(&open, claim.node, error);
        else if (claim.node != innermost && innermost != NO_NODE)
            fault = (struct fault){"not-newest",
                                   phrase_of("%s returns, but the call for %s is still open.",
                                             space_name(space, claim.node).text,
                                             space_name(space, innermost).text),
                                   .node = claim.node};
        else
            open.count -= open.count > 0;
        calls += entry.is_push && !fault.name;
    }
    if (fault.name) {
        ruling->fault = fault;
        ruling->accepted = run->transcript.count = calls;
        run->transcript.is_cut = true;
    }
    free(open.nodes);
    return checked;
}

static struct phrase describe_unknown(const struct space *space, struct reading reading,
                                      struct entry entry, enum lookup found) {
    return phrase_of(
        "'%s' is %s, but %s%s.", reader_quote(entry.name).text, entry.is_push ? "pushed" : "popped",
        found == LOOKUP_OUTSIDE                   ? "is off the map"
        : frontier_of(reading.algorithm) == EDGES ? "each line should name the two ends of an "
                                                  : "is not the name of a ",
        found == LOOKUP_OUTSIDE                   ? ""
        : frontier_of(reading.algorithm) == EDGES ? "edge"
                                                  : space->nouns.node);
}

/* A line that names no node ends the transcript, and is the fault if none comes before it. */
static bool try_reading(struct log_ruling *run, struct reading reading, struct space *space,
                        struct span log, struct error *error) {
    struct fault unknown = {.node = NO_NODE};
    struct lines lines = {log, 0};
    *run = (struct log_ruling){{.terms = AS_PRINTED}, .is_turned = reading.is_turned};
    for (struct entry entry; !unknown.name && next_entry(&lines, &entry);) {
        struct claim claim = {entry.is_push && !reading.pushes_are_calls, .other = NO_NODE};
        const enum lookup found = find_claim(space, reading, entry.name, &claim);
        if (found == LOOKUP_FOUND && (entry.is_push || !reading.pushes_are_calls) &&
            !transcript_add(&run->transcript, claim, error))
            return false;
        if (found == LOOKUP_FOUND)
            continue;
        unknown.name = found == LOOKUP_OUTSIDE ? "off-the-map" : "bad-trace";
        unknown.reason = describe_unknown(space, reading, entry, found);
    }
    run->transcript.is_cut = unknown.name != NULL;
    struct ruling *ruling = &run->ruling;
    if (!referee(ruling, reading.algorithm, space, &run->transcript, error))
        return false;
    if (!ruling->fault.name && ruling->accepted == run->transcript.count)
        ruling->fault = unknown;
    return !reading.pushes_are_calls || check_returns(run, reading, space, log, error);
}

/* The first reading under which it is right. Failing that, the plain one, unless another explains
 * twice as much. */
bool judge_log(struct log_ruling *run, const struct algorithm *algorithm, struct space *space,
               struct span log, struct error *error) {
    *run = (struct log_ruling){0};
    if (frontier_of(algorithm) == NO_CONTAINER)
        return error_set(
            error,
            "%s has no queue to push to and pop from; 'towerviz check --steps' judges its passes",
            algorithm->title);
    /* A stack gives its start out at once, where a recursion goes deeper first. */
    struct lines lines = {log, 0};
    struct entry first;
    struct entry second;
    const bool recurses = frontier_of(algorithm) == CALLS && space->starts.count <= 1 &&
                          next_entry(&lines, &first) && next_entry(&lines, &second) &&
                          first.is_push && second.is_push;
    bool ran = try_reading(run, (struct reading){algorithm, false, recurses}, space, log, error);
    const int ways = frontier_of(algorithm) == CALLS ? 4 : 2;
    const struct algorithm *variant = algorithm;
    for (int i = 1; ran && run->ruling.fault.name; i++) {
        variant = i < ways              ? algorithm
                  : algorithm->variants ? &algorithm->variants[i / ways - 1]
                                        : NULL;
        if (!variant || !variant->name)
            break;
        struct log_ruling other;
        ran = try_reading(&other, (struct reading){variant, i % 2, (i % ways >= 2) != recurses},
                          space, log, error);
        const bool is_better =
            !other.ruling.fault.name ||
            (other.ruling.accepted > 2 * run->ruling.accepted && !(recurses && i % ways >= 2));
        log_ruling_finish(is_better ? run : &other);
        *run = is_better ? other : *run;
    }
    return ran && (run->ruling.accepted == run->transcript.count && run->transcript.is_cut
                       ? true
                       : name_mistake(&run->ruling, algorithm, space, &run->transcript, error));
}

void log_ruling_finish(struct log_ruling *run) {
    free(run->transcript.claims);
    ruling_finish(&run->ruling);
}

void write_log_ruling(FILE *out, const struct log_ruling *run) {
    const struct ruling *ruling = &run->ruling;
    if (run->is_turned)
        fprintf(out, TURNED_CELLS "\n");
    if (!ruling->fault.name) {
        fprintf(out, "All %zu steps of the trace are those of %s.\n", ruling->accepted,
                ruling->trace.algorithm->title);
        return;
    }
    fprintf(out, "Step %zu: ", ruling->accepted + 1);
    text_print_safe(out, span_of(ruling->fault.reason.text));
    fprintf(out, "%s\nmistake: %s\n",
            span_is(span_of(ruling->fault.name), "not-waiting") ? " Is every push printed?" : "",
            ruling->fault.name);
}
