/* Keeps a student's guesses about one step, and judges them. */
#include "towerviz/referee/guesses.h"

#include "towerviz/referee/referee.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool add(struct guesses *guesses, struct guess guess, struct error *error) {
    struct guess *items =
        memory_grow(guesses->items, &guesses->capacity, guesses->count + 1, sizeof guess, error);
    if (items) {
        guesses->items = items;
        items[guesses->count++] = guess;
    }
    return items != NULL;
}

bool guesses_set(struct guesses *guesses, uint32_t id, uint32_t owner, struct error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < guesses->marked; i++)
        if (guesses->items[i].id != id)
            guesses->items[kept++] = guesses->items[i];
    *guesses = (struct guesses){guesses->items, kept, .capacity = guesses->capacity};
    const bool added =
        owner == OWNER_NOBODY || add(guesses, (struct guess){id, .owner = owner}, error);
    guesses->marked = guesses->count;
    return added;
}

uint32_t guesses_owner(const struct guesses *guesses, uint32_t id) {
    for (size_t i = 0; i < guesses->marked; i++)
        if (guesses->items[i].id == id)
            return guesses->items[i].owner;
    return OWNER_NOBODY;
}

static bool miss(struct guesses *guesses, uint32_t id, uint32_t owner, struct error *error) {
    return guesses_owner(guesses, id) != OWNER_NOBODY ||
           add(guesses, (struct guess){id, owner, GUESS_MISSED}, error);
}

/* As on paper, the right ID is enough. */
bool judge_next_tick(struct guesses *guesses, const struct record *record, uint32_t tick,
                     struct error *error) {
    for (struct guess *guess = guesses->items; guess < guesses->items + guesses->marked; guess++) {
        const struct cell cell = record_cell(record, map_point(record->map, guess->id));
        const bool is_right = cell.tick == tick && strcmp(record_mark(record, cell.owner),
                                                          record_mark(record, guess->owner)) == 0;
        guess->result = is_right ? GUESS_RIGHT : GUESS_WRONG;
    }
    bool judged = true;
    for (uint32_t i = record->tick_start[tick]; judged && i < record->tick_start[tick + 1]; i++)
        judged =
            miss(guesses, (uint32_t)map_index(record->map, record_point(record, record->queue[i])),
                 record->cells[record->queue[i]].owner, error);
    return guesses->is_judged = judged;
}

/* One that is waiting can move up, but does not join. One that has left may come back. */
static bool joins(struct step step, uint32_t node) {
    const struct step before = {step.trace, step.from, step.from};
    const uint32_t joined = step_node(step, node).joined;
    return step_node(before, node).standing != WAITING && joined != NO_TIME &&
           joined >= step.from && step.trace->events[joined].put.from != NO_NODE;
}

/* Where an arc ends the search, any new neighbour may come before that one, and none need. */
static bool judge_joiners(struct guesses *guesses, struct step step, struct error *error) {
    const struct trace *trace = step.trace;
    const struct step before = {trace, step.from, step.from};
    const bool is_cut_short = step_shows_path(step) && step_variables(step).v != NO_NODE;
    for (struct guess *guess = guesses->items; guess < guesses->items + guesses->marked; guess++)
        if (guess->owner == GUESS_JOINS)
            guess->result =
                joins(step, guess->id) ||
                        (is_cut_short && step_node(before, guess->id).standing == UNSEEN &&
                         isfinite(
                             space_cost(trace->space, guesses->taken, guess->id, trace->last_way)))
                    ? GUESS_RIGHT
                    : GUESS_WRONG;
    bool judged = true;
    const struct step whole = step;
    for (struct move move; judged && !is_cut_short && step_take_move(&step, &move);)
        if (move_arrives(move) && joins(whole, move.node) &&
            step_node(whole, move.node).joined == move.time)
            judged = miss(guesses, move.node, GUESS_JOINS, error);
    return judged;
}

static struct claim claim_of(const struct guesses *guesses) {
    struct claim claim = {false, NO_NODE, NO_NODE};
    for (size_t i = 0; i < guesses->marked; i++)
        if (guesses->items[i].owner == GUESS_TAKEN)
            *(claim.node == NO_NODE ? &claim.node : &claim.other) = guesses->items[i].id;
    return claim;
}

bool judge_next_step(struct guesses *guesses, const struct trace *trace, struct space *space,
                     uint32_t step, struct error *error) {
    const struct claim own = claim_of_step(trace, step);
    const struct claim claim = claim_of(guesses);
    struct transcript transcript = {STEPS_ONLY, .is_cut = true};
    struct ruling ruling = {0};
    bool judged =
        claim.node == NO_NODE || (transcript_add_trace(&transcript, trace, step - 1, error) &&
                                  transcript_add(&transcript, claim, error) &&
                                  referee(&ruling, trace->algorithm, space, &transcript, error));
    const bool is_right =
        ruling.accepted == step &&
        (!has_joiners(trace->algorithm) ||
         step_node(step_numbered(trace, step - 1), claim.node).standing == WAITING);
    guesses->taken = is_right ? claim.node : own.node;
    for (struct guess *guess = guesses->items; guess < guesses->items + guesses->marked; guess++)
        guess->result = is_right ? GUESS_RIGHT : GUESS_WRONG;
    if (is_right && claim.node != own.node && claim.node != own.other)
        guesses->remark =
            phrase_of("%s is right too, in another order, and your marks are judged by it. Here %s "
                      "goes first.",
                      space_name(space, claim.node).text, space_name(space, own.node).text);
    if (claim.node == NO_NODE)
        judged = add(guesses, (struct guess){own.node, GUESS_TAKEN, GUESS_MISSED}, error);
    judged = judged &&
             (!has_joiners(trace->algorithm) ||
              judge_joiners(guesses, step_numbered(is_right ? &ruling.trace : trace, step), error));
    free(transcript.claims);
    ruling_finish(&ruling);
    return guesses->is_judged = judged;
}
