#include "towerviz/exercises/mistakes.h"

#include "towerviz/exercises/compare.h"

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
    return (struct variant){.mistake = mistake, .neighbours = {UP, DOWN, LEFT, RIGHT}};
}

bool mistake_shows(const struct record *right, enum mistake mistake, bool *shows,
                   struct error *error) {
    const struct variant variant = variant_usual(mistake);
    struct record *wrong = faulty_search(right->map, &variant, NULL, error);
    if (!wrong)
        return false;
    *shows = !compare_answers_agree(right, wrong);
    record_free(wrong);
    return true;
}
