/* Collects the things to paint. */
#include "towerviz/scene/scene.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ELLIPSIS "…"

/* Memory that items point into. */
struct scene_block {
    struct scene_block *next;
    max_align_t bytes[];
};

struct outline_look outline_look(enum outline outline) {
    static const struct outline_look looks[] = {
        [OUTLINE_NONE] = {ROLE_PLAIN, "", ""},     [OUTLINE_CURSOR] = {ROLE_CURSOR, "▸", "◂"},
        [OUTLINE_RIGHT] = {ROLE_RIGHT, NULL, "✓"}, [OUTLINE_MISSED] = {ROLE_MISSED, NULL, "?"},
        [OUTLINE_WRONG] = {ROLE_WRONG, "✗", "✗"},  [OUTLINE_DIFFERS] = {ROLE_WRONG, "✗", "✗"},
    };
    return looks[outline];
}

struct style tone_style(enum tone tone) {
    static const struct style styles[TONE_COUNT] = {[TONE_FAINT] = {.role = ROLE_FAINT},
                                                    [TONE_PLAIN] = {.role = ROLE_PLAIN},
                                                    [TONE_LIT] = {ROLE_ACCENT, .bold = true},
                                                    [TONE_FRESH] = {ROLE_FRESH, .bold = true},
                                                    [TONE_PATH] = {ROLE_PLAIN, .bold = true}};
    return styles[tone];
}

struct point placed_point(struct placement placement, struct vector point) {
    return (struct point){(int)floor(placement.origin.x + point.x * placement.size),
                          (int)floor(placement.origin.y + point.y * placement.size)};
}

/* Rectangles of one size stay so, wherever they lie. */
struct rect placed_rect(struct placement placement, struct rect rect) {
    const struct point first = placed_point(placement, (struct vector){rect.x, rect.y});
    return (struct rect){first.x, first.y, (int)(rect.width * placement.size),
                         (int)(rect.height * placement.size)};
}

static void *allocate(struct scene *scene, size_t size) {
    struct scene_block *block = calloc(1, sizeof *block + size);
    if (!block) {
        scene->incomplete = true;
        return NULL;
    }
    block->next = scene->blocks;
    scene->blocks = block;
    return block->bytes;
}

static void add(struct scene *scene, struct item item) {
    if (rect_is_empty(item.area))
        return;
    struct error error;
    struct item *items =
        memory_grow(scene->items, &scene->capacity, scene->count + 1, sizeof item, &error);
    if (!items) {
        scene->incomplete = true;
        return;
    }
    scene->items = items;
    item.placement = scene->placement;
    const size_t index = item.kind == ITEM_LINE ? scene->next_line++ : scene->count;
    memmove(&items[index + 1], &items[index], (scene->count++ - index) * sizeof item);
    items[index] = item;
}

void scene_reset(struct scene *scene, int width, int height) {
    while (scene->blocks) {
        struct scene_block *next = scene->blocks->next;
        free(scene->blocks);
        scene->blocks = next;
    }
    scene->area = (struct rect){0, 0, width, height};
    scene->count = scene->next_line = 0;
    scene->placement = AS_LAID_OUT;
    scene->incomplete = false;
}

void scene_finish(struct scene *scene) {
    scene_reset(scene, 0, 0);
    free(scene->items);
    *scene = (struct scene){0};
}

const char *scene_keep(struct scene *scene, struct span text) {
    char *copy = allocate(scene, text.length + 1);
    return copy ? memcpy(copy, text.start, text.length) : "";
}

void scene_fill(struct scene *scene, struct rect area, struct style style) {
    add(scene, (struct item){.kind = ITEM_FILL, .area = area, .style = style});
}

struct rect scene_frame(struct scene *scene, struct rect area, const char *heading) {
    scene_fill(scene, area, style_of(ROLE_PLAIN));
    add(scene, (struct item){.kind = ITEM_FRAME, .area = area, .style = style_of(ROLE_FAINT)});
    struct rect line = rect_inset(area, 2, 0);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), " %s ", heading);
    return rect_inset(area, 2, 1);
}

void scene_share(struct scene *scene, enum item_kind kind, struct rect area, struct style style,
                 struct share share) {
    add(scene, (struct item){.kind = kind, .area = area, .style = style, .share = share});
}

struct grid scene_grid(struct scene *scene, struct point corner, struct grid shape) {
    const int height =
        shape.tile_height ? shape.rows * shape.tile_height : divide_up(shape.rows, 2);
    const struct rect area = {corner.x, corner.y, shape.columns * shape.tile_width, height};
    const size_t size = (size_t)shape.columns * (size_t)shape.rows * sizeof *shape.tiles;
    shape.tiles = rect_is_empty(area) ? NULL : allocate(scene, size);
    if (shape.tiles)
        add(scene, (struct item){.kind = ITEM_GRID, .area = area, .grid = shape});
    return shape;
}

void scene_node(struct scene *scene, struct rect area, struct node node) {
    add(scene,
        (struct item){.kind = ITEM_NODE, .area = area, .style = node.tile.style, .node = node});
}

struct polygon *scene_polygons(struct scene *scene, struct rect area, size_t count,
                               bool has_edges) {
    struct polygon *all = allocate(scene, count * sizeof *all);
    if (all)
        add(scene, (struct item){
                       .kind = ITEM_POLYGONS, .area = area, .polygons = {all, count, has_edges}});
    return all;
}

void scene_begin_lines(struct scene *scene) {
    scene->next_line = scene->count;
}

void scene_line(struct scene *scene, struct rect area, struct line line) {
    struct vector *points = allocate(scene, line.count * sizeof *points);
    if (!points)
        return;
    line.points = memcpy(points, line.points, line.count * sizeof *points);
    add(scene, (struct item){
                   .kind = ITEM_LINE, .area = area, .style = tone_style(line.tone), .line = line});
}

static void add_text(struct scene *scene, struct rect *line, struct style style, struct span text) {
    struct rect area = rect_cut_left(line, text_width(text));
    area.height = 1;
    add(scene, (struct item){.kind = ITEM_TEXT,
                             .setting = scene->setting,
                             .area = area,
                             .style = style,
                             .text = span_of(scene_keep(scene, text))});
}

void scene_text(struct scene *scene, struct rect *line, struct style style, struct span text) {
    if (rect_is_empty(*line))
        return;
    if (text_fit(text, line->width).length < text.length) {
        add_text(scene, line, style, text_fit(text, line->width - 1));
        text = span_of(ELLIPSIS);
    }
    add_text(scene, line, style, text);
}

void scene_print(struct scene *scene, struct rect *line, struct style style, const char *format,
                 ...) {
    struct phrase phrase = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&phrase, format, arguments);
    va_end(arguments);
    scene_text(scene, line, style, span_of(phrase.text));
}

void scene_print_right(struct scene *scene, struct rect *line, struct style style,
                       const char *format, ...) {
    struct phrase phrase = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&phrase, format, arguments);
    va_end(arguments);
    struct rect end = rect_cut_right(line, text_width(span_of(phrase.text)));
    scene_text(scene, &end, style, span_of(phrase.text));
}

void scene_swatch(struct scene *scene, struct rect *line, int width, struct tile tile) {
    if (line->height > 0 && line->width >= width) {
        const struct grid shape = {.columns = 1, .rows = 1, .tile_width = width, .tile_height = 1};
        const struct grid grid = scene_grid(scene, (struct point){line->x, line->y}, shape);
        if (grid.tiles)
            *grid.tiles = tile;
    }
    rect_cut_left(line, width + 1);
}

void scene_prose(struct scene *scene, struct rect area, struct style style, const char *text) {
    add(scene, (struct item){.kind = ITEM_TEXT,
                             .area = area,
                             .style = style,
                             .setting = SET_AS_PARAGRAPH,
                             .text = span_of(scene_keep(scene, span_of(text)))});
}

void scene_paragraph(struct scene *scene, struct rect *area, struct style style, const char *text) {
    if (scene->is_picture && !rect_is_empty(*area)) {
        scene_prose(scene, rect_cut_top(area, text_count_lines(span_of(text), area->width)), style,
                    text);
        return;
    }
    for (struct span rest = span_of(text); rest.length > 0 && !rect_is_empty(*area);) {
        struct rect line = rect_cut_top(area, 1);
        const struct span words = text_take_line(&rest, line.width);
        const bool cut_short = rest.length > 0 && area->height == 0;
        scene_print(scene, &line, style, "%.*s%s", SPAN_ARGUMENTS(words),
                    cut_short ? " " ELLIPSIS : "");
    }
}
