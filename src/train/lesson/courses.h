/* The ways to begin a lesson. Each fills `*lesson`, which the caller frees even after a failure. */
#ifndef TABIYA_TRAIN_LESSON_COURSES_H
#define TABIYA_TRAIN_LESSON_COURSES_H

#include "query/filter.h"
#include "train/lesson/lesson.h"
#include "train/progress/schedule.h"

typedef struct {
    DrillKind kind;
    bool is_kind_named; /* and so holds for any game */
    bool has_side;      /* otherwise it is the side to move, the solver, or for mistakes both */
    Color side;

    /* These are borrowed for the lesson's time. */
    const Filter *filter;         /* that puzzles must pass; or NULL */
    const Repertoire *repertoire; /* to follow transpositions in; or NULL */
} LessonRequest;

/* The game on the board, from its move there, or from its start if nothing is to ask after it.
 * Takes over the schedule, which may be empty: answers to its questions are stored. */
bool lesson_of_game(Lesson *lesson, Document *document, LessonRequest request, Schedule *schedule,
                    Error *error);

/* The puzzle on the board, and then those after it. */
bool lesson_of_puzzles(Lesson *lesson, Document *document, LessonRequest request, Error *error);

/* Puzzles of the file that are near the student's rating. `theme` may be empty. */
bool lesson_of_rated_puzzles(Lesson *lesson, Document *document, const Filter *filter, Slice theme,
                             Error *error);

/* The built-in endings, from that one on. */
void lesson_of_endgames(Lesson *lesson, Document *document, size_t first);

/* Takes over the schedule, which must have something to ask. */
bool lesson_of_schedule(Lesson *lesson, Document *document, Schedule *schedule, Error *error);

/* The stored puzzle or mistake that such a lesson is asking, or NULL. */
const Exercise *lesson_exercise(const Lesson *lesson);

/* Says for each ending whether the student has reached its goal without a slip. */
void endgames_find_mastered(bool *is_mastered);

#endif
