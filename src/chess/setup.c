/* From freely placed pieces to a checked position. */
#include "chess/setup.h"

#include "chess/castling.h"
#include "chess/names.h"

enum { MOST_MEN = 16, MOST_PAWNS = 8 };

static Position initial_position;

Setup setup_empty(void)
{
    Setup setup = {.turn = WHITE, .en_passant = NO_SQUARE, .move_number = 1};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        setup.squares[square].type = NO_PIECE;
    }
    return setup;
}

Setup setup_from_position(const Position *position)
{
    Setup setup = {
        .turn = position->turn,
        .castling_rooks = position->castling_rooks,
        .en_passant = position->en_passant,
        .halfmove_clock = position->halfmove_clock,
        .move_number = position->move_number,
        .chess960 = position->chess960,
    };
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        setup.squares[square] = position_piece_at(position, square);
    }
    return setup;
}

Bitboard setup_pieces(const Setup *setup, Color color, PieceType type)
{
    Bitboard found = 0;
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        if (setup->squares[square].type == type && setup->squares[square].color == color) {
            found |= square_bit(square);
        }
    }
    return found;
}

static Position unchecked_position(const Setup *setup)
{
    Position position = {
        .castling_rooks = setup->castling_rooks,
        .turn = setup->turn,
        .en_passant = NO_SQUARE,
        .halfmove_clock = setup->halfmove_clock,
        .move_number = setup->move_number,
        .chess960 = setup->chess960,
    };
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        Piece piece = setup->squares[square];
        position.types[square] = (uint8_t)piece.type;
        if (piece.type != NO_PIECE) {
            position.by_type[piece.type] |= square_bit(square);
            position.by_color[piece.color] |= square_bit(square);
        }
    }
    return position;
}

/* Those of the claimed rooks that `color` really could castle with: at most one on each wing. */
static Bitboard sound_castling(const Setup *setup, Color color)
{
    Bitboard home = rank_bits(relative_rank(color, RANK_1));
    Bitboard kings = setup_pieces(setup, color, KING) & home;
    Bitboard rooks = setup_pieces(setup, color, ROOK) & home & setup->castling_rooks;
    if (!setup->chess960) {
        kings &= file_bits(FILE_E);
        rooks &= file_bits(FILE_A) | file_bits(FILE_H);
    }

    Bitboard sound = 0;
    for (Wing wing = KINGSIDE; wing <= QUEENSIDE && kings != 0; wing++) {
        Bitboard on_wing = rooks & wing_squares(bitboard_first(kings), wing);
        sound |= bitboard_has_several(on_wing) ? 0 : on_wing;
    }
    return sound;
}

Bitboard setup_stale_castling(const Setup *setup)
{
    return setup->castling_rooks & ~sound_castling(setup, WHITE) & ~sound_castling(setup, BLACK);
}

bool setup_en_passant_fits(const Setup *setup)
{
    Square target = setup->en_passant;
    if (target == NO_SQUARE) {
        return true;
    }
    if (rank_of(target) != relative_rank(setup->turn, RANK_6)) {
        return false;
    }

    Piece pushed = setup->squares[target - pawn_step(setup->turn)];
    return pushed.type == PAWN && pushed.color != setup->turn &&
           setup->squares[target].type == NO_PIECE &&
           setup->squares[target + pawn_step(setup->turn)].type == NO_PIECE;
}

static bool check_men(const Position *position, Color color, Error *error)
{
    const char *side = color_name(color);
    int kings = bitboard_count(position_pieces(position, color, KING));
    int men = bitboard_count(position->by_color[color]);
    Bitboard pawns = position_pieces(position, color, PAWN);
    Bitboard stranded = pawns & (rank_bits(RANK_1) | rank_bits(RANK_8));

    if (kings == 0) {
        return FAIL(error, "%s has no king", side);
    }
    if (kings > 1) {
        return FAIL(error, "%s has %d kings", side, kings);
    }
    if (stranded != 0) {
        return FAIL(error, "a pawn cannot stand on %s, on the first or last rank",
                    square_name(bitboard_first(stranded)));
    }
    if (bitboard_count(pawns) > MOST_PAWNS) {
        return FAIL(error, "%s has %d pawns, more than %d", side, bitboard_count(pawns),
                    MOST_PAWNS);
    }
    if (men > MOST_MEN) {
        return FAIL(error, "%s has %d pieces, more than %d", side, men, MOST_MEN);
    }
    return true;
}

/* One of two checks is always discovered, so it comes from a slider on a line of its own. */
static bool is_possible_double_check(const Position *position, Bitboard checkers)
{
    Square king = position_king(position, position->turn);
    Bitboard steppers = position->by_type[PAWN] | position->by_type[KNIGHT];
    return (checkers & ~steppers) != 0 &&
           !bitboard_has(line_through(bitboard_first(checkers), bitboard_last(checkers)), king);
}

static bool check_waiting_king(const Position *position, Error *error)
{
    Color mover = position->turn;
    Color waiter = opponent_of(mover);
    Square waiting_king = position_king(position, waiter);

    if (bitboard_has(open_attacks(KING, waiting_king), position_king(position, mover))) {
        return FAIL(error, "the kings stand next to each other");
    }
    if (position_king_is_attacked(position, waiter)) {
        return FAIL(error, "%s is in check, but it is %s's move", color_name(waiter),
                    color_name(mover));
    }
    return true;
}

static bool check_checkers(const Position *position, Error *error)
{
    Bitboard checkers = position_checkers(position);
    if (bitboard_count(checkers) > 2) {
        return FAIL(error, "%s is in check from more than two pieces", color_name(position->turn));
    }
    if (bitboard_count(checkers) == 2 && !is_possible_double_check(position, checkers)) {
        return FAIL(error, "no move could give the double check from %s and %s",
                    square_name(bitboard_first(checkers)), square_name(bitboard_last(checkers)));
    }
    return true;
}

bool setup_to_playable(const Setup *setup, Position *position, Error *error)
{
    Position built = unchecked_position(setup);
    if (!check_men(&built, WHITE, error) || !check_men(&built, BLACK, error) ||
        !check_waiting_king(&built, error)) {
        return false;
    }

    Bitboard stale = setup_stale_castling(setup);
    if (stale != 0) {
        return FAIL(error,
                    "castling with a rook on %s is claimed, but king and rook are not in place",
                    square_name(bitboard_first(stale)));
    }
    if (!setup_en_passant_fits(setup)) {
        return FAIL(error, "the en-passant square is %s, but no pawn can just have passed it",
                    square_name(setup->en_passant));
    }

    if (setup->en_passant != NO_SQUARE) {
        position_offer_en_passant(&built, setup->en_passant);
    }
    *position = built;
    return true;
}

bool setup_to_position(const Setup *setup, Position *position, Error *error)
{
    Position built;
    if (!setup_to_playable(setup, &built, error) || !check_checkers(&built, error)) {
        return false;
    }
    *position = built;
    return true;
}

/* Puts a white piece and its black twin on the home ranks, on the free file with that index. */
static void place_on_free_file(Setup *setup, PieceType type, int index)
{
    for (int file = FILE_A; file <= FILE_H; file++) {
        if (setup->squares[square_at(file, RANK_1)].type == NO_PIECE && index-- == 0) {
            setup->squares[square_at(file, RANK_1)] = (Piece){type, WHITE};
            setup->squares[square_at(file, RANK_8)] = (Piece){type, BLACK};
        }
    }
}

/* Scharnagl's numbering: the digits of `number`, in bases 4, 4, 6 and 10, place the pieces. */
Position position_chess960(int number)
{
    static const int KNIGHT_PAIRS[][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                          {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
    int light_file = number % 4 * 2 + 1;
    int dark_file = number / 4 % 4 * 2;
    const int *knights = KNIGHT_PAIRS[number / 96];

    Setup setup = setup_empty();
    place_on_free_file(&setup, BISHOP, light_file);
    place_on_free_file(&setup, BISHOP, dark_file - (dark_file > light_file));
    place_on_free_file(&setup, QUEEN, number / 16 % 6);
    place_on_free_file(&setup, KNIGHT, knights[1]);
    place_on_free_file(&setup, KNIGHT, knights[0]);
    place_on_free_file(&setup, ROOK, 0);
    place_on_free_file(&setup, KING, 0);
    place_on_free_file(&setup, ROOK, 0);
    for (int file = FILE_A; file <= FILE_H; file++) {
        setup.squares[square_at(file, RANK_2)] = (Piece){PAWN, WHITE};
        setup.squares[square_at(file, RANK_7)] = (Piece){PAWN, BLACK};
    }

    setup.castling_rooks = setup_pieces(&setup, WHITE, ROOK) | setup_pieces(&setup, BLACK, ROOK);
    setup.chess960 = true;
    return unchecked_position(&setup);
}

void setup_init(void)
{
    initial_position = position_chess960(CHESS960_ORDINARY);
    initial_position.chess960 = false;
}

const Position *position_initial(void)
{
    return &initial_position;
}

bool position_is_before_play(const Position *position)
{
    return position->turn == WHITE && position->by_type[PAWN] == initial_position.by_type[PAWN] &&
           position_occupied(position) == position_occupied(&initial_position);
}

bool position_is_initial(const Position *position)
{
    return position_repeats(position, &initial_position) && position->halfmove_clock == 0 &&
           position->move_number == 1 && !position->chess960;
}
