/* Positions and games from text. */
#include "support/play.h"

#include "chess/move_input.h"
#include "game/line.h"

Position position_of(const char *fen)
{
    Position position;
    Error error;
    assert_that(fen_parse(slice_of(fen), false, &position, &error), "%s: %s", fen, error.message);
    return position;
}

static Move read_move(const Position *position, Slice text)
{
    Move move = NO_MOVE;
    Error error;
    Notation notation = {LANGUAGE_ENGLISH, COORDS_ALGEBRAIC};
    assert_that(move_input_read(position, text, notation, &move, &error) == INPUT_LEGAL, "%.*s: %s",
                SLICE_ARGS(text), error.message);
    return move;
}

Move move_of(const Position *position, const char *text)
{
    return read_move(position, slice_of(text));
}

void play_moves(Position *position, const char *moves)
{
    for (Slice rest = slice_of(moves); rest.length > 0;) {
        position_play(position, read_move(position, slice_take_word(&rest)));
    }
}

Position position_after(const char *moves)
{
    Position position = *position_initial();
    play_moves(&position, moves);
    return position;
}

NodeId add_moves(Game *game, NodeId parent, const char *moves)
{
    Position position = line_position(game, parent);
    for (Slice rest = slice_of(moves); rest.length > 0;) {
        Move move = read_move(&position, slice_take_word(&rest));
        position_play(&position, move);
        parent = game_add_move(game, parent, move);
    }
    return parent;
}
