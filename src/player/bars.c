#include "bars.h"

#include "keylist.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"

enum {
    GAP = 2
};

static struct phrase describe_view(const struct view *view) {
    struct phrase text = {0};
    const struct rect cells = view_cells(view);
    if (view->partial)
        phrase_add(&text, "%d,%d to %d,%d  ", cells.x, cells.y, cells.x + cells.width - 1,
                   cells.y + cells.height - 1);
    if (view_has_pixels(view))
        phrase_add(&text, "1:%d  ", view->scale);
    return text;
}

struct phrase bars_status(const struct player *player) {
    const struct view view = player_view(player);
    struct phrase status = view.figure.is_diagram ? (struct phrase){0} : describe_view(&view);
    if (player->playback.playing)
        phrase_add(&status, "playing %g/s ",
                   playback_rate(&player->playback, player_last_position(player)));
    else if (!player->mode)
        phrase_add(&status, "paused ");
    return status;
}

void bars_draw_title(const struct player *player, struct rect line, struct phrase status,
                     struct scene *scene) {
    const struct style plain = style_of(ROLE_BAR);
    const struct style bold = style_bold(ROLE_BAR);
    scene_fill(scene, line, plain);
    line = rect_inset(line, 1, 0);
    if (player->overlay == OVERLAY_PICKER || !player->problem) {
        scene_print(scene, &line, bold, "%s", player->picker ? "Open a map" : "towerviz");
        return;
    }
    const struct problem *problem = player->problem;
    const struct mode *mode = player->mode;
    scene_print_right(scene, &line, bold, " tick %u/%u", player_tick(player),
                      player_last_tick(player));
    if (mode && mode->counts_steps)
        scene_print_right(scene, &line, bold, " step %u/%u ", player_moment(player).position,
                          mode->last_position);
    const bool is_new = problem->edition.lineage != player->saved.lineage;
    scene_print(scene, &line, bold, "%s%s",
                is_new ? "new map" : path_name(input_name(player->path)),
                player_has_unsaved_work(player) ? "*" : "");
    rect_cut_left(&line, GAP);
    if (mode) {
        scene_print(scene, &line, style_bold(ROLE_SELECTED), " %s ", mode->title.text);
        rect_cut_left(&line, GAP);
    }
    if ((int)status.length <= line.width)
        scene_print_right(scene, &line, plain, "%s", status.text);
    rect_cut_right(&line, GAP);
    if (problem->title)
        scene_text(scene, &line, plain, span_of(problem->title));
}

struct rect bars_timeline_track(struct rect line, uint32_t last) {
    rect_cut_left(&line, 2);
    rect_cut_right(&line, digit_count(last) + 1);
    return line;
}

void bars_draw_timeline(const struct player *player, struct rect line, struct scene *scene) {
    const uint32_t position = player_moment(player).position;
    const uint32_t last = player_last_position(player);
    const bool counts_steps = player->mode && player->mode->counts_steps;
    scene_share(scene, ITEM_SLIDER, bars_timeline_track(line, last), style_of(ROLE_ACCENT),
                (struct share){0, last > 0 ? (double)position / last : 0});
    scene_print(scene, &line, style_of(ROLE_FAINT), "0");
    scene_print_right(scene, &line, style_of(ROLE_FAINT), "%u",
                      counts_steps ? last : player_last_tick(player));
}

/* The last two hints stay, and the others are dropped from the end until all fit. */
void bars_draw_keys(const struct player *player, struct rect line, struct scene *scene) {
    const struct keylist list = keylist_for_bar(player);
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
