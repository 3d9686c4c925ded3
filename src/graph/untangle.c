#include "untangle.h"

#include "towerviz/base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In lengths of a line. */
#define CLEAR_OF_LINE 0.35
#define CLEAR_OF_NODE 0.7
#define LONGEST_MOVE 1.6

/* What each flaw counts, at its worst. A node on a line shows edges that are not there. */
#define CROSSING 1.0
#define NODE_ON_LINE 4.0
#define NODE_ON_NODE 8.0
#define STRETCH 0.35 /* for a line that is 1 too long or too short */

enum {
    MOST_SEEDS = 8,
    MOST_ROUNDS = 60,
    LEAST_ROUNDS = 30, /* before a second seed is worth its time */
};

static double square(double value) {
    return value * value;
}

static double distance(struct position a, struct position b) {
    return sqrt(square(a.x - b.x) + square(a.y - b.y));
}

/* Its sign tells on which side of the line through a and b the point lies. */
static double side(struct position a, struct position b, struct position point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static bool has_end(struct segment line, uint32_t node) {
    return line.from == node || line.to == node;
}

static double crossing_flaw(const struct position *at, struct segment a, struct segment b) {
    if (has_end(a, b.from) || has_end(a, b.to))
        return 0;
    const bool cross =
        side(at[a.from], at[a.to], at[b.from]) * side(at[a.from], at[a.to], at[b.to]) < 0 &&
        side(at[b.from], at[b.to], at[a.from]) * side(at[b.from], at[b.to], at[a.to]) < 0;
    return cross ? CROSSING : 0;
}

/* From 1 where two things touch to 0 where they are clear. */
static double nearness(double gap, double clear) {
    return gap < clear ? square(1 - gap / clear) : 0;
}

static double line_flaw(const struct position *at, struct segment line, uint32_t node) {
    const struct position a = at[line.from];
    const struct position b = at[line.to];
    const double along = (at[node].x - a.x) * (b.x - a.x) + (at[node].y - a.y) * (b.y - a.y);
    const double length_squared = square(a.x - b.x) + square(a.y - b.y);
    if (has_end(line, node) || along <= 0 || along >= length_squared)
        return 0;
    const double gap_squared = square(side(a, b, at[node])) / length_squared;
    return gap_squared < square(CLEAR_OF_LINE)
               ? NODE_ON_LINE * nearness(sqrt(gap_squared), CLEAR_OF_LINE)
               : 0;
}

/* All the flaws that moving this node could change. */
static double flaws_at(const struct sketch *drawing, uint32_t node) {
    const struct position *at = drawing->at;
    double flaws = 0;
    for (uint32_t other = 0; other < drawing->node_count; other++)
        if (other != node)
            flaws += NODE_ON_NODE * nearness(distance(at[node], at[other]), CLEAR_OF_NODE);
    for (uint32_t i = 0; i < drawing->line_count; i++) {
        const struct segment line = drawing->lines[i];
        flaws += line_flaw(at, line, node);
        if (!has_end(line, node))
            continue;
        flaws += STRETCH * square(distance(at[line.from], at[line.to]) - 1);
        for (uint32_t other = 0; other < drawing->node_count; other++)
            flaws += line_flaw(at, line, other);
        for (uint32_t j = 0; j < drawing->line_count; j++)
            flaws += crossing_flaw(at, line, drawing->lines[j]);
    }
    return flaws;
}

static double all_flaws(const struct sketch *drawing) {
    double flaws = 0;
    for (uint32_t node = 0; node < drawing->node_count; node++)
        flaws += flaws_at(drawing, node);
    return flaws;
}

/* Springs know nothing of crossings. So each node tries a random move, shorter in each round, and
 * keeps it if that helps by more than a trifle, which leaves a good drawing its symmetry. */
static void improve(struct sketch *drawing, int rounds, struct random *random) {
    const double trifle = 0.05;
    for (int round = 0; round < rounds; round++)
        for (uint32_t node = 0; node < drawing->node_count; node++) {
            if (drawing->is_pinned[node])
                continue;
            const double reach = LONGEST_MOVE * square(1 - 0.7 * round / rounds) / 1000;
            const struct position before = drawing->at[node];
            const double flaws = flaws_at(drawing, node);
            drawing->at[node].x += reach * random_between(random, -1000, 1000);
            drawing->at[node].y += reach * random_between(random, -1000, 1000);
            if (flaws_at(drawing, node) > flaws - trifle)
                drawing->at[node] = before;
        }
}

bool untangle(struct sketch *drawing, double effort) {
    const size_t bytes = drawing->node_count * sizeof *drawing->at;
    struct position *best = malloc(bytes);
    if (!best)
        return false;
    const double round_effort = 4 * square(drawing->node_count + drawing->line_count);
    const int rounds = (int)fmin(effort / round_effort, MOST_SEEDS * MOST_ROUNDS);
    const int seeds = clamp_int(rounds / LEAST_ROUNDS, 1, MOST_SEEDS);
    struct random random = random_from_seed(DEFAULT_SEED);
    double least = INFINITY;
    for (int seed = 1; seed <= seeds && neato_place(drawing, seed); seed++) {
        improve(drawing, rounds / seeds, &random);
        const double flaws = all_flaws(drawing);
        if (flaws < least) {
            least = flaws;
            memcpy(best, drawing->at, bytes);
        }
    }
    if (least < INFINITY)
        memcpy(drawing->at, best, bytes);
    free(best);
    return least < INFINITY;
}
