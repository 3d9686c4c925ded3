#include "towerviz/towers/why.h"

#include <stdlib.h>
#include <string.h>

struct origin origin_of(const struct record *record, struct point at) {
    struct origin origin = {
        .at = at, .nearer = DIRECTION_COUNT, .first = OWNER_NOBODY, .second = OWNER_NOBODY};
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point neighbour = neighbour_of(at, direction);
        const struct cell cell = record_cell(record, neighbour);
        if (!owner_is_reached(cell.owner) || cell.tick + 1 != record_cell(record, at).tick)
            continue;
        if (origin.nearer == DIRECTION_COUNT)
            origin.nearer = direction;
        if (cell.owner == OWNER_TIE) {
            origin.inherits = true;
            origin.tie = neighbour;
        } else if (cell.owner < origin.first) {
            origin.second = origin.first;
            origin.first = cell.owner;
        } else if (cell.owner > origin.first && cell.owner < origin.second) {
            origin.second = cell.owner;
        }
    }
    return origin;
}

struct phrase origin_meeting(const struct record *record, const struct origin *origin) {
    const char *first = record_mark(record, origin->first);
    const char *second = record_mark(record, origin->second);
    if (strcmp(first, second) == 0)
        return phrase_of("Two towers named %s arrive together", first);
    return phrase_of("%s and %s arrive together", first, second);
}

/* The neighbour that left the queue first, since that one claimed the cell. */
static struct point parent_of(const struct record *record, struct point at) {
    for (uint32_t i = record->tick_start[record_cell(record, at).tick - 1];; i++) {
        const struct point taken = record_point(record, record->queue[i]);
        if (abs(taken.x - at.x) + abs(taken.y - at.y) == 1)
            return taken;
    }
}

struct phrase explain_cell(const struct record *record, struct point at, uint32_t tick) {
    const struct cell cell = record_cell(record, at);
    if (cell.owner == OWNER_WALL)
        return phrase_of("%d,%d is a wall, and troops never enter one.", at.x, at.y);
    if (cell.tick == TICK_NEVER && tick >= record->last_tick)
        return phrase_of("%d,%d is sealed off: no tower has a way to it.", at.x, at.y);
    if (cell.tick > tick)
        return phrase_of("%d,%d is more than %u step%s from every tower.", at.x, at.y, tick,
                         plural(tick));
    const char *mark = record_mark(record, cell.owner);
    if (cell.tick == 0)
        return phrase_of("%d,%d is where tower %s stands.", at.x, at.y, mark);
    const struct origin origin = origin_of(record, at);
    if (origin.second != OWNER_NOBODY)
        return phrase_of("%s at %d,%d at tick %u, so it is a tie.",
                         origin_meeting(record, &origin).text, at.x, at.y, cell.tick);
    if (origin.inherits)
        return phrase_of("%d,%d inherits the tie from its neighbour %d,%d at tick %u.", at.x, at.y,
                         origin.tie.x, origin.tie.y, cell.tick);
    const struct point parent = parent_of(record, at);
    return phrase_of("%s alone reaches %d,%d at tick %u, from %d,%d.", mark, at.x, at.y, cell.tick,
                     parent.x, parent.y);
}
