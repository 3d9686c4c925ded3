/* Says in plain words what a trace did, from the sentences that its algorithm declares. */
#pragma once

#include "towerviz/trace/replay.h"

/* Fills in a pattern as `struct code_line` describes it. {x} is `node`, which may be NO_NODE. */
struct phrase step_say(struct step step, const char *pattern, uint32_t node);

/* The sentence of the line that made the step's last event. */
struct phrase step_say_line(struct step step);

/* A value as the table has it. */
struct phrase step_value(struct step step, unsigned column, uint32_t node);

/* What a node shows beside its name. */
struct phrase step_label(struct step step, uint32_t node, bool is_short);

/* Those that are not the defaults and bear on this run, each after a blank. */
struct phrase describe_conventions(const struct trace *trace);

/* That of a pass, which lists of neighbours do not show. It ends in a blank. */
struct phrase describe_edge_order(const struct trace *trace);

/* What a node waits with in a heap, as in "cost 3 + estimate 4 = 7". */
struct phrase describe_rank(const struct trace *trace, uint32_t node, double distance);

/* Which node a frontier gives out, as in "the oldest". */
const char *describe_first(const struct algorithm *algorithm);

/* These three follow "Tick 3: ". The last is " Its parents give a path of 3 steps." */
struct phrase narrate_step(struct step step);
struct phrase trace_conclude(const struct trace *trace);
struct phrase describe_path(const struct trace *trace);

/* Of a run that found no path. It follows a comma, as in "and every node has been reached." */
struct phrase describe_reach(const struct trace *trace);

/* Why a node has its values, and why it waited, as far as that is known after the step. */
struct phrase explain_node(struct step step, uint32_t node);

/* Two costs that differ, with enough digits to show it. */
struct phrase costs_with(double a, const char *between, double b);

/* As in "3 nodes". */
struct phrase count_of(size_t count, const char *noun);
