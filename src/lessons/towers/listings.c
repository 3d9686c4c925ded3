#include "listings.h"

static const struct code_listing listings[] = {
    [MARK_ON_ENQUEUE] = {{
        [OP_START_DISTANCE] = "dist[tower] = 0",
        [OP_START_FRONTIER] = "queue = [tower]",
        [OP_WHILE] = "while queue not empty:",
        [OP_TAKE] = "  u = queue.pop_front()",
        [OP_FOR_NEIGHBOUR] = "  for v in neighbours(u):",
        [OP_IS_WALL] = "    if wall(v): continue",
        [OP_IS_NEW] = "    if v not in dist:",
        [OP_DISTANCE] = "      dist[v] = dist[u] + 1",
        [OP_PARENT] = "      parent[v] = u",
        [OP_PUSH] = "      queue.push(v)",
    }},
    [MARK_ON_DEQUEUE] = {{
        [OP_START_FRONTIER] = "queue = [(tower, 0)]",
        [OP_WHILE] = "while queue not empty:",
        [OP_TAKE] = "  u, d = queue.pop_front()",
        [OP_MARK] = "  dist[u] = d  # too late!",
        [OP_FOR_NEIGHBOUR] = "  for v in neighbours(u):",
        [OP_IS_WALL] = "    if wall(v): continue",
        [OP_IS_NEW] = "    if v not in dist:",
        [OP_PUSH] = "      queue.push((v, d + 1))",
    }},
};

struct code_listing towers_listing(const struct dequeue *dequeue) {
    struct code_listing listing = listings[dequeue->marking];
    const char **lines = listing.lines;
    if (!has_rivals(dequeue->record->map))
        return listing;
    if (dequeue->marking == MARK_ON_DEQUEUE) {
        lines[OP_START_FRONTIER] = "queue = [(each tower, 0)]";
        return listing;
    }
    lines[OP_START_DISTANCE] = "dist[each tower] = 0";
    lines[OP_START_FRONTIER] = "queue = [each tower]";
    lines[OP_CARRY] = "      owner[v] = owner[u]";
    lines[OP_CLASHES] = "    elif rival_now(v): tie(v)";
    return listing;
}

static bool joins(enum visit_result result) {
    return result == VISIT_CLAIMED || result == VISIT_QUEUED;
}

struct replay {
    struct walk walk;
    struct towers_stop now, wanted;
};

static void run(struct replay *replay, enum operation operation) {
    if (walk_runs(&replay->walk, operation))
        replay->wanted = replay->now;
}

static void run_neighbour(struct replay *replay, enum visit_result result) {
    run(replay, OP_FOR_NEIGHBOUR);
    run(replay, OP_IS_WALL);
    if (result > VISIT_EDGE)
        run(replay, OP_IS_NEW);
    if (joins(result)) {
        run(replay, OP_DISTANCE);
        run(replay, OP_PARENT);
        run(replay, OP_CARRY);
        replay->now.tail++;
    }
    replay->now.changed++;
    if (result > VISIT_EDGE)
        run(replay, joins(result) ? OP_PUSH : OP_CLASHES);
}

struct towers_stop towers_stop_at(const struct dequeue *dequeue, uint32_t line) {
    const struct code_listing listing = towers_listing(dequeue);
    struct replay replay = {{&listing, .wanted = line},
                            .now = {dequeue, .direction = DIRECTION_COUNT}};
    struct towers_stop *now = &replay.now;
    if (dequeue->step == 0) {
        run(&replay, OP_START_DISTANCE);
        now->tail = dequeue->tail;
        run(&replay, OP_START_FRONTIER);
    } else {
        now->tail = dequeue->tail;
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
            now->tail -= joins(dequeue->results[direction]);
        run(&replay, OP_TAKE);
        run(&replay, OP_MARK);
        for (now->direction = 0; now->direction < DIRECTION_COUNT; now->direction++)
            run_neighbour(&replay, dequeue->results[now->direction]);
    }
    run(&replay, OP_WHILE);
    replay.wanted.operation = replay.walk.lit;
    replay.wanted.line_count = replay.walk.count;
    return replay.wanted;
}

static struct queue_entry taken_by(const struct towers_stop *stop) {
    return dequeue_entry(stop->dequeue, stop->dequeue->step - 1);
}

struct cell towers_stop_cell(const struct towers_stop *stop, struct point at) {
    const struct dequeue *dequeue = stop->dequeue;
    if (dequeue->step == 0 || stop->changed == DIRECTION_COUNT)
        return record_cell(dequeue->grid, at);
    const struct point taken = taken_by(stop).at;
    if (stop->operation == OP_TAKE && point_equals(at, taken))
        return dequeue->taken_before;
    for (enum direction direction = stop->changed; direction < DIRECTION_COUNT; direction++)
        if (point_equals(at, neighbour_of(taken, direction)))
            return dequeue->before[direction];
    return record_cell(dequeue->grid, at);
}

struct queue_entry towers_stop_entry(const struct towers_stop *stop, uint32_t index) {
    struct queue_entry entry = dequeue_entry(stop->dequeue, index);
    if (stop->dequeue->marking == MARK_ON_ENQUEUE)
        entry.troops = towers_stop_cell(stop, entry.at);
    return entry;
}

static struct phrase name_of(struct point at) {
    return phrase_of("%d,%d", at.x, at.y);
}

static struct phrase explain_neighbour(const struct towers_stop *stop) {
    static const char *const sides[] = {
        [UP] = "Above", [DOWN] = "Below", [LEFT] = "Left of", [RIGHT] = "Right of"};
    const struct queue_entry taken = taken_by(stop);
    const enum visit_result result = stop->dequeue->results[stop->direction];
    const struct phrase u = name_of(taken.at);
    const struct phrase v = name_of(neighbour_of(taken.at, stop->direction));
    switch (stop->operation) {
    case OP_FOR_NEIGHBOUR:
        return phrase_of("%s %s is the next neighbour, %s.", sides[stop->direction], u.text,
                         v.text);
    case OP_IS_WALL:
        return phrase_of(result == VISIT_EDGE   ? "%s is off the map, so it is passed over."
                         : result == VISIT_WALL ? "%s is a wall, so it is passed over."
                                                : "%s is not a wall.",
                         v.text);
    case OP_IS_NEW:
        return phrase_of(result == VISIT_CLAIMED ? "%s has no distance yet, so it is new."
                         : result == VISIT_QUEUED
                             ? "%s has no distance yet, even if it is in the queue already."
                             : "%s has a distance already, so it does not join again.",
                         v.text);
    case OP_DISTANCE:
        return phrase_of("%s gets the distance %u, one more than %s.", v.text,
                         taken.troops.tick + 1, u.text);
    case OP_PARENT:
        return phrase_of("%s remembers that it was reached from %s.", v.text, u.text);
    case OP_CARRY:
        return phrase_of("%s gets the owner of %s, which is %s.", v.text, u.text,
                         record_mark(stop->dequeue->record, taken.troops.owner));
    case OP_PUSH:
        return phrase_of("%s joins the back of the queue.", v.text);
    default:
        return phrase_of(result == VISIT_TIE
                             ? "A rival reached %s in the same tick, so it is a tie."
                             : "No rival reached %s in this tick, so it stays as it is.",
                         v.text);
    }
}

struct phrase towers_stop_sentence(const struct towers_stop *stop) {
    const struct dequeue *dequeue = stop->dequeue;
    const char *who = has_rivals(dequeue->record->map) ? "Each tower" : "The tower";
    switch (stop->operation) {
    case OP_START_DISTANCE:
        return phrase_of("%s is at distance 0 from itself.", who);
    case OP_START_FRONTIER:
        return phrase_of("%s joins the queue.", who);
    case OP_WHILE:
        return phrase_of("The queue is not empty, so the loop goes on.");
    case OP_TAKE:
        return phrase_of("%s has waited longest, so it leaves the queue.",
                         name_of(taken_by(stop).at).text);
    case OP_MARK:
        return phrase_of(dequeue->taken_before.tick == TICK_NEVER
                             ? "Only now does %s get its distance."
                             : "%s has been taken out before, so all this is done again.",
                         name_of(taken_by(stop).at).text);
    default:
        return explain_neighbour(stop);
    }
}

static void draw_cell(const struct record *record, const char *variable, struct point at,
                      struct cell cell, struct values *values, struct scene *scene) {
    values_start_row(values);
    values_add(values, variable, name_of(at).text, scene);
    const bool has_distance = cell.tick != TICK_NEVER && cell.owner != OWNER_WALL;
    values_add(values, "dist", has_distance ? phrase_of("%u", cell.tick).text : "-", scene);
    if (has_rivals(record->map))
        values_add(values, "owner",
                   owner_is_reached(cell.owner) ? record_mark(record, cell.owner) : "-", scene);
}

void towers_stop_draw_values(const struct towers_stop *stop, struct values *values,
                             struct scene *scene) {
    const struct dequeue *dequeue = stop->dequeue;
    if (dequeue->step == 0)
        return;
    const struct queue_entry taken = taken_by(stop);
    draw_cell(dequeue->record, "u =", taken.at, towers_stop_cell(stop, taken.at), values, scene);
    if (stop->direction < DIRECTION_COUNT) {
        const struct point at = neighbour_of(taken.at, stop->direction);
        const bool is_claimed = dequeue->results[stop->direction] == VISIT_CLAIMED;
        struct cell cell = towers_stop_cell(stop, at);
        if (is_claimed && stop->operation >= OP_DISTANCE)
            cell.tick = taken.troops.tick + 1;
        if (is_claimed && stop->operation >= OP_CARRY)
            cell.owner = taken.troops.owner;
        draw_cell(dequeue->record, "v =", at, cell, values, scene);
        values_start_row(values);
        if (is_claimed && stop->operation >= OP_PARENT)
            values_add(values, "parent[v] =", name_of(taken.at).text, scene);
    }
    if (dequeue->marking == MARK_ON_DEQUEUE)
        values_add(values, "d =", phrase_of("%u", taken.troops.tick).text, scene);
}
