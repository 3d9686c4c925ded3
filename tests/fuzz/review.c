/* What the page does with a student's text. Form feeds part a problem, a trace, an answer and the
 * keys that are then pressed. The first byte picks the lesson. */
#include "fuzz.h"

#include "towerviz/lessons/review.h"
#include "towerviz/player/window.h"
#include "towerviz/referee/followed.h"

static bool give_up(void *context) {
    (void)context;
    return false;
}

/* Files are the front's business. */
static bool take_action(void *context, int action) {
    (void)context;
    return action == ACTION_OPEN || action == ACTION_NEXT_MAP || action == ACTION_PREVIOUS_MAP ||
           action == ACTION_RELOAD || action == ACTION_SAVE || action == ACTION_SAVE_AS ||
           action == ACTION_SAVE_PICTURE || action == ACTION_QUIT;
}

static void draw_window(struct player *player, struct vector size) {
    const double column = 9;
    struct scene scene = {0};
    player_draw_in_box(player, size, column, &scene);
    player_list_panels(player, &(struct panels){0}, &scene);
    scene_finish(&scene);
    player_sentence(player);
}

static void review_and_play(struct player *player, struct span file, char *rest) {
    const char *log = rest ? strsep(&rest, "\f") : "";
    const char *answer = rest ? strsep(&rest, "\f") : "";
    struct problem *problem = player_problem(player);
    struct review review = {0};
    struct error error;
    struct capture verdict;
    char *input = review_input(problem, file, &error);
    capture_start(&verdict);
    if (input &&
        (span_starts_with(span_of(log), span_of(FOLLOWED_HEADING)) ? review_followed : review_run)(
            &review, problem, input, span_of(log), span_of(answer), verdict.file, &error))
        player_enter(player, review.mode, review.argument);
    capture_finish(&verdict);
    free(review.argument);
    free(input);
    draw_window(player, (struct vector){370, 420});
    /* Digits are left out, since a typed size can be millions of cells. */
    for (size_t i = 0; rest && rest[i] && i < 16; i++) {
        const uint8_t byte = (uint8_t)rest[i];
        if (byte >= '0' && byte <= '9')
            player_handle(player, (struct event){.kind = EVENT_PRESS + byte % EVENT_WHEEL_DOWN,
                                                 .at = {byte * (int)i % 60, byte * (int)i % 23}});
        else
            press_key(player, byte <= KEY_ERASE_LINE - KEY_FIRST_NAMED ? KEY_FIRST_NAMED + byte
                                                                       : (enum key)byte);
        draw_window(player, (struct vector){900, 500});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"m.txt", "m.path", "m.graph"};
    if (size == 0)
        return 0;
    char *text = strndup((const char *)data + 1, size - 1);
    char *rest = text;
    const struct span file = span_of(strsep(&rest, "\f"));
    const char *name = names[data[0] % COUNT_OF(names)];
    const struct read_options options = {0};
    struct loading loading = {&options, .purpose = FOR_DRAWING, .progress = only_small_work()};
    struct problem *small = problem_load_text(name, file, &loading);
    struct player *player = player_new(&(struct player_setup){.options = &options}, &loading.error);
    player_start_in_window(player, (struct player_host){give_up, NULL, take_action}, false);
    if (small && player_open_text(player, name, file, &loading.error))
        review_and_play(player, file, rest);
    problem_free(small);
    player_free(player);
    free(text);
    return 0;
}
