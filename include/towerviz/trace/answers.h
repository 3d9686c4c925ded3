/* What `solve` prints of a trace, and the parts that algorithms make their own answers from. */
#pragma once

#include "towerviz/trace/trace.h"

/* The algorithm's own answer, or else the path, or else a line for each node's distance. */
bool trace_write_answer(const struct trace *trace, FILE *out, struct error *error);

/* Whether that is the distances. */
static inline bool answers_with_distances(const struct trace *trace) {
    return !trace->algorithm->write_answer && !trace->is_cut_off && !trace->is_cycle &&
           !seeks_goal(trace);
}

/* For a column of groups that are numbered from 1. Each gets a line, with its nodes in order. */
uint32_t count_groups(const struct trace *trace, unsigned column);
bool write_groups(const struct trace *trace, unsigned column, uint32_t count, FILE *out,
                  struct error *error);

/* One line: the words, and the nodes of the trace's cycle. */
void write_cycle(FILE *out, const char *words, const struct trace *trace);

/* One line: `word` unless that is null, then a name or two, and a number unless that is NaN. */
void write_item(FILE *out, const struct space *space, const char *word, struct edge item);
