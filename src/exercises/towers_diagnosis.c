/* Names the mistake of a program that solves the towers. */
#include "map_cases.h"
#include "observations.h"
#include "towers_exercise.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/grid/read.h"

#include <stdlib.h>
#include <string.h>

static bool narrow(struct diagnosis *diagnosis, const char *input, struct span output,
                   bool *is_turned, struct error *error) {
    struct map *map = read_map_text(input, error);
    char *answer = map ? towers_read_output(output, map, NULL, error) : NULL;
    const bool narrowed = answer && diagnosis_narrow(diagnosis, map, TICK_NEVER, answer, error);
    *is_turned = narrowed && answer_is_turned(answer, map);
    free(answer);
    map_free(map);
    return narrowed;
}

/* No classic mistake shows on this map, so its answer can be turned for only one reason. */
static bool prints_transposed(const struct evidence *evidence, bool *does, struct error *error) {
    const char *row = "3\n1\nA..\n";
    const struct attempt *attempt = evidence->run(evidence->context, row, error);
    return attempt && (attempt->result != RESULT_WRONG_ANSWER ||
                       narrow(&(struct diagnosis){0}, row, attempt->output, does, error));
}

/* Walls keep the troops from some edges of these maps, so that even a program that would crash at
 * those edges gives an answer. The floor beyond the walls shows a step that wraps. */
static const char *const fenced_maps[] = {
    "8\n5\nA...B.#.\n.#....#.\n..C...#.\n#######.\n........\n",
    "5\n8\nA..#.\n.#.#.\n..C#.\n...#.\nB..#.\n...#.\n####.\n.....\n",
    "5\n5\n#####\n#A.B#\n#...#\n#.#.#\n#####\n",
};

static bool weigh(struct diagnosis *diagnosis, const struct observation *seen,
                  struct error *error) {
    const struct clue clue = {seen->map, TICK_NEVER, has_answer(seen) ? seen->answer : NULL,
                              seen->result == RESULT_RIGHT};
    return seen->result > RESULT_CRASH || diagnosis_weigh(diagnosis, &clue, error);
}

/* The wrong answers go first, since the smallest of them leaves only a few variants to try. */
static bool weigh_all(struct diagnosis *diagnosis, const struct observations *all,
                      struct error *error) {
    static const enum result order[] = {RESULT_WRONG_ANSWER, RESULT_RIGHT, RESULT_CRASH};
    for (size_t round = 0; round < COUNT_OF(order); round++)
        for (size_t i = 0; i < all->count; i++)
            if (all->items[i].result == order[round] && !weigh(diagnosis, &all->items[i], error))
                return false;
    return true;
}

/* Whether all that fits so far, if anything does, rests on what lies beyond the map's edge. */
static bool rests_on_edges(const struct diagnosis *diagnosis, const struct observations *all) {
    for (size_t i = 0; i < diagnosis->count; i++)
        if (diagnosis->suspects[i].is_confirmed &&
            diagnosis->suspects[i].variant.beyond == BEYOND_WALL)
            return false;
    return diagnosis->count > 0 || all->by_result[RESULT_CRASH] > 0;
}

static bool match_searches(struct observations *all, struct mistake_set *made,
                           struct error *error) {
    struct diagnosis diagnosis;
    diagnosis_init(&diagnosis);
    if (!weigh_all(&diagnosis, all, error))
        return false;
    const bool needs_fences = rests_on_edges(&diagnosis, all);
    for (size_t i = 0; needs_fences && i < COUNT_OF(fenced_maps); i++) {
        const struct observation *seen = observations_try(all, fenced_maps[i], error);
        if (!seen || !weigh(&diagnosis, seen, error))
            return false;
    }
    /* With under half of the maps accounted for, too many mistakes would fit to name any. */
    *made = diagnosis_explaining(&diagnosis, (all->count + 1) / 2);
    return true;
}

static bool name_mistakes(struct observations *all, struct mistake_set *made, struct error *error) {
    made->has[MISTAKE_UNTIL_FULL] = shows_until_full(all);
    if (mistake_set_size(*made) == 0 && !shows_late_mark(all, &made->has[MISTAKE_LATE_MARK], error))
        return false;
    const bool has_clues = all->by_result[RESULT_WRONG_ANSWER] + all->by_result[RESULT_CRASH] > 0;
    if (mistake_set_size(*made) == 0 && has_clues && !match_searches(all, made, error))
        return false;
    if (mistake_set_size(*made) == 0)
        made->has[MISTAKE_SHARED_ROWS] = shows_shared_rows(all);
    return true;
}

static bool is_wrong_outside_ties(const struct observation *seen) {
    for (size_t i = 0; seen->is_plain && seen->expected[i]; i++)
        if (seen->answer[i] != seen->expected[i] && seen->expected[i] != TIE_MARK[0])
            return true;
    return false;
}

/* A second slip is most often in the ties. Without them, the first may still be known. */
static bool write_likeness(FILE *out, const struct observations *all, struct error *error) {
    size_t telling = 0;
    for (size_t i = 0; i < all->count; i++)
        telling += is_wrong_outside_ties(&all->items[i]);
    if (telling < 2)
        return true;
    struct diagnosis diagnosis;
    diagnosis_init(&diagnosis);
    diagnosis.overlooks_ties = true;
    if (!weigh_all(&diagnosis, all, error))
        return false;
    struct mistake_set like = diagnosis_explaining(&diagnosis, (all->count + 1) / 2);
    for (enum mistake mistake = 0; mistake < MISTAKE_DIAGONAL; mistake++)
        like.has[mistake] = false;
    if (mistake_set_size(like) > 0)
        fprintf(out, "hint: apart from the ties, its answers are those of %s\n",
                mistake_set_names(like).text);
    return true;
}

static bool diagnose(struct observations *all, struct phrase *names, FILE *out,
                     struct error *error) {
    struct mistake_set made = {0};
    bool swapped = false;
    if (!reads_height_first(all->evidence, &swapped, error) ||
        (!swapped && !name_mistakes(all, &made, error)))
        return false;
    const bool is_named = mistake_set_size(made) > 0;
    const bool has_answers = all->by_result[RESULT_RIGHT] + all->by_result[RESULT_WRONG_ANSWER] > 0;
    if (!is_named && !swapped && has_answers && !prints_transposed(all->evidence, &swapped, error))
        return false;
    *names = swapped ? phrase_of(SWAPPED) : mistake_set_names(made);
    diagnosis_write(out, made);
    if (swapped)
        fprintf(out, "%s\n", SWAPPED_HINT);
    return (is_named || write_likeness(out, all, error)) && hints_write(out, all, made, error);
}

bool towers_diagnose(const struct evidence *evidence, struct phrase *names, FILE *out,
                     struct error *error) {
    struct observations all;
    const bool done = observations_init(&all, evidence, error) && diagnose(&all, names, out, error);
    observations_finish(&all);
    return done;
}

bool towers_diagnose_answer(const char *input, struct span output, FILE *out, struct error *error) {
    struct diagnosis diagnosis;
    bool is_turned = false;
    diagnosis_init(&diagnosis);
    if (!narrow(&diagnosis, input, output, &is_turned, error))
        return false;
    diagnosis_write(out, diagnosis_mistakes(&diagnosis));
    if (is_turned)
        fprintf(out, "%s\n", SWAPPED_HINT);
    return true;
}
