#include "towerviz/player/window.h"
#include "towerviz/player/pictures.h"

#include "keymap.h"
#include "screen.h"
#include "state.h"

#include <math.h>

enum {
    DIAGRAM_LEAST_COLUMNS = 46,
    DIAGRAM_LEAST_ROWS = 19,
    /* Fewer boards are shown, so that their tiles can be read. */
    PUZZLE_LEAST_COLUMNS = 36, /* in a pair */
    PUZZLE_LEAST_ROWS = 13,
};

void player_start_in_window(struct player *player, struct player_host host, bool is_course) {
    player->host = host;
    player->is_course = is_course;
    player->viewer.is_in_window = true;
}

struct player_status player_status(const struct player *player) {
    const struct viewer *viewer = &player->viewer;
    const struct dialog *dialog = &player->dialog;
    const bool asks = dialog->kind == DIALOG_QUESTION || dialog->kind == DIALOG_CONFIRMATION;
    return (struct player_status){
        .mode = viewer->mode,
        .tick = viewer_tick(viewer),
        .is_playing = viewer->playback.playing,
        .can_rewind = viewer_can_step(viewer, ACTION_REWIND),
        .can_step = viewer_can_step(viewer, ACTION_STEP),
        .banner = player->banner.text,
        .banner_is_error = player->banner.role == ROLE_ERROR,
        .question = asks ? dialog->question.text : NULL,
        .suggestion = asks ? dialog->typed.text : NULL,
        .wants_yes_or_no = dialog->kind == DIALOG_CONFIRMATION,
    };
}

size_t player_list_keys(const struct player *player, struct key_row *rows, size_t room) {
    const struct keylist list = keylist_for_help(player->viewer.mode);
    for (size_t i = 0; i < min_size(list.count, room); i++)
        rows[i] = list.rows[i];
    return min_size(list.count, room);
}

bool player_takes_key(const struct player *player, enum key key) {
    const struct keylist list = keylist_for_help(player->viewer.mode);
    return key_table_row((struct key_table){list.rows, list.count}, key) != NULL;
}

bool player_enter(struct player *player, const struct mode_type *type, const char *argument) {
    player->banner.text = (struct phrase){0};
    player_begin_wait(player);
    player_relay(player, ACTION_ENTER, viewer_enter(&player->viewer, type, argument));
    return player_end_wait(player, player->viewer.mode->type == type);
}

void player_seek(struct player *player, uint32_t position) {
    viewer_seek(&player->viewer, position);
}

void player_restore(struct player *player, uint32_t line, bool by_lines, uint32_t cursor) {
    struct mode *mode = player->viewer.mode;
    const struct figure figure = mode->problem->figure;
    const struct space *space = mode->problem->space;
    if (mode->type->count_lines && by_lines != mode->by_lines)
        viewer_act(&player->viewer, ACTION_SWITCH_STEP, NULL);
    if (mode->type->count_lines)
        mode->line = (uint32_t)min_size(line, mode->type->count_lines(mode));
    if (mode->type->pointing == POINTS_BY_CURSOR &&
        cursor < (figure.width > 0 ? (uint32_t)(figure.width * figure.height)
                  : space          ? space->node_count
                                   : 0)) {
        mode->cursor = cursor;
        mode->type->point(mode, GESTURE_MOVE);
    }
}

void player_set_theme(struct player *player, enum theme theme) {
    player->theme = theme;
}

bool player_hand_over_edits(struct player *player) {
    struct document *document = &player->document;
    const bool has_edits = document_is_unsaved(document);
    document->revision = document->problem->revision;
    return has_edits;
}

static struct rect screen_of(struct vector size, double column) {
    return (struct rect){0, 0, max_int(1, (int)(size.x / column)),
                         max_int(1, (int)(size.y / column / 2))};
}

/* Cells take whole rows, so the size of a row decides how well they fill the box. It also sets the
 * size of the rulers, and so is smaller than the text only where cells would be pixels otherwise.
 */
static double column_for_grid(struct figures figures, struct vector size, double text) {
    const double step = 0.99;
    const double smallest = 2;
    double best = smallest;
    double largest_cell = 0;
    const int steps = (int)(log(smallest / (1.3 * text)) / log(step));
    for (int i = 0; i < steps; i++) {
        const double column = 1.3 * text * pow(step, i);
        struct view views[2];
        if (largest_cell > 0 && column < 0.8 * text)
            break;
        views_of(figures, screen_of(size, column), (struct viewport){0}, views);
        if (views[0].zoom * column > largest_cell) {
            largest_cell = views[0].zoom * column;
            best = column;
        }
    }
    return best;
}

/* A drawing of a graph fits itself to any room, so its captions can be as large as the text. */
static double column_for_diagram(struct figures figures, struct vector size, double text,
                                 bool is_puzzle) {
    if (figures.first.least_room > 0)
        return text * (figures.second.type ? 0.85 : 1);
    const double across = figures.second.type && size.x > size.y ? 2 : 1;
    const double down = figures.second.type ? 3 - across : 1;
    const int columns = is_puzzle && across > 1 ? PUZZLE_LEAST_COLUMNS : DIAGRAM_LEAST_COLUMNS;
    const int rows = is_puzzle ? PUZZLE_LEAST_ROWS : DIAGRAM_LEAST_ROWS;
    return fmin(1.3 * text, fmin(size.x / across / columns, size.y / down / rows / 2));
}

double player_draw_in_box(struct player *player, struct vector size, double column,
                          struct scene *scene) {
    struct viewer *viewer = &player->viewer;
    const struct figures figures = viewer_figures(viewer);
    const struct space *space = viewer->mode->problem->space;
    column = figures.first.width > 0
                 ? column_for_grid(figures, size, column)
                 : column_for_diagram(figures, size, column, space && space->is_puzzle);
    viewer->screen = screen_of(size, column);
    scene_reset(scene, viewer->screen.width, viewer->screen.height);
    scene->is_picture = scene->is_in_window = true;
    struct view views[2];
    views_of(figures, viewer->screen, viewer->viewport, views);
    if (!viewer->mode->menu)
        viewer->mode->type->draw(viewer->mode, views, scene);
    viewer->viewport = views[0].viewport;
    return column;
}

void player_list_panels(struct player *player, struct panels *panels, struct scene *scene) {
    struct problem *problem = player->document.problem;
    char *notes = problem->notes;
    problem->notes = NULL;
    panels->count = 0;
    if (!player->viewer.mode->menu)
        player_fill_panels(player, false, panels, scene);
    problem->notes = notes;
}
