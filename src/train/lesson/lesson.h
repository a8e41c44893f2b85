/* One sitting of training: one drill after another, as its course sets them. It only reads the
 * file. */
#ifndef TABIYA_TRAIN_LESSON_LESSON_H
#define TABIYA_TRAIN_LESSON_LESSON_H

#include "document/document.h"
#include "train/drill.h"
#include "train/goal.h"
#include "train/progress/journal.h"

typedef struct Lesson Lesson;

typedef struct {
    const char *unit; /* such as "Line" or "Puzzle" */
    size_t number;
    size_t done;
    size_t total; /* 0 where there is no end */
    bool may_be_more;
    bool is_repeat;
} LessonProgress;

/* Where the drills come from, and what is kept of the answers. Only `progress` must be given. */
typedef struct {
    const char *title;   /* otherwise it goes by the kind of drill */
    const char *counted; /* such as "puzzle", where the score counts drills and not moves */
    bool needs_store;    /* it is of no use unless its answers are kept */
    LessonProgress (*progress)(const Lesson *lesson);

    /* Each notes a grade in the journal: of one visit to a position, and of a whole drill. */
    void (*grade_position)(Lesson *lesson, NodeId node, Grade grade);
    void (*grade_drill)(Lesson *lesson);

    /* Whether the present drill is over, was missed, and is to be set again. */
    bool (*comes_back)(const Lesson *lesson);
    bool (*may_have_next)(const Lesson *lesson);
    bool (*set_next)(Lesson *lesson); /* false, with the drill as it was, after the last */

    void (*write_status)(const Lesson *lesson, Buffer *out); /* a few words, such as a rating */
    void (*write_summary)(Lesson *lesson, Buffer *out);      /* sentences to follow the score */

    /* Where to leave the board if the lesson is broken off. False for where it was before. */
    bool (*find_place)(const Lesson *lesson, Viewpoint *place);
    void (*free)(void *state);
} Course;

struct Lesson {
    const Course *course;
    void *state; /* the course's */
    Document *document;
    GameId game;   /* the one that the board stands for */
    size_t tried;  /* drills, without repeats */
    size_t solved; /* without a slip */
    Buffer summary;

    Journal journal;
    bool has_failure; /* to store an answer, and it has yet to be told */
    Error failure;

    /* The present drill. A course may then set `is_new`, `is_repeat`, `name` and `idea`. */
    Drill drill;
    Game puzzle;      /* as it was set, before any move was added; a blank game for other kinds */
    NodeId question;  /* where its first move is asked */
    Grade grade;      /* so far */
    Grade grade_here; /* in the present position */
    bool is_graded;
    bool is_new; /* its move is shown before it is asked */
    bool is_repeat;
    const char *name; /* or NULL */
    const char *idea; /* or NULL */

    Goal goal;
    GoalState goal_state;
    bool has_baseline;   /* an engine has searched the position, and found the move to expect */
    Evaluation baseline; /* its score */
};

/* Takes over `state`. It has no drill yet. */
Lesson lesson_new(const Course *course, void *state, Document *document);
void lesson_free(Lesson *lesson);

/* Each takes over `game`, and `lines` must not be empty. */
void lesson_set_drill(Lesson *lesson, Game game, DrillKind kind, DrillLines lines);
void lesson_set_goal(Lesson *lesson, Game game, Goal goal);

/* `solver` is NULL to go by the puzzle. On failure the lesson keeps the drill that it has. */
bool lesson_set_puzzle(Lesson *lesson, const Game *source, const Color *solver, Error *error);

/* As the drill's own functions, and each stores at once whatever grade it settles. */
GuessVerdict lesson_guess(Lesson *lesson, Move move);
void lesson_refuse(Lesson *lesson);
void lesson_take_hint(Lesson *lesson);
void lesson_show(Lesson *lesson);

/* Stores the journal. That happens by itself after each answer. */
void lesson_store(Lesson *lesson);

/* Whether the drill's last line is over. */
bool lesson_is_drill_over(const Lesson *lesson);

bool lesson_may_go_on(const Lesson *lesson);

/* Has the present drill count for no more than it has so far, and not come back. */
void lesson_drop_drill(Lesson *lesson);

/* Goes to the next line or drill, finished with this one or not. False after the last. */
bool lesson_go_on(Lesson *lesson);

void lesson_write_score(const Lesson *lesson, Buffer *out);

/* Ends the lesson, and fills its `summary`. A second call does nothing. */
void lesson_conclude(Lesson *lesson);

/* True, once, if an answer could not be stored. */
bool lesson_take_failure(Lesson *lesson, Error *error);

#endif
