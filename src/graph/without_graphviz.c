/* Takes the place of dot.c and neato.c in a build without Graphviz. */
#include "forms.h"
#include "neato.h"
#include "towerviz/base/random.h"

#include <math.h>
#include <stdlib.h>

enum {
    ROUNDS = 200
};

bool read_dot(struct graph_reading *reading) {
    return error_set(reading->reader->error,
                     "DOT is not read here, but a list of its edges is" FOR_COMMAND_LINE(
                         "; for DOT, install Graphviz's libraries (on Debian: libgraphviz-dev) and "
                         "build towerviz again"));
}

/* By Floyd and Warshall, in lines. Nodes that no lines join count as far apart as any. */
static void measure_distances(const struct sketch *drawing, double *distances) {
    const size_t count = drawing->node_count;
    for (size_t i = 0; i < count * count; i++)
        distances[i] = i / count == i % count ? 0 : (double)count;
    for (const struct segment *line = drawing->lines; line < drawing->lines + drawing->line_count;
         line++)
        distances[line->from * count + line->to] = distances[line->to * count + line->from] = 1;
    for (size_t via = 0; via < count; via++)
        for (size_t i = 0; i < count * count; i++)
            distances[i] = fmin(distances[i], distances[i / count * count + via] +
                                                  distances[via * count + i % count]);
}

/* Each other node would have this one at their distance, and the nearer ones have more say. */
static struct position best_place(const struct sketch *drawing, const double *distances,
                                  size_t node) {
    const struct position own = drawing->at[node];
    struct position sum = {0, 0};
    double weights = 0;
    for (size_t other = 0; other < drawing->node_count; other++) {
        const struct position at = drawing->at[other];
        const double wanted = distances[node * drawing->node_count + other];
        const double stretch = wanted / fmax(hypot(own.x - at.x, own.y - at.y), 1e-9);
        const double weight = other == node ? 0 : 1 / (wanted * wanted);
        sum = (struct position){sum.x + weight * (at.x + stretch * (own.x - at.x)),
                                sum.y + weight * (at.y + stretch * (own.y - at.y))};
        weights += weight;
    }
    return weights > 0 ? (struct position){sum.x / weights, sum.y / weights} : own;
}

/* Stress majorization, which is neato's method too. */
bool neato_place(struct sketch *drawing, int seed) {
    const uint32_t count = drawing->node_count;
    struct random random = random_from_seed(phrase_of("%d", seed).text);
    double *distances = calloc((size_t)count * count, sizeof *distances);
    if (!distances)
        return false;
    measure_distances(drawing, distances);
    for (uint32_t node = 0; node < count; node++) {
        const double x = random_below(&random, 100 * count) / 100.0;
        if (!drawing->is_pinned[node])
            drawing->at[node] = (struct position){x, random_below(&random, 100 * count) / 100.0};
    }
    for (int round = 0; round < ROUNDS; round++)
        for (uint32_t node = 0; node < count; node++)
            if (!drawing->is_pinned[node])
                drawing->at[node] = best_place(drawing, distances, node);
    free(distances);
    return true;
}
