/* Arrays larger than any map, so a step off the map finds no error. Its argument picks a slip. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    SIDE = 64,
    TIE = -1,
    QUEUE_SIZE = 1 << 16
};

static const char *slip;
static char rows[SIDE][SIDE], ids[SIDE * SIDE];
static int ticks[SIDE][SIDE], owners[SIDE][SIDE], width, height, head, tail;
static struct entry { int x, y, tick, owner; } queue[QUEUE_SIZE];

static int is(const char *name) {
    return strcmp(slip, name) == 0;
}

static void mark(struct entry entry) {
    int *tick = &ticks[entry.y][entry.x];
    int *owner = &owners[entry.y][entry.x];
    if (*tick == 0) {
        *tick = entry.tick;
        *owner = entry.owner;
    } else if (*tick == entry.tick && *owner != entry.owner) {
        *owner = TIE;
    }
}

/* A full queue stands in for a full memory. */
static void visit(struct entry next) {
    const int columns = is("swapped") ? height : width + is("past-end");
    if (next.x < 0 || next.y < 0 || next.x >= columns ||
        next.y >= (is("swapped") ? width : height) || rows[next.y][next.x] == '#')
        return;
    if (tail == (is("small-queue") ? 300 : QUEUE_SIZE))
        raise(SIGKILL);
    if (ticks[next.y][next.x] == 0)
        queue[tail++] = next;
    if (!is("late"))
        mark(next);
}

int main(int count, char **words) {
    slip = words[count - 1];
    while (is("slow-start") && clock() < CLOCKS_PER_SEC * 3 / 50)
        continue;
    if (scanf("%63s %63s", rows[0], rows[1]) != 2)
        return 1;
    width = (int)strtol(rows[0], NULL, 10);
    height = (int)strtol(rows[1], NULL, 10);
    memset(rows, 0, sizeof rows);
    for (int y = 0; y < height && scanf("%63s", rows[y]) == 1; y++) {
        for (int x = 0; x < width; x++) {
            if (!strchr(".#", rows[y][x])) {
                ids[tail] = rows[y][x];
                queue[tail] = (struct entry){x, y, 1, tail};
                mark(queue[tail++]);
            }
        }
    }
    while (head < tail) {
        const struct entry taken = queue[head++];
        mark(taken);
        const int owner = owners[taken.y][taken.x];
        for (int i = 0; i < 4; i++)
            visit((struct entry){taken.x + (i == 0) - (i == 1), taken.y + (i == 2) - (i == 3),
                                 taken.tick + 1, owner});
    }
    while (is("slow-start") && width == 1 && height > 1)
        clock();
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            while (is("until-full") && rows[y][x] == '.' && ticks[y][x] == 0)
                clock();
            if (ticks[y][x] > 0)
                rows[y][x] = (char)(owners[y][x] == TIE ? '+' : ids[owners[y][x]]);
        }
        printf("%.*s\n", width, rows[y]);
    }
    return 0;
}
