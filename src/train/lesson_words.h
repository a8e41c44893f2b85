/* A lesson in words. Each function appends to `out`. */
#ifndef TABIYA_TRAIN_LESSON_WORDS_H
#define TABIYA_TRAIN_LESSON_WORDS_H

#include "chess/names.h"
#include "train/lesson.h"

/* "Repertoire" and so on. */
const char *lesson_title(const Lesson *lesson);

typedef struct {
    const char *unit; /* "Line", "Move", "Puzzle" or "Mistake" */
    size_t number;
    size_t done;
    size_t total;
    bool is_repeat;
} LessonProgress;

LessonProgress lesson_progress(const Lesson *lesson, const Document *document);

/* "Line 2 of 5", or "Line 2 of 5, again". */
void lesson_write_progress(const Lesson *lesson, const Document *document, Buffer *out);

/* What the student is to find, as a sentence or two. */
void lesson_write_task(const Lesson *lesson, Language language, Buffer *out);

/* Why a move was not accepted, without a full stop. */
void lesson_write_refusal(const Lesson *lesson, Move move, GuessVerdict verdict, Language language,
                          Buffer *out);

/* How the line that is over went. */
void lesson_write_outcome(const Lesson *lesson, Buffer *out);

void lesson_write_score(const Lesson *lesson, Buffer *out);

/* The main line after `from`, up to `to`: "1. e4 e5 2. Nf3". */
void lesson_write_moves(const Game *game, NodeId from, NodeId to, Language language, Buffer *out);

#endif
