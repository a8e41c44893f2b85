/* Why a move is bad, and what a side threatens, as a sentence. Moves are written in English. */
#ifndef TABIYA_REVIEW_REASON_H
#define TABIYA_REVIEW_REASON_H

#include "chess/names.h"
#include "uci/protocol.h"

typedef struct {
    Position position; /* before the move */
    Move previous;     /* the capture that led to it, or NO_MOVE */
    Move played;
    EngineLine better;     /* from `position` */
    EngineLine refutation; /* from after the move; with no moves if that ended the game */
    bool is_exact;         /* both scores are the tablebases' */
} Mistake;

/* Appends what the lines prove, such as "Playing h3 loses a rook to Nc2+, forking king and rook.",
 * or else the start of the refutation. */
void reason_for_mistake(const Mistake *mistake, Buffer *out);

/* `line` is what the other side would play if the side to move passed, and `score` is for the
 * position as it is. Appends a sentence, and returns whether there is a threat. */
bool reason_for_threat(const Position *position, Evaluation score, const EngineLine *line,
                       Buffer *out);

#endif
