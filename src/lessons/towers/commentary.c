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

enum {
    KEY_ROWS = 3,
    LIST_LEAST_ROWS = 5,
    NOTES_LEAST_ROWS = 2,
    METER_LEAST_WIDTH = 4,
    ROOMY_HEIGHT = 24,
};

static int tie_rows(const struct map *map) {
    return has_rivals(map) ? 1 : 0;
}

/* The towers that a list has rows for, between its heading and any row of ties. */
struct page {
    uint32_t first, count;
    bool partial;
};

static struct page page_for(const struct map *map, struct rect area, size_t first) {
    if ((int)map->tower_count <= area.height - 1 - tie_rows(map))
        return (struct page){0, map->tower_count, false};
    const uint32_t count = (uint32_t)max_int(area.height - 3, 0); /* a row says there are more */
    return (struct page){(uint32_t)min_size(first, map->tower_count - count), count, true};
}

static uint32_t owner_on_row(struct page page, uint32_t row) {
    return row < page.count ? page.first + row : OWNER_TIE;
}

static void draw_page_number(const struct map *map, struct page page, struct rect area,
                             struct scene *scene) {
    if (page.partial)
        panel_draw_pager(scene, area, page.first, page.count, map->tower_count);
}

static void draw_towers(const struct board *board, uint32_t tick, struct rect area,
                        struct page page, struct scene *scene) {
    const struct map *map = board->record->map;
    const int swatch = board_swatch_width(board);
    const int at_width =
        max_int(digit_count((uint64_t)map->width - 1) + 1 + digit_count((uint64_t)map->height - 1),
                (int)strlen("at  "));
    const int cells_width = max_int(digit_count(tally_largest(board->tally)), (int)strlen("cells"));
    const int columns = (int)strlen("Tower") + at_width + (int)strlen("frontier") + cells_width;
    const int gap = columns + 3 * 2 <= area.width ? 2 : 1;
    const int frontier_width = (int)strlen("frontier") + gap;

    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Tower%*s%-*s%*s%*s", gap, "", at_width, "at",
                frontier_width, "frontier", cells_width + gap, "cells");
    for (uint32_t row = 0; row < page.count + (uint32_t)tie_rows(map) && area.height > 0; row++) {
        const uint32_t owner = owner_on_row(page, row);
        const struct tile tile = board_owner_tile(board, owner);
        const uint32_t held = tally_held(board->tally, owner, tick);
        const struct phrase at = owner == OWNER_TIE ? phrase_of("tie")
                                                    : phrase_of("%d,%d", map->towers[owner].at.x,
                                                                map->towers[owner].at.y);
        line = rect_cut_top(&area, 1);
        scene_swatch(scene, &line, swatch, tile);
        rect_cut_left(&line, (int)strlen("Tower") + gap - swatch - 1);
        scene_print(scene, &line, style_of(ROLE_PLAIN), "%-*s%*u%*u", at_width, at.text,
                    frontier_width, tally_gained(board->tally, owner, tick), cells_width + gap,
                    held);
        rect_cut_left(&line, 1);
        if (line.width >= METER_LEAST_WIDTH && held > 0)
            scene_share(scene, ITEM_METER, line, tile.style,
                        (struct share){0, (double)held / tally_largest(board->tally)});
    }
    draw_page_number(map, page, area, scene);
}

static void draw_frontier(const struct board *board, uint32_t tick, uint32_t owner,
                          struct rect line, struct scene *scene) {
    scene_swatch(scene, &line, board_swatch_width(board), board_owner_tile(board, owner));
    uint32_t left = tally_gained(board->tally, owner, tick);
    if (left == 0) {
        if (owner == OWNER_TIE)
            scene_print(scene, &line, style_of(ROLE_FAINT), "no new tie");
        else
            scene_print(scene, &line, style_of(ROLE_FAINT), "stopped after tick %u",
                        tally_last_tick(board->tally, owner));
        return;
    }
    struct frontier frontier = record_frontier(board->record, tick, owner);
    for (struct point at; left > 0 && frontier_next(&frontier, &at); left--) {
        const struct phrase cell = phrase_of("%d,%d", at.x, at.y);
        const size_t after = left > 1 ? phrase_of(" %u more", left - 1).length : 0;
        if ((int)(cell.length + min_size(after, (left - 1) * (cell.length + 1))) > line.width)
            break;
        scene_text(scene, &line, style_of(ROLE_PLAIN), span_of(cell.text));
        rect_cut_left(&line, 1);
    }
    if (left > 0)
        scene_print(scene, &line, style_of(ROLE_FAINT), "%u more", left);
}

static void draw_frontiers(const struct board *board, uint32_t tick, struct rect area,
                           struct page page, struct scene *scene) {
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Frontier at tick %u", tick);
    for (uint32_t row = 0;
         row < page.count + (uint32_t)tie_rows(board->record->map) && area.height > 0; row++)
        draw_frontier(board, tick, owner_on_row(page, row), rect_cut_top(&area, 1), scene);
    draw_page_number(board->record->map, page, area, scene);
}

static void draw_sample(const struct view *view, int width, struct tile tile, struct rect *line,
                        struct scene *scene) {
    struct rect slot = rect_cut_left(line, width + 1);
    if (!view_has_pixels(view) || scene->is_picture) {
        scene_swatch(scene, &slot,
                     scene->is_picture ? width : min_int(width, view->shape.tile_width), tile);
    } else if (slot.width > 1 && slot.height > 0) {
        const struct grid grid =
            scene_grid(scene, (struct point){slot.x + 1, slot.y},
                       (struct grid){.columns = 1, .rows = 2, .tile_width = 1});
        if (grid.tiles)
            grid.tiles[0] = grid.tiles[1] = tile;
    }
}

static void draw_key(const struct board *board, const struct view *view, struct rect area,
                     struct scene *scene) {
    const bool has_tower = board->record->map->tower_count > 0;
    const uint32_t tower = has_tower ? 0 : OWNER_NOBODY;
    const uint32_t tick = 2;
    const struct {
        struct cell cell;
        const char *name;
    } entries[2 * KEY_ROWS] = {
        {{0, tower}, "tower"},     {{tick, tower}, "reached now"},
        {{1, tower}, "territory"}, {{1, OWNER_TIE}, "tie"},
        {WALL_CELL, "wall"},       {FREE_CELL, "not reached"},
    };
    const int swatch = board_swatch_width(board);
    if (area.height > KEY_ROWS) {
        struct rect heading = rect_cut_top(&area, 1);
        scene_print(scene, &heading, style_of(ROLE_FAINT), "Key");
    }
    struct rect line = {0};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if (i % 2 == 0)
            line = rect_cut_top(&area, 1);
        struct rect entry =
            i % 2 ? line : rect_cut_left(&line, swatch + (int)strlen(" territory  "));
        if (entries[i].cell.owner == OWNER_TIE && !has_rivals(board->record->map))
            continue;
        if (has_tower || entries[i].cell.tick == TICK_NEVER ||
            entries[i].cell.owner == OWNER_WALL) {
            draw_sample(view, swatch, board_tile(board, entries[i].cell, tick), &entry, scene);
            scene_text(scene, &entry, style_of(ROLE_PLAIN), span_of(entries[i].name));
        }
    }
}

void tables_draw(const struct mode *mode, struct view *view, uint32_t shown, struct rect area,
                 struct scene *scene) {
    const struct board *board = board_of(mode);
    const struct map *map = board->record->map;
    const uint32_t tick = mode->position;
    const char *notes = mode->problem->notes ? mode->problem->notes : "";
    const int list_rows = map->tower_count > 0 ? 1 + (int)map->tower_count + tie_rows(map) : 0;
    const int list_least = list_rows <= LIST_LEAST_ROWS + 1 ? list_rows : LIST_LEAST_ROWS;
    const int notes_rows =
        text_count_lines(text_fit(span_of(notes), area.width * area.height), panels_width(area));
    const int key_rows = KEY_ROWS + (area.height >= ROOMY_HEIGHT ? 1 : 0);

    /* At tick 0 the frontier is only the towers again, and the notes matter most. */
    enum {
        TOWERS,
        FRONTIERS,
        NOTES,
        KEY,
        PANEL_COUNT
    };
    struct panel panels[PANEL_COUNT] = {
        [TOWERS] = {list_rows <= area.height / 2 ? list_rows : list_least, list_rows, .rank = 0},
        [FRONTIERS] = {list_least - (list_least < list_rows ? 1 : 0), tick > 0 ? list_rows : 0,
                       .rank = 2},
        [NOTES] = {NOTES_LEAST_ROWS, notes_rows, .rank = 3},
        [KEY] = {KEY_ROWS, key_rows, .rank = 1},
    };
    panels_place(panels, PANEL_COUNT, area);

    /* The shorter list sets the pace, so that scrolling skips no tower in either. */
    const uint32_t rows = page_for(map, panels[TOWERS].area, 0).count;
    const uint32_t other_rows = page_for(map, panels[FRONTIERS].area, 0).count;
    const int pace = max_int((int)(other_rows > 0 && other_rows < rows ? other_rows : rows), 1);
    int *page = &view->viewport.page;
    *page = clamp_int(*page, 0, divide_up((int)map->tower_count, pace) - 1);
    const size_t first = shown != OWNER_NOBODY ? shown : (size_t)*page * (size_t)pace;

    draw_towers(board, tick, panels[TOWERS].area, page_for(map, panels[TOWERS].area, first), scene);
    draw_frontiers(board, tick, panels[FRONTIERS].area,
                   page_for(map, panels[FRONTIERS].area, first), scene);
    scene_paragraph(scene, &panels[NOTES].area, style_of(ROLE_ACCENT), notes);
    draw_key(board, view, panels[KEY].area, scene);
}

struct rect draw_tower_line(const struct board *board, uint32_t tower, struct rect line,
                            struct scene *scene) {
    const struct point at = board->record->map->towers[tower].at;
    scene_swatch(scene, &line, board_swatch_width(board), board_owner_tile(board, tower));
    scene_print(scene, &line, style_of(ROLE_PLAIN), "at %d,%d", at.x, at.y);
    return line;
}
