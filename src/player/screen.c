/* Puts the whole screen together. */
#include "screen.h"

#include "bars.h"
#include "field.h"
#include "picker.h"
#include "sheets.h"
#include "towerviz/base/text.h"

enum {
    WAIT_WIDTH = 50,
    WAIT_HEIGHT = 5,
};

static void draw_sentence(struct phrase sentence, struct layout layout, struct scene *scene) {
    struct rect area = layout.sentence;
    const bool under_panels = area.y < layout.timeline.y;
    if (under_panels && text_count_lines(span_of(sentence.text), area.width) < area.height)
        rect_cut_top(&area, 1);
    scene_paragraph(scene, &area, style_bold(ROLE_PLAIN), sentence.text);
}

struct phrase player_sentence(struct player *player) {
    const struct moment moment = player_moment(player);
    return player->mode ? player->mode->type->narrate(player->mode, moment)
                        : player->problem->lesson->narrate(player->problem, moment.position);
}

void screen_draw_figure(struct player *player, const struct view *view, struct scene *scene) {
    const struct moment moment = player_moment(player);
    struct view shifted = *view;
    shifted.shift = player_shift(player);
    if (player->mode)
        player->mode->type->draw_figure(player->mode, moment, &shifted, scene);
    else
        player->problem->lesson->draw_figure(player->problem, moment.position, &shifted, scene);
}

void screen_draw_commentary(struct player *player, struct layout layout, const struct view *view,
                            struct scene *scene) {
    const struct moment moment = player_moment(player);
    if (!view->figure.is_diagram && player->mode)
        player->mode->type->draw_panels(player->mode, moment, view, layout.panels, scene);
    else if (!view->figure.is_diagram)
        player->problem->lesson->draw_panels(player->problem, moment.position, view, layout.panels,
                                             &player->scroll, scene);
    draw_sentence(player_sentence(player), layout, scene);
    bars_draw_timeline(player, layout.timeline, scene);
}

static void draw_map(struct player *player, struct layout layout, struct rect body,
                     struct scene *scene) {
    struct mode *mode = player->mode;
    const struct view view = player_view(player);
    if (mode && mode->has_menu_open) {
        mode->type->draw_menu(mode, body, scene);
        return;
    }
    screen_draw_figure(player, &view, scene);
    screen_draw_commentary(player, layout, &view, scene);
}

static void draw_banner(const struct banner *banner, struct rect area, struct scene *scene) {
    const int rows = text_count_lines(span_of(banner->text.text), area.width - 2);
    const struct rect strip = rect_cut_bottom(&area, rows);
    struct rect inside = rect_inset(strip, 1, 0);
    scene_fill(scene, strip, style_of(banner->role));
    scene_paragraph(scene, &inside, style_of(banner->role), banner->text.text);
}

static void draw_question(const struct prompt *prompt, struct rect area, struct scene *scene) {
    struct rect line = rect_cut_bottom(&area, 1);
    scene_fill(scene, line, style_of(ROLE_PLAIN));
    scene_print(scene, &line, style_bold(ROLE_ACCENT), " %s ", prompt->question.text);
    field_draw(&prompt->typed, &line, scene);
}

static void draw_wait(const struct wait *wait, struct rect area, struct scene *scene) {
    struct rect inside =
        scene_frame(scene, rect_centred(area, WAIT_WIDTH, WAIT_HEIGHT), wait->heading.text);
    struct rect line = rect_cut_top(&inside, 1);
    const double share = wait->total > 0 ? (double)wait->done / (double)wait->total : 0;
    if (wait->total > 0)
        scene_print(scene, &line, style_of(ROLE_PLAIN), "%s: %.0f%%", wait->stage, 100 * share);
    else
        scene_print(scene, &line, style_of(ROLE_PLAIN), "%s: %zu bytes", wait->stage, wait->done);
    scene_share(scene, ITEM_SLIDER, rect_cut_top(&inside, 1), style_of(ROLE_ACCENT),
                (struct share){0, share});
    scene_print(scene, &inside, style_of(ROLE_FAINT), "Escape cancels.");
}

void player_draw(struct player *player, struct scene *scene) {
    player->screen = scene->area;
    /* The map may be half changed, so the last picture of it stays where it is. */
    if (player->wait.heading.length > 0) {
        draw_wait(&player->wait, scene->area, scene);
        return;
    }
    const bool shows_map = player->problem && player->overlay != OVERLAY_PICKER;
    const struct layout layout =
        shows_map ? player_layout(player)
                  : layout_of(scene->area, (struct figure){.width = 1, .height = 1}, 0, false);
    struct rect body = scene->area;
    rect_cut_top(&body, layout.title.height);
    rect_cut_bottom(&body, layout.keys.height);

    scene_fill(scene, scene->area, style_of(ROLE_PLAIN));
    bars_draw_title(player, layout.title, shows_map ? bars_status(player) : (struct phrase){0},
                    scene);
    if (player->problem || player->picker)
        bars_draw_keys(player, layout.keys, scene);
    if (shows_map)
        draw_map(player, layout, body, scene);
    switch (player->overlay) {
    case OVERLAY_HELP:
        sheets_draw_help(player, body, scene);
        break;
    case OVERLAY_NOTES:
        sheets_draw_notes(player, body, scene);
        break;
    case OVERLAY_QUESTION:
        draw_question(&player->prompt, body, scene);
        break;
    case OVERLAY_CONFIRMATION:
        draw_banner(
            &(struct banner){ROLE_ERROR, phrase_of("%s (y/n)", player->prompt.question.text)}, body,
            scene);
        break;
    case OVERLAY_PICKER:
        picker_draw(player->picker, body, scene);
        break;
    case OVERLAY_NONE:
        break;
    }
    draw_banner(&player->banner, body, scene);
}
