/* Telling which habits a move follows. */
#include "engine/habits.h"

#include <stddef.h>

#include "engine/exchange.h"
#include "engine/terms.h"

/* A move, and the board on each side of it. */
typedef struct {
    const Position *before;
    Position after;
    Move move;
    Square from;
    Square to;
    Color us;
    Color them;
    bool is_safe; /* it loses nothing on its square */
} Step;

static Bitboard attacks_from(const Position *position, Square square)
{
    Piece piece = position_piece_at(position, square);
    return piece.type == PAWN ? pawn_attacks(piece.color, square)
                              : piece_attacks(piece.type, square, position_occupied(position));
}

static bool is_hanging(const Position *position, Square square)
{
    Piece piece = position_piece_at(position, square);
    Bitboard occupied = position_occupied(position);
    Bitboard attackers = position_attackers(position, square, opponent_of(piece.color), occupied);
    for (PieceType type = PAWN; EXCHANGE_VALUES[type] < EXCHANGE_VALUES[piece.type]; type++) {
        if ((attackers & position->by_type[type]) != 0) {
            return true;
        }
    }
    return attackers != 0 && position_attackers(position, square, piece.color, occupied) == 0;
}

static Bitboard hanging_men(const Position *position, Color color)
{
    Bitboard hanging = 0;
    for (Bitboard men = position->by_color[color] & ~position->by_type[KING]; men != 0;) {
        Square square = bitboard_take(&men);
        hanging |= is_hanging(position, square) ? square_bit(square) : 0;
    }
    return hanging;
}

static void note_direction(const Step *step, Habits *habits)
{
    int start = relative_rank(step->us, rank_of(step->from));
    int gain = relative_rank(step->us, rank_of(step->to)) - start;
    Square king = position_king(step->before, step->them);

    habits->has[HABIT_ADVANCES] = gain > 0;
    habits->has[HABIT_GOES_SIDEWAYS] = gain == 0;
    habits->has[HABIT_RETREATS] = gain < 0;
    habits->has[HABIT_DEVELOPS] = habits->mover == PAWN ? gain == 2 : start == RANK_1 && gain > 0;
    habits->has[HABIT_GOES_TO_EDGE] = file_of(step->to) == FILE_A || file_of(step->to) == FILE_H;
    habits->has[HABIT_NEARS_KING] =
        square_distance(step->to, king) < square_distance(step->from, king);
}

static void note_plans(const Step *step, Habits *habits)
{
    const Position *before = step->before;
    Bitboard file = file_bits(file_of(step->to));
    Bitboard ahead = ranks_ahead(step->us, step->to) & (file | neighbouring_files(step->to));
    Bitboard ours = before->by_color[step->us];

    habits->has[HABIT_TAKES_OPEN_FILE] =
        !bitboard_has(file, step->from) && (file & position_pieces(before, step->us, PAWN)) == 0;
    habits->has[HABIT_IS_UNOPPOSED] = (ahead & position_pieces(before, step->them, PAWN)) == 0;
    habits->has[HABIT_FACES_NO_QUEEN] = position_pieces(before, step->them, QUEEN) == 0;
    habits->has[HABIT_GIVES_UP_CASTLING] =
        (before->castling_rooks & ours) != 0 && (step->after.castling_rooks & ours) == 0;
    habits->has[HABIT_UNDERPROMOTES] = move_promotion(step->move) < QUEEN;
}

static void note_material(const Step *step, Habits *habits)
{
    PieceType victim = position_victim(step->before, step->move);
    habits->has[HABIT_TAKES_PAWN] = victim == PAWN;
    habits->has[HABIT_TAKES_PIECE] = victim != PAWN && victim != NO_PIECE;
    habits->has[HABIT_WINS_MATERIAL] = exchange_gains(step->before, step->move, 1);
    habits->has[HABIT_LOSES_MATERIAL] = !step->is_safe;
}

static void note_threats(const Step *step, Habits *habits)
{
    Bitboard threatened =
        hanging_men(&step->after, step->them) & ~hanging_men(step->before, step->them);
    Bitboard pawns = step->after.by_type[PAWN];
    Bitboard hung = hanging_men(step->before, step->us);
    Bitboard hanging = hanging_men(&step->after, step->us);

    habits->has[HABIT_CHECKS] = position_in_check(&step->after);
    habits->has[HABIT_THREATENS_PAWN] = step->is_safe && (threatened & pawns) != 0;
    habits->has[HABIT_THREATENS_PIECE] = step->is_safe && (threatened & ~pawns) != 0;
    habits->has[HABIT_ESCAPES] = bitboard_has(hung, step->from);
    habits->has[HABIT_DEFENDS] = (hung & ~hanging & ~square_bit(step->from)) != 0;
    habits->has[HABIT_LEAVES_HANGING] = (hanging & ~hung & ~square_bit(step->to)) != 0;
}

static void note_answers(const Step *step, const Position *previous, Habits *habits)
{
    Bitboard were = previous->by_color[step->them];
    Bitboard are = step->before->by_color[step->them];
    if (bitboard_count(are & ~were) != 1 || bitboard_count(were & ~are) != 1) {
        return;
    }

    Square newcomer = bitboard_first(are & ~were);
    bool has_captured = bitboard_has(previous->by_color[step->us], newcomer);
    habits->has[has_captured ? HABIT_RECAPTURES : HABIT_TAKES_NEWCOMER] = step->to == newcomer;
    habits->has[HABIT_ATTACKS_NEWCOMER] =
        step->is_safe && bitboard_has(attacks_from(&step->after, step->to), newcomer);
    habits->has[HABIT_FLEES_NEWCOMER] =
        habits->has[HABIT_ESCAPES] &&
        bitboard_has(attacks_from(step->before, newcomer), step->from);
}

Habits habits_of(const Position *previous, const Position *position, Move move)
{
    Habits habits = {.mover = position_type_at(position, move_from(move))};
    if (move_kind(move) == MOVE_CASTLE) {
        habits.has[HABIT_CASTLES] = true;
        return habits;
    }

    Step step = {
        .before = position,
        .after = *position,
        .move = move,
        .from = move_from(move),
        .to = move_to(move),
        .us = position->turn,
        .them = opponent_of(position->turn),
        .is_safe = exchange_gains(position, move, 0),
    };
    position_play(&step.after, move);
    note_direction(&step, &habits);
    note_plans(&step, &habits);
    note_material(&step, &habits);
    note_threats(&step, &habits);
    note_answers(&step, previous, &habits);
    return habits;
}

int habits_appeal(const Habits *habits)
{
    int appeal = 0;
    for (size_t habit = 0; habit < HABIT_COUNT; habit++) {
        appeal += habits->has[habit] ? HABIT_WEIGHTS[habit][habits->mover] : 0;
    }
    return appeal;
}
