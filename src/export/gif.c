/* The animation. Its palette is xterm's, which has every colour of every theme. */
#include "formats.h"
#include "shapes.h"
#include "towerviz/base/memory.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FRAMES = 100,
    FIRST_COLOUR = 16, /* those below differ from terminal to terminal */
    COLOURS = 256,
    COLOUR_BITS = 8,
    TRUE_COLOURS = 1 << (3 * COLOUR_BITS),
    /* In hundredths of a second. */
    USUAL_DELAY = 80,
    LAST_DELAY = 300,
    LONGEST_RUN = 2000,
};

struct animation {
    GifFileType *gif;
    int width, height;
    GifPixelType *shown;
    GifPixelType *nearest; /* by RGB value; 0 until it has been looked up */
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int length) {
    canvas_write(gif->UserData, bytes, (unsigned)length);
    return length;
}

static bool write_header(const struct animation *animation) {
    static const char loop_name[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    GifColorType colours[COLOURS] = {0};
    for (int i = FIRST_COLOUR; i < COLOURS; i++)
        colours[i] = (GifColorType){theme_rgb(i).red, theme_rgb(i).green, theme_rgb(i).blue};
    const ColorMapObject palette = {
        .ColorCount = COLOURS, .BitsPerPixel = COLOUR_BITS, .Colors = colours};
    GifFileType *gif = animation->gif;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, animation->width, animation->height, COLOUR_BITS, 0, &palette) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof loop_name - 1, loop_name) &&
           EGifPutExtensionBlock(gif, sizeof for_ever, for_ever) && EGifPutExtensionTrailer(gif);
}

static GifPixelType nearest_colour(uint32_t rgb) {
    int best = FIRST_COLOUR;
    int least = INT32_MAX;
    for (int i = FIRST_COLOUR; i < COLOURS; i++) {
        const struct rgb colour = theme_rgb(i);
        const int red = colour.red - (uint8_t)(rgb >> 16);
        const int green = colour.green - (uint8_t)(rgb >> 8);
        const int blue = colour.blue - (uint8_t)rgb;
        if (red * red + green * green + blue * blue < least) {
            least = red * red + green * green + blue * blue;
            best = i;
        }
    }
    return (GifPixelType)best;
}

/* Returns the part that differs from the frame before, which is all that needs writing. */
static struct rect take_pixels(struct animation *animation, cairo_surface_t *image) {
    struct point low = {animation->width - 1, animation->height - 1};
    struct point high = {0, 0};
    cairo_surface_flush(image);
    for (int y = 0; y < animation->height; y++) {
        const uint32_t *row =
            (const uint32_t *)(cairo_image_surface_get_data(image) +
                               (ptrdiff_t)y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < animation->width; x++) {
            const uint32_t rgb = row[x] & 0xFFFFFF;
            GifPixelType *shown = &animation->shown[y * animation->width + x];
            if (!animation->nearest[rgb])
                animation->nearest[rgb] = nearest_colour(rgb);
            if (*shown == animation->nearest[rgb])
                continue;
            *shown = animation->nearest[rgb];
            low = (struct point){min_int(low.x, x), min_int(low.y, y)};
            high = (struct point){max_int(high.x, x), max_int(high.y, y)};
        }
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

static bool write_frames(struct animation *animation, struct subject *subject, enum theme theme,
                         struct error *error) {
    const uint32_t count = subject_sample_size(subject, MOST_FRAMES);
    const int delay = min_int(USUAL_DELAY, LONGEST_RUN / (int)count);
    struct canvas canvas = canvas_on(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, animation->width, animation->height), theme,
        &subject->missing);
    bool written = cairo_status(canvas.cairo) == CAIRO_STATUS_SUCCESS && write_header(animation);
    for (uint32_t i = 0; written && i < count; i++) {
        shapes_paint(&canvas, subject_picture(subject, subject_sample(subject, i, count)),
                     (struct box){0, 0, animation->width, animation->height});
        written = write_frame(animation, take_pixels(animation, cairo_get_target(canvas.cairo)),
                              i + 1 < count ? delay : LAST_DELAY);
    }
    return canvas_finish(&canvas, error) && (written || error_no_memory(error));
}

bool write_gif(FILE *out, struct subject *subject, enum theme theme, struct error *error) {
    const struct rect area = subject_picture(subject, 0)->area;
    struct animation animation = {.width = area.width * COLUMN, .height = area.height * ROW};
    int cause = 0;
    animation.shown = memory_array((size_t)animation.width, (size_t)animation.height, error);
    animation.nearest = memory_array(TRUE_COLOURS, 1, error);
    animation.gif = EGifOpen(out, write_bytes, &cause);
    const bool written = animation.shown && animation.nearest && animation.gif
                             ? write_frames(&animation, subject, theme, error)
                             : error_no_memory(error);
    if (animation.gif)
        EGifCloseFile(animation.gif, &cause);
    free(animation.shown);
    free(animation.nearest);
    return written;
}
