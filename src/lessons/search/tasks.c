/* Which questions fit a problem, and their words. The rules leave no choice to the student, so that
 * the key is the only right answer. */
#include "sheet.h"

#include "towerviz/lessons/towers.h"

#include <string.h>

const char *question_name(enum question question) {
    static const char *const names[] = {
        [ASK_OWNERS] = "owners", [ASK_DISTANCES] = "distances", [ASK_PARENTS] = "parents",
        [ASK_QUEUE] = "queue",   [ASK_PATH] = "path",           [ASK_STEPS] = "steps"};
    return names[question];
}

/* Null if it fits. */
static const char *find_obstacle(const struct problem *problem, enum question question) {
    const struct trace *trace = problem_trace(problem);
    if (question == ASK_OWNERS)
        return trace ? "only towers own cells" : NULL;
    if (question == ASK_STEPS && !trace)
        return "towers have their owners in place of steps";
    if (question == ASK_PATH && !trace)
        return "towers have no goal";
    if (question == ASK_PATH && !seeks_goal(trace))
        return "the search has no goal";
    if (max_int(problem->figure.width, problem->figure.height) > SHEET_MOST_SIDE)
        return "a page has room for 64x64 cells";
    if (trace && graph_in(trace->space) && trace->space->node_count > SHEET_MOST_NODES)
        return "a page has room for 60 nodes";
    if ((trace ? trace->row_count : towers_record(problem)->map->tower_count) == 0)
        return "there is nowhere to start";
    if (trace && question != ASK_STEPS && trace->is_cycle &&
        trace->algorithm->promise == LEAST_COST)
        return "a negative cycle leaves no least costs";
    if (trace && question == ASK_QUEUE && !has_joiners(trace->algorithm) &&
        frontier_of(trace->algorithm) != CALLS)
        return "this algorithm has no frontier";
    if (trace && question != ASK_STEPS && trace->algorithm->picks_its_starts &&
        (question == ASK_DISTANCES ? trace->algorithm->edge_kinds != NULL
                                   : frontier_of(trace->algorithm) == EDGES))
        return "this algorithm does not find them";
    if (trace && max_size(trace->space->starts.count, trace->space->goals.count) > SHEET_MOST_ENDS)
        return "a task can name 12 starts and 12 goals";
    return NULL;
}

static enum question usual_question(const struct problem *problem) {
    const struct trace *trace = problem_trace(problem);
    if (!trace)
        return towers_record(problem)->map->tower_count == 1 &&
                       !find_obstacle(problem, ASK_DISTANCES)
                   ? ASK_DISTANCES
                   : ASK_OWNERS;
    if (trace->algorithm->keeps_edges || trace->algorithm->pass ||
        (trace->algorithm->finds && trace->algorithm->edge_kinds))
        return ASK_STEPS;
    if (!find_obstacle(problem, ASK_PATH))
        return ASK_PATH;
    /* The fewest steps would say nothing of these searches. */
    return trace->algorithm->picks_its_starts ||
                   !(trace->algorithm->promise || trace->algorithm->counts_costs)
               ? ASK_QUEUE
               : ASK_DISTANCES;
}

bool question_choose(const struct problem *problem, const char *name, enum question *question,
                     struct error *error) {
    const struct lesson *lesson = problem->lesson;
    if (lesson != &towers_lesson && lesson != &path_lesson && lesson != &graph_lesson)
        return error_set(
            error, "worksheets are for towers, mazes and graphs, and this file is of the lesson %s",
            lesson->name);
    enum question fitting[QUESTION_COUNT];
    size_t count = 0;
    *question = name ? QUESTION_COUNT : usual_question(problem);
    for (enum question other = 0; other < QUESTION_COUNT; other++) {
        if (name && strcmp(name, question_name(other)) == 0)
            *question = other;
        if (!find_obstacle(problem, other))
            fitting[count++] = other;
    }
    if (*question == QUESTION_COUNT)
        error_set(error, "there is no question called '%s'", reader_quote(span_of(name)).text);
    else if (find_obstacle(problem, *question))
        error_set(error, "a worksheet cannot ask for the %s, since %s", question_name(*question),
                  find_obstacle(problem, *question));
    else
        return true;
    for (size_t i = 0; i < count; i++)
        phrase_add(&error->message, "%s%s",
                   i == 0 ? "; here it can ask for " : list_separator(i, count),
                   question_name(fitting[i]));
    return false;
}

static bool has_estimates_in_maze(const struct trace *trace) {
    return map_in(trace->space) && uses_estimate(trace->algorithm);
}

/* A maze's single start and goal go by their letters. */
static void add_ends(struct phrase *text, const struct space *space, const uint32_t *nodes,
                     size_t count, const char *letter) {
    for (size_t i = 0; i < count; i++)
        phrase_add(text, "%s%s", list_separator(i, count),
                   map_in(space) && count == 1 ? letter : space_name(space, nodes[i]).text);
}

static void add_starts(struct phrase *text, const struct worksheet *sheet) {
    const struct space *space = sheet->trace->space;
    if (sheet->has_towers)
        phrase_add(text, space->starts.count == 1 ? "the tower" : "the towers");
    else
        add_ends(text, space, space->starts.nodes, space->starts.count, "S");
}

static void add_moves(struct phrase *text, const struct trace *trace) {
    const struct space *space = trace->space;
    if (map_in(space))
        phrase_add(
            text,
            space->degree > DIRECTION_COUNT
                ? "A step goes to one of the eight cells around, but cuts no corner of a wall. "
                : "A step goes up, down, left or right, never into a wall. ");
    if (space->is_weighted && !trace->algorithm->counts_costs)
        phrase_add(text, "This search counts steps, not costs. ");
    if (map_in(space) && map_in(space)->costs)
        phrase_add(text, "A step costs the digit that it enters, or else 1%s. ",
                   space->degree > DIRECTION_COUNT ? ", and diagonally √2 times that" : "");
    else if (space->degree > DIRECTION_COUNT)
        phrase_add(text, "A step costs 1, or diagonally √2. ");
    if (has_estimates_in_maze(trace))
        phrase_add(text, "A cell's estimate is its cost to the nearest E if there were no walls "
                         "and no digits. ");
}

static void add_beginning(struct phrase *text, const struct worksheet *sheet) {
    const struct trace *trace = sheet->trace;
    const struct space *space = trace->space;
    if (trace->algorithm->picks_its_starts) {
        phrase_add(text, "Take new starts %s. ",
                   map_in(space) ? "in reading order" : "in the order of the lists");
        return;
    }
    phrase_add(text, "Run %s from ", trace->algorithm->title);
    add_starts(text, sheet);
    if (space->starts.count > 1)
        phrase_add(text, sheet->has_towers ? ", in reading order" : ", in this order");
    if (trace->algorithm->other_way == BACKWARDS) {
        phrase_add(text, " and ");
        add_ends(text, space, space->goals.nodes, space->goals.count, "E");
    }
    phrase_add(text, ". ");
}

static void add_order(struct phrase *text, const struct trace *trace) {
    const struct space *space = trace->space;
    const struct algorithm *owner = trace->algorithm;
    while (!owner->rules)
        owner = owner->like;
    static const char *const sides[] = {"up", "down", "left", "right"};
    struct phrase order = phrase_of(map_in(space) ? "" : "of the lists");
    for (size_t i = 0; map_in(space) && i < DIRECTION_COUNT; i++)
        phrase_add(&order, "%s%s", i > 0 ? ", " : "", sides[as_maze(space)->order[i]]);
    if (!has_joiners(trace->algorithm) && frontier_of(trace->algorithm) != CALLS) {
        phrase_add(text, "%s", describe_edge_order(trace).text);
        phrase_add(text, "%s", owner->rules);
        return;
    }
    phrase_add(text, "Take neighbours in the order %s%s. %s", order.text,
               space->degree > DIRECTION_COUNT ? ", up-left, up-right, down-left, down-right" : "",
               step_say(step_at_end(trace), owner->rules, NO_NODE).text);
    if (frontier_of(trace->algorithm) == HEAP)
        phrase_add(text, ", and of equals %s.",
                   space->ranks ? "the first by name"
                   : may_reopen(trace->algorithm)
                       ? "the lower estimate, then the one that joined first"
                       : "the one that joined first");
    if (may_reopen(trace->algorithm) && space->conventions.never_reopens)
        phrase_add(text, " One that has left never joins again.");
    if (!seeks_goal(trace) || trace->algorithm->other_way == BACKWARDS ||
        frontier_of(trace->algorithm) == NO_CONTAINER)
        return;
    phrase_add(text, " Stop when %s", space->goals.count > 1 ? "one of " : "");
    add_ends(text, space, space->goals.nodes, space->goals.count, "E");
    phrase_add(text, " %s.",
               trace->tests_at_push                     ? "joins"
               : frontier_of(trace->algorithm) == CALLS ? "is discovered"
                                                        : "is taken out");
}

struct phrase worksheet_rules(const struct worksheet *sheet) {
    const struct trace *trace = sheet->trace;
    struct phrase text = {0};
    add_moves(&text, trace);
    if (sheet->question == ASK_STEPS)
        return phrase_of("%s%s", text.text, steps_task(trace).text);
    /* The least distances are the same in any order. */
    if (sheet->question != ASK_DISTANCES || trace->algorithm->picks_its_starts) {
        add_beginning(&text, sheet);
        add_order(&text, trace);
    }
    return text;
}

static struct phrase ask_for_distances(const struct worksheet *sheet) {
    const struct trace *trace = sheet->trace;
    const struct space *space = trace->space;
    struct phrase text = phrase_of("Write %s %s the %s from ",
                                   map_in(space) ? "in each" : "under each", space->nouns.node,
                                   trace->algorithm->counts_costs ? "least cost" : "fewest steps");
    if (trace->algorithm->picks_its_starts) {
        phrase_add(&text, "the start that it was reached from");
    } else {
        phrase_add(&text, "%s", space->starts.count > 1 ? "the nearest of " : "");
        add_starts(&text, sheet);
    }
    phrase_add(
        &text, "%s. %s",
        trace->algorithm->counts_costs && space->degree > DIRECTION_COUNT ? ", to one decimal" : "",
        map_in(space) ? "Leave a cell empty if it is not reached."
                      : "Write ∞ if it is not reached.");
    return text;
}

const char *worksheet_answer_heading(const struct worksheet *sheet) {
    static const char *const headings[] = {[NODE_A_LINE] = "Taken out",
                                           [PASS_A_LINE] = "Pass",
                                           [VISIT_A_LINE] = "Visited",
                                           [EDGE_A_LINE] = "Edge"};
    return headings[sheet->question == ASK_STEPS ? step_form_of(sheet->trace->algorithm)
                                                 : NODE_A_LINE];
}

struct phrase worksheet_rest_heading(const struct worksheet *sheet) {
    static const char *const headings[] = {[QUEUE] = "The queue after it, oldest first",
                                           [STACK] = "The stack after it, top first",
                                           [HEAP] = "The heap after it, next to leave first",
                                           [CALLS] =
                                               "The calls that are then open, innermost first",
                                           [EDGES] = ""};
    const enum step_form form = step_form_of(sheet->trace->algorithm);
    if (sheet->question == ASK_QUEUE)
        return phrase_of("%s", headings[frontier_of(sheet->trace->algorithm)]);
    if (form <= PASS_A_LINE)
        return phrase_of("Each %s that it sets", steps_value_name(sheet->trace));
    return phrase_of(form == EDGE_A_LINE       ? "Its weight"
                     : has_times(sheet->trace) ? "Discovered/finished"
                                               : "Its depth");
}

struct phrase worksheet_task(const struct worksheet *sheet) {
    const struct algorithm *search = sheet->trace->algorithm;
    const struct space *space = sheet->trace->space;
    switch (sheet->question) {
    case ASK_STEPS:
        return steps_how_to_write(sheet->trace);
    case ASK_DISTANCES:
        return ask_for_distances(sheet);
    case ASK_PARENTS:
        return phrase_of(map_in(space)
                             ? "Draw in each cell an arrow to its parent, the cell that it "
                               "was reached from. Leave a cell empty if it has none."
                             : "Write under each node its parent, the node that it was "
                               "reached from. Write – if it has none.");
    case ASK_QUEUE:
        return phrase_of("For each step, write the %s that it takes, and then all that is in "
                         "the %s%s. Go on until the search or the table ends.",
                         map_in(space) ? "cell (as column,row)" : "node",
                         search->containers[FRONTIER].name,
                         frontier_of(search) != HEAP ? ""
                         : may_reopen(search)        ? ", each with its cost + estimate in brackets"
                         : uses_estimate(search)     ? ", each with its estimate in brackets"
                                                     : ", each with its cost in brackets");
    default:
        return phrase_of("%s the path that the parents give, or write \"none\". Count its steps%s.",
                         map_in(space) ? "Draw" : "Write down",
                         space->is_weighted ? ", and add up its cost" : "");
    }
}
