/* Telling an exercise by its tags, and finding its solver, its question and its solution. */
#include "export/exercise.h"

#include "chess/move_input.h"
#include "chess/setup.h"
#include "export/marks.h"
#include "game/edit.h"
#include "game/tags.h"
#include "pgn/epd.h"
#include "review/reason_note.h"
#include "review/solver.h"

static bool is_gamebook(const Game *game)
{
    return game_tag_is(game, "ChapterMode", "gamebook");
}

bool exercise_is_meant(const Game *game)
{
    if (game_known_tag(game, "ContentType") != NULL) { /* Chess Forge's games have preambles too */
        return game_tag_is(game, "ContentType", "Exercise");
    }
    bool is_puzzle = game_tag(game, "Themes") != NULL || game_tag(game, "Rating") != NULL ||
                     game_tag(game, "Preamble") != NULL || game_tag(game, "EPD") != NULL;
    return is_gamebook(game) || (is_puzzle && !position_is_before_play(&game->start));
}

/* After a `bm`, the line must begin with one of its moves. It ends at a word that is no move. */
static void add_line(Game *game, Slice moves)
{
    Position position = game->start;
    bool has_first_moves = game_node(game, ROOT_NODE)->child != NO_NODE;
    NodeId parent = ROOT_NODE;
    Move move = NO_MOVE;
    Error unused;
    while (move_input_read(&position, slice_take_word(&moves), (Notation){0}, &move, &unused) ==
           INPUT_LEGAL) {
        NodeId node = game_find_move(game, parent, move);
        if (node == NO_NODE && parent == ROOT_NODE && has_first_moves) {
            return;
        }
        parent = node != NO_NODE ? node : game_add_move(game, parent, move);
        position_play(&position, move);
    }
}

static void adopt_solution(Exercise *exercise, Slice operations)
{
    Error unused;
    if (!epd_adopt_best_moves(&exercise->game, &unused)) {
        Slice best = epd_operands(operations, "bm");
        edit_cut_after(&exercise->game, ROOT_NODE);
        buffer_printf(&exercise->remark, "The file gives %.*s, which cannot be played.",
                      SLICE_ARGS(best));
        return;
    }
    exercise->has_equal_first_moves = true;
    add_line(&exercise->game, epd_operands(operations, "pv"));
}

/* Moves that someone has added to the position come before its operations. */
static void read_operations(Exercise *exercise, Slice operations)
{
    if (!exercise_has_moves(exercise)) {
        adopt_solution(exercise, operations);
    }
    Slice avoided = epd_operands(operations, "am");
    if (avoided.length > 0 && exercise->remark.length == 0) {
        buffer_printf(&exercise->remark, "Not %.*s.", SLICE_ARGS(avoided));
    }
}

/* Takes the comment as the question, if it has any words. A review's would name the answer. */
static bool ask_comment(Exercise *exercise, NodeId node, CommentPlace place)
{
    if (node == NO_NODE || reason_note_sentence(&exercise->game, node).length > 0) {
        return false;
    }
    prose_add_comment(&exercise->game, node, place, &exercise->question);
    if (exercise->question.length == 0) {
        return false;
    }
    exercise->asked = (CommentAt){node, place};
    return true;
}

static bool ask_any_comment(Exercise *exercise)
{
    return ask_comment(exercise, ROOT_NODE, COMMENT_AFTER) ||
           ask_comment(exercise, game_node(&exercise->game, ROOT_NODE)->child, COMMENT_BEFORE) ||
           ask_comment(exercise, exercise->start, COMMENT_AFTER);
}

static void find_question(Exercise *exercise, Omissions omit)
{
    bool is_asked = (!omit.tags && prose_add_preamble(&exercise->game, &exercise->question)) ||
                    (!omit.comments && ask_any_comment(exercise));
    int moves = epd_moves_to_mate(epd_operations(&exercise->game));
    if (!is_asked && moves > 0) {
        buffer_printf(&exercise->question, "Mate in %d.", moves);
    }
}

Exercise exercise_new(const Game *game, Omissions omit)
{
    Color bottom = WHITE;
    bool is_oriented = game_orientation(game, &bottom);
    Exercise exercise = {.game = game_clone(game), .start = ROOT_NODE, .asked.node = NO_NODE};
    read_operations(&exercise, epd_operations(game));
    if (game_node(game, ROOT_NODE)->child == NO_NODE) {
        exercise.solver = game->start.turn;
    } else {
        exercise.solver = is_oriented && is_gamebook(game) ? bottom : solver_of(game);
    }
    if (exercise.solver != game->start.turn) {
        exercise.start = game_node(&exercise.game, ROOT_NODE)->child;
    }
    exercise.is_flipped = (is_oriented ? bottom : exercise.solver) == BLACK;
    find_question(&exercise, omit);
    return exercise;
}

void exercise_free(Exercise *exercise)
{
    game_free(&exercise->game);
    buffer_free(&exercise->question);
    buffer_free(&exercise->remark);
}

void exercise_add_start_move(const Exercise *exercise, Language language, Omissions omit,
                             Buffer *out)
{
    Walk walk = walk_start(&exercise->game, language, true);
    if (exercise->start != ROOT_NODE && walk_next(&walk) == WALK_MOVE) {
        marks_add_move(&walk, omit, true, out);
    }
    walk_free(&walk);
}
