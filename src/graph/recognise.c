/* Takes a sample from the start of a file, and asks each form how surely it is its own. */
#include "dot_size.h"
#include "forms.h"
#include "statements.h"

#include "towerviz/base/text.h"
#include "towerviz/graph/read.h"

#include <ctype.h>
#include <string.h>

#define SPACE BLANKS "\n"

/* Less a line that is cut off. */
static struct span head_of(struct span text, bool is_whole_file) {
    if (is_whole_file && text.length <= GRAPH_HEAD_BYTES)
        return text;
    text.length = min_size(text.length, GRAPH_HEAD_BYTES);
    const char *end = span_find_last(text, '\n');
    return end ? (struct span){text.start, (size_t)(end - text.start) + 1} : text;
}

static bool starts_with(struct span text, const char *start) {
    return span_starts_with(text, span_of(start));
}

static struct span skip_past(struct span text, const char *end) {
    while (text.length > 0 && !starts_with(text, end))
        text = span_after(text, 1);
    return span_after(text, min_size(text.length, strlen(end)));
}

/* How many lines are of each kind. */
struct census {
    size_t lines;
    size_t statements; /* but not a lone name that could be a row of a list */
    size_t lone_names; /* such as `2,3` */
    size_t starts, keywords;
    size_t arrows; /* that are words of their own, even in a faulty edge such as `a <-> b` */
    size_t edges, spaced_edges, named_edges;
    size_t colon_lists, arrow_lists;
    bool has_comma_before_arrow;
    bool starts_with_statement;
};

static void count_statement(struct census *census, struct span line) {
    const struct statement statement = statement_of(line);
    const struct field *words = statement.words;
    census->arrows += has_arrow(words[1].text) && span_trim(words[1].text, "<->").length == 0;
    if (statement.kind == NO_STATEMENT)
        return;
    census->starts_with_statement |= census->lines == 0;
    const bool is_clear = statement.kind != NAME_STATEMENT || words[0].is_quoted ||
                          span_take_word(&line, LIST_MARKS ":").length == words[0].text.length;
    census->statements += is_clear;
    census->lone_names += !is_clear;
    census->starts += statement.kind == START_STATEMENT;
    if (statement.kind == EDGE_STATEMENT) {
        census->edges++;
        census->spaced_edges += strchr(BLANKS, words[1].text.start[-1]) != NULL;
        census->named_edges += looks_like_name(words[0]) && looks_like_name(words[2]);
    } else if (statement.kind != NAME_STATEMENT) {
        census->keywords++;
    }
}

/* A comma, or the colon before a weight. */
static bool has_mark(struct span name) {
    const char *colon = span_find_last(name, ':');
    const struct span after = span_after(name, colon ? (size_t)(colon + 1 - name.start) : 0);
    return span_find_last(name, ',') || (colon && (after.length == 0 || is_number(after)));
}

/* As `a -> b, c` or `a -> b c` is, and no statement. */
static void count_arrow_list(struct census *census, struct span line) {
    const struct span after = skip_past(line, "->");
    const struct span before = {line.start, line.length - after.length};
    struct span rest = span_trim(after, BLANKS LIST_MARKS);
    const struct statement statement = statement_of(line);
    if (rest.length == 0 || has_arrow(rest) || span_contains(before, span_of("<-")) ||
        span_contains(before, span_of("--")) || statement.kind > EDGE_STATEMENT)
        return;
    census->has_comma_before_arrow |= span_find_last(before, ',') != NULL;
    const struct field *words = statement.words;
    const bool is_statement =
        statement.kind == EDGE_STATEMENT && (words[2].is_quoted || !has_mark(words[2].text)) &&
        (statement.word_count == 3 || isdigit((unsigned char)words[3].text.start[0]) ||
         !looks_like_name(words[3]));
    census->arrow_lists +=
        !is_statement && !span_find_last(rest, '#') && !span_find_last(rest, '=');
}

static struct census census_of(struct span head) {
    struct census census = {0};
    struct lines lines = {head, 0};
    for (struct span line; next_filled_line(&lines, &line); census.lines++) {
        count_statement(&census, span_trim(line, BLANKS));
        struct field node;
        struct span neighbours;
        census.colon_lists += split_adjacency(line, &node, &neighbours);
        count_arrow_list(&census, line);
    }
    return census;
}

static bool is_ending(const char *ending, const char *known) {
    return span_equals_ignoring_case(span_of(ending), span_of(known));
}

/* As `Start,Destination` is: the word after the keyword never comes again. */
static bool is_header(struct span line, struct span below) {
    const struct span keyword = span_take_word(&line, BLANKS LIST_MARKS ":");
    return line.length > 0 && line.start[0] != ':' &&
           (isupper((unsigned char)keyword.start[0]) || strchr(LIST_MARKS, line.start[0])) &&
           !span_contains(below, span_take_word(&line, BLANKS LIST_MARKS));
}

/* A list may have a node called `start`. That shows where the word is not first on its line, where
 * it is first on several, or where it has a weight. */
static unsigned find_keywords(struct span head) {
    const unsigned ends = 1U << START_STATEMENT | 1U << GOAL_STATEMENT;
    unsigned nodes = 0;
    unsigned seen = 0;
    bool has_end = false;
    struct lines lines = {head, 0};
    for (struct span line; next_filled_line(&lines, &line);) {
        const unsigned bit = keyword_bit(span_trim(line, BLANKS));
        const struct statement statement = bit & ends ? statement_of(line) : (struct statement){0};
        if (bit & ends & seen || (bit & ends && lines.number == 1 && is_header(line, lines.rest)) ||
            (statement.word_count == 3 && !is_number(statement.words[1].text) &&
             is_number(statement.words[2].text)))
            nodes |= ends;
        seen |= bit;
        span_take_word(&line, BLANKS LIST_MARKS);
        while (line.length > 0) {
            const struct span word = span_take_word(&line, BLANKS LIST_MARKS ":[]{}'\"");
            nodes |= place_among(word, "start goal") > 0 ? ends : 0;
            nodes |= place_among(word, "estimate") > 0 ? 1U << ESTIMATE_STATEMENT : 0;
            nodes |= place_among(word, "at") > 0 ? 1U << AT_STATEMENT : 0;
            has_end |= place_among(word, "end finish") > 0;
        }
    }
    return ~(nodes | (has_end && !(seen & 1U << GOAL_STATEMENT) ? ends : 0));
}

static void hide_statements(struct sample *sample) {
    sample->keywords = find_keywords(sample->text);
    struct lines lines = {sample->text, 0};
    for (struct span line; lines_next(&lines, &line);)
        if (sample->keywords & keyword_bit(span_trim(line, BLANKS)))
            sample->bytes[line.start - sample->bytes] = '#';
}

void sample_take(struct sample *sample, struct span head, bool is_whole_file, const char *ending,
                 enum first_row first_row) {
    const struct span text = head_of(head, is_whole_file);
    *sample = (struct sample){.is_whole = is_whole_file && text.length == head.length,
                              .ending = ending,
                              .notation = STATEMENTS};
    memcpy(sample->bytes, text.start, text.length);
    sample->text = (struct span){sample->bytes, text.length};
    const struct census all = census_of(sample->text);
    const bool has_lists = all.arrow_lists > 0 && !all.has_comma_before_arrow;
    const bool is_own = is_ending(ending, ".graph");
    const bool has_dashes = !is_own && all.edges + all.keywords == 0 && all.lines > 1 &&
                            table_of(sample->text, first_row).has_dashes;
    const bool is_valid =
        all.starts + all.edges > 0 && all.statements + all.lone_names == all.lines;
    if (all.statements == all.lines && !has_dashes
            ? !has_lists || is_own || (all.starts > 0 && all.starts_with_statement)
            : is_own && (is_valid || (all.starts > 0 && all.edges > 0 && !has_lists)))
        return;
    struct span rest = sample->text;
    if (find_literal(&rest, &sample->literal)) {
        sample->notation = BRACKETS;
        return;
    }
    hide_statements(sample);
    sample->table = table_of(sample->text, first_row);
    const struct table *table = &sample->table;
    const struct census rows = census_of(sample->text);
    if (has_lists)
        sample->notation = ARROWS;
    else if (2 * rows.edges > rows.lines ||
             (rows.arrows > 0 && (!table->has_header || table->separator == ' ')))
        memcpy(sample->bytes, text.start, text.length); /* statements, with a slip in one */
    else if (2 * rows.colon_lists >= rows.lines && !table->has_dashes &&
             !(table->has_header && rows.colon_lists < rows.lines))
        sample->notation = COLONS;
    else
        sample->notation = FIELDS;
}

static bool is_puzzle(struct span head, bool is_whole_file) {
    struct lines lines = {head, 0};
    struct span line;
    uint64_t sizes[2];
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (!lines_next_filled(&lines, BLANKS, &line) ||
            !span_to_number(span_trim(line, BLANKS), &sizes[i]))
            return false;
    uint64_t rows = 0;
    for (; lines_next_filled(&lines, BLANKS, &line); rows++) {
        const struct span row = span_take_word(&line, BLANKS);
        if (span_trim(line, BLANKS).length > 0 || text_count_characters(row) != sizes[0])
            return false;
    }
    return rows == sizes[1] || !is_whole_file;
}

static bool has_two_letters_in_a_row(struct span line) {
    for (size_t i = 0; i + 1 < line.length; i++)
        if (islower((unsigned char)line.start[i + 1]) ? isalpha((unsigned char)line.start[i])
                                                      : !is_ascii(line.start[i]))
            return true;
    return false;
}

/* The rule above a map's notes; or seeming comments that are all without words, and so walls. */
static bool has_marks_of_map(struct span head) {
    struct lines lines = {head, 0};
    bool has_comment = false;
    bool has_words = false;
    for (struct span line; lines_next_filled(&lines, BLANKS, &line);) {
        line = span_trim(line, BLANKS LIST_MARKS);
        if (span_is(line, "---"))
            return true;
        if (starts_with(line, "#") || starts_with(line, "%")) {
            has_comment = true;
            has_words |= has_two_letters_in_a_row(line) ||
                         (!span_find_last(span_after(line, 1), line.start[0]) &&
                          !span_find_last(line, '.') && line.length > 5 && line.start[1] == ' ');
        }
    }
    return has_comment && !has_words;
}

static enum certainty judge_statements(const struct sample *sample) {
    const struct census census = census_of(sample->text);
    if (is_ending(sample->ending, ".graph") && census.starts > 0 && census.starts_with_statement)
        return CERTAIN;
    if (census.edges == 0 || 2 * (census.named_edges + census.keywords) <= census.lines)
        return IF_ASKED;
    /* `A--B` is also a row of a map whose floor is `-`. */
    return census.spaced_edges + census.keywords > 0 || span_contains(sample->text, span_of("->"))
               ? LIKELY
               : POSSIBLE;
}

static bool read_own_form(struct graph_reading *reading) {
    return read_statements(reading->reader, reading->graph) &&
           graph_link(reading->graph, reading->reader->error);
}

static enum certainty judge_dot(const struct sample *sample) {
    if (dot_recognise(sample->text))
        return CERTAIN;
    return is_ending(sample->ending, ".dot") || is_ending(sample->ending, ".gv") ? POSSIBLE : UNFIT;
}

static enum certainty judge_graphml(const struct sample *sample) {
    return starts_with(span_trim_start(sample->text, SPACE), "<") &&
                   span_contains(sample->text, span_of("<graphml"))
               ? CERTAIN
               : UNFIT;
}

static const struct form own_form = {"a .graph file", NULL, STATEMENTS, judge_statements,
                                     read_own_form};
static const struct form dot_form = {"DOT", NULL, SIGNED, judge_dot, read_dot};
static const struct form graphml_form = {"GraphML", NULL, SIGNED, judge_graphml, read_graphml};

/* Of two that are as sure the earlier wins, unless both have names by which the user can decide. */
static const struct form *const forms[] = {
    &own_form,
    &dot_form,
    &graphml_form,
    &gml_form,
    &dimacs_form,
    &matrix_market_form,
    &node_link_form,
    &dictionary_form,
    &listed_matrix_form,
    &listed_edges_form,
    &listed_neighbours_form,
    &arrow_lists_form,
    &colon_matrix_form,
    &colon_lists_form,
    &matrix_form,
    &edge_list_form,
    &bare_lists_form,
};

const char *const graph_form_names[] = {"edges", "neighbours", "matrix", NULL};

struct ranking {
    const struct form *surest, *rival;
    enum certainty certainty;
};

static struct ranking rank_forms(const struct sample *sample, const char *name) {
    struct ranking ranking = {0};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const struct form *form = forms[i];
        if ((form->notation != SIGNED && form->notation != sample->notation) ||
            (name && (!form->name || strcmp(name, form->name) != 0)))
            continue;
        const enum certainty said = form->judge(sample);
        const enum certainty certainty = name && said == UNFIT ? IF_ASKED : said;
        if (certainty > ranking.certainty)
            ranking = (struct ranking){form, NULL, certainty};
        else if (certainty == ranking.certainty && certainty > IF_ASKED && form->name &&
                 ranking.surest->name)
            ranking.rival = form;
    }
    return ranking;
}

const struct form *form_choose(const struct sample *sample, const char *name, struct error *error) {
    const struct ranking ranking = rank_forms(sample, name);
    const struct form *surest = ranking.surest;
    const struct form *rival = ranking.rival;
    if (!surest && name && place_among(span_of(name), "edges neighbours matrix") == 0)
        error_set(error, "--form takes edges, neighbours or matrix, not '%s'", name);
    else if (!surest && name)
        error_set(error, "this file has another form than --form %s", name);
    else if (!surest)
        error_set(error, "this is in none of the forms of a graph: " GRAPH_FORMS);
    if (!rival)
        return surest;
    error_set(error, "this fits two forms, which give different graphs");
    error_offer(error, (struct choice){"form", surest->name, surest->title},
                (struct choice){"form", rival->name, rival->title});
    return NULL;
}

struct recognition graph_recognise(struct span head, bool is_whole_file, const char *ending) {
    struct sample sample;
    sample_take(&sample, head, is_whole_file, ending, FIRST_ROW_UNKNOWN);
    const struct ranking ranking = rank_forms(&sample, NULL);
    struct recognition found = {ranking.certainty, ranking.surest ? ranking.surest->title : ""};
    if (found.certainty <= IF_ASKED || ranking.surest->notation == SIGNED)
        return found;
    head = head_of(head, is_whole_file);
    if (sample.notation != BRACKETS && has_marks_of_map(head))
        found.certainty = IF_ASKED;
    else if (is_puzzle(head, sample.is_whole))
        found.certainty = POSSIBLE;
    return found;
}
