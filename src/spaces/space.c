/* What every kind of space has: its goals, and its nodes' names. */
#include "towerviz/spaces/space.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH_SIZE = 1 << 12 /* a call to printf for each name would cost as much as the search */
};

struct space *space_new(size_t size, struct space space, struct error *error) {
    struct space *made = memory_array(1, size, error);
    const size_t bytes = space.node_count / CHAR_BIT + 1;
    space.goal_bits = made ? memory_array(2, bytes, error) : NULL;
    if (!space.goal_bits) {
        free(made);
        return NULL;
    }
    *made = space;
    made->start_bits = space.goal_bits + bytes;
    return made;
}

void space_free(struct space *space) {
    if (!space)
        return;
    space->type->finish(space);
    free(space->starts.nodes);
    free(space->goals.nodes);
    free(space->goal_bits);
    free(space);
}

static bool add_once(struct node_list *list, uint8_t *bits, uint32_t node, struct error *error) {
    const uint8_t before = bits[node / CHAR_BIT];
    bits[node / CHAR_BIT] |= (uint8_t)(1U << node % CHAR_BIT);
    return bits[node / CHAR_BIT] == before || node_list_add(list, node, error);
}

bool space_add_start(struct space *space, uint32_t node, struct error *error) {
    return add_once(&space->starts, space->start_bits, node, error);
}

bool space_add_goal(struct space *space, uint32_t node, struct error *error) {
    return add_once(&space->goals, space->goal_bits, node, error);
}

void space_drop_goals(struct space *space) {
    memset(space->goal_bits, 0, space->node_count / CHAR_BIT + 1);
    space->goals.count = 0;
    space->has_estimate = false;
}

double space_cost(const struct space *space, uint32_t from, uint32_t to, enum way way) {
    struct arc room[SPACE_MOST_MADE_ARCS];
    double least = INFINITY;
    for (struct arcs arcs = space->type->arcs(space, from, way, room); arcs.next < arcs.end;
         arcs.next++)
        if (arcs.next->to == to && arcs.next->cost < least)
            least = arcs.next->cost;
    return least;
}

struct phrase space_name(const struct space *space, uint32_t node) {
    struct phrase name;
    char *end = space->type->spell(space, node, false, name.text);
    *end = '\0';
    name.length = (size_t)(end - name.text);
    return name;
}

void space_write_nodes(FILE *out, const struct space *space, const uint32_t *nodes, size_t count) {
    char batch[BATCH_SIZE + PHRASE_SIZE + 1];
    char *end = batch;
    for (size_t i = 0; i < count; i++) {
        *end = ' ';
        end = space->type->spell(space, nodes[i], true, end + (i > 0));
        if (end >= batch + BATCH_SIZE || i + 1 == count) {
            fwrite(batch, 1, (size_t)(end - batch), out);
            end = batch;
        }
    }
    fputc('\n', out);
}

bool is_name_before(const char *a, const char *b) {
    uint64_t numbers[2];
    if (span_to_number(span_of(a), &numbers[0]) && span_to_number(span_of(b), &numbers[1]))
        return numbers[0] < numbers[1];
    return strcmp(a, b) < 0;
}
