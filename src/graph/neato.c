#include "neato.h"

#include <gvc.h>
#include <math.h>
#include <stdlib.h>

#define POINTS_PER_UNIT 72.0 /* Graphviz takes inches, and gives points */

static int ignore_complaint(char *piece) { // NOLINT(readability-non-const-parameter)
    (void)piece;
    return 0;
}

/* Through copies, since older versions of cgraph take no const strings. */
static void set(void *object, const char *name, const char *value) {
    struct phrase key = phrase_of("%s", name);
    struct phrase text = phrase_of("%s", value);
    agsafeset(object, key.text, text.text, (char[]){""});
}

static void describe(const struct sketch *drawing, int seed, Agraph_t *graph, Agnode_t **nodes) {
    set(graph, "start", phrase_of("random%d", seed).text);
    for (uint32_t i = 0; i < drawing->node_count; i++) {
        struct phrase name = phrase_of("%u", i);
        nodes[i] = agnode(graph, name.text, true);
        set(nodes[i], "shape", "point"); /* which has no text, so no font is loaded */
        set(nodes[i], "label", "");
        if (drawing->is_pinned[i])
            set(nodes[i], "pos", phrase_of("%.6f,%.6f!", drawing->at[i].x, drawing->at[i].y).text);
    }
    for (uint32_t i = 0; i < drawing->line_count; i++)
        agedge(graph, nodes[drawing->lines[i].from], nodes[drawing->lines[i].to], NULL, true);
}

static struct position position_of(Agnode_t *node) {
    return (struct position){ND_coord(node).x / POINTS_PER_UNIT,
                             ND_coord(node).y / POINTS_PER_UNIT};
}

/* neato shifts the whole drawing, pinned nodes and all, so it is shifted back. */
static bool collect(struct sketch *drawing, Agnode_t **nodes) {
    struct position shift = {0, 0};
    for (uint32_t i = 0; i < drawing->node_count; i++)
        if (drawing->is_pinned[i])
            shift = (struct position){drawing->at[i].x - position_of(nodes[i]).x,
                                      drawing->at[i].y - position_of(nodes[i]).y};
    for (uint32_t i = 0; i < drawing->node_count; i++) {
        const struct position at = position_of(nodes[i]);
        if (!isfinite(at.x + at.y))
            return false;
        if (!drawing->is_pinned[i])
            drawing->at[i] = (struct position){at.x + shift.x, at.y + shift.y};
    }
    return true;
}

bool neato_place(struct sketch *drawing, int seed) {
    /* Kept for good, since Graphviz loads its plug-ins anew for each one. */
    static GVC_t *context;
    Agnode_t **nodes = calloc(drawing->node_count, sizeof(Agnode_t *));
    if (!nodes)
        return false;
    const agusererrf before = agseterrf(ignore_complaint);
    if (!context)
        context = gvContext();
    Agraph_t *graph = agopen((char[]){"drawing"}, Agundirected, NULL);
    describe(drawing, seed, graph, nodes);
    const bool placed = gvLayout(context, graph, "neato") == 0 && collect(drawing, nodes);
    gvFreeLayout(context, graph);
    agclose(graph);
    agseterrf(before);
    free(nodes);
    return placed;
}
