#include "modes.h"

const char *arrow_of(enum direction direction) {
    static const char *const arrows[] = {[UP] = "↑", [DOWN] = "↓", [LEFT] = "←", [RIGHT] = "→"};
    return direction < DIRECTION_COUNT ? arrows[direction] : "";
}

struct rect draw_tower_line(const struct board *board, uint32_t tower, struct rect line,
                            struct scene *scene) {
    const struct point at = board->record->map->towers[tower].at;
    scene_swatch(scene, &line, board_swatch_width(board), board_owner_tile(board, tower));
    scene_print(scene, &line, style_of(ROLE_PLAIN), "at %d,%d", at.x, at.y);
    return line;
}

void draw_mode_notes(const struct mode *mode, struct flow *flow, struct scene *scene) {
    if (mode->shows_notes && mode->problem->notes)
        flow_paragraph(flow, scene, style_of(ROLE_ACCENT), mode->problem->notes);
}
