/* The table of a graph's distances and parents: a row for each node, or with short names a column
 * for each, as arrays are drawn. */
#include "shared.h"

#include "towerviz/base/text.h"

#include <string.h>

enum {
    MOST_NODES = 48,
    MOST_NAME_WIDTH = 12,
    HEADING_WIDTH = 6,
};

enum field {
    NAME,
    DISTANCE,
    PARENT,
    FIELD_COUNT,
};

struct table {
    struct moment moment;
    uint32_t nodes[MOST_NODES];
    int count;
    int name_width, distance_width;
};

bool is_name_before(const char *a, const char *b) {
    uint64_t numbers[2];
    if (span_to_number(span_of(a), &numbers[0]) && span_to_number(span_of(b), &numbers[1]))
        return numbers[0] < numbers[1];
    return strcmp(a, b) < 0;
}

/* Widths are those of the run's end, so that nothing moves. */
static void add_node(struct table *table, uint32_t node, bool by_name) {
    const struct trace *trace = table->moment.step.trace;
    const struct graph *graph = &table->moment.problem->graph;
    int index = table->count++;
    for (; by_name && index > 0 &&
           is_name_before(graph_name(graph, node), graph_name(graph, table->nodes[index - 1]));
         index--)
        table->nodes[index] = table->nodes[index - 1];
    table->nodes[index] = node;
    table->name_width =
        clamp_int(text_width(span_of(graph_name(graph, node))), table->name_width, MOST_NAME_WIDTH);
    for (uint32_t visit = trace_visit_of(trace, node); by_name && visit != NO_VISIT;
         visit = trace->stays[visit].earlier)
        table->distance_width =
            max_int(table->distance_width, (int)cost_text(trace->visits[visit].distance).length);
}

/* Empty if there are too many. */
static struct table table_of_all(struct moment moment) {
    struct table table = {.moment = moment};
    for (uint32_t node = 0; node < moment.problem->graph.names.count &&
                            moment.problem->graph.names.count <= MOST_NODES;
         node++)
        add_node(&table, node, true);
    return table;
}

static struct table table_of_latest(struct moment moment, int room) {
    const struct trace *trace = moment.step.trace;
    struct table table = {.moment = moment};
    uint32_t low = 0;
    for (uint32_t high = trace->visit_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (trace->stays[middle].pushed < moment.step.to)
            low = middle + 1;
        else
            high = middle;
    }
    for (uint32_t visit = low - (uint32_t)min_size(low, (size_t)clamp_int(room, 0, MOST_NODES));
         visit < low; visit++)
        if (step_visit_of(moment.step, trace->visits[visit].node) == visit)
            add_node(&table, trace->visits[visit].node, false);
    return table;
}

static int column_width(const struct table *table) {
    return 1 + max_int(table->name_width, table->distance_width);
}

static int columns_across(const struct table *table, int width) {
    return max_int(1, (width - HEADING_WIDTH) / column_width(table));
}

static int rows_on_its_side(const struct table *table, int width) {
    return divide_up(table->count, columns_across(table, width)) * (FIELD_COUNT + 1) - 1;
}

int table_rows_wanted(struct moment moment, int width, int spare) {
    const struct table table = table_of_all(moment);
    if (table.count == 0)
        return MOST_NODES;
    return table.count < spare ? table.count + 1
                               : min_int(table.count + 1, rows_on_its_side(&table, width));
}

static const char *heading_of(const struct table *table, enum field field) {
    if (field == DISTANCE)
        return table->moment.step.trace->search->counts_costs ? "cost" : "dist";
    return field == NAME ? table->moment.problem->words->node : "parent";
}

static void draw_field(const struct table *table, int index, enum field field, struct rect cell,
                       bool to_the_right, struct scene *scene) {
    const struct step step = table->moment.step;
    const struct trace *trace = step.trace;
    const uint32_t node = table->nodes[index];
    const uint32_t visit = step_visit_of(step, node);
    const bool is_new = visit != NO_VISIT && trace->stays[visit].pushed >= step.from;
    struct style style =
        is_new ? style_bold(ROLE_FRESH) : style_of(visit == NO_VISIT ? ROLE_FAINT : ROLE_PLAIN);
    if (node == table->moment.cursor) {
        style = style_of(ROLE_SELECTED);
        scene_fill(scene, cell, style);
    }
    struct phrase text = space_name(trace->space, node);
    if (field == DISTANCE)
        text = visit == NO_VISIT ? phrase_of("∞") : cost_text(trace->visits[visit].distance);
    if (field == PARENT)
        text = visit == NO_VISIT || trace->visits[visit].parent == NO_VISIT
                   ? phrase_of("-")
                   : space_name(trace->space, trace->visits[trace->visits[visit].parent].node);
    (to_the_right ? scene_print_right : scene_print)(scene, &cell, style, "%s", text.text);
}

static void draw_on_its_side(const struct table *table, struct rect area, struct scene *scene) {
    const int across = columns_across(table, area.width);
    for (int first = 0; first < table->count; first += across, rect_cut_top(&area, 1)) {
        for (enum field field = 0; field < FIELD_COUNT; field++) {
            struct rect line = rect_cut_top(&area, 1);
            scene_print(scene, &line, style_of(ROLE_FAINT), "%-*s", HEADING_WIDTH,
                        heading_of(table, field));
            for (int i = first; i < min_int(first + across, table->count); i++)
                draw_field(table, i, field, rect_cut_left(&line, column_width(table)), true, scene);
        }
    }
}

static void draw_upright(const struct table *table, struct rect area, struct scene *scene) {
    const int name_width = max_int(table->name_width, (int)strlen(heading_of(table, NAME)));
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "%-*s%*s  %s", name_width,
                heading_of(table, NAME), HEADING_WIDTH, heading_of(table, DISTANCE),
                heading_of(table, PARENT));
    for (int i = 0; i < table->count; i++) {
        line = rect_cut_top(&area, 1);
        draw_field(table, i, NAME, rect_cut_left(&line, name_width), false, scene);
        draw_field(table, i, DISTANCE, rect_cut_left(&line, HEADING_WIDTH), true, scene);
        rect_cut_left(&line, 2);
        draw_field(table, i, PARENT, line, false, scene);
    }
}

/* Every node if there is room, and otherwise those that were reached last. */
void moment_draw_table(struct moment moment, struct rect area, struct scene *scene) {
    struct table table = table_of_all(moment);
    if (table.count >= area.height && table.count > 0 &&
        rows_on_its_side(&table, area.width) <= area.height) {
        draw_on_its_side(&table, area, scene);
        return;
    }
    if (table.count == 0 || table.count >= area.height)
        table = table_of_latest(moment, area.height - 1);
    draw_upright(&table, area, scene);
}
