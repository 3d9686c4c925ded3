/* The classic mistakes in Dijkstra's search and in A*, of programs and of people with a pencil. */
#include "frontier.h"

static void offer(struct trace *t, enum cost_slip slip, uint32_t u, struct arc arc) {
    const uint32_t v = arc.to;
    const double so_far = slip == FORGETS_WAY_SO_FAR ? 0
                          : slip == ADDS_ESTIMATES   ? rank_at(t, u, get(t, DISTANCE, u))
                                                     : get(t, DISTANCE, u);
    const bool is_better =
        !is_set(t, DISTANCE, v) ||
        (slip != KEEPS_FIRST_WAY && !is_closed(t, v) &&
         (slip == OVERWRITES || is_less(so_far + arc.cost, get(t, DISTANCE, v))));
    if (slip == NO_SLIP || slip == STOPS_AT_PUSH) {
        relax(t, u, arc);
    } else if (holds(t, IS_NEW, is_better)) {
        reach(t, u, v, so_far + arc.cost);
        put(t, JOINS, FRONTIER, v);
    }
}

/* Of the neighbours of the last node that still wait, or NO_NODE. */
static uint32_t nearest_neighbour(struct trace *t, enum cost_slip slip, uint32_t last) {
    struct arc best = {NO_NODE, .cost = INFINITY};
    for (struct arcs arcs = arcs_from(t, last, FORWARDS); arcs.next < arcs.end; arcs.next++) {
        const uint32_t v = arcs.next->to;
        const double cost = slip == GOES_TO_NEAREST ? arcs.next->cost : get(t, DISTANCE, v);
        if (is_waiting(t, v) && cost < best.cost)
            best = (struct arc){v, .cost = cost};
    }
    return best.to;
}

void run_faulty_dijkstra(struct trace *t) {
    const enum cost_slip slip = (enum cost_slip)t->algorithm->variant;
    const bool goes_on_from_last = slip == GOES_TO_NEAREST || slip == GOES_TO_CHEAPEST;
    put_starts(t);
    for (uint32_t u = NO_NODE; holds(t, WHILE, !is_empty(t, FRONTIER));) {
        u = goes_on_from_last && u != NO_NODE ? nearest_neighbour(t, slip, u) : NO_NODE;
        u = u != NO_NODE ? take_out_of_turn(t, TAKE, u) : take(t, TAKE, FRONTIER);
        if (ends_at_goal(t, IS_GOAL, u))
            return;
        struct arcs arcs = arcs_from(t, u, FORWARDS);
        for (struct arc arc; next_arc(t, FOR_NEIGHBOUR, &arcs, &arc);) {
            offer(t, slip, u, arc);
            if (slip == STOPS_AT_PUSH && ends_at_goal(t, NO_LINE, arc.to))
                return;
        }
    }
    return_without_path(t);
}

#define FAULTY_DIJKSTRA(slip)                                                                      \
    run_faulty_dijkstra, {A_HEAP(1, 0)}, TICK_A_LAYER_IF_REGULAR,                                  \
        .counts_costs = true, .variant = (slip), .like = &dijkstra_search

const struct classic_mistake dijkstra_mistakes[] = {
    {{MISTAKE_NAMED("bfs-on-weights"),
      "BFS where steps differ in cost",
      run_faulty_dijkstra,
      {A_QUEUE},
      TICK_A_LAYER,
      .counts_costs = true,
      .variant = KEEPS_FIRST_WAY,
      .like = &bfs_search},
     "The code takes out the oldest node and keeps the first way to each. It should take out the "
     "cheapest, and keep the cheapest way.",
     "Use Dijkstra's search, with a heap in place of the queue.",
     DEAR_SHORT_CUT},
    {{MISTAKE_NAMED("early-stop"), "Dijkstra stops when the goal is pushed",
      FAULTY_DIJKSTRA(STOPS_AT_PUSH), .needs_goal = true},
     "The code stops when it pushes the goal, while a cheaper way may still turn up. It should "
     "stop when it takes the goal out.",
     "Test for the goal after the pop, not before the push.",
     DEAR_SHORT_CUT},
    {{MISTAKE_NAMED("never-lowers"), "the first cost of a node is kept",
      FAULTY_DIJKSTRA(KEEPS_FIRST_WAY)},
     "The code keeps the first cost that a node gets. It should lower it whenever a cheaper way "
     "turns up.",
     "A node is settled when it is taken out, not when it is first reached.",
     DEAR_SHORT_CUT},
    {{MISTAKE_NAMED("always-overwrites"), "a dearer way replaces a cheaper one",
      FAULTY_DIJKSTRA(OVERWRITES)},
     "The code gives a waiting node each new cost, even a higher one. It should keep the lowest.",
     "Compare the new cost with the old, and write it only if it is lower.",
     TRIANGLE "goal E\nS -- A 1\nS -- E 2\nA -- E 3\n"},
    {{MISTAKE_NAMED("edge-only"), "the edge's weight stands for the whole cost",
      FAULTY_DIJKSTRA(FORGETS_WAY_SO_FAR)},
     "The code gives a node the weight of the last edge alone. It should add the cost of the way "
     "so far.",
     "The new cost is that of the node taken out, plus the edge's weight.",
     TRIANGLE "S -- A 2\nA -- E 1\n"},
    {{MISTAKE_NAMED("nearest-neighbour"), "it goes on from the last node",
      FAULTY_DIJKSTRA(GOES_TO_NEAREST),
      .variants =
          (const struct algorithm[]){
              {MISTAKE_NAMED("nearest-neighbour"), .run = FAULTY_DIJKSTRA(GOES_TO_CHEAPEST)}, {0}}},
     "The code goes on to a neighbour of the last node. It should take the cheapest of all that "
     "wait.",
     "Look at every node that waits, wherever it is, and take the cheapest.",
     SQUARE "goal E\nS -- A 1\nS -- B 2\nA -- E 4\nB -- E 1\n"},
    {.fault = NULL},
};

#define FAULTY_ASTAR(estimate, slip)                                                               \
    run_faulty_dijkstra, {A_HEAP(1, estimate)}, .counts_costs = true, .needs_goal = true,          \
                                                .variant = (slip), .like = &astar_search

const struct classic_mistake astar_mistakes[] = {
    {{MISTAKE_NAMED("overestimate"), "A* with an estimate that is too high",
      FAULTY_ASTAR(3, NO_SLIP)},
     "The code triples the estimate, so the cheapest way can look too dear to try. It should never "
     "estimate more than the true cost.",
     "Estimate what the rest would cost with nothing in the way.",
     DEAR_SHORT_CUT "estimate S 2\nestimate A 1\nestimate E 0\n"},
    {{MISTAKE_NAMED("forgets-estimate"), "the cheapest goes first, as in Dijkstra",
      FAULTY_ASTAR(0, NO_SLIP)},
     "The code takes out the lowest cost so far. It should take out the lowest cost plus estimate.",
     "Choose by f = g + h, and not by g alone.",
     TRIANGLE "goal E\nS -- A 1\nS -- E 2\nestimate S 2\nestimate A 3\nestimate E 0\n"},
    {{MISTAKE_NAMED("sums-estimates"), "estimates pile up along the way",
      FAULTY_ASTAR(1, ADDS_ESTIMATES)},
     "The code adds an edge to the last node's f, so that estimate stays in the cost. It should "
     "add it to g.",
     "The cost so far is a sum of edges only: g of the last node, plus the weight.",
     DEAR_SHORT_CUT "estimate S 2\nestimate A 1\nestimate E 0\n"},
    {{MISTAKE_NAMED("never-reopens"), "a closed node stays closed", FAULTY_ASTAR(1, NEVER_REOPENS)},
     "The code passes over a closed node, though a cheaper way to it has turned up. Unless the "
     "estimates are consistent, it should take it again.",
     "Put a node back whenever its cost falls. --no-reopen makes a closed set the rule.",
     SQUARE "goal E\nS -> A 1\nS -> B 3\nA -> B 1\nB -> E 3\nestimate S 0\nestimate A 4\nestimate "
            "B 0\nestimate E 0\n"},
    {.fault = NULL},
};
