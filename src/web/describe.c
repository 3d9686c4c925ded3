/* Tells the page all that it shows as text or as controls. player.js has the types of these facts.
 */
#include "web.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/player/pictures.h"
#include "towerviz/referee/steps.h"
#include "towerviz/trace/sentences.h"

enum {
    MOST_KEY_ROWS = 48,
    MOST_NODES_LISTED = 200,
};

static void set_text(const char *name, const char *text) {
    facts_text(name, text ? text : "");
}

/* The page's style sheet has the roles of words. Those of cells have the figure's colours. */
static void describe_style(struct style style, enum theme theme) {
    static const char *const roles[ROLE_COUNT] = {
        [ROLE_FAINT] = "faint",       [ROLE_ACCENT] = "accent", [ROLE_FRESH] = "fresh",
        [ROLE_SELECTED] = "selected", [ROLE_NOTICE] = "notice", [ROLE_ERROR] = "error",
        [ROLE_RIGHT] = "right",       [ROLE_MISSED] = "missed", [ROLE_WRONG] = "wrong"};
    set_text("role", roles[style.role]);
    facts_number("isBold", style.bold);
    if (style.role >= ROLE_FLOOR)
        facts_number("ground", theme_colours(theme, style).ground);
}

static void describe_cell(const struct panel_cell *cell, enum theme theme) {
    facts_open("", false);
    set_text("text", cell->text);
    set_text("name", cell->name);
    set_text("detail", cell->detail);
    describe_style(cell->style, theme);
    facts_number("isBoxed", cell->badge != BADGE_NONE);
    facts_number("isNumber", cell->is_number);
    facts_number("startsRow", cell->starts_row);
    facts_number("words", (double)cell->words);
    if (cell->swatch.label) {
        facts_open("swatch", false);
        set_text("text", cell->swatch.label);
        facts_number("badge", cell->swatch.badge);
        describe_style(cell->swatch.style, theme);
        facts_close();
    }
    facts_close();
}

static void describe_panels(struct player *player) {
    static const char *const kinds[] = {
        [PANEL_PROSE] = "prose", [PANEL_FACTS] = "facts", [PANEL_LIST] = "list",
        [PANEL_TABLE] = "table", [PANEL_CODE] = "code",   [PANEL_KEY] = "key"};
    struct scene texts = {.is_picture = true, .is_in_window = true};
    struct panels panels;
    player_list_panels(player, &panels, &texts);
    facts_open("panels", true);
    for (const struct panel *panel = panels.items; panel < panels.items + panels.count; panel++) {
        facts_open("", false);
        set_text("kind", kinds[panel->kind]);
        set_text("heading", panel->heading);
        set_text("remark", panel->remark);
        facts_number("columns", (double)panel->columns);
        facts_number("total", (double)panel->total);
        facts_number("hasFooter", panel->has_footer);
        facts_open("cells", true);
        for (size_t i = 0; i < panel->count; i++)
            describe_cell(&panel->cells[i], player_theme(player));
        facts_close();
        facts_close();
    }
    facts_close();
    scene_finish(&texts);
}

static void add_row(const char *name, struct span label, const char *help, double value) {
    facts_open("", false);
    set_text("name", name);
    set_text("label", phrase_of("%.*s", SPAN_ARGUMENTS(label)).text);
    set_text("help", help);
    facts_number("value", value);
    facts_close();
}

/* The value of each says whether it is open. */
static void describe_modes(const struct mode *mode) {
    const struct mode_type *const *types = mode->problem->lesson->modes;
    facts_open("modes", true);
    add_row(types[0]->name, span_of("Steps"), "the search as it runs", types[0] == mode->type);
    for (const struct mode_type *const *type = types + 1; *type; type++) {
        const struct key_row *opener = &(*type)->opener;
        const char *label = opener->buttons ? opener->buttons : (*type)->title;
        if (opener->bindings[0].key != KEY_NONE && *label)
            add_row((*type)->count_lines ? CODE_MODE : (*type)->name, span_of(label), opener->help,
                    *type == mode->type);
    }
    facts_close();
}

/* The value of each button is its key. */
static void describe_keys(const struct player *player, const struct mode *mode) {
    struct key_row rows[MOST_KEY_ROWS];
    const size_t count = player_list_keys(player, rows, COUNT_OF(rows));
    for (int is_tool = 0; is_tool <= 1; is_tool++) {
        facts_open(is_tool ? "tools" : "more", true);
        for (size_t i = 0; i < count; i++) {
            const int action = rows[i].bindings[0].action;
            struct span rest =
                span_of(rows[i].buttons && action != ACTION_ENTER ? rows[i].buttons : "");
            const bool is_of_mode = i < mode->keys.count;
            for (const struct binding *binding = rows[i].bindings;
                 is_of_mode == is_tool && rest.length > 0; binding++)
                add_row("", span_take_word(&rest, "|"), rows[i].help, binding->key);
        }
        facts_close();
    }
    facts_open("keys", true);
    for (size_t i = 0; i < count; i++)
        if (rows[i].bindings[0].action != ACTION_QUIT)
            add_row("", span_of(key_row_label(&rows[i], false).text), rows[i].help, 0);
    facts_close();
}

static void describe_menu(const struct menu *menu) {
    set_text("menuHeading", menu ? menu->heading : NULL);
    facts_open("menu", true);
    for (int i = 0; menu && i < menu->count; i++) {
        const struct menu_item item = menu->items[i];
        const struct algorithm *search = algorithm_named(span_of(item.name), &(struct error){0});
        add_row(item.name, span_of(search ? search->title : item.name),
                phrase_of(item.remark ? "%s (%s)" : "%s", item.summary, item.remark).text,
                i == menu->chosen);
    }
    facts_close();
}

static void describe_node(const struct space *space, uint32_t node) {
    struct arc room[SPACE_MOST_MADE_ARCS];
    struct phrase list = {0};
    for (struct arcs arcs = space->type->arcs(space, node, FORWARDS, room); arcs.next < arcs.end;
         arcs.next++) {
        phrase_add(&list, "%s%s", list.length > 0 ? ", " : "",
                   space_name(space, arcs.next->to).text);
        if (space->is_weighted)
            phrase_add(&list, " (%.10g)", arcs.next->cost);
    }
    const struct phrase name = space_name(space, node);
    add_row(name.text, span_of(name.text), list.text, 0);
}

/* What a student can choose of a maze, a graph or a puzzle. The value of a search says whether it
 * can run. */
static void describe_search(const struct problem *problem) {
    const struct trace *trace = &problem->trace;
    const struct space *space = trace->space;
    facts_open("setUp", false);
    set_text("search", (problem->stalled ? problem->stalled : trace->algorithm)->name);
    for (size_t i = 0; i < CONVENTION_COUNT; i++)
        set_text(convention_names[i],
                 conventions_get(space->conventions, convention_names[i]).text);
    set_text("from",
             space->starts.count == 1 ? space_name(space, space->starts.nodes[0]).text : NULL);
    set_text("to", space->goals.count == 1 ? space_name(space, space->goals.nodes[0]).text : NULL);
    facts_close();
    facts_number("isGrid", space->is_regular);
    facts_number("isDirected", space->is_directed);
    facts_number("isList", problem->is_other_form && problem->lesson->takes & TAKES_GRAPH_FORM);
    facts_open("searches", true);
    for (const struct algorithm *const *each = algorithms; *each; each++)
        add_row((*each)->name, span_of((*each)->title), (*each)->summary,
                algorithm_can_run(*each, space, &(struct error){0}));
    facts_close();
    facts_open("nodes", true);
    for (uint32_t node = 0; !space->is_regular && !space->is_puzzle &&
                            space->node_count <= MOST_NODES_LISTED && node < space->node_count;
         node++)
        describe_node(space, node);
    facts_close();
}

/* It counts what the button for a step counts. */
static struct phrase counter_of(const struct mode *mode, uint32_t tick) {
    if (mode->type->write_work)
        return phrase_of("%s %u", problem_trace(mode->problem) ? "step" : "tick",
                         (mode->position + 1) / 2);
    if (!mode->type->counts_steps)
        return phrase_of("tick %u / %u", tick, mode->last_tick);
    return mode->line > 0 ? phrase_of("step %u, line %u", mode->position, mode->line)
                          : phrase_of("step %u / %u", mode->position, mode->last_position);
}

static void describe_moment(const struct player_status *status) {
    const struct mode *mode = status->mode;
    const bool is_offered = mode_is_offered(mode->problem->lesson, mode->type);
    set_text("mode", is_offered && mode->type->count_lines ? CODE_MODE : mode->type->name);
    facts_number("isOffered", is_offered);
    set_text("argument", mode->argument);
    set_text("counter", counter_of(mode, status->tick).text);
    facts_number("tick", status->tick);
    facts_number("position", mode->position);
    facts_number("lastPosition", mode->last_position);
    facts_number("hasSteps", mode->type->tick_of != NULL);
    facts_number("line", mode->line);
    facts_number("byLines", mode->by_lines);
    facts_number("cursor", mode->type->pointing == POINTS_BY_CURSOR ? (double)mode->cursor : -1);
    facts_number("view", mode->problem->view);
    facts_number("paints", mode->type->pointing >= PAINTS_BY_CURSOR);
    facts_number("isPair", mode->figures.second.type != NULL);
    facts_number("isCrowded", figure_is_crowded(mode->figures.first));
    facts_number("hasOwnProblem", mode->own_problem != NULL);
    facts_number("isPlaying", status->is_playing);
    facts_number("canStep", status->can_step);
    facts_number("canRewind", status->can_rewind);
}

void describe_player(struct player *player) {
    const struct player_status status = player_status(player);
    const struct problem *problem = status.mode->problem;
    const struct trace *trace =
        problem->lesson->takes & TAKES_SEARCH ? problem_trace(problem) : NULL;
    set_text("title", player_title(player));
    set_text("notes", problem->notes);
    const struct problem *own = status.mode->own_problem;
    set_text("task", trace && status.mode->type->write_work
                         ? steps_task(own ? &own->trace : trace).text
                         : problem->task);
    set_text("ending", problem->lesson->endings[0]);
    set_text("sentence", player_sentence(player).text);
    set_text("theme", theme_name(player_theme(player)));
    set_text(status.banner_is_error ? "error" : "notice", status.banner.text);
    set_text(status.wants_yes_or_no ? "confirmation" : "question", status.question);
    set_text("suggestion", status.suggestion);
    facts_number("wantsNumber", status.question && status.mode->asks_for_numbers);
    facts_number("firstRevision", problem->first_revision);
    describe_moment(&status);
    describe_menu(status.mode->menu);
    describe_modes(status.mode);
    describe_keys(player, status.mode);
    describe_panels(player);
    if (trace)
        describe_search(problem);
}
