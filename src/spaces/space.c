/* What every kind of space has: its goals, and its nodes' names. */
#include "towerviz/spaces/space.h"

#include <ctype.h>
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
    free(space->ranks);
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

bool space_follow(struct space *space, struct conventions conventions, struct error *error) {
    const bool stays = conventions.order <= FILE_ORDER && space->conventions.order <= FILE_ORDER;
    space->conventions = conventions;
    free(space->ranks);
    space->ranks = conventions.order == NAME_ORDER
                       ? memory_array(space->node_count, sizeof *space->ranks, error)
                       : NULL;
    return stays || ((space->ranks || conventions.order != NAME_ORDER) &&
                     space->type->arrange(space, error));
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

const char *space_move(const struct space *space, uint32_t from, uint32_t to) {
    struct arc room[SPACE_MOST_MADE_ARCS];
    const double cost = space_cost(space, from, to, FORWARDS);
    for (struct arcs arcs = space->type->arcs(space, from, FORWARDS, room);
         space->type->label && arcs.next < arcs.end; arcs.next++)
        if (arcs.next->to == to && arcs.next->cost == cost)
            return space->type->label(space, space->type->edge(space, from, *arcs.next));
    return "";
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

static int compare_loosely(const char *a, const char *b) {
    while (*a && *b) {
        if (!isdigit((unsigned char)*a) || !isdigit((unsigned char)*b)) {
            if (tolower((unsigned char)*a) != tolower((unsigned char)*b))
                break;
            a++, b++;
            continue;
        }
        a += strspn(a, "0");
        b += strspn(b, "0");
        const size_t digits[] = {strspn(a, "0123456789"), strspn(b, "0123456789")};
        const int order =
            digits[0] != digits[1] ? (digits[0] > digits[1] ? 1 : -1) : strncmp(a, b, digits[0]);
        if (order != 0)
            return order;
        a += digits[0];
        b += digits[1];
    }
    return tolower((unsigned char)*a) - tolower((unsigned char)*b);
}

int compare_names(const char *a, const char *b) {
    const int order = compare_loosely(a, b);
    return order != 0 ? order : strcmp(a, b);
}
