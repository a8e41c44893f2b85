/* What training says. */
#include "train/lesson/words.h"

#include "game/line.h"
#include "review/notes.h"

static const struct {
    const char *title;
    const char *wrong;
    const char *elsewhere;
} WORDS[] = {
    [DRILL_REPERTOIRE] = {"Repertoire", "is not in your repertoire",
                          "is good too, but this line has another move"},
    [DRILL_GAME] = {"Guess the move", "was not played",
                    "is good too, but the game went another way"},
    [DRILL_PUZZLE] = {NULL, "is not the solution", "is as good, but the puzzle has another move"},
    [DRILL_MISTAKES] = {"Mistakes", "is not the move to find", NULL},
    [DRILL_CARD] = {NULL, "is not in your repertoire", NULL},
};

static const struct {
    const char *slip;
    const char *reached;
    const char *missed;
} GOAL_WORDS[] = {
    [GOAL_MATE] = {"does not mate in time", "Solved.", "The mate has slipped."},
    [GOAL_WIN] = {"lets the win slip", "Won.", "The win has slipped."},
    [GOAL_HOLD] = {"lets the draw slip", "Held.", "The draw has slipped."},
};

const char *lesson_title(const Lesson *lesson)
{
    return lesson->course->title != NULL ? lesson->course->title : WORDS[lesson->drill.kind].title;
}

void lesson_write_progress(const Lesson *lesson, Buffer *out)
{
    LessonProgress progress = lesson->course->progress(lesson);
    buffer_printf(out, "%s %zu", progress.unit, progress.number);
    if (progress.total > 0) {
        buffer_printf(out, " of %zu%s", progress.total, progress.may_be_more ? "+" : "");
    }
    buffer_add(out, progress.is_repeat ? ", again" : "");
}

void lesson_write_status(const Lesson *lesson, Buffer *out)
{
    if (lesson->course->write_status != NULL) {
        lesson->course->write_status(lesson, out);
    }
}

static void write_goal(const Lesson *lesson, const char *side, Buffer *out)
{
    if (lesson->goal.kind == GOAL_MATE) {
        int made = (int)line_length(&lesson->drill.game, lesson->drill.node) + 1;
        buffer_printf(out, "%s mates in %d.", side, lesson->goal.moves - made / 2);
    } else if (lesson->goal.kind == GOAL_WIN) {
        buffer_printf(out, "Win with %s.", side);
    } else {
        buffer_printf(out, "Hold the draw with %s.", side);
    }
}

void lesson_write_new_move(const Lesson *lesson, Language language, Buffer *out)
{
    const Game *game = &lesson->drill.game;
    const char *lead = "New move: ";
    for (NodeId node = game_node(game, lesson->drill.node)->child; node != NO_NODE;
         node = game_node(game, node)->sibling) {
        buffer_printf(out, "%s%s", lead, line_numbered_move(game, node, language).text);
        lead = " or ";
    }
}

static void write_fault(const Game *game, NodeId node, Buffer *out)
{
    Fault fault = review_fault_of(game, node);
    buffer_printf(out, "%s %s", fault == FAULT_INACCURACY ? "an" : "a", fault_name(fault));
}

void lesson_write_task(const Lesson *lesson, Language language, Buffer *out)
{
    const Drill *drill = &lesson->drill;
    const Game *game = &drill->game;
    const char *side = color_name(drill_student(drill));
    NodeId finished = drill_finished_alternative(drill);
    if (drill->kind == DRILL_MISTAKES) {
        NodeId played = game_node(game, drill_line(drill)->from)->child;
        buffer_printf(out, "%s was ", line_numbered_move(game, played, language).text);
        write_fault(game, played, out);
        buffer_printf(out, ". Find a better move for %s.", side);
    } else if (finished != NO_NODE) {
        buffer_printf(out, "%s is done. Play your other move for %s.",
                      line_numbered_move(game, finished, language).text, side);
    } else if (drill->kind == DRILL_GOAL) {
        write_goal(lesson, side, out);
    } else if (drill->kind == DRILL_REPERTOIRE || drill->kind == DRILL_CARD) {
        buffer_printf(out, "Play your move for %s.", side);
    } else if (drill->kind == DRILL_GAME) {
        buffer_printf(out, "Find the move that %s played.", side);
    } else {
        buffer_printf(out, "Find the best move for %s.", side);
    }
}

void lesson_write_refusal(const Lesson *lesson, Move move, GuessVerdict verdict, Language language,
                          Buffer *out)
{
    const Drill *drill = &lesson->drill;
    Position position = line_position(&drill->game, drill->node);
    buffer_printf(out, "%s ", numbered_move(&position, move, language).text);
    if (drill->kind == DRILL_GOAL) {
        buffer_add(out, GOAL_WORDS[lesson->goal.kind].slip);
    } else if (verdict == GUESS_FAULT) {
        buffer_add(out, "is ");
        write_fault(&drill->game, game_find_move(&drill->game, drill->node, move), out);
    } else {
        buffer_add(out, verdict == GUESS_ELSEWHERE ? WORDS[drill->kind].elsewhere
                                                   : WORDS[drill->kind].wrong);
    }
}

static const char *outcome_of(const Lesson *lesson)
{
    const Drill *drill = &lesson->drill;
    bool has_slipped = drill->missed_at != NO_NODE;
    switch (drill->kind) {
    case DRILL_GAME:
        return "That is the end of the game.";
    case DRILL_REPERTOIRE:
        return "The line is complete.";
    case DRILL_CARD:
        return has_slipped ? "That is your move." : "Right.";
    case DRILL_GOAL:
        return lesson->goal_state == GOAL_MISSED ? GOAL_WORDS[lesson->goal.kind].missed
                                                 : GOAL_WORDS[lesson->goal.kind].reached;
    default:
        return has_slipped ? "That is the solution." : "Solved.";
    }
}

void lesson_write_outcome(const Lesson *lesson, Buffer *out)
{
    const Drill *drill = &lesson->drill;
    const Course *course = lesson->course;
    if (drill_line_comes_back(drill)) {
        buffer_printf(out, "This %s will come back.",
                      drill->kind == DRILL_REPERTOIRE ? "line" : "position");
    } else if (drill->kind == DRILL_PUZZLE && drill_has_next_line(drill)) {
        buffer_add(out, "There is another defence to meet.");
    } else if (course->comes_back != NULL && course->comes_back(lesson)) {
        bool is_solution = drill->kind != DRILL_CARD && lesson->goal_state != GOAL_MISSED;
        buffer_printf(out, "%s This %s will come back.",
                      is_solution ? "That is the solution." : outcome_of(lesson), course->counted);
    } else {
        buffer_add(out, outcome_of(lesson));
    }
}
