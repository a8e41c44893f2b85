/* FSRS-6, the model of memory that says when to ask again, with its default weights. */
#ifndef TABIYA_TRAIN_PROGRESS_FSRS_H
#define TABIYA_TRAIN_PROGRESS_FSRS_H

typedef enum { GRADE_AGAIN = 1, GRADE_HARD, GRADE_GOOD, GRADE_EASY } Grade;

typedef struct {
    double stability;  /* the days until the chance of recall has fallen to 90% */
    double difficulty; /* from 1 to 10 */
} Memory;

Memory fsrs_first_review(Grade grade);

/* `days` have passed since the last one. */
Memory fsrs_next_review(Memory memory, int days, Grade grade);

/* The chance, from 0 to 1. */
double fsrs_recall(Memory memory, int days);

/* The days to the next review: at least one. */
int fsrs_interval(Memory memory);

#endif
