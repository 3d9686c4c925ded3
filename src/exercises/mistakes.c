#include "towerviz/exercises/mistakes.h"

#include "towerviz/exercises/compare.h"

#include <stdlib.h>

const struct mistake_facts mistakes[MISTAKE_COUNT] = {
    [MISTAKE_FIRST_WINS] =
        {"first-wins", "no ties: whoever is dequeued first takes the cell",
         "The code knows no ties: whoever is dequeued first takes the cell.",
         "Keep each cell's arrival tick. When another tower arrives in that same tick, make it +.",
         "3\n1\nA.B\n"},
    [MISTAKE_SAME_ID] =
        {"same-id", "towers are compared by ID",
         "The code compares towers by ID, so it takes two towers with one ID for the same tower.",
         "Number the towers and compare the numbers. Look up the ID only to print it.",
         "3\n1\nA.A\n"},
    [MISTAKE_TIE_BLOCKS] =
        {"tie-blocks", "a + cell does not spread",
         "The code stops at a +, as if it were a wall, so a tie never spreads.",
         "Leave a tied cell in the queue, and let it pass + on to its neighbours.",
         "3\n2\nA.B\n#.#\n"},
    [MISTAKE_TIE_FORGETS] =
        {"tie-forgets", "a cell shows + but spreads its first claimant",
         "The code shows a + but goes on to spread the tower that claimed the cell first.",
         "Read the owner from the grid when you dequeue a cell, not from the queue's entry.",
         "3\n3\nA.B\n#.#\n...\n"},
    [MISTAKE_SELF_TIE] =
        {"self-tie", "a tower ties with itself",
         "The code makes a tie of any second arrival in the same tick, even by the same tower.",
         "Make a tie only if the second arrival has another owner than the first.",
         "3\n2\nA..\n...\n"},
    [MISTAKE_DIAGONAL] = {"diagonal", "eight neighbours",
                          "The code tries eight neighbours, so troops also move diagonally.",
                          "Try only up, down, left and right.", "3\n2\nA#.\n#..\n"},
    [MISTAKE_THROUGH_WALLS] =
        {"through-walls", "nearest by Manhattan distance",
         "The code picks the nearest tower by Manhattan distance, straight through walls.",
         "A distance is the length of a walk, and only a search finds that.", "6\n1\nA#...B\n"},
    [MISTAKE_STACK] = {"stack", "a stack in place of the queue",
                       "The code uses a stack, so the newest cell goes first and one tower runs "
                       "off with the map.",
                       "Take cells from the front, the oldest first: popleft(), not pop().",
                       "6\n1\nA....B\n"},
    [MISTAKE_IN_PLACE] = {"in-place", "the grid is changed while it is scanned",
                          "The code changes the grid while scanning it, so troops race right and "
                          "down within a tick.",
                          "Read from the last tick's grid and write to a new one, or use a queue.",
                          "4\n2\nA...\n...B\n"},
    [MISTAKE_WRAPS] =
        {"wraps", "index -1 comes in at the other side",
         "The code lets a step off the top or left edge come in at the other side, like index -1 "
         "in Python.",
         "Check that x >= 0 and y >= 0, as well as the far edges.", "6\n1\nA..B..\n"},
    [MISTAKE_FILLS_SEALED] = {"fills-sealed", "floor that nobody reaches is printed as # or +",
                              "The code prints floor that nobody reaches as # or +.",
                              "A cell that nobody reaches stays as it was.", "4\n1\nA.#.\n"},
    [MISTAKE_LATE_MARK] =
        {"late-mark", "a cell is marked only when it is dequeued",
         "The code marks a cell only when it leaves the queue, so the cell joins it once for each "
         "shortest way there. On open floor those are millions.",
         "Mark a cell where it is pushed, and push it only once.", "4\n3\nA...\n....\n....\n"},
    [MISTAKE_SKIPS_EDGE] =
        {"skips-edge", "a bound is off by one, such as 0 < x",
         "A bound in the code is off by one, so troops stop short of an edge, or step over it.",
         "A cell is on the map if 0 <= x < width and 0 <= y < height.", "3\n2\n.A.\n...\n"},
    [MISTAKE_SWAPPED_BOUNDS] =
        {"swapped-bounds", "x is held against the height, y the width",
         "The code holds x against the height or y against the width, which is right only on a "
         "square map.",
         "Check x < width and y < height. A cell is grid[y][x].", "4\n2\nA...\n....\n"},
    [MISTAKE_MISSES_DIRECTION] =
        {"misses-direction", "one of the four steps is mistyped or missing",
         "One of the code's four steps is mistyped or missing, so troops never go that way.",
         "The steps are (0,-1), (0,1), (-1,0) and (1,0). Try each once.", "3\n3\n...\n.A.\n...\n"},
    [MISTAKE_EARLY_BREAK] =
        {"early-break", "break for continue at a wall or an edge",
         "The code leaves the loop over the neighbours at one that it cannot enter, and never "
         "tries the rest.",
         "Pass over such a neighbour with continue, not with break or return.",
         "3\n3\n.#.\n.A.\n...\n"},
    [MISTAKE_SHARED_ROWS] =
        {"shared-rows", "all rows are one list: [[-1] * w] * h",
         "All rows of a table in the code are one and the same list, so marking a cell marks its "
         "whole column.",
         "Make each row anew: [[-1] * w for _ in range(h)], not [[-1] * w] * h.",
         "4\n3\nA...\n....\n...B\n"},
    [MISTAKE_LETTERS_ONLY] =
        {"letters-only", "towers are found with isalpha or isupper",
         "The code finds towers with a test such as isalpha or isupper, and overlooks those with "
         "other IDs.",
         "Every character but . and # is a tower.", "4\n1\nA..1\n"},
    [MISTAKE_NO_WALL_CHECK] =
        {"no-wall-check", "walls are walked on",
         "The code does not ask whether a neighbour is a wall, so troops take walls like floor.",
         "Pass over a neighbour that is #, before you mark it.", "3\n2\nA#.\n.#.\n"},
    [MISTAKE_UNTIL_FULL] =
        {"until-full", "it repeats until no floor is left",
         "The code goes on until no floor is left, so floor that nobody reaches makes it loop for "
         "ever, or take from an empty queue.",
         "Stop when the queue is empty, or when a tick has changed nothing.", "4\n1\nA.#.\n"},
    [MISTAKE_EXTRA_OUTPUT] =
        {"extra-output", "prompts or debug lines come with the grid",
         "The code prints prompts, debug lines or separators with its answer.",
         "Print only what the task asks for, and send the rest to standard error.", "1\n1\nA\n"},
    [MISTAKE_EXIT_STATUS] =
        {"exit-status", "the answers are right, but it exits non-zero",
         "After its answer, the program ends with an exit status that reports a failure.",
         "End with status 0: return 0 from main, and read nothing after the input.", "1\n1\nA\n"},
};

bool mistake_from_name(struct span name, enum mistake *mistake, struct error *error) {
    for (enum mistake candidate = 0; candidate < MISTAKE_COUNT; candidate++) {
        if (span_is(name, mistakes[candidate].name)) {
            *mistake = candidate;
            return true;
        }
    }
    return error_set(error, "there is no mistake called '%.*s'; 'towerviz mistakes' lists them",
                     SPAN_ARGUMENTS(name));
}

bool mistake_search_from_name(struct span name, enum mistake *mistake, struct error *error) {
    return mistake_from_name(name, mistake, error) &&
           (mistake_is_search(*mistake) ||
            error_set(error,
                      "%s is no fault of the search, so no map shows it; 'towerviz grade' "
                      "finds it in a program",
                      mistakes[*mistake].name));
}

size_t mistake_set_size(struct mistake_set set) {
    size_t size = 0;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        size += set.has[mistake];
    return size;
}

struct phrase mistake_set_names(struct mistake_set set) {
    struct phrase names = {0};
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (set.has[mistake])
            phrase_add(&names, "%s%s", names.length > 0 ? ", " : "", mistakes[mistake].name);
    return names;
}

struct variant variant_usual(enum mistake mistake) {
    return (struct variant){
        .mistake = mistake,
        .neighbours = {UP, DOWN, LEFT, RIGHT},
        .edges = {[LEFT] = mistake == MISTAKE_SKIPS_EDGE},
        .x_by_height = mistake == MISTAKE_SWAPPED_BOUNDS,
        .y_by_width = mistake == MISTAKE_SWAPPED_BOUNDS,
        .missed = UP,
        .breaks_at_wall = mistake == MISTAKE_EARLY_BREAK,
        .shares_owners = mistake == MISTAKE_SHARED_ROWS,
        .tower_ranges = "AZaz",
    };
}

float *count_copies(const struct record *right, struct error *error) {
    float *copies = memory_array(record_index_count(right), sizeof *copies, error);
    for (uint32_t i = 0; copies && i < right->queued; i++) {
        const uint32_t index = right->queue[i];
        const uint32_t tick = right->cells[index].tick;
        if (tick == 0)
            copies[index] = 1;
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const struct point next = neighbour_of(record_point(right, index), direction);
            if (record_cell(right, next).tick == tick + 1)
                copies[record_index(right, next)] += copies[index];
        }
    }
    return copies;
}

size_t count_sealed(const struct record *right) {
    return map_cell_count(right->map) - map_count_walls(right->map) - right->queued;
}

static bool queues_twice(const struct record *right, bool *twice, struct error *error) {
    float *copies = count_copies(right, error);
    if (!copies)
        return false;
    *twice = false;
    for (uint32_t i = 0; i < right->queued; i++)
        *twice |= copies[right->queue[i]] > 1;
    free(copies);
    return true;
}

bool mistake_shows(const struct record *right, enum mistake mistake, bool *shows,
                   struct error *error) {
    if (mistake == MISTAKE_LATE_MARK)
        return queues_twice(right, shows, error);
    if (mistake == MISTAKE_UNTIL_FULL) {
        *shows = count_sealed(right) > 0;
        return true;
    }
    const struct variant variant = variant_usual(mistake);
    struct record *wrong = faulty_search(right->map, &variant, NULL, error);
    if (!wrong)
        return false;
    *shows = !compare_answers_agree(right, wrong);
    record_free(wrong);
    return true;
}
