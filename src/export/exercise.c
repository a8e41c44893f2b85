/* Telling an exercise by its tags, and finding its solver and its solution. */
#include "export/exercise.h"

#include "chess/move_input.h"
#include "chess/setup.h"
#include "game/tags.h"
#include "pgn/epd.h"
#include "review/solver.h"

static Slice operations_of(const Game *game)
{
    const char *operations = game_known_tag(game, "EPD");
    return slice_of(operations != NULL ? operations : "");
}

Slice exercise_operands(const Game *game, const char *opcode)
{
    return epd_operands(operations_of(game), opcode);
}

void exercise_add_goal(const Game *game, Buffer *out)
{
    int moves = epd_moves_to_mate(operations_of(game));
    if (moves > 0) {
        buffer_printf(out, "Mate in %d.", moves);
    }
}

bool exercise_is_meant(const Game *game)
{
    if (game_known_tag(game, "ContentType") != NULL) { /* Chess Forge's games have preambles too */
        return game_tag_is(game, "ContentType", "Exercise");
    }
    bool is_puzzle = game_tag(game, "Themes") != NULL || game_tag(game, "Rating") != NULL ||
                     game_tag(game, "Preamble") != NULL || game_tag(game, "EPD") != NULL;
    return game_tag_is(game, "ChapterMode", "gamebook") ||
           (is_puzzle && !position_is_initial(&game->start));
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

Exercise exercise_of(const Game *game)
{
    Exercise exercise = {.game = game_clone(game), .solver = solver_of(game), .start = ROOT_NODE};
    NodeId first = game_node(game, ROOT_NODE)->child;
    if (first == NO_NODE) {
        add_moves(&exercise.game, exercise_operands(game, "pv"), true);
        add_moves(&exercise.game, exercise_operands(game, "bm"), false);
        exercise.has_equal_first_moves = true;
    } else if (exercise.solver != game->start.turn) {
        exercise.start = first;
    }
    Color bottom = WHITE;
    exercise.is_flipped = (game_orientation(game, &bottom) ? bottom : exercise.solver) == BLACK;
    return exercise;
}
