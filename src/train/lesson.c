/* From the games of a file to drills. */
#include "train/lesson.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"
#include "review/notes.h"

enum { MOST_MISSED_PUZZLES_NAMED = 8, PUZZLES_BEFORE_RETRY = 5 };

static DrillLines plan_from(const Game *game, NodeId from, LessonRequest request)
{
    DrillLines lines = {0};
    if (request.kind == DRILL_MISTAKES) {
        bool sides[COLOR_COUNT] = {!request.has_side, !request.has_side};
        sides[request.side] = true;
        drill_plan_mistakes(game, sides, &lines);
    } else {
        Color student = request.has_side ? request.side : line_position(game, from).turn;
        drill_plan_lines(game, request.kind, from, student, &lines);
    }
    return lines;
}

static bool explain_no_lines(const Game *game, LessonRequest request, Error *error)
{
    const char *side = color_name(request.has_side ? request.side : game->start.turn);
    if (request.kind == DRILL_MISTAKES && review_was_made(game)) {
        return FAIL(error, "the review found no mistake%s%s", request.has_side ? " by " : "",
                    request.has_side ? side : "");
    }
    if (request.kind == DRILL_MISTAKES) {
        return FAIL(error, "no mistake is marked with a better move; `review` finds them");
    }
    if (game_node(game, ROOT_NODE)->child != NO_NODE) {
        return FAIL(error, "this game has no move by %s to ask", side);
    }
    return FAIL(error, "%s",
                request.kind == DRILL_PUZZLE
                    ? "this position has no solution: it needs moves, or EPD's `bm`"
                    : "this game has no moves to ask; play some, or `open` a file");
}

/* On failure the lesson keeps the drill that it has. */
static bool begin_drill(Lesson *lesson, const Game *source, NodeId from, Error *error)
{
    LessonRequest request = lesson->request;
    Game game = game_clone(source);
    if (request.kind == DRILL_PUZZLE && !drill_adopt_best_moves(&game, error)) {
        game_free(&game);
        return false;
    }
    DrillLines lines = plan_from(&game, from, request);
    if (lines.count == 0) {
        lines = plan_from(&game, ROOT_NODE, request);
    }
    if (lines.count == 0) {
        game_free(&game);
        return explain_no_lines(source, request, error);
    }

    lesson->score_before = lesson->drill.score;
    lesson->is_puzzle_counted = false;
    drill_free(&lesson->drill);
    lesson->drill = drill_start(game, request.kind, lines, lesson->score_before);
    return true;
}

bool lesson_start(Lesson *lesson, const Document *document, LessonRequest request, Error *error)
{
    *lesson = (Lesson){
        .request = request,
        .game = document->id,
        .game_number = document_game_number(document),
        .furthest_game = document->id,
        .furthest_number = document_game_number(document),
    };
    NodeId from = request.kind == DRILL_PUZZLE ? ROOT_NODE : document->node;
    return begin_drill(lesson, &document->game, from, error);
}

void lesson_free(Lesson *lesson)
{
    drill_free(&lesson->drill);
    buffer_free(&lesson->missed_puzzles);
    free(lesson->retries);
    *lesson = (Lesson){0};
}

static void note_missed_puzzle(Lesson *lesson)
{
    size_t missed = lesson->puzzles_tried - lesson->puzzles_solved;
    if (missed <= MOST_MISSED_PUZZLES_NAMED) {
        buffer_printf(&lesson->missed_puzzles, "%s%zu", missed > 1 ? ", " : "",
                      lesson->game_number);
    } else if (missed == MOST_MISSED_PUZZLES_NAMED + 1) {
        buffer_add(&lesson->missed_puzzles, " and more");
    }
}

static bool is_without_slip(const Lesson *lesson)
{
    DrillScore score = lesson->drill.score;
    return score.asked - lesson->score_before.asked == score.right - lesson->score_before.right;
}

static bool is_drill_over(const Drill *drill)
{
    return drill_stage(drill) == DRILL_LINE_OVER && !drill_has_next_line(drill);
}

bool lesson_puzzle_comes_back(const Lesson *lesson)
{
    return lesson->drill.kind == DRILL_PUZZLE && is_drill_over(&lesson->drill) &&
           !is_without_slip(lesson);
}

static void add_retry(Lesson *lesson)
{
    lesson->retries = memory_grow(lesson->retries, &lesson->retry_capacity, lesson->retry_count + 1,
                                  sizeof(Retry));
    lesson->retries[lesson->retry_count++] =
        (Retry){lesson->game_number, lesson->puzzles_set + PUZZLES_BEFORE_RETRY};
}

void lesson_count_puzzle(Lesson *lesson)
{
    bool is_clean = is_without_slip(lesson);
    if (lesson->drill.kind != DRILL_PUZZLE || lesson->is_puzzle_counted ||
        (is_clean && !is_drill_over(&lesson->drill))) {
        return;
    }
    lesson->is_puzzle_counted = true;
    if (lesson_puzzle_comes_back(lesson)) {
        add_retry(lesson);
    }
    if (lesson->is_retry) {
        return;
    }
    lesson->puzzles_tried++;
    lesson->puzzles_solved += is_clean;
    if (!is_clean) {
        note_missed_puzzle(lesson);
    }
}

typedef enum { PUZZLE_BEGUN, PUZZLE_UNSOLVABLE, PUZZLE_ABSENT } PuzzleStart;

static PuzzleStart begin_puzzle(Lesson *lesson, Document *document, size_t number)
{
    if (!document_has_game(document, number)) {
        return PUZZLE_ABSENT;
    }
    Parser parser = parser_new((ParseOptions){0});
    Buffer bytes = {0};
    Error error;
    GameId id = database_id_at(document->database, number - 1);
    PuzzleStart start = PUZZLE_ABSENT;
    if (database_load(document->database, id, &bytes, &parser, &error) &&
        (parser.state == GAME_UNREADABLE || lesson->request.is_kind_named ||
         drill_kind_of(&parser.game) == DRILL_PUZZLE)) {
        start =
            begin_drill(lesson, &parser.game, ROOT_NODE, &error) ? PUZZLE_BEGUN : PUZZLE_UNSOLVABLE;
    }
    if (start == PUZZLE_BEGUN) {
        lesson->game = id;
        lesson->game_number = number;
        lesson->puzzles_set++;
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return start;
}

static bool begin_new_puzzle(Lesson *lesson, Document *document)
{
    for (size_t number = lesson->furthest_number + 1; !lesson->has_met_all; number++) {
        PuzzleStart start = begin_puzzle(lesson, document, number);
        if (start == PUZZLE_BEGUN) {
            lesson->furthest_game = lesson->game;
            lesson->furthest_number = number;
            lesson->is_retry = false;
            return true;
        }
        lesson->games_passed_over += start == PUZZLE_UNSOLVABLE;
        lesson->has_met_all = start == PUZZLE_ABSENT;
    }
    return false;
}

static bool begin_retry(Lesson *lesson, Document *document)
{
    while (lesson->retry_count > 0) {
        size_t number = lesson->retries[0].game_number;
        memmove(lesson->retries, lesson->retries + 1, --lesson->retry_count * sizeof(Retry));
        if (begin_puzzle(lesson, document, number) == PUZZLE_BEGUN) {
            lesson->is_retry = true;
            return true;
        }
    }
    return false;
}

bool lesson_may_have_puzzle(const Lesson *lesson, Document *document)
{
    return lesson->retry_count > 0 ||
           (!lesson->has_met_all && document_has_game(document, lesson->furthest_number + 1));
}

bool lesson_next_puzzle(Lesson *lesson, Document *document)
{
    bool is_retry_due = lesson->retry_count > 0 && lesson->retries[0].due <= lesson->puzzles_set;
    return (is_retry_due && begin_retry(lesson, document)) || begin_new_puzzle(lesson, document) ||
           begin_retry(lesson, document);
}
