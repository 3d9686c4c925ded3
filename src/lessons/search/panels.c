/* What stands with the figure: the counts, the frontier, notes and a key.
 */
#include "shared.h"

#include "towerviz/base/text.h"

#include <string.h>

enum {
    MOST_LISTED = 48,
    KEY_ROWS = 3,
    LEAST_ROWS_FOR_KEY = 14,
    LEAST_ROWS_FOR_MARGIN = 18,
    LINE_KEY_WIDTH = 2,
    SWATCH_WIDTH = 3,
};

/* A short line, and what it means, if there is room for both. */
static void draw_line_key(struct rect *line, struct line sample, const char *meaning,
                          struct scene *scene) {
    if (scene->is_bare || LINE_KEY_WIDTH + 1 + (int)strlen(meaning) > line->width)
        return;
    const struct rect area = rect_cut_left(line, LINE_KEY_WIDTH);
    const struct vector points[] = {{area.x, area.y + 0.5}, {area.x + area.width, area.y + 0.5}};
    scene_line(scene, area,
               (struct line){points, COUNT_OF(points), sample.tone, TIP_NONE, sample.is_dashed,
                             .is_slanted = true});
    scene_print(scene, line, style_of(ROLE_FAINT), " %s", meaning);
    rect_cut_left(line, 1);
}

static void draw_drawing_key(struct moment moment, struct rect line, struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    scene_begin_lines(scene);
    if (!trace->search->picks_its_starts) {
        diagram_key(scene, &line, diagram_style(ROLE_FRONTIER, 0), "‹a›", "waits");
        diagram_key(scene, &line, diagram_style(ROLE_TERRITORY, 2), " a ", "done");
    }
    draw_line_key(&line, (struct line){.tone = TONE_LIT}, "parent", scene);
    if (step_shows_path(moment.step))
        draw_line_key(&line, (struct line){.tone = TONE_PATH},
                      trace->search->picks_its_starts ? "odd cycle" : "path", scene);
    else
        draw_line_key(&line, (struct line){.tone = TONE_FRESH}, "new", scene);
    draw_line_key(&line, (struct line){.tone = TONE_FRESH, .is_dashed = true}, "tried", scene);
}

static void draw_tree_key(struct moment moment, struct rect line, struct scene *scene) {
    const struct search *search = moment.step.trace->search;
    diagram_key(scene, &line, diagram_style(ROLE_FRONTIER, 0), "‹a›",
                phrase_of("in the %s", frontier_name(search)).text);
    if (!search->picks_its_starts)
        diagram_key(scene, &line, diagram_style(ROLE_TERRITORY, 2), " a ", "taken out");
    diagram_key(scene, &line, style_of(ROLE_PLAIN), "✗ a", "seen");
    diagram_key(scene, &line, style_bold(ROLE_FAINT), "0 1 2",
                search->frontier == FRONTIER_QUEUE ? "distance" : "depth");
}

void moment_draw(struct moment moment, struct view *view, struct scene *scene) {
    if (moment.problem->map) {
        maze_draw(moment, view, scene);
        return;
    }
    struct rect area = view->pane;
    const struct rect key = rect_cut_bottom(&area, area.height > LEAST_ROWS_FOR_KEY);
    const struct rect inner = rect_inset(area, 1, area.height >= LEAST_ROWS_FOR_MARGIN);
    if (drawing_view(moment.problem, inner, scene->is_picture) == VIEW_TREE) {
        draw_tree_key(moment, key, scene);
        tree_draw(moment, view, area, scene);
    } else {
        draw_drawing_key(moment, key, scene);
        drawing_draw(moment, view, inner, scene);
    }
}

static void draw_count(struct scene *scene, struct rect *line, const char *name,
                       struct phrase value) {
    scene_print(scene, line, style_of(ROLE_FAINT), "%s ", name);
    scene_print(scene, line, style_bold(ROLE_PLAIN), "%s", value.text);
    rect_cut_left(line, 2);
}

static void draw_counts(struct moment moment, struct rect area, struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    const bool is_found = step_shows_path(moment.step);
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_bold(ROLE_ACCENT), "%s  ", trace->search->title);
    draw_count(scene, &line, "expanded", phrase_of("%u", trace_pops_by(trace, moment.step.to)));
    if (trace->space->goal_count == 0 || trace->search->picks_its_starts)
        return;
    const struct phrase unknown = phrase_of(step_is_last(moment.step) ? "none" : "?");
    draw_count(scene, &area, "steps", is_found ? phrase_of("%u", trace->path_length - 1) : unknown);
    if (!trace->space->stops_at_sight)
        draw_count(scene, &area, "cost", is_found ? cost_text(trace->path_cost) : unknown);
}

/* Writes one of `left` items into the rows of `area`, or else says how many there are. */
static bool list_item(struct scene *scene, struct rect *line, struct rect *area, struct style style,
                      struct phrase text, size_t left) {
    const int width = text_width(span_of(text.text));
    if (width > line->width && area->height > 0)
        *line = rect_cut_top(area, 1);
    const int after = left > 1 && area->height == 0 ? (int)phrase_of(" +%zu", left - 1).length : 0;
    if (width + after > line->width) {
        scene_print(scene, line, style_of(ROLE_ACCENT), "+%zu", left);
        return false;
    }
    scene_text(scene, line, style, span_of(text.text));
    rect_cut_left(line, 1);
    return true;
}

/* With its priority, if it is in a heap. */
static struct phrase frontier_label(const struct trace *trace, uint32_t visit) {
    const struct phrase name = space_name(trace->space, trace->visits[visit].node);
    if (trace->search->frontier != FRONTIER_HEAP)
        return phrase_of("‹%s›", name.text);
    return phrase_of("‹%s›%s", name.text, cost_text(rank_of(trace, visit).priority).text);
}

void moment_draw_frontier(struct moment moment, struct rect area, struct scene *scene) {
    static const char *const headings[][2] = {[FRONTIER_QUEUE] = {"Queue", "oldest first"},
                                              [FRONTIER_STACK] = {"Stack", "newest first"},
                                              [FRONTIER_HEAP] = {"Heap", "by cost"}};
    const struct trace *trace = moment.step.trace;
    const struct search *search = trace->search;
    uint32_t visits[MOST_LISTED];
    const uint32_t count = step_frontier(moment.step, visits, MOST_LISTED);
    const char *by_estimate = search->ranks_by_distance ? "by cost + estimate" : "by estimate";
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "%s: %u", headings[search->frontier][0],
                count);
    scene_print(scene, &line, style_of(ROLE_FAINT), ", %s",
                search->uses_estimate ? by_estimate : headings[search->frontier][1]);
    line = rect_cut_top(&area, 1);
    for (uint32_t i = 0; i < min_size(count, MOST_LISTED); i++) {
        area.height = i + 1 == MOST_LISTED ? 0 : area.height;
        if (!list_item(scene, &line, &area, visit_tile(moment.run, moment.step, visits[i]).style,
                       frontier_label(trace, visits[i]), count - i))
            return;
    }
    if (count > MOST_LISTED)
        scene_print(scene, &line, style_of(ROLE_ACCENT), "+%u", count - MOST_LISTED);
}

static void draw_path(struct moment moment, struct rect area, struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "%s ",
                trace->search->picks_its_starts ? "Odd cycle" : moment.problem->words->path);
    for (uint32_t i = 0; i < trace->path_length; i++) {
        const struct phrase item = phrase_of("%s%s", space_name(trace->space, trace->path[i]).text,
                                             i + 1 < trace->path_length ? " →" : "");
        if (!list_item(scene, &line, &area, style_bold(ROLE_ACCENT), item, trace->path_length - i))
            return;
    }
}

static void draw_maze_key(struct moment moment, struct rect area, struct scene *scene) {
    const struct search *search = moment.step.trace->search;
    const bool has_costs = moment.problem->map->costs != NULL;
    const struct {
        struct tile tile;
        const char *name;
    } entries[2 * KEY_ROWS] = {
        {{diagram_style(ROLE_FRONTIER, 0), BADGE_FRESH, .label = "o"}, "waiting"},
        {{diagram_style(ROLE_TERRITORY, 2), .label = " "}, "taken out"},
        {{style_of(ROLE_WALL), .label = " "}, "wall"},
        {{style_bold(ROLE_TIE), .label = "→"}, "path"},
        {{style_of(ROLE_FLOOR), .label = "·"}, has_costs ? "costs 1" : "floor"},
        {{style_of(ROLE_MIXED), .label = "5"}, has_costs ? "costs 5" : NULL},
    };
    struct rect line = {0};
    for (size_t i = 0; i < COUNT_OF(entries) && !search->picks_its_starts; i++) {
        if (i % 2 == 0)
            line = rect_cut_top(&area, 1);
        struct rect entry = i % 2 ? line : rect_cut_left(&line, PANEL_MIN_WIDTH / 2);
        if (!entries[i].name)
            continue;
        scene_swatch(scene, &entry, SWATCH_WIDTH, entries[i].tile);
        scene_text(scene, &entry, style_of(ROLE_PLAIN), span_of(entries[i].name));
    }
}

void moment_draw_panels(struct moment moment, const struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    enum {
        COUNTS,
        FRONTIER,
        TABLE,
        NOTES,
        KEY,
        PANEL_COUNT
    };
    const struct search_problem *problem = moment.problem;
    const char *notes = problem->problem.notes ? problem->problem.notes : "";
    const int notes_rows =
        text_count_lines(text_fit(span_of(notes), area.width * area.height), panels_width(area));
    const int count_rows = problem->space.goal_count > 0 ? 2 : 1;
    const int table_rows =
        problem->map ? 0 : table_rows_wanted(moment, panels_width(area), area.height / 2);
    struct panel panels[PANEL_COUNT] = {
        [COUNTS] = {count_rows, count_rows, .rank = 0},
        [FRONTIER] = {2, problem->map ? 5 : 3, .rank = 1},
        [TABLE] = {min_int(table_rows, area.height / 2), table_rows, .rank = 3},
        [NOTES] = {min_int(notes_rows, 3), notes_rows, .rank = 2},
        [KEY] = {KEY_ROWS, problem->map ? KEY_ROWS : 0, .rank = 4},
    };
    panels_place(panels, PANEL_COUNT, area);
    draw_counts(moment, panels[COUNTS].area, scene);
    (step_shows_path(moment.step) ? draw_path : moment_draw_frontier)(moment, panels[FRONTIER].area,
                                                                      scene);
    scene_paragraph(scene, &panels[NOTES].area, style_of(ROLE_ACCENT), notes);
    if (problem->map)
        draw_maze_key(moment, panels[KEY].area, scene);
    else
        moment_draw_table(moment, panels[TABLE].area, scene);
}
