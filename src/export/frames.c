/* The frames of a map, and the formats that show them whole: one as a picture, or all as a GIF. */
#include "formats.h"
#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"

#include <gif_lib.h>
#include <math.h>
#include <stdlib.h>

enum {
    FIGURE_SIDE = 960, /* in pixels, before it is cropped */
    FIGURE_MARGIN = 3,
    GIF_MAX_FRAMES = 100,
    COLOUR_BITS = 8,
    /* In hundredths of a second. */
    USUAL_DELAY = 80,
    LAST_DELAY = 300,
    MAX_DURATION = 2000,
};

bool frames_open(struct frames *frames, const struct export_job *job, size_t index,
                 struct warnings *notes, struct error *error) {
    struct player_setup setup = job->maps;
    setup.paths += index;
    setup.path_count = 1;
    *frames = (struct frames){job, .name = path_name(input_name(setup.paths[0])), .notes = notes};
    frames->player = player_new(&setup, error);
    const char *mode = job->form == FORM_WORKSHEET ? PLAIN_MODE : job->mode;
    if (!frames->player || !player_start_for_pictures(frames->player, mode, error))
        return false;
    const struct warnings *warnings = player_start_warnings(frames->player);
    for (size_t i = 0; i < warnings->count; i++)
        warnings_add(notes, "%s", warnings->items[i].text);
    return true;
}

void warn_of_missing(const struct phrase *missing, const char *file, struct warnings *notes) {
    if (missing->length > 0)
        warnings_add(notes, "%s: no installed font can draw %s", file, missing->text);
}

void frames_close(struct frames *frames) {
    if (frames->cells_per_pixel > 1)
        warnings_add(frames->notes, "%s: scaled to one pixel for %dx%d cells", frames->name,
                     frames->cells_per_pixel, frames->cells_per_pixel);
    warn_of_missing(&frames->missing, frames->name, frames->notes);
    player_free(frames->player);
    scene_finish(&frames->scene);
}

int frames_choose(struct frames *frames, int most) {
    const struct export_job *job = frames->job;
    struct storyboard *storyboard = &frames->storyboard;
    storyboard->count = 0;
    for (int i = 0; i < max_int(job->tick_count, most == 1); i++) {
        const struct still still =
            player_still_of_tick(frames->player, i < job->tick_count ? job->ticks[i] : UINT64_MAX);
        /* On a short map, several of the ticks may lie past the end. */
        if (storyboard->count == 0 ||
            still.position != storyboard->stills[storyboard->count - 1].position)
            storyboard->stills[storyboard->count++] = still;
    }
    if (storyboard->count > 0)
        return storyboard->count;
    if (job->form == FORM_SLIDES && !job->has_all_ticks)
        player_list_key_stills(frames->player, storyboard);
    else
        player_list_stills(frames->player, most, storyboard);
    if (storyboard->omission.length > 0)
        warnings_add(frames->notes, "%s: %s", frames->name, storyboard->omission.text);
    return storyboard->count;
}

static const struct scene *draw_with(int (*draw)(struct player *, struct scene *),
                                     struct frames *frames, int index) {
    player_show_still(frames->player, frames->storyboard.stills[index]);
    frames->cells_per_pixel = draw(frames->player, &frames->scene);
    return &frames->scene;
}

const struct scene *frames_draw(struct frames *frames, int index) {
    if (frames->job->form == FORM_SLIDES)
        return draw_with(player_draw_slide, frames, index);
    return draw_with(frames->job->form == FORM_FIGURE ? player_draw_figure : player_draw_picture,
                     frames, index);
}

const struct scene *frames_draw_small(struct frames *frames, int index) {
    return draw_with(player_draw_frame, frames, index);
}

struct framing framing_of(const struct scene *scene) {
    const struct box size = {0, 0, (double)scene->area.width * COLUMN,
                             (double)scene->area.height * ROW};
    return (struct framing){size, size};
}

struct framing frames_framing(struct frames *frames, enum theme theme) {
    if (frames->job->form != FORM_FIGURE)
        return framing_of(frames_draw(frames, 0));
    const struct box whole = {0, 0, FIGURE_SIDE, FIGURE_SIDE};
    struct box ink = {0};
    for (int i = 0; i < frames->storyboard.count; i++)
        add_ink_of_scene(&ink, frames_draw(frames, i), whole, theme);
    return (struct framing){
        {0, 0, ceil(ink.width) + 2 * FIGURE_MARGIN, ceil(ink.height) + 2 * FIGURE_MARGIN},
        {FIGURE_MARGIN - ink.x, FIGURE_MARGIN - ink.y, whole.width, whole.height}};
}

bool write_image(FILE *out, enum format format, const struct scene *scene, struct framing framing,
                 enum theme theme, struct phrase *missing, struct error *error) {
    struct painter *painter = canvas_open(out, format, framing.page, theme, missing);
    paint_scene(painter, scene, framing.scene);
    return canvas_close(painter, error);
}

struct animation {
    GifFileType *gif;
    int width, height;
    GifPixelType *shown; /* numbers in xterm's palette, row after row */
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int length) {
    fwrite(bytes, 1, (size_t)length, gif->UserData);
    return length;
}

static bool write_header(const struct animation *animation) {
    static const char loop_name[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    GifColorType colours[XTERM_COLOURS] = {0};
    for (int i = XTERM_FIRST; i < XTERM_COLOURS; i++)
        colours[i] = (GifColorType){rgb_red(xterm_colour(i)), rgb_green(xterm_colour(i)),
                                    rgb_blue(xterm_colour(i))};
    const ColorMapObject palette = {
        .ColorCount = XTERM_COLOURS, .BitsPerPixel = COLOUR_BITS, .Colors = colours};
    GifFileType *gif = animation->gif;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, animation->width, animation->height, COLOUR_BITS, 0, &palette) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof loop_name - 1, loop_name) &&
           EGifPutExtensionBlock(gif, sizeof for_ever, for_ever) && EGifPutExtensionTrailer(gif);
}

/* Returns the part that differs from the frame before, which is all that needs writing. */
static struct rect take_pixels(struct animation *animation, const rgb *pixels) {
    struct point low = {animation->width - 1, animation->height - 1};
    struct point high = {0, 0};
    GifPixelType number = 0;
    for (int i = 0; i < animation->width * animation->height; i++) {
        if (i == 0 || pixels[i] != pixels[i - 1])
            number = (GifPixelType)xterm_nearest(pixels[i]);
        if (animation->shown[i] == number)
            continue;
        animation->shown[i] = number;
        const struct point at = {i % animation->width, i / animation->width};
        low = (struct point){min_int(low.x, at.x), min_int(low.y, at.y)};
        high = (struct point){max_int(high.x, at.x), at.y};
    }
    return (struct rect){low.x, low.y, max_int(high.x - low.x + 1, 1),
                         max_int(high.y - low.y + 1, 1)};
}

static bool write_frame(const struct animation *animation, struct rect part, int delay) {
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = delay,
                                          .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    bool written =
        EGifPutExtension(animation->gif, GRAPHICS_EXT_FUNC_CODE,
                         (int)EGifGCBToExtension(&control, extension), extension) &&
        EGifPutImageDesc(animation->gif, part.x, part.y, part.width, part.height, false, NULL);
    for (int y = part.y; written && y < part.y + part.height; y++)
        written = EGifPutLine(animation->gif, &animation->shown[y * animation->width + part.x],
                              part.width);
    return written;
}

bool write_gif(FILE *out, struct frames *frames, enum theme theme, struct error *error) {
    const int count = frames_choose(frames, GIF_MAX_FRAMES);
    const struct framing framing = frames_framing(frames, theme);
    const struct box size = framing.page;
    int cause = 0;
    struct animation animation = {EGifOpen(out, write_bytes, &cause), (int)size.width,
                                  (int)size.height,
                                  memory_array((size_t)size.width, (size_t)size.height, error)};
    struct painter *painter = canvas_open(NULL, FORMAT_GIF, size, theme, &frames->missing);
    bool written =
        animation.gif && animation.shown && painter_pixels(painter) && write_header(&animation);
    for (int i = 0; written && i < count; i++) {
        paint_box(painter, size, 0, theme_colours(theme, style_of(ROLE_PLAIN)).ground);
        paint_scene(painter, frames_draw(frames, i), framing.scene);
        written =
            write_frame(&animation, take_pixels(&animation, painter_pixels(painter)),
                        i + 1 < count ? min_int(USUAL_DELAY, MAX_DURATION / count) : LAST_DELAY);
    }
    if (animation.gif)
        EGifCloseFile(animation.gif, &cause);
    free(animation.shown);
    return canvas_close(painter, error) && (written || error_no_memory(error));
}
