/* The lists of algorithms and of their mistakes, and which can stand in for which. */
#include "frontier.h"

#include "towerviz/base/reader.h"

#include <string.h>

const struct algorithm *const algorithms[] = {
    &bfs_search,          &dfs_search,       &dijkstra_search,
    &astar_search,        &greedy_search,    &bidirectional_search,
    &bellman_ford_search, &deepening_search, &components_search,
    &bipartite_search,    &forest_search,    &cycle_search,
    &topological_search,  &kahn_search,      &kosaraju_search,
    &prim_search,         &kruskal_search,   NULL};

/* Null for a second way to find the same thing, and for what --search alone need not offer. */
static const char *word_for(const struct algorithm *const *each, bool for_find) {
    const struct algorithm *algorithm = *each;
    if (!for_find)
        return !algorithm->finds || strcmp(algorithm->name, algorithm->method) == 0
                   ? algorithm->name
                   : NULL;
    const char *before = each > algorithms ? each[-1]->finds : NULL;
    return algorithm->finds && before && strcmp(before, algorithm->finds) == 0 ? NULL
                                                                               : algorithm->finds;
}

struct phrase list_algorithms(bool for_find, bool as_prose) {
    const char *words[COUNT_OF(algorithms)];
    size_t count = 0;
    for (const struct algorithm *const *each = algorithms; *each; each++)
        count += (words[count] = word_for(each, for_find)) != NULL;
    struct phrase list = {0};
    for (size_t i = 0; i < count; i++)
        phrase_add(&list, "%s%s", as_prose ? list_separator(i, count) : i > 0 ? " " : "", words[i]);
    return list;
}

static bool is_called(const char *name, struct span word) {
    return name && span_is(word, name);
}

const struct algorithm *algorithm_for(struct span find, struct span search, struct error *error) {
    struct phrase methods = {0};
    for (const struct algorithm *const *each = algorithms; *each; each++) {
        const bool is_named =
            is_called((*each)->name, search) || is_called((*each)->other_name, search);
        if (find.length == 0
                ? is_named
                : is_called((*each)->finds, find) &&
                      (search.length == 0 || is_named || is_called((*each)->method, search)))
            return *each;
        if (is_called((*each)->finds, find))
            phrase_add(&methods, "%s%s", methods.length > 0 ? " or " : "", (*each)->method);
    }
    if (methods.length > 0)
        error_set(error, "--find %.*s goes with --search %s, and not with '%s'",
                  SPAN_ARGUMENTS(find), methods.text, reader_quote(search).text);
    else
        error_set(error, "there is %s called '%s'; there are %s",
                  find.length > 0 ? "nothing to find" : "no search",
                  reader_quote(find.length > 0 ? find : search).text,
                  list_algorithms(find.length > 0, true).text);
    return NULL;
}

struct known_mistake mistake_numbered(size_t number) {
    for (const struct algorithm *const *meant = algorithms; *meant; meant++)
        for (const struct classic_mistake *mistake = (*meant)->mistakes; mistake && mistake->fault;
             mistake++)
            if (number-- == 0)
                return (struct known_mistake){mistake, *meant};
    return (struct known_mistake){0};
}

struct known_mistake mistake_named(struct span name, struct error *error) {
    struct known_mistake known;
    for (size_t i = 0; (known = mistake_numbered(i)).mistake; i++)
        if (span_is(name, known.mistake->faulty.name))
            return known;
    error_set(error,
              "there is no mistake called '%.*s' on mazes and graphs; 'towerviz mistakes --lesson "
              "path' lists them",
              SPAN_ARGUMENTS(name));
    return known;
}

const struct algorithm *algorithm_to_trust(const struct algorithm *algorithm, struct space *space,
                                           struct error *error) {
    uint32_t too_high = NO_NODE;
    if (may_reopen(algorithm) && space->has_estimate && !space->has_negative_cost &&
        !find_overestimate(space, &too_high, &(double){0}, error))
        return NULL;
    return too_high == NO_NODE ? algorithm_that_runs(algorithm, space) : &dijkstra_search;
}

const struct algorithm *algorithm_that_runs(const struct algorithm *algorithm,
                                            const struct space *space) {
    if (algorithm_can_run(algorithm, space, &(struct error){0}))
        return algorithm;
    if (!algorithm->counts_costs)
        return &bfs_search;
    return space->has_negative_cost ? &bellman_ford_search : &dijkstra_search;
}

const struct algorithm *usual_rival(const struct algorithm *algorithm, const struct space *space) {
    if (algorithm == &bfs_search)
        return space->is_weighted ? algorithm_that_runs(&dijkstra_search, space) : &dfs_search;
    if (algorithm->finds && !algorithm->rival)
        return algorithm == &components_search ? &forest_search : &components_search;
    return algorithm->rival ? algorithm->rival : &bfs_search;
}
