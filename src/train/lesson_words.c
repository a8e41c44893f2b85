/* What training says. */
#include "train/lesson_words.h"

#include "game/line.h"
#include "review/notes.h"

static const struct {
    const char *title;
    const char *unit;
    const char *wrong;
    const char *elsewhere;
} WORDS[] = {
    [DRILL_REPERTOIRE] = {"Repertoire", "Line", "is not in your repertoire",
                          "is good too, but this line has another move"},
    [DRILL_GAME] = {"Guess the move", "Move", "was not played",
                    "is good too, but the game went another way"},
    [DRILL_PUZZLE] = {"Puzzles", "Puzzle", "is not the solution", NULL},
    [DRILL_MISTAKES] = {"Mistakes", "Mistake", "is not the move to find", NULL},
};

const char *lesson_title(const Lesson *lesson)
{
    return WORDS[lesson->drill.kind].title;
}

LessonProgress lesson_progress(const Lesson *lesson, const Document *document)
{
    const Drill *drill = &lesson->drill;
    const DrillLine *line = drill_line(drill);
    bool is_over = drill_stage(drill) == DRILL_LINE_OVER;
    LessonProgress progress = {.unit = WORDS[drill->kind].unit};
    if (drill->kind == DRILL_PUZZLE) {
        progress.number = lesson->game_number;
        progress.total = document_game_count(document);
        bool is_done = lesson->is_retry || (is_over && !drill_has_next_line(drill));
        progress.done = lesson->furthest_number - (is_done ? 0 : 1);
        progress.is_repeat = lesson->is_retry;
    } else if (drill->kind == DRILL_GAME) {
        size_t plies_left =
            line_length(&drill->game, line->end) - line_length(&drill->game, drill->node);
        Position last = line_position(&drill->game, game_node(&drill->game, line->end)->parent);
        progress.total = (size_t)last.move_number;
        progress.done = progress.total - (is_over ? 0 : (plies_left + 1) / 2);
        progress.number = progress.done + (is_over ? 0 : 1);
    } else {
        progress.number = line->number;
        progress.total = drill->line_count;
        progress.done =
            progress.total - drill->lines.count + (is_over && !drill_line_comes_back(drill));
        progress.is_repeat = line->missed_at != NO_NODE;
    }
    return progress;
}

void lesson_write_progress(const Lesson *lesson, const Document *document, Buffer *out)
{
    LessonProgress progress = lesson_progress(lesson, document);
    bool may_be_more =
        lesson->drill.kind == DRILL_PUZZLE && !database_is_indexed(document->database);
    buffer_printf(out, "%s %zu of %zu%s%s", progress.unit, progress.number, progress.total,
                  may_be_more ? "+" : "", progress.is_repeat ? ", again" : "");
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
    } else if (drill->kind == DRILL_REPERTOIRE) {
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
    if (verdict == GUESS_FAULT) {
        buffer_add(out, "is ");
        write_fault(&drill->game, game_find_move(&drill->game, drill->node, move), out);
    } else {
        buffer_add(out, verdict == GUESS_ELSEWHERE ? WORDS[drill->kind].elsewhere
                                                   : WORDS[drill->kind].wrong);
    }
}

void lesson_write_outcome(const Lesson *lesson, Buffer *out)
{
    const Drill *drill = &lesson->drill;
    if (drill_line_comes_back(drill)) {
        buffer_printf(out, "This %s will come back.",
                      drill->kind == DRILL_REPERTOIRE ? "line" : "position");
    } else if (drill->kind == DRILL_PUZZLE && drill_has_next_line(drill)) {
        buffer_add(out, "There is another defence to meet.");
    } else if (lesson_puzzle_comes_back(lesson)) {
        buffer_add(out, "That is the solution. This puzzle will come back.");
    } else if (drill->kind == DRILL_GAME) {
        buffer_add(out, "That is the end of the game.");
    } else if (drill->kind == DRILL_REPERTOIRE) {
        buffer_add(out, "The line is complete.");
    } else {
        buffer_add(out, drill->missed_at == NO_NODE ? "Solved." : "That is the solution.");
    }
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
    bool is_by_puzzle = lesson->puzzles_tried > 0;
    size_t right = is_by_puzzle ? lesson->puzzles_solved : score.right;
    size_t asked = is_by_puzzle ? lesson->puzzles_tried : score.asked;
    if (asked == 0) {
        buffer_add(out, "No move was tried.");
        return;
    }
    buffer_printf(out, "Score: %zu of %zu %s%s right first time (%zu%%)", right, asked,
                  is_by_puzzle ? "puzzle" : "move", asked == 1 ? "" : "s", right * 100 / asked);
    write_count(score.wrong_moves, "wrong try", "wrong tries", out);
    write_count(score.hints, "hint", "hints", out);
    write_count(score.shown, "shown", "shown", out);
    buffer_add_char(out, '.');
    if (lesson->missed_puzzles.length > 0) {
        buffer_printf(out, " Missed: puzzle%s %s.", asked - right == 1 ? "" : "s",
                      buffer_text(&lesson->missed_puzzles));
    }
    if (lesson->games_passed_over > 0) {
        buffer_printf(out, " Games without a solution: %zu.", lesson->games_passed_over);
    }
}

void lesson_write_moves(const Game *game, NodeId from, NodeId to, Language language, Buffer *out)
{
    Position position = line_position(game, from);
    for (NodeId node = from; node != to; node = game_node(game, node)->child) {
        Move move = line_next_move(game, node);
        bool has_number = node == from || position.turn == WHITE;
        buffer_printf(out, "%s%s", node == from ? "" : " ",
                      has_number ? numbered_move(&position, move, language).text
                                 : san_format(&position, move, language).text);
        position_play(&position, move);
    }
}
