/* The classic mistakes in breadth-first search. They have a file of their own so that bfs.c fits
 * on one screen. */
#include "frontier.h"

enum slip {
    NO_VISITED,
    ONLY_START_MARKED,
    LATE_MARK,
    TAKES_NEWEST,
    START_UNMARKED,
    ONE_WAY,
    NEW_PARENT,
};

enum {
    REPEATS_A_NODE = 4,
    MOST_REPEATS = 10000, /* after which a search that may never end is cut off */
};

/* A node may be in the queue several times, and each entry has a distance of its own. */
struct faulty_search {
    enum slip slip;
    bool *is_marked;
    struct visit *entries;
    size_t count, repeats;
};

static void offer(struct trace *t, struct faulty_search *search, struct visit from,
                  struct arc arc) {
    const uint32_t v = arc.to;
    const bool is_new = !is_set(t, DISTANCE, v);
    if (search->slip == NEW_PARENT && !is_new && !search->is_marked[v] &&
        get_node(t, PARENT, v) != from.node)
        reach(t, from.node, v, from.distance + 1);
    if (!holds(t, IS_NEW, search->slip == NEW_PARENT ? is_new : !search->is_marked[v]))
        return;
    set(t, SET_DISTANCE, DISTANCE, v, from.distance + 1);
    if (is_new)
        set(t, SET_PARENT, PARENT, v, from.node);
    put(t, JOINS, FRONTIER, v);
    search->is_marked[v] = search->slip >= TAKES_NEWEST && search->slip != NEW_PARENT;
    search->repeats += !is_new;
    search->entries[search->count++] = (struct visit){v, from.distance + 1};
    ends_at_push(t, v);
}

static void expand(struct trace *t, struct faulty_search *search, struct visit from) {
    struct arcs arcs = arcs_from(t, from.node, FORWARDS);
    search->is_marked[from.node] |= search->slip == LATE_MARK || search->slip == NEW_PARENT;
    for (struct arc arc; !t->is_over && next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);)
        if (search->slip != ONE_WAY ||
            t->space->type->edge(t->space, from.node, arc).from == from.node)
            offer(t, search, from, arc);
}

/* A grid counts with a border round it. */
static size_t size_of(const struct space *space) {
    const struct point last =
        space->is_regular ? space->type->place(space, space->node_count - 1) : (struct point){0};
    return space->is_regular ? (size_t)(last.x + 2) * (size_t)(last.y + 3) : space->node_count;
}

static void run(struct trace *t) {
    const struct space *space = t->space;
    const size_t most_repeats = min_size(REPEATS_A_NODE * size_of(space), MOST_REPEATS);
    struct faulty_search search = {
        (enum slip)t->algorithm->variant, work_array(t, space->node_count, sizeof(bool)),
        .entries =
            work_array(t, space->node_count + space->most_arcs + most_repeats + space->starts.count,
                       sizeof(struct visit))};
    const bool repeats = search.slip <= LATE_MARK || search.slip == START_UNMARKED;
    put_starts(t);
    for (const struct node_list *starts = &t->stores[FRONTIER].items;
         !t->is_over && search.count < starts->count; search.count++) {
        search.entries[search.count].node = starts->nodes[search.count];
        search.is_marked[starts->nodes[search.count]] =
            search.slip == ONLY_START_MARKED || (!repeats && search.slip != NEW_PARENT);
    }
    for (size_t head = 0; holds(t, WHILE, !is_empty(t, FRONTIER)); head++) {
        const struct visit entry = search.entries[head];
        t->is_cut_off = search.slip <= LATE_MARK && search.repeats > most_repeats;
        if (t->is_cut_off)
            return;
        if (repeats && get(t, DISTANCE, entry.node) != entry.distance)
            set(t, NO_LINE, DISTANCE, entry.node, entry.distance);
        const uint32_t u = take(t, TAKE, FRONTIER);
        if (ends_at_pop(t, u))
            return;
        expand(t, &search, (struct visit){u, get(t, DISTANCE, u)});
    }
    return_without_path(t);
}

#define FAULTY_BFS(slip)                                                                           \
    run, {A_QUEUE}, TICK_A_LAYER, .may_test_at_push = true, .variant = (slip), .like = &bfs_search

const struct classic_mistake bfs_mistakes[] = {
    {{MISTAKE_NAMED("no-visited"), "no visited set", FAULTY_BFS(NO_VISITED),
      .variants =
          (const struct algorithm[]){
              {MISTAKE_NAMED("no-visited"), .run = FAULTY_BFS(ONLY_START_MARKED)}, {0}}},
     "The code pushes every neighbour, seen or not. It should push only those that it has not "
     "seen.",
     "Keep a set of the nodes seen, and look in it before each push.",
     PAIR "S -- A\n"},
    {{MISTAKE_NAMED("late-mark"), "a node is marked only when it is taken out",
      FAULTY_BFS(LATE_MARK)},
     "The code marks a node when it leaves the queue, so one that waits can join again. It should "
     "mark it when it joins.",
     "Mark a node where it is pushed, not where it is taken out.",
     TRIANGLE "S -- A\nS -- E\nA -- E\n"},
    {{MISTAKE_NAMED("stack"),
      "a stack in place of the queue",
      run,
      {A_STACK},
      .may_test_at_push = true,
      .variant = TAKES_NEWEST,
      .like = &bfs_search},
     "The code takes out the newest node, so a long way can arrive first. It should take out the "
     "oldest.",
     "Take nodes from the front: popleft(), not pop().",
     "start S\ngoal E\nat S 0 0\nat A 3 0\nat E 6 0\nat B 1.5 3\nat C 4.5 3\n"
     "S -- A\nS -- B\nA -- E\nB -- C\nC -- E\n"},
    {{MISTAKE_NAMED("start-unmarked"), "the start is not marked", FAULTY_BFS(START_UNMARKED)},
     "The code pushes the start without marking it, so a neighbour pushes it again. It should mark "
     "the start too.",
     "Mark the start before the loop, where it is pushed.",
     PAIR "S -- A\n"},
    {{MISTAKE_NAMED("one-way"), "an edge is added one way only", FAULTY_BFS(ONE_WAY)},
     "The code follows an edge only as it is listed; in a maze, down and right. It should follow "
     "it both ways.",
     "Add each end of an edge to the neighbours of the other.",
     PAIR "A -- S\n"},
    {{MISTAKE_NAMED("new-parent"), "the parent is overwritten", FAULTY_BFS(NEW_PARENT)},
     "The code overwrites the parent and the distance of a node that is still waiting. It should "
     "keep the first, which are the best.",
     "Set the parent and the distance only where the node is pushed.",
     TRIANGLE "goal E\nS -- A\nS -- E\nA -- E\n"},
    {.fault = NULL},
};
