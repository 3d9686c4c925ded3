/* The page's one player, and the events that reach it. */
#include "web.h"

#include "towerviz/lessons/review.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/modes/subject.h"
#include "towerviz/player/pictures.h"
#include "towerviz/referee/log.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_REPEATS = 64, /* of one option */
    MOST_POSITIONS = 512,
    MOST_CHECKED_CELLS = 100 * 100, /* since naming a mistake takes hundreds of searches */
};

/* No event may hold up the page for longer, but a slow phone must still open a teacher's map. */
static const double patience_seconds = 0.7;
static const double posted_patience_seconds = 10;

static struct {
    struct player *player;
    struct scene scene;
    double column; /* of the figure, as it was last drawn */
    struct vector margin;
    double deadline;

    struct read_options options;
    const char *towers[MOST_REPEATS], *from[MOST_REPEATS], *to[MOST_REPEATS];
    struct position positions[MOST_POSITIONS];
} page;

void *web_allocate(size_t size) {
    return malloc(size);
}

void web_free(void *memory) {
    free(memory);
}

static bool keep_waiting(void *context) {
    (void)context;
    return clock_seconds() < page.deadline;
}

struct player *player_at_work(void) {
    page.deadline = clock_seconds() + patience_seconds;
    return page.player;
}

static bool offer_to_page(void *context, int action) {
    static const char *const names[ACTION_OF_MODE] = {[ACTION_STEP] = "stepOn",
                                                      [ACTION_REWIND] = "stepBack",
                                                      [ACTION_NOTES] = "notes",
                                                      [ACTION_HELP] = "help",
                                                      [ACTION_OPEN] = "open",
                                                      [ACTION_NEXT_MAP] = "nextMap",
                                                      [ACTION_PREVIOUS_MAP] = "previousMap",
                                                      [ACTION_RELOAD] = "revert",
                                                      [ACTION_SAVE] = "download",
                                                      [ACTION_SAVE_AS] = "download",
                                                      [ACTION_SAVE_PICTURE] = "picture",
                                                      [ACTION_QUIT] = "quit"};
    (void)context;
    return action < ACTION_OF_MODE && names[action] && page_perform(names[action]);
}

/* A student's copy or download is a new file, which is opened without --from and --to. */
static void forget_options(void) {
    page.options = (struct read_options){.towers.items = page.towers,
                                         .from.items = page.from,
                                         .to.items = page.to,
                                         .positions = page.positions,
                                         .writes_shown_ends = true};
}

bool web_start(bool is_course) {
    setlocale(LC_CTYPE, "C.UTF-8");
    forget_options();
    page.player = player_new(&(struct player_setup){.options = &page.options}, &(struct error){0});
    if (page.player)
        player_start_in_window(page.player, (struct player_host){keep_waiting, NULL, offer_to_page},
                               is_course);
    return page.player != NULL;
}

/* The export has checked them all. */
void web_set_option(const char *name, const char *value) {
    read_options_set(&page.options, name, value, MOST_REPEATS, &(struct error){0});
}

void web_add_position(double x, double y) {
    if (page.options.position_count < MOST_POSITIONS)
        page.positions[page.options.position_count++] = (struct position){x, y};
}

char *web_open(const char *name, const char *text, bool is_posted) {
    struct error error;
    const char *mistake = page.options.mistake;
    const struct algorithm *versus = page.options.versus;
    page.options.mistake = NULL;    /* it is shown beside the right search */
    page.options.was_edited = true; /* or else the export has checked that its search can run */
    page.deadline = clock_seconds() + (is_posted ? posted_patience_seconds : patience_seconds);
    const bool opened = player_open_text(page.player, name, span_of(text), &error);
    forget_options();
    if (!opened && error.cancelled)
        return span_copy(
            span_of("This is too big for the page; the towerviz program itself can open it."));
    facts_open("choices", true);
    for (size_t i = 0; !opened && i < COUNT_OF(error.choices) && error.choices[i].option; i++) {
        facts_open("", false);
        facts_text("meaning", error.choices[i].meaning);
        facts_text("option", error.choices[i].option);
        facts_text("value", error.choices[i].value);
        facts_close();
    }
    facts_close();
    if (!opened)
        return span_copy(span_of(error.message.text));
    const struct mode_type *pair =
        mode_named(player_problem(page.player)->lesson, span_of(mistake ? "mistakes" : "versus"));
    if (pair && (mistake || versus))
        player_enter(page.player, pair, mistake ? mistake : versus->name);
    return NULL;
}

int web_find_key(const char *name, bool with_shift) {
    static const struct {
        const char *name;
        enum key plain, shifted;
    } named[] = {{"ArrowUp", KEY_ARROW_UP, KEY_SHIFT_UP},
                 {"ArrowDown", KEY_ARROW_DOWN, KEY_SHIFT_DOWN},
                 {"ArrowLeft", KEY_ARROW_LEFT, KEY_SHIFT_LEFT},
                 {"ArrowRight", KEY_ARROW_RIGHT, KEY_SHIFT_RIGHT},
                 {"PageUp", KEY_PAGE_UP, KEY_NONE},
                 {"PageDown", KEY_PAGE_DOWN, KEY_NONE},
                 {"Home", KEY_TO_START, KEY_NONE},
                 {"End", KEY_TO_END, KEY_NONE},
                 {"Enter", KEY_RETURN, KEY_NONE},
                 {"Escape", KEY_ESCAPE, KEY_NONE},
                 {"Tab", KEY_TAB, KEY_NONE},
                 {"Backspace", KEY_ERASE, KEY_NONE},
                 {"Delete", KEY_ERASE, KEY_NONE}};
    enum key key = strlen(name) == 1 ? (enum key)name[0] : KEY_NONE;
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (strcmp(name, named[i].name) == 0)
            key = with_shift ? named[i].shifted : named[i].plain;
    return key != KEY_NONE && player_takes_key(page.player, key) ? (int)key : -1;
}

static void press(enum key key) {
    player_handle(player_at_work(), (struct event){.kind = EVENT_KEY, .key = key});
}

void web_event(enum event_kind kind, int value, double x, double y) {
    const struct point at = {(int)floor((x - page.margin.x) / page.column),
                             (int)floor((y - page.margin.y) / page.column / 2)};
    if (kind == EVENT_KEY)
        press((enum key)value);
    else
        player_handle(player_at_work(), (struct event){kind, .at = at});
}

/* Null declines. */
void web_answer(const char *text) {
    if (!text || player_status(page.player).wants_yes_or_no) {
        press(text ? 'y' : KEY_ESCAPE);
        return;
    }
    press(KEY_ERASE_LINE);
    for (const char *end = text + strlen(text); text < end;) {
        wchar_t point = 0;
        text += max_int(1, mbtowc(&point, text, (size_t)(end - text)));
        press((enum key)point);
    }
    press(KEY_RETURN);
}

bool web_enter(const char *mode, const char *argument) {
    const struct problem *problem = player_problem(page.player);
    const struct mode_type *type = mode_named(problem->lesson, span_of(mode));
    const bool takes_it =
        type && argument &&
        (type->write_work ||
         (type->accepts && type->accepts(problem, span_of(argument), &(struct error){0})));
    return type && mode_is_offered(problem->lesson, type) &&
           player_enter(player_at_work(), type, takes_it ? argument : NULL);
}

void web_restore(uint32_t line, bool by_lines, uint32_t cursor, int view) {
    const int most_views = 4;
    struct problem *problem = player_problem(page.player);
    for (int i = 0;
         problem->lesson->choose_view && view > 0 && problem->view != view && i < most_views; i++)
        problem->lesson->act(problem, NULL);
    player_restore(player_at_work(), line, by_lines, cursor);
}

bool web_begin_answer(const char *answer) {
    return player_enter(player_at_work(), subject_of(player_problem(page.player))->homework,
                        answer);
}

char *web_answer_text(void) {
    const struct mode *mode = player_status(page.player).mode;
    struct written text;
    if (written_open(&text, &(struct error){0}) && mode->type->write_work)
        mode->type->write_work(mode, text.file);
    return written_close(&text, &(struct error){0});
}

void web_choose(int item) {
    const struct menu *menu = player_status(page.player).mode->menu;
    for (int tries = 0; menu && tries < menu->count && menu->chosen != item; tries++)
        press(KEY_ARROW_DOWN);
    press(KEY_RETURN);
}

void web_seek(uint32_t position) {
    player_seek(page.player, position);
}

void web_seek_tick(uint32_t tick) {
    player_seek_tick(page.player, tick);
}

void web_set_theme(enum theme theme) {
    player_set_theme(page.player, theme);
}

double web_advance(double now) {
    return player_advance(page.player, now);
}

void web_describe(void) {
    describe_player(page.player);
}

/* Returns where the scene starts, which leaves it in the middle. */
static struct vector paint(double width, double height, double column) {
    struct painter painter = canvas_painter(player_theme(page.player));
    const struct rect area = page.scene.area;
    const struct box box = {(width - area.width * column) / 2,
                            (height - 2 * area.height * column) / 2, area.width * column,
                            2 * area.height * column};
    paint_box(&painter, (struct box){0, 0, width, height}, 0,
              theme_colours(painter.theme, style_of(ROLE_PLAIN)).ground);
    paint_scene(&painter, &page.scene, box);
    return (struct vector){box.x, box.y};
}

void web_draw_figure(double width, double height, double column) {
    page.column =
        player_draw_in_box(page.player, (struct vector){width, height}, column, &page.scene);
    page.margin = paint(width, height, page.column);
}

void web_draw_picture(double width, double height) {
    page.scene.is_in_window = false;
    player_draw_picture(page.player, &page.scene);
    paint(width, height, width / page.scene.area.width);
}

char *web_problem_text(bool only_if_edited, bool with_search) {
    const struct problem *problem = player_problem(page.player);
    struct written text;
    if (!problem->lesson->write_problem ||
        (only_if_edited && !player_hand_over_edits(page.player)) ||
        !written_open(&text, &(struct error){0}))
        return NULL;
    if (with_search)
        write_with_search(text.file, problem);
    else
        problem->lesson->write_problem(problem, text.file);
    return written_close(&text, &(struct error){0});
}

char *web_right_answer(void) {
    const struct problem *problem = player_problem(page.player);
    struct written text;
    struct error error;
    if (written_open(&text, &error))
        problem->lesson->write_answer(problem, text.file, &error);
    return written_close(&text, &error);
}

/* What is pasted is a trace, an answer, or a trace and then an answer. */
char *web_judge(const char *file, const char *pasted) {
    struct written verdict;
    struct error error;
    if (!written_open(&verdict, &error))
        return NULL;
    FILE *out = verdict.file;
    struct problem *problem = player_problem(page.player);
    struct review review = {0};
    const struct span text = span_of(pasted);
    const bool is_quick =
        problem->lesson != &towers_lesson || log_has_trace(text) ||
        problem->figure.width * problem->figure.height <= MOST_CHECKED_CELLS ||
        error_set(&error,
                  "This map is too big for the page to check an answer; towerviz check can.");
    char *input = is_quick ? review_input(problem, span_of(file), &error) : NULL;
    if (input && review_run(&review, problem, input, text, log_after_trace(text), out, &error)) {
        player_enter(player_at_work(), problem->lesson->modes[0], NULL);
        player_seek(page.player, UINT32_MAX); /* an answer is for the last tick */
        player_enter(player_at_work(), review.mode, review.argument);
    } else {
        fprintf(out, "%s\n", error.message.text);
    }
    free(review.argument);
    free(input);
    return written_close(&verdict, &error);
}
