/* Finding an exercise's position, question and solution. */
#include "export/pdf/exercise.h"

#include "base/utf8.h"
#include "chess/move_input.h"
#include "chess/setup.h"
#include "export/caption.h"
#include "export/pdf/score.h"
#include "export/titles.h"
#include "game/line.h"
#include "game/tags.h"
#include "pgn/epd.h"
#include "review/solver.h"

static Slice operations_of(const Game *game)
{
    const char *operations = game_known_tag(game, "EPD");
    return slice_of(operations != NULL ? operations : "");
}

/* Plays `moves` from the start: one after another if they are a line, and else each as an
 * alternative. It stops at a word that is no legal move. */
static void add_moves(Game *game, Slice moves, bool is_line)
{
    Position position = game->start;
    NodeId parent = ROOT_NODE;
    Move move = NO_MOVE;
    Error unused;
    while (move_input_read(&position, slice_take_word(&moves), (Notation){0}, &move, &unused) ==
           INPUT_LEGAL) {
        NodeId node = game_find_move(game, parent, move);
        node = node != NO_NODE ? node : game_add_move(game, parent, move);
        if (is_line) {
            parent = node;
            position_play(&position, move);
        }
    }
}

/* Takes the comment as the question, if it has any words. */
static bool ask_comment(Score *score, NodeId node, CommentPlace place, Buffer *out)
{
    if (node == NO_NODE || score->omit.comments) {
        return false;
    }
    size_t length = out->length;
    const char *comment = game_comment(score->game, node, place);
    caption_add_prose(comment, out);
    score->question = out->length > length ? comment : NULL;
    return score->question != NULL;
}

static void add_question(Score *score, Buffer *out)
{
    const Game *game = score->game;
    if (titles_add_preamble(game, out) || ask_comment(score, ROOT_NODE, COMMENT_AFTER, out) ||
        ask_comment(score, game_node(game, ROOT_NODE)->child, COMMENT_BEFORE, out) ||
        ask_comment(score, score->start, COMMENT_AFTER, out)) {
        return;
    }
    int moves = epd_moves_to_mate(operations_of(game));
    if (moves > 0) {
        buffer_printf(out, "Mate in %d.", moves);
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
        titles_add_title(score->game, &title);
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
    Slice avoided = epd_operands(operations_of(game), "am");
    if (avoided.length > 0) {
        buffer_printf(&note, "Not %.*s.", SLICE_ARGS(avoided));
    } else if (game_node(game, ROOT_NODE)->child == NO_NODE) {
        buffer_add(&note, "No moves are given.");
    }
    score_add_note(score, buffer_slice(&note));
    buffer_free(&note);
}

void exercise_write(const Game *game, Omissions omit, Buffer *out)
{
    if (position_is_initial(&game->start)) {
        return;
    }
    Color solver = solver_of(game);
    Color side = solver;
    Game solved = game_clone(game);
    if (game_node(game, ROOT_NODE)->child == NO_NODE) {
        add_moves(&solved, epd_operands(operations_of(game), "pv"), true);
        add_moves(&solved, epd_operands(operations_of(game), "bm"), false);
    }

    Score score = {
        .game = &solved,
        .omit = omit,
        .out = out,
        .flipped = (game_orientation(game, &side) ? side : solver) == BLACK,
        .is_solution = true,
        .start = solver == game->start.turn ? ROOT_NODE : game_node(game, ROOT_NODE)->child,
    };
    add_title(&score);
    add_position(&score);
    add_solution(&score);
    score_finish(&score);
    game_free(&solved);
}
