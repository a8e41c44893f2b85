/* A game as the elements of a worksheet: a position with its question, and a solution. */
#include "base/utf8.h"
#include "export/exercise.h"
#include "export/formats.h"
#include "export/headings.h"
#include "export/pdf/score.h"
#include "export/prose.h"
#include "game/line.h"

/* Takes the comment as the question, if it has any words. */
static bool ask_comment(Score *score, NodeId node, CommentPlace place, Buffer *out)
{
    if (node == NO_NODE || score->omit.comments) {
        return false;
    }
    size_t length = out->length;
    prose_add_comment(score->game, node, place, out);
    if (out->length == length) {
        return false;
    }
    score->question = (CommentAt){node, place};
    return true;
}

static void add_question(Score *score, Buffer *out)
{
    const Game *game = score->game;
    bool is_asked = (!score->omit.tags && prose_add_preamble(game, out)) ||
                    ask_comment(score, ROOT_NODE, COMMENT_AFTER, out) ||
                    ask_comment(score, game_node(game, ROOT_NODE)->child, COMMENT_BEFORE, out) ||
                    ask_comment(score, score->start, COMMENT_AFTER, out);
    if (!is_asked) {
        exercise_add_goal(game, out);
    }
}

/* The position has no arrows or marks, since they may show the answer. */
static void add_position(Score *score)
{
    Buffer text = {0};
    Buffer question = {0};
    score_add_start_caption(score, &text);
    buffer_add_char(&text, '\n');
    add_question(score, &question);
    utf8_add_storable(&text, buffer_slice(&question));

    Position position = line_position(score->game, score->start);
    Element element = {.kind = ELEMENT_EXERCISE,
                       .text = buffer_slice(&text),
                       .scene = scene_at(score->game, score->start, &position, false)};
    element.scene.flipped = score->flipped;
    element_write(&element, score->out);
    buffer_free(&question);
    buffer_free(&text);
}

/* A title may name the motif, so only the solution has it. */
static void add_title(Score *score)
{
    Buffer title = {0};
    if (score->omit.tags) {
        buffer_add(&title, "Position");
    } else {
        headings_add_title(score->game, &title);
    }
    score_add_heading(score, ELEMENT_SOLUTION_TITLE, buffer_slice(&title));
    buffer_free(&title);
}

static void add_solution(Score *score)
{
    const Game *game = score->game;
    score_add_comment(score, ROOT_NODE, COMMENT_AFTER);
    score_add_moves(score);

    Buffer note = {0};
    Slice avoided = exercise_operands(game, "am");
    if (avoided.length > 0) {
        buffer_printf(&note, "Not %.*s.", SLICE_ARGS(avoided));
    } else if (game_node(game, ROOT_NODE)->child == NO_NODE) {
        buffer_add(&note, "No moves are given.");
    }
    score_add_note(score, buffer_slice(&note));
    buffer_free(&note);
}

/* True of Chess960's first positions too. */
static bool is_before_play(const Position *position)
{
    static const Bitboard HOME_RANKS = 0xFFFF00000000FFFF;
    return position_occupied(position) == HOME_RANKS;
}

void export_worksheet(const Game *game, const ExportOptions *options, Buffer *out)
{
    if (is_before_play(&game->start)) {
        return;
    }
    Exercise exercise = exercise_of(game);
    Score score = score_new(&exercise.game, options->omit, out);
    score.flipped = exercise.is_flipped;
    score.is_solution = true;
    score.start = exercise.start;
    add_title(&score);
    add_position(&score);
    add_solution(&score);
    score_finish(&score);
    game_free(&exercise.game);
}
