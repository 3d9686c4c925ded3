#include <stdio.h>

char g[40][40];
int d[40][40], own[40][40], qx[2000], qy[2000];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int main(void)
{
    int w, h, head = 0, tail = 0;
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++) {
        scanf("%s", g[y]);
        for (int x = 0; x < w; x++)
            if (g[y][x] != '.' && g[y][x] != '#') {
                d[y][x] = 1;
                own[y][x] = tail;
                qx[tail] = x;
                qy[tail++] = y;
            }
    }
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 0 || b < 0 || a >= w || b >= h) continue;
            if (g[b][a] == '#') break;
            if (!d[b][a]) {
                d[b][a] = d[y][x] + 1;
                own[b][a] = own[y][x];
                g[b][a] = g[y][x];
                qx[tail] = a;
                qy[tail++] = b;
            } else if (d[b][a] == d[y][x] + 1 && own[b][a] != own[y][x]) {
                own[b][a] = -1;
                g[b][a] = '+';
            }
        }
    }
    for (int y = 0; y < h; y++) puts(g[y]);
    return 0;
}
