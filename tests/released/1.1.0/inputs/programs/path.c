/* A right answer to the exercise on mazes. With 8 for MOVES it makes the mistake `diagonal`. */
#include <stdio.h>

#define MOVES 4

int main(void) {
    static const int moves[] = {-32, 32, -1, 1, -33, -31, 31, 33};
    static char cells[32 * 32];
    static int steps[32 * 32], queue[32 * 32];
    int width = 0, height = 0, end = 0;
    if (scanf("%d %d", &width, &height) != 2)
        return 1;
    for (int y = 1; y <= height; y++)
        if (scanf("%30s", &cells[32 * y + 1]) != 1)
            return 1;
    for (int cell = 0; cell < 32 * 32; cell++)
        if (cells[cell] == 'S')
            queue[end++] = cell;
    for (int next = 0; next < end; next++) {
        for (int i = 0; i < MOVES; i++) {
            const int to = queue[next] + moves[i];
            if (cells[to] != '.' && cells[to] != 'E')
                continue;
            steps[to] = steps[queue[next]] + 1;
            if (cells[to] == 'E')
                return printf("%d\n", steps[to]) < 0;
            cells[to] = '#';
            queue[end++] = to;
        }
    }
    return puts("-1") < 0;
}
