#include "picker.h"

#include "dialog.h"
#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"
#include "towerviz/player/playlist.h"

#include <stdlib.h>
#include <string.h>

#define PARENT ".."

enum {
    LIST_WIDTH = 28
};

/* Folders of the bundled maps. They lead the list there, and open whole. */
static const struct lecture {
    const char *folder, *title;
} lectures[] = {
    {"course", "Lecture 1: towers"},
    {"bfs-on-graphs", "Lecture 2: BFS on graphs"},
    {"beyond-bfs", "Lecture 3: beyond BFS"},
    {"depth-first", "Lecture 4: what DFS finds"},
    {"trees-and-puzzles", "Lecture 5: trees, puzzles"},
};

struct match {
    const char *name;
    bool is_folder;
    const char *title; /* of a lecture; otherwise null */
};

/* A look at the selected file. It is read when it is first drawn, so that holding down a key does
 * not read every file on the way. */
struct preview {
    const struct read_options *options;
    char *path;
    bool tried;
    struct problem *problem;
    struct phrase trouble;
};

struct picker {
    char *folder;        /* where typed paths start from */
    struct phrase query; /* a filter, after a path if it has a slash */
    char *listed;        /* the folder that the query leads to */
    struct listing listing;
    struct phrase trouble; /* why the listing is empty */
    struct match *matches; /* their names belong to the listing */
    const char *bundled;
    int match_count, selected, first_shown;
    struct rect list_area;
    struct preview preview;
};

/* Takes over `path`, which may be null. */
static void preview_choose(struct preview *preview, char *path) {
    free(preview->path);
    problem_free(preview->problem);
    *preview = (struct preview){.options = preview->options};
    preview->path = path;
}

/* The folder that the query names, to be freed. */
static char *queried_folder(const struct picker *picker) {
    const char *query = picker->query.text;
    const struct phrase typed = phrase_of("%.*s", (int)(path_name(query) - query), query);
    return path_as_typed(picker->folder, typed.text);
}

static void list_queried_folder(struct picker *picker) {
    char *folder = queried_folder(picker);
    if (!folder || (picker->listed && strcmp(folder, picker->listed) == 0)) {
        free(folder);
        return;
    }
    free(picker->listed);
    free(picker->matches);
    listing_finish(&picker->listing);
    picker->listed = folder;
    struct error error = {0};
    listing_read(&picker->listing, folder, &error);
    picker->matches = memory_array(picker->listing.count + 1 + COUNT_OF(lectures),
                                   sizeof *picker->matches, &error);
    picker->trouble = error.message;
}

/* Selects the entry called `wanted`; failing that, the first lecture, the first file or the first
 * match. */
static void refresh(struct picker *picker, const char *wanted) {
    list_queried_folder(picker);
    const char *filter = path_name(picker->query.text);
    picker->match_count = 0;
    picker->selected = -1;
    if (!picker->matches || picker->trouble.length > 0)
        return;
    if (!*filter && picker->bundled && path_is_same(picker->listed, picker->bundled)) {
        for (const struct lecture *lecture = lectures; lecture < lectures + COUNT_OF(lectures);
             lecture++)
            picker->matches[picker->match_count++] =
                (struct match){lecture->folder, true, lecture->title};
        picker->selected = 0;
    }
    if (!*filter || strcmp(filter, PARENT) == 0)
        picker->matches[picker->match_count++] = (struct match){PARENT, true, NULL};
    for (size_t i = 0; i < picker->listing.count; i++) {
        const struct folder_entry entry = picker->listing.entries[i];
        if (!span_contains_ignoring_case(span_of(entry.name), span_of(filter)))
            continue;
        if (strcmp(entry.name, wanted) == 0 ||
            (picker->selected < 0 && !*filter && !entry.is_folder))
            picker->selected = picker->match_count;
        picker->matches[picker->match_count++] = (struct match){entry.name, entry.is_folder, NULL};
    }
}

/* A lecture's preview is its first map. */
static void select_match(struct picker *picker, int index) {
    picker->selected = clamp_int(index, 0, picker->match_count - 1);
    const struct match *match = picker->match_count > 0 ? &picker->matches[picker->selected] : NULL;
    char *path = match && (match->title || !match->is_folder)
                     ? path_join(picker->listed, match->name)
                     : NULL;
    struct playlist maps;
    if (path && match->title &&
        playlist_init(&maps, (const char *const[]){path}, 1, &(struct error){0})) {
        free(path);
        path = span_copy(span_of(maps.paths[0]));
        playlist_finish(&maps);
    }
    preview_choose(&picker->preview, path);
}

static void enter_folder(struct picker *picker, const char *path, const char *wanted) {
    char *folder = path ? path_absolute(path) : NULL;
    if (!folder)
        return;
    const struct phrase name = phrase_of("%s", wanted); /* it may lie in what is freed below */
    free(picker->folder);
    picker->folder = folder;
    picker->query = (struct phrase){0};
    refresh(picker, name.text);
    select_match(picker, picker->selected);
}

struct picker *picker_new(const char *folder, const char *name, const struct player_setup *setup,
                          struct error *error) {
    struct picker *picker = memory_array(1, sizeof *picker, error);
    if (!picker)
        return NULL;
    picker->preview.options = setup->options;
    picker->bundled = setup->bundled_maps;
    const char *const starts[] = {folder, ".", "/"};
    for (size_t i = 0; i < COUNT_OF(starts) && !picker->folder; i++)
        enter_folder(picker, starts[i], name);
    if (picker->listed)
        return picker;
    picker_free(picker);
    error_no_memory(error);
    return NULL;
}

void picker_free(struct picker *picker) {
    if (!picker)
        return;
    preview_choose(&picker->preview, NULL);
    listing_finish(&picker->listing);
    free(picker->matches);
    free(picker->listed);
    free(picker->folder);
    free(picker);
}

static void go_up(struct picker *picker) {
    char *parent = path_join(picker->folder, PARENT);
    enter_folder(picker, parent, path_name(picker->folder));
    free(parent);
}

/* With nothing to select, the query is taken as typed: it may be a hidden file. */
static char *accept(struct picker *picker) {
    const char *name = picker->match_count > 0 ? picker->matches[picker->selected].name
                                               : path_name(picker->query.text);
    char *path = path_join(picker->listed, name);
    if (!path || !path_is_folder(path) ||
        (picker->match_count > 0 && picker->matches[picker->selected].title))
        return path;
    enter_folder(picker, path, strcmp(name, PARENT) == 0 ? path_name(picker->folder) : "");
    free(path);
    return NULL;
}

static int distance_moved(const struct picker *picker, enum key key) {
    switch (key) {
    case KEY_ARROW_UP:
    case KEY_PAGE_UP:
        return -1;
    case KEY_ARROW_DOWN:
    case KEY_PAGE_DOWN:
        return 1;
    case KEY_TO_START:
        return -picker->match_count;
    case KEY_TO_END:
        return picker->match_count;
    default:
        return 0;
    }
}

static char *handle_key(struct picker *picker, enum key key) {
    if (key == KEY_RETURN || key == KEY_ARROW_RIGHT)
        return accept(picker);
    if (key == KEY_ARROW_LEFT) {
        go_up(picker);
    } else if (field_edit(&picker->query, key)) {
        refresh(picker, path_name(picker->query.text));
        select_match(picker, picker->selected);
    } else {
        select_match(picker, picker->selected + distance_moved(picker, key));
    }
    return NULL;
}

char *picker_handle(struct picker *picker, struct event event) {
    const int clicked = picker->first_shown + event.at.y - picker->list_area.y;
    switch (event.kind) {
    case EVENT_KEY:
        return handle_key(picker, event.key);
    case EVENT_WHEEL_UP:
        return handle_key(picker, KEY_ARROW_UP);
    case EVENT_WHEEL_DOWN:
        return handle_key(picker, KEY_ARROW_DOWN);
    case EVENT_PRESS:
        if (!rect_contains(picker->list_area, event.at) || clicked >= picker->match_count)
            return NULL;
        if (clicked == picker->selected)
            return accept(picker);
        select_match(picker, clicked);
        return NULL;
    default:
        return NULL;
    }
}

static void draw_list(struct picker *picker, struct rect area, struct scene *scene) {
    picker->list_area = area;
    picker->first_shown = clamp_int(picker->first_shown, picker->selected - area.height + 1,
                                    min_int(picker->selected, picker->match_count - area.height));
    picker->first_shown = max_int(picker->first_shown, 0);
    if (picker->match_count == 0)
        scene_paragraph(scene, &area, style_of(ROLE_FAINT),
                        picker->trouble.length > 0 ? picker->trouble.text : "Nothing matches.");
    if (picker->match_count > area.height) {
        const double count = picker->match_count;
        scene_share(scene, ITEM_EXTENT, rect_cut_right(&area, 1), style_of(ROLE_ACCENT),
                    (struct share){picker->first_shown / count,
                                   (picker->first_shown + area.height) / count});
    }
    for (int i = picker->first_shown; i < picker->match_count && area.height > 0; i++) {
        const struct match entry = picker->matches[i];
        const enum role resting = entry.is_folder ? ROLE_ACCENT : ROLE_PLAIN;
        const struct style style = {i == picker->selected ? ROLE_SELECTED : resting,
                                    .bold = entry.title != NULL};
        struct rect line = rect_cut_top(&area, 1);
        scene_fill(scene, line, style);
        scene_print(scene, &line, style, "%s %s%s", i == picker->selected ? "›" : " ",
                    entry.title ? entry.title : entry.name,
                    entry.is_folder && !entry.title ? "/" : "");
    }
}

static bool is_in_time(void *deadline, const char *stage, size_t done, size_t total) {
    (void)stage;
    (void)done;
    (void)total;
    return clock_seconds() < *(const double *)deadline;
}

static void load_preview(struct preview *preview) {
    const double patience_seconds = 0.15;
    double deadline = clock_seconds() + patience_seconds;
    struct progress progress = {.report = is_in_time, .context = &deadline};
    struct loading loading = {preview->options, FOR_DRAWING, .progress = &progress};
    preview->tried = true;
    preview->problem = problem_load(preview->path, &loading);
    preview->trouble = loading.error.cancelled
                           ? phrase_of("Too large for a preview. Enter opens it.")
                           : error_describe(&loading.error, path_name(preview->path));
}

static void draw_preview(struct preview *preview, struct rect area, struct scene *scene) {
    if (!preview->path || rect_is_empty(area))
        return;
    if (!preview->tried)
        load_preview(preview);
    struct problem *problem = preview->problem;
    struct mode *plain =
        problem ? mode_new(problem->lesson->modes[0], problem, &(struct error){0}) : NULL;
    if (!plain) {
        scene_paragraph(scene, &area, style_of(ROLE_FAINT), preview->trouble.text);
        return;
    }
    struct rect line = rect_cut_top(&area, 1);
    const struct phrase kind = problem->figure.width > 0 ? phrase_of("%dx%d", problem->figure.width,
                                                                     problem->figure.height)
                                                         : phrase_of("%s", problem->lesson->name);
    scene_print_right(scene, &line, style_of(ROLE_FAINT), " %s, %u tick%s", kind.text,
                      problem->last_tick, plural(problem->last_tick));
    scene_text(scene, &line, style_bold(ROLE_PLAIN), span_of(problem->title ? problem->title : ""));
    struct view view = view_of(problem->figure, area, (struct viewport){0});
    plain->type->draw(plain, &view, scene);
    mode_free(plain);
}

void picker_draw(struct picker *picker, struct rect area, struct scene *scene) {
    area = rect_inset(area, 1, 0);
    struct rect line = rect_cut_top(&area, 1);
    scene_text(scene, &line, style_of(ROLE_FAINT), span_of(picker->folder));
    line = rect_cut_top(&area, 2);
    scene_print(scene, &line, style_of(ROLE_PLAIN), "Name or path: ");
    field_draw(&picker->query, &line, scene);
    draw_list(picker, rect_cut_left(&area, max_int(LIST_WIDTH, area.width / 4)), scene);
    draw_preview(&picker->preview, rect_inset(area, 1, 0), scene);
}
