#include "towerviz/lessons/code.h"

#include "towerviz/base/text.h"
#include "towerviz/scene/panels.h"

enum {
    FRONTIER_LEAST_ROWS = 2
};

bool walk_runs(struct walk *walk, enum operation operation) {
    if (!walk->listing->lines[operation])
        return false;
    if (++walk->count > walk->wanted && walk->wanted > 0)
        return false;
    walk->lit = operation;
    return true;
}

static int count_lines_before(const struct code_listing *listing, enum operation end) {
    int count = 0;
    for (enum operation operation = 0; operation < end; operation++)
        count += listing->lines[operation] != NULL;
    return count;
}

/* Draws the lines from number `first` on that fit, and cuts their rows off `area`. */
static void draw_lines(const struct code_listing *listing, enum operation lit, int first,
                       struct rect *area, struct scene *scene) {
    for (enum operation operation = 0; operation < OPERATION_COUNT; operation++) {
        if (!listing->lines[operation] || first-- > 0)
            continue;
        const bool is_lit = operation == lit;
        const struct style style = style_of(is_lit ? ROLE_SELECTED : ROLE_PLAIN);
        struct rect line = rect_cut_top(area, 1);
        scene_fill(scene, line, style);
        scene_print(scene, &line, style, "%s%s", is_lit ? "›" : " ", listing->lines[operation]);
    }
}

/* Under a wide figure the listing runs on into a second column. With too little room even so, it
 * scrolls. Returns what is left of its last column. */
static struct rect draw_listing(const struct code_listing *listing, enum operation lit,
                                struct rect area, struct scene *scene) {
    const int count = count_lines_before(listing, OPERATION_COUNT);
    struct flow flow = flow_in(area);
    struct rect column = flow_take(&flow, area.height);
    struct rect next = flow_take(&flow, area.height);
    if (!rect_is_empty(next) && count <= 2 * area.height) {
        draw_lines(listing, lit, 0, &column, scene);
        draw_lines(listing, lit, area.height, &next, scene);
        return next;
    }
    const int below = rect_is_empty(next) ? CODE_VALUE_ROWS + FRONTIER_LEAST_ROWS : 0;
    struct rect window = rect_cut_top(&column, clamp_int(area.height - below, 1, count));
    draw_lines(
        listing, lit,
        clamp_int(count_lines_before(listing, lit) - window.height / 2, 0, count - window.height),
        &window, scene);
    return rect_is_empty(next) ? column : next;
}

struct code_room code_draw(const struct code_listing *listing, enum operation lit,
                           const char *notes, int frontier_rows, struct rect area,
                           struct scene *scene) {
    area = draw_listing(listing, lit, area, scene);
    const int gap = area.height >= CODE_VALUE_ROWS + frontier_rows + 2 ? 1 : 0;
    struct code_room room = {0};
    rect_cut_top(&area, gap);
    if (notes) {
        const int most = area.height - FRONTIER_LEAST_ROWS;
        const struct span text = text_fit(span_of(notes), area.width * area.height);
        struct rect rows = rect_cut_top(&area, min_int(text_count_lines(text, area.width), most));
        scene_paragraph(scene, &rows, style_of(ROLE_ACCENT), notes);
    } else {
        room.values.rest =
            rect_cut_top(&area, min_int(CODE_VALUE_ROWS, area.height - FRONTIER_LEAST_ROWS));
    }
    rect_cut_top(&area, area.height > frontier_rows ? 1 : 0);
    room.rest = area;
    return room;
}

void values_start_row(struct values *values) {
    if (values->rest.height > 0)
        values->line = rect_cut_top(&values->rest, 1);
}

void values_add(struct values *values, const char *name, const char *value, struct scene *scene) {
    if (text_width(span_of(name)) + 1 + text_width(span_of(value)) > values->line.width)
        values_start_row(values);
    scene_print(scene, &values->line, style_of(ROLE_FAINT), "%s ", name);
    scene_text(scene, &values->line, style_bold(ROLE_ACCENT), span_of(value));
    rect_cut_left(&values->line, 1);
}
