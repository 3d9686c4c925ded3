/* The moves of each puzzle, and the graph that they make. */
#include "towerviz/graph/puzzle.h"

#include <string.h>

struct explorer {
    struct puzzle *puzzle;
    struct graph *graph;
    uint32_t from;
    bool has_failed;
    struct error *error;
};

int count_pegs(struct state board) {
    int count = 0;
    for (int place = 0; place < PUZZLE_MOST_PLACES; place++)
        count += board.at[place];
    return count;
}

/* As `867/254/3-1`, `3,2` or `X/X-/XXX/XXXX/XXXXX`. */
static struct span spell(const struct puzzle *puzzle, struct state state, char *text) {
    char *end = text;
    for (int place = 0, row = 1; place < puzzle->places; place++) {
        const bool begins_row = puzzle->kind == PEGS ? place == peg_place(row, 0)
                                                     : place > 0 && (puzzle->kind == JUGS ||
                                                                     place % puzzle->columns == 0);
        if (begins_row)
            *end++ = puzzle->kind == JUGS ? ',' : '/';
        row += begins_row;
        if (puzzle->kind == JUGS)
            end = put_number(end, state.at[place]);
        else
            *end++ = (char)(puzzle->kind == TILES ? state.at[place] : "-X"[state.at[place]]);
    }
    return (struct span){text, (size_t)(end - text)};
}

bool puzzle_node(struct puzzle *puzzle, struct graph *graph, struct state state, uint32_t *node,
                 struct error *error) {
    char name[PUZZLE_MOST_PLACES * NUMBER_MOST_BYTES];
    struct state *states = memory_grow(puzzle->states, &puzzle->state_room, graph->names.count + 1,
                                       sizeof state, error);
    puzzle->states = states ? states : puzzle->states;
    if (!states || !graph_add_node(graph, spell(puzzle, state, name), node, error))
        return false;
    states[*node] = state;
    return true;
}

static void add_move(struct explorer *explorer, struct state after, const char *name) {
    struct edge edge = {explorer->from, .cost = 1};
    explorer->has_failed =
        explorer->has_failed ||
        !puzzle_node(explorer->puzzle, explorer->graph, after, &edge.to, explorer->error) ||
        !graph_label_edge(explorer->graph, &edge, span_of(name), explorer->error) ||
        !graph_add_edge(explorer->graph, edge, explorer->error);
}

/* A move is named for the way in which the gap goes. */
static void slide_tiles(struct explorer *explorer, struct state board) {
    static const char *const names[] = {
        [UP] = "up", [DOWN] = "down", [LEFT] = "left", [RIGHT] = "right"};
    const int columns = explorer->puzzle->columns;
    const int gap = (int)((const uint8_t *)memchr(board.at, NO_TILE, sizeof board.at) - board.at);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const struct point to = neighbour_of((struct point){gap % columns, gap / columns}, side);
        const int place = to.y * columns + to.x;
        if (to.x < 0 || to.x >= columns || place < 0 || place >= explorer->puzzle->places)
            continue;
        struct state after = board;
        after.at[gap] = board.at[place];
        after.at[place] = NO_TILE;
        add_move(explorer, after, names[side]);
    }
}

/* By its capacity, or where two have the same, by a letter. */
static struct phrase name_jug(const struct puzzle *puzzle, int jug) {
    const uint8_t *capacities = puzzle->capacities.at;
    for (int i = 1; i < puzzle->places; i++)
        if (memchr(capacities, capacities[i], (size_t)i))
            return phrase_of("%c", 'A' + jug);
    return phrase_of("%d", capacities[jug]);
}

static void pour_jugs(struct explorer *explorer, struct state jugs) {
    const struct puzzle *puzzle = explorer->puzzle;
    for (int i = 0; i < 2 * puzzle->places; i++) {
        const int jug = i % puzzle->places;
        struct state after = jugs;
        after.at[jug] = i < puzzle->places ? puzzle->capacities.at[jug] : 0;
        if (after.at[jug] != jugs.at[jug])
            add_move(explorer, after,
                     phrase_of("%s %s", i < puzzle->places ? "fill" : "empty",
                               name_jug(puzzle, jug).text)
                         .text);
    }
    for (int from = 0; from < puzzle->places; from++) {
        for (int to = 0; to < puzzle->places; to++) {
            const int amount = min_int(jugs.at[from], puzzle->capacities.at[to] - jugs.at[to]);
            struct state after = jugs;
            after.at[from] = (uint8_t)(after.at[from] - amount);
            after.at[to] = (uint8_t)(after.at[to] + amount);
            if (from != to && amount > 0)
                add_move(
                    explorer, after,
                    phrase_of("pour %s→%s", name_jug(puzzle, from).text, name_jug(puzzle, to).text)
                        .text);
        }
    }
}

static void jump_from(struct explorer *explorer, struct state board, int row, int column) {
    static const struct point steps[] = {{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (const struct point *step = steps; step < steps + COUNT_OF(steps); step++) {
        const struct point end = {column + 2 * step->x, row + 2 * step->y};
        if (end.x < 0 || end.x > end.y || end.y >= PEG_ROWS)
            continue;
        const int from = peg_place(row, column);
        const int over = peg_place(row + step->y, column + step->x);
        const int to = peg_place(end.y, end.x);
        struct state after = board;
        after.at[from] = after.at[over] = false;
        after.at[to] = true;
        if (board.at[from] && board.at[over] && !board.at[to])
            add_move(explorer, after, phrase_of("%d→%d", from + 1, to + 1).text);
    }
}

static void jump_pegs(struct explorer *explorer, struct state board) {
    for (int row = 0; row < PEG_ROWS; row++)
        for (int column = 0; column <= row; column++)
            jump_from(explorer, board, row, column);
}

bool puzzle_explore(struct puzzle *puzzle, struct graph *graph, struct progress *progress,
                    struct error *error) {
    static void (*const moves[])(struct explorer *, struct state) = {
        [TILES] = slide_tiles, [JUGS] = pour_jugs, [PEGS] = jump_pegs};
    struct explorer explorer = {puzzle, graph, .error = error};
    if (!puzzle_node(puzzle, graph, puzzle->start, &explorer.from, error) ||
        !graph_add_start(graph, explorer.from, error))
        return false;
    for (; explorer.from < graph->names.count; explorer.from++) {
        moves[puzzle->kind](&explorer, puzzle->states[explorer.from]);
        if (explorer.has_failed ||
            !progress_step(progress, "Exploring", explorer.from, PUZZLE_MOST_STATES, error))
            return false;
        if (graph->names.count > PUZZLE_MOST_STATES || graph->edge_count > GRAPH_MAX_EDGES / 2)
            return error_set(error, "the puzzle is too large: the limit is %d states and %d moves",
                             PUZZLE_MOST_STATES, GRAPH_MAX_EDGES / 2);
    }
    return true;
}
