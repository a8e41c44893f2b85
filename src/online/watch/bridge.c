/* A short search for the moves that explain a position. */
#include "online/watch/bridge.h"

#include "base/buffer.h"
#include "chess/movegen.h"
#include "chess/san.h"

enum { MOST_SQUARES_A_MOVE_CHANGES = 4 };

/* A right that was lost unseen does no harm, but one that is missing would refuse a move. */
static bool guess_position(Slice placement, Slice turn, bool chess960, Position *position,
                           Error *error)
{
    Buffer fen = {0};
    buffer_printf(&fen, "%.*s %.*s KQkq", SLICE_ARGS(placement), SLICE_ARGS(turn));
    Setup setup;
    bool is_read = fen_parse_setup(buffer_slice(&fen), chess960, &setup, error);
    buffer_free(&fen);
    if (!is_read) {
        return false;
    }
    setup.castling_rooks &= ~setup_stale_castling(&setup);
    return setup_to_position(&setup, position, error);
}

bool sighting_read(Slice fen, Slice last_move, bool chess960, Sighting *sighting, Error *error)
{
    Slice rest = fen;
    Slice placement = slice_take_word(&rest);
    Slice turn = slice_take_word(&rest);
    *sighting = (Sighting){.has_turn = turn.length > 0, .last_move = last_move};
    Position *position = &sighting->position;
    if (placement.length == 0 || slice_take_word(&rest).length > 0) {
        return fen_parse(fen, chess960, position, error);
    }
    if (sighting->has_turn) {
        return guess_position(placement, turn, chess960, position, error);
    }
    return guess_position(placement, slice_of("w"), chess960, position, error) ||
           guess_position(placement, slice_of("b"), chess960, position, error);
}

static Bitboard differences(const Position *a, const Position *b)
{
    Bitboard squares = a->by_color[WHITE] ^ b->by_color[WHITE];
    for (PieceType type = PAWN; type <= KING; type++) {
        squares |= a->by_type[type] ^ b->by_type[type];
    }
    return squares;
}

bool sighting_matches(const Sighting *sighting, const Position *position)
{
    return differences(&sighting->position, position) == 0 &&
           (!sighting->has_turn || sighting->position.turn == position->turn);
}

/* Only the squares count, since Lichess may leave a promotion's letter out. */
static bool is_written_as(Move move, Slice text)
{
    enum { SQUARES_LENGTH = 4 };
    return text.length >= SQUARES_LENGTH &&
           (memcmp(text.data, uci_format(move, false).text, SQUARES_LENGTH) == 0 ||
            memcmp(text.data, uci_format(move, true).text, SQUARES_LENGTH) == 0);
}

typedef struct {
    const Sighting *goal;
    Bridge line;
    Bridge found;
    size_t found_count;
} Search;

static void search_from(Search *search, const Position *position, size_t depth)
{
    size_t left = search->line.count - depth;
    size_t distance = (size_t)bitboard_count(differences(position, &search->goal->position));
    if (distance > left * MOST_SQUARES_A_MOVE_CHANGES) {
        return;
    }
    if (left == 0) {
        if (sighting_matches(search->goal, position)) {
            search->found = search->line;
            search->found_count++;
        }
        return;
    }

    Slice last_move = search->goal->last_move;
    MoveList list;
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        if (left > 1 || last_move.length == 0 || is_written_as(list.moves[i], last_move)) {
            Position next = *position;
            position_play(&next, list.moves[i]);
            search->line.moves[depth] = list.moves[i];
            search_from(search, &next, depth + 1);
        }
    }
}

bool bridge_find(const Position *from, const Sighting *to, size_t length, Bridge *bridge)
{
    Search search = {.goal = to, .line.count = length};
    search_from(&search, from, 0);
    *bridge = search.found;
    return search.found_count == 1;
}
