#include "narrate.h"

#include "towerviz/towers/why.h"

enum {
    MOST_TIES_NAMED = 2,
    MOST_TIES_EXAMINED = 64,
    MOST_TOWERS_WATCHED = 16, /* among more, that one of them stops is no news */
};

static void add_ties(struct phrase *text, const struct board *board, uint32_t tick,
                     uint32_t count) {
    const struct record *record = board->record;
    struct frontier ties = record_frontier(record, tick, OWNER_TIE);
    struct origin met[MOST_TIES_NAMED];
    struct origin inherited = {0};
    size_t named = 0;
    struct point at;
    const size_t wanted = count > MOST_TIES_NAMED ? 1 : count;
    for (uint32_t seen = 0;
         named < wanted && seen < min_size(count, MOST_TIES_EXAMINED) && frontier_next(&ties, &at);
         seen++) {
        const struct origin origin = origin_of(record, at);
        if (origin.second == OWNER_NOBODY)
            inherited = origin;
        else if (named == 0 || (origin.first == met[0].first && origin.second == met[0].second))
            met[named++] = origin;
    }
    if (named == 0) {
        phrase_add(text, " The tie at %d,%d spreads to %d,%d", inherited.tie.x, inherited.tie.y,
                   inherited.at.x, inherited.at.y);
    } else {
        phrase_add(text, " %s at ", origin_meeting(record, &met[0]).text);
        for (size_t i = 0; i < named; i++)
            phrase_add(text, "%s%d,%d", list_separator(i, named), met[i].at.x, met[i].at.y);
    }
    if (count > max_size(named, 1))
        phrase_add(text, ", one of %u new ties.", count);
    else if (named > 0)
        phrase_add(text, ", which %s.", named == 1 ? "becomes a tie" : "become ties");
    else
        phrase_add(text, ".");
}

static void add_stops(struct phrase *text, const struct board *board, uint32_t tick) {
    const struct map *map = board->record->map;
    if (map->tower_count > MOST_TOWERS_WATCHED)
        return;
    uint32_t stopped[MOST_TOWERS_WATCHED];
    size_t count = 0;
    for (uint32_t tower = 0; tower < map->tower_count; tower++)
        if (tally_last_tick(board->tally, tower) + 1 == tick)
            stopped[count++] = tower;
    for (size_t i = 0; i < count; i++)
        phrase_add(text, "%s%s", i ? list_separator(i, count) : " ", map_id(map, stopped[i]));
    if (count > 0)
        phrase_add(text, " %s nowhere left to go.", count == 1 ? "has" : "have");
}

static struct phrase narrate_start(const struct record *record) {
    const uint32_t towers = record->map->tower_count;
    if (towers == 0)
        return phrase_of("Tick 0: there is no tower. Add some with --towers N, or in the editor.");
    return phrase_of("Tick 0: %u tower%s %s.", towers, towers == 1 ? " is" : "s are",
                     record->last_tick > 0 ? "ready to send out troops"
                                           : "ready, but no floor is within reach");
}

struct phrase narrate_tick(const struct board *board, uint32_t tick) {
    const struct record *record = board->record;
    if (tick == 0)
        return narrate_start(record);
    const uint32_t reached = record_tick_size(record, tick);
    const uint32_t ties = tally_gained(board->tally, OWNER_TIE, tick);
    const size_t unreached = tally_unreached(board->tally);
    const bool last = tick == record->last_tick;
    struct phrase text = phrase_of("Tick %u: ", tick);
    if (reached == 1)
        phrase_add(&text, "%s cell is reached.", last ? "the last" : "1");
    else
        phrase_add(&text, "%s%u cells are reached.", last ? "the last " : "", reached);
    if (ties > 0)
        add_ties(&text, board, tick, ties);
    else if (!last)
        add_stops(&text, board, tick);
    if (last && unreached > 0)
        phrase_add(&text, " %zu %s sealed off.", unreached,
                   unreached == 1 ? "cell is" : "cells are");
    return text;
}
