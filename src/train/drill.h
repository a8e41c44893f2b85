/* Asking the lines of one game's tree, move by move, and keeping the score. It knows nothing of the
 * board or of time. */
#ifndef TABIYA_TRAIN_DRILL_H
#define TABIYA_TRAIN_DRILL_H

#include "train/drill_plan.h"

/* A position counts once, however often it comes back. */
typedef struct {
    size_t asked;
    size_t right; /* at the first try, and without help */
    size_t wrong_moves;
    size_t hints;
    size_t shown;
} DrillScore;

typedef enum { DRILL_ASKING, DRILL_REPLYING, DRILL_LINE_OVER } DrillStage;

typedef enum { ANSWER_UNASKED, ANSWER_MISSED, ANSWER_KNOWN } AnswerRecord;

typedef struct {
    Game game;
    DrillKind kind;
    DrillLines lines;      /* still to do; the first is the present one */
    size_t line_count;     /* as planned */
    AnswerRecord *records; /* by node */
    size_t record_count;
    DrillScore score;
    bool repeats_misses; /* a line that goes wrong is asked again */

    NodeId node;      /* the last move that was made */
    Move other_mate;  /* the mate after `node` that ended the line but is not in the tree */
    NodeId missed_at; /* the first position of this line that went wrong, or NO_NODE */
    bool has_slipped; /* in this position */
    size_t hints_here;
} Drill;

/* Takes over `game` and `lines`, of which there is at least one. The score goes on from `score`. */
Drill drill_start(Game game, DrillKind kind, DrillLines lines, DrillScore score);
void drill_free(Drill *drill);

static inline const DrillLine *drill_line(const Drill *drill)
{
    return &drill->lines.items[0];
}

DrillStage drill_stage(const Drill *drill);
Color drill_student(const Drill *drill);

/* The next move of the line, which must not be over. */
NodeId drill_expected(const Drill *drill);

typedef enum {
    GUESS_RIGHT,     /* the only verdict after which the move is made */
    GUESS_ELSEWHERE, /* a good move, but not what is being asked; it costs nothing */
    GUESS_FAULT,     /* the tree has it, as a mistake */
    GUESS_WRONG,
} GuessVerdict;

/* Whether guessing it would be GUESS_WRONG: the tree lacks it, and it is no mate. */
bool drill_is_unknown_move(const Drill *drill, Move move);

/* Makes the line end at `end`, a move of the student's that may have been added to the game since
 * the drill began. It must come after the last move made. */
void drill_redirect(Drill *drill, NodeId end);

/* These are for DRILL_ASKING. A refusal or a hint is only counted: the caller writes it. */
GuessVerdict drill_guess(Drill *drill, Move move);
void drill_refuse(Drill *drill);
void drill_take_hint(Drill *drill);
void drill_show(Drill *drill);

/* For DRILL_REPLYING: makes the other side's move. */
void drill_reply(Drill *drill);

/* Whether the present line is to be asked again, and whether anything at all is. */
bool drill_line_comes_back(const Drill *drill);
bool drill_has_next_line(const Drill *drill);

/* Starts the next line, which must exist, at its first move that is not yet known. */
void drill_next_line(Drill *drill);

/* Whether a line other than the present one has yet to be asked through `node`. */
bool drill_will_pass(const Drill *drill, NodeId node);

/* Another move of the repertoire in this position, whose lines are all done; or NO_NODE. */
NodeId drill_finished_alternative(const Drill *drill);

/* All that the student may see: the players and the moves so far. Once the line is over, it has the
 * line's sequel and annotations too. `*current` gets the last move made. The caller frees it. */
Game drill_visible_game(const Drill *drill, NodeId *current);

#endif
