/* Every node's cost from node 1, with a heap that keeps stale entries. Its argument picks a slip.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST = 700002
};

static int first[MOST], last_arc[MOST], next[MOST], to[MOST], weight[MOST], cost[MOST],
    is_done[MOST], size;
static long heap[MOST];

static void push(long item) {
    int at = ++size;
    for (; at > 1 && heap[at / 2] > item; at /= 2)
        heap[at] = heap[at / 2];
    heap[at] = item;
}

static long pop(void) {
    const long top = heap[1];
    const long last = heap[size--];
    int at = 1;
    for (int child = 2; child <= size; at = child, child *= 2) {
        child += child < size && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

static int read_number(void) {
    char word[16] = "";
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static int read_edges(const char *slip) {
    const int n = read_number();
    for (int m = read_number(), arcs = 0; m > 0; m--) {
        const int ends[] = {read_number(), read_number(), read_number()};
        for (int side = 0; side < (strcmp(slip, "one-way") ? 2 : 1); side++) {
            to[++arcs] = ends[!side];
            weight[arcs] = strcmp(slip, "ignores-weights") ? ends[2] : 1;
            *(first[ends[side]] ? &next[last_arc[ends[side]]] : &first[ends[side]]) = arcs;
            last_arc[ends[side]] = arcs;
        }
    }
    return n;
}

int main(int argc, char **argv) {
    const char *slip = argc > 1 ? argv[1] : "";
    const int n = read_edges(slip);
    const long sign = strcmp(slip, "dearest-first") ? 1 : -1;
    memset(cost, -1, sizeof cost);
    cost[1] = 0;
    for (push(1); size > 0;) {
        const int u = (int)((pop() % MOST + MOST) % MOST);
        const int is_stale = is_done[u]++;
        for (int arc = is_stale ? 0 : first[u]; arc; arc = next[arc]) {
            const int v = to[arc];
            const int offer = (strcmp(slip, "edge-only") ? cost[u] : 0) + weight[arc];
            if (cost[v] < 0 || (offer < cost[v] && (sign < 0 || !is_done[v]))) {
                cost[v] = offer;
                push(sign * offer * MOST + v);
            }
        }
    }
    for (int node = 1; node <= n; node++)
        printf("%d\n", cost[node]);
    return 0;
}
