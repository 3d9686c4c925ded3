/* What stands beside the map: the sentence on a tick, the tables, the notes and the key. */
#include "towers.h"

#include "towerviz/base/text.h"
#include "towerviz/scene/panels.h"
#include "towerviz/towers/why.h"

#include <string.h>

enum {
    MOST_TIES_NAMED = 2,
    MOST_TIES_EXAMINED = 64,
    MOST_TOWERS_WATCHED = 16, /* with more towers, the sentence does not say when one stops */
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
        return phrase_of("Tick 0: there is no tower. Add some " FOR_COMMAND_LINE(
            "with --towers N, or ") "in the editor.");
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

enum {
    MOST_CELLS_LISTED = 24
};

static void add_number(uint32_t number, double share, struct panels *panels) {
    panels_add_cell(panels, (struct panel_cell){phrase_of("%u", number).text, .is_number = true,
                                                .share = share});
}

static void add_holdings(const struct board *board, uint32_t tick, uint32_t owner,
                         struct panels *panels) {
    const struct tower *towers = board->record->map->towers;
    const uint32_t held = tally_held(board->tally, owner, tick);
    panels_add_cell(panels, (struct panel_cell){.swatch = board_owner_tile(board, owner)});
    panels_add_text(panels, style_of(ROLE_PLAIN),
                    owner == OWNER_TIE
                        ? "tie"
                        : phrase_of("%d,%d", towers[owner].at.x, towers[owner].at.y).text);
    add_number(tally_gained(board->tally, owner, tick), 0, panels);
    add_number(held, (double)held / tally_largest(board->tally), panels);
}

static void add_frontier(const struct board *board, uint32_t tick, uint32_t owner,
                         struct panels *panels) {
    const uint32_t count = tally_gained(board->tally, owner, tick);
    struct phrase text = count > 0            ? (struct phrase){0}
                         : owner == OWNER_TIE ? phrase_of("no new tie")
                                              : phrase_of("stopped after tick %u",
                                                          tally_last_tick(board->tally, owner));
    struct frontier frontier = record_frontier(board->record, tick, owner);
    struct point at;
    for (uint32_t i = 0; i < min_size(count, MOST_CELLS_LISTED) && frontier_next(&frontier, &at);
         i++)
        phrase_add(&text, "%s%d,%d", i > 0 ? " " : "", at.x, at.y);
    panels_add_cell(panels,
                    (struct panel_cell){text.text, style_of(count > 0 ? ROLE_PLAIN : ROLE_FAINT),
                                        .swatch = board_owner_tile(board, owner), .words = count});
}

/* A row for each tower from the table's first on, and one for the ties. */
static void add_rows(const struct board *board, uint32_t tick, const struct panel *table,
                     void (*add_row)(const struct board *, uint32_t, uint32_t, struct panels *),
                     struct panels *panels) {
    for (size_t tower = table->first;
         tower < min_size(table->total, table->first + PANEL_MOST_ITEMS); tower++)
        add_row(board, tick, (uint32_t)tower, panels);
    if (table->has_footer)
        add_row(board, tick, OWNER_TIE, panels);
}

static void add_key(const struct board *board, const struct view *view, struct panels *panels) {
    const struct map *map = board->record->map;
    const uint32_t tick = 2;
    const struct {
        struct cell cell;
        const char *name;
        bool is_shown;
    } entries[] = {
        {{0, 0}, "tower", map->tower_count > 0},
        {{tick, 0}, "reached now", map->tower_count > 0},
        {{1, 0}, "territory", map->tower_count > 0},
        {{1, OWNER_TIE}, "tie", has_rivals(map)},
        {WALL_CELL, "wall", true},
        {FREE_CELL, "not reached", true},
    };
    panels_add(panels, (struct panel){PANEL_KEY, .rank = 1});
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if (!entries[i].is_shown)
            continue;
        struct tile tile = board_tile(board, entries[i].cell, tick);
        if (view_has_pixels(view) && tile.badge != BADGE_SOURCE) /* a pixel has only its colour */
            tile = (struct tile){.style = tile.style};
        tile.label = tile.label ? tile.label : " ";
        panels_add_cell(panels, (struct panel_cell){entries[i].name, .swatch = tile});
    }
}

/* At tick 0 the frontier is only the towers again, and the notes matter most. */
void add_tables(const struct problem *problem, uint32_t tick, uint32_t shown,
                const struct view *view, struct panels *panels) {
    const struct board *board = board_in(problem);
    const struct map *map = board->record->map;
    const size_t last_first = panels->page_rows > 0
                                  ? map->tower_count - min_size(map->tower_count, panels->page_rows)
                                  : 0;
    struct panel table = {
        PANEL_TABLE,
        .columns = 4,
        .is_paged = true,
        .has_footer = has_rivals(map),
        .first = min_size(shown != OWNER_NOBODY ? shown : panels->first_row, last_first),
        .total = map->tower_count};
    static const char *const titles[] = {"Tower", "at", "frontier", "cells"};
    if (map->tower_count > 0) {
        panels_add(panels, table);
        for (size_t i = 0; i < COUNT_OF(titles); i++)
            panels_add_cell(
                panels, (struct panel_cell){titles[i], style_of(ROLE_FAINT), .is_number = i > 1});
        add_rows(board, tick, &table, add_holdings, panels);
    }
    const struct phrase heading = phrase_of("Frontier at tick %u", tick);
    table.heading = heading.text;
    table.columns = 1;
    table.rank = 2;
    if (tick > 0)
        add_rows(board, tick, panels_add(panels, table), add_frontier, panels);
    panels_add_prose(panels, 3, ROLE_ACCENT, problem->notes);
    add_key(board, view, panels);
}

void add_tower(const struct board *board, uint32_t tower, const char *name, const char *more,
               struct panels *panels) {
    const struct tower *towers = board->record->map->towers;
    const struct phrase text =
        tower == OWNER_TIE ? phrase_of("a tie")
                           : phrase_of("at %d,%d%s", towers[tower].at.x, towers[tower].at.y, more);
    panels_add_cell(panels, (struct panel_cell){text.text, .name = name,
                                                .swatch = board_owner_tile(board, tower),
                                                .starts_row = true});
}
