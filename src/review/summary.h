/* How well each side played a reviewed game. */
#ifndef TABIYA_REVIEW_SUMMARY_H
#define TABIYA_REVIEW_SUMMARY_H

#include "base/buffer.h"
#include "review/judge.h"

typedef struct {
    double accuracy[COLOR_COUNT]; /* -1 for a side that made no move */
    size_t faults[COLOR_COUNT][FAULT_COUNT];
} ReviewSummary;

/* Appends such as "White: 87% accuracy, 2 inaccuracies, 1 blunder. Black: 99% accuracy." */
void review_describe(const ReviewSummary *summary, Buffer *out);

#endif
