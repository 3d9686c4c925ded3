/* Opens the cases of the exercises on mazes and graphs, and reads numbers from answers. */
#include "search_cases.h"

#include "towerviz/base/reader.h"
#include "towerviz/grid/read.h"

#include <stdlib.h>
#include <string.h>

#define PUNCTUATION ",;:=>?[](){}"

static void add_step(const struct search_case *problem, struct point to, struct arc **end) {
    const struct map *maze = problem->maze;
    if (problem->stepping == STEPS_ROUND_EDGES)
        to = (struct point){to.x < 0 ? maze->width - 1 : to.x, to.y < 0 ? maze->height - 1 : to.y};
    if (map_contains(maze, to) &&
        (problem->stepping == STEPS_THROUGH_WALLS || !map_is_wall(maze, to)))
        *(*end)++ = (struct arc){.to = maze_node(problem->space, to), .cost = 1};
}

static struct arcs steps_in_maze(const struct space *space, uint32_t node, enum way way,
                                 struct arc room[SPACE_MOST_MADE_ARCS]) {
    static const struct point diagonals[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const struct search_case *problem = space->lesson;
    const struct point at = maze_point(space, node);
    struct arc *end = room;
    (void)way;
    for (size_t i = 0; i < DIRECTION_COUNT; i++)
        add_step(problem, neighbour_of(at, problem->order[i]), &end);
    for (size_t i = 0; problem->stepping == STEPS_DIAGONALLY && i < COUNT_OF(diagonals); i++)
        add_step(problem, point_plus(at, diagonals[i]), &end);
    return (struct arcs){room, end};
}

bool maze_case_open(struct search_case *problem, const char *input, struct error *error) {
    *problem =
        (struct search_case){.maze = read_map_text(input, error), .order = {UP, DOWN, LEFT, RIGHT}};
    if (!problem->maze ||
        !(problem->space = space_of_maze(problem->maze, (struct maze_rules){0}, error)))
        return false;
    problem->steps = *problem->space->type;
    problem->steps.arcs = steps_in_maze;
    problem->space->type = &problem->steps;
    problem->space->lesson = problem;
    return (problem->space->starts.count == 1 && problem->space->goals.count == 1) ||
           error_set(error, "the exercise's mazes have one S and one E");
}

static bool read_edge(struct reader *reader, struct graph *graph, bool has_weight) {
    struct span words[3];
    uint64_t ends[2];
    uint64_t weight = 1;
    if (!reader_words(reader, words, COUNT_OF(ends) + has_weight,
                      has_weight ? "the two nodes of an edge, and its weight"
                                 : "the two nodes of an edge") ||
        (has_weight && !reader_number(reader, words[2], "a weight", 0, MOST_WEIGHT, &weight)))
        return false;
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (!reader_number(reader, words[i], "a node", 1, graph->names.count, &ends[i]))
            return false;
    return graph_add_edge(
        graph,
        (struct edge){(uint32_t)ends[0] - 1, (uint32_t)ends[1] - 1, true, .cost = (double)weight},
        reader->error);
}

bool graph_case_read(struct graph *graph, bool has_weights, struct input *file,
                     struct error *error) {
    struct heading heading = {0};
    struct reader reader = {.input = file, .error = error, .heading = &heading};
    struct span words[2];
    uint64_t nodes = 0;
    uint64_t edges = 0;
    bool read =
        reader_need_line(&reader, "the line 'n m'") &&
        reader_words(&reader, words, COUNT_OF(words), "'n m', the counts of nodes and edges") &&
        reader_number(&reader, words[0], "the count of nodes", 1, GRAPH_MAX_EDGES, &nodes) &&
        reader_number(&reader, words[1], "the count of edges", 0, GRAPH_MAX_EDGES, &edges);
    for (uint32_t node = 1; read && node <= nodes; node++) {
        char name[sizeof "4294967295"];
        snprintf(name, sizeof name, "%u", node);
        read = graph_add_node(graph, span_of(name), &(uint32_t){0}, error);
    }
    for (uint64_t i = 0; read && i < edges; i++)
        read =
            reader_need_item(&reader, i, edges, "edge") && read_edge(&reader, graph, has_weights);
    return read && reader_need_end(&reader, "the last edge") && graph_add_start(graph, 0, error);
}

bool graph_case_open(struct search_case *problem, const char *input, struct error *error) {
    struct input text;
    const char *blank = strchr(input + strcspn(input, "\n"), ' '); /* in the first edge */
    *problem =
        (struct search_case){.has_weights = blank && blank[1 + strcspn(blank + 1, " \n")] == ' '};
    const bool read = input_open_text(&text, span_of(input), error) &&
                      graph_case_read(&problem->graph, problem->has_weights, &text, error);
    input_close(&text);
    return read && graph_link(&problem->graph, error) &&
           (problem->space = space_of_graph(&problem->graph, error)) != NULL;
}

void search_case_finish(struct search_case *problem) {
    space_free(problem->space);
    graph_finish(&problem->graph);
    map_free(problem->maze);
}

bool search_case_answer(struct search_case *problem, const struct algorithm *search,
                        struct distances *answer, struct error *error) {
    struct trace trace = {0};
    *answer = (struct distances){.count = problem->maze ? 1 : problem->space->node_count};
    answer->numbers = memory_array(answer->count, sizeof *answer->numbers, error);
    const bool ran = answer->numbers &&
                     trace_run(&trace, search, problem->space, (struct run_options){0}, error);
    for (uint32_t i = 0; ran && i < answer->count; i++) {
        const uint32_t node = problem->maze ? problem->space->goals.nodes[0] : i;
        const bool is_reached =
            problem->maze ? trace.path.count > 0 : is_set(&trace, DISTANCE, node);
        answer->numbers[i] = is_reached ? (int64_t)get(&trace, DISTANCE, node) : NOT_REACHED;
    }
    answer->is_cut_off = trace.is_cut_off;
    trace_finish(&trace);
    return ran;
}

bool take_integer(struct span *rest, int64_t *number) {
    const struct span word = span_take_word(rest, SPACES);
    const bool is_negative = word.length > 0 && word.start[0] == '-';
    uint64_t size = 0;
    if (!span_to_number(span_after(word, is_negative), &size))
        return false;
    *number = (size > INT64_MAX ? INT64_MAX : (int64_t)size) * (is_negative ? -1 : 1);
    return true;
}

/* Takes the next whole number that stands in a text as a word of its own. False at the end. */
static bool find_integer(struct span *rest, int64_t *number) {
    for (struct span word; (word = span_take_word(rest, SPACES PUNCTUATION)).length > 0;) {
        word = span_trim_end(word, ".");
        if (take_integer(&word, number))
            return true;
    }
    return false;
}

/* How many numbers the text has. `agree` says whether those from number `first` on are right. */
static size_t compare_numbers(struct span text, bool skips_words, size_t first,
                              const struct distances *right, bool *agree) {
    struct lines lines = {text, 0};
    size_t count = 0;
    *agree = true;
    for (struct span line; lines_next(&lines, &line);) {
        if (skips_words && span_trim_start(line, SPACES PUNCTUATION "-0123456789").length > 0)
            continue;
        for (int64_t number = 0; find_integer(&line, &number); count++)
            *agree &= count - first >= right->count || number == right->numbers[count - first];
    }
    *agree &= count >= first + right->count;
    return count;
}

bool has_numbers(struct span output, const struct distances *right) {
    bool agree = false;
    for (int skips_words = 0; !agree && skips_words <= 1; skips_words++) {
        const size_t count = compare_numbers(output, skips_words, 0, right, &agree);
        if (!agree && count > right->count)
            compare_numbers(output, skips_words, count - right->count, right, &agree);
    }
    return agree;
}
