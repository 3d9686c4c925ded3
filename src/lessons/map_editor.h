/* The editor of towers and of mazes. A lesson gives it brushes and keys, and draws for it. */
#pragma once

#include "towerviz/grid/map.h"
#include "towerviz/modes/history.h"
#include "towerviz/scene/panels.h"

enum paint {
    PAINT_WALL,
    PAINT_FLOOR,
    PAINT_COST,
    PAINT_TOWER,
};

struct brush {
    const char *name;
    enum paint paint;
    const char *id; /* of the towers that it places; null gives each a new one */
};

struct map_rules {
    struct content_type content;
    const struct map *(*map_of)(const struct problem *problem);
    struct map *(*new_map)(uint64_t width, uint64_t height, struct error *error);
    const struct brush *brushes;
    size_t brush_count;
    const char *tower;  /* what one is called, with its article */
    bool spares_towers; /* the floor brush does not remove them */
};

/* The mode's own struct. Its `enter` sets `rules`, and `cost` if there is a brush for that. */
struct map_editor {
    struct mode mode;
    const struct map_rules *rules;
    size_t brush;
    int cost;           /* that PAINT_COST gives */
    enum paint stroke;  /* of the current drag; PAINT_TOWER moves a tower */
    struct point last;  /* where the stroke has got to */
    bool stroke_edited; /* the drag has its entry in the undo history already */
    bool carrying;      /* the tower at `last` follows the cursor */
};

enum {
    ACTION_NEXT_BRUSH = ACTION_AFTER_HISTORY,
    ACTION_CARRY,
    ACTION_RENAME,
    ACTION_ERASE,
    ACTION_RESIZE,
    ACTION_NEW_MAP,
    ACTION_COST, /* plus the cost */
};

/* For a struct content_type. */
size_t map_bytes(const void *map);
void map_discard(void *map);

/* For a struct mode_type. */
struct reply map_editor_act(struct mode *mode, int action, const char *answer);
struct reply map_editor_point(struct mode *mode, enum gesture gesture);

/* The brushes, and where the cursor is, with a remark. */
void map_editor_add_brushes(const struct map_editor *editor, const char *remark,
                            struct panels *panels);
