/* The forest, beside the list of proposals. */
#include "sketch.h"
#include "study.h"
#include "towerviz/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    LEAST_FOREST_WIDTH = 44,
    MOST_TREES = 400,
    FEW_COLONIES = 16,
};

/* Trees stand side by side, in rows, until the pane is full. */
struct shelf {
    const struct forest *forest;
    uint32_t tick;
    const struct proposal *proposal; /* null at tick 0 */
    struct sketch_limits limits;
    struct rect area;
    struct scene *scene; /* null while only measuring */
    int pitch;           /* rows from a colony to its children */
    struct point next;
    int bottom;
};

/* A few colonies are spread out. That does not depend on the tick, so that they keep their size. */
static struct shelf shelf_in(const struct forest *forest, uint32_t tick, struct rect pane) {
    const int count = (int)forest->galaxy->colony_count;
    const int spare = pane.width / count - (digit_count((uint64_t)count) + (int)strlen("[]  "));
    const int deepest = ilogb(count);
    const bool is_roomy = count <= FEW_COLONIES && spare >= 0 && 3 + 3 * deepest <= pane.height;
    const int pitch = is_roomy ? 3 : 2;
    const int top = pane.y + (is_roomy ? (pane.height - 2 - pitch * deepest) / 2 : 0);
    return (struct shelf){
        .forest = forest,
        .tick = tick,
        .proposal = tick > 0 ? &forest->galaxy->proposals[tick - 1] : NULL,
        .limits = {pane.width, max_int(0, (pane.height - 2) / pitch), is_roomy ? spare : 0},
        .area = pane,
        .pitch = pitch,
        .next = {pane.x, top},
        .bottom = top,
    };
}

static struct point centre_of(const struct shelf *shelf, const struct spot *spot,
                              struct point corner) {
    return (struct point){corner.x + spot->x + (spot->width - 2) / 2,
                          corner.y + 1 + shelf->pitch * spot->depth};
}

/* The cluster that has just joined keeps its own colour for this tick. */
static void draw_spot(const struct shelf *shelf, const struct sketch *sketch,
                      const struct spot *spot, struct point corner) {
    const struct galaxy *galaxy = shelf->forest->galaxy;
    const bool is_asked = shelf->proposal && (spot->colony == shelf->proposal->colonies[0] ||
                                              spot->colony == shelf->proposal->colonies[1]);
    const uint32_t former_root =
        galaxy_root(galaxy, spot->colony, shelf->tick > 0 ? shelf->tick - 1 : 0);
    const bool has_moved = former_root != sketch->spots[0].colony;
    const struct phrase label =
        spot->hidden > 0 ? phrase_of("+%u", spot->hidden) : phrase_of("%u", spot->colony + 1);
    const struct point middle = centre_of(shelf, spot, corner);
    struct node node = {{.style = style_of(ROLE_FAINT), .label = label.text}, NO_ID};
    if (spot->hidden == 0) {
        node.id = spot->colony;
        node.tile.style =
            diagram_style(has_moved || is_asked ? ROLE_FRONTIER : ROLE_TERRITORY, former_root);
        node.tile.badge = is_asked ? BADGE_FRESH : BADGE_NONE;
    }
    diagram_node(shelf->scene, shelf->area,
                 (struct point){middle.x - ((int)label.length + 1) / 2, middle.y}, node);
    if (spot->parent < 0)
        return;
    const struct point parent = centre_of(shelf, &sketch->spots[spot->parent], corner);
    const struct vector from = middle_of(middle);
    const struct vector to = middle_of(parent);
    const struct vector points[] = {from, {from.x, from.y - 1}, {to.x, from.y - 1}, to};
    const bool is_built = shelf->proposal && shelf->proposal->verdict == VERDICT_BUILT;
    const bool is_lit =
        is_built ? spot->hidden == 0 && galaxy->colonies[spot->colony].joined == shelf->tick
                 : spot->is_on_way;
    scene_line(shelf->scene, shelf->area,
               (struct line){points, COUNT_OF(points), is_lit ? TONE_LIT : TONE_PLAIN, TIP_NONE});
}

/* False if there is no room for it. */
static bool shelve(struct shelf *shelf, uint32_t root) {
    const struct rect pane = shelf->area;
    const struct phrase wealth =
        phrase_of("$%" PRIu64, forest_cluster(shelf->forest, root, shelf->tick).wealth);
    struct sketch sketch;
    sketch_lay_out(&sketch, shelf->forest, root, shelf->tick, shelf->limits);
    const int width = max_int(sketch.spots[0].width, (int)wealth.length + 1);
    if (shelf->next.x > pane.x && shelf->next.x + width > pane.x + pane.width)
        shelf->next = (struct point){pane.x, shelf->bottom + 1};
    const int bottom = shelf->next.y + 2 + shelf->pitch * sketch.depth;
    if (bottom > pane.y + pane.height)
        return false;
    const struct point corner = {shelf->next.x + (width - sketch.spots[0].width) / 2,
                                 shelf->next.y};
    for (int i = 0; shelf->scene && i < sketch.count; i++)
        draw_spot(shelf, &sketch, &sketch.spots[i], corner);
    if (shelf->scene)
        diagram_put(shelf->scene, pane,
                    (struct point){max_int(shelf->next.x, centre_of(shelf, sketch.spots, corner).x -
                                                              ((int)wealth.length - 1) / 2),
                                   corner.y},
                    style_bold(ROLE_PLAIN), wealth.text);
    shelf->next.x += width + 1;
    shelf->bottom = max_int(shelf->bottom, bottom);
    return true;
}

static uint32_t count_clusters(const struct galaxy *galaxy, uint32_t tick) {
    uint32_t count = 0;
    for (uint32_t colony = 0; colony < galaxy->colony_count; colony++)
        count += galaxy->colonies[colony].joined > tick;
    return count;
}

/* In order of their roots, without the first `skipped` and those in `drawn`. Returns how many. */
static uint32_t shelve_others(struct shelf *shelf, const uint32_t drawn[2], int skipped) {
    const struct galaxy *galaxy = shelf->forest->galaxy;
    uint32_t count = 0;
    for (uint32_t root = 0; root < galaxy->colony_count && count < MOST_TREES; root++) {
        if (galaxy->colonies[root].joined <= shelf->tick || root == drawn[0] || root == drawn[1] ||
            skipped-- > 0)
            continue;
        if (!shelve(shelf, root))
            break;
        count++;
    }
    return count;
}

/* If not all fit, the proposal's own come first. Returns how many are left out. */
static uint32_t draw_forest(struct shelf shelf, int *shift, struct scene *scene) {
    const struct galaxy *galaxy = shelf.forest->galaxy;
    uint32_t left = count_clusters(galaxy, shelf.tick);
    uint32_t first[2] = {UINT32_MAX, UINT32_MAX};
    struct shelf trial = shelf;
    const bool all_fit = shelve_others(&trial, first, 0) == left;
    scene_begin_lines(scene);
    shelf.scene = scene;
    if (!all_fit && shelf.proposal) {
        for (int i = 0; i < 2; i++)
            first[i] = galaxy_root(galaxy, shelf.proposal->colonies[i], shelf.tick);
        if (first[0] != first[1])
            shelf.limits.width = shelf.limits.width / 2 - 1;
        left -= shelve(&shelf, first[0]);
        left -= first[0] != first[1] && shelve(&shelf, first[1]);
    }
    const int step = max_int(1, shelf.area.width / (digit_count(galaxy->colony_count) + 4));
    return left - shelve_others(&shelf, first,
                                diagram_window(0, shift, step, all_fit ? 0 : (int)left - 1));
}

static void draw_proposals(const struct galaxy *galaxy, uint32_t tick, struct rect side,
                           struct scene *scene) {
    struct rect line = rect_cut_top(&side, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Proposals");
    const int first =
        clamp_int((int)tick - 1 - side.height / 2, 0, (int)galaxy->proposal_count - side.height);
    for (uint32_t i = (uint32_t)first; i < galaxy->proposal_count && side.height > 0; i++) {
        const struct proposal *proposal = &galaxy->proposals[i];
        struct style style = style_of(i < tick ? ROLE_PLAIN : ROLE_FAINT);
        if (i + 1 == tick)
            style = style_bold(ROLE_SELECTED);
        line = rect_cut_top(&side, 1);
        scene_fill(scene, line, style);
        if (i < tick)
            scene_print_right(scene, &line, style, " %s", verdict_name(proposal->verdict));
        scene_print(scene, &line, style, "%u-%u $%" PRIu64, proposal->colonies[0] + 1,
                    proposal->colonies[1] + 1, proposal->cost);
    }
}

void galactic_draw(const struct problem *problem, uint32_t tick, const struct view *view,
                   struct scene *scene) {
    const struct galactic_problem *own = galactic_of(problem);
    struct rect area = view->pane;
    struct rect foot = rect_cut_bottom(&area, 1);
    struct rect side = diagram_cut_side(&area, LEAST_FOREST_WIDTH);
    diagram_draw_notes(problem, &side, scene);
    draw_proposals(&own->galaxy, tick, side, scene);
    const uint32_t left =
        draw_forest(shelf_in(&own->forest, tick, area), diagram_shift_down(view), scene);
    if (left > 0)
        scene_print(scene, &foot, style_of(ROLE_ACCENT), "+%u more cluster%s  ", left,
                    plural(left));
    diagram_key(scene, &foot, style_bold(ROLE_PLAIN), "$", "wealth, above the root");
    diagram_key(scene, &foot, diagram_style(ROLE_FRONTIER, 0), "‹1›", "in this proposal");
}
