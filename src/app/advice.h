/* One short search of the position shown, for a hint or to answer the offer of a draw. Leaving the
 * position drops the question. */
#ifndef TABIYA_APP_ADVICE_H
#define TABIYA_APP_ADVICE_H

#include "base/error.h"
#include "chess/position.h"

typedef struct App App;

typedef enum { ADVICE_NONE, ADVICE_HINT, ADVICE_DRAW } AdviceRequest;

/* A zeroed Advice is at rest. */
typedef struct {
    AdviceRequest request; /* the one that awaits its answer */
    Move hint;
    Position hinted; /* the position that `hint` is for */
} Advice;

bool advice_ask(App *app, AdviceRequest request, Error *error);
void advice_tick(App *app);

/* The hint that was given for the position shown, or NO_MOVE. */
Move advice_hint(const App *app);

#endif
