/* One sitting of training: a drill of the game on the board, or of one puzzle after another. It
 * only reads the file. */
#ifndef TABIYA_TRAIN_LESSON_H
#define TABIYA_TRAIN_LESSON_H

#include "document/document.h"
#include "train/drill.h"

typedef struct {
    DrillKind kind;
    bool is_kind_named; /* and so holds for any game */
    bool has_side;      /* otherwise it is the side to move, and for mistakes both */
    Color side;
} LessonRequest;

/* A puzzle that was missed, and is to be asked again. */
typedef struct {
    size_t game_number;
    size_t due; /* once so many puzzles have been set */
} Retry;

typedef struct {
    LessonRequest request;
    Drill drill;
    GameId game;        /* that the drill is of */
    size_t game_number; /* from 1 */

    size_t puzzles_tried;
    size_t puzzles_solved; /* without a slip */
    size_t games_passed_over;
    Buffer missed_puzzles;   /* the numbers of the first few, as "3, 7" */
    DrillScore score_before; /* when this drill began */
    bool is_puzzle_counted;

    GameId furthest_game; /* the last that was asked for the first time */
    size_t furthest_number;
    bool has_met_all; /* no new puzzle follows that one */
    bool is_retry;
    size_t puzzles_set; /* after the first, retries included */
    Retry *retries;     /* the earliest first */
    size_t retry_count;
    size_t retry_capacity;
} Lesson;

/* Starts at the move on the board, or at the game's start if there is nothing to ask after it. */
bool lesson_start(Lesson *lesson, const Document *document, LessonRequest request, Error *error);
void lesson_free(Lesson *lesson);

/* Counts the present puzzle, once, as solved or missed. One that was not touched is neither,
 * and a retry does not count. One that was missed and not skipped joins the retries. */
void lesson_count_puzzle(Lesson *lesson);

/* Whether the present puzzle is over, and was missed. */
bool lesson_puzzle_comes_back(const Lesson *lesson);

/* Whether a retry is waiting, or a game that has not been looked at. */
bool lesson_may_have_puzzle(const Lesson *lesson, Document *document);

/* Goes to a retry that is due, or to the next game that has a solution, as long as the games are
 * puzzles. False, with the drill as it was, if there is neither. */
bool lesson_next_puzzle(Lesson *lesson, Document *document);

#endif
