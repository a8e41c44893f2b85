/* Missed puzzles and the student's own mistakes. Each is stored whole, as PGN, so that it outlives
 * its file. */
#ifndef TABIYA_TRAIN_PROGRESS_EXERCISES_H
#define TABIYA_TRAIN_PROGRESS_EXERCISES_H

#include "game/game.h"
#include "train/progress/cards.h"

typedef enum { EXERCISE_PUZZLE, EXERCISE_MISTAKE } ExerciseKind;

enum { EXERCISE_KIND_COUNT = EXERCISE_MISTAKE + 1 };

typedef struct {
    ExerciseKind kind;
    char *position; /* where its first move is asked */
    char *moves;
    char *pgn;
} Exercise;

/* A zeroed Exercises is empty and ready. */
typedef struct {
    Exercise *items;
    size_t count;
    size_t capacity;
} Exercises;

bool exercises_read(Sql *sql, Exercises *exercises, Error *error);
void exercises_free(Exercises *exercises);

static inline CardKey exercise_key(const Exercise *exercise)
{
    return (CardKey){exercise->position, exercise->moves};
}

/* The caller frees it. */
Game exercise_game(const Exercise *exercise);

/* Grades the puzzle whose first move is asked after `question`. A miss puts it on the schedule, and
 * any other grade counts only if it is there already. */
bool exercises_grade_puzzle(Sql *sql, const Game *puzzle, NodeId question, Grade grade,
                            Error *error);

/* A transaction that schedules each mistake and blunder of that side, once for each game.
 * `*added` counts them. */
bool exercises_store_mistakes(const Game *reviewed, Color side, size_t *added, Error *error);

/* A transaction too. */
bool exercises_remove(const Exercise *exercise, Error *error);

#endif
