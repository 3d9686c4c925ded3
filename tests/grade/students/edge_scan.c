/* Right distances in quadratic time: one pass over all the edges for each distance. */
#include <stdio.h>
#include <stdlib.h>

static int next_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static int from[350000], to[350000], far[350001];

int main(void) {
    const int n = next_number();
    const int m = next_number();
    for (int i = 0; i < m; i++) {
        from[i] = next_number();
        to[i] = next_number();
    }
    far[1] = 1;
    for (int level = 1, grew = 1; grew; level++) {
        grew = 0;
        for (int i = 0; i < m; i++) {
            if (far[from[i]] == level && !far[to[i]])
                far[to[i]] = grew = level + 1;
            if (far[to[i]] == level && !far[from[i]])
                far[from[i]] = grew = level + 1;
        }
    }
    for (int node = 1; node <= n; node++)
        printf("%d\n", far[node] - 1);
    return 0;
}
