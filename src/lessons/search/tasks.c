/* Which questions fit a problem, and their words. The rules leave no choice to the student, so that
 * the key is the only right answer. */
#include "sheet.h"

#include "towerviz/lessons/towers.h"

#include <string.h>

const char *question_name(enum question question) {
    static const char *const names[] = {[ASK_OWNERS] = "owners",
                                        [ASK_DISTANCES] = "distances",
                                        [ASK_PARENTS] = "parents",
                                        [ASK_QUEUE] = "queue",
                                        [ASK_PATH] = "path"};
    return names[question];
}

/* Null if it fits. */
static const char *find_obstacle(const struct problem *problem, enum question question) {
    const struct trace *trace = problem_trace(problem);
    if (question == ASK_OWNERS)
        return trace ? "only towers own cells" : NULL;
    if (question == ASK_PATH && !trace)
        return "towers have no goal";
    if (question == ASK_PATH && (trace->space->goal_count == 0 || trace->search->picks_its_starts))
        return "the search has no goal";
    if (max_int(problem->figure.width, problem->figure.height) > SHEET_MOST_SIDE)
        return "a page has room for 64x64 cells";
    if (trace && trace->space->graph && trace->space->node_count > SHEET_MOST_NODES)
        return "a page has room for 60 nodes";
    if ((trace ? trace->visit_count : towers_record(problem)->map->tower_count) == 0)
        return "there is nowhere to start";
    if (trace && max_size(trace->space->start_count, trace->space->goal_count) > SHEET_MOST_ENDS)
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
    if (!find_obstacle(problem, ASK_PATH))
        return ASK_PATH;
    /* The fewest steps would say nothing of these searches. */
    return trace->search->picks_its_starts || trace->search->frontier == FRONTIER_STACK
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

static const char *noun_of(const struct space *space) {
    return space->map ? "cell" : "node";
}

static bool has_estimates_in_maze(const struct trace *trace) {
    return trace->space->map && trace->search->uses_estimate;
}

/* A maze's single start and goal go by their letters. */
static void add_ends(struct phrase *text, const struct space *space, const uint32_t *nodes,
                     size_t count, const char *letter) {
    for (size_t i = 0; i < count; i++)
        phrase_add(text, "%s%s", list_separator(i, count),
                   space->map && count == 1 ? letter : space_name(space, nodes[i]).text);
}

static void add_starts(struct phrase *text, const struct worksheet *sheet) {
    const struct space *space = sheet->run->trace.space;
    if (sheet->has_towers)
        phrase_add(text, space->start_count == 1 ? "the tower" : "the towers");
    else
        add_ends(text, space, space->starts, space->start_count, "S");
}

static void add_moves(struct phrase *text, const struct trace *trace) {
    const struct space *space = trace->space;
    if (space->map)
        phrase_add(
            text,
            space->has_diagonals
                ? "A step goes to one of the eight cells around, but cuts no corner of a wall. "
                : "A step goes up, down, left or right, never into a wall. ");
    if (space->is_weighted && !trace->search->counts_costs)
        phrase_add(text, "This search counts steps, not costs. ");
    if (space->map && space->map->costs)
        phrase_add(text, "A step costs the digit that it enters, or else 1%s. ",
                   space->has_diagonals ? ", and diagonally √2 times that" : "");
    else if (space->has_diagonals)
        phrase_add(text, "A step costs 1, or diagonally √2. ");
    if (has_estimates_in_maze(trace))
        phrase_add(text, "A cell's estimate is its cost to the nearest E if there were no walls "
                         "and no digits. ");
}

static void add_beginning(struct phrase *text, const struct worksheet *sheet) {
    const struct trace *trace = &sheet->run->trace;
    const struct space *space = trace->space;
    if (trace->search->picks_its_starts) {
        phrase_add(text,
                   "Run BFS. Whenever the queue is empty, the first %s %s that has not been "
                   "reached joins it as a new start. ",
                   noun_of(space), space->map ? "in reading order" : "of the lists");
        return;
    }
    phrase_add(text, "Run %s from ",
               trace->search->goes_backwards ? "BFS with one queue" : trace->search->title);
    add_starts(text, sheet);
    if (space->start_count > 1)
        phrase_add(text, sheet->has_towers ? ", in reading order" : ", in this order");
    if (trace->search->goes_backwards) {
        phrase_add(text, ", and then backwards from ");
        add_ends(text, space, space->goals, space->goal_count, "E");
    }
    phrase_add(text, ". ");
}

static void add_order(struct phrase *text, const struct trace *trace) {
    const struct search *search = trace->search;
    const struct space *space = trace->space;
    const char *noun = noun_of(space);
    phrase_add(text, "Take neighbours in the order %s%s. ",
               space->map ? "up, down, left, right" : "of the lists",
               space->has_diagonals ? ", up-left, up-right, down-left, down-right" : "");
    if (search->frontier == FRONTIER_STACK)
        phrase_add(text, "Push them so that the first is on top. One that is on the stack already, "
                         "unless as a start, moves to the top and gets the new parent. ");
    else if (search->ranks_by_distance)
        phrase_add(text, "A %s joins anew, with a new parent, only for a cheaper way. ", noun);
    else
        phrase_add(text, "A %s joins only once. ", noun);
    if (search->frontier != FRONTIER_HEAP)
        return;
    if (!search->uses_estimate)
        phrase_add(text, "The lowest cost leaves first, and of equals ");
    else if (search->ranks_by_distance)
        phrase_add(
            text,
            "The lowest cost + estimate leaves first, and of equals the lower estimate, then ");
    else
        phrase_add(text, "The lowest estimate leaves first, and of equals ");
    phrase_add(text, "the one that joined first. ");
}

static void add_ending(struct phrase *text, const struct trace *trace) {
    const struct space *space = trace->space;
    if (trace->search == &bipartite_search) {
        phrase_add(text, "Stop as soon as a neighbour has the same distance as the %s taken out.",
                   noun_of(space));
    } else if (trace->search->goes_backwards) {
        phrase_add(text, "Stop as soon as a neighbour was reached from the other end, or one end "
                         "has nothing in the queue.");
    } else if (space->goal_count > 0 && !trace->search->picks_its_starts) {
        phrase_add(text, "Stop when %s", space->goal_count > 1 ? "one of " : "");
        add_ends(text, space, space->goals, space->goal_count, "E");
        phrase_add(text, " is taken out.");
    }
}

struct phrase worksheet_rules(const struct worksheet *sheet) {
    const struct trace *trace = &sheet->run->trace;
    struct phrase text = {0};
    add_moves(&text, trace);
    /* The least distances are the same in any order. */
    if (sheet->question != ASK_DISTANCES || trace->search->picks_its_starts) {
        add_beginning(&text, sheet);
        add_order(&text, trace);
        add_ending(&text, trace);
    }
    return text;
}

static struct phrase ask_for_distances(const struct worksheet *sheet) {
    const struct trace *trace = &sheet->run->trace;
    const struct space *space = trace->space;
    struct phrase text =
        phrase_of("Write %s %s the %s from ", space->map ? "in each" : "under each", noun_of(space),
                  trace->search->counts_costs ? "least cost" : "fewest steps");
    if (trace->search->picks_its_starts) {
        phrase_add(&text, "the start that it was reached from");
    } else {
        phrase_add(&text, "%s", space->start_count > 1 ? "the nearest of " : "");
        add_starts(&text, sheet);
    }
    phrase_add(&text, "%s. %s",
               trace->search->counts_costs && space->has_diagonals ? ", to one decimal" : "",
               space->map ? "Leave a cell empty if it is not reached."
                          : "Write ∞ if it is not reached.");
    return text;
}

const char *worksheet_rest_heading(const struct worksheet *sheet) {
    static const char *const headings[] = {[FRONTIER_QUEUE] = "The queue after it, oldest first",
                                           [FRONTIER_STACK] = "The stack after it, top first",
                                           [FRONTIER_HEAP] =
                                               "The heap after it, next to leave first"};
    return headings[sheet->run->trace.search->frontier];
}

struct phrase worksheet_task(const struct worksheet *sheet) {
    const struct search *search = sheet->run->trace.search;
    const struct space *space = sheet->run->trace.space;
    switch (sheet->question) {
    case ASK_DISTANCES:
        return ask_for_distances(sheet);
    case ASK_PARENTS:
        return phrase_of(space->map ? "Draw in each cell an arrow to its parent, the cell that it "
                                      "was reached from. Leave a cell empty if it has none."
                                    : "Write under each node its parent, the node that it was "
                                      "reached from. Write – if it has none.");
    case ASK_QUEUE:
        return phrase_of("For each step, write the %s that is taken out, and then all that is in "
                         "the %s%s. Go on until the search or the table ends.",
                         space->map ? "cell (as column,row)" : "node", frontier_name(search),
                         search->frontier == FRONTIER_HEAP ? ", each with its rank in brackets"
                                                           : "");
    default:
        return phrase_of("%s the path that the parents give, or write \"none\". Count its steps%s.",
                         space->map ? "Draw" : "Write down",
                         space->is_weighted ? ", and add up its cost" : "");
    }
}
