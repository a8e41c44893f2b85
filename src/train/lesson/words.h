/* A lesson in words. Each function appends to `out`. */
#ifndef TABIYA_TRAIN_LESSON_WORDS_H
#define TABIYA_TRAIN_LESSON_WORDS_H

#include "chess/names.h"
#include "train/lesson/lesson.h"

/* "Repertoire" and so on. */
const char *lesson_title(const Lesson *lesson);

/* "Line 2 of 5", or "Line 2 of 5, again". */
void lesson_write_progress(const Lesson *lesson, Buffer *out);

/* The course's few words, such as a rating; or nothing. */
void lesson_write_status(const Lesson *lesson, Buffer *out);

/* What the student is to find, as a sentence or two. */
void lesson_write_task(const Lesson *lesson, Language language, Buffer *out);

/* "New move: 2. Nf3", with any alternatives. */
void lesson_write_new_move(const Lesson *lesson, Language language, Buffer *out);

/* Why a move was not accepted, without a full stop. */
void lesson_write_refusal(const Lesson *lesson, Move move, GuessVerdict verdict, Language language,
                          Buffer *out);

/* How the line that is over went. */
void lesson_write_outcome(const Lesson *lesson, Buffer *out);

#endif
