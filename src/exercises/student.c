#include "towerviz/exercises/student.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/reader.h"
#include "towerviz/base/text.h"

#include <stdlib.h>

/* One line of the trace. */
struct entry {
    struct operation operation;
    struct span name;
    struct point at; /* in a maze, even if it is off the map */
    bool is_cell;
};

/* Passes over other lines. A cell may be in brackets, as languages print a pair. */
static bool next_entry(struct lines *lines, struct entry *entry) {
    for (struct span line; lines_next(lines, &line);) {
        const struct span verb = span_take_word(&line, BLANKS ":");
        const bool is_push = span_equals_ignoring_case(verb, span_of("push"));
        *entry = (struct entry){{is_push, NO_NODE, false}, .name = span_trim(line, BLANKS ":\r")};
        if (entry->name.length > 0 && (is_push || span_equals_ignoring_case(verb, span_of("pop"))))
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

static bool take_coordinate(struct span *rest, int *coordinate) {
    const struct span word = span_take_word(rest, BLANKS ",()[]");
    const struct span digits = span_trim_start(word, "-");
    uint64_t size = 0;
    if (!span_to_number(digits, &size) || size > INT32_MAX / 2)
        return false;
    *coordinate = digits.length < word.length ? -(int)size : (int)size;
    return true;
}

static void find_node(const struct space *space, bool is_row_first, struct entry *entry) {
    uint32_t *node = &entry->operation.node;
    struct span rest = entry->name;
    if (space->graph) {
        if (!names_find(&space->graph->names, rest, node) &&
            !names_find(&space->graph->names, span_trim(rest, "\"'"), node))
            *node = NO_NODE;
        return;
    }
    entry->is_cell = take_coordinate(&rest, is_row_first ? &entry->at.y : &entry->at.x) &&
                     take_coordinate(&rest, is_row_first ? &entry->at.x : &entry->at.y);
    if (entry->is_cell && map_contains(space->map, entry->at))
        *node = maze_node(space, entry->at);
}

enum {
    IS_START = 1 << 0,
    HAS_STARTED = 1 << 1, /* a search has been started from it */
    IS_PUSHED = 1 << 2,
    IS_POPPED = 1 << 3,
};

/* The student's search, as far as it has been followed. */
struct referee {
    const struct space *space;
    struct student_run *run;
    struct lines lines;
    bool restarts;  /* it has one search for each start */
    uint8_t *flags; /* by node */
    size_t capacity;
    size_t head;      /* the push that has waited longest, or `count` */
    size_t restart;   /* the first operation of the latest search */
    uint32_t current; /* the node that was popped last, or NO_NODE */
    bool has_failed;
    struct error *error;
};

static struct phrase name_of(const struct referee *referee, uint32_t node) {
    return space_name(referee->space, node);
}

/* Returns false, since the run is followed no further. */
static bool blame(struct referee *referee, const char *mistake, uint32_t node,
                  struct phrase fault) {
    referee->run->mistake = mistake;
    referee->run->faulty_node = node;
    referee->run->fault = fault;
    return false;
}

static bool record(struct referee *referee, struct operation operation) {
    struct student_run *run = referee->run;
    struct operation *operations = memory_grow(run->operations, &referee->capacity, run->count + 1,
                                               sizeof operation, referee->error);
    referee->has_failed |= !operations;
    if (!operations)
        return false;
    run->operations = operations;
    operations[run->count++] = operation;
    referee->flags[operation.node] |= operation.is_push ? IS_PUSHED : IS_POPPED;
    referee->head += !operation.is_push;
    while (referee->head < run->count && !operations[referee->head].is_push)
        referee->head++;
    return true;
}

static struct arcs arcs_of(const struct referee *referee, uint32_t node,
                           struct arc room[MAZE_MOST_ARCS]) {
    return referee->space->arcs(referee->space, node, FORWARDS, room);
}

/* Whether it is a neighbour of the node that was popped last. */
static bool is_next(const struct referee *referee, uint32_t node) {
    struct arc room[MAZE_MOST_ARCS];
    const struct arcs arcs = arcs_of(referee, referee->current, room);
    for (const struct arc *arc = arcs.first; arc < arcs.end; arc++)
        if (arc->to == node)
            return true;
    return false;
}

/* A neighbour that has not been pushed, or NO_NODE. One tower's search may stop at another. */
static uint32_t unseen_neighbour(const struct referee *referee, uint32_t node) {
    struct arc room[MAZE_MOST_ARCS];
    const struct arcs arcs = arcs_of(referee, node, room);
    for (const struct arc *arc = arcs.first; arc < arcs.end; arc++)
        if (!(referee->flags[arc->to] & (IS_PUSHED | IS_START)))
            return arc->to;
    return NO_NODE;
}

static bool check_neighbours(struct referee *referee) {
    const uint32_t missed =
        referee->current == NO_NODE ? NO_NODE : unseen_neighbour(referee, referee->current);
    referee->run->is_left_out = missed != NO_NODE;
    return missed == NO_NODE ||
           blame(referee, "left-out", missed,
                 phrase_of("The program is done with %s, but has not pushed its neighbour %s. It "
                           "should push every neighbour that is new.",
                           name_of(referee, referee->current).text, name_of(referee, missed).text));
}

/* Which mark is missing shows only in the rest of the trace: in whether nodes other than the starts
 * are pushed again, and whether that happens even after their pop. */
static const char *missing_mark(struct referee *referee, struct entry entry) {
    const char *mistake = "start-unmarked";
    struct lines lines = referee->lines;
    do {
        find_node(referee->space, referee->run->is_row_first, &entry);
        if (entry.operation.node == NO_NODE)
            continue;
        uint8_t *flags = &referee->flags[entry.operation.node];
        if (entry.operation.is_push && !(*flags & IS_START) && *flags & IS_POPPED)
            return "no-visited";
        if (entry.operation.is_push && !(*flags & IS_START) && *flags & IS_PUSHED)
            mistake = "late-mark";
        *flags |= entry.operation.is_push ? IS_PUSHED : IS_POPPED;
    } while (next_entry(&lines, &entry));
    return mistake;
}

static bool blame_repeat(struct referee *referee, struct entry entry) {
    const uint32_t node = entry.operation.node;
    const struct phrase fault =
        phrase_of("%s is pushed twice, though it %s. It should be marked as it is pushed, and not "
                  "be pushed again.",
                  name_of(referee, node).text,
                  referee->flags[node] & IS_POPPED ? "has been popped" : "is still in the queue");
    return blame(referee, missing_mark(referee, entry), node, fault);
}

static bool blame_stranger(struct referee *referee, struct entry entry) {
    const uint32_t node = entry.operation.node;
    if (referee->current == NO_NODE)
        return blame(referee, "wrong-start", node,
                     phrase_of("%s is pushed before any pop, but is not a start.",
                               name_of(referee, node).text));
    const struct point from =
        entry.is_cell ? maze_point(referee->space, referee->current) : (struct point){0};
    const bool is_diagonal =
        entry.is_cell && abs(entry.at.x - from.x) == 1 && abs(entry.at.y - from.y) == 1;
    return blame(referee, is_diagonal ? "diagonal" : "not-neighbour", node,
                 phrase_of("%s is pushed, but is not a neighbour of %s, which was popped last.",
                           name_of(referee, node).text, name_of(referee, referee->current).text));
}

static bool follow_push(struct referee *referee, struct entry entry) {
    const uint32_t node = entry.operation.node;
    if (!space_has_node(referee->space, node))
        return blame(referee, "no-wall-check", node,
                     phrase_of("%s is pushed, but is a wall.", name_of(referee, node).text));
    entry.operation.is_root = referee->current == NO_NODE;
    if (entry.operation.is_root ? !(referee->flags[node] & IS_START) : !is_next(referee, node))
        return blame_stranger(referee, entry);
    return referee->flags[node] & IS_PUSHED ? blame_repeat(referee, entry)
                                            : record(referee, entry.operation);
}

/* A queue is often made with its starts in it, and no push is printed for those. They are taken to
 * stand in the order in which they are popped. */
static bool add_unprinted_starts(struct referee *referee, struct entry entry) {
    const struct space *space = referee->space;
    struct lines lines = referee->lines;
    for (size_t pops = 0; pops < space->start_count; pops += !entry.operation.is_push) {
        const uint32_t node = entry.operation.node;
        if (node != NO_NODE && !entry.operation.is_push &&
            (referee->flags[node] & (IS_START | IS_PUSHED)) == IS_START &&
            !record(referee, (struct operation){true, node, true}))
            return false;
        if (referee->restarts || !next_entry(&lines, &entry))
            break;
        find_node(space, referee->run->is_row_first, &entry);
    }
    for (size_t i = 0; !referee->restarts && i < space->start_count; i++)
        if (!(referee->flags[space->starts[i]] & IS_PUSHED) &&
            !record(referee, (struct operation){true, space->starts[i], true}))
            return false;
    return true;
}

static bool follow_pop(struct referee *referee, struct entry entry) {
    const struct student_run *run = referee->run;
    const uint32_t node = entry.operation.node;
    if (referee->current == NO_NODE ? !add_unprinted_starts(referee, entry)
                                    : !check_neighbours(referee))
        return false;
    if ((referee->flags[node] & (IS_PUSHED | IS_POPPED)) != IS_PUSHED)
        return blame(referee, "not-waiting", node,
                     phrase_of("%s is popped, but is not in the queue. Is every push printed?",
                               name_of(referee, node).text));
    const uint32_t oldest = run->operations[referee->head].node;
    size_t newest = run->count - 1;
    while (!run->operations[newest].is_push)
        newest--;
    if (node != oldest)
        return blame(
            referee, run->operations[newest].node == node ? "stack" : "not-oldest", node,
            phrase_of(
                "%s is popped, but is not the oldest in the queue. %s should have gone first.",
                name_of(referee, node).text, name_of(referee, oldest).text));
    if (referee->current == NO_NODE)
        referee->flags[node] |= HAS_STARTED;
    referee->current = node;
    return record(referee, entry.operation) && !space_is_goal(referee->space, node);
}

static size_t pops_to_come(const struct referee *referee, uint32_t node) {
    size_t count = 0;
    struct entry entry;
    for (struct lines lines = referee->lines; count < 2 && next_entry(&lines, &entry);) {
        find_node(referee->space, referee->run->is_row_first, &entry);
        count += !entry.operation.is_push && entry.operation.node == node;
    }
    return count;
}

/* With the queue empty and nothing left out, a start that has had no search begins its own. If it
 * lies next to the last node, and is popped twice yet, the old search is only passing through. */
static void restart_if_due(struct referee *referee, uint32_t node) {
    const struct student_run *run = referee->run;
    if (!referee->restarts || referee->current == NO_NODE || referee->head < run->count ||
        (referee->flags[node] & (IS_START | HAS_STARTED)) != IS_START ||
        unseen_neighbour(referee, referee->current) != NO_NODE ||
        (is_next(referee, node) && !(referee->flags[node] & IS_PUSHED) &&
         pops_to_come(referee, node) > 1))
        return;
    for (; referee->restart < run->count; referee->restart++)
        referee->flags[run->operations[referee->restart].node] &= IS_START | HAS_STARTED;
    referee->current = NO_NODE;
}

/* It may stop once it has seen a goal, or when nothing new is left to find. */
static void check_end(struct referee *referee) {
    const struct student_run *run = referee->run;
    const struct space *space = referee->space;
    for (size_t i = 0; i < space->goal_count; i++)
        if (referee->flags[space->goals[i]] & IS_PUSHED ||
            (referee->current != NO_NODE && is_next(referee, space->goals[i])))
            return;
    size_t waiting = referee->head;
    while (waiting < run->count &&
           !(run->operations[waiting].is_push &&
             unseen_neighbour(referee, run->operations[waiting].node) != NO_NODE))
        waiting++;
    if (waiting == run->count) {
        (void)check_neighbours(referee);
        return;
    }
    const uint32_t node = run->operations[waiting].node;
    blame(referee, "stops-early", node,
          phrase_of("The trace ends while %s still waits in the queue. It should go on until %s.",
                    name_of(referee, node).text,
                    space->goal_count > 0 ? "it finds the goal" : "the queue is empty"));
}

static void follow(struct referee *referee) {
    for (struct entry entry; next_entry(&referee->lines, &entry);) {
        find_node(referee->space, referee->run->is_row_first, &entry);
        const char *verb = entry.operation.is_push ? "pushed" : "popped";
        if (entry.operation.node == NO_NODE) {
            blame(referee, entry.is_cell ? "off-the-map" : "bad-trace", NO_NODE,
                  phrase_of("'%s' is %s, but is %s.", reader_quote(entry.name).text, verb,
                            entry.is_cell           ? "off the map"
                            : referee->space->graph ? "not the name of a node"
                                                    : "not a cell, as X,Y"));
            return;
        }
        restart_if_due(referee, entry.operation.node);
        if (!(entry.operation.is_push ? follow_push : follow_pop)(referee, entry))
            return;
    }
    check_end(referee);
}

static bool try_reading(struct student_run *run, const struct space *space, struct span log,
                        bool restarts, struct error *error) {
    struct referee referee = {space,
                              run,
                              {log, 0},
                              restarts,
                              memory_array(space->node_count, 1, error),
                              .current = NO_NODE,
                              .error = error};
    if (!referee.flags)
        return false;
    for (size_t i = 0; i < space->start_count; i++)
        referee.flags[space->starts[i]] = IS_START;
    follow(&referee);
    free(referee.flags);
    return !referee.has_failed;
}

/* The starts are the trace's first visits already, and a later one begins a search of its own. */
static void replay(struct trace *trace) {
    const struct student_run *run = trace->search->context;
    for (size_t i = trace->visit_count; i < run->count && !trace->has_failed; i++) {
        const struct operation operation = run->operations[i];
        if (!operation.is_push)
            trace_pop(trace, trace->expanded);
        else if (operation.is_root)
            trace_push_root(trace, operation.node, false);
        else
            trace_push(trace, operation.node, trace->visits[trace->current].distance + 1);
    }
}

/* Of the ways to read the trace, the first under which it is right. Failing that, the plain one,
 * unless another explains twice as much. */
bool student_run_init(struct student_run *run, const struct space *space, struct span log,
                      bool may_restart, struct error *error) {
    *run = (struct student_run){0};
    bool ran = try_reading(run, space, log, false, error);
    for (int reading = 1; ran && run->mistake && space->map && reading < (may_restart ? 4 : 2);
         reading++) {
        struct student_run other = {.is_row_first = reading % 2};
        ran = try_reading(&other, space, log, reading >= 2, error);
        const bool is_better = !other.mistake || other.count > 2 * run->count;
        free(is_better ? run->operations : other.operations);
        *run = is_better ? other : *run;
    }
    run->search = (struct search){.name = "student",
                                  .title = "The program",
                                  .frontier = FRONTIER_QUEUE,
                                  .run = replay,
                                  .context = run};
    run->space = *space;
    run->space.start_count = 0;
    run->space.starts = ran ? memory_array(space->start_count, sizeof *space->starts, error) : NULL;
    for (size_t i = 0; run->space.starts && i < run->count && run->operations[i].is_push; i++)
        run->space.starts[run->space.start_count++] = run->operations[i].node;
    return run->space.starts != NULL;
}

void student_run_finish(struct student_run *run) {
    free(run->operations);
    free(run->space.starts);
}

void student_run_write(FILE *out, const struct student_run *run) {
    if (run->is_row_first)
        fprintf(out, "The cells were read as Y,X, since they fit better so.\n");
    if (!run->mistake) {
        fprintf(out, "All %zu steps of the trace are those of a breadth-first search.\n",
                run->count);
        return;
    }
    fprintf(out, "Step %zu: ", run->count + 1);
    text_print_safe(out, span_of(run->fault.text));
    fprintf(out, "\nmistake: %s\n", run->mistake);
}
