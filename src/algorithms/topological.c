/* A topological order: every edge leads from an earlier node to a later one. Depth-first search
 * gives one, since a node finishes only after all that it leads to. So does Kahn's algorithm, which
 * takes a node once no edge into it is left. */
#include "depth_first.h"

#include <stdlib.h>

enum slip {
    NO_SLIP,
    BY_DISCOVERY,
    NOT_REVERSED,
    JOINS_AT_FIRST_EDGE,
    MISSES_CYCLE,
};

static void meet(struct trace *t, uint32_t u, struct arc arc) {
    if (holds(t, CLOSES_CYCLE, is_open(t, arc.to)))
        close_cycle(t, u, arc);
}

static void put_in_front(struct trace *t, uint32_t u) {
    put(t, COLLECT, OUTPUT, u);
}

static void run_by_finishing(struct trace *t) {
    search_from_every_node(t, (struct depth_first){.meet = meet, .finish = put_in_front});
    if (!t->is_over)
        note(t, END);
}

/* Of the calls that are open, those not yet in the order were discovered since the last return. */
static void put_as_discovered(struct trace *t, uint32_t u) {
    const struct node_list *calls = &t->stores[FRONTIER].items;
    const size_t missing = t->expanded - t->stores[OUTPUT].items.count;
    for (size_t i = calls->count + 1 - missing; i <= calls->count; i++)
        put(t, COLLECT, OUTPUT, i < calls->count ? calls->nodes[i] : u);
}

static void run_by_discovery(struct trace *t) {
    search_from_every_node(t, (struct depth_first){.meet = meet, .finish = put_as_discovered});
}

enum {
    IN_DEGREE = OWN_COLUMN,
    USED = 0, /* the one kind of edge */
};

enum kahn_line {
    COUNT_EDGES = FIRST_LINE,
    SOURCE_JOINS,
    WHILE,
    TAKE,
    APPEND,
    FOR_NEIGHBOUR,
    LOWER,
    IS_FREE,
    JOINS,
    RETURN,
};

/* Each node that is left has an edge from another such, so going against them leads in a circle. */
static void find_what_is_left(struct trace *t) {
    uint32_t last = NO_NODE;
    for (uint32_t u = 0; u < t->space->node_count; u++)
        if (is_set(t, IN_DEGREE, u) && get(t, IN_DEGREE, u) > 0)
            for (struct arcs arcs = arcs_from(t, u, FORWARDS); arcs.next < arcs.end; arcs.next++)
                if (!is_set(t, PARENT, arcs.next->to))
                    set(t, NO_LINE, PARENT, last = arcs.next->to, u);
    find_cycle_of_parents(t, RETURN, last);
}

static void count_in_degrees(struct trace *t, uint32_t *degrees) {
    struct edge_cursor cursor = {0};
    for (struct edge edge; next_edge(t, NO_LINE, &cursor, &edge);)
        degrees[edge.to]++;
    for (uint32_t done = 0, node; next_node(t, NO_LINE, ANY_NODE, &done, &node);)
        set(t, NO_LINE, IN_DEGREE, node, degrees[node]);
    note(t, COUNT_EDGES);
}

static void run_by_degrees(struct trace *t) {
    const enum slip slip = (enum slip)t->algorithm->variant;
    uint32_t *degrees = work_array(t, t->space->node_count, sizeof *degrees);
    if (!degrees)
        return;
    count_in_degrees(t, degrees);
    for (uint32_t done = 0, node; next_node(t, NO_LINE, ANY_NODE, &done, &node);)
        if (degrees[node] == 0)
            put(t, SOURCE_JOINS, FRONTIER, node);
    while (holds(t, WHILE, !is_empty(t, FRONTIER))) {
        const uint32_t u = take(t, TAKE, FRONTIER);
        put(t, APPEND, OUTPUT, u);
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
            const double left = get(t, IN_DEGREE, arc.to) - 1;
            mark_edge(t, NO_LINE, USED, (struct edge){u, arc.to, .cost = arc.cost});
            set(t, LOWER, IN_DEGREE, arc.to, left);
            if (holds(t, IS_FREE, left == (slip == JOINS_AT_FIRST_EDGE ? degrees[arc.to] - 1 : 0)))
                put(t, JOINS, FRONTIER, arc.to);
        }
    }
    if (t->is_over || slip != NO_SLIP || t->expanded == t->space->size)
        note(t, RETURN);
    else
        find_what_is_left(t);
}

/* To be freed; null on failure. An order that grows at its front is kept in a stack. */
static uint32_t *copy_order(const struct trace *trace, struct error *error) {
    const struct node_list *output = &trace->stores[OUTPUT].items;
    const bool is_stack = trace->algorithm->containers[OUTPUT].kind == STACK;
    uint32_t *order = memory_array(output->count, sizeof *order, error);
    for (size_t i = 0; order && i < output->count; i++)
        order[i] = output->nodes[is_stack ? output->count - 1 - i : i];
    return order;
}

/* It holds the order against the edges, so that it is true of a faulty run too. */
static struct phrase conclude(const struct trace *trace) {
    const struct space *space = trace->space;
    const size_t count = trace->stores[OUTPUT].items.count;
    if (trace->is_cycle)
        return phrase_of("there is a cycle, and so no order.");
    if (count < space->size)
        return phrase_of("the order has only %zu of the %u %ss.", count, space->size,
                         space->nouns.node);
    struct phrase text = phrase_of("every edge leads forwards in the order.");
    uint32_t *order = trace->algorithm->variant ? copy_order(trace, &(struct error){0}) : NULL;
    bool *is_earlier = memory_array(space->node_count, sizeof *is_earlier, &(struct error){0});
    struct arc room[SPACE_MOST_MADE_ARCS];
    for (size_t i = 0; order && is_earlier && i < count; is_earlier[order[i++]] = true)
        for (struct arcs arcs = space->type->arcs(space, order[i], FORWARDS, room);
             arcs.next < arcs.end; arcs.next++)
            if (is_earlier[arcs.next->to])
                text = phrase_of("%s comes before %s, against their edge.",
                                 space_name(space, arcs.next->to).text,
                                 space_name(space, order[i]).text);
    free(order);
    free(is_earlier);
    return text;
}

static bool write_order(const struct trace *trace, FILE *out, struct error *error) {
    if (trace->is_cycle) {
        write_cycle(out, "no order\ncycle", trace);
        return true;
    }
    uint32_t *order = copy_order(trace, error);
    if (order) {
        fputs("order ", out);
        space_write_nodes(out, trace->space, order, trace->stores[OUTPUT].items.count);
    }
    free(order);
    return order != NULL;
}

static const struct code_line lines[MOST_LINES] = {
    [CLOSES_CYCLE] = {"    elif v not in f:", "{v} is not finished, so this edge closes a cycle.",
                      .otherwise = "{v} is finished, and in the order already."},
    [COLLECT] = {"  order.push_front(u)", "{x} goes to the front of the order.", .is_told = true},
    [END] = {"return order", .says = RETURNS},
};

static const struct code_line kahn_lines[MOST_LINES] = {
    [COUNT_EDGES] = {"in[v] = edges into v", "Each {node} counts the edges into it.",
                     .is_told = true},
    [SOURCE_JOINS] = {"queue = [v if in[v] == 0]", "{x} has none, and joins the queue.",
                      .is_told = true},
    [WHILE] = {"while queue not empty:", "The queue is not empty, so the loop goes on.",
               .otherwise = "The queue is empty, so the loop is over."},
    [TAKE] = {"  u = queue.pop_front()", .says = "{u} has waited longest, so it leaves the queue."},
    [APPEND] = {"  order.append(u)", "{x} comes next in the order.", .is_told = true},
    [FOR_NEIGHBOUR] = {"  for v in neighbours(u):", .says = "The next neighbour of {u} is {v}."},
    [LOWER] = {"    in[v] -= 1", "The edges into {x} are down to {in[x]}.", .is_told = true},
    [IS_FREE] = {"    if in[v] == 0:", "No edge into {v} is left.",
                 .otherwise = "{v} has to wait for other edges."},
    [JOINS] = {"      queue.push(v)", "It joins the queue.", .is_told = true},
    [RETURN] = {"return order, or a cycle", .says = RETURNS},
};

#define ORDER_IN(kind)                                                                             \
    { (kind), "order", .order = "first to last" }
#define AS_ORDER .conclude = conclude, .write_answer = write_order
#define BY_TIMES(kind)                                                                             \
    {THE_CALLS, ORDER_IN(kind)}, FROM_EVERY_NODE, .columns = time_columns, AS_ORDER
#define BY_DEGREES                                                                                 \
    run_by_degrees, {A_QUEUE, ORDER_IN(QUEUE)},                                                    \
        .picks_its_starts = true, .columns = degree_columns, .label = "in {in[x]}",                \
        .short_label = "{in[x]}", .edge_kinds = (const char *const[]){"used"}, AS_ORDER

static const struct column degree_columns[] = {
    {.name = "dist"}, {.name = "parent"}, {"in", .heading = "edges in"}, {0}};

static const struct classic_mistake mistakes[] = {
    {{MISTAKE_NAMED("by-discovery"), "the order is that of discovery", run_by_discovery,
      BY_TIMES(QUEUE), .variant = BY_DISCOVERY, .like = &topological_search},
     "The code lists a node when it is discovered, before all edges into it are known. It should "
     "list it when it is finished.",
     "Put a node at the front of the order when its call returns.",
     PAIR "A -> S\n"},
    {{MISTAKE_NAMED("not-reversed"), "the first to finish comes first", run_by_finishing,
      BY_TIMES(QUEUE), .variant = NOT_REVERSED, .like = &topological_search},
     "The code appends each node as it finishes. It should put it at the front, since the last to "
     "finish comes first.",
     "Reverse the list at the end, or add at its front.",
     PAIR "S -> A\n"},
    {.fault = NULL},
};

static const struct classic_mistake kahn_mistakes[] = {
    {{MISTAKE_NAMED("first-edge-frees"), "a node joins at its first edge", BY_DEGREES,
      .variant = JOINS_AT_FIRST_EDGE, .like = &kahn_search},
     "The code pushes a node as soon as one edge leads to it, as BFS does. It should wait for the "
     "last.",
     "Count the edges into each node, and push it when the count is 0.",
     TRIANGLE "S -> E\nS -> A\nA -> E\n"},
    {{MISTAKE_NAMED("misses-cycle"), "a short order is not noticed", BY_DEGREES,
      .variant = MISSES_CYCLE, .like = &kahn_search},
     "The code returns whatever order it has when the queue is empty. It should see that nodes are "
     "missing.",
     "If the order is shorter than the number of nodes, there is a cycle.",
     PAIR "S -> A\nA -> S\n"},
    {.fault = NULL},
};

const struct algorithm topological_search = {
    "topological",         "Topological sort",   "an order by DFS: the last to finish first",
    run_by_finishing,      BY_TIMES(STACK),      .finds = "topological",
    .method = "dfs",       .lines = lines,       .like = &cycle_search,
    .rival = &kahn_search, .mistakes = mistakes,
};

const struct algorithm kahn_search = {
    "kahn",
    "Kahn",
    "an order by counting the edges into each node",
    BY_DEGREES,
    .finds = "topological",
    .method = "bfs",
    .lines = kahn_lines,
    .rules = "A {node} joins the queue once every edge into it comes from one that has left.",
    .rival = &topological_search,
    .mistakes = kahn_mistakes,
};
