#include "listings.h"

static const struct code_listing bfs = {{
    [OP_START_DISTANCE] = "dist[start] = 0",
    [OP_START_FRONTIER] = "queue = [start]",
    [OP_WHILE] = "while queue not empty:",
    [OP_TAKE] = "  u = queue.pop_front()",
    [OP_IS_GOAL] = "  if u is goal: return path",
    [OP_FOR_NEIGHBOUR] = "  for v in neighbours(u):",
    [OP_IS_NEW] = "    if v not in dist:",
    [OP_DISTANCE] = "      dist[v] = dist[u] + 1",
    [OP_PARENT] = "      parent[v] = u",
    [OP_PUSH] = "      queue.push(v)",
    [OP_RETURN] = "return no path",
}};

static const struct code_listing dfs = {{
    [OP_START_DISTANCE] = "dist[start] = 0",
    [OP_START_FRONTIER] = "stack = [start]",
    [OP_WHILE] = "while stack not empty:",
    [OP_TAKE] = "  u = stack.pop()",
    [OP_MARK] = "  done.add(u)",
    [OP_IS_GOAL] = "  if u is goal: return path",
    [OP_FOR_NEIGHBOUR] = "  for v in reversed(adj(u)):",
    [OP_IS_NEW] = "    if v not in done:",
    [OP_DISTANCE] = "      dist[v] = dist[u] + 1",
    [OP_PARENT] = "      parent[v] = u",
    [OP_PUSH] = "      stack.put_on_top(v)",
    [OP_RETURN] = "return no path",
}};

static const struct code_listing dijkstra = {{
    [OP_CLEAR] = "dist[all] = infinity",
    [OP_START_DISTANCE] = "dist[start] = 0",
    [OP_START_FRONTIER] = "heap.put(start, 0)",
    [OP_WHILE] = "while heap not empty:",
    [OP_TAKE] = "  u = heap.pop_min()",
    [OP_IS_GOAL] = "  if u is goal: return path",
    [OP_FOR_NEIGHBOUR] = "  for v in neighbours(u):",
    [OP_COST] = "    d = dist[u] + cost(u, v)",
    [OP_IS_NEW] = "    if d < dist[v]:",
    [OP_DISTANCE] = "      dist[v] = d",
    [OP_PARENT] = "      parent[v] = u",
    [OP_PUSH] = "      heap.put(v, d)",
    [OP_RETURN] = "return no path",
}};

static const struct code_listing components = {{
    [OP_CLEAR] = "count = 0",
    [OP_FOR_START] = "for each s not in dist:",
    [OP_COUNT_START] = "  count = count + 1",
    [OP_START_DISTANCE] = "  dist[s] = 0",
    [OP_START_FRONTIER] = "  queue = [s]",
    [OP_WHILE] = "  while queue not empty:",
    [OP_TAKE] = "    u = queue.pop_front()",
    [OP_FOR_NEIGHBOUR] = "    for v in neighbours(u):",
    [OP_IS_NEW] = "      if v not in dist:",
    [OP_DISTANCE] = "        dist[v] = dist[u] + 1",
    [OP_PARENT] = "        parent[v] = u",
    [OP_PUSH] = "        queue.push(v)",
    [OP_RETURN] = "return count",
}};

/* The other four differ from one of those in a few lines. */
static struct code_listing listing_of_search(const struct search *search) {
    struct code_listing listing = search->picks_its_starts            ? components
                                  : search->frontier == FRONTIER_HEAP ? dijkstra
                                  : search == &dfs_search             ? dfs
                                                                      : bfs;
    const char **lines = listing.lines;
    if (search->uses_estimate)
        lines[OP_START_FRONTIER] = "heap.put(start, h(start))";
    if (search == &astar_search) {
        lines[OP_PUSH] = "      heap.put(v, d + h(v))";
    } else if (search == &greedy_search) {
        lines[OP_CLEAR] = NULL;
        lines[OP_IS_NEW] = "    if v not in dist:";
        lines[OP_PUSH] = "      heap.put(v, h(v))";
    } else if (search == &bidirectional_search) {
        lines[OP_START_DISTANCE] = "dist[start] = dist[goal] = 0";
        lines[OP_START_FRONTIER] = "queue = [start, goal]";
        lines[OP_WHILE] = "while both sides in queue:";
        lines[OP_IS_GOAL] = NULL;
        lines[OP_CLASHES] = "    elif side(v) != side(u):";
        lines[OP_RETURN_CLASH] = "      return path via u, v";
    } else if (search == &bipartite_search) {
        lines[OP_CLEAR] = lines[OP_COUNT_START] = NULL;
        lines[OP_CLASHES] = "      elif dist[v]==dist[u]:";
        lines[OP_RETURN_CLASH] = "        return odd cycle";
        lines[OP_RETURN] = "return even dist, odd dist";
    }
    return listing;
}

/* Then the search from both ends takes it out at once, and does no more. */
static bool starts_at_goal(const struct trace *trace) {
    return trace->search->goes_backwards && trace->path_length == 1;
}

struct code_listing listing_of(const struct search_problem *problem) {
    const struct trace *trace = &problem->run.trace;
    const struct space *space = trace->space;
    struct code_listing listing = listing_of_search(trace->search);
    const char **lines = listing.lines;
    if (trace->search == &dfs_search && space->start_count > 1)
        lines[OP_IS_NEW] = "    if v not in done, starts:";
    if (starts_at_goal(trace))
        lines[OP_START_IS_GOAL] = "if start is goal: return it";
    if (problem->units.values)
        lines[OP_CARRY] = "      val[v] = val[u] * ratio";
    if (space->goal_count == 0 && !trace->search->picks_its_starts) {
        lines[OP_IS_GOAL] = NULL;
        lines[OP_RETURN] = "return dist, parent";
    } else if (space->stops_at_sight && problem->units.values) {
        lines[OP_IS_GOAL] = NULL;
        lines[OP_SEES_GOAL] = "  if target in neighbours(u):";
        lines[OP_RETURN_SIGHT] = "    return val[target]";
        lines[OP_RETURN] = "return IMPOSSIBLE";
    } else if (space->stops_at_sight) {
        lines[OP_IS_GOAL] = NULL;
        lines[OP_SEES_GOAL] = "  if start in neighbours(u):";
        lines[OP_RETURN_SIGHT] = "    return dist[u] + 1";
        lines[OP_RETURN] = "return NO BLACK HOLE";
    }
    return listing;
}

/* Reads the events of one dequeue, and runs the lines that must have made them. */
struct replay {
    const struct trace *trace;
    struct walk walk;
    uint32_t end; /* the time at which the dequeue is over */
    struct stop now, wanted;
};

/* The line makes the next `events` events. */
static void run(struct replay *replay, enum operation operation, uint32_t events) {
    struct step *step = &replay->now.step;
    *step = (struct step){replay->trace, step->to, step->to + events};
    if (walk_runs(&replay->walk, operation))
        replay->wanted = replay->now;
}

static bool next_event_is(const struct replay *replay, enum event_type type) {
    const uint32_t time = replay->now.step.to;
    return time < replay->end && replay->trace->events[time].type == type;
}

static void run_neighbour(struct replay *replay, double cost) {
    const struct trace *trace = replay->trace;
    struct stop *now = &replay->now;
    const struct packed_event event = trace->events[now->step.to];
    const bool is_skipped = event.type == EVENT_SKIP;
    now->made = is_skipped ? NO_VISIT : event.subject;
    now->neighbour = is_skipped ? event.subject : trace->visits[event.subject].node;
    now->known = step_visit_of(now->step, now->neighbour);
    now->cost = cost;
    run(replay, OP_FOR_NEIGHBOUR, 0);
    run(replay, OP_COST, 0);
    run(replay, OP_IS_NEW, is_skipped ? 1 : 0);
    if (!is_skipped) {
        run(replay, OP_DISTANCE, 0);
        run(replay, OP_PARENT, 0);
        run(replay, OP_CARRY, 0);
        run(replay, OP_PUSH, 1);
    } else if (replay->walk.listing->lines[OP_CLASHES]) {
        now->ends_the_search = next_event_is(replay, EVENT_FOUND);
        run(replay, OP_CLASHES, 0);
        if (now->ends_the_search)
            run(replay, OP_RETURN_CLASH, 1);
    }
}

static void run_body(struct replay *replay, uint32_t visit) {
    const struct trace *trace = replay->trace;
    const struct visit taken = trace->visits[visit];
    struct stop *now = &replay->now;
    now->taken = visit;
    run(replay, OP_TAKE, 1);
    run(replay, OP_MARK, 0);
    now->ends_the_search = next_event_is(replay, EVENT_FOUND);
    run(replay, OP_IS_GOAL, now->ends_the_search ? 1 : 0);

    /* Each arc makes one event. Only the searches that try them in order count their costs. */
    struct arc room[MAZE_MOST_ARCS];
    const struct arcs arcs = trace->space->arcs(trace->space, taken.node,
                                                taken.is_backward ? BACKWARDS : trace->way, room);
    for (const struct arc *arc = arcs.first; arc < arcs.end && !now->ends_the_search; arc++)
        run_neighbour(replay, trace->search->counts_costs ? arc->cost : 1);
    now->neighbour = NO_NODE;
    now->made = now->known = NO_VISIT;
    if (now->ends_the_search)
        return;
    now->ends_the_search = next_event_is(replay, EVENT_FOUND);
    run(replay, OP_SEES_GOAL, 0);
    if (now->ends_the_search)
        run(replay, OP_RETURN_SIGHT, 1);
    now->taken = NO_VISIT;
}

/* All the events that are left push starts. */
static void run_start(struct replay *replay) {
    struct stop *now = &replay->now;
    const uint32_t starts = replay->end - now->step.to;
    now->made = starts > 0 ? replay->trace->events[now->step.to].subject : NO_VISIT;
    run(replay, OP_FOR_START, 0);
    if (starts == 0)
        return;
    run(replay, OP_COUNT_START, 0);
    run(replay, OP_START_DISTANCE, 0);
    run(replay, OP_START_FRONTIER, starts);
    now->made = NO_VISIT;
    if (!starts_at_goal(replay->trace))
        run(replay, OP_WHILE, 0);
}

/* A dequeue ends at the head of the loop, where the next begins. */
static void run_dequeue(struct replay *replay, uint32_t dequeue) {
    const struct trace *trace = replay->trace;
    if (dequeue == 0) {
        run(replay, OP_CLEAR, 0);
        run_start(replay);
    } else if (starts_at_goal(trace)) {
        replay->now.ends_the_search = true;
        run(replay, OP_START_IS_GOAL, replay->end - replay->now.step.to);
    } else {
        run_body(replay, trace->pops[dequeue - 1]);
    }
    if (replay->now.ends_the_search)
        return;
    const bool is_last = dequeue == trace->expanded;
    if (dequeue > 0) {
        replay->now.loop_is_over = is_last || next_event_is(replay, EVENT_PUSH);
        run(replay, OP_WHILE, 0);
        if (replay->now.loop_is_over) {
            replay->now.loop_is_over = false;
            run_start(replay);
        }
    }
    replay->now.ends_the_search = is_last;
    if (is_last)
        run(replay, OP_RETURN, 0);
}

struct stop stop_at(const struct search_problem *problem, uint32_t dequeue, uint32_t line) {
    const struct trace *trace = &problem->run.trace;
    const struct code_listing listing = listing_of(problem);
    const struct step whole = step_of_pop(trace, dequeue);
    struct replay replay = {trace,
                            {&listing, .wanted = line},
                            whole.to,
                            .now = {.step = {trace, whole.from, whole.from},
                                    .taken = NO_VISIT,
                                    .neighbour = NO_NODE,
                                    .known = NO_VISIT,
                                    .made = NO_VISIT}};
    run_dequeue(&replay, dequeue);
    replay.wanted.operation = replay.walk.lit;
    replay.wanted.line_count = replay.walk.count;
    return replay.wanted;
}
