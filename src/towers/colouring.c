#include "towerviz/towers/colouring.h"

#include <stdlib.h>
#include <string.h>

/* The graph of which territory touches which. */
struct borders {
    uint32_t towers;
    uint32_t *start, *degree; /* where each tower's list is in `neighbours` */
    uint32_t *neighbours;
    uint32_t *order; /* of the towers, such that each touches at most five later ones */
};

enum {
    NO_COLOUR = 31
};

/* The first scan only counts, since `neighbours` is not allocated yet. */
static void note_border(struct borders *borders, uint32_t a, uint32_t b) {
    if (borders->neighbours) {
        borders->neighbours[borders->start[a] + borders->degree[a]] = b;
        borders->neighbours[borders->start[b] + borders->degree[b]] = a;
    }
    borders->degree[a]++;
    borders->degree[b]++;
}

static bool scan(struct borders *borders, const struct record *record, struct progress *progress,
                 struct error *error) {
    const size_t index_count = record_index_count(record);
    for (size_t index = record->stride; index < index_count; index++) {
        if (!progress_step(progress, "Colouring", index, index_count, error))
            return false;
        const uint32_t owner = record->cells[index].owner;
        const uint32_t right = record->cells[index + 1].owner;
        const uint32_t below = record->cells[index + record->stride].owner;
        /* With & in index of && there is one branch, rarely taken, and none to guess at walls. */
        if ((owner < OWNER_TIE) & (right < OWNER_TIE) & (owner != right))
            note_border(borders, owner, right);
        if ((owner < OWNER_TIE) & (below < OWNER_TIE) & (owner != below))
            note_border(borders, owner, below);
    }
    return true;
}

static void drop_repeats(struct borders *borders, uint32_t *last_listed_by) {
    memset(last_listed_by, UCHAR_MAX, borders->towers * sizeof *last_listed_by);
    for (uint32_t tower = 0; tower < borders->towers; tower++) {
        uint32_t *list = borders->neighbours + borders->start[tower];
        uint32_t kept = 0;
        for (uint32_t i = 0; i < borders->degree[tower]; i++) {
            if (last_listed_by[list[i]] != tower) {
                last_listed_by[list[i]] = tower;
                list[kept++] = list[i];
            }
        }
        borders->degree[tower] = kept;
    }
}

/* A planar graph always has a node with at most five neighbours, so all can be peeled off. */
static void peel(struct borders *borders, uint32_t *remaining) {
    uint32_t peeled = 0;
    for (uint32_t tower = 0; tower < borders->towers; tower++) {
        remaining[tower] = borders->degree[tower];
        if (remaining[tower] < COLOURING_MIN_COLOURS)
            borders->order[peeled++] = tower;
    }
    for (uint32_t next = 0; next < peeled; next++) {
        const uint32_t tower = borders->order[next];
        const uint32_t *list = borders->neighbours + borders->start[tower];
        for (uint32_t i = 0; i < borders->degree[tower]; i++)
            if (remaining[list[i]]-- == COLOURING_MIN_COLOURS)
                borders->order[peeled++] = list[i];
    }
}

static bool build(struct borders *borders, const struct record *record, uint32_t *scratch,
                  struct progress *progress, struct error *error) {
    if (!scan(borders, record, progress, error))
        return false;
    uint32_t total = 0;
    for (uint32_t tower = 0; tower < borders->towers; tower++) {
        borders->start[tower] = total;
        total += borders->degree[tower];
        borders->degree[tower] = 0;
    }
    borders->neighbours = memory_array(total, sizeof *borders->neighbours, error);
    if (!borders->neighbours || !scan(borders, record, progress, error))
        return false;
    drop_repeats(borders, scratch);
    peel(borders, scratch);
    return true;
}

struct borders *borders_find(const struct record *record, struct progress *progress,
                             struct error *error) {
    struct borders *borders = memory_array(1, sizeof *borders, error);
    if (!borders)
        return NULL;
    const uint32_t towers = record->map->tower_count;
    borders->towers = towers;
    if (towers <= COLOURING_MIN_COLOURS)
        return borders;
    borders->start = memory_array(towers, sizeof(uint32_t), error);
    borders->degree = memory_array(towers, sizeof(uint32_t), error);
    borders->order = memory_array(towers, sizeof(uint32_t), error);
    uint32_t *scratch = memory_array(towers, sizeof(uint32_t), error);
    if (!borders->start || !borders->degree || !borders->order || !scratch ||
        !build(borders, record, scratch, progress, error)) {
        borders_free(borders);
        borders = NULL;
    }
    free(scratch);
    return borders;
}

void borders_free(struct borders *borders) {
    if (!borders)
        return;
    free(borders->start);
    free(borders->degree);
    free(borders->neighbours);
    free(borders->order);
    free(borders);
}

void borders_colour(const struct borders *borders, unsigned colour_count, uint8_t *colours) {
    const bool enough = borders->towers <= colour_count;
    for (uint32_t tower = 0; tower < borders->towers; tower++)
        colours[tower] = (uint8_t)(enough ? tower : NO_COLOUR);
    if (enough)
        return;
    /* In reverse order of peeling, at most five of a tower's neighbours have a colour yet. */
    for (uint32_t left = borders->towers; left > 0; left--) {
        const uint32_t tower = borders->order[left - 1];
        const uint32_t *list = borders->neighbours + borders->start[tower];
        uint32_t taken = 0;
        for (uint32_t i = 0; i < borders->degree[tower]; i++)
            taken |= 1U << colours[list[i]];
        unsigned colour = tower % colour_count;
        while (taken & (1U << colour))
            colour = (colour + 1) % colour_count;
        colours[tower] = (uint8_t)colour;
    }
}
