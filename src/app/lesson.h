/* One sitting of training: a drill of the game on the board, or of one puzzle after another. It
 * only reads the file. */
#ifndef TABIYA_APP_LESSON_H
#define TABIYA_APP_LESSON_H

#include "app/document.h"
#include "app/drill.h"

typedef struct {
    DrillKind kind;
    bool is_kind_named; /* and so holds for any game */
    bool has_side;      /* otherwise it is the side to move, and for mistakes both */
    Color side;
} LessonWish;

typedef struct {
    LessonWish wish;
    Drill drill;
    GameId game;        /* that the drill is of */
    size_t game_number; /* from 1 */

    size_t puzzles_tried;
    size_t puzzles_solved; /* without a slip */
    size_t games_passed_over;
    Buffer missed_puzzles;   /* the numbers of the first few, as "3, 7" */
    DrillScore score_before; /* when this drill began */
    bool is_puzzle_counted;
} Lesson;

/* Starts at the move on the board, or at the game's start if there is nothing to ask after it. */
bool lesson_start(Lesson *lesson, const Document *document, LessonWish wish, Error *error);
void lesson_free(Lesson *lesson);

/* Counts the present puzzle, once, as solved or missed. One that was not touched is neither. */
void lesson_count_puzzle(Lesson *lesson);

/* Goes to the next game that has a solution, as long as the games are puzzles. False, with the
 * drill as it was, if there is none. */
bool lesson_next_puzzle(Lesson *lesson, Document *document);

#endif
