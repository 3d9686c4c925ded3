/* The edits of a graph, each of which can be undone. */
#include "graph_edits.h"

#include "placement.h"

#include <math.h>
#include <stdlib.h>

/* One version in the history. */
struct draft {
    struct graph graph;
    struct buffer heading;
    char *title, *notes;
};

static size_t draft_bytes(const void *content) {
    const struct draft *draft = content;
    const struct graph *graph = &draft->graph;
    return draft->heading.length + graph->names.strings.length +
           graph->names.count * (sizeof(struct position) + 4 * sizeof(struct name_slot)) +
           graph->edge_count * (sizeof(struct edge) + 2 * sizeof(struct arc));
}

static void draft_discard(void *content) {
    struct draft *draft = content;
    if (!draft)
        return;
    graph_finish(&draft->graph);
    free(draft->heading.text);
    free(draft->title);
    free(draft->notes);
    free(draft);
}

static void swap(struct graph_problem *own, struct draft *draft) {
    const struct draft old = {own->graph, own->heading, own->problem.title, own->problem.notes};
    own->graph = draft->graph;
    own->heading = draft->heading;
    own->problem.title = draft->title;
    own->problem.notes = draft->notes;
    *draft = old;
}

static bool exchange(struct problem *problem, void **content, struct progress *progress,
                     struct error *error) {
    struct graph_problem *own = (struct graph_problem *)problem;
    struct drawing *old = own->drawing;
    swap(own, *content);
    own->drawing = NULL;
    if (drawing_init(own, span_of(""), error) && drawing_pin(own, old->pins, error) &&
        search_again(problem, space_of_graph(&own->graph, error), progress, error)) {
        drawing_free(old);
        return true;
    }
    drawing_free(own->drawing);
    own->drawing = old;
    swap(own, *content);
    return false;
}

static const struct content_type drafts = {exchange, draft_bytes, draft_discard};

static bool copy_text(const char *text, char **copy, struct error *error) {
    *copy = text ? span_copy(span_of(text)) : NULL;
    return !text || *copy || error_no_memory(error);
}

static bool copy_prose(struct draft *draft, const struct graph_problem *own, struct error *error) {
    return (!own->heading.text || buffer_add(&draft->heading, span_of(own->heading.text), error)) &&
           copy_text(own->problem.title, &draft->title, error) &&
           copy_text(own->problem.notes, &draft->notes, error);
}

static bool has_all_positions(const struct graph *graph) {
    bool has_all = graph->positions != NULL;
    for (uint32_t node = 0; has_all && node < graph->names.count; node++)
        has_all = !isnan(graph->positions[node].x);
    return has_all;
}

/* What an edit does to the searches, and the drawing does not show. */
static struct phrase describe_side_effects(const struct graph *old, const struct graph *new) {
    struct phrase text = {0};
    if (new->estimates && !old->estimates)
        phrase_add(&text,
                   "A* and greedy now use the nodes' own estimates, and 0 where a node has none. ");
    else if (!new->estimates && old->estimates)
        phrase_add(&text, "No estimate is left, so A* and greedy now estimate by straight lines. ");
    else if (!new->estimates && !has_all_positions(old))
        phrase_add(
            &text,
            "The nodes now keep their places, so A* and greedy can estimate by straight lines. ");
    return text;
}

/* Takes over the graph, which is only to be freed unless `is_made`. */
static struct reply commit(struct mode *mode, struct graph *graph, bool is_made, enum change change,
                           struct error *error) {
    const struct graph_problem *own = as_graph_problem(mode->problem);
    const bool is_new = change == CHANGE_NEW_PROBLEM;
    struct draft *draft = is_made ? memory_array(1, sizeof *draft, error) : NULL;
    if (!draft) {
        graph_finish(graph);
        return reply_error(error);
    }
    draft->graph = *graph;
    draft->graph.is_weighted = false;
    for (size_t i = 0; i < graph->edge_count; i++)
        draft->graph.is_weighted |= graph->edges[i].cost != 1;
    if (!graph_link(&draft->graph, error) || (!is_new && !copy_prose(draft, own, error))) {
        draft_discard(draft);
        return reply_error(error);
    }
    const struct phrase effects =
        is_new ? (struct phrase){0} : describe_side_effects(&own->graph, &draft->graph);
    if (!history_commit(mode->problem, &drafts, draft, change, mode->progress, error))
        return reply_error(error);
    mode_follow_problem(mode);
    return effects.length > 0 ? reply_text(REPLY_SAY, effects) : reply_of(REPLY_DONE);
}

/* The problem's graph with the positions that it is drawn at. It shares all its memory. */
static struct graph as_drawn(const struct mode *mode) {
    struct graph graph = as_graph_problem(mode->problem)->graph;
    graph.positions = as_graph_problem(mode->problem)->drawing->positions;
    return graph;
}

static bool copy_as_drawn(struct graph *copy, const struct mode *mode, struct error *error) {
    const struct graph graph = as_drawn(mode);
    return graph_copy(copy, &graph, error);
}

static bool add_node(struct graph *graph, struct position at, struct error *error) {
    uint32_t node = 0;
    if (graph->names.count >= DRAWING_MOST_NODES)
        return error_set(error, "The editor's limit is %d nodes.", DRAWING_MOST_NODES);
    return graph_add_node(graph, span_of(graph_unused_name(graph).text), &node, error) &&
           graph_set_position(graph, node, at, error);
}

struct reply edit_add_node(struct mode *mode, struct position at) {
    struct graph graph = {0};
    struct error error;
    const bool is_made = copy_as_drawn(&graph, mode, &error) && add_node(&graph, at, &error);
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}

struct reply edit_new_graph(struct mode *mode) {
    struct graph graph = {0};
    struct error error;
    const bool is_made =
        add_node(&graph, (struct position){0, 0}, &error) && graph_add_start(&graph, 0, &error);
    return commit(mode, &graph, is_made, CHANGE_NEW_PROBLEM, &error);
}

static bool is_directed(const struct graph *graph) {
    bool has_one_way = false;
    for (size_t i = 0; i < graph->edge_count; i++) {
        if (graph->edges[i].both_ways)
            return false;
        has_one_way |= graph->edges[i].from != graph->edges[i].to;
    }
    return has_one_way;
}

struct reply edit_add_edge(struct mode *mode, uint32_t from, uint32_t to) {
    const struct graph *old = &as_graph_problem(mode->problem)->graph;
    if (old->edge_count >= DRAWING_MOST_EDGES)
        return reply_text(REPLY_FAIL,
                          phrase_of("The editor's limit is %d edges.", DRAWING_MOST_EDGES));
    struct graph graph = {0};
    struct error error;
    const bool is_made =
        copy_as_drawn(&graph, mode, &error) &&
        graph_add_edge(&graph, (struct edge){from, to, !is_directed(old), .cost = 1}, &error);
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}

struct reply edit_move_node(struct mode *mode, uint32_t node, struct position to,
                            enum change change) {
    struct graph graph = {0};
    struct error error;
    const bool is_made =
        copy_as_drawn(&graph, mode, &error) && graph_set_position(&graph, node, to, &error);
    return commit(mode, &graph, is_made, change, &error);
}

struct reply edit_rename_node(struct mode *mode, uint32_t node, const char *typed) {
    const struct graph old = as_drawn(mode);
    struct graph graph = {0};
    struct error error;
    const bool is_made = graph_copy_renamed(&graph, &old, node, typed, &error);
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}

struct reply edit_set_estimate(struct mode *mode, uint32_t node, const char *typed) {
    struct graph graph = {0};
    struct error error;
    double estimate = 0;
    const bool is_made = graph_parse_cost(typed, "The estimate", false, &estimate, &error) &&
                         copy_as_drawn(&graph, mode, &error) &&
                         graph_set_estimate(&graph, node, estimate, &error);
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}

struct reply edit_remove_node(struct mode *mode, uint32_t node) {
    const struct graph old = as_drawn(mode);
    if (old.names.count == 1)
        return reply_text(REPLY_FAIL, phrase_of("A graph needs a node, so the last one stays."));
    struct graph graph = {0};
    struct error error;
    bool is_made = graph_copy_without(&graph, &old, node, &error);
    const bool needs_start = is_made && graph.start_count == 0 && old.start_count > 0;
    is_made = is_made && (!needs_start || graph_add_start(&graph, 0, &error));
    const struct reply reply = commit(mode, &graph, is_made, CHANGE_EDIT, &error);
    if (!needs_start || reply.kind == REPLY_FAIL)
        return reply;
    return reply_text(REPLY_SAY, phrase_of("%s is the start now; b chooses another. %s",
                                           graph_name(&as_graph_problem(mode->problem)->graph, 0),
                                           reply.text.text));
}

/* Returns whether the node was in the list. */
static bool take_out(uint32_t *nodes, size_t *count, uint32_t node) {
    const size_t before = *count;
    *count = 0;
    for (size_t i = 0; i < before; i++)
        if (nodes[i] != node)
            nodes[(*count)++] = nodes[i];
    return *count < before;
}

static bool set_end(struct graph *graph, uint32_t node, bool is_goal, bool keeps_others,
                    struct error *error) {
    size_t *count = is_goal ? &graph->goal_count : &graph->start_count;
    (is_goal ? &graph->replaced_goals : &graph->replaced_starts)->count = 0;
    const bool was_one = take_out(is_goal ? graph->goals : graph->starts, count, node);
    if (was_one && (keeps_others || *count == 0))
        return is_goal || *count > 0 ||
               error_set(error, "%s is the only start, and a search needs one.",
                         graph_name(graph, node));
    *count = keeps_others ? *count : 0;
    return (is_goal ? graph_add_goal : graph_add_start)(graph, node, error);
}

struct reply edit_set_end(struct mode *mode, uint32_t node, bool is_goal, bool keeps_others) {
    struct graph graph = {0};
    struct error error;
    const bool is_made =
        copy_as_drawn(&graph, mode, &error) && set_end(&graph, node, is_goal, keeps_others, &error);
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}

struct reply edit_set_weight(struct mode *mode, uint32_t edge, const char *typed) {
    struct graph graph = {0};
    struct error error;
    const bool is_made =
        copy_as_drawn(&graph, mode, &error) &&
        graph_parse_cost(typed, "The weight", true, &graph.edges[edge].cost, &error);
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}

struct reply edit_turn_edge(struct mode *mode, uint32_t edge, uint32_t node) {
    const struct edge old = as_graph_problem(mode->problem)->graph.edges[edge];
    const uint32_t other = old.from == node ? old.to : old.from;
    if (other == node)
        return reply_text(REPLY_SAY, phrase_of("A loop has only one direction."));
    struct graph graph = {0};
    struct error error;
    const bool is_made = copy_as_drawn(&graph, mode, &error);
    if (is_made && !old.both_ways && old.from == node)
        graph.edges[edge] = (struct edge){other, node, false, old.label, old.cost};
    else if (is_made)
        graph.edges[edge] = (struct edge){node, other, !old.both_ways, old.label, old.cost};
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}

struct reply edit_remove_edge(struct mode *mode, uint32_t edge) {
    struct graph graph = {0};
    struct error error;
    const bool is_made = copy_as_drawn(&graph, mode, &error);
    if (is_made)
        graph_remove_edge(&graph, edge);
    return commit(mode, &graph, is_made, CHANGE_EDIT, &error);
}
