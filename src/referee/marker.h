/* What the two ways to judge written steps share. */
#pragma once

#include "towerviz/referee/steps.h"

struct marker {
    struct guide guide; /* first, so that its functions can find the rest */
    const struct steps *steps;
    struct steps_ruling *ruling;
    struct error *error;
    bool goes_on;    /* the student is still at work */
    bool takes_over; /* her slips; otherwise the run ends at the first */
    bool has_failed;
    size_t next; /* line to be judged */

    /* Of the step that is running. */
    const struct written_step *line; /* null if she has none */
    struct written_step left_out;    /* stands for a line that she forgot */
    bool is_pending, is_wrong;
    size_t passes;
};

/* Notes a wrong step, unless that line has one already. */
void marker_blame(struct marker *marker, size_t number, uint32_t node, struct phrase reason);

/* Judges the topological order that she has written after her steps, if any. */
void mark_output(struct marker *marker);

/* Each runs the algorithm under the marker, and counts the right steps and all. The first is for
 * lines that set values, and the second for visits and edges. */
bool mark_values(struct marker *marker, const struct algorithm *algorithm, struct space *space);
bool mark_order(struct marker *marker, const struct algorithm *algorithm, struct space *space);
