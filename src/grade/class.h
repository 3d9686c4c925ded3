/* What the reports of `grade --each` and of `mark` share. */
#pragma once

#include "towerviz/grade/grade.h"

/* Without it, Excel reads a CSV in the Windows code page. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* A spreadsheet runs such a cell, unless an apostrophe comes first. */
bool is_like_formula(struct span text);

/* As one cell of a CSV, which no spreadsheet takes for a formula. */
void class_write_field(FILE *out, const char *text);

/* Writes what stands after a mistake's name. */
struct count_remark {
    void (*write)(FILE *out, const char *mistake, void *context);
    void *context;
};

/* How many have each result and each mistake. `remark` may be null. */
void class_write_counts(FILE *out, const struct submission *submissions, size_t count,
                        const struct count_remark *remark);
