#include "towerviz/grid/read.h"

#include "form.h"

struct map *read_map(struct input *input, struct legend_choice legend, struct warnings *warnings,
                     struct progress *progress, struct error *error) {
    struct legend meanings;
    struct map_form form;
    struct map *map = NULL;
    if (legend_init(&meanings, legend, error) &&
        read_within_limits(input, &meanings, progress, error) &&
        form_find(&form, input_text(input), &meanings, warnings, progress, error))
        map = form_read(&form, warnings, error);
    legend_finish(&meanings);
    return map;
}

struct map *read_map_text(const char *text, struct error *error) {
    struct input input;
    struct warnings ignored = {0};
    struct map *map = input_open_text(&input, span_of(text), error)
                          ? read_map(&input, (struct legend_choice){0}, &ignored, NULL, error)
                          : NULL;
    input_close(&input);
    return map;
}
