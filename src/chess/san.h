/* Standard Algebraic Notation: what a written move says, and which legal move that is. */
#ifndef TABIYA_CHESS_SAN_H
#define TABIYA_CHESS_SAN_H

#include "chess/names.h"
#include "chess/position.h"

typedef enum { SAN_ORDINARY, SAN_CASTLE_KINGSIDE, SAN_CASTLE_QUEENSIDE, SAN_PASS } SanKind;

/* A move as written, before it meets a position. What the text leaves open is ALL_SQUARES. */
typedef struct {
    SanKind kind;
    PieceType piece;     /* NO_PIECE for "whatever stands on the origin", as in e2e4 */
    Bitboard origins;    /* one square, a file, a rank or the whole board */
    Bitboard targets;    /* one square, or a file as in "ed" */
    PieceType promotion; /* or NO_PIECE */
    bool capture;        /* marked as one */
} San;

typedef enum { SAN_FOUND, SAN_ILLEGAL, SAN_AMBIGUOUS, SAN_NEEDS_PROMOTION } SanMatch;

enum { MOVE_TEXT_SIZE = 10 };

typedef struct {
    char text[MOVE_TEXT_SIZE];
    uint8_t length;
} MoveText;

/* Finds the one legal move that fits. With SAN_NEEDS_PROMOTION, `*move` promotes to a queen. */
SanMatch san_resolve(const Position *position, const San *san, Move *move);

/* The pieces of `type` and the side to move that could go to `to`, if their king allowed it. */
Bitboard san_origins(const Position *position, PieceType type, Square to);

/* The move from `from` to `to`, which is not castling; a pawn promotes to `promotion`. */
Move san_move_between(const Position *position, Square from, Square to, PieceType promotion);

/* Writes a legal move, or "--" for NULL_MOVE. */
MoveText san_format(const Position *position, Move move, Language language);

/* The same, and leaves `*position` after the move, which spares a caller playing it again. */
MoveText san_format_and_play(Position *position, Move move, Language language);

/* The same in place, for the export's inner loop: copying bytes just written stalls it. */
void san_write_and_play(MoveText *out, Position *position, Move move, Language language);

/* Removes any "+" or "#". */
static inline void san_drop_check(MoveText *san)
{
    char last = san->text[san->length - 1];
    if (last == '+' || last == '#') {
        san->text[--san->length] = '\0';
    }
}

/* Reads a legal move such as e2e4 or e7e8q, with castling written either way. */
bool uci_parse(const Position *position, Slice text, Move *move);

/* Writes e2e4 or e7e8q. Castling is e1g1, or the king taking its rook in Chess960. */
MoveText uci_format(Move move, bool chess960);

#endif
