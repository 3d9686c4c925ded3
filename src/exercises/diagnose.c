#include "towerviz/exercises/diagnose.h"

#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_SUSPECTS = 32, /* so many are tried on a map of any size */
    TEXT_WIDTH = 76,
};

static bool agrees_but_for_ties(struct span rows, struct span answer) {
    while (rows.length > 0 && answer.length > 0) {
        const struct span mark = text_take_character(&rows);
        if (!span_equals(mark, text_take_character(&answer)) && !span_is(mark, TIE_MARK))
            return false;
    }
    return rows.length == answer.length;
}

/* Any program can crash for a reason of its own, such as deep recursion. So a crash speaks only
 * against a variant that foretells where its crashes are. */
static bool question(const struct diagnosis *diagnosis, struct suspect *suspect,
                     const struct clue *clue, bool *fits, struct error *error) {
    const enum beyond beyond = suspect->variant.beyond;
    bool strays = false;
    *fits = true;
    if (!clue->answer && beyond == BEYOND_WALL)
        return true;
    struct record *record = faulty_search_watched(clue->map, &suspect->variant, &strays, error);
    char *rows = record ? answer_of(record, clue->tick, error) : NULL;
    record_free(record);
    if (!rows)
        return false;
    const bool crashes = strays && beyond == BEYOND_CRASH;
    const bool is_excused = strays && beyond == BEYOND_GARBAGE;
    if (!clue->answer)
        *fits = crashes || beyond != BEYOND_CRASH;
    else if (diagnosis->overlooks_ties && !is_excused)
        *fits = !crashes && agrees_but_for_ties(span_of(rows), span_of(clue->answer));
    else if (!is_excused)
        *fits = !crashes && strcmp(rows, clue->answer) == 0;
    suspect->is_confirmed |= clue->answer ? !clue->is_right && !is_excused : crashes;
    suspect->explained += clue->answer || strays;
    free(rows);
    return true;
}

bool diagnosis_weigh(struct diagnosis *diagnosis, const struct clue *clue, struct error *error) {
    const bool is_thorough =
        map_cell_count(clue->map) <= DIAGNOSE_THOROUGH_CELLS || diagnosis->count <= FEW_SUSPECTS;
    const bool has_shape = !clue->answer || answer_shape_fault(clue->answer, clue->map).length == 0;
    size_t kept = 0;
    for (size_t i = 0; i < diagnosis->count; i++) {
        struct suspect *suspect = &diagnosis->suspects[i];
        bool fits = false;
        if ((is_thorough || suspect->is_common) &&
            (has_shape || suspect->variant.beyond == BEYOND_GARBAGE) &&
            !question(diagnosis, suspect, clue, &fits, error))
            return false;
        if (fits)
            diagnosis->suspects[kept++] = *suspect;
    }
    diagnosis->count = kept;
    return true;
}

bool diagnosis_narrow(struct diagnosis *diagnosis, const struct map *map, uint32_t tick,
                      const char *answer, struct error *error) {
    if (answer_shape_fault(answer, map).length == 0)
        return diagnosis_weigh(diagnosis, &(struct clue){map, tick, answer, false}, error);
    diagnosis->count = 0;
    return true;
}

struct mistake_set diagnosis_explaining(const struct diagnosis *diagnosis, size_t clues) {
    struct mistake_set left = {0};
    for (size_t i = 0; i < diagnosis->count; i++) {
        const struct suspect *suspect = &diagnosis->suspects[i];
        left.has[suspect->variant.mistake] |= suspect->is_confirmed && suspect->explained >= clues;
    }
    return left;
}

struct mistake_set diagnosis_mistakes(const struct diagnosis *diagnosis) {
    return diagnosis_explaining(diagnosis, 1);
}

void diagnosis_write(FILE *out, struct mistake_set mistakes_made) {
    const size_t count = mistake_set_size(mistakes_made);
    fprintf(out, "mistake: %s\n", count > 0 ? mistake_set_names(mistakes_made).text : "unknown");
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (!mistakes_made.has[mistake])
            continue;
        const struct mistake_facts *facts = &mistakes[mistake];
        const struct phrase text =
            count > 1 ? phrase_of("If it is %s: %s %s", facts->name, facts->fault, facts->cure)
                      : phrase_of("%s %s", facts->fault, facts->cure);
        for (struct span rest = span_of(text.text); rest.length > 0;) {
            const struct span line = text_take_line(&rest, TEXT_WIDTH);
            fprintf(out, "  %.*s\n", SPAN_ARGUMENTS(line));
        }
    }
    if (mistakes_made.has[MISTAKE_THROUGH_WALLS])
        fputs("hint: no-wall-check gives the same answers if it prints the walls; then the cure is "
              "to pass over a neighbour that is #\n",
              out);
}

bool answer_report(FILE *out, const char *answer, const struct record *right, uint32_t tick,
                   struct mistake_set *made, struct error *error) {
    char *expected = answer_of(right, tick, error);
    if (!expected)
        return false;
    const bool is_right = strcmp(expected, answer) == 0;
    free(expected);
    if (is_right) {
        fputs("The answer is right.\n", out);
        return true;
    }
    struct diagnosis diagnosis;
    diagnosis_init(&diagnosis);
    if (!diagnosis_narrow(&diagnosis, right->map, tick, answer, error) ||
        !answer_write_differences(out, answer, right, tick, error))
        return false;
    *made = diagnosis_mistakes(&diagnosis);
    fputc('\n', out);
    diagnosis_write(out, *made);
    if (answer_is_turned(answer, right->map))
        fputs(SWAPPED_HINT "\n", out);
    return true;
}
