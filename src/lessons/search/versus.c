/* Two searches side by side, and what the difference between them shows. */
#include "pair.h"

#include "towerviz/base/memory.h"
#include "towerviz/exercises/search_mistakes.h"

#include <stdlib.h>

static const char *title_of(const struct trace *trace) {
    return trace->search->title;
}

static struct phrase count_of(uint32_t count, const char *noun) {
    return phrase_of("%u %s%s", count, noun, plural(count));
}

/* The way from a start to a node, along the parents. */
struct way_there {
    double cost;
    uint32_t steps;
};

/* By node, for a search that took each out once. Null on failure. */
static struct way_there *measure_ways(const struct trace *trace, struct error *error) {
    const struct space *space = trace->space;
    struct way_there *ways = memory_array(space->node_count, sizeof *ways, error);
    for (uint32_t i = 0; ways && i < trace->expanded; i++) {
        struct arc room[MAZE_MOST_ARCS];
        const uint32_t node = trace->visits[trace->pops[i]].node;
        const struct arcs arcs = space->arcs(space, node, FORWARDS, room);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            const struct way_there way = {ways[node].cost + arc->cost, ways[node].steps + 1};
            const bool is_child =
                trace->visits[trace_visit_of(trace, arc->to)].parent == trace->pops[i];
            if (is_child && (ways[arc->to].steps == 0 || way.cost < ways[arc->to].cost))
                ways[arc->to] = way;
        }
    }
    return ways;
}

/* To how many nodes each side has the better way. */
struct wins {
    uint32_t cheaper[SIDE_COUNT], shorter[SIDE_COUNT];
};

static bool count_wins(const struct pair *pair, struct wins *wins, struct error *error) {
    const struct space *space = &pair->problem->space;
    struct way_there *ways[] = {measure_ways(pair_trace(pair, FIRST), error),
                                measure_ways(pair_trace(pair, SECOND), error)};
    const bool measured = ways[FIRST] && ways[SECOND];
    for (uint32_t node = 0; measured && node < space->node_count; node++) {
        for (enum side side = FIRST; side < SIDE_COUNT; side++) {
            const struct way_there own = ways[side][node];
            const struct way_there other = ways[!side][node];
            wins->cheaper[side] += space->is_weighted && cost_is_less(own.cost, other.cost);
            wins->shorter[side] += own.steps < other.steps;
        }
    }
    free(ways[FIRST]);
    free(ways[SECOND]);
    return measured;
}

static struct phrase compare_ways(const struct pair *pair, struct wins wins) {
    const enum side cheaper = wins.cheaper[SECOND] > wins.cheaper[FIRST] ? SECOND : FIRST;
    const enum side shorter = wins.shorter[SECOND] > wins.shorter[FIRST] ? SECOND : FIRST;
    struct phrase text =
        phrase_of("With no goal, both expanded the same %s.",
                  count_of(pair_trace(pair, FIRST)->expanded, pair->problem->words->node).text);
    if (wins.cheaper[cheaper] > 0)
        phrase_add(&text, " %s found a cheaper way to %u of them.",
                   title_of(pair_trace(pair, cheaper)), wins.cheaper[cheaper]);
    if (wins.shorter[shorter] > 0)
        phrase_add(&text, " %s found a way of fewer steps to %u of them.",
                   title_of(pair_trace(pair, shorter)), wins.shorter[shorter]);
    if (wins.cheaper[cheaper] + wins.shorter[shorter] == 0)
        phrase_add(&text, " Neither found a better way to any of them.");
    return text;
}

static struct phrase fewer_expanded(const struct trace *fewer, const struct trace *more,
                                    const char *noun) {
    return phrase_of("expanded fewer %ss, %u against %u", noun, fewer->expanded, more->expanded);
}

static bool do_costs_matter(const struct trace *a, const struct trace *b) {
    return a->space->is_weighted && (a->search->counts_costs || b->search->counts_costs);
}

/* Where both paths are as good, or there is none, only the work can differ. */
static struct phrase compare_work(const struct trace *a, const struct trace *b, const char *noun) {
    const struct trace *fewer = a->expanded < b->expanded ? a : b;
    const struct trace *more = fewer == a ? b : a;
    struct phrase text = phrase_of("There is no path");
    if (a->path_length > 0 && do_costs_matter(a, b))
        text = phrase_of("Both found a path that costs %s", cost_text(a->path_cost).text);
    else if (a->path_length > 0)
        text = phrase_of("Both found a path of %s", count_of(a->path_length - 1, "step").text);
    if (a->expanded == b->expanded) {
        phrase_add(&text, ", and both expanded %s: here neither is better.",
                   count_of(a->expanded, noun).text);
        return text;
    }
    phrase_add(&text, a->path_length > 0 ? ", but %s %s" : ". To be sure of that, %s %s",
               title_of(fewer), fewer_expanded(fewer, more, noun).text);
    if (a->path_length > 0 && fewer->search == &astar_search && more->search == &dijkstra_search)
        phrase_add(&text, ": the estimate saved that work");
    else if (a->path_length > 0 && fewer->search->goes_backwards && more->search == &bfs_search)
        phrase_add(&text, ": each end had to go only half the way");
    phrase_add(&text, ".");
    return text;
}

static struct phrase compare_paths(const struct trace *a, const struct trace *b, const char *noun) {
    const bool costs_differ =
        cost_is_less(a->path_cost, b->path_cost) || cost_is_less(b->path_cost, a->path_cost);
    if (a->path_length == b->path_length && !(costs_differ && do_costs_matter(a, b)))
        return compare_work(a, b, noun);
    const struct trace *better =
        (costs_differ ? a->path_cost < b->path_cost : a->path_length < b->path_length) ? a : b;
    const struct trace *worse = better == a ? b : a;
    const struct phrase steps = phrase_of(
        "%s against %u", count_of(better->path_length - 1, "step").text, worse->path_length - 1);
    struct phrase text = phrase_of("%s found the ", title_of(better));
    if (costs_differ && a->space->is_weighted)
        phrase_add(&text, "cheaper path, at a cost of %s",
                   costs_with(better->path_cost, " against ", worse->path_cost).text);
    else
        phrase_add(&text, "shorter path, %s%s", steps.text,
                   costs_differ ? "" : " at the same cost");
    if (better->path_length > worse->path_length)
        phrase_add(&text, ", though it takes %s: fewer steps need not cost less.", steps.text);
    else if (better->expanded < worse->expanded)
        phrase_add(&text, ", and it %s.", fewer_expanded(better, worse, noun).text);
    else if (better->expanded > worse->expanded)
        phrase_add(&text, ". %s %s, but missed it.", title_of(worse),
                   fewer_expanded(worse, better, noun).text);
    else
        phrase_add(&text, ", for the same work: both expanded %u.", a->expanded);
    return text;
}

static bool conclude(const struct pair *pair, struct phrase *text, struct error *error) {
    struct wins wins = {0};
    if (pair->problem->space.goal_count > 0)
        *text = compare_paths(pair_trace(pair, FIRST), pair_trace(pair, SECOND),
                              pair->problem->words->node);
    else if (count_wins(pair, &wins, error))
        *text = compare_ways(pair, wins);
    else
        return false;
    return true;
}

struct versus_mode {
    struct mode mode;
    struct menu menu;
    struct pair pair;
    struct phrase conclusion;
};

enum {
    MENU = ACTION_AFTER_MENU
};

static const struct key_row versus_keys[] = {
    {{{'A', MENU}}, .help = "choose another second search", .hint = "another"},
};

static struct reply show_menu(struct versus_mode *self, const struct search *chosen) {
    pair_finish(&self->pair);
    mode_follow_problem(&self->mode);
    search_menu_open(&self->menu, "Against which search?", chosen, &self->mode);
    return reply_of(REPLY_DONE);
}

static struct reply show_pair(struct versus_mode *self, const struct search *second) {
    struct search_problem *problem = problem_of(&self->mode);
    struct error error;
    if (!pair_init(&self->pair, problem, problem->run.trace.search, second, self->mode.progress,
                   &error) ||
        !conclude(&self->pair, &self->conclusion, &error)) {
        show_menu(self, second);
        return reply_error(&error);
    }
    pair_show(&self->pair, &self->mode);
    self->mode.keys = (struct key_table)KEY_TABLE(versus_keys);
    return reply_seek(0);
}

static bool accepts(const struct problem *problem, struct span name, struct error *error) {
    (void)problem;
    return search_named(searches, name, error) != NULL;
}

/* The menu starts at the search that a course would set against this one. */
static const struct search *usual_rival(const struct trace *trace) {
    if (trace->search == &bfs_search)
        return trace->space->is_weighted ? &dijkstra_search : &dfs_search;
    if (trace->search == &greedy_search)
        return &astar_search;
    return trace->search == &astar_search ? &dijkstra_search : &bfs_search;
}

static struct reply enter(struct mode *mode, const char *name) {
    struct versus_mode *self = (struct versus_mode *)mode;
    const struct trace *trace = &problem_of(mode)->run.trace;
    struct error error;
    if (trace->search->picks_its_starts)
        return reply_text(REPLY_FAIL,
                          phrase_of("Only a search from a start can run against another."));
    if (!name)
        return show_menu(self, usual_rival(trace));
    const struct search *second = search_named(searches, span_of(name), &error);
    return second ? show_pair(self, second) : reply_error(&error);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct versus_mode *self = (struct versus_mode *)mode;
    (void)answer;
    if (action == MENU)
        return show_menu(self, pair_trace(&self->pair, SECOND)->search);
    if (action == ACTION_MENU_RUN)
        return show_pair(self, searches[self->menu.chosen]);
    menu_move(&self->menu, action == ACTION_MENU_NEXT ? 1 : -1);
    return reply_of(REPLY_DONE);
}

static void draw_menu(struct mode *mode, struct rect area, struct scene *scene) {
    search_menu_draw(&((struct versus_mode *)mode)->menu, mode, area, scene);
}

static void draw(struct mode *mode, struct view *views, struct scene *scene) {
    const struct pair *pair = &((struct versus_mode *)mode)->pair;
    if (mode->menu)
        return;
    struct pair_side sides[SIDE_COUNT];
    for (enum side side = FIRST; side < SIDE_COUNT; side++)
        sides[side] = (struct pair_side){pair_moment(pair, side, mode->position),
                                         .name = title_of(pair_trace(pair, side))};
    pair_draw(sides, views, scene);
}

static void draw_strip(struct mode *mode, struct view *views, struct rect area,
                       struct scene *scene) {
    const struct pair *pair = &((struct versus_mode *)mode)->pair;
    (void)views;
    if (mode->shows_notes && mode->problem->notes) {
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT), mode->problem->notes);
        return;
    }
    for (enum side side = FIRST; side < SIDE_COUNT; side++) {
        const struct search *search = pair_trace(pair, side)->search;
        struct rect line = rect_cut_top(&area, 1);
        scene_print(scene, &line, style_of(ROLE_FAINT), "%s, %s.", search->title, search->summary);
    }
}

static struct phrase narrate_side(const struct pair *pair, enum side side, uint32_t tick) {
    const struct step step = pair_moment(pair, side, tick).step;
    const struct trace *trace = step.trace;
    if (step_is_last(step))
        return phrase_of("%s has %s, after %s", title_of(trace),
                         trace->path_length > 0 ? "found its path" : "ended",
                         count_of(trace->expanded, pair->problem->words->node).text);
    const struct phrase taken =
        pair->pops_a_tick > 1 ? count_of(pair->pops_a_tick, pair->problem->words->node)
                              : space_name(trace->space, trace->visits[step_current(step)].node);
    return phrase_of("%s takes out %s and has %u waiting", title_of(trace), taken.text,
                     step_frontier(step, NULL, 0));
}

static struct phrase narrate(struct mode *mode) {
    const struct versus_mode *self = (struct versus_mode *)mode;
    const struct pair *pair = &self->pair;
    if (mode->menu)
        return phrase_of("%s", self->menu.heading);
    if (mode->position == pair->last_tick)
        return self->conclusion;
    if (mode->position == 0)
        return phrase_of("Tick 0: the two run in step. In each tick, both take out %s.",
                         count_of(pair->pops_a_tick, pair->problem->words->node).text);
    return phrase_of("Tick %u: %s. %s.", mode->position,
                     narrate_side(pair, FIRST, mode->position).text,
                     narrate_side(pair, SECOND, mode->position).text);
}

static void finish(struct mode *mode) {
    pair_finish(&((struct versus_mode *)mode)->pair);
}

const struct mode_type versus_mode = {
    .name = "versus",
    .title = "Versus",
    .opener = {{{'A', ACTION_ENTER}}, .help = "race a second search", .hint = "versus"},
    .panel_rows = PANELS_IN_A_STRIP,
    .size = sizeof(struct versus_mode),
    .keyword = "versus:",
    .accepts = accepts,
    .enter = enter,
    .act = act,
    .draw = draw,
    .draw_panels = draw_strip,
    .draw_menu = draw_menu,
    .narrate = narrate,
    .finish = finish,
};
