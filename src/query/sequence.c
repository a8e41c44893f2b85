/* Reading a sequence of moves, and following it through a game. */
#include "query/sequence.h"

#include "chess/outcome.h"

static Slice without_move_number(Slice word)
{
    Slice rest = word;
    slice_take_digits(&rest);
    if (!slice_starts_with(rest, ".")) {
        return word;
    }
    while (slice_take_prefix(&rest, ".")) {
    }
    return rest;
}

static bool add_move(Sequence *sequence, Slice word, Error *error)
{
    Spelling spelling = spelling_read(word, LANGUAGE_ENGLISH);
    if (spelling.count == 0 && !slice_is(word, "*")) {
        return FAIL(error, "%.*s: that is not a move", SLICE_ARGS(word));
    }
    if (sequence->count == SEQUENCE_MOST_MOVES) {
        return FAIL(error, "no more than %d moves can be given", SEQUENCE_MOST_MOVES);
    }
    sequence->moves[sequence->count++] =
        (SequenceMove){spelling, slice_has(word, '+'), slice_has(word, '#')};
    return true;
}

bool sequence_parse(Sequence *sequence, Slice text, Error *error)
{
    sequence->count = 0;
    while (text.length > 0) {
        Slice word = without_move_number(slice_take_word(&text));
        if (word.length > 0 && !add_move(sequence, word, error)) {
            return false;
        }
    }
    return sequence->count > 0 || FAIL(error, "give moves such as 'Bxh7+ Kxh7'");
}

Sequence sequence_mirrored(const Sequence *sequence)
{
    Sequence mirror = *sequence;
    for (size_t i = 0; i < mirror.count; i++) {
        Spelling *spelling = &mirror.moves[i].spelling;
        for (San *san = spelling->readings; san < spelling->readings + spelling->count; san++) {
            san->origins = bitboard_mirrored(san->origins);
            san->targets = bitboard_mirrored(san->targets);
        }
    }
    return mirror;
}

static SanKind kind_of(Move move)
{
    if (move_kind(move) == MOVE_CASTLE) {
        return castling_wing(move) == KINGSIDE ? SAN_CASTLE_KINGSIDE : SAN_CASTLE_QUEENSIDE;
    }
    return move == NULL_MOVE ? SAN_PASS : SAN_ORDINARY;
}

static bool reading_fits(const San *san, const Tour *tour)
{
    Move move = game_node(tour->game, tour->node)->move;
    if (san->kind != SAN_ORDINARY) {
        return san->kind == kind_of(move);
    }
    bool is_spelt_by_squares = san->piece == NO_PIECE; /* as castling may be: e1g1 */
    return bitboard_has(san->targets, move_landing(move)) &&
           bitboard_has(san->origins, move_from(move)) &&
           (is_spelt_by_squares || (san->piece == tour->mover && kind_of(move) == SAN_ORDINARY)) &&
           (san->promotion == NO_PIECE || san->promotion == move_promotion(move)) &&
           (!san->capture || tour->has_captured);
}

/* Only the likeliest reading counts, or the pawn's bxc6 would find the bishop's too. */
static bool move_fits(const SequenceMove *wanted, const Tour *tour)
{
    bool fits = wanted->spelling.count == 0 || reading_fits(&wanted->spelling.readings[0], tour);
    return fits && (!wanted->checks || position_in_check(&tour->position)) &&
           (!wanted->mates || outcome_is_checkmate(&tour->position));
}

/* Bit N of the memo says that the line ends in the sequence's first N + 1 moves. */
bool sequence_follow(const Sequence *sequence, Tour *tour)
{
    uint64_t candidates = tour->node != ROOT_NODE ? tour->memo << 1 | 1 : 0;
    tour->memo = 0;
    bool is_complete = false;
    for (size_t i = 0; i < sequence->count && candidates >> i != 0; i++) {
        if ((candidates >> i & 1) != 0 && move_fits(&sequence->moves[i], tour)) {
            tour->memo |= (uint64_t)1 << i;
            is_complete = i + 1 == sequence->count;
        }
    }
    return is_complete;
}
