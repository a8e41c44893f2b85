/* Says in words why a move cannot be played. */
#ifndef TABIYA_CHESS_REFUSAL_H
#define TABIYA_CHESS_REFUSAL_H

#include "base/error.h"
#include "chess/san.h"

/* `match` is what san_resolve() made of `san`, and is not SAN_FOUND. Moves are suggested in
 * `language`. */
void refusal_explain(const Position *position, const San *san, SanMatch match, Language language,
                     Error *error);

#endif
