/* Putting a student's move to an engine, without blocking: one that the tree lacks, or any move
 * towards a goal. */
#ifndef TABIYA_TRAIN_LESSON_REFEREE_H
#define TABIYA_TRAIN_LESSON_REFEREE_H

#include "review/review.h"
#include "train/lesson/lesson.h"

/* A zeroed Referee is at rest, and may be freed. */
typedef struct {
    bool is_busy;
    Move move; /* NO_MOVE while it only looks for the first move towards a goal */
    Game game; /* the drill's, with the moves that are looked at */
    NodeId tried;
    NodeId
        compared; /* the solution, or the reply on the way to a goal; NO_NODE until it is known */
    SearchLimits limits;
    PositionScore after_tried;
    PositionScore after_compared;
} Referee;

/* Whether the move is one for the engine to judge. */
bool referee_is_needed(const Lesson *lesson, Move move);

/* The built-in engine is given no limit of time, so that it judges alike on every machine. */
Referee referee_start(const Lesson *lesson, Move move, Engine *engine, bool is_built_in);
void referee_free(Referee *referee);

/* Call after each poll of the engine, until it is no longer busy. */
void referee_advance(Referee *referee, const Lesson *lesson, Engine *engine);

/* The rest is for a referee that has finished. */

/* For a move that the tree lacks. */
bool referee_finds_as_good(const Referee *referee);

/* For a goal: whether the move throws it away. */
bool referee_finds_slip(const Referee *referee, const Lesson *lesson);

/* Makes the move, its reply and the next move to expect the drill's line. */
void referee_extend_line(const Referee *referee, Lesson *lesson);

/* The engine's answer to the move, or NO_MOVE. */
Move referee_refutation(const Referee *referee);

/* Appends such as "The engine answers 2. Rh7+ Kc6 (+5.20)", or "That is stalemate"; or nothing.
 * An ending gets no score, since engines misjudge those that theory settles. */
void referee_write_refutation(const Referee *referee, const Lesson *lesson, Language language,
                              Buffer *out);

#endif
