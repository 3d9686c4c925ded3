#include <stdio.h>
#include <string.h>

static char map[900];
static int cur[900], next[900];

static int merge(int a, int b)
{
    if (a == 0) return b;
    if (b == 0 || a == b) return a;
    return -1;
}

int main(void)
{
    int W, H, i, moved;
    if (scanf("%d%d", &W, &H) != 2) return 1;
    for (i = 0; i < W * H; i++) {
        scanf(" %c", &map[i]);
        if (map[i] != '#' && map[i] != '.') cur[i] = i + 1;
    }
    do {
        moved = 0;
        memcpy(next, cur, sizeof cur);
        for (i = 0; i < W * H; i++) {
            int v = 0;
            if (map[i] != '.') continue;
            if (i > 0) v = merge(v, cur[i - 1]);
            if (i < W * H - 1) v = merge(v, cur[i + 1]);
            if (i / W > 0) v = merge(v, cur[i - W]);
            if (i / W < H - 1) v = merge(v, cur[i + W]);
            if (v != 0) {
                next[i] = v;
                map[i] = v < 0 ? '+' : map[v - 1];
                moved++;
            }
        }
        memcpy(cur, next, sizeof cur);
    } while (moved);
    for (i = 0; i < H; i++) printf("%.*s\n", W, map + i * W);
    return 0;
}
