/* Depth-first search from every node in turn. It leaves a forest, two times for each node, and a
 * kind for each edge. */
#include "depth_first.h"

#include <stdlib.h>

enum slip {
    NO_SLIP,
    ALL_BACK
};

static void classify(struct trace *t, uint32_t u, struct arc arc) {
    const enum edge_kind kind = kind_of_edge(t, u, arc);
    if (kind != TREE_EDGE)
        mark_edge(t, CLASSIFY, t->algorithm->variant == ALL_BACK ? BACK_EDGE : kind,
                  (struct edge){u, arc.to, .cost = arc.cost});
}

static void run(struct trace *t) {
    search_from_every_node(t, (struct depth_first){.meet = classify});
    note(t, END);
}

static void run_from_one_root(struct trace *t) {
    uint32_t root = 0;
    note(t, DEFINE);
    if (next_root(t, FOR_EACH_ROOT, &(uint32_t){0}, &root))
        search_depth_first(t, root, &(struct depth_first){.meet = classify});
}

static struct phrase conclude(const struct trace *trace) {
    size_t counts[CROSS_EDGE + 1] = {0};
    for (size_t i = 0; i < trace->mark_count; i++)
        counts[trace->marks[i].kind]++;
    struct phrase text =
        phrase_of("the forest has %s", count_of(trace->expanded - counts[TREE_EDGE], "tree").text);
    if (trace->space->is_directed)
        phrase_add(&text, "; %zu back, %zu forward and %zu cross edges.", counts[BACK_EDGE],
                   counts[FORWARD_EDGE], counts[CROSS_EDGE]);
    else
        phrase_add(&text, ", with %s.", count_of(counts[BACK_EDGE], "back edge").text);
    return text;
}

/* No two nodes have the same time, so that puts them in order. */
static bool write_forest(const struct trace *trace, FILE *out, struct error *error) {
    const struct space *space = trace->space;
    const size_t last_time = 2 * (size_t)trace->expanded;
    uint32_t *by_time = memory_array(last_time + 1, sizeof *by_time, error);
    char name[PHRASE_SIZE];
    if (!by_time)
        return false;
    for (uint32_t node = 0; node < space->node_count; node++)
        if (is_set(trace, DISCOVERED, node))
            by_time[get_node(trace, DISCOVERED, node)] = node + 1;
    for (size_t time = 1; time <= last_time; time++)
        if (by_time[time] > 0)
            fprintf(out, "%.*s %zu %u\n",
                    (int)(space->type->spell(space, by_time[time] - 1, true, name) - name), name,
                    time, get_node(trace, FINISHED_AT, by_time[time] - 1));
    for (const struct marked_edge *mark = trace->marks;
         mark && mark < trace->marks + trace->mark_count; mark++)
        write_item(out, space, kinds_of_edge[mark->kind],
                   (struct edge){mark->edge.from, mark->edge.to, .cost = NAN});
    free(by_time);
    return true;
}

static const struct code_line lines[MOST_LINES] = {
    [FOR_EACH_ROOT] = {"for each s not in d:",
                       "{v} has not been discovered, so a tree starts there.",
                       "Every {node} has been discovered.", .is_told = true},
    [CALL_ROOT] = {"  dfs(s)", .says = "The search is called for {x}."},
};

#define AS_FOREST                                                                                  \
    {THE_CALLS}, FROM_EVERY_NODE, .keeps_edges = true, .columns = time_columns,                    \
                                  .conclude = conclude, .write_answer = write_forest

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("one-root"), "the search is never started again", run_from_one_root, AS_FOREST,
      .like = &forest_search},
     "The code ends when its first call returns. It should start again at each node that is not "
     "yet discovered.",
     "Call the search from a loop over all nodes.",
     PAIR},
    {{MISTAKE_NAMED("all-back"), "every edge to a known node is a back edge", run, AS_FOREST,
      .variant = ALL_BACK, .like = &forest_search},
     "The code calls every edge outside the tree a back edge. It should do so only if its end is "
     "still open.",
     "An edge to a finished node is forward if that was discovered later, and otherwise cross.",
     PAIR "A -> S\n"},
    {.fault = NULL},
};

const struct algorithm forest_search = {
    "forest",
    "DFS forest",
    "DFS from every node: times, and kinds of edge",
    run,
    AS_FOREST,
    .finds = "forest",
    .method = "dfs",
    .lines = lines,
    .like = &dfs_search,
    .mistakes = mistakes,
};
