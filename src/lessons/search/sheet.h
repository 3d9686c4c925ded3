/* What worksheet.c and tasks.c share. */
#pragma once

#include "placement.h"
#include "towerviz/lessons/worksheet.h"

enum {
    SHEET_MOST_NODES = 60,
    SHEET_MOST_SIDE = 64, /* beyond it, a picture's cells are pixels */
    SHEET_MOST_ENDS = 12, /* starts or goals, which the rules name */
};

/* Towers are searched as a maze with many starts, which takes cells out in the same order. */
struct worksheet {
    enum question question;
    struct problem *problem;
    bool has_towers;
    const struct run *run; /* the problem's, or `own_run` */
    struct run own_run;
    struct space own_space;
    uint32_t nodes[SHEET_MOST_NODES]; /* of a graph, in the order in which they are listed */
};
