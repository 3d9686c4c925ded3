#include "observations.h"

#include "towers_exercise.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/grid/read.h"

#include <stdlib.h>
#include <string.h>

/* Output that is not text is a wrong answer like any other. */
char *towers_read_output(struct span output, const struct map *map, bool *is_bare,
                         struct error *error) {
    struct input input;
    const bool is_text = input_open_text(&input, output, &(struct error){0});
    char *answer =
        is_text ? answer_read(&input, map, is_bare, error) : strdup("(not UTF-8 text)\n");
    input_close(&input);
    if (!answer)
        error_no_memory(error);
    return answer;
}

static bool has_plain_rows(const char *rows, const struct map *map) {
    return strlen(rows) == map_cell_count(map) + (size_t)map->height;
}

static bool read_answer(struct observation *seen, struct error *error) {
    bool is_bare = true;
    seen->answer = towers_read_output(seen->attempt->output, seen->map, &is_bare, error);
    if (!seen->answer)
        return false;
    const bool is_grid = answer_shape_fault(seen->answer, seen->map).length == 0;
    /* A wrong grid among the lines of a crash may be only one of the ticks. */
    if (seen->result == RESULT_CRASH && is_grid && is_bare)
        seen->result = RESULT_WRONG_ANSWER;
    seen->is_plain = has_answer(seen) && is_grid && has_plain_rows(seen->answer, seen->map) &&
                     has_plain_rows(seen->expected, seen->map);
    return true;
}

static bool add_ways(const struct record *right, double *ways, double *ways_to_ties,
                     struct error *error) {
    float *copies = count_copies(right, error);
    if (!copies)
        return false;
    for (uint32_t i = 0; i < right->queued; i++) {
        *ways += (double)copies[right->queue[i]];
        if (right->cells[right->queue[i]].owner == OWNER_TIE)
            *ways_to_ties += (double)copies[right->queue[i]];
    }
    free(copies);
    return true;
}

/* A program that searches from each tower on its own meets more ways than one search does. They
 * are counted only to account for a failure, and only until they are many. */
static bool count_ways(struct observation *seen, struct error *error) {
    const struct map *map = seen->map;
    bool going = add_ways(seen->right, &seen->ways, &seen->ways_to_ties, error);
    for (uint32_t tower = 0;
         going && !has_answer(seen) && tower < map->tower_count && seen->ways_apart < MANY_WAYS;
         tower++) {
        struct map alone = *map;
        alone.towers = &map->towers[tower];
        alone.tower_count = 1;
        struct record *record = search_map(&alone, NULL, error);
        going = record && add_ways(record, &seen->ways_apart, &(double){0}, error);
        record_free(record);
    }
    return going;
}

static const struct observation *observe(struct observations *all, const struct attempt *attempt,
                                         struct error *error) {
    struct observation *seen = &all->items[all->count++];
    *seen = (struct observation){.attempt = attempt, .result = attempt->result};
    seen->map = read_map_text(attempt->input, error);
    seen->right = seen->map ? search_map(seen->map, NULL, error) : NULL;
    seen->expected = seen->right ? answer_of(seen->right, TICK_NEVER, error) : NULL;
    if (!seen->expected || !read_answer(seen, error) || !count_ways(seen, error))
        return NULL;
    all->by_result[seen->result]++;
    return seen;
}

bool observations_init(struct observations *all, const struct evidence *evidence,
                       struct error *error) {
    *all = (struct observations){
        .evidence = evidence,
        .items = memory_array(evidence->count + MOST_EXPERIMENTS, sizeof *all->items, error),
    };
    for (size_t i = 0; all->items && i < evidence->count; i++)
        if (!observe(all, &evidence->attempts[i], error))
            return false;
    return all->items != NULL;
}

void observations_finish(struct observations *all) {
    for (size_t i = 0; i < all->count; i++) {
        free(all->items[i].answer);
        free(all->items[i].expected);
        record_free(all->items[i].right);
        map_free(all->items[i].map);
    }
    free(all->items);
}

const struct observation *observations_try(struct observations *all, const char *input,
                                           struct error *error) {
    const struct evidence *evidence = all->evidence;
    if (all->count == evidence->count + MOST_EXPERIMENTS) {
        error_set(error, "the diagnosis makes too many experiments");
        return NULL;
    }
    const struct attempt *attempt = evidence->run(evidence->context, input, error);
    return attempt ? observe(all, attempt, error) : NULL;
}

const char *edge_name(enum direction edge) {
    static const char *const names[] = {
        [UP] = "row 0", [DOWN] = "the last row", [LEFT] = "column 0", [RIGHT] = "the last column"};
    return names[edge];
}

bool is_on_edge(const struct map *map, struct point at, enum direction edge) {
    return !map_contains(map, neighbour_of(at, edge));
}
