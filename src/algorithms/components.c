/* Breadth-first search from one node after another, until all are reached. Each new start begins a
 * component. An edge within a layer closes a cycle of odd length, and only that keeps a graph from
 * being coloured in two by the parity of its distances. */
#include "frontier.h"

enum {
    PART = OWN_COLUMN /* a component, or a colour */
};

enum variant {
    COUNTS_COMPONENTS,
    COLOURS_IN_TWO,
};

/* The two are in one layer, so they climb together to the ancestor that they share. After a
 * student's slip they may share none. */
static void close_odd_cycle(struct trace *t, uint32_t u, uint32_t v) {
    uint32_t top = u;
    for (uint32_t other = v, steps = 0; top != other && steps < t->row_count; steps++) {
        if (!is_set(t, PARENT, top) || !is_set(t, PARENT, other))
            break;
        top = get_node(t, PARENT, top);
        other = get_node(t, PARENT, other);
    }
    path_down_to(t, u, get_node(t, PARENT, top));
    path_up_from(t, v, top);
    find_cycle(t, RETURN_CLASH);
}

static void expand(struct trace *t, uint32_t u) {
    const bool colours = t->algorithm->variant == COLOURS_IN_TWO;
    struct arcs arcs = arcs_from(t, u, EITHER_WAY);
    for (struct arc arc; !t->is_over && next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
        if (holds(t, IS_NEW, !is_set(t, DISTANCE, arc.to))) {
            reach(t, u, arc.to, get(t, DISTANCE, u) + 1);
            set(t, SET_OWN, PART, arc.to, colours ? 3 - get(t, PART, u) : get(t, PART, u));
            put(t, JOINS, FRONTIER, arc.to);
        } else if (colours && holds(t, CLASHES, get(t, PART, arc.to) == get(t, PART, u))) {
            close_odd_cycle(t, u, arc.to);
        }
    }
}

static void run(struct trace *t) {
    uint32_t count = 0;
    note(t, BEGIN);
    for (uint32_t done = 0, start; next_node(t, FOR_START, DISTANCE, &done, &start);) {
        set(t, START_GROUP, PART, start, t->algorithm->variant == COLOURS_IN_TWO ? 1 : ++count);
        set(t, START_DISTANCE, DISTANCE, start, 0);
        put(t, START_JOINS, FRONTIER, start);
        while (!t->is_over && holds(t, WHILE, !is_empty(t, FRONTIER)))
            expand(t, take(t, TAKE, FRONTIER));
        if (t->is_over)
            return;
    }
    note(t, RETURN);
}

static struct phrase conclude_components(const struct trace *trace) {
    const uint32_t count = count_groups(trace, PART);
    return phrase_of("every %s has been reached, from %s: there %s %s.", trace->space->nouns.node,
                     count_of(count, "start").text, count == 1 ? "is" : "are",
                     count_of(count, "component").text);
}

static struct phrase conclude_colours(const struct trace *trace) {
    if (!trace->is_cycle)
        return phrase_of("every edge joins two colours, so the graph is bipartite.");
    return phrase_of("an edge joins two %ss of one colour and closes a cycle of %zu, which is odd: "
                     "two colours cannot do.",
                     trace->space->nouns.node, trace->path.count);
}

static bool write_components(const struct trace *trace, FILE *out, struct error *error) {
    fprintf(out, "components %u\n", count_groups(trace, PART));
    return write_groups(trace, PART, count_groups(trace, PART), out, error);
}

static bool write_colours(const struct trace *trace, FILE *out, struct error *error) {
    fputs(trace->is_cycle ? "bipartite no\n" : "bipartite yes\n", out);
    if (trace->is_cycle)
        write_cycle(out, "odd cycle", trace);
    return trace->is_cycle || write_groups(trace, PART, 2, out, error);
}

static const struct code_line lines[MOST_LINES] = {
    [BEGIN] = {"count = 0", .says = "No component has been found yet."},
    [FOR_START] = {"for each s not in dist:",
                   .says = "{v} has no distance yet, so a search starts there.",
                   "Every {node} has a distance, so none is left to start from."},
    [START_GROUP] = {"  part[s] = count += 1", .says = "{x} begins component {part[x]}."},
    [START_DISTANCE] = {"  dist[s] = 0", .says = "{x} is at distance 0 from itself."},
    [START_JOINS] = {"  queue = [s]", .says = "{x} joins the queue."},
    [WHILE] = {"  while queue not empty:", .says = "The queue is not empty, so the loop goes on.",
               "The queue is empty, so the loop is over."},
    [TAKE] = {"    u = queue.pop_front()",
              .says = "{u} has waited longest, so it leaves the queue."},
    [FOR_NEIGHBOUR] = {"    for v in neighbours(u):", .says = "The next neighbour of {u} is {v}."},
    [IS_NEW] = {"      if v not in dist:", .says = "{v} has no distance yet, so it is new.",
                "{v} has a distance already, so it does not join again."},
    [SET_DISTANCE] = {"        dist[v] = dist[u] + 1",
                      .says = "{v} gets the distance {dist[v]}, one more than {u}."},
    [SET_PARENT] = {"        parent[v] = u", .says = "{v} remembers that it was reached from {u}."},
    [SET_OWN] = {"        part[v] = part[u]", .says = "{v} is in component {part[v]} too."},
    [JOINS] = {"        queue.push(v)", .says = "{v} joins the back of the queue."},
    [RETURN] = {"return count", .says = RETURNS},
};

static const struct code_line colour_lines[MOST_LINES] = {
    [BEGIN] = {.use = NEVER},
    [START_GROUP] = {"  colour[s] = 1", .says = "{x} gets the first colour."},
    [SET_OWN] = {"        colour[v] = other", .says = "{v} gets the colour that {u} has not."},
    [CLASHES] = {"      elif same colour:", .says = "{u} and {v} have the same colour.",
                 "{u} and {v} have two colours."},
    [RETURN_CLASH] = {"        return odd cycle", .says = RETURNS},
    [RETURN] = {"return colour", .says = RETURNS},
};

#define RESTARTS                                                                                   \
    "Use BFS. Whenever the queue is empty, the first {node} that has not been reached joins it "   \
    "as a "                                                                                        \
    "new start. " TAKE_NEIGHBOURS_ONCE

const struct algorithm components_search = {
    .name = "components",
    .finds = "components",
    .method = "bfs",
    .title = "Components",
    .summary = "BFS again from each node not yet reached",
    .run = run,
    .containers = {A_QUEUE},
    .ticks = TICK_A_LAYER,
    .picks_its_starts = true,
    .other_way = EITHER_WAY,
    .columns = (const struct column[]){STEP_COLUMNS, {"part", "part", .kind = HOLDS_GROUP}, {0}},
    .lines = lines,
    .rules = RESTARTS,
    .conclude = conclude_components,
    .write_answer = write_components,
};

const struct algorithm bipartite_search = {
    .name = "bipartite",
    .finds = "bipartite",
    .method = "bfs",
    .title = "Two colours",
    .summary = "BFS that colours the layers in turn",
    .run = run,
    .containers = {A_QUEUE},
    .ticks = TICK_A_LAYER,
    .picks_its_starts = true,
    .other_way = EITHER_WAY,
    .variant = COLOURS_IN_TWO,
    .columns =
        (const struct column[]){STEP_COLUMNS, {"colour", "colour", .kind = HOLDS_GROUP}, {0}},
    .lines = colour_lines,
    .like = &components_search,
    .rules = RESTARTS " Stop as soon as a neighbour has the same distance as the {node} taken out.",
    .conclude = conclude_colours,
    .write_answer = write_colours,
};
