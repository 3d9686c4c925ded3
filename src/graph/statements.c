#include "statements.h"

#include "towerviz/base/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define KEYWORD_MARKS BLANKS LIST_MARKS ":="
#define EDGE_FORM "an edge, as 'a -- b' or 'a -> b'"

static bool is_arrow(struct field word) {
    const struct span text = word.text;
    return !word.is_quoted && text.length == 2 && text.start[0] == '-' &&
           (text.start[1] == '-' || text.start[1] == '>');
}

bool has_arrow(struct span text) {
    return span_contains(text, span_of("--")) || span_contains(text, span_of("->"));
}

/* Quotes count only round a blank. Elsewhere they are part of the name, as in `5"`. */
static struct field take_word(struct span *rest) {
    const struct span word = span_take_word(rest, BLANKS);
    struct span after = {word.start, (size_t)(rest->start - word.start) + rest->length};
    struct field quoted;
    if (!take_quoted(&after, &quoted) || after.start <= rest->start ||
        (after.length > 0 && !strchr(BLANKS, after.start[0])))
        return bare(word);
    *rest = after;
    return quoted;
}

static void add_words(struct statement *statement, struct span text) {
    while (statement->word_count <= COUNT_OF(statement->words)) {
        const struct field word = take_word(&text);
        if (word.text.length == 0 && !word.is_quoted)
            break;
        if (statement->word_count < COUNT_OF(statement->words))
            statement->words[statement->word_count] = word;
        statement->word_count++;
    }
}

static bool is_edge(const struct statement *statement) {
    return (statement->word_count == 3 || statement->word_count == 4) &&
           is_arrow(statement->words[1]);
}

/* Splits `a--b`, but not `a<->b` or `a-->b`, whose meaning would be a guess. */
static bool split_tight_edge(struct span line, struct statement *statement) {
    size_t arrows = 0;
    size_t at = 0;
    for (size_t i = 0; i + 2 <= line.length; i++)
        if (is_arrow(bare((struct span){line.start + i, 2})) && arrows++ == 0)
            at = i;
    if (arrows != 1)
        return false;
    *statement = (struct statement){.kind = EDGE_STATEMENT};
    add_words(statement, (struct span){line.start, at});
    add_words(statement, (struct span){line.start + at, 2});
    add_words(statement, span_after(line, at + 2));
    return is_edge(statement) && line.start[at - 1] != '<' && line.start[at + 2] != '>';
}

static enum statement_kind kind_of_keyword(struct field word) {
    static const char *const keywords[] = {[START_STATEMENT] = "start",
                                           [GOAL_STATEMENT] = "goal",
                                           [AT_STATEMENT] = "at",
                                           [ESTIMATE_STATEMENT] = "estimate"};
    for (enum statement_kind kind = START_STATEMENT; kind <= ESTIMATE_STATEMENT; kind++)
        if (!word.is_quoted && span_is(word.text, keywords[kind]))
            return kind;
    return NO_STATEMENT;
}

/* An edge comes first, so that a node may be called `start` or `goal`. */
static struct statement unlabelled(struct span line) {
    struct statement statement = {.kind = EDGE_STATEMENT};
    add_words(&statement, line);
    if (is_edge(&statement))
        return statement;
    const struct field first = statement.words[0];
    /* A name in quotes may be an arrow, which must not be split. */
    if (statement.word_count == 1 && first.is_quoted) {
        statement.kind = NAME_STATEMENT;
        return statement;
    }
    statement.kind = kind_of_keyword(first);
    struct statement tight;
    if (statement.kind != START_STATEMENT && split_tight_edge(line, &tight) &&
        (tight.word_count == 3 || (!statement.kind && !first.is_quoted)))
        return tight;
    if (!statement.kind && statement.word_count == 1 && !has_arrow(first.text))
        statement.kind = NAME_STATEMENT;
    /* On a shorter line the word is a node's name. */
    if (statement.word_count > 2 && !first.is_quoted && span_is(first.text, "neighbours"))
        statement.kind = NEIGHBOURS_STATEMENT;
    return statement;
}

/* A label needs its quotes, so that a mistyped weight is still an error. */
struct statement statement_of(struct span line) {
    const bool ends_in_quote = line.length > 0 && line.start[line.length - 1] == '"';
    for (size_t at = 1; ends_in_quote && at < min_size(line.length, PHRASE_SIZE); at++) {
        struct span rest = span_after(line, at);
        struct field label;
        if (!strchr(BLANKS, line.start[at - 1]) || !take_quoted(&rest, &label) || rest.length > 0)
            continue;
        struct statement edge = unlabelled((struct span){line.start, at});
        edge.label = label;
        if (edge.kind == EDGE_STATEMENT)
            return edge;
    }
    return unlabelled(line);
}

unsigned keyword_bit(struct span line) {
    if (line.length == 0 || !strchr("sgaeSGAE", line.start[0]))
        return 0;
    const size_t place =
        place_among(span_take_word(&line, KEYWORD_MARKS), "start goal at estimate");
    if (place == 0 || has_arrow(line))
        return 0;
    const enum statement_kind kind = START_STATEMENT + (enum statement_kind)place - 1;
    /* `start: a b` is a node with its neighbours, and `start,a,4` an edge. */
    const bool is_marked = line.length > 0 && !strchr(BLANKS, line.start[0]);
    struct statement rest = {0};
    size_t count = 0;
    if (is_marked)
        while (span_take_word(&line, KEYWORD_MARKS).length > 0)
            count++;
    else
        add_words(&rest, line);
    count += rest.word_count;
    const bool is_whole = kind == AT_STATEMENT         ? count == 3
                          : kind == ESTIMATE_STATEMENT ? count == 2
                                                       : count == 1 || (count > 1 && !is_marked);
    return is_whole ? 1U << kind : 0;
}

void tidy_statement(char *line, size_t length) {
    size_t i = strspn(line, BLANKS);
    for (; i < length && isalpha((unsigned char)line[i]); i++)
        line[i] = (char)tolower((unsigned char)line[i]);
    const bool is_marked = !strchr(BLANKS, line[i]);
    for (; is_marked && i < length; i++)
        if (strchr(KEYWORD_MARKS, line[i]))
            line[i] = ' ';
}

static bool check_name(struct reader *reader, struct field name) {
    if (name.is_quoted)
        return true;
    if (name.text.start && name.text.start[0] == '#')
        return reader_fail(reader, name.text, "'%s' cannot be a name, since " HASH_RULE,
                           reader_quote(name.text).text);
    return check_ending(reader, name.text);
}

static bool take_named(struct reader *reader, struct graph *graph, struct field name,
                       uint32_t *node) {
    return check_name(reader, name) && take_node(reader, graph, name, node);
}

static bool take_label(struct reader *reader, struct graph *graph, struct span label,
                       struct edge *edge) {
    struct phrase text = phrase_of("%.*s", SPAN_ARGUMENTS(label));
    undouble_quotes(text.text);
    if (span_to_real(label, &(double){0}))
        return reader_fail(reader, label, "a weight has no quotes, and a label needs a word");
    if (strlen(text.text) > GRAPH_MAX_NAME_BYTES)
        return reader_fail(reader, label, "the limit for a label is %d bytes",
                           GRAPH_MAX_NAME_BYTES);
    text_make_safe(text.text);
    return graph_label_edge(graph, edge, span_of(text.text), reader->error);
}

static bool read_edge(struct reader *reader, struct graph *graph, const struct statement *line) {
    const struct field *words = line->words;
    struct edge edge = {.both_ways = span_is(words[1].text, "--"), .cost = 1};
    return take_named(reader, graph, words[0], &edge.from) &&
           take_named(reader, graph, words[2], &edge.to) &&
           (line->word_count == 3 ||
            take_number(reader, words[3].text, "the weight", true, &edge.cost)) &&
           (!line->label.is_quoted || take_label(reader, graph, line->label.text, &edge)) &&
           add_edge(reader, graph, edge);
}

/* A longer edge from a node that is called like a keyword, or a comment, must not become a list of
 * names. */
static bool check_listed_name(struct reader *reader, struct field name) {
    if (is_arrow(name))
        return reader_fail(reader, name.text,
                           "expected " EDGE_FORM "; each needs a line of its own");
    if (!name.is_quoted && name.text.start[0] == '#')
        return reader_fail(reader, name.text, "a comment needs a line of its own");
    return check_name(reader, name);
}

static bool read_ends(struct reader *reader, struct graph *graph, bool are_goals) {
    const struct span keyword = reader_word(reader);
    if (reader->rest.length == 0)
        return reader_fail(reader, reader->rest, "'%.*s' needs a name after it",
                           SPAN_ARGUMENTS(keyword));
    while (reader->rest.length > 0) {
        const struct field name = take_word(&reader->rest);
        if (!check_listed_name(reader, name) ||
            !(are_goals ? take_goal(reader, graph, name) : take_start(reader, graph, name)))
            return false;
    }
    return true;
}

static bool read_neighbours(struct reader *reader, struct graph *graph) {
    reader_word(reader);
    for (uint32_t node = NO_NODE, named = 0; reader->rest.length > 0;) {
        const struct field name = take_word(&reader->rest);
        if (!check_listed_name(reader, name) || !take_node(reader, graph, name, &named))
            return false;
        if (graph->order_count == 2 * (size_t)GRAPH_MAX_EDGES)
            return reader_fail(reader, name.text, "the limit is %d neighbours",
                               2 * GRAPH_MAX_EDGES);
        if (node == NO_NODE)
            node = named;
        else if (!graph_add_to_order(graph, node, named, reader->error))
            return false;
    }
    return true;
}

static bool expected(struct reader *reader, const char *form) {
    return reader_fail(reader, reader->rest, "expected %s, not '%s'", form,
                       reader_quote(reader->rest).text);
}

static bool read_at(struct reader *reader, struct graph *graph, const struct statement *line) {
    uint32_t node = 0;
    struct position at;
    if (line->word_count != 4)
        return expected(reader, "'at NAME X Y'");
    if (!take_named(reader, graph, line->words[1], &node) ||
        !take_number(reader, line->words[2].text, "x", true, &at.x) ||
        !take_number(reader, line->words[3].text, "y", true, &at.y))
        return false;
    if (graph->positions && !isnan(graph->positions[node].x))
        return reader_fail(reader, line->words[1].text, "'%s' has a position already",
                           graph_name(graph, node));
    return graph_set_position(graph, node, at, reader->error);
}

static bool read_estimate(struct reader *reader, struct graph *graph,
                          const struct statement *line) {
    uint32_t node = 0;
    double estimate = 0;
    if (line->word_count != 3)
        return expected(reader, "'estimate NAME H'");
    if (!take_named(reader, graph, line->words[1], &node) ||
        !take_number(reader, line->words[2].text, "the estimate", false, &estimate))
        return false;
    if (graph->estimates && !isnan(graph->estimates[node]))
        return reader_fail(reader, line->words[1].text, "'%s' has an estimate already",
                           graph_name(graph, node));
    return graph_set_estimate(graph, node, estimate, reader->error);
}

bool read_statement(struct reader *reader, struct graph *graph) {
    const struct statement line = statement_of(reader->rest);
    uint32_t node = 0;
    switch (line.kind) {
    case EDGE_STATEMENT:
        return read_edge(reader, graph, &line);
    case START_STATEMENT:
    case GOAL_STATEMENT:
        return read_ends(reader, graph, line.kind == GOAL_STATEMENT);
    case AT_STATEMENT:
        return read_at(reader, graph, &line);
    case ESTIMATE_STATEMENT:
        return read_estimate(reader, graph, &line);
    case NEIGHBOURS_STATEMENT:
        return read_neighbours(reader, graph);
    case NAME_STATEMENT:
        return take_named(reader, graph, line.words[0], &node);
    default:
        return expected(reader, "'start NAME...' or " EDGE_FORM);
    }
}

bool read_statements(struct reader *reader, struct graph *graph) {
    while (reader_next_line(reader))
        if (!read_statement(reader, graph))
            return false;
    return !reader->failed;
}
