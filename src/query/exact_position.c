/* Looking for a position in one game. */
#include "query/exact_position.h"

#include "game/replay.h"
#include "game/tour.h"

static Square square_mirrored(Square square)
{
    return square_at(file_of(square), RANK_8 - rank_of(square));
}

ExactPosition exact_position_mirrored(const ExactPosition *sought)
{
    const Position *from = &sought->position;
    Position mirror = *from;
    for (PieceType type = PAWN; type <= KING; type++) {
        mirror.by_type[type] = bitboard_mirrored(from->by_type[type]);
    }
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        mirror.types[square_mirrored(square)] = from->types[square];
    }
    mirror.by_color[WHITE] = bitboard_mirrored(from->by_color[BLACK]);
    mirror.by_color[BLACK] = bitboard_mirrored(from->by_color[WHITE]);
    mirror.castling_rooks = bitboard_mirrored(from->castling_rooks);
    mirror.turn = opponent_of(from->turn);
    if (from->en_passant != NO_SQUARE) {
        mirror.en_passant = square_mirrored(from->en_passant);
    }
    return (ExactPosition){mirror, sought->fields};
}

NodeId exact_position_find(const ExactPosition *sought, const Game *game)
{
    Replay replay = replay_main_line(game);
    while (!exact_position_matches(sought, &replay.position)) {
        if (!exact_position_is_reachable(sought, &replay.position) || !replay_step(&replay)) {
            return NO_NODE;
        }
    }
    return replay.node;
}

NodeId exact_position_find_in_tree(const ExactPosition *sought, const Game *game, Move next)
{
    Tour tour = tour_start(game, true);
    bool is_found = false;
    do {
        is_found = exact_position_matches(sought, &tour.position) &&
                   (next == NO_MOVE || game_find_move(game, tour.node, next) != NO_NODE);
    } while (!is_found && tour_step(&tour));
    tour_free(&tour);
    return is_found ? tour.node : NO_NODE;
}
