#include "player.h"

#include "towerviz/base/text.h"

static struct player *player;
static struct scene scene;
static struct point size;

static void make_player(struct player_setup setup) {
    static const struct read_options no_options;
    setup.options = setup.options ? setup.options : &no_options;
    player_free(player);
    player = player_new(&setup, &(struct error){0});
    ck_assert_ptr_nonnull(player);
    set_screen_size(80, 24);
}

struct player *open_text(const char *name, const char *text) {
    struct error error;
    make_player((struct player_setup){0});
    ck_assert_msg(player_open_text(player, name, span_of(text), &error), "%s", error.message.text);
    return player;
}

struct player *open_with(struct player_setup setup, const char *path) {
    const char **paths = keep(malloc(sizeof *paths));
    struct error error;
    paths[0] = path;
    setup.paths = paths;
    setup.path_count = 1;
    make_player(setup);
    ck_assert_msg(player_start(player, (struct player_host){0}, &error), "%s", error.message.text);
    return player;
}

struct player *open_path(const char *path) {
    return open_with((struct player_setup){0}, path);
}

void set_screen_size(int columns, int rows) {
    size = (struct point){columns, rows};
}

const struct scene *drawn_scene(void) {
    scene_reset(&scene, size.x, size.y);
    player_draw(player, &scene);
    return &scene;
}

void key(enum key pressed) {
    drawn_scene();
    player_handle(player, (struct event){.kind = EVENT_KEY, .key = pressed});
}

void keys(const char *typed) {
    static const enum key controls[' '] = {
        ['\r'] = KEY_RETURN, ['\t'] = KEY_TAB, ['\b'] = KEY_ERASE, ['\033'] = KEY_ESCAPE};
    for (struct span rest = span_of(typed); rest.length > 0;) {
        const int32_t point = text_first_point(text_take_character(&rest));
        key(point < ' ' ? controls[point] : (enum key)point);
    }
}

void mouse(enum event_kind kind, struct point at) {
    drawn_scene();
    player_handle(player, (struct event){.kind = kind, .at = at});
}

void click_at(struct point at) {
    mouse(EVENT_PRESS, at);
    mouse(EVENT_RELEASE, at);
}

static const struct item *grid_item(void) {
    drawn_scene();
    size_t i = 0;
    while (i < scene.count && scene.items[i].kind != ITEM_GRID)
        i++;
    ck_assert_msg(i < scene.count, "no grid is drawn");
    return &scene.items[i];
}

const struct grid *drawn_grid(void) {
    return &grid_item()->grid;
}

const struct item *drawn_node(const char *label) {
    drawn_scene();
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (item->kind == ITEM_NODE && item->node.tile.label &&
            strcmp(item->node.tile.label, label) == 0)
            return item;
    return NULL;
}

struct tile tile_of_cell(int x, int y) {
    const struct grid *grid = drawn_grid();
    ck_assert(x < grid->columns && y < grid->rows);
    return *grid_tile(grid, (struct point){x, y});
}

static struct rect area_of_tile(const struct item *item, int x, int y) {
    const int width = item->grid.tile_width;
    const int height = item->grid.tile_height;
    return placed_rect(item->placement, (struct rect){item->area.x + x * width,
                                                      item->area.y + y * height, width, height});
}

static struct point centre_of(struct rect area) {
    return (struct point){area.x + area.width / 2, area.y + area.height / 2};
}

struct point where_is_cell(int x, int y) {
    return centre_of(area_of_tile(grid_item(), x, y));
}

struct point where_is_node(const char *label) {
    const struct item *item = drawn_node(label);
    ck_assert_msg(item, "no node %s in:\n%s", label, drawn_text());
    return centre_of(placed_rect(item->placement, item->area));
}

struct point where_is_text(const char *text) {
    const char *row = drawn_text();
    const char *found = strstr(row, text);
    ASSERT_CONTAINS(row, text);
    int y = 0;
    for (; strchr(row, '\n') < found; y++)
        row = strchr(row, '\n') + 1;
    return (struct point){text_width((struct span){row, (size_t)(found - row)}), y};
}

/* `cells` has one character for each column of each row. A wide one leaves the next cell empty. */
static void put(struct span *cells, struct point at, struct span text) {
    while (text.length > 0) {
        const struct span character = text_take_character(&text);
        for (int i = 0; i < text_width(character); i++, at.x++)
            if (rect_contains(scene.area, at))
                cells[at.y * size.x + at.x] = i == 0 ? character : span_of("");
    }
}

static void erase(struct span *cells, struct rect area) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            put(cells, (struct point){x, y}, span_of(" "));
}

static void put_tile(struct span *cells, struct rect area, const struct tile *tile) {
    static const char *const forms[] = {[BADGE_NONE] = "%s",
                                        [BADGE_SOURCE] = "[%s]",
                                        [BADGE_FRESH] = "‹%s›",
                                        [BADGE_GUESS] = "(%s)"};
    if (!tile->label || rect_is_empty(area))
        return;
    const bool has_room = area.width >= text_width(span_of(tile->label)) + 2;
    const struct phrase text = phrase_of(forms[has_room ? tile->badge : BADGE_NONE], tile->label);
    const struct span kept = span_of(scene_keep(&scene, span_of(text.text)));
    put(cells, (struct point){area.x + (area.width - text_width(kept)) / 2, centre_of(area).y},
        kept);
}

const char *drawn_text(void) {
    struct span *cells = calloc((size_t)size.x * (size_t)size.y, sizeof *cells);
    erase(cells, drawn_scene()->area);
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
        const struct rect area = placed_rect(item->placement, item->area);
        if (item->kind == ITEM_FILL || item->kind == ITEM_FRAME)
            erase(cells, area);
        else if (item->kind == ITEM_TEXT)
            put(cells, (struct point){area.x, area.y}, item->text);
        else if (item->kind == ITEM_NODE)
            put_tile(cells, area, &item->node.tile);
        for (int i = 0; item->kind == ITEM_GRID && i < item->grid.columns * item->grid.rows; i++)
            put_tile(cells, area_of_tile(item, i % item->grid.columns, i / item->grid.columns),
                     &item->grid.tiles[i]);
    }
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    for (int i = 0; i < size.x * size.y; i++)
        fprintf(out, "%.*s%s", SPAN_ARGUMENTS(cells[i]), (i + 1) % size.x == 0 ? "\n" : "");
    fclose(out);
    free(cells);
    return keep(text);
}
