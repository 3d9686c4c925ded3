/* A right answer to the exercise on graphs. */
#include <stdio.h>

enum {
    MOST = 350001,
};

int main(void) {
    static int first_arc[MOST], next_arc[2 * MOST], head[2 * MOST], distance[MOST], queue[MOST];
    int nodes = 0, edges = 0, end = 0;
    if (scanf("%d %d", &nodes, &edges) != 2)
        return 1;
    for (int arc = 2; arc < 2 * edges + 2; arc++)
        if (scanf("%d", &head[arc]) != 1)
            return 1;
    /* An edge is two arcs that differ in the last bit, and each leaves the other's head. */
    for (int arc = 2; arc < 2 * edges + 2; arc++) {
        next_arc[arc] = first_arc[head[arc ^ 1]];
        first_arc[head[arc ^ 1]] = arc;
    }
    for (int node = 2; node <= nodes; node++)
        distance[node] = -1;
    queue[end++] = 1;
    for (int next = 0; next < end; next++) {
        for (int arc = first_arc[queue[next]]; arc != 0; arc = next_arc[arc]) {
            if (distance[head[arc]] < 0) {
                distance[head[arc]] = distance[queue[next]] + 1;
                queue[end++] = head[arc];
            }
        }
    }
    for (int node = 1; node <= nodes; node++)
        printf("%d\n", distance[node]);
    return 0;
}
