/* Positions and games from text. */
#include "support/play.h"

#include "chess/move_input.h"
#include "game/line.h"
#include "pgn/parser.h"
#include "pgn/writer.h"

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

Game game_of(const char *pgn)
{
    Parser parser = parser_new((ParseOptions){.language_is_named = true});
    RawGame raw = {.bytes = slice_of(pgn), .number = 1, .is_game = true};
    parser_read(&parser, &raw);
    Game game = game_clone(&parser.game);
    parser_free(&parser);
    return game;
}

void assert_movetext(const Game *game, const char *expected)
{
    Buffer written = {0};
    Buffer moves = {0};
    pgn_write(game, (Omissions){.tags = true}, &written);
    Slice rest = slice_trim(buffer_slice(&written));
    while (slice_starts_with(rest, "[")) {
        slice_take_until(&rest, '\n');
    }
    for (Slice word = slice_take_word(&rest); rest.length > 0; word = slice_take_word(&rest)) {
        buffer_printf(&moves, "%s%.*s", moves.length > 0 ? " " : "", SLICE_ARGS(word));
    }
    assert_string_equal(buffer_text(&moves), expected);
    buffer_free(&written);
    buffer_free(&moves);
}
