#include "towerviz/exercises/guesses.h"

#include <stdlib.h>
#include <string.h>

void guesses_finish(struct guesses *guesses) {
    free(guesses->items);
}

/* The guess for that tick and place, or else where it would belong. */
static size_t find(const struct guesses *guesses, uint32_t tick, uint32_t place, bool *found) {
    size_t index = 0;
    *found = false;
    for (; index < guesses->count && guesses->items[index].tick <= tick; index++) {
        *found = guesses->items[index].tick == tick && guesses->items[index].place == place;
        if (*found)
            break;
    }
    return index;
}

bool guesses_set(struct guesses *guesses, struct guess guess, struct error *error) {
    struct guess *items =
        memory_grow(guesses->items, &guesses->capacity, guesses->count + 1, sizeof guess, error);
    if (!items)
        return false;
    guesses->items = items;
    bool found = false;
    const size_t index = find(guesses, guess.tick, guess.place, &found);
    if (found)
        memmove(&items[index], &items[index + 1], (--guesses->count - index) * sizeof guess);
    if (guess.owner != OWNER_NOBODY) {
        memmove(&items[index + 1], &items[index], (guesses->count++ - index) * sizeof guess);
        items[index] = guess;
    }
    return true;
}

uint32_t guesses_owner(const struct guesses *guesses, uint32_t tick, uint32_t place) {
    bool found = false;
    const size_t index = find(guesses, tick, place, &found);
    return found ? guesses->items[index].owner : OWNER_NOBODY;
}

struct guess_range guesses_of_tick(const struct guesses *guesses, uint32_t tick) {
    struct guess_range range = {0};
    for (size_t i = 0; i < guesses->count; i++)
        if (guesses->items[i].tick == tick)
            range = (struct guess_range){range.first ? range.first : &guesses->items[i],
                                         &guesses->items[i + 1]};
    return range;
}

static struct cell cell_of(const struct record *record, struct guess guess) {
    return record_cell(record, map_point(record->map, guess.place));
}

/* As on paper, the right ID is enough. */
static bool is_right(const struct record *record, struct guess guess) {
    const struct cell cell = cell_of(record, guess);
    return cell.tick == guess.tick &&
           strcmp(record_mark(record, cell.owner), record_mark(record, guess.owner)) == 0;
}

enum guess_result guesses_judge(const struct guesses *guesses, const struct record *record,
                                uint32_t tick, struct point at) {
    const uint32_t place = (uint32_t)map_index(record->map, at);
    const struct guess guess = {tick, place, guesses_owner(guesses, tick, place)};
    if (guess.owner == OWNER_NOBODY)
        return record_cell(record, at).tick == tick ? GUESS_MISSED : GUESS_NONE;
    return is_right(record, guess) ? GUESS_RIGHT : GUESS_WRONG;
}

struct score guesses_score(const struct guesses *guesses, const struct record *record,
                           uint32_t first, uint32_t last) {
    struct score score = {0};
    for (size_t i = 0; i < guesses->count; i++) {
        const struct guess guess = guesses->items[i];
        if (guess.tick < first || guess.tick > last)
            continue;
        if (i == 0 || guesses->items[i - 1].tick != guess.tick)
            score.missed += record_tick_size(record, guess.tick);
        score.missed -= cell_of(record, guess).tick == guess.tick;
        if (is_right(record, guess))
            score.right++;
        else
            score.wrong++;
    }
    return score;
}
