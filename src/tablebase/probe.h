/* What the tablebases say of a position and its moves, and what the fifty-move count makes of it.
 */
#ifndef TABIYA_TABLEBASE_PROBE_H
#define TABIYA_TABLEBASE_PROBE_H

#include "base/error.h"
#include "chess/movegen.h"
#include "chess/outcome.h"

/* In centipawns: more than any evaluation, and less than any mate. */
enum { TABLEBASE_WIN_SCORE = 20000 };

/* Win, draw or loss for the side to move. A cursed win and a blessed loss are draws by the
 * fifty-move rule. */
typedef enum { WDL_LOSS = -2, WDL_BLESSED_LOSS, WDL_DRAW, WDL_CURSED_WIN, WDL_WIN } Wdl;

/* 1 for a win, 0 for any kind of draw, and -1 for a loss. */
static inline int wdl_sign(Wdl wdl)
{
    return (wdl == WDL_WIN) - (wdl == WDL_LOSS);
}

/* A distance is Syzygy's DTZ: the plies to the next capture, pawn move or mate, with best play and
 * this move included. It is 0 in a plain draw, and where it is not known. */
typedef struct {
    Move move;
    Wdl wdl;
    int distance;
} ProbedMove;

typedef struct {
    Position position;
    Wdl wdl;
    ProbedMove moves[MOST_MOVES]; /* all legal moves, best first */
    size_t count;
    bool lacks_distances; /* so the fifty-move rule may yet draw what is given as won or lost */
    Error why_no_distances;
} Probe;

/* Takes results that hold when the fifty-move count is 0, applies the position's own count to them,
 * and sorts the moves. */
void probe_finish(Probe *probe);

Result probe_result(const Probe *probe);

/* Whether it is won or lost only if the fifty-move count allows, which is not known. */
bool probe_is_uncounted(const Probe *probe);

/* NULL if the move is not legal. */
const ProbedMove *probe_find(const Probe *probe, Move move);

/* Whether the move is legal, and no other has a better result. */
bool probe_keeps_result(const Probe *probe, Move move);

#endif
