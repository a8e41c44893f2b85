/* Setting drills, and grading them. */
#include "train/lesson/lesson.h"

#include <stdlib.h>

#include "base/plural.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "game/tags.h"
#include "pgn/epd.h"
#include "review/solver.h"

Lesson lesson_new(const Course *course, void *state, Document *document)
{
    return (Lesson){course, state, document, .game = document->id};
}

void lesson_free(Lesson *lesson)
{
    if (lesson->course != NULL && lesson->course->free != NULL) {
        lesson->course->free(lesson->state);
    }
    free(lesson->state);
    drill_free(&lesson->drill);
    game_free(&lesson->puzzle);
    buffer_free(&lesson->summary);
    journal_free(&lesson->journal);
    *lesson = (Lesson){0};
}

void lesson_set_drill(Lesson *lesson, Game game, DrillKind kind, DrillLines lines)
{
    DrillScore score = lesson->drill.score;
    drill_free(&lesson->drill);
    game_free(&lesson->puzzle);
    lesson->puzzle = kind == DRILL_PUZZLE ? game_clone(&game) : game_new();
    lesson->drill = drill_start(game, kind, lines, score);
    lesson->question = lesson->drill.node;
    lesson->grade = GRADE_GOOD;
    lesson->grade_here = GRADE_GOOD;
    lesson->is_graded = false;
    lesson->is_new = false;
    lesson->is_repeat = false;
    lesson->name = NULL;
    lesson->idea = NULL;
    lesson->goal = (Goal){GOAL_NONE, 0};
    lesson->goal_state = GOAL_OPEN;
    lesson->has_baseline = false;
}

/* A drill always expects some move, so any will do until an engine has found the best. */
void lesson_set_goal(Lesson *lesson, Game game, Goal goal)
{
    Game puzzle = game_clone(&game);
    MoveList legal;
    movegen_legal(&game.start, &legal);
    DrillLines lines = {0};
    NodeId end = game_add_move(&game, ROOT_NODE, legal.moves[0]);
    drill_lines_insert(&lines, 0, (DrillLine){ROOT_NODE, end, NO_NODE, 1});
    lesson_set_drill(lesson, game, DRILL_GOAL, lines);
    game_free(&lesson->puzzle);
    lesson->puzzle = puzzle;
    lesson->goal = goal;
}

static bool plan_puzzle(Game *game, const Color *solver, DrillLines *lines, Error *error)
{
    if (!epd_adopt_best_moves(game, error)) {
        return false;
    }
    Color student = solver != NULL ? *solver : solver_of(game);
    game_set_tag(game, slice_of("Orientation"), slice_of(student == WHITE ? "white" : "black"));
    drill_plan_lines(game, DRILL_PUZZLE, ROOT_NODE, student, lines);
    if (lines->count == 0 && game_node(game, ROOT_NODE)->child != NO_NODE) {
        return FAIL(error, "this game has no move by %s to ask", color_name(student));
    }
    return lines->count > 0 ||
           FAIL(error, "this position has no solution: it needs moves, or EPD's `bm` or `dm`");
}

bool lesson_set_puzzle(Lesson *lesson, const Game *source, const Color *solver, Error *error)
{
    Game game = game_clone(source);
    Goal goal = goal_of(&game);
    if (goal.kind != GOAL_NONE && game_node(&game, ROOT_NODE)->child == NO_NODE &&
        movegen_count(&game.start) > 0) {
        lesson_set_goal(lesson, game, goal);
        return true;
    }
    DrillLines lines = {0};
    if (!plan_puzzle(&game, solver, &lines, error)) {
        game_free(&game);
        return false;
    }
    lesson_set_drill(lesson, game, DRILL_PUZZLE, lines);
    return true;
}

bool lesson_is_drill_over(const Lesson *lesson)
{
    return drill_stage(&lesson->drill) == DRILL_LINE_OVER && !drill_has_next_line(&lesson->drill);
}

void lesson_store(Lesson *lesson)
{
    lesson->has_failure = !journal_store(&lesson->journal, &lesson->failure);
}

static void grade_drill(Lesson *lesson)
{
    if (lesson->is_graded || lesson->course->grade_drill == NULL) {
        return;
    }
    lesson->is_graded = true;
    if (!lesson->is_repeat) {
        lesson->tried++;
        lesson->solved += lesson->grade == GRADE_GOOD;
    }
    lesson->course->grade_drill(lesson);
}

static Grade grade_of_answer(const Lesson *lesson, DrillScore before)
{
    DrillScore score = lesson->drill.score;
    if (score.wrong_moves > before.wrong_moves || score.shown > before.shown ||
        lesson->drill.hints_here > 1 || lesson->goal_state == GOAL_MISSED) {
        return GRADE_AGAIN;
    }
    return score.hints > before.hints ? GRADE_HARD : GRADE_GOOD;
}

/* Call after each answer in the position after `node`, with the score from before it. A grade is
 * settled by the first miss, or else by the last move. */
static void store_grades(Lesson *lesson, NodeId node, DrillScore before)
{
    Grade grade = grade_of_answer(lesson, before);
    bool was_settled = lesson->grade_here == GRADE_AGAIN;
    bool is_made = lesson->drill.node != node || drill_stage(&lesson->drill) == DRILL_LINE_OVER;
    size_t waiting = lesson->journal.count;
    lesson->grade = grade < lesson->grade ? grade : lesson->grade;
    lesson->grade_here = grade < lesson->grade_here ? grade : lesson->grade_here;

    if (!was_settled && (is_made || grade == GRADE_AGAIN) &&
        lesson->course->grade_position != NULL) {
        lesson->course->grade_position(lesson, node, lesson->grade_here);
    }
    if (is_made) {
        lesson->grade_here = GRADE_GOOD;
    }
    if (lesson->grade == GRADE_AGAIN || lesson_is_drill_over(lesson)) {
        grade_drill(lesson);
    }
    if (lesson->journal.count > waiting) {
        lesson_store(lesson);
    }
}

GuessVerdict lesson_guess(Lesson *lesson, Move move)
{
    NodeId node = lesson->drill.node;
    DrillScore before = lesson->drill.score;
    GuessVerdict verdict = drill_guess(&lesson->drill, move);
    store_grades(lesson, node, before);
    return verdict;
}

static void answer_with(Lesson *lesson, void (*answer)(Drill *))
{
    NodeId node = lesson->drill.node;
    DrillScore before = lesson->drill.score;
    answer(&lesson->drill);
    store_grades(lesson, node, before);
}

void lesson_refuse(Lesson *lesson)
{
    answer_with(lesson, drill_refuse);
}

void lesson_take_hint(Lesson *lesson)
{
    answer_with(lesson, drill_take_hint);
}

void lesson_show(Lesson *lesson)
{
    answer_with(lesson, drill_show);
}

/* A drill that is left untouched counts for nothing. One that is left after a hint was missed. */
static void leave_drill(Lesson *lesson)
{
    if (!lesson->is_graded && lesson->grade != GRADE_GOOD) {
        lesson->grade = GRADE_AGAIN;
        grade_drill(lesson);
        lesson_store(lesson);
    }
}

void lesson_drop_drill(Lesson *lesson)
{
    lesson->is_graded = true;
    lesson->grade = GRADE_GOOD;
    while (lesson->drill.lines.count > 1) {
        drill_lines_remove(&lesson->drill.lines, 1);
    }
}

bool lesson_may_go_on(const Lesson *lesson)
{
    return drill_has_next_line(&lesson->drill) ||
           (lesson->course->may_have_next != NULL && lesson->course->may_have_next(lesson));
}

bool lesson_go_on(Lesson *lesson)
{
    Drill *drill = &lesson->drill;
    bool skips_drill = lesson->course->set_next != NULL && drill_stage(drill) != DRILL_LINE_OVER;
    if (drill_has_next_line(drill) && !skips_drill) {
        drill_next_line(drill);
        lesson->grade_here = GRADE_GOOD;
        return true;
    }
    leave_drill(lesson);
    return lesson->course->set_next != NULL && lesson->course->set_next(lesson);
}

static void write_count(size_t count, const char *one, const char *many, Buffer *out)
{
    if (count > 0) {
        buffer_printf(out, ", %zu %s", count, count == 1 ? one : many);
    }
}

void lesson_write_score(const Lesson *lesson, Buffer *out)
{
    DrillScore score = lesson->drill.score;
    bool is_by_drill = lesson->tried > 0;
    size_t right = is_by_drill ? lesson->solved : score.right;
    size_t asked = is_by_drill ? lesson->tried : score.asked;
    if (asked == 0) {
        buffer_add(out, "No move was tried.");
        return;
    }
    buffer_printf(out, "Score: %zu of %zu %s%s right first time (%zu%%)", right, asked,
                  is_by_drill ? lesson->course->counted : "move", plural(asked),
                  right * 100 / asked);
    write_count(score.wrong_moves, "wrong try", "wrong tries", out);
    write_count(score.hints, "hint", "hints", out);
    write_count(score.shown, "shown", "shown", out);
    buffer_add_char(out, '.');
}

void lesson_conclude(Lesson *lesson)
{
    if (lesson->summary.length > 0) {
        return;
    }
    leave_drill(lesson);
    lesson_store(lesson);
    lesson_write_score(lesson, &lesson->summary);
    if (lesson->course->write_summary != NULL) {
        lesson->course->write_summary(lesson, &lesson->summary);
    }
}

bool lesson_take_failure(Lesson *lesson, Error *error)
{
    if (!lesson->has_failure) {
        return false;
    }
    lesson->has_failure = false;
    error_set(error, "the answer is not stored yet: %s", lesson->failure.message);
    return true;
}
