/* The loops of an algorithm: over neighbours, starts, nodes and edges. Each goes in the space's own
 * order, unless a guide gives another. */
#include "working.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STARTS_RESORTED = 1 << 10,
    MOST_EDGES_TRIED = 500000000,
};

static struct guide *guide_of(const struct trace *t) {
    struct guide *guide = t->work->options.guide;
    return guide && guide->place ? guide : NULL;
}

/* Items in this order keep that of the space among equals, which qsort alone would not. */
struct placed_edge {
    struct heap_item key;
    struct edge edge;
};

static int compare_placed(const void *left, const void *right) {
    const struct heap_item a = *(const struct heap_item *)left;
    const struct heap_item b = *(const struct heap_item *)right;
    return a.high != b.high ? (a.high > b.high) - (a.high < b.high)
                            : (a.low > b.low) - (a.low < b.low);
}

/* Sorts items that start with a node, as an arc does. */
static void arrange(struct trace *t, void *items, size_t count, size_t size) {
    struct guide *guide = guide_of(t);
    struct heap_item *keys = memory_array(count, sizeof *keys + size, t->work->error);
    if (!work_goes_on(t, keys != NULL))
        return;
    const char *copy = memcpy(keys + count, items, count * size);
    for (uint32_t i = 0, node = 0; i < count; i++) {
        memcpy(&node, copy + i * size, sizeof node);
        keys[i] = (struct heap_item){guide->place(guide, node, NO_NODE), i};
    }
    qsort(keys, count, sizeof *keys, compare_placed);
    for (size_t i = 0; i < count; i++)
        memcpy((char *)items + i * size, copy + keys[i].low * size, size);
    free(keys);
}

/* The copies lie after those of the calls that are still open. */
static struct arcs arranged_arcs(struct trace *t, struct arcs arcs) {
    struct work *work = t->work;
    const size_t count = (size_t)(arcs.end - arcs.next);
    struct arc *all = work_grow(t, work->arranged, &work->arranged_room,
                                work->arranged_count + count, sizeof *all);
    if (!all || count == 0) {
        work->arranged = all ? all : work->arranged;
        return (struct arcs){work->room, work->room};
    }
    work->arranged = all;
    struct arc *first = memcpy(all + work->arranged_count, arcs.next, count * sizeof *all);
    arrange(t, first, count, sizeof *first);
    return (struct arcs){first, first + count};
}

struct arcs arcs_from(struct trace *t, uint32_t node, enum way way) {
    struct work *work = t->work;
    work->node = node;
    work->way = way;
    const struct arcs arcs = t->space->type->arcs(t->space, node, way, work->room);
    return guide_of(t) ? arranged_arcs(t, arcs) : arcs;
}

void call(struct trace *t, int line, uint32_t node, enum way way) {
    struct work *work = t->work;
    const size_t depth = t->stores[FRONTIER].items.count;
    struct open_call *frames = work->frames;
    if (depth == work->frame_room)
        frames = work_grow(t, frames, &work->frame_room, depth, sizeof *frames);
    if (!frames)
        return;
    work->frames = frames;
    frames[depth] = (struct open_call){(uint32_t)work->arranged_count, 0, work->edge};
    put(t, line, FRONTIER, node);
    count_step(t, node, work->arc_time, 0);
    work->of_call = arcs_from(t, node, way);
    frames[depth].left = (uint32_t)(work->of_call.end - work->of_call.next);
    if (guide_of(t))
        work->arranged_count += frames[depth].left;
}

const struct arc *next_arc_of_call(struct trace *t, int line) {
    struct work *work = t->work;
    struct open_call *frame = &work->frames[t->stores[FRONTIER].items.count - 1];
    work->arc_time = t->event_count;
    work->node = caller(t);
    if (frame->left == 0) {
        if (t->is_recorded && t->algorithm->ticks == TICK_A_STEP) /* a return is a tick too */
            work_append(t, &t->ticks, work->arc_time);
        if (t->is_recorded)
            record_arc(t, line, NULL);
        return NULL;
    }
    if (!work->of_call.end)
        work->of_call.end = guide_of(t) ? work->arranged + work->arranged_count
                                        : arcs_from(t, work->node, work->way).end;
    const struct arc *arc = work->of_call.end - frame->left--;
    work->edge = arc->edge;
    if (t->is_recorded)
        record_arc(t, line, arc);
    return arc;
}

bool is_way_back(const struct trace *t, struct arc arc) {
    return get_node(t, PARENT, caller(t)) == arc.to &&
           t->work->frames[t->stores[FRONTIER].items.count - 1].edge == arc.edge;
}

static bool give_start(struct trace *t, int line, uint32_t start, uint32_t *node) {
    t->work->node = NO_NODE;
    t->work->arc_time = t->event_count;
    *node = start;
    if (t->is_recorded)
        record_arc(t, line, start == NO_NODE ? NULL : &(struct arc){.to = start});
    return start != NO_NODE && !t->is_over;
}

/* A student may run one search from each start, so the guide is asked anew each time. */
static uint32_t pick_start(struct trace *t, uint32_t *done) {
    const struct node_list *starts = &t->space->starts;
    uint32_t **order = &t->work->starts;
    if (guide_of(t) && *done < starts->count && !*order &&
        (*order = work_array(t, starts->count, sizeof **order)))
        memcpy(*order, starts->nodes, starts->count * sizeof **order);
    if (*order && *done < starts->count && (*done == 0 || starts->count <= MOST_STARTS_RESORTED))
        arrange(t, *order + *done, starts->count - *done, sizeof **order);
    const uint32_t *nodes = *order ? *order : starts->nodes;
    /* In a stack, the first is to end up on top. */
    const bool is_reversed = !*order && frontier_of(t->algorithm) == STACK;
    while (*done < starts->count) {
        const uint32_t start = nodes[is_reversed ? starts->count - ++*done : (*done)++];
        if (!is_set(t, DISTANCE, start))
            return start;
    }
    return NO_NODE;
}

bool next_start(struct trace *t, int line, uint32_t *done, uint32_t *node) {
    return give_start(t, line, pick_start(t, done), node);
}

static uint32_t pick_node(struct trace *t, unsigned column, uint32_t *done) {
    const uint32_t count = t->space->node_count;
    uint32_t **order = &t->work->nodes;
    if ((guide_of(t) || t->space->ranks) && !*order &&
        (*order = work_array(t, count, sizeof **order))) {
        for (uint32_t i = 0; i < count; i++)
            (*order)[space_rank(t->space, i)] = i;
        if (guide_of(t))
            arrange(t, *order, count, sizeof **order);
    }
    for (; *done < count; ++*done) {
        const uint32_t next = *order ? (*order)[*done] : *done;
        if ((column == ANY_NODE || !is_set(t, column, next)) && space_has_node(t->space, next)) {
            ++*done;
            return next;
        }
    }
    return NO_NODE;
}

bool next_node(struct trace *t, int line, unsigned column, uint32_t *done, uint32_t *node) {
    return give_start(t, line, pick_node(t, column, done), node);
}

bool next_root(struct trace *t, int line, uint32_t *done, uint32_t *node) {
    const uint32_t starts = t->space->start_is_assumed ? 0 : (uint32_t)t->space->starts.count;
    uint32_t root = *done < starts ? pick_start(t, done) : NO_NODE;
    if (root == NO_NODE) {
        *done -= starts;
        root = pick_node(t, DISTANCE, done);
        *done += starts;
    }
    return give_start(t, line, root, node);
}

/* Node by node, where the space has no list of edges or the names give the order. */
static bool pick_edge(struct trace *t, struct edge_cursor *cursor, enum way way,
                      struct edge *edge) {
    const struct space *space = t->space;
    while (!space->is_regular && !space->ranks && cursor->done < 2 * space->edge_count) {
        const size_t index = cursor->done / 2;
        const bool is_reversed = space->conventions.order == REVERSE_ORDER;
        *edge = space->type->edge(
            space, NO_NODE,
            (struct arc){.edge = (uint32_t)(is_reversed ? space->edge_count - 1 - index : index)});
        if (cursor->done++ % 2 == 0)
            return true;
        *edge = (struct edge){edge->to, edge->from, edge->both_ways, edge->label, edge->cost};
        if (edge->both_ways || (way == EITHER_WAY && edge->from != edge->to))
            return true;
    }
    while (cursor->arcs.next == cursor->arcs.end) {
        if (cursor->done > 0 ||
            (cursor->from = pick_node(t, ANY_NODE, &cursor->nodes_done)) == NO_NODE)
            return false;
        cursor->arcs = space->type->arcs(space, cursor->from, way, t->work->room);
    }
    const struct arc arc = *cursor->arcs.next++;
    *edge = space->type->edge(space, cursor->from, arc);
    *edge = (struct edge){cursor->from, arc.to, edge->both_ways, edge->label, arc.cost};
    return true;
}

static void give_edge(struct trace *t, int line, struct edge edge) {
    t->work->arc_time = t->event_count;
    t->work->node = edge.from;
    if (t->is_recorded)
        record_arc(t, line, &(struct arc){.to = edge.to, .cost = edge.cost});
}

bool next_edge(struct trace *t, int line, struct edge_cursor *cursor, struct edge *edge) {
    if (t->is_over || !pick_edge(t, cursor, FORWARDS, edge) ||
        !work_goes_on(t, ++t->work->edges_tried < MOST_EDGES_TRIED ||
                             error_set(t->work->error, "%s is given up after trying %d edges",
                                       t->algorithm->title, MOST_EDGES_TRIED)))
        return give_start(t, line, NO_NODE, &edge->from);
    give_edge(t, line, *edge);
    return true;
}

/* Equals keep the order in which they come. */
static void sort_edges(struct trace *t) {
    const struct space *space = t->space;
    struct work *work = t->work;
    struct guide *guide = guide_of(t);
    struct edge_cursor cursor = {0};
    work->edges = work_array(t, space->most_arcs / (space->degree > DIRECTION_COUNT ? 1 : 2) + 1,
                             sizeof *work->edges);
    for (struct edge edge; work->edges && pick_edge(t, &cursor, EITHER_WAY, &edge);) {
        const bool is_again = cursor.done > 0
                                  ? cursor.done % 2 == 0
                                  : space_rank(space, edge.to) < space_rank(space, edge.from);
        const uint32_t index = (uint32_t)work->edge_count;
        if (!is_again)
            work->edges[work->edge_count++] = (struct placed_edge){
                heap_item_of(edge.cost, guide ? guide->place(guide, edge.from, edge.to) : 0, index),
                edge};
    }
    if (work->edges)
        qsort(work->edges, work->edge_count, sizeof *work->edges, compare_placed);
}

bool next_cheapest_edge(struct trace *t, int line, struct edge *edge) {
    struct work *work = t->work;
    if (!work->edges)
        sort_edges(t);
    if (!work->edges || t->is_over || t->expanded == work->edge_count)
        return give_start(t, line, NO_NODE, &edge->from);
    *edge = work->edges[t->expanded].edge;
    give_edge(t, line, *edge);
    count_as_step(t, edge->from);
    return true;
}
