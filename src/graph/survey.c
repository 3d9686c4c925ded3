/* Tells an edge list from a narrow map, which has two or three cells a row or blanks as floor. */
#include "forms.h"

#include "towerviz/base/text.h"

#include <ctype.h>
#include <utf8proc.h>

bool looks_like_name(struct field name) {
    const struct span text = name.text;
    const int32_t first = text.length > 0 ? text_first_point(text) : -1;
    if (first < 0)
        return false;
    const utf8proc_category_t category = utf8proc_category(first);
    const bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    const bool is_tuple = first == '(' && text.start[text.length - 1] == ')' && text.length > 4;
    return (is_letter || is_tuple || category == UTF8PROC_CATEGORY_ND) &&
           !span_find_last(span_trim_end(text, "#"), '#') && !span_contains(text, span_of("##")) &&
           !span_contains(text, span_of("..")) &&
           (text.length > 3 || !span_find_last(text, '.') || span_is(span_after(text, 1), ".0"));
}

/* What the rows of a seeming edge list are like. */
struct survey {
    size_t edges, misfits;
    size_t oddities; /* loops and repeated edges, which a narrow map is full of */
    size_t nodes, numbers;
    uint64_t lowest, highest; /* of the names that are numbers */
    size_t columns;
    size_t widest, blank_lines; /* as a map with blanks for floor would have them */
    size_t long_rows;           /* with a field of more than one character */
    bool has_cost_above_1, has_empty_cell, has_lone_number, has_words;
    bool has_loose_blanks;       /* at a line's start, or two in a row */
    bool starts_vary, ends_vary; /* of the second name, from line to line */
    size_t start, end;
};

static bool is_weight(struct span word) {
    return word.length > 0 &&
           (word.start[0] == '{' || span_trim_start(word, "0123456789.,+-eE").length == 0) &&
           (word.length > 1 || isdigit((unsigned char)word.start[0]));
}

static void survey_name(struct survey *survey, struct names *names, struct span name) {
    uint32_t node = 0;
    uint64_t number = 0;
    if (!names_number(names, name, &node, &(struct error){0}) || node < survey->nodes)
        return;
    survey->nodes++;
    if (span_to_number(name, &number)) {
        survey->numbers++;
        survey->lowest = number < survey->lowest ? number : survey->lowest;
        survey->highest = number > survey->highest ? number : survey->highest;
    }
}

static void survey_spacing(struct survey *survey, char separator, struct span line,
                           const struct row *row) {
    size_t cells = 1;
    for (size_t i = 0; separator != ' ' && i < line.length; i++)
        cells += line.start[i] == separator;
    survey->has_empty_cell |= cells > row->count;
    survey->has_loose_blanks |=
        separator == ' ' && (line.start[0] == ' ' || span_contains(line, span_of("  ")));
    const struct span to = row->fields[1].text;
    const size_t start = text_column(line, to.start);
    const size_t end = start + text_count_characters(to);
    survey->starts_vary |= survey->edges > 0 && start != survey->start;
    survey->ends_vary |= survey->edges > 0 && end != survey->end;
    survey->start = start;
    survey->end = end;
}

static void survey_edge(struct survey *survey, struct names *names, struct names *pairs,
                        const struct row *row) {
    const struct span from = row->fields[0].text;
    const struct span to = row->fields[1].text;
    const struct span pair = {from.start, (size_t)(to.start - from.start) + to.length};
    const struct span weight = row->count == 3 ? row->fields[2].text : span_of("1");
    const bool is_long =
        text_count_characters(from) > 1 || text_count_characters(to) > 1 || weight.length > 1;
    const uint32_t known = pairs->count;
    uint32_t number = 0;
    names_number(pairs, pair, &number, &(struct error){0});
    survey->oddities +=
        number < known || span_equals(from, to) || (!is_long && span_is(weight, "0"));
    survey_name(survey, names, from);
    survey_name(survey, names, to);
    survey->long_rows += is_long;
    survey->has_words |= from.length > 2 && islower((unsigned char)from.start[2]);
    survey->has_cost_above_1 |= weight.start[0] > '1';
    survey->columns = max_size(survey->columns, row->count);
    survey->edges++;
}

static bool is_edge(const struct row *row) {
    return (row->count == 2 || (row->count == 3 && is_weight(row->fields[2].text))) &&
           looks_like_name(row->fields[0]) && looks_like_name(row->fields[1]);
}

static struct survey survey_of(struct span head, const struct table *table, size_t rows_above) {
    struct survey survey = {.lowest = UINT64_MAX};
    struct names names = {0};
    struct names pairs = {0};
    struct lines lines = {head, 0};
    struct span line;
    for (size_t i = 0; i < rows_above; i++)
        next_filled_line(&lines, &line);
    while (lines_next(&lines, &line)) {
        if (is_filler(line)) {
            survey.blank_lines += line.length > 0 && span_trim(line, BLANKS LIST_MARKS).length == 0;
            continue;
        }
        struct row row;
        uint64_t number = 0;
        split_row(table, line, &row);
        survey.widest = max_size(survey.widest, text_count_characters(line));
        survey.has_lone_number |= row.count == 1 && span_to_number(row.fields[0].text, &number);
        if (is_edge(&row)) {
            survey_spacing(&survey, table->separator, line, &row);
            survey_edge(&survey, &names, &pairs, &row);
        } else {
            survey.misfits++;
        }
    }
    names_finish(&names);
    names_finish(&pairs);
    return survey;
}

/* Blanks or empty cells that line up no columns may be floor. */
static bool may_have_floor(const struct survey *survey) {
    if (survey->has_loose_blanks && !survey->has_words)
        return survey->misfits > 0 || (survey->starts_vary && survey->ends_vary);
    return survey->has_empty_cell && survey->long_rows == 0;
}

bool could_be_cells(const struct sample *sample) {
    const struct table *table = &sample->table;
    return !table->has_header && !table->has_dashes &&
           survey_of(sample->text, table, rows_above_edges(table)).long_rows == 0;
}

static bool shares_a_node(const struct survey *survey) {
    return survey->nodes < 2 * (survey->edges - survey->oddities);
}

/* A few slips leave it a list, whose reader will point them out. */
static bool is_mostly_edges(const struct survey *survey) {
    const bool is_binary = survey->numbers == survey->nodes && survey->highest <= 1 &&
                           survey->long_rows == 0 && !survey->has_cost_above_1 &&
                           (survey->edges > 1 || survey->columns > 2);
    return survey->edges > 0 && 2 * survey->misfits <= survey->edges && !is_binary;
}

static enum certainty judge_plain_list(const struct survey *survey, const struct table *table) {
    if (!is_mostly_edges(survey) || 3 * survey->oddities >= survey->edges + (survey->long_rows > 0))
        return IF_ASKED;
    if (survey->has_lone_number && survey->long_rows <= survey->misfits)
        return IF_ASKED; /* it may be a size, below a title */
    if (may_have_floor(survey) && !table->has_dashes)
        return survey->misfits == 0 ? POSSIBLE : IF_ASKED;
    const bool all_numbers = survey->numbers == survey->nodes;
    if (table->has_dashes && survey->columns == 3)
        return LIKELY;
    if (survey->long_rows > 0) {
        if (survey->edges == 1 && table->separator == ' ' && survey->columns == 3 && all_numbers)
            return IF_ASKED;
        const bool is_clear = shares_a_node(survey) ||
                              (survey->misfits == 0 &&
                               (table->separator != ' ' || all_numbers || survey->columns == 3));
        return is_clear ? LIKELY : POSSIBLE;
    }
    if (survey->edges == 1)
        return IF_ASKED;
    const bool is_clear = survey->oddities + survey->misfits == 0 && survey->nodes > 2 &&
                          shares_a_node(survey) && (all_numbers || survey->numbers == 0);
    return is_clear ? LIKELY : POSSIBLE;
}

static bool fits_sizes(const struct survey *survey, uint64_t width, uint64_t height) {
    const size_t rows = survey->edges + survey->misfits;
    return (rows == height || rows + survey->blank_lines == height) &&
           (survey->widest == width || (survey->long_rows == 0 && survey->columns == width));
}

/* The counts could as well be the sizes of a map. */
static enum certainty judge_counted_list(struct span head, const struct table *table,
                                         bool is_whole_file) {
    const struct survey survey = survey_of(head, table, rows_above_edges(table));
    const uint64_t nodes = table->node_count;
    const uint64_t edges = table->edge_count;
    if (!is_mostly_edges(&survey))
        return IF_ASKED;
    const bool all_numbers = survey.numbers == survey.nodes;
    const bool nodes_fit = all_numbers ? survey.highest - (survey.lowest > 0) < nodes
                                       : survey.nodes == nodes || !is_whole_file;
    const bool counts_fit =
        nodes_fit && survey.misfits == 0 && (survey.edges == edges || !is_whole_file);
    const bool is_map_too =
        may_have_floor(&survey) || fits_sizes(&survey, nodes, edges) ||
        (table->counts != COUNTS_ON_TWO_LINES && fits_sizes(&survey, edges, nodes));
    if (counts_fit) {
        const bool is_clear = all_numbers && (survey.long_rows > 0 ||
                                              (survey.oddities == 0 && !may_have_floor(&survey)));
        return is_clear || !is_map_too ? LIKELY : POSSIBLE;
    }
    if (table->counts == COUNTS_OR_EDGE && survey.numbers > 0) {
        const struct survey with_first_line = survey_of(head, table, 0);
        const enum certainty certainty = judge_plain_list(&with_first_line, table);
        const bool is_one_plain_edge =
            survey.edges == 1 && survey.widest == 3 && nodes != 3 && edges != 3;
        return certainty == LIKELY && is_map_too && !is_one_plain_edge ? POSSIBLE : certainty;
    }
    if (is_map_too || 3 * survey.oddities >= survey.edges)
        return IF_ASKED;
    return all_numbers && (nodes_fit || shares_a_node(&survey)) ? LIKELY : POSSIBLE;
}

static enum certainty judge_table(struct span head, const struct table table, bool is_whole_file) {
    if (table.counts != NO_COUNTS)
        return judge_counted_list(head, &table, is_whole_file);
    const struct survey survey = survey_of(head, &table, rows_above_edges(&table));
    if (!table.has_header)
        return judge_plain_list(&survey, &table);
    /* A map's title may read like a header, as `From start to end` does. */
    struct lines lines = {head, 0};
    size_t count = 0;
    size_t fitting = 0;
    struct span line;
    for (size_t i = 0; next_filled_line(&lines, &line); i++) {
        struct row row;
        split_row(&table, line, &row);
        if (i < table.title_rows)
            continue;
        count++;
        fitting +=
            row.count > max_size(table.from, table.to) && row.count <= table.columns &&
            (looks_like_name(row.fields[table.from]) || looks_like_name(row.fields[table.to]));
        if (count == 1 && row.count > 0 && text_count_characters(line) < 2 * row.count &&
            (!is_mostly_edges(&survey) || survey.oddities > 0 || !shares_a_node(&survey)))
            return IF_ASKED; /* single letters, which may be towers */
    }
    const bool has_edges = fitting > 1 || table.separator != ' ';
    return has_edges && 3 * fitting >= 2 * count ? LIKELY : IF_ASKED;
}

enum certainty judge_edge_list(const struct sample *sample) {
    const enum certainty certainty = judge_table(sample->text, sample->table, sample->is_whole);
    if (certainty > IF_ASKED || sample->table.has_header || sample->table.counts != NO_COUNTS)
        return certainty;
    struct lines lines = {sample->text, 0};
    size_t count = 0;
    size_t fitting = 0;
    for (struct span line; next_filled_line(&lines, &line); count++) {
        struct row row;
        split_row(&sample->table, line, &row);
        fitting += row.count == 2 || row.count == 3;
    }
    return 2 * fitting >= count ? IF_ASKED : UNFIT;
}
