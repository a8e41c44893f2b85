/* Move ordering: the move that was best before, good captures, the killer, quiet moves by how
 * well they have done elsewhere in the search, and bad captures last. */
#ifndef TABIYA_ENGINE_ORDER_H
#define TABIYA_ENGINE_ORDER_H

#include "chess/movegen.h"

enum { MOVER_KINDS = COLOR_COUNT * PIECE_TYPE_COUNT };

/* How well each piece has done by going to each square. */
typedef struct {
    int16_t of[MOVER_KINDS][SQUARE_COUNT];
} MoveRecord;

/* What the search has learnt about moves. Start with it zeroed. */
typedef struct {
    int16_t quiet[COLOR_COUNT][SQUARE_COUNT][SQUARE_COUNT];
    MoveRecord captures[PIECE_TYPE_COUNT + 1];     /* by victim */
    MoveRecord replies[MOVER_KINDS][SQUARE_COUNT]; /* by an earlier move */
    MoveRecord unprompted;                         /* where there was none */
} MoveHistory;

/* What the ordering knows of one position. */
typedef struct {
    const Position *position;
    MoveHistory *history;
    MoveRecord *replies[2]; /* to the last move, and to the one before */
    Move first;
    Move killer;
} OrderContext;

typedef struct {
    const OrderContext *context;
    MoveList list;
    int priorities[MOST_MOVES];
    size_t taken;
    bool is_ranked;
    bool skips_quiet; /* may be set at any time */
} Picker;

static inline bool move_is_quiet(const Position *position, Move move)
{
    return position_victim(position, move) == NO_PIECE && move_promotion(move) != QUEEN;
}

void picker_start(Picker *picker, const OrderContext *context, bool only_noisy);

/* The best move that is left, or NO_MOVE. */
Move picker_next(Picker *picker);

/* Whether the move just picked is a capture that loses material. */
bool picker_is_at_bad_captures(const Picker *picker);

/* A move's standing, roughly from -48000 to 48000. */
int order_standing(const OrderContext *context, Move move);

/* The record of replies to a move that is about to be played. */
MoveRecord *order_replies_to(const OrderContext *context, Move move);

/* Whether the piece that moves gives check. Discovered checks and promotions are not seen. */
bool move_checks_directly(const Position *position, Move move);

/* Rewards the move that refuted the position, and marks down those tried before it. */
void order_learn(const OrderContext *context, Move best, const Move *tried, size_t tried_count,
                 int depth);

#endif
