/* The six searches as a textbook writes them for a maze: int arrays, bounds checks and a binary
 * heap. They break ties as towerviz does, so that both do the same work and print the same answer.
 * This is the yardstick for bench/searches, and no part of towerviz.
 *
 * usage: textbook_searches NAME < MAZE, where the maze has its sizes, one S and one E */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIRECTIONS = 4,
    NONE = -1,
    ORDER_BITS = 26, /* these two leave 24 bits for a priority, enough for 2048x2048 */
    ESTIMATE_BITS = 14,
};

enum state {
    UNSEEN,
    SEEN,
    SEEN_FROM_GOAL,
    DONE,
};

static int width, height, start, goal, expanded, reached;
static char *grid;
static unsigned char *state;
static int *parent, *distance, *list; /* the list is the queue or the stack, and then the path */

static void *array(size_t count, size_t size) {
    void *items = calloc(count, size);
    if (!items)
        abort();
    return items;
}

static inline int neighbour(int cell, int direction) {
    static const int dx[] = {0, 0, -1, 1};
    static const int dy[] = {-1, 1, 0, 0};
    const int x = cell % width + dx[direction];
    const int y = cell / width + dy[direction];
    const bool is_inside = x >= 0 && y >= 0 && x < width && y < height;
    return is_inside && grid[y * width + x] != '#' ? y * width + x : NONE;
}

static inline int cost_of(int cell) {
    return grid[cell] >= '1' && grid[cell] <= '9' ? grid[cell] - '0' : 1;
}

static inline void reach(int next, int cell, enum state side) {
    reached += state[next] == UNSEEN;
    state[next] = (unsigned char)side;
    parent[next] = cell;
}

static bool bfs(void) {
    int tail = 0;
    list[tail++] = start;
    for (int head = 0; head < tail; head++) {
        const int cell = list[head];
        expanded++;
        if (cell == goal)
            return true;
        for (int i = 0; i < DIRECTIONS; i++) {
            const int next = neighbour(cell, i);
            if (next != NONE && state[next] == UNSEEN) {
                reach(next, cell, SEEN);
                list[tail++] = next;
            }
        }
    }
    return false;
}

/* With a stack of its own, since recursion would overflow in a corridor of a million cells. */
static bool dfs(void) {
    int top = 0;
    list[top++] = start;
    while (top > 0) {
        const int cell = list[--top];
        if (state[cell] == DONE)
            continue;
        state[cell] = DONE;
        expanded++;
        if (cell == goal)
            return true;
        for (int i = DIRECTIONS - 1; i >= 0; i--) {
            const int next = neighbour(cell, i);
            if (next != NONE && state[next] != DONE) {
                reach(next, cell, SEEN);
                list[top++] = next;
            }
        }
    }
    return false;
}

/* Turns round the parents on the goal's side, so that they lead from the goal to the start. */
static void join(int near_start, int near_goal) {
    while (near_goal != NONE) {
        const int next = parent[near_goal];
        parent[near_goal] = near_start;
        near_start = near_goal;
        near_goal = next;
    }
}

static bool bidirectional(void) {
    int tail = 0;
    reach(goal, NONE, SEEN_FROM_GOAL);
    list[tail++] = start;
    list[tail++] = goal;
    for (int head = 0; head < tail; head++) {
        const int cell = list[head];
        expanded++;
        for (int i = 0; i < DIRECTIONS; i++) {
            const int next = neighbour(cell, i);
            if (next == NONE || state[next] == state[cell])
                continue;
            if (state[next] != UNSEEN) {
                join(state[cell] == SEEN ? cell : next, state[cell] == SEEN ? next : cell);
                return true;
            }
            reach(next, cell, state[cell]);
            list[tail++] = next;
        }
    }
    return false;
}

struct entry {
    uint64_t key; /* the priority, the estimate and the order of arrival, to compare at once */
    int cell;
};

static struct entry *heap;
static int heap_count, arrivals;

static void heap_push(int cell, int priority, int estimate) {
    const uint64_t rank = (uint64_t)priority << ESTIMATE_BITS | (uint64_t)estimate;
    const struct entry entry = {rank << ORDER_BITS | (uint64_t)arrivals++, cell};
    int hole = heap_count++;
    for (; hole > 0 && entry.key < heap[(hole - 1) / 2].key; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

static int heap_pop(void) {
    const int first = heap[0].cell;
    const struct entry last = heap[--heap_count];
    int hole = 0;
    for (int child = 1; child < heap_count; child = 2 * hole + 1) {
        if (child + 1 < heap_count && heap[child + 1].key < heap[child].key)
            child++;
        if (last.key < heap[child].key)
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}

static inline int manhattan(int cell) {
    return abs(cell % width - goal % width) + abs(cell / width - goal / width);
}

/* Dijkstra ranks by the cost, greedy by the estimate, and A* by their sum. */
static inline bool best_first(bool by_cost, bool by_estimate) {
    heap_push(start, 0, 0);
    while (heap_count > 0) {
        const int cell = heap_pop();
        if (state[cell] == DONE)
            continue;
        state[cell] = DONE;
        expanded++;
        if (cell == goal)
            return true;
        for (int i = 0; i < DIRECTIONS; i++) {
            const int next = neighbour(cell, i);
            if (next == NONE || state[next] == DONE)
                continue;
            const int cost = by_cost ? distance[cell] + cost_of(next) : 0;
            if (state[next] == SEEN && (!by_cost || cost >= distance[next]))
                continue;
            const int estimate = by_estimate ? manhattan(next) : 0;
            if (by_cost)
                distance[next] = cost;
            reach(next, cell, SEEN);
            heap_push(next, cost + estimate, estimate);
        }
    }
    return false;
}

static bool search(const char *name) {
    reach(start, NONE, SEEN);
    if (strcmp(name, "bfs") == 0)
        return bfs();
    if (strcmp(name, "dfs") == 0)
        return dfs();
    if (strcmp(name, "bidirectional") == 0)
        return bidirectional();
    if (strcmp(name, "dijkstra") == 0)
        return best_first(true, false);
    if (strcmp(name, "astar") == 0)
        return best_first(true, true);
    return strcmp(name, "greedy") == 0 && best_first(false, true);
}

static int read_size(void) {
    char line[32];
    return fgets(line, sizeof line, stdin) ? (int)strtol(line, NULL, 10) : 0;
}

static void read_maze(void) {
    width = read_size();
    height = read_size();
    if (width < 1 || height < 1)
        abort();
    grid = array((size_t)width * (size_t)height + 2, 1);
    for (int y = 0; y < height; y++)
        if (!fgets(grid + (size_t)y * (size_t)width, width + 2, stdin))
            abort();
    start = (int)strcspn(grid, "S");
    goal = (int)strcspn(grid, "E");
}

/* The last line is not towerviz's. The benchmark divides the player's memory by it. */
static void print_answer(void) {
    int steps = 0;
    int cost = 0;
    for (int cell = goal; cell != start; cell = parent[cell]) {
        list[steps++] = cell;
        cost += cost_of(cell);
    }
    list[steps] = start;
    printf("steps %d\ncost %d\nexpanded %d\npath", steps, cost, expanded);
    for (int i = steps; i >= 0; i--)
        printf(" %d,%d", list[i] % width, list[i] / width);
    printf("\nreached %d\n", reached);
}

int main(int count, char **arguments) {
    read_maze();
    const size_t cells = (size_t)width * (size_t)height;
    state = array(cells, sizeof *state);
    parent = array(cells, sizeof *parent);
    distance = array(cells, sizeof *distance);
    list = array(DIRECTIONS * cells, sizeof *list);
    heap = array(DIRECTIONS * cells, sizeof *heap);
    if (count != 2 || !search(arguments[1]))
        return EXIT_FAILURE;
    print_answer();
    return EXIT_SUCCESS;
}
