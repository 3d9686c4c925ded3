/* Puts the whole screen together. */
#include "screen.h"

#include "keymap.h"
#include "picker.h"
#include "towerviz/base/text.h"

enum {
    GAP = 2
};

/* What the title bar says of the view and of playback. */
static struct phrase status_of(const struct viewer *viewer, const struct view *view) {
    struct phrase status = view->figure.type->describe(view);
    if (viewer->playback.playing)
        phrase_add(&status, "playing %g/s ",
                   playback_rate(&viewer->playback, viewer_playback_length(viewer)));
    else if (viewer_is_plain(viewer))
        phrase_add(&status, "paused ");
    return status;
}

void draw_title(const struct player *player, struct rect line, struct phrase status,
                struct scene *scene) {
    const struct document *document = &player->document;
    const struct mode *mode = player->viewer.mode;
    const struct style plain = style_of(ROLE_BAR);
    const struct style bold = style_bold(ROLE_BAR);
    scene_fill(scene, line, plain);
    line = rect_inset(line, 1, 0);
    if (player->picker) {
        scene_print(scene, &line, bold, "Open a map");
        return;
    }
    if (!mode->type->counts_steps || mode->type->tick_of)
        scene_print_right(scene, &line, bold, " tick %u/%u", viewer_tick(&player->viewer),
                          mode->last_tick);
    if (mode->type->counts_steps)
        scene_print_right(scene, &line, bold, " step %u/%u ", mode->position, mode->last_position);
    scene_print(scene, &line, bold, "%s%s",
                document_is_new(document) ? "new map" : path_name(input_name(document->path)),
                document_is_unsaved(document) ? "*" : "");
    rect_cut_left(&line, GAP);
    if (mode->title) {
        scene_print(scene, &line, style_bold(ROLE_SELECTED), " %s ", mode->title);
        rect_cut_left(&line, GAP);
    }
    if ((int)status.length <= line.width)
        scene_print_right(scene, &line, plain, "%s", status.text);
    rect_cut_right(&line, GAP);
    if (document->problem->title)
        scene_text(scene, &line, plain, span_of(document->problem->title));
}

static void draw_timeline(const struct mode *mode, struct layout layout, struct scene *scene) {
    const uint32_t last = mode->last_position;
    scene_share(scene, ITEM_SLIDER, layout_track(layout, last), style_of(ROLE_ACCENT),
                (struct share){0, last > 0 ? (double)mode->position / last : 0});
    scene_print(scene, &layout.timeline, style_of(ROLE_FAINT), "0");
    scene_print_right(scene, &layout.timeline, style_of(ROLE_FAINT), "%u",
                      mode->type->counts_steps ? last : mode->last_tick);
}

/* The last two hints stay, and the others are dropped from the end until all fit. */
static void draw_keys(const struct player *player, struct rect line, struct scene *scene) {
    const struct keylist list = keylist_for_bar(&player->viewer, player->dialog.kind);
    const struct key_row *rows = list.rows;
    const size_t count = list.count;
    const size_t kept = min_size(count, 2);
    scene_fill(scene, line, style_of(ROLE_BAR));
    line = rect_inset(line, 1, 0);
    int widths[KEYLIST_CAPACITY];
    int total = -GAP;
    for (size_t i = 0; i < count; i++) {
        widths[i] = text_width(span_of(key_row_label(&rows[i], scene->ascii).text)) + 1 +
                    text_width(span_of(rows[i].hint)) + GAP;
        total += widths[i];
    }
    size_t shown = count - kept;
    while (shown > 0 && total > line.width)
        total -= widths[--shown];
    for (size_t i = 0; i < count; i++) {
        if (i >= shown && i < count - kept)
            continue;
        scene_text(scene, &line, style_bold(ROLE_BAR),
                   span_of(key_row_label(&rows[i], scene->ascii).text));
        scene_print(scene, &line, style_of(ROLE_BAR), " %s", rows[i].hint);
        rect_cut_left(&line, GAP);
    }
}

static void draw_sentence(struct phrase sentence, struct layout layout, struct scene *scene) {
    struct rect area = layout.sentence;
    const bool under_panels = area.y < layout.timeline.y;
    if (under_panels && text_count_lines(span_of(sentence.text), area.width) < area.height)
        rect_cut_top(&area, 1);
    scene_paragraph(scene, &area, style_bold(ROLE_PLAIN), sentence.text);
}

struct phrase player_sentence(struct player *player) {
    return player->viewer.mode->type->narrate(player->viewer.mode);
}

void fill_panels(struct mode *mode, const struct view *view, struct panels *panels,
                 struct scene *scene) {
    panels->scene = scene;
    panels->count = panels->cell_count = 0;
    panels->page_rows = mode->page_rows;
    panels->first_row = (size_t)max_int(view->viewport.page, 0) * mode->page_rows;
    if (mode->type->add_panels)
        mode->type->add_panels(mode, view, panels);
}

void draw_panels(struct mode *mode, struct view *view, struct rect area, struct scene *scene) {
    struct panels panels;
    fill_panels(mode, view, &panels, scene);
    panels_draw(&panels, area, scene);
    mode->page_rows = panels.page_rows;
    if (panels.count > 0 && panels.items[0].is_paged)
        view->viewport.page =
            panels.page_rows == 0
                ? 0
                : clamp_int(view->viewport.page, 0,
                            (int)((panels.items[0].total - 1) / panels.page_rows));
}

void draw_commentary(struct mode *mode, struct layout layout, struct view *view,
                     struct scene *scene) {
    draw_panels(mode, view, layout.panels, scene);
    draw_sentence(mode->type->narrate(mode), layout, scene);
    draw_timeline(mode, layout, scene);
}

static void draw_map(struct player *player, struct layout layout, struct rect body,
                     struct scene *scene) {
    struct viewer *viewer = &player->viewer;
    struct mode *mode = viewer->mode;
    struct view views[2];
    views_of(mode->figures, layout.figure, viewer->viewport, views);
    if (mode->menu) {
        menu_draw(mode->menu, body, scene);
    } else {
        mode->type->draw(mode, views, scene);
        draw_commentary(mode, layout, views, scene);
        viewer->viewport = views[0].viewport;
    }
    draw_title(player, layout.title, status_of(viewer, views), scene);
}

static void draw_dialog(struct player *player, struct rect body, struct scene *scene) {
    struct dialog *dialog = &player->dialog;
    const struct problem *problem = player->document.problem;
    if (dialog->kind == DIALOG_HELP) {
        const struct keylist list = keylist_for_help(player->viewer.mode);
        dialog_draw_help(dialog, (struct key_table){list.rows, list.count}, body, scene);
    } else if (dialog->kind == DIALOG_NOTES) {
        dialog_draw_notes(dialog, problem->title, problem->notes, body, scene);
    } else if (dialog->kind == DIALOG_PICKER) {
        picker_draw(player->picker, body, scene);
    } else if (dialog->kind != DIALOG_NONE) {
        dialog_draw_question(dialog, body, scene);
    }
}

void player_draw(struct player *player, struct scene *scene) {
    player->viewer.screen = scene->area;
    /* The map may be half changed, so the last picture of it stays where it is. */
    if (player->wait.heading.length > 0) {
        wait_draw(&player->wait, scene->area, scene);
        return;
    }
    const struct layout layout =
        player->picker ? layout_of(scene->area, (struct figures){0}, WITHOUT_PANELS, false)
                       : viewer_layout(&player->viewer);
    struct rect body = scene->area;
    rect_cut_top(&body, layout.title.height);
    rect_cut_bottom(&body, layout.keys.height);
    scene_fill(scene, scene->area, style_of(ROLE_PLAIN));
    if (player->picker)
        draw_title(player, layout.title, (struct phrase){0}, scene);
    else
        draw_map(player, layout, body, scene);
    draw_keys(player, layout.keys, scene);
    draw_dialog(player, body, scene);
    banner_draw(&player->banner, body, scene);
}
