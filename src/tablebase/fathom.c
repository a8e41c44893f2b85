/* Positions and moves, to and from Fathom's form. */
#include "tablebase/fathom.h"

#include "config.h"

#ifdef HAVE_FATHOM

#include <tbprobe.h>

/* The arguments that every probe of Fathom's starts with. */
#define FATHOM_POSITION(p)                                                                        \
    (p)->by_color[WHITE], (p)->by_color[BLACK], (p)->by_type[KING], (p)->by_type[QUEEN],          \
        (p)->by_type[ROOK], (p)->by_type[BISHOP], (p)->by_type[KNIGHT], (p)->by_type[PAWN], 0, 0, \
        (p)->en_passant != NO_SQUARE ? (unsigned)(p)->en_passant : 0, (p)->turn == WHITE

bool fathom_check(Error *error UNUSED)
{
    return true;
}

void fathom_open(const char *folders)
{
    tb_init(folders);
}

bool fathom_read_wdl(const Position *position, FathomAnswer *answer)
{
    unsigned found = tb_probe_wdl(FATHOM_POSITION(position));
    if (found > TB_WIN) {
        return false;
    }
    answer->wdl = (Wdl)((int)found - TB_DRAW);
    return true;
}

static bool is_same_move(unsigned result, Move move)
{
    static const unsigned PROMOTIONS[NO_PIECE + 1] = {[KNIGHT] = TB_PROMOTES_KNIGHT,
                                                      [BISHOP] = TB_PROMOTES_BISHOP,
                                                      [ROOK] = TB_PROMOTES_ROOK,
                                                      [QUEEN] = TB_PROMOTES_QUEEN};
    return (Square)TB_GET_FROM(result) == move_from(move) &&
           (Square)TB_GET_TO(result) == move_to(move) &&
           TB_GET_PROMOTES(result) == PROMOTIONS[move_promotion(move)];
}

bool fathom_read_distances(const Position *position, FathomAnswer *answer)
{
    unsigned results[TB_MAX_MOVES];
    unsigned best = tb_probe_root(FATHOM_POSITION(position), results);
    if (best == TB_RESULT_FAILED) {
        return false;
    }
    answer->distance = (uint16_t)TB_GET_DTZ(best);

    MoveList moves;
    movegen_legal(position, &moves);
    for (const unsigned *result = results; *result != TB_RESULT_FAILED; result++) {
        for (size_t i = 0; i < moves.count; i++) {
            if (is_same_move(*result, moves.moves[i])) {
                answer->move_distances[i] = (uint16_t)TB_GET_DTZ(*result);
            }
        }
    }
    return true;
}

#else

bool fathom_check(Error *error)
{
    return FAIL(error, "this build cannot read tablebases: it needs Fathom (libfathom-dev)");
}

void fathom_open(const char *folders UNUSED)
{
}

bool fathom_read_wdl(const Position *position UNUSED, FathomAnswer *answer UNUSED)
{
    return false;
}

bool fathom_read_distances(const Position *position UNUSED, FathomAnswer *answer UNUSED)
{
    return false;
}

#endif
