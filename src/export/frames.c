/* The frames of a map, and the formats that show them whole: one as a picture, or all as a GIF. */
#include "formats.h"
#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"

#include <gif_lib.h>
#include <stdlib.h>

enum {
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
    *frames = (struct frames){.name = path_name(input_name(setup.paths[0])), .notes = notes};
    frames->player = player_new(&setup, error);
    if (!frames->player || !player_start_for_pictures(frames->player, error))
        return false;
    const struct warnings *warnings = player_start_warnings(frames->player);
    for (size_t i = 0; i < warnings->count; i++)
        warnings_add(notes, "%s", warnings->items[i].text);
    frames->last_tick = player_last_tick(frames->player);
    const char *title = player_problem(frames->player)->title;
    frames->title = title ? title : frames->name;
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

const struct scene *frames_picture(struct frames *frames, uint64_t tick) {
    player_seek_tick(frames->player, tick);
    frames->cells_per_pixel = player_draw_picture(frames->player, &frames->scene);
    return &frames->scene;
}

const struct scene *frames_figure(struct frames *frames, uint32_t tick) {
    player_seek_tick(frames->player, tick);
    frames->cells_per_pixel = player_draw_figure(frames->player, &frames->scene);
    return &frames->scene;
}

int frames_count(const struct frames *frames, uint32_t max) {
    if (frames->last_tick < max)
        return (int)frames->last_tick + 1;
    warnings_add(frames->notes, "%s: sampled to %u of its %u ticks", frames->name, max,
                 frames->last_tick + 1);
    return (int)max;
}

uint32_t frames_tick(const struct frames *frames, int index, int count) {
    return count > 1 ? (uint32_t)((int64_t)index * frames->last_tick / (count - 1)) : 0;
}

static struct box size_of(const struct scene *scene) {
    return (struct box){0, 0, (double)scene->area.width * COLUMN, (double)scene->area.height * ROW};
}

bool write_image(FILE *out, enum format format, const struct scene *scene, enum theme theme,
                 struct phrase *missing, struct error *error) {
    struct painter *painter = canvas_open(out, format, size_of(scene), theme, missing);
    paint_scene(painter, scene, size_of(scene));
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
    const struct box size = size_of(frames_picture(frames, 0));
    const int count = frames_count(frames, GIF_MAX_FRAMES);
    int cause = 0;
    struct animation animation = {EGifOpen(out, write_bytes, &cause), (int)size.width,
                                  (int)size.height,
                                  memory_array((size_t)size.width, (size_t)size.height, error)};
    struct painter *painter = canvas_open(NULL, FORMAT_GIF, size, theme, &frames->missing);
    bool written =
        animation.gif && animation.shown && canvas_pixels(painter) && write_header(&animation);
    for (int i = 0; written && i < count; i++) {
        paint_scene(painter, frames_picture(frames, frames_tick(frames, i, count)), size);
        written =
            write_frame(&animation, take_pixels(&animation, canvas_pixels(painter)),
                        i + 1 < count ? min_int(USUAL_DELAY, MAX_DURATION / count) : LAST_DELAY);
    }
    if (animation.gif)
        EGifCloseFile(animation.gif, &cause);
    free(animation.shown);
    return canvas_close(painter, error) && (written || error_no_memory(error));
}
